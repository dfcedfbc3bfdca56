use super::*;
use Colour::{Black, White};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn a_stone_with_no_liberty_stands_only_if_it_captures() {
    let mut state = State::drawn(".OX. OX.. X... ....", White);
    assert_eq!(state.play_all("a4"), Err(Illegal::Suicide(point("a4"))));
    assert_eq!(state.play_all("b4"), Err(Illegal::Taken(point("b4"))));
    assert_eq!(state.play_all("e1"), Err(Illegal::OffBoard(point("e1"))));
    state.play_all("pass, a4").unwrap();
    assert_eq!((state.board, state.captures), (Board::drawn("X.X. .X.. X... ...."), [2, 0]));
}

#[test]
fn a_ko_is_retaken_only_after_the_board_has_changed() {
    let mut state = State::drawn(".XO. XO.O .XO. ....", Black);
    assert_eq!(state.play_all("c3, b3"), Err(Illegal::Ko(point("b3"))));
    assert_eq!(state.clone().play_all("pass, pass, play, b3"), Err(Illegal::Repeats(point("b3"))));
    assert_eq!(state.play_all("d1, a1, b3"), Ok(()));
}

#[test]
fn a_longer_cycle_is_refused_in_play_but_read_in_a_record() {
    let mut state = State::new(2, Komi::USUAL);
    assert_eq!(state.play_all("a1, b2, b1, a2, a1, b1, a1"), Err(Illegal::Repeats(point("a1"))));
    assert_eq!(state.take(Step::Play(Black, Some(point("a1"))), Suicide::Refused), Ok(()));
}

#[test]
fn situational_superko_lets_a_position_come_back_with_the_other_side_to_move() {
    // White sends two stones and takes one back, so the board is as it was, with Black to move.
    for (rules, is_allowed) in [(RuleSet::Chinese, false), (RuleSet::Aga, true)] {
        let mut state = State { rules, ..State::drawn(".O.O. XXOO. ..... ..... .....", White) };
        assert_eq!(state.play_all("a5, c5, b5").is_ok(), is_allowed);
    }
}

#[test]
fn the_count_can_be_corrected_or_put_off() {
    let mut state = State::drawn(".XO.. .XO.. .XO.X .XO.X .XO..", Black);
    assert_eq!(state.play_all("done"), Err(Illegal::NotNow));
    assert_eq!(state.play_all("pass, pass a1"), Err(Illegal::NoStone(point("a1"))));
    state.play_all("pass, play, pass").unwrap();
    assert_eq!(state.phase, Phase::Playing);
    state.play_all("pass b1 b2 b3 b4 b5, mark b3, mark e2, done").unwrap();
    let dead = Points::parse(&["e2", "e3"]).unwrap();
    assert_eq!((state.phase, state.lead(dead)), (Phase::Counted(dead), -5.5));
}

#[test]
fn a_game_has_a_longest_length_and_can_still_end() {
    let mut state = State::new(9, Komi::USUAL);
    (0..MAX_MOVES).for_each(|_| state.follow(Step::Play(White, None)));
    assert_eq!(state.play_all("a1"), Err(Illegal::TooLong));
    assert_eq!(state.play_all("pass, play"), Err(Illegal::TooLong));
    assert_eq!(state.play_all("done"), Ok(()));
}
