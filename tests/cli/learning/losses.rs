//! Each game's losses in a review, beside something independent.

use serde_json::Value;

use super::plain::{self, Grid, Place};
use super::{board, mover, numbers, place, square, texts};
use crate::sandbox::{Sandbox, objects, play};

/// A move that the reader made, as its review has it.
struct Reviewed {
    /// The last object before it.
    before: Value,
    action: String,
    best: String,
    loss: f64,
    is_exact: bool,
}

/// Plays those of the lines that are legal, gives up if need be, and reviews the game.
fn reviewed(arguments: &str, lines: impl Iterator<Item = String>) -> Vec<Reviewed> {
    let input = String::from_iter(lines.map(|line| line + "\n")) + "q\nreview\n";
    let all = objects(&play(&format!("{arguments} --json"), input));
    let review = all.last().unwrap()["review"].as_array().unwrap();
    let moved = all.windows(2).filter(|pair| pair[0]["turn"] != pair[1]["turn"]).map(|pair| {
        let own = &review[pair[0]["turn"].as_u64().unwrap() as usize];
        Reviewed {
            before: pair[0].clone(),
            action: own["action"].as_str().unwrap().to_owned(),
            best: own["best"].as_str().unwrap().to_owned(),
            loss: own["loss"].as_f64().unwrap(),
            is_exact: own["exact"] == true,
        }
    });
    moved.collect()
}

/// Checks the moves for which `value` gives the worth of every action, and that some were mistakes.
#[track_caller]
fn assert_losses(moves: &[Reviewed], value: impl Fn(&Reviewed, &str) -> Option<f64>) {
    let mut mistakes = 0;
    for own in moves {
        let Some(played) = value(own, &own.action) else { continue };
        let all =
            texts(&own.before["actions"]).into_iter().filter_map(|action| value(own, &action));
        let most = all.fold(played, f64::max);
        let context = format!("{} in {}", own.action, own.before);
        assert!((own.loss - (most - played)).abs() < 1e-9, "{} for {context}", own.loss);
        assert!((value(own, &own.best).unwrap() - most).abs() < 1e-9, "{} for {context}", own.best);
        mistakes += usize::from(own.loss > 0.0);
    }
    assert!(mistakes >= 3, "{mistakes}");
}

fn squares(seed: u64, side: usize) -> impl Iterator<Item = String> {
    numbers(seed, (side * side) as u64).map(move |index| square(index / side, index % side))
}

#[test]
fn connect4_loses_what_minimax_finds() {
    let sandbox = Sandbox::new();
    sandbox.play("match connect4 --player1 7 --player2 7 --games 40 --seed 1 --records .", "");
    let saves = sandbox.files().into_iter().map(|name| sandbox.read(&name));
    let columns =
        |save: String| Vec::from_iter(save.lines().filter(|it| it.len() == 1).map(String::from));
    let long = saves.map(columns).filter(|moves| moves.len() > 36).take(4).zip(0..);
    let moves = Vec::from_iter(long.flat_map(|(moves, seed)| {
        let random = numbers(seed, 7).take(60).map(|column| (column + 1).to_string());
        reviewed("connect4", moves.into_iter().take(30).chain(random)).split_off(30)
    }));
    assert!(moves.iter().all(|own| own.is_exact));
    assert_losses(&moves, |own, action| {
        let column = action.parse::<usize>().unwrap() - 1;
        plain::drop_score(&mut board(&own.before), mover(&own.before), column, 42).map(f64::from)
    });
}

#[test]
fn reversi_loses_what_trying_everything_finds_and_marks_its_estimates() {
    let moves = reviewed("reversi --player2 human", squares(1, 8).take(2000));
    let empty = |own: &Reviewed| plain::count(&board(&own.before), b'.');
    assert!(moves.iter().all(|own| own.is_exact == (empty(own) <= 18)));
    assert_losses(&moves, |own, action| {
        let margin = || plain::disc_margin(&board(&own.before), mover(&own.before), place(action));
        (empty(own) <= 8).then(margin)?.map(f64::from)
    });
}

#[test]
fn a_maze_wastes_what_breadth_first_search_finds() {
    let steps =
        |seed| numbers(seed, 4).take(60).map(|way| ["up", "down", "left", "right"][way].to_owned());
    let maps = ["garden", "fork", "city"].into_iter().zip(1..);
    let moves =
        Vec::from_iter(maps.flat_map(|(map, seed)| reviewed(&format!("maze {map}"), steps(seed))));
    assert_losses(&moves, |own, action| {
        let grid = board(&own.before);
        let here = plain::places(&grid).find(|at| grid[at.0][at.1] == b'X')?;
        Some(-(plain::way_out(&grid, plain::walked(&grid, here, action)) as f64))
    });
}

