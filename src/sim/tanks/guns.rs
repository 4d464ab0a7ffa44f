//! Reloading and firing.

use super::harm::Source;
use super::shells::Shot;
use super::{Battlefield, sight};
use crate::rules::{Perk, Rules, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Happening, Player, Shell, Sub};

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
            match crew.player() {
                Some(player) => self.fire_players_gun(index, player, log),
                None => self.launch(index, dir, 0, log),
            }
        }
    }

    pub(super) fn lob(&mut self, index: usize, target: Area, log: &mut Log) {
        self.units[index].gun.reload_ticks = self.stats_of(&self.units[index]).reload_ticks;
        let tank = self.units[index].tank;
        self.lob_bomb(target, Source::of(&tank));
        let muzzle = sight::muzzle(self.rules(), tank.area, tank.dir);
        log.add(muzzle, Happening::Shot { crew: tank.crew, dir: tank.dir });
    }

    fn fire_players_gun(&mut self, index: usize, player: Player, log: &mut Log) {
        let tank = self.units[index].tank;
        if self.perks_of(player).has(Perk::Twin) {
            let offset = tank.area.size[0] / 4;
            self.launch(index, tank.dir, -offset, log);
            self.add_shell(index, tank.dir, offset, log);
        } else {
            self.launch(index, tank.dir, 0, log);
        }
        self.player_mut(player).record.exploits.shots += 1;
        self.pull_trigger(player, Trigger::Fire, tank.area);
    }

    /// Fires in `dir`, `offset` to the side of the tank's centre line, and must then reload.
    pub(super) fn launch(&mut self, index: usize, dir: Dir, offset: Sub, log: &mut Log) {
        let Some(muzzle) = self.add_shell(index, dir, offset, log) else { return };
        let reload_ticks = self.stats_of(&self.units[index]).reload_ticks;
        let unit = &mut self.units[index];
        unit.gun.reload_ticks = reload_ticks;
        unit.gun.buffer_ticks = 0;
        unit.gun.has_warned_flag = false;
        unit.tank.loaded = false;
        log.add(muzzle, Happening::Shot { crew: unit.tank.crew, dir });
    }

    /// Returns where it starts, unless an enemy must hold its fire.
    pub(super) fn add_shell(
        &mut self,
        index: usize,
        dir: Dir,
        offset: Sub,
        log: &mut Log,
    ) -> Option<Area> {
        let unit = &self.units[index];
        let tank = unit.tank;
        let area = sight::muzzle(self.rules(), tank.area, dir).moved(dir.clockwise(), offset);
        let shell = Shell {
            crew: tank.crew,
            team: tank.team,
            area,
            dir,
            speed: self.stats_of(unit).shell_px_s,
            flown: 0,
            drift: None,
        };
        let mut shot =
            Shot { is_announced: unit.gun.has_warned_flag, ..Shot::new(shell, tank.power()) };
        if offset == 0 || tank.crew.is_player() {
            shot.breadth = tank.area.size[0];
        }
        self.add_shot(shot, log).then_some(area)
    }
}
