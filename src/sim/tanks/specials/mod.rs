//! The second button: what it costs, when it works, and shedding scrap by holding it.

mod dash;
mod weapons;

use super::Battlefield;
use crate::rules::{Band, Bulk, Rules, Special, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Command, Dir, Happening, Kit, Player};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct SecondButton {
    was_held: bool,
    /// For how long it has been held with nothing else.
    held_ticks: u16,
    /// A press that came a little too early waits this long.
    buffer_ticks: u8,
    recharge_ticks: u16,
    /// How long this recharge is in all.
    full_recharge_ticks: u16,
    /// Scrap was collected on a full meter.
    pub is_free: bool,
}

impl SecondButton {
    pub fn kit(&self, scrap: u8, special: Special) -> Kit {
        Kit {
            scrap,
            special,
            recharge_ticks: self.recharge_ticks,
            full_recharge_ticks: self.full_recharge_ticks,
            is_free: self.is_free,
            held_ticks: self.held_ticks.min(Special::SHED_AFTER_TICKS),
        }
    }
}

impl Battlefield {
    pub(super) fn work_special(
        &mut self,
        index: usize,
        player: Player,
        command: Command,
        log: &mut Log,
    ) {
        let Some(scrap) = self.scrap_of(player) else { return };
        let tank = self.units[index].tank;
        let button = &mut self.player_mut(player).button;
        button.recharge_ticks = button.recharge_ticks.saturating_sub(1);
        button.buffer_ticks = button.buffer_ticks.saturating_sub(1);
        let is_held_alone = command == Command { special: true, ..Command::IDLE };
        button.held_ticks = if is_held_alone { button.held_ticks.saturating_add(1) } else { 0 };
        let is_pressed = command.special && !button.was_held;
        button.was_held = command.special;
        if is_pressed {
            button.buffer_ticks = Rules::FIRE_BUFFER_TICKS;
            if button.recharge_ticks >= Rules::FIRE_BUFFER_TICKS.into() {
                log.add(tank.area, Happening::NotReady);
            }
        }
        if button.buffer_ticks > 0 && button.recharge_ticks == 0 {
            button.buffer_ticks = 0;
            self.pay_for_special(player, scrap);
            self.use_special(index, player, command.steer.unwrap_or(tank.dir), log);
        } else {
            self.shed_if_held(player, scrap, tank.area, log);
        }
        self.keep_flaming(index, log);
    }

    fn pay_for_special(&mut self, player: Player, scrap: u8) {
        let state = self.player_mut(player);
        let rules = state.loadout.special.rules();
        let cost = if state.button.is_free { 0 } else { rules.cost };
        let paid = cost.min(state.loadout.special.payable(scrap));
        let recharge_ticks = u16::from(cost - paid) * Special::RECHARGE_TICKS;
        state.loadout.bulk = Bulk::Scrap(scrap - paid);
        state.button.is_free = false;
        state.button.recharge_ticks = recharge_ticks.max(rules.rest_ticks);
        state.button.full_recharge_ticks = state.button.recharge_ticks;
    }

    fn use_special(&mut self, index: usize, player: Player, dir: Dir, log: &mut Log) {
        self.units[index].tank.dir = dir;
        let special = self.player(player).loadout.special;
        let reached = match special {
            Special::Dash => self.dash(index, log),
            Special::Mine => self.lay_mine(index),
            Special::Spread => self.fire_spread(index, log),
            Special::Flamer => self.light_flamer(index),
            Special::Rail => self.fire_rail(index, log),
        };
        log.add(reached, Happening::Special { player, special, dir });
        self.player_mut(player).record.exploits.specials += 1;
        // A dash acts along its path, and the others where the tank is.
        let place = if special == Special::Dash { reached } else { self.units[index].tank.area };
        self.pull_trigger(player, Trigger::Special, place);
    }

    fn shed_if_held(&mut self, player: Player, scrap: u8, tank: Area, log: &mut Log) {
        let state = self.player_mut(player);
        let shedding_ticks = state.button.held_ticks.checked_sub(Special::SHED_AFTER_TICKS);
        let is_due = shedding_ticks.is_some_and(|t| t.is_multiple_of(Special::SHED_EVERY_TICKS));
        if is_due && Band::of(scrap) > Band::Small {
            state.loadout.bulk = Bulk::Scrap(scrap - 1);
            log.add(tank, Happening::ScrapShed);
        }
    }
}
