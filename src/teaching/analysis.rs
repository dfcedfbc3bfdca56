//! The analysis board: what may be done there, and the words for its best moves.

use super::judgement::line_in_words;
use crate::engine_kit::Sorting;
use crate::json::Json;
use crate::midend::{Candidate, Command, Game, Job};
use crate::words::{WIDTH, wrapped_to};

pub const ANALYSIS_HELP: &str = "\
On the analysis board you move for both sides. Whatever is hidden in the game
is made up here, so it tells you nothing of the real one.
  undo, redo   step back, or on again
  analyze      look deeper
  from FILE    go to another position: a board, or moves in place of the file
  hint         hear the best move's reason
  back, q      return to where you were
";

/// Each look is deeper than the last. The first is quick enough to seem immediate.
const BUDGETS: [f64; 5] = [0.035, 0.25, 1.0, 4.0, 16.0];
const QUICK_LOOKS: usize = 2;
const MOST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Analysis {
    /// The number of looks that this position has had.
    looks: usize,
    pub candidates: Vec<Candidate>,
    /// No deeper look is to be taken until the player asks for one.
    pub is_resting: bool,
}

/// What a command comes to on the analysis board.
pub enum AnalysisStep {
    Apply(Command),
    LookDeeper,
    GoTo(String),
    Back,
}

impl AnalysisStep {
    pub fn of(command: Command) -> Self {
        use Command::{Ai, Analyze, Computer, Follow, Level, New, Retry, Review, TakeOver};
        match command {
            Analyze(None) => Self::LookDeeper,
            Command::From(position) => Self::GoTo(position),
            Command::Back | Command::GiveUp => Self::Back,
            Ai(_)
            | Analyze(_)
            | Computer(_)
            | Follow(..)
            | Level(_)
            | New
            | Retry(_)
            | Review(_)
            | TakeOver
            | Command::Restart => Self::Apply(Command::Refuse(
                "That command is for a game. Type back to return to it.".to_owned(),
            )),
            other => Self::Apply(other),
        }
    }
}

impl Analysis {
    /// Gives the job of the next look, unless there is nothing more to find.
    pub fn next_look(&self, game: &Game) -> Option<Job<Vec<Candidate>>> {
        // Exact values may come with lines that a quick look had to cut short.
        let is_settled =
            self.looks > QUICK_LOOKS && self.candidates.iter().all(|it| it.rating.is_exact);
        let side = game.side_to_act();
        let has_turn = !game.is_finished() && game.seats[side].is_human();
        let budget = BUDGETS.get(self.looks).filter(|_| has_turn && !is_settled)?;
        Some(game.analyst(side, *budget, MOST_SHOWN))
    }

    /// The engine's choice stays first, though a move that it looked at less may be rated higher.
    pub fn note_look(&mut self, mut candidates: Vec<Candidate>) {
        if let [_, others @ ..] = &mut candidates[..] {
            others.order_by(|a, b| b.rating.value.total_cmp(&a.rating.value));
        }
        (self.looks, self.candidates) = (self.looks + 1, candidates);
    }

    pub fn looks(&self) -> usize {
        self.looks
    }

    /// Tells each candidate with its worth and its line.
    pub fn in_words(&self) -> String {
        let told = self.candidates.iter().map(|Candidate { name, worth, line, .. }| {
            let line = match line.len() {
                ..2 => String::new(),
                _ => format!(": {}", line_in_words(line)),
            };
            let text = format!("{} {worth}{line}.", name.text);
            format!("\n  {}", wrapped_to(WIDTH - 4, &text).replace('\n', "\n    "))
        });
        format!("{}{}", self.heading(), String::from_iter(told))
    }

    fn heading(&self) -> String {
        let is_exact = self.candidates.iter().all(|it| it.rating.is_exact);
        format!("The best moves{}:", if is_exact { "" } else { ", as an estimate" })
    }

    /// Tells the same in few words, for the room beside a board. Only the best has its line.
    pub fn in_brief(&self) -> String {
        let told = self.candidates.iter().map(|it| format!("{} {}.", it.name.text, it.worth));
        let heading = self.candidates.first().map(|_| self.heading());
        let best = self.candidates.first().filter(|best| best.line.len() > 1);
        let line = best.map(|best| format!("Best line: {}.", line_in_words(&best.line)));
        Vec::from_iter(heading.into_iter().chain(told).chain(line)).join("\n")
    }

    /// Gives ratings as `rate` does. In a game for two with nothing hidden, each has its line.
    pub fn as_json(candidates: &[Candidate], game: &Game) -> Json {
        let has_lines = game.facts().sides == 2 && !game.facts().has_secrets;
        Json::list(candidates.iter().map(|Candidate { rating, line, .. }| {
            let mut fields = vec![
                ("action", Json::text(&rating.action)),
                ("value", rating.value.into()),
                ("exact", rating.is_exact.into()),
            ];
            fields.extend(has_lines.then(|| ("line", Json::list(line.iter().map(Json::text)))));
            Json::Object(fields)
        }))
    }
}
