//! A game's stages, by the sum of its tiles.

pub const STAGE_SUM: u32 = 512;
/// The stages reach a little past the making of 32768.
pub const STAGES: usize = 68;

/// Interpolates a table that has a figure for each stage's start, for tiles that add up to `sum`.
pub fn between_stages(table: &[u32; STAGES], sum: u32) -> f32 {
    let stage = (sum / STAGE_SUM) as usize;
    let [start, end] = [stage, stage + 1].map(|it| table[it.min(STAGES - 1)] as f32);
    start + (end - start) * (sum % STAGE_SUM) as f32 / STAGE_SUM as f32
}
