//! A name is short and held in place, since a long history would spend its time allocating strings.

use std::fmt::{self, Display};
use std::ops::Deref;

const MAX_BYTES: usize = 24;

/// A name has only letters, digits and hyphens, so it is safe to show and to put in a file's name.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name([u8; MAX_BYTES]);

impl Name {
    /// Makes a name, unless the text is too long or has a character that no name may have.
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
