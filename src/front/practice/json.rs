//! Practice for a program: an object for each position, which also tells how the last was answered.

use super::Drill;
use super::exercise::Exercise;
use crate::front::command::{Command, one_action};
use crate::front::json::{Json, read_line, report};
use crate::front::review::{Coach, Role};
use crate::front::{Flow, Game, Session, Stop};

/// Returns once the position has been answered, or passed over with `new`.
pub fn converse<G: Game>(exercise: &Exercise<G>, drill: &mut Drill, session: &mut Session) -> Flow {
    let (mut current, mut extra) = (exercise.start.clone(), std::mem::take(&mut drill.last_answer));
    let mut has_hint = false;
    let answered = loop {
        let mut fields = report::<G>(&current, current.side_to_act(), Vec::new());
        fields
            .extend([("title", Json::text(&exercise.title)), ("task", Json::text(&exercise.task))]);
        fields.append(&mut extra);
        session.say(Json::Object(fields))?;
        session.console.flush()?;
        let line = read_line(session)?;
        let action = match line.as_deref().map(|line| (line, Command::parse(line))) {
            Ok((_, Some(Command::New))) => break None,
            Ok((_, Some(Command::GiveUp))) => return Err(Stop::Exit),
            Ok((_, Some(Command::Hint))) => {
                has_hint = true;
                extra.push(("hint", Json::text(&exercise.judge(None).answers[0])));
                continue;
            }
            Ok((_, Some(_))) => Err("That command is for a game, not for practice!".to_owned()),
            Ok((line, None)) => one_action::<G>(line, current.state()),
            Err(cause) => Err(cause.clone()),
        };
        let role = action.and_then(|action| {
            let role = G::Coach::role(&action);
            current.act(action).map(|()| role).map_err(|illegal| illegal.to_string())
        });
        match role {
            Ok(Role::Decision) => break Some(current.history),
            Ok(_) => {}
            Err(cause) => extra.push(("error", Json::Text(cause))),
        }
    };
    let judged = exercise.judge(answered);
    drill.last_answer = vec![
        ("correct", judged.is_right.into()),
        ("answers", Json::list(judged.answers.iter().map(Json::text))),
        ("why", Json::Text(judged.text)),
    ];
    drill.note_answer(G::NAME, judged.is_right && !has_hint, session)
}
