//! Reloading and firing.

use super::harm::Source;
use super::shells::Shot;
use super::{Battlefield, sight};
use crate::rules::Rules;
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Happening, Shell, Sub};

/// Enemies leave this many places free, so that a player's gun never fails to fire.
const SHELLS_KEPT_FOR_PLAYERS: usize = 16;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Gun {
    reload_ticks: u16,
    /// The next shell comes after a warning, so it may harm a flag that is owed one.
    pub has_warned_flag: bool,
    /// A press that came too early waits this long for the gun.
    buffer_ticks: u8,
    was_trigger_held: bool,
}

impl Battlefield {
    pub(super) fn work_gun(&mut self, index: usize, is_trigger_held: bool, log: &mut Log) {
        let unit = &mut self.units[index];
        let crew = unit.tank.crew;
        let gun = &mut unit.gun;
        gun.reload_ticks = gun.reload_ticks.saturating_sub(1);
        gun.buffer_ticks = gun.buffer_ticks.saturating_sub(1);
        if is_trigger_held && !gun.was_trigger_held && crew.is_player() {
            gun.buffer_ticks = Rules::FIRE_BUFFER_TICKS;
        }
        gun.was_trigger_held = is_trigger_held;
        let awaits_own_shell = self.given.rules.one_shell_in_flight
            && self.shots.iter().any(|shot| shot.shell.crew == crew);
        unit.tank.loaded = gun.reload_ticks == 0 && !awaits_own_shell;
        if unit.tank.loaded && (is_trigger_held || gun.buffer_ticks > 0) {
            let dir = unit.tank.dir;
            self.launch(index, dir, 0, log);
        }
    }

    pub(super) fn lob(&mut self, index: usize, target: Area, log: &mut Log) {
        self.units[index].gun.reload_ticks = self.stats_of(&self.units[index]).reload_ticks;
        let tank = self.units[index].tank;
        self.lob_bomb(target, Source::of(&tank));
        let muzzle = sight::muzzle(self.rules(), tank.area, tank.dir);
        log.add(muzzle, Happening::Shot { crew: tank.crew, dir: tank.dir });
    }

    /// Fires in `dir`, `offset` to the side of the tank's centre line.
    pub(super) fn launch(&mut self, index: usize, dir: Dir, offset: Sub, log: &mut Log) {
        let stats = self.stats_of(&self.units[index]);
        let unit = &mut self.units[index];
        let tank = unit.tank;
        let kept = if tank.crew.is_player() { 0 } else { SHELLS_KEPT_FOR_PLAYERS };
        if self.shots.remaining_capacity() <= kept {
            return;
        }
        let area = sight::muzzle(&self.given.rules, tank.area, dir).moved(dir.clockwise(), offset);
        let shell = Shell {
            crew: tank.crew,
            team: tank.team,
            area,
            dir,
            speed: stats.shell_px_s,
            flown: 0,
            drift: None,
        };
        self.shots.push(Shot {
            shell,
            breadth: if offset == 0 { tank.area.size[0] } else { area.size[0] },
            power: tank.power(),
            is_announced: unit.gun.has_warned_flag,
            has_bounced: false,
            relays: 0,
            via: None,
        });
        unit.gun.reload_ticks = stats.reload_ticks;
        unit.gun.buffer_ticks = 0;
        unit.gun.has_warned_flag = false;
        unit.tank.loaded = false;
        log.add(area, Happening::Shot { crew: tank.crew, dir });
    }
}