#[test]
fn a_sudoku_digit_is_wrong_where_backtracking_has_another() {
    let lines = squares(1, 9).zip(numbers(2, 9)).map(|(at, digit)| format!("{at} {}", digit + 1));
    let moves = reviewed("sudoku --seed 1", lines.take(200));
    let mut solution = board(&moves[0].before);
    assert!(plain::fill(&mut solution));
    let is_right = |action: &str| {
        solution[place(&action[..2]).0][place(&action[..2]).1] == action.as_bytes()[3]
    };
    for own in &moves {
        assert_eq!(own.loss, f64::from(!is_right(&own.action)), "{}", own.action);
        assert!(is_right(&own.best) && own.is_exact);
    }
    assert!([0.0, 1.0].iter().all(|&loss| moves.iter().any(|own| own.loss == loss)));
}

#[test]
fn minesweeper_risks_what_listing_every_layout_finds_also_in_a_chord() {
    let game = |seed: u64| {
        let verbs = numbers(seed + 99, 5).map(|it| ["flag ", "chord ", "chord ", "chord ", ""][it]);
        let lines = verbs.zip(squares(seed, 4)).map(|(verb, at)| format!("{verb}{at}"));
        let lines = ["a1".to_owned()].into_iter().chain(lines.take(40));
        reviewed(&format!("minesweeper --rows 4 --cols 4 --mines 4 --seed {seed}"), lines)
            .split_off(1)
    };
    let moves =
        Vec::from_iter((1..60).flat_map(game).filter(|own| !own.action.starts_with("flag")));
    assert!(
        moves.iter().any(|own| own.action.starts_with("chord") && (0.01..0.99).contains(&own.loss))
    );
    let safety = |own: &Reviewed, action: &str| {
        let mut grid = board(&own.before);
        let covered =
            Vec::from_iter(plain::places(&grid).filter(|at| b".F".contains(&grid[at.0][at.1])));
        let mut opened = if action.starts_with("chord") {
            plain::around(&grid, place(action))
        } else {
            vec![place(action)]
        };
        opened.retain(|at| grid[at.0][at.1] == b'.' || !action.starts_with("chord"));
        let (mut safe, mut all) = (0.0, 0.0);
        plain::layouts(&mut grid, &covered, &mut |layout| {
            if plain::count(layout, b'*') == 4 {
                safe += f64::from(opened.iter().all(|at| layout[at.0][at.1] != b'*'));
                all += 1.0;
            }
        });
        safe / all
    };
    for own in &moves {
        let grid = board(&own.before);
        let covered = plain::places(&grid).filter(|at| b".F".contains(&grid[at.0][at.1]));
        let most = covered.map(|at| safety(own, &square(at.0, at.1))).fold(0.0, f64::max);
        assert!((own.loss - (most - safety(own, &own.action))).abs() < 1e-9, "{}", own.before);
        assert!((safety(own, &own.best) - most).abs() < 1e-9 && own.is_exact);
    }
}

/// Adds each whole fleet that fits to the tally of every square that it covers, and returns how many fit.
fn fleets(
    choices: &[Vec<Vec<Place>>],
    taken: &[Place],
    grid: &Grid,
    tally: &mut [[f64; 10]; 10],
) -> f64 {
    let Some((ship, rest)) = choices.split_first() else {
        let fits = plain::places(grid).all(|at| grid[at.0][at.1] != b'X' || taken.contains(&at));
        taken.iter().for_each(|at| tally[at.0][at.1] += f64::from(fits));
        return fits.into();
    };
    let free = ship.iter().filter(|cells| cells.iter().all(|at| !taken.contains(at)));
    free.map(|cells| fleets(rest, &[taken, cells].concat(), grid, tally)).sum()
}

