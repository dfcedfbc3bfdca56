//! Sets the problems of an SGF file, and answers from their variations.

use super::format::{Problem, Variation, read_problems};
use super::moves::Action;
use super::points::Points;
use super::practice::posed;
use super::state::State;
use crate::files::FileError;
use crate::front::{GameNumber, Opened};
use crate::midend::Decision;
use crate::model::Seed;
use crate::teaching::{Exercise, Goal, Response};

pub fn read(file: &[u8], number: GameNumber) -> Result<Opened<Vec<Exercise>>, FileError> {
    let exercise = |Problem { start, variations }| {
        let task = sentences([&format!("{} to play", start.to_move()), &variations[0].comment]);
        let puzzle = posed(&start, (task, String::new()), Points::NONE, Solution(variations));
        Exercise::made(puzzle, "from the file", Seed(0))
    };
    Ok(read_problems(file, number)?.map(|problems| problems.into_iter().map(exercise).collect()))
}

struct Solution(Vec<Variation>);

impl Solution {
    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        self.0[parent].children.iter().copied()
    }

    /// Finds a move's variation. If the file has it twice, a right one counts.
    fn child(&self, parent: usize, action: &Action) -> Option<usize> {
        self.children(parent)
            .filter(|&it| self.0[it].next == action.0)
            .min_by_key(|&it| !self.0[it].is_right)
    }

    fn right_child(&self, parent: usize) -> Option<usize> {
        self.children(parent).find(|&it| self.0[it].is_right)
    }

    fn after(&self, actions: &[Action]) -> usize {
        actions.iter().fold(0, |parent, action| self.child(parent, action).expect("it was right"))
    }
}

impl Goal<State> for Solution {
    fn answers(&mut self, _: &State, earlier: &[Action]) -> Vec<Action> {
        let right = self.children(self.after(earlier)).filter(|&it| self.0[it].is_right);
        right.map(|it| Action(self.0[it].next)).collect()
    }

    fn respond(&mut self, it: &Decision<State>, earlier: &[Action]) -> Response<Action> {
        let Some(played) = self.child(self.after(earlier), it.action) else {
            return Response::Wrong {
                why: "The file has no variation with that move.".to_owned(),
                sequel: Vec::new(),
            };
        };
        if !self.0[played].is_right {
            let line =
                Vec::from_iter(std::iter::successors(Some(played), |&it| self.children(it).next()));
            let why = sentences([&self.0[line[line.len() - 1]].comment]);
            return Response::Wrong {
                why,
                sequel: line[1..].iter().map(|&it| Action(self.0[it].next)).collect(),
            };
        }
        let reply = self.right_child(played);
        let task = reply
            .and_then(|it| self.right_child(it))
            .map(|_| format!("{} to play on.", it.view.to_move()));
        let text =
            sentences([Some(played), reply].into_iter().flatten().map(|it| &self.0[it].comment));
        Response::Right {
            text,
            reply: Vec::from_iter(reply.map(|it| Action(self.0[it].next))),
            task,
        }
    }
}

/// Joins comments, and gives each a full stop unless it has its own.
fn sentences<'a>(comments: impl IntoIterator<Item = &'a String>) -> String {
    let ended = comments.into_iter().filter(|it| !it.is_empty()).map(|comment| {
        format!("{comment}{}", if comment.ends_with(char::is_alphanumeric) { "." } else { "" })
    });
    Vec::from_iter(ended).join(" ")
}
