//! Sets one position after another, to a person or a program, and keeps the tally.

use crate::front::entry::Entry;
use crate::front::json;
use crate::front::keys::show_lesson;
use crate::front::launch::drive;
use crate::front::live_game::{LiveGame, Parting};
use crate::front::player_options::PlayerOptions;
use crate::front::questions::ask_yes_or_no;
use crate::front::session::Session;
use crate::front::stop::{Flow, Stop};
use crate::json::{Fields, Json};
use crate::midend::{Command, Midend, Press};
use crate::model::Seats;
use crate::records::{Day, Mistake, Schedule};
use crate::teaching::{Exercise, Judged, PRACTICE_HELP, Step};
use crate::words::wrapped;

pub struct Drill {
    is_json: bool,
    pub schedule: Schedule,
    pub is_recorded: bool,
    answered: usize,
    right: usize,
    /// A program's next object has these fields, which tell of its last line.
    news: Fields,
}

impl Drill {
    pub fn new(is_json: bool, schedule: Schedule, is_recorded: bool) -> Self {
        Self { is_json, schedule, is_recorded, answered: 0, right: 0, news: Vec::new() }
    }

    /// Sets a position, perhaps that of a `mistake`. Returns `Ok` if the player wants another.
    pub fn set(
        &mut self,
        entry: &Entry,
        mut exercise: Exercise,
        mistake: Option<Mistake>,
        session: &mut Session,
    ) -> Flow {
        let players = PlayerOptions::default().players();
        let mut midend = Midend::new(exercise.start.clone(), Seats::default(), players);
        let events = midend.resume();
        let (has_answer, had_hint) = if self.is_json {
            self.ask_program(&mut exercise, &mut midend, session)?
        } else {
            let heading = format!("Practice {}: {}", self.answered + 1, exercise.title);
            let mut live = LiveGame::new(&mut midend, events, session);
            live.task = Some((heading, exercise.task.clone()));
            drive(entry, &mut live)?;
            (live.parting == Some(Parting::Answered), false)
        };
        let judged = exercise.judge(has_answer.then_some(midend.game));
        self.note_answer(entry.name, mistake, judged.is_right && !had_hint, session)?;
        if !self.is_json {
            return self.show_answer(entry, judged, session);
        }
        self.news = vec![
            ("correct", judged.is_right.into()),
            ("answers", Json::list(judged.answers.iter().map(Json::text))),
            ("why", Json::Text(judged.lesson.text)),
        ];
        Ok(())
    }

    /// Returns whether the position was answered and not passed over, and whether a hint was given.
    fn ask_program(
        &mut self,
        exercise: &mut Exercise,
        midend: &mut Midend,
        session: &mut Session,
    ) -> Flow<(bool, bool)> {
        let mut had_hint = false;
        loop {
            let (title, task) = (Json::text(&exercise.title), Json::text(&exercise.task.text));
            let mut fields = vec![("title", title), ("task", task)];
            fields.append(&mut self.news);
            json::print(&midend.game, midend.game.side_to_act(), Vec::new(), fields, session)?;
            let (command, wants_ratings) = json::read_command(midend, session)?;
            self.news = match Step::of(command, &midend.game) {
                Step::Look(command) => json::obey(command, false, midend),
                Step::Answer(command) => match json::obey(command, false, midend) {
                    fields if fields.is_empty() => return Ok((true, had_hint)),
                    refusal => refusal,
                },
                Step::Hint => {
                    had_hint = true;
                    match wants_ratings {
                        true => json::obey(Command::Hint, true, midend),
                        false => vec![("hint", Json::text(&exercise.judge(None).answers[0]))],
                    }
                }
                Step::PassOver => return Ok((false, had_hint)),
                Step::Leave => return Err(Stop::Exit),
            };
        }
    }

    fn show_answer(&self, entry: &Entry, judged: Judged, session: &mut Session) -> Flow {
        let (mut lesson, tally) =
            (judged.lesson, format!("{} of {} right", self.right, self.answered));
        while session.plays_by_keys() {
            let keys = (&[("Enter", "next position"), ("m", "menu")][..], &[("q", "quit")][..]);
            match show_lesson(&mut lesson, &format!("Practice: {tally}"), keys, session)? {
                Press::Enter | Press::Char('n' | 'y') => return Ok(()),
                Press::Char('m') => return Err(Stop::Menu),
                Press::Char('q') => return Err(Stop::Exit),
                _ => {}
            }
        }
        if judged.is_right || session.preferences.narrates() {
            session.say(wrapped(&lesson.text))?;
        } else {
            let text = lesson.as_lines(&session.wording(), session.features());
            session.console.write(text.as_str())?;
        }
        let prompt = format!("{tally}. Another? (y/n, Enter = y): ");
        match ask_yes_or_no(entry.facts, (&prompt, PRACTICE_HELP), str::is_empty, session)? {
            Some(true) => session.say(""),
            _ => Err(Stop::Exit),
        }
    }

    fn note_answer(
        &mut self,
        game: &str,
        mistake: Option<Mistake>,
        is_right: bool,
        session: &mut Session,
    ) -> Flow {
        (self.answered, self.right) = (self.answered + 1, self.right + usize::from(is_right));
        if mistake.is_none() {
            self.schedule.note_answer(game, is_right);
        }
        let kept = match mistake {
            _ if !self.is_recorded => Ok(()),
            Some(mistake) => mistake.keep_answer(is_right, Day::today()),
            None => Schedule::keep_answer(game, is_right),
        };
        kept.or_else(|error| {
            Ok(session.console.warn(format_args!("warning: cannot record this answer: {error}"))?)
        })
    }
}
