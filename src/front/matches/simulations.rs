//! Simulated players, whose true strength is known, show that the statistics keep their word.
//! `cargo test simulations -- --nocapture` prints the figures in the manual.

use super::elo::{self, Meeting, expected_points};
use super::sprt::{Sprt, Verdict};
use crate::front::intervals::{Points, RunningMean};
use crate::model::{Seed, SeededRng};

const RUNS: usize = 2000;

/// Each share is of the most that a mean allows.
#[derive(Clone, Copy)]
struct Model {
    draws: f64,
    /// In pairs of games, this share of openings is won by whoever has a certain side.
    deciding_openings: Option<f64>,
}

const MODELS: [Model; 4] = [
    Model { draws: 0.0, deciding_openings: None },
    Model { draws: 0.5, deciding_openings: None },
    Model { draws: 0.1, deciding_openings: Some(0.0) },
    Model { draws: 0.1, deciding_openings: Some(0.7) },
];

fn uniform(rng: &mut SeededRng) -> f64 {
    rng.below(1 << 30) as f64 / f64::from(1 << 30)
}

impl Model {
    /// Gives the points of a game or of a pair, whose expected value is `mean`.
    fn sample(self, mean: f64, rng: &mut SeededRng) -> f64 {
        let most_halves = |mean: f64| 2.0 * mean.min(1.0 - mean);
        let split = self.deciding_openings.unwrap_or(0.0) * most_halves(mean);
        let rest = (mean - split / 2.0) / (1.0 - split);
        let (is_split, draws) = (uniform(rng) < split, self.draws * most_halves(rest));
        let mut game = || match uniform(rng) {
            roll if roll < draws => 0.5,
            roll => f64::from(roll < rest + draws / 2.0),
        };
        match self.deciding_openings {
            _ if is_split => 0.5,
            Some(_) => f64::midpoint(game(), game()),
            None => game(),
        }
    }

    fn play(self, games: usize, mean: f64, rng: &mut SeededRng) -> Points {
        let (mut points, each) =
            (Points::default(), 1 + usize::from(self.deciding_openings.is_some()));
        (0..games / each).for_each(|_| points.add(self.sample(mean, rng), 1.0));
        points
    }
}

/// Prints and gives the least, the mean and the greatest of some shares, in percent.
fn summary(what: &str, shares: &[f64]) -> [f64; 3] {
    let [least, most] =
        [f64::min, f64::max].map(|pick| shares.iter().copied().reduce(pick).unwrap());
    let figures =
        [least, shares.iter().sum::<f64>() / shares.len() as f64, most].map(|it| 100.0 * it);
    println!("{what}: {figures:.1?} in {} cases", shares.len());
    figures
}

fn share_of_runs(runs: usize, mut holds: impl FnMut() -> bool) -> f64 {
    (0..runs).filter(|_| holds()).count() as f64 / runs as f64
}

#[test]
fn a_win_rates_interval_covers_the_truth() {
    let (rng, mut shares) = (&mut Seed(1).start_rng(), Vec::new());
    for (model, games) in MODELS.into_iter().flat_map(|it| [(it, 20), (it, 100), (it, 400)]) {
        for mean in [0.5, 0.62, 0.77, 0.93] {
            shares.push(share_of_runs(RUNS / 2, || {
                let [low, high] = model.play(games, mean, rng).bounds();
                (low..=high).contains(&mean)
            }));
        }
    }
    let [least, mean, _] = summary("win rate covered", &shares);
    assert!(least > 92.0 && (94.5..96.5).contains(&mean));
}

