//! The rules of Tetris, a line of commands at a time.

use std::borrow::Cow;

use super::keys::{Key, Keys};
use super::mode::{Mode, UNTIMED_PIECE};
use super::moves::{Illegal, Move};
use super::piece::{Falling, Piece};
use super::places::{Place, every_name, places};
use super::score::{Clear, Score};
use super::well::{HEIGHT, Spin, Well};
use crate::model::{Chance, Position, Rules, Seed, Side};

pub const PREVIEW: usize = 5;

/// The bag deals one piece of every kind in each run of seven.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Bag {
    taken: Vec<Piece>,
    dealt: u64,
}

impl Bag {
    /// Chooses the next piece by the seed and the pieces so far, however those were played.
    fn roll(&self, seed: Seed) -> Piece {
        let left: Vec<Piece> =
            Piece::ALL.into_iter().filter(|piece| !self.taken.contains(piece)).collect();
        seed.turn_rng(self.dealt).pick(&left).expect("a bag is refilled once it is empty")
    }

    fn take(&mut self, piece: Piece) -> Result<Piece, Illegal> {
        if self.taken.contains(&piece) {
            return Err(Illegal::BadDeal);
        }
        self.taken.push(piece);
        self.dealt += 1;
        if self.taken.len() == Piece::ALL.len() {
            self.taken.clear();
        }
        Ok(piece)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub well: Well,
    /// No piece falls once the stack has reached the top.
    pub falling: Option<Falling>,
    pub preview: [Piece; PREVIEW],
    pub held: Option<Piece>,
    pub can_hold: bool,
    pub score: Score,
    /// The piece that the last move locked, if any, and what that cleared.
    pub last_lock: Option<(Falling, Clear)>,
    /// The number of lines that wins the game.
    pub goal: Option<usize>,
    /// The milliseconds that are left of an ultra.
    pub time_left: Option<u32>,
    /// The kick that made room, if the piece's last movement was a turn.
    last_kick: Option<usize>,
    bag: Bag,
}

type Deal<'a> = &'a mut dyn FnMut(&Bag) -> Option<Piece>;

impl State {
    pub fn opening(seed: Seed) -> [Piece; PREVIEW + 1] {
        let mut bag = Bag::default();
        [(); PREVIEW + 1].map(|()| bag.take(bag.roll(seed)).expect("it was rolled from the bag"))
    }

