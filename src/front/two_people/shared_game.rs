//! A game through a shared file. Each terminal writes what its player does, and both obey every
//! line of the file by the same rules, so that they always agree.

use std::mem::take;
use std::time::{Duration, Instant};

use crate::console::quoted;
use crate::files::FileError;
use crate::front::stop::{Flow, Stop};
use crate::midend::{Command, Event, Midend};
use crate::model::{Side, Turn};
use crate::records::shared_log::{Deed, Entry, SharedLog};

/// The other terminal reports its own loss on time. If it is gone, this one does after this wait.
const GRACE: Duration = Duration::from_secs(2);

pub struct SharedGame {
    log: SharedLog,
    /// This terminal's player had this side in the first game. An onlooker has none.
    pub seat: Option<Side>,
    pub has_joined: [bool; 2],
    /// One seat has asked for something that needs both.
    request: Option<(Side, Deed)>,
    late_since: Option<Instant>,
    /// The other player has come back, and does not know how long the clock has run meanwhile.
    owes_clock: bool,
}

impl SharedGame {
    /// Replays the file in a midend that stands at its save.
    pub fn replayed(log: SharedLog, midend: &mut Midend) -> Flow<Self> {
        let mut shared = Self {
            log,
            seat: None,
            has_joined: [false; 2],
            request: None,
            late_since: None,
            owes_clock: false,
        };
        shared.in_turn(|shared| shared.replay(midend))?;
        Ok(shared)
    }

