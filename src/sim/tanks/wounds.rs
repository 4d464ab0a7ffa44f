//! What a hit does to a tank, once nothing has stopped it.

use super::Battlefield;
use super::harm::{Hit, Source};
use super::scrap::Throw;
use crate::rules::{Bulk, Hazard, Perk, SCRAP, TankKind, Trigger};
use crate::sim::event::Log;
use crate::sim::{Crew, Happening, Killer, Player};

const STUN_TICKS: u16 = 40;
/// A hit spills one part in so many of a hoard, and a wreck one in so many.
const HIT_SPILLS_ONE_IN: u8 = 3;
const WRECK_SPILLS_ONE_IN: u8 = 2;

impl Battlefield {
    pub(super) fn wound_player(&mut self, index: usize, player: Player, hit: Hit, log: &mut Log) {
        if self.is_partners_blast(hit.source, player) {
            self.units[index].stun_ticks = STUN_TICKS;
            log.add(self.units[index].tank.area, Happening::Stunned);
            return;
        }
        if self.use_plating(index, player, log) {
            return;
        }
        self.note_exploits(player, hit.source);
        self.pull_trigger(player, Trigger::Hurt, self.units[index].tank.area);
        let state = self.player_mut(player);
        state.end_combo();
        if state.loadout.bulk.is_armoured() {
            self.strip_armour(index, player, log);
        } else {
            self.destroy_player(index, player, hit, log);
        }
    }

    fn is_partners_blast(&self, source: Source, victim: Player) -> bool {
        let Source::Hazard {
            hazard: Hazard::Barrel | Hazard::Water | Hazard::Crusher,
            by: Some(by),
        } = source
        else {
            return false;
        };
        let roster = &self.given.roster;
        by != victim && roster.team_of(by) == roster.team_of(victim)
    }

    /// Says whether it took the hit.
    fn use_plating(&mut self, index: usize, player: Player, log: &mut Log) -> bool {
        let state = self.player_mut(player);
        if !state.loadout.perks.has(Perk::Plating) || state.perk_state.has_used_plating {
            return false;
        }
        state.perk_state.has_used_plating = true;
        self.grant_grace(index);
        self.show_perk(player, Perk::Plating, self.units[index].tank.area, log);
        true
    }

    /// Not even a rival's flamer gets through it.
    fn grant_grace(&mut self, index: usize) {
        self.units[index].tank.shield_ticks = SCRAP.grace_ticks;
        self.units[index].unhittable_ticks = SCRAP.grace_ticks as u8;
    }

    fn note_exploits(&mut self, victim: Player, source: Source) {
        self.player_mut(victim).record.exploits.hits_taken += 1;
        let Some(attacker) = source.player() else { return };
        let state = self.player_mut(attacker);
        let exploits = &mut state.record.exploits;
        if attacker == victim {
            exploits.own_goals += 1;
            return;
        }
        exploits.hits_landed += 1;
        exploits.hits_by_hazards += u32::from(source.hazard().is_some());
        exploits.hits_while_out += u32::from(state.spotter.is_some());
    }

    /// Takes a share of the player's hoard, and returns it.
    fn spill_hoard(&mut self, player: Player, one_in: u8) -> u8 {
        let hoard = &mut self.player_mut(player).record.status.hoard;
        let spilt = hoard.div_ceil(one_in);
        *hoard -= spilt;
        spilt
    }

    /// None for a rival, or a bomb from the sky. A boss rams as the field does, sparing nobody.
    fn killer_behind(&self, source: Source) -> Option<Killer> {
        match source {
            Source::Tank { crew: Crew::Enemy(kind), .. } => Some(Killer::Enemy(kind)),
            Source::Tank { .. } => None,
            Source::Hazard { hazard, .. } => Some(Killer::Hazard(hazard)),
            Source::Field => {
                let boss = self.tanks().filter_map(|tank| tank.crew.kind()).find(|k| k.is_boss());
                boss.map(Killer::Enemy)
            }
        }
    }

    fn strip_armour(&mut self, index: usize, player: Player, log: &mut Log) {
        let loadout = &mut self.player_mut(player).loadout;
        loadout.bulk = loadout.bulk.shrunk();
        self.grant_grace(index);
        let tank = self.units[index].tank;
        log.add(tank.area, Happening::Dented { crew: tank.crew });
        let spilt = self.spill_hoard(player, HIT_SPILLS_ONE_IN).max(SCRAP.spilt_by_hit);
        self.scatter_scrap(tank.area, spilt, Throw::FAR);
    }

