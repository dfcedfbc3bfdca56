//! Reads the cells of an RLE file, which may be broken into lines anywhere.

use super::builder::{PatternBuilder, within_limit};
use super::states::States;
use crate::console::quoted_char;

/// The capitals `A` to `X` are the states from 1 on. A prefix from `p` on adds as many again.
const LETTERS: usize = 24;

#[derive(Default)]
pub struct RleBody {
    pub has_header: bool,
    pub states: States,
    /// A run's count waits here for its letter, which may be on the next line.
    count: Option<i128>,
    /// The last letter is kept if a capital after it would complete a state's name.
    prefix: Option<char>,
}

impl RleBody {
    pub fn ends_with_count(&self) -> bool {
        self.count.is_some()
    }

    /// Reads cells up to the end of the text, or up to a `!` or `#`, which is then returned.
    pub fn feed(
        &mut self,
        text: &str,
        builder: &mut PatternBuilder,
    ) -> Result<Option<char>, String> {
        let mut rest = text;
        loop {
            let plain =
                if self.prefix.is_none() { self.short_runs(rest.as_bytes(), builder)? } else { 0 };
            let mut symbols = rest[plain..].chars();
            let Some(symbol) = symbols.next() else { return Ok(None) };
            if !symbol.is_whitespace() {
                self.symbol(symbol, builder)?;
            }
            if matches!(symbol, '!' | '#') {
                return Ok(Some(symbol));
            }
            rest = symbols.as_str();
        }
    }

    /// Reads short runs of `b` and `o`, which are nearly all of a dense pattern, and returns the
    /// number of bytes read. The cells are gathered without branches, which would be mispredicted.
    fn short_runs(&mut self, text: &[u8], builder: &mut PatternBuilder) -> Result<usize, String> {
        let (mut count, mut has_count) = (self.count.unwrap_or(0) as i64, self.count.is_some());
        let (mut cells, mut filled, mut read) = (0_u64, 0, 0);
        for &byte in text {
            let (digit, is_live) = (i64::from(byte) - 0x30, byte == b'o');
            let is_digit = (0..10).contains(&digit);
            let length = if is_digit { 0 } else { count + i64::from(!has_count) };
            if !(is_digit | is_live | (byte == b'b')) | (count > 5) {
                break;
            } else if filled + length > 56 {
                builder.add_word(std::mem::take(&mut cells), std::mem::take(&mut filled))?;
            }
            cells |= ((u64::from(is_live) << length) - u64::from(is_live)) << filled;
            (count, has_count) = ((10 * count + digit) * i64::from(is_digit), is_digit);
            (filled, read) = (filled + length, read + 1);
        }
        self.count = has_count.then_some(count.into());
        builder.add_word(cells, filled).map(|()| read)
    }

    fn symbol(&mut self, symbol: char, builder: &mut PatternBuilder) -> Result<(), String> {
        if let (Some(prefix), 'A'..='X') = (self.prefix.take(), symbol) {
            // The only supported state with a prefix is alive, so its cells are already added.
            let state = LETTERS * (usize::from(prefix as u8 - b'p') + 1) + state_of(symbol);
            return self.states.is_alive(state, &format!("{prefix}{symbol}")).map(drop);
        } else if let Some(digit) = symbol.to_digit(10) {
            let count = 10 * self.count.unwrap_or(0) + i128::from(digit);
            self.count = Some(within_limit(count, "a run count")?);
            return Ok(());
        }
        let count = self.count.take().unwrap_or(1);
        match symbol {
            'b' | '.' => builder.at.1 += count,
            'o' | 'A' => builder.add(count)?,
            '$' => builder.at = (builder.at.0 + count, builder.left),
            '!' | '#' => {}
            // Old collections mark live cells with `p` to `y`. Without a header, those are prose.
            'p'..='y' if self.has_header => {
                self.prefix = Some(symbol);
                builder.add(count)?;
            }
            'B'..='X' => {
                match self.states.is_alive(state_of(symbol), symbol.encode_utf8(&mut [0]))? {
                    true => builder.add(count)?,
                    false => builder.at.1 += count,
                }
            }
            _ => {
                return Err(format!(
                    "unknown character {}; RLE has only counts, b, o, $ and !",
                    quoted_char(symbol)
                ));
            }
        }
        Ok(())
    }
}

fn state_of(capital: char) -> usize {
    usize::from(capital as u8 - b'A') + 1
}
