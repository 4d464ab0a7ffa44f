use std::hash::{Hash, Hasher};

use strum::VariantArray;

use super::asteroids::Sky;
use super::checksum::Checksum;
use super::event::Log;
use super::tanks::Battlefield;
use super::{Area, Commands, Event, Field, Happening, Outcome, Scene, Setup, Status, Upgrades};
use crate::rules::TankKind;

/// A match in progress. Cloning one allocates nothing.
#[derive(Clone, Debug, Hash)]
pub struct World {
    pub(super) tick: u32,
    pub(super) outcome: Option<Outcome>,
    pub(super) simulation: Simulation,
}

#[derive(Clone, Debug, Hash)]
#[expect(clippy::large_enum_variant, reason = "copying a world must not allocate")]
pub(super) enum Simulation {
    Tanks(Battlefield),
    Asteroids(Sky),
}

/// How one player has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    pub status: Status,
    /// Indexed by [`TankKind`].
    pub kills_by_kind: [u16; TankKind::VARIANTS.len()],
    pub upgrades: Option<Upgrades>,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let simulation = match &setup.map {
            Some(map) => Simulation::Tanks(Battlefield::new(map, setup)),
            None => Simulation::Asteroids(Sky::new(setup)),
        };
        Self { tick: 0, outcome: None, simulation }
    }

    /// Plays one tick and adds what happened to `events`. A finished match stays as it is.
    pub fn step(&mut self, commands: Commands, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        self.tick += 1;
        let log = &mut Log { tick: self.tick, events };
        self.outcome = match &mut self.simulation {
            Simulation::Tanks(battlefield) => battlefield.step(commands, log),
            Simulation::Asteroids(sky) => sky.step(commands, log),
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
            Simulation::Tanks(battlefield) => Field::Battle(battlefield.scene()),
            Simulation::Asteroids(sky) => Field::Space(sky.scene()),
        };
        Scene { tick: self.tick, outcome: self.outcome, field }
    }

    /// One for each player, in order.
    pub fn records(&self) -> Vec<Record> {
        match &self.simulation {
            Simulation::Tanks(battlefield) => battlefield.records().collect(),
            Simulation::Asteroids(sky) => sky.records().collect(),
        }
    }

    /// The same on every platform and build profile.
    pub fn checksum(&self) -> u64 {
        let mut checksum = Checksum::default();
        self.hash(&mut checksum);
        checksum.finish()
    }
}
