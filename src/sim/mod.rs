//! The games, as a pure function of rules, map, seed and commands, at 60 ticks a second.

mod asteroids;
mod chance;
mod checksum;
mod event;
mod geometry;
mod scene;
pub mod tanks;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::map::{Map, builtin};
use crate::rules::{Difficulty, Game, TankKind, TankStats};
pub use chance::Chance;
pub use event::{Event, Happening};
pub use geometry::{Area, Dir, Sub, px, to_px};
pub use scene::*;

/// What a human, a bot, an enemy or a remote player asks for during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Command {
    pub steer: Option<Dir>,
    /// A direction held across `steer`. Ships fly diagonally; tanks ignore it.
    pub across: Option<Dir>,
    pub fire: bool,
}

impl Command {
    pub const IDLE: Self = Self { steer: None, across: None, fire: false };
    pub const FIRE: Self = Self { fire: true, ..Self::IDLE };

    pub const fn drive(dir: Dir) -> Self {
        Self { steer: Some(dir), ..Self::IDLE }
    }

    /// Steers only if it must, because steering also drives.
    pub fn turn_and_fire(facing: Dir, dir: Dir) -> Self {
        Self { steer: (dir != facing).then_some(dir), ..Self::FIRE }
    }
}

/// Everything that decides a match, other than the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// A playable map, or none for Asteroids.
    pub map: Option<Arc<Map>>,
    /// Which stage of the campaign the map is, counted from 1.
    pub stage: Option<usize>,
    pub two_players: bool,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// What each player brings from the stage before.
    pub upgrades: [Option<Upgrades>; 2],
    /// Who takes the start that is further left. Without one, each takes their own.
    pub on_left: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Upgrades {
    pub stats: TankStats,
    pub lives: u8,
}

/// How one player has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    pub status: Status,
    pub lives_lost: u16,
    /// Indexed by [`TankKind`].
    pub kills_by_kind: [u16; TankKind::VARIANTS.len()],
    pub upgrades: Option<Upgrades>,
}

impl Setup {
    pub fn new(map: Option<Map>, two_players: bool, seed: u64) -> Self {
        let map = map.map(Arc::new);
        Self {
            map,
            stage: None,
            two_players,
            seed,
            difficulty: Difficulty::Normal,
            upgrades: [None; 2],
            on_left: None,
        }
    }

    pub fn for_stage(number: usize, two_players: bool, seed: u64) -> Option<Self> {
        let map = builtin::stage(number)?.map();
        Some(Self { stage: Some(number), ..Self::new(Some(map), two_players, seed) })
    }

    /// The same match with other luck.
    pub fn rematch(&self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self.clone() }
    }

    /// The campaign stage that follows, if `world` has won this one.
    pub fn next_stage(&self, world: &World) -> Option<Self> {
        let number = self.stage.filter(|_| world.outcome == Some(Outcome::Won))? + 1;
        let records = world.records();
        let upgrades = [0, 1].map(|seat| records.get(seat).and_then(|record| record.upgrades));
        let next = Self::for_stage(number, self.two_players, self.rematch().seed)?;
        Some(Self { difficulty: self.difficulty, upgrades, on_left: self.on_left, ..next })
    }

    pub fn game(&self) -> Game {
        self.map.as_ref().map_or(Game::Asteroids, |map| map.rule_set.game())
    }

    /// Has `player` start on the left, where the rules let the starts be swapped.
    pub fn with_on_left(self, player: Player) -> Self {
        let has_fixed_starts = self.map.as_ref().is_some_and(|map| map.rules().fixed_starts);
        Self { on_left: (self.two_players && !has_fixed_starts).then_some(player), ..self }
    }

    /// The start of each player, from two that are at these distances from the left edge.
    fn hand_out<T>(&self, mut starts: [T; 2], x_of: impl Fn(&T) -> i32) -> [T; 2] {
        if let Some(left) = self.on_left
            && x_of(&starts[left.index()]) > x_of(&starts[left.other().index()])
        {
            starts.reverse();
        }
        starts
    }

    pub fn players(&self) -> &'static [Player] {
        &Player::BOTH[..1 + usize::from(self.two_players)]
    }
}

#[derive(Clone, Debug, Hash)]
#[expect(clippy::large_enum_variant, reason = "copying a world must not allocate")]
enum Simulation {
    Tanks(tanks::World),
    Asteroids(asteroids::World),
}

/// A match in progress. Cloning one allocates nothing.
#[derive(Clone, Debug, Hash)]
pub struct World {
    tick: u32,
    outcome: Option<Outcome>,
    simulation: Simulation,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let simulation = match &setup.map {
            Some(map) => Simulation::Tanks(tanks::World::new(map, setup)),
            None => Simulation::Asteroids(asteroids::World::new(setup)),
        };
        Self { tick: 0, outcome: None, simulation }
    }

    /// Plays one tick and adds what happened to `events`. A finished match stays as it is.
    pub fn step(&mut self, commands: [Command; 2], events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        self.tick += 1;
        let log = &mut event::Log { tick: self.tick, events };
        self.outcome = match &mut self.simulation {
            Simulation::Tanks(world) => world.step(commands, log),
            Simulation::Asteroids(world) => world.step(commands, log),
        };
        if let Some(outcome) = self.outcome {
            log.add(Area::FIELD, Happening::Over(outcome));
        }
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn scene(&self) -> Scene {
        let field = match &self.simulation {
            Simulation::Tanks(world) => Field::Battle(world.scene()),
            Simulation::Asteroids(world) => Field::Space(world.scene()),
        };
        Scene { tick: self.tick, outcome: self.outcome, field }
    }

    pub fn records(&self) -> Vec<Record> {
        match &self.simulation {
            Simulation::Tanks(world) => world.records().collect(),
            Simulation::Asteroids(world) => world.records().collect(),
        }
    }

    /// The same on every platform and build profile.
    pub fn checksum(&self) -> u64 {
        let mut checksum = checksum::Checksum::default();
        self.hash(&mut checksum);
        checksum.finish()
    }
}
