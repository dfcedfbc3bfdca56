//! The one bridge from a game's own types to `ActiveGame`. Only this is compiled for each game, so
//! it holds no logic that could be written without those types.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use super::action::AnyAction;
use super::active::{ActiveGame, Span};
use super::advice::{Advice, Candidate, Explanation, Job, advise, candidates, explain};
use super::coach::{Coach, Decision, Role, Verdict};
use super::controls::{Binding, Controls, Mode, Press, Reply, Scene, Situation};
use super::kind::{Change, Context, Facts, KeyboardOf, Setup, ViewOf, Wording, Words};
use super::position::Edit;
use crate::drawing::{Board, Cells, Space};
use crate::json::{Fields, Json};
use crate::model::{
    Engine, History, KeepGoing, Level, Position, Query, Rating, Rules, Seed, SeededGame, Side,
    Thinking, Turn,
};
use crate::records::Notes;
use crate::records::save::{Header, compose};
use crate::words::Message;

const NOT_STARTED: &str = "a game is started before it is played";

pub struct TypedGame<K: Setup> {
    pub options: K,
    /// The options from before a given board changed them, which the next game goes back to.
    usual_options: Option<K>,
    game: Option<SeededGame<K::State>>,
    engine: <K::State as Rules>::Engine,
    keyboard: KeyboardOf<K>,
    /// Two people with these names share the screen, in a game with secrets.
    sharers: Option<[String; 2]>,
    /// Consecutive positions, with the first one's move count. They spare a review many replays.
    stretch: (usize, Vec<K::State>),
}

impl<K: Setup> TypedGame<K> {
    pub fn new(options: K, game: Option<SeededGame<K::State>>) -> Self {
        let (engine, keyboard, stretch) = Default::default();
        Self { options, usual_options: None, game, engine, keyboard, sharers: None, stretch }
    }

    pub fn state(&self) -> &K::State {
        self.history().state()
    }

    /// Shows `look` the decision at `span`, and leaves the game standing before that decision.
    pub fn with_decision<T>(
        &mut self,
        span: Span,
        look: impl FnOnce(&Decision<K::State>) -> T,
    ) -> T {
        let history = &mut self.game_mut().history;
        history.go_to(span.end);
        let action = history.played()[span.index].clone().into();
        let after = history.state().view(span.side).into_owned();
        history.go_to(span.start);
        look(&Decision { view: &history.state().view(span.side), action: &action, after: &after })
    }

    fn game(&self) -> &SeededGame<K::State> {
        self.game.as_ref().expect(NOT_STARTED)
    }

    fn game_mut(&mut self) -> &mut SeededGame<K::State> {
        self.game.as_mut().expect(NOT_STARTED)
    }

    fn history(&self) -> &History<K::State> {
        &self.game().history
    }

    fn view(&self, viewer: Side) -> Cow<'_, ViewOf<K>> {
        view_of(self.state(), viewer, &self.sharers)
    }

    /// Makes a move by `play`, and gives its narration if there is a `listener`.
    fn narrating(
        &mut self,
        listener: Option<Side>,
        play: impl FnOnce(&mut SeededGame<K::State>) -> Result<(), <K::State as Position>::Illegal>,
    ) -> Result<Option<String>, String>
    where
        K: Words,
    {
        let before = listener.map(|side| (side, self.view(side).into_owned()));
        play(self.game_mut()).map_err(|why| why.to_string())?;
        Ok(before.zip(self.history().played().last()).map(|((side, before), played)| {
            K::narrate(&self.view(side), Change::Played(&before, played.clone()))
        }))
    }

    fn position_after(&mut self, played: usize) -> K::State {
        let (history, (first, positions)) =
            (&mut self.game.as_mut().expect(NOT_STARTED).history, &mut self.stretch);
        if !(*first..*first + positions.len()).contains(&played) {
            *first = played - played % History::<K::State>::SPACING;
            positions.clear();
            for count in *first..played + 1 {
                history.go_to(count);
                positions.push(history.state().clone());
            }
        }
        positions[played - *first].clone()
    }
}

