//! Draws a frame of a game: its board, the words around it, and the key line.

use std::time::Instant;

use super::motion::MovingPicture;
use super::screen_state::ScreenState;
use super::shared_keys::Stage;
use crate::console::Canvas;
use crate::drawing::{Focus, Place, Space, canvas_for_picture};
use crate::front::dialogs::{Captions, Fit, compose};
use crate::front::stop::Flow;
use crate::midend::{Binding, Command, Timing};
use crate::model::Seat;
use crate::teaching::{Analysis, Marks};
use crate::words::clock_time;

impl ScreenState<'_, '_> {
    pub fn draw(&mut self) -> Flow {
        self.pass_keyboard()?;
        self.motion.take_if(|motion| motion.now().is_none());
        let screen = self.live.session.screen()?;
        // Warnings and tips come by way of the console.
        self.message.text += std::mem::take(&mut screen.said).trim_start();
        let mut frame = screen.canvas();
        let own_keys = self.draw_above_key_line(&mut frame);
        if self.fit == Fit::WindowIsTooSmall {
            self.live.apply(Command::Pause)?;
        } else {
            let kept = (!self.live.midend.is_private_turn()).then(|| frame.clone());
            self.live.session.screen()?.keep(kept);
            let key_line = self.stage().key_line(own_keys, &self.live.midend.game, &self.pace);
            key_line.telling_of(self.stray_key).write(&self.keymap, &mut frame);
        }
        self.last_frame = Some(Instant::now());
        self.live.session.screen().map(|screen| screen.show(frame))
    }

    /// A message that does not fit gets a page of its own. Its squares stay marked.
    pub fn show_long_message(&mut self) -> Flow {
        if self.fit == Fit::MessageIsCut {
            let text = std::mem::take(&mut self.message.text);
            self.show_page(&text)?;
            self.draw()?;
        }
        Ok(())
    }

    /// Draws all but the key line, and returns the game's own keys for that line.
    pub fn draw_above_key_line(&mut self, frame: &mut Canvas) -> &'static [Binding] {
        let (now, mut picture) = (self.situation(), canvas_for_picture(frame));
        let scoreboard = self.scoreboard();
        let (game, task) = (&mut self.live.midend.game, self.live.task.as_ref());
        let (viewer, mut marked) = (game.viewer(), &self.message.marked);
        if let Some(task) = task.filter(|_| marked.is_empty()) {
            marked = &task.text.marked;
        }
        let motion = self.motion.as_ref().and_then(MovingPicture::now);
        let focus = Focus { cursor: now.cursor, marked, is_finished: now.is_finished, motion };
        game.draw(viewer, Space::Screen(&mut picture, focus));
        let analysis = self.live.analysis.as_ref();
        analysis.inspect(|it| Marks::of_candidates(&it.candidates).draw(&mut picture));
        let usual = format!("{}\n{}", game.status(viewer).unwrap_or_default(), self.announcement);
        let (status, own_keys) = game.captions(viewer, now, usual.trim_end().to_owned());
        let (first, rest) = status.split_once('\n').unwrap_or((&status, ""));
        let status = [&[first.to_owned()], &scoreboard[..], &[rest.to_owned()]].concat().join("\n");
        let best = analysis.map_or(String::new(), Analysis::in_brief);
        let notes =
            [&self.activity, &self.remark, &best].into_iter().filter(|line| !line.is_empty());
        let task = task.map(|task| format!("{}\n{}", task.heading, task.text.text));
        let own_keys = if game.can_go_on() { own_keys } else { &[] };
        let captions = Captions {
            title: game.facts().name,
            status: notes.fold(status, |status, line| format!("{}\n{line}", status.trim_end())),
            corner: self.corner(),
            result: if task.is_some() { String::new() } else { self.result(own_keys) },
            task: task.unwrap_or_default(),
            message: self.message.text.clone(),
        };
        self.fit = compose(frame, &picture, &captions);
        own_keys
    }

    pub fn stage(&self) -> Stage {
        let midend = &self.live.midend;
        match midend.game.is_watched() {
            _ if self.live.analysis.is_some() => Stage::Analysis,
            _ if midend.game.is_finished() => Stage::Finished,
            _ if self.live.task.is_some() => Stage::Practice,
            true => Stage::Watching { is_paused: midend.is_paused() },
            false => Stage::Playing,
        }
    }

    /// The time on the clock, and the name of the square at the cursor. A time that has missed some
    /// moves has a plus, and a final one has its hundredths.
    fn corner(&self) -> String {
        let (midend, game) = (&self.live.midend, &self.live.midend.game);
        let (is_finished, is_whole) = (game.is_finished(), midend.notes.time.is_some());
        let is_shown = match midend.mode().timing {
            Timing::Untimed => false,
            Timing::Unseen => is_finished && is_whole && self.live.is_game(),
            _ => self.live.is_game(),
        };
        let time = is_shown.then(|| {
            let time = clock_time(midend.time_played);
            let shown =
                if is_finished { &time } else { time.split('.').next().unwrap_or_default() };
            format!("Time {shown}{}", if is_whole { "" } else { "+" })
        });
        let has_name = !is_finished && self.cursor_area().is_some_and(|it| it == self.board_size());
        let name = has_name.then(|| {
            let place = Place::Square(self.cursor());
            game.look_at_cells(game.viewer(), |cells| format!("{:>4}", cells.name(place)))
        });
        let analysis = self.live.analysis.as_ref().map(|it| {
            match it.is_resting || it.next_look(game).is_none() {
                true => "Analysis".to_owned(),
                false => "Analysing...".to_owned(),
            }
        });
        Vec::from_iter(analysis.into_iter().chain(time).chain(name)).join(" ")
    }

    /// Gives the lines on how the game ended. A program's forfeit has had its own message.
    fn result(&self, own_keys: &[Binding]) -> String {
        let (midend, game) = (&self.live.midend, &self.live.midend.game);
        let has_two_people = game.seats.iter().all(Seat::is_human);
        let mut lines =
            if game.is_finished() { midend.closing_lines(has_two_people) } else { Vec::new() };
        lines.retain(|line| !line.starts_with("Type "));
        let has_quit =
            |side| game.facts().has_goal && !matches!(game.seats[side], Seat::Program(_));
        if game.given_up.is_some_and(has_quit)
            && midend.concession().is_none_or(|it| !lines.contains(&it))
        {
            lines.insert(0, "You gave up this game.".to_owned());
        }
        let offer = own_keys.first().filter(|_| game.is_finished());
        lines.extend(
            offer.map(|(name, what)| format!("Press {} to {what}.", self.keymap.spelled(name))),
        );
        lines.join("\n")
    }
}
