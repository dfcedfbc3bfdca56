//! A record of how often training has lost in each stage.

use crate::g2048::engine::stages::{STAGE_SUM, STAGES};

/// Running means over each stage's latest tries.
pub struct StageRecord {
    /// The share of each stage's tries that were lost.
    risks: [f32; STAGES],
    /// The value of each stage's first board.
    values: [f32; STAGES],
    tries: [u32; STAGES],
}

impl Default for StageRecord {
    fn default() -> Self {
        Self { risks: [0.1; STAGES], values: [1.0; STAGES], tries: [0; STAGES] }
    }
}

impl StageRecord {
    pub fn note(&mut self, stage: usize, value: f32, is_survived: bool) {
        self.tries[stage] = (self.tries[stage] + 1).min(2000);
        let share = 1.0 / (self.tries[stage] + 10) as f32;
        self.risks[stage] += share * (f32::from(!is_survived) - self.risks[stage]);
        self.values[stage] += share * (value - self.values[stage]);
    }

    /// A stage's risk of loss, as a multiple of the mean stage's.
    pub fn relative_risk(&self, stage: usize) -> f32 {
        self.risks[stage] * STAGES as f32 / self.risks.iter().sum::<f32>()
    }

    /// The points to come from each stage's start. After 32768, a game is taken to go on as it does
    /// after 16384.
    pub fn points_to_come(&self) -> [f32; STAGES] {
        let mut to_come = [0.0; STAGES];
        for _ in 0..2 {
            let mut later = to_come[STAGES - 32];
            for stage in (0..STAGES).rev() {
                let gain = points_by(stage + 1) - points_by(stage);
                later = (1.0 - self.risks[stage]) * (gain + later);
                to_come[stage] = later;
            }
        }
        to_come
    }

    /// The factor that turns a value into the points to come, at each stage's start.
    pub fn points_per_value(&self) -> [u32; STAGES] {
        let to_come = self.points_to_come();
        std::array::from_fn(|stage| (to_come[stage] / self.values[stage].max(0.05)) as u32)
    }
}

/// The points of the merges that make a stage's large tiles out of 2s.
fn points_by(stage: usize) -> f32 {
    let sum = stage as u32 * STAGE_SUM;
    (1..17).map(|rank| (sum & 1 << rank) * (rank - 1)).sum::<u32>() as f32
}
