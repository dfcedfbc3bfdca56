//! `cli-games learn`: a game's lessons, each an idea, an example and positions to solve.

use super::drill::{Drill, Source, ask_to_go_on};
use crate::console::Style;
use crate::front::dialogs::{MenuItem, show_paragraphs};
use crate::front::entry::Entry;
use crate::front::keys::show_diagram;
use crate::front::lines::write_diagram;
use crate::front::questions::ask_between_games;
use crate::front::session::Session;
use crate::front::stop::{Flow, Stop};
use crate::json::Json;
use crate::midend::Press;
use crate::model::Seed;
use crate::records::Schedule;
use crate::teaching::{Exercise, Lesson, Problem};
use crate::words::{counted, wrapped};

const HELP: &str = "Type a game's number or name, for its next lesson. q leaves.\n";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games learn                Choose a game
  cli-games learn go             Go on with Go, from its first rule
  cli-games learn sudoku --list  See the lessons
  cli-games learn sudoku 5       Start from the fifth")]
pub struct Request {
    /// The game to learn
    #[arg(index = 1, ignore_case = true)]
    game: Option<String>,
    /// The lesson to start from [default: the first that is not done]
    #[arg(index = 2, value_name = "N")]
    number: Option<usize>,
    /// Print the lessons, one a line
    #[arg(long, conflicts_with_all = ["number", "json"])]
    list: bool,
    /// Read an action a line, and print a JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let mut drill = Drill::new(self.json, session)?;
        let is_wanted = |entry: &&Entry| {
            entry.facts.has_goal
                && self.game.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(entry.name))
        };
        let mut wanted = Vec::from_iter(games.iter().filter(is_wanted));
        if self.list {
            return list(&wanted, &drill.schedule, session);
        } else if wanted.len() > 1 && !self.json {
            wanted = vec![choose_game(&wanted, &drill.schedule, session)?];
        }
        let mut last = 0;
        for entry in wanted {
            let count = entry.facts.lessons.len();
            let next = (1..=count).find(|&number| !drill.schedule.has_learned(entry.name, number));
            let first = self.number.or(next).unwrap_or(1);
            if !(1..=count).contains(&first) {
                let name = entry.name;
                return Err(Stop::Invalid(format!(
                    "{name} has lessons 1 to {count}, and no {first}"
                )));
            }
            last = self.number.filter(|_| self.json).unwrap_or(count);
            for lesson in Lesson::all(entry.facts).take(last).skip(first - 1) {
                teach(entry, &lesson, &mut drill, session)?;
            }
            if !self.json {
                session.say(wrapped(&format!(
                    "That was the last lesson. Now play with cli-games {0}, and type review after \
                     each game. cli-games practice {0} has more positions.",
                    entry.name
                )))?;
            }
        }
        drill.finish(Source::Lesson { number: last, is_last: true }, session)
    }
}

/// Sets up a lesson's problem. Lessons are part of the program, and a test has checked them all.
pub fn exercise_of(
    entry: &Entry,
    title: &str,
    problem: &Problem,
    session: &mut Session,
) -> Flow<Exercise> {
    let words = [entry.name].into_iter().chain(problem.options.split_whitespace());
    let matches = entry.options().try_get_matches_from(words).map_err(anyhow::Error::from)?;
    session.has_position = true;
    let mut game = (entry.set_up)(&matches, session)?;
    game.start(Seed(1), 0);
    let mut game = game.at_rows(&problem.position).map_err(anyhow::Error::msg)?;
    game.play_line(&problem.then).map_err(anyhow::Error::msg)?;
    let read_goal = entry.read_goal.filter(|_| !problem.goal.is_empty());
    let goal = read_goal.map(|read| read(&problem.goal, &mut game));
    Ok(Exercise::of_lesson(title, game, problem, goal))
}

fn teach(entry: &Entry, lesson: &Lesson, drill: &mut Drill, session: &mut Session) -> Flow {
    let (Lesson { number, title, text, problems, .. }, count) = (lesson, entry.facts.lessons.len());
    let heading = format!("Lesson {number} of {count}: {title}");
    let mut example = exercise_of(entry, &heading, &problems[0], session)?.reveal().diagram;
    example.text = format!("{} {}", problems[0].task, example.text);
    if drill.is_json {
        let shown =
            example.game.report(example.viewer, Vec::new()).into_iter().filter(|it| it.0 == "view");
        let shown = shown.chain([("why", Json::text(&example.text))]);
        drill.news.extend([("text", Json::text(text)), ("example", Json::Object(shown.collect()))]);
    } else if session.plays_by_keys() {
        let page = [
            (Style::new().bold(), heading),
            (Style::new(), String::new()),
            (Style::new(), wrapped(text)),
        ];
        show_paragraphs(("Enter", "shows an example"), session.screen()?, &page)?;
        let keys = (&[("Enter", "your turn"), ("menu", "menu")][..], &[("give-up", "quit")][..]);
        match show_diagram(&mut example, &format!("Example: {title}"), keys, session)? {
            Press::Action("menu") => return Err(Stop::Menu),
            Press::Action("give-up") => return Err(Stop::Exit),
            _ => {}
        }
    } else {
        session.say(format_args!("{heading}\n\n{}\n", wrapped(text)))?;
        ask_to_go_on(entry, "Press Enter for an example: ", session)?;
        write_diagram(example, session)?;
        ask_to_go_on(entry, "Press Enter for your turn: ", session)?;
        session.say("")?;
    }
    for (place, problem) in problems.iter().enumerate().skip(1) {
        let title = format!("{title}, position {place} of {}", problems.len() - 1);
        let exercise = exercise_of(entry, &title, problem, session)?;
        let is_last = place + 1 == problems.len();
        drill.set(entry, exercise, Source::Lesson { number: *number, is_last }, session)?;
    }
    Ok(())
}

fn list(games: &[&Entry], schedule: &Schedule, session: &mut Session) -> Flow {
    for entry in games {
        let game = if games.len() > 1 { format!("{}: ", entry.name) } else { String::new() };
        for Lesson { number, title, .. } in Lesson::all(entry.facts) {
            let done = if schedule.has_learned(entry.name, number) { " (done)" } else { "" };
            session.say(format_args!("{number:<2} {game}{title}{done}"))?;
        }
    }
    Ok(())
}

fn choose_game<'a>(
    games: &[&'a Entry],
    schedule: &Schedule,
    session: &mut Session,
) -> Flow<&'a Entry> {
    let item = |entry: &&Entry| {
        let (Entry { number, name, .. }, count) = (entry, entry.facts.lessons.len());
        let done = (1..=count).filter(|&lesson| schedule.has_learned(name, lesson)).count();
        MenuItem::new(
            format_args!("{number:>2}  {name:<12} {done} of {} done", counted(count, "lesson")),
            name,
        )
    };
    let items = || Vec::from_iter(games.iter().map(item));
    if !session.plays_by_keys() {
        items().into_iter().try_for_each(|item| session.say(item.label))?;
    }
    loop {
        let line = ask_between_games(("Choose a game to learn: ", HELP), &items, session)?
            .ok_or(Stop::Exit)?;
        let is_named = |it: &&&Entry| {
            it.name.eq_ignore_ascii_case(&line.replace(' ', "")) || it.number.to_string() == line
        };
        match games.iter().find(is_named) {
            Some(entry) => return session.say("").map(|()| *entry),
            None => session.say("Please enter a game's number or name!")?,
        }
    }
}
