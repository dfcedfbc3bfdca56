//! A review on the screen: its summary, and then a move at a time by the arrows.

use super::dialogs::{next_event, show_page, show_page_until};
use super::layout::{Captions, Fit, canvas_for_picture, compose, write_key_line};
use super::{Binding, Press, press_of};
use crate::console::{Event, Key};
use crate::front::review::{Lesson, Review};
use crate::front::{Flow, Prompt, Round, Session};
use crate::model::grid::Direction;

const KEYS: &[Binding] =
    &[("Left Right", "step"), ("Up Down", "key moves"), ("r", "retry"), ("s", "summary")];

impl<G: Prompt> Round<'_, G> {
    /// With no move to start at, the summary comes first.
    pub(in crate::front) fn step_through(
        &mut self,
        review: &mut Review<G>,
        start: Option<usize>,
    ) -> Flow {
        let summary = review.summary(self.session.screen()?.canvas().width() < 80);
        let (highlights, last) = (review.highlights(), review.moves.len());
        // Actions that decide nothing are passed over, since there may be many for each that does.
        let stops = Vec::from_iter((1..=last).filter(|&number| review.verdict(number).is_some()));
        let Some(mut number) = start.or(highlights.first().or(stops.first()).copied()) else {
            return self.say(summary);
        };
        if start.is_none() {
            show_page_until(("Enter", "steps through the game"), self.session.screen()?, &summary)?;
        }
        loop {
            let status = format!("Review: move {number} of {last}");
            let keys = (KEYS, &[("Esc", "back")][..]);
            let press = show_lesson(&review.lesson(number), &status, keys, self.session)?;
            let earlier = |all: &[usize]| all.iter().copied().rfind(|&it| it < number);
            let later = |all: &[usize]| all.iter().copied().find(|&it| it > number);
            let next = match press {
                Press::Arrow(Direction::Left) => earlier(&stops),
                Press::Arrow(Direction::Right) | Press::Enter => later(&stops),
                Press::Arrow(Direction::Up) => earlier(&highlights),
                Press::Arrow(Direction::Down) => later(&highlights),
                Press::Tab => later(&highlights).or(highlights.first().copied()),
                Press::Char('s' | '?') => {
                    show_page(self.session.screen()?, &summary).map(|()| None)?
                }
                Press::Char('r') => {
                    self.desk.typed = Some(format!("retry {number}"));
                    return Ok(());
                }
                Press::Escape | Press::Char('q' | 'v') => return Ok(()),
                Press::Char(':') => {
                    return self
                        .session
                        .screen()
                        .map(|it| it.put_back(vec![Event::Key(Key::Char(':'))]));
                }
                _ => None,
            };
            number = next.unwrap_or(number);
        }
    }
}

/// Shows a marked board with its text until a key is pressed. `keys` are those that the bottom row
/// should name, and those that it must.
pub fn show_lesson<G: Prompt>(
    lesson: &Lesson<G>,
    status: &str,
    keys: (&[Binding], &[Binding]),
    session: &mut Session,
) -> Flow<Press> {
    let screen = session.screen()?;
    loop {
        let mut frame = screen.canvas();
        let mut picture = canvas_for_picture(&frame);
        lesson.marks.draw::<G>(lesson.history, &mut picture);
        let captions = Captions {
            title: G::NAME,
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
