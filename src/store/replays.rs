//! Which replays are on disk, and which stay.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Home, Scores, files, files_in};
use crate::rules::Game;

const RECENT: usize = 20;
const EXTENSION: &str = "replay";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    pub path: PathBuf,
    pub is_kept: bool,
}

impl ReplayFile {
    pub fn discard(self) {
        // One that cannot be removed now will be tried again when it is old.
        _ = fs::remove_file(self.path);
    }

    /// Starts with the date and time.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().display().to_string()
    }
}

impl Home {
    /// Only `recent` is ever cleared out, so nothing that the player put in `replays` is.
    fn replay_folder(&self, is_kept: bool) -> PathBuf {
        self.data.join(if is_kept { "replays" } else { "replays/recent" })
    }

    pub fn new_replay(&self, game: Game) -> io::Result<(ReplayFile, File)> {
        let stem = format!("{}-{game}", files::timestamp());
        let (path, file) = files::create_new(&self.replay_folder(false), &stem, EXTENSION)?;
        Ok((ReplayFile { path, is_kept: false }, file))
    }

    /// Newest first.
    pub fn replays(&self) -> Vec<ReplayFile> {
        let listed = |is_kept| {
            let paths = files_in(&self.replay_folder(is_kept)).unwrap_or_default().into_iter();
            let ours = paths
                .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
            ours.map(move |path| ReplayFile { path, is_kept })
        };
        let mut replays: Vec<ReplayFile> = listed(true).chain(listed(false)).collect();
        replays.sort_by_cached_key(|replay| {
            std::cmp::Reverse((
                fs::metadata(&replay.path).and_then(|about| about.modified()).ok(),
                replay.name(),
            ))
        });
        replays
    }

    pub fn keep_replay(&self, replay: &mut ReplayFile) -> io::Result<()> {
        if !replay.is_kept {
            let path = files::move_to_new(
                &replay.path,
                &self.replay_folder(true),
                &replay.name(),
                EXTENSION,
            )?;
            *replay = ReplayFile { path, is_kept: true };
        }
        Ok(())
    }

    /// For when the scores are lost, and with them the knowledge of which replays must stay.
    pub fn keep_all_replays(&self) {
        // One that cannot be moved cannot be removed either.
        self.replays().iter_mut().for_each(|replay| _ = self.keep_replay(replay));
    }

    /// Removes the replays that are neither kept, recent nor a top score's. Only one that `plays`
    /// counts as recent, or the empty files of a full disk would push the real ones out.
    pub fn prune_replays(&self, scores: &Scores, plays: impl Fn(&Path) -> bool) {
        let mut places = RECENT;
        for replay in self.replays().into_iter().filter(|replay| !replay.is_kept) {
            if places > 0 {
                places -= usize::from(plays(&replay.path));
            } else if !scores.holds_replay(&replay.name()) {
                replay.discard();
            }
        }
    }
}
