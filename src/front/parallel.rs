//! Seeded games on several threads, with the same results in the same order for any number of
//! threads.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::session::Session;
use super::stop::Flow;
use crate::console::bar;
use crate::model::Seed;

/// The most games that may be begun while an earlier one has not been handed on.
const WINDOW: usize = 1024;
/// Results are collected this often, since waking for each short game would add to the measured
/// cost.
const TIME_BETWEEN_COLLECTIONS: Duration = Duration::from_millis(20);

/// The type of a game's result is erased, so that the threads are compiled once for all games.
type AnyResult = Box<dyn Any + Send>;
type Player<'a> = Box<dyn FnMut(usize, Seed) -> AnyResult + 'a>;

/// An endless list of the games' seeds.
type Seeds<'a> = &'a mut (dyn Iterator<Item = Seed> + Send);

struct Queue<'a> {
    seeds: Seeds<'a>,
    begun: usize,
    /// No game from this number on may be begun yet.
    limit: usize,
    is_closed: bool,
    results: BTreeMap<usize, AnyResult>,
}

/// Each of `threads` gets its own player from `new_player`, which is told a game's number and seed.
/// `take` gets the results in order, and says whether to go on.
pub fn play_games<T: Send + 'static, P: FnMut(usize, Seed) -> T>(
    (total, seeds): (usize, Seeds),
    threads: usize,
    session: &mut Session,
    new_player: impl Fn() -> P + Sync,
    mut take: impl FnMut(T, &mut Session) -> Flow<bool>,
) -> Flow {
    let new_player = || -> Player {
        let mut play = new_player();
        Box::new(move |number, seed| Box::new(play(number, seed)))
    };
    play_on_threads((total, seeds), threads, session, &new_player, &mut |played, session| {
        take(*played.downcast().expect("it is the player's own"), session)
    })
}

fn play_on_threads<'a>(
    (total, seeds): (usize, Seeds),
    threads: usize,
    session: &mut Session,
    new_player: &(dyn Fn() -> Player<'a> + Sync),
    take: &mut dyn FnMut(AnyResult, &mut Session) -> Flow<bool>,
) -> Flow {
    let results = BTreeMap::new();
    let queue = Mutex::new(Queue { seeds, begun: 0, limit: WINDOW, is_closed: false, results });
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let (has_room, has_results) = (Condvar::new(), Condvar::new());
    let work = || {
        let (mut play, mut queue) = (new_player(), lock());
        while queue.begun < total && !queue.is_closed {
            if queue.begun == queue.limit {
                has_results.notify_one();
                queue = has_room.wait(queue).unwrap_or_else(PoisonError::into_inner);
                continue;
            }
            let (number, seed) = (queue.begun, queue.seeds.next().expect("the list has no end"));
            queue.begun += 1;
            drop(queue);
            let result = play(number, seed);
            queue = lock();
            queue.results.insert(number, result);
        }
        has_results.notify_one();
    };
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads.min(total)).map(|_| scope.spawn(work)));
        let (mut taken, mut goes_on) = (0, Ok(true));
        while taken < total && matches!(goes_on, Ok(true)) {
            // A thread that ends before the games run out has panicked, as the scope will report.
            let has_failed = workers.iter().any(|worker| worker.is_finished());
            let mut queue = lock();
            if !queue.results.contains_key(&taken) {
                if has_failed && (queue.begun < total || workers.iter().all(|w| w.is_finished())) {
                    break;
                }
                let woken = has_results.wait_timeout(queue, TIME_BETWEEN_COLLECTIONS);
                queue = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
            let ready = Vec::from_iter((taken..).map_while(|number| queue.results.remove(&number)));
            taken += ready.len();
            queue.limit = taken + WINDOW;
            drop(queue);
            has_room.notify_all();
            let mut answers = ready.into_iter().map(|result| take(result, session));
            goes_on = answers.find(|answer| !matches!(answer, Ok(true))).unwrap_or(Ok(true));
        }
        lock().is_closed = true;
        has_room.notify_all();
        goes_on.map(drop)
    })
}

pub fn progress_line(finished: usize, total: usize) -> String {
    format!("{} of {total} games", bar(finished as u64, total as u64))
}

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
