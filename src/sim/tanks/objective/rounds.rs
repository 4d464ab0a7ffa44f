//! Be the last team standing, or the richest at the bell, round after round.

use super::Mission;
use crate::rules::{Contest, RoundRules, Rules, TICKS_PER_SECOND, seconds};
use crate::sim::event::Log;
use crate::sim::roster::are_one_team;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::harm::{Hit, Source, Target};
use crate::sim::tanks::players::PlayerState;
use crate::sim::{Area, Happening, Outcome, Round, Team, richest_team};

/// A hoard that is level at the bell goes on for up to this long.
const OVERTIME_TICKS: u16 = seconds(10);

#[derive(Clone, Copy, Debug, Hash)]
pub struct Rounds {
    rules: RoundRules,
    pub round: Round,
    drawn_in_a_row: u8,
    /// Drawn ones too.
    played: u16,
    overtime_ticks: u16,
}

/// How a round has ended: with its winner, or drawn.
struct Verdict(Option<Team>);

impl Rounds {
    pub fn new(rules: RoundRules) -> Self {
        Self {
            rules,
            round: fresh_round(rules, 1),
            drawn_in_a_row: 0,
            played: 0,
            overtime_ticks: 0,
        }
    }
}

fn fresh_round(rules: RoundRules, number: u16) -> Round {
    Round {
        contest: rules.contest,
        number,
        to_win: rules.to_win,
        ticks_until_closing: rules.close_after_ticks,
        ..Round::default()
    }
}

impl Battlefield {
    /// Lays out the field afresh, on the next map if they take turns.
    pub(in crate::sim::tanks) fn begin_next_round(&mut self, log: &mut Log) {
        let Mission::Rounds(mut rounds) = self.mission else { return };
        let last = rounds.round;
        // A drawn round is played again.
        let number = if last.winner.is_some() { last.number + 1 } else { last.number };
        rounds.round = fresh_round(rounds.rules, number);
        rounds.played += 1;
        rounds.overtime_ticks = 0;
        let given = self.given.for_round(rounds.played);
        let afresh = |state: &PlayerState| {
            PlayerState::carrying_on(state.record.clone(), state.record.status.team, &given.rules)
        };
        let players = self.players.iter().map(afresh).collect();
        *self = Self::laid_out(given, players, self.chance.clone());
        self.mission = Mission::Rounds(rounds);
        self.first_tick = log.tick;
        log.add(Area::FIELD, Happening::RoundBegan);
    }

    pub(super) fn judge_rounds(&mut self, rounds: &mut Rounds, log: &mut Log) -> Option<Outcome> {
        self.note_who_hides();
        let Verdict(winner) = match rounds.rules.contest {
            Contest::Standing => self.judge_standing(rounds, log),
            Contest::Hoard => self.judge_hoard(rounds),
        }?;
        rounds.round.over = true;
        rounds.round.winner = winner;
        log.add(Area::FIELD, Happening::RoundOver { winner });
        let Some(winner) = winner else {
            rounds.drawn_in_a_row += 1;
            return (rounds.drawn_in_a_row == rounds.rules.to_draw).then_some(Outcome::Draw);
        };
        rounds.drawn_in_a_row = 0;
        let rounds_won = self.award_round(winner, &rounds.round);
        (rounds_won >= rounds.rules.to_win).then_some(Outcome::Winner(winner))
    }

    fn judge_standing(&mut self, rounds: &mut Rounds, log: &mut Log) -> Option<Verdict> {
        self.close_in(rounds, log);
        let standing = || self.tanks().map(|tank| tank.team);
        let winner = standing().next();
        let has_outlasted_rivals = self.given.roster.has_rivals() && are_one_team(standing());
        (winner.is_none() || has_outlasted_rivals).then_some(Verdict(winner))
    }

    fn judge_hoard(&self, rounds: &mut Rounds) -> Option<Verdict> {
        if rounds.round.ticks_until_closing > 0 {
            rounds.round.ticks_until_closing -= 1;
            return None;
        }
        rounds.overtime_ticks += 1;
        let leader = richest_team(self.players.iter().map(|state| &state.record.status));
        (leader.is_some() || rounds.overtime_ticks >= OVERTIME_TICKS).then_some(Verdict(leader))
    }

    fn note_who_hides(&mut self) {
        for unit in &self.units {
            if let Some(player) = unit.tank.crew.player()
                && self.grid.hides(&unit.tank.area.cells())
            {
                self.players[player.index()].record.exploits.hidden_ticks += 1;
            }
        }
    }

    /// A tank is caught when the edge passes its centre.
    fn close_in(&mut self, rounds: &mut Rounds, log: &mut Log) {
        let round = &mut rounds.round;
        if round.ticks_until_closing > 0 {
            round.ticks_until_closing -= 1;
            if round.ticks_until_closing == 0 {
                log.add(Area::FIELD, Happening::FieldClosing);
            }
            return;
        }
        round.closed += rounds.rules.close_px_s;
        let safe = Area::FIELD.grown(-round.closed);
        for index in 0..self.units.len() {
            if !safe.contains(self.units[index].tank.area.middle()) {
                self.hit(Target::Unit(index), Hit::blunt(Source::Field, 1), log);
            }
        }
        self.remove_destroyed();
    }

    /// Every member is paid, standing or not. Returns how many rounds the team has now won.
    fn award_round(&mut self, winner: Team, round: &Round) -> u8 {
        let seconds_early = u32::from(round.ticks_until_closing) / TICKS_PER_SECOND;
        let mut rounds_won = 0;
        for state in &mut self.players {
            let status = &mut state.record.status;
            if status.team == winner {
                status.rounds_won += 1;
                status.score += Rules::POINTS_PER_ROUND + seconds_early * Rules::POINTS_PER_SECOND;
                rounds_won = status.rounds_won;
            }
        }
        rounds_won
    }
}
