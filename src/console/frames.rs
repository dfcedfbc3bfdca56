//! Makes the escapes that draw one frame over the last.

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
const FIRST_COLUMN: &str = "\x1b[G";
const ERASE_REST_OF_LINE: &str = "\x1b[K";
const ERASE_REST_OF_SCREEN: &str = "\x1b[J";

/// Replaces the `old_height` lines above the cursor with `frame`.
pub fn redraw(old_height: usize, frame: &str) -> String {
    let to_top = format!("\x1b[{old_height}A{FIRST_COLUMN}");
    if frame.lines().count() != old_height {
        return format!("{to_top}{ERASE_REST_OF_SCREEN}{frame}");
    }
    // Overwriting does not flicker as erasing first does, and putting the cursor back leaves a
    // half-typed command in place below the frame.
    let lines = frame.replace('\n', &format!("{ERASE_REST_OF_LINE}\n"));
    format!("{SAVE_CURSOR}{to_top}{lines}{RESTORE_CURSOR}")
}
