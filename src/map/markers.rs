//! Placing what a map marks: starts, entries, pickups, things and the objective's own places.

use super::places::overlap;
use super::{Cell, CellRect, CellSet, Device, Map, Placed, Things};
use crate::rules::{
    CELL_PX, FIELD_PX, Feat, FixtureKind, ObjectiveKind, PowerUp, Special, Spot, TankKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// The flag, a factory, a stop of the convoy or the exit, as the objective has it.
    Goal,
    Start(usize),
    Entry,
    Pickup(PowerUp),
    Barrel,
    Crate(Special),
    Guard(TankKind),
    /// Its place is ignored.
    Device(Device),
}

impl Map {
    /// What [`Marker::Goal`] stands for.
    pub fn goal_kind(&self) -> Option<FixtureKind> {
        match self.objective_kind() {
            ObjectiveKind::Defend => self.flag().map(|_| FixtureKind::Flag),
            ObjectiveKind::Assault => Some(FixtureKind::Factory),
            ObjectiveKind::Escort => Some(FixtureKind::Convoy),
            ObjectiveKind::Survive => Some(FixtureKind::Exit),
            ObjectiveKind::Boss | ObjectiveKind::Rout => None,
        }
    }

    /// How large a marker is, if these rules have it.
    pub fn marker_px(&self, marker: Marker) -> Option<i32> {
        let rules = self.rules();
        match marker {
            Marker::Goal => match self.flag() {
                Some((_, size_px)) => Some(size_px),
                None => self.goal_kind().map(FixtureKind::size_px),
            },
            Marker::Start(index) => (index < self.starts().len()).then_some(rules.berth_px),
            Marker::Entry => rules.has_enemies().then_some(rules.berth_px),
            Marker::Pickup(_) => rules.has_placed_pickups().then_some(rules.pickup_px),
            Marker::Barrel => rules.has_things.then_some(FixtureKind::Barrel.size_px()),
            Marker::Crate(kind) => rules.has_things.then_some(FixtureKind::Crate(kind).size_px()),
            Marker::Device(device) => rules.has_things.then_some(device.kind.rules().size_px),
            Marker::Guard(kind) => rules.has_waves().then_some(kind.enemy().size_px),
        }
    }

    /// Moves a marker of which there is one to a cell. Adds any other there, or removes the one that
    /// is. Returns false if the rules have no such marker or there are too many.
    pub fn place(&mut self, marker: Marker, (column, row): Cell) -> bool {
        let Some(size_px) = self.marker_px(marker) else { return false };
        let to_pixels = |cells: i32| (cells * CELL_PX).min(FIELD_PX - size_px) as i16;
        let at = [to_pixels(column), to_pixels(row)];
        let is_here = |other: &Spot| overlap((at, size_px), (*other, size_px));
        let things = &mut self.things;
        match marker {
            Marker::Goal => self.place_goal(at, is_here),
            Marker::Start(index) => {
                let mut starts = self.starts().to_vec();
                starts[index] = at;
                self.players = Some(starts);
                true
            }
            Marker::Entry => self.toggle_entry(at, is_here),
            Marker::Pickup(kind) => {
                toggle(&mut self.pickups, Placed { kind, at }, Self::MAX_PICKUPS, |o| {
                    is_here(&o.at)
                })
            }
            Marker::Barrel => toggle(&mut things.barrels, at, Things::MAX_BARRELS, is_here),
            Marker::Crate(kind) => {
                toggle(&mut things.crates, Placed { kind, at }, Things::MAX_CRATES, |o| {
                    is_here(&o.at)
                })
            }
            Marker::Device(device) => self.toggle_device(Device { at, ..device }.tidied()),
            Marker::Guard(kind) => {
                toggle(&mut things.guards, Placed { kind, at }, Things::MAX_GUARDS, |o| {
                    is_here(&o.at)
                })
            }
        }
    }

    fn place_goal(&mut self, at: Spot, is_here: impl Fn(&Spot) -> bool) -> bool {
        let things = &mut self.things;
        match self.objective_kind.unwrap_or_default() {
            ObjectiveKind::Defend => self.flag = Some(at),
            ObjectiveKind::Survive => things.exit = Some(at),
            ObjectiveKind::Assault => {
                return toggle(&mut things.factories, at, Things::MAX_FACTORIES, is_here);
            }
            ObjectiveKind::Escort => {
                return toggle(&mut things.route, at, Things::MAX_STOPS, is_here);
            }
            ObjectiveKind::Boss | ObjectiveKind::Rout => return false,
        }
        true
    }

    /// One that is laid against its like lengthens it.
    fn toggle_device(&mut self, mut device: Device) -> bool {
        let devices = &mut self.things.devices;
        let middle = CellSet::of(&CellRect::under(device.at, device.kind.rules().size_px / 2));
        let is_here = |other: &Device| {
            other.kind == device.kind
                && other.shares_a_phase_with(&device)
                && middle.any_in(&other.cells())
        };
        if let Some(index) = devices.iter().position(is_here) {
            devices.remove(index);
            return true;
        }
        let join = |device: Device, (index, other): (usize, &Device)| {
            Some((index, device.joined_with(other)?))
        };
        while let Some((index, joined)) =
            devices.iter().enumerate().find_map(|other| join(device, other))
        {
            devices.remove(index);
            device = joined;
        }
        toggle(devices, device, Things::MAX_DEVICES, |_| false)
    }

    /// Squads keep the entries that they name when an earlier one goes.
    fn toggle_entry(&mut self, at: Spot, is_here: impl Fn(&Spot) -> bool) -> bool {
        let mut spawns = self.spawns().to_vec();
        if let Some(index) = spawns.iter().position(&is_here) {
            for wave in self.waves.iter_mut().flatten() {
                wave.forget_entry(index as u8 + 1);
            }
        }
        let is_done = toggle(&mut spawns, at, Self::MAX_SPAWNS, is_here);
        self.spawns = Some(spawns);
        is_done
    }

    /// Drops whatever belonged to the old objective.
    pub fn set_objective(&mut self, kind: ObjectiveKind) {
        self.objective_kind = (kind != ObjectiveKind::default()).then_some(kind);
        self.flag = None;
        self.feat.take_if(|feat| *feat == Feat::WallSafe);
        let Things { barrels, crates, guards, devices, .. } = std::mem::take(&mut self.things);
        self.things = Things { barrels, crates, guards, devices, ..Things::default() };
    }
}

/// Removes the item that `is_here` or, if none is, adds `item`. Returns false if the list is full.
fn toggle<T>(list: &mut Vec<T>, item: T, most: usize, is_here: impl Fn(&T) -> bool) -> bool {
    if let Some(index) = list.iter().position(is_here) {
        list.remove(index);
        return true;
    }
    if list.len() >= most {
        return false;
    }
    list.push(item);
    true
}
