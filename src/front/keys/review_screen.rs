//! A review on the screen: its summary, and then a move at a time by the arrows.

use super::shared_keys::KeyLine;
use crate::console::{Event, Key};
use crate::drawing::canvas_for_picture;
use crate::front::dialogs::{BACK, Captions, Fit, compose, next_event, show_page, show_paragraphs};
use crate::front::session::Session;
use crate::front::stop::Flow;
use crate::midend::{Binding, Branch, Command, KeyAction, NO_MOVE_TO_REVIEW, Press};
use crate::model::grid::Direction;
use crate::teaching::{Diagram, Review};

/// These are the actions of every screen that shows a diagram: reviews, lessons and answers.
const ACTIONS: &[KeyAction] = &[
    ("go-on", "Enter Space", ""),
    ("next-mistake", "Tab", ""),
    ("line", "l", ""),
    ("refutation", "f", ""),
    ("step-back", "Backspace", ""),
    ("analyze", "b", ""),
    ("retry", "r", ""),
    ("undo", "u", ""),
    ("skip", "n y", ""),
    ("summary", "s ?", ""),
    ("text", "t", ""),
    ("menu", "m", ""),
    ("command", ":", ""),
    ("back", "Esc", ""),
    ("review", "v", ""),
    ("give-up", "q", ""),
];

const KEYS: &[Binding] = &[
    ("Arrows", "moves"),
    ("line", "line"),
    ("refutation", "refutation"),
    ("analyze", "analyse"),
    ("retry", "retry"),
    ("summary", "summary"),
];

pub enum Start {
    Summary,
    Move(usize),
    AsItWasLeft,
}

impl Start {
    pub fn of(number: Option<usize>) -> Self {
        number.map_or(Self::Summary, Self::Move)
    }
}

/// Steps through a review. Gives any retry or analysis that is asked for.
pub fn step_through(
    review: &mut Review,
    start: Start,
    session: &mut Session,
) -> Flow<Option<Command>> {
    let (shown, mut step) = (review.shown_move(), review.shown_step());
    let summary = review.summary(session.screen()?.canvas().width() < 80, false);
    let (key_moves, last) = (review.key_moves(), review.move_count());
    // Actions that decide nothing are passed over, since there may be many for each that does.
    let stops = Vec::from_iter((1..=last).filter(|&number| review.verdict(number).is_some()));
    let first = match start {
        Start::Summary => key_moves.first().or(stops.first()).copied(),
        Start::Move(number) => Some(number),
        Start::AsItWasLeft => shown,
    };
    let Some(mut number) = first else { return session.say(NO_MOVE_TO_REVIEW).map(|()| None) };
    step = step.filter(|_| matches!(start, Start::AsItWasLeft));
    if let Start::Summary = start {
        show_paragraphs(("Enter", "steps through the game"), session.screen()?, &summary)?;
    }
    loop {
        let mut diagram = review.diagram(number);
        if let Some((branch, count)) = step {
            diagram = review.follow(branch, Some(count)).unwrap_or(diagram);
        }
        let status = format!("Review: move {number} of {last}");
        let press = show_diagram(&mut diagram, &status, (KEYS, &[("Esc", "back")]), session)?;
        let earlier = |all: &[usize]| all.iter().copied().rfind(|&it| it < number);
        let later = |all: &[usize]| all.iter().copied().find(|&it| it > number);
        let next = match press {
            Press::Arrow(Direction::Left) => earlier(&stops),
            Press::Arrow(Direction::Right) | Press::Action("go-on") => later(&stops),
            Press::Arrow(Direction::Up) => earlier(&key_moves),
            Press::Arrow(Direction::Down) => later(&key_moves),
            Press::Action("next-mistake") => later(&key_moves).or(key_moves.first().copied()),
            Press::Action(name @ ("line" | "refutation")) => {
                let branch = if name == "line" { Branch::Better } else { Branch::Refutation };
                step = review.follow(branch, None).ok().and(review.shown_step());
                continue;
            }
            Press::Action("step-back") => {
                step = step.map(|(branch, count)| (branch, count - 1)).filter(|it| it.1 > 0);
                continue;
            }
            Press::Action("summary") => {
                show_paragraphs(BACK, session.screen()?, &summary).map(|()| None)?
            }
            Press::Action("analyze") => return Ok(Some(Command::Analyze(None))),
            Press::Action("retry") => return Ok(Some(Command::Retry(number))),
            Press::Action("back") if step.is_some() => Some(number),
            Press::Action(name @ ("back" | "give-up" | "review" | "command")) => {
                review.look_away();
                let colon = (name == "command").then_some(Event::Key(Key::Char(':')));
                session.screen()?.put_back(colon.into_iter().collect());
                return Ok(None);
            }
            _ => None,
        };
        if let Some(next) = next {
            (number, step) = (next, None);
        }
    }
}

/// Shows a marked board with its text until a key is pressed. `keys` has the bindings that the
/// bottom row names if it has room, and then those that it always names.
pub fn show_diagram(
    diagram: &mut Diagram,
    status: &str,
    keys: (&[Binding], &[Binding]),
    session: &mut Session,
) -> Flow<Press> {
    let keymap = session.preferences.keymap(diagram.game.facts().name, ACTIONS);
    let (screen, mut stray_key) = (session.screen()?, None);
    loop {
        let mut frame = screen.canvas();
        let mut picture = canvas_for_picture(&frame);
        diagram.draw(&mut picture);
        let captions = Captions {
            title: diagram.game.facts().name,
            status: format!("{status}\n{}", diagram.marks.legend),
            corner: String::new(),
            task: String::new(),
            result: String::new(),
            message: diagram.text.clone(),
        };
        let is_cut = compose(&mut frame, &picture, &captions) == Fit::MessageIsCut;
        let more: &[Binding] = if is_cut { &[("text", "whole text")] } else { &[] };
        screen.keep(Some(frame.clone()));
        let (wanted, needed) = ([more, keys.0].concat(), keys.1.to_vec());
        let key_line = KeyLine { lead: String::new(), wanted, needed };
        key_line.telling_of(stray_key).write(&keymap, &mut frame);
        screen.show(frame);
        let event = next_event(screen)?;
        let Event::Key(key) = event else { continue };
        stray_key = None;
        match keymap.presses(&event).first() {
            Some(Press::Action("text")) => show_page(screen, &diagram.text)?,
            Some(&press) => return Ok(press),
            None => stray_key = Some(key),
        }
    }
}
