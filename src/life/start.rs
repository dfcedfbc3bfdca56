//! Finds the pattern that the command line names.

use std::path::Path;

use super::classics::classic;
use super::format::parser;
use super::grid::BoundedGrid;
use super::pattern::Pattern;
use super::rule::Rule;
use super::state::{VIEW, soup};
use super::window::Window;
use crate::drawing::canvas_for_picture;
use crate::files::FileError;
use crate::front::{Flow, Session};

/// A file wins over a classic of the same name.
pub fn load(path: &Path, rule: Option<Rule>, session: &mut Session) -> Flow<Pattern> {
    let usual = rule.unwrap_or(Rule::CONWAY);
    let built_in = path.to_str().filter(|_| !path.is_file()).and_then(|name| match name {
        "soup" => Some(soup(usual, &mut session.seeds.coming().start_rng())),
        _ => classic(name),
    });
    Ok(match built_in {
        Some(blocks) => Pattern::centred(blocks, usual).map_err(|it| misfit(it, path))?,
        None => parser::read_file(path, rule)?,
    })
}

/// The pattern on a torus that fits the screen, or on a larger one if the pattern needs that.
pub fn on_torus(path: &Path, rule: Option<Rule>, session: &mut Session) -> Flow<Pattern> {
    let pattern = load(path, rule, session)?;
    let (rows, columns) = match session.plays_by_keys() {
        true => Window::default().size_on(&canvas_for_picture(&session.screen()?.canvas())),
        false => (VIEW.rows, VIEW.columns),
    };
    let (own, blocks) = (pattern.rule, pattern.into_plane().blocks());
    let blocks =
        blocks.ok_or_else(|| misfit("the pattern is too large for a torus".into(), path))?;
    let [height, width] = blocks.lengths();
    let grid = BoundedGrid::torus([height.max(rows as i128), width.max(columns as i128)]);
    let rule = Rule { grid: Some(grid), ..own };
    match names_soup(path) {
        true => load(path, Some(rule), session),
        false => Ok(Pattern::centred(blocks, rule).map_err(|it| misfit(it, path))?),
    }
}

pub fn names_soup(path: &Path) -> bool {
    path == Path::new("soup") && !path.is_file()
}

fn misfit(cause: String, path: &Path) -> anyhow::Error {
    FileError::new(cause).in_file(path.display())
}
