//! Tests of life and death on generated shapes, against an exhaustive search on the plain board. The
//! shapes vary in their outside liberties, their colour, their side of the board and its size.

use std::collections::HashMap;

use super::*;
use crate::model::{Seed, SeededRng};

/// A board in the making, with `X` for the attacker, `O` for the defender and `.` for neither.
struct Sketch {
    rows: Vec<Vec<char>>,
    symmetry: usize,
    attacker: Colour,
}

impl Sketch {
    /// Starts with a board that is full of the attacker's stones.
    fn new(size: usize, rng: &mut SeededRng) -> Self {
        let (symmetry, attacker) = (rng.below(8), Colour::BOTH[rng.below(2)]);
        Self { rows: vec![vec!['X'; size]; size], symmetry, attacker }
    }

    fn point(&self, row: usize, column: usize) -> Point {
        let flip =
            |line, bit| if self.symmetry & bit == 0 { line } else { self.rows.len() - 1 - line };
        let (row, column) = (flip(row, 1), flip(column, 2));
        if self.symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
    }

    fn board(&self) -> Board {
        let mut board = Board::new(self.rows.len());
        for (row, line) in self.rows.iter().enumerate() {
            for (column, symbol) in line.iter().enumerate() {
                let colour =
                    "XO".find(*symbol).map(|side| [self.attacker, self.attacker.other()][side]);
                board = board.with(self.point(row, column).into(), colour);
            }
        }
        board
    }
}

/// Makes a group with this eye space on the edge, and so many `outside` liberties in gaps of this
/// `depth`. Returns the board, one of the group's stones, and the points in play.
fn on_the_edge(
    eye: &str,
    (outside, depth): (usize, usize),
    rng: &mut SeededRng,
) -> (Board, Point, Points) {
    let eye = Vec::from_iter(eye.split(' '));
    let (height, width) = (eye.len(), eye[0].len());
    let smallest = (outside + 1).max(width + 4).max(height + depth + 5);
    let mut sketch = Sketch::new(smallest + rng.below(20 - smallest), rng);
    let size = sketch.rows.len();
    let length = outside.max(width + 2);
    let left = rng.below(size - length + 1);
    (0..=height).for_each(|row| sketch.rows[row][left..left + length].fill('O'));
    for (row, line) in eye.iter().enumerate() {
        sketch.rows[row].splice(left + 1..=left + width, line.chars());
    }
    let mut columns = Vec::from_iter(left..left + length);
    rng.shuffle(&mut columns);
    for &column in &columns[..outside] {
        (1..=depth).for_each(|below| sketch.rows[height + below][column] = '.');
    }
    (1..size).step_by(2).for_each(|column| sketch.rows[size - 1][column] = '.');
    sketch.rows[size - 3][1] = '.';
    let in_play = (0..=height + depth).flat_map(|row| (0..size).map(move |column| (row, column)));
    let in_play = in_play.map(|(row, column)| sketch.point(row, column)).collect();
    (sketch.board(), sketch.point(height, left), in_play)
}

/// Makes two groups with no eyes that cross the board, share two liberties, and have so many
/// `outside` ones. Returns the board, a stone of each group, and the points in play.
fn side_by_side(outside: [usize; 2], rng: &mut SeededRng) -> (Board, [Point; 2], Points) {
    let smallest = 11.max(outside[0].max(outside[1]));
    let mut sketch = Sketch::new(smallest + rng.below(20 - smallest), rng);
    let (size, mut rows) = (sketch.rows.len(), Vec::from_iter(0..sketch.rows.len()));
    let left = 3 + rng.below(size - 10);
    for (number, row) in sketch.rows.iter_mut().enumerate() {
        row[..=left].fill('O');
        row[left + 3] = 'O';
        if number % 2 == 1 {
            (row[0], row[size - 1]) = ('.', '.');
        }
    }
    for (column, count) in [(left, outside[0]), (left + 2, 2), (left + 4, outside[1])] {
        rng.shuffle(&mut rows);
        rows[..count].iter().for_each(|&row| sketch.rows[row][column] = '.');
    }
    let in_play = (0..size).flat_map(|row| (left..left + 5).map(move |column| (row, column)));
    let in_play = in_play.map(|(row, column)| sketch.point(row, column)).collect();
    (sketch.board(), [sketch.point(0, left + 1), sketch.point(0, left + 3)], in_play)
}

/// Makes two groups with no eyes that cut each other off on the edge. Each has `height` outside
/// liberties, and they share as many. Returns the board and a stone of each group.
fn crosscut(height: usize, rng: &mut SeededRng) -> (Board, [Point; 2]) {
    let smallest = 9.max(height + 4);
    let mut sketch = Sketch::new(smallest + rng.below(20 - smallest), rng);
    let size = sketch.rows.len();
    let left = rng.below(size - 7);
    for (number, row) in sketch.rows.iter_mut().enumerate() {
        row[..=left + 3].fill('O');
        if number <= height {
            row.splice(left..left + 7, if number < height { "O.X.O.X" } else { "OOXXOXX" }.chars());
        }
    }
    [0, 2, size - 3, size - 1].into_iter().for_each(|column| sketch.rows[size - 1][column] = '.');
    (sketch.board(), [sketch.point(0, left + 2), sketch.point(0, left + 4)])
}

