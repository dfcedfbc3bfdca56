//! Tests of the fast board against the plain one, and of the engine on positions with known answers.

use std::collections::HashSet;

use super::position::{EMPTY, Position, around, stone};
use super::*;
use crate::go::board::{Board, handicap_points};
use crate::go::count::in_seki;
use crate::go::moves::Move;
use crate::go::points::{Point, Points};
use crate::go::record::Step;
use crate::go::rules::RuleSet;
use crate::go::state::{Phase, State};
use crate::model::colour::Colour::{self, Black, White};
use crate::model::komi::Komi;
use crate::model::{History, Level, Position as _, Seed, SeededGame, Thinking};

/// White's three stones and Black's seven share A1 and E1, and neither may fill one.
const SEKI: &str = ".O.OX.X OOOOXX. .O.OX.X OOOOXXX OOOOOOO XXXXXXO .OOO.XO";
/// Black's side is the larger, once White's stone in it is taken as dead.
const ONE_DEAD: &str =
    "..X.XO.O. .OX.XOOOO ..X.XO.O. XXXXXOOOO .X.XXO.O. XXXXXOOOO .X.XXO.O. XXXXXOOOO .X.XXO.O.";

/// A level that takes one look, and one that searches.
const BOTH_STYLES: [Level; 2] = [Level::Numbered(4), Level::Hard];

pub fn points(text: &str) -> Points {
    Points::parse(&Vec::from_iter(text.split_whitespace())).unwrap()
}

fn search(state: &State, level: Level, ending: Ending, threads: usize) -> (Move, Vec<RatedMove>) {
    choose(
        state,
        ending,
        Thinking { level, rng: Seed(1).start_rng(), mood: 1, threads, keep_going: &mut || true },
    )
}

fn choice(state: &State, level: Level, ending: Ending) -> String {
    let next = search(state, level, ending, 1).0;
    let is_proposal = matches!(next, Move::Pass(_)) && ending == Ending::ByAgreement;
    if is_proposal { pass(state) } else { next }.to_string()
}

#[test]
fn the_fast_board_agrees_with_the_plain_one() {
    for (seed, size) in (0..).zip([2, 3, 5, 5, 7, 9, 9, 19]) {
        let (mut rng, mut board) = (Seed(seed).start_rng(), Board::new(size));
        let mut fast = Position::new(&board, Black, None);
        for _ in 0..2 * size * size {
            let legal = Vec::from_iter(board.empty().iter().filter(|it| fast.is_legal(it.0)));
            let Some(point) = rng.pick(&legal) else { break };
            board = board.after(fast.to_move, point).unwrap();
            fast.play(point.0);
            assert_agree(&fast, &board);
        }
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
                    && !board.is_playable(fast.to_move, point)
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
    assert_eq!(dead_stones(&board), Points::NONE);
    assert_eq!(in_seki(&board), points("b1 c1 d1 f1 a2 b2 c2 d2 e2 f2"));
    let [black, white] = board.areas();
    assert_eq!(board.points() - black - white, points("a1 e1"));
    for colour in Colour::BOTH {
        for level in BOTH_STYLES {
            assert_eq!(choice(&State::drawn(SEKI, colour), level, Ending::AsItStands), "pass");
        }
    }
}

#[test]
fn white_plays_on_against_the_largest_handicap() {
    for (size, count) in [(7, 4), (9, 9)] {
        let mut state = State::new(size, Komi(0.5));
        state.give_handicap(handicap_points(size, count).unwrap());
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert!(choice(&state, level, Ending::ByAgreement).parse::<Point>().is_ok());
        }
    }
}

#[test]
fn it_passes_when_the_game_is_over_and_not_before() {
    for level in BOTH_STYLES {
        let mut state = State::drawn(ONE_DEAD, White);
        state.komi = Komi::USUAL;
        state.play_all("pass").unwrap();
        assert_eq!(choice(&state, level, Ending::ByAgreement), "pass b8");
        let captures =
            |state: &State, ending| ["a8", "b9", "b7"].contains(&&*choice(state, level, ending));
        assert!(captures(&state, Ending::AsItStands));
        state.rules = RuleSet::Japanese;
        state.komi = Komi(0.5);
        assert_eq!(choice(&state, level, Ending::AsItStands), "pass");
        assert!(captures(&state, Ending::Cleanup));

        let mut early = State::new(9, Komi::USUAL);
        early.play_all("pass").unwrap();
        assert!(choice(&early, level, Ending::ByAgreement).parse::<Point>().is_ok());
    }
}

#[test]
fn the_last_neutral_point_is_taken_before_a_pass() {
    let rows = ".X.XO.O XXXXOOO .X.XO.O XXX.OOO .X.XO.O XXXXOOO .X.XO.O";
    for (colour, level) in Colour::BOTH.into_iter().flat_map(|it| BOTH_STYLES.map(|by| (it, by))) {
        let mut state = State::drawn(rows, colour);
        state.komi = Komi(6.5);
        assert_eq!(choice(&state, level, Ending::ByAgreement), "d4");
    }
}