#[test]
fn battleship_misses_what_listing_every_fleet_finds() {
    let games = (1..4).flat_map(|seed| {
        let moves = reviewed(
            &format!("battleship --player2 human --seed {seed}"),
            squares(seed, 10).take(900),
        );
        Vec::from_iter(moves.into_iter().filter(|own| own.before["side"] == 1))
    });
    let (mut shots, mut checked) = (Vec::new(), 0);
    for own in games {
        shots.truncate(own.before["turn"].as_u64().unwrap() as usize / 2);
        let grid = board(&own.before);
        let choices = own.before["view"]["ships"].as_array().unwrap().iter().map(|ship| {
            let length = ship["length"].as_u64().unwrap() as usize;
            let lines = plain::places(&grid).flat_map(|(row, column)| {
                [(0, 1), (1, 0)].map(|way| {
                    Vec::from_iter((0..length).map(|it| (row + way.0 * it, column + way.1 * it)))
                })
            });
            // A ship sinks with the last shot on it, and not before all its squares are hit.
            Vec::from_iter(lines.filter(|cells| {
                let is_open =
                    cells.iter().all(|at| at.0 < 10 && at.1 < 10 && grid[at.0][at.1] != b'o');
                let is_sunk = cells.iter().all(|at| shots.contains(at));
                let last = shots.iter().rfind(|at| cells.contains(at)).filter(|_| is_sunk);
                is_open && last.copied() == ship["sunk_at"].as_str().map(place)
            }))
        });
        let choices = Vec::from_iter(choices);
        shots.push(place(&own.action));
        if own.is_exact {
            let mut tally = [[0.0; 10]; 10];
            let total = fleets(&choices, &[], &grid, &mut tally);
            let chance = |action: &str| tally[place(action).0][place(action).1] / total;
            let most =
                texts(&own.before["actions"]).iter().map(|it| chance(it)).fold(0.0, f64::max);
            assert!((own.loss - (most - chance(&own.action))).abs() < 1e-6, "{}", own.before);
            checked += 1;
        }
    }
    assert!(checked > 10, "{checked}");
}

/// For a game with no proof, where the judge must at least agree with `rate` in the same position.
fn assert_follows_ratings(arguments: &str, lines: impl Iterator<Item = String>, tolerance: f64) {
    let moves = reviewed(arguments, lines.flat_map(|line| ["rate".to_owned(), line]));
    let mut mistakes = 0;
    for own in &moves {
        let ratings = own.before["ratings"].as_array().unwrap();
        let value =
            |action: &str| ratings.iter().find(|it| it["action"] == action)?["value"].as_f64();
        if let Some(played) = value(&own.action) {
            // Tetris may advise holding, which is no listed action, and which a review leaves open.
            let listed = texts(&own.before["actions"]).into_iter();
            let best = listed.filter_map(|action| value(&action)).fold(played, f64::max);
            assert!((own.loss - (best - played)).abs() <= tolerance);
            mistakes += usize::from(own.loss > tolerance);
        }
        assert!(!own.is_exact);
    }
    assert!(mistakes >= 3, "{mistakes}");
}

#[test]
fn tetris_and_2048_lose_what_their_ratings_differ_by() {
    let drops = numbers(1, 7)
        .zip(numbers(2, 2))
        .map(|(column, turns)| format!("{}{}x", "w".repeat(turns), column + 1));
    assert_follows_ratings("tetris --seed 1", drops.take(16), 0.0);
    assert_follows_ratings(
        "2048 --seed 1",
        numbers(1, 4).take(60).map(|way| "wasd"[way..=way].to_owned()),
        1.0,
    );
}

#[test]
fn a_tetris_piece_is_judged_once_however_it_was_steered() {
    let whole = reviewed("tetris --seed 1", ["1x", "w1x"].map(String::from).into_iter());
    let steered =
        reviewed("tetris --seed 1", ["1x", "w", "s", "1", "v", "x"].map(String::from).into_iter());
    assert!(whole[1].loss > 0.0);
    assert_eq!(
        Vec::from_iter(steered[1..].iter().map(|own| own.loss)),
        [0.0, 0.0, 0.0, 0.0, whole[1].loss]
    );
}

#[test]
fn go_finds_the_capture_that_decides_a_game() {
    // Black's first column and White's second share their last liberty, at B1.
    let sandbox = Sandbox::new();
    sandbox.write("race.sgf", "(;GM[1]SZ[5]KM[10.5]AB[aa:ae][ca:ce]AW[ba:bd];B[ea];W[be])");
    let review = objects(&sandbox.play("review race.sgf --json", ""));
    assert_eq!(review[0]["best"], "b1");
    assert!(review[0]["loss"].as_f64().unwrap() > 0.3, "{}", review[0]);
    assert!(review.iter().all(|own| own["exact"] == false));
}
