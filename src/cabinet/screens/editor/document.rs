//! The map being edited and its files: what is saved, and the recovery copy of what is not.

use std::io;

use crate::cabinet::context::Context;
use crate::map::{Draft, Fault, Map, Problem};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::Scene;
use crate::store::{MapFile, Recovery, SavedMap};
use crate::view::sound::Effect;
use crate::view::{Text, picture};

const BACK_UP_TICKS: u32 = TICKS_PER_SECOND;

pub struct Document {
    pub draft: Draft,
    /// The map as it was opened or last saved.
    baseline: Option<Map>,
    saved: Option<SavedMap>,
    recovery: Option<Recovery>,
    /// Counts from the first edit that the recovery copy lacks.
    stale_ticks: Option<u32>,
    /// The map that the problems and the scene are of.
    examined: Map,
    problems: Vec<Problem>,
    scene: Scene,
}

impl Document {
    pub fn new(MapFile { map, saved, .. }: MapFile) -> Self {
        Self {
            draft: Draft::new(map.clone()),
            baseline: Some(map.clone()),
            saved,
            recovery: None,
            stale_ticks: None,
            problems: map.problems(),
            scene: picture::opening_scene(&map),
            examined: map,
        }
    }

    pub fn recovered(file: MapFile, recovery: Recovery) -> Self {
        let baseline = file.saved.as_ref().and_then(SavedMap::map);
        Self { baseline, recovery: Some(recovery), ..Self::new(file) }
    }

    pub fn map(&self) -> &Map {
        self.draft.map()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The first fault that keeps the map from being played.
    pub fn first_error(&self) -> Option<Fault> {
        self.problems.iter().map(|problem| problem.fault).find(|fault| !fault.is_warning())
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn is_unsaved(&self) -> bool {
        self.baseline.as_ref() != Some(self.map())
    }

    /// Brings the problems and the scene up to date, and says whether the map has changed.
    pub fn examine(&mut self) -> bool {
        let has_changed = self.examined != *self.map();
        if has_changed {
            self.examined = self.map().clone();
            self.problems = self.examined.problems();
            self.scene = picture::opening_scene(&self.examined);
            self.stale_ticks.get_or_insert(0);
        }
        has_changed
    }

    /// Says whether the map has changed.
    pub fn tick(&mut self, context: &mut Context) -> bool {
        if let Some(ticks) = &mut self.stale_ticks {
            *ticks += 1;
        }
        if self.stale_ticks == Some(BACK_UP_TICKS) {
            self.back_up(context);
        }
        self.examine()
    }

    pub fn back_up(&mut self, context: &mut Context) {
        self.stale_ticks = None;
        if !self.is_unsaved() {
            self.mark_clean();
        } else if let Err(error) = self.write_recovery(context) {
            context.notify(Text::CannotSave, &[&error]);
        }
    }

    fn write_recovery(&mut self, context: &Context) -> io::Result<()> {
        let recovery = match &self.recovery {
            Some(recovery) => recovery,
            None => self.recovery.insert(context.home.new_recovery()?),
        };
        recovery.write(self.draft.map(), self.saved.as_ref())
    }

    /// Nothing more needs saving: the map has been saved, or its changes are not wanted.
    pub fn mark_clean(&mut self) {
        self.baseline = Some(self.map().clone());
        if let Some(recovery) = self.recovery.take() {
            recovery.discard();
        }
    }

    /// Says whether nothing is left unsaved.
    pub fn save(&mut self, context: &mut Context) -> bool {
        match context.home.save_map(self.map(), self.saved.as_ref()) {
            Ok(saved) => {
                context.sound(Effect::Shutter);
                let is_new_file = self.saved.as_ref().is_some_and(|old| old.path != saved.path);
                let text = if is_new_file { Text::SavedAsNew } else { Text::SavedTo };
                context.notify(text, &[&saved.path.display()]);
                self.saved = Some(saved);
                self.mark_clean();
            }
            Err(error) => context.complain(Text::CannotSave, &[&error]),
        }
        !self.is_unsaved()
    }
}
