//! Which key does what: the usual keys, a layout laid over them, and then the player's own.

use clap::ValueEnum;

use crate::console::{Button, Event, Key};
use crate::midend::{Facts, KeyAction, Press};
use crate::model::grid::Direction;

/// The actions of the directions, in the order of the arrows that always do them.
const DIRECTIONS: [(&str, Key, Direction); 4] = [
    ("up", Key::Up, Direction::Up),
    ("left", Key::Left, Direction::Left),
    ("down", Key::Down, Direction::Down),
    ("right", Key::Right, Direction::Right),
];

pub const SHARED_KEYS: &[KeyAction] = &[
    ("undo", "u", "take a move back"),
    ("redo", "r", "play it again"),
    ("hint", "h", "in three stages"),
    ("analyze", "b", "try moves aside"),
    ("review", "v", "after the game"),
    ("ai", "i", "let the AI play"),
    ("pause", "p", "stop the AI a while"),
    ("faster", "+ =", "raise the pace"),
    ("slower", "- _", "lower the pace"),
    ("give-up", "q", "or leave; it asks"),
    ("restart", "", "give up, start anew"),
];

pub const EDITOR_KEYS: &[KeyAction] = &[
    ("black", "x", "put a black piece at the cursor, or take it off"),
    ("white", "o", "do the same with a white piece"),
    ("erase", "Backspace", "empty that square"),
    ("clear", "c", "empty the whole board"),
    ("swap", "t", "give the other side the turn"),
];

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    #[default]
    Arrows,
    Vim,
    Azerty,
    Dvorak,
}

impl Layout {
    fn letters(self) -> [Key; 4] {
        let letters = match self {
            Self::Arrows => ['w', 'a', 's', 'd'],
            Self::Vim => ['k', 'h', 'j', 'l'],
            Self::Azerty => ['z', 'q', 's', 'd'],
            Self::Dvorak => [',', 'a', 'o', 'e'],
        };
        letters.map(Key::Char)
    }

    /// In a list, letters start a typed line. Only those of Vim are worth giving that up for.
    pub fn in_list(self, event: Event) -> Event {
        let is_typed = |(letter, _): &(Key, _)| self == Self::Vim && event == Event::Key(*letter);
        let found = self.letters().into_iter().zip(DIRECTIONS).find(is_typed);
        found.map_or(event, |(_, (_, arrow, _))| Event::Key(arrow))
    }
}

/// Each action has its name and its keys. A key may have several actions, for different moments.
#[derive(Clone)]
pub struct Keymap {
    actions: Vec<(&'static str, Vec<Key>)>,
    layout: Layout,
}

/// Lists the actions of a game's screen, but for the directions.
pub fn actions_of(game: &Facts) -> Vec<KeyAction> {
    [game.keys, SHARED_KEYS, if game.has_editor { EDITOR_KEYS } else { &[] }].concat()
}

impl Keymap {
    /// Of two actions with one name, the first counts.
    pub fn new(listed: &[KeyAction], layout: Layout) -> Self {
        let mut keymap = Self { actions: Vec::new(), layout };
        for &(name, keys, _) in listed {
            if keymap.names().all(|earlier| earlier != name) {
                keymap.actions.push((name, keys.split(' ').flat_map(str::parse).collect()));
            }
        }
        let usual = Layout::Arrows.letters();
        let are_free = !keymap.actions.iter().flat_map(|it| &it.1).any(|key| usual.contains(key));
        for ((name, ..), letter) in DIRECTIONS.into_iter().zip(usual) {
            keymap.actions.push((name, Vec::from_iter(are_free.then_some(letter))));
        }
        if layout != Layout::Arrows {
            // Another keyboard's letters stand where w, a, s and d do, for whatever those steer.
            for ((way, ..), (usual, letter)) in
                DIRECTIONS.into_iter().zip(usual.into_iter().zip(layout.letters()))
            {
                let is_steered =
                    |(name, keys): &&(&str, Vec<Key>)| name.ends_with(way) && keys.contains(&usual);
                let steered =
                    keymap.actions.iter().find(is_steered).filter(|_| layout != Layout::Vim);
                keymap.bind(steered.map_or(way, |action| action.0), letter);
            }
        }
        keymap
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.actions.iter().map(|(name, _)| *name)
    }

    /// Makes `key` the action's only key. An action that is left with none gets the capital
    /// letter, or else the key that has come free.
    pub fn bind(&mut self, name: &str, key: Key) {
        let Some(place) = self.names().position(|known| known == name) else { return };
        let stand_in = match key {
            // AZERTY has w where other keyboards have z.
            Key::Char('z') if self.layout == Layout::Azerty && name.ends_with("up") => {
                Some(Key::Char('w'))
            }
            Key::Char(letter @ 'a'..='z') => Some(Key::Char(letter.to_ascii_uppercase())),
            _ => self.actions[place].1.first().copied(),
        };
        for (_, keys) in self.actions.iter_mut().filter(|(_, keys)| keys.contains(&key)) {
            keys.retain(|&other| other != key);
            keys.extend(stand_in.filter(|_| keys.is_empty()));
        }
        self.actions[place].1 = vec![key];
    }

