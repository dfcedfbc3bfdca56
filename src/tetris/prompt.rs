//! The words of Tetris: the well, the prompt loop and the ending.

use std::time::Duration;

use super::action::{self, Action};
use super::piece::Piece;
use super::state::{Move, State};
use super::well::{HEIGHT, WIDTH};
use super::{Mode, advice, narration};
use crate::console::{Style, Text, ink_on};
use crate::files::Fault;
use crate::play::{Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn};

const WATCHING_DELAY: Duration = Duration::from_millis(250);

pub struct Tetris(pub Mode);

impl Game for Tetris {
    type State = State;

    const NAME: &str = "tetris";
    const SEATS: usize = 1;
    const ENTER_DOES: Option<&str> = Some("drop");
    const COMMANDS: &[&str] = &["ai"];
    const TUTORIAL: &str = "\
Tetris: fill rows to clear them, before the stack reaches the top. Nothing
moves until you say so. A line holds any commands: w3x turns, slides and drops.
  1 to 9, 0    slide the piece's left end to that column; a, d: one step
  w, z         turn it clockwise, or back
  x, Enter     drop it to its ghost, and lock it
  s, v         lower it one row, or all the way, without locking
  c            hold it for later
  ai           let the AI play on
";

    fn open(&mut self, session: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(State::new(State::opening(session.seed()), self.0.goal()).ok())
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) = round.next_turn(|_| "Enter moves, such as w3x: ".into())? {
            match turn {
                Turn::Typed(line) if line == "ai" => round.hand_over(Level::Best)?,
                Turn::Typed(line) => obey(if line.is_empty() { "x" } else { &line }, round)?,
                Turn::Computer(_) => {
                    let (actions, _) = advice::best_line(round.state());
                    let next = round
                        .state()
                        .roll(&actions, round.seed())
                        .expect("the bot's line is legal");
                    round.play_for_computer(
                        next,
                        format_args!("AI plays {}.", action::spell(&actions)),
                        WATCHING_DELAY,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn draw(state: &State, text: &mut Text) {
        let falling = state.falling.filter(|_| !state.is_won());
        let ghost = falling.map(|falling| state.well.ghost(falling).cells());
        for (line, y) in (0..=HEIGHT as i32).rev().enumerate() {
            let (wall, floor) = if y < HEIGHT as i32 { ('|', " .") } else { (' ', "  ") };
            text.push(wall);
            for cell in (0..WIDTH as i32).map(|x| (x, y)) {
                match (
                    falling.filter(|falling| falling.cells().contains(&cell)),
                    state.well.get(cell),
                ) {
                    (Some(falling), _) => text.paint(style(falling.piece), "[]"),
                    (_, Some(piece)) => text.paint(style(piece), "##"),
                    _ => text.push(if ghost.is_some_and(|ghost| ghost.contains(&cell)) {
                        "::"
                    } else {
                        floor
                    }),
                }
            }
            text.push(wall);
            draw_beside(state, line, text);
            text.end_line();
        }
        text.line("  1 2 3 4 5 6 7 8 9 0");
    }

    fn describe(state: &State) -> String {
        narration::position(state)
    }

    fn narrate(_: &State, _: Move, after: &State) -> String {
        narration::turn(after)
    }

    fn hint(&mut self, state: &State) -> String {
        narration::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let score = &state.score;
        let outcome = match (state.is_won(), state.is_over()) {
            (true, _) => Some(format!("You cleared {} lines. You win!", state.goal)),
            (false, is_over) => is_over.then(|| "Game over! The stack reached the top.".to_owned()),
        };
        outcome
            .into_iter()
            .chain([format!(
                "Score: {}  Lines: {}  Pieces: {}",
                score.points, score.lines, score.pieces
            )])
            .collect()
    }

    fn save(&self, start: &State) -> SavedStart {
        let pieces = start.falling.map(|falling| falling.piece).into_iter().chain(start.preview);
        SavedStart {
            options: vec![("mode", self.0.to_string())],
            position: pieces.map(Piece::letter).chain(['\n']).collect(),
        }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let mode: Mode = save.choice("mode")?;
        let pieces: Option<Vec<Piece>> =
            save.position().flat_map(|(_, line)| line.chars()).map(Piece::from_letter).collect();
        let start = pieces.and_then(|pieces| State::new(pieces.try_into().ok()?, mode.goal()).ok());
        Ok((Self(mode), start.ok_or_else(|| Fault::new("the start must be six different pieces"))?))
    }
}

/// Each piece that the line drops is a turn of its own.
fn obey(line: &str, round: &mut Round<Tetris>) -> Flow {
    let Some(actions) = action::parse(line) else {
        return round.say("Please enter a column, or any of a, d, w, z, s, v, c and x!");
    };
    for actions in actions.split_inclusive(|&action| action == Action::Drop) {
        match round.state().roll(actions, round.seed()) {
            Ok(next) if round.play(next.clone())? => {}
            Ok(_) => break,
            Err(why) => return round.say(why),
        }
    }
    Ok(())
}

fn draw_beside(state: &State, line: usize, text: &mut Text) {
    let letters =
        |pieces: &[Piece]| pieces.iter().map(|piece| format!(" {piece}")).collect::<String>();
    match (line, state.held) {
        (1, _) => text.push(format_args!("   Next:{}", letters(&state.preview))),
        (2 | 3, _) => draw_pieces(&state.preview, line - 2, text),
        (5, held) => text.push(format_args!(
            "   Hold: {}",
            held.map_or("nothing".to_owned(), |piece| piece.to_string())
        )),
        (6 | 7, Some(piece)) => draw_pieces(&[piece], line - 6, text),
        (9, _) => text.push(format_args!("   Score: {}", state.score.points)),
        (10, _) => text.push(format_args!("   Lines: {} of {}", state.score.lines, state.goal)),
        (11, _) => text.push(format_args!("   Level: {}", state.score.level())),
        (13, _) => {
            let feat = state.last_lock.and_then(|(_, clear)| narration::feat(clear));
            text.push(feat.map_or(String::new(), |feat| format!("   {feat}!")));
        }
        _ => {}
    }
}

fn draw_pieces(pieces: &[Piece], row: usize, text: &mut Text) {
    text.push(' ');
    for &piece in pieces {
        for x in -1..4 {
            match piece.cells(0).contains(&(x, 2 - row as i32)) {
                true => text.paint(style(piece), "[]"),
                false => text.push("  "),
            }
        }
    }
}

fn style(piece: Piece) -> Style {
    ink_on(16, [44, 220, 171, 40, 203, 69, 208][piece as usize])
}