#[test]
fn it_resigns_a_hopeless_game_except_to_a_beginner() {
    let open = State::drawn(".X.X.X. XXXXXXX .X.X.X. XXXXXXX ....... .O.O.O. .......", White);
    let levels = [Level::Medium, Level::Hard];
    assert_eq!(levels.map(|level| choice(&open, level, Ending::AsItStands)), ["resign"; 2]);
    assert_ne!(choice(&open, Level::Easy, Ending::AsItStands), "resign");
}

#[test]
fn it_finds_the_vital_point_for_either_side() {
    let rows = ".X.X.X. XXXXXXX .X.X.X. XXXXXXX XXXXXXX OOOOOOO OO...OO";
    for colour in Colour::BOTH {
        let mut state = State::drawn(rows, colour);
        state.komi = Komi(30.5);
        assert_eq!(BOTH_STYLES.map(|level| choice(&state, level, Ending::ByAgreement)), ["d1"; 2]);
    }
}

#[test]
fn the_lowest_level_often_misses_an_atari_and_never_plays_into_one() {
    let mut state = State::new(9, Komi::USUAL);
    state.play_all("e5, d5, e4, d4, g7, e6, g3, f5, c7, f4").unwrap();
    let choices = |level| {
        Vec::from_iter((0..40).map(|seed| {
            let (rng, keep_going) = (Seed(seed).start_rng(), &mut || true);
            let thinking = Thinking { level, rng, mood: 1, threads: 1, keep_going };
            choose(&state, Ending::ByAgreement, thinking).0.stone().unwrap()
        }))
    };
    let escapes = |points: &[Point]| points.iter().filter(|it| it.to_string() == "E3").count();
    let easy = choices(Level::Easy);
    assert!((1..30).contains(&escapes(&easy)), "{easy:?}");
    assert!(easy.iter().all(|&point| state.board().is_playable(Black, point)));
    assert!(escapes(&choices(Level::Numbered(4))) > 35);
}

#[test]
fn an_estimate_counts_a_large_komi_in_full() {
    for komi in [-100.0, 40.0, 400.0] {
        let on_the_board = Forecast::new(&State::new(9, Komi(komi))).lead + komi;
        assert!((0.0..20.0).contains(&on_the_board), "{komi}: {on_the_board}");
    }
}

/// Each move that the search has tried after so many `visits`, with its figures.
fn grown(mut search: Puct, visits: u32, threads: usize) -> Vec<(Option<Point>, u32, f32, f32)> {
    while search.visits() < visits {
        search.grow(threads);
    }
    search.rated_moves().iter().map(|it| (it.point, it.visits, it.chance, it.lead)).collect()
}

#[test]
fn the_search_is_the_same_on_any_number_of_threads() {
    let state = State::new(5, Komi::USUAL);
    let searched = |threads| grown(Puct::new(&state, state.fresh_points(), 1), 600, threads);
    assert!(searched(3) == searched(1));
}

#[test]
fn what_is_remembered_of_earlier_searches_changes_no_result() {
    let (mut state, mut rng) = (State::new(7, Komi::USUAL), Seed(1).start_rng());
    for _ in 0..30 {
        state.komi.0 += f64::from(rng.percent(20));
        let (allowed, mood) = (state.fresh_points(), rng.percent(20).into());
        let afresh = Puct::restricted(network::Network::built_in(7), &state, (allowed, &[]), mood);
        let rated = grown(Puct::new(&state, allowed, mood), 150, 1);
        assert!(rated == grown(afresh, 150, 1));
        state.follow(Step::Play(state.to_move(), rated[0].0));
    }
}

#[test]
fn a_level_that_searches_varies_from_game_to_game() {
    let state = State::new(9, Komi::USUAL);
    let opening = |seed| {
        let mut game = SeededGame::new(History::new(state.clone()), Seed(seed));
        for _ in 0..12 {
            let keep_going = &mut || true;
            let thinking = game.thinking(Level::Numbered(7), keep_going);
            let next = choose(game.state(), Ending::ByAgreement, thinking).0;
            game.history.play(next).unwrap();
        }
        format!("{:?}", game.state().board().occupied())
    };
    assert!(HashSet::<_>::from_iter((0..8).map(opening)).len() >= 5);
}

#[test]
fn games_against_itself_are_legal_and_end() {
    let levels = [Level::Easy, "6".parse().unwrap()];
    for (size, level) in [2, 3, 4, 5, 7].into_iter().flat_map(|size| levels.map(|it| (size, it))) {
        for rules in [RuleSet::Area, RuleSet::Japanese] {
            let mut state = State::new(size, Komi(0.5));
            state.rules = rules;
            let has_ended = (0..5 * size * size).any(|_| {
                state.play(search(&state, level, Ending::ByAgreement, 1).0).unwrap();
                state.phase() != Phase::Playing
            });
            assert!(has_ended, "size {size}");
        }
    }
}
