//! Guns, shells in flight, and what they hit.

use super::*;

/// Enemies leave this many places free, so that a player's gun never fails to fire.
const SHELLS_KEPT_FOR_PLAYERS: usize = 16;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Gun {
    pub reload_ticks: u16,
    /// The next shell comes after a warning, so it may harm a flag that needs one.
    pub announced: bool,
    buffer_ticks: u8,
    trigger_held: bool,
}

/// A shell, with what cannot be seen of it.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Shot {
    pub shell: Shell,
    /// The width of the tank that fired it.
    pub breadth: Sub,
    pub mighty: bool,
    harms_flag: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Edge,
    Wall,
    Flag,
    Unit(usize),
    /// Cancelled by another shell.
    Gone,
}

/// How far a shell gets in this tick, and what ends its flight there.
#[derive(Clone, Copy)]
struct Flight {
    distance: Sub,
    target: Option<Target>,
}

impl World {
    pub(super) fn work_gun(&mut self, index: usize, trigger: bool, log: &mut Log) {
        let Unit { tank, gun, .. } = &mut self.units[index];
        gun.reload_ticks = gun.reload_ticks.saturating_sub(1);
        let pressed = trigger && !gun.trigger_held && tank.crew.player().is_some();
        gun.buffer_ticks =
            if pressed { Rules::FIRE_BUFFER_TICKS } else { gun.buffer_ticks.saturating_sub(1) };
        gun.trigger_held = trigger;
        let in_flight = || self.shots.iter().any(|shot| shot.shell.crew == tank.crew);
        tank.loaded =
            gun.reload_ticks == 0 && !(self.given.rules.one_shell_in_flight && in_flight());
        if tank.loaded && (trigger || gun.buffer_ticks > 0) {
            let dir = tank.dir;
            self.launch(index, dir, 0, log);
        }
    }

    /// Fires in `dir`, `offset` to the side of the tank's centre line.
    pub(super) fn launch(&mut self, index: usize, dir: Dir, offset: Sub, log: &mut Log) {
        let (rules, Unit { tank, stats, gun, .. }) = (&self.given.rules, &mut self.units[index]);
        let kept = if tank.crew.player().is_some() { 0 } else { SHELLS_KEPT_FOR_PLAYERS };
        if self.shots.remaining_capacity() <= kept {
            return;
        }
        let area = sight::muzzle(rules, tank.area, dir).moved(dir.clockwise(), offset);
        let (crew, side) = (tank.crew, tank.side);
        self.shots.push(Shot {
            shell: Shell { crew, side, area, dir, speed: stats.shell_px_s, flown: 0 },
            breadth: if offset == 0 { tank.area.size[0] } else { area.size[0] },
            mighty: tank.mighty,
            harms_flag: gun.announced || rules.flag().is_some_and(|f| f.warning_ticks.is_none()),
        });
        *gun = Gun {
            reload_ticks: stats.reload_ticks,
            trigger_held: gun.trigger_held,
            ..Gun::default()
        };
        tank.loaded = false;
        log.add(area, Happening::Shot { crew, dir });
    }

    pub(super) fn fly_shells(&mut self, log: &mut Log) {
        let mut flights: ArrayVec<Flight, MAX_SHELLS> =
            self.shots.iter().map(|shot| self.flight_of(&shot.shell)).collect();
        self.cancel_opposing(&mut flights, log);
        for (index, flight) in flights.iter().enumerate() {
            let shell = &mut self.shots[index].shell;
            shell.area = shell.area.moved(shell.dir, flight.distance);
            shell.flown += flight.distance;
            if let Some(target) = flight.target {
                self.strike(self.shots[index], target, log);
            }
        }
        let mut flights = flights.iter();
        self.shots.retain(|_| flights.next().is_some_and(|flight| flight.target.is_none()));
    }

    /// The whole path is tested, so no shell tunnels however fast it is.
    fn flight_of(&self, shell: &Shell) -> Flight {
        let Shell { area, dir, speed, .. } = *shell;
        let distance = sight::clear_range(&self.grid, area, dir, speed);
        let wall = if distance == area.gap_to_edge(dir) { Target::Edge } else { Target::Wall };
        let mut flight = Flight { distance, target: (distance < speed).then_some(wall) };
        let mut meet = |body: Area, target| {
            if area.swept(dir, flight.distance).overlaps(body) {
                flight = Flight { distance: area.gap_to(body, dir).max(0), target: Some(target) };
            }
        };
        if let Some(flag) = self.flag {
            meet(flag.area, Target::Flag);
        }
        for (index, tank) in self.tanks().enumerate() {
            if tank.side != shell.side && tank.entering_ticks == 0 {
                meet(tank.area, Target::Unit(index));
            }
        }
        flight
    }

    fn cancel_opposing(&self, flights: &mut [Flight], log: &mut Log) {
        /// Often enough that the fastest two shells cannot pass between samples.
        const SAMPLES: i32 = 8;
        let on = |side| (0..self.shots.len()).filter(move |&i| self.shots[i].shell.side == side);
        for home in on(Side::Home) {
            for away in on(Side::Away) {
                let at = |index: usize, sample: i32| {
                    let Shell { area, dir, speed, .. } = self.shots[index].shell;
                    area.moved(dir, flights[index].distance.min(speed * sample / SAMPLES))
                };
                let path = |index: usize| {
                    at(index, 0).swept(self.shots[index].shell.dir, flights[index].distance)
                };
                if path(home).overlaps(path(away))
                    && [home, away].iter().all(|&i| flights[i].target != Some(Target::Gone))
                    && let Some(sample) = (0..=SAMPLES).find(|&s| at(home, s).overlaps(at(away, s)))
                {
                    log.add(at(home, sample), Happening::ShellsCancelled);
                    (flights[home].target, flights[away].target) =
                        (Some(Target::Gone), Some(Target::Gone));
                }
            }
        }
    }

    fn strike(&mut self, shot: Shot, target: Target, log: &mut Log) {
        let Shell { area, dir, crew, .. } = shot.shell;
        match (target, &mut self.flag) {
            (Target::Gone, _) => {}
            (Target::Edge, _) => log.add(area, Happening::Spent),
            (Target::Wall, flag) => {
                if let Some(flag) = flag.as_mut().filter(|_| crew.kind().is_some()) {
                    flag.shelled |= flag.house.overlaps(area.ahead(dir, 1));
                }
                self.damage_wall(shot, log);
            }
            (Target::Flag, Some(flag)) if shot.harms_flag => {
                flag.fallen = true;
                log.add(flag.area, Happening::FlagFell);
            }
            (Target::Flag, _) => log.add(area, Happening::Ricochet { dir }),
            (Target::Unit(index), _) => {
                let tank = self.units[index].tank;
                if tank.shield_ticks > 0 || tank.deflects(dir, shot.mighty) {
                    log.add(area, Happening::Ricochet { dir });
                } else {
                    self.hurt(index, 1, crew.player(), log);
                }
            }
        }
    }
}
