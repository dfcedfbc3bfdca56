//! The midend driven directly, with no front end and no console.

use super::{Command, Event, Midend, NO_GAME};
use crate::GAMES;
use crate::front::Entry;
use crate::model::grid::Square;
use crate::model::{Level, Seat, Seed, Side};
use crate::records::{GameResult, Help, Save};
use crate::testing::started;

const FIRST_SIDE_WINS: &[&str] = &["1", "2", "1", "2", "1", "2", "1"];

/// Gives a midend after these lines, each of which it must accept.
fn after(command: &str, lines: &[&str]) -> Midend {
    let mut midend = started(command, Seed(1));
    for line in lines {
        let told = tell(&mut midend, line);
        assert!(!told.iter().any(|event| event.starts_with("refused")), "{line}: {told:?}");
    }
    midend
}

fn first_sample(entry: &Entry) -> String {
    format!("{} {}", entry.name, entry.samples[0].lines().next().unwrap_or_default())
}

fn events(midend: &mut Midend, line: &str) -> Vec<Event> {
    let commands = midend.commands_on(line).unwrap_or_else(|| midend.actions_on(line));
    commands.into_iter().flat_map(|command| midend.apply(command)).collect()
}

/// Applies a line, and gives each event in a few words.
fn tell(midend: &mut Midend, line: &str) -> Vec<String> {
    events(midend, line).iter().map(in_words).collect()
}

fn in_words(event: &Event) -> String {
    match event {
        Event::Began { .. } => "began".to_owned(),
        Event::Moved { narration: None } => "moved".to_owned(),
        Event::Moved { narration: Some(text) } => format!("moved: {text}"),
        Event::Jumped { what, .. } => format!("jumped: {what}"),
        Event::Said(message) => format!("said: {}", message.text),
        Event::Refused(cause) => format!("refused: {cause}"),
        Event::Confirm { question, .. } => format!("asked: {question}"),
        Event::Branched => "branched".to_owned(),
        Event::Ended => "ended".to_owned(),
        Event::HandedOver => "handed over".to_owned(),
        Event::Left => "left".to_owned(),
        _ => "other".to_owned(),
    }
}

fn let_computer_play(midend: &mut Midend) {
    while midend.is_computers_turn() {
        let choice = midend.choose(&mut || true);
        midend.apply(Command::Decided(choice));
    }
}

fn marked(midend: &mut Midend, line: &str) -> Vec<Square> {
    match events(midend, line).remove(0) {
        Event::Said(message) => message.marked,
        Event::Hint(advisor) => advisor(&mut || true).hint.marked,
        other => panic!("{}", in_words(&other)),
    }
}

#[test]
fn a_winning_move_ends_the_game_and_later_ones_are_refused() {
    let mut midend = after("connect4", &FIRST_SIDE_WINS[..6]);
    assert_eq!(tell(&mut midend, "1"), ["moved", "ended"]);
    assert_eq!(midend.game.outcome().unwrap().winner, Some(Side::First));
    assert_eq!(tell(&mut midend, "3"), ["refused: The game is over!"]);
    assert_eq!(tell(&mut midend, "hint"), [format!("refused: {NO_GAME}")]);
}

#[test]
fn a_refused_command_changes_nothing_in_any_game() {
    for entry in GAMES {
        let mut midend = after(&first_sample(entry), &[]);
        let before = (midend.compose_save(Some(midend.notes)), midend.revision());
        for line in ["?!", "undo", "undo 0", "redo", "retry 1", "review", "save", "level nonsense"]
        {
            let told = tell(&mut midend, line);
            assert!(matches!(&told[..], [only] if only.starts_with("refused")), "{told:?}");
            assert_eq!((midend.compose_save(Some(midend.notes)), midend.revision()), before);
        }
    }
}

#[test]
fn undo_takes_back_the_computers_reply_too_and_counts_as_help() {
    let mut midend = after("connect4 --player2 easy", &["4"]);
    let_computer_play(&mut midend);
    assert_eq!(midend.notes.help, Help::None);
    assert_eq!(tell(&mut midend, "undo"), ["jumped: Took back 2 moves."]);
    assert_eq!(midend.notes.help, Help::Some);
    assert_eq!(tell(&mut midend, "redo"), ["jumped: Played 2 moves again."]);
}

