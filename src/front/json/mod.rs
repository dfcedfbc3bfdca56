//! `--json`: an action a line in, and an object a line out.

mod report;
mod writer;

use super::command::{self, Command};
use super::review::{self, Review};
use super::{Flow, Game, Host, NO_GAME, Session, Stop};
use crate::console::{Line, MAX_LINE_BYTES};
use crate::model::{GameOver, Match, Position, Rating, Rules, Seat, Side};
use crate::records::save::compose;
pub use report::{outcome, report};
pub use writer::{Fields, Json};

struct Conversation<'a, G: Game> {
    host: Host<G>,
    current: Match<G::State>,
    session: &'a mut Session,
    games_begun: usize,
    /// The moves that the reader has been told of.
    told: usize,
    /// The reader's last action, which is told as it was chosen, without its chance.
    chosen: Option<String>,
}

/// `resumed` is a saved game to go on with.
pub fn serve<G: Game>(
    mut host: Host<G>,
    resumed: Option<Match<G::State>>,
    session: &mut Session,
) -> Flow {
    let is_resumed = resumed.is_some();
    let current = resumed.unwrap_or_else(|| host.start(session.take_next_seed(), 0));
    let told = current.history.played().len();
    let mut talk = Conversation { host, current, session, games_begun: 1, told, chosen: None };
    talk.let_others_play(is_resumed)?;
    let mut answer = Ok(Fields::new());
    loop {
        talk.print(answer.unwrap_or_else(|cause| vec![("error", Json::Text(cause))]))?;
        answer = match read_line(talk.session)? {
            Ok(line) => talk.obey(&line)?,
            Err(cause) => Err(cause),
        };
    }
}

/// A program's next line, or why it cannot be read. `quit` and the end of input leave from here.
pub fn read_line(session: &mut Session) -> Flow<Result<String, String>> {
    match session.console.read()? {
        None => Err(Stop::Exit),
        Some(Line::Text(line)) if command::is_exit(line.trim()) => Err(Stop::Exit),
        Some(Line::Text(line)) => Ok(Ok(line.trim().to_owned())),
        Some(Line::NotUtf8(_)) => Ok(Err("The line is not UTF-8!".to_owned())),
        Some(Line::TooLong(_)) => {
            Ok(Err(format!("The line is over {} KiB!", MAX_LINE_BYTES >> 10)))
        }
    }
}

