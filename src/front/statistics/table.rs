//! The statistics as a table, with a row for each game and level.

use crate::front::results::title;
use crate::records::{Level, Statistics};
use crate::words::{clock_time, in_columns};

const HEADINGS: [&str; 8] = ["Game", "Played", "Won", "Drawn", "Helped", "Streak", "Score", "Time"];

pub fn of(rows: &[(Level, Statistics)]) -> String {
    let played = rows.iter().filter(|(_, row)| row.played > 0);
    let cells = played.map(|((game, variant, opponent), row)| {
        let Statistics { played, won, drawn, helped, streak, best_streak, bests, .. } = *row;
        let tile = if bests.high_score > 0 {
            format!(" (high score {})", bests.high_score)
        } else {
            String::new()
        };
        vec![
            title(game, variant, opponent).replace(" against ", " v ") + &tile + " ",
            played.to_string(),
            won.to_string(),
            drawn.to_string(),
            helped.to_string(),
            format!("{streak}/{best_streak}"),
            bests.score.filter(|&score| score > 0.0).map_or("-".into(), |score| score.to_string()),
            bests.time.map_or("-".into(), clock_time),
        ]
    });
    let table = Vec::from_iter([HEADINGS.map(String::from).to_vec()].into_iter().chain(cells));
    in_columns(&table, 0, " ")
        + "\nStreaks are the present one and the best. Scores and times are your best."
}
