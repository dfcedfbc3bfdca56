//! Every game starts from its own drawings and lines, and its analysis board keeps its secrets.

use super::samples::{games_with_a_goal, played_at_random, started};
use crate::GAMES;
use crate::console::Text;
use crate::drawing::Space;
use crate::front::Entry;
use crate::json::Json;
use crate::midend::Game;
use crate::model::{Seed, Side};
use crate::records::Save;

fn games_under_way() -> impl Iterator<Item = (String, Game)> {
    let games = games_with_a_goal().flat_map(|command| {
        (0..12).map(move |seed| {
            (command.clone(), played_at_random(&command, Seed(seed), 2 * seed as usize))
        })
    });
    games.filter(|(_, game)| !game.is_finished() && !game.turn().either_may_move)
}

fn seen(game: &Game) -> String {
    Json::Object(game.report(Side::First, Vec::new())).to_string()
}

fn board_and_turn(game: &Game) -> (String, Vec<String>) {
    let board = game.look_at_cells(Side::First, |cells| {
        let squares = (0..cells.size.area()).map(|index| cells.size.square(index));
        String::from_iter(squares.map(|at| cells.at(at).word))
    });
    (board, game.actions().iter().map(ToString::to_string).collect())
}

#[test]
fn a_drawing_is_read_back_as_its_position_which_is_saved_whole() {
    for (command, mut game) in games_under_way().filter(|(command, _)| !command.contains("fog")) {
        let mut text = Text::new(false);
        game.draw(Side::First, Space::Lines(&mut text));
        game.status(Side::First).into_iter().for_each(|status| text.line(status));
        if game.facts().has_gtp {
            text.line(format_args!(
                "{} to move",
                game.facts().review.side_names[game.side_to_act()]
            ));
        }
        let read = started(&command, Seed(99)).game.at_rows(&Vec::from_iter(text.as_str().lines()));
        let read = match read {
            // Random digits soon spoil a Sudoku.
            Err(cause) if cause == "the puzzle has no solution" => continue,
            // A piece on a full well is partly out of sight.
            Err(cause) if cause.starts_with("the piece is not drawn whole") => continue,
            read => read.unwrap_or_else(|cause| panic!("{command}: {cause}\n{}", text.as_str())),
        };
        let [(board, actions), (read_board, read_actions)] = [&game, &read].map(board_and_turn);
        assert_eq!(board, read_board, "{command}\n{}", text.as_str());
        // A drawing shows no ko, and makes a Sudoku's digits givens.
        assert!(
            actions == read_actions || ["go", "sudoku"].contains(&game.facts().name),
            "{command}\n{}",
            text.as_str()
        );
        let (_, restored) =
            Entry::restore_from(GAMES, &Save::composed(&read.compose_save(None))).unwrap();
        assert_eq!((seen(&restored), restored.is_set_up), (seen(&read), true), "{command}");
    }
}

#[test]
fn a_games_own_line_leads_to_its_position() {
    for (command, game) in games_under_way().filter(|(_, game)| game.has_moves()) {
        let line = Vec::from_iter((0..game.turns().len()).map(|it| game.action_at(it).to_string()));
        let separators =
            if command.starts_with("minesweeper") { &[", "][..] } else { &[", ", " "] };
        for separator in separators {
            let again = game
                .at_position(&line.join(separator))
                .unwrap_or_else(|cause| panic!("{command}: {cause}"));
            assert_eq!(seen(&again), seen(&game), "{command}");
        }
    }
}

#[test]
fn an_analysis_board_looks_the_same_and_goes_on_alike_whatever_is_hidden() {
    for (command, game) in games_under_way() {
        let mut other = game.clone();
        other.make_up_secrets(game.viewer(), Seed(7)).unwrap();
        let mut boards = [&game, &other].map(|it| it.for_analysis().unwrap());
        assert_eq!(board_and_turn(&boards[0]), board_and_turn(&game), "{command}");
        let mut rng = Seed(1).start_rng();
        for _ in 0..8 {
            let actions = boards[0].actions();
            let Some(action) = actions.get(rng.below(actions.len())) else { break };
            boards.iter_mut().for_each(|board| _ = board.act(action, None).unwrap());
            let [one, other] =
                boards.each_ref().map(|it| Json::Object(it.fields(Side::First)).to_string());
            assert_eq!(
                (one, board_and_turn(&boards[0])),
                (other, board_and_turn(&boards[1])),
                "{command}"
            );
        }
    }
}
