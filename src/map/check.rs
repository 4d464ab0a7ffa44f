//! What makes a map unplayable, or doubtful. The loader, `check` and the editor all ask here.

use std::collections::BTreeSet;
use std::fmt;

use super::places::{Place, cells, on_field, overlap};
use super::{CellSet, Map, MapError, reach};
use crate::rules::{Power, Reinforcements, Spot, TankKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    StartOffField,
    StartInWall,
    StartTaken,
    FlagOffField,
    FlagInWall,
    EntryOffField,
    NoRoomToEnter,
    PickupInWall,
    EmptyWave,
    NoWaves,
    EntryBlocked,
    EnemiesUnreachable,
    FlagUnreachable,
    RivalUnreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub fault: Fault,
    pub place: Option<Place>,
    /// The player or wave at fault, counted from 1.
    pub number: Option<usize>,
    /// The enemy at fault.
    pub enemy: Option<TankKind>,
}

impl Fault {
    /// A warning does not stop the map from loading.
    pub fn is_warning(self) -> bool {
        matches!(
            self,
            Self::EntryBlocked
                | Self::EnemiesUnreachable
                | Self::FlagUnreachable
                | Self::RivalUnreachable
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number.unwrap_or_default();
        match self.fault {
            Fault::StartOffField => write!(f, "player {number} starts off the field"),
            Fault::StartInWall => write!(f, "player {number} starts inside a wall or water"),
            Fault::StartTaken => {
                write!(f, "player {number} starts on the flag or the other player")
            }
            Fault::FlagOffField => write!(f, "the flag is off the field"),
            Fault::FlagInWall => write!(f, "the flag is inside a wall or water"),
            Fault::EntryOffField => write!(f, "an enemy entry is off the field"),
            Fault::NoRoomToEnter => {
                let enemy = self.enemy.unwrap_or(TankKind::Grunt);
                let size_px = size_px_of(enemy);
                write!(
                    f,
                    "no entry has the {size_px}×{size_px} px of clear ground that the {enemy} needs; the first is"
                )
            }
            Fault::PickupInWall => write!(f, "a pickup is inside a wall or off the field"),
            Fault::EmptyWave => write!(f, "wave {number} has no enemies"),
            Fault::NoWaves => write!(f, "`waves` is empty"),
            Fault::EntryBlocked => write!(f, "no enemy has room to use the entry"),
            Fault::EnemiesUnreachable => write!(f, "no player can reach the enemies that enter"),
            Fault::FlagUnreachable => write!(f, "no enemy can reach the flag"),
            Fault::RivalUnreachable => write!(f, "the players cannot reach each other"),
        }?;
        self.place.map_or(Ok(()), |([x, y], _)| write!(f, " at ({x}, {y})"))
    }
}

fn size_px_of(kind: TankKind) -> i32 {
    kind.enemy().size_px
}

impl Map {
    /// This map, unless something makes it unplayable.
    pub fn playable(self) -> Result<Self, MapError> {
        self.errors().first().map_or(Ok(self), |problem| Err(MapError::new(problem)))
    }

    /// What makes the map unplayable or, where nothing does, the warnings.
    pub fn problems(&self) -> Vec<Problem> {
        let errors = self.errors();
        if errors.is_empty() { self.warnings() } else { errors }
    }

    fn enemy_sizes(&self) -> impl Iterator<Item = i32> + Clone {
        self.enemy_kinds().map(size_px_of)
    }

    fn enemy_kinds(&self) -> impl Iterator<Item = TankKind> + Clone {
        let random: &[TankKind] = match self.rules().reinforcements {
            Reinforcements::Random { kinds, .. } => kinds,
            Reinforcements::None | Reinforcements::Waves => &[],
        };
        let squads = self.waves().iter().flat_map(|wave| &wave.enemies);
        let in_waves = squads.filter(|squad| squad.count > 0).map(|squad| squad.kind);
        random.iter().copied().chain(in_waves)
    }

