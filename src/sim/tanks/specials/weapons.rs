//! The spread, the flamer and the rail. Each returns the area that it reaches.

use crate::map::CellSet;
use crate::rules::{Power, Special, Terrain};
use crate::sim::event::Log;
use crate::sim::tanks::harm::{Blast, Hit, Shape, Source};
use crate::sim::tanks::shells::Shot;
use crate::sim::tanks::{Battlefield, sight};
use crate::sim::{Area, Happening, Shell, Sub, px};

const PELLET_PX: i32 = 7;
const PELLET_PX_S: Sub = 380;
const PELLET_DRIFTS_PX_S: [Sub; 5] = [-200, -100, 0, 100, 200];
/// The flamer harms on one tick in this many.
const FLAME_PULSE_TICKS: u16 = 8;
/// The hole that the rail leaves in bricks is this much narrower than its beam, on each side.
const RAIL_GRAZE_PX: i32 = 5;

impl Battlefield {
    pub(super) fn fire_spread(&mut self, index: usize, log: &mut Log) -> Area {
        let tank = self.units[index].tank;
        let muzzle = sight::muzzle(self.rules(), tank.area, tank.dir);
        let area = Area::around(muzzle.center(), px(PELLET_PX)).kept_inside(tank.area);
        for drift in PELLET_DRIFTS_PX_S {
            let shell = Shell {
                crew: tank.crew,
                team: tank.team,
                area,
                dir: tank.dir,
                speed: PELLET_PX_S,
                flown: 0,
                drift: Some(drift),
            };
            self.add_shot(Shot::new(shell, Power::Plain), log);
        }
        area
    }

    pub(super) fn light_flamer(&mut self, index: usize) -> Area {
        let unit = &mut self.units[index];
        unit.flame_ticks = Special::FLAME_TICKS;
        unit.tank.area
    }

    /// The flame turns and drives with the tank.
    pub(super) fn keep_flaming(&mut self, index: usize, log: &mut Log) {
        let unit = &mut self.units[index];
        if unit.flame_ticks == 0 {
            unit.tank.flame = 0;
            return;
        }
        let is_pulse = unit.flame_ticks.is_multiple_of(FLAME_PULSE_TICKS);
        unit.flame_ticks -= 1;
        let tank = unit.tank;
        let length = sight::flame_length(&self.grid, tank.area, tank.dir);
        unit.tank.flame = length;

        let source = Source::of(&tank);
        for part in sight::cone(tank.area, tank.dir, length) {
            self.cancel_shells(tank.team, |shell| shell.overlaps(part), log);
            if is_pulse {
                self.light_bushes(part, source, log);
                let melted = CellSet::of(&part.cells()) & self.grid.meltable();
                self.grid.paint(&melted, Terrain::Empty);
                self.crack_ice(part, log);
            }
        }
        if is_pulse {
            let hit = Hit::piercing(source, Special::Flamer.rules().damage);
            self.set_off(Blast::new(hit, Shape::Cone { tank: tank.area, dir: tank.dir, length }));
        }
    }

    /// Returns its first leg.
    pub(in crate::sim::tanks) fn fire_rail(&mut self, index: usize, log: &mut Log) -> Area {
        let tank = self.units[index].tank;
        let gunner = Source::of(&tank);
        let line = sight::rail_line(&self.grid, tank.area, tank.dir, self.fixtures());
        for leg in &line {
            let beam = sight::rail_beam(leg);
            let source = leg.via.map_or(gunner, |hazard| gunner.setting_off(hazard));
            let hit = Hit::piercing(source, Special::Rail.rules().damage).pushing(leg.dir);
            let across = leg.dir.cross_axis();
            let graze = px(RAIL_GRAZE_PX);
            let hole =
                beam.with_span(across, beam.at[across] + graze, beam.size[across] - 2 * graze);
            self.set_off(Blast::new(hit, Shape::Box(beam)).breaking(hole, leg.dir));
            self.cancel_shells(tank.team, |shell| shell.overlaps(beam), log);
            if leg.via.is_some() {
                log.add(beam, Happening::Beam { dir: leg.dir });
            }
        }
        sight::rail_beam(&line[0])
    }
}
