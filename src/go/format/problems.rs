//! Reads the problems in an SGF file: each a position, and a tree of the moves that may follow.

use super::parser::{record, steps_in};
use super::scanner::{Tree, Value, game_starts, tree};
use crate::console::visible;
use crate::files::FileError;
use crate::front::{GameNumber, Opened};
use crate::go::moves::Move;
use crate::go::points::Points;
use crate::go::record::Step;
use crate::go::rules::RuleSet;
use crate::go::state::{Phase, State};
use crate::model::Position;

/// So many problems are set in one sitting. `--game` starts from a later one.
const MOST_PROBLEMS: usize = 1000;
const LONGEST_VARIATION: usize = 200;
const LONGEST_COMMENT: usize = 400;
/// These marks in a comment are for programs, as `RIGHT` is.
const OTHER_MARKS: [&str; 3] = ["CHOICE", "FORCE", "NOTTHIS"];

pub struct Problem {
    pub start: State,
    /// The first stands for the start. Each later one comes after its parent.
    pub variations: Vec<Variation>,
}

/// A move in a problem's tree.
pub struct Variation {
    pub next: Move,
    pub parent: usize,
    pub children: Vec<usize>,
    pub comment: String,
    /// The move is on the way to a right ending.
    pub is_right: bool,
}

/// What a node of the file belongs to.
#[derive(Clone, Copy)]
enum Place {
    /// No move has come yet. This is the last node on the way that has any value.
    SetUp(usize),
    /// The numbers are of a problem, of its variation and of the moves so far.
    Variation(usize, usize, usize),
    /// The node follows a move that cannot be played.
    Lost,
}

pub fn read_problems(file: &[u8], number: GameNumber) -> Result<Opened<Vec<Problem>>, FileError> {
    let starts = game_starts(file)?;
    let spans =
        (0..starts.len()).map(|it| starts[it]..starts.get(it + 1).copied().unwrap_or(file.len()));
    number.pick_several(spans, MOST_PROBLEMS)?.read(|spans, _| {
        let mut problems = Vec::new();
        for span in spans {
            // A game is read apart for speed, and only a fault is found again for its true line.
            let read = |file, start| problems_in(&tree(file, start, true)?);
            problems.extend(read(&file[span.clone()], 0).or_else(|_| read(file, span.start))?);
            if problems.len() >= MOST_PROBLEMS {
                break;
            }
        }
        Ok(problems)
    })
}

/// A tree may hold several problems, each set up in a variation of its own.
fn problems_in(tree: &Tree) -> Result<Vec<Problem>, FileError> {
    let mut nodes = vec![&[][..]; tree.parents.len() + 1];
    tree.values.chunk_by(|a, b| a.node == b.node).for_each(|node| nodes[node[0].node] = node);
    let (mut places, mut problems) =
        (vec![Place::SetUp(0)], Vec::<(usize, Problem, Vec<State>)>::new());
    for (node, &parent) in (1..).zip(&tree.parents) {
        let (values, mut place) = (nodes[node], places[parent]);
        let has_move = values.iter().any(is_move);
        if let Place::SetUp(last) = &mut place {
            let is_set_up = values.iter().any(|it| !is_move(it) && (!has_move || it.name != "C"));
            *last = if is_set_up { node } else { *last };
            let last = *last;
            if has_move && problems.len() < MOST_PROBLEMS {
                let known = problems.iter().rposition(|it| it.0 == last);
                if known.is_none() {
                    let earlier = |&it: &usize| {
                        if let Place::SetUp(it) = places[tree.parents[it - 1]] {
                            Some(it).filter(|&it| it > 0)
                        } else {
                            None
                        }
                    };
                    let path = Vec::from_iter(std::iter::successors(
                        Some(last).filter(|&it| it > 0),
                        earlier,
                    ));
                    let problem = set_up(path.iter().rev().map(|&it| nodes[it]), values)?;
                    let states = vec![problem.start.clone()];
                    problems.push((last, problem, states));
                }
                place = Place::Variation(known.unwrap_or(problems.len() - 1), 0, 0);
            }
        }
        if let Place::Variation(number, variation, depth) = place {
            let (_, problem, states) = &mut problems[number];
            place = match add(problem, states, variation, values)? {
                Some(added) if depth < LONGEST_VARIATION => {
                    Place::Variation(number, added, depth + usize::from(has_move))
                }
                _ => Place::Lost,
            };
        }
        places.push(place);
    }
    let line = tree.values.first().map_or(1, |value| value.line);
    let solvable = problems.into_iter().map(|it| it.1).filter(|it| it.variations.len() > 1);
    Some(Vec::from_iter(solvable.map(with_right_moves_marked)))
        .filter(|problems| !problems.is_empty())
        .ok_or_else(|| {
            FileError::at(line, "this game has no move that can be played, so it is no problem")
        })
}

