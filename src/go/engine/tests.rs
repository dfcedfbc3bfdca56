//! Tests of the fast board against the plain one, and of the engine on positions with known answers.

use super::playout::PlayoutPolicy;
use super::position::{EMPTY, PASS, around, stone};
use super::*;
use crate::go::board::{Board, handicap_points};
use crate::go::points::Point;
use crate::model::Position as _;
use crate::model::colour::Colour::{self, Black, White};
use crate::model::colour::Komi;

/// White's three stones and Black's seven share A1 and E1, and neither may fill one.
const SEKI: &str = ".O.OX.X OOOOXX. .O.OX.X OOOOXXX OOOOOOO XXXXXXO .OOO.XO";
/// Black's side is the larger, once White's stone in it is taken as dead.
const ONE_DEAD: &str =
    "..X.XO.O. .OX.XOOOO ..X.XO.O. XXXXXOOOO .X.XXO.O. XXXXXOOOO .X.XXO.O. XXXXXOOOO .X.XXO.O.";

fn points(text: &str) -> Points {
    Points::parse(&Vec::from_iter(text.split_whitespace())).unwrap()
}

fn choice(state: &State, level: Level, ending: Ending) -> String {
    let next = choose(state, level, ending, &mut Seed(1).start_rng(), &mut || true);
    let is_proposal = matches!(next, Move::Pass(_)) && ending == Ending::ByAgreement;
    if is_proposal { pass(state) } else { next }.to_string()
}

#[test]
fn the_fast_board_agrees_with_the_plain_one() {
    for (seed, size) in (0..).zip([2, 3, 5, 5, 7, 9, 9, 19]) {
        let (mut rng, mut board) = (Seed(seed).start_rng(), Board::new(size));
        let start = Position::new(&board, Black, None);
        let (mut policy, mut fast) = (PlayoutPolicy::new(&mut rng), start.clone());
        policy.play_out(&mut start.clone());
        for point in policy.moves.iter().map(|&point| Point(point.into())) {
            if point.0 != PASS {
                board = board.after(fast.to_move, point).unwrap();
            }
            fast.play(point.0);
            assert_agree(&fast, &board);
        }
        assert!(board.occupied().len() > size * size / 3);
        assert_agree(&Position::new(&board, White, None), &board);
    }
}

fn assert_agree(fast: &Position, board: &Board) {
    let empties = (0..fast.empty_count).map(|place| Point(fast.empty_point(place)));
    assert_eq!(Points::from_iter(empties), board.empty());
    for point in board.points().iter() {
        assert_eq!(fast.cells[point.0], board.at(point).map_or(EMPTY, stone));
        let pattern = around(point.0)
            .iter()
            .rev()
            .fold(0, |pattern, &at| pattern << 2 | u16::from(fast.cells[at]));
        assert_eq!(fast.patterns[point.0], pattern);
        if board.at(point).is_none() {
            let after = board.after(fast.to_move, point);
            assert_eq!(fast.is_legal(point.0), after.is_some() && point.0 != fast.ko);
            let is_short = |after: Board| {
                after.occupied() - point.into() == board.occupied()
                    && !is_playable(board, fast.to_move, point)
            };
            assert_eq!(fast.is_self_atari(point.0, fast.to_move), after.is_none_or(is_short));
            continue;
        }
        let (group, stones) = (fast.group(point.0), board.group(point));
        let liberties = Vec::from_iter(board.liberties(stones).iter().map(|liberty| liberty.0));
        assert_eq!(Points::from_iter(fast.stones(point.0).map(Point)), stones);
        assert_eq!(
            [group.stones, group.liberties].map(usize::from),
            [stones.len(), liberties.len()]
        );
        match liberties[..] {
            [only] => assert_eq!(group.only_liberty(), only),
            [first, second] => assert_eq!(group.both_liberties(), [first, second]),
            _ => {}
        }
    }
}

#[test]
fn a_ladder_works_unless_a_stone_is_in_its_path() {
    let open = Board::drawn(&format!(
        "{} ..X...... .XO...... ...X..... ......... .........",
        ["........."; 4].join(" ")
    ));
    let [prey, atari] = ["c4", "c3"].map(|point| point.parse::<Point>().unwrap().0);
    let works = |board: Board| Position::new(&board, Black, None).captures_in_ladder(prey, atari);
    assert!(works(open));
    assert!(!works(open.with(points("g7"), Some(White))));
}

