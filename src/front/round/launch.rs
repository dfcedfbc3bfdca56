//! One game after another, until the player leaves.

use super::Round;
use crate::front::command::Command;
use crate::front::resuming::Origin;
use crate::front::seating::Seating;
use crate::front::{Flow, Host, Opening, Profile, Prompt, Session, Stop};
use crate::model::{Match, Seat};
use crate::records::{Day, Save};

pub fn launch<G: Prompt>(mut host: Host<G>, session: &mut Session) -> Flow {
    host.recall_skill(session);
    begin(session, Some(G::NAME))?;
    play_rounds(host, session)
}

pub fn resume<G: Prompt>(
    mut host: Host<G>,
    current: Match<G::State>,
    (save, origin): (&Save, Origin),
    session: &mut Session,
) -> Flow {
    begin(session, None)?;
    let mut round = Round::new(&mut host, current, session);
    round.own_saves.push(save.checksum());
    match origin {
        Origin::History(ending) => round.adopt_ending(ending),
        Origin::Kept(slot) => {
            round.autosave_as_resumed(slot);
            round.adopt_save(save);
        }
    }
    round.pause_if_watched();
    round.desk.pause();
    round.show_position(None)?;
    round.play_out()?;
    drop(round);
    play_rounds(host, session)
}

/// Opens a game from a file on the screen, at its review. `number` is a move's, or empty.
pub fn open_review<G: Prompt>(
    game: G,
    mut current: Match<G::State>,
    number: &str,
    session: &mut Session,
) -> Flow {
    let mut host = Host::new(game, current.seats.clone(), Seating::default().move_time());
    if !current.is_finished() {
        current.give_up();
    }
    session.go_on_from_seed(current.seed);
    let mut round = Round::new(&mut host, current, session);
    round.desk.typed = Some(format!("review {number}").trim_end().to_owned());
    round.play_out()?;
    drop(round);
    play_rounds(host, session)
}

/// Opens the screen, or else gives the tip. That tells of an unfinished game of the `new` one's kind.
fn begin(session: &mut Session, new: Option<&str>) -> Flow {
    let has_unfinished = new.is_some_and(|game| {
        session.console.is_terminal()
            && session.autosaves.unfinished().iter().any(|unfinished| unfinished.game() == game)
    });
    let tip = match (session.why_not_keys().is_none(), has_unfinished) {
        _ if session.plays_by_keys() => {
            session.screen()?;
            if !has_unfinished {
                return Ok(());
            }
            "Tip: :menu offers your unfinished game."
        }
        (true, true) => {
            "Tip: type help, keys to play by single keys, or menu for your unfinished game."
        }
        (true, false) => {
            "Tip: type help for the rules and commands, or keys to play by single keys."
        }
        (false, true) => {
            "Tip: type help for the rules, or menu to go back to your unfinished game."
        }
        (false, false) => "Tip: type help for the rules and commands.",
    };
    Ok(session.console.tip(tip)?)
}

fn play_rounds<G: Prompt>(mut host: Host<G>, session: &mut Session) -> Flow {
    (0..).try_for_each(|number| {
        let seed = session.take_next_seed();
        let opening = host.game.open(session, host.seats[0] != Seat::Human)?;
        if let Opening::Declined = opening {
            return ask_to_play_again(&Profile::of::<G>(), &session.help::<G>(), session);
        }
        let mut current = host.start(seed, number);
        if let Opening::Watched = opening {
            current.seats[0] = Seat::Computer(host.game.ai_level());
        }
        let heading = if let Opening::Headed(heading) = opening {
            Some(heading(current.state()))
        } else {
            None
        };
        let mut round = Round::new(&mut host, current, session);
        if round.session.is_daily() && seed == Day::today().seed() {
            round.note_as_daily();
        }
        round.tell_auto_level()?;
        round.tell_how_to_pause()?;
        round.show_position(heading)?;
        round.play_out()
    })
}

/// For a player who gave up at the opening question.
fn ask_to_play_again(game: &Profile, help: &str, session: &mut Session) -> Flow {
    let new_as_yes: fn(&str) -> &str =
        |line| if Command::parse(line) == Some(Command::New) { "y" } else { line };
    match session.ask_yes_or_no(game, (play_again_prompt(session), help), new_as_yes)? {
        Some(true) => session.say(""),
        _ => Err(Stop::Exit),
    }
}

pub fn play_again_prompt(session: &Session) -> &'static str {
    if session.from_menu { "Play again? (y/n/menu): " } else { "Play again? (y/n): " }
}