impl<G: Game> Conversation<'_, G> {
    /// Gives the fields to add to the next object, or the cause of a refusal.
    fn obey(&mut self, line: &str) -> Flow<Result<Fields, String>> {
        let command = Command::parse(line);
        let done = match command {
            Some(Command::Hint) => return Ok(self.advise(false)),
            None if line.eq_ignore_ascii_case("rate") => return Ok(self.advise(true)),
            Some(Command::Review(number)) => return Ok(self.review(number)),
            Some(Command::Retry(number)) => {
                review::checked_number::<G>(Some(number), &self.current)
                    .map(|number| Review::<G>::go_back_to(number.unwrap_or(1), &mut self.current))
            }
            Some(Command::Save(file)) => {
                let text = compose(&self.host.game, &self.current, None);
                return Ok(command::write_save(file, &text).map(|()| Fields::new()));
            }
            Some(Command::Undo(count) | Command::Redo(count)) => {
                let goes_back = matches!(command, Some(Command::Undo(_)));
                if goes_back && command::count(count).is_ok() {
                    // The reader had no say in the final count, so that is no decision to take back.
                    self.current.history.go_to(self.current.action_count());
                }
                let moves = command::go_through_history(&mut self.current, count, goes_back);
                moves.map(drop).map_err(str::to_owned)
            }
            Some(Command::GiveUp) if !self.current.is_finished() => {
                self.current.give_up();
                Ok(())
            }
            Some(Command::New) => {
                self.start_anew();
                Ok(())
            }
            Some(Command::GiveUp) => Err(NO_GAME.to_owned()),
            None if !line.eq_ignore_ascii_case("menu") => self.act(line),
            _ => Err("That command is for the line prompt, not for --json!".to_owned()),
        };
        if done.is_ok() {
            self.let_others_play(matches!(command, Some(Command::Undo(_) | Command::Redo(_))))?;
        }
        Ok(done.map(|()| Fields::new()))
    }

    /// An action made for the computer takes over its side.
    fn act(&mut self, line: &str) -> Result<(), String> {
        if !self.current.can_go_on() {
            return Err(GameOver.to_string());
        }
        let (side, was_over) = (self.current.side_to_act(), self.current.state().is_over());
        let action = command::one_action::<G>(line, self.current.state())?;
        self.current.act(action.clone()).map_err(|illegal| illegal.to_string())?;
        self.chosen = Some(action.to_string());
        if !was_over {
            self.current.seats[side] = Seat::Human;
        }
        Ok(())
    }

    fn advise(&self, rates_all: bool) -> Result<Fields, String> {
        let mut ratings = Vec::new();
        for Rating { action, value, is_exact } in self.current.ratings() {
            ratings.push(Rating { action: action.to_string(), value, is_exact });
        }
        advice(ratings, rates_all)
    }

    fn review(&self, number: &str) -> Result<Fields, String> {
        let number = Some(number).filter(|it| !it.is_empty());
        let number = review::checked_number::<G>(number, &self.current)?;
        let objects = review::with_progress::<G>(self.current.clone()).as_objects(number);
        Ok(vec![("review", Json::List(objects))])
    }

    fn start_anew(&mut self) {
        self.host.abandon(&mut self.current);
        self.current = self.host.start(self.session.take_next_seed(), self.games_begun);
        (self.games_begun, self.told) = (self.games_begun + 1, self.current.history.played().len());
    }

    /// Plays on to the reader's turn. With `pauses`, a game that has no reader's side waits, or it
    /// would at once play again what was undone.
    fn let_others_play(&mut self, pauses: bool) -> Flow {
        loop {
            self.host.note_position(&self.current, self.session.high_score(G::NAME));
            self.told = self.told.min(self.current.history.played().len());
            let (side, current) = (self.current.side_to_act(), &mut self.current);
            if current.is_finished() {
                self.host.players.announce_end(current);
                return Ok(());
            }
            let waits = current.seats[side] == Seat::Human
                || (pauses && current.is_watched() && current.is_open(side));
            if waits && !current.state().either_may_move() {
                return Ok(());
            } else if let Err(loss) = self.host.play_turn(current) {
                self.session.console.warn(format_args!("player {side} {loss}"))?;
            }
        }
    }

    fn print(&mut self, extra: Fields) -> Flow {
        let (current, side) = (&self.current, self.current.side_to_act());
        let reader = match current.is_finished() && G::State::SIDES == 2 {
            true if current.is_watched() => Side::First,
            true if !current.seats[side].is_human() => side.other(),
            _ => side,
        };
        let mut played = current.actions_since(self.told, reader);
        if let Some((first, chosen)) = played.first_mut().zip(self.chosen.take()) {
            first.1 = chosen;
        }
        self.told = current.history.played().len();
        print(report::<G>(current, reader, played), extra, self.session)
    }
}

pub fn print(mut fields: Fields, extra: Fields, session: &mut Session) -> Flow {
    fields.extend(extra);
    session.say(Json::Object(fields))?;
    Ok(session.console.flush()?)
}

fn advice(ratings: Vec<Rating<String>>, rates_all: bool) -> Result<Fields, String> {
    let best = ratings.first().ok_or(NO_GAME)?;
    if !rates_all {
        return Ok(vec![("hint", Json::text(&best.action))]);
    }
    let ratings = ratings.into_iter().map(|Rating { action, value, is_exact }| {
        let (action, value) = (Json::Text(action), value.into());
        Json::Object(vec![("action", action), ("value", value), ("exact", is_exact.into())])
    });
    Ok(vec![("ratings", Json::list(ratings))])
}