    pub fn new([first, preview @ ..]: [Piece; PREVIEW + 1]) -> Result<Self, Illegal> {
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
            goal: Mode::Marathon.goal(),
            time_left: None,
            last_kick: None,
            bag,
        })
    }

    /// Sets up a stack. The bag goes on from as many of the last pieces as are all different.
    pub fn set_up(well: Well, pieces: [Piece; PREVIEW + 1], held: Option<Piece>) -> Self {
        let ([first, preview @ ..], mut bag) = (pieces, Bag::default());
        pieces.iter().rev().try_for_each(|&piece| bag.take(piece).map(drop)).ok();
        bag.taken.reverse();
        let usual = Self::new(Self::opening(Seed(0))).expect("the opening comes from the bag");
        Self { falling: well.spawn(first), well, preview, held, bag, ..usual }
    }

    pub fn in_mode(self, mode: Mode, level: u8) -> Self {
        let score = Score::from_level(level.into());
        Self { goal: mode.goal(), time_left: mode.milliseconds(), score, ..self }
    }

    /// Whether two starts have the same stack, and the same pieces now and to come.
    pub fn is_dealt_like(&self, other: &Self) -> bool {
        (&self.well, self.held, &self.bag) == (&other.well, other.held, &other.bag)
    }

    /// An ultra is won by lasting until its end.
    pub fn is_won(&self) -> bool {
        self.goal.is_some_and(|goal| self.score.lines >= goal)
            || (self.time_left == Some(0) && self.falling.is_some())
    }

    /// The falling piece, unless the goal has ended the game.
    pub fn piece_in_play(&self) -> Option<Falling> {
        self.falling.filter(|_| !self.is_won())
    }

    pub fn places(&self) -> Vec<Place> {
        self.piece_in_play().map_or(Vec::new(), |start| places(&self.well, start))
    }

    /// Replaces a place's name by its keys, so that no save depends on how ways are found.
    fn spelled_out(&self, keys: Keys) -> Keys {
        let is_name = keys.0.iter().any(|key| matches!(key, Key::ToHeight(_)));
        let places = if is_name { self.places() } else { Vec::new() };
        places.into_iter().find(|place| place.name == keys).map_or(keys, |place| place.keys)
    }

    /// Gives the position after some keys. Any pieces that they bring into the preview are made up.
    pub fn foresee(&self, keys: &[Key]) -> Option<Self> {
        self.after(keys, &mut |bag| Some(bag.roll(Seed(0)))).ok()
    }

    fn after(&self, keys: &[Key], deal: Deal) -> Result<Self, Illegal> {
        let mut next = Self { last_lock: None, ..self.clone() };
        for &key in keys {
            match next.piece_in_play() {
                Some(falling) => next.act(key, falling, deal)?,
                None => break,
            }
        }
        if keys.contains(&Key::Drop) && !matches!(keys[0], Key::Time(_)) {
            next.spend(UNTIMED_PIECE);
        }
        let is_same = next == Self { last_lock: None, ..self.clone() };
        if is_same { Err(Illegal::NoEffect) } else { Ok(next) }
    }

    /// Applies one key. A blocked step does nothing, but any other blocked key spoils the whole
    /// line, so that a later drop cannot land in the wrong place.
    fn act(&mut self, key: Key, falling: Falling, deal: Deal) -> Result<(), Illegal> {
        let (well, ghost) = (&self.well, self.well.ghost(falling));
        let moved = match key {
            Key::Left => well.shift(falling, (-1, 0)).unwrap_or(falling),
            Key::Right => well.shift(falling, (1, 0)).unwrap_or(falling),
            Key::Down => well.shift(falling, (0, -1)).unwrap_or(falling),
            Key::Sink | Key::Drop => ghost,
            Key::ToColumn(column) => well.slide(falling, column).ok_or(Illegal::StackInTheWay)?,
            Key::ToHeight(_) => return Err(Illegal::OutOfReach),
            Key::Time(milliseconds) => {
                self.spend(milliseconds);
                return Ok(());
            }
            Key::TurnRight | Key::TurnLeft | Key::TurnHalf => {
                let turned = match key {
                    Key::TurnHalf => well.turn_half(falling).map(|turned| (turned, 0)),
                    _ => well.turn(falling, key == Key::TurnRight),
                };
                let (turned, kick) = turned.ok_or(Illegal::NoRoomToTurn)?;
                (self.falling, self.last_kick) = (Some(turned), Some(kick));
                return Ok(());
            }
            Key::Hold if !self.can_hold => return Err(Illegal::HeldAlready),
            Key::Hold => {
                let piece =
                    self.held.replace(falling.piece).map_or_else(|| self.next_piece(deal), Ok)?;
                (self.falling, self.can_hold, self.last_kick) =
                    (self.well.spawn(piece), false, None);
                return Ok(());
            }
        };
        let fallen = (falling.corner.1 - moved.corner.1) as u64;
        self.score.points += if key == Key::Drop { 2 * fallen } else { fallen };
        (self.falling, self.last_kick) = (Some(moved), self.last_kick.filter(|_| moved == falling));
        if key == Key::Drop { self.lock(moved, deal) } else { Ok(()) }
    }

    fn spend(&mut self, milliseconds: u32) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(milliseconds));
    }

    fn lock(&mut self, falling: Falling, deal: Deal) -> Result<(), Illegal> {
        let spin = self.last_kick.take().map_or(Spin::None, |kick| self.well.spin(falling, kick));
        self.last_lock = Some((falling, self.score.lock(self.well.lock(falling), spin)));
        let is_inside = falling.cells().iter().any(|&(_, y)| y < HEIGHT as i32);
        let piece = self.next_piece(deal)?;
        (self.falling, self.can_hold) = (self.well.spawn(piece).filter(|_| is_inside), true);
        Ok(())
    }

    fn next_piece(&mut self, deal: Deal) -> Result<Piece, Illegal> {
        let new = deal(&self.bag).ok_or(Illegal::BadDeal)?;
        let piece = std::mem::replace(&mut self.preview[0], self.bag.take(new)?);
        self.preview.rotate_left(1);
        Ok(piece)
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, Move { keys, dealt }: Move) -> Result<(), Illegal> {
        let mut dealt = dealt.into_iter();
        let next = self.after(&keys.0, &mut |_| dealt.next())?;
        if dealt.next().is_some() {
            return Err(Illegal::BadDeal);
        }
        *self = next;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.falling.is_none() || self.is_won()
    }
}

