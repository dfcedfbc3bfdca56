//! The `--json` front end, which answers each line of input with one object.

use super::analysis::{board_for, follow, go_to};
use super::launch::next_seed;
use super::session::Session;
use super::stop::{Flow, Stop};
use super::two_people::POLL;
use crate::console::{Answer, Line, MAX_LINE_BYTES, TerminalFeatures, Text};
use crate::drawing::{Place, Space};
use crate::json::{Fields, Json};
use crate::midend::{Command, Event, FrontCommand, Game, Midend};
use crate::model::{GameOver, Side};
use crate::teaching::{Analysis, AnalysisStep, Diagram, Review};
use crate::words::{Message, first_word};

/// Plays a midend's game, which has begun, and then as many more as the reader asks for.
pub fn serve(midend: &mut Midend, session: &mut Session) -> Flow {
    // `told` counts the moves that the reader has been told of.
    let (mut games_begun, mut told) = (1, midend.game.turns().len());
    // `acted` has the side whose action is being answered, and the score before it.
    let (mut answer, mut chosen, mut acted, mut review) = (Fields::new(), None, None, None);
    session.referee.start();
    wait_for_other_terminal(midend, session)?;
    loop {
        play_for_computer(midend, session)?;
        let game = &midend.game;
        let is_two_sided_end = game.is_finished() && game.facts().sides == 2;
        let reader = if is_two_sided_end { game.viewer() } else { game.side_to_act() };
        let mut played = game.actions_since(told, reader);
        // The reader's own action is told as it was chosen, without its chance.
        played.iter_mut().zip(chosen.take()).for_each(|(first, chosen)| first.1 = chosen);
        let accepted = acted.take().filter(|_| answer.iter().all(|(key, _)| *key != "error"));
        answer.extend(accepted.map(|(side, score)| game.reward(side, score)));
        print(game, reader, played, answer, session)?;
        told = game.turns().len();

        let line = read_line(session)?;
        let seed =
            line.as_deref().map(first_word).ok().filter(|it| it.0 == "new" && !it.1.is_empty());
        let seeded = seed.map(|(_, seed)| set_up_seed(seed, midend, session));
        let (command, wants_ratings) = match &seeded {
            Some(Ok(())) => (Command::New, false),
            Some(Err(cause)) => (Command::Refuse(cause.clone()), false),
            None => command_on(line, midend),
        };
        if let Command::Play(action) = &command {
            chosen = Some(action.to_string());
            acted = Some((midend.game.side_to_act(), midend.game.score()));
        }
        let later_seats = chosen.is_some().then(|| midend.seats.clone());
        answer = obey((command, wants_ratings), midend, &mut review, session)?;
        // A program that moves for the computer takes its seat for this game only.
        later_seats.into_iter().for_each(|seats| midend.seats = seats);
        wait_for_other_terminal(midend, session)?;
        if midend.is_left {
            if seeded.is_some() {
                midend.restore_sides();
                games_begun = 0;
            }
            midend.start(next_seed(midend, session), games_begun, false);
            session.referee.start();
            (games_begun, told) = (games_begun + 1, midend.game.turns().len());
            wait_for_other_terminal(midend, session)?;
        }
        told = told.min(midend.game.turns().len());
    }
}

/// Sets up the game for `new SEED`, which is the one that `--seed` would have started.
fn set_up_seed(typed: &str, midend: &mut Midend, session: &mut Session) -> Result<(), String> {
    if session.referee.shared.is_some() {
        return Err("That cannot be done in a shared game!".to_owned());
    }
    let seed = typed.parse().map_err(|_| format!("Please enter a seed from 0 to {}!", u64::MAX))?;
    midend.next_game = Some(midend.first_game(seed)?);
    session.seeds.give(seed);
    session.seeds.take_next();
    Ok(())
}

