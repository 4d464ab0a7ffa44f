//! What a boss's attacks do.

use super::Battlefield;
use super::harm::{Blast, Rubble, Shape, Source};
use super::lattice::Lattice;
use crate::rules::{Attack, TankKind};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Tank, px};

/// A boss calls no helper onto a field that holds this many enemies, itself included.
const CROWD: usize = 5;
/// A helper appears with some part of it this close to the boss.
const SUMMON_REACH_PX: i32 = 10;

impl Battlefield {
    pub(super) fn unleash(&mut self, index: usize, attack: Attack, log: &mut Log) {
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
            Attack::Summon(kind) => {
                for side in boss.dir.sides() {
                    self.summon(kind, &boss, side, log);
                }
            }
        }
    }

    fn summon(&mut self, kind: TankKind, boss: &Tank, side: Dir, log: &mut Log) {
        if self.enemies_on_field() >= CROWD {
            return;
        }
        let beside = boss.area.moved(side, boss.area.size[0]);
        let lattice = Lattice::for_size(px(kind.enemy().size_px));
        let near = lattice.touching(boss.area.grown(px(SUMMON_REACH_PX)));
        let places = lattice.areas_at(&near).filter(|&area| self.can_enter(area));
        if let Some(area) = places.min_by_key(|area| area.distance(beside)) {
            self.add_enemy(kind, area, log);
        }
    }

    pub(super) fn ram(&mut self, index: usize, path: Area, log: &mut Log) {
        let boss = self.units[index].tank;
        let rubble = Rubble { area: path, dir: boss.dir };
        self.set_off(Blast {
            rubble: Some(rubble),
            ..Blast::new(Source::of(&boss), Shape::Box(path))
        });
        // At once, because it is about to drive there.
        self.resolve_blasts(log);
    }
}
