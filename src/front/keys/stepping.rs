//! A review on the screen: its summary, and then a move at a time by the arrows.

use super::dialogs::{next_event, show_page, show_page_until};
use super::layout::{Captions, Fit, canvas_for_picture, compose, write_key_line};
use super::{Binding, Press, press_of};
use crate::console::{Event, Key};
use crate::front::review::{Lesson, Lessons};
use crate::front::{Flow, Session};
use crate::model::grid::Direction;

const KEYS: &[Binding] =
    &[("Left Right", "step"), ("Up Down", "key moves"), ("r", "retry"), ("s", "summary")];

/// With no move to start at, the summary comes first. It may give a line to obey.
pub fn step_through(
    review: &mut dyn Lessons,
    start: Option<usize>,
    session: &mut Session,
) -> Flow<Option<String>> {
    let summary = review.summary(session.screen()?.canvas().width() < 80);
    let findings = review.findings();
    let (highlights, last) = (findings.highlights(), findings.moves.len());
    // Actions that decide nothing are passed over, since there may be many for each that does.
    let stops = Vec::from_iter((1..=last).filter(|&number| findings.verdict(number).is_some()));
    let Some(mut number) = start.or(highlights.first().or(stops.first()).copied()) else {
        return session.say(summary).map(|()| None);
    };
    if start.is_none() {
        show_page_until(("Enter", "steps through the game"), session.screen()?, &summary)?;
    }
    loop {
        let status = format!("Review: move {number} of {last}");
        let keys = (KEYS, &[("Esc", "back")][..]);
        let press = show_lesson(&review.lesson(number), &status, keys, session)?;
        let earlier = |all: &[usize]| all.iter().copied().rfind(|&it| it < number);
        let later = |all: &[usize]| all.iter().copied().find(|&it| it > number);
        let next = match press {
            Press::Arrow(Direction::Left) => earlier(&stops),
            Press::Arrow(Direction::Right) | Press::Enter => later(&stops),
            Press::Arrow(Direction::Up) => earlier(&highlights),
            Press::Arrow(Direction::Down) => later(&highlights),
            Press::Tab => later(&highlights).or(highlights.first().copied()),
            Press::Char('s' | '?') => show_page(session.screen()?, &summary).map(|()| None)?,
            Press::Char('r') => return Ok(Some(format!("retry {number}"))),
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

/// Shows a marked board with its text until a key is pressed. `keys` are those that the bottom row
/// should name, and those that it must.
pub fn show_lesson(
    lesson: &Lesson,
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
            title: lesson.game,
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