    fn destroy_player(&mut self, index: usize, player: Player, hit: Hit, log: &mut Log) {
        let source = hit.source;
        self.units[index].tank.hits_left = 0;
        let tank = self.units[index].tank;
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
        let spilt = self.spill_hoard(player, WRECK_SPILLS_ONE_IN);
        self.scatter_scrap(tank.area, spilt, Throw::FAR);
        if self.rules().has_spotters && self.player(player).record.status.lives == 1 {
            self.become_spotter(player, tank.area);
        }
        self.player_mut(player).record.killer = self.killer_behind(source);
        let state = &mut self.players[player.index()];
        if self.given.rules.has_scrap() {
            state.loadout.bulk = Bulk::usual(&self.given.rules);
        }
        let status = &mut state.record.status;
        status.lives -= 1;
        status.lives_lost = status.lives_lost.saturating_add(1);
        if let Some(killer) = source.player()
            && self.given.roster.team_of(killer) != status.team
        {
            self.player_mut(killer).record.status.kills += 1;
        }
    }

    pub(super) fn wound_enemy(&mut self, index: usize, kind: TankKind, hit: Hit, log: &mut Log) {
        self.units[index].brain.wake();
        let mut hit = hit;
        if kind.is_boss()
            && let Some(hazard) = hit.source.hazard()
        {
            hit.damage = hit.damage.saturating_mul(hazard.times_on_bosses());
        }
        if kind.is_boss() {
            hit.damage = self.strain(index, hit.damage);
        }
        if self.units[index].tank.hits_left > hit.damage {
            self.dent(index, hit, log);
        } else {
            self.destroy_enemy(index, kind, hit, log);
        }
    }

    /// How much of `damage` tells on a toughened boss. The rest is kept for the next blow.
    fn strain(&mut self, index: usize, damage: u8) -> u8 {
        let toughness = u32::from(self.rules().hardship.toughness_percent);
        let strain = u32::from(self.units[index].strain) + 100 * u32::from(damage);
        self.units[index].strain = (strain % toughness) as u16;
        (strain / toughness) as u8
    }

    fn dent(&mut self, index: usize, hit: Hit, log: &mut Log) {
        let before = self.units[index].tank;
        self.units[index].tank.hits_left -= hit.damage;
        let tank = self.units[index].tank;
        log.add(tank.area, Happening::Dented { crew: tank.crew });
        if tank.phase() != before.phase() {
            log.add(tank.area, Happening::BossEnraged);
            self.units[index].brain.begin_phase();
        }
        if tank.crew.is_boss() {
            let pieces_in = |hits: u8| hits / SCRAP.boss_hits_a_piece;
            let shed = pieces_in(before.hits_left) - pieces_in(tank.hits_left);
            self.scatter_scrap(tank.area, shed, Throw::FAR);
            self.note_heavy_blow(tank.area, hit.source, log);
        }
    }

    /// A kill that no player made pays no points and drops no power-up.
    fn destroy_enemy(&mut self, index: usize, kind: TankKind, hit: Hit, log: &mut Log) {
        let source = hit.source;
        self.units[index].tank.hits_left = 0;
        let tank = self.units[index].tank;
        let enemy = kind.enemy();
        let killer = self.credited(source, tank.area);
        let mut points = 0;
        if let Some(killer) = killer {
            points = self.award(killer, enemy.points, source, tank.area, log);
            let record = &mut self.player_mut(killer).record;
            record.status.kills = record.status.kills.saturating_add(1);
            let of_kind = &mut record.kills_by_kind[kind as usize];
            *of_kind = of_kind.saturating_add(1);
            self.pull_trigger(killer, Trigger::Kill, tank.area);
        }
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points });
        if self.rules().has_wrecks {
            self.leave_remains(&tank, kind, hit, log);
        }
        let loot = self.units[index].work.loot_of(kind);
        let scrap_percent = self.rules().hardship.scrap_percent;
        let pieces = if self.chance.percent(scrap_percent) { enemy.scrap } else { 0 };
        self.scatter_scrap(tank.area, pieces + loot, Throw::NEAR);
        if killer.is_some() && tank.marked {
            self.drop_pickup(tank.area, log);
        }
    }
}
