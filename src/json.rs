//! Writes JSON on one line. The program never reads any.

use std::fmt::{self, Display, Write};

pub type Fields = Vec<(&'static str, Json)>;

pub enum Json {
    /// A number, `true`, `false` or `null`, as it is written.
    Literal(String),
    Text(String),
    List(Vec<Json>),
    Object(Fields),
}

impl Json {
    pub fn text(value: impl Display) -> Self {
        Self::Text(value.to_string())
    }

    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        let mut list = Vec::new();
        for item in items {
            list.push(item.into());
        }
        Self::List(list)
    }

    pub fn unless_empty(text: &str) -> Self {
        if text.is_empty() { Self::null() } else { Self::text(text) }
    }

    fn null() -> Self {
        Self::Literal("null".to_owned())
    }
}

macro_rules! literals {
    ($($type:ty),*) => {$(
        impl From<$type> for Json {
            fn from(value: $type) -> Self {
                Self::Literal(value.to_string())
            }
        }
    )*};
}

literals!(bool, u32, u64, u128, usize, crate::model::Side);

impl From<f64> for Json {
    fn from(value: f64) -> Self {
        // Adding zero turns -0 into 0.
        if value.is_finite() { Self::Literal((value + 0.0).to_string()) } else { Self::null() }
    }
}

/// A duration is written in seconds, to the millisecond.
impl From<std::time::Duration> for Json {
    fn from(time: std::time::Duration) -> Self {
        (time.as_millis() as f64 / 1000.0).into()
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Self::null, Into::into)
    }
}

impl Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Literal(text) => formatter.write_str(text),
            Self::Text(text) => write_text(text, formatter),
            Self::List(items) => {
                formatter.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(formatter, "{}{item}", comma(index))?;
                }
                formatter.write_char(']')
            }
            Self::Object(fields) => {
                formatter.write_char('{')?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    write!(formatter, "{}\"{key}\":{value}", comma(index))?;
                }
                formatter.write_char('}')
            }
        }
    }
}

/// Only printable ASCII is written as it is, so no terminal or decoder can misread the line.
fn write_text(text: &str, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    formatter.write_char('"')?;
    let is_plain = |symbol| matches!(symbol, ' '..='~') && !matches!(symbol, '"' | '\\');
    let (plain, rest) = text.split_at(text.find(|it| !is_plain(it)).unwrap_or(text.len()));
    formatter.write_str(plain)?;
    for unit in rest.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ (b'"' | b'\\')) => write!(formatter, "\\{}", char::from(byte))?,
            Ok(byte @ b' '..=b'~') => formatter.write_char(byte.into())?,
            _ => write!(formatter, "\\u{unit:04x}")?,
        }
    }
    formatter.write_char('"')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use serde_json::{Value, json};

    fn parsed(value: &Json) -> Value {
        serde_json::from_str(&value.to_string()).unwrap()
    }

    #[test]
    fn any_text_is_printable_ascii_and_reads_back_the_same() {
        let mut rng = Seed(1).start_rng();
        for _ in 0..2000 {
            let codes = (0..rng.below(9)).map(|_| {
                let most = [0x80, 0x3000, 0x11_0000][rng.below(3)];
                rng.below(most) as u32
            });
            let text = String::from_iter(codes.filter_map(char::from_u32));
            assert_eq!(parsed(&Json::text(&text)), json!(text));
            assert!(
                Json::text(&text).to_string().bytes().all(|byte| (b' '..=b'~').contains(&byte))
            );
        }
    }

    #[test]
    fn values_nest_and_every_number_is_valid() {
        let numbers = Json::list([-0.0, 2.5, -7.0, f64::NAN, f64::INFINITY]);
        let value = Json::Object(vec![("a", numbers), ("b", Json::Object(Vec::new()))]);
        assert_eq!(parsed(&value), json!({"a": [0, 2.5, -7, null, null], "b": {}}));
    }
}
