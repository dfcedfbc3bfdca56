//! What must hold for every row in the table of games, checked by seeded random play.

use std::fs;

use super::samples::{SEEDS, Sample, output, samples};

impl Sample {
    fn play(&self, options: &str, lines: &str) -> String {
        let arguments = self.command.split_whitespace().chain(options.split_whitespace());
        output(arguments, &format!("{}{lines}", self.opening))
    }

    fn save_after(&self, lines: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game");
        self.play("", &format!("{lines}save {}\n", file.display()));
        fs::read_to_string(file).unwrap()
    }

    /// The moves in force, without those that were undone.
    fn moves_after(&self, lines: &str) -> Vec<String> {
        let save = self.save_after(lines);
        let moves = save.lines().skip_while(|line| *line != "[moves]").skip(1);
        moves
            .take_while(|line| !line.starts_with('[') && !line.starts_with("check:"))
            .map(String::from)
            .collect()
    }

    /// Gives lines that run from the menu through the shared commands, a second game and back.
    fn tour(&self) -> Vec<String> {
        let Self { command, opening, early, late } = self;
        let start = format!("{command}\n{opening}help\nboard\nread\nmoves\n?!\n\nq\ny\n{opening}");
        // The hint is slow, so it comes last, where few prefixes of the tour include it.
        format!("{start}{early}undo\nredo\n{late}hint\nmenu\n")
            .lines()
            .map(|l| format!("{l}\n"))
            .collect()
    }
}

#[test]
fn undo_goes_back_to_the_start_and_redo_to_the_end() {
    for sample in samples() {
        let Sample { early, .. } = &sample;
        let (undos, redos) = ("undo\n".repeat(60), "redo\n".repeat(60));
        assert_ne!(sample.moves_after(early), sample.moves_after(""), "{sample:?}");
        assert_eq!(sample.moves_after(&format!("{early}{undos}")), sample.moves_after(""));
        assert_eq!(sample.save_after(&format!("{early}{undos}{redos}")), sample.save_after(early));
    }
}

#[test]
fn a_count_does_what_as_many_lines_do() {
    for sample in samples().step_by(3) {
        let after = |lines: &str| sample.save_after(&format!("{}{lines}", sample.early));
        assert_eq!(after("undo 3\nredo 2\n"), after("undo\nundo\nundo\nredo\nredo\n"));
        assert_eq!(after("undo 99999999999999999999999\n"), after(&"undo\n".repeat(60)));
    }
}

#[test]
fn new_starts_the_game_that_giving_up_and_playing_again_would() {
    for sample in samples().step_by(SEEDS as usize) {
        let Sample { opening, late, .. } = &sample;
        let after = |lines: &str| sample.save_after(&format!("{lines}{opening}{late}"));
        assert_eq!(after("new\n"), after("q\ny\n"));
        assert_eq!(after("q\nnew\n"), after("q\ny\n"));
    }
}

#[test]
fn undo_takes_back_one_decision_and_rolls_nothing_anew() {
    for sample in samples() {
        let (earlier, last) = sample.early.trim_end().rsplit_once('\n').unwrap();
        let (before, after) =
            (sample.moves_after(&format!("{earlier}\n")), sample.moves_after(&sample.early));
        if before != after {
            assert_eq!(sample.moves_after(&format!("{}undo\n", sample.early)), before);
            assert_eq!(sample.moves_after(&format!("{}undo\n{last}\n", sample.early)), after);
        }
    }
}

#[test]
fn a_resumed_game_goes_on_as_the_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game").display().to_string();
    for sample in samples() {
        let Sample { opening, early, late, .. } = &sample;
        let rest = format!("redo\nundo\nundo\n{late}undo\nq\ny\n{opening}help\n{late}");
        for pause in ["", "undo\n"] {
            let unbroken = sample.play("", &format!("{early}{pause}save {file}\n{rest}"));
            let (_, afterwards) = unbroken.split_once(&format!("Saved to {file}.\n")).unwrap();
            assert!(output(["resume", &file], &rest).ends_with(afterwards), "{sample:?}");
        }
    }
}

#[test]
fn whatever_is_saved_opens_and_saves_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game").display().to_string();
    for sample in samples() {
        let saved = sample.save_after(&format!("{}{}undo\n", sample.early, sample.late));
        fs::write(&file, &saved).unwrap();
        output(["resume", &file], &format!("save {file}-again\n"));
        assert_eq!(fs::read_to_string(format!("{file}-again")).unwrap(), saved);
    }
}

#[test]
fn the_end_of_input_and_quit_leave_every_prompt() {
    for sample in samples().step_by(SEEDS as usize) {
        let tour = sample.tour();
        let whole = output::<&str>([], &tour.concat());
        for typed in (0..tour.len()).map(|count| tour[..count].concat()) {
            let ended = output::<&str>([], &typed);
            let to_prompt = ended.strip_suffix('\n').unwrap();
            assert!(to_prompt.ends_with(": ") && whole.starts_with(to_prompt), "{typed}");
            let quit = output::<&str>([], &format!("{typed}quit\nhelp\n"));
            assert_eq!(quit, format!("{to_prompt}quit\n"));
        }
    }
}

#[test]
fn colour_without_its_escapes_is_the_plain_text() {
    for sample in samples() {
        let lines = format!("{}undo\nboard\n{}", sample.early, sample.late);
        let coloured = sample.play("--color always", &lines);
        let mut pieces = coloured.split("\x1b[");
        let first = pieces.next().unwrap().to_owned();
        let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
        assert_ne!(coloured, stripped);
        assert_eq!(stripped, sample.play("", &lines));
    }
}

#[test]
fn narration_is_sentences_until_the_board_is_asked_for() {
    let has_board = |text: String| {
        let is_row = |line: &&str| !line.is_empty() && !line.contains(char::is_lowercase);
        Vec::from_iter(text.lines()).windows(2).any(|lines| lines.iter().all(is_row))
    };
    for sample in samples() {
        let lines = format!("{}undo\nredo\n{}", sample.early, sample.late);
        let told = sample.play("--narrate", &lines);
        assert!(told.lines().all(|line| line.len() < 80), "{told}");
        assert!(!has_board(told), "{sample:?}");
        assert!(has_board(sample.play("--narrate", "board\n")), "{sample:?}");
    }
}

#[test]
fn help_hints_and_invalid_lines_cost_no_move() {
    for sample in samples().step_by(SEEDS as usize) {
        let idle = "t\nHELP\n?\nboard\nread\nread b2\nread row 2\nread column b\nmoves\nundo 0\nhint\n?!\n\u{1b}[2J\nsave\n";
        assert_eq!(
            sample.save_after(&format!("{idle}{}", sample.early)),
            sample.save_after(&sample.early)
        );
        let shown = sample.play("", idle);
        assert!(shown.lines().all(|line| line.len() < 80 && !line.contains('\u{1b}')), "{shown}");
    }
}
