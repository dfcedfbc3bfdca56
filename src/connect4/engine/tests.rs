//! A plain solver, and the engine's parts checked against it and against each other.

use std::ops::RangeInclusive;

use super::analysis::{best_within, compare};
use super::claimeven::Claimeven;
use super::*;
use crate::connect4::size::{LARGEST_SIZE, USUAL_SIZE, all_sizes};
use crate::connect4::state::{Column, State};
use crate::model::grid::Size;
use crate::model::{Level, Position as _, Rules, Seed};

/// The score by alpha-beta search, with no table and no shortcut but a win in one.
pub fn plain_score(position: Position) -> i32 {
    fn search(position: Position, mut alpha: i32, beta: i32) -> i32 {
        if position.winning_moves() != 0 || position.empty_count() == 0 {
            return (position.empty_count() + 1) / 2;
        }
        let beta = beta.min((position.empty_count() - 1) / 2);
        for &column in &position.geometry().centre_first[..position.size().columns] {
            let cell = position.landing(Column::at(column));
            if cell != 0 && alpha < beta {
                alpha = alpha.max(-search(position.after(cell), -beta, -alpha));
            }
        }
        alpha
    }
    search(position, -40, 40)
}

/// Games of random moves that neither make nor allow a win in one.
pub fn quiet_games(size: Size, pieces: RangeInclusive<usize>, count: usize) -> Vec<State> {
    let mut rng = Seed(*pieces.start() as u64).start_rng();
    let game = |_| {
        let length = pieces.start() + rng.below(pieces.clone().count());
        let (mut line, mut moves) = (vec![Position::of(&State::new(size))], Vec::new());
        while moves.len() < length {
            let position = line[moves.len()];
            let safe = position.safe_moves(position.their_threats()) & !position.winning_moves();
            if let Some(column) = rng.pick(&position.columns_among(safe)) {
                moves.push(column);
                line.push(position.after(position.landing(column)));
            } else {
                // A large board seldom fills without a dead end, so only some moves are taken back.
                let halvings = rng.below(6);
                moves.truncate(moves.len() - 1 - (rng.below(moves.len()) >> halvings));
                line.truncate(moves.len() + 1);
            }
        }
        let mut state = State::new(size);
        moves.into_iter().for_each(|column| state.play(column).unwrap());
        state
    };
    (0..count).map(game).collect()
}

/// Quiet games that leave from one to so many cells empty.
pub fn late_games(size: Size, most_empty: usize, count: usize) -> Vec<State> {
    quiet_games(size, size.area().saturating_sub(most_empty)..=size.area() - 1, count)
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
fn claimeven_never_claims_too_much_on_any_size() {
    for size in all_sizes() {
        let mut held = [0; 2];
        for state in late_games(size, 15, 600) {
            let position = Position::of(&state);
            let plan = Claimeven::plan(position, position.their_threats(), position.empty_count());
            if plan.possible_fours() == 0 {
                assert!(plan.score() <= -plain_score(position), "{state:?}");
                held[state.empty_count() % 2] += 1;
            }
        }
        assert!(held[0] > 0 && held[1] > 0, "{size:?} {held:?}");
    }
}

#[test]
fn best_plays_only_best_moves_even_when_every_move_loses() {
    for (size, count) in [(USUAL_SIZE, 200), (Size { rows: 5, columns: 5 }, 40), (LARGEST_SIZE, 40)]
    {
        let (mut solver, mut lost) = (Solver::new(size, 4, 1, Book::EMPTY), 0);
        for (seed, state) in (0..).zip(late_games(size, 26, count)) {
            let (position, mut rng) = (Position::of(&state), Seed(seed).start_rng());
            let column = choose(&state, Level::Best, &mut rng, || &mut solver, &mut |_| true);
            let best = score(&mut solver, position);
            assert_eq!(move_score(&mut solver, position, column), best, "{state:?}");
            lost += usize::from(best < 0);
        }
        assert!(lost > 0, "{size:?}");
    }
}

#[test]
fn best_with_too_few_nodes_for_a_proof_still_avoids_a_quick_loss() {
    let size = Size { rows: 6, columns: 8 };
    let mut solver = Solver::new(size, 4, 1, Book::EMPTY);
    for (seed, state) in (0..).zip(quiet_games(size, 6..=14, 10)) {
        let (position, go_on) = (Position::of(&state), &mut |_| true);
        let column = best_within(position, 20_000, &mut Seed(seed).start_rng(), go_on);
        let lasts_five_moves = 5 - position.empty_count() / 2;
        assert_eq!(
            solver.first_reaching(position, &[column], lasts_five_moves, go_on).is_some(),
            solver.reaches(position, lasts_five_moves, go_on) == Some(true),
            "{state:?}"
        );
    }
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
            let mut state = State::new(USUAL_SIZE);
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
    let score = |moves| -Book::of(USUAL_SIZE).get(Position::of(&State::after(moves))).unwrap().0;
    assert_eq!(["1", "2", "3", "4", "5", "6", "7"].map(score), [-2, -1, 0, 1, 0, -1, -2]);
    assert_eq!(Book::of(USUAL_SIZE).get(Position::of(&State::after(""))), Some((1, Column::at(3))));
    assert!(include_bytes!("book.bin").len() <= 1_000_000);
}

#[test]
fn a_hint_counts_the_winners_moves() {
    let hints = |moves| {
        let state = State::after(moves);
        rate_columns(&state, 1.0, &mut || true)
            .into_iter()
            .map(move |it| (it.action.index() + 1, Outlook::of(it.value, it.is_exact, &state)))
    };
    assert_eq!(hints("112233").next(), Some((4, Outlook::Wins(1))));
    assert_eq!(hints("3344").next(), Some((5, Outlook::Wins(2))));
    assert!(hints("33445").all(|(_, outlook)| outlook == Outlook::Loses(1)));
    assert_eq!(hints("").next(), Some((4, Outlook::Wins(21))));
}

#[test]
fn a_review_claims_only_what_solving_confirms_and_finds_all_of_that_given_the_nodes() {
    let (mut rng, mut partly_proved) = (Seed(1).start_rng(), 0);
    for (size, pieces) in [(USUAL_SIZE, 10..=20), (Size { rows: 5, columns: 7 }, 6..=16)] {
        let mut solver = Solver::new(size, 16, 1, Book::EMPTY);
        for state in quiet_games(size, pieces, 30) {
            let (position, column) = (Position::of(&state), rng.pick(&state.actions()).unwrap());
            let (played, best) =
                (move_score(&mut solver, position, column), score(&mut solver, position));
            for nodes in [10_000, u64::MAX] {
                let fresh = &mut Solver::new(size, 2, 1, Book::of(size));
                let ratings = compare(&state, column, fresh, nodes, &mut |_| true);
                for (rating, score) in ratings.iter().zip([played, best].map(f64::from)) {
                    let is_estimate = rating.value.fract() != 0.0;
                    let is_bound = rating.value * score > 0.0 && rating.value.abs() < score.abs();
                    assert!(rating.value == score || !rating.is_exact && (is_estimate || is_bound));
                    assert!(rating.is_exact || nodes != u64::MAX);
                }
                if let [first, second] = ratings[..] {
                    assert!(move_score(&mut solver, position, second.action) > played, "{state:?}");
                    partly_proved += usize::from(!first.is_exact || !second.is_exact);
                } else {
                    assert!(played == best || !ratings[0].is_exact, "{state:?}");
                }
            }
        }
    }
    assert!(partly_proved > 0);
}
