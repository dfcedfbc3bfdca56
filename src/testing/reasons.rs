//! In every game, a mistake's two lines can be played, and its theme has a lesson.

use super::samples::{games_with_a_goal, played_at_random};
use crate::midend::{AnyAction, Game, Role};
use crate::model::Seed;
use crate::teaching::Lesson;

fn assert_playable(game: &Game, line: &[AnyAction], command: &str) {
    let mut game = game.clone();
    for action in line {
        game.act(action, None).unwrap_or_else(|why| panic!("{command}: {action}: {why}"));
    }
}

#[test]
fn both_lines_of_a_mistake_start_with_its_moves_and_can_be_played() {
    for command in games_with_a_goal() {
        let mut game = played_at_random(&command, Seed(3), 150);
        let (spans, mut explained) = (game.spans(), 0);
        for span in spans.iter().rev().step_by(spans.len().div_ceil(12)) {
            game.go_to(span.end);
            if game.role(&game.action_at(span.index)) != Role::Decision {
                continue;
            }
            let verdict = game.judge(*span, 0.1, &mut || true);
            if verdict.is_mistake && explained < 4 {
                let (_, found) = game.explain(*span, &verdict, &mut || true);
                assert!(
                    found.line[0] == verdict.best && found.refutation[0] == game.decision_at(*span),
                    "{command}"
                );
                assert_playable(&game, &found.line, &command);
                assert_playable(&game, &found.refutation, &command);
                assert!(!found.why.is_empty(), "{command}");
                assert!(
                    found.theme.is_none_or(|it| Lesson::on_theme(game.facts(), it).is_some()),
                    "{command}"
                );
                explained += 1;
            }
        }
    }
}

#[test]
fn each_of_the_best_actions_has_a_line_that_starts_with_it() {
    for command in games_with_a_goal() {
        let game = played_at_random(&command, Seed(1), 2);
        if !game.is_finished() {
            let candidates = game.analyst(game.side_to_act(), 0.06, 5)(&mut || true);
            assert!(!candidates.is_empty());
            for candidate in candidates {
                assert!(candidate.line[0] == candidate.rating.action, "{command}");
                assert_playable(&game, &candidate.line, &command);
            }
        }
    }
}
