//! The `--json` front end, which answers each line of input with one object.

use super::session::Session;
use super::stop::{Flow, Stop};
use crate::console::{Line, MAX_LINE_BYTES, TerminalFeatures, Text};
use crate::drawing::{Place, Space};
use crate::json::{Fields, Json};
use crate::midend::{Command, Event, FrontCommand, Game, Midend};
use crate::model::{GameOver, Rating, Side};
use crate::teaching::Review;
use crate::words::Message;

/// Plays a midend's game, which has begun, and then as many more as the reader asks for.
pub fn serve(mut midend: Midend, session: &mut Session) -> Flow {
    // `told` counts the moves that the reader has been told of.
    let (mut games_begun, mut told) = (1, midend.game.turns().len());
    let (mut answer, mut chosen) = (Fields::new(), None);
    loop {
        while midend.is_computers_turn() {
            let choice = midend.choose(&mut || true);
            if let Some(Event::Lost(side, loss)) = midend.apply(Command::Decided(choice)).first() {
                session.console.warn(format_args!("player {side} {loss}"))?;
            }
        }
        let game = &midend.game;
        let is_two_sided_end = game.is_finished() && game.facts().sides == 2;
        let reader = if is_two_sided_end { game.viewer() } else { game.side_to_act() };
        let mut played = game.actions_since(told, reader);
        // The reader's own action is told as it was chosen, without its chance.
        played.iter_mut().zip(chosen.take()).for_each(|(first, chosen)| first.1 = chosen);
        print(game, reader, played, answer, session)?;
        told = game.turns().len();

        let (command, wants_ratings) = read_command(&mut midend, session)?;
        let is_new = matches!(command, Command::New);
        if let Command::Play(action) = &command {
            chosen = Some(action.to_string());
        }
        let later_seats = chosen.is_some().then(|| midend.seats.clone());
        answer = obey(command, wants_ratings, &mut midend);
        // A program that moves for the computer takes its seat for this game only.
        later_seats.into_iter().for_each(|seats| midend.seats = seats);
        if is_new {
            midend.start(session.seeds.take_next(), games_begun, false);
            (games_begun, told) = (games_begun + 1, usize::MAX);
        }
        told = told.min(midend.game.turns().len());
    }
}

/// Reads a program's next line as a command, and says whether it was `rate`. `quit` and the end of
/// input leave from here.
pub fn read_command(midend: &mut Midend, session: &mut Session) -> Flow<(Command, bool)> {
    let refusal = |cause: &str| Ok((Command::Refuse(cause.to_owned()), false));
    let line = match session.console.read()?.ok_or(Stop::Exit)? {
        Line::Text(line) => line.trim().to_owned(),
        Line::NotUtf8(_) => return refusal("The line is not UTF-8!"),
        Line::TooLong(_) => {
            return refusal(&format!("The line is over {} KiB!", MAX_LINE_BYTES >> 10));
        }
    };
    match FrontCommand::parse(&line) {
        Some(FrontCommand::Quit) => return Err(Stop::Exit),
        Some(_) => return refusal("That command is for the line prompt, not for --json!"),
        None if line.eq_ignore_ascii_case("rate") => return Ok((Command::Hint, true)),
        None => {}
    }
    let command = match midend.commands_on(&line).and_then(|mut commands| commands.pop()) {
        None | Some(Command::Play(_)) if !midend.game.can_go_on() => {
            Command::Refuse(GameOver.to_string())
        }
        None | Some(Command::Play(_)) => {
            midend.game.one_action(&line).map_or_else(Command::Refuse, Command::Play)
        }
        Some(command) => command,
    };
    Ok((command, false))
}

/// Gives the fields that the command adds to the next object.
pub fn obey(command: Command, wants_ratings: bool, midend: &mut Midend) -> Fields {
    let is_action = matches!(command, Command::Play(_));
    let (mut fields, mut said) = (Fields::new(), Vec::<Message>::new());
    for event in midend.apply(command) {
        let (viewer, game) = (midend.game.viewer(), &mut midend.game);
        match event {
            Event::Refused(cause) => return vec![("error", Json::Text(cause))],
            Event::Confirm { if_yes, .. } => return obey(if_yes, false, midend),
            Event::Said(message) => said.push(message),
            Event::Jumped { what, .. } => said.push(what.into()),
            Event::Ended => said.extend(game.ending(viewer).into_iter().map(Message::from)),
            // The seed is left out, since it tells all the chance to come.
            Event::Help => said.push(game.help_at_prompt().into()),
            Event::Board => {
                let mut text = Text::new(false);
                game.draw(viewer, Space::Lines(&mut text));
                said.push(text.as_str().into());
                said.extend(game.status(viewer).map(Message::from));
            }
            Event::Hint(advisor) => {
                let advice = advisor(&mut || true);
                if wants_ratings {
                    return vec![(
                        "ratings",
                        Json::list(advice.ratings.into_iter().map(as_object)),
                    )];
                }
                fields.push(("hint", Json::text(&advice.ratings[0].action)));
                said.push(advice.hint);
            }
            Event::Review(number) => {
                let mut review = Review::with_progress(Review::game_of(midend));
                fields.push(("review", Json::List(review.as_objects(number))));
                said.push(match number {
                    Some(number) => {
                        let mut lesson = review.lesson(number);
                        let text = lesson.as_lines(&midend.wording, TerminalFeatures::NONE);
                        Message::about(lesson.marks.squares(), text.as_str())
                    }
                    None => review.summary(false).into(),
                });
            }
            _ => {}
        }
    }
    if !is_action {
        let lines = said.iter().flat_map(|message| message.text.lines());
        fields.push(("said", Json::list(lines.map(Json::text))));
        let marked =
            midend.game.look_at_cells(midend.game.viewer(), |cells| {
                let squares = said.iter().flat_map(|message| &message.marked);
                Json::list(squares.map(|&square| {
                    Json::Text(cells.name(Place::Square(square)).to_ascii_lowercase())
                }))
            });
        fields.push(("marked", marked));
    }
    fields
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

fn as_object(Rating { action, value, is_exact }: Rating<impl ToString>) -> Json {
    let action = Json::Text(action.to_string());
    Json::Object(vec![("action", action), ("value", value.into()), ("exact", is_exact.into())])
}
