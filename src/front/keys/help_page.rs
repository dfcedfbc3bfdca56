//! The page that `?` shows: the rules, and each action's name with its keys as they are now.

use super::shared_keys::Stage;
use crate::console::Key;
use crate::front::keymap::{EDITOR_KEYS, Keymap, SHARED_KEYS};
use crate::midend::{Game, KeyAction};

const PRACTICE: (&str, &[KeyAction]) = (
    "Answer each position with a move. Where there is a reply, play on to the end.",
    &[
        ("hint", "", "give up on this position, and see the answer"),
        ("undo", "", "take your last answer back"),
        ("give-up", "", "leave"),
    ],
);

const ANALYSIS: (&str, &[KeyAction]) = (
    "On the analysis board you move for both sides, and whatever is hidden is made\n\
     up. The search deepens until you press a key; :analyze lets it go on.\n\
     :from goes to another position: a board's file, or moves.",
    &[
        ("undo", "", "step back"),
        ("redo", "", "step on again"),
        ("hint", "", "ask for the best move's reason"),
        ("analyze", "", "return to where you were, as Esc does"),
    ],
);

pub fn help_page(stage: Stage, game: &Game, keymap: &Keymap) -> String {
    let facts = game.facts();
    let keys = |name| {
        let keys = keymap.keys_of(name).unwrap_or_default().iter().map(Key::to_string);
        Some(Vec::from_iter(keys).join(" ")).filter(|it| !it.is_empty()).unwrap_or("none".into())
    };
    let rows = |actions: &[KeyAction]| -> String {
        let row = |&(name, _, help): &KeyAction| format!("  {name:<10} {:<15} {help}", keys(name));
        actions.iter().map(row).map(|row| row.trim_end().to_owned() + "\n").collect()
    };
    let (rules, steering) = (game.help(true), keymap.directions_in_words());
    let shared = match stage {
        Stage::Practice => format!("{}\n{}", PRACTICE.0, rows(PRACTICE.1)),
        Stage::Analysis => {
            let editor = if facts.has_editor { rows(EDITOR_KEYS) } else { String::new() };
            format!("{}\n{}{editor}", ANALYSIS.0, rows(ANALYSIS.1))
        }
        _ => {
            let others = SHARED_KEYS.iter().filter(|it| facts.keys.iter().all(|own| own.0 != it.0));
            let cells = Vec::from_iter(
                others.map(|&(name, _, help)| format!("  {name:<8} {:<5} {help:<21}", keys(name))),
            );
            let table = cells.chunks(2).map(|pair| pair.concat().trim_end().to_owned() + "\n");
            format!(
                "{}: types a line for the prompt. Ctrl-C leaves, and keeps the game.\n\
                 The setting keys.{}.NAME changes a key. This game's seed is {}.",
                String::from_iter(table),
                facts.name,
                game.seed()
            )
        }
    };
    format!("{}\n{steering}\n{}{shared}", rules.trim_end(), rows(facts.keys))
}
