//! What is shown of harm that is about to come.

use arrayvec::ArrayVec;

use super::brain::Activity;
use super::{Battlefield, relays, sight};
use crate::rules::{Attack, DeviceKind, FixtureKind, Power};
use crate::sim::{Area, Dir, Fixture, MAX_WARNINGS, Sub, Tank, Timer, Warning, WarningKind, px};

fn warning_of_device(device: &Fixture) -> Option<Warning> {
    let FixtureKind::Device(DeviceKind::Crusher | DeviceKind::Portcullis | DeviceKind::Drawbridge) =
        device.kind
    else {
        return None;
    };
    let ticks = DeviceKind::WARNING_TICKS;
    let ticks_left = device.timer.map(|timer| timer.ticks_left).filter(|&left| left <= ticks)?;
    Some(Warning { kind: WarningKind::Slam, area: device.area, dir: Dir::Down, ticks_left, ticks })
}

impl Battlefield {
    pub(super) fn warnings(&self) -> ArrayVec<Warning, MAX_WARNINGS> {
        let mut warnings = ArrayVec::new();
        let mut show = |warning| {
            // More than fit could not be read anyway.
            if !warnings.is_full() {
                warnings.push(warning);
            }
        };
        for fixture in self.fixtures().filter(|fixture| fixture.is_about_to_blow()) {
            if let Some(Timer { ticks_left, ticks }) = fixture.timer {
                let area = fixture.blast_disc();
                show(Warning { kind: WarningKind::Blast, area, dir: Dir::Down, ticks_left, ticks });
            }
        }
        for warning in self.fixtures().filter_map(warning_of_device) {
            show(warning);
        }
        for unit in &self.units {
            let tank = &unit.tank;
            match unit.brain.activity {
                Activity::Aim { ticks_left, ticks, warning: Some(kind) } => {
                    let shell = sight::muzzle(self.rules(), tank.area, tank.dir);
                    for leg in relays::line_of_fire(&self.grid, shell, tank.dir, self.fixtures()) {
                        let area = leg.start.ahead(leg.dir, leg.length);
                        show(Warning { kind, area, dir: leg.dir, ticks_left, ticks });
                    }
                }
                Activity::WindUp { attack, ticks_left, at } => {
                    let ticks = Attack::WARNING_TICKS;
                    if let Attack::Hide | Attack::Pounce = attack {
                        show(Warning {
                            kind: WarningKind::Slam,
                            area: at,
                            dir: Dir::Down,
                            ticks_left,
                            ticks,
                        });
                    }
                    for (area, dir) in self.lanes_of(attack, tank) {
                        show(Warning { kind: WarningKind::Lane, area, dir, ticks_left, ticks });
                    }
                }
                Activity::Aim { warning: None, .. }
                | Activity::Drive
                | Activity::Charge
                | Activity::Dazed { .. } => {}
            }
        }
        warnings
    }

    fn lanes_of(&self, attack: Attack, boss: &Tank) -> ArrayVec<(Area, Dir), 4> {
        let to_edge = |from: Area, dir| (from.ahead(dir, from.gap_to_edge(dir)), dir);
        // It goes as far as either of the port's two shells.
        let port = |port_px: i32| {
            let middle = boss.area.center()[0] + px(port_px);
            let width = px(Attack::PORT_WIDTH_PX);
            let range_from = |x| {
                sight::clear_range(&self.grid, boss.area.with_span(0, x, 1), boss.dir, Sub::MAX)
            };
            let range = range_from(middle - width / 4).max(range_from(middle + width / 4));
            (boss.area.with_span(0, middle - width / 2, width).ahead(boss.dir, range), boss.dir)
        };
        let mut lanes = ArrayVec::new();
        match attack {
            Attack::Cross => lanes.extend(Dir::ALL.map(|dir| to_edge(boss.area, dir))),
            Attack::Volley => lanes.push(to_edge(boss.area, boss.dir)),
            Attack::Broadside => lanes.extend(Attack::PORTS_PX.map(port)),
            Attack::Charge => {
                let range = self.charge_range(boss.area, boss.dir);
                lanes.push((boss.area.ahead(boss.dir, range), boss.dir));
            }
            Attack::Barrage { .. }
            | Attack::Summon(_)
            | Attack::Swivel
            | Attack::Hide
            | Attack::Pounce => {}
        }
        lanes
    }

    /// How far a charge gets before something that it cannot crush.
    fn charge_range(&self, boss: Area, dir: Dir) -> Sub {
        let mut range = boss.gap_to_edge(dir);
        let path = boss.ahead(dir, range);
        let stops = self.grid.solid() - self.grid.breakable(Power::Plain);
        if let Some(cells) = stops.extent_in(&path.cells()) {
            range = range.min(boss.gap_to(Area::of_cells(&cells), dir));
        }
        if let Some(flag) = self.flag()
            && flag.house.overlaps(path)
        {
            range = range.min(boss.gap_to(flag.house, dir));
        }
        let stops = self.fixtures().filter(|f| f.is_solid() && f.kind != FixtureKind::Wreck);
        for fixture in stops.filter(|fixture| fixture.area.overlaps(path)) {
            range = range.min(boss.gap_to(fixture.area, dir));
        }
        range.max(0)
    }
}
