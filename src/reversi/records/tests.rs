//! Tests of reading games as they are found in real files.

use super::*;

fn open_game(file: &[u8], number: usize) -> Option<Result<History<State>, String>> {
    let opened = read_record(file, GameNumber::of(number))?;
    Some(opened.map(|opened| opened.game).map_err(|fault| fault.to_string()))
}

fn read(text: &str) -> Option<Result<[u32; 2], String>> {
    Some(open_game(text.as_bytes(), 1)?.map(|history| history.state().counts()))
}

/// Gives each game's transcript, or its fault.
fn all_games(file: impl AsRef<[u8]>) -> Vec<String> {
    let games = (1..).map(|number| open_game(file.as_ref(), number).unwrap());
    let games = games.map(|game| game.map_or_else(|fault| fault, |history| transcript(&history)));
    games.take_while(|game| !game.starts_with("there is no game")).take(9).collect()
}

#[test]
fn every_spelling_gives_the_same_game() {
    let start = format!("8 {0}O*------*O{0} *", "-".repeat(27));
    let ggf = format!(
        "(;GM[Othello]PB[a]TY[8]BO[{start}]\nB[F5//0.01]W[d6/-2]B[c3]W[d3]B[c4]W[f4]B[f6]W[f3]\
         B[e6]W[e7];)(;GM[Othello]B[a1];)"
    );
    for text in [
        "f5d6c3d3c4f4f6f3e6e7",
        "\u{feff}My game\r\n\r\nF5 d6 C3 d3 C4\r\nf4,f6,f3,e6,e7\r\n",
        "1. f5 d6\n2. c3 d3\n3. c4 f4\n4. f6 f3\n5. e6-e7",
        &ggf,
    ] {
        assert_eq!(read(text), Some(Ok([6, 8])), "{text}");
    }
}

#[test]
fn a_position_is_a_start_and_its_transcript_reads_back() {
    let squares = format!("{0}OX------XXX-----O{1}", "-".repeat(27), "-".repeat(20));
    for text in [
        format!("{squares} O; F6:+0;\nf6\n{squares} X;"),
        format!("Problem 1\n{}\n{squares} o\n1. F6", "-".repeat(64)),
        format!("(;GM[Othello]TY[s8r20]BO[8 {} O]W[f6];)", squares.replace('X', "*")),
    ] {
        let history = open_game(text.as_bytes(), 1).unwrap().unwrap();
        assert_eq!(transcript(&history), format!("{squares} O;\nf6"));
        assert_eq!(read(&transcript(&history)), Some(Ok([3, 4])));
    }
    let cause = "line 1: 64 squares and the side to move make 65 symbols, not 64";
    assert_eq!(read(&squares), Some(Err(cause.to_owned())));
}

#[test]
fn a_pasted_line_goes_on_from_here_or_else_from_the_start() {
    let history = open_game(b"f5d6", 1).unwrap().unwrap();
    let read = |line| Some(read_pasted(line, &history)?.map(|it| (it.0, it.1.len())));
    assert_eq!([read("c3 D3"), read("f5d6c3")], [Some(Ok((2, 2))), Some(Ok((0, 3)))]);
    assert!(read("f5f6e6").unwrap().unwrap_err().contains("another game"));
    assert!(read("f5d6c3a1").unwrap().unwrap_err().starts_with("move 4, 'a1', is against"));
    assert_eq!([read("c3"), read("c3 now")], [None, None]);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let fault = |text| read(text).unwrap().unwrap_err();
    assert_eq!(fault("f5d6\nz9"), "line 2: move 3, 'z9', is not a square");
    assert!(fault("f5a1").starts_with("line 1: move 2, 'a1', is against the rules"));
    assert!(fault("(;GM[Othello]B[f5]").contains("cut off"));
    assert!(fault("(;GM[Othello]TY[10]B[f5];)").contains("'10' is not the usual game"));
    assert_eq!([read("(;GM[1];B[aa])"), read("some words")], [None, None]);
}

#[test]
fn the_rules_tell_where_the_next_transcript_begins() {
    for text in [
        "f5d6c3d3\nf5f6e6\n",
        "f5d6\nc3d3\nf5f6\ne6\n",
        "f5\nd6\nc3\nd3\n\nf5\nf6\ne6\n",
        "Game 1\n1. f5 d6\n2. c3 d3\n=====\nGame 2\n1. f5 f6\n2. e6",
        "1. F5D6C3D3 (Tiger) +2\n2. F5F6E6 = Parallel opening, 33-31",
    ] {
        assert_eq!(all_games(text), ["f5d6c3d3", "f5f6e6"], "{text}");
    }
    let games = all_games("f5d6zzc3\nf5f6");
    assert_eq!(games, ["line 1: move 3, 'zz', is not a square", "f5f6"]);
    for slip in ["f5\nd6\nf5", "f5 d6 oops c3", "f5 d6 c", "f5d6\ncc3"] {
        assert!(matches!(&all_games(slip)[..], [fault] if fault.contains("move 3")), "{slip}");
    }
}

