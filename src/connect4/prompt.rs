//! Connect 4's words: the prompt loop and the ending.

use std::thread;
use std::time::Duration;

use super::engine::{Book, Solver, TABLE_MEGABYTES};
use super::state::{Column, State};
use super::{advice, drawing, engine, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::play::{
    AfterGame, Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn,
};

const WATCHING_DELAY: Duration = Duration::from_millis(600);

const MAX_THREADS: usize = 4;

#[derive(Default)]
pub struct Connect4 {
    /// Made on first use, so that a game without it allocates no table.
    solver: Option<Solver>,
}

impl Connect4 {
    fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_with(|| {
            let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
            Solver::new(TABLE_MEGABYTES, threads, Book::BUILT_IN)
        })
    }
}

impl Game for Connect4 {
    type State = State;

    const NAME: &str = "connect4";
    const SEATS: usize = 2;
    const TUTORIAL: &str = "\
Connect 4: take turns to drop a piece into a column. Player 1 is X and
player 2 is O. The first with four in a line wins: across, up or diagonally.
  1 to 7       drop a piece in that column, counted from the left
  review       after a game, name the moves that threw away a win or a draw
";

    fn open(&mut self, _: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(Some(State::default()))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| format!("Enter player {}'s move: ", state.side_to_move() + 1);
        while let Some(turn) = round.next_turn(prompt)? {
            match turn {
                Turn::Typed(line) => match line.parse() {
                    Ok(column) => round.play_each([column])?,
                    Err(()) if line == "review" => {
                        round.say("A review comes after the game. Type q to end it.")?
                    }
                    Err(()) => round.say("Please enter a valid column!")?,
                },
                Turn::Computer(level) => {
                    let column = think(level, round)?;
                    let player = round.state().side_to_move() + 1;
                    let announcement = format!("Player {player} plays {column}.");
                    round.play_for_computer(column, announcement, WATCHING_DELAY)?;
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

    fn narrate(_: &State, _: Column, after: &State) -> String {
        narration::last_move(after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(&engine::outlooks(state))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match state.winner() {
            Some(piece) => vec![format!("Player {piece} wins!")],
            None if state.is_over() => vec!["It's a draw!".to_owned()],
            None => Vec::new(),
        }
    }

    fn save(&self, _: &State) -> SavedStart {
        SavedStart::default()
    }

    fn restore(_: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        Ok((Self::default(), State::default()))
    }

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        if line != "review" {
            return Ok(AfterGame::NotMine);
        }
        let (state, mut watch) =
            (round.state().clone(), round.progress()?.into_callback("Reviewing"));
        let blunders = engine::blunders(&state, round.game.solver(), &mut |_| watch());
        drop(watch);
        round.say(advice::review(&state, &blunders)).map(|()| AfterGame::Answered)
    }
}

fn think(level: Level, round: &mut Round<Connect4>) -> Flow<Column> {
    let (state, mut rng) = (round.state().clone(), round.engine_rng());
    let mut watch = round.progress()?.into_callback("Thinking");
    Ok(engine::choose(&state, level, &mut rng, || round.game.solver(), &mut |_| watch()))
}
