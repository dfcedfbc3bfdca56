//! The words of 2048: the prompt loop and the ending.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::board::{Board, parse_tile, value};
use super::state::{CONTINUE, Move, NO_EFFECT, State, direction_of, key};
use super::{advice, drawing, engine, narration, parse_target};
use crate::console::Text;
use crate::files::Fault;
use crate::model::grid::Direction;
use crate::play::{
    AfterGame, Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn, Who,
    yes_or_no,
};

const PROMPT: &str = "Enter move (w/a/s/d, t = tutorial, q = reset): ";
const WATCHING_DELAY: Duration = Duration::from_millis(60);

pub struct G2048 {
    target: u32,
    level: Level,
    /// This game's highest tile, which undo does not lower.
    peak: u32,
    high_score: Rc<Cell<u32>>,
}

impl G2048 {
    pub fn new(target: u32, level: Level, session: &mut Session) -> Self {
        Self { target, level, peak: 0, high_score: session.high_score(Self::NAME) }
    }
}

impl Game for G2048 {
    type State = State;

    const NAME: &str = "2048";
    const SEATS: usize = 1;
    const COMMANDS: &[&str] = &["ai"];
    const CHANGING_OPTIONS: &[&str] = &["highest tile"];
    const TUTORIAL: &str = "\
2048: slide all tiles one way. Two equal tiles that meet merge into their sum,
and a new 2 or 4 appears. Make a 2048 tile to win, before no move is left.
To reset, type q and then y. To leave, type quit.
  w, a, s, d   slide up, left, down, right; those words and the arrow keys
               work too, and a line may hold several: wasd
  ai           let the AI play on; add easy, medium, hard or best
  continue     play on after a win
";

    fn open(&mut self, session: &mut Session, players: &mut Players) -> Flow<Option<State>> {
        let help = session.help::<Self>();
        while let Some(line) = session.ask_between_games("Watch the AI play? (y/n): ", &help)? {
            match yes_or_no::<Self>(&line) {
                Ok(watches) => {
                    players.0[0] = if watches { Who::Computer(self.level) } else { Who::Human };
                    self.peak = 0;
                    session.say("")?;
                    let board = Board::opening(&mut session.seed().start_rng());
                    return Ok(Some(State::new(board, self.target)));
                }
                Err(message) => session.say(message)?,
            }
        }
        Ok(None)
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) = round.next_turn(|_| PROMPT.to_owned())? {
            match turn {
                Turn::Typed(line) => obey(&line, round)?,
                Turn::Computer(level) => {
                    let direction = engine::choose(round.state().board(), level);
                    let direction = direction.expect("a game that is not over has a move");
                    let next = roll(direction, round).expect("the AI's move changes the board");
                    let announcement = format!("AI plays {}.", key(direction));
                    round.play_for_computer(next, announcement, WATCHING_DELAY)?;
                }
            }
        }
        Ok(())
    }

    fn draw(state: &State, text: &mut Text) {
        drawing::draw(state, text);
    }

    fn describe(state: &State) -> String {
        narration::position(state.board())
    }

    fn narrate(before: &State, played: Move, after: &State) -> String {
        narration::turn(before.board(), played, after.board())
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state.board(), &engine::rank(state.board(), Level::Hard))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let (highest, turns, high_score) =
            (state.board().highest(), state.turn(), self.high_score.get());
        let summary = format!("Highest tile: {highest}  Turns: {turns}  High score: {high_score}");
        match (state.is_won(), state.is_over()) {
            (true, _) => vec!["You win!".into(), summary, "Type continue to play on.".into()],
            (false, true) => vec!["Game over! No moves left.".into(), summary],
            (false, false) => vec![summary],
        }
    }

    fn save(&self, start: &State) -> SavedStart {
        let options = vec![
            ("target", self.target.to_string()),
            ("level", self.level.to_string()),
            ("highest tile", self.peak.to_string()),
        ];
        SavedStart { options, position: start.board().to_string() }
    }

    fn restore(save: &Save, session: &mut Session) -> Result<(Self, State), Fault> {
        let target = save.field_with("target", |text| parse_target(text).ok())?;
        let peak = value(save.field_with("highest tile", parse_tile)?);
        let rows: Vec<&str> = save.position().map(|(_, row)| row).collect();
        let board = rows
            .join(" ")
            .parse()
            .map_err(|cause| Fault::new(format!("the start is damaged: {cause}")))?;
        Ok((
            Self { peak, ..Self::new(target, save.field("level")?, session) },
            State::new(board, target),
        ))
    }

    fn status(&self, state: &State) -> Option<String> {
        let (turn, points, high_score) = (state.turn(), state.points(), self.high_score.get());
        Some(format!("Turn: {turn}  Points: {points}  High score: {high_score}"))
    }

    fn observe(&mut self, state: &State) {
        self.peak = self.peak.max(state.board().highest());
        self.high_score.set(self.high_score.get().max(self.peak));
    }

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        if line == CONTINUE && round.state().is_won() {
            round.play(Move::Continue).map(|_| AfterGame::PlaysOn)
        } else {
            Ok(AfterGame::NotMine)
        }
    }
}

fn obey(line: &str, round: &mut Round<G2048>) -> Flow {
    if let Some(level) = ai_command(line) {
        return match Level::typed(level, round.game.level) {
            Ok(level) => round.hand_over(level),
            Err(message) => round.say(message),
        };
    }
    if line == CONTINUE {
        return round.say("The game is under way. Type continue after a win.");
    }
    let Some(directions) = parse_directions(line) else {
        return round.say("Please enter w, a, s or d!");
    };
    for direction in directions {
        let Some(next) = roll(direction, round) else { return round.say(NO_EFFECT) };
        if !round.play(next)? {
            break;
        }
    }
    Ok(())
}

fn roll(direction: Direction, round: &Round<G2048>) -> Option<Move> {
    round.state().roll(direction, &mut round.seed().turn_rng(round.state().turn()))
}

/// The level after `ai`, which may be empty.
fn ai_command(line: &str) -> Option<&str> {
    let (word, level) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word == "ai").then(|| level.trim_start())
}

/// `None` if anything on the line is no move.
fn parse_directions(line: &str) -> Option<Vec<Direction>> {
    let mut directions = Vec::new();
    for word in Direction::spell_out_arrows(line).split_whitespace() {
        match word.parse() {
            Ok(direction) => directions.push(direction),
            Err(()) => {
                directions.extend(word.chars().map(direction_of).collect::<Option<Vec<_>>>()?)
            }
        }
    }
    (!directions.is_empty()).then_some(directions)
}
