//! Plain searches over the boards that `--json` shows. They share no code with the engines.

use std::collections::HashMap;

use std::collections::VecDeque;

pub type Grid = Vec<Vec<u8>>;
pub type Place = (usize, usize);

const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const AROUND: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];

pub fn places(grid: &Grid) -> impl Iterator<Item = Place> + use<> {
    let columns = grid[0].len();
    (0..grid.len() * columns).map(move |index| (index / columns, index % columns))
}

fn step(grid: &Grid, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
    let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    grid.get(next.0)?.get(next.1).map(|_| next)
}

pub fn around(grid: &Grid, place: Place) -> Vec<Place> {
    AROUND.iter().filter_map(|&way| step(grid, place, way)).collect()
}

fn run(grid: &Grid, from: Place, way: (isize, isize), symbol: u8) -> Vec<Place> {
    let line = std::iter::successors(step(grid, from, way), |&at| step(grid, at, way));
    line.take_while(|at| grid[at.0][at.1] == symbol).collect()
}

pub fn other(side: u8) -> u8 {
    b'X' + b'O' - side
}

pub fn count(grid: &Grid, symbol: u8) -> usize {
    grid.iter().flatten().filter(|&&it| it == symbol).count()
}

/// Connect 4: a column's score by minimax, where a win further off than `depth` moves counts as 0.
pub fn drop_score(grid: &mut Grid, side: u8, column: usize, depth: usize) -> Option<i32> {
    let row = (0..6).rfind(|&row| grid[row][column] == b'.')?;
    grid[row][column] = side;
    let length = |way: usize| run(grid, (row, column), AROUND[way], side).len();
    let score = if (0..4).any(|way| length(way) + length(way + 4) >= 3) {
        22 - count(grid, side) as i32
    } else {
        let replies = (0..7).filter(|_| depth > 1);
        -replies
            .filter_map(|reply| drop_score(grid, other(side), reply, depth - 1))
            .max()
            .unwrap_or(0)
    };
    grid[row][column] = b'.';
    Some(score)
}

/// Reversi: the mover's final margin after a move, if that is legal.
pub fn disc_margin(grid: &Grid, side: u8, place: Place) -> Option<i32> {
    let closed = AROUND.iter().filter(|_| grid[place.0][place.1] == b'.').flat_map(|&way| {
        let line = run(grid, place, way, other(side));
        let end = line.last().and_then(|&last| step(grid, last, way));
        if end.is_some_and(|end| grid[end.0][end.1] == side) { line } else { Vec::new() }
    });
    let turned = Some(Vec::from_iter(closed)).filter(|turned| !turned.is_empty())?;
    let mut next = grid.clone();
    turned.into_iter().chain([place]).for_each(|at| next[at.0][at.1] = side);
    let best = |side| places(&next).filter_map(|at| disc_margin(&next, side, at)).max();
    let lead = count(&next, side) as i32 - count(&next, other(side)) as i32;
    let at_end = lead + lead.signum() * count(&next, b'.') as i32;
    Some(best(other(side)).map(|it| -it).or_else(|| best(side)).unwrap_or(at_end))
}

/// Maze: the moves from a square to the nearest exit, by breadth-first search.
pub fn way_out(grid: &Grid, from: Place) -> usize {
    let (mut unseen, mut queue) = (grid.clone(), VecDeque::from([(from, 0)]));
    while let Some((at, distance)) = queue.pop_front() {
        match std::mem::replace(&mut unseen[at.0][at.1], b'#') {
            b'@' => return distance,
            b'#' => {}
            _ => queue
                .extend(SIDES.iter().filter_map(|&way| Some((step(grid, at, way)?, distance + 1)))),
        }
    }
    panic!("there is no way out")
}

/// Maze: where a step in `up`, `down`, `left` or `right` leads.
pub fn walked(grid: &Grid, from: Place, direction: &str) -> Place {
    let way = ["up", "down", "left", "right"].iter().position(|it| *it == direction).unwrap();
    step(grid, from, SIDES[way]).filter(|at| grid[at.0][at.1] != b'#').unwrap_or(from)
}

/// Minesweeper: every way to put mines on the `open` squares that fits the numbers. `*` is a mine.
pub fn layouts(grid: &mut Grid, open: &[Place], found: &mut dyn FnMut(&Grid)) {
    let Some((&at, rest)) = open.split_first() else { return found(grid) };
    let covered = grid[at.0][at.1];
    for symbol in [b'*', b's'] {
        grid[at.0][at.1] = symbol;
        let fits = around(grid, at).into_iter().filter(|it| grid[it.0][it.1].is_ascii_digit()).all(
            |number| {
                let near = |of: &[u8]| {
                    around(grid, number).iter().filter(|it| of.contains(&grid[it.0][it.1])).count()
                };
                (near(b"*")..=near(b"*.F")).contains(&usize::from(grid[number.0][number.1] - b'0'))
            },
        );
        if fits {
            layouts(grid, rest, found);
        }
    }
    grid[at.0][at.1] = covered;
}

