//! Tests of the fast code against plain versions of it.

use super::best::best_moves;
use super::endgame::Solver;
use super::midgame::MidgameSearch;
use super::patterns::{ENTRIES, PATTERNS, transformed};
use super::stability::stable_discs;
use super::weights::{BUILT_IN, STAGES};
use super::*;
use crate::engine_kit::exp_golomb::unpack_bytes;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::model::Level;
use crate::model::Seed;
use crate::reversi::format::read_obf;
use crate::reversi::state::Move;
use crate::testing::public_data;

fn plain_flips(board: Board, square: usize) -> u64 {
    let mut flips = 0;
    for way in (0..9).filter(|&way| way != 4) {
        let (mut row, mut column, mut run) = (square as i32 / 8, square as i32 % 8, 0);
        loop {
            (row, column) = (row + way / 3 - 1, column + way % 3 - 1);
            let is_on_board = (0..8).contains(&row) && (0..8).contains(&column);
            let bit = if is_on_board { 1_u64 << (row * 8 + column) } else { 0 };
            if board.other & bit == 0 {
                flips |= if board.own & bit == 0 { 0 } else { run };
                break;
            }
            run |= bit;
        }
    }
    flips
}

pub fn plain_score(board: Board) -> i32 {
    match ones(board.moves()).map(|square| -plain_score(board.play(square))).max() {
        Some(best) => best,
        None if board.passed().moves() == 0 => board.final_margin(),
        None => -plain_score(board.passed()),
    }
}

pub fn random_game(seed: u64) -> Vec<Board> {
    let mut rng = Seed(seed).start_rng();
    let next = |board: &Board| match rng.pick(&Vec::from_iter(ones(board.moves()))) {
        Some(square) => Some(board.play(square)),
        None => (board.passed().moves() != 0).then(|| board.passed()),
    };
    std::iter::successors(Some(Board::START), next).collect()
}

/// A random board. Unlike the positions of games, such boards have long lines, odd holes and early
/// ends.
fn scattered(seed: u64, empty_count: usize) -> Board {
    let (mut rng, mut squares) = (Seed(seed).start_rng(), Vec::from_iter(0..64));
    let (mut board, own_share) = (Board::default(), rng.below(101));
    rng.shuffle(&mut squares);
    for square in &squares[empty_count..] {
        *if rng.percent(own_share) { &mut board.own } else { &mut board.other } |= 1 << square;
    }
    board
}

#[test]
fn moves_and_flips_agree_with_walking_each_line() {
    struct Check(Board);
    impl Task for Check {
        type Output = ();

        fn on<L: Lanes>(self) {
            for square in ones(self.0.empty()) {
                let flips = plain_flips(self.0, square);
                assert_eq!(self.0.flips_on::<L>(square), flips, "{:?}", self.0);
                assert_eq!(self.0.moves_on::<L>() >> square & 1 == 1, flips != 0);
            }
        }
    }
    for board in (0..3000).map(|seed| scattered(seed, 1 + seed as usize % 30)) {
        Check(board).on::<u64>();
        on_widest_lanes(Check(board));
    }
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let from_games =
        (0..30).filter_map(|seed| random_game(seed).into_iter().find(|b| b.empty_count() == 9));
    for board in (0..1500).map(|seed| scattered(seed, seed as usize % 9)).chain(from_games) {
        let (score, best) = solve(board, &mut || true).unwrap();
        assert_eq!(score, plain_score(board), "{board:?}");
        assert_eq!(
            best.map(|square| -plain_score(board.play(square))),
            (board.moves() != 0).then_some(score)
        );
    }
}

#[test]
fn a_deep_score_is_that_of_the_best_move_on_either_path() {
    for seed in 0..8 {
        let board = random_game(seed)
            .into_iter()
            .find(|b| b.empty_count() <= 15 && b.moves() != 0)
            .unwrap();
        let portable = Solver::new(&BUILT_IN, 15, &mut || true).solve::<u64>(board);
        assert_eq!(portable, solve(board, &mut || true));
        assert_eq!(f64::from(portable.unwrap().0), ratings(board, 1.0, &mut || true)[0].value);
    }
}

#[test]
fn a_deep_solution_is_the_same_on_any_number_of_threads() {
    for seed in 0..2 {
        let mut positions = random_game(seed).into_iter();
        let board = positions.find(|it| it.empty_count() == mtdf::DEEP_EMPTIES).unwrap();
        let alone = solve(board, &mut || true).unwrap();
        assert_eq!(solve_with(2 + seed as usize, board, &mut || true), Some(alone));
        let margins = exact_margins(board, &mut || true).unwrap();
        assert!(margins[0].1 == alone.0 && margins.contains(&(alone.1.unwrap(), alone.0)));
    }
}

