//! The rules of Tetris, a line of commands at a time.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::action::{self, Action};
use super::piece::{Falling, Piece};
use super::score::{Clear, Score};
use super::well::{HEIGHT, Spin, Well};
use crate::model::Seed;
use crate::play::Rules;

pub const PREVIEW: usize = 5;

/// Ends with any drop. `dealt` are the pieces that it brings into the preview.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub actions: Vec<Action>,
    pub dealt: Vec<Piece>,
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&action::spell(&self.actions))?;
        self.dealt
            .iter()
            .try_for_each(|piece| write!(formatter, " +{}", piece.letter().to_ascii_lowercase()))
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('+').map(str::trim);
        let actions = parts.next().and_then(action::parse).ok_or(())?;
        let dealt = parts
            .map(|letter| Piece::from_letter(letter.parse().ok()?))
            .collect::<Option<_>>()
            .ok_or(())?;
        Ok(Self { actions, dealt })
    }
}

/// Each run of seven pieces has one of every kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Bag {
    taken: Vec<Piece>,
    dealt: u64,
}

impl Bag {
    /// Depends on the seed and the pieces so far, and not on how they were played.
    fn roll(&self, seed: Seed) -> Piece {
        let left: Vec<Piece> =
            Piece::ALL.into_iter().filter(|piece| !self.taken.contains(piece)).collect();
        seed.turn_rng(self.dealt).pick(&left).expect("a bag is refilled once it is empty")
    }

    fn take(&mut self, piece: Piece) -> Result<Piece, &'static str> {
        if self.taken.contains(&piece) {
            return Err(BAD_DEAL);
        }
        self.taken.push(piece);
        self.dealt += 1;
        if self.taken.len() == Piece::ALL.len() {
            self.taken.clear();
        }
        Ok(piece)
    }
}

const BAD_DEAL: &str = "The pieces must come from the bag, one for each that is used!";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub well: Well,
    /// `None` once the stack has reached the top.
    pub falling: Option<Falling>,
    pub preview: [Piece; PREVIEW],
    pub held: Option<Piece>,
    pub can_hold: bool,
    pub score: Score,
    /// Of the last move, if it locked a piece.
    pub last_lock: Option<(Falling, Clear)>,
    /// In lines.
    pub goal: usize,
    /// If the piece's last movement was a turn.
    last_kick: Option<usize>,
    bag: Bag,
}

type Deal<'a> = &'a mut dyn FnMut(&Bag) -> Option<Piece>;

impl State {
    pub fn opening(seed: Seed) -> [Piece; PREVIEW + 1] {
        let mut bag = Bag::default();
        [(); PREVIEW + 1].map(|()| bag.take(bag.roll(seed)).expect("it was rolled from the bag"))
    }

    pub fn new(
        [first, preview @ ..]: [Piece; PREVIEW + 1],
        goal: usize,
    ) -> Result<Self, &'static str> {
        let (well, mut bag) = (Well::default(), Bag::default());
        [first].iter().chain(&preview).try_for_each(|&piece| bag.take(piece).map(drop))?;
        let (falling, score) = (well.spawn(first), Score::default());
        Ok(Self {
            well,
            falling,
            preview,
            held: None,
            can_hold: true,
            score,
            last_lock: None,
            goal,
            last_kick: None,
            bag,
        })
    }

    pub fn is_won(&self) -> bool {
        self.score.lines >= self.goal
    }

    /// The move that these actions make, with the pieces that chance deals for it.
    pub fn roll(&self, actions: &[Action], seed: Seed) -> Result<Move, &'static str> {
        let mut dealt = Vec::new();
        self.after(actions, &mut |bag| {
            dealt.push(bag.roll(seed));
            dealt.last().copied()
        })?;
        Ok(Move { actions: actions.to_vec(), dealt })
    }

    fn after(&self, actions: &[Action], deal: Deal) -> Result<Self, &'static str> {
        let mut next = Self { last_lock: None, ..self.clone() };
        for &action in actions {
            match next.falling.filter(|_| !next.is_won()) {
                Some(falling) => next.act(action, falling, deal)?,
                None => break,
            }
        }
        let is_same = next == Self { last_lock: None, ..self.clone() };
        if is_same { Err("That move changes nothing. Try again!") } else { Ok(next) }
    }

    /// A step into a wall does nothing. Any other blocked action spoils the line, lest a drop
    /// after it land in the wrong place.
    fn act(&mut self, action: Action, falling: Falling, deal: Deal) -> Result<(), &'static str> {
        let (well, ghost) = (&self.well, self.well.ghost(falling));
        let moved = match action {
            Action::Left => well.shift(falling, (-1, 0)).unwrap_or(falling),
            Action::Right => well.shift(falling, (1, 0)).unwrap_or(falling),
            Action::Down => well.shift(falling, (0, -1)).unwrap_or(falling),
            Action::Sink | Action::Drop => ghost,
            Action::ToColumn(column) => {
                well.slide(falling, column).ok_or("The stack is in the way of that column!")?
            }
            Action::TurnRight | Action::TurnLeft => {
                let (turned, kick) = well
                    .turn(falling, action == Action::TurnRight)
                    .ok_or("The piece has no room to turn!")?;
                (self.falling, self.last_kick) = (Some(turned), Some(kick));
                return Ok(());
            }
            Action::Hold if !self.can_hold => return Err("You can hold only once for each piece!"),
            Action::Hold => {
                let piece =
                    self.held.replace(falling.piece).map_or_else(|| self.next_piece(deal), Ok)?;
                (self.falling, self.can_hold, self.last_kick) =
                    (self.well.spawn(piece), false, None);
                return Ok(());
            }
        };
        let fallen = (falling.corner.1 - moved.corner.1) as u64;
        self.score.points += if action == Action::Drop { 2 * fallen } else { fallen };
        (self.falling, self.last_kick) = (Some(moved), self.last_kick.filter(|_| moved == falling));
        if action == Action::Drop { self.lock(moved, deal) } else { Ok(()) }
    }

    fn lock(&mut self, falling: Falling, deal: Deal) -> Result<(), &'static str> {
        let spin = self.last_kick.take().map_or(Spin::None, |kick| self.well.spin(falling, kick));
        self.last_lock = Some((falling, self.score.lock(self.well.lock(falling), spin)));
        let is_inside = falling.cells().iter().any(|&(_, y)| y < HEIGHT as i32);
        let piece = self.next_piece(deal)?;
        (self.falling, self.can_hold) = (self.well.spawn(piece).filter(|_| is_inside), true);
        Ok(())
    }

    fn next_piece(&mut self, deal: Deal) -> Result<Piece, &'static str> {
        let new = deal(&self.bag).ok_or(BAD_DEAL)?;
        let piece = std::mem::replace(&mut self.preview[0], self.bag.take(new)?);
        self.preview.rotate_left(1);
        Ok(piece)
    }
}

