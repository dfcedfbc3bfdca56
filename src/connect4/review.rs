//! Connect 4's review: each move's exact score, and what a mistake overlooked.

use std::cmp::Ordering;

use super::engine::{self, Blunder, Book, Outlook, Solver, TABLE_MEGABYTES};
use super::state::{Column, HEIGHT, Piece, State};
use crate::front::review::{self, Chart, Decision, Verdict};
use crate::model::grid::Square;
use crate::model::{KeepGoing, Position, Rules, Side};
use crate::words::{counted, listed};

/// After so many nodes, about three seconds' worth, scores are left as bounds.
const NODES: u64 = 75_000_000;

/// Its solver is made on first use, and keeps what it learns from later moves for earlier ones.
#[derive(Default)]
pub struct Coach(Option<Solver>);

impl Coach {
    fn solver(&mut self) -> &mut Solver {
        self.0.get_or_insert_with(|| Solver::new(TABLE_MEGABYTES, 1, Book::BUILT_IN))
    }
}

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("score with best play, where above 0 wins");
    const LOSS_UNIT: &str = "in the solver's score";

    fn judge(&mut self, it: &Decision<State>, _: f64, keep_going: KeepGoing) -> Verdict<Column> {
        let (solver, column) = (self.solver(), *it.action);
        let found = engine::compare(it.view, column, solver, NODES, &mut |_| keep_going());
        let (played, best) = (found.played, found.best);
        let verdict =
            Verdict::new((&column, played.into()), (found.column, best.into()), found.is_exact);
        let is_decisive = best.signum() > played.signum();
        let mover = it.view.to_move();
        let misses_four = !it.view.winning_columns(mover).is_empty() && !it.after.is_over();
        let gives_four = !it.after.is_over() && !it.after.winning_columns(mover.other()).is_empty();
        let is_mistake = is_decisive || (best > played && (misses_four || gives_four));
        Verdict { is_mistake, is_decisive, ..verdict }
    }

    fn cost(verdict: &Verdict<Column>) -> String {
        let [before, after] = [verdict.best_value(), verdict.value].map(|it| (it as i32).cmp(&0));
        match before {
            _ if before != after => {
                format!("threw away a {} for a {}", result(before), result(after))
            }
            Ordering::Greater => {
                format!("put the win off by {}", counted(verdict.loss as u32, "move"))
            }
            _ => format!("brought the loss {} nearer", counted(verdict.loss as u32, "move")),
        }
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Column>) -> String {
        let (best, mover, enemy) = (verdict.best, it.view.to_move(), it.view.to_move().other());
        if it.view.winning_columns(mover).contains(&best) {
            return format!("Column {best} would have made four at once.");
        } else if let Some(danger) = danger(it.view, *it.action) {
            return danger;
        }
        let outlook = |score: f64| engine::outlook_of(score as i32, verdict.is_exact, it.view);
        let better = match outlook(verdict.best_value()) {
            Outlook::Wins(moves) | Outlook::WinsWithin(moves) => {
                format!("wins within {}{}", counted(moves, "move"), threat(it.view, best))
            }
            Outlook::Draws | Outlook::Unproven(_) => "holds the draw".to_owned(),
            _ => "holds out longer".to_owned(),
        };
        let worse = match outlook(verdict.value) {
            Outlook::Loses(moves) | Outlook::LosesWithin(moves) => {
                format!("{enemy} can force four within {}", counted(moves, "move"))
            }
            _ => format!("{enemy} can hold the draw"),
        };
        format!("Column {best} {better}. After column {}, {worse}.", it.action)
    }

    fn squares(it: &Decision<State>, &column: &Column) -> Vec<Square> {
        let cell = it.view.landing(column);
        Vec::from_iter(
            cell.map(|at| Square { row: HEIGHT - 1 - at.height, column: column.index() }),
        )
    }

    fn name(_: &Decision<State>, column: &Column) -> String {
        format!("column {column}")
    }

    fn side_name(side: Side) -> String {
        Piece::after(side as usize).to_string()
    }

    fn fixed_lines(
        &mut self,
        last: &State,
        opening: usize,
        keep_going: KeepGoing,
    ) -> Vec<(usize, String)> {
        let mut blunders = engine::blunders(last, self.solver(), &mut |_| keep_going());
        blunders.retain(|blunder| blunder.index >= opening);
        let lines = blunders.iter().map(|&Blunder { index, before, after, better }| {
            let (piece, column) = (Piece::after(index), last.moves()[index]);
            let (number, lost, left) = (index + 1, result(before), result(after));
            (number, format!("Move {number}: {piece} played {column} and threw away a {lost} for a {left}. Column {better} kept it."))
        });
        let none =
            blunders.is_empty().then(|| (0, "No move threw away a win or a draw.".to_owned()));
        lines.chain(none).collect()
    }
}

fn result(score: Ordering) -> &'static str {
    match score {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    }
}

/// The position after a move to an open column.
pub fn after(state: &State, column: Column) -> State {
    let mut next = state.clone();
    next.play(column).expect("the column is open");
    next
}

/// How the other side wins within two moves after this one, if it does so plainly.
pub fn danger(state: &State, column: Column) -> Option<String> {
    let (next, enemy) = (after(state, column), state.to_move().other());
    let threats = state.winning_columns(enemy);
    let wins = next.winning_columns(enemy);
    match (wins.iter().find(|open| threats.contains(open)), &wins[..]) {
        _ if next.is_over() => None,
        (Some(open), _) => {
            Some(format!("{enemy} was about to make four in column {open}, and had to be blocked."))
        }
        (_, [_, ..]) => Some(format!("It let {enemy} make four on top of it.")),
        _ => next.actions().into_iter().find_map(|reply| {
            let fork = fork(&next, reply)?;
            Some(format!("It let {enemy} play column {reply}, which {fork}."))
        }),
    }
}

/// The words for a move after which its player makes four whatever the reply.
fn fork(state: &State, column: Column) -> Option<String> {
    let (next, mover) = (after(state, column), state.to_move());
    match next.winning_columns(mover)[..] {
        _ if next.is_over() || !next.winning_columns(mover.other()).is_empty() => None,
        [] => None,
        [only] => after(&next, only)
            .winning_columns(mover)
            .contains(&only)
            .then(|| format!("threatens four twice in column {only}, one above the other")),
        ref columns => {
            Some(format!("threatens four in columns {} at once", listed(columns, "and")))
        }
    }
}

/// What a winning move threatens, as the end of a sentence.
pub fn threat(state: &State, column: Column) -> String {
    let forced = after(state, column).winning_columns(state.to_move()).first().copied();
    let forcing = || forced.map(|forced| format!("forces a block in column {forced}"));
    fork(state, column).or_else(forcing).map_or(String::new(), |what| format!(": it {what}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::review::{Coach as _, PlainCoach};

    #[test]
    fn a_game_with_no_coach_of_its_own_is_judged_by_its_ratings() {
        let moves = [0, 1, 0, 1, 0, 1].map(|index| Column::ALL[index]);
        let view = &moves.into_iter().fold(State::default(), |state, it| after(&state, it));
        for (action, is_mistake) in [(&Column::ALL[0], false), (&Column::ALL[6], true)] {
            let decision = Decision::<State> { view, action, after: &after(view, *action) };
            let verdict = PlainCoach.judge(&decision, 1.0, &mut || true);
            assert_eq!((verdict.best, verdict.is_mistake), (Column::ALL[0], is_mistake));
        }
    }
}
