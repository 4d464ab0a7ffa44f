//! What every screen may use: the store, the controls, sounds and notices.

use std::cell::{RefCell, RefMut};
use std::fmt::Display;
use std::io;
use std::net::SocketAddr;
use std::path::Path;

use super::input::{Action, Controller, Controls, Keyboard, Scheme};
use super::notices::Notices;
use crate::map::Note;
use crate::session::net::Link;
use crate::sim::{Chance, MAX_PLAYERS, Player};
use crate::store::{Home, Progress, Runs, Scores, SettingsFile, Slip, Storage, Stored, Trouble};
use crate::view::art::Sprites;
use crate::view::sound::{Cue, Effect};
use crate::view::ui::{Decor, Skin, Tones};
use crate::view::{Frame, Language, Line, Look, Rumble, Strings, Text};

pub type Rumbles = [Option<Rumble>; MAX_PLAYERS];

/// Enough that a busy tick need not allocate.
const CUES_RESERVED: usize = 64;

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

pub struct Context {
    pub home: Home,
    pub settings: SettingsFile,
    pub scores: Stored<Scores>,
    pub progress: Stored<Progress>,
    pub runs: Stored<Runs>,
    pub(super) controls: Controls,
    pub network: Box<dyn Network>,
    pub cues: Vec<Cue>,
    /// For each pad, during this tick.
    pub rumbles: Rumbles,
    /// For tanks and badges in menus.
    pub sprites: Sprites,
    pub(super) notices: Notices,
    pub is_fullscreen: bool,
    pub frame: Frame,
    /// Goes up with each input and each change of screen or frame, for what is painted only then.
    pub revision: u64,
    decor: RefCell<Option<Decor>>,
    entropy: Box<dyn FnMut() -> u64>,
    system_language: Language,
}

impl Context {
    pub fn new(surroundings: Surroundings) -> Self {
        let Surroundings { home, system_language, fullscreen, entropy, network } = surroundings;
        let settings = home.settings();
        let scores = home.scores();
        if scores.was_set_aside() {
            home.keep_all_replays();
        }
        Self {
            is_fullscreen: fullscreen.unwrap_or(settings.fullscreen),
            controls: Controls::new(Keyboard::with_labels(&settings.key_labels)),
            settings,
            scores,
            progress: home.progress(),
            runs: home.runs(),
            home,
            network,
            cues: Vec::with_capacity(CUES_RESERVED),
            rumbles: Rumbles::default(),
            sprites: Sprites::default(),
            frame: Frame::WIDE,
            revision: 0,
            decor: RefCell::default(),
            entropy,
            system_language,
            notices: Notices::default(),
        }
    }

    /// Says whether a notice is showing, or has just gone.
    pub fn tick(&mut self) -> bool {
        self.controls.end_tick();
        self.settings.tick();
        let troubles = [
            self.settings.take_troubles(),
            self.scores.take_troubles(),
            self.progress.take_troubles(),
            self.runs.take_troubles(),
        ];
        let strings = self.strings();
        for trouble in troubles.iter().flatten() {
            self.notices.queue(describe_trouble(trouble, strings));
        }
        self.notices.tick()
    }

    /// For how long a key or a button that does `action` has been down.
    pub fn held_ticks(&self, action: Action, scheme: Scheme) -> Option<u32> {
        self.controls.held_ticks(action, scheme, &self.settings.keys)
    }

    /// That seat's pad if a pad was used last, and otherwise its keys.
    pub fn controller_of(&self, seat: Player) -> Controller {
        if self.controls.used_pad_last { Controller::Pad(seat) } else { Controller::Keys(seat) }
    }

    pub fn storage(&self) -> &dyn Storage {
        self.home.storage()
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

    /// The pictures that menus are dressed in. Only one skin's are kept.
    pub fn decor(&self, skin: Skin) -> RefMut<'_, Decor> {
        RefMut::map(self.decor.borrow_mut(), |slot| Decor::kept_in(slot, skin, Tones::MENU))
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

    /// Says what the file of the map `name` holds that the map does not.
    pub fn mention(&mut self, name: &str, notes: &[Note]) {
        for note in notes {
            self.notices.queue(self.strings().fill(Text::MapNote, &[&name, note]));
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        self.set_fullscreen(!self.is_fullscreen);
    }

    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
        self.settings.update(|settings| settings.fullscreen = is_fullscreen);
    }

    /// If the key that was just pressed is a player's, the next run will know what is printed on it.
    pub fn remember_key_label(&mut self) {
        let Some(key) = self.controls.last_key() else { return };
        if !self.settings.keys.all().contains(&key) {
            return;
        }
        let label = self.controls.keyboard.own_label(key);
        if label != self.settings.key_labels.get(&key).copied() {
            self.settings.update(|settings| match label {
                Some(label) => settings.key_labels.insert(key, label),
                None => settings.key_labels.remove(&key),
            });
        }
    }

    /// A file that has been damaged meanwhile is mended from what this run knows.
    pub fn finish_saving(&mut self) {
        self.scores.reload();
        self.progress.reload();
        self.runs.reload();
        self.settings.flush();
    }

    pub fn save_picture(&mut self, name: Option<&str>, png: io::Result<Vec<u8>>) {
        match png.and_then(|png| self.home.save_picture(name, &png)) {
            Ok(path) => {
                self.sound(Effect::Shutter);
                self.notify(Text::SavedTo, &[&path.display()]);
            }
            Err(error) => self.complain(Text::CannotSave, &[&error]),
        }
    }
}

fn describe_trouble(trouble: &Trouble, strings: &Strings) -> Line {
    match trouble {
        Trouble::Slips(path, slips) => describe_slips(path, slips, strings),
        Trouble::SetAside(path) => strings.fill(Text::FileSetAside, &[&path.display()]),
        Trouble::Newer(path) => strings.fill(Text::FileNewer, &[&path.display()]),
        Trouble::Failed(path, error) => strings.fill(Text::FileFailed, &[&path.display(), error]),
    }
}

/// The first in full, and the lines of the others.
fn describe_slips(path: &Path, slips: &[Slip], strings: &Strings) -> Line {
    const MOST_LINES_NAMED: usize = 12;
    let Some((first, others)) = slips.split_first() else { return Line::default() };
    let path = path.display();
    if others.is_empty() {
        return strings.fill(Text::FileSlip, &[&first.line, &path, &first.cause]);
    }
    let lines = others.iter().take(MOST_LINES_NAMED).map(|slip| slip.line.to_string());
    let lines = lines.collect::<Vec<_>>().join(", ");
    strings.fill(Text::FileSlips, &[&first.line, &path, &first.cause, &lines])
}
