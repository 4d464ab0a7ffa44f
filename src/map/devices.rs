//! The devices that a campaign map places, and what can be wrong with them.

use arrayvec::ArrayVec;

use super::places::Place;
use super::reach::Link;
use super::{CellRect, CellSet, Fault, Map, Problem, Things};
use crate::rules::{CELL_PX, DeviceKind, Dir, FIELD_PX, FixtureKind, Linking, Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub kind: DeviceKind,
    pub at: Spot,
    /// In pixels.
    pub size: [i16; 2],
    /// The way that a belt runs. A mirror that faces up or down leans like `/`.
    pub dir: Dir,
    /// Counted from 1, or 0 for none.
    pub link: u8,
    /// It is there only in this phase of a boss, counted from 1. With 0 it is always there.
    pub phase: u8,
}

impl Device {
    pub const PHASES: u8 = 3;

    pub fn new(kind: DeviceKind, at: Spot) -> Self {
        let size = [kind.rules().size_px as i16; 2];
        Self { kind, at, size, dir: Dir::default(), link: 0, phase: 0 }
    }

    /// Without what its kind has no use for, and with a link if it needs one.
    pub fn tidied(self) -> Self {
        let rules = self.kind.rules();
        let link = match rules.linking {
            Linking::Nothing => 0,
            Linking::Optional => self.link,
            Linking::Works | Linking::Needed | Linking::Pairs => self.link.max(1),
        };
        let phase = if self.kind == DeviceKind::Drawbridge { 0 } else { self.phase };
        Self { dir: Dir::ALL[self.dir as usize % rules.facings], link, phase, ..self }
    }

    pub fn cells(&self) -> CellRect {
        let [width, height] = self.size.map(i32::from);
        let columns = CellRect::under(self.at, width).columns;
        CellRect { columns, rows: CellRect::under(self.at, height).rows }
    }

    pub(super) fn place(&self) -> Place {
        (self.at, self.size[0].min(self.size[1]).into())
    }

    pub fn is_solid(&self) -> bool {
        FixtureKind::Device(self.kind).rules().stops_tanks
    }

    pub fn is_there_in(&self, phase: u8) -> bool {
        self.phase == 0 || self.phase == phase
    }

    pub(super) fn shares_a_phase_with(&self, other: &Self) -> bool {
        self.phase == 0 || other.is_there_in(self.phase)
    }

    fn is_on_field(&self) -> bool {
        let end = |axis: usize| i32::from(self.at[axis]) + i32::from(self.size[axis]);
        (0..2).all(|axis| self.at[axis] >= 0 && end(axis) <= FIELD_PX)
    }

    /// The one device that the two make, if they are alike and share a whole side.
    pub(super) fn joined_with(&self, other: &Self) -> Option<Self> {
        let is_alike = Self { at: other.at, size: other.size, ..*self } == *other;
        let shares_side = |&axis: &usize| {
            let across = 1 - axis;
            let follows = |a: &Self, b: &Self| a.at[axis] + a.size[axis] == b.at[axis];
            self.at[across] == other.at[across]
                && self.size[across] == other.size[across]
                && (follows(self, other) || follows(other, self))
        };
        let axis =
            (0..2).find(shares_side).filter(|_| is_alike && self.kind.rules().is_stretchy)?;
        let mut joined = *self;
        joined.at[axis] = self.at[axis].min(other.at[axis]);
        joined.size[axis] += other.size[axis];
        Some(joined)
    }
}

impl Things {
    pub fn devices_of(&self, kind: DeviceKind) -> impl Iterator<Item = &Device> + Clone {
        self.devices.iter().filter(move |device| device.kind == kind)
    }

    fn twins_of<'a>(&'a self, pad: &'a Device) -> impl Iterator<Item = &'a Device> {
        let is_twin = move |other: &&Device| {
            !std::ptr::eq(*other, pad) && other.link == pad.link && other.shares_a_phase_with(pad)
        };
        self.devices_of(DeviceKind::Teleporter).filter(is_twin)
    }

