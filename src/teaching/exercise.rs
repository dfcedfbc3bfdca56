//! One position in practice or in a lesson: what may be done there, and how each answer is judged.

use super::diagram::Diagram;
use super::goal::{AnyGoal, Response};
use super::judgement::{Judgement, line_in_words};
use super::lesson::Problem;
use super::marks::Marks;
use super::puzzle::Puzzle;
use super::review::CLOSE_LOOK;
use crate::midend::{AnyAction, Command, Game, Role, Span, Verdict, Words, span_of};
use crate::model::{Seats, Seed};
use crate::words::{Message, listed};

pub const PRACTICE_HELP: &str = "\
Answer each position with a move. Where there is a reply, play on to the end.
  hint, new    give up on this position, and see the answer
  undo         take your last answer back
  board, read  show the position again, or say it in words
  keys         go on by single keys; :lines comes back
  menu, q      go to the menu, or leave
";

/// With more answers than this, only the first is named and marked.
const MOST_NAMED: usize = 4;

pub struct Exercise {
    pub title: String,
    /// A stage for each of the player's turns so far. The last is the one to answer.
    stages: Vec<Stage>,
    key: Key,
    /// The reason for the first answer, which is told unless the player finds the whole line.
    why: String,
    /// A lesson's point, which is told at the end.
    moral: String,
}

pub struct Stage {
    /// The game stands at the position to solve, with a person in every seat.
    pub game: Game,
    pub task: Message,
    /// Both sides' actions since the first stage.
    earlier: Vec<AnyAction>,
}

enum Key {
    Proved(AnyGoal),
    /// The coach judges one move. These answers are known to be right.
    Coach(Vec<AnyAction>),
    /// The coach judges one move. The player's own game stands just after the mistake.
    Own(Box<Game>, Span),
}

/// What a command comes to in practice.
pub enum Step {
    /// The command only looks at the board, or marks it.
    Look(Command),
    /// The command is the answer, if it is legal.
    Answer(Command),
    Hint,
    PassOver,
    TakeBack,
    Leave,
}

impl Step {
    pub fn of(command: Command, game: &Game, can_undo: bool) -> Self {
        use Command::{Advise, Board, Help, Moves, Pause, Play, Read, Refuse, Say};
        match command {
            Play(ref action) if game.role(action) == Role::Decision => Self::Answer(command),
            Play(_) | Board | Help | Moves | Read(_) | Pause | Say(_) | Advise(_) | Refuse(_) => {
                Self::Look(command)
            }
            Command::Analyze(None) => Self::Look(command),
            Command::Hint => Self::Hint,
            Command::New => Self::PassOver,
            Command::Undo(_) if can_undo => Self::TakeBack,
            Command::Undo(_) => Self::Look(Refuse("Nothing to undo.".to_owned())),
            Command::GiveUp => Self::Leave,
            _ => Self::Look(Refuse("That command is for a game, not for practice!".to_owned())),
        }
    }
}

pub struct Judged {
    pub is_right: bool,
    /// The answer was right, and the exercise has a new stage.
    pub goes_on: bool,
    pub answers: Vec<AnyAction>,
    /// A wrong answer, and the play that shows why.
    pub refutation: Vec<AnyAction>,
    pub diagram: Diagram,
}

impl Exercise {
    pub fn made<K: Words>(puzzle: Puzzle<K>, kind: impl std::fmt::Display, seed: Seed) -> Self {
        let Puzzle { options, history, task, why, goal } = puzzle;
        let (title, key) =
            (format!("{}, {kind}", K::FACTS.name), Key::Proved(AnyGoal::new::<K>(goal)));
        Self { why, ..Self::new(title, Game::new(options, history, seed), task, key) }
    }

    /// Sets a lesson's problem, at which the game stands.
    pub fn of_lesson(title: &str, game: Game, problem: &Problem, goal: Option<AnyGoal>) -> Self {
        let answer = |text: &str| game.one_action(text.trim()).expect("a test has checked it");
        let key = goal.map_or_else(
            || Key::Coach(problem.answers.split(',').map(answer).collect()),
            Key::Proved,
        );
        let exercise = Self::new(title.to_owned(), game, problem.task.as_str().into(), key);
        Self { moral: problem.why.clone(), ..exercise }
    }

