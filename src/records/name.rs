//! A short name that is held in place, since a long history would spend its time allocating strings.

use std::fmt::{self, Display};
use std::ops::Deref;

const MAX_BYTES: usize = 24;

/// Letters, digits and hyphens, so it may be shown or be part of a file's name, whoever wrote it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name([u8; MAX_BYTES]);

impl Name {
    /// `None` for text that is too long, or has any other character.
    pub fn new(text: &str) -> Option<Self> {
        let mut name = Self::default();
        name.0.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-').then_some(name)
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}
