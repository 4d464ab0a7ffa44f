//! Power-ups: where they come from, and what they do.

use super::route::Lattice;
use super::*;
use crate::rules::{PowerUp, Supply, Terrain};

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
}

pub(super) fn placed_by(map: &Map) -> ArrayVec<Item, MAX_PICKUPS> {
    let area = |spot| Area::square(spot, map.rules().pickup_px);
    map.pickups.iter().map(|placed| Item::new(placed.kind, area(placed.at), None)).collect()
}

impl World {
    pub(super) fn run_pickups(&mut self, log: &mut Log) {
        self.freeze_ticks = self.freeze_ticks.saturating_sub(1);
        self.wear_fortification();
        for index in 0..self.pickups.len() {
            self.run_pickup(index, log);
        }
        self.pickups.retain(|item| item.pickup.ticks_left != Some(0));
        if let Supply::Timed { every_ticks, lasts_ticks, kinds } = self.rules().supply
            && log.tick.is_multiple_of(every_ticks.into())
        {
            let places = self.places_for_pickups();
            let node = self.chance.index(places.len() as usize).and_then(|n| places.iter().nth(n));
            self.add_pickup(node, kinds, lasts_ticks, log);
        }
    }

    fn run_pickup(&mut self, index: usize, log: &mut Log) {
        let Item { pickup, away_ticks } = &mut self.pickups[index];
        pickup.ticks_left = pickup.ticks_left.map(|ticks| ticks - 1);
        let Pickup { kind, area, .. } = *pickup;
        if *away_ticks > 0 {
            *away_ticks -= 1;
            if *away_ticks == 0 {
                log.add(area, Happening::PickupAppeared);
            }
            return;
        }
        let taker = self.units.iter().enumerate().find_map(|(index, Unit { tank, .. })| {
            tank.crew
                .player()
                .filter(|_| tank.hits_left > 0 && tank.area.overlaps(area))
                .map(|p| (index, p))
        });
        let Some((unit, player)) = taker else { return };
        let item = &mut self.pickups[index];
        match (item.pickup.ticks_left, self.given.rules.supply) {
            (None, Supply::Dropped { return_ticks, .. }) => item.away_ticks = return_ticks,
            _ => {
                item.pickup.ticks_left = Some(0);
                self.pilots[player.index()].record.status.score += PowerUp::POINTS;
            }
        }
        log.add(area, Happening::PickupTaken { kind });
        self.apply(kind, unit, player, log);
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
        Lattice::for_tank(Area::square([0, 0], self.rules().pickup_px))
    }

    /// In the open, and where some player can drive without firing a shot.
    fn places_for_pickups(&self) -> CellSet {
        let mut solid = self.grid.solid();
        if let Some(flag) = self.flag {
            solid.insert_rect(&flag.area.cells());
        }
        let (mut driven, mut taken) = (CellSet::EMPTY, *self.grid.bush());
        for tank in self.player_tanks() {
            let lattice = Lattice::for_tank(tank.area);
            let reached =
                lattice.room(&solid).connected_to(&lattice.touching(tank.area.grown(-px(4))));
            driven = driven | reached;
            taken.insert_rect(&tank.area.cells());
        }
        self.pickups.iter().for_each(|item| taken.insert_rect(&item.pickup.area.cells()));
        driven & self.pickup_lattice().room(&(solid | taken))
    }

    fn add_pickup(
        &mut self,
        node: Option<(i32, i32)>,
        kinds: &[PowerUp],
        ticks: u16,
        log: &mut Log,
    ) {
        if let Some((node, kind)) = node.zip(self.chance.pick(kinds)) {
            let area = self.pickup_lattice().area_at(node);
            if self.pickups.try_push(Item::new(kind, area, Some(ticks))).is_ok() {
                log.add(area, Happening::PickupAppeared);
            }
        }
    }

    fn apply(&mut self, kind: PowerUp, unit: usize, player: Player, log: &mut Log) {
        let sizes = self.rules().sizes;
        let players::Pilot { stats, record, .. } = &mut self.pilots[player.index()];
        match kind {
            PowerUp::Grow => stats.size_px = (stats.size_px + sizes.step_px).min(sizes.largest_px),
            PowerUp::Shrink => {
                stats.size_px = (stats.size_px - sizes.step_px).max(sizes.smallest_px)
            }
            PowerUp::Life => {
                record.status.lives = (record.status.lives + 1).min(PowerUp::MOST_LIVES)
            }
            PowerUp::Speed => {
                stats.speed_px_s =
                    (stats.speed_px_s + PowerUp::SPEED_STEP_PX_S).min(PowerUp::TOP_SPEED_PX_S);
            }
            PowerUp::Shell => {
                stats.shell_px_s =
                    (stats.shell_px_s + PowerUp::SHELL_STEP_PX_S).min(PowerUp::TOP_SHELL_PX_S);
            }
            PowerUp::Reload => {
                let quicker = stats.reload_ticks - PowerUp::RELOAD_STEP_TICKS;
                stats.reload_ticks = quicker.max(PowerUp::QUICKEST_RELOAD_TICKS);
            }
            PowerUp::Shield => self.units[unit].tank.shield_ticks = PowerUp::SHIELD_TICKS,
            PowerUp::Freeze => self.freeze_ticks = PowerUp::FREEZE_TICKS,
            PowerUp::Bomb => {
                for index in 0..self.units.len() {
                    let tank = self.units[index].tank;
                    if tank.crew.kind().is_some() && tank.entering_ticks == 0 {
                        self.units[index].tank.shield_ticks = 0;
                        self.hurt(index, PowerUp::BOMB_HITS, Some(player), log);
                    }
                }
            }
            PowerUp::Fortify => {
                if let Some(flag) = &mut self.flag {
                    flag.fortified_ticks = PowerUp::FORTIFY_TICKS;
                    self.fortify();
                }
            }
        }
    }

    /// Turns the flag's house to steel, wherever nothing is standing.
    fn fortify(&mut self) {
        let Some(flag) = self.flag else { return };
        let mut cells = CellSet::of(&flag.house.cells())
            & (*self.grid.brick() | self.grid.cells_of(Terrain::Empty));
        let pickups = self.pickups.iter().filter(|item| item.pickup.ticks_left != Some(0));
        let standing =
            self.tanks().map(|tank| tank.area).chain(pickups.map(|item| item.pickup.area));
        standing.chain([flag.area]).for_each(|area| cells.remove_rect(&area.cells()));
        self.grid.paint(&cells, Terrain::Steel);
        self.fortified = self.fortified | cells;
    }

    /// The steel leaves a mended brick wall behind.
    fn wear_fortification(&mut self) {
        let Some(flag) = self.flag.as_mut().filter(|flag| flag.fortified_ticks > 0) else { return };
        flag.fortified_ticks -= 1;
        if flag.fortified_ticks == 0 {
            let still_steel = std::mem::take(&mut self.fortified) & *self.grid.steel();
            self.grid.paint(&still_steel, Terrain::Brick);
        }
    }
}
