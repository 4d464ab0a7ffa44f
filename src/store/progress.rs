//! How far the player has got in the campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::document::Document;
use crate::map::builtin;
use crate::rules::{Difficulty, RuleSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Medals {
    pub cleared: bool,
    /// The stage's feat was done. Files name it for the first feat that there was.
    #[serde(rename = "guarded")]
    pub feat: bool,
    /// No person lost a life.
    pub unscathed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StageResult {
    pub best: u32,
    #[serde(flatten)]
    pub medals: Medals,
}

/// Stages are known by name, so that progress outlasts a change in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    stages: BTreeMap<Difficulty, BTreeMap<String, StageResult>>,
}

impl Document for Progress {
    const FORMAT: u32 = 1;

    fn absorb(&mut self, rescued: Self) {
        for (difficulty, stages) in rescued.stages {
            for (id, result) in stages {
                self.add_by_id(difficulty, id, result);
            }
        }
    }
}

impl Medals {
    pub fn each(self) -> [bool; 3] {
        [self.cleared, self.feat, self.unscathed]
    }
}

impl Progress {
    pub fn result(&self, difficulty: Difficulty, stage: usize) -> StageResult {
        let Some(stage) = builtin::stage(stage) else { return StageResult::default() };
        let stored = self.stages.get(&difficulty).and_then(|stages| stages.get(stage.id));
        stored.copied().unwrap_or_default()
    }

    /// Keeps the best score, and every medal ever earned.
    pub fn add(&mut self, difficulty: Difficulty, stage: usize, result: StageResult) {
        if let Some(stage) = builtin::stage(stage) {
            self.add_by_id(difficulty, stage.id.to_owned(), result);
        }
    }

    fn add_by_id(&mut self, difficulty: Difficulty, id: String, result: StageResult) {
        let StageResult { best, medals } = result;
        let kept = self.stages.entry(difficulty).or_default().entry(id).or_default();
        kept.best = kept.best.max(best);
        kept.medals.cleared |= medals.cleared;
        kept.medals.feat |= medals.feat;
        kept.medals.unscathed |= medals.unscathed;
    }

    /// The furthest stage that may be played: the one after the furthest won at any difficulty.
    pub fn furthest(&self) -> usize {
        let mut furthest_won = 0;
        for (number, stage) in (1..).zip(builtin::of(RuleSet::Campaign)) {
            if self.is_won(stage.id) {
                furthest_won = number;
            }
        }
        (furthest_won + 1).min(builtin::stage_count())
    }

    /// A medal that was earned at several difficulties counts once.
    pub fn medals(&self) -> usize {
        let on_stage = |stage| {
            let results =
                || Difficulty::VARIANTS.iter().map(move |&level| self.result(level, stage));
            (0..3).filter(|&medal| results().any(|result| result.medals.each()[medal])).count()
        };
        (1..=builtin::stage_count()).map(on_stage).sum()
    }

    fn is_won(&self, id: &str) -> bool {
        let mut results = self.stages.values().filter_map(|stages| stages.get(id));
        results.any(|result| result.medals.cleared)
    }
}
