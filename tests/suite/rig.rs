//! The real cabinet, with a home of its own and no window.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

use tankade::cabinet::{Button, Cabinet, Input, Network, PointerButton, Start, Surroundings};
use tankade::gfx::Image;
use tankade::platform::{Disk, Udp, home_at};
use tankade::session::net::Link;
use tankade::session::replay::Replay;
use tankade::sim::{Chance, Player, Setup};
use tankade::store::{Home, KeyCode};
use tankade::view::Language;
use tankade::view::picture::screenshot_png;
use tempfile::TempDir;

use crate::samples::sample;
use crate::setups::HUMANS;

/// From a rig's start to the first tick of its match.
pub const GET_READY_TICKS: u32 = 99;
const PATIENCE_TICKS: u32 = 40_000;
const FAILED_FRAMES_FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// Listens and dials on loopback, whatever is asked for.
struct Loopback;

impl Network for Loopback {
    fn listen(&self, bind: SocketAddr) -> io::Result<(Box<dyn Link>, Vec<SocketAddr>)> {
        let any_port = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        Udp.listen(if bind.ip().is_loopback() { bind } else { any_port })
    }

    fn dial(&self, address: &str) -> io::Result<(Box<dyn Link>, SocketAddr)> {
        match address.parse::<SocketAddr>() {
            Ok(parsed) if parsed.ip().is_loopback() => Udp.dial(address),
            _ => Err(io::ErrorKind::InvalidInput.into()),
        }
    }
}

pub struct Rig {
    pub cabinet: Cabinet,
    pub folder: PathBuf,
    /// Keeps `folder` from being removed, if the rig made it.
    scratch: Option<TempDir>,
}

pub fn free_address() -> SocketAddr {
    UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

pub fn key_down(key: KeyCode) -> Input {
    Input::Key { key, down: true }
}

pub fn key_up(key: KeyCode) -> Input {
    Input::Key { key, down: false }
}

impl Rig {
    pub fn new(start: Start) -> Self {
        Self::speaking(Language::English, start)
    }

    pub fn speaking(language: Language, start: Start) -> Self {
        let scratch = TempDir::new().unwrap();
        let rig = Self::at(scratch.path(), language, start);
        Self { scratch: Some(scratch), ..rig }
    }

    pub fn playing(setup: Setup) -> Self {
        Self::new(Start::Play(setup, HUMANS))
    }

    pub fn at(folder: &Path, system_language: Language, start: Start) -> Self {
        let rig = Self::in_home(home_at(folder), system_language, start);
        Self { folder: folder.into(), ..rig }
    }

    pub fn in_home(home: Home, system_language: Language, start: Start) -> Self {
        let mut chance = Chance::new(1);
        let surroundings = Surroundings {
            home,
            system_language,
            fullscreen: None,
            entropy: Box::new(move || chance.seed()),
            network: Box::new(Loopback),
        };
        let cabinet = Cabinet::new(surroundings, start).unwrap();
        let mut rig = Self { cabinet, folder: PathBuf::new(), scratch: None };
        rig.wait(1);
        rig
    }

    /// Stops the game without letting it tidy up. The home lasts as long as what is returned.
    pub fn kill(self) -> (PathBuf, Option<TempDir>) {
        (self.folder, self.scratch)
    }

    /// A sample that the game is free to change.
    pub fn copy_of(&self, name: &str) -> PathBuf {
        let path = self.folder.join(format!("dropped-{name}"));
        fs::copy(sample(name), &path).unwrap();
        path
    }

    pub fn home(&self) -> Home {
        home_at(&self.folder)
    }

    pub fn newest_replay(&self) -> Replay {
        Replay::open(&Disk, &self.home().replays()[0].path).unwrap()
    }

    pub fn screen(&self) -> &'static str {
        self.cabinet.screen_name()
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.cabinet.tick();
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, screen: &str) {
        for _ in 0..PATIENCE_TICKS {
            self.wait(1);
            if self.screen() == screen {
                return;
            }
        }
        panic!("still on {} instead of {screen}", self.screen());
    }

    /// The music stops at the moment that a match ends.
    pub fn wait_for_silence(&mut self) {
        while self.cabinet.music().is_some() {
            self.wait(1);
        }
    }

    /// All arrive within one tick.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.cabinet.input(input);
        }
        self.wait(1);
    }

    pub fn close_window(&mut self) {
        self.send([Input::CloseRequested]);
    }

    /// One key a tick.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send([key_down(key), key_up(key)]);
        }
    }

    pub fn hold(&mut self, key: KeyCode, ticks: u32) {
        self.send([key_down(key)]);
        self.wait(ticks - 1);
        self.cabinet.input(key_up(key));
    }

    /// One button a tick, on player 1's pad.
    pub fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            let input = |down| Input::Pad { player: Player::One, button, down };
            self.send([input(true), input(false)]);
        }
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let click = |down| Input::Click { button: PointerButton::Primary, down };
        self.send([Input::Pointer(from), click(true)]);
        self.send([Input::Pointer(to), click(false)]);
    }

    pub fn click(&mut self, at: (i32, i32)) {
        self.drag(at, at);
    }

    pub fn type_in(&mut self, text: &str) {
        self.send(text.chars().map(Input::Typed));
    }

    /// Checks which screen is up, and that all its text fits. With `$TANKADE_SHOTS` set, the
    /// frame is saved in that folder.
    #[track_caller]
    pub fn see(&mut self, screen: &str) -> Image {
        assert_eq!(self.screen(), screen);
        let mut cut_texts = 0;
        let frame = self.cabinet.frame().painted(|canvas| {
            self.cabinet.draw(canvas);
            cut_texts = canvas.cut_texts();
        });
        if let Some(folder) = env::var_os("TANKADE_SHOTS") {
            save_frame(&frame, screen, folder.as_ref());
        } else if cut_texts > 0 {
            save_frame(&frame, screen, FAILED_FRAMES_FOLDER.as_ref());
        }
        assert_eq!(cut_texts, 0, "text overflows on {screen}; see {FAILED_FRAMES_FOLDER}");
        let is_opaque = frame.pixels().iter().all(|&[.., alpha]| alpha == u8::MAX);
        assert!(is_opaque, "{screen} leaves pixels undrawn");
        frame
    }
}

/// The file is named after the test, its line and the screen.
#[track_caller]
fn save_frame(frame: &Image, screen: &str, folder: &Path) {
    let test = thread::current().name().unwrap().replace(':', "-");
    let line = Location::caller().line();
    let screen = screen.replace(' ', "-");
    let path = folder.join(format!("{test}-{line:03}-{screen}.png"));
    fs::write(path, screenshot_png(frame).unwrap()).unwrap();
}
