//! One position in practice: what may be done there, and how the answer is judged.

use super::lesson::{Lesson, judgement};
use super::marks::Marks;
use super::puzzle::{Grade, Puzzle};
use super::review::CLOSE_LOOK;
use crate::midend::{AnyAction, Command, Game, Role, Span, Verdict, Words, span_of};
use crate::model::{Seats, Seed};
use crate::words::{Message, listed};

pub const PRACTICE_HELP: &str = "\
In practice, answer each position with one move.
  hint, new    give up on this position, and see the answer
  board, read  show the position again, or say it in words
  keys         go on by single keys; :lines comes back
  menu, q      go to the menu, or leave
";

/// With more answers than this, only the first is named and marked.
const MOST_NAMED: usize = 4;

pub struct Exercise {
    /// The game stands at the position to solve, with a person in every seat.
    pub start: Game,
    pub title: String,
    pub task: Message,
    key: Key,
}

type Objection = Box<dyn Fn(&mut Game, Span) -> Option<String>>;

enum Key {
    /// A made puzzle has proved answers. The fields are those of its `Puzzle`.
    Proved { answers: Vec<AnyAction>, why: String, objection: Objection },
    /// The player's own game stands just after the mistake, and the coach judges each answer.
    Own(Game),
}

/// What a command comes to in practice.
pub enum Step {
    /// The command only looks at the board, or marks it.
    Look(Command),
    /// The command is the answer, if it is legal.
    Answer(Command),
    Hint,
    PassOver,
    Leave,
}

impl Step {
    pub fn of(command: Command, game: &Game) -> Self {
        use Command::{Advise, Board, Help, Moves, Pause, Play, Read, Refuse, Say};
        match command {
            Play(ref action) if game.role(action) == Role::Decision => Self::Answer(command),
            Play(_) | Board | Help | Moves | Read(_) | Pause | Say(_) | Advise(_) | Refuse(_) => {
                Self::Look(command)
            }
            Command::Hint => Self::Hint,
            Command::New => Self::PassOver,
            Command::GiveUp => Self::Leave,
            _ => Self::Look(Refuse("That command is for a game, not for practice!".to_owned())),
        }
    }
}

pub struct Judged<'a> {
    pub is_right: bool,
    pub answers: Vec<AnyAction>,
    pub lesson: Lesson<'a>,
}

impl Exercise {
    pub fn made<K: Words>(puzzle: Puzzle<K>, grade: Grade, seed: Seed) -> Self {
        let Puzzle { options, history, task, answers, why, objection } = puzzle;
        let objection: Objection =
            Box::new(move |game, span| game.typed::<K>().with_decision(span, &objection));
        let answers = answers.into_iter().map(AnyAction::new).collect();
        Self {
            start: Game::new(options, history, seed),
            title: format!("{}, {grade}", K::FACTS.name),
            task,
            key: Key::Proved { answers, why, objection },
        }
    }

    /// Sets the position before a player's own move, if the game has one of that `number`.
    pub fn own_mistake(mut game: Game, number: usize) -> Option<Self> {
        let span = span_of(&game, number).ok()?;
        (game.seats, game.given_up) = (Seats::default(), None);
        let (action, mut start) = (game.action_at(span.index), game.clone());
        let Message { text: played, marked } = start.name(span, &action);
        game.go_to(span.end);
        let task = format!("At move {number} of a game, you played {played} here.");
        Some(Self {
            start,
            title: format!("{}, your own mistake", game.facts().name),
            task: Message::about(marked, task + " Find a better move."),
            key: Key::Own(game),
        })
    }

    /// `answered` is the game up to the answer, or `None` if the player has asked to be shown.
    pub fn judge(&mut self, answered: Option<Game>) -> Judged<'_> {
        let has_answer = answered.is_some();
        let mut game = answered.unwrap_or_else(|| match &self.key {
            Key::Own(mistake) => mistake.clone(),
            Key::Proved { answers, .. } => {
                let mut solved = self.start.clone();
                solved.act(&answers[0], None).expect("an answer is legal");
                solved
            }
        });
        let span = game.spans().pop().expect("a move has been played");
        let played = game.action_at(span.index);
        let (is_right, answers, text) = match &self.key {
            Key::Own(_) => by_coach(&mut game, span, has_answer),
            Key::Proved { answers, why, objection } => {
                let objection =
                    if answers.contains(&played) { None } else { objection(&mut game, span) };
                let names = Vec::from_iter(answers.iter().map(|it| game.name(span, it).text));
                let given = has_answer.then(|| game.name(span, &played).text);
                let is_right = has_answer && objection.is_none();
                (is_right, answers.clone(), reply(given, objection, &names, why))
            }
        };
        let is_marked = !is_right && (has_answer || matches!(self.key, Key::Own(_)));
        let right = if answers.len() > MOST_NAMED { &answers[..1] } else { &answers };
        let marks = Marks::of(&mut game, span, is_marked.then_some(&played), right);
        let lesson = Lesson { viewer: span.side, game: &mut self.start, marks, text };
        Judged { is_right, answers, lesson }
    }
}

/// Words the reply to any answer that was `given`. The right answers have these `names`.
fn reply(given: Option<String>, objection: Option<String>, names: &[String], why: &str) -> String {
    let answer = match names.len() {
        ..=MOST_NAMED => format!("The answer is {}.", listed(names, "or")),
        _ => format!("One answer is {}.", names[0]),
    };
    match (objection, given) {
        (Some(objection), _) => format!("Not quite. {objection} {answer} {why}"),
        (None, None) => format!("{answer} {why}"),
        (None, Some(given)) if given == names[0] => format!("Right! {why}"),
        (None, Some(_)) => format!("Right! Just as good is {}. {why}", names[0]),
    }
}

/// Has the coach judge a move. Gives whether it is right, the best move, and the reply.
fn by_coach(game: &mut Game, span: Span, has_answer: bool) -> (bool, Vec<AnyAction>, String) {
    // Chance may punish a good answer, which is right all the same.
    let verdict = Verdict { is_decisive: false, ..game.judge(span, CLOSE_LOOK, &mut || true) };
    let (told, why) = judgement(game, span, "you", &verdict);
    let is_right = has_answer && !verdict.is_mistake;
    let lead = match (has_answer, is_right) {
        (false, _) => "In the game,",
        (true, false) => "Not quite:",
        (true, true) => "Right:",
    };
    (is_right, vec![verdict.best], format!("{lead} {told} {why}").trim_end().to_owned())
}
