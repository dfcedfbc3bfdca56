//! What must hold of `--json` and `match` for every row in the table of games.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use super::samples::{SEEDS, Sample, output, samples};
use crate::GAMES;
use crate::json::Json;
use crate::midend::Game;

/// Gives the object, the ratings and the hint that the side to act gets.
pub fn all_that_is_told(game: &Game) -> String {
    let side = game.side_to_act();
    let object = Json::Object(game.report(side, game.actions_since(0, side)));
    let advice = game.advisor(side)(&mut || true);
    let rated = game.analyst(side, 1.0, usize::MAX)(&mut || true);
    let ratings = rated.iter().map(|it| format!("{} {}\n", it.rating.action, it.rating.value));
    format!("{object}\n{}{}", String::from_iter(ratings), advice.hint.text)
}

fn objects<'a>(arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Vec<Value> {
    let printed = output(arguments.into_iter().chain(["--json"]), input);
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

impl Sample {
    fn objects(&self, lines: &str) -> Vec<Value> {
        objects(self.command.split_whitespace(), lines)
    }

    fn last_object(&self, lines: &str) -> Value {
        self.objects(lines).pop().unwrap()
    }
}

fn without(object: &Value, keys: &[&str]) -> Value {
    let mut object = object.clone();
    keys.iter().for_each(|&key| drop(object.as_object_mut().unwrap().remove(key)));
    object
}

#[test]
fn each_line_gets_one_object_that_counts_what_was_played() {
    for sample in samples() {
        let (objects, mut turn) = (sample.objects(&sample.early), 0);
        assert_eq!(objects.len(), 1 + sample.early.lines().count());
        for object in objects {
            turn += object["played"].as_array().unwrap().len();
            assert_eq!(object["turn"], turn, "{sample:?}");
            assert_eq!(object["actions"] == json!([]), !object["outcome"].is_null(), "{object}");
            assert!(object["view"]["board"].as_array().is_some_and(|rows| !rows.is_empty()));
        }
    }
}

#[test]
fn every_listed_action_is_accepted_as_written_and_undone() {
    for sample in samples().step_by(3) {
        let before = sample.last_object(&sample.early);
        let actions = before["actions"].as_array().unwrap();
        let lines = actions.iter().map(|action| format!("{}\nundo\n", action.as_str().unwrap()));
        let objects = sample.objects(&format!("{}{}", sample.early, String::from_iter(lines)));
        for (action, pair) in actions.iter().rev().zip(objects.rchunks(2)) {
            assert_eq!(pair[0]["played"][0], json!({"side": before["side"], "action": action}));
            assert_eq!(
                without(&pair[1], &["played", "said", "marked"]),
                without(&before, &["played", "error", "reward"])
            );
        }
    }
}

#[test]
fn the_description_has_every_action_and_symbol_that_play_shows() {
    for sample in samples() {
        let arguments = sample.command.split_whitespace().chain(["--describe"]);
        let [described] = &objects(arguments, "")[..] else { panic!("{sample:?}") };
        let (all, board) = (described["actions"].as_array().unwrap(), &described["board"]);
        let (known, symbols) = (HashSet::<_>::from_iter(all), board["symbols"].as_array().unwrap());
        assert_eq!(known.len(), all.len());
        for object in sample.objects(&format!("{}{}", sample.early, sample.late)) {
            assert!(object["actions"].as_array().unwrap().iter().all(|it| known.contains(it)));
            let rows = object["view"]["board"].as_array().unwrap();
            for row in rows {
                let characters = || row.as_str().unwrap().chars().map(|it| json!(it)).collect();
                let row = row.as_array().cloned().unwrap_or_else(characters);
                assert!(row.iter().all(|it| symbols.contains(it)), "{object}");
                // Life's board is a window that follows the pattern.
                let is_as_told = [&board["rows"], &board["columns"]] == [rows.len(), row.len()];
                assert!(is_as_told || object["game"] == "life", "{object}");
            }
        }
    }
}

