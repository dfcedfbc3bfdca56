//! Reads a lesson's text. `README.md` in this folder gives the format.

use crate::midend::Facts;

pub struct Lesson {
    /// Lessons are numbered from 1.
    pub number: usize,
    pub title: &'static str,
    /// Each theme comes with its idea, in a sentence that gives no move away.
    pub themes: Vec<(&'static str, &'static str)>,
    pub text: String,
    /// The first problem is the example, which is shown with its answer.
    pub problems: Vec<Problem>,
}

#[derive(Default)]
pub struct Problem {
    /// A board, or a line of actions.
    pub position: Vec<&'static str>,
    /// The game's options on the command line.
    pub options: String,
    /// The actions that are played from the position before the problem is set.
    pub then: String,
    /// The game's own words for what must be achieved. Without them, the coach judges one move.
    pub goal: String,
    pub task: String,
    /// The right first actions, with a comma between them.
    pub answers: String,
    pub why: String,
}

impl Lesson {
    pub fn all(game: &Facts) -> impl Iterator<Item = Self> {
        (1..).zip(game.lessons).map(|(number, text)| Self::read(number, text))
    }

    pub fn on_theme(game: &Facts, theme: &str) -> Option<Self> {
        Self::all(game).find(|lesson| lesson.idea_of(theme).is_some())
    }

    pub fn idea_of(&self, theme: &str) -> Option<&'static str> {
        self.themes.iter().find(|(name, _)| *name == theme).map(|&(_, idea)| idea)
    }

    fn read(number: usize, text: &'static str) -> Self {
        let lines = Vec::from_iter(text.lines());
        let mut blocks = lines.split(|line| line.is_empty());
        let heading = blocks.next().unwrap_or_default();
        let themes = heading[1..].iter().filter_map(|line| line.split_once(": ")).collect();
        let (problems, paragraphs): (Vec<_>, Vec<_>) =
            blocks.partition(|block| block.iter().any(|line| line.starts_with("answer: ")));
        let text = Vec::from_iter(paragraphs.iter().map(|lines| lines.join(" "))).join("\n\n");
        let problems = problems.into_iter().map(Problem::read).collect();
        Self { number, title: heading[0], themes, text, problems }
    }
}

impl Problem {
    /// A field that is given again goes on from its last line.
    fn read(lines: &[&'static str]) -> Self {
        let mut it = Self::default();
        for &line in lines {
            let (key, value) = line.split_once(": ").unwrap_or_default();
            let field = match key {
                "options" => &mut it.options,
                "then" => &mut it.then,
                "goal" => &mut it.goal,
                "task" => &mut it.task,
                "answer" => &mut it.answers,
                "why" => &mut it.why,
                _ => {
                    it.position.push(line);
                    continue;
                }
            };
            *field = format!("{field} {value}").trim_start().to_owned();
        }
        it
    }
}