#[test]
fn a_seki_lives_and_its_shared_points_are_nobodys() {
    let board = Board::drawn(SEKI);
    let Fates { dead, in_seki } = fates(&board);
    assert_eq!(dead, Points::NONE);
    assert_eq!(in_seki, points("b1 c1 d1 f1 a2 b2 c2 d2 e2 f2"));
    let [black, white] = board.areas();
    assert_eq!(board.points() - black - white, points("a1 e1"));
    for colour in Colour::BOTH {
        assert_eq!(choice(&State::drawn(SEKI, colour), Level::Medium, Ending::AsItStands), "pass");
    }
}

#[test]
fn a_seki_with_an_eye_each_lives() {
    let rows = ".X.O.OX XXXOOOX OOOXXXX .OOX.X. OOOXXXX .OOX.X. OOOXXXX";
    let Fates { dead, in_seki } = fates(&Board::drawn(rows));
    assert_eq!((dead, in_seki), (Points::NONE, points("b7 a6 b6 c6 d7 f7 d6 e6 f6")));
}

#[test]
fn a_group_dies_if_its_eye_can_be_filled_with_a_dead_shape() {
    for corner in [
        "OX.OX.X OX.OXXX OXXOX.X OOOOXXX",
        "O..OX.X OX.OXXX O.OOX.X OOOOXXX",
        "XX.OX.X XXOOXXX .OOXX.X OOXXXXX",
    ] {
        let board = Board::drawn(&format!("{corner} XXXXX.X .X.XXXX XXXX.X."));
        assert_eq!(dead_stones(&board), board.stones(White), "{corner}");
    }
}

#[test]
fn white_plays_on_against_the_largest_handicap() {
    for (size, count) in [(7, 4), (9, 9)] {
        let mut state = State::new(size, Komi(0.5));
        state.give_handicap(handicap_points(size, count).unwrap());
        for level in [Level::Easy, Level::Medium] {
            assert!(choice(&state, level, Ending::ByAgreement).parse::<Point>().is_ok());
        }
    }
}

#[test]
fn stones_are_dead_when_shut_in_and_not_in_an_open_game() {
    assert_eq!(dead_stones(&Board::drawn(ONE_DEAD)), points("b8"));
    let opening = Board::new(9).with(points("e5"), Some(Black)).with(points("a1"), Some(White));
    assert_eq!(dead_stones(&opening), Points::NONE);
}

#[test]
fn it_passes_when_the_game_is_over_and_not_before() {
    let mut state = State::drawn(ONE_DEAD, White);
    state.komi = Komi::USUAL;
    state.play_all("pass").unwrap();
    assert_eq!(choice(&state, Level::Medium, Ending::ByAgreement), "pass b8");
    let capturing = choice(&state, Level::Medium, Ending::AsItStands);
    assert!(["a8", "b9", "b7"].contains(&capturing.as_str()), "{capturing}");

    let mut early = State::new(9, Komi::USUAL);
    early.play_all("pass").unwrap();
    assert!(choice(&early, Level::Medium, Ending::ByAgreement).parse::<Point>().is_ok());
}

#[test]
fn it_resigns_a_hopeless_game_except_to_a_beginner() {
    let open = State::drawn(".X.X.X. XXXXXXX .X.X.X. XXXXXXX ....... .O.O.O. .......", White);
    assert_eq!(choice(&open, Level::Medium, Ending::AsItStands), "resign");
    assert_ne!(choice(&open, Level::Easy, Ending::AsItStands), "resign");
}

#[test]
fn it_finds_the_vital_point_for_either_side() {
    let rows = ".X.X.X. XXXXXXX .X.X.X. XXXXXXX XXXXXXX OOOOOOO OO...OO";
    for colour in Colour::BOTH {
        let mut state = State::drawn(rows, colour);
        state.komi = Komi(30.5);
        assert_eq!(choice(&state, Level::Medium, Ending::ByAgreement), "d1");
    }
}

#[test]
fn games_against_itself_are_legal_and_end() {
    for (seed, size) in (0..).zip([2, 3, 4, 5, 5, 7, 9]) {
        let (mut state, rng) = (State::new(size, Komi(0.5)), &mut Seed(seed).start_rng());
        let has_ended = (0..5 * size * size).any(|_| {
            state
                .play(choose(&state, Level::Easy, Ending::ByAgreement, rng, &mut || true))
                .unwrap();
            state.either_may_move()
        });
        assert!(has_ended, "size {size}");
    }
}