/// In a shared game, an object is printed only when the next step is the reader's.
fn wait_for_other_terminal(midend: &mut Midend, session: &mut Session) -> Flow {
    while !midend.is_left {
        let referee = &session.referee;
        if !referee.has_news() {
            if referee.is_onlooker() || referee.waiting_line(midend).is_none() {
                break;
            }
            match session.console.peek_within(POLL) {
                Some(Answer::EndOfInput) => return Err(Stop::Exit),
                Some(Answer::Line(line))
                    if FrontCommand::parse(&line) == Some(FrontCommand::Quit) =>
                {
                    return Err(Stop::Exit);
                }
                Some(Answer::Line(_)) => std::thread::sleep(POLL),
                None => {}
            }
        }
        session.referee.apply(Command::Wait, midend)?;
    }
    Ok(())
}

fn play_for_computer(midend: &mut Midend, session: &mut Session) -> Flow {
    while midend.is_computers_turn() {
        let choice = midend.choose(&mut || true);
        let events = session.referee.apply(Command::Decided(choice), midend)?;
        if let Some(Event::Lost(side, loss)) = events.first() {
            session.console.warn(format_args!("player {side} {loss}"))?;
        }
    }
    Ok(())
}

/// Serves an analysis board until the reader goes back. Each of its objects has the best actions.
fn serve_analysis(mut board: Midend, session: &mut Session) -> Flow {
    board.asks_about_counts = false;
    board.resume();
    let (mut analysis, mut answer) = (Analysis::default(), Fields::new());
    loop {
        play_for_computer(&mut board, session)?;
        if let Some(look) = analysis.next_look(&board.game).filter(|_| !analysis.is_resting) {
            analysis.note_look(look(&mut || true));
            let said = Json::list(analysis.in_words().lines().map(Json::text));
            answer.retain(|(key, _)| *key != "said" && *key != "marked");
            let best = analysis.candidates[0].name.clone();
            answer.extend([("said", said), ("marked", marked(&[best], &board.game))]);
        }
        analysis.is_resting = true;
        if answer.iter().all(|(key, _)| *key != "ratings") {
            answer.push(("ratings", Analysis::as_json(&analysis.candidates, &board.game)));
        }
        answer.push(("analysis", true.into()));
        print(&board.game, board.game.viewer(), Vec::new(), answer, session)?;
        let ((command, wants_ratings), revision) =
            (read_command(&mut board, session)?, board.revision());
        answer = match AnalysisStep::of(command) {
            AnalysisStep::Apply(command) => {
                obey((command, wants_ratings), &mut board, &mut None, session)?
            }
            AnalysisStep::GoTo(position) => match go_to(&position, &mut board).pop() {
                Some(Event::Refused(cause)) => vec![("error", Json::Text(cause))],
                _ => Fields::new(),
            },
            AnalysisStep::LookDeeper => {
                analysis.is_resting = false;
                Fields::new()
            }
            AnalysisStep::Back => return Ok(()),
        };
        if board.revision() != revision {
            analysis = Analysis::default();
        }
    }
}

/// Reads a program's next line as a command, and says whether it was `rate`.
pub fn read_command(midend: &mut Midend, session: &mut Session) -> Flow<(Command, bool)> {
    Ok(command_on(read_line(session)?, midend))
}

/// Gives the next line, or the cause for refusing it. `quit` and the end of input leave from here.
fn read_line(session: &mut Session) -> Flow<Result<String, String>> {
    Ok(match session.console.read()?.ok_or(Stop::Exit)? {
        Line::Text(line) => match FrontCommand::parse(line.trim()) {
            Some(FrontCommand::Quit) => return Err(Stop::Exit),
            Some(_) => Err("That command is for the line prompt, not for --json!".to_owned()),
            None => Ok(line.trim().to_owned()),
        },
        Line::NotUtf8(_) => Err("The line is not UTF-8!".to_owned()),
        Line::TooLong(_) => Err(format!("The line is over {} KiB!", MAX_LINE_BYTES >> 10)),
    })
}

fn command_on(line: Result<String, String>, midend: &mut Midend) -> (Command, bool) {
    let line = match line {
        Ok(line) if line.eq_ignore_ascii_case("rate") => return (Command::Hint, true),
        Ok(line) => line,
        Err(cause) => return (Command::Refuse(cause), false),
    };
    let command = match midend.commands_on(&line).and_then(|mut commands| commands.pop()) {
        None | Some(Command::Play(_)) if !midend.game.can_go_on() => {
            Command::Refuse(GameOver.to_string())
        }
        None | Some(Command::Play(_)) => {
            midend.game.one_action(&line).map_or_else(Command::Refuse, Command::Play)
        }
        Some(command) => command,
    };
    (command, false)
}

