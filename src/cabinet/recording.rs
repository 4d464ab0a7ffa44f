//! Starting, finishing and keeping a match's replay, and telling the player if that fails.

use super::shell::Shell;
use crate::session::replay::{self, Header, Recorder, Replay};
use crate::sim::Setup;
use crate::store::ReplayFile;
use crate::view::Text;
use crate::view::sound::Effect;

/// If the replay cannot be written, the match is played without one.
pub fn start(setup: &Setup, shell: &mut Shell) -> Option<(ReplayFile, Recorder)> {
    let created = shell.home.new_replay(setup.game());
    let (file, output) =
        created.map_err(|error| shell.notify(Text::CannotRecord, &[&error])).ok()?;
    Some((file, Recorder::new(output, Header::of(setup))))
}

pub fn finish(recorder: Option<Recorder>, unwanted: Option<ReplayFile>, shell: &mut Shell) {
    if let Some(Err(error)) = recorder.map(|mut recorder| recorder.finish()) {
        shell.notify(Text::CannotRecord, &[&error]);
    }
    if let Some(file) = unwanted {
        file.discard();
    }
    // Another running copy may have a top score whose replay must stay.
    shell.scores.reload();
    if shell.scores.is_whole() {
        shell.home.prune_replays(&shell.scores, replay::worth_of);
    }
}

/// The replay of a match that has just ended, once all of it is known to be on the disk.
pub fn written(
    file: Option<ReplayFile>,
    recorder: Option<&mut Recorder>,
    shell: &mut Shell,
) -> Option<ReplayFile> {
    if let Some(Err(error)) = recorder.map(Recorder::flush) {
        shell.notify(Text::CannotRecord, &[&error]);
        return None;
    }
    file
}

pub fn keep(file: &mut ReplayFile, shell: &mut Shell) {
    // A full disk leaves a file with nothing to watch.
    if let Err(error) = Replay::open(&file.path) {
        return shell.complain(Text::CannotSave, &[&error]);
    }
    match shell.home.keep_replay(file) {
        Ok(()) => {
            shell.sound(Effect::Accept);
            shell.notify(Text::SavedTo, &[&file.path.display()]);
        }
        Err(error) => shell.complain(Text::CannotSave, &[&error]),
    }
}
