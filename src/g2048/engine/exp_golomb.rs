//! Whole numbers as a stream of bits, in Exp-Golomb codes, which are shorter for smaller numbers.
//!
//! With order k, n is stored as m = n + 2^k: a zero for each bit of m beyond k + 1, a one, and then
//! m's bits below its highest. Bytes fill from their lowest bit.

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

/// The bits that `BitWriter::signed` takes.
pub fn signed_length(number: i32, order: u32) -> u32 {
    2 * (zigzag(number) + (1 << order)).ilog2() - order + 1
}

/// Reads numbers below 2^24.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Reads the next number; `None` at the end of the stream.
    pub fn number(&mut self, order: u32) -> Option<u32> {
        let rest = self.bytes.get(self.position / 8..)?;
        let word = match rest.first_chunk() {
            Some(&chunk) => u64::from_le_bytes(chunk),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        } >> (self.position % 8);
        let zeros = (word != 0).then_some(word.trailing_zeros())?;
        let width = zeros + order;
        self.position += (zeros + 1 + width) as usize;
        Some(((word >> (zeros + 1)) % (1 << width) + (1 << width) - (1 << order)) as u32)
    }

    pub fn signed(&mut self, order: u32) -> Option<i32> {
        self.number(order).map(|number| (number >> 1) as i32 ^ -((number & 1) as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
