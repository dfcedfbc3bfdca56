//! Reversi's words: the board, the prompt loop and the ending.

use std::time::Duration;

use super::board::SIZE;
use super::state::{Move, State};
use super::{advice, engine, narration};
use crate::colour::Colour;
use crate::console::{Style, Text, ink_on};
use crate::files::Fault;
use crate::grid::column_headings;
use crate::play::{Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn};

const WATCHING_DELAY: Duration = Duration::from_millis(600);

const FELT: u8 = 28;
const BLACK: Style = ink_on(16, FELT);
const WHITE: Style = ink_on(231, FELT);
const MARK: Style = ink_on(226, FELT);
const FAINT: Style = ink_on(114, FELT);

pub struct Reversi;

impl Game for Reversi {
    type State = State;

    const NAME: &str = "reversi";
    const SEATS: usize = 2;
    const COMMANDS: &[&str] = &["read"];
    const TUTORIAL: &str = "\
Reversi: place a disc so that it traps a line of your opponent's against one of
yours, and they turn. Black is X and White is O. Your moves are marked *, and
the last one is in brackets. With no move, you pass. The most discs win.
  c4           place a disc on c4
  read         list the discs and your moves
";

    fn open(&mut self, _: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(Some(State::START))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) =
            round.next_turn(|state| format!("Enter {}'s move: ", state.to_move()))?
        {
            match turn {
                Turn::Typed(line) => match (line.parse(), line.as_str()) {
                    (Ok(square), _) => round.play_each([square])?,
                    (_, "read") => round.say(narration::position(round.state()))?,
                    (_, "pass") => round.say("You have a move, so you cannot pass!")?,
                    _ => round.say("Please enter a square from a1 to h8!")?,
                },
                Turn::Computer(level) => {
                    let square = think(level, round)?;
                    let announcement = format!("{} plays {square}.", round.state().to_move());
                    round.play_for_computer(square, announcement, WATCHING_DELAY)?;
                }
            }
        }
        Ok(())
    }

    fn draw(state: &State, text: &mut Text) {
        let looks = [
            (state.discs(Colour::Black), (BLACK, Colour::Black.symbol())),
            (state.discs(Colour::White), (WHITE, Colour::White.symbol())),
            (state.board().moves(), (MARK, '*')),
        ];
        let look = |index: usize| {
            looks
                .iter()
                .find(|(set, _)| set >> index & 1 == 1)
                .map_or((FAINT, '.'), |found| found.1)
        };
        let last = state.last_move().map(|last| SIZE.square(last.0));
        text.line(format_args!("  {}", column_headings(SIZE.columns).concat()));
        for row in 0..SIZE.rows {
            let cells =
                Vec::from_iter((0..SIZE.columns).map(|column| look(row * SIZE.columns + column)));
            text.push(format_args!("{:>2}", row + 1));
            text.cells(&cells, last.filter(|last| last.row == row).map(|last| last.column), MARK);
        }
    }

    fn describe(state: &State) -> String {
        narration::position(state)
    }

    fn narrate(before: &State, played: Move, after: &State) -> String {
        narration::last_move(before, played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(&engine::outlook(state.board()))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let [black, white] = state.counts();
        match Colour::ahead_by(f64::from(black) - f64::from(white)) {
            _ if !state.is_over() => Vec::new(),
            Some(winner) => {
                vec![format!("{winner} wins, {} to {}!", black.max(white), black.min(white))]
            }
            None => vec![format!("It's a draw, {black} to {white}!")],
        }
    }

    fn save(&self, _: &State) -> SavedStart {
        SavedStart::default()
    }

    fn restore(_: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        Ok((Self, State::START))
    }

    fn status(&self, state: &State) -> Option<String> {
        let [black, white] = state.counts();
        let pass = state.passer().map(|side| format!("\n{side} has no move and passes."));
        Some(format!("Black (X): {black}  White (O): {white}{}", pass.unwrap_or_default()))
    }
}

fn think(level: Level, round: &mut Round<Reversi>) -> Flow<Move> {
    let mut watch = round.progress()?.telling("Thinking");
    Ok(Move(engine::choose(round.state().board(), level, &mut round.engine_dice(), &mut watch)))
}