#[test]
fn a_ratings_interval_covers_the_truth() {
    let (rng, mut shares) = (&mut Seed(2).start_rng(), Vec::new());
    let fields: [(&[f64], bool); 4] = [
        (&[-40.0, 40.0], false),
        (&[-150.0, 150.0], false),
        (&[-400.0, -150.0, 0.0, 50.0, 500.0], false),
        (&[30.0, -200.0, 20.0, 150.0], true),
    ];
    for (model, games) in MODELS.into_iter().flat_map(|it| [(it, 20), (it, 100), (it, 400)]) {
        for (truth, is_gauntlet) in fields {
            let (count, mut covered) = (truth.len(), 0);
            let firsts = 0..if is_gauntlet { 1 } else { count };
            let pairs =
                Vec::from_iter(firsts.flat_map(|one| (one + 1..count).map(move |it| [one, it])));
            for _ in 0..RUNS / 2 {
                let meet = |&[one, other]: &[usize; 2]| {
                    (
                        [one, other],
                        model.play(games, expected_points(truth[one] - truth[other]), rng),
                    )
                };
                let ratings = elo::fit(count, &Vec::from_iter(pairs.iter().map(meet)));
                covered += ratings
                    .iter()
                    .zip(truth)
                    .filter(|&(it, elo)| (it.elo - elo).abs() <= it.margin)
                    .count();
            }
            shares.push(covered as f64 / (count * RUNS / 2) as f64);
        }
    }
    let [least, mean, _] = summary("rating covered", &shares);
    assert!(least > 93.0 && (94.5..97.0).contains(&mean));
}

/// Scores in 2048 are skewed like these, and a hard deal is hard for both players.
#[test]
fn a_paired_differences_interval_covers_the_truth() {
    let rng = &mut Seed(3).start_rng();
    let shares = [20, 100, 400].map(|deals| {
        share_of_runs(RUNS, || {
            let mut difference = RunningMean::default();
            for _ in 0..deals {
                let [deal, one, other] = [(); 3].map(|()| -(1.0 - uniform(rng)).ln());
                difference.add((deal + 1.2 * one) - (deal + other), 1.0);
            }
            difference.bounds().is_some_and(|[low, high]| (low..=high).contains(&0.2))
        })
    });
    let [least, _, most] = summary("difference covered", &shares);
    assert!(least > 93.5 && most < 96.5);
}

#[test]
fn the_test_errs_once_in_twenty() {
    let (rng, mut shares) = (&mut Seed(4).start_rng(), Vec::new());
    for model in MODELS {
        for (elo, wrong) in [(0.0, Verdict::Accepted), (50.0, Verdict::Rejected)] {
            let sprt: Sprt = "0,50".parse().unwrap();
            shares.push(share_of_runs(RUNS, || {
                let mut points = Points::default();
                loop {
                    // A match looks after every second game.
                    for _ in 0..2 - usize::from(model.deciding_openings.is_some()) {
                        points.add(model.sample(expected_points(elo), rng), 1.0);
                    }
                    match sprt.verdict(&points) {
                        Verdict::Undecided => {}
                        verdict => return verdict == wrong,
                    }
                }
            }));
        }
    }
    let [_, mean, most] = summary("test erred", &shares);
    assert!(most < 6.0 && (3.5..5.2).contains(&mean));
}

fn meeting(players: [usize; 2], wins: f64, losses: f64) -> Meeting {
    let mut points = Points::default();
    points.add(1.0, wins);
    points.add(0.0, losses);
    (players, points)
}

#[test]
fn ratings_are_the_textbook_ones_and_stay_finite() {
    // Odds of 3 to 1 are 190.85 Elo, and odds multiply along a chain.
    let chain =
        [meeting([0, 1], 75e4, 25e4), meeting([1, 2], 75e4, 25e4), meeting([0, 2], 9e5, 1e5)];
    let ratings = elo::fit(3, &chain);
    assert_eq!(
        Vec::from_iter(ratings.iter().map(|it| (100.0 * it.elo).round())),
        [19085.0, 0.0, -19085.0]
    );
    assert!(!elo::has_clean_sweep(3, &chain));
    for games in [0.5, 1.0, 100.0, 1e9] {
        // Firth's correction adds half a win and half a loss.
        let rating = elo::fit(2, &[meeting([0, 1], games, 0.0)])[0];
        assert!((expected_points(2.0 * rating.elo) - (games + 0.5) / (games + 1.0)).abs() < 1e-6);
        let ladder = Vec::from_iter((1..64).map(|it| meeting([it - 1, it], games, 0.0)));
        let ratings = elo::fit(64, &ladder);
        assert!(ratings.windows(2).all(|it| it[0].elo > it[1].elo && it[0].margin.is_finite()));
        assert!(elo::has_clean_sweep(64, &ladder));
    }
}
