//! Go's practice, from the rule of capture to long ladders, and life and death. Each answer is read
//! out by the rules.

use super::Go;
use super::board::USUAL_SIZE;
use super::drawing::square;
use super::goals::{Capture, Save};
use super::ladders::Reader;
use super::life_and_death;
use super::points::{Point, Points};
use super::record::Step;
use super::state::State;
use crate::model::colour::Colour::{self, Black, White};
use crate::model::komi::Komi;
use crate::model::{History, SeededRng};
use crate::teaching::{Goal, Grade, Puzzle};
use crate::words::{Message, counted, listed};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
    CaptureStone,
    CaptureGroup,
    Escape,
    /// The capturing stone has no liberty until it has captured.
    FillEye,
    /// Black captures by a run of ataris. The numbers bound the moves that both sides make.
    Chase(usize, usize),
}

pub fn puzzle(grade: Grade, number: usize, rng: &mut SeededRng) -> Puzzle<Go> {
    let theme = match grade {
        Grade::Easy => {
            [Theme::CaptureStone, Theme::CaptureGroup, Theme::Escape, Theme::FillEye][number % 4]
        }
        _ if number % 2 == 1 => {
            return life_or_death(grade, Colour::BOTH[usize::from(number % 4 == 1)], rng);
        }
        Grade::Medium => Theme::Chase(3, 5),
        Grade::Hard => Theme::Chase(7, 13),
        Grade::Expert => Theme::Chase(15, usize::MAX),
    };
    loop {
        let state = skirmish(if theme == Theme::FillEye { 22 } else { 8 + 2 * rng.below(5) }, rng);
        let board = state.board();
        let in_atari = board.in_atari(board.occupied());
        let found = match (theme, &in_atari[..]) {
            (Theme::Chase(fewest, most), []) => {
                board.stones(White).parts().find_map(|group| chase(&state, group, fewest..=most))
            }
            (Theme::Chase(..), _) => None,
            (Theme::Escape, &[group]) => escape(&state, group),
            (_, &[group]) => capture(&state, group, theme),
            _ => None,
        };
        if let Some(puzzle) = found {
            return puzzle;
        }
    }
}

/// Makes a position of so many stones, most of them near an earlier one, with Black to move.
fn skirmish(stones: usize, rng: &mut SeededRng) -> State {
    let mut state = State::new(USUAL_SIZE, Komi::USUAL);
    let mut board = *state.board();
    for colour in Colour::BOTH.into_iter().cycle().take(stones) {
        let near = board.liberties(board.occupied());
        let choices = if near.is_empty() || rng.percent(15) { board.empty() } else { near };
        let point =
            choices.iter().nth(rng.below(choices.len())).expect("the board is far from full");
        board = board.after(colour, point).unwrap_or(board);
    }
    Colour::BOTH
        .into_iter()
        .for_each(|colour| state.follow(Step::Set(Some(colour), board.stones(colour))));
    state
}

pub fn posed(
    state: &State,
    (task, why): (String, String),
    group: Points,
    goal: impl Goal<State> + 'static,
) -> Puzzle<Go> {
    Puzzle {
        options: Go { start: state.clone(), from_file: Vec::new() },
        history: History::new(state.clone()),
        task: Message::about(group.iter().map(|point| square(state, point)), task),
        why,
        goal: Box::new(goal),
    }
}

fn life_or_death(grade: Grade, defender: Colour, rng: &mut SeededRng) -> Puzzle<Go> {
    let (points, shortest) = match grade {
        Grade::Easy | Grade::Medium => (3..=5, 1),
        Grade::Hard => (5..=7, 3),
        Grade::Expert => (7..=8, 3),
    };
    loop {
        let Some((state, mut goal)) = life_and_death::try_to_make(defender, points.clone(), rng)
        else {
            continue;
        };
        let ((line, _), prey) = (goal.line(&state), goal.prey);
        let task = match defender {
            Black => format!("Black to live. Make two eyes, or a seki, for the group at {prey}."),
            White => {
                format!("Black to kill. Leave White's group at {prey} no way to make two eyes.")
            }
        };
        let why = match line[..] {
            [only] => format!("{only} is the vital point."),
            _ => format!("Black and White play in turn: {}.", in_turn(&line)),
        };
        if line.len() >= shortest {
            return posed(&state, (task, why), state.board().group(prey), goal);
        }
    }
}