impl Rules for State {
    type Move = Move;
    type Illegal = &'static str;

    fn play(&mut self, Move { actions, dealt }: Move) -> Result<(), &'static str> {
        let mut dealt = dealt.into_iter();
        let next = self.after(&actions, &mut |_| dealt.next())?;
        if dealt.next().is_some() {
            return Err(BAD_DEAL);
        }
        *self = next;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.falling.is_none() || self.is_won()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Piece::*;

    fn after(rows: &str, lines: &str) -> State {
        let mut state =
            State { well: Well::drawn(rows), ..State::new([T, I, O, S, Z, J], 40).unwrap() };
        for line in lines.split_whitespace() {
            let next = state.roll(&action::parse(line).unwrap(), Seed(1)).unwrap();
            assert_eq!(next.to_string().parse(), Ok(next.clone()));
            state.play(next).unwrap();
        }
        state
    }

    fn cleared(state: &State) -> (usize, Spin) {
        state.last_lock.map(|(_, clear)| (clear.lines, clear.spin)).unwrap()
    }

    #[test]
    fn a_t_that_turns_into_its_slot_is_a_spin() {
        let slot = "####...... ###...#### ####.#####";
        assert_eq!(cleared(&after(slot, "w5vwx")), (2, Spin::Full));
        assert_eq!(cleared(&after(slot, "w5x")), (1, Spin::None));
        assert_eq!(cleared(&after(".#########", "1vwx")), (1, Spin::Mini));
    }

    #[test]
    fn soft_drops_score_one_a_row_and_hard_drops_two() {
        assert_eq!((after("", "x").score.points, after("", "sss x").score.points), (38, 35));
    }

    #[test]
    fn a_slide_stops_at_the_wall_but_is_refused_at_the_stack() {
        assert_eq!(after("", "0"), after("", "8"));
        assert!(after("#.........", "v").roll(&[Action::ToColumn(0)], Seed(1)).is_err());
    }

    #[test]
    fn hold_swaps_once_for_each_piece() {
        let held = after("", "c");
        assert_eq!((held.held, held.falling.unwrap().piece), (Some(T), I));
        assert!(held.roll(&[Action::Hold], Seed(1)).is_err());
        assert_eq!(after("", "cx c").falling.unwrap().piece, T);
    }

    #[test]
    fn every_seven_pieces_are_one_of_each() {
        let mut bag = Bag::default();
        for _ in 0..50 {
            let mut pieces = [(); 7].map(|()| bag.take(bag.roll(Seed(1))).unwrap());
            pieces.sort_by_key(|&piece| piece as u8);
            assert_eq!(pieces, Piece::ALL);
        }
    }

    #[test]
    fn an_illegal_move_leaves_the_position_alone() {
        for text in ["x", "x +t", "x +l +l", "a +l", "ad"] {
            let mut state = after("", "");
            assert!(state.play(text.parse().unwrap()).is_err(), "{text}");
            assert_eq!(state, after("", ""));
        }
    }
}
