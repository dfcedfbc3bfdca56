//! Connect 4's words: the prompt loop and the ending.

use super::state::{Column, State};
use super::{Connect4, advice, engine};
use crate::front::{AfterGame, Flow, Game, NoCommand, Prompt, Round};
use crate::model::Position;

impl Game for Connect4 {
    type Command = NoCommand;

    fn parse(line: &str, _: &State) -> Result<Vec<Column>, String> {
        Ok(vec![line.parse().map_err(|()| "Please enter a valid column!")?])
    }
}

impl Prompt for Connect4 {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Connect 4: take turns to drop a piece into a column. Player 1 is X and
player 2 is O. The first with four in a line wins: across, up or diagonally.
  1 to 7       drop a piece in that column, counted from the left
  review       after a game, name the moves that threw away a win or a draw
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| format!("Enter player {}'s move: ", state.side_to_move());
        while let Some(line) = round.next_line(prompt)? {
            match line.eq_ignore_ascii_case("review") {
                true => round.say("A review comes after the game. Type q to end it.")?,
                false => round.play_line(&line)?,
            }
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match state.winning_piece() {
            Some(piece) => vec![format!("Player {piece} wins!")],
            None => Vec::from_iter(state.is_over().then(|| "It's a draw!".to_owned())),
        }
    }

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        if !line.eq_ignore_ascii_case("review") {
            return Ok(AfterGame::NotMine);
        }
        let (state, mut players) = (round.state().clone(), round.host.players.lend());
        let reviewed = round.work("Reviewing", move |keep_going| {
            let solver = players.engine.solver(players.threads);
            let blunders = engine::blunders(&state, solver, &mut |_| keep_going());
            (advice::review(&state, &blunders), players)
        })?;
        if let Some((review, players)) = reviewed {
            round.host.players = players;
            round.say(review)?;
        }
        Ok(AfterGame::Answered)
    }
}
