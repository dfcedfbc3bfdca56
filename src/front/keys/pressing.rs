//! What a key or a click does: first what the game makes of it, and else what it does in every game.

use super::dialogs::{show_page, type_line};
use super::layout::Fit;
use super::{Binding, Controls, Press, Reply};
use crate::console::{Button, Event, Key, Target};
use crate::front::command::leave_if_asked;
use crate::front::round::Pace;
use crate::front::{ActionOf, Flow, Prompt, Round};
use crate::model::grid::{Direction, Square};
use crate::model::{Seat, Side};

const SHARED_HELP: &str = "\
In every game:
  u, r, h      undo, redo, or ask for a hint
  v            after a game, review it: arrows step through its moves
  i            let the AI play for you, or take the game back
  p, +, -      while only the computer plays: pause, faster, slower
  :            type a line for the prompt, such as save FILE, new or menu;
               help lists them, and lines goes back to the prompt
  q            give up this game, and then leave
  Ctrl-C       leave at once; the game is kept for cli-games resume
";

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
    /// The words that start the bottom row, the keys that it should name, and those that it must.
    pub(super) fn key_line(&self, own: &[Binding]) -> (String, Vec<Binding>, &'static [Binding]) {
        let (undo, command) = (("u", "undo"), (":", "command"));
        if self.current.is_finished() {
            let review: &[_] = if G::HAS_GOAL { &[("v", "review")] } else { &[] };
            let wanted =
                [&[("y", "yes"), ("n", "no")], own, review, &[undo, ("m", "menu"), command]];
            return ("Play again?  ".to_owned(), wanted.concat(), &[("?", "help"), ("q", "quit")]);
        }
        if self.is_practice() {
            return (
                String::new(),
                [own, &[("h", "answer")]].concat(),
                &[("?", "help"), ("q", "quit")],
            );
        }
        let needed = &[("?", "help"), ("q", "give up")];
        if !self.current.is_watched() {
            return (String::new(), [own, &[("h", "hint"), undo, command]].concat(), needed);
        }
        let (lead, pause) = match self.pace {
            Pace::Running => (format!("AI, {}  ", self.desk.clock.speed_in_words()), "pause"),
            _ => ("Paused  ".to_owned(), "go on"),
        };
        (
            lead,
            vec![("p", pause), ("+", "faster"), ("-", "slower"), ("i", "take over"), undo],
            needed,
        )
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
        let played = self.current.history.played().len();
        let burst = |is_here: &dyn Fn(&std::ops::Range<usize>) -> bool| {
            self.desk.bursts.iter().find(|burst| is_here(burst)).map_or(1, |burst| burst.len())
        };
        match (press, self.current.is_finished()) {
            (Press::Arrow(way), _) => drop(self.desk.move_cursor(way, self.current.state())),
            (Press::Escape, _) => self.desk.clear_message(),
            (Press::Char('u'), false) => {
                self.enter(format!("undo {}", burst(&|it| it.end == played)))?
            }
            (Press::Char('u'), true) => self.enter("undo".to_owned())?,
            (Press::Char('r'), _) => {
                self.enter(format!("redo {}", burst(&|it| it.start == played)))?
            }
            (Press::Char('h'), false) => {
                self.enter("hint".to_owned())?;
                self.desk.awaits_hint = true;
            }
            (Press::Char('i'), false) if self.current.is_watched() => self.take_over(),
            (Press::Char('i'), false) => self.enter("ai".to_owned())?,
            (Press::Char('v'), _) if G::HAS_GOAL => self.enter("review".to_owned())?,
            (Press::Char('m'), true) => self.enter("menu".to_owned())?,
            (Press::Char(key @ 'q'), _) | (Press::Char(key @ ('y' | 'n')), true) => {
                self.enter(key.into())?
            }
            (Press::Char('?'), _) => {
                let seed = self.current.seed;
                let help =
                    format!("{}\n{SHARED_HELP}\nThis game's seed is {seed}.", G::Controls::HELP);
                show_page(self.session.screen()?, &help)?;
                self.desk.end_dialog(&self.current);
            }
            (Press::Char(':'), _) => self.take_command()?,
            _ => {}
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
        self.desk.bursts.extend(Some(played).filter(|played| played.len() > 1));
        Ok(())
    }

    /// The person gets back the seat that was lent, or else the first.
    fn take_over(&mut self) {
        let was_lent = |&side: &Side| self.host.seats[side] == Seat::Human;
        let sides = Side::BOTH.into_iter().take(<G::State as crate::model::Rules>::SIDES);
        let lent = Vec::from_iter(sides.filter(was_lent));
        for side in if lent.is_empty() { vec![Side::First] } else { lent } {
            self.seat_for_good(side, Seat::Human);
        }
        self.pace = Pace::Running;
    }

    fn take_command(&mut self) -> Flow {
        let (desk, game, current) = (&mut self.desk, &self.host.game, &self.current);
        let draw = |frame: &mut _| {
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
