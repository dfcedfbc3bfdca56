//! The line prompt: a turn at a time, with a board after each.

mod printer;
mod private_turn;
mod waiting;

use std::time::{Duration, Instant};

use super::autosaver::Urgency;
use super::live_game::LiveGame;
use super::session::Session;
use super::stop::{Flow, line_or_leave};
use crate::console::Progress;
use crate::midend::{Choice, Command, Event, Words};
use printer::Printer;
pub use printer::write_diagram;

/// A game's own loop, which asks for each of a person's turns until `next_turn` has no more.
pub type PromptLoop = fn(&mut Prompt) -> Flow;

pub struct Prompt<'a, 'b> {
    live: &'a mut LiveGame<'b>,
    /// A new game has this line above its first board, in place of the status line below it.
    pub heading: Option<String>,
    /// The prompt names what an empty line does, if it does anything.
    pub enter_does: Option<&'static str>,
    has_told_of_pause: bool,
    /// All that has been said in a private turn, which only the screen shows.
    private_text: String,
}

/// Plays until the player leaves the game, or turns to keys.
pub fn play(live: &mut LiveGame) -> Flow {
    let prompt_loop = live.entry.prompt_loop;
    live.midend.wording = live.session.wording();
    let mut prompt = Prompt {
        live,
        heading: None,
        enter_does: None,
        has_told_of_pause: false,
        private_text: String::new(),
    };
    while prompt.is_in_charge() {
        prompt_loop(&mut prompt)?;
        if prompt.is_in_charge() {
            let question = match prompt.live.analysis {
                Some(_) => "Analysis. Enter undo or back: ",
                None => play_again_prompt(prompt.live.session),
            };
            prompt.ask_or_wait(question)?;
        }
    }
    Ok(())
}

pub fn play_again_prompt(session: &Session) -> &'static str {
    if session.from_menu { "Play again? (y/n/menu): " } else { "Play again? (y/n): " }
}

impl<'b> Prompt<'_, 'b> {
    pub fn state<K: Words>(&mut self) -> &K::State {
        self.live.midend.game.typed::<K>().state()
    }

    /// Plays the computer's turns, and gives the position once a person is to move. Gives `None`
    /// when the game has ended or been left.
    pub fn next_turn<K: Words>(&mut self) -> Flow<Option<&K::State>> {
        Ok(self.play_to_persons_turn()?.then(|| self.state::<K>()))
    }

    /// Names the side to move, within a sentence.
    pub fn mover(&self) -> String {
        let (game, side) = (&self.live.midend.game, self.live.midend.game.turn().side);
        if game.names.is_some() {
            game.name_of(side)
        } else {
            game.facts().side_names[side].to_owned()
        }
    }

    /// Names the side to move, if a question would not otherwise say whom it is for.
    pub fn addressee(&self) -> Option<String> {
        let game = &self.live.midend.game;
        (game.names.is_some() || game.is_screen_shared()).then(|| game.name_of(game.turn().side))
    }

    /// Asks for a line and obeys it, whether it holds moves or a command.
    pub fn ask_and_obey(&mut self, question: &str) -> Flow {
        let is_paused = self.live.midend.is_paused();
        if is_paused && !std::mem::replace(&mut self.has_told_of_pause, true) {
            self.live.session.say("Paused. Press Enter to go on, or make a move to take over.")?;
        }
        self.live.autosave(Urgency::Now)?;
        let question = match self.enter_does.map(|usual| if is_paused { "go on" } else { usual }) {
            Some(what) => &format!("{} (Enter = {what}): ", question.trim_end_matches(": ")),
            None => question,
        };
        if self.live.analysis.is_some() {
            self.printer(None).show_best_moves()?;
        }
        let lead = if self.live.analysis.is_some() { "Analysis. " } else { "" };
        self.ask_or_wait(&format!("{lead}{question}"))
    }

    fn ask_or_wait(&mut self, question: &str) -> Flow {
        if self.live.midend.is_private_turn() && self.live.session.console.is_terminal() {
            let line = self.ask_in_private(question)?;
            return self.obey(&line);
        } else if let Some(news) = self.show_prompt_until_news(question)? {
            return self.show(news, None);
        } else if self.live.session.console.is_terminal() && self.live.midend.is_clock_running() {
            self.time_the_answer()?;
        }
        let line = self.live.session.ask("")?;
        self.obey(&line)
    }

    fn is_in_charge(&self) -> bool {
        self.live.parting.is_none() && !self.live.session.plays_by_keys()
    }

    /// Plays the computer's turns, and returns whether a person is then to move.
    fn play_to_persons_turn(&mut self) -> Flow<bool> {
        let unshown = std::mem::take(&mut self.live.unshown);
        self.show(unshown, None)?;
        while self.is_in_charge() && self.live.midend.is_computers_turn() {
            self.play_for_computer()?;
        }
        Ok(self.is_in_charge() && !self.live.midend.game.is_finished())
    }

    fn obey(&mut self, line: &str) -> Flow {
        for command in self.live.commands_on(line)? {
            let events = self.live.apply(command)?;
            let goes_on = self.live.line_goes_on(&events);
            self.show(events, None)?;
            if !goes_on {
                break;
            }
        }
        self.has_told_of_pause &= self.live.midend.is_paused();
        Ok(())
    }

    /// Plays the computer's turn. In a watched game the move waits for a delay, and is dropped if
    /// the watcher steps in first.
    fn play_for_computer(&mut self) -> Flow {
        let is_watched = self.live.midend.game.is_watched();
        self.live.autosave(if is_watched { Urgency::Soon } else { Urgency::Now })?;
        let LiveGame { midend, session, .. } = self.live;
        session.console.flush()?;
        let choice = midend.choose(&mut Progress::start().into_callback("Thinking"));
        let mut announcement = None;
        if let Choice::Act(action) = &choice {
            let delay = session.preferences.delay(midend.game.facts().watching_delay);
            if is_watched
                && midend.game.is_open(midend.game.side_to_act())
                && let Some(answer) = session.console.wait_for_next_frame(delay)?
            {
                let line = line_or_leave(answer)?;
                self.live.apply(Command::Pause)?;
                return if line.is_empty() { Ok(()) } else { self.obey(&line) };
            }
            announcement = Some(midend.game.announce(action));
        }
        let events = self.live.apply(Command::Decided(choice))?;
        self.show(events, announcement)
    }

    fn show(&mut self, events: Vec<Event>, announcement: Option<String>) -> Flow {
        self.keep_turn_private()?;
        let mut printer = self.printer(announcement);
        let shown = events.into_iter().try_for_each(|event| printer.show(event));
        self.take_private_text().and(shown)
    }

    fn printer(&mut self, announcement: Option<String>) -> Printer<'_, 'b> {
        Printer { live: self.live, heading: self.heading.clone(), announcement }
    }

    /// Runs the clock until an answer comes, and saves it meanwhile, since Ctrl-C ends the program
    /// at once. During a long wait it is saved less and less often, to spare the disk.
    fn time_the_answer(&mut self) -> Flow {
        let mut waited = Duration::ZERO;
        loop {
            let (started, patience) = (Instant::now(), Duration::from_secs(1).max(waited / 50));
            let is_answered = self.live.session.console.is_answered_within(patience)?;
            self.live.midend.time_played += started.elapsed();
            waited += started.elapsed();
            if is_answered {
                return Ok(());
            } else if self.live.midend.notes.time.is_some() {
                self.live.recorder.iter_mut().for_each(|it| it.autosaver.note_change());
                self.live.autosave(Urgency::Now)?;
            }
        }
    }
}
