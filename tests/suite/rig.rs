//! The real cabinet, with a home of its own and no window.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use tankade::cabinet::{Button, Cabinet, Input, Network, PointerButton, Start, Surroundings};
use tankade::gfx::Image;
use tankade::map::builtin;
use tankade::platform::Udp;
use tankade::platform::home_at;
use tankade::session::Driver;
use tankade::session::Drivers;
use tankade::session::net::Link;
use tankade::sim::{Chance, Player, Setup};
use tankade::store::{Home, KeyCode};
use tankade::view::{Language, blank_frame};
use tempfile::TempDir;

/// Listens and dials on loopback, whatever is asked for.
struct Loopback;

impl Network for Loopback {
    fn listen(&self, bind: SocketAddr) -> std::io::Result<(Box<dyn Link>, Vec<SocketAddr>)> {
        Udp.listen(if bind.ip().is_loopback() { bind } else { ([127, 0, 0, 1], 0).into() })
    }

    fn dial(&self, address: &str) -> std::io::Result<(Box<dyn Link>, SocketAddr)> {
        let is_loopback =
            address.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback());
        if is_loopback { Udp.dial(address) } else { Err(std::io::ErrorKind::InvalidInput.into()) }
    }
}

pub struct Rig {
    pub cabinet: Cabinet,
    pub folder: PathBuf,
    _scratch: Option<TempDir>,
}

pub fn free_address() -> SocketAddr {
    std::net::UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

pub fn on_map(name: &str, players: usize) -> Setup {
    Setup::new(Some(builtin::named(name).unwrap().map()), players, 1)
}

impl Rig {
    pub fn new(start: Start) -> Self {
        Self::speaking(Language::English, start)
    }

    pub fn speaking(language: Language, start: Start) -> Self {
        let scratch = TempDir::new().unwrap();
        let rig = Self::at(scratch.path(), language, start);
        Self { _scratch: Some(scratch), ..rig }
    }

    pub fn playing(setup: Setup) -> Self {
        Self::new(Start::Play(setup, Drivers::all(Driver::Human)))
    }

    pub fn at(folder: &Path, system_language: Language, start: Start) -> Self {
        Self { folder: folder.into(), ..Self::in_home(home_at(folder), system_language, start) }
    }

    pub fn in_home(home: Home, system_language: Language, start: Start) -> Self {
        let mut chance = Chance::new(1);
        let entropy = Box::new(move || chance.seed());
        let surroundings = Surroundings {
            home,
            system_language,
            fullscreen: None,
            entropy,
            network: Box::new(Loopback),
        };
        let mut rig = Self {
            cabinet: Cabinet::new(surroundings, start).unwrap(),
            folder: PathBuf::new(),
            _scratch: None,
        };
        rig.wait(1);
        rig
    }

    /// Stops the game without letting it tidy up. The home lasts as long as what is returned.
    pub fn kill(self) -> (PathBuf, Option<TempDir>) {
        (self.folder, self._scratch)
    }

    /// A sample that the game is free to change.
    pub fn copy_of(&self, sample: &str) -> PathBuf {
        let path = self.folder.join(format!("dropped-{sample}"));
        std::fs::copy(crate::sample(sample), &path).unwrap();
        path
    }

    pub fn home(&self) -> Home {
        home_at(&self.folder)
    }

    pub fn screen(&self) -> &'static str {
        self.cabinet.screen_name()
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.cabinet.tick());
    }

    #[track_caller]
    pub fn wait_for(&mut self, screen: &str) {
        let has_come = (0..40_000).any(|_| {
            self.wait(1);
            self.screen() == screen
        });
        assert!(has_come, "still on {} instead of {screen}", self.screen());
    }

    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.cabinet.input(input));
        self.wait(1);
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.send([true, false].map(|down| Input::Key { key, down })));
    }

    pub fn hold(&mut self, key: KeyCode, ticks: u32) {
        self.send([Input::Key { key, down: true }]);
        self.wait(ticks - 1);
        self.cabinet.input(Input::Key { key, down: false });
    }

    pub fn pad(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|&button| {
            self.send([true, false].map(|down| Input::Pad { player: Player::One, button, down }))
        });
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
        let mut frame = blank_frame();
        let mut canvas = frame.canvas();
        self.cabinet.draw(&mut canvas);
        let (cut, line) = (canvas.cut_texts(), std::panic::Location::caller().line());
        let folder = std::env::var_os("TANKADE_SHOTS").map(PathBuf::from);
        if let Some(folder) = folder.or((cut > 0).then(|| env!("CARGO_TARGET_TMPDIR").into())) {
            let name = format!(
                "{}-{line:03}-{}.png",
                std::thread::current().name().unwrap().replace(':', "-"),
                screen.replace(' ', "-")
            );
            std::fs::write(
                folder.join(name),
                tankade::view::picture::screenshot_png(&frame).unwrap(),
            )
            .unwrap();
        }
        assert_eq!(
            cut,
            0,
            "text overflows on {screen}; the frame is in {}",
            env!("CARGO_TARGET_TMPDIR")
        );
        assert!(
            frame.pixels().iter().all(|pixel| pixel[3] == 255),
            "{screen} leaves pixels undrawn"
        );
        frame
    }
}