#[test]
fn giving_up_is_taken_back_freely_until_a_review_has_been_seen() {
    for (is_reviewed, help) in [(false, Help::None), (true, Help::Some)] {
        let mut midend = after("connect4", &["4"]);
        assert_eq!(tell(&mut midend, "q"), ["ended"]);
        assert_eq!(midend.game.outcome().unwrap().winner, Some(Side::First));
        midend.is_reviewed = is_reviewed;
        assert_eq!(tell(&mut midend, "undo"), ["jumped: The game goes on."]);
        assert_eq!((midend.game.turns().len(), midend.notes.help), (1, help));
    }
}

#[test]
fn a_retry_is_a_branch_that_sets_no_record() {
    let mut midend = after("connect4", FIRST_SIDE_WINS);
    assert!(!midend.notes.is_retry && midend.ending().result == GameResult::Won);
    assert_eq!(
        tell(&mut midend, "retry 8"),
        ["refused: Please enter a move's number, from 1 to 7!"]
    );
    assert_eq!(tell(&mut midend, "retry 6"), ["branched", "jumped: Back before move 6."]);
    assert!(midend.notes.is_retry && midend.game.turns().len() == 5);
}

#[test]
fn ai_has_a_seat_for_one_game_and_computer_for_all() {
    let easy = Seat::Computer(Level::Easy);
    let mut midend = after("connect4", &["computer easy", "ai easy"]);
    assert_eq!(midend.game.seats, [easy.clone(), easy.clone()]);
    let_computer_play(&mut midend);
    assert!(midend.game.is_finished());
    midend.start(Seed(2), 1, false);
    assert_eq!(midend.game.seats, [Seat::Human, easy]);
}

#[test]
fn a_paused_watcher_gets_the_turn_until_play_goes_on() {
    let mut midend = after("connect4 --player1 easy --player2 easy", &[]);
    midend.apply(Command::Pause);
    assert!(!midend.is_computers_turn());
    midend.apply(Command::GoOn);
    assert!(midend.is_computers_turn());
}

#[test]
fn a_turn_that_is_lent_gives_the_same_move_and_changes_nothing_until_applied() {
    let [mut lender, mut other] = [0; 2].map(|_| after("reversi --player2 medium", &["d3"]));
    let mut turn = lender.lend_turn();
    let choice = std::thread::scope(|scope| scope.spawn(|| turn.choose(&mut || true)).join());
    lender.take_back(turn);
    assert_eq!(lender.game.turns().len(), 1);
    lender.apply(Command::Decided(choice.unwrap()));
    let_computer_play(&mut other);
    assert_eq!(lender.compose_save(None), other.compose_save(None));
}

#[test]
fn a_hint_that_is_stopped_at_once_still_names_a_legal_action() {
    for entry in GAMES.iter().filter(|entry| entry.facts.has_goal) {
        let mut midend = after(&first_sample(entry), &[]);
        let Event::Hint(advisor) = events(&mut midend, "hint").remove(0) else { panic!() };
        assert_eq!(midend.game.check(&advisor(&mut || false).action), Ok(()));
        assert_eq!(midend.notes.help, Help::Some);
    }
}

#[test]
fn only_the_squares_that_a_message_is_about_are_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut midend = after("reversi", &[]);
    assert_eq!(marked(&mut midend, &format!("save {}", folder.path().join("a1").display())), []);
    assert_eq!(marked(&mut midend, "hint").len(), 1);
    assert_eq!(marked(&mut midend, "read d4"), ["d4".parse().unwrap()]);
}

#[test]
fn a_save_asks_before_it_replaces_another_game_and_opens_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let save = &*format!("save {}", file.display());
    let mut midend = after("connect4", &["4", save, "5", save]);
    let (_, opened) = Entry::restore_from(GAMES, &Save::open(&file).unwrap()).unwrap();
    assert_eq!(opened.compose_save(None), midend.compose_save(None));
    midend.start(Seed(2), 1, false);
    assert_eq!(tell(&mut midend, save), ["asked: That file holds another game. Replace it?"]);
}

#[test]
fn a_move_is_told_in_words_only_when_narration_is_on() {
    let mut midend = after("connect4", &[]);
    assert_eq!(tell(&mut midend, "4"), ["moved"]);
    midend.wording.narrates = true;
    let told = tell(&mut midend, "4").remove(0);
    assert!(told.starts_with("moved: ") && told.contains("column 4"), "{told}");
}

#[test]
fn the_viewer_is_the_person_whichever_side_they_have() {
    let mut midend = after("battleship", &[]);
    midend.game.seats = [Seat::Computer(Level::Easy), Seat::Human];
    assert_eq!((midend.game.side_to_act(), midend.game.viewer()), (Side::First, Side::Second));
}
