//! Starting, finishing and keeping a match's replay, and telling the player if that fails.

use super::context::Context;
use crate::session::replay::{self, Header, Recorder, Replay};
use crate::sim::{Event, Scene, Setup};
use crate::store::ReplayFile;
use crate::view::Text;
use crate::view::sound::Effect;

pub struct Recording {
    pub file: ReplayFile,
    recorder: Recorder,
    has_begun: bool,
}

impl Recording {
    /// If the replay cannot be written, the match is played without one.
    pub fn start(setup: &Setup, opening: &Scene, context: &mut Context) -> Option<Self> {
        match context.home.new_replay(setup.game()) {
            Ok((file, output)) => {
                let background = context.home.background();
                let mut recorder = Recorder::new(output, &Header::of(setup), background);
                recorder.push(opening, &[]);
                Some(Self { file, recorder, has_begun: false })
            }
            Err(error) => {
                context.notify(Text::CannotRecord, &[&error]);
                None
            }
        }
    }

    pub fn push(&mut self, scene: &Scene, events: &[Event]) {
        self.recorder.push(scene, events);
        self.has_begun = true;
    }

    /// Waits for the disk, and says whether all of it is there.
    pub fn flush(&mut self, context: &mut Context) -> bool {
        let flushed = self.recorder.flush();
        if let Err(error) = &flushed {
            context.notify(Text::CannotRecord, &[error]);
        }
        flushed.is_ok()
    }

    pub fn finish(mut self, context: &mut Context) {
        self.flush(context);
        drop(self.recorder);
        if !self.has_begun {
            context.home.discard_replay(self.file);
        }
    }
}

/// Removes the replays that are neither kept, recent nor a top score's.
pub fn prune(context: &mut Context) {
    // Another running copy may have a top score whose replay must stay.
    context.scores.reload();
    if context.scores.is_whole() {
        context.home.prune_replays(&context.scores, replay::worth_of);
    }
}

pub fn keep(file: &mut ReplayFile, context: &mut Context) {
    // A full disk leaves a file with nothing to watch.
    if let Err(error) = Replay::open(context.storage(), &file.path) {
        context.complain(Text::CannotSave, &[&error]);
        return;
    }
    match context.home.keep_replay(file) {
        Ok(()) => {
            context.sound(Effect::Accept);
            context.notify(Text::SavedTo, &[&file.path.display()]);
        }
        Err(error) => context.complain(Text::CannotSave, &[&error]),
    }
}
