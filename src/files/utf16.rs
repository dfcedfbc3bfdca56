//! Turns a stream of UTF-16 into UTF-8.

use std::io::{self, Cursor, Read};

#[derive(Clone, Copy)]
pub enum ByteOrder {
    Little,
    Big,
}

impl ByteOrder {
    /// Recognises UTF-16 by its byte order mark.
    pub fn of_utf16(first_bytes: &[u8]) -> Option<Self> {
        match first_bytes {
            [0xff, 0xfe, ..] => Some(Self::Little),
            [0xfe, 0xff, ..] => Some(Self::Big),
            _ => None,
        }
    }
}

pub struct Utf16Reader<R> {
    source: R,
    order: ByteOrder,
    /// The last read may have ended with half a unit or half a pair, which waits here.
    undecoded: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16Reader<R> {
    pub fn new(source: R, order: ByteOrder) -> Self {
        Self { source, order, undecoded: Vec::new(), decoded: Cursor::default() }
    }

    /// Decodes what one read gives, so that a line is passed on as soon as it has come. Returns
    /// whether the stream goes on. Half a unit at its end becomes U+FFFD.
    fn decode_more(&mut self) -> io::Result<bool> {
        let mut bytes = [0; 8192];
        let count = self.source.read(&mut bytes)?;
        self.undecoded.extend(&bytes[..count]);
        let unit = |pair: &[u8]| match (pair, self.order) {
            (&[low, high], ByteOrder::Little) | (&[high, low], ByteOrder::Big) => {
                u16::from_be_bytes([high, low])
            }
            _ => 0xfffd,
        };
        let mut units: Vec<u16> = self.undecoded.chunks(2).map(unit).collect();
        if count > 0 {
            units.truncate(self.undecoded.len() / 2);
            units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        }
        self.undecoded.drain(..self.undecoded.len().min(2 * units.len()));
        self.decoded = Cursor::new(String::from_utf16_lossy(&units));
        Ok(count > 0)
    }
}

impl<R: Read> Read for Utf16Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.position() == self.decoded.get_ref().len() as u64
            && self.decode_more()?
        {}
        self.decoded.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_byte_orders_decode_across_chunks() {
        let text = format!("\u{feff}{}", "🧩".repeat(5000));
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big] {
            let order = ByteOrder::of_utf16(&bytes).unwrap();
            for cut in 1..8 {
                let source = bytes[..cut].chain(&bytes[cut..]);
                assert_eq!(io::read_to_string(Utf16Reader::new(source, order)).unwrap(), text);
            }
        }
    }
}
