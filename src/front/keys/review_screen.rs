//! A review on the screen: its summary, and then a move at a time by the arrows.

use super::shared_keys::press_of;
use crate::console::{Event, Key};
use crate::drawing::canvas_for_picture;
use crate::front::dialogs::{
    Captions, Fit, compose, next_event, show_page, show_page_until, write_key_line,
};
use crate::front::session::Session;
use crate::front::stop::Flow;
use crate::midend::{Binding, Command, Press};
use crate::model::grid::Direction;
use crate::teaching::{Lesson, Review};

const KEYS: &[Binding] =
    &[("Left Right", "step"), ("Up Down", "key moves"), ("r", "retry"), ("s", "summary")];

/// Steps through a review, from its summary unless `start` names a move. Gives any retry asked for.
pub fn step_through(
    review: &mut Review,
    start: Option<usize>,
    session: &mut Session,
) -> Flow<Option<Command>> {
    let summary = review.summary(session.screen()?.canvas().width() < 80);
    let (key_moves, last) = (review.key_moves(), review.move_count());
    // Actions that decide nothing are passed over, since there may be many for each that does.
    let stops = Vec::from_iter((1..=last).filter(|&number| review.verdict(number).is_some()));
    let Some(mut number) = start.or(key_moves.first().or(stops.first()).copied()) else {
        return session.say(summary).map(|()| None);
    };
    if start.is_none() {
        show_page_until(("Enter", "steps through the game"), session.screen()?, &summary)?;
    }
    loop {
        let status = format!("Review: move {number} of {last}");
        let keys = (KEYS, &[("Esc", "back")][..]);
        let press = show_lesson(&mut review.lesson(number), &status, keys, session)?;
        let earlier = |all: &[usize]| all.iter().copied().rfind(|&it| it < number);
        let later = |all: &[usize]| all.iter().copied().find(|&it| it > number);
        let next = match press {
            Press::Arrow(Direction::Left) => earlier(&stops),
            Press::Arrow(Direction::Right) | Press::Enter => later(&stops),
            Press::Arrow(Direction::Up) => earlier(&key_moves),
            Press::Arrow(Direction::Down) => later(&key_moves),
            Press::Tab => later(&key_moves).or(key_moves.first().copied()),
            Press::Char('s' | '?') => show_page(session.screen()?, &summary).map(|()| None)?,
            Press::Char('r') => return Ok(Some(Command::Retry(number))),
            Press::Escape | Press::Char('q' | 'v') => return Ok(None),
            Press::Char(':') => {
                session.screen()?.put_back(vec![Event::Key(Key::Char(':'))]);
                return Ok(None);
            }
            _ => None,
        };
        number = next.unwrap_or(number);
    }
}

/// Shows a marked board with its text until a key is pressed. `keys` has the bindings that the
/// bottom row names if it has room, and then those that it always names.
pub fn show_lesson(
    lesson: &mut Lesson,
    status: &str,
    keys: (&[Binding], &[Binding]),
    session: &mut Session,
) -> Flow<Press> {
    let screen = session.screen()?;
    loop {
        let mut frame = screen.canvas();
        let mut picture = canvas_for_picture(&frame);
        lesson.draw(&mut picture);
        let captions = Captions {
            title: lesson.game.facts().name,
            status: format!("{status}\n{}", lesson.marks.legend),
            corner: String::new(),
            result: String::new(),
            message: lesson.text.clone(),
        };
        let is_cut = compose(&mut frame, &picture, &captions) == Fit::MessageIsCut;
        let more: &[Binding] = if is_cut { &[("t", "whole text")] } else { &[] };
        screen.keep(Some(frame.clone()));
        write_key_line(&mut frame, "", &[more, keys.0].concat(), keys.1);
        screen.show(frame);
        match press_of(&next_event(screen)?) {
            Some(Press::Char('t')) => show_page(screen, &lesson.text)?,
            Some(Press::Click | Press::RightClick) | None => {}
            Some(press) => return Ok(press),
        }
    }
}
