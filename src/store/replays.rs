//! Which replays are on disk, and which stay.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Home, Scores, Storage, files};
use crate::rules::Game;

const RECENT_MATCHES: usize = 20;
/// One of these may be a match that another running copy has only just begun.
const RECENT_FALSE_STARTS: usize = 4;
const EXTENSION: &str = "replay";
/// In a replay's name, this comes before its number.
const NUMBER_MARK: &str = "-no";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    pub path: PathBuf,
    pub is_kept: bool,
}

/// What a replay turns out to be when it is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayWorth {
    Match,
    /// Empty, or given up within seconds. It must not push a real one out.
    FalseStart,
    /// It cannot be read now, or by this tankade, and so is left alone.
    Unknown,
}

impl ReplayFile {
    /// Starts with the date and time.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().display().to_string()
    }

    /// Replays are numbered as they are made, because a clock can be set back.
    fn number(&self) -> Option<u32> {
        let name = self.name();
        let (_, digits) = name.rsplit_once(NUMBER_MARK)?;
        digits.split('-').next()?.parse().ok()
    }
}

impl Home {
    fn kept_folder(&self) -> PathBuf {
        self.folders.data.join("replays")
    }

    /// Only this is ever cleared out, so nothing that the player put in `replays` is.
    fn recent_folder(&self) -> PathBuf {
        self.folders.data.join("replays/recent")
    }

    pub fn new_replay(&self, game: Game) -> io::Result<(ReplayFile, Box<dyn Write + Send>)> {
        let last = self.unsorted_replays().iter().filter_map(ReplayFile::number).max();
        let number = last.unwrap_or(0).saturating_add(1);
        let stem = format!("{}-{game}{NUMBER_MARK}{number}", files::timestamp());
        let folder = self.recent_folder();
        let (path, file) = files::create_new(self.storage(), &folder, &stem, EXTENSION)?;
        Ok((ReplayFile { path, is_kept: false }, file))
    }

    fn replay_paths_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = files::files_in(self.storage(), folder).unwrap_or_default();
        paths.retain(|path| files::has_extension(path, EXTENSION));
        paths
    }

    fn unsorted_replays(&self) -> Vec<ReplayFile> {
        let mut replays = Vec::new();
        for path in self.replay_paths_in(&self.kept_folder()) {
            replays.push(ReplayFile { path, is_kept: true });
        }
        for path in self.replay_paths_in(&self.recent_folder()) {
            replays.push(ReplayFile { path, is_kept: false });
        }
        replays
    }

    /// Newest first.
    pub fn replays(&self) -> Vec<ReplayFile> {
        let mut replays = self.unsorted_replays();
        replays.sort_by_cached_key(|replay| {
            let modified = self.storage.about(&replay.path).ok().and_then(|about| about.modified);
            Reverse((replay.number(), modified, replay.name()))
        });
        replays
    }

    pub fn keep_replay(&self, replay: &mut ReplayFile) -> io::Result<()> {
        if replay.is_kept {
            return Ok(());
        }
        let folder = self.kept_folder();
        let stem = replay.name();
        replay.path = files::move_to_new(self.storage(), &replay.path, &folder, &stem, EXTENSION)?;
        replay.is_kept = true;
        Ok(())
    }

    pub fn discard_replay(&self, replay: ReplayFile) {
        // One that cannot be removed now will be tried again when it is old.
        _ = self.storage.remove(&replay.path);
    }

    /// For when the scores are lost, and with them the knowledge of which replays must stay.
    pub fn keep_all_replays(&self) {
        for mut replay in self.replays() {
            // One that cannot be moved cannot be removed either.
            _ = self.keep_replay(&mut replay);
        }
    }

    /// Removes the replays that are neither kept, recent nor a top score's.
    pub fn prune_replays(
        &self,
        scores: &Scores,
        worth_of: impl Fn(&dyn Storage, &Path) -> ReplayWorth,
    ) {
        let mut matches = 0;
        let mut false_starts = 0;
        for replay in self.replays().into_iter().filter(|replay| !replay.is_kept) {
            let has_top_score = scores.holds_replay(&replay.name());
            if has_top_score && matches >= RECENT_MATCHES {
                continue;
            }
            let is_old = match worth_of(self.storage(), &replay.path) {
                ReplayWorth::Match => {
                    matches += 1;
                    matches > RECENT_MATCHES
                }
                ReplayWorth::FalseStart => {
                    false_starts += 1;
                    false_starts > RECENT_FALSE_STARTS || matches >= RECENT_MATCHES
                }
                ReplayWorth::Unknown => false,
            };
            if is_old && !has_top_score {
                self.discard_replay(replay);
            }
        }
    }
}
