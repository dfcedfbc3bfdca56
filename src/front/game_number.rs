//! `--game N`, which chooses one of the games in a file.

use clap::builder::RangedU64ValueParser;

use super::session::Session;
use super::stop::Flow;
use crate::console::visible;
use crate::files::FileError;
use crate::words::counted;

#[derive(Clone, Copy, Default, clap::Args)]
#[group(skip)]
pub struct GameNumber {
    /// Which game to open, if the file has several [default: 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    game: Option<usize>,
}

/// A game from a file, with what the user should be told about it.
pub struct Opened<T> {
    pub game: T,
    pub warnings: Vec<FileError>,
    /// How many games the file has, if the user chose none and some are left out.
    game_count: Option<usize>,
}

impl GameNumber {
    pub fn new(game: Option<usize>) -> Self {
        Self { game }
    }

    /// Takes the chosen game. If none was chosen, it takes the first and counts the rest.
    pub fn pick<T>(self, games: impl Iterator<Item = T>) -> Result<Opened<T>, FileError> {
        Ok(self.pick_several(games, 1)?.map(|mut picked| picked.remove(0)))
    }

    /// Takes up to `most` games from the chosen one on.
    pub fn pick_several<T>(
        self,
        mut games: impl Iterator<Item = T>,
        most: usize,
    ) -> Result<Opened<Vec<T>>, FileError> {
        let number = self.game.unwrap_or(1);
        let passed_over = games.by_ref().take(number - 1).count();
        let picked = Vec::from_iter(games.by_ref().take(most));
        if picked.is_empty() {
            let games = counted(passed_over, "game");
            return Err(FileError::new(format!("there is no game {number}: the file has {games}")));
        }
        let left_out = if self.game.is_none() { games.count() } else { 0 };
        let game_count = (left_out > 0).then_some(picked.len() + left_out);
        Ok(Opened { game: picked, warnings: Vec::new(), game_count })
    }

    /// Chooses the first game if the user chose none, so that the games are not counted.
    pub fn or_first(self) -> Self {
        Self { game: self.game.or(Some(1)) }
    }
}

impl<T> Opened<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Opened<U> {
        Opened { game: convert(self.game), warnings: self.warnings, game_count: self.game_count }
    }

    /// Turns the chosen part of the file into a game. `read` may add warnings.
    pub fn read<U>(
        mut self,
        read: impl FnOnce(T, &mut Vec<FileError>) -> Result<U, FileError>,
    ) -> Result<Opened<U>, FileError> {
        let game = read(self.game, &mut self.warnings)?;
        Ok(Opened { game, warnings: self.warnings, game_count: self.game_count })
    }

    /// Prints the number of games and the warnings on stderr, and gives the game.
    pub fn announce(self, file_name: &str, session: &mut Session) -> Flow<T> {
        let name = visible(file_name);
        if let Some(count) = self.game_count {
            session.console.warn(format_args!(
                "note: {name}: this is the first of {count} games; --game N chooses another"
            ))?;
        }
        for warning in self.warnings {
            session.console.warn(format_args!("warning: {name}: {warning}"))?;
        }
        Ok(self.game)
    }
}

#[cfg(test)]
impl GameNumber {
    pub fn of(number: usize) -> Self {
        Self { game: Some(number) }
    }
}
