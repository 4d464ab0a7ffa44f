//! What a kill is worth: combos, tricks with hazards, and the stage's feat.

use super::Battlefield;
use super::harm::Source;
use crate::rules::{Feat, Hazard, Rules, TICKS_PER_SECOND, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, FeatProgress, Happening, Player};

const TRICK_MULTIPLIER: u32 = 2;

impl Battlefield {
    /// A hazard that no player set going is credited to the nearest, who lured the victim there.
    pub(super) fn credited(&self, source: Source, victim: Area) -> Option<Player> {
        if let Source::Hazard { by: None, .. } = source {
            return self.nearest_player_tank(victim)?.crew.player();
        }
        source.player()
    }

    /// Pays for a kill, and returns how much.
    pub(super) fn award(
        &mut self,
        killer: Player,
        plain_points: u32,
        source: Source,
        victim: Area,
        log: &mut Log,
    ) -> u32 {
        let combo = self.extend_combo(killer, victim, log);
        let mut points = plain_points * u32::from(combo.min(Rules::TOP_MULTIPLIER));
        if let Some(hazard) = source.hazard() {
            points *= TRICK_MULTIPLIER;
            self.note_trick(hazard, victim, log);
        }
        // Or putting off the objective would be the way to the best score.
        let is_farming = self.rules().objective.has_endless_waves()
            && self.age_ticks(log) > Rules::PAR_SECONDS * TICKS_PER_SECOND;
        if is_farming {
            return 0;
        }
        let score = &mut self.player_mut(killer).record.status.score;
        *score = score.saturating_add(points);
        points
    }

    /// Returns how many kills it now has.
    fn extend_combo(&mut self, killer: Player, victim: Area, log: &mut Log) -> u8 {
        let Some(window_ticks) = self.rules().combo_ticks else { return 1 };
        let state = self.player_mut(killer);
        state.combo_ticks = window_ticks;
        let count = state.record.status.combo.saturating_add(1);
        state.record.status.combo = count;
        if count > 1 {
            log.add(victim, Happening::Combo { count });
            self.pull_trigger(killer, Trigger::Combo, victim);
        }
        if let Feat::Combo(_) = self.feat.feat {
            self.advance_feat(count, log);
        }
        count
    }

    /// A hazard's blow on a boss or a factory is a trick, though it kills nothing. Fire has too many.
    pub(super) fn note_heavy_blow(&mut self, victim: Area, source: Source, log: &mut Log) {
        if let Some(hazard) = source.hazard().filter(|&hazard| hazard != Hazard::Fire) {
            self.note_trick(hazard, victim, log);
        }
    }

    fn note_trick(&mut self, hazard: Hazard, victim: Area, log: &mut Log) {
        log.add(victim, Happening::Trick { hazard });
        if matches!(self.feat.feat, Feat::Tricks(wanted, _) if wanted == hazard) {
            self.advance_feat(self.feat.count.saturating_add(1), log);
        }
    }

    fn advance_feat(&mut self, count: u8, log: &mut Log) {
        let was_met = self.feat.is_met();
        self.feat.count = self.feat.count.max(count);
        if self.rules().has_feat && self.feat.is_met() && !was_met {
            log.add(Area::FIELD, Happening::FeatDone);
        }
    }

    pub(super) fn feat_progress(&self) -> FeatProgress {
        match self.flag() {
            Some(flag) if self.feat.feat == Feat::WallSafe => FeatProgress::of_wall(flag),
            _ => self.feat,
        }
    }
}
