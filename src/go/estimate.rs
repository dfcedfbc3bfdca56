//! The words of `estimate`: who owns what, in the middle of a game.

use super::count::Shading;
use super::engine::Forecast;
use super::state::State;
use super::{drawing, narration};
use crate::midend::Wording;
use crate::model::colour::Colour;
use crate::words::{Message, counted};

/// Gives the totals, below the board as a count would show it or a sentence on its dead stones.
pub fn message(state: &State, wording: &Wording) -> Message {
    let (forecast, mut text) = (Forecast::new(state), wording.blank.clone());
    match wording.narrates {
        true => text.line(narration::dead_stones(state.board(), forecast.shading.dead)),
        false => drawing::write_shaded(state, forecast.shading, &mut text),
    }
    text.push(summary(state, &forecast));
    let dead = forecast.shading.dead.iter().map(|point| drawing::square(state, point));
    Message::about(dead, text.as_str())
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
