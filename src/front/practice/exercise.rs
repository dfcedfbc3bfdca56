//! Sets one position, and judges the answer.

use super::{Assignment, Drill, Puzzle, json};
use crate::front::keys::{Press, show_lesson};
use crate::front::review::{Coach, Decision, Lesson, Marks, Review, Verdict, judgement};
use crate::front::{ActionOf, Flow, Game, Host, Profile, Prompt, Session, Stop, round};
use crate::model::{History, Match, Seats, Seed};
use crate::words::{listed, wrapped};

/// With more answers than this, only the first is named and marked.
const MOST_NAMED: usize = 4;

pub struct Exercise<G: Game> {
    pub game: G,
    /// Every seat is a person's.
    pub start: Match<G::State>,
    pub title: String,
    pub task: String,
    key: Key<G>,
}

enum Key<G: Game> {
    Proved(Box<Puzzle<G>>),
    /// The game in which the mistake was made, up to that move. The coach judges each answer.
    Own(Box<History<G::State>>),
}

pub struct Judged<G: Game> {
    pub is_right: bool,
    pub answers: Vec<ActionOf<G>>,
    pub marks: Marks,
    pub text: String,
}

pub fn practise<G: Prompt>(
    assignment: Assignment,
    drill: &mut Drill,
    session: &mut Session,
) -> Flow {
    let exercise = match Exercise::<G>::new(assignment) {
        Ok(exercise) => exercise,
        Err(error) => return Ok(session.console.warn(format_args!("warning: {error}"))?),
    };
    if drill.is_json {
        return json::converse(&exercise, drill, session);
    }
    let mut host = Host::new(exercise.game.clone(), Seats::default(), Default::default());
    let heading = format!("Practice {}: {}", drill.answered + 1, exercise.title);
    let answered =
        round::pose(&mut host, exercise.start.clone(), &heading, &exercise.task, session)?;
    let Judged { is_right, marks, text, .. } = exercise.judge(answered);
    let lesson = Lesson::new::<G>(&exercise.start.history, marks, text);
    show_answer(&Profile::of::<G>(), &lesson, is_right, drill, session)
}

/// Returns if the player wants another position.
fn show_answer(
    game: &Profile,
    lesson: &Lesson,
    is_right: bool,
    drill: &mut Drill,
    session: &mut Session,
) -> Flow {
    drill.note_answer(game.name, is_right, session)?;
    let tally = format!("{} of {} right", drill.right, drill.answered);
    while session.plays_by_keys() {
        let keys = (&[("Enter", "next position"), ("m", "menu")][..], &[("q", "quit")][..]);
        match show_lesson(lesson, &format!("Practice: {tally}"), keys, session)? {
            Press::Enter | Press::Char('n' | 'y') => return Ok(()),
            Press::Char('m') => return Err(Stop::Menu),
            Press::Char('q') => return Err(Stop::Exit),
            _ => {}
        }
    }
    match is_right || session.narrates() {
        true => session.say(wrapped(&lesson.text))?,
        false => lesson.say(session)?,
    }
    let prompt = format!("{tally}. Another? (y/n, Enter = y): ");
    let or_yes: fn(&str) -> &str = |line| if line.is_empty() { "y" } else { line };
    match session.ask_yes_or_no(game, (&prompt, round::PRACTICE_HELP), or_yes)? {
        Some(true) => session.say(""),
        _ => Err(Stop::Exit),
    }
}

