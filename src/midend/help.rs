//! The answer to `help` in a game.

use super::game::Game;

const COMPUTER_HELP: &str =
    "  computer     let it play your opponent; add easy, medium, hard or best
  level hard   change how well your opponent plays
";

const REVIEW_HELP: &str =
    "  review       after a game, see the moves that mattered; review 12 shows one
  retry 12     after a game, play on from before that move
  analyze      try moves on another board, with the engine's best ones
  from FILE    start from a position: a board, or moves in place of the file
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

impl Game {
    /// The rules, the game's own commands and the shared ones.
    pub fn help_at_prompt(&self) -> String {
        let computer = if self.facts().sides == 2 { COMPUTER_HELP } else { "" };
        let review = if self.facts().has_goal { REVIEW_HELP } else { "" };
        format!("{}{computer}{review}{SHARED_HELP}", self.help(false))
    }
}