/// Finds the status from every position that play could reach, with no pruning. Play stops once the
/// `prey` or its `rival` is captured.
fn exhaustive_status(board: &Board, prey: Point, rival: Option<Point>, in_play: Points) -> Status {
    let defender = board.at(prey).unwrap();
    // A position is its board, its mover, and the board that a ko forbids.
    let mut positions = vec![(*board, defender.other(), None), (*board, defender, None)];
    let (mut places, mut successors) = (HashMap::new(), Vec::new());
    while let Some(&(board, mover, forbidden)) = positions.get(successors.len()) {
        let is_over = [prey].iter().chain(&rival).any(|&it| board.at(it).is_none());
        let stones = (in_play & board.empty()).iter().filter_map(|it| board.after(mover, it));
        let nexts = stones.filter(|&it| Some(it) != forbidden).chain([board]).filter(|_| !is_over);
        successors.push(Vec::from_iter(nexts.map(|next| {
            let took_one = (board.occupied() - next.occupied()).len() == 1;
            let key = |board: Board| Colour::BOTH.map(|it| board.stones(it));
            let forbidden = took_one.then_some(board);
            *places.entry((key(next), mover as usize, forbidden.map(key))).or_insert_with(|| {
                positions.push((next, mover.other(), forbidden));
                positions.len() - 1
            })
        })));
    }
    let mut is_lost = Vec::from_iter(positions.iter().map(|it| it.0.at(prey).is_none()));
    loop {
        let before = is_lost.clone();
        for (place, nexts) in successors.iter().enumerate().rev().filter(|it| !it.1.is_empty()) {
            let lost = nexts.iter().filter(|&&next| is_lost[next]).count();
            is_lost[place] =
                if positions[place].1 == defender { lost == nexts.len() } else { lost > 0 };
        }
        if is_lost == before {
            return [Status::Alive, Status::Unsettled, Status::Dead]
                [is_lost[..2].iter().filter(|it| **it).count()];
        }
    }
}

fn status(board: &Board, prey: Point) -> Option<Status> {
    read(board, prey, Points::NONE, true).map(|(_, status)| status)
}

#[test]
fn any_small_eye_space_is_read_as_an_exhaustive_search_reads_it() {
    let (mut rng, mut seen) = (Seed(1).start_rng(), [0; 3]);
    for _ in 0..60 {
        let (height, width) = rng.pick(&[(1, 3), (1, 4), (1, 5), (2, 2), (2, 3)]).unwrap();
        let mut row =
            || String::from_iter((0..width).map(|_| rng.pick(&['.', '.', 'X', 'X', 'O']).unwrap()));
        let eye = Vec::from_iter((0..height).map(|_| row())).join(" ");
        let (board, prey, in_play) = on_the_edge(&eye, (rng.below(4), 1), &mut rng);
        if board.groups().all(|(_, group)| !board.liberties(group).is_empty()) {
            let expected = exhaustive_status(&board, prey, None, in_play);
            assert_eq!(status(&board, prey), Some(expected), "{eye} {board:?}");
            seen[expected as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

#[test]
fn a_race_between_two_groups_is_read_as_an_exhaustive_search_reads_it() {
    let mut rng = Seed(2).start_rng();
    for outside in [[0, 0], [1, 0], [2, 0], [1, 1], [1, 2], [0, 3], [2, 2]] {
        let (board, [first, second], in_play) = side_by_side(outside, &mut rng);
        for (prey, rival) in [(first, second), (second, first)] {
            let expected = exhaustive_status(&board, prey, Some(rival), in_play);
            assert_eq!(status(&board, prey), Some(expected), "{outside:?}");
        }
    }
}

#[test]
fn groups_that_cut_each_other_off_live_in_seki() {
    let mut rng = Seed(5).start_rng();
    for height in [2, 3, 3, 4, 4, 5] {
        let (board, stones) = crosscut(height, &mut rng);
        assert_eq!(stones.map(|it| status(&board, it)), [Some(Status::Alive); 2], "{height}");
        assert_eq!(dead_stones(&board), Points::NONE, "{height}");
    }
}

/// A match plays its games on threads, whose stacks are small.
#[test]
fn the_longest_fight_is_read_on_a_small_stack() {
    let (board, [prey, _], _) = side_by_side([19; 2], &mut Seed(4).start_rng());
    let reader =
        std::thread::Builder::new().stack_size(256 << 10).spawn(move || status(&board, prey));
    assert_eq!(reader.unwrap().join().unwrap(), Some(Status::Alive));
}

#[test]
fn a_seki_lives_and_a_dead_shape_dies_with_any_outside_liberties() {
    let mut rng = Seed(3).start_rng();
    for outside in [0, 1, 2, 3, 5, 8, 13, 18] {
        for (eye, depth) in [(".XXX.", 1), ("XX. XX.", 1), (".XXX.", 2), (".XXX.", 5)] {
            let (board, prey, _) = on_the_edge(eye, (outside, depth), &mut rng);
            if eye == ".XXX." {
                assert_eq!(status(&board, prey), Some(Status::Alive), "{outside} {depth}");
                assert!(!dead_stones(&board).contains(prey), "{outside} {depth}");
            }
            let expected = if eye == ".XXX." { Points::NONE } else { board.group(prey) };
            assert!(depth > 1 || dead_stones(&board) == expected, "{eye} {outside}");
        }
        let (board, stones, _) = side_by_side([outside; 2], &mut rng);
        assert_eq!(stones.map(|it| status(&board, it)), [Some(Status::Alive); 2], "{outside}");
        assert_eq!(dead_stones(&board), Points::NONE, "{outside}");
    }
}
