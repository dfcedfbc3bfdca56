//! Turns a stream of UTF-16 into UTF-8.

use std::io::{self, Cursor, Read};

#[derive(Clone, Copy)]
pub enum ByteOrder {
    Little,
    Big,
}

impl ByteOrder {
    /// Recognises UTF-16 by its BOM, or by the zero byte of a first character that is ASCII.
    pub fn of_utf16(first_bytes: &[u8]) -> Option<Self> {
        match first_bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(Self::Little),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(Self::Big),
            _ => None,
        }
    }
}

pub struct Utf16Reader<R> {
    source: R,
    order: ByteOrder,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16Reader<R> {
    pub fn new(source: R, order: ByteOrder) -> Self {
        Self { source, order, decoded: Cursor::default() }
    }

    /// Half a unit at the end of the stream becomes U+FFFD.
    fn read_units(&mut self, count: u64) -> io::Result<Vec<u16>> {
        let mut bytes = Vec::new();
        self.source.by_ref().take(2 * count).read_to_end(&mut bytes)?;
        let unit = |pair: &[u8]| match (pair, self.order) {
            (&[low, high], ByteOrder::Little) | (&[high, low], ByteOrder::Big) => {
                u16::from_be_bytes([high, low])
            }
            _ => 0xfffd,
        };
        Ok(bytes.chunks(2).map(unit).collect())
    }
}

impl<R: Read> Read for Utf16Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let mut units = self.read_units(4096)?;
            let splits_a_pair = units.last().is_some_and(|unit| (0xd800..0xdc00).contains(unit));
            if splits_a_pair {
                units.extend(self.read_units(1)?);
            }
            self.decoded = Cursor::new(String::from_utf16_lossy(&units));
        }
        self.decoded.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_byte_orders_decode_across_chunks() {
        let text = format!("a{}", "🧩".repeat(5000));
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big] {
            let order = ByteOrder::of_utf16(&bytes).unwrap();
            assert_eq!(io::read_to_string(Utf16Reader::new(&bytes[..], order)).unwrap(), text);
        }
    }
}