    /// Where teleporters take tanks. Those of one phase are no way to count on.
    pub fn ways_for_tanks(&self) -> ArrayVec<Link, { Self::MAX_DEVICES }> {
        let corner = |pad: &Device| CellRect::under(pad.at, 1);
        let lasting = self.devices_of(DeviceKind::Teleporter).filter(|pad| pad.phase == 0);
        let link = |pad| Some(Link { from: corner(pad), to: corner(self.twins_of(pad).next()?) });
        lasting.filter_map(link).collect()
    }

    /// Where teleporters and mirrors send shells on from.
    pub fn ways_for_shells(&self) -> ArrayVec<Link, { Self::MAX_DEVICES }> {
        let link = |device: &Device| {
            let exit = match device.kind {
                DeviceKind::Mirror => device,
                DeviceKind::Teleporter => self.twins_of(device).next()?,
                _ => return None,
            };
            Some(Link { from: device.cells(), to: exit.cells().grown(-1) })
        };
        self.devices.iter().filter(|device| device.phase == 0).filter_map(link).collect()
    }
}

impl Map {
    pub(super) fn check_devices(&self, problems: &mut Vec<Problem>) {
        let devices = &self.things.devices;
        for (index, device) in devices.iter().enumerate() {
            let fault =
                if !self.has_footing(device) || self.is_on_another(device, &devices[..index]) {
                    Fault::ThingMisplaced
                } else if !self.is_linked_up(device) {
                    match device.kind {
                        DeviceKind::Teleporter => Fault::TeleporterUnpaired,
                        _ => Fault::LinkLoose,
                    }
                } else {
                    continue;
                };
            problems.push(Problem::at(fault, device.place()));
        }
    }

    fn has_footing(&self, device: &Device) -> bool {
        let cells = device.cells();
        let is_on_cells =
            device.at.iter().chain(&device.size).all(|&px| i32::from(px) % CELL_PX == 0);
        let suits_ground = if device.kind.rules().changes_ground {
            is_on_cells && self.grid.cells_of(Terrain::Empty).all_in(&cells)
        } else {
            // A beacon may top a lighthouse.
            device.kind == DeviceKind::Beacon || !self.grid.is_solid_in(&cells)
        };
        device.is_on_field() && suits_ground
    }

    /// A crusher may stand over a belt, and a loose thing or a guard on either.
    fn is_on_another(&self, device: &Device, earlier: &[Device]) -> bool {
        let own = CellSet::of(&device.cells());
        let is_floor = |device: &Device| {
            matches!(device.kind, DeviceKind::Belt | DeviceKind::Crusher | DeviceKind::Beacon)
        };
        let mut others = earlier.iter().filter(|other| other.shares_a_phase_with(device));
        let is_on_device = others.any(|other| {
            let may_share = other.kind != device.kind && (is_floor(other) || is_floor(device));
            !may_share && own.any_in(&other.cells())
        });
        let is_in_way = device.is_solid() || device.kind == DeviceKind::Gate;
        let mut standing = self.standing_places();
        is_on_device || is_in_way && standing.any(|place| own.any_in(&super::places::cells(place)))
    }

    fn is_linked_up(&self, device: &Device) -> bool {
        let devices = self.things.devices.iter();
        let mut linked = devices.filter(|other| other.link == device.link);
        let is_worked = |other: &Device| {
            matches!(other.kind.rules().linking, Linking::Optional | Linking::Needed)
        };
        match device.kind.rules().linking {
            Linking::Nothing => true,
            Linking::Optional if device.link == 0 => true,
            Linking::Works => linked.any(is_worked),
            Linking::Optional | Linking::Needed => {
                linked.any(|other| other.kind == DeviceKind::Switch)
            }
            Linking::Pairs => self.things.twins_of(device).count() == 1,
        }
    }
}
