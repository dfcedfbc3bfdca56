//! Runs the real program, a module a topic.

mod battleship;
mod connect4;
mod connect4_solver;
mod docs;
mod g2048;
mod g2048_scripts;
mod go;
mod gtp;
mod launcher;
mod life;
mod maze;
mod maze_tools;
mod minesweeper;
mod released;
mod reversi;
mod sandbox;
mod saves;
mod sudoku;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_play;
mod tetris;
mod transcripts;
#[cfg(unix)]
mod unfinished;
