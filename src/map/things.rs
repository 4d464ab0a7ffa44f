//! What a campaign map places besides terrain and pickups, and what it asks of the players.

use super::places::Place;
use super::{Device, Map};
use crate::rules::{Feat, FixtureKind, ObjectiveKind, Special, Spot, TankKind, Terrain, seconds};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Things {
    pub barrels: Vec<Spot>,
    pub crates: Vec<Placed<Special>>,
    /// Enemies that stand on the field at the start.
    pub guards: Vec<Placed<TankKind>>,
    pub devices: Vec<Device>,
    /// Of an assault.
    pub factories: Vec<Spot>,
    /// Of an escort: where the convoy starts, each stop, and its goal.
    pub route: Vec<Spot>,
    /// Of a survival, with how long it stays shut.
    pub exit: Option<Spot>,
    pub seconds: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed<Kind> {
    pub kind: Kind,
    pub at: Spot,
}

impl Things {
    pub const MAX_BARRELS: usize = 32;
    pub const MAX_CRATES: usize = 6;
    pub const MAX_GUARDS: usize = 8;
    pub const MAX_DEVICES: usize = 32;
    pub const MAX_FACTORIES: usize = 4;
    pub const MAX_STOPS: usize = 16;
    pub const SECONDS: std::ops::RangeInclusive<u16> = 10..=300;
    pub const USUAL_SECONDS: u16 = 60;

    /// Those that no tank can drive over.
    pub(super) fn solid_places(&self) -> impl Iterator<Item = Place> {
        let barrels = places_of(&self.barrels, FixtureKind::Barrel);
        barrels.chain(places_of(&self.factories, FixtureKind::Factory))
    }

    pub(super) fn guard_places(&self) -> impl Iterator<Item = Place> {
        self.guards.iter().map(|guard| (guard.at, guard.kind.enemy().size_px))
    }

    pub(super) fn crate_places(&self) -> impl Iterator<Item = Place> {
        self.crates.iter().map(|placed| (placed.at, FixtureKind::Crate(placed.kind).size_px()))
    }
}

pub(super) fn places_of(spots: &[Spot], kind: FixtureKind) -> impl Iterator<Item = Place> {
    spots.iter().map(move |&spot| (spot, kind.size_px()))
}

impl Map {
    const USUAL_FEAT: Feat = Feat::Combo(5);

    pub fn objective_kind(&self) -> ObjectiveKind {
        self.objective_kind.unwrap_or_default()
    }

    pub fn feat(&self) -> Feat {
        let usual = if self.flag().is_some() { Feat::WallSafe } else { Self::USUAL_FEAT };
        self.feat.unwrap_or(usual)
    }

    pub fn survival_seconds(&self) -> u16 {
        self.things.seconds.unwrap_or(Things::USUAL_SECONDS)
    }

    pub fn survival_ticks(&self) -> u16 {
        seconds(self.survival_seconds())
    }

    /// The corners that the convoy drives through. Between two stops it goes across first.
    pub fn convoy_legs(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.things.route.windows(2).flat_map(|pair| {
            let corner = [pair[1][0], pair[0][1]];
            [(pair[0], corner), (corner, pair[1])]
        })
    }

    /// The same map without its barrels, bushes, ice and devices, to see whether they matter.
    pub fn bared(mut self) -> Self {
        self.things.barrels.clear();
        self.things.devices.clear();
        let dressing = self.grid.fuel() | *self.grid.ice() | *self.grid.thin_ice();
        self.grid.paint(&dressing, Terrain::Empty);
        self
    }
}
