//! Runs the real program, a module a topic.

mod battleship;
mod commands;
mod completions;
mod connect4;
mod connect4_boards;
mod connect4_solver;
mod docs;
#[cfg(unix)]
mod endings;
mod files;
mod g2048;
mod g2048_scripts;
mod g2048_sizes;
mod game_number;
mod go;
mod go_network;
mod go_rules;
mod go_sgf;
mod gtp;
mod json;
#[cfg(unix)]
mod keys;
mod launcher;
mod learning;
mod life;
mod limits;
mod matches;
mod maze;
mod maze_fog;
mod maze_import;
mod maze_packs;
mod maze_tools;
mod minesweeper;
mod nboard;
#[cfg(unix)]
mod non_blocking;
mod output;
#[cfg(unix)]
mod palette;
#[cfg(unix)]
mod program_processes;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod progress;
mod released;
#[cfg(unix)]
mod replacing_saves;
mod reversi;
mod sandbox;
mod saves;
#[cfg(unix)]
mod seeds;
mod sudoku;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_play;
mod tetris;
#[cfg(feature = "training")]
mod training;
mod transcripts;
mod two_people;
#[cfg(unix)]
mod unfinished;