impl<G: Game> Exercise<G> {
    fn new(assignment: Assignment) -> anyhow::Result<Self> {
        match assignment {
            Assignment::Made { grade, theme, seed } => {
                let make = G::MAKE_PUZZLE.expect("only a game with puzzles is asked for one");
                let puzzle = make(grade, theme, &mut seed.start_rng());
                Ok(Self {
                    game: puzzle.game.clone(),
                    start: Match::new(puzzle.history.clone(), seed, Seats::default()),
                    title: format!("{}, {grade}", G::NAME),
                    task: puzzle.task.clone(),
                    key: Key::Proved(Box::new(puzzle)),
                })
            }
            Assignment::Own { save, number } => {
                let (game, mut start) =
                    save.restore::<G>().map_err(|it| it.in_file(save.name()))?;
                let mistake = Review::<G>::up_to(number, &start.history);
                let mistake = mistake
                    .ok_or_else(|| anyhow::anyhow!("{}: it has no move {number}", save.name()))?;
                Review::<G>::go_back_to(number, &mut start);
                start.seats = Seats::default();
                let played = Review::<G>::with_last_decision(mistake.clone(), |it| {
                    G::Coach::name(it, it.action)
                });
                Ok(Self {
                    game,
                    start,
                    title: format!("{}, your own mistake", G::NAME),
                    task: format!(
                        "At move {number} of a game, you played {played} here. Find a better move."
                    ),
                    key: Key::Own(Box::new(mistake)),
                })
            }
        }
    }

    /// `answered` is the game up to the answer, or `None` if the player has asked to be shown.
    pub fn judge(&self, answered: Option<History<G::State>>) -> Judged<G> {
        let has_answer = answered.is_some();
        let history = answered.unwrap_or_else(|| match &self.key {
            Key::Own(mistake) => (**mistake).clone(),
            Key::Proved(puzzle) => {
                let mut solved = Match::new(puzzle.history.clone(), Seed(0), Seats::default());
                assert!(solved.act(puzzle.answers[0].clone()).is_ok(), "an answer is legal");
                solved.history
            }
        });
        Review::<G>::with_last_decision(history, |decision| {
            let (is_right, answers, text) = match &self.key {
                Key::Proved(puzzle) => by_proof(puzzle, decision, has_answer),
                Key::Own(_) => by_coach::<G>(decision, has_answer),
            };
            let played = Some(decision.action)
                .filter(|_| !is_right && (has_answer || matches!(self.key, Key::Own(_))));
            let marked = if answers.len() > MOST_NAMED { &answers[..1] } else { &answers };
            Judged { is_right, marks: Marks::of::<G>(decision, played, marked), answers, text }
        })
    }
}

/// Whether it is right, the right answers, and the words for all that.
type Finding<G> = (bool, Vec<ActionOf<G>>, String);

fn by_proof<G: Game>(
    puzzle: &Puzzle<G>,
    decision: &Decision<G::State>,
    has_answer: bool,
) -> Finding<G> {
    let (played, mut is_listed, mut names) = (decision.action.to_string(), false, Vec::new());
    for answer in &puzzle.answers {
        is_listed |= answer.to_string() == played;
        names.push(G::Coach::name(decision, answer));
    }
    let objection = if is_listed { None } else { (puzzle.objection)(decision) };
    let given = has_answer.then(|| G::Coach::name(decision, decision.action));
    let text = reply(given.as_deref(), objection.as_deref(), &names, &puzzle.why);
    (has_answer && objection.is_none(), puzzle.answers.clone(), text)
}

/// The words for the answer that was `given`, if any, where the right ones have these `names`.
fn reply(given: Option<&str>, objection: Option<&str>, names: &[String], why: &str) -> String {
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

fn by_coach<G: Game>(decision: &Decision<G::State>, has_answer: bool) -> Finding<G> {
    let verdict = G::Coach::default().judge(decision, Review::<G>::CLOSE_LOOK, &mut || true);
    // Chance may punish a good answer, which is right all the same.
    let verdict = Verdict { is_decisive: false, ..verdict };
    let (told, why) = judgement::<G>("you", decision, &verdict);
    let is_right = has_answer && !verdict.is_mistake;
    let lead = match (has_answer, is_right) {
        (false, _) => "In the game,",
        (true, false) => "Not quite:",
        (true, true) => "Right:",
    };
    (is_right, vec![verdict.best], format!("{lead} {told} {why}").trim_end().to_owned())
}
