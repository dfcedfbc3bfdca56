//! A run of a pattern, by whichever method suits it at the time.
//!
//! HashLife goes first, in growing leaps, each allowed a fraction of what the stepper would need.
//! Where that is not enough the pattern is chaotic, and the stepper takes it for a while.

use super::bounded;
use super::hashlife::{BYTES_PER_NODE, Halt, HashLife};
use super::plane::{LEAF_LEVEL, Plane};
use super::tiles::{BYTES_PER_TILE, GENERATIONS_PER_ROUND, Tiles};
use crate::life::rule::Rule;

pub const MAX_GENERATION: u64 = 1 << 60;

/// Work is counted in HashLife's results, and a tile's round costs about this many.
const WORK_PER_TILE: u64 = 4;
const TILE_LEVEL: u32 = 6;
const FEW_NODES: u128 = 1000;
const FIRST_LEAP: u64 = 256;
/// HashLife always gets this much work, and `keep_going` is called about this often.
const WORK_SLICE: u64 = 50_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    OutOfMemory,
    Stopped,
}

/// A callback that gets the generations done and the work so far, and returns whether to go on.
pub type GenerationCallback<'a> = &'a mut dyn FnMut(u64, u64) -> bool;

struct Run<'a> {
    rule: Rule,
    max_bytes: usize,
    done: u64,
    work: u64,
    keep_going: GenerationCallback<'a>,
}

pub fn advance(
    plane: Plane,
    rule: Rule,
    generations: u64,
    megabytes: usize,
    keep_going: GenerationCallback,
) -> Result<Plane, Failure> {
    if rule.grid.is_some() {
        let blocks = plane.blocks().ok_or(Failure::OutOfMemory)?;
        return bounded::advance(blocks, rule, generations, megabytes << 20, keep_going)
            .map(|blocks| Plane::new(&blocks));
    }
    let mut run = Run { rule, max_bytes: megabytes << 20, done: 0, work: 0, keep_going };
    let max_nodes = run.max_bytes / BYTES_PER_NODE;
    let (mut life, mut longest, mut can_step) =
        (HashLife::new(plane, rule, max_nodes), FIRST_LEAP, true);
    let mut tiles = life.plane.occupied(TILE_LEVEL);
    // Where hardly any two blocks are alike, HashLife's first try would be wasted.
    let mut looks_random =
        life.plane.node_count() as u128 > life.plane.occupied(LEAF_LEVEL).max(FEW_NODES);
    while run.done < generations {
        let power = longest.min(generations - run.done).ilog2();
        can_step &= tiles < (run.max_bytes / BYTES_PER_TILE / 2) as u128;
        let stepping = (tiles as u64).saturating_mul(WORK_PER_TILE << power.saturating_sub(3));
        let allowance = if can_step { WORK_SLICE.saturating_add(stepping / 2) } else { u64::MAX };
        let outcome = match std::mem::take(&mut looks_random) && can_step {
            true => Err(Halt::OutOfWork),
            false => run.leap(&mut life, power, allowance)?,
        };
        match outcome {
            Ok(()) => longest = longest.saturating_mul(2),
            Err(_) if can_step => {
                let plane = life.into_plane();
                let stepped = run.step(&plane, (4 << power).min(generations - run.done))?;
                can_step = stepped.is_some();
                life = HashLife::new(stepped.unwrap_or(plane), rule, max_nodes);
                longest = longest.saturating_mul(if can_step { 4 } else { 1 });
            }
            Err(_) => {
                life = HashLife::new(life.into_plane(), rule, max_nodes);
                // Shorter leaps would only crawl toward the same end.
                if power <= 4 || life.plane.node_count() > max_nodes / 3 {
                    return Err(Failure::OutOfMemory);
                }
                longest = 1 << (power - 1);
            }
        }
        if can_step && run.done < generations {
            tiles = life.plane.occupied(TILE_LEVEL);
        }
    }
    Ok(life.into_plane())
}

impl Run<'_> {
    fn leap(
        &mut self,
        life: &mut HashLife,
        power: u32,
        allowance: u64,
    ) -> Result<Result<(), Halt>, Failure> {
        let end = self.work.saturating_add(allowance);
        loop {
            let slice = WORK_SLICE.min(end - self.work);
            life.work_left = slice;
            let outcome = life.leap(power);
            self.done += u64::from(outcome.is_ok()) << power;
            self.report(slice - life.work_left)?;
            if outcome != Err(Halt::OutOfWork) || self.work >= end {
                return Ok(outcome);
            }
        }
    }

    /// Advances by the stepper. If the tiles outgrow the memory, the result is `None` and nothing
    /// counts as done.
    fn step(&mut self, plane: &Plane, generations: u64) -> Result<Option<Plane>, Failure> {
        let Some(mut tiles) = plane.blocks().as_ref().map(Tiles::new) else { return Ok(None) };
        let (start, end) = (self.done, self.done + generations);
        while self.done < end {
            if tiles.count() > self.max_bytes / BYTES_PER_TILE {
                self.done = start;
                return Ok(None);
            }
            let stride = GENERATIONS_PER_ROUND.min(end - self.done);
            let stepped = tiles.round(self.rule, stride);
            self.done += stride;
            self.report(1 + WORK_PER_TILE * stepped as u64)?;
        }
        Ok(Some(Plane::new(&tiles.blocks())))
    }

    fn report(&mut self, work: u64) -> Result<(), Failure> {
        self.work += work;
        if (self.keep_going)(self.done, self.work) { Ok(()) } else { Err(Failure::Stopped) }
    }
}
