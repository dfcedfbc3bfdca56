//! Places a game's picture, its status, its message and the key line on the screen.

use crate::console::{Area, Canvas, Style, Target, visible};
use crate::drawing::{GAP, PANEL_WIDTHS, rows_for_picture};
use crate::words::{unwrapped, wrapped_to};

const BOLD: Style = Style::new().bold();
const LEAST_WIDTH: usize = 30;

/// The words around a picture.
pub struct Captions {
    pub title: &'static str,
    /// The status's first line follows the title. The others give way to a long message.
    pub status: String,
    pub corner: String,
    /// A task stands above the status's other lines, and a result comes after them.
    pub task: String,
    pub result: String,
    pub message: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Fit {
    #[default]
    Whole,
    MessageIsCut,
    WindowIsTooSmall,
}

/// Fills all but the bottom row. The text goes beside the picture where there is room, else below.
pub fn compose(frame: &mut Canvas, picture: &Canvas, captions: &Captions) -> Fit {
    let (height, width) = picture.extent();
    // The text gives up a column on each side of the screen if it can spare them.
    let spare = picture.width().saturating_sub(width + GAP);
    let beside = spare.saturating_sub(2).clamp(PANEL_WIDTHS[0], PANEL_WIDTHS[1]).min(spare);
    let is_beside = beside >= PANEL_WIDTHS[0];
    if height > rows_for_picture(picture, width) || width.max(LEAST_WIDTH) > picture.width() {
        let text = "The window is too small. 80 by 24 is enough. Enlarge it, or press q.";
        write_lines(frame, 0, &lines_of(text, frame.width()));
        return Fit::WindowIsTooSmall;
    }
    let block = if is_beside { width + GAP + beside } else { width };
    let page = block.max(80).min(frame.width());
    let (margin, left) = ((frame.width() - page) / 2, (frame.width() - block) / 2);
    let spare_rows = picture.height().saturating_sub(height + if is_beside { 0 } else { 5 });
    let top = 1 + (spare_rows / 2).max(spare_rows.min(1));
    frame.paste(top, left, picture);

    let (status, notes) = captions.status.split_once('\n').unwrap_or((&captions.status, ""));
    let end = frame.write(0, margin, BOLD, captions.title);
    let end = frame.write(0, end + GAP, Style::new(), status);
    let corner = (margin + page).saturating_sub(captions.corner.chars().count() + 1).max(end + GAP);
    frame.write(0, corner, Style::new(), &captions.corner);

    let (top, left, width) = match is_beside {
        true => (top, left + width + GAP, beside),
        false => (top + height, margin, page - 1),
    };
    write_panel(frame, Area { top, left, height: frame.height() - 1 - top, width }, notes, captions)
}

fn write_panel(frame: &mut Canvas, area: Area, notes: &str, captions: &Captions) -> Fit {
    // A summary's figures are set apart by two spaces, and read better on a line each.
    let result = if area.width > PANEL_WIDTHS[1] {
        captions.result.clone()
    } else {
        captions.result.replace("  ", "\n")
    };
    let styled =
        |style, text| lines_of(text, area.width).into_iter().map(move |line| (style, line));
    // A narrow panel cannot spare the columns by which a list is indented.
    let indent = if area.width < LEAST_WIDTH { "\n" } else { "\n  " };
    let (plain, message) = (Style::new(), captions.message.replace("\n  ", indent));
    let mut parts = [(BOLD, &*captions.task), (plain, notes), (BOLD, &result), (plain, &message)]
        .map(|(style, text)| Vec::from_iter(styled(style, text)));
    let needed = parts[0].len() + parts[2].len() + parts[3].len();
    parts[1].truncate(area.height.saturating_sub(needed));
    let has_gaps = needed + parts[1].len() + 2 <= area.height;
    let gap = Vec::from_iter(has_gaps.then(|| (Style::new(), String::new())));
    let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    for (row, (style, line)) in (area.top..area.top + area.height).zip(parts.join(&gap[..])) {
        frame.write(row, area.left, style, &line);
    }
    let is_cut = needed > area.height && !captions.message.is_empty();
    if is_cut { Fit::MessageIsCut } else { Fit::Whole }
}

/// Breaks text into lines that fit, within a word if it must.
pub fn lines_of(text: &str, width: usize) -> Vec<String> {
    let safe = Vec::from_iter(text.trim_matches('\n').lines().map(visible)).join("\n");
    let fits = safe.lines().all(|line| line.len() <= width);
    let wrapped = if fits { safe } else { wrapped_to(width, &unwrapped(&safe)) };
    let pieces = wrapped.lines().flat_map(|line| {
        let symbols = Vec::from_iter(line.chars());
        let pieces = Vec::from_iter(symbols.chunks(width.max(1)).map(String::from_iter));
        if pieces.is_empty() { vec![String::new()] } else { pieces }
    });
    pieces.collect()
}

/// Writes as many lines as fit above the bottom row.
pub fn write_lines(frame: &mut Canvas, top: usize, lines: &[String]) {
    for (row, line) in (top..(frame.height() - 1).max(1)).zip(lines) {
        frame.write(row, 0, Style::new(), line);
    }
}

/// A label has a key's name, and a word or two for what the key does.
pub type Label<'a> = (&'a str, &'a str);

/// Writes the bottom row, where a click presses a key. The later `wanted` keys may be left out.
pub fn write_key_line(frame: &mut Canvas, lead: &str, wanted: &[Label], needed: &[Label]) {
    let length = |(key, meaning): &Label| key.chars().count() + 1 + meaning.len() + GAP;
    let mut used = lead.chars().count() + needed.iter().map(length).sum::<usize>();
    let fitting = wanted.iter().take_while(|label| {
        used += length(label);
        used <= frame.width() + GAP
    });
    let (shown, top) = (Vec::from_iter(fitting.chain(needed)), frame.height() - 1);
    let page = (lead.len() + shown.iter().copied().map(length).sum::<usize>() - GAP).max(80);
    let mut left = frame.write(top, frame.width().saturating_sub(page) / 2, BOLD, lead);
    for (key, meaning) in shown {
        let end = frame.write(top, left, Style::new().invert(), key);
        let end = frame.write(top, end + 1, Style::new(), meaning);
        let area = Area { top, left, height: 1, width: end - left };
        frame.set_target(area, key.parse().ok().map(Target::Key));
        left = end + GAP;
    }
}
