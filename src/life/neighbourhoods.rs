//! Sets of neighbourhoods, in Hensel's notation for isotropic rules.
//!
//! A digit stands for all neighbourhoods with that many live cells. Letters after it keep only those
//! of some shapes, however turned or mirrored, and letters after a minus leave those out: `2-a3ij`.

use std::fmt::{self, Display};

/// For 0 to 4 live neighbours, this lists each letter with one neighbourhood of its shape, as a bit
/// for each neighbour clockwise from the top. For 5 to 8, a letter is the dead ones' shape.
#[rustfmt::skip]
const SHAPES: [&[(u8, u8)]; 5] = [
    &[(b' ', 0)],
    &[(b'c', 2), (b'e', 1)],
    &[(b'a', 3), (b'c', 10), (b'e', 5), (b'i', 17), (b'k', 9), (b'n', 34)],
    &[
        (b'a', 7), (b'c', 42), (b'e', 21), (b'i', 14), (b'j', 13), (b'k', 37), (b'n', 11),
        (b'q', 35), (b'r', 19), (b'y', 41),
    ],
    &[
        (b'a', 15), (b'c', 170), (b'e', 85), (b'i', 27), (b'j', 53), (b'k', 45), (b'n', 46),
        (b'q', 39), (b'r', 23), (b't', 57), (b'w', 54), (b'y', 43), (b'z', 51),
    ],
];

/// Each neighbourhood's place among the shapes of its count.
static SHAPE_OF: [u8; 256] = {
    let (mut table, mut case) = ([0; 256], 0);
    while case < 5 * 16 * 8 {
        let (count, shape, symmetry) = (case / 128, case / 8 % 16, case as u32 % 8);
        if shape < SHAPES[count].len() {
            let ring = SHAPES[count][shape].1;
            let ring = if symmetry < 4 { ring } else { ring.reverse_bits().rotate_left(1) };
            let ring = ring.rotate_left(2 * symmetry);
            table[ring as usize] = shape as u8;
            table[if count < 4 { !ring } else { ring } as usize] = shape as u8;
        }
        case += 1;
    }
    table
};

/// A set of neighbourhoods has a bit for each shape, under each count of live neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Neighbourhoods([u16; 9]);

impl Neighbourhoods {
    /// Makes the set of all neighbourhoods whose count of live cells has a bit in `counts`.
    pub const fn with_counts(counts: u16) -> Self {
        let (mut shapes, mut count) = ([0; 9], 0);
        while count < 9 {
            shapes[count] = (counts >> count & 1) * all_shapes(count);
            count += 1;
        }
        Self(shapes)
    }

    /// Parses Hensel's notation, which must be in lower case.
    pub fn read(mut text: &str) -> Option<Self> {
        let mut set = Self::default();
        while let Some(digit) = text.chars().next() {
            let count = digit.to_digit(9)? as usize;
            let end =
                text[1..].find(|it: char| it.is_ascii_digit()).map_or(text.len(), |it| it + 1);
            let (letters, all) = (&text[1..end], all_shapes(count));
            let bit = |letter| Some(1 << shapes(count).iter().position(|it| it.0 == letter)?);
            let bits = |letters: &str| letters.bytes().try_fold(0, |all, it| Some(all | bit(it)?));
            set.0[count] |= match letters.strip_prefix('-') {
                Some(left_out) => all ^ bits(left_out).filter(|&bits| bits != 0)?,
                None if letters.is_empty() => all,
                None => bits(letters)?,
            };
            text = &text[end..];
        }
        Some(set)
    }

    /// `ring` has a bit for each neighbour, clockwise from the one above.
    #[inline(always)]
    pub fn contains(&self, ring: u8) -> bool {
        self.0[ring.count_ones() as usize] >> SHAPE_OF[usize::from(ring)] & 1 == 1
    }

    /// Gives two sets of counts as bits: those with every shape in the set, and those with some.
    pub fn whole_and_partial_counts(&self) -> (u16, u16) {
        let counts =
            |has: &dyn Fn(usize) -> bool| (0..9).map(|it| u16::from(has(it)) << it).sum::<u16>();
        let whole = counts(&|count| self.0[count] == all_shapes(count));
        (whole, counts(&|count| self.0[count] != 0) ^ whole)
    }
}

const fn shapes(count: usize) -> &'static [(u8, u8)] {
    SHAPES[if count < 5 { count } else { 8 - count }]
}

const fn all_shapes(count: usize) -> u16 {
    (1 << shapes(count).len()) - 1
}

/// A set is written in its shortest spelling, as in Golly.
impl Display for Neighbourhoods {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..9).filter(|&count| self.0[count] != 0).try_for_each(|count| {
            let [left_out, kept] = [0, 1].map(|bit| {
                let shapes = (0..).zip(shapes(count)).filter(|it| self.0[count] >> it.0 & 1 == bit);
                String::from_iter(shapes.map(|(_, shape)| char::from(shape.0)))
            });
            match left_out.len() {
                0 => write!(formatter, "{count}"),
                length if length + 1 < kept.len() => write!(formatter, "{count}-{left_out}"),
                _ => write!(formatter, "{count}{kept}"),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letters_of_a_count_share_out_its_neighbourhoods_by_shape() {
        for (text, rings) in [
            ("2i", &[0b0001_0001, 0b0100_0100][..]),
            ("4c", &[0b1010_1010]),
            ("6n", &[0b0111_0111, 0b1101_1101]),
            ("3a", &[0b0000_0111, 0b0001_1100, 0b0111_0000, 0b1100_0001]),
            ("08", &[0, 255]),
        ] {
            let set = Neighbourhoods::read(text).unwrap();
            assert_eq!(Vec::from_iter((0..=255).filter(|&ring| set.contains(ring))), rings);
        }
        for ring in 0..=255_u8 {
            let [own, turned, mirrored] =
                [ring, ring.rotate_left(2), ring.reverse_bits().rotate_left(3)]
                    .map(|ring| SHAPE_OF[usize::from(ring)]);
            assert_eq!([turned, mirrored], [own; 2]);
        }
    }
}
