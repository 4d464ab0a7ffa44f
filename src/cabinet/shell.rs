//! What every screen may use: the store, the controls, sounds and notices.

use std::fmt::Display;
use std::io;
use std::net::SocketAddr;

use super::controls::Controls;
use super::notices::Notices;
use crate::session::net::Link;
use crate::sim::Chance;
use crate::store::{Home, Progress, Scores, Settings, Stored, Trouble};
use crate::view::sound::{Cue, Effect};
use crate::view::{Language, Look, Strings, Text};

/// Opens sockets. Nothing else in the cabinet can.
pub trait Network {
    /// A link that listens on `bind`, and the addresses at which a guest may find it.
    fn listen(&self, bind: SocketAddr) -> io::Result<(Box<dyn Link>, Vec<SocketAddr>)>;

    /// A link from which to reach `address`, and what that address stands for.
    fn dial(&self, address: &str) -> io::Result<(Box<dyn Link>, SocketAddr)>;
}

/// All that the cabinet knows of the machine.
pub struct Surroundings {
    pub home: Home,
    pub system_language: Language,
    /// Overrides the setting for this run.
    pub fullscreen: Option<bool>,
    /// Unguessable numbers, for seeds and codes.
    pub entropy: Box<dyn FnMut() -> u64>,
    pub network: Box<dyn Network>,
}

pub struct Shell {
    pub home: Home,
    pub settings: Stored<Settings>,
    pub scores: Stored<Scores>,
    pub progress: Stored<Progress>,
    pub(super) controls: Controls,
    pub network: Box<dyn Network>,
    pub cues: Vec<Cue>,
    pub(super) notices: Notices,
    pub is_fullscreen: bool,
    entropy: Box<dyn FnMut() -> u64>,
    system_language: Language,
}

impl Shell {
    pub fn new(
        Surroundings { home, system_language, fullscreen, entropy, network }: Surroundings,
    ) -> Self {
        let (settings, scores) = (home.settings(), home.scores());
        if scores.was_set_aside() {
            home.keep_all_replays();
        }
        Self {
            is_fullscreen: fullscreen.unwrap_or(settings.fullscreen),
            settings,
            scores,
            progress: home.progress(),
            home,
            controls: Controls::default(),
            network,
            cues: Vec::with_capacity(64),
            entropy,
            system_language,
            notices: Notices::default(),
        }
    }

    /// Says whether a notice is showing, or has just gone.
    pub fn tick(&mut self) -> bool {
        self.controls.end_tick();
        let troubles = [
            self.settings.take_troubles(),
            self.scores.take_troubles(),
            self.progress.take_troubles(),
        ];
        let strings = self.strings();
        for trouble in troubles.iter().flatten() {
            self.notices.queue(match trouble {
                Trouble::SetAside(path) => strings.fill(Text::FileSetAside, &[&path.display()]),
                Trouble::Newer(path) => strings.fill(Text::FileNewer, &[&path.display()]),
                Trouble::Failed(path, error) => {
                    strings.fill(Text::FileFailed, &[&path.display(), error])
                }
            });
        }
        self.notices.tick()
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn strings(&self) -> &'static Strings {
        self.language().strings()
    }

    pub fn look(&self) -> Look {
        Look { strings: self.strings(), reduced_motion: self.settings.reduced_motion }
    }

    pub fn seed(&mut self) -> u64 {
        (self.entropy)()
    }

    pub fn chance(&mut self) -> Chance {
        Chance::new(self.seed())
    }

    pub fn sound(&mut self, effect: Effect) {
        self.cues.push(effect.centered());
    }

    pub fn notify(&mut self, text: Text, values: &[&dyn Display]) {
        self.notices.answer(self.strings().fill(text, values));
    }

    pub fn complain(&mut self, text: Text, values: &[&dyn Display]) {
        self.sound(Effect::Refuse);
        self.notify(text, values);
    }

    pub fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.is_fullscreen;
        self.is_fullscreen = fullscreen;
        self.settings.update(|settings| settings.fullscreen = fullscreen);
    }

    pub fn save_picture(&mut self, name: Option<&str>, png: image::ImageResult<Vec<u8>>) {
        match png.map_err(io::Error::other).and_then(|png| self.home.save_picture(name, &png)) {
            Ok(path) => {
                self.sound(Effect::Shutter);
                self.notify(Text::SavedTo, &[&path.display()]);
            }
            Err(error) => self.complain(Text::CannotSave, &[&error]),
        }
    }
}
