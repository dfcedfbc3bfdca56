//! The engine confirms every answer of every lesson.

use std::collections::BTreeSet;
use std::io;

use crate::GAMES;
use crate::console::Console;
use crate::front::practice::learn::exercise_of;
use crate::front::{Entry, Session};
use crate::midend::AnyAction;
use crate::teaching::{Exercise, Judged, Lesson, Problem};

fn answered(exercise: &mut Exercise, action: &AnyAction) -> Judged {
    let mut game = exercise.stage().game.clone();
    game.act(action, None).unwrap();
    exercise.judge(game, true)
}

/// Gives what is wrong with a problem, if anything is.
fn fault_in(entry: &Entry, problem: &Problem) -> Option<String> {
    let session = &mut Session::new(Console::piped(io::empty(), io::sink()));
    let mut exercise = match exercise_of(entry, "", problem, session) {
        Ok(exercise) => exercise,
        Err(stop) => return Some(format!("{stop:?}")),
    };
    let listed = BTreeSet::from_iter(problem.answers.split(',').map(|it| it.trim().to_owned()));
    let mut right = BTreeSet::from_iter(exercise.answers().iter().map(AnyAction::to_string));
    // A whole game has no wrong move, but only a wrong end.
    if problem.goal != "win" || entry.name != "go" {
        right.clear();
        for action in exercise.stage().game.actions() {
            let judged = answered(&mut exercise, &action);
            exercise.go_back_a_stage();
            right.extend(judged.is_right.then(|| action.to_string()));
            assert!(judged.is_right || judged.refutation[0] == action);
        }
    }
    if right != listed {
        return Some(format!("the answers are {right:?}"));
    }
    loop {
        let answer = exercise.answers().swap_remove(0);
        let judged = answered(&mut exercise, &answer);
        if !judged.goes_on {
            return (!judged.is_right).then_some(judged.diagram.text);
        }
    }
}

#[test]
fn the_listed_answers_are_the_only_right_ones_and_lead_to_the_goal() {
    let mut faults = Vec::new();
    for entry in GAMES {
        for Lesson { title, problems, .. } in Lesson::all(entry.facts) {
            assert!(problems.len() >= 3, "{title}");
            for (number, problem) in problems.iter().enumerate() {
                let fault = fault_in(entry, problem);
                faults.extend(fault.map(|it| format!("{} {title} {number}: {it}", entry.name)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_theme_in_a_games_code_is_in_one_lesson_and_in_the_manual() {
    let read = |path: String| {
        std::fs::read_to_string(format!("{}/src/{path}", env!("CARGO_MANIFEST_DIR")))
            .unwrap_or_default()
    };
    for entry in GAMES.iter().filter(|entry| entry.facts.has_goal) {
        let folder = entry.name.replace("2048", "g2048");
        let [coach, themes, manual] =
            ["coach.rs", "themes.rs", "README.md"].map(|file| read(format!("{folder}/{file}")));
        let code = coach + &themes;
        let taught =
            Vec::from_iter(Lesson::all(entry.facts).flat_map(|it| it.themes).map(|it| it.0));
        assert_eq!(taught.len(), BTreeSet::from_iter(&taught).len(), "{folder}");
        for theme in &taught {
            assert!(code.contains(&format!("\"{theme}\"")), "{folder} never names {theme}");
            assert!(manual.contains(&format!("`{theme}`")), "{folder}'s manual lacks {theme}");
        }
        let is_theme = |it: &&str| {
            it.contains('-') && it.chars().all(|it| it == '-' || it.is_ascii_lowercase())
        };
        for theme in code.split('"').filter(is_theme) {
            assert!(taught.contains(&theme), "{folder} has no lesson on {theme}");
        }
    }
}
