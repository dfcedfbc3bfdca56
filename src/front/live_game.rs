//! A game that a person is playing: what the line prompt and the keys do alike around the midend.

use super::analysis::follow;
use super::autosaver::Urgency;
use super::entry::Entry;
use super::questions::{confirm, yes_or_no};
use super::recorder::Recorder;
use super::results::{outcome, title};
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::midend::{Branch, Command, Event, FrontCommand, Midend};
use crate::model::{KeepGoing, Side};
use crate::programs::Loss;
use crate::records::Date;
use crate::teaching::{ANALYSIS_HELP, Analysis, Diagram, PRACTICE_HELP, Review, Step, Tracker};
use crate::words::{Message, clock_time, first_word, wrapped};

pub struct LiveGame<'a> {
    pub entry: &'a Entry,
    pub midend: &'a mut Midend,
    pub session: &'a mut Session,
    pub recorder: Option<Recorder>,
    /// A position in practice has a task, and lasts until its first decision.
    pub task: Option<Task>,
    /// An analysis board has the engine's findings for its present position.
    pub analysis: Option<Analysis>,
    /// The front end that takes charge of the game shows these events first.
    pub unshown: Vec<Event>,
    pub parting: Option<Parting>,
    pub review: Option<Review>,
    /// This side has been passed the keyboard for a private turn.
    pub keyboard_holder: Option<Side>,
}

#[derive(Clone)]
pub struct Task {
    pub heading: String,
    pub text: Message,
    pub can_undo: bool,
}

/// How the player has left a game for the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Left,
    Answered,
    TookBack,
}

impl<'a> LiveGame<'a> {
    pub fn new(
        entry: &'a Entry,
        midend: &'a mut Midend,
        unshown: Vec<Event>,
        session: &'a mut Session,
    ) -> Self {
        let (recorder, task, analysis, parting, review) = Default::default();
        Self {
            entry,
            midend,
            session,
            recorder,
            task,
            analysis,
            unshown,
            parting,
            review,
            keyboard_holder: None,
        }
    }

    /// Whether this is a game to be won, and neither an exercise nor an analysis board.
    pub fn is_game(&self) -> bool {
        self.task.is_none() && self.analysis.is_none()
    }

    /// Gives the commands that a typed line stands for, in a game or at `Play again?`.
    pub fn commands_on(&mut self, line: &str) -> Flow<Vec<Command>> {
        let word = first_word(line).0;
        let is_for_menu =
            ["stats", "history", "learn", "practice", "settings"].contains(&word.as_str());
        let command = match self.midend.commands_on(line) {
            _ if line.is_empty() && self.midend.is_paused() && !self.midend.game.is_finished() => {
                Command::GoOn
            }
            Some(commands) => return Ok(commands),
            None if FrontCommand::parse(line).is_some() => {
                return self.session.obey_keys_command().map(|()| Vec::new());
            }
            // A script gets the game's own refusal, which is part of its exact text.
            None if is_for_menu && self.session.console.is_terminal() => {
                Command::Refuse(format!("Type menu first, and {word} there."))
            }
            None if !self.midend.game.is_finished() || !self.is_game() => {
                return Ok(self.midend.actions_on(line));
            }
            None => match yes_or_no(self.midend.game.facts(), line) {
                Ok(plays_again) => {
                    if plays_again {
                        Command::New
                    } else {
                        Command::GiveUp
                    }
                }
                Err(message) => Command::Refuse(message.to_owned()),
            },
        };
        Ok(vec![command])
    }

    /// Applies a command, and gives the events that are left for the front end to show.
    pub fn apply(&mut self, command: Command) -> Flow<Vec<Event>> {
        match command {
            _ if self.task.is_some() => self.apply_in_practice(command),
            _ if self.analysis.is_some() => self.apply_in_analysis(command),
            Command::GiveUp if self.midend.game.is_finished() => {
                // Leaving needs nobody's consent, so the referee is not asked.
                let events = self.midend.apply(Command::New);
                self.hear(events).and(Err(Stop::Exit))
            }
            _ => self.pass_on(command),
        }
    }

    pub(super) fn pass_on(&mut self, command: Command) -> Flow<Vec<Event>> {
        let events = self.session.referee.apply(command, self.midend)?;
        self.hear(events)
    }

    fn hear(&mut self, events: Vec<Event>) -> Flow<Vec<Event>> {
        let mut shown = Vec::new();
        for event in events {
            self.recorder.iter_mut().for_each(|recorder| recorder.hear(&event, self.midend));
            match event {
                Event::Left => self.parting = Some(Parting::Left),
                Event::Analysis(number) => shown.extend(self.open_analysis(number)?),
                Event::Confirm { question, if_yes, if_no } => {
                    match !self.session.console.is_terminal() || confirm(question, self.session)? {
                        true => shown.extend(self.apply(if_yes)?),
                        false => shown.push(Event::Refused(if_no)),
                    }
                }
                Event::Lost(side, loss @ Loss::Forfeit(_)) => {
                    self.session.console.warn(format_args!("player {side} {loss}"))?;
                    shown.push(Event::Said(match self.midend.game.facts().sides {
                        1 => "The game is lost by forfeit.".into(),
                        _ => format!("{} wins by forfeit!", self.player(side.other())).into(),
                    }));
                }
                Event::Lost(side, loss) => {
                    shown.push(Event::Said(format!("{} {loss}.", self.player(side)).into()));
                }
                event => shown.push(event),
            }
        }
        Ok(shown)
    }