    /// Takes the `wanted` seat, or else the second if nobody has had it. The error is the cause.
    pub fn take_seat(
        &mut self,
        wanted: Option<Side>,
        midend: &mut Midend,
    ) -> Flow<Result<(), &'static str>> {
        self.in_turn(|shared| {
            shared.replay(midend)?;
            Ok(match wanted.or((!shared.has_joined[Side::Second]).then_some(Side::Second)) {
                _ if !shared.log.file.is_writable => Err("you may not write to the file"),
                None => Err("two have joined before. A player comes back with --side 1 or 2"),
                Some(seat) if !shared.log.file.claim(seat as u32) => {
                    Err("someone is playing that side")
                }
                Some(seat) => {
                    shared.seat = Some(seat);
                    shared.write(Deed::Join, midend)?;
                    Ok(())
                }
            })
        })
    }

    /// Tells the other terminal that this one has left, if that can still be done.
    pub fn leave(mut self, midend: &mut Midend) {
        // Whoever turns down another game has left this one, but has not started the next.
        midend.is_left = false;
        if self.seat.is_some() {
            self.in_turn(|shared| {
                shared.replay(midend).and_then(|()| shared.write(Deed::Leave, midend))
            })
            .ok();
        }
    }

    pub fn has_news(&self) -> bool {
        self.log.has_news()
    }

    pub fn have_both_joined(&self) -> bool {
        self.has_joined == [true; 2]
    }

    pub fn waiting_line(&self, midend: &Midend) -> Option<String> {
        let (game, turn) = (&midend.game, midend.game.turn());
        let Some(side) = self.seat.map(|seat| midend.swapped(seat)) else {
            return Some("Watching.".to_owned());
        };
        let is_waiting = match game.is_finished() || turn.either_may_move {
            true => self.request.as_ref().is_some_and(|(seat, _)| Some(*seat) == self.seat),
            false => turn.side != side,
        };
        let what = if game.is_finished() || turn.either_may_move { " to agree" } else { "" };
        is_waiting.then(|| format!("Waiting for {}{what}.", game.name_of(side.other())))
    }

    /// Obeys the file's news, and then a command of this terminal. `late` has run out of time.
    pub fn apply(
        &mut self,
        command: Command,
        late: Option<Side>,
        midend: &mut Midend,
    ) -> Flow<Vec<Event>> {
        self.late_since = late.map(|_| self.late_since.unwrap_or_else(Instant::now));
        let is_out_of_time = self.seat.zip(late).is_some_and(|(seat, late)| {
            late == midend.swapped(seat)
                || self.late_since.is_some_and(|time| time.elapsed() > GRACE)
        });
        let deed = match command {
            _ if is_out_of_time => Some(Deed::TimeOut),
            Command::Wait => None,
            Command::GiveUp if self.seat.is_none() => return Err(Stop::Exit),
            _ => match self.deed_for(&command, midend) {
                Ok(Some(deed)) => Some(deed),
                Ok(None) => return Ok(midend.apply(command)),
                Err(cause) => return Ok(vec![Event::Refused(cause)]),
            },
        };
        if deed.is_none() && !self.has_news() {
            return Ok(Vec::new());
        }
        self.in_turn(|shared| {
            let mut events = shared.read_to_next_change(midend)?;
            if !shared.log.has_unread_lines()
                && take(&mut shared.owes_clock)
                && midend.running_clock().is_some()
            {
                shared.write(Deed::Clock, midend)?;
            }
            match deed {
                Some(deed) if !events.iter().any(is_change) => {
                    events.extend(shared.write(deed, midend)?)
                }
                Some(Deed::TimeOut) | None => {}
                Some(_) => events
                    .push(Event::Refused("The game had just moved on, so look again!".to_owned())),
            }
            Ok(events)
        })
    }

    /// Gives what a command would do to the game, or `None` if it concerns this terminal alone.
    fn deed_for(&self, command: &Command, midend: &Midend) -> Result<Option<Deed>, String> {
        use Command::*;
        let (game, side) = (&midend.game, self.seat.map(|seat| midend.swapped(seat)));
        let side = || side.ok_or("You are only watching!");
        Ok(Some(match command {
            Play(action) => {
                check_turn(side()?, midend)?;
                let mut trial = game.clone();
                trial.act(action, None)?;
                Deed::Play(trial.last_move())
            }
            Undo(_) => check_undo(side()?, midend).map(|()| Deed::Undo)?,
            New => side().map(|_| Deed::New)?,
            GiveUp if !game.is_finished() => Deed::GiveUp,
            Ai(_) | Computer(_) | From(_) | Level(_) | PlayRecord(..) | Redo(_) | Restart
            | Retry(_) | TakeOver => {
                return Err("That cannot be done in a shared game!".to_owned());
            }
            _ => return Ok(None),
        }))
    }

    /// Does some work with the file's latest lines, while no other terminal can add any.
    fn in_turn<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, FileError>) -> Flow<T> {
        let done = self.log.take_turn().and_then(|()| work(self));
        self.log.file.end_turn();
        Ok(done.map_err(|fault| fault.in_file(self.log.file.path.display()))?)
    }

    /// Obeys all the entries that are left, with nobody looking.
    fn replay(&mut self, midend: &mut Midend) -> Result<(), FileError> {
        loop {
            if midend.is_left {
                midend.start(midend.game.seed().next(), 0, false);
            }
            if !self.read_to_next_change(midend)?.iter().any(is_change) {
                return Ok(());
            }
        }
    }

    /// Stops after an entry that changes the game, so that a front end can show each position.
    fn read_to_next_change(&mut self, midend: &mut Midend) -> Result<Vec<Event>, FileError> {
        let (mut events, mut has_changed) = (Vec::new(), false);
        while !has_changed && let Some((number, entry)) = self.log.next_entry()? {
            if Some(entry.seat) == self.seat {
                return Err(FileError::at(number, "it is for your side, but was not written here"));
            }
            let fault = |why| {
                FileError::at(
                    number,
                    format!("{} is against the rules: {why}", quoted(&entry.to_string())),
                )
            };
            let news = self.obey(&entry, midend).map_err(fault)?;
            has_changed = news.iter().any(is_change);
            events.extend(news);
        }
        Ok(events)
    }

    fn write(&mut self, deed: Deed, midend: &mut Midend) -> Result<Vec<Event>, FileError> {
        let seat = self.seat.expect("only a player writes");
        // The other terminal has kept this side's clock running while it was away.
        let clocks = midend.game.clocks.filter(|_| deed != Deed::Join);
        let time_left = clocks.map(|it| it.left[timed_side(&deed, midend.swapped(seat), midend)]);
        let entry = Entry { seat, deed, time_left };
        self.log.append(&entry)?;
        self.obey(&entry, midend).map_err(FileError::new)
    }

    /// Obeys an entry from either terminal. The error is the rule that it breaks.
    fn obey(
        &mut self,
        Entry { seat, deed, time_left }: &Entry,
        midend: &mut Midend,
    ) -> Result<Vec<Event>, String> {
        let (side, is_own) = (midend.swapped(*seat), Some(*seat) == self.seat);
        let timed = timed_side(deed, side, midend);
        time_left.inspect(|&left| midend.set_time_left(timed, left));
        let (game, name) = (&midend.game, midend.game.name_of(side));
        let told = |what: &str| Ok(vec![Event::Said(format!("{name} {what}.").into())]);
        let is_agreed = self.request == Some((seat.other(), deed.clone()));
        let mut events = Vec::new();
        let command = match deed {
            Deed::Join => {
                self.owes_clock = self.seat.is_some() && !is_own && self.has_joined[*seat];
                self.has_joined[*seat] = true;
                return told("has joined");
            }
            Deed::Clock => return Ok(Vec::new()),
            Deed::Leave => return told("has left"),
            Deed::Undo if is_agreed => Command::UndoFor(side.other()),
            Deed::Undo => {
                check_undo(side, midend)?;
                return Ok(self.note_request(*seat, deed, (&name, "take a move back", "undo")));
            }
            Deed::New if is_agreed => Command::New,
            Deed::New => {
                return Ok(self.note_request(
                    *seat,
                    deed,
                    (&name, "start a new game", if game.is_finished() { "y" } else { "new" }),
                ));
            }
            Deed::Play(next) => {
                check_turn(side, midend)?;
                // Neither side may settle a count alone.
                if game.turn().either_may_move && !is_agreed {
                    let mut trial = game.clone();
                    if trial.replay(next, None).map(|_| trial.is_finished())? {
                        return Ok(self.note_request(
                            *seat,
                            deed,
                            (&name, "accept the count", next),
                        ));
                    }
                }
                let action = game.read_move(next).filter(|_| !is_own);
                events.extend(
                    action.map(|action| Event::Announced(game.announce_by(&name, &action))),
                );
                Command::Replay(next.clone())
            }
            Deed::GiveUp => Command::Concede(side),
            Deed::TimeOut => {
                let (late, _) = midend.running_clock().ok_or("No clock is running!")?;
                midend.set_time_left(late, Duration::ZERO);
                Command::Concede(late)
            }
        };
        self.request = None;
        events.extend(midend.apply(command));
        if let Some(Event::Refused(cause)) = events.last() {
            return Err(cause.clone());
        }
        events
            .extend((*deed == Deed::Undo).then(|| Event::Said("Both have agreed to undo.".into())));
        Ok(events)
    }

    fn note_request(
        &mut self,
        seat: Side,
        deed: &Deed,
        (name, what, word): (&str, &str, &str),
    ) -> Vec<Event> {
        self.request = Some((seat, deed.clone()));
        let text = match self.seat {
            Some(own) if own == seat => {
                format!("You have asked to {what}, which needs both of you.")
            }
            Some(_) => format!("{name} asks to {what}. To agree: {word}."),
            None => format!("{name} asks to {what}."),
        };
        vec![Event::Said(text.into())]
    }
}

/// Gives the side whose time an entry by this `side` tells.
fn timed_side(deed: &Deed, side: Side, midend: &Midend) -> Side {
    if *deed == Deed::Clock { midend.game.turn().side } else { side }
}

fn is_change(event: &Event) -> bool {
    event.is_new_position() || matches!(event, Event::Ended | Event::Left)
}

fn check_turn(side: Side, midend: &Midend) -> Result<(), String> {
    let turn = midend.game.turn();
    let may_move = turn.side == side || turn.either_may_move;
    if may_move { Ok(()) } else { Err("It is not your turn!".to_owned()) }
}

fn check_undo(side: Side, midend: &Midend) -> Result<(), String> {
    let (game, is_own) = (&midend.game, |turn: &Turn| turn.side == side && !turn.either_may_move);
    let has_decided = game.given_up.is_some() || game.turns().iter().any(is_own);
    if has_decided { Ok(()) } else { Err("Nothing to undo.".to_owned()) }
}