    fn errors(&self) -> Vec<Problem> {
        let (rules, mut problems) = (self.rules(), Vec::new());
        let largest = self.enemy_kinds().max_by_key(|&kind| size_px_of(kind));
        let mut report = |fault, place, number| {
            let enemy = largest.filter(|_| fault == Fault::NoRoomToEnter);
            problems.push(Problem { fault, place, number, enemy });
        };
        let walled = |place| self.grid.is_solid_in(&cells(place));

        let size_px = rules.player.size_px;
        let tanks = self.starts().map(|spot| (self.berthed(spot, size_px), size_px));
        for (index, spot) in self.starts().into_iter().enumerate() {
            let (berth, number) = ((spot, rules.berth_px), Some(index + 1));
            if !on_field(berth) {
                report(Fault::StartOffField, Some(berth), number);
            } else if walled(tanks[index]) {
                report(Fault::StartInWall, Some(berth), number);
            } else if !self.has_room(tanks[index]) || index == 1 && overlap(tanks[0], tanks[1]) {
                report(Fault::StartTaken, Some(berth), number);
            }
        }
        match self.flag() {
            Some(flag) if !on_field(flag) => report(Fault::FlagOffField, Some(flag), None),
            Some(flag) if walled(flag) => report(Fault::FlagInWall, Some(flag), None),
            _ => {}
        }
        for berth in self.spawns().iter().map(|&spot| (spot, rules.berth_px)) {
            if !on_field(berth) {
                report(Fault::EntryOffField, Some(berth), None);
            }
        }
        if largest.is_some_and(|kind| self.entries(size_px_of(kind)).next().is_none()) {
            let first = self.spawns().first().copied().unwrap_or_default();
            report(Fault::NoRoomToEnter, Some((first, rules.berth_px)), None);
        }
        for place in self.pickups.iter().map(|pickup| (pickup.at, rules.pickup_px)) {
            if !self.has_room(place) {
                report(Fault::PickupInWall, Some(place), None);
            }
        }
        for (number, _) in (1..).zip(self.waves()).filter(|(_, wave)| wave.size() == 0) {
            report(Fault::EmptyWave, None, Some(number));
        }
        if rules.has_waves() && self.waves().is_empty() {
            report(Fault::NoWaves, None, None);
        }
        problems
    }

    /// The cells that a tank of `size_px` can drive over from `spot`, shooting its way if need be.
    fn roamed(&self, spot: Spot, size_px: i32) -> CellSet {
        reach::roamed(&self.grid.impassable(Power::Plain), spot, size_px)
    }

    fn shelled(&self, from: &CellSet) -> CellSet {
        reach::shelled(&self.grid.cover(Power::Plain), from)
    }

    /// All that enemies of one size can drive over, and an entry to each part of it that has no
    /// cell `in_range` of the players.
    fn ground_of_enemies(&self, size_px: i32, in_range: &CellSet) -> (CellSet, Vec<Spot>) {
        let (mut whole, mut cut_off) = (CellSet::EMPTY, Vec::new());
        for entry in self.entries(size_px) {
            if !whole.any_in(&cells((entry, size_px))) {
                let part = self.roamed(entry, size_px);
                cut_off.extend((part & *in_range).is_empty().then_some(entry));
                whole = whole | part;
            }
        }
        (whole, cut_off)
    }

    fn warnings(&self) -> Vec<Problem> {
        let (rules, mut problems) = (self.rules(), Vec::new());
        let mut report =
            |fault, place| problems.push(Problem { fault, place, number: None, enemy: None });
        let size_px = rules.player.size_px;
        let roamed = self.starts().map(|spot| self.roamed(self.berthed(spot, size_px), size_px));
        let Some(enemy_px) = self.enemy_sizes().min() else {
            if (self.shelled(&roamed[0]) & roamed[1]).is_empty() {
                report(Fault::RivalUnreachable, Some((self.starts()[1], rules.berth_px)));
            }
            return problems;
        };
        for &spot in self.spawns() {
            if !self.has_room((self.berthed(spot, enemy_px), enemy_px)) {
                report(Fault::EntryBlocked, Some((spot, rules.berth_px)));
            }
        }
        let in_range = self.shelled(&(roamed[0] | roamed[1]));
        let (mut trodden, mut is_reported) = (CellSet::EMPTY, false);
        for size_px in self.enemy_sizes().collect::<BTreeSet<_>>() {
            let (ground, cut_off) = self.ground_of_enemies(size_px, &in_range);
            // Where small enemies are cut off so are large ones, which need not be said again.
            for &entry in cut_off.iter().filter(|_| !is_reported) {
                report(Fault::EnemiesUnreachable, Some((entry, size_px)));
            }
            (trodden, is_reported) = (trodden | ground, is_reported || !cut_off.is_empty());
        }
        if self.flag().is_some_and(|flag| !self.shelled(&trodden).any_in(&cells(flag))) {
            report(Fault::FlagUnreachable, self.flag());
        }
        problems
    }
}