    /// Sets the position before a player's own move, if the game has one of that `number`.
    pub fn own_mistake(mut game: Game, number: usize) -> Option<Self> {
        let span = span_of(&game, number).ok()?;
        (game.seats, game.given_up) = (Seats::default(), None);
        let mut start = game.clone();
        let played = start.decision_at(span);
        let Message { text: played, marked } = start.name(&played);
        game.go_to(span.end);
        let task =
            format!("At move {number} of a game, you played {played} here. Find a better move.");
        let title = format!("{}, your own mistake", game.facts().name);
        Some(Self::new(title, start, Message::about(marked, task), Key::Own(Box::new(game), span)))
    }

    fn new(title: String, game: Game, task: Message, key: Key) -> Self {
        let stages = vec![Stage { game, task, earlier: Vec::new() }];
        Self { title, stages, key, why: String::new(), moral: String::new() }
    }

    pub fn stage(&self) -> &Stage {
        self.stages.last().expect("the first stage stays")
    }

    pub fn has_earlier_stage(&self) -> bool {
        self.stages.len() > 1
    }

    pub fn go_back_a_stage(&mut self) {
        self.stages.truncate((self.stages.len() - 1).max(1));
    }

    pub fn answers(&mut self) -> Vec<AnyAction> {
        let Stage { game, earlier, .. } = self.stages.last_mut().expect("the first stage stays");
        match &mut self.key {
            Key::Proved(goal) => goal.answers(game, earlier),
            Key::Coach(answers) => answers.clone(),
            Key::Own(mistake, span) => vec![coach_verdict(mistake, *span).best],
        }
    }

    /// Shows the answer, to a player who has given up or as a lesson's example.
    pub fn reveal(&mut self) -> Judged {
        let (answers, game) = (self.answers(), self.stage().game.clone());
        let (played, text) = match &self.key {
            Key::Own(mistake, span) => {
                let (mut mistake, span) = (mistake.clone(), *span);
                let verdict = coach_verdict(&mut mistake, span);
                let it = Judgement::new(&mut mistake, span, &verdict, &mut || true);
                let text =
                    format!("In the game, {} {}", it.told(&mistake, "you", &verdict), it.why());
                (Some(it.played), text)
            }
            _ => (None, sentences(&[&self.answer_in_words(&answers), &self.moral])),
        };
        let marks = Marks::of(&game, played.as_ref(), named(&answers));
        let diagram = Diagram::new(game, self.stage().game.side_to_act(), marks, text);
        Judged { is_right: false, goes_on: false, answers, refutation: Vec::new(), diagram }
    }

    /// Judges the last action of a game that has gone on from the present stage. A wrong one is told
    /// the answer only if it `is_last_try`.
    pub fn judge(&mut self, mut answered: Game, is_last_try: bool) -> Judged {
        let (span, mut before) = (last_span(&answered), answered.clone());
        let (mut answers, earlier) = (self.answers(), self.stage().earlier.clone());
        let response = match &mut self.key {
            Key::Proved(goal) => goal.respond(&mut before, span, &earlier),
            _ => self.by_coach(&mut before, span, &mut answers),
        };
        let played = before.decision_at(span);
        let (mut marks, mut refutation, mut goes_on) = (Marks::default(), Vec::new(), false);
        let text = match response {
            Response::Right { text, reply, task } => {
                let ending = sentences(&[&self.reason(&played, &answers), &self.moral]);
                goes_on = task.is_some();
                let replies = self.go_on(&mut answered, played, reply, task);
                sentences(&["Right!", &replies, &text, if goes_on { "" } else { &ending }])
            }
            Response::Unjudged { reply, task } => {
                goes_on = true;
                self.go_on(&mut answered, played, reply, Some(task))
            }
            Response::Wrong { why, sequel } => {
                let legal = sequel.into_iter().take_while(|it| answered.act(it, None).is_ok());
                refutation = [played.clone()].into_iter().chain(legal).collect();
                let answer =
                    if is_last_try { self.answer_in_words(&answers) } else { String::new() };
                marks = Marks::of(
                    &before,
                    Some(&played),
                    if is_last_try { named(&answers) } else { &[] },
                );
                let shown = match refutation.len() {
                    1 => String::new(),
                    _ => format!("The line is {}.", line_in_words(&refutation)),
                };
                // A move that has neither squares nor a sequel is seen best by what it did.
                match refutation.len() > 1 || marks.legend.is_empty() {
                    true => marks = Marks::default(),
                    false => answered = before,
                }
                sentences(&["Not quite.", &why, &shown, &answer])
            }
        };
        let diagram = Diagram::new(answered, span.side, marks, text);
        Judged { is_right: refutation.is_empty(), goes_on, answers, refutation, diagram }
    }

