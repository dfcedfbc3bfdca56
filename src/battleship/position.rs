//! Reads drawn grids, and makes up fleets that fit what the shots have shown.

use super::Battleship;
use super::fleet::{CELLS, Cells, Fleet, Placement, SHIPS, SIDE, Ship};
use super::moves::Move;
use super::state::State;
use super::view::{ENEMY, OWN, PlayerView, View};
use crate::drawing::{labelled, read_symbols};
use crate::engine_kit::bits::ones;
use crate::midend::Positions;
use crate::model::{History, Seed, SeededRng};

type Choices = [Vec<(Placement, Cells)>; SHIPS];

impl Positions for Battleship {
    /// The grid on the left has the enemy's waters, and any on the right the player's fleet. The
    /// status line tells which ships are afloat, and without it all are.
    fn read_board(&mut self, lines: &[&str], seed: Seed) -> Result<History<State>, String> {
        let ((size, symbols), rng) = (read_symbols(lines, "XO.ABCSD")?, &mut seed.start_rng());
        if size.rows != SIDE || ![SIDE, 2 * SIDE].contains(&size.columns) {
            return Err(format!("a grid is 10 by 10, not {} by {}", size.rows, size.columns));
        }
        let cells = |grid: usize, symbol: char| -> Cells {
            let shown =
                |cell: usize| symbols[cell / SIDE * size.columns + grid * SIDE + cell % SIDE];
            (0..CELLS).filter(|&cell| shown(cell) == symbol).map(|cell| 1 << cell).sum()
        };
        let (hits, misses, is_afloat) = (cells(0, 'X'), cells(0, 'O'), afloat(lines)?);
        let fits = |ship: Ship, at: Cells| {
            at & misses == 0 && (at & !hits != 0) == is_afloat[ship.index()]
        };
        let enemy = fitting_fleet(hits, fits, rng).ok_or(
            "no fleet fits the enemy's waters; a row such as Enemy ships afloat: 5 4 3 tells which are left",
        )?;
        let shots = Vec::from_iter(ones(hits | misses));
        let (own, replies) = if size.columns == SIDE {
            let fleet = Fleet::random(rng);
            let mut cells = Vec::from_iter(0..CELLS);
            rng.shuffle(&mut cells);
            cells.sort_by_key(|&cell| fleet.ship_at(cell).is_some());
            (fleet, cells[..shots.len()].to_vec())
        } else {
            let hull = |ship: Ship| cells(1, ship.letter());
            let (hits, hulls) = (cells(1, 'X'), Ship::ALL.map(hull));
            let fits = |ship: Ship, at: Cells| at & !hits == hulls[ship.index()];
            let fleet =
                fitting_fleet(hits, fits, rng).ok_or("your fleet is not five straight ships")?;
            (fleet, ones(hits | cells(1, 'O')).collect())
        };
        if shots.len() != replies.len() && shots.len() != replies.len() + 1 {
            return Err(format!(
                "you have shot {} times and the enemy {}, but you take turns",
                shots.len(),
                replies.len()
            ));
        }
        let mut history = History::new(State::new([own, enemy]));
        for turn in 0..shots.len() + replies.len() {
            let cell = [&shots, &replies][turn % 2][turn / 2];
            history.play(Move::Shoot(cell)).map_err(|_| "the game is already over there")?;
        }
        Ok(history)
    }

    fn made_up(seen: &PlayerView, seed: Seed) -> Result<Option<State>, String> {
        let rng = &mut seed.start_rng();
        let mut fitting = |view: &View| {
            fitting_fleet(view.hits, |ship, at| view.allows(ship, at), rng)
                .expect("the real fleet fits")
        };
        let enemy = fitting(&seen.shots[OWN]);
        let own = seen.fleets[OWN].unwrap_or_else(|| fitting(&seen.shots[ENEMY]));
        let mut state = State {
            shots: seen.shots.clone(),
            last_shots: seen.last_shots,
            ..State::new([own, enemy])
        };
        // A view puts its own side first, whichever that is.
        let [own, enemy] = seen.shots.each_ref().map(|view| view.shots().count_ones());
        if seen.is_own_turn != (own == enemy) {
            state.fleets.reverse();
            state.shots.reverse();
            state.last_shots.reverse();
        }
        Ok(Some(state))
    }
}

fn afloat(lines: &[&str]) -> Result<[bool; SHIPS], String> {
    let Some(lengths) = labelled(lines, "afloat:") else { return Ok([true; SHIPS]) };
    let mut is_afloat = [false; SHIPS];
    for length in lengths.split_whitespace() {
        let is_next = |ship: &Ship| ship.length().to_string() == length && !is_afloat[ship.index()];
        let ship = Ship::ALL
            .into_iter()
            .find(is_next)
            .ok_or("the ships afloat must be among 5 4 3 3 2")?;
        is_afloat[ship.index()] = true;
    }
    Ok(is_afloat)
}

/// Finds a random fleet that covers all the `hits`, and in which each ship `fits` its cells.
fn fitting_fleet(
    hits: Cells,
    fits: impl Fn(Ship, Cells) -> bool,
    rng: &mut SeededRng,
) -> Option<Fleet> {
    let choices = Ship::ALL.map(|ship| {
        let all = ship.placements().filter_map(|it| Some((it, it.cells(ship)?)));
        let mut allowed = Vec::from_iter(all.filter(|it| fits(ship, it.1)));
        rng.shuffle(&mut allowed);
        allowed
    });
    Fleet::new(place(hits, choices, (1 << SHIPS) - 1)?).ok()
}

/// Places the `free` ships by backtracking: first those on the hits, and then the rest.
fn place(hits: Cells, choices: Choices, free: u16) -> Option<[Placement; SHIPS]> {
    let length: usize = ones(free).map(|ship| Ship::ALL[ship].length()).sum();
    if choices.iter().any(Vec::is_empty) || hits.count_ones() as usize > length {
        return None;
    }
    let Some(hardest) = ones(free).min_by_key(|&ship| choices[ship].len()) else {
        return Some(choices.map(|placed| placed[0].0));
    };
    let (hit, ships) = (hits & hits.wrapping_neg(), if hits == 0 { 1 << hardest } else { free });
    let tries =
        ones(ships).flat_map(|ship| choices[ship].iter().map(move |&choice| (ship, choice)));
    tries.filter(|(_, choice)| choice.1 & hit == hit).find_map(|(ship, choice)| {
        let mut left = choices.clone();
        left.iter_mut().for_each(|others| others.retain(|other| other.1 & choice.1 == 0));
        left[ship] = vec![choice];
        place(hits & !choice.1, left, free ^ 1 << ship)
    })
}