#[test]
fn new_with_a_seed_starts_that_seeds_game() {
    for sample in samples().step_by(3) {
        let (command, seed) = sample.command.split_once("--seed ").unwrap();
        let other = format!("{command} --seed 99");
        let again =
            objects(other.split_whitespace(), &format!("new x\nNew {seed}\n{}", sample.early));
        assert_eq!(again[1]["error"], "Please enter a seed from 0 to 18446744073709551615!");
        assert_eq!(again[3..], sample.objects(&sample.early)[1..], "{sample:?}");
    }
}

#[test]
fn rewards_add_up_to_a_solo_games_score_or_to_the_result() {
    for sample in samples() {
        let objects = sample.objects(&format!("{}{}q\n", sample.early, sample.late));
        let (mut total, mut actor) = (0.0, &Value::Null);
        for object in &objects[1..objects.len() - 1] {
            let played = object["played"].get(0).map(|first| &first["side"]);
            assert_eq!(object["reward"].is_number(), played.is_some(), "{object}");
            total += object["reward"].as_f64().unwrap_or(0.0);
            actor = played.unwrap_or(actor);
        }
        let facts = GAMES.iter().find(|it| objects[0]["game"] == it.name).unwrap().facts;
        let score =
            |objects: &[Value]| objects[objects.len() - 1]["outcome"]["score"].as_f64().unwrap();
        let wanted = match &objects[objects.len() - 2]["outcome"]["winner"] {
            _ if facts.sides == 1 => score(&objects) - score(&sample.objects("q\n")),
            Value::Null => 0.0,
            winner if winner == actor => 1.0,
            _ => -1.0,
        };
        assert_eq!(total, wanted, "{sample:?}");
    }
}

#[test]
fn a_refused_line_has_its_cause_and_changes_nothing() {
    let bad =
        format!("?!\n\n\"\\\x1b[2J é\nkeys\nmenu\nsave\nundo 0\nredo\n{}\n", "4".repeat(70_000));
    for sample in samples().step_by(SEEDS as usize) {
        let objects = sample.objects(&format!("{}{bad}quit\nundo\n", sample.early));
        let (before, refusals) = objects.split_at(1 + sample.early.lines().count());
        assert_eq!(refusals.len(), bad.lines().count());
        for refusal in refusals {
            assert!(refusal["error"].is_string() && refusal["played"] == json!([]), "{refusal}");
            let same = |object| without(object, &["played", "error", "reward"]);
            assert_eq!(same(refusal), same(&before[before.len() - 1]));
        }
    }
}

#[test]
fn the_seed_shows_in_neither_the_object_nor_the_hint_until_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game").display().to_string();
    for sample in samples().step_by(4) {
        let unbroken = sample.last_object(&format!("{}undo\nsave {file}\nhint\n", sample.early));
        assert!(unbroken["hint"].is_string(), "{unbroken}");
        let hinted = format!("{}undo\n{}\n", sample.early, unbroken["hint"].as_str().unwrap());
        assert_eq!(sample.last_object(&hinted)["error"], Value::Null, "{unbroken}");
        let saved = fs::read_to_string(&file).unwrap();
        let lines = saved.lines().filter(|line| !line.starts_with("check:"));
        let lines = lines.map(|line| if line.starts_with("seed:") { "seed: 987654" } else { line });
        fs::write(&file, Vec::from_iter(lines).join("\n")).unwrap();
        assert_eq!(objects(["resume", &file], "hint\n")[1], unbroken);
    }
}

#[test]
fn a_match_is_the_same_for_any_jobs_and_its_records_open_at_their_end() {
    for game in GAMES.iter().filter(|game| game.facts.has_goal) {
        let folder = tempfile::tempdir().unwrap();
        let records = folder.path().display().to_string();
        let command = ["match", game.name, "--player1", "easy", "--games", "3", "--seed", "1"];
        let games = objects(command.into_iter().chain(["--records", &records]), "");
        assert_eq!(games, objects(command.into_iter().chain(["--jobs", "3"]), ""));
        assert_eq!(games.len(), 3);
        for (number, played) in (1..).zip(games) {
            let record = format!("{records}/{}-1-{number}.save", game.name);
            let end = &objects(["resume", &record], "")[0];
            assert!(played["outcome"]["score"].is_number() && played["forfeit"].is_null());
            assert_eq!([&end["outcome"], &end["turn"]], [&played["outcome"], &played["turn"]]);
        }
    }
}
