use std::hash::{Hash, Hasher};

use strum::VariantArray;

use super::asteroids::Sky;
use super::checksum::Checksum;
use super::event::Log;
use super::gauntlet::Gauntlet;
use super::tanks::Battlefield;
use super::{
    Area, Commands, Event, Field, Happening, Outcome, Plan, Run, Scene, Setup, Status, Upgrades,
};
use crate::rules::{Hazard, TankKind};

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
    Gauntlet(Gauntlet),
    Asteroids(Sky),
}

/// How one player has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    pub status: Status,
    /// Indexed by [`TankKind`].
    pub kills_by_kind: [u16; TankKind::VARIANTS.len()],
    pub upgrades: Option<Upgrades>,
    /// What took their last life.
    pub killer: Option<Killer>,
    pub exploits: Exploits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Killer {
    Enemy(TankKind),
    Hazard(Hazard),
}

/// What a party's awards are given for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exploits {
    pub shots: u32,
    pub specials: u32,
    pub scrap: u32,
    pub hits_taken: u32,
    /// By what they had set off themselves.
    pub own_goals: u32,
    /// On rivals, like the next two.
    pub hits_landed: u32,
    pub hits_by_hazards: u32,
    pub hits_while_out: u32,
    pub hidden_ticks: u32,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let simulation = match (&setup.plan, &setup.map) {
            (Plan::Gauntlet(run), _) => Simulation::Gauntlet(Gauntlet::new(setup, run)),
            (Plan::Party(party), _) => Simulation::Tanks(Battlefield::for_party(party, setup)),
            (Plan::OneField, Some(map)) => Simulation::Tanks(Battlefield::new(map, setup)),
            (Plan::OneField, None) => Simulation::Asteroids(Sky::new(setup)),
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
            Simulation::Gauntlet(gauntlet) => gauntlet.step(commands, log),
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
            Simulation::Gauntlet(gauntlet) => Field::Battle(gauntlet.scene()),
            Simulation::Asteroids(sky) => Field::Space(sky.scene()),
        };
        Scene { tick: self.tick, outcome: self.outcome, field }
    }

    /// One for each player, in order.
    pub fn records(&self) -> Vec<Record> {
        match &self.simulation {
            Simulation::Tanks(battlefield) => battlefield.records().collect(),
            Simulation::Gauntlet(gauntlet) => gauntlet.records().collect(),
            Simulation::Asteroids(sky) => sky.records().collect(),
        }
    }

    /// Where a Gauntlet run would be taken up again.
    pub fn checkpoint(&self) -> Option<Run> {
        match &self.simulation {
            Simulation::Gauntlet(gauntlet) => Some(gauntlet.checkpoint()),
            Simulation::Tanks(_) | Simulation::Asteroids(_) => None,
        }
    }

    /// The same on every platform and build profile.
    pub fn checksum(&self) -> u64 {
        let mut checksum = Checksum::default();
        self.hash(&mut checksum);
        checksum.finish()
    }
}
