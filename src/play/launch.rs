//! One game after another, until the player leaves.

use super::command::yes_or_no;
use super::history::History;
use super::{Flow, Game, Players, Round, Save, Session, Slot, Stop};

pub fn launch<G: Game>(game: G, players: Players, session: &mut Session) -> Flow {
    let waiting = session.console.is_terminal()
        && session.autosaves.unfinished().iter().any(|unfinished| unfinished.game() == G::NAME);
    session.console.tip(if waiting {
        "Tip: type help for the rules, or menu to go back to your unfinished game."
    } else {
        TIP
    })?;
    play_rounds(game, players, session)
}

/// `slot` is where the game was kept, if it was an unfinished one.
pub fn resume<G: Game>(save: &Save, slot: Option<Slot>, session: &mut Session) -> Flow {
    let restored = save.restore::<G>(session).map_err(|fault| fault.in_file(save.name()))?;
    let (mut game, mut players) = (restored.game, restored.players);
    session.go_on_from_seed(restored.seed);
    session.console.tip(TIP)?;
    Round::new(&mut game, &mut players, restored.history, session).resume(slot)?;
    play_rounds(game, players, session)
}

const TIP: &str = "Tip: type help for the rules and commands.";

fn play_rounds<G: Game>(mut game: G, mut players: Players, session: &mut Session) -> Flow {
    loop {
        session.take_next_seed();
        match game.open(session, &mut players)? {
            Some(start) => {
                let mut history = History::new(start);
                for next in game.moves_so_far() {
                    assert!(history.play(next).is_ok(), "the game has checked its moves");
                }
                Round::new(&mut game, &mut players, history, session).begin()?;
            }
            None => ask_to_play_again::<G>(session)?,
        }
    }
}

/// For a player who gave up at the opening question.
fn ask_to_play_again<G: Game>(session: &mut Session) -> Flow {
    loop {
        let (prompt, help) = (play_again_prompt(session), session.help::<G>());
        let line = session.ask_between_games(prompt, &help)?.ok_or(Stop::Exit)?;
        if plays_again::<G>(&line, session)? {
            return Ok(());
        }
    }
}

pub fn play_again_prompt(session: &Session) -> &'static str {
    if session.from_menu { "Play again? (y/n/menu): " } else { "Play again? (y/n): " }
}

/// Acts on an answer to `Play again?`; `false` means that it must be asked again.
pub fn plays_again<G: Game>(line: &str, session: &mut Session) -> Flow<bool> {
    match yes_or_no::<G>(line) {
        Ok(true) => session.say("").map(|()| true),
        Ok(false) => Err(Stop::Exit),
        Err(message) => session.say(message).map(|()| false),
    }
}