fn view_of<'a, S: Rules>(
    state: &'a S,
    viewer: Side,
    sharers: &Option<[String; 2]>,
) -> Cow<'a, S::View> {
    sharers.as_ref().map_or_else(|| state.view(viewer), |names| state.view_for_both(viewer, names))
}

fn scene<'a, S: Rules>(history: &'a History<S>, view: &'a S::View, now: Situation) -> Scene<'a, S> {
    let Situation { cursor, mover, is_finished, is_watched, is_problem, features } = now;
    let (played, undone) = (history.played(), history.undone());
    Scene { view, played, undone, cursor, mover, is_finished, is_watched, is_problem, features }
}

impl<K: Words> ActiveGame for TypedGame<K> {
    fn facts(&self) -> &'static Facts {
        &K::FACTS
    }

    fn copy(&self) -> Box<dyn ActiveGame> {
        let (usual_options, sharers) = (self.usual_options.clone(), self.sharers.clone());
        Box::new(Self {
            usual_options,
            sharers,
            ..Self::new(self.options.clone(), self.game.clone())
        })
    }

    fn swap_engines(&mut self, other: &mut dyn ActiveGame) {
        let other = (other as &mut dyn Any).downcast_mut::<Self>().expect("it is a copy");
        std::mem::swap(&mut self.engine, &mut other.engine);
    }

    fn start(&mut self, seed: Seed, number: usize) {
        if let Some(usual) = self.usual_options.take() {
            self.options = usual;
        }
        self.game = Some(SeededGame::new(self.options.start(seed, number), seed));
        (self.engine, self.keyboard) = Default::default();
    }

    fn ai_level(&self) -> Level {
        self.options.ai_level()
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        self.options.set_level(level)
    }

    fn help(&self, has_keys: bool) -> String {
        let lines = if has_keys { KeyboardOf::<K>::HELP } else { K::COMMANDS };
        self.options.rules() + "\n" + &self.options.fit_help(lines)
    }

    fn seed(&self) -> Seed {
        self.game().seed
    }

    fn turn(&self) -> Turn {
        Turn::at(self.state())
    }

    fn turns(&self) -> &[Turn] {
        self.history().turns()
    }

    fn has_undone_moves(&self) -> bool {
        !self.history().undone().is_empty()
    }

    fn opening(&self) -> usize {
        self.history().opening()
    }

    fn action_at(&self, index: usize) -> AnyAction {
        AnyAction::new(<K::State as Rules>::Action::from(self.history().moves()[index].clone()))
    }

    fn result(&self) -> (Option<Side>, f64) {
        (self.state().winner(), self.state().score())
    }

    fn is_endless(&self) -> bool {
        self.options.is_endless()
    }

    fn variant(&self) -> String {
        self.options.variant(self.history().start())
    }

    fn compose_with(&self, header: Header, notes: Option<Notes>) -> String {
        let history = self.history();
        let moves = &mut history.moves().iter().map(|next| next as &dyn Display);
        let start = self.options.save(history.start());
        compose((K::FACTS.name, K::FACTS.saved_seats), header, start, notes, moves)
    }

    fn gtp_set_up(&self) -> Vec<String> {
        K::GTP_SET_UP.map_or(Vec::new(), |set_up| set_up(self.history().start()))
    }

    fn actions(&self) -> Vec<AnyAction> {
        self.state().actions().into_iter().map(AnyAction::new).collect()
    }

    fn every_action(&self) -> Vec<AnyAction> {
        self.state().every_action().into_iter().map(AnyAction::new).collect()
    }

    fn parse(&self, line: &str, viewer: Side) -> Result<Vec<AnyAction>, String> {
        Ok(K::parse(line, &self.view(viewer))?.into_iter().map(AnyAction::new).collect())
    }

    fn own_command(&mut self, line: &str, wording: &Wording) -> Reply<AnyAction> {
        let game = self.game.as_ref().expect(NOT_STARTED);
        K::command(line, Context { game, engine: &mut self.engine, wording }).erased(AnyAction::new)
    }

    fn check(&self, action: &AnyAction) -> Result<(), String> {
        let play = K::State::PLAY_WITHIN_BUDGET.unwrap_or(K::State::play);
        let next = self.game().resolve(Clone::clone(action.typed()));
        next.and_then(|next| play(&mut self.state().clone(), next)).map_err(|why| why.to_string())
    }

    fn act(
        &mut self,
        action: &AnyAction,
        listener: Option<Side>,
    ) -> Result<Option<String>, String> {
        self.narrating(listener, |game| game.act(Clone::clone(action.typed())))
    }

    fn last_move(&self) -> String {
        self.history().played().last().map(ToString::to_string).unwrap_or_default()
    }

    fn read_move(&self, line: &str) -> Option<AnyAction> {
        let next: <K::State as Position>::Move = line.parse().ok()?;
        Some(AnyAction::new(<K::State as Rules>::Action::from(next)))
    }

    fn replay(&mut self, line: &str, listener: Option<Side>) -> Result<Option<String>, String> {
        let next = line.parse().map_err(|_| "That is no move!")?;
        self.narrating(listener, |game| game.history.play(next))
    }

    fn go_to(&mut self, played: usize) {
        self.game_mut().history.go_to(played);
    }

    fn step(&mut self, goes_back: bool, count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize {
        let history = &mut self.game_mut().history;
        if goes_back { history.undo(count, stops_at) } else { history.redo(count, stops_at) }
    }

    fn end_opening(&mut self) {
        let played = self.turns().len();
        self.game_mut().history.set_opening(played);
    }

    fn observe(&mut self, high_score: &mut u32) {
        self.stretch.1.clear();
        self.options.observe(self.game.as_ref().expect(NOT_STARTED).state(), high_score);
    }

    fn read_board(&mut self, rows: &[&str]) -> Result<(), String> {
        let seed = self.seed();
        self.usual_options.get_or_insert_with(|| self.options.clone());
        let mut history = self.options.read_board(rows, seed)?;
        history.set_opening(usize::MAX);
        self.game_mut().history = history;
        Ok(())
    }

    fn make_up_secrets(&mut self, viewer: Side, seed: Seed) -> Result<(), String> {
        if let Some(state) = K::made_up(&self.view(viewer), seed)? {
            self.game_mut().history = History::new(state);
        }
        self.game_mut().seed = seed;
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), String> {
        self.game_mut().history = History::new(K::edited(self.state(), edit)?);
        Ok(())
    }

    fn draw(&mut self, viewer: Side, space: Space) {
        let state = self.game.as_ref().expect(NOT_STARTED).state();
        view_of(state, viewer, &self.sharers).draw(space, &mut self.keyboard);
    }

    fn with_cells(&self, viewer: Side, look: &mut dyn FnMut(&Cells)) {
        look(&self.view(viewer).cells());
    }

    fn fields(&self, viewer: Side) -> Fields {
        self.view(viewer).fields()
    }

    fn symbols(&self) -> Json {
        self.view(Side::First).symbols()
    }

    fn status(&self, viewer: Side) -> Option<String> {
        self.options.status(&self.view(viewer))
    }

    fn describe(&self, viewer: Side, before: Option<&dyn Any>) -> String {
        let before = before.and_then(|view| view.downcast_ref());
        K::narrate(&self.view(viewer), before.map_or(Change::None, Change::Jumped))
    }

    fn pose(&self, viewer: Side) -> String {
        K::pose(&self.view(viewer))
    }

    fn snapshot(&self, viewer: Side) -> Box<dyn Any> {
        Box::new(self.view(viewer).into_owned())
    }

    fn announce_by(&self, name: &str, action: &AnyAction) -> String {
        K::announce(name, action.typed())
    }

    fn victory(&self, winner: Side, name: &str) -> String {
        K::victory(&self.view(winner), name)
    }

    fn share_screen(&mut self, names: Option<[String; 2]>) {
        self.sharers = names;
    }

    fn is_screen_shared(&self) -> bool {
        self.sharers.is_some()
    }

    fn ending(&self, viewer: Side) -> Vec<String> {
        self.options.ending(&self.view(viewer))
    }

    fn press(&mut self, viewer: Side, press: Press, now: Situation) -> Reply<AnyAction> {
        let history = &self.game.as_ref().expect(NOT_STARTED).history;
        let view = view_of(history.state(), viewer, &self.sharers);
        self.keyboard.press(press, &scene(history, &view, now)).erased(AnyAction::new)
    }

    fn captions(
        &self,
        viewer: Side,
        now: Situation,
        usual: String,
    ) -> (String, &'static [Binding]) {
        let view = self.view(viewer);
        let scene = scene(self.history(), &view, now);
        (self.keyboard.status(&scene, usual), self.keyboard.bindings(&scene))
    }

    fn mode(&self, viewer: Side) -> Mode {
        self.keyboard.mode(&self.view(viewer))
    }

    fn tick(&mut self, viewer: Side, elapsed: Duration) -> Option<AnyAction> {
        let view = self.game.as_ref().expect(NOT_STARTED).state().view(viewer);
        self.keyboard.tick(&view, elapsed).map(AnyAction::new)
    }

    fn pause_controls(&mut self) {
        self.keyboard.pause();
    }

    fn choose(
        &mut self,
        side: Side,
        level: Level,
        threads: usize,
        go_on: KeepGoing,
    ) -> Option<AnyAction> {
        let game = self.game.as_ref().expect(NOT_STARTED);
        let thinking = Thinking { threads, ..game.thinking(level, go_on) };
        self.engine.choose(&game.state().view(side), thinking).map(AnyAction::new)
    }

    fn advisor(&self, side: Side) -> Job<Advice> {
        let view = self.view(side).into_owned();
        Box::new(move |keep_going| advise::<K::State>(&view, keep_going))
    }

    fn analyst(&self, side: Side, budget: f64, most: usize) -> Job<Vec<Candidate>> {
        let view = self.view(side).into_owned();
        Box::new(move |keep_going| candidates::<K::State>(&view, (budget, most), keep_going))
    }

    fn role(&self, action: &AnyAction) -> Role {
        K::State::role(action.typed())
    }

    fn judge(&mut self, span: Span, budget: f64, keep_going: KeepGoing) -> Verdict {
        let (after, before) = (self.position_after(span.end), self.position_after(span.start));
        let (view, after) = (before.view(span.side), after.view(span.side));
        let action = self.action_at(span.index);
        let decision = Decision { view: &*view, action: action.typed(), after: &*after };
        K::State::judge(&decision, &mut |view, played| {
            self.engine.rate(view, Query { budget, played, keep_going })
        })
    }

    fn explain(
        &mut self,
        span: Span,
        verdict: &Verdict,
        go_on: KeepGoing,
    ) -> (String, Explanation) {
        let mut engine = std::mem::take(&mut self.engine);
        let explained = self.with_decision(span, |it| {
            let (played, is_exact) = (K::State::whole_action(it), verdict.is_exact);
            let worse = Rating { action: played, value: verdict.value, is_exact };
            let action = Clone::clone(verdict.best.typed());
            let better = Rating { action, value: verdict.best_value(), is_exact };
            let mut explanation = match verdict.is_mistake {
                true => explain::<K::State>(&mut engine, it.view, [&better, &worse], 1.0, go_on),
                false => Explanation::without_reason(&verdict.best, AnyAction::new(worse.action)),
            };
            let why = format!("{} {}", explanation.why, K::State::aftermath(it, verdict));
            explanation.why = why.trim().to_owned();
            (K::State::cost(it, verdict), explanation)
        });
        self.engine = engine;
        explained
    }

    fn decision_at(&mut self, span: Span) -> AnyAction {
        AnyAction::new(self.with_decision(span, K::State::whole_action))
    }

    fn name(&self, action: &AnyAction) -> Message {
        K::State::name(&self.view(self.state().side_to_move()), action.typed())
    }
}