/// Gives the fields that the command adds to the next object. `review` keeps one that was made.
pub fn obey(
    (command, wants_ratings): (Command, bool),
    midend: &mut Midend,
    review: &mut Option<Review>,
    session: &mut Session,
) -> Flow<Fields> {
    let is_action = matches!(command, Command::Play(_));
    let (mut fields, mut said) = (Fields::new(), Vec::<Message>::new());
    let refusal = |cause| Ok(vec![("error", Json::Text(cause))]);
    for event in session.referee.apply(command, midend)? {
        let (viewer, game) = (midend.game.viewer(), &mut midend.game);
        match event {
            Event::Refused(cause) => return refusal(cause),
            Event::Confirm { if_yes, .. } => return obey((if_yes, false), midend, review, session),
            Event::Said(message) => said.push(message),
            Event::Jumped { what, .. } => said.push(what.into()),
            Event::Ended => said.extend(midend.closing_lines(false).into_iter().map(Message::from)),
            // The seed is left out, since it tells all the chance to come.
            Event::Help => said.push(game.help_at_prompt().into()),
            Event::Board => {
                let mut text = Text::new(false);
                game.draw(viewer, Space::Lines(&mut text));
                said.push(text.as_str().into());
                said.extend(game.status(viewer).map(Message::from));
            }
            Event::Hint(_) if wants_ratings => {
                let rated = game.analyst(game.side_to_act(), 1.0, usize::MAX)(&mut || true);
                return Ok(vec![("ratings", Analysis::as_json(&rated, game))]);
            }
            Event::Hint(advisor) => {
                let advice = advisor(&mut || true);
                fields.extend([
                    ("hint", Json::text(&advice.action)),
                    ("theme", advice.theme.map(Json::text).into()),
                ]);
                said.push(advice.hint);
            }
            Event::Review(number) => {
                review.take_if(|_| !midend.is_reviewed);
                midend.is_reviewed = true;
                let review =
                    review.get_or_insert_with(|| Review::with_progress(Review::game_of(midend)));
                fields.push(("review", Json::List(review.as_objects(number))));
                said.push(match number {
                    Some(number) => as_message(review.diagram(number), midend),
                    None => {
                        let mut text = Text::new(false);
                        review.write_summary(false, &mut text);
                        text.as_str().into()
                    }
                });
            }
            Event::Follow(branch, step) => match follow(review, midend, branch, step) {
                Ok(diagram) => said.push(as_message(diagram, midend)),
                Err(cause) => return refusal(cause),
            },
            Event::Analysis(number) => match board_for(midend, review, number) {
                Ok(board) => {
                    let referee = std::mem::take(&mut session.referee);
                    let outcome = serve_analysis(board, session);
                    session.referee = referee;
                    outcome?
                }
                Err(cause) => return refusal(cause),
            },
            _ => {}
        }
    }
    if !is_action {
        let lines = said.iter().flat_map(|message| message.text.lines());
        fields.push(("said", Json::list(lines.map(Json::text))));
        fields.push(("marked", marked(&said, &midend.game)));
    }
    Ok(fields)
}

fn as_message(mut diagram: Diagram, midend: &Midend) -> Message {
    let text = diagram.as_lines(&midend.wording, TerminalFeatures::NONE);
    Message::about(diagram.marks.squares(), text.as_str())
}

fn marked(said: &[Message], game: &Game) -> Json {
    game.look_at_cells(game.viewer(), |cells| {
        let squares = said.iter().flat_map(|message| &message.marked);
        Json::list(
            squares.map(|&at| Json::Text(cells.name(Place::Square(at)).to_ascii_lowercase())),
        )
    })
}

pub fn print(
    game: &Game,
    reader: Side,
    played: Vec<(Side, String)>,
    extra: Fields,
    session: &mut Session,
) -> Flow {
    let mut fields = game.report(reader, played);
    fields.extend(extra);
    session.say(Json::Object(fields).to_string())?;
    Ok(session.console.flush()?)
}
