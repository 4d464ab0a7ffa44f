//! What a hit does to a tank, once nothing has stopped it.

use super::Battlefield;
use super::harm::{Hit, Source};
use super::scrap::Throw;
use crate::rules::{Bulk, Hazard, SCRAP, TankKind};
use crate::sim::event::Log;
use crate::sim::{Happening, Player};

const STUN_TICKS: u16 = 40;

impl Battlefield {
    pub(super) fn wound_player(&mut self, index: usize, player: Player, hit: Hit, log: &mut Log) {
        if self.is_partners_blast(hit.source, player) {
            self.units[index].stun_ticks = STUN_TICKS;
            log.add(self.units[index].tank.area, Happening::Stunned);
            return;
        }
        let state = self.player_mut(player);
        state.end_combo();
        if state.loadout.bulk.is_armoured() {
            self.strip_armour(index, player, log);
        } else {
            self.destroy_player(index, player, hit.source, log);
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

    fn strip_armour(&mut self, index: usize, player: Player, log: &mut Log) {
        let loadout = &mut self.player_mut(player).loadout;
        loadout.bulk = loadout.bulk.shrunk();
        self.units[index].tank.shield_ticks = SCRAP.grace_ticks;
        let tank = self.units[index].tank;
        log.add(tank.area, Happening::Dented { crew: tank.crew });
        self.scatter_scrap(tank.area, SCRAP.spilt_by_hit, Throw::FAR);
    }

    fn destroy_player(&mut self, index: usize, player: Player, source: Source, log: &mut Log) {
        let tank = &mut self.units[index].tank;
        tank.hits_left = 0;
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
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
        if self.units[index].tank.hits_left > hit.damage {
            self.dent(index, hit, log);
        } else {
            self.destroy_enemy(index, kind, hit, log);
        }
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
        }
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points });
        if self.rules().has_wrecks {
            self.leave_remains(&tank, kind, hit, log);
        }
        let loot = self.units[index].work.loot_of(kind);
        self.scatter_scrap(tank.area, enemy.scrap + loot, Throw::NEAR);
        if killer.is_some() && tank.marked {
            self.drop_pickup(tank.area, log);
        }
    }
}
