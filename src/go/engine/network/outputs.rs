//! The meaning of the last layer's channels. Play and training both read them here.
//!
//! The arithmetic is only what IEEE 754 fixes to the bit, so it is the same on every processor.

/// The logits of the next three moves. The later two only help training along.
pub const MOVES: [usize; 3] = [0, 1, 2];
/// The logit that the point ends as the mover's.
pub const OWNER: usize = 3;
/// This channel corrects the lead that the owners add up to. It and the next two are read as means
/// over the board.
pub const EXTRA_LEAD: usize = 4;
/// The logarithm of how surely a lead wins.
pub const CERTAINTY: usize = 5;
/// The logit of a pass.
pub const PASSING: usize = 6;
pub const OUTPUTS: usize = 8;

pub type Outputs = [f32; OUTPUTS];

/// The mover's lead before komi, and how surely it wins. The network never sees the komi, so it
/// serves for any.
#[derive(Clone, Copy)]
pub struct ValueHead {
    pub lead: f32,
    /// The amount that a point of lead adds to the logit of a win.
    pub certainty: f32,
}

impl ValueHead {
    pub fn new(outputs: &[Outputs]) -> Self {
        let size = (outputs.len() as f32).sqrt();
        Self {
            lead: outputs.iter().map(ownership).sum::<f32>() + size * mean(outputs, EXTRA_LEAD),
            certainty: exp(mean(outputs, CERTAINTY)) / size,
        }
    }

    /// The mover's chance, if it must lead by more than `needed`.
    pub fn chance(self, needed: f32) -> f32 {
        sigmoid((self.lead - needed) * self.certainty)
    }
}

/// A point's ownership, from -1 for the enemy to 1 for the mover.
pub fn ownership(outputs: &Outputs) -> f32 {
    2.0 * sigmoid(outputs[OWNER]) - 1.0
}

pub fn mean(outputs: &[Outputs], channel: usize) -> f32 {
    outputs.iter().map(|point| point[channel]).sum::<f32>() / outputs.len() as f32
}

/// Turns logits into chances.
pub fn softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = exp(*logit - most));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|chance| *chance /= total);
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + exp(-logit))
}

/// Raises e to a `power`, which is cut off at 30 either way. The standard library's `exp` differs
/// between platforms.
pub fn exp(power: f32) -> f32 {
    let part = power.clamp(-30.0, 30.0) / 64.0;
    let series =
        [5.0, 4.0, 3.0, 2.0, 1.0].iter().fold(1.0, |sum, term| 1.0 + sum * part * (1.0 / term));
    (0..6).fold(series, |root, _| root * root)
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_close_to_the_true_one() {
        for power in (-1500..=1500).map(|step| step as f32 / 100.0) {
            assert!((super::exp(power) / power.exp() - 1.0).abs() < 1e-4, "{power}");
        }
    }
}
