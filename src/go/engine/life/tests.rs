//! Tests of life and death, on shapes whose fate is in every textbook.

use super::*;
use crate::go::count::in_seki;
use crate::go::engine::tests::points;
use Colour::{Black, White};

/// Black's safe stones, which fill the bottom of a 7 by 7 board.
const BASE: &str = "XXXXX.X .X.XXXX XXXX.X.";

fn status_of_white(top: &str) -> Option<Status> {
    let board = Board::drawn(&format!("{top} {BASE}"));
    let prey = board.stones(White).parts().max_by_key(|group| group.len())?.iter().next()?;
    Enclosure::around(&board, prey, Points::NONE)?.status(POSITIONS)
}

#[test]
fn two_true_eyes_live_unconditionally_and_a_false_one_does_not_count() {
    let area =
        |top: &str| unconditional_area(&Board::drawn(&format!("{top} XXXXX ..... .....")), White);
    assert_eq!(area(".O.OX OOOOX"), points("a5 b5 c5 d5 a4 b4 c4 d4"));
    assert_eq!(area(".O.OX OOOXX"), Points::NONE);
    assert_eq!(area("...OX OOOOX"), Points::NONE);
}

#[test]
fn an_enclosed_group_is_read_out() {
    for (top, status) in [
        ("..OXX.X OOOXXXX XXXXX.X XXXXXXX", Status::Dead),
        ("...OX.X OOOOXXX XXXXX.X XXXXXXX", Status::Unsettled),
        ("....OXX OOOOOXX XXXXXXX XXXXXXX", Status::Alive),
        ("..OXX.X ..OXXXX OOOXX.X XXXXXXX", Status::Dead),
        ("...OX.X ..OOXXX OOOXX.X XXXXXXX", Status::Unsettled),
        (".XXX.OX OOOOOOX XXXXXXX XXXXXXX", Status::Alive),
    ] {
        assert_eq!(status_of_white(top), Some(status), "{top}");
    }
}

#[test]
fn a_bent_four_in_the_corner_is_dead() {
    let board = Board::drawn(&format!("XX.OX.X XOOOXXX .OXXX.X OOXXXXX {BASE}"));
    assert_eq!(dead_stones(&board), board.stones(White));
}

#[test]
fn a_seki_with_an_eye_each_lives() {
    let board = Board::drawn(".X.O.OX XXXOOOX OOOXXXX .OOX.X. OOOXXXX .OOX.X. OOOXXXX");
    assert_eq!(
        (dead_stones(&board), in_seki(&board)),
        (Points::NONE, points("b7 a6 b6 c6 d7 f7 d6 e6 f6"))
    );
}

#[test]
fn a_group_dies_if_its_eye_can_be_filled_with_a_dead_shape() {
    for corner in [
        "OX.OX.X OX.OXXX OXXOX.X OOOOXXX",
        "O..OX.X OX.OXXX O.OOX.X OOOOXXX",
        "XX.OX.X XXOOXXX .OOXX.X OOXXXXX",
    ] {
        let board = Board::drawn(&format!("{corner} {BASE}"));
        assert_eq!(dead_stones(&board), board.stones(White), "{corner}");
    }
}

#[test]
fn no_stone_is_dead_in_an_open_game() {
    let opening = Board::new(9).with(points("e5"), Some(Black)).with(points("a1"), Some(White));
    assert_eq!(dead_stones(&opening), Points::NONE);
}

#[test]
fn a_weak_group_is_dead_if_its_surroundings_would_otherwise_be_open() {
    let board = Board::drawn(
        "..OXXXO.. .XOXXOO.O O.OOXXO.. .O.O.XO.. ..XOXXOOO .XXX..XXO ..X..XX.X .X.X..X.. ..X.XX...",
    );
    assert_eq!(dead_stones(&board), points("c9 c8 a7 c7 d7 b6 d6 d5"));
}
