//! Practice for a program: an object for each position, which also tells how the last was answered.

use super::Drill;
use super::exercise::Exercise;
use crate::front::command::{Command, NOT_FOR_PRACTICE, one_action};
use crate::front::json::{Fields, Json, print, read_line, report};
use crate::front::review::{Coach, Role};
use crate::front::{Flow, Game, Session, Stop};

enum Request {
    Action(String),
    Hint,
    PassOver,
    Refused(String),
}

/// Returns once the position has been answered, or passed over with `new`.
pub fn converse<G: Game>(exercise: &Exercise<G>, drill: &mut Drill, session: &mut Session) -> Flow {
    let (mut current, mut has_hint) = (exercise.start.clone(), false);
    let answered = loop {
        let position = report::<G>(&current, current.side_to_act(), Vec::new());
        let role = match ask(position, (&exercise.title, &exercise.task), drill, session)? {
            Request::PassOver => break None,
            Request::Hint => {
                has_hint = true;
                drill.news.push(("hint", Json::text(&exercise.judge(None).answers[0])));
                continue;
            }
            Request::Refused(cause) => Err(cause),
            Request::Action(line) => one_action::<G>(&line, current.state()).and_then(|action| {
                let role = G::Coach::role(&action);
                current.act(action).map(|()| role).map_err(|illegal| illegal.to_string())
            }),
        };
        match role {
            Ok(Role::Decision) => break Some(current.history),
            Ok(_) => {}
            Err(cause) => drill.news.push(("error", Json::Text(cause))),
        }
    };
    let judged = exercise.judge(answered);
    drill.news = vec![
        ("correct", judged.is_right.into()),
        ("answers", Json::list(judged.answers.iter().map(Json::text))),
        ("why", Json::Text(judged.text)),
    ];
    drill.note_answer(G::NAME, judged.is_right && !has_hint, session)
}

fn ask(
    mut position: Fields,
    (title, task): (&str, &str),
    drill: &mut Drill,
    session: &mut Session,
) -> Flow<Request> {
    position.extend([("title", Json::text(title)), ("task", Json::text(task))]);
    print(position, std::mem::take(&mut drill.news), session)?;
    let line = match read_line(session)? {
        Ok(line) => line,
        Err(cause) => return Ok(Request::Refused(cause)),
    };
    Ok(match Command::parse(&line) {
        Some(Command::New) => Request::PassOver,
        Some(Command::GiveUp) => return Err(Stop::Exit),
        Some(Command::Hint) => Request::Hint,
        Some(_) => Request::Refused(NOT_FOR_PRACTICE.to_owned()),
        None => Request::Action(line),
    })
}
