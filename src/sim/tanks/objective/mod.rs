//! What the players are trying to do, and whether they have done it.

mod defence;
mod rounds;

use super::Battlefield;
use super::fixtures::{FixtureState, Journey};
use crate::map::{CellSet, Map};
use crate::rules::{Contest, FixtureKind, FlagRules, Objective, Rules, TICKS_PER_SECOND};
use crate::sim::event::Log;
use crate::sim::{Area, Defeat, Flag, Happening, ObjectiveState, Outcome, Sub};
use defence::Defence;
use rounds::Rounds;

/// An [`Objective`] in progress. Factories, the convoy and the exit are among the fixtures.
#[derive(Clone, Copy, Debug, Hash)]
#[expect(clippy::large_enum_variant, reason = "copying a world must not allocate")]
pub enum Mission {
    Defence(Defence),
    Assault,
    Escort(Journey),
    Survival,
    Boss,
    Rout,
    Rounds(Rounds),
}

impl Mission {
    pub fn new(map: &Map, tuned: &Rules) -> Self {
        match tuned.objective {
            Objective::Defend(rules) => Self::Defence(Defence::new(&FlagRules {
                hits: tuned.hits_of_prize(rules.hits),
                ..rules
            })),
            Objective::Assault => Self::Assault,
            Objective::Escort => Self::Escort(Journey::along(&map.things.route)),
            Objective::Survive => Self::Survival,
            Objective::Boss => Self::Boss,
            Objective::Rout => Self::Rout,
            Objective::Rounds(rules) => Self::Rounds(Rounds::new(rules)),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self, Self::Rounds(rounds) if rounds.round.over)
    }

    pub fn is_hoard(&self) -> bool {
        matches!(self, Self::Rounds(rounds) if rounds.round.contest == Contest::Hoard)
    }

    /// How far the field has closed in from each edge.
    pub fn closed(&self) -> Sub {
        if let Self::Rounds(rounds) = self { rounds.round.closed } else { 0 }
    }

    fn defence(&self) -> Option<&Defence> {
        if let Self::Defence(defence) = self { Some(defence) } else { None }
    }

    pub fn defence_mut(&mut self) -> Option<&mut Defence> {
        if let Self::Defence(defence) = self { Some(defence) } else { None }
    }
}

impl Battlefield {
    pub(super) fn lay_out_mission(&mut self) {
        let map = self.given.map.clone();
        if let Some(flag) = self.flag() {
            self.add_fixture(FixtureState::new(FixtureKind::Flag, flag.area));
        }
        for &spot in &map.things.factories {
            let mut factory = FixtureState::at(FixtureKind::Factory, spot);
            let toughness = u32::from(self.rules().hardship.toughness_percent);
            let hits = u32::from(factory.fixture.hits) * toughness / 100;
            factory.fixture.hits = hits.min(u8::MAX.into()) as u8;
            factory.fixture.hits_left = factory.fixture.hits;
            self.add_fixture(factory);
        }
        if let Some(&spot) = map.things.route.first() {
            let mut convoy = FixtureState::at(FixtureKind::Convoy, spot);
            convoy.fixture.hits = self.rules().hits_of_prize(convoy.fixture.hits);
            convoy.fixture.hits_left = convoy.fixture.hits;
            self.add_fixture(convoy);
        }
        if let Some(spot) = map.things.exit {
            self.add_fixture(FixtureState::at(FixtureKind::Exit, spot).timed(map.survival_ticks()));
        }
    }

    pub(super) fn judge(&mut self, log: &mut Log) -> Option<Outcome> {
        if let Mission::Rounds(mut rounds) = self.mission {
            let outcome = self.judge_rounds(&mut rounds, log);
            self.mission = Mission::Rounds(rounds);
            return outcome;
        }
        if let Some(defeat) = self.defeat() {
            return Some(Outcome::Lost(defeat));
        }
        if !self.is_mission_done() {
            return None;
        }
        self.celebrate(log);
        Some(Outcome::Won)
    }

    fn defeat(&self) -> Option<Defeat> {
        match &self.mission {
            Mission::Defence(defence) if defence.flag.is_fallen() => Some(Defeat::FlagFell),
            Mission::Escort(_) if self.convoy().is_none() => Some(Defeat::ConvoyLost),
            _ => {
                let are_all_out = self.players.iter().all(|state| state.record.status.lives == 0);
                are_all_out.then_some(Defeat::OutOfLives)
            }
        }
    }

    fn is_mission_done(&self) -> bool {
        match &self.mission {
            Mission::Defence(_) | Mission::Rout => self.enemy_count().left == 0,
            Mission::Assault => self.fixtures_of(FixtureKind::Factory).next().is_none(),
            Mission::Escort(journey) => journey.escort.reached >= journey.escort.stops,
            Mission::Survival => self.is_anyone_at_open_exit(),
            Mission::Boss => !self.is_boss_to_come() && !self.tanks().any(|t| t.crew.is_boss()),
            Mission::Rounds(_) => false,
        }
    }

    fn is_anyone_at_open_exit(&self) -> bool {
        let mut open = self.fixtures_of(FixtureKind::Exit).filter(|exit| exit.timer.is_none());
        open.any(|exit| self.player_tanks().any(|tank| exit.area.overlaps(tank.area.middle())))
    }

    /// Pays for time and lives, and blows up whatever enemies are left.
    fn celebrate(&mut self, log: &mut Log) {
        let seconds_early =
            Rules::PAR_SECONDS.saturating_sub(self.age_ticks(log) / TICKS_PER_SECOND);
        for state in &mut self.players {
            let status = &mut state.record.status;
            let for_lives = u32::from(status.lives) * Rules::POINTS_PER_SPARE_LIFE;
            let for_time = seconds_early * Rules::POINTS_PER_SECOND;
            status.score = status.score.saturating_add(for_lives + for_time);
        }
        for tank in self.tanks().filter(|tank| !tank.crew.is_player()) {
            log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
        }
        self.units.retain(|unit| unit.tank.crew.is_player());
    }

    pub(super) fn objective_state(&self) -> ObjectiveState {
        match self.mission {
            Mission::Defence(defence) => ObjectiveState::Defend(defence.flag),
            Mission::Assault => {
                ObjectiveState::Assault { factories: self.given.map.things.factories.len() as u8 }
            }
            Mission::Escort(journey) => ObjectiveState::Escort(journey.escort),
            Mission::Survival => ObjectiveState::Survive,
            Mission::Boss => ObjectiveState::Boss,
            Mission::Rout => ObjectiveState::Rout,
            Mission::Rounds(rounds) => ObjectiveState::Rounds(rounds.round),
        }
    }

    pub(super) fn flag(&self) -> Option<&Flag> {
        Some(&self.mission.defence()?.flag)
    }

    fn convoy(&self) -> Option<Area> {
        self.fixtures_of(FixtureKind::Convoy).next().map(|convoy| convoy.area)
    }

    /// What the players protect and the enemies are after: the flag or the convoy.
    pub(super) fn prize(&self) -> Option<Area> {
        self.flag().map(|flag| flag.area).or_else(|| self.convoy())
    }

    /// Steel that will turn back to brick, and so walls nobody in for good.
    pub(super) fn temporary_steel(&self) -> CellSet {
        self.mission.defence().map_or(CellSet::EMPTY, |defence| defence.fortified)
    }
}
