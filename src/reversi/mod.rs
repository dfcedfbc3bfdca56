//! Reversi: its options, and how they start a game.

mod board;
mod coach;
mod controls;
mod drawing;
mod engine;
mod format;
mod gtp;
mod narration;
mod nboard;
mod position;
mod practice;
mod prompt;
mod records;
mod scripts;
mod state;
mod themes;

use std::path::{Path, PathBuf};

use crate::files::{self, FileError};
use crate::front::{Arguments, Entry, Flow, GameNumber, Session, Stop};
use crate::midend::{Facts, Game, Setup};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::{AnyGoal, Exercise};
use state::{Move, State};

const MAX_MEBIBYTES: u64 = 16;

pub const ENTRY: Entry = Entry {
    make_exercise: Some(|grade, theme, seed, _| {
        Exercise::made(practice::puzzle(grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    read_goal: Some(|_, _| AnyGoal::new::<Reversi>(Box::new(practice::Win))),
    read_record: Some(|bytes, number, seed| {
        let as_game = |history| Game::new(Reversi::of(&history), history, seed);
        Some(records::read_record(bytes, number)?.map(|opened| opened.map(as_game)))
    }),
    #[cfg(test)]
    samples: &["", "--player2 human"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games reversi                     You are Black, against medium
  cli-games reversi --player1 hard      You are White, against hard
  cli-games reversi --player2 human     Two people take turns
  cli-games reversi game.ggf            Go on from a recorded game
  cli-games reversi all.pgn --game 12   Go on from the twelfth game in a file
  cli-games reversi solve problems.obf  Solve endgames exactly")]
#[command(mut_arg("game", |it| it.requires("file")))]
pub struct Args {
    /// A game to go on from: a transcript such as f5d6c3, GGF, PGN, WTHOR or OBF
    file: Option<PathBuf>,

    #[command(flatten)]
    number: GameNumber,
}

impl Arguments for Args {
    type Options = Reversi;
    type Script = scripts::Script;

    fn options(self, session: &mut Session) -> Flow<Reversi> {
        let Some(file) = self.file else { return Ok(Reversi::USUAL) };
        if file == Path::new("-") {
            return Err(Stop::Misused("a transcript on stdin needs no -: the prompt takes it"));
        }
        let (source, name) = files::open_or_stdin(&file);
        let opened = source.and_then(|source| {
            let record =
                records::read_record(&files::read_whole(source, MAX_MEBIBYTES)?, self.number);
            record
                .ok_or(FileError::new("there is no game: no transcript, GGF, PGN, WTHOR or OBF"))?
        });
        Ok(Reversi::of(&opened.map_err(|fault| fault.in_file(&name))?.announce(&name, session)?))
    }

    fn run(self, script: Self::Script, level: Option<Level>, session: &mut Session) -> Flow {
        match self.file {
            Some(_) => Err(Stop::Misused("a game to play cannot come before a command")),
            None => script.run(level, session),
        }
    }
}

#[derive(Clone)]
pub struct Reversi {
    start: State,
    /// The moves that the first game starts with. Undo can take them back.
    from_file: Vec<Move>,
}

impl Reversi {
    const USUAL: Self = Self { start: State::START, from_file: Vec::new() };

    fn of(history: &History<State>) -> Self {
        Self { start: *history.start(), from_file: history.played().to_vec() }
    }
}

impl Setup for Reversi {
    type State = State;

    const FACTS: Facts = Facts {
        side_names: ["Black", "White"],
        usual_opponent: Some(Level::Medium),
        words_in_play: &["threats"],
        words_at_end: &["transcript"],
        ..Facts::of::<Self>("reversi")
    };
    const GTP_SET_UP: Option<fn(&State) -> Vec<String>> = Some(|start| {
        // `setboard` is not GTP, so an engine refuses it rather than play from the wrong position.
        let unusual = Some(start).filter(|it| !it.is_usual_start());
        let unusual = unusual.map(|it| format!("setboard {}", format::position_text(it)));
        ["boardsize 8", "clear_board"].map(String::from).into_iter().chain(unusual).collect()
    });

    fn start(&mut self, _: Seed, number: usize) -> History<State> {
        History::with_moves(self.start, if number == 0 { &self.from_file } else { &[] })
    }

    fn save(&self, start: &State) -> SavedStart {
        let position = (!start.is_usual_start()).then(|| format::position_text(start) + "\n");
        SavedStart { options: Vec::new(), position: position.unwrap_or_default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let mut start = State::START;
        for (number, line) in save.position() {
            let (board, to_move) =
                format::read_position(line).map_err(|it| FileError::at(number, it))?;
            start = State::new(board, to_move);
        }
        Ok((Self { start, from_file: Vec::new() }, start))
    }

    fn variant(&self, start: &State) -> String {
        if start.is_usual_start() { String::new() } else { "from-a-position".to_owned() }
    }
}
