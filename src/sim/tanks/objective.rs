//! Rounds, and who has won.

use super::*;
use crate::rules::{Objective, TICKS_PER_SECOND};

impl World {
    /// Restores the walls and puts the players on their starts.
    pub(super) fn begin_round(&mut self) {
        self.grid.clone_from(&self.given.map.grid);
        self.units.clear();
        self.shots.clear();
        if let Objective::Rounds { to_win, close_after_ticks, .. } = self.rules().objective {
            let won: u8 = self.pilots.iter().map(|pilot| pilot.record.status.rounds_won).sum();
            let (number, ticks_until_closing) = (u16::from(won) + 1, close_after_ticks);
            self.round = Some(Round { number, to_win, ticks_until_closing, ..Round::default() });
            self.pilots
                .iter_mut()
                .for_each(|pilot| pilot.record.status.lives = self.given.rules.lives);
        }
        for seat in 0..self.pilots.len() {
            self.field_player(self.pilots[seat].player);
        }
    }

    pub(super) fn judge(&mut self, log: &mut Log) -> Option<Outcome> {
        match self.rules().objective {
            Objective::Defend(_) => self.judge_defence(log.tick),
            Objective::Rounds { close_px_s, to_draw, .. } => {
                self.close_in(close_px_s, log);
                self.judge_round(to_draw, log)
            }
        }
    }

    fn judge_defence(&mut self, tick: u32) -> Option<Outcome> {
        let all_out = self.pilots.iter().all(|pilot| pilot.record.status.lives == 0);
        if all_out || self.flag.is_some_and(|flag| flag.fallen) {
            return Some(Outcome::Lost);
        }
        if self.enemy_count().left > 0 {
            return None;
        }
        let early = Rules::PAR_SECONDS.saturating_sub(tick / TICKS_PER_SECOND);
        for status in self.pilots.iter_mut().map(|pilot| &mut pilot.record.status) {
            status.score += u32::from(status.lives) * Rules::POINTS_PER_SPARE_LIFE;
            status.score += early * Rules::POINTS_PER_SECOND;
        }
        Some(Outcome::Won)
    }

    /// A tank is caught when the edge passes its centre.
    fn close_in(&mut self, speed: Sub, log: &mut Log) {
        let Some(round) = &mut self.round else { return };
        if round.ticks_until_closing > 0 {
            round.ticks_until_closing -= 1;
            if round.ticks_until_closing == 0 {
                log.add(Area::FIELD, Happening::FieldClosing);
            }
            return;
        }
        round.closed += speed;
        let safe = Area::FIELD.grown(-round.closed);
        for index in 0..self.units.len() {
            let Tank { area, crew, .. } = self.units[index].tank;
            if let Some(player) =
                crew.player().filter(|_| !safe.contains(Area::around(area.center(), 2)))
            {
                self.hurt(index, 1, Some(player.other()), log);
            }
        }
        self.units.retain(|unit| unit.tank.hits_left > 0);
    }

    fn judge_round(&mut self, to_draw: u8, log: &mut Log) -> Option<Outcome> {
        let round = self.round.as_mut().filter(|_| self.units.len() < self.pilots.len())?;
        round.over = true;
        round.winner = self.units.first().and_then(|unit| unit.tank.crew.player());
        log.add(Area::FIELD, Happening::RoundOver { winner: round.winner });
        let Some(winner) = round.winner else {
            self.drawn_rounds_in_a_row += 1;
            return (self.drawn_rounds_in_a_row == to_draw).then_some(Outcome::Draw);
        };
        self.drawn_rounds_in_a_row = 0;
        let status = &mut self.pilots[winner.index()].record.status;
        let early = u32::from(round.ticks_until_closing) / TICKS_PER_SECOND;
        status.rounds_won += 1;
        status.score += Rules::POINTS_PER_ROUND + early * Rules::POINTS_PER_SECOND;
        (status.rounds_won >= round.to_win).then_some(Outcome::Winner(winner))
    }
}
