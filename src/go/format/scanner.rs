//! Finds the games in an SGF file, and the properties in each.
//!
//! The first variation is always the game, so the main line is all before the first `)`. Only a
//! problem needs the whole tree. Nothing is recursive, so nesting of any depth costs nothing.

use crate::console::{quoted, quoted_char};
use crate::files::FileError;

/// Only these properties affect the position, the score or a problem.
const WANTED: [&str; 18] = [
    "GM", "SZ", "KM", "HA", "RE", "RU", "AP", "PL", "AB", "AW", "AE", "B", "W", "TB", "TW", "DD",
    "KO", "C",
];
const MAX_VALUES: usize = 100_000;

/// Each function says whether a byte starts a character of two bytes: in UTF-8 or Latin-1, in Shift
/// JIS, and in GBK or Big5. The second byte may look like `]` or `\`.
const ENCODINGS: [IsLeadByte; 3] =
    [|_| false, |byte| matches!(byte, 0x81..=0x9f | 0xe0..), |byte| byte > 0x80];

type IsLeadByte = fn(u8) -> bool;

/// A tree's values are in the file's order, in which a node comes after its parent.
#[derive(Default)]
pub struct Tree<'a> {
    pub values: Vec<Value<'a>>,
    /// The parent of each node from the first on. The root's is 0.
    pub parents: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub name: &'static str,
    pub bytes: &'a [u8],
    /// Nodes and lines are both numbered from 1.
    pub node: usize,
    pub line: usize,
}

/// Finds the offsets from which `main_line` reads each game of a collection. The first is always 0,
/// since `main_line` also takes a lone game that has no semicolon at all.
pub fn game_starts(file: &[u8]) -> Result<Vec<usize>, FileError> {
    let (starts, _) = in_best_encoding(file, |it| game_trees(file, it), |trees| Some(trees.1));
    if starts.is_empty() {
        main_line(file, 0)?;
    }
    Ok([0].into_iter().chain(starts.into_iter().skip(1)).collect())
}

/// Finds where each game's tree opens, and counts all nodes. A wrong encoding finds fewer nodes.
/// Nothing is checked here, since a fault in one game should leave the others readable.
fn game_trees(file: &[u8], is_lead_byte: IsLeadByte) -> (Vec<usize>, usize) {
    let (mut starts, mut node_count, mut depth, mut opening, mut at) = (Vec::new(), 0, 0, None, 0);
    while let Some(&byte) = file.get(at) {
        let rest = &file[at + 1..];
        match (byte, depth) {
            (b'(', 0) => {
                let text = rest.trim_ascii_start();
                if text.starts_with(b";") || starts_property(text) {
                    (depth, opening) = (1, Some(at));
                }
            }
            (_, 0) => {}
            (b'(', _) => depth += 1,
            (b')', _) => depth -= 1,
            (b'[', _) => at += 1 + value_length(rest, is_lead_byte).unwrap_or(rest.len()),
            // Only a tree with a node is a game. Anything else is a remark in brackets.
            (b';', _) => {
                starts.extend(opening.take());
                node_count += 1;
            }
            _ => {}
        }
        at += 1;
    }
    (starts, node_count)
}

/// Lists the values along the main line of the first game from `start` on.
pub fn main_line(file: &[u8], start: usize) -> Result<Vec<Value<'_>>, FileError> {
    Ok(tree(file, start, false)?.values)
}

/// Reads the first game from `start` on. A whole one has its variations and its comments.
pub fn tree(file: &[u8], start: usize, is_whole: bool) -> Result<Tree<'_>, FileError> {
    let scan = |is_lead_byte| scan(file, start, (is_lead_byte, is_whole));
    in_best_encoding(file, scan, |tree| tree.as_ref().ok().map(|tree| tree.values.len()))
}

/// Files often name no encoding or a wrong one, so a file that is not UTF-8 is read in each. The
/// first reading with the highest `score` wins.
fn in_best_encoding<T>(
    file: &[u8],
    read: impl Fn(IsLeadByte) -> T,
    score: fn(&T) -> Option<usize>,
) -> T {
    let count = if str::from_utf8(file).is_ok() { 1 } else { ENCODINGS.len() };
    ENCODINGS.into_iter().take(count).rev().map(read).max_by_key(score).expect("one is tried")
}

