//! Power-ups: where they come from, and what they do.

use arrayvec::ArrayVec;

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use super::lattice::Lattice;
use crate::map::{Cell, CellSet, Map};
use crate::rules::{PowerUp, Supply};
use crate::sim::event::Log;
use crate::sim::{Area, Fixture, Happening, MAX_PICKUPS, Pickup, Player, Tank, px};

/// A tank that overhangs a cell by less than this is not counted as being in it.
const OVERHANG_PX: i32 = 4;

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Item {
    pub pickup: Pickup,
    /// One that the map placed is away for a while after it is taken.
    away_ticks: u16,
}

impl Item {
    pub fn new(kind: PowerUp, area: Area, ticks_left: Option<u16>) -> Self {
        Self { pickup: Pickup { kind, area, ticks_left }, away_ticks: 0 }
    }

    pub fn shown(&self) -> Option<Pickup> {
        (self.away_ticks == 0).then_some(self.pickup)
    }

    pub fn is_gone(&self) -> bool {
        self.pickup.ticks_left == Some(0)
    }
}

pub(super) fn placed_by(map: &Map) -> ArrayVec<Item, MAX_PICKUPS> {
    let area = |spot| Area::square(spot, map.rules().pickup_px);
    map.pickups.iter().map(|placed| Item::new(placed.kind, area(placed.at), None)).collect()
}

impl Battlefield {
    pub(super) fn wear_off_power_ups(&mut self) {
        self.freeze_ticks = self.freeze_ticks.saturating_sub(1);
        self.wear_fortification();
    }

    pub(super) fn run_pickups(&mut self, log: &mut Log) {
        for index in 0..self.pickups.len() {
            self.run_pickup(index, log);
        }
        self.pickups.retain(|item| !item.is_gone());
        if let Supply::Timed { every_ticks, lasts_ticks, kinds } = self.rules().supply
            && log.tick.is_multiple_of(every_ticks.into())
        {
            let places = self.places_for_pickups();
            let node = self.chance.cell(&places);
            self.add_pickup(node, kinds, lasts_ticks, log);
        }
    }

    fn run_pickup(&mut self, index: usize, log: &mut Log) {
        let item = &mut self.pickups[index];
        if let Some(ticks_left) = &mut item.pickup.ticks_left {
            *ticks_left -= 1;
        }
        let Pickup { kind, area, .. } = item.pickup;
        if item.away_ticks > 0 {
            item.away_ticks -= 1;
            if item.away_ticks == 0 {
                log.add(area, Happening::PickupAppeared);
            }
            return;
        }
        let takes_it =
            |tank: &Tank| tank.crew.is_player() && tank.hits_left > 0 && tank.area.overlaps(area);
        let Some(taker) = self.tanks().position(takes_it) else { return };
        let Some(player) = self.units[taker].tank.crew.player() else { return };
        let item = &mut self.pickups[index];
        let is_placed = item.pickup.ticks_left.is_none();
        if is_placed && let Supply::Dropped { return_ticks, .. } = self.given.rules.supply {
            item.away_ticks = return_ticks;
        } else {
            item.pickup.ticks_left = Some(0);
            self.player_mut(player).record.status.score += PowerUp::POINTS;
        }
        log.add(area, Happening::PickupTaken { kind });
        self.apply(kind, taker, player, log);
    }

    fn apply(&mut self, kind: PowerUp, taker: usize, player: Player, log: &mut Log) {
        let state = &mut self.players[player.index()];
        let loadout = &mut state.loadout;
        match kind {
            PowerUp::Grow => loadout.bulk = loadout.bulk.grown(),
            PowerUp::Shrink => loadout.bulk = loadout.bulk.shrunk(),
            PowerUp::Speed => loadout.speed_ups = loadout.speed_ups.saturating_add(1),
            PowerUp::Shell => loadout.shell_ups = loadout.shell_ups.saturating_add(1),
            PowerUp::Reload => loadout.reload_ups = loadout.reload_ups.saturating_add(1),
            PowerUp::Life => {
                let status = &mut state.record.status;
                status.lives = (status.lives + 1).min(PowerUp::MOST_LIVES);
            }
            PowerUp::Shield => self.units[taker].tank.shield_ticks = PowerUp::SHIELD_TICKS,
            PowerUp::Freeze => self.freeze_ticks = PowerUp::FREEZE_TICKS,
            PowerUp::Bomb => {
                let source = Source::of(&self.units[taker].tank);
                let hit = Hit::piercing(source, PowerUp::BOMB_HITS);
                for index in 0..self.units.len() {
                    self.hit(Target::Unit(index), hit, log);
                }
            }
            PowerUp::Fortify => self.fortify(),
        }
    }

    /// Leaves a power-up as near to a destroyed enemy as a player can get.
    pub(super) fn drop_pickup(&mut self, wreck: Area, log: &mut Log) {
        if let Supply::Dropped { lasts_ticks, kinds, .. } = self.rules().supply {
            let lattice = self.pickup_lattice();
            let places = self.places_for_pickups();
            let node = places.iter().min_by_key(|&node| lattice.area_at(node).distance(wreck));
            self.add_pickup(node, kinds, lasts_ticks, log);
        }
    }

    fn pickup_lattice(&self) -> Lattice {
        Lattice::for_size(px(self.rules().pickup_px))
    }

    /// In the open, and where some player can drive without firing a shot.
    pub(super) fn places_for_pickups(&self) -> CellSet {
        let solid = self.grid.solid() | self.cells_under(Fixture::is_solid);
        let mut reachable = CellSet::EMPTY;
        let mut taken = solid | self.grid.hiding_places();
        for tank in self.player_tanks() {
            let lattice = Lattice::for_tank(tank.area);
            let here = lattice.touching(tank.area.grown(-px(OVERHANG_PX)));
            reachable = reachable | lattice.room(&solid).connected_to(&here);
            taken.insert_rect(&tank.area.cells());
        }
        for item in &self.pickups {
            taken.insert_rect(&item.pickup.area.cells());
        }
        reachable & self.pickup_lattice().room(&taken)
    }

    fn add_pickup(&mut self, node: Option<Cell>, kinds: &[PowerUp], ticks: u16, log: &mut Log) {
        let Some(mut kind) = self.chance.pick(kinds) else { return };
        if kind == PowerUp::Fortify && self.flag().is_none() {
            kind = PowerUp::Shield;
        }
        let Some(node) = node else { return };
        let area = self.pickup_lattice().area_at(node);
        if self.pickups.try_push(Item::new(kind, area, Some(ticks))).is_ok() {
            log.add(area, Happening::PickupAppeared);
        }
    }
}
