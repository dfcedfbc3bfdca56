//! The first actions of a pair of games, which keep the games from repeating.

use std::path::Path;

use crate::files::{FileError, TextFile};
use crate::midend::Game;
use crate::model::{Seed, SeededRng};

const SHORTEST: usize = 4;
/// With this many possible openings for each pair of games, nine pairs in ten get a new one.
const OPENINGS_A_PAIR: usize = 4;
const MAX_MEBIBYTES: usize = 8;

pub enum Openings {
    /// Each has this many random actions.
    Random(usize),
    /// Each pair of players takes these lines in turn.
    Listed(Vec<String>),
}

impl Openings {
    /// Chooses random openings that are long enough to differ in so many pairs of games.
    pub fn enough_for(pairs: usize, mut game: Game) -> Self {
        let (mut rng, mut lines, mut length) = (Seed(0).start_rng(), 1, 0);
        while lines < pairs.saturating_mul(OPENINGS_A_PAIR) {
            lines = lines.saturating_mul(game.actions().len());
            if !play_at_random(&mut game, &mut rng) {
                break;
            }
            length += 1;
        }
        Self::Random(length.max(SHORTEST))
    }

    /// Reads a line a row, and checks each in a game that has just started.
    pub fn read(path: &Path, mut game: Game) -> Result<Self, FileError> {
        let (mut file, start) = (TextFile::open(path)?, game.turns().len());
        let (mut lines, mut bytes) = (Vec::new(), 0);
        while let Some((number, row)) = file.next_line()? {
            bytes += row.len() + 1;
            if bytes > MAX_MEBIBYTES << 20 {
                return Err(FileError::new(format!("the file is over {MAX_MEBIBYTES} MiB")));
            }
            let words = row.split('#').next().unwrap_or_default().split_whitespace();
            let line = Vec::from_iter(words).join(" ").replace('"', "").to_ascii_lowercase();
            game.go_to(start);
            game.play_line(&line).map_err(|cause| FileError::at(number, cause))?;
            if is_decided(&game) {
                return Err(FileError::at(number, "the game is already over there"));
            }
            lines.extend((game.turns().len() > start).then_some(line));
        }
        if lines.is_empty() {
            Err(FileError::new("there is no opening"))
        } else {
            Ok(Self::Listed(lines))
        }
    }

    /// Plays the opening with this `number` or from this chance, and gives it as a line.
    pub fn play(&self, game: &mut Game, number: usize, mut rng: SeededRng) -> Option<String> {
        let start = game.turns().len();
        let line = match self {
            Self::Random(length) => {
                let played = (0..*length).take_while(|_| play_at_random(game, &mut rng)).count();
                let actions = (start..start + played).map(|at| game.action_at(at).to_string());
                Vec::from_iter(actions).join(", ")
            }
            Self::Listed(lines) => {
                // Where a game has secrets, they may cut a line short that was sound in another deal.
                game.play_line(&lines[number % lines.len()]).ok();
                lines[number % lines.len()].clone()
            }
        };
        (game.turns().len() > start).then(|| game.end_opening()).map(|()| line)
    }
}

/// Plays a random action, unless that one would decide the game.
pub fn play_at_random(game: &mut Game, rng: &mut SeededRng) -> bool {
    let (actions, played) = (game.actions(), game.turns().len());
    let is_played =
        actions.get(rng.below(actions.len())).is_some_and(|it| game.act(it, None).is_ok());
    if is_played && is_decided(game) {
        game.go_to(played);
    }
    game.turns().len() > played
}

fn is_decided(game: &Game) -> bool {
    game.turn().is_over || game.turn().either_may_move
}
