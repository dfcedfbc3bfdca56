//! Schedules practice: reviewed mistakes go through Leitner's boxes, and each game has a level.

use std::collections::{HashMap, HashSet};

use super::journal::{Fields, Journal};
use super::{Day, SaveName};

const JOURNAL: Journal = Journal("practice");
/// A mistake comes back after these days, one for each right answer in a row. Then it is learned.
const INTERVALS: [u64; 5] = [1, 3, 7, 21, 60];
/// A player leaves a level after this many more right answers than wrong ones.
pub const STEPS_PER_LEVEL: usize = 4;
const MAX_STEPS: usize = 4 * STEPS_PER_LEVEL;

#[derive(Clone, Copy)]
pub struct Mistake {
    pub save: SaveName,
    /// The mistake was the move with this number.
    pub number: usize,
}

#[derive(Default)]
pub struct Schedule {
    /// Each mistake comes with its right answers in a row, and the day from which it is due.
    mistakes: Vec<(Mistake, usize, Day)>,
    places: HashMap<(u64, usize), usize>,
    steps: HashMap<String, usize>,
    /// The lessons that are done, each as its game and its number.
    lessons: HashSet<(String, usize)>,
    pub warnings: Vec<String>,
}

impl Mistake {
    /// Records the mistake. One that is known already keeps its place in the schedule.
    pub fn keep(&self) -> anyhow::Result<()> {
        let Self { save: SaveName { game, id, sum }, number } = self;
        JOURNAL.append(&format!("mistake game={game} id={id} move={number} save={sum:08x}"))
    }

    pub fn keep_answer(&self, is_right: bool, today: Day) -> anyhow::Result<()> {
        let (id, number) = (self.save.id, self.number);
        JOURNAL.append(&format!("retried id={id} move={number} right={is_right} day={}", today.0))
    }
}

impl Schedule {
    pub fn read() -> anyhow::Result<Self> {
        let mut schedule = Self::default();
        schedule.warnings = JOURNAL.read(|kind, fields| schedule.take(kind, fields))?;
        Ok(schedule)
    }

    /// Lists the mistakes that are due, the latest first.
    pub fn due(&self, today: Day) -> Vec<Mistake> {
        let due = self
            .mistakes
            .iter()
            .rev()
            .filter(|(_, right, day)| *right <= INTERVALS.len() && *day <= today);
        due.map(|(mistake, ..)| *mistake).collect()
    }

    /// Tells how far the player has come through a game's generated positions.
    pub fn steps(&self, game: &str) -> usize {
        self.steps.get(game).copied().unwrap_or(0)
    }

    pub fn note_answer(&mut self, game: &str, is_right: bool) {
        let steps = self.steps.entry(game.to_owned()).or_default();
        // A player at the top goes round the last level, so that each of its themes comes up.
        *steps = match is_right {
            true if *steps + 1 == MAX_STEPS => MAX_STEPS - STEPS_PER_LEVEL,
            true => *steps + 1,
            false => steps.saturating_sub(1),
        };
    }

    pub fn keep_answer(game: &str, is_right: bool) -> anyhow::Result<()> {
        JOURNAL.append(&format!("answered game={game} right={is_right}"))
    }

    pub fn has_learned(&self, game: &str, lesson: usize) -> bool {
        self.lessons.contains(&(game.to_owned(), lesson))
    }

    pub fn keep_lesson(game: &str, lesson: usize) -> anyhow::Result<()> {
        JOURNAL.append(&format!("learned game={game} lesson={lesson}"))
    }

    fn take(&mut self, kind: &str, fields: &Fields) -> Option<()> {
        let key = || Some((fields.get("id")?, fields.get("move")?));
        match kind {
            "mistake" => {
                let (id, number) = key()?;
                let save = SaveName { game: fields.name("game")?, id, sum: fields.sum("save")? };
                let mistake = Mistake { save, number };
                if *self.places.entry((id, number)).or_insert(self.mistakes.len())
                    == self.mistakes.len()
                {
                    self.mistakes.push((mistake, 0, Day(0)));
                }
            }
            "retried" => {
                let (is_right, day): (bool, u64) = (fields.get("right")?, fields.get("day")?);
                if let Some(&place) = self.places.get(&key()?) {
                    let (_, right, due) = &mut self.mistakes[place];
                    let wait = INTERVALS.get(*right).filter(|_| is_right).unwrap_or(&0);
                    (*right, *due) =
                        (if is_right { *right + 1 } else { 0 }, Day(day.saturating_add(*wait)));
                }
            }
            "answered" => self.note_answer(&fields.name("game")?, fields.get("right")?),
            "learned" => {
                self.lessons.insert((fields.name("game")?.to_string(), fields.get("lesson")?));
            }
            _ => {}
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_comes_back_less_often_as_it_is_got_right() {
        let mut schedule = Schedule::default();
        schedule.take("mistake", &Fields::of("game=go id=7 move=3 save=7a")).unwrap();
        let mut days = Vec::new();
        for day in 0..400 {
            if !schedule.due(Day(day)).is_empty() {
                let answer = format!("id=7 move=3 right={} day={day}", days.len() != 2);
                schedule.take("retried", &Fields::of(&answer)).unwrap();
                days.push(day);
            }
        }
        assert_eq!(days, [0, 1, 4, 5, 6, 9, 16, 37, 97]);
    }
}
