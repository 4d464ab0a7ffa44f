//! What a boss's attacks do.

use super::Battlefield;
use super::harm::{Blast, Hit, Shape, Source};
use crate::rules::{Attack, TankKind};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Happening, Tank, px};

/// A boss calls no helper onto a field that holds this many enemies, itself included.
const CROWD: usize = 5;
/// A trail of fuel is this much narrower than its boss, on each side.
const TRAIL_INSET_PX: i32 = 15;

impl Battlefield {
    pub(super) fn unleash(&mut self, index: usize, attack: Attack, at: Area, log: &mut Log) {
        let boss = self.units[index].tank;
        let width = boss.area.size[0];
        match attack {
            Attack::Volley => {
                for offset in [-width / 3, 0, width / 3] {
                    self.launch(index, boss.dir, offset, log);
                }
            }
            Attack::Cross => {
                for dir in Dir::ALL {
                    self.launch(index, dir, -width / 4, log);
                    self.launch(index, dir, width / 4, log);
                }
            }
            // It rams on each tick from the next one on.
            Attack::Charge => {}
            Attack::Barrage { bombs } => self.drop_bombs(bombs.into(), Source::of(&boss)),
            Attack::Broadside => {
                let rightwards = boss.dir.clockwise().sign();
                for port_px in Attack::PORTS_PX {
                    for gun_px in [-Attack::PORT_WIDTH_PX / 4, Attack::PORT_WIDTH_PX / 4] {
                        self.launch(index, boss.dir, rightwards * px(port_px + gun_px), log);
                    }
                }
            }
            Attack::Swivel => self.swivel_mirrors(log),
            Attack::Hide | Attack::Pounce => self.leap(index, at, log),
            Attack::Summon(kind) => {
                for side in boss.dir.sides() {
                    self.summon(kind, &boss, side, log);
                }
            }
        }
    }

    fn summon(&mut self, kind: TankKind, boss: &Tank, side: Dir, log: &mut Log) {
        let on_the_move =
            self.units.iter().filter(|unit| unit.mount.is_none() && !unit.tank.crew.is_player());
        if on_the_move.count() >= CROWD {
            return;
        }
        let beside = boss.area.moved(side, boss.area.size[0]);
        let size_px = kind.enemy().size_px;
        let place =
            self.place_beside(boss.area, beside, size_px).or_else(|| self.any_entry(size_px));
        if let Some(area) = place {
            self.add_enemy(kind, area, log);
        }
    }

    /// It strikes where it meant to land, and lands as near to that as there is room.
    fn leap(&mut self, index: usize, at: Area, log: &mut Log) {
        let boss = self.units[index].tank;
        let hit = Hit::blunt(Source::of(&boss), 1);
        self.set_off_at_once(Blast::new(hit, Shape::Box(at)).breaking(at, Dir::Down), log);
        if let Some(place) = self.footing_near(&boss, at) {
            self.units[index].tank.area = place;
            self.units[index].brain.forget_route();
            log.add(boss.area, Happening::Leapt);
            log.add(at, Happening::Slammed);
        }
    }

    /// It spares nobody, so a boss can be lured through its own helpers.
    pub(super) fn ram(&mut self, index: usize, path: Area, log: &mut Log) {
        let boss = self.units[index].tank;
        let hit = Hit::blunt(Source::Field, 1).pushing(boss.dir);
        self.set_off_at_once(Blast::new(hit, Shape::Box(path)).breaking(path, boss.dir), log);
        if boss.boss_phase().is_some_and(|phase| phase.leaks_fuel) {
            let inset = px(TRAIL_INSET_PX);
            let behind = boss.area.grown(-inset).moved(boss.dir.opposite(), boss.area.size[0]);
            self.light_ground(behind, Source::Field, log);
        }
    }
}
