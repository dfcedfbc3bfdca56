//! What a key or a click does: first what the game makes of it, and else what it does in every game.

use super::dialogs::type_line;
use super::layout::Fit;
use super::shared_keys::{Meaning, Situation, Stage};
use super::{Controls, Press, Reply};
use crate::console::{Button, Event, Key, Target};
use crate::front::command::leave_if_asked;
use crate::front::round::Pace;
use crate::front::{ActionOf, Flow, Prompt, Round};
use crate::model::grid::{Direction, Square};
use crate::model::{Rules, Seat, Side};

pub fn asks_for_lines(line: &str) -> bool {
    line.eq_ignore_ascii_case("lines")
}

pub fn press_of(event: &Event) -> Option<Press> {
    Some(match *event {
        Event::Key(Key::Up) => Press::Arrow(Direction::Up),
        Event::Key(Key::Down) => Press::Arrow(Direction::Down),
        Event::Key(Key::Left) => Press::Arrow(Direction::Left),
        Event::Key(Key::Right) => Press::Arrow(Direction::Right),
        Event::Key(Key::Enter | Key::Char(' ')) => Press::Enter,
        Event::Key(Key::Char(symbol)) => Press::Char(symbol.to_ascii_lowercase()),
        Event::Key(Key::Backspace) => Press::Erase,
        Event::Key(Key::Tab) => Press::Tab,
        Event::Key(Key::Escape) => Press::Escape,
        Event::Click { button: Button::Right, .. } => Press::RightClick,
        Event::Click { .. } => Press::Click,
        _ => return None,
    })
}

impl<G: Prompt> Round<'_, G> {
    pub(super) fn situation(&self) -> Situation {
        let stage = match self.pace {
            _ if self.current.is_finished() => Stage::Finished,
            _ if self.is_practice() => Stage::Practice,
            _ if !self.current.is_watched() => Stage::Playing,
            pace => Stage::Watching { is_paused: pace != Pace::Running },
        };
        Situation { stage, has_goal: G::HAS_GOAL, played: self.current.history.played().len() }
    }

    pub(super) fn obey_press(&mut self, event: &Event) -> Flow {
        let Some(press) = press_of(event) else { return Ok(()) };
        if self.desk.fit == Fit::WindowIsTooSmall {
            // Nobody could see the question that follows giving up.
            return if press == Press::Char('q') { leave_if_asked("quit") } else { Ok(()) };
        } else if let Event::Click { row, column, .. } = *event {
            let Some(Target::Square(row, column)) = self.session.screen()?.target_at(row, column)
            else {
                return Ok(());
            };
            self.desk.put_cursor(Square { row, column });
        }
        let is_watching = self.current.is_watched() && !self.current.is_finished();
        if is_watching && matches!(press, Press::Enter | Press::Char('p')) {
            self.pace = if self.pace == Pace::Running { Pace::Pausing } else { Pace::Running };
            return Ok(());
        } else if self.change_speed(press) {
            return Ok(());
        }
        let abilities = self.session.abilities();
        match self.desk.with_scene(&self.current, abilities, |it, scene| it.press(press, scene)) {
            Reply::Unused => self.obey_shared(press)?,
            Reply::Done => {}
            Reply::MoveCursor(square) => self.desk.put_cursor(square),
            Reply::Play(_) if self.current.is_finished() => self.obey_shared(press)?,
            Reply::Play(actions) => self.play_burst(actions)?,
            Reply::Type(line) => self.enter(line)?,
            Reply::Say(text) => {
                self.desk.clear_message();
                self.say(text)?;
            }
        }
        if self.desk.controls.shows_help() && !self.current.is_finished() {
            self.note_help();
        }
        Ok(())
    }

    /// Returns whether the key was one that sets the computer's pace.
    pub(super) fn change_speed(&mut self, press: Press) -> bool {
        let steps = press.change_of_speed().filter(|_| self.current.is_watched());
        steps.inspect(|&steps| self.desk.clock.change_speed(steps)).is_some()
    }

    fn obey_shared(&mut self, press: Press) -> Flow {
        match self.situation().meaning(press, &self.desk.bursts) {
            Some(Meaning::MoveCursor(way)) => {
                self.desk.move_cursor(way, self.current.state());
            }
            Some(Meaning::ClearMessage) => self.desk.clear_message(),
            Some(Meaning::Line(line)) => {
                let is_hint = line == "hint";
                self.enter(line)?;
                self.desk.awaits_hint = is_hint;
            }
            Some(Meaning::TakeOver) => self.take_over(),
            Some(Meaning::Help) => {
                self.situation().show_help(G::Controls::HELP, self.current.seed, self.session)?;
                self.desk.end_dialog(&self.current);
            }
            Some(Meaning::Command) => self.take_command()?,
            None => {}
        }
        Ok(())
    }

    fn play_burst(&mut self, actions: Vec<ActionOf<G>>) -> Flow {
        self.desk.clear_message();
        let first = self.current.history.played().len();
        for action in actions {
            if !self.play(action)? {
                break;
            }
        }
        let played = first..self.current.history.played().len();
        if played.len() > 1 {
            self.desk.bursts.push(played);
        }
        Ok(())
    }

    /// The person gets back the seat that was lent, or else the first.
    fn take_over(&mut self) {
        let second_was_lent = G::State::SIDES == 2 && self.host.seats[1].is_human();
        if self.host.seats[0].is_human() || !second_was_lent {
            self.seat_for_good(Side::First, Seat::Human);
        }
        if second_was_lent {
            self.seat_for_good(Side::Second, Seat::Human);
        }
        self.pace = Pace::Running;
    }

    fn take_command(&mut self) -> Flow {
        let (desk, game, current) = (&mut self.desk, &self.host.game, &self.current);
        let draw = &mut |frame: &mut _| {
            desk.draw(frame, game, current);
        };
        let line = type_line(self.session.screen()?, String::new(), draw)?;
        self.desk.end_dialog(&self.current);
        match line {
            Some(line) if asks_for_lines(&line) => {
                self.desk.clear_message();
                self.session.turn_to_lines()?;
                self.show_position(None)?;
                self.show_ending()
            }
            Some(line) => self.enter(line),
            None => Ok(()),
        }
    }

    /// Hands the prompt a line. The frame that it may leave behind must be up to date.
    fn enter(&mut self, line: String) -> Flow {
        self.draw()?;
        leave_if_asked(&line)?;
        self.desk.clear_message();
        self.desk.clock.stop();
        self.desk.typed = Some(line);
        Ok(())
    }
}
