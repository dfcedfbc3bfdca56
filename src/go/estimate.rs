//! The words of `estimate`: who owns what, in the middle of a game.

use super::counting::Shading;
use super::engine::Forecast;
use super::state::State;
use super::{drawing, narration};
use crate::console::Text;
use crate::model::colour::Colour;
use crate::words::counted;

/// The board as a count would show it, or else its dead stones in a sentence, and then the totals.
pub fn write(state: &State, narrates: bool, text: &mut Text) {
    let forecast = Forecast::new(state);
    match narrates {
        true => text.line(narration::dead_stones(state.board(), forecast.shading.dead)),
        false => drawing::draw_shaded(state, forecast.shading, text),
    }
    text.line(summary(state, &forecast));
}

pub fn summary(state: &State, forecast: &Forecast) -> String {
    let Shading { owned: [black, white], .. } = forecast.shading;
    let open = (state.board().points() - black - white).len();
    let points = forecast.lead.abs().round() as usize;
    let verdict = match Colour::ahead_by(forecast.lead).filter(|_| points > 0) {
        Some(leader) => format!("{leader} leads by about {}, after komi", counted(points, "point")),
        None => "the game is too close to call".to_owned(),
    };
    format!(
        "Black's area: {}  White's: {}  Open: {open}\nEstimate: {verdict}.",
        black.len(),
        white.len()
    )
}