impl Rules for State {
    type Action = Keys;
    type View = Self;
    type Engine = super::engine::Player;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Keys> {
        self.places().into_iter().map(|place| place.name).collect()
    }

    fn every_action(&self) -> Vec<Keys> {
        every_name()
    }

    fn resolve(&self, keys: Keys, chance: Chance) -> Result<Move, Illegal> {
        let (keys, mut dealt) = (self.spelled_out(keys), Vec::new());
        self.after(&keys.0, &mut |bag| {
            dealt.push(bag.roll(chance.seed));
            dealt.last().copied()
        })?;
        Ok(Move { keys, dealt })
    }

    fn winner(&self) -> Option<Side> {
        self.is_won().then_some(Side::First)
    }

    fn score(&self) -> f64 {
        self.score.points as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetris::keys::parse;
    use Piece::*;

    const CHANCE: Chance = Chance { seed: Seed(1), turn: 0 };

    fn after(rows: &str, lines: &str) -> State {
        let mut state =
            State { well: Well::drawn(rows), ..State::new([T, I, O, S, Z, J]).unwrap() };
        for line in lines.split_whitespace() {
            let next = state.resolve(Keys(parse(line).unwrap()), CHANCE).unwrap();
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
    fn a_half_turn_is_two_quarters_in_the_open_and_steps_up_from_the_floor() {
        assert_eq!(after("", "s f").falling, after("", "s ww").falling);
        assert_eq!(after("", "v f").falling, after("", "ww v").falling);
    }

    #[test]
    fn an_ultra_charges_real_time_or_else_a_second_a_piece() {
        let mut state = after("", "").in_mode(Mode::Ultra, 1);
        for (keys, left) in [
            (vec![Key::Drop], 119_000),
            (vec![Key::Time(250), Key::Drop], 118_750),
            (vec![Key::Time(200_000), Key::Drop], 0),
        ] {
            let next = state.resolve(Keys(keys), CHANCE).unwrap();
            state.play(next.to_string().parse().unwrap()).unwrap();
            assert_eq!(state.time_left, Some(left));
        }
        assert!(state.is_won() && state.score.pieces == 2);
        assert_eq!(parse("0ms x"), None);
    }

    #[test]
    fn soft_drops_score_one_a_row_and_hard_drops_two() {
        assert_eq!((after("", "x").score.points, after("", "sss x").score.points), (38, 35));
    }

    #[test]
    fn a_slide_stops_at_the_wall_but_is_refused_at_the_stack() {
        assert_eq!(after("", "0"), after("", "8"));
        assert!(after("#.........", "v").resolve(Keys(vec![Key::ToColumn(0)]), CHANCE).is_err());
    }

    #[test]
    fn hold_swaps_once_for_each_piece() {
        let held = after("", "c");
        assert_eq!((held.held, held.falling.unwrap().piece), (Some(T), I));
        assert!(held.resolve(Keys(vec![Key::Hold]), CHANCE).is_err());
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
