//! Pieces of scrap: how they scatter, fly to a player and are counted.

use super::Battlefield;
use crate::rules::{Band, Bulk, Perk, SCRAP, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Happening, Player, Scrap, Sub, Tank, px};

/// A tumbling piece keeps this much of its speed from one tick to the next.
const TUMBLE_KEPT_PERCENT: Sub = 88;
const FIRST_PULL_PX_S: Sub = 90;
const PULL_GAIN_PX_S: Sub = 22;
const TOP_PULL_PX_S: Sub = 600;

/// How a piece leaves its tank.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    speed_px_s: Sub,
    /// Nobody can take it before this.
    settling_ticks: u8,
}

impl Throw {
    pub const NEAR: Self = Self { speed_px_s: 190, settling_ticks: 14 };
    /// Out of the reach of the tank that lost it.
    pub const FAR: Self = Self { speed_px_s: 700, settling_ticks: 40 };
}

/// A piece of scrap, with what cannot be seen of it.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Piece {
    pub scrap: Scrap,
    velocity: [Sub; 2],
    settling_ticks: u8,
    /// How fast it is flying to a player. Once it has begun, it does not stop.
    pull: Sub,
}

impl Piece {
    /// It has come to rest, and no player has drawn it.
    pub fn is_lying(&self) -> bool {
        self.settling_ticks == 0 && self.pull == 0
    }
}

/// A step of `length` in the direction of `offset`.
fn step_along(offset: [Sub; 2], length: Sub) -> [Sub; 2] {
    let [dx, dy] = offset.map(i64::from);
    let distance = (dx * dx + dy * dy).isqrt().max(1);
    [dx, dy].map(|part| (part * i64::from(length) / distance) as Sub)
}

impl Battlefield {
    pub(super) fn scatter_scrap(&mut self, from: Area, count: u8, throw: Throw) {
        if !self.rules().has_scrap() {
            return;
        }
        for _ in 0..count {
            let heading = [(); 2].map(|()| self.chance.within(-100..=100));
            let area = Area::around(from.center(), px(SCRAP.piece_px));
            if self.scrap.is_full() {
                self.scrap.remove(0);
            }
            self.scrap.push(Piece {
                scrap: Scrap { area, ticks_left: SCRAP.lasts_ticks },
                velocity: step_along(heading, throw.speed_px_s),
                settling_ticks: throw.settling_ticks,
                pull: 0,
            });
        }
    }

    pub(super) fn run_scrap(&mut self, log: &mut Log) {
        for index in 0..self.scrap.len() {
            let mut piece = self.scrap[index];
            piece.scrap.ticks_left -= 1;
            piece.settling_ticks = piece.settling_ticks.saturating_sub(1);
            match self.puller_of(&piece) {
                Some(tank) => self.pull(&mut piece, &tank, log),
                None => self.tumble(&mut piece),
            }
            self.scrap[index] = piece;
        }
        self.scrap.retain(|piece| piece.scrap.ticks_left > 0);
    }

    fn puller_of(&self, piece: &Piece) -> Option<Tank> {
        if piece.settling_ticks > 0 {
            return None;
        }
        let area = piece.scrap.area;
        // From water, a ship or a shut gate it flies to a player however far.
        let is_stranded = self.grid.is_solid_in(&area.middle().cells());
        let pulls = |tank: &&Tank| {
            let reach = tank.crew.player().map_or(0, |player| self.pull_of(player));
            piece.pull > 0 || is_stranded || area.touches_disc(tank.area.grown(reach))
        };
        self.player_tanks().filter(pulls).min_by_key(|tank| tank.area.distance(area)).copied()
    }

    fn pull_of(&self, player: Player) -> Sub {
        let usual_px = self.scrap_of(player).map_or(0, |scrap| Band::of(scrap).rules().pull_px);
        let times = if self.perks_of(player).has(Perk::Magnet) { Perk::MAGNET_TIMES } else { 1 };
        px(usual_px * times)
    }

    fn pull(&mut self, piece: &mut Piece, tank: &Tank, log: &mut Log) {
        piece.pull = (piece.pull + PULL_GAIN_PX_S).clamp(FIRST_PULL_PX_S, TOP_PULL_PX_S);
        let area = &mut piece.scrap.area;
        *area = area.shifted(step_along(area.offset_to(tank.area), piece.pull));
        if let Some(taker) = tank.crew.player()
            && tank.area.contains(area.middle())
        {
            piece.scrap.ticks_left = 0;
            self.pay_team(taker);
            let counts = self.mission.is_hoard();
            let record = &mut self.player_mut(taker).record;
            record.exploits.scrap += 1;
            record.status.hoard = record.status.hoard.saturating_add(counts.into());
            let held = self.scrap_of(taker).unwrap_or(0);
            log.add(piece.scrap.area, Happening::ScrapTaken { held });
        }
    }

    /// It stops short of walls and water, so that it lies where a tank can go.
    fn tumble(&self, piece: &mut Piece) {
        let next = piece.scrap.area.shifted(piece.velocity);
        if Area::FIELD.contains(next) && !self.grid.is_solid_in(&next.cells()) {
            piece.scrap.area = next;
            piece.velocity = piece.velocity.map(|part| part * TUMBLE_KEPT_PERCENT / 100);
        } else {
            piece.velocity = piece.velocity.map(|part| -part / 2);
        }
    }

    /// A piece pays every partner who is on the field.
    fn pay_team(&mut self, taker: Player) {
        let roster = self.given.roster;
        for player in roster.members(roster.team_of(taker)) {
            let Some(index) = self.index_of(player) else { continue };
            let tank = self.units[index].tank.area;
            let state = self.player_mut(player);
            match &mut state.loadout.bulk {
                Bulk::Scrap(held) if *held < SCRAP.most => *held += 1,
                Bulk::Scrap(_) => {
                    state.button.is_free = true;
                    self.pull_trigger(player, Trigger::Overflow, tank);
                }
                Bulk::Stepped { .. } => {}
            }
            self.pull_trigger(player, Trigger::Collect, tank);
        }
    }

    pub(super) fn scrap_of(&self, player: Player) -> Option<u8> {
        self.player(player).loadout.bulk.scrap()
    }
}
