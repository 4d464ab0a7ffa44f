//! What thieves, miners and menders do as they go, and what enemies leave behind.

use super::Battlefield;
use super::fixtures::FixtureState;
use super::harm::{Hit, Source, Target};
use crate::rules::{FixtureKind, Hazard, Knack, Remains, TankKind};
use crate::sim::event::Log;
use crate::sim::{Area, Fixture, Happening, Tank, px};

const SNATCH_PX: i32 = 12;
/// Each piece gives a thief one more hit, up to this many.
const FATTEST_HITS: u8 = 4;
const MOST_LOOT: u8 = 4;
const TRAP_EVERY_TICKS: u16 = 100;
const MOST_TRAPS: usize = 8;
const MENDING_PX: i32 = 70;
const MENDING_TICKS: u16 = 60;
const SPARK_EVERY_TICKS: u16 = 10;
/// Or a mender would be a way to endless points.
const MOST_MENDED: u8 = 4;
/// A roller that has come up to its prey gives this much warning.
const ROLLER_FUSE_TICKS: u16 = 45;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Work {
    ticks: u16,
    /// Pieces eaten, or wrecks mended.
    count: u8,
}

impl Work {
    /// A thief gives back twice what it ate.
    pub fn loot_of(self, kind: TankKind) -> u8 {
        if kind.enemy().knack == Some(Knack::Steals) { 2 * self.count } else { 0 }
    }

    pub fn may_mend(self) -> bool {
        self.count < MOST_MENDED
    }
}

/// What a wreck of its size is made into.
fn mended_kind(wreck: &Fixture) -> Option<TankKind> {
    let kinds = [TankKind::Scout, TankKind::Grunt, TankKind::Brute];
    kinds.into_iter().find(|kind| kind.enemy().size_px == wreck.area.width_px())
}

impl Battlefield {
    pub(super) fn use_knack(&mut self, index: usize, knack: Knack, log: &mut Log) {
        match knack {
            Knack::Steals => self.steal(index, log),
            Knack::LaysTraps => self.lay_trap(index, log),
            Knack::Mends => self.mend(index, log),
        }
    }

    fn steal(&mut self, index: usize, log: &mut Log) {
        let unit = &mut self.units[index];
        let reach = unit.tank.area.grown(px(SNATCH_PX));
        let is_in_reach =
            |piece: &super::scrap::Piece| piece.is_lying() && piece.scrap.area.overlaps(reach);
        let Some(found) = self.scrap.iter().position(is_in_reach) else { return };
        log.add(self.scrap.remove(found).scrap.area, Happening::ScrapStolen);
        unit.work.count = (unit.work.count + 1).min(MOST_LOOT);
        if unit.tank.hits < FATTEST_HITS {
            unit.tank.hits += 1;
            unit.tank.hits_left += 1;
        }
    }

    fn lay_trap(&mut self, index: usize, log: &mut Log) {
        let unit = &mut self.units[index];
        unit.work.ticks += u16::from(unit.tank.speed > 0);
        if unit.work.ticks < TRAP_EVERY_TICKS {
            return;
        }
        unit.work.ticks = 0;
        let area = Area::around(unit.tank.area.center(), px(FixtureKind::Trap.size_px()));
        if self.fixtures_of(FixtureKind::Trap).count() < MOST_TRAPS {
            self.add_fixture(FixtureState::new(FixtureKind::Trap, area));
            log.add(area, Happening::TrapLaid);
        }
    }

    fn mend(&mut self, index: usize, log: &mut Log) {
        let mender = self.units[index].tank.area;
        let is_patient = |(_, wreck): &(usize, &Fixture)| {
            wreck.kind == FixtureKind::Wreck
                && wreck.speed == 0
                && wreck.area.touches_disc(mender.grown(px(MENDING_PX)))
                && !self.grid.is_solid_in(&wreck.area.cells())
        };
        let patient =
            self.numbered_fixtures().find(is_patient).map(|(place, wreck)| (place, *wreck));
        let may_mend = self.has_room_for_a_tank() && self.units[index].work.may_mend();
        let work = &mut self.units[index].work;
        let Some((place, wreck)) = patient.filter(|_| may_mend) else {
            work.ticks = 0;
            return;
        };
        work.ticks += 1;
        if work.ticks.is_multiple_of(SPARK_EVERY_TICKS) {
            log.add(mender, Happening::Welding);
            log.add(wreck.area, Happening::Welding);
        }
        if work.ticks >= MENDING_TICKS
            && let Some(kind) = mended_kind(&wreck)
        {
            *work = Work { ticks: 0, count: work.count + 1 };
            self.fixtures[place].is_gone = true;
            self.add_enemy(kind, wreck.area, log);
        }
    }

    /// Nobody is paid for a roller that gets to its prey.
    pub(super) fn detonate(&mut self, index: usize, log: &mut Log) {
        let tank = &mut self.units[index].tank;
        tank.hits_left = 0;
        let barrel = FixtureState::new(FixtureKind::Barrel, tank.area).timed(ROLLER_FUSE_TICKS);
        log.add(tank.area, Happening::FuseLit);
        let by = Source::Field.setting_off(Hazard::Barrel);
        self.add_fixture(FixtureState { by, ..barrel });
    }

    /// Nothing is left of what sinks.
    pub(super) fn leave_remains(&mut self, tank: &Tank, kind: TankKind, hit: Hit, log: &mut Log) {
        if self.grid.is_solid_in(&tank.area.middle().cells()) {
            return;
        }
        let remains = match kind.enemy().remains {
            Remains::Wreck if self.rules().hardship.leaves_barrels => Remains::Barrel,
            usual => usual,
        };
        match remains {
            Remains::Nothing => {}
            Remains::Wreck => self.leave_wreck(tank, hit, log),
            Remains::Barrel => {
                let area = Area::around(tank.area.center(), px(FixtureKind::Barrel.size_px()));
                if let Some(index) = self.add_fixture(FixtureState::new(FixtureKind::Barrel, area))
                {
                    self.hit(Target::Fixture(index), hit.kicking(), log);
                }
            }
            Remains::TwoOf(half) => {
                for side in tank.dir.sides() {
                    let wanted = tank.area.moved(side, tank.area.size[0] / 2);
                    if let Some(area) = self.place_beside(tank.area, wanted, half.enemy().size_px) {
                        self.add_enemy(half, area, log);
                    }
                }
            }
        }
    }
}
