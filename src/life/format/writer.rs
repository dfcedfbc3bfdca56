//! Writes RLE.

use crate::life::blocks::{Blocks, MAX_BLOCKS};
use crate::life::rule::Rule;

const MAX_LINE: usize = 70;

pub fn rle(blocks: &Blocks, rule: Rule) -> String {
    let (first, last) = blocks.bounds().unwrap_or(((0, 0), (-1, -1)));
    let mut text = String::new();
    // A pattern that is read from its corner may straddle more blocks than are allowed. Golly's
    // position line keeps the pattern on its present blocks, and in its place in a bounded grid.
    if rule.grid.is_some() {
        text += &format!("#CXRLE Pos={},{}\n", first.1, first.0);
    } else if 4 * blocks.0.len() > MAX_BLOCKS && blocks.at_origin().0.len() > MAX_BLOCKS {
        let [x, y] = [first.1, first.0].map(|place| -(-place & 7));
        text += &format!("#CXRLE Pos={x},{y}\n");
    }
    text += &format!("x = {}, y = {}, rule = {rule}\n", last.1 - first.1 + 1, last.0 - first.0 + 1);
    let mut line_start = text.len();
    runs(blocks, |run| {
        if text.len() - line_start + run.len() > MAX_LINE {
            text.push('\n');
            line_start = text.len();
        }
        text.push_str(run);
    });
    text + "\n"
}

/// Gives each run of the body in turn, from the pattern's top left corner to its `!`.
pub fn runs(blocks: &Blocks, mut write: impl FnMut(&str)) {
    let mut run = |count: i128, tag: &str| match count {
        0 => {}
        1 => write(tag),
        _ => write(&format!("{count}{tag}")),
    };
    let (mut at, mut living) = (blocks.bounds().unwrap_or_default().0, 0);
    let left = at.1;
    for (row, column) in blocks.cells() {
        if (row, column) != at {
            run(std::mem::take(&mut living), "o");
            run(row - at.0, "$");
            run(column - if row == at.0 { at.1 } else { left }, "b");
        }
        (at, living) = ((row, column + 1), living + 1);
    }
    run(living, "o");
    run(1, "!");
}
