//! What is shown of harm that is about to come.

use arrayvec::ArrayVec;

use super::brain::Activity;
use super::{Battlefield, sight};
use crate::rules::{Attack, FixtureKind, Power};
use crate::sim::{Area, Dir, MAX_WARNINGS, Sub, Tank, Timer, Warning, WarningKind};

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
        for unit in &self.units {
            let tank = &unit.tank;
            match unit.brain.activity {
                Activity::Aim { ticks_left, ticks, warning: Some(kind) } => {
                    let area = self.line_of_aim(tank);
                    show(Warning { kind, area, dir: tank.dir, ticks_left, ticks });
                }
                Activity::WindUp { attack, ticks_left } => {
                    for dir in Dir::ALL {
                        let Some(range) = self.range_of(attack, tank, dir) else { continue };
                        show(Warning {
                            kind: WarningKind::Lane,
                            area: tank.area.ahead(dir, range),
                            dir,
                            ticks_left,
                            ticks: Attack::WARNING_TICKS,
                        });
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

    fn line_of_aim(&self, tank: &Tank) -> Area {
        let shell = sight::muzzle(self.rules(), tank.area, tank.dir);
        let stops = self.fixtures().filter(|fixture| fixture.stops_shells_of(tank.team));
        let ranges = stops.filter_map(|fixture| sight::range_to(shell, tank.dir, fixture.area));
        let limit = ranges.min().unwrap_or(Sub::MAX);
        shell.ahead(tank.dir, sight::clear_range(&self.grid, shell, tank.dir, limit))
    }

    /// How far an attack goes in `dir`, if it goes that way.
    fn range_of(&self, attack: Attack, boss: &Tank, dir: Dir) -> Option<Sub> {
        match attack {
            Attack::Cross => Some(boss.area.gap_to_edge(dir)),
            Attack::Volley if dir == boss.dir => Some(boss.area.gap_to_edge(dir)),
            Attack::Charge if dir == boss.dir => Some(self.charge_range(boss.area, dir)),
            Attack::Volley | Attack::Charge | Attack::Barrage { .. } | Attack::Summon(_) => None,
        }
    }

    /// How far a charge gets before something that it cannot crush.
    fn charge_range(&self, boss: Area, dir: Dir) -> Sub {
        let mut range = boss.gap_to_edge(dir);
        let path = boss.ahead(dir, range);
        if let Some(cells) = self.grid.impassable(Power::Plain).extent_in(&path.cells()) {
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
