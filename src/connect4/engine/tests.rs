//! A plain solver, and the engine's parts checked against it and against each other.

use std::ops::RangeInclusive;

use super::claimeven::Claimeven;
use super::*;
use crate::connect4::state::{Column, State};
use crate::model::Seed;
use crate::model::{Level, Position as _};

/// The score by alpha-beta search, with no table and no shortcut but a win in one.
pub fn plain_score(position: Position) -> i32 {
    fn search(position: Position, mut alpha: i32, beta: i32) -> i32 {
        if position.winning_moves() != 0 || position.empty_count() == 0 {
            return (position.empty_count() + 1) / 2;
        }
        let beta = beta.min((position.empty_count() - 1) / 2);
        for column in [3, 2, 4, 1, 5, 0, 6] {
            let cell = position.landing(Column::ALL[column]);
            if cell != 0 && alpha < beta {
                alpha = alpha.max(-search(position.after(cell), -beta, -alpha));
            }
        }
        alpha
    }
    search(position, -30, 30)
}

/// Games of random moves that neither make nor allow a win in one.
fn quiet_games(pieces: RangeInclusive<usize>, count: usize) -> Vec<State> {
    let mut rng = Seed(*pieces.start() as u64).start_rng();
    let mut attempt = || {
        let mut state = State::default();
        for _ in 0..pieces.start() + rng.below(pieces.clone().count()) {
            let position = Position::of(&state);
            let safe = position.safe_moves(position.their_threats()) & !position.winning_moves();
            state.play(rng.pick(&position.columns_among(safe))?).unwrap();
        }
        Some(state)
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

pub fn quiet_positions(pieces: RangeInclusive<usize>, count: usize) -> Vec<Position> {
    quiet_games(pieces, count).iter().map(Position::of).collect()
}

pub fn move_score(solver: &mut Solver, position: Position, column: Column) -> i32 {
    solver.narrow_move(position, column, Bounds::UNKNOWN, &mut |_| true).lower
}

pub fn score(solver: &mut Solver, position: Position) -> i32 {
    let bounds = solver.narrow(position, Bounds::UNKNOWN, &mut |_| true);
    assert!(bounds.is_exact());
    bounds.lower
}

#[test]
fn claimeven_never_claims_too_much() {
    let mut held = [0; 2];
    for position in quiet_positions(26..=40, 6000) {
        let plan = Claimeven::plan(position, position.their_threats(), position.empty_count());
        if plan.possible_fours() == 0 {
            assert!(plan.score() <= -plain_score(position), "{position:?}");
            held[position.empty_count() as usize % 2] += 1;
        }
    }
    assert!(held[0] > 50 && held[1] > 50, "{held:?}");
}

#[test]
fn best_plays_only_best_moves_even_when_every_move_loses() {
    let (mut solver, mut lost) = (Solver::new(4, 1, Book::EMPTY), 0);
    for (seed, state) in (0..).zip(quiet_games(16..=41, 200)) {
        let position = Position::of(&state);
        let column =
            choose(&state, Level::Best, &mut Seed(seed).start_rng(), || &mut solver, &mut |_| true);
        let best = score(&mut solver, position);
        assert_eq!(move_score(&mut solver, position, column), best, "{:?}", state.moves());
        lost += usize::from(best < 0);
    }
    assert!(lost > 20);
}

#[test]
fn every_other_level_takes_a_win_in_one_and_varies_with_the_seed() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let play = |state: &State, seed| {
            choose(
                state,
                level,
                &mut Seed(seed).start_rng(),
                || panic!("no table is needed"),
                &mut |_| true,
            )
        };
        let game = |seed: u64| {
            let mut state = State::default();
            while !state.is_over() {
                let wins = state.winning_columns(state.to_move());
                let column = play(&state, 100 * seed + state.moves().len() as u64);
                assert!(wins.is_empty() || wins.contains(&column));
                state.play(column).unwrap();
            }
            state.moves().to_vec()
        };
        assert!((1..4).any(|seed| game(seed) != game(0)), "{level}");
    }
}

#[test]
fn the_book_knows_the_first_moves() {
    let score = |moves| -Book::built_in().get(Position::of(&State::after(moves))).unwrap().0;
    assert_eq!(["1", "2", "3", "4", "5", "6", "7"].map(score), [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(Book::built_in().get(Position::default()), Some((1, Column::ALL[3])));
    assert!(include_bytes!("book.bin").len() <= 1_000_000);
}

#[test]
fn a_hint_counts_the_winners_moves() {
    let hints = |moves| {
        outlooks(&State::after(moves), 1.0, &mut || true)
            .into_iter()
            .map(|(column, outlook)| (column.index() + 1, outlook))
    };
    assert_eq!(hints("112233").next(), Some((4, Outlook::Wins(1))));
    assert_eq!(hints("3344").next(), Some((5, Outlook::Wins(2))));
    assert!(hints("33445").all(|(_, outlook)| outlook == Outlook::Loses(1)));
    assert_eq!(hints("").next(), Some((4, Outlook::Wins(21))));
}

#[test]
fn a_review_finds_what_solving_every_position_finds() {
    let mut solver = Solver::new(16, 1, Book::built_in());
    for moves in ["4455667", "44444113", "1"] {
        let mut thrown_away = 0;
        for (index, &column) in State::after(moves).moves().iter().enumerate() {
            let state = State::after(&moves[..index]);
            let found = compare(&state, column, &mut solver, 0, &mut |_| true);
            let position = Position::of(&state);
            let best = score(&mut solver, position).signum();
            assert_eq!(found.best.signum(), best);
            assert_eq!(found.played.signum(), move_score(&mut solver, position, column).signum());
            assert_eq!(move_score(&mut solver, position, found.column).signum(), best);
            thrown_away += usize::from(found.played.signum() != best);
        }
        assert!(thrown_away > 0);
    }
}
