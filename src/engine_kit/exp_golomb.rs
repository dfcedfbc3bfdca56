//! Whole numbers as a stream of bits, in Exp-Golomb codes, which are shorter for smaller numbers.
//!
//! With order k, n is stored as m = n + 2^k: a zero for each bit of m beyond k + 1, a one, and then
//! m's bits below its highest. Bytes fill from their lowest bit.

/// A reader of numbers below 2^24.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Reads the next number; `None` at the end of the stream.
    #[inline]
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

    #[inline]
    pub fn signed(&mut self, order: u32) -> Option<i32> {
        self.number(order).map(|number| (number >> 1) as i32 ^ -((number & 1) as i32))
    }
}

/// Each block of this many bytes has an order of its own.
pub const BLOCK: usize = 64;
pub const COUNT_ORDER: u32 = 20;

/// Reads signed bytes that are mostly small. Their count comes first. Each block then starts with
/// its order plus one, or with 0 if it is all zeros.
pub fn unpack_bytes(packed: &[u8]) -> Vec<u8> {
    let mut reader = BitReader::new(packed);
    let mut bytes = vec![0; reader.number(COUNT_ORDER).unwrap_or(0) as usize];
    for block in bytes.chunks_mut(BLOCK) {
        if let Some(order @ 1..) = reader.number(1) {
            block.fill_with(|| reader.signed(order - 1).unwrap_or(0) as u8);
        }
    }
    bytes
}
