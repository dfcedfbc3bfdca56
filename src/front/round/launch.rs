//! One game after another, until the player leaves.

use super::Round;
use crate::front::command::Command;
use crate::front::resuming::Origin;
use crate::front::seating::Seating;
use crate::front::{Choice, Flow, Host, Opening, Prompt, Session, Stop, yes_or_no};
use crate::model::{Match, Rules, Seat};
use crate::records::{Day, Help, Notes, Save};

const COMPUTER_HELP: &str =
    "  computer     let it play your opponent; add easy, medium, hard or best
  level hard   change how well your opponent plays
";

const REVIEW_HELP: &str =
    "  review       after a game, see the moves that mattered; review 12 shows one
  retry 12     after a game, play on from before that move
";
const SHARED_HELP: &str = "  hint, ai     ask for a good move, or let the computer play on for you
  undo, redo   take a move back, or play it again; add a count for more
  board, moves show the board again, or list the moves so far
  read         say the board in words, or a part: read c4, row 4 or column c
  save FILE    write the game to a file; cli-games resume FILE goes on with it
  new, q       start afresh, or give up this game
  menu, quit   go to the menu, or leave
  keys         play on one screen, a key at a time; :lines comes back
  t, help      show this text
";

impl Session {
    pub fn help<G: Prompt>(&self) -> String {
        let (tutorial, seed) = (G::TUTORIAL, self.seed());
        let computer = if G::State::SIDES == 2 { COMPUTER_HELP } else { "" };
        let review = if G::HAS_GOAL { REVIEW_HELP } else { "" };
        format!("\n{tutorial}{computer}{review}{SHARED_HELP}This game's seed is {seed}.\n\n")
    }
}

pub fn launch<G: Prompt>(mut host: Host<G>, session: &mut Session) -> Flow {
    if host.seats.contains(&Seat::Auto) {
        host.recall_skill(session);
    }
    let waiting = session.console.is_terminal()
        && session.autosaves.unfinished().iter().any(|unfinished| unfinished.game() == G::NAME);
    begin(session, waiting)?;
    play_rounds(host, session)
}

pub fn resume<G: Prompt>(
    mut host: Host<G>,
    current: Match<G::State>,
    (save, origin): (&Save, Origin),
    session: &mut Session,
) -> Flow {
    begin(session, false)?;
    let mut round = Round::new(&mut host, current, session);
    match origin {
        Origin::History(ending) => round.adopt_ending(ending),
        Origin::Kept(slot) => {
            round.autosave_as_resumed(slot);
            let is_kept = round.session.console.is_terminal();
            let notes = save.notes().or_else(|| is_kept.then(|| round.find_notes(save)).flatten());
            let history = &round.current.history;
            let is_begun = !history.played().is_empty() || !history.undone().is_empty();
            let help = if round.current.is_watched() { Help::All } else { Help::Unknown };
            if let Some(notes) = notes.or(is_begun.then(|| Notes::new(help))) {
                round.adopt_notes(notes);
            }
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

/// Opens the screen, or else gives the tip.
fn begin(session: &mut Session, has_unfinished: bool) -> Flow {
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
            return ask_to_play_again::<G>(session);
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
fn ask_to_play_again<G: Prompt>(session: &mut Session) -> Flow {
    loop {
        let (prompt, help) = (play_again_prompt(session), session.help::<G>());
        let choices = || vec![Choice::new("Yes", "y"), Choice::new("No", "n")];
        let line = session.ask_between_games(prompt, &help, choices)?.ok_or(Stop::Exit)?;
        if plays_again::<G>(&line, session)? {
            return Ok(());
        }
    }
}

pub fn play_again_prompt(session: &Session) -> &'static str {
    if session.from_menu { "Play again? (y/n/menu): " } else { "Play again? (y/n): " }
}

/// Acts on an answer to `Play again?`; `false` means that it must be asked again.
pub fn plays_again<G: Prompt>(line: &str, session: &mut Session) -> Flow<bool> {
    match yes_or_no::<G>(if Command::parse(line) == Some(Command::New) { "y" } else { line }) {
        Ok(true) => session.say("").map(|()| true),
        Ok(false) => Err(Stop::Exit),
        Err(message) => session.say(message).map(|()| false),
    }
}