#[test]
fn pgn_is_read_along_its_main_line() {
    let text = "A title\n[Event \"The \"Coq\" cup\"]\n[Result \"*\"]\n\n\
        1. F5! {a1, or\n[Note \"b2\"] (} D6 $2 (1... f6 (1... f4) 2. e6) ; h8\n2.c3?! 1/2-1/2\n\n\
        [Event \"No moves\"]\n\n[Event \"One line\"][Black \"B\"] 1. f5 f6 *\n1. c4 34-30\nThe end";
    assert_eq!(all_games(text), ["f5d6c3", "", "f5f6", "c4"]);
    let games = all_games("[Event \"1\"]\nf5 {d6\n[Event \"2\"]\nf5 (d6\n[Event \"3\"]\nc4");
    assert_eq!(games, ["line 2: a '{' is never closed", "line 4: a '(' is never closed", "c4"]);
}

#[test]
fn a_pgn_start_or_variant_is_followed_or_refused_by_name() {
    let game = |tag: &str, moves: &str| read(&format!("[{tag}]\n{moves}")).unwrap();
    assert_eq!(game("FEN \"8/8/8/3pP3/3Pp3/8/8/8[PPpp] w 0 1\"", "f5"), Ok([4, 1]));
    assert_eq!(game("FEN \"pP6/8/8/8/8/8/8/Pp6 b - - 0 1\"", "c1"), Ok([1, 4]));
    for (tag, cause) in [
        ("FEN \"8/8/8 w\"", "the FEN tag is no Othello position: its board is not 8 by 8"),
        ("FEN \"r7/8 w\"", "the FEN tag is no Othello position: 'r' is not P, p or 1 to 8"),
        ("Variant \"AntiOthello\"", "the variant 'AntiOthello' is not the usual game"),
    ] {
        assert_eq!(game(tag, "f5"), Err(format!("line 1: {cause}")));
    }
}

#[test]
fn a_ggf_type_is_played_or_refused_by_name() {
    let game = |kind: &str| read(&format!("(;GM[Othello]TY[{kind}]B[f5];)")).unwrap();
    for kind in ["8", "8b", "8w", "8k", "s8", "s8r16", "8kr20", "8r8k", ""] {
        assert_eq!(game(kind), Ok([4, 1]), "{kind}");
    }
    for (kind, cause) in
        [("8a", "anti-Othello"), ("s8r20a", "anti"), ("88", "not 8 by 8"), ("8x", "'x' names no")]
    {
        assert!(game(kind).unwrap_err().contains(cause), "{kind}");
    }
}

#[test]
fn each_ggf_game_stands_alone() {
    let text = "2 (;GM[Othello]PB[me ;)]B[f5];)(;GM[Othello]B[c4];)\n\
        (;GM[Amazons]B[c4];)\n(;GM[Othello]\nB[a1];)\n";
    let games = all_games(text);
    assert_eq!(games[..3], ["f5", "c4", "line 2: the game 'amazons' is not Othello"]);
    assert!(games.len() == 4 && games[3].starts_with("line 4: move 1, 'a1'"));
}

#[test]
fn a_wthor_file_of_another_kind_is_refused_by_name() {
    let file = include_bytes!("../../../tests/cases/reversi/two-games.wtb");
    assert_eq!(all_games(file), ["f5d6c3d3c4", "f5f6e6f4"]);
    let changed = |changes: &[(usize, u8)]| {
        let mut file = *file;
        changes.iter().for_each(|&(index, byte)| file[index] = byte);
        all_games(file).remove(0)
    };
    assert!(changed(&[(4, 3)]).ends_with("it should have 3 games, but has 2"));
    assert!(changed(&[(4, 0), (8, 6)]).contains("lists players or tournaments"));
    assert!(changed(&[(12, 10)]).contains("10 by 10"));
    assert!(changed(&[(13, 1)]).contains("solitaires"));
    assert_eq!(changed(&[(25, 99)]), "move 2, '99', is not a square");
    assert!(all_games(&file[..9])[0].contains("cut off"));
}