    /// Plays the other side's reply, and tells of it. Any new `task` starts a stage.
    fn go_on(
        &mut self,
        game: &mut Game,
        played: AnyAction,
        reply: Vec<AnyAction>,
        task: Option<String>,
    ) -> String {
        let mut told = String::new();
        for action in &reply {
            told = sentences(&[&told, &game.announce(action)]);
            game.act(action, None).expect("a goal's reply is legal");
        }
        let earlier = [self.stage().earlier.clone(), vec![played], reply].concat();
        self.stages.extend(task.map(|task| Stage {
            game: game.clone(),
            task: task.into(),
            earlier,
        }));
        told
    }

    /// The coach's best move becomes the answer to a player's own mistake.
    fn by_coach(
        &self,
        game: &mut Game,
        span: Span,
        answers: &mut Vec<AnyAction>,
    ) -> Response<AnyAction> {
        let (verdict, is_own) = (coach_verdict(game, span), matches!(self.key, Key::Own(..)));
        let it = Judgement::new(game, span, &verdict, &mut || true);
        let told =
            if is_own { format!("Here {}", it.told(game, "you", &verdict)) } else { String::new() };
        if is_own {
            *answers = vec![verdict.best.clone()];
        }
        match it.explanation {
            Some(found) => Response::Wrong {
                why: sentences(&[&told, &found.why]),
                // A line that only comes back to the better one has nothing to show.
                sequel: match found.refutation.ends_with(&found.line) {
                    true => Vec::new(),
                    false => found.refutation[1..].to_vec(),
                },
            },
            None => Response::solved(told),
        }
    }

    /// Gives the reason for the first answer, if the player has solved the exercise in one move.
    fn reason(&self, played: &AnyAction, answers: &[AnyAction]) -> String {
        match self.has_earlier_stage() || self.why.is_empty() {
            true => String::new(),
            false if *played == answers[0] => self.why.clone(),
            false => format!(
                "Just as good is {}. {}",
                self.stage().game.name(&answers[0]).text,
                self.why
            ),
        }
    }

    fn answer_in_words(&self, answers: &[AnyAction]) -> String {
        let names = named(answers).iter().map(|it| self.stage().game.name(it).text);
        let lead = if answers.len() > MOST_NAMED { "One" } else { "The" };
        let why = if self.has_earlier_stage() { "" } else { &self.why };
        sentences(&[&format!("{lead} answer is {}.", listed(names, "or")), why])
    }
}

fn named(answers: &[AnyAction]) -> &[AnyAction] {
    if answers.len() > MOST_NAMED { &answers[..1] } else { answers }
}

/// Chance may punish a good answer, which is right all the same.
fn coach_verdict(game: &mut Game, span: Span) -> Verdict {
    let end = game.turns().len();
    let verdict = game.judge(span, CLOSE_LOOK, &mut || true);
    game.go_to(end);
    Verdict { is_decisive: false, ..verdict }
}

/// A move that settles a count has no span of its own in a review, so it gets one here.
fn last_span(game: &Game) -> Span {
    let (end, turn) = (game.turns().len(), game.turns()[game.turns().len() - 1]);
    let alone = Span { side: turn.side, index: end - 1, start: end - 1, end };
    game.spans().pop().filter(|_| !turn.either_may_move).unwrap_or(alone)
}

fn sentences(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(" ")
}
