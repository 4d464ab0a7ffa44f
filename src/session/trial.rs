//! Playing a match with nobody watching.

use super::replay::Recorder;
use super::{Driver, Seats};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Outcome, Setup, World};

pub const USUAL_LIMIT_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Trial {
    /// None if time ran out.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub checksum: u64,
    pub flag_fell: bool,
    pub records: Vec<crate::sim::Record>,
}

pub fn play(
    setup: &Setup,
    drivers: [Driver; 2],
    limit_ticks: u32,
    recorder: Option<&mut Recorder>,
) -> Trial {
    Trial::of(&run(setup, drivers, limit_ticks, recorder))
}

/// The world as the match left it.
pub fn run(
    setup: &Setup,
    drivers: [Driver; 2],
    limit_ticks: u32,
    mut recorder: Option<&mut Recorder>,
) -> World {
    let (mut world, mut seats, mut events) =
        (World::new(setup), Seats::new(setup, drivers), Vec::new());
    let (mut scene, is_watched) = (world.scene(), seats.need_scene() || recorder.is_some());
    loop {
        if let Some(recorder) = &mut recorder {
            recorder.push(&scene, &events);
        }
        if world.outcome().is_some() || world.tick() >= limit_ticks {
            return world;
        }
        events.clear();
        world.step(seats.commands(&scene, [Command::IDLE; 2]), &mut events);
        if is_watched {
            scene = world.scene();
        }
    }
}

impl Trial {
    pub fn of(world: &World) -> Self {
        Self {
            outcome: world.outcome(),
            ticks: world.tick(),
            checksum: world.checksum(),
            flag_fell: world
                .scene()
                .battle()
                .and_then(|battle| battle.flag)
                .is_some_and(|flag| flag.fallen),
            records: world.records(),
        }
    }
}

/// Zero if there are none.
pub fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values
        .len()
        .checked_sub(1)
        .map_or(0, |last| values[last / 2].midpoint(values[values.len() / 2]))
}
