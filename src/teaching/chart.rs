//! A small chart of how a game swung, in ASCII or in a sentence.

/// The most columns of bars.
const WIDTH: usize = 64;

/// A chart takes its baseline and its unit from a game's `ReviewTerms`.
pub struct Chart {
    pub baseline: f64,
    pub unit: &'static str,
    /// The noun for what each point follows, such as a move.
    pub step: &'static str,
    /// The most rows of bars, if all are on one side of the baseline.
    pub rows: f64,
}

/// A move's number, and the figure after it.
pub type Point = (usize, f64);

impl Chart {
    /// Draws the chart, with a `^` below each `marked` move. There must be at least one point.
    pub fn drawn(&self, points: &[Point], marked: &[usize]) -> String {
        let repeats = (WIDTH / points.len()).clamp(1, 3);
        let count = points.len().min(WIDTH);
        let groups = Vec::from_iter(
            (0..count)
                .map(|at| &points[at * points.len() / count..(at + 1) * points.len() / count]),
        );
        // A column for several moves shows the most extreme, so that no swing is hidden.
        let heights = Vec::from_iter(groups.iter().map(|group| {
            let offsets = group.iter().map(|point| point.1 - self.baseline);
            offsets.fold(0.0, |most: f64, it| if it.abs() > most.abs() { it } else { most })
        }));
        let (top, bottom) =
            heights.iter().fold((0.0, 0.0), |(top, bottom), &it| (it.max(top), it.min(bottom)));
        let rows = if top > 0.0 && bottom < 0.0 { self.rows - 1.0 } else { self.rows };
        let step = (f64::max(top, -bottom) / rows).max(1.0);
        // Any lead at all gets a row. The tolerance keeps the largest from getting an extra one.
        let cells = |height: f64| ((height.abs() / step - 1e-9).ceil() * height.signum()) as i32;
        let labels = [top, 0.0, bottom].map(|height| self.label(self.baseline + height));
        let margin = labels.iter().map(String::len).max().unwrap_or_default();
        let mut lines = Vec::from_iter((cells(bottom)..=cells(top)).rev().map(|row| {
            let label =
                [(0, 1), (cells(top), 0), (cells(bottom), 2)].into_iter().find(|it| it.0 == row);
            let bars = heights.iter().map(|&height| match row {
                0 => "-",
                _ if cells(height) / row > 0 => "#",
                _ => " ",
            });
            let bars = String::from_iter(bars.map(|bar| bar.repeat(repeats)));
            format!("{:>margin$} |{bars}", label.map_or("", |it| &labels[it.1]))
        }));
        let carets = groups.iter().map(|group| {
            let is_marked = group.iter().any(|point| marked.contains(&point.0));
            format!("{:^repeats$}", if is_marked { "^" } else { " " })
        });
        lines.push(format!("{:margin$}  {}", "", String::from_iter(carets)));
        let (first, last) = (format!("{} {}", self.step, points[0].0), points[points.len() - 1].0);
        let (last, room) =
            (format!("to {last}"), (count * repeats).saturating_sub(first.len() + 1));
        lines.push(format!("{:margin$}  {first} {last:>room$}", ""));
        let lines = lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty());
        Vec::from_iter(lines).join("\n")
    }

    /// Tells the chart in words that follow its title, for a screen reader.
    pub fn told(&self, points: &[Point]) -> String {
        let extreme = |sign: f64| {
            points
                .iter()
                .fold(points[0], |most, &it| if sign * it.1 > sign * most.1 { it } else { most })
        };
        let [(best, top), (worst, bottom)] = [1.0, -1.0].map(extreme);
        let [top, bottom, end] = [top, bottom, points[points.len() - 1].1].map(|it| self.label(it));
        match top == bottom {
            true => format!("always {end}"),
            false => format!(
                "highest after {0} {best}, at {top}; lowest after {0} {worst}, at {bottom}; {end} at the end",
                self.step
            ),
        }
    }

    fn label(&self, value: f64) -> String {
        format!("{}{}", value.round() + 0.0, self.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Chart = Chart { baseline: 0.0, unit: "", step: "move", rows: 4.0 };

    #[test]
    fn bars_stand_on_either_side_of_the_baseline() {
        let points = [(1, 0.0), (2, 1.0), (3, 6.0), (4, -9.0), (6, -4.0)];
        let chart = PLAIN;
        assert_eq!(
            chart.drawn(&points, &[4]),
            " 6 |      ###
   |   ######
 0 |---------------
   |         ######
   |         ######
-9 |         ###
              ^
    move 1     to 6"
        );
        assert_eq!(
            chart.told(&points),
            "highest after move 3, at 6; lowest after move 4, at -9; -4 at the end"
        );
    }

    #[test]
    fn a_long_game_keeps_its_one_swing_and_fits_the_screen() {
        let points = Vec::from_iter((1..=1000).map(|at| (at, if at == 500 { 1e6 } else { 0.0 })));
        let drawn = PLAIN.drawn(&points, &[]);
        assert_eq!(drawn.matches('#').count(), 4);
        assert!(drawn.lines().all(|line| line.len() < 80));
    }
}
