//! A folder of maps, which are played in order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::MapReader;
use super::state::{MAX_SIDE, Map};
use crate::console::visible;
use crate::engine_kit::Sorting;
use crate::files::{self, FileError, TextFile};
use crate::words::{listed, whole_number};

const EXTENSIONS: [&str; 3] = ["txt", "map", "maze"];
const NOT_MAPS: [&str; 3] = ["readme", "license", "licence"];
const MAX_MAPS: usize = 1000;
const MAX_SQUARES: usize = 4 * MAX_SIDE * MAX_SIDE;

pub struct Pack {
    folder: PathBuf,
    maps: Vec<(String, Arc<Map>)>,
}

impl Pack {
    /// Reads every map now, so that a bad one cannot end the pack halfway.
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let (mut maps, mut squares) = (Vec::new(), 0);
        for path in map_files(folder)? {
            let (title, map) = read_map(&path).map_err(|fault| fault.in_file(path.display()))?;
            squares += map.size.area();
            if squares > MAX_SQUARES {
                let cause = format!("its maps have over {MAX_SQUARES} squares in all");
                return Err(FileError::new(cause).in_file(folder.display()));
            }
            maps.push((title, Arc::new(map)));
        }
        Ok(Self { folder: std::path::absolute(folder)?, maps })
    }

    /// Percent-encodes the pack's folder, since a save is read without regard to letter case.
    pub fn saved_name(&self) -> String {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'..=b'/' | b'_');
        let encoded = |byte| match is_plain(byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02x}"),
        };
        self.folder.to_string_lossy().bytes().map(encoded).collect()
    }

    pub fn from_saved_name(name: &str) -> Option<Self> {
        let mut pieces = name.split('%');
        let mut bytes = Vec::from(pieces.next()?);
        for piece in pieces {
            let (code, rest) = piece.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(code, 16).ok()?);
            bytes.extend(rest.bytes());
        }
        Self::read(Path::new(str::from_utf8(&bytes).ok()?)).ok()
    }

    pub fn len(&self) -> usize {
        self.maps.len()
    }

    /// The first map follows the last.
    pub fn map(&self, index: usize) -> &Arc<Map> {
        &self.maps[index % self.len()].1
    }

    pub fn maps(&self) -> impl Iterator<Item = &Map> {
        self.maps.iter().map(|(_, map)| &**map)
    }

    /// Gives a map's place and title, such as `2 of 5: The Cellar`.
    pub fn label(&self, index: usize) -> String {
        let index = index % self.len();
        format!("{} of {}: {}", index + 1, self.len(), visible(&self.maps[index].0))
    }
}

/// A map with no title goes by its file's name.
fn read_map(path: &Path) -> Result<(String, Map), FileError> {
    let (mut text, mut reader) = (TextFile::open(path)?, MapReader::default());
    while let Some((number, line)) = text.next_line()? {
        reader.feed(number, &line)?;
    }
    let file = reader.finish()?;
    let name = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok((file.title.unwrap_or_else(name), file.map))
}

/// The folder's maps in the order of their names. There is at least one.
pub fn map_files(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let maps = files::paths_in(folder).filter(|path| is_map_file(path));
    let mut paths = Vec::from_iter(maps.take(MAX_MAPS + 1));
    let cause = match paths.len() {
        0 => format!(
            "this folder has no map: no file's name ends in {}",
            listed(EXTENSIONS.map(|extension| format!(".{extension}")), "or")
        ),
        1..=MAX_MAPS => {
            paths.order_by_key(|path| (natural_order(path), path.clone()));
            return Ok(paths);
        }
        _ => format!("this folder has over {MAX_MAPS} maps"),
    };
    Err(FileError::new(cause).in_file(folder.display()))
}

fn is_map_file(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !stem.starts_with('.')
        && !NOT_MAPS.contains(&stem.as_str())
        && path.is_file()
}

/// A key that puts `level2` before `level10`, whatever the letter case.
fn natural_order(path: &Path) -> Vec<Result<u64, String>> {
    let stem = Vec::from_iter(path.file_stem().unwrap_or_default().to_string_lossy().chars());
    let runs = stem.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(String::from_iter).map(|run| whole_number(&run).ok_or(run.to_lowercase())).collect()
}
