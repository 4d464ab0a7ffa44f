//! Playing a match with nobody watching.

use super::replay::Recorder;
use super::{Driver, Seats};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Outcome, Setup, Status, World};

pub const USUAL_LIMIT_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub struct Trial {
    /// None if time ran out.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub checksum: u64,
    /// Where a campaign ended.
    pub stage: Option<usize>,
    pub flag_fell: bool,
    pub players: Vec<Status>,
}

pub fn play(
    setup: &Setup,
    drivers: [Driver; 2],
    limit_ticks: u32,
    recorder: Option<&mut Recorder>,
) -> Trial {
    Trial::of(setup, &run(setup, drivers, limit_ticks, recorder))
}

/// Goes on from stage to stage for as long as they are won. Ticks, kills and scores add up.
pub fn play_on(mut setup: Setup, drivers: [Driver; 2], limit_ticks: u32) -> Trial {
    let (mut ticks, mut earlier) = (0, Vec::<Status>::new());
    loop {
        let world = run(&setup, drivers, limit_ticks - ticks, None);
        let mut trial = Trial::of(&setup, &world);
        trial.ticks += ticks;
        for (status, earlier) in trial.players.iter_mut().zip(&earlier) {
            status.kills += earlier.kills;
            status.score += earlier.score;
        }
        let Some(next) = setup.next_stage(&world) else { return trial };
        (setup, ticks, earlier) = (next, trial.ticks, trial.players);
    }
}

/// The world as the match left it.
fn run(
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
    fn of(setup: &Setup, world: &World) -> Self {
        Self {
            outcome: world.outcome(),
            ticks: world.tick(),
            checksum: world.checksum(),
            flag_fell: world
                .scene()
                .battle()
                .and_then(|battle| battle.flag)
                .is_some_and(|flag| flag.fallen),
            stage: setup.stage,
            players: world.records().iter().map(|record| record.status).collect(),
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
