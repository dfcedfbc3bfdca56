//! Battleship's words: the prompt loop and the ending.

use std::time::Duration;

use super::fleet::{Berth, Fleet, Misfit, SIZE, Ship};
use super::state::{COMPUTER, Move, PLAYER, State, TOO_LATE};
use super::{advice, drawing, engine, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::play::{Flow, Game, Players, Round, Rules, Save, SavedStart, Session, Turn};

const WATCHING_DELAY: Duration = Duration::from_millis(400);

pub struct Battleship;

impl Game for Battleship {
    type State = State;

    const NAME: &str = "battleship";
    const SEATS: usize = 2;
    const OPEN_SEATS: usize = 1;
    const COMMANDS: &[&str] = &["shuffle", "place"];
    const TUTORIAL: &str = "\
Battleship: take turns to shoot, and sink the enemy's five ships first. They
may touch. A is the carrier, of 5; B the battleship, 4; C the cruiser, 3;
S the submarine, 3; D the destroyer, 2. A hit is X, and a miss is o.
  c4           shoot at c4
  shuffle      before the first shot: place your fleet anew
  place cruiser c4 down
               before the first shot: move a ship, to run down or across
";

    fn open(&mut self, session: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        let mut rng = session.seed().start_rng();
        Ok(Some(State::new([(); 2].map(|()| Fleet::random(&mut rng)))))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) = round.next_turn(|_| "Enter a square to shoot at: ".into())? {
            match turn {
                Turn::Typed(line) => match parse(&line, round) {
                    Ok(next) => round.play_each([next])?,
                    Err(message) => round.say(message)?,
                },
                Turn::Computer(level) => {
                    let side = round.state().side_to_move();
                    let cell =
                        engine::aim(round.state().view(side), level, &mut round.engine_rng());
                    let announcement =
                        format!("Player {} shoots at {}.", side + 1, SIZE.square(cell));
                    round.play_for_computer(Move::Shoot(cell), announcement, WATCHING_DELAY)?;
                }
            }
        }
        Ok(())
    }

    fn draw(state: &State, text: &mut Text) {
        drawing::draw(state, text);
    }

    fn describe(state: &State) -> String {
        narration::position(state)
    }

    fn narrate(before: &State, _: Move, after: &State) -> String {
        narration::last_shot(after, before.side_to_move())
            .unwrap_or_else(|| narration::position(after))
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state.view(state.side_to_move()))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let shots = state.view(PLAYER).shots().count_ones();
        match [PLAYER, COMPUTER].map(|side| state.view(side).has_won()) {
            [true, _] => vec![format!("You sank the enemy's fleet in {shots} shots. You win!")],
            [_, true] => vec![format!("The enemy sank your fleet in {shots} shots. You lose!")],
            _ => Vec::new(),
        }
    }

    fn save(&self, start: &State) -> SavedStart {
        SavedStart {
            position: format!("{}\n{}\n", start.fleet(PLAYER), start.fleet(COMPUTER)),
            ..SavedStart::default()
        }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let fleets = save.position().map(|(number, line)| {
            line.parse().map_err(|()| Fault::at(number, "that is no valid fleet"))
        });
        let fleets: Vec<Fleet> = fleets.collect::<Result<_, _>>()?;
        Ok((
            Self,
            State::new(
                fleets.try_into().map_err(|_| Fault::new("the start must have two fleets"))?,
            ),
        ))
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(narration::afloat(state))
    }
}

/// The error is the message to show.
fn parse(line: &str, round: &Round<Battleship>) -> Result<Move, String> {
    let fleet = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["shuffle" | "place", ..] if round.state().has_started() => return Err(TOO_LATE.to_owned()),
        ["shuffle"] => Fleet::random(&mut round.turn_rng()),
        ["place", ref words @ ..] => {
            let wish = <[&str; 3]>::try_from(words)
                .ok()
                .and_then(|[ship, bow, way]| Ship::named(ship).zip(Berth::parse(bow, way)));
            let (ship, berth) = wish
                .ok_or("Please enter a ship, a square and a way, such as place cruiser c4 down!")?;
            round.state().fleet(PLAYER).with(ship, berth).map_err(|misfit| match misfit {
                Misfit::SticksOut(_) => format!("The {ship} would stick out of the grid there!"),
                Misfit::Overlap(a, b) => {
                    format!("The {} is in the way!", if a == ship { b } else { a })
                }
            })?
        }
        _ => {
            return SIZE
                .parse_index(line)
                .map(Move::Shoot)
                .ok_or_else(|| "Please enter a square from a1 to j10!".to_owned());
        }
    };
    Ok(Move::Arrange(Box::new(fleet)))
}