fn is_move(value: &Value) -> bool {
    ["B", "W"].contains(&value.name)
}

/// The side that makes the `first` move is the one to solve the problem.
fn set_up<'a>(
    nodes: impl Iterator<Item = &'a [Value<'a>]>,
    first: &[Value],
) -> Result<Problem, FileError> {
    let values = Vec::from_iter(nodes.flatten().copied().filter(|it| !is_move(it)));
    let mut start = State::at_end_of(&record(&values, RuleSet::Area, &mut Vec::new())?);
    let mover = first.iter().find_map(|value| value.name.parse().ok());
    start.give_turn(mover.unwrap_or(start.to_move()));
    let comment = values.iter().rfind(|it| it.name == "C").map(comment_in).unwrap_or_default();
    let root =
        Variation { next: Move::Done, parent: 0, children: Vec::new(), comment, is_right: false };
    Ok(Problem { start, variations: vec![root] })
}

/// Adds a node to the variation that it follows. Gives the variation that it ends, unless it is out
/// of turn, against the rules, or sets up stones in the middle of play.
fn add(
    problem: &mut Problem,
    states: &mut Vec<State>,
    mut last: usize,
    node: &[Value],
) -> Result<Option<usize>, FileError> {
    let (mut state, variations) = (states[last].clone(), &mut problem.variations);
    for (_, step) in steps_in(node, state.board().size())? {
        let next = match step {
            Step::Play(colour, point) if colour == state.to_move() => {
                point.map_or(Move::Pass(Points::NONE), Move::Stone)
            }
            Step::Turn(_) => continue,
            Step::Set(..) if last == 0 => continue,
            _ => return Ok(None),
        };
        if state.play(next).is_err() || state.phase() != Phase::Playing {
            return Ok(None);
        }
        let parent = std::mem::replace(&mut last, variations.len());
        variations[parent].children.push(last);
        variations.push(Variation {
            next,
            parent,
            children: Vec::new(),
            comment: String::new(),
            is_right: false,
        });
        states.push(state.clone());
    }
    if let Some(comment) = node.iter().find(|it| it.name == "C" && last > 0) {
        variations[last].is_right |= says_right(&String::from_utf8_lossy(comment.bytes));
        variations[last].comment = comment_in(comment);
    }
    Ok(Some(last))
}

/// Marks all that leads to a right comment. With no such comment, the main line is the solution.
/// The site goproblems.com joins its marks to the text, as in `CHOICERIGHTWell done`.
fn says_right(comment: &str) -> bool {
    let comment = OTHER_MARKS.iter().fold(comment.to_owned(), |text, mark| text.replace(mark, " "));
    let words =
        Vec::from_iter(comment.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()));
    let is_denial =
        |word: &&str| ["not", "wrong", "incorrect"].contains(&word.to_lowercase().as_str());
    let first_denial = words.iter().position(is_denial).unwrap_or(words.len());
    let is_mark = |word: &str| {
        word.split_once("RIGHT").is_some_and(|(before, _)| !before.ends_with(char::is_uppercase))
    };
    let is_verdict = |(place, word): (usize, &&str)| {
        let is_correct = ["Correct", "CORRECT"].contains(word) || (place, *word) == (0, "correct");
        is_correct && place < first_denial
    };
    words.iter().any(|word| is_mark(word)) || words.iter().enumerate().any(is_verdict)
}

fn with_right_moves_marked(mut problem: Problem) -> Problem {
    let variations = &mut problem.variations;
    if !variations.iter().any(|it| it.is_right) {
        let main_line =
            std::iter::successors(Some(0), |&it| variations[it].children.first().copied());
        let end = main_line.last().unwrap_or(0);
        variations[end].is_right = true;
    }
    for index in (1..variations.len()).rev() {
        let Variation { parent, is_right, .. } = variations[index];
        variations[parent].is_right |= is_right;
    }
    problem
}

/// Gives a comment as one safe line, without the words that only mark a variation.
fn comment_in(value: &Value) -> String {
    let text = String::from_utf8_lossy(value.bytes).replace('\\', "");
    let marks = OTHER_MARKS.into_iter().chain(says_right(&text).then_some("RIGHT"));
    let text = marks.fold(text, |text, mark| text.replace(mark, ""));
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    visible(&String::from_iter(line.chars().take(LONGEST_COMMENT))).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_comment_that_approves_marks_a_solution() {
        for comment in
            ["Correct", "correct!", "Good. Correct, not B2", "CHOICERIGHTWell done", "No eye.RIGHT"]
        {
            assert!(says_right(comment), "{comment}");
        }
        for comment in [
            "Not Correct",
            "INCORRECT",
            "ALRIGHT, no",
            "Wrong. Correct is E4",
            "Correction",
            "the right side",
        ] {
            assert!(!says_right(comment), "{comment}");
        }
    }
}
