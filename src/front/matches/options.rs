//! The options of `cli-games match`.

use std::path::PathBuf;

use clap::Args;

use super::sprt::Sprt;
use crate::front::entry::Entry;
use crate::front::player_options::other_players;
use crate::front::scripting::within;
use crate::midend::Facts;
use crate::model::{Player, TimeControl};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// A player, as WHO or NAME=WHO. Give it for each, and get a table.
    #[arg(long = "player", value_name = "WHO")]
    pub players: Vec<Player>,

    /// Pair only the first player with the rest
    #[arg(long, requires = "players")]
    pub gauntlet: bool,

    /// How many games each pair plays [default: 100, two for each of --openings, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000))]
    pub games: Option<usize>,

    /// Stop once the first of two players is shown to be B Elo stronger and not A, or the reverse
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,

    /// How many games to play at once, from 1 to 64. The results are the same for any number.
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = within(1..=64))]
    pub jobs: usize,

    /// Start each pair of games with so many random actions [default: 4 or more if games might repeat, else 0]
    #[arg(long, value_name = "N", value_parser = within(0..=1000))]
    pub opening: Option<usize>,

    /// Play each line of this file from both sides
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    pub openings: Option<PathBuf>,

    /// Give each program M minutes a game, and S seconds more a move
    #[arg(long, value_name = "M+S", conflicts_with = "move-time")]
    pub clock: Option<TimeControl>,

    /// Write each game there as a save
    #[arg(long, value_name = "FOLDER")]
    pub records: Option<PathBuf>,

    /// Go on with the match that is in --records
    #[arg(long, requires = "records")]
    pub resume: bool,

    /// Print a JSON object for each game, in place of the figures
    #[arg(long)]
    pub json: bool,
}

/// Makes the subcommand of `match` for one game.
pub fn command(entry: &Entry) -> clap::Command {
    let Facts { has_goal, has_gtp, sides, .. } = *entry.facts;
    let first = format!("The player to measure: {}", other_players(has_gtp));
    let command = Options::augment_args(entry.options());
    let command = command.mut_args(|argument| match argument.get_id().as_str() {
        "player1" => argument.conflicts_with("players").help(&first),
        "player2" => argument.conflicts_with("players").help("Its opponent [default: medium]"),
        "level" if sides == 2 => argument.conflicts_with("players"),
        "gauntlet" | "sprt" | "openings" => argument.hide(sides == 1),
        _ => argument,
    });
    command.about(entry.summary).after_help(None).hide(!has_goal)
}
