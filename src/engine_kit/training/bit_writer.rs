//! The writer of the Exp-Golomb codes that `exp_golomb` reads.

use crate::engine_kit::exp_golomb::{BLOCK, COUNT_ORDER};

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    pub fn number(&mut self, number: u32, order: u32) {
        let shifted = u64::from(number) + (1 << order);
        let width = shifted.ilog2();
        self.bits(1 << (width - order), width - order + 1);
        self.bits(shifted - (1 << width), width);
    }

    /// Writes a signed number in zigzag order: 0, -1, 1, -2 and so on.
    pub fn signed(&mut self, number: i32, order: u32) {
        self.number(zigzag(number), order);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bits(0, 7);
        self.bytes
    }

    fn bits(&mut self, bits: u64, count: u32) {
        self.pending |= bits << self.pending_bits;
        self.pending_bits += count;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.pending_bits) = (self.pending >> 8, self.pending_bits - 8);
        }
    }
}

fn zigzag(number: i32) -> u32 {
    (number << 1 ^ number >> 31) as u32
}

/// The number of bits that `BitWriter::signed` writes.
pub fn signed_length(number: i32, order: u32) -> u32 {
    2 * (zigzag(number) + (1 << order)).ilog2() - order + 1
}

/// Packs signed bytes as `unpack_bytes` reads them.
pub fn pack_bytes(bytes: &[u8]) -> Vec<u8> {
    let mut writer = BitWriter::default();
    writer.number(bytes.len() as u32, COUNT_ORDER);
    for block in bytes.chunks(BLOCK) {
        let numbers = || block.iter().map(|&byte| i32::from(byte.cast_signed()));
        let length = |&order: &u32| numbers().map(|it| signed_length(it, order)).sum::<u32>();
        match (0..8).min_by_key(length).filter(|_| numbers().any(|it| it != 0)) {
            Some(order) => {
                writer.number(order + 1, 1);
                numbers().for_each(|number| writer.signed(number, order));
            }
            None => writer.number(0, 1),
        }
    }
    writer.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine_kit::exp_golomb::{BitReader, unpack_bytes};

    #[test]
    fn bytes_come_back_as_packed_and_small_ones_take_less_room() {
        let small = (0..1000).map(|place| (place % 5 - 2) as u8);
        let bytes = Vec::from_iter((0..=255).chain([0; 200]).chain(small));
        for length in [0, 1, 64, 65, bytes.len()] {
            assert_eq!(unpack_bytes(&pack_bytes(&bytes[..length])), bytes[..length]);
        }
        assert!(pack_bytes(&bytes).len() < bytes.len() / 2);
    }

    #[test]
    fn numbers_come_back_as_written() {
        let numbers = [0, 1, -1, 7, -8, 300, -32768, (1 << 23) - 1, 0];
        for order in 0..8 {
            let mut writer = BitWriter::default();
            numbers.iter().for_each(|&number| writer.signed(number, order));
            let bytes = writer.finish();
            let mut reader = BitReader::new(&bytes);
            assert_eq!(std::iter::from_fn(|| reader.signed(order)).collect::<Vec<_>>(), numbers);
        }
    }
}
