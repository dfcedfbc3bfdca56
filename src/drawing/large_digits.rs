//! Numbers in half blocks, for tiles that have room for them.

/// Each digit has three rows of three cells.
const DIGITS: [[&str; 3]; 10] = [
    ["█▀█", "█ █", "▀▀▀"],
    ["▄█ ", " █ ", "▀▀▀"],
    ["▀▀█", "█▀▀", "▀▀▀"],
    ["▀▀█", " ▀█", "▀▀▀"],
    ["█ █", "▀▀█", "  ▀"],
    ["█▀▀", "▀▀█", "▀▀▀"],
    ["█▀▀", "█▀█", "▀▀▀"],
    ["▀▀█", "  █", "  ▀"],
    ["█▀█", "█▀█", "▀▀▀"],
    ["█▀█", "▀▀█", "▀▀▀"],
];

/// Gives a number as three lines, or `None` if a tile of so many rows and columns is too small.
pub fn in_large_digits(number: &str, (height, width): (usize, usize)) -> Option<String> {
    let digits = number.chars().map(|digit| Some(DIGITS[digit.to_digit(10)? as usize]));
    let digits =
        digits.collect::<Option<Vec<_>>>().filter(|all| height > 3 && width > 4 * all.len())?;
    Some(
        [0, 1, 2]
            .map(|row| Vec::from_iter(digits.iter().map(|digit| digit[row])).join(" "))
            .join("\n"),
    )
}
