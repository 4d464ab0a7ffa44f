//! Destroy every enemy before the flag falls or the lives run out.

use crate::map::CellSet;
use crate::rules::{FlagRules, Rules, TICKS_PER_SECOND};
use crate::sim::tanks::Battlefield;
use crate::sim::{Area, Defeat, Flag, Outcome, px};

#[derive(Clone, Debug, Hash)]
pub struct Defence {
    pub flag: Flag,
    /// The cells that Fortify has turned to steel.
    pub fortified: CellSet,
}

impl Defence {
    pub fn new(rules: &FlagRules) -> Self {
        let area = Area::square(rules.spot, rules.size_px);
        let house = Area::of_cells(&area.grown(px(rules.wall_px)).cells());
        let flag = Flag { area, house, fallen: false, shelled: false, fortified_ticks: 0 };
        Self { flag, fortified: CellSet::EMPTY }
    }
}

impl Battlefield {
    pub(super) fn judge_defence(&mut self, flag: Flag, tick: u32) -> Option<Outcome> {
        if flag.fallen {
            return Some(Outcome::Lost(Defeat::FlagFell));
        }
        if self.players.iter().all(|state| state.record.status.lives == 0) {
            return Some(Outcome::Lost(Defeat::OutOfLives));
        }
        if self.enemy_count().left > 0 {
            return None;
        }
        let seconds_early = Rules::PAR_SECONDS.saturating_sub(tick / TICKS_PER_SECOND);
        for state in &mut self.players {
            let status = &mut state.record.status;
            status.score += u32::from(status.lives) * Rules::POINTS_PER_SPARE_LIFE;
            status.score += seconds_early * Rules::POINTS_PER_SECOND;
        }
        Some(Outcome::Won)
    }
}
