//! Tests of the network's arithmetic, and of what it has learned.

use super::*;
use crate::engine_kit::bits::ones;
use crate::reversi::engine::patterns::transformed;
use crate::reversi::engine::solve;
use crate::reversi::engine::tests::random_game;
use crate::reversi::engine::weights::BUILT_IN;

fn pattern_value(board: Board) -> i32 {
    BUILT_IN.value::<u64>(board, &BUILT_IN.patterns.features(board))
}

#[test]
fn the_second_layer_is_the_same_on_either_path() {
    let rows = NETWORK.heads[4].0.as_chunks().0;
    for board in random_game(1) {
        let units = NETWORK.first_layer(inputs::rows::<u64>(board, pattern_value(board)));
        assert_eq!(dot_products(rows, &units), portable_dot_products(rows, &units));
    }
}

#[test]
fn turning_the_board_only_reorders_the_blocks_of_the_first_layer() {
    // The last rows are not for shapes, and do not turn.
    let mut network = Network::read(&unpack_bytes(include_bytes!("weights.bin")));
    network.rows[ROWS - 128..].fill_with(|| Row(Default::default()));
    let blocks = |board| {
        let mut units = network.first_layer(inputs::rows::<u64>(board, 0));
        units.as_chunks_mut::<BLOCK>().0.sort_unstable();
        units
    };
    // At the start, passing is the same as turning the board.
    for (turn, board) in random_game(2).into_iter().enumerate().skip(1) {
        let image = |discs: u64| ones(discs).map(|square| 1 << transformed(square, turn % 8)).sum();
        assert_eq!(
            blocks(Board { own: image(board.own), other: image(board.other) }),
            blocks(board)
        );
        assert_ne!(blocks(board.passed()), blocks(board));
    }
}

#[test]
fn the_network_is_closer_to_the_exact_score_than_the_patterns_are() {
    let mut errors = [0; 2];
    for seed in 0..500 {
        let Some(board) = random_game(seed).into_iter().find(|it| it.empty_count() == 10) else {
            continue;
        };
        let (score, guess) = (solve(board, &mut || true).unwrap().0 * DISC, pattern_value(board));
        errors[0] += (guess - score).abs();
        errors[1] += (NETWORK.value::<u64>(board, guess) - score).abs();
    }
    assert!(errors[1] * 100 < errors[0] * 95, "{errors:?}");
}
