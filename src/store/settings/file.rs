//! The settings in use, and a thread that saves them, so that a slow disk holds up no frame.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::{Settings, text};
use crate::store::{StagedFile, Trouble, files};

const MAX_BYTES: usize = 64 << 10;
/// A run of changes, such as a volume being turned, is saved once, this long after its last.
const SETTLING_TIME: Duration = Duration::from_millis(300);

pub struct SettingsFile {
    path: PathBuf,
    settings: Settings,
    writer: Option<(Sender<Settings>, JoinHandle<()>)>,
    report: Sender<Trouble>,
    troubles: Receiver<Trouble>,
}

impl SettingsFile {
    pub(in crate::store) fn load(path: PathBuf) -> Self {
        let (report, troubles) = channel();
        let mut file = Self { path, settings: Settings::default(), writer: None, report, troubles };
        match read(&file.path) {
            Ok(contents) => file.take_in(contents),
            Err(trouble) => _ = file.report.send(trouble),
        }
        file
    }

    fn take_in(&mut self, contents: Contents) {
        self.settings = contents.reading.settings;
        if !contents.is_text {
            return save(&self.path, &self.settings, &self.settings, &self.report);
        }
        if !contents.reading.slips.is_empty() {
            _ = self.report.send(Trouble::Slips(self.path.clone(), contents.reading.slips));
        }
    }

    /// The change holds at once, and for this run even if it cannot be saved.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        let before = self.settings.clone();
        let result = change(&mut self.settings);
        if self.settings != before {
            let (changes, _) = self.writer.get_or_insert_with(|| {
                let (sender, changes) = channel();
                let path = self.path.clone();
                let report = self.report.clone();
                (sender, std::thread::spawn(move || keep_saving(&path, before, &changes, &report)))
            });
            _ = changes.send(self.settings.clone());
        }
        result
    }

    /// Waits until every change is saved.
    pub fn flush(&mut self) {
        if let Some((changes, thread)) = self.writer.take() {
            drop(changes);
            _ = thread.join();
        }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles.try_iter().collect()
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.flush();
    }
}

impl std::ops::Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

struct Contents {
    text: String,
    /// False if it holds bytes that writing the text back would lose.
    is_text: bool,
    reading: text::Reading,
}

/// Fails if the file must not be written over.
fn read(path: &Path) -> Result<Contents, Trouble> {
    let failed = |error| Trouble::Failed(path.into(), error);
    let bytes = match files::read_at_most(path, MAX_BYTES + 1) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(failed)?,
    };
    if bytes.len() > MAX_BYTES {
        return Err(failed(io::Error::other("it is over 64 KiB")));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let reading = text::read(&text);
    if reading.is_newer {
        return Err(Trouble::Newer(path.into()));
    }
    Ok(Contents { is_text: !is_malformed && !text.contains('\0'), text: text.into(), reading })
}

fn keep_saving(
    path: &Path,
    mut saved: Settings,
    changes: &Receiver<Settings>,
    report: &Sender<Trouble>,
) {
    while let Ok(mut latest) = changes.recv() {
        while let Ok(later) = changes.recv_timeout(SETTLING_TIME) {
            latest = later;
        }
        match try_save(path, &saved, &latest, report) {
            Ok(()) => saved = latest,
            Err(trouble) => _ = report.send(trouble),
        }
    }
}

fn save(path: &Path, before: &Settings, after: &Settings, report: &Sender<Trouble>) {
    if let Err(trouble) = try_save(path, before, after, report) {
        _ = report.send(trouble);
    }
}

/// Changes only what differs, so that what another copy or a person has changed meanwhile is kept.
fn try_save(
    path: &Path,
    before: &Settings,
    after: &Settings,
    report: &Sender<Trouble>,
) -> Result<(), Trouble> {
    let failed = |error| Trouble::Failed(path.into(), error);
    let _lock = files::lock_beside(path).map_err(failed)?;
    let contents = read(path)?;
    let old = if contents.is_text { &contents.text } else { "" };
    let new = text::revise(old, before, after);
    let staged = StagedFile::holding(path, new.as_bytes(), true).map_err(failed)?;
    if !contents.is_text {
        _ = report.send(Trouble::SetAside(files::copy_aside(path).map_err(failed)?));
    }
    staged.commit().map_err(failed)
}
