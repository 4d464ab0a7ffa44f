//! Saving a Gauntlet run as it goes, and what its end unlocks.

use strum::VariantArray;

use crate::cabinet::context::Context;
use crate::rules::Chassis;
use crate::session::Settled;
use crate::sim::{Happening, Setup, World};
use crate::store::SavedRun;

pub struct RunSaver {
    id: u32,
    has_bot: bool,
    has_ended: bool,
    pub unlocked: Vec<Chassis>,
}

fn unlocked_tanks(context: &Context) -> Vec<Chassis> {
    let is_unlocked = |&tank: &Chassis| context.runs.has_unlocked(tank, &context.progress);
    Chassis::VARIANTS.iter().copied().filter(is_unlocked).collect()
}

impl RunSaver {
    pub fn new(id: u32, has_bot: bool) -> Self {
        Self { id, has_bot, has_ended: false, unlocked: Vec::new() }
    }

    /// It writes only while the field stands still.
    pub fn follow(&mut self, settled: &Settled, context: &mut Context) {
        let has_moved_on = settled.events.iter().any(|event| {
            matches!(
                event.what,
                Happening::ArenaCleared | Happening::PerkTaken { .. } | Happening::RoundBegan
            )
        });
        if has_moved_on || settled.scene.outcome.is_some() {
            self.save(settled.setup, settled.world, context);
        }
    }

    /// A run that has not fought yet has nothing to lose.
    pub fn save(&mut self, setup: &Setup, world: &World, context: &mut Context) {
        let Some(run) = world.checkpoint().filter(|_| !self.has_ended) else { return };
        if world.outcome().is_some() {
            self.has_ended = true;
            let before = unlocked_tanks(context);
            context.runs.update(|runs| runs.finish(self.id, run.cleared));
            self.unlocked = unlocked_tanks(context);
            self.unlocked.retain(|tank| !before.contains(tank));
        } else if run.cleared > 0 || run.ticks > 0 {
            let saved = SavedRun::new(self.id, setup, &run, self.has_bot);
            context.runs.update(|runs| runs.save(saved));
        }
    }
}
