//! The words of 2048: the prompt loop and the ending.

use std::time::Duration;

use super::G2048;
use super::state::{Action, CONTINUE, State, direction_of};
use crate::front::{AfterGame, Flow, Game, NoCommand, Opening, Profile, Prompt, Round, Session};
use crate::model::grid::Direction;
use crate::model::{Level, Position};

const PROMPT: &str = "Enter move (w/a/s/d, t = tutorial, q = reset): ";

impl Game for G2048 {
    type Command = NoCommand;
    type Coach = super::review::Coach;

    fn variant(&self, start: &State) -> String {
        start
            .target()
            .filter(|&target| target != 2048)
            .map_or(String::new(), |it| format!("to-{it}"))
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        match line {
            CONTINUE if state.is_won() => Ok(vec![Action::Continue]),
            CONTINUE => Err("The game is under way. Type continue after a win.".to_owned()),
            _ => Ok(parse_slides(line).ok_or("Please enter w, a, s or d!")?),
        }
    }

    fn ai_level(&self) -> Level {
        self.level
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        self.level = Level::typed(level, None)?;
        Ok(format!("The AI now plays at level {}.", self.level))
    }

    fn observe(&mut self, state: &State, high_score: &mut u32) {
        self.peak = self.peak.max(state.board().highest());
        *high_score = self.peak.max(*high_score);
        self.high_score = *high_score;
    }
}

impl Prompt for G2048 {
    type Controls = super::controls::Keyboard;

    const WATCHING_DELAY: Duration = Duration::from_millis(60);
    const TUTORIAL: &str = "\
2048: slide all tiles one way. Two equal tiles that meet merge into their sum,
and a new 2 or 4 appears. Make a 2048 tile to win, before no move is left.
To reset, type q and then y. To leave, type quit.
  w, a, s, d   slide up, left, down, right; those words and the arrow keys
               work too, and a line may hold several: wasd
  level best   set the AI's strength: easy, medium, hard or best
  continue     play on after a win
";

    fn open(&mut self, session: &mut Session, is_seated: bool) -> Flow<Opening<State>> {
        // With keys there is nothing to ask, since one of them starts the AI at any time.
        if is_seated || session.plays_by_keys() {
            return Ok(Opening::Plain);
        }
        let question = ("Watch the AI play? (y/n): ", &*session.help::<Self>());
        match session.ask_yes_or_no(&Profile::of::<Self>(), question, |line| line)? {
            Some(true) => session.say("").map(|()| Opening::Watched),
            Some(false) => session.say("").map(|()| Opening::Plain),
            None => Ok(Opening::Declined),
        }
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| PROMPT.to_owned())? {
            round.play_line(&line)?;
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let (highest, turns, high_score) = (state.board().highest(), state.turn(), self.high_score);
        let summary = format!("Highest tile: {highest}  Turns: {turns}  High score: {high_score}");
        match (state.is_won(), state.is_over()) {
            (true, _) => vec!["You win!".into(), summary, "Type continue to play on.".into()],
            (false, true) => vec!["Game over! No moves left.".into(), summary],
            (false, false) => vec![summary],
        }
    }

    fn status(&self, state: &State) -> Option<String> {
        let (turn, points, high_score) = (state.turn(), state.points(), self.high_score);
        Some(format!("Turn: {turn}  Points: {points}  High score: {high_score}"))
    }

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        match line.eq_ignore_ascii_case(CONTINUE) && round.state().is_won() {
            true => round.play_line(line).map(|()| AfterGame::PlaysOn),
            false => Ok(AfterGame::NotMine),
        }
    }
}

/// `None` if anything on the line is no move.
fn parse_slides(line: &str) -> Option<Vec<Action>> {
    let mut directions = Vec::new();
    for word in Direction::spell_out_arrows(line).split_whitespace() {
        let keys = || word.chars().map(direction_of).collect::<Option<Vec<_>>>();
        directions
            .extend(word.parse().map_or_else(|()| keys(), |direction| Some(vec![direction]))?);
    }
    (!directions.is_empty()).then(|| directions.into_iter().map(Action::Slide).collect())
}