    /// Gives all that a key or a click may mean, with the game's own meanings first.
    pub fn presses(&self, event: &Event) -> Vec<Press> {
        match *event {
            Event::Key(key) => self.meanings(key),
            Event::Click { button: Button::Left, .. } => vec![Press::Click],
            Event::Click { button: Button::Middle, .. } => vec![Press::MiddleClick],
            Event::Click { button: Button::Right, .. } => vec![Press::RightClick],
            _ => Vec::new(),
        }
    }

    pub fn means(&self, event: &Event, name: &'static str) -> bool {
        self.presses(event).contains(&Press::Action(name))
    }

    pub fn direction_of(&self, key: Key) -> Option<Direction> {
        let arrow = |press| if let Press::Arrow(way) = press { Some(way) } else { None };
        self.meanings(key).into_iter().find_map(arrow)
    }

    /// Gives an action's keys, or `None` if no action has this name.
    pub fn keys_of(&self, name: &str) -> Option<&[Key]> {
        self.actions.iter().find(|(known, _)| *known == name).map(|(_, keys)| &keys[..])
    }

    /// Names an action's first key. Words that name no action stay as they are.
    pub fn spelled(&self, name: &str) -> String {
        self.keys_of(name).and_then(<[Key]>::first).map_or(name.to_owned(), Key::to_string)
    }

    /// Gives the line of help on the directions.
    pub fn directions_in_words(&self) -> String {
        let told = DIRECTIONS.map(|(name, ..)| match self.keys_of(name) {
            Some([key, ..]) => format!("{name} {key}"),
            _ => name.to_owned(),
        });
        format!("  The arrows:  {}", told.join(", "))
    }

    fn meanings(&self, key: Key) -> Vec<Press> {
        if let Some(&(.., way)) = DIRECTIONS.iter().find(|(_, arrow, _)| *arrow == key) {
            return vec![Press::Arrow(way)];
        }
        let press = |name| match DIRECTIONS.iter().find(|direction| direction.0 == name) {
            Some(&(.., way)) => Press::Arrow(way),
            None => Press::Action(name),
        };
        let bound = self.actions.iter().filter(|(_, keys)| keys.contains(&key));
        let mut presses = Vec::from_iter(bound.map(|(name, _)| press(name)));
        if let Key::Char(symbol) = key {
            // Caps Lock changes nothing, unless the capital letter has an action of its own.
            let small = symbol.to_lowercase().next().unwrap_or(symbol);
            if presses.is_empty() && small != symbol {
                return self.meanings(Key::Char(small));
            }
            presses.extend(self.digit_on(symbol).map(Press::Digit));
        }
        presses
    }

    /// AZERTY's digits need Shift, so there the keys count without it.
    fn digit_on(&self, symbol: char) -> Option<u8> {
        let unshifted = if self.layout == Layout::Azerty { "à&é\"'(-è_ç" } else { "" };
        let place = |row: &str| row.chars().position(|it| it == symbol);
        Some(place("0123456789").or(place(unshifted))? as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_every_layout_each_action_keeps_a_key_and_no_letter_steers_and_acts() {
        for (game, &layout) in crate::GAMES
            .iter()
            .flat_map(|game| Layout::value_variants().iter().map(move |layout| (game, layout)))
        {
            let listed = actions_of(game.facts);
            let keymap = Keymap::new(&listed, layout);
            for (name, ..) in listed.into_iter().filter(|(_, usual, _)| !usual.is_empty()) {
                let key = keymap.keys_of(name).unwrap()[0];
                assert!(keymap.means(&Event::Key(key), name), "{} {name}", game.name);
                assert!(keymap.direction_of(key).is_none(), "{} {name}", game.name);
            }
        }
    }

    #[test]
    fn each_layout_moves_the_letters_that_pan_but_vim_moves_the_cursor() {
        let pans = [("pan-up", "w", ""), ("pan-left", "a", ""), ("give-up", "q", "")];
        for (layout, keys) in
            [(Layout::Azerty, ["z", "q", "Q", "left"]), (Layout::Vim, ["w", "a", "q", "h"])]
        {
            let keymap = Keymap::new(&pans, layout);
            assert_eq!(
                ["pan-up", "pan-left", "give-up", "left"].map(|it| keymap.spelled(it)),
                keys
            );
        }
    }

    #[test]
    fn an_action_that_loses_its_key_gets_another() {
        let mut keymap = Keymap::new(&[("drop", "Space", ""), ("hold", "c", "")], Layout::Arrows);
        keymap.bind("hold", Key::Char(' '));
        assert_eq!([keymap.spelled("drop"), keymap.spelled("hold")], ["c", "Space"]);
        keymap.bind("left", Key::Char('c'));
        assert_eq!([keymap.spelled("drop"), keymap.spelled("left")], ["C", "c"]);
    }
}
