//! Reversi through GTP. A forced pass may be sent or left out.

use super::board::SIZE;
use super::engine::Player;
use super::state::{Illegal, Move, State};
use crate::console::Text;
use crate::drawing::{Board, Space};
use crate::front::gtp::{GtpGame, GtpSettings, ILLEGAL_MOVE, Reply, parse};
use crate::model::colour::Colour;
use crate::model::grid::Square;
use crate::model::{Engine, Ladder, Position, Thinking};

#[derive(Clone)]
pub struct GtpPosition(State);

impl Position for GtpPosition {
    /// `None` is a forced pass, which the rules have made already.
    type Move = Option<Move>;
    type Illegal = Illegal;

    fn play(&mut self, next: Option<Move>) -> Result<(), Illegal> {
        next.map_or(Ok(()), |square| self.0.play(square))
    }
}

impl GtpGame for GtpPosition {
    type Rules = ();

    const NAMES: &[&str] = &["Othello", "Reversi"];
    const LADDER: Ladder = super::engine::LADDER;
    const USUAL_SIZE: usize = SIZE.rows;

    fn new(size: usize) -> Option<Self> {
        (size == SIZE.rows).then_some(Self(State::START))
    }

    fn size(&self) -> usize {
        SIZE.rows
    }

    fn parse_move(&self, colour: Colour, vertex: &str, (): ()) -> Reply<Option<Move>> {
        if vertex == "pass" {
            return must_pass(&self.0, colour).then_some(None).ok_or(ILLEGAL_MOVE);
        }
        let square: Square = parse(vertex)?;
        let is_possible = colour == self.0.to_move() && SIZE.contains(square);
        is_possible.then(|| Some(Move(SIZE.index(square)))).ok_or(ILLEGAL_MOVE)
    }

    fn choose(&self, colour: Colour, _: GtpSettings<()>, thinking: Thinking) -> Reply {
        if must_pass(&self.0, colour) {
            return Ok("pass".to_owned());
        }
        let square = (colour == self.0.to_move()).then(|| Player.choose(&self.0, thinking));
        Ok(square.flatten().ok_or("it is the other side's turn")?.to_string().to_ascii_uppercase())
    }

    fn moves_to_come(&self) -> u32 {
        self.0.board().empty_count() / 2 + 1
    }

    fn final_lead(&self, _: GtpSettings<()>) -> Reply<f64> {
        let lead = self.0.board().final_margin() * self.0.to_move().sign();
        self.0.is_over().then_some(lead.into()).ok_or("cannot score")
    }

    fn draw(&self, text: &mut Text) {
        self.0.draw(Space::Lines(text), &mut Default::default());
    }
}

fn must_pass(state: &State, colour: Colour) -> bool {
    state.is_over() || state.passer() == Some(colour)
}
