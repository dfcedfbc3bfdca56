//! The words of 2048: its prompt loop, its opening question, its parser and its ending.

use super::state::{Action, CONTINUE, State, direction_of};
use super::{G2048, narration};
use crate::front::{Flow, Opening, Prompt, Session, ask_yes_or_no, help_with_seed};
use crate::midend::{Change, Context, Midend, Reply, Setup, Words};
use crate::model::Position;
use crate::model::grid::Direction;
use crate::words::wrapped;

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<G2048>()?.is_some() {
        prompt.ask_and_obey("Enter move (w/a/s/d, t = tutorial, q = reset): ")?;
    }
    Ok(())
}

pub fn ask_to_watch(midend: &mut Midend, session: &mut Session) -> Flow<Opening> {
    // The screen asks nothing, since a key starts the AI there at any time.
    if !midend.seats[0].is_human() || session.plays_by_keys() {
        return Ok(Opening::Plain);
    }
    let question = ("Watch the AI play? (y/n): ", &*help_with_seed(midend, session));
    match ask_yes_or_no(&G2048::FACTS, question, |_| false, session)? {
        Some(true) => session.say("").map(|()| Opening::Watched),
        Some(false) => session.say("").map(|()| Opening::Plain),
        None => Ok(Opening::Declined),
    }
}

impl Words for G2048 {
    const COMMANDS: &str = "\
To reset, type q and then y. To leave, type quit.
  w, a, s, d   slide up, left, down, right; those words and the arrow keys
               work too, and a line may hold several: wasd
  level best   set the AI's strength: easy, medium, hard or best
  continue     play on after a win
";

    fn rules(&self) -> String {
        let target = self.target().to_string();
        let article = if target.starts_with('8') { "an" } else { "a" };
        wrapped(&format!(
            "2048: slide all tiles one way. Two equal tiles that meet merge into their sum, and a \
             new 2 or 4 appears. Make {article} {target} tile to win, before no move is left."
        ))
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        match line {
            CONTINUE if state.is_won() => Ok(vec![Action::Continue]),
            CONTINUE => Err("The game is under way. Type continue after a win.".to_owned()),
            _ => Ok(parse_slides(line).ok_or("Please enter w, a, s or d!")?),
        }
    }

    fn command(line: &str, Context { game, .. }: Context<State>) -> Reply<Action> {
        let plays_on = line.eq_ignore_ascii_case(CONTINUE) && game.state().is_won();
        if plays_on { Reply::play(Action::Continue) } else { Reply::Unused }
    }

    fn status(&self, state: &State) -> Option<String> {
        let (turn, points, high_score) = (state.turn(), state.points(), self.high_score);
        Some(format!("Turn: {turn}  Points: {points}  High score: {high_score}"))
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let (highest, turns, high_score) = (state.board().highest(), state.turn(), self.high_score);
        let summary = format!("Highest tile: {highest}  Turns: {turns}  High score: {high_score}");
        match (state.is_won(), state.is_over()) {
            (true, _) if !state.can_continue() => {
                vec!["You win! No tile is larger.".into(), summary]
            }
            (true, _) => vec!["You win!".into(), summary, "Type continue to play on.".into()],
            (false, true) => vec!["Game over! No moves left.".into(), summary],
            (false, false) => vec![summary],
        }
    }
}

/// Parses a line of slides, or gives `None` if anything on it is not a move.
fn parse_slides(line: &str) -> Option<Vec<Action>> {
    let mut directions = Vec::new();
    for word in Direction::spell_out_arrows(line).split_whitespace() {
        let keys = || word.chars().map(direction_of).collect::<Option<Vec<_>>>();
        directions
            .extend(word.parse().map_or_else(|()| keys(), |direction| Some(vec![direction]))?);
    }
    (!directions.is_empty()).then(|| directions.into_iter().map(Action::Slide).collect())
}
