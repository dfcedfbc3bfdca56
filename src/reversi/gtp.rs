//! Reversi through GTP. A forced pass may be sent or left out.

use super::board::SIZE;
use super::state::{Move, State};
use super::{drawing, engine};
use crate::console::Text;
use crate::gtp::{ILLEGAL_MOVE, Position, Reply, parse};
use crate::model::SeededRng;
use crate::model::colour::{Colour, Komi};
use crate::model::grid::Square;
use crate::play::{KeepGoing, Level, Rules};

impl Position for State {
    const NAMES: &[&str] = &["Othello", "Reversi"];
    const USUAL_SIZE: usize = SIZE.rows;

    fn new(size: usize) -> Option<Self> {
        (size == SIZE.rows).then_some(Self::START)
    }

    fn size(&self) -> usize {
        SIZE.rows
    }

    fn place(&mut self, colour: Colour, vertex: &str) -> Reply<()> {
        let is_legal = match vertex {
            "pass" => must_pass(self, colour),
            _ => {
                let square: Square = parse(vertex)?;
                colour == self.to_move()
                    && SIZE.contains(square)
                    && self.play(Move(SIZE.index(square))).is_ok()
            }
        };
        is_legal.then_some(()).ok_or(ILLEGAL_MOVE)
    }

    fn choose(
        &self,
        colour: Colour,
        _: Komi,
        level: Level,
        rng: &mut SeededRng,
        keep_going: KeepGoing,
    ) -> Reply {
        if must_pass(self, colour) {
            return Ok("pass".to_owned());
        } else if colour != self.to_move() {
            return Err("it is the other side's turn");
        }
        Ok(Move(engine::choose(self.board(), level, rng, keep_going))
            .to_string()
            .to_ascii_uppercase())
    }

    fn moves_to_come(&self) -> u32 {
        self.board().empty_count() / 2 + 1
    }

    fn final_lead(&self, _: Komi) -> Reply<f64> {
        let lead = self.board().final_margin() * self.to_move().sign();
        self.is_over().then_some(lead.into()).ok_or("cannot score")
    }

    fn draw(&self, text: &mut Text) {
        drawing::draw(self, text);
    }
}

fn must_pass(state: &State, colour: Colour) -> bool {
    state.is_over() || state.passer() == Some(colour)
}
