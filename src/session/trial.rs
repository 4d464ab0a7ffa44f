//! Playing a match with nobody watching.

use super::replay::Recorder;
use super::signs::{Signs, Watcher};
use super::{Drivers, Seats};
use crate::map::Map;
use crate::rules::{Game, ObjectiveKind, TICKS_PER_SECOND};
use crate::sim::{Commands, Event, Outcome, Scene, Setup, Status, World};

pub const USUAL_LIMIT_TICKS: u32 = 600 * TICKS_PER_SECOND;

/// A Gauntlet game is a whole run.
pub fn usual_limit_ticks(game: Game) -> u32 {
    if game == Game::Gauntlet { 6 * USUAL_LIMIT_TICKS } else { USUAL_LIMIT_TICKS }
}

#[derive(Clone, Debug)]
pub struct Trial {
    /// None if time ran out.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub checksum: u64,
    /// Where a campaign ended.
    pub stage: Option<usize>,
    /// Of the map on which it ended, unless the game has no such thing.
    pub objective: Option<ObjectiveKind>,
    /// How many a Gauntlet run cleared.
    pub arenas: Option<u16>,
    pub players: Vec<Status>,
    /// Of a campaign stage that was [`watch`]ed.
    pub signs: Option<Signs>,
}

/// A trial that is played a tick at a time.
pub struct Runner {
    world: World,
    seats: Seats,
    scene: Scene,
    events: Vec<Event>,
    stage: Option<usize>,
    objective: Option<ObjectiveKind>,
    limit_ticks: u32,
}

impl Runner {
    pub fn new(setup: &Setup, drivers: Drivers, limit_ticks: u32) -> Self {
        let world = World::new(setup);
        Self {
            scene: world.scene(),
            world,
            seats: Seats::new(setup, drivers),
            events: Vec::new(),
            stage: setup.stage,
            objective: setup
                .map
                .as_deref()
                .filter(|map| map.rules().has_enemies())
                .map(Map::objective_kind),
            limit_ticks,
        }
    }

    pub fn is_over(&self) -> bool {
        self.world.outcome().is_some() || self.world.tick() >= self.limit_ticks
    }

    pub fn step(&mut self) {
        self.events.clear();
        let commands = self.seats.commands(&self.scene, Commands::IDLE);
        self.world.step(commands, &mut self.events);
        if self.seats.need_scene() {
            self.scene = self.world.scene();
        }
    }

    fn finish(&mut self) {
        while !self.is_over() {
            self.step();
        }
    }

    pub fn trial(&self) -> Trial {
        let run = self.scene.run();
        Trial {
            outcome: self.world.outcome(),
            ticks: self.world.tick(),
            checksum: self.world.checksum(),
            stage: self.stage,
            objective: run.map(|run| run.door.objective).or(self.objective),
            arenas: run.map(|run| run.cleared),
            players: self.world.records().iter().map(|record| record.status).collect(),
            signs: None,
        }
    }
}

pub fn play(setup: &Setup, drivers: Drivers, limit_ticks: u32) -> Trial {
    let mut run = Runner::new(setup, drivers, limit_ticks);
    run.finish();
    run.trial()
}

/// Like [`play`], and also reads the signs of a good stage.
pub fn watch(setup: &Setup, drivers: Drivers, limit_ticks: u32) -> Trial {
    let mut run = Runner::new(setup, drivers, limit_ticks);
    let mut watcher = Watcher::default();
    while !run.is_over() {
        run.step();
        if !run.seats.need_scene() {
            run.scene = run.world.scene();
        }
        if let Some(battle) = run.scene.battle() {
            watcher.watch(battle, &run.events);
        }
    }
    Trial { signs: Some(watcher.signs), ..run.trial() }
}

pub fn record(setup: &Setup, drivers: Drivers, limit_ticks: u32, recorder: &mut Recorder) -> Trial {
    let mut run = Runner::new(setup, drivers, limit_ticks);
    recorder.push(&run.scene, &[]);
    while !run.is_over() {
        run.step();
        recorder.push(&run.world.scene(), &run.events);
    }
    run.trial()
}

/// Goes on from stage to stage for as long as they are won. Ticks, kills and scores add up.
pub fn play_on(mut setup: Setup, drivers: Drivers, limit_ticks: u32) -> Trial {
    let mut earlier_ticks = 0;
    let mut earlier_players = Vec::<Status>::new();
    loop {
        let mut run = Runner::new(&setup, drivers, limit_ticks - earlier_ticks);
        run.finish();
        let mut trial = run.trial();
        trial.ticks += earlier_ticks;
        for (status, earlier) in trial.players.iter_mut().zip(&earlier_players) {
            status.kills += earlier.kills;
            status.score += earlier.score;
        }
        let Some(next) = setup.next_stage(&run.world) else { return trial };
        setup = next;
        earlier_ticks = trial.ticks;
        earlier_players = trial.players;
    }
}

/// Zero if there are none.
pub fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<u32> = values.collect();
    if values.is_empty() {
        return 0;
    }
    values.sort_unstable();
    let lower = values[(values.len() - 1) / 2];
    let upper = values[values.len() / 2];
    lower.midpoint(upper)
}
