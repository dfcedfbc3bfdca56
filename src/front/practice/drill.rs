//! Sets one position after another, to a person or a program, and keeps the tally.

use crate::front::entry::Entry;
use crate::front::json;
use crate::front::keys::show_diagram;
use crate::front::launch::drive;
use crate::front::lines::write_diagram;
use crate::front::live_game::{LiveGame, Parting, Task};
use crate::front::player_options::PlayerOptions;
use crate::front::questions::yes_or_no;
use crate::front::session::Session;
use crate::front::stop::{Flow, Stop};
use crate::json::{Fields, Json};
use crate::midend::{Command, FrontCommand, Game, Midend, Press};
use crate::model::Seats;
use crate::records::{Day, Help, Mistake, Schedule};
use crate::teaching::{Exercise, Judged, PRACTICE_HELP, Step};
use crate::words::wrapped;

pub struct Drill {
    pub is_json: bool,
    pub schedule: Schedule,
    pub is_recorded: bool,
    answered: usize,
    right: usize,
    /// A program's next object has these fields, which tell of its last line.
    pub news: Fields,
    /// The game as the last answer left it.
    last: Option<Game>,
}

/// Where a position comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Made,
    Mistake(Mistake),
    File {
        is_last: bool,
    },
    /// A lesson is done once its last position has been answered.
    Lesson {
        number: usize,
        is_last: bool,
    },
}

impl Source {
    /// Whether a person who answers wrongly tries again, and is not told the answer.
    fn has_retries(self) -> bool {
        matches!(self, Self::File { .. } | Self::Lesson { .. })
    }
}

impl Drill {
    /// Reads the player's progress, unless nothing is to be recorded.
    pub fn new(is_json: bool, session: &mut Session) -> Flow<Self> {
        let is_recorded = session.console.is_terminal() && !is_json;
        let schedule = match is_recorded.then(Schedule::read) {
            Some(Ok(schedule)) => schedule,
            Some(Err(error)) => {
                session.console.warn(format_args!("warning: {error}"))?;
                Schedule::default()
            }
            None => Schedule::default(),
        };
        schedule.warnings.iter().try_for_each(|warning| session.console.warn(warning))?;
        let (answered, right, news, last) = Default::default();
        Ok(Self { is_json, schedule, is_recorded, answered, right, news, last })
    }

    /// Sets a position until it is solved or left. Returns `Ok` if the player wants another.
    pub fn set(
        &mut self,
        entry: &Entry,
        mut exercise: Exercise,
        source: Source,
        session: &mut Session,
    ) -> Flow {
        let title = match source {
            Source::Lesson { .. } => exercise.title.clone(),
            _ => format!("Practice {}: {}", self.answered + 1, exercise.title),
        };
        let (mut heading, mut had_help, mut is_counted) = (title.clone(), false, false);
        loop {
            let players = PlayerOptions::default().players();
            let mut midend = Midend::new(exercise.stage().game.clone(), Seats::default(), players);
            let events = midend.resume();
            // A given position counts as help in a game, but here only what the player asks for does.
            midend.notes.help = Help::None;
            let parting = if self.is_json {
                self.ask_program(&mut exercise, source, (&mut midend, &mut had_help), session)?
            } else {
                let (text, can_undo) =
                    (exercise.stage().task.clone(), exercise.has_earlier_stage());
                let mut live = LiveGame::new(entry, &mut midend, events, session);
                live.task = Some(Task { heading, text, can_undo });
                drive(&mut live)?;
                live.parting.unwrap_or(Parting::Left)
            };
            had_help |= midend.notes.help == Help::Some;
            heading = title.clone();
            let judged = match parting {
                Parting::Answered => {
                    exercise.judge(midend.game, self.is_json || !source.has_retries())
                }
                Parting::Left => exercise.reveal(),
                Parting::TookBack => {
                    exercise.go_back_a_stage();
                    continue;
                }
            };
            self.news = vec![
                ("correct", judged.is_right.into()),
                ("continues", judged.goes_on.into()),
                ("answers", Json::list(judged.answers.iter().map(Json::text))),
                ("refutation", Json::list(judged.refutation.iter().map(Json::text))),
                ("why", Json::text(&judged.diagram.text)),
            ];
            if judged.goes_on {
                heading = judged.diagram.text;
                continue;
            } else if !std::mem::replace(&mut is_counted, true) {
                self.note_answer(entry.name, source, judged.is_right && !had_help, session)?;
            }
            self.last = Some(judged.diagram.game.clone());
            if self.is_json || !self.show_answer(entry, judged, source, session)? {
                return Ok(());
            }
        }
    }

    /// Tells a program of its last answer, in an object that sets no position.
    pub fn finish(&mut self, source: Source, session: &mut Session) -> Flow {
        let Some(game) = self.last.take().filter(|_| self.is_json) else { return Ok(()) };
        let mut fields = game.report(game.viewer(), Vec::new());
        fields
            .iter_mut()
            .filter(|it| it.0 == "actions")
            .for_each(|it| it.1 = Json::List(Vec::new()));
        fields.extend(self.extra_fields([None, None], source));
        session.say(Json::Object(fields))
    }

    fn extra_fields(&mut self, [title, task]: [Option<&String>; 2], source: Source) -> Fields {
        let mut fields =
            vec![("title", title.map(Json::text).into()), ("task", task.map(Json::text).into())];
        if let Source::Lesson { number, .. } = source {
            fields.push(("lesson", number.into()));
        }
        fields.append(&mut self.news);
        fields
    }

