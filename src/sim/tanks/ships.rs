//! A ship sails to and fro, and carries the turrets that each of its phases raises.

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use crate::rules::{Armour, TankKind};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, MAX_TANKS, Sub, Tank, px};

/// Where a turret is fixed.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Mount {
    ship_id: u16,
    offset: Sub,
}

impl Mount {
    fn place_on(self, ship: &Tank) -> Area {
        let side = px(TankKind::Turret.enemy().size_px);
        Area::around(ship.area.center(), side).moved(Dir::Right, self.offset)
    }
}

impl Battlefield {
    /// Where a ship can enter just now.
    pub(super) fn free_anchorage(&self, kind: TankKind) -> Option<Area> {
        let area = Area::square(self.given.map.anchorage(kind)?, kind.enemy().size_px);
        let is_alone = !self.tanks().any(|tank| tank.hull().is_some());
        (is_alone && self.has_room_for_a_tank()).then_some(area)
    }

    pub(super) fn has_room_for_a_tank(&self) -> bool {
        self.enemies_on_field() + self.players.len() < MAX_TANKS
    }

    pub(super) fn run_ships(&mut self, log: &mut Log) {
        for index in 0..self.units.len() {
            if let Some(hull) = self.units[index].tank.hull() {
                self.sail(index, hull);
                self.raise_turrets(index, log);
            }
            if let Some(mount) = self.units[index].mount {
                self.ride(index, mount, log);
            }
        }
    }

    /// It lies still while it aims, so that its warnings hold.
    fn sail(&mut self, index: usize, hull: Area) {
        let speed = self.stats_of(&self.units[index]).speed_px_s;
        let unit = &mut self.units[index];
        if unit.brain.is_aiming() {
            return;
        }
        let dir = if unit.sails_left { Dir::Left } else { Dir::Right };
        let next = hull.moved(dir, speed);
        if Area::FIELD.contains(next) && self.grid.water().all_in(&next.cells()) {
            unit.tank.area = unit.tank.area.moved(dir, speed);
        } else {
            unit.sails_left = !unit.sails_left;
        }
    }

    fn raise_turrets(&mut self, index: usize, log: &mut Log) {
        let ship = self.units[index].tank;
        let Some(phase) = ship.boss_phase() else { return };
        if self.units[index].armed_phases > ship.phase() || self.carries_turrets(&ship) {
            return;
        }
        self.units[index].armed_phases = ship.phase() + 1;
        for &offset_px in phase.turrets_px {
            if self.has_room_for_a_tank() {
                let mount = Mount { ship_id: ship.id, offset: px(offset_px) };
                self.add_enemy(TankKind::Turret, mount.place_on(&ship), log);
                let last = self.units.len() - 1;
                self.units[last].mount = Some(mount);
            }
        }
    }

    fn ride(&mut self, index: usize, mount: Mount, log: &mut Log) {
        let ship = self.tanks().find(|tank| tank.id == mount.ship_id).copied();
        match ship {
            Some(ship) => self.units[index].tank.area = mount.place_on(&ship),
            None => self.hit(Target::Unit(index), Hit::piercing(Source::Field, u8::MAX), log),
        }
    }

    fn carries_turrets(&self, ship: &Tank) -> bool {
        self.units.iter().any(|unit| unit.mount.is_some_and(|mount| mount.ship_id == ship.id))
    }

    /// Whether only a hazard can harm a boss just now.
    pub(super) fn is_armoured(&self, boss: &Tank) -> bool {
        match boss.boss_phase().map_or(Armour::None, |phase| phase.armour) {
            Armour::None | Armour::Plough => false,
            Armour::Turrets => self.carries_turrets(boss),
            Armour::Plates => !boss.dazed,
            Armour::Cover => !boss.dazed && self.grid.hides(&boss.area.middle().cells()),
        }
    }
}
