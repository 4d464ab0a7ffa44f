//! Starting, finishing and keeping a match's replay, and telling the player if that fails.

use super::shell::Shell;
use crate::session::replay::{Header, Recorder, Replay};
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
    unwanted.into_iter().for_each(ReplayFile::discard);
    // Another running copy may have a top score whose replay must stay.
    shell.scores.reload();
    if shell.scores.is_whole() {
        shell.home.prune_replays(&shell.scores, |path| Replay::open(path).is_ok());
    }
}

pub fn keep(replay: &mut ReplayFile, shell: &mut Shell) {
    match shell.home.keep_replay(replay) {
        Ok(()) => {
            shell.sound(Effect::Accept);
            shell.notify(Text::SavedTo, &[&replay.path.display()]);
        }
        Err(error) => shell.complain(Text::CannotSave, &[&error]),
    }
}