    fn player(&self, side: Side) -> String {
        self.midend
            .game
            .names
            .as_ref()
            .map_or(format!("Player {side}"), |names| names.0[side].clone())
    }

    /// Gives the name of whoever must now be passed the keyboard, once for each private turn.
    pub fn next_keyboard_holder(&mut self) -> Option<String> {
        let holder = self.midend.is_private_turn().then(|| self.midend.game.viewer());
        let is_new = std::mem::replace(&mut self.keyboard_holder, holder) != holder;
        holder.filter(|_| is_new).map(|side| self.midend.game.name_of(side))
    }

    fn apply_in_practice(&mut self, command: Command) -> Flow<Vec<Event>> {
        let can_undo = self.task.as_ref().is_some_and(|task| task.can_undo);
        match Step::of(command, &self.midend.game, can_undo) {
            Step::Look(command) => return self.pass_on(command),
            Step::Answer(command) => match self.midend.apply(command) {
                refusal if matches!(refusal[..], [Event::Refused(_)]) => return Ok(refusal),
                _ => self.parting = Some(Parting::Answered),
            },
            Step::Hint | Step::PassOver => self.parting = Some(Parting::Left),
            Step::TakeBack => self.parting = Some(Parting::TookBack),
            Step::Leave => return Err(Stop::Exit),
        }
        Ok(Vec::new())
    }

    /// Whether the later moves on a line may follow the one that has had these `events`.
    pub fn line_goes_on(&self, events: &[Event]) -> bool {
        let stops = |event: &Event| matches!(event, Event::Refused(_) | Event::Ended);
        self.parting.is_none() && !events.iter().any(stops)
    }

    pub fn show_help(&mut self) -> Flow {
        let with_rules = |commands| format!("\n{}{commands}\n", self.midend.game.help(false));
        let help = match self.task {
            Some(_) => with_rules(PRACTICE_HELP),
            None if self.analysis.is_some() => with_rules(ANALYSIS_HELP),
            None => help_with_seed(self.midend, self.session),
        };
        Ok(self.session.console.write(&help)?)
    }

    pub fn autosave(&mut self, urgency: Urgency) -> Flow {
        // A shared game is kept in its own file.
        let is_kept = self.session.referee.shared.is_some() && !self.midend.game.is_finished();
        let Some(recorder) = self.recorder.as_mut().filter(|_| !is_kept) else { return Ok(()) };
        recorder.autosave(urgency, self.midend, self.session)
    }

    /// Makes any autosave or history entry that is due. Returns the lines on any new best result.
    pub fn record(&mut self) -> Flow<Vec<String>> {
        let Some(recorder) = &mut self.recorder else { return Ok(Vec::new()) };
        let news = recorder.record_ending(self.midend, self.session)?;
        self.autosave(Urgency::Now).map(|()| news)
    }

    /// Tells what follows the game's own last lines: the `news`, and a daily game's line to share.
    /// Returns whether the game has anything to review.
    pub fn tell_of_ending(&mut self, mut news: Vec<String>, tells_time: bool) -> Flow<bool> {
        let game = &self.midend.game;
        if !self.is_game() || !game.facts().has_goal || game.turns().is_empty() {
            return Ok(false);
        }
        let time = self.midend.notes_to_keep().time.filter(|_| tells_time);
        news.splice(..0, time.map(|time| format!("Time {}.", clock_time(time))));
        wrapped(&news.join(" ")).lines().try_for_each(|line| self.session.console.tip(line))?;
        if self.midend.notes.is_daily {
            let ending = self.midend.ending();
            let ((game, variant, opponent), date) = (ending.level(), Date(ending.seed));
            let (title, outcome) = (title(&game, &variant, &opponent), outcome(&ending));
            self.session.say(format_args!("cli-games daily {date}, {title}: {outcome}"))?;
        }
        Ok(true)
    }

    /// Gives a job that makes the review, or reuses the one already made for this ending.
    pub fn review_work(
        &mut self,
        tracker: &Tracker,
    ) -> impl FnOnce(KeepGoing) -> Option<Review> + Send + use<> {
        let made = self.review.take().filter(|_| self.midend.is_reviewed);
        let (game, tracker) = (Review::game_of(self.midend), tracker.clone());
        move |keep_going| made.or_else(|| Review::of(game, &tracker, keep_going))
    }

    /// Gives a step of a line from the move that the review showed last, or else the refusal.
    pub fn follow(&mut self, branch: Branch, step: Option<usize>) -> Result<Diagram, String> {
        follow(&mut self.review, self.midend, branch, step)
    }

    /// Keeps the result of `review_work`. Returns the review, unless the player has stopped it.
    pub fn keep_review(
        &mut self,
        made: Option<Review>,
    ) -> Flow<Option<(&mut Review, &mut Session)>> {
        let Some(review) = made else {
            return self.session.say("The review was stopped.").map(|()| None);
        };
        let is_new = !std::mem::replace(&mut self.midend.is_reviewed, true);
        if let Some(recorder) = self.recorder.as_ref().filter(|_| is_new)
            && let Err(error) = recorder.record_review(&review, self.midend)
        {
            self.session
                .console
                .warn(format_args!("warning: cannot record this review: {error}"))?;
        }
        Ok(Some((self.review.insert(review), self.session)))
    }
}

/// A person is told the seed, so that they can play the game again.
pub fn help_with_seed(midend: &Midend, session: &Session) -> String {
    let (help, seed) = (midend.game.help_at_prompt(), session.seeds.current());
    format!("\n{help}This game's seed is {seed}.\n\n")
}
