//! Turns a record's steps into a position and back. A record may break rules that play must keep.

use super::State;
use crate::go::moves::Illegal;
use crate::go::record::{Record, Step};
use crate::go::rules::Suicide;
use crate::model::colour::Colour;
use crate::model::komi::Komi;

impl State {
    /// A record that gives no komi has none.
    pub fn at_start_of(record: &Record) -> Self {
        let rules = record.rules.unwrap_or_default();
        Self { rules, ..Self::new(record.size, record.komi.unwrap_or(Komi(0.0))) }
    }

    pub fn at_end_of(record: &Record) -> Self {
        let mut state = Self::at_start_of(record);
        record.steps.iter().for_each(|&step| state.follow(step));
        state
    }

    /// The steps that led here. The last says whose turn it is, if the others do not tell.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps: Vec<Step> = self.latest_first().map(|past| past.step).collect();
        let mover =
            |step: &Step| if let Step::Play(colour, _) = step { Some(*colour) } else { None };
        let usual = steps.iter().find_map(mover).map_or(Colour::Black, Colour::other);
        let ends_with_pass = matches!(steps[..], [Step::Play(_, None), ..]);
        steps.reverse();
        // Handing the turn over and back undoes a pass's effect on the count.
        if self.to_move == usual && ends_with_pass && !self.follows_pass {
            steps.extend([usual.other(), usual].map(Step::Turn));
        }
        steps.extend((self.to_move != usual).then_some(Step::Turn(self.to_move)));
        steps
    }

    /// Why the step would be illegal under any rules that treat suicide so, if it would be.
    pub fn objection_to(&self, step: Step, suicide: Suicide) -> Option<Illegal> {
        let Step::Play(colour, Some(point)) = step else { return None };
        self.check_as_recorded(colour, point, suicide).err()
    }

    /// The step must come from a record that has been checked.
    pub fn follow(&mut self, step: Step) {
        self.force(step).expect("a record has been checked");
    }

    /// Follows a step, unless it retakes a ko or is a suicide that is not allowed.
    pub fn take(&mut self, step: Step, suicide: Suicide) -> Result<(), Illegal> {
        self.objection_to(step, suicide).map_or_else(|| self.force(step), Err)
    }

    /// Follows a record, which says what was played. So it heeds no turns, no ko and no ban on
    /// suicide, and it does not stop for a count.
    pub fn force(&mut self, step: Step) -> Result<(), Illegal> {
        let board = match step {
            Step::Turn(colour) => {
                self.give_turn(colour);
                return Ok(());
            }
            Step::Play(_, None) => self.board,
            Step::Play(colour, Some(point)) => self.board_after(colour, point)?,
            Step::Set(colour, points) => match (points - self.board.points()).iter().next() {
                Some(point) => return Err(Illegal::OffBoard(point)),
                None => self.board.with(points, colour),
            },
        };
        self.check_length()?;
        self.record(step, board);
        Ok(())
    }
}