/// Sudoku: whether the grid can be filled, by backtracking. If so, it is.
pub fn fill(grid: &mut Grid) -> bool {
    let choices = |(row, column): Place| {
        let seen = (0..9).flat_map(|it| {
            [grid[row][it], grid[it][column], grid[row / 3 * 3 + it / 3][column / 3 * 3 + it % 3]]
        });
        let seen = Vec::from_iter(seen);
        Vec::from_iter((b'1'..=b'9').filter(|digit| !seen.contains(digit)))
    };
    let open = places(grid).filter(|at| grid[at.0][at.1] == b'.').map(|at| (at, choices(at)));
    let Some((at, digits)) = open.min_by_key(|(_, digits)| digits.len()) else { return true };
    for digit in digits {
        grid[at.0][at.1] = digit;
        if fill(grid) {
            return true;
        }
    }
    grid[at.0][at.1] = b'.';
    false
}

/// Go: a group's stones, and its liberties.
pub fn group(grid: &Grid, from: Place) -> (Vec<Place>, Vec<Place>) {
    let (mut stones, mut liberties, mut done) = (vec![from], Vec::new(), 0);
    while let Some(&at) = stones.get(done) {
        done += 1;
        for next in SIDES.iter().filter_map(|&way| step(grid, at, way)) {
            let list = match grid[next.0][next.1] {
                b'.' => &mut liberties,
                symbol if symbol == grid[from.0][from.1] => &mut stones,
                _ => continue,
            };
            list.extend((!list.contains(&next)).then_some(next));
        }
    }
    (stones, liberties)
}

/// Go: the board after a stone, unless its point is taken or it would be suicide.
pub fn with_stone(grid: &Grid, side: u8, at: Place) -> Option<Grid> {
    let mut next = Some(grid.clone()).filter(|_| grid[at.0][at.1] == b'.')?;
    next[at.0][at.1] = side;
    for beside in SIDES.iter().filter_map(|&way| step(grid, at, way)) {
        if next[beside.0][beside.1] == other(side) && group(&next, beside).1.is_empty() {
            group(&next, beside).0.into_iter().for_each(|stone| next[stone.0][stone.1] = b'.');
        }
    }
    (!group(&next, at).1.is_empty()).then_some(next)
}

/// Go: whether a group that is shut in gets captured, with `side` to move. Play is tried on every
/// point that the outside does not reach, and a move may not bring back the board `before` the last.
pub fn is_doomed(grid: &Grid, side: u8, prey: Place, before: &Grid) -> bool {
    struct Fight {
        space: Vec<Place>,
        prey: Place,
        defender: u8,
        known: HashMap<(Grid, Grid, u8, usize), bool>,
    }
    fn search(it: &mut Fight, grid: &Grid, side: u8, before: &Grid, depth: usize) -> bool {
        if grid[it.prey.0][it.prey.1] != it.defender || depth == 0 {
            return grid[it.prey.0][it.prey.1] != it.defender;
        }
        let moves = it.space.iter().filter_map(|&at| with_stone(grid, side, at));
        let (ko, mut moves): (Vec<_>, Vec<_>) = moves.partition(|next| next == before);
        let key = (grid.clone(), ko.concat(), side, depth);
        if let Some(&known) = it.known.get(&key) {
            return known;
        }
        let defends = side == it.defender;
        moves.extend(defends.then(|| grid.clone()));
        let wins =
            moves.iter().any(|next| search(it, next, other(side), grid, depth - 1) != defends);
        it.known.insert(key, wins != defends);
        wins != defends
    }
    let defender = before[prey.0][prey.1];
    let empty = places(before).filter(|at| before[at.0][at.1] == b'.');
    let outside = empty.map(|at| region(before, at)).max_by_key(Vec::len).unwrap();
    let is_inside = |at: &Place| match before[at.0][at.1] {
        b'.' => !outside.contains(at),
        _ => !group(before, *at).1.iter().any(|liberty| outside.contains(liberty)),
    };
    let space = places(before).filter(is_inside).collect();
    search(&mut Fight { space, prey, defender, known: HashMap::new() }, grid, side, before, 24)
}

/// Go: the empty points that are joined to one.
fn region(grid: &Grid, from: Place) -> Vec<Place> {
    let filled = |&symbol: &u8| if symbol == b'.' { b'X' } else { b'O' };
    group(&grid.iter().map(|row| row.iter().map(filled).collect()).collect(), from).0
}

/// Go: whether Black's stone at `first` starts a run of ataris that captures `prey`. White may answer
/// anywhere on the board, and no position in `seen` may come again.
pub fn chases(grid: &Grid, prey: Place, first: Place, seen: &[Grid]) -> bool {
    let Some(next) = with_stone(grid, b'X', first).filter(|it| !seen.contains(it)) else {
        return false;
    };
    if next[prey.0][prey.1] == b'.' {
        return true;
    }
    let seen = [seen, &[grid.clone(), next.clone()]].concat();
    group(&next, prey).1.len() == 1
        && places(&next)
            .filter_map(|at| with_stone(&next, b'O', at).filter(|it| !seen.contains(it)))
            .all(|reply| {
                let liberties = group(&reply, prey).1;
                liberties.len() <= 2
                    && liberties.into_iter().any(|at| chases(&reply, prey, at, &seen))
            })
}