#[test]
fn stable_discs_are_never_turned() {
    let mut found = 0;
    for seed in 0..300 {
        let mut board = scattered(seed, 10);
        let safe = stable_discs(board.own, board.empty());
        found += safe.count_ones();
        // The enemy takes every empty square and owns all the rest, which is worse than any game.
        for square in ones(board.empty()) {
            board = Board { own: board.own & !plain_flips(board.passed(), square), other: 0 };
            board.other = !board.own;
        }
        assert_eq!(board.own & safe, safe);
    }
    assert!(found > 1000);
    assert_eq!(stable_discs(0x0100_0307, !0x0100_0307), 0x0307);
}

#[test]
fn values_follow_moves_and_ignore_symmetry() {
    assert_eq!(unpack_bytes(include_bytes!("weights.bin")).len(), STAGES * PATTERNS.weight_count);
    assert!(PATTERNS.weight_numbers.len() <= ENTRIES);
    let value = |board| BUILT_IN.value::<u64>(board, &PATTERNS.features(board));
    for (turn, board) in (0..10).flat_map(random_game).enumerate() {
        let image = |discs: u64| ones(discs).map(|square| 1 << transformed(square, turn % 8)).sum();
        assert_eq!(value(Board { own: image(board.own), other: image(board.other) }), value(board));
        for square in ones(board.moves()) {
            let features = PATTERNS.after(&PATTERNS.features(board), square, board.flips(square));
            assert_eq!(
                BUILT_IN.value::<u64>(board.play(square), &features),
                value(board.play(square))
            );
        }
    }
}

#[test]
fn every_level_has_a_move_when_time_is_up() {
    for board in random_game(1).into_iter().filter(|board| board.moves() != 0).step_by(5) {
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Best] {
            let square = choose(board, level, &mut Seed(1).start_rng(), &mut || false);
            assert_eq!(board.moves() >> square & 1, 1);
        }
    }
}

#[test]
fn the_midgame_search_sees_the_last_moves_exactly() {
    let mut search = MidgameSearch::new(&BUILT_IN, Some(&NETWORK), 8);
    for board in (0..300).map(|seed| scattered(seed, 2)).filter(|board| board.moves() != 0) {
        let square = ones(board.moves()).next().unwrap();
        let value = search.move_value::<u64>(board, square, 2, -INFINITY, INFINITY);
        assert_eq!(value, Some(-plain_score(board.play(square)) * DISC), "{board:?}");
    }
}

#[test]
fn the_midgame_search_is_the_same_on_either_path_and_keeps_to_its_limit() {
    struct Rank(Board, u64);
    impl Task for Rank {
        type Output = (Option<i32>, Vec<usize>, u64);

        fn on<L: Lanes>(self) -> Self::Output {
            let (mut moves, keep_going) = (Vec::from_iter(ones(self.0.moves())), &mut || true);
            let mut search =
                MidgameSearch::new(&BUILT_IN, Some(&NETWORK), 8).with_limits(self.1, keep_going);
            (search.search_root::<L>(self.0, &mut moves, 7), moves, search.work)
        }
    }
    for board in (0..10).map(|seed| random_game(seed)[24]).filter(|board| board.moves() != 0) {
        let whole = on_widest_lanes(Rank(board, u64::MAX));
        assert_eq!(whole, Rank(board, u64::MAX).on::<u64>());
        let (value, _, work) = on_widest_lanes(Rank(board, whole.2 / 4));
        assert!(whole.0.is_some() && value.is_none() && work < whole.2);
    }
}

#[test]
fn best_on_a_small_budget_beats_a_middling_level_from_either_side() {
    for seed in 0..4 {
        let (mut board, mut is_best, mut rng) =
            (Board::START, seed % 2 == 0, Seed(seed).start_rng());
        while board.empty_count() > 14 && board.moves() | board.passed().moves() != 0 {
            let moves = Vec::from_iter(ones(board.moves()));
            // Running out of calls spares the test the long solves.
            let mut calls = 0..100;
            board = match is_best {
                _ if moves.is_empty() => board.passed(),
                true => {
                    board.play(best_moves(board, moves, 20_000, &mut || calls.next().is_some())[0])
                }
                false => board.play(choose(board, Level::Numbered(8), &mut rng, &mut || true)),
            };
            is_best = !is_best;
        }
        assert_eq!(solve(board, &mut || true).unwrap().0 > 0, is_best, "{seed}");
    }
}

#[test]
#[ignore = "reads a public set"]
fn public_problems_1_to_44_are_solved() {
    let sets = ["1-19", "20-39", "40-59"]
        .map(|set| public_data::lines(&format!("reversi/fforum-{set}.obf")));
    for line in &sets.concat()[..44] {
        let (score, best) = solve(read_obf(line).unwrap(), &mut || true).unwrap();
        let answer = format!(" {}:{score:+};", Move(best.unwrap())).to_uppercase();
        let first = line.split(';').nth(1).unwrap();
        assert!(
            line.contains(&answer) && first.ends_with(&format!(":{score:+}")),
            "{answer} {line}"
        );
    }
}
