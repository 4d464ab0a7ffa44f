//! The settings in use. They are saved in the background, so that a slow disk holds up no frame.

use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{Settings, text};
use crate::store::{Home, Storage, Trouble, Worker, files};

const MAX_KIB: usize = 64;
const MAX_BYTES: usize = MAX_KIB * 1024;
/// A run of changes, such as a volume being turned, is saved once, this long after its last.
const SETTLING_TICKS: u8 = 18;

pub struct SettingsFile {
    settings: Settings,
    /// Until the latest change is handed to the saver.
    ticks_until_saving: Option<u8>,
    to_save: Sender<Settings>,
    worker: Arc<dyn Worker>,
    troubles: Receiver<Trouble>,
}

impl SettingsFile {
    pub(in crate::store) fn load(home: &Home, path: PathBuf) -> Self {
        let (report, troubles) = channel();
        let (to_save, changes) = channel();
        let storage = Arc::clone(&home.storage);
        let mut saver = Saver { storage, path, saved: Settings::default(), report };
        saver.load();
        let settings = saver.saved.clone();
        let save_latest = move || {
            if let Some(latest) = changes.try_iter().last() {
                saver.save(latest);
            }
        };
        let worker = home.background().start(Box::new(save_latest));
        Self { settings, ticks_until_saving: None, to_save, worker, troubles }
    }

    /// The change holds at once, and for this run even if it cannot be saved.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        let before = self.settings.clone();
        let result = change(&mut self.settings);
        if self.settings != before {
            self.ticks_until_saving = Some(SETTLING_TICKS);
        }
        result
    }

    pub fn is_settling(&self) -> bool {
        self.ticks_until_saving.is_some()
    }

    pub fn tick(&mut self) {
        match &mut self.ticks_until_saving {
            None => {}
            Some(0) => self.begin_saving(),
            Some(ticks) => *ticks -= 1,
        }
    }

    fn begin_saving(&mut self) {
        self.ticks_until_saving = None;
        _ = self.to_save.send(self.settings.clone());
        self.worker.wake();
    }

    /// Waits until every change is saved.
    pub fn flush(&mut self) {
        if self.is_settling() {
            self.begin_saving();
        }
        self.worker.finish();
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

impl Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

struct Saver {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    /// As they were last read or written.
    saved: Settings,
    report: Sender<Trouble>,
}

struct Contents {
    text: String,
    /// False if it holds bytes that writing the text back would lose.
    is_text: bool,
    reading: text::Reading,
}

impl Saver {
    fn load(&mut self) {
        let contents = match self.read() {
            Ok(contents) => contents,
            Err(trouble) => {
                self.tell(trouble);
                return;
            }
        };
        self.saved = contents.reading.settings;
        if !contents.is_text {
            // Saving sets the damaged file aside.
            self.save(self.saved.clone());
        } else if !contents.reading.slips.is_empty() {
            self.tell(Trouble::Slips(self.path.clone(), contents.reading.slips));
        }
    }

    fn save(&mut self, settings: Settings) {
        match self.write(&settings) {
            Ok(()) => self.saved = settings,
            Err(trouble) => self.tell(trouble),
        }
    }

    fn tell(&self, trouble: Trouble) {
        _ = self.report.send(trouble);
    }

    fn failed(&self, error: io::Error) -> Trouble {
        Trouble::Failed(self.path.clone(), error)
    }

    /// Fails if the file must not be written over.
    fn read(&self) -> Result<Contents, Trouble> {
        let bytes = match files::read_at_most(&*self.storage, &self.path, MAX_BYTES + 1) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(self.failed(error)),
        };
        if bytes.len() > MAX_BYTES {
            let error = io::Error::other(format!("it is over {MAX_KIB} KiB"));
            return Err(self.failed(error));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        let reading = text::read(&text);
        if reading.is_newer {
            return Err(Trouble::Newer(self.path.clone()));
        }
        let is_text = !is_malformed && !text.contains('\0');
        Ok(Contents { text: text.into(), is_text, reading })
    }

    /// Changes only what differs, so that what another copy or a person has changed is kept.
    fn write(&self, settings: &Settings) -> Result<(), Trouble> {
        let storage = &*self.storage;
        let failed = |error| self.failed(error);
        let _lock = files::lock_beside(storage, &self.path).map_err(failed)?;
        let contents = self.read()?;
        if contents.is_text {
            let new = text::revise(&contents.text, &self.saved, settings);
            return files::replace(storage, &self.path, new.as_bytes()).map_err(failed);
        }
        let new = text::revise("", &self.saved, settings);
        let aside = files::replace_damaged(storage, &self.path, new.as_bytes()).map_err(failed)?;
        self.tell(Trouble::SetAside(aside));
        Ok(())
    }
}