fn in_turn(line: &[Point]) -> String {
    Vec::from_iter(line.iter().map(Point::to_string)).join(", ")
}

fn named(group: Points) -> String {
    match group.len() {
        1 => format!("stone at {group}"),
        _ => format!("stones at {}", listed(group.iter(), "and")),
    }
}

fn capture(state: &State, group: Points, theme: Theme) -> Option<Puzzle<Go>> {
    let (board, last) = (state.board(), state.board().liberties(group).iter().next()?);
    let beside = Points::from(last).widened() & board.points();
    let is_eye = (beside - board.stones(White)) == last.into();
    let (fits, rule) = match theme {
        Theme::CaptureStone => (
            group.len() == 1 && !is_eye,
            "A stone's liberties are the empty points beside it, along the lines. With none left it is captured.",
        ),
        Theme::CaptureGroup => (
            (2..=6).contains(&group.len()) && !is_eye,
            "Stones that touch along the lines are one group. They share their liberties, and are captured together.",
        ),
        _ => (
            group.len() > 1 && group.len() <= 6 && is_eye,
            "You may not play where your stone has no liberty, unless it captures: the captured stones leave first.",
        ),
    };
    let task = format!("{rule} Capture White's {}.", named(group));
    let why = format!(
        "{last} was the last liberty, so a stone there takes {}.",
        counted(group.len(), "stone")
    );
    let goal = Capture { prey: group.iter().next()?, may_be_quiet: false };
    (fits && (group - board.stones(White)).is_empty())
        .then(|| posed(state, (task, why), group, goal))
}

fn escape(state: &State, group: Points) -> Option<Puzzle<Go>> {
    let stone = group
        .iter()
        .next()
        .filter(|&it| state.board().at(it) == Some(Black) && group.len() <= 4)?;
    let liberties = move |state: &State| state.board().liberties(state.board().group(stone));
    // White has nothing in atari, so no capture could save Black's group.
    let (last, next) = liberties(state).iter().find_map(|last| Some((last, state.with(last)?)))?;
    let task = format!(
        "A group with one liberty is in atari: the next move can capture it. Save your {}.",
        named(group)
    );
    let why = format!(
        "A stone at {last} joins it, and together they have {} liberties.",
        liberties(&next).len()
    );
    (liberties(&next).len() > 2).then(|| posed(state, (task, why), group, Save(stone)))
}

/// Makes a puzzle of a group with two liberties, if exactly one of the two ataris captures it.
fn chase(
    state: &State,
    group: Points,
    moves: std::ops::RangeInclusive<usize>,
) -> Option<Puzzle<Go>> {
    let (prey, ataris) = (group.iter().next()?, state.board().liberties(group));
    let mut reader = Reader::default();
    let tried = ataris.iter().filter(|_| ataris.len() == 2 && group.len() <= 4);
    let lines = Vec::from_iter(tried.filter_map(|atari| reader.attack_at(state, prey, atari)));
    let [line] = &lines[..] else { return None };
    let is_ladder = line.len() > 5;
    let idea = match is_ladder {
        true => {
            "In a ladder, each atari turns the fleeing stones, until the edge or a black stone stops them."
        }
        false => "An atari forces White to run. Choose the side from which it has nowhere to go.",
    };
    let task = format!("{idea} Capture White's {}, with an atari at every move.", named(group));
    let why = format!("Black and White play in turn: {}, which captures.", in_turn(line));
    (moves.contains(&line.len()) && reader.is_complete())
        .then(|| posed(state, (task, why), group, Capture { prey, may_be_quiet: false }))
}
