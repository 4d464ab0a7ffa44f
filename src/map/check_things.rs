//! What can be wrong with a campaign map's objective, and with the things that it places.

use super::places::{Place, cells, on_field, overlap};
use super::things::places_of;
use super::{CellSet, Fault, Map, Problem, Road, Wave};
use crate::rules::{DeviceKind, Feat, FixtureKind, Hazard, ObjectiveKind, Special, TankKind};

impl Map {
    /// Each must stand on open ground, and what is solid must have it to itself.
    pub(super) fn check_things(&self, problems: &mut Vec<Problem>) {
        let things = &self.things;
        let mut taken: Vec<Place> = self.flag().into_iter().collect();
        let convoy = places_of(&things.route, FixtureKind::Convoy).take(1);
        let solid = things.solid_places().chain(things.guard_places());
        for place in solid.chain(things.crate_places()).chain(self.exit_place()).chain(convoy) {
            let is_blocked = self.grid.is_solid_in(&cells(place));
            if !on_field(place) || is_blocked || taken.iter().any(|&other| overlap(other, place)) {
                problems.push(Problem::at(Fault::ThingMisplaced, place));
            }
            taken.push(place);
        }
    }

    /// All that is on the field at the start and that nothing may be built on.
    pub(super) fn standing_places(&self) -> impl Iterator<Item = Place> {
        let things = &self.things;
        let convoy = places_of(&things.route, FixtureKind::Convoy).take(1);
        let placed =
            things.solid_places().chain(things.guard_places()).chain(things.crate_places());
        let marked = self.flag().into_iter().chain(self.exit_place()).chain(self.player_tanks());
        placed.chain(convoy).chain(marked)
    }

    fn exit_place(&self) -> Option<Place> {
        Some((self.things.exit?, FixtureKind::Exit.size_px()))
    }

    pub(super) fn check_objective(&self, problems: &mut Vec<Problem>) {
        let things = &self.things;
        let has_boss = || self.waves().iter().flat_map(Wave::roster).any(|s| s.kind.is_boss());
        let fault = match self.objective_kind() {
            ObjectiveKind::Assault if things.factories.is_empty() => Fault::NoFactories,
            ObjectiveKind::Escort if things.route.len() < 2 => Fault::NoRoute,
            ObjectiveKind::Survive if things.exit.is_none() => Fault::NoExit,
            ObjectiveKind::Boss if !has_boss() => Fault::NoBoss,
            _ => {
                self.check_route(problems);
                return;
            }
        };
        problems.push(Problem::new(fault));
    }

    /// Bricks and barrels may lie on it, because players can clear those.
    fn check_route(&self, problems: &mut Vec<Problem>) {
        let size_px = FixtureKind::Convoy.size_px();
        let impassable = self.lasting_obstacles();
        for (from, to) in self.convoy_legs() {
            let [from_cells, to_cells] = [from, to].map(|spot| cells((spot, size_px)));
            if !on_field((to, size_px)) || impassable.any_in(&from_cells.joined(&to_cells)) {
                problems.push(Problem::at(Fault::RouteBlocked, (to, size_px)));
                return;
            }
        }
    }

    pub(super) fn check_named_entries(&self, problems: &mut Vec<Problem>) {
        for (number, wave) in (1..).zip(self.waves()) {
            let mut entries = wave.enemies.iter().filter_map(|squad| squad.entry);
            if entries.any(|entry| usize::from(entry.get()) > self.spawns().len()) {
                problems.push(Problem { number: Some(number), ..Problem::new(Fault::NoSuchEntry) });
            }
        }
    }

    /// With the usual tank and the plain gun. `ground` is where that can drive, and `range` shoot.
    pub(super) fn check_goals_in_reach(
        &self,
        ground: &CellSet,
        range: &CellSet,
        problems: &mut Vec<Problem>,
    ) {
        let factories = places_of(&self.things.factories, FixtureKind::Factory);
        let unshot = factories.filter(|&factory| !range.any_in(&cells(factory)));
        let stops = places_of(&self.things.route, FixtureKind::Convoy);
        let unvisited = stops.chain(self.exit_place()).filter(|&at| !ground.any_in(&cells(at)));
        for place in unshot.chain(unvisited) {
            problems.push(Problem::at(Fault::GoalUnreachable, place));
        }
    }

    pub(super) fn check_feat(&self, problems: &mut Vec<Problem>) {
        let has = |kind| self.things.devices_of(kind).next().is_some();
        let is_explosive = |kind| matches!(kind, TankKind::Roller | TankKind::Miner);
        let has_powder = !self.things.barrels.is_empty() || self.enemy_kinds().any(is_explosive);
        let is_possible = match self.feat {
            Some(Feat::WallSafe) => self.flag().is_some(),
            Some(Feat::Tricks(Hazard::Barrel, _)) => has_powder,
            Some(Feat::Tricks(Hazard::Fire, _)) => self.has_spark() && !self.grid.fuel().is_empty(),
            Some(Feat::Tricks(Hazard::Water, _)) => {
                has(DeviceKind::Drawbridge) || !self.grid.thin_ice().is_empty()
            }
            Some(Feat::Tricks(Hazard::Mirror, _)) => has(DeviceKind::Mirror),
            Some(Feat::Tricks(Hazard::Teleporter, _)) => has(DeviceKind::Teleporter),
            Some(Feat::Tricks(Hazard::Crusher, _)) => {
                has(DeviceKind::Crusher) || has(DeviceKind::Portcullis)
            }
            Some(Feat::Tricks(Hazard::Wreck, _) | Feat::Combo(_)) | None => true,
        };
        if !is_possible {
            problems.push(Problem::new(Fault::FeatImpossible));
        }
    }

    fn has_spark(&self) -> bool {
        let lights = |special| matches!(special, Special::Flamer | Special::Mine);
        !self.things.barrels.is_empty() || self.things.crates.iter().any(|c| lights(c.kind))
    }

    /// A bare escort map is given a road under its convoy.
    pub(super) fn convoy_road(&self) -> CellSet {
        let on_field = |spot: [i16; 2]| spot.map(|px| px.clamp(0, Road::LAST_PX));
        let roads =
            self.convoy_legs().map(|(from, to)| Road { from: on_field(from), to: on_field(to) });
        roads.fold(CellSet::EMPTY, |all, road| all | road.cells())
    }
}
