//! What the players are trying to do, and whether they have done it.

mod defence;
mod rounds;

use super::Battlefield;
use super::fixtures::Fixture;
use crate::map::CellSet;
use crate::rules::{FixtureKind, Objective};
use crate::sim::event::Log;
use crate::sim::{Flag, ObjectiveState, Outcome};
use defence::Defence;
use rounds::Rounds;

/// An [`Objective`] in progress.
#[derive(Clone, Debug, Hash)]
#[expect(clippy::large_enum_variant, reason = "copying a world must not allocate")]
pub enum Mission {
    Defence(Defence),
    Rounds(Rounds),
}

impl Mission {
    pub fn new(objective: Objective) -> Self {
        match objective {
            Objective::Defend(rules) => Self::Defence(Defence::new(&rules)),
            Objective::Rounds(rules) => Self::Rounds(Rounds::new(rules)),
        }
    }

    /// What it puts on the field.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> + use<> {
        let flag = self.defence().map(|defence| defence.flag);
        flag.map(|flag| Fixture { kind: FixtureKind::Flag, area: flag.area, fuse: None })
            .into_iter()
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self, Self::Rounds(rounds) if rounds.round.over)
    }

    fn defence(&self) -> Option<&Defence> {
        match self {
            Self::Defence(defence) => Some(defence),
            Self::Rounds(_) => None,
        }
    }

    pub fn defence_mut(&mut self) -> Option<&mut Defence> {
        match self {
            Self::Defence(defence) => Some(defence),
            Self::Rounds(_) => None,
        }
    }
}

impl Battlefield {
    pub(super) fn judge(&mut self, log: &mut Log) -> Option<Outcome> {
        match &self.mission {
            Mission::Defence(defence) => self.judge_defence(defence.flag, log.tick),
            &Mission::Rounds(mut rounds) => {
                let outcome = self.judge_rounds(&mut rounds, log);
                self.mission = Mission::Rounds(rounds);
                outcome
            }
        }
    }

    pub(super) fn objective_state(&self) -> ObjectiveState {
        match &self.mission {
            Mission::Defence(defence) => ObjectiveState::Defend {
                flag: defence.flag,
                enemies: self.enemy_count(),
                coming: self.coming(),
            },
            Mission::Rounds(rounds) => ObjectiveState::Rounds(rounds.round),
        }
    }

    pub(super) fn flag(&self) -> Option<&Flag> {
        Some(&self.mission.defence()?.flag)
    }

    /// Steel that will turn back to brick, and so walls nobody in for good.
    pub(super) fn temporary_steel(&self) -> CellSet {
        self.mission.defence().map_or(CellSet::EMPTY, |defence| defence.fortified)
    }
}
