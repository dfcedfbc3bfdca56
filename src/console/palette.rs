//! Finds how many colours a terminal has, and adapts each style where there are only 8 or 16.
//!
//! Games choose from the 256 colours. The Linux console folds those by a rule of its own, which turns
//! dark backgrounds black and all light greys alike. It has 8 backgrounds, and bold makes 8 more inks.

use clap::builder::styling::AnsiColor::{self, *};
use clap::builder::styling::{Color, Effects};

use super::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Full,
    /// The terminal has the 8 colours of ECMA-48, which bold may brighten.
    Basic,
}

/// A terminal has few colours if a part of its `TERM` is one of these, as in `screen.linux`. Plain
/// `xterm`, `screen` and `tmux` are not here, since whatever goes by those names today takes 256.
const BASIC_TERMINALS: [&str; 17] = [
    "linux", "8color", "16color", "88color", "color", "ansi", "pcansi", "cons25", "cygwin", "hurd",
    "sun", "wsvt25", "vt100", "vt102", "vt220", "vt320", "vt420",
];

/// Ink must be this many times as bright as its background, or as dark.
const LEAST_CONTRAST: u32 = 2;

/// A colour has red, green and blue, each from 0 to 255.
type Rgb = [u8; 3];

impl Palette {
    pub fn of_terminal(name: &str) -> Self {
        let has = |part| name.split(['-', '.']).any(|own| own == part);
        let is_basic = BASIC_TERMINALS.into_iter().any(has) && !has("256color");
        if is_basic { Self::Basic } else { Self::Full }
    }

    /// Adapts a style for text to this palette.
    pub(super) fn for_text(self, style: Style) -> Style {
        self.restyle(style, readable_ink)
    }

    /// A block stands for a part of a background, so it gets the colour that a background would.
    pub(super) fn for_blocks(self, style: Style) -> Style {
        self.restyle(style, |ink, _| Some(background(ink)))
    }

    fn restyle(self, style: Style, choose_ink: fn(u8, Option<u8>) -> Option<AnsiColor>) -> Style {
        let number = |colour| if let Some(Color::Ansi256(it)) = colour { Some(it.0) } else { None };
        let (Self::Basic, Some(ink)) = (self, number(style.get_fg_color())) else { return style };
        let paper = number(style.get_bg_color());
        let ink = choose_ink(ink, paper);
        // Bold is the only way to a bright ink that a terminal of 8 colours understands.
        let is_bright = ink.is_some_and(AnsiColor::is_bright);
        Style::new()
            .effects(style.get_effects().set(Effects::BOLD, is_bright))
            .fg_color(ink.map(|ink| ink.bright(false).into()))
            .bg_color(paper.map(|paper| background(paper).into()))
    }
}

/// There is no grey between black and white, so blue and cyan stand in for a dark and a light one.
fn background(colour: u8) -> AnsiColor {
    match (colour, grey_level(colour)) {
        // The lightest and the deepest orange must differ from the shades between them.
        (223, _) => White,
        (208, _) => Red,
        (_, Some(..80)) => Black,
        (_, Some(80..120)) => Blue,
        (_, Some(120..220)) => Cyan,
        (_, Some(220..)) => White,
        (_, None) if rgb(colour).into_iter().all(|level| level < 100) => Black,
        (_, None) => hue(colour),
    }
}

/// Chooses a basic ink that can be read on the background, or `None` for the terminal's own ink.
fn readable_ink(ink: u8, paper: Option<u8>) -> Option<AnsiColor> {
    let Some(paper) = paper else {
        // The terminal's own background may be light or dark, and these shades suit both.
        let hue = grey_level(ink).is_none().then(|| hue(ink))?;
        return Some(hue.bright(matches!(hue, Red | Blue)));
    };
    let behind = background(paper);
    if ink == paper {
        return Some(behind);
    }
    let is_lighter = lightness(ink) > lightness(paper);
    let nearest = match grey_level(ink) {
        Some(..40) => Black,
        Some(40..120) => BrightBlack,
        Some(120..220) => White,
        Some(220..) => BrightWhite,
        None => hue(ink).bright(is_lighter),
    };
    let extremes = if is_lighter { [BrightWhite, Black] } else { [Black, BrightWhite] };
    [nearest].into_iter().chain(extremes).find(|&ink| {
        let (ink, behind) = (brightness(ink), brightness(behind));
        ink.max(behind) >= LEAST_CONTRAST * ink.min(behind)
    })
}

/// The first 16 colours differ from theme to theme, so no game uses them.
fn rgb(colour: u8) -> Rgb {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match colour {
        232.. => [8 + 10 * (colour - 232); 3],
        _ => [36, 6, 1].map(|unit| LEVELS[usize::from(colour.saturating_sub(16) / unit % 6)]),
    }
}

fn grey_level(colour: u8) -> Option<u8> {
    let [red, green, blue] = rgb(colour);
    (red == green && green == blue).then_some(red)
}

fn lightness(colour: u8) -> u32 {
    let [red, green, blue] = rgb(colour).map(u32::from);
    3 * red + 6 * green + blue
}

/// Finds the basic colour that is nearest on the colour wheel. The colour must not be a grey.
fn hue(colour: u8) -> AnsiColor {
    let [red, green, blue] = rgb(colour).map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (middle, lean) = match most {
        _ if most == red => (360, green - blue),
        _ if most == green => (120, blue - red),
        _ => (240, red - green),
    };
    // Orange and brown count as yellow, and sky blue as blue.
    match (middle + 60 * lean / (most - least)) % 360 {
        25..70 => Yellow,
        70..165 => Green,
        165..195 => Cyan,
        195..265 => Blue,
        265..345 => Magenta,
        _ => Red,
    }
}

/// Gives a colour's luminance on the Linux console in hundredths, plus the 5 that WCAG adds.
fn brightness(colour: AnsiColor) -> u32 {
    5 + match colour {
        Black => 0,
        Red | BrightBlack => 9,
        Green => 29,
        Yellow => 15,
        Blue => 3,
        Magenta => 11,
        Cyan => 32,
        White => 40,
        BrightRed => 28,
        BrightGreen => 74,
        BrightYellow => 93,
        BrightBlue => 16,
        BrightMagenta => 35,
        BrightCyan => 81,
        BrightWhite => 100,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::ink_on;

    #[test]
    fn a_terminal_is_known_by_any_part_of_its_name() {
        for name in ["linux", "screen.linux", "linux-16color", "xterm-16color", "vt220"] {
            assert_eq!(Palette::of_terminal(name), Palette::Basic, "{name}");
        }
        for name in ["", "xterm", "xterm-256color", "screen", "tmux-256color", "xterm-kitty"] {
            assert_eq!(Palette::of_terminal(name), Palette::Full, "{name}");
        }
    }

    #[test]
    fn text_is_hidden_only_where_it_was_meant_to_be() {
        for (ink, paper) in (16..=255).flat_map(|ink| (16..=255).map(move |paper| (ink, paper))) {
            let style = Palette::Basic.for_text(ink_on(ink, paper));
            assert!(matches!(style.get_fg_color(), Some(Color::Ansi(ink)) if !ink.is_bright()));
            let is_hidden = style.get_fg_color() == style.get_bg_color()
                && !style.get_effects().contains(Effects::BOLD);
            assert_eq!(is_hidden, ink == paper, "{ink} on {paper}");
        }
    }
}
