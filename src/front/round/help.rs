//! The answer to `help` in a game.

use crate::front::{Prompt, Session};
use crate::model::Rules;

const COMPUTER_HELP: &str =
    "  computer     let it play your opponent; add easy, medium, hard or best
  level hard   change how well your opponent plays
";

const REVIEW_HELP: &str =
    "  review       after a game, see the moves that mattered; review 12 shows one
  retry 12     after a game, play on from before that move
";
const SHARED_HELP: &str = "  hint, ai     ask for a good move, or let the computer play on for you
  undo, redo   take a move back, or play it again; add a count for more
  board, moves show the board again, or list the moves so far
  read         say the board in words, or a part: read c4, row 4 or column c
  save FILE    write the game to a file; cli-games resume FILE goes on with it
  new, q       start afresh, or give up this game
  menu, quit   go to the menu, or leave
  keys         play on one screen, a key at a time; :lines comes back
  t, help      show this text
";

impl Session {
    pub fn help<G: Prompt>(&self) -> String {
        let (tutorial, seed) = (G::TUTORIAL, self.seed());
        let computer = if G::State::SIDES == 2 { COMPUTER_HELP } else { "" };
        let review = if G::HAS_GOAL { REVIEW_HELP } else { "" };
        format!("\n{tutorial}{computer}{review}{SHARED_HELP}This game's seed is {seed}.\n\n")
    }
}