    fn ask_program(
        &mut self,
        exercise: &mut Exercise,
        source: Source,
        (midend, had_help): (&mut Midend, &mut bool),
        session: &mut Session,
    ) -> Flow<Parting> {
        loop {
            let fields = self
                .extra_fields([Some(&exercise.title), Some(&exercise.stage().task.text)], source);
            json::print(&midend.game, midend.game.side_to_act(), Vec::new(), fields, session)?;
            let (command, wants_ratings) = json::read_command(midend, session)?;
            let step = Step::of(command, &midend.game, exercise.has_earlier_stage());
            let mut obey =
                |command| json::obey((command, wants_ratings), midend, &mut None, session);
            *had_help |= matches!(step, Step::Hint);
            self.news = match step {
                Step::Look(command) => obey(command)?,
                Step::Answer(command) => match obey(command)? {
                    fields if fields.is_empty() => return Ok(Parting::Answered),
                    refusal => refusal,
                },
                Step::Hint if wants_ratings => obey(Command::Hint)?,
                Step::Hint => vec![("hint", Json::text(&exercise.answers()[0]))],
                Step::PassOver => return Ok(Parting::Left),
                Step::TakeBack => return Ok(Parting::TookBack),
                Step::Leave => return Err(Stop::Exit),
            };
        }
    }

    /// Shows how an answer was judged. Returns whether the player wants to try it again.
    fn show_answer(
        &self,
        entry: &Entry,
        judged: Judged,
        source: Source,
        session: &mut Session,
    ) -> Flow<bool> {
        let Judged { is_right, mut diagram, refutation, .. } = judged;
        let tally = format!("{} of {} right", self.right, self.answered);
        let is_lesson = matches!(source, Source::Lesson { .. });
        let repeats = source.has_retries() && !refutation.is_empty();
        while session.plays_by_keys() {
            let keys = [
                ("Enter", if repeats { "try again" } else { "go on" }),
                ("undo", "undo"),
                ("menu", "menu"),
            ];
            let status = if is_lesson { "Lesson".to_owned() } else { format!("Practice: {tally}") };
            match show_diagram(&mut diagram, &status, (&keys, &[("give-up", "quit")]), session)? {
                Press::Action("go-on") => return Ok(repeats),
                Press::Action("skip") => return Ok(false),
                Press::Action("undo") => return Ok(true),
                Press::Action("menu") => return Err(Stop::Menu),
                Press::Action("give-up") => return Err(Stop::Exit),
                _ => {}
            }
        }
        match (is_right && !is_lesson) || session.preferences.narrates() {
            true => session.say(wrapped(&diagram.text))?,
            false => write_diagram(diagram, session)?,
        }
        let prompt = match source {
            _ if repeats => "Press Enter to try again, or type new to go on: ".to_owned(),
            Source::Lesson { .. } => "Press Enter to go on: ".to_owned(),
            Source::File { is_last: true } => {
                format!("{tally}, and that was the last. Press Enter, or type undo: ")
            }
            _ => format!("{tally}. Another? (y/n, Enter = y): "),
        };
        let is_again = ask_to_go_on(entry, &prompt, session)?.unwrap_or(repeats);
        session.say("").map(|()| is_again)
    }

    fn note_answer(
        &mut self,
        game: &str,
        source: Source,
        is_right: bool,
        session: &mut Session,
    ) -> Flow {
        (self.answered, self.right) = (self.answered + 1, self.right + usize::from(is_right));
        if let Source::Made = source {
            self.schedule.note_answer(game, is_right);
        }
        let kept = match source {
            Source::Mistake(mistake) if self.is_recorded => {
                mistake.keep_answer(is_right, Day::today())
            }
            Source::Made if self.is_recorded => Schedule::keep_answer(game, is_right),
            Source::Lesson { number, is_last: true } if self.is_recorded => {
                Schedule::keep_lesson(game, number)
            }
            _ => Ok(()),
        };
        kept.or_else(|error| {
            Ok(session.console.warn(format_args!("warning: cannot record this answer: {error}"))?)
        })
    }
}

/// Asks between positions. Gives whether to go back to the last one, or `None` for a bare Enter.
pub fn ask_to_go_on(entry: &Entry, prompt: &str, session: &mut Session) -> Flow<Option<bool>> {
    loop {
        let line = session.ask(prompt)?;
        match (Command::parse(&line), yes_or_no(entry.facts, &line)) {
            _ if line.is_empty() => return Ok(None),
            (Some(Command::Undo(_)), _) => return Ok(Some(true)),
            (Some(Command::New), _) | (_, Ok(true)) => return Ok(Some(false)),
            (Some(Command::GiveUp), _) | (_, Ok(false)) => return Err(Stop::Exit),
            (Some(Command::Help), _) => session.console.write(PRACTICE_HELP)?,
            _ if FrontCommand::parse(&line).is_some() => {
                session.obey_keys_command()?;
                if session.plays_by_keys() {
                    return Ok(None);
                }
            }
            _ if prompt.contains("Press Enter") => {
                session.say("Please press Enter to go on, or type q to leave!")?;
            }
            (_, Err(message)) => session.say(message)?,
        }
    }
}
