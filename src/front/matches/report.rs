//! The figures of a match, as lines, as a table or as JSON.

use super::elo::{self, Meeting, Rating};
use super::job::Played;
use super::plan::Plan;
use super::sprt::{BOUND, Sprt, Verdict};
use super::standings::{Samples, Standings};
use crate::json::Json;
use crate::words::{counted, in_columns, wrapped};

const CLEAN_SWEEP: &str = "Some players took every point from the rest. That gap may be any amount \
                           larger than shown, and would move the mean with it.";

/// The object's `side` and `result` are those of the player that was given first.
pub fn as_json(played: Played, plan: &Plan, verdict: Option<Verdict>) -> Json {
    let (side, forfeit) =
        (played.fixture.side, played.forfeit().map(|(_, cause)| Json::text(cause)));
    let result =
        ["loss", "draw", "win"][(2.0 * played.outcome.points(side, plan.facts.sides)) as usize];
    let mut fields = vec![
        ("game", Json::text(plan.facts.name)),
        ("number", (played.number + 1).into()),
        ("side", side.into()),
        ("result", Json::text(result)),
        ("turn", played.turn.into()),
        ("outcome", played.outcome_as_json),
        ("forfeit", forfeit.into()),
        ("players", Json::list(played.notes.names.into_iter().map(Json::Text))),
        ("opening", played.notes.opening.map(Json::Text).into()),
    ];
    fields.extend(verdict.map(|verdict| ("sprt", Json::text(verdict))));
    Json::Object(fields)
}

pub fn in_words(standings: &Standings, test: Option<(Sprt, Verdict)>) -> String {
    let plan = standings.plan;
    let mut lines = vec![format!("games: {}\nseed: {}", standings.games, plan.seed)];
    lines.extend(match plan.facts.sides {
        _ if standings.games == 0 => Vec::new(),
        _ if !plan.is_tournament => of_first_player(standings),
        1 => by_mean_score(standings),
        _ => by_elo(standings),
    });
    if plan.is_tournament {
        let players = plan.names.iter().zip(&standings.players).filter(|it| it.1.forfeits > 0);
        lines
            .extend(players.map(|(name, it)| {
                format!("Forfeited by {name}: {}", counted(it.forfeits, "game"))
            }));
    }
    if let Some((sprt, verdict)) = test {
        let ratio = sprt.ratio(&standings.samples(0).points);
        lines.push(format!(
            "log-likelihood ratio: {ratio:.2} (it stops at -{BOUND:.2} or {BOUND:.2})"
        ));
        lines.push(format!("sprt: {verdict}"));
    }
    lines.join("\n")
}

fn of_first_player(standings: &Standings) -> Vec<String> {
    let (players, Samples { points, scores, .. }) = (&standings.players, standings.samples(0));
    let [losses, draws, wins] = players[0].results;
    let mut lines = vec![format!(
        "wins: {wins}\ndraws: {draws}\nlosses: {losses}\nforfeits: {}",
        players[0].forfeits
    )];
    lines.extend(players.get(1).map(|it| format!("opponent's forfeits: {}", it.forfeits)));
    let sample = if standings.plan.is_paired() && standings.games > 1 { "pair" } else { "game" };
    lines.push(format!("win rate: {}", points.interval()));
    lines.push(format!("mean score: {}", scores.interval(f64::MIN..=f64::MAX, 2, sample)));
    lines.extend((1..).zip(players).map(|(player, tally)| match tally.thinking {
        (_, 0) => format!("player {player} time a move: not measured"),
        (time, actions) => format!(
            "player {player} time a move: {:.3} ms",
            time.as_secs_f64() * 1000.0 / actions as f64
        ),
    }));
    lines
}

fn by_elo(standings: &Standings) -> Vec<String> {
    let pairings = standings.plan.pairings.iter().enumerate();
    let meetings = pairings.map(|(at, &players)| (players, standings.samples(at).points));
    let meetings: Vec<Meeting> = meetings.filter(|(_, points)| points.count() > 0.0).collect();
    let players = players_so_far(standings);
    let ratings = elo::fit(players, &meetings);
    let order = best_first(players, |player| ratings[player].elo);
    let figures = |player: usize| {
        let Rating { elo, margin } = ratings[player];
        let [elo, low, high] = [elo, elo - margin, elo + margin].map(|it| signed(it, 0));
        let interval = match standings.players[player].share() {
            1.0 => format!("at least {low}"),
            0.0 => format!("at most {high}"),
            _ => format!("{low} to {high}"),
        };
        vec![elo, interval]
    };
    let mut lines = vec![table(standings, &order, &["Score", "Elo"], figures)];
    lines.extend(elo::has_clean_sweep(players, &meetings).then(|| wrapped(CLEAN_SWEEP)));
    lines
}

fn by_mean_score(standings: &Standings) -> Vec<String> {
    let mean = |player| standings.samples(player).scores.mean();
    let order = best_first(players_so_far(standings), mean);
    let figures = |player: usize| {
        let (later, earlier) = (player.max(order[0]), player.min(order[0]));
        let difference = standings.differences[later].get(earlier);
        let sign = if player == later { 1.0 } else { -1.0 };
        let interval = difference.and_then(|it| it.bounds()).map(|ends| {
            let [one, other] = ends.map(|end| sign * end);
            format!("{} to {}", signed(one.min(other), 2), signed(one.max(other), 2))
        });
        let difference = difference.map(|it| signed(sign * it.mean(), 2));
        let [difference, interval] = [difference, interval].map(|it| it.unwrap_or("-".to_owned()));
        vec![format!("{:.2}", mean(player)), difference, interval]
    };
    vec![table(standings, &order, &["Won", "Mean score", "From leader"], figures)]
}

/// Players get their first games in the plan's order, so only the last ones can have had none.
fn players_so_far(standings: &Standings) -> usize {
    standings.players.iter().take_while(|tally| tally.games() > 0).count()
}

fn best_first(players: usize, measure: impl Fn(usize) -> f64) -> Vec<usize> {
    let mut order = Vec::from_iter(0..players);
    // Rounding keeps equal players in the order in which they were given.
    order.sort_by_key(|&player| (-1000.0 * measure(player)).round() as i64);
    order
}

/// The `headings` are those of a player's share of the points, and of its `figures` but the last.
fn table(
    standings: &Standings,
    order: &[usize],
    headings: &[&str],
    figures: impl Fn(usize) -> Vec<String>,
) -> String {
    let headings = [&["Rank", "Name", "Games"], headings, &["95% interval"]].concat();
    let mut rows = vec![Vec::from_iter(headings.into_iter().map(String::from))];
    for (rank, &player) in (1..).zip(order) {
        let (name, tally) = (standings.plan.names[player].clone(), &standings.players[player]);
        let share = format!("{:.1}%", 100.0 * tally.share());
        rows.push(
            [vec![format!("{rank}"), name, tally.games().to_string(), share], figures(player)]
                .concat(),
        );
    }
    in_columns(&rows, 1, "  ")
}

/// Writes a number with its sign, and never as -0.
fn signed(number: f64, decimals: usize) -> String {
    let is_zero = number.abs() * 10_f64.powi(decimals as i32) <= 0.5;
    format!("{:+.decimals$}", if is_zero { 0.0 } else { number })
}
