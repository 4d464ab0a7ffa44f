//! How perks are set going. Rules pull a [`Trigger`], and each perk that waits for it is queued to
//! act at the end of a tick. A perk is deaf from then until it has acted and rested, so it is in
//! the queue at most once and acts at most once a tick, however perks feed each other.

mod effects;
mod shells;

use super::Battlefield;
use crate::rules::{Perk, Perks, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Happening, MAX_PLAYERS, Player, Team, px};

pub(super) const MOST_QUEUED: usize = Perk::COUNT * MAX_PLAYERS;
/// A shell that is this near is a threat.
const THREAT_PX: i32 = 26;

#[derive(Clone, Debug, Hash)]
pub(super) struct PerkState {
    /// For each perk, how often its trigger has been pulled since it acted.
    pulls: [u8; Perk::COUNT],
    deaf_ticks: [u16; Perk::COUNT],
    pub haste_ticks: u16,
    pub has_used_plating: bool,
}

impl Default for PerkState {
    fn default() -> Self {
        Self { pulls: [0; _], deaf_ticks: [0; _], haste_ticks: 0, has_used_plating: false }
    }
}

/// A perk that is about to act.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Queued {
    player: Player,
    perk: Perk,
    place: Area,
    wait_ticks: u16,
}

impl Battlefield {
    pub(super) fn perks_of(&self, player: Player) -> Perks {
        self.player(player).loadout.perks
    }

    pub(super) fn pull_trigger(&mut self, player: Player, trigger: Trigger, place: Area) {
        for perk in self.perks_of(player).iter() {
            let Some(act) = perk.act().filter(|_| perk.rules().trigger == Some(trigger)) else {
                continue;
            };
            let state = &mut self.player_mut(player).perk_state;
            if state.deaf_ticks[perk as usize] > 0 {
                continue;
            }
            let pulls = &mut state.pulls[perk as usize];
            *pulls = (*pulls + 1) % act.every;
            if *pulls == 0 {
                state.deaf_ticks[perk as usize] = u16::MAX;
                self.queued.push(Queued { player, perk, place, wait_ticks: act.delay_ticks });
            }
        }
    }

    /// For a perk that changes a rule, at the moment when that matters.
    pub(super) fn show_perk(&self, player: Player, perk: Perk, place: Area, log: &mut Log) {
        log.add(place, Happening::PerkActed { player, perk });
    }

    pub(super) fn run_perks(&mut self, log: &mut Log) {
        for player in self.given.roster.players() {
            if !self.perks_of(player).is_empty() {
                self.rest_perks(player);
                self.watch_for(player);
            }
        }
        // What these set off waits for the next tick.
        for mut queued in self.queued.take() {
            if queued.wait_ticks > 0 {
                queued.wait_ticks -= 1;
                self.queued.push(queued);
            } else {
                self.act(queued, log);
            }
        }
        self.resolve_blasts(log);
    }

    fn act(&mut self, Queued { player, perk, place, .. }: Queued, log: &mut Log) {
        let Some(act) = perk.act() else { return };
        self.player_mut(player).perk_state.deaf_ticks[perk as usize] = act.rest_ticks;
        if let Some(shown_at) = self.take_effect(player, act.effect, place, log) {
            self.show_perk(player, perk, shown_at, log);
        }
    }

    fn rest_perks(&mut self, player: Player) {
        let state = &mut self.player_mut(player).perk_state;
        state.haste_ticks = state.haste_ticks.saturating_sub(1);
        for ticks in &mut state.deaf_ticks {
            *ticks = ticks.saturating_sub(1);
        }
    }

    /// Pulls the triggers that are states rather than events.
    fn watch_for(&mut self, player: Player) {
        let Some(index) = self.index_of(player) else { return };
        let tank = self.units[index].tank;
        let guarded = tank.area.grown(px(THREAT_PX));
        let mut shells = self.shots.iter().map(|shot| shot.shell);
        let is_threatened = shells.any(|shell| {
            let is_bound_here = shell.area.swept(shell.dir, px(THREAT_PX)).overlaps(tank.area);
            shell.team != tank.team && is_bound_here
        });
        if is_threatened && tank.shield_ticks == 0 {
            self.pull_trigger(player, Trigger::Threat, guarded);
        }
        if self.open_foes(tank.team).next().is_some() {
            self.pull_trigger(player, Trigger::Always, tank.area);
        }
        let is_trodden =
            |piece: &Area| self.open_foes(tank.team).any(|(_, foe)| foe.overlaps(*piece));
        let mut lying = self.scrap.iter().filter(|piece| piece.is_lying()).map(|p| p.scrap.area);
        if self.perks_of(player).has(Perk::Timebomb)
            && let Some(piece) = lying.find(is_trodden)
        {
            self.pull_trigger(player, Trigger::Tread, piece);
        }
    }

    /// Those that can be harmed just now, with their places in the list.
    fn open_foes(&self, team: Team) -> impl Iterator<Item = (usize, Area)> {
        let open = self.tanks().enumerate().filter(move |(_, tank)| {
            let is_guarded = tank.shield_ticks > 0 || tank.entering_ticks > 0 || tank.is_armoured;
            tank.team != team && tank.hits_left > 0 && !is_guarded
        });
        open.map(|(index, tank)| (index, tank.area))
    }

    /// Whether a perk keeps fire from harming this player.
    pub(super) fn is_fireproof(&self, player: Player) -> bool {
        let roster = self.given.roster;
        let mut team = roster.members(roster.team_of(player));
        self.perks_of(player).has(Perk::Flak) || team.any(|member| self.perks_of(member).lay_fire())
    }
}