fn scan(file: &[u8], start: usize, way: (IsLeadByte, bool)) -> Result<Tree<'_>, FileError> {
    let after_opening = |at: usize| (file[at] == b'(').then(|| file[at + 1..].trim_ascii_start());
    let first = |end, starts: fn(&[u8]) -> bool| {
        (start..end).find(|&at| after_opening(at).is_some_and(starts))
    };
    let proper = first(file.len(), |text| text.starts_with(b";"));
    // Some servers leave out the first semicolon. A remark in brackets differs by having none at all.
    if let Some(at) = first(proper.unwrap_or(file.len()), starts_property) {
        let mut has_semicolon = false;
        let values = scan_from(file, at, way, &mut has_semicolon);
        if has_semicolon || proper.is_none() {
            return values;
        }
    }
    match proper {
        Some(at) => scan_from(file, at, way, &mut true),
        None if file.trim_ascii().is_empty() => Err(FileError::new("the file is empty")),
        None => Err(FileError::new("not SGF: no '(;' starts a game")),
    }
}

fn scan_from<'a>(
    file: &'a [u8],
    mut at: usize,
    (is_lead_byte, is_whole): (IsLeadByte, bool),
    has_semicolon: &mut bool,
) -> Result<Tree<'a>, FileError> {
    // The forks are the nodes from which the open variations branch.
    let (mut parents, mut forks) = (Vec::new(), Vec::new());
    let (mut values, mut node, mut line, mut counted) = (Vec::new(), 0, 1, 0);
    let mut name: Option<Option<&str>> = None;
    while let Some(&byte) = file.get(at) {
        let ends_line =
            |&at: &usize| file[at] == b'\n' || file[at] == b'\r' && file[at + 1] != b'\n';
        line += (std::mem::replace(&mut counted, at)..at).filter(ends_line).count();
        let rest = &file[at + 1..];
        at += 1;
        *has_semicolon |= byte == b';';
        let fault = |cause: &str| FileError::at(line, cause);
        match byte {
            b')' if is_whole && forks.len() > 1 => (node, name) = (forks.pop().unwrap_or(0), None),
            b')' => return Ok(Tree { values, parents }),
            b';' | b'(' if is_whole => {
                forks.extend((byte == b'(').then_some(node));
                parents.push(node);
                (node, name) = (parents.len(), None);
            }
            b';' | b'(' => (node, name) = (node + 1, None),
            b'[' => {
                let length = value_length(rest, is_lead_byte)
                    .ok_or_else(|| fault("the game is cut off: a '[' is never closed"))?;
                let name = name.ok_or_else(|| fault("a value has no property name before it"))?;
                values.extend(name.map(|name| Value { name, bytes: &rest[..length], node, line }));
                if values.len() > MAX_VALUES {
                    let cause = format!("a game has at most {MAX_VALUES} moves and set-up points");
                    return Err(fault(&cause));
                }
                at += length + 1;
            }
            _ if byte.is_ascii_alphabetic() => {
                let length = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
                let word = &file[at - 1..at + length];
                if rest[length..].trim_ascii_start().first().is_some_and(|&next| next != b'[') {
                    let word = quoted(&String::from_utf8_lossy(word));
                    return Err(fault(&format!("{word} has no value in brackets")));
                }
                (name, at) = (Some(wanted(word).filter(|&it| is_whole || it != "C")), at + length);
            }
            // Lines of dashes and unusual spaces come in when a game is copied from a page or a mail.
            _ if byte.is_ascii_whitespace() || !byte.is_ascii() || b"-=_*~".contains(&byte) => {}
            _ => return Err(fault(&format!("{} does not belong here", quoted_char(byte.into())))),
        }
    }
    Err(FileError::at(line, "the game is cut off: it has no closing ')'"))
}

fn starts_property(text: &[u8]) -> bool {
    let length = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    length > 0 && text[length..].trim_ascii_start().starts_with(b"[")
}

/// Finds the wanted property that a word names. Only capitals count, so `AddBlack` is `AB`.
fn wanted(word: &[u8]) -> Option<&'static str> {
    let has_capitals = word.iter().any(u8::is_ascii_uppercase);
    let letters = word.iter().filter(|letter| !(has_capitals && letter.is_ascii_lowercase()));
    WANTED.into_iter().find(|name| name.bytes().eq(letters.clone().map(u8::to_ascii_uppercase)))
}

/// Measures a value up to its closing bracket.
fn value_length(rest: &[u8], is_lead_byte: IsLeadByte) -> Option<usize> {
    // ISO-2022-JP shifts into and out of pairs of ordinary bytes.
    let (mut at, mut is_shifted) = (0, false);
    loop {
        at += match rest.get(at..)? {
            [0x1b, kind @ (b'$' | b'('), b'@' | b'B' | b'J', ..] => {
                is_shifted = *kind == b'$';
                3
            }
            _ if is_shifted => 1,
            [b']', ..] => return Some(at),
            [b'\\', next, ..] => 2 + usize::from(is_lead_byte(*next)),
            [byte, ..] => 1 + usize::from(is_lead_byte(*byte)),
            [] => return None,
        };
    }
}
