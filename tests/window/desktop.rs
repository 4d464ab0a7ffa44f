//! A screen with a window manager, and the game on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tankade::platform::Disk;
use tankade::platform::home_at;
use tankade::session::replay::{Frame, Replay};
use tankade::sim::{Crew, Happening, Player, to_px};

pub const SCREEN: (usize, usize) = (1280, 800);
const PATIENCE: Duration = Duration::from_secs(30);
pub const GOLD: [u8; 3] = [0xff, 0xcc, 0x33];

/// Ends its process when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(found) => return found,
            None if start.elapsed() > PATIENCE => panic!("gave up waiting for {what}"),
            None => pause(30),
        }
    }
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// A screen of its own, and a home for the game.
pub struct Desktop {
    _manager: Option<Process>,
    server: Child,
    display: String,
    folder: tempfile::TempDir,
}

impl Drop for Desktop {
    /// Asked rather than killed, so that it frees its display's number.
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.server.id().to_string()).status();
        _ = self.server.wait();
    }
}

impl Desktop {
    pub fn new() -> Self {
        let (folder, size) =
            (tempfile::tempdir().unwrap(), format!("{}x{}x24", SCREEN.0, SCREEN.1));
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &size,
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server =
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let display = format!(
            ":{}",
            BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        let mut desktop = Self { _manager: None, server, display, folder };
        let ready = desktop.folder.path().join("ready");
        let manager = desktop
            .command("openbox")
            .args(["--startup", &format!("touch {}", ready.display())])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        desktop._manager = Some(Process(manager.expect("openbox is installed")));
        eventually("the window manager", || ready.exists().then_some(()));
        desktop.xdotool("mousemove 1279 799");
        desktop
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    pub fn xdotool(&self, line: &str) -> String {
        String::from_utf8(self.command("xdotool").args(line.split(' ')).output().unwrap().stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    /// Runs one of the desktop's tools.
    pub fn run(&self, line: &str) {
        let mut words = line.split(' ');
        let status = self.command(words.next().unwrap()).args(words).status();
        assert!(status.unwrap().success(), "{line}");
    }

    pub fn write_settings(&self, text: &str) {
        std::fs::create_dir_all(self.home()).unwrap();
        std::fs::write(self.home().join("settings.toml"), text).unwrap();
    }

    pub fn await_size(&self, window: &str, size: &str) {
        let geometry = || self.xdotool(&format!("getwindowgeometry {window}"));
        eventually(size, || geometry().ends_with(size).then_some(()));
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Starts the game, and gives its window's id once it has the focus and a picture.
    pub fn launch(&self, line: &str) -> (Process, String) {
        let mut command = self.command(env!("CARGO_BIN_EXE_tankade"));
        let game = Process(
            command
                .args(line.split(' '))
                .arg("--mute")
                .env("TANKADE_HOME", self.home())
                .env("LANG", "C.UTF-8")
                .spawn()
                .unwrap(),
        );
        eventually("the window", || {
            (self.xdotool("getactivewindow getwindowpid") == game.0.id().to_string()).then_some(())
        });
        eventually("a picture", || (self.count(GOLD) > 0).then_some(()));
        (game, self.xdotool("getactivewindow"))
    }

    /// The screen's pixels, from the end of the file in which Xvfb keeps them.
    pub fn screen(&self) -> Vec<[u8; 3]> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump[dump.len() - 4 * SCREEN.0 * SCREEN.1..]
            .chunks(4)
            .map(|bgr| [bgr[2], bgr[1], bgr[0]])
            .collect()
    }

    pub fn count(&self, color: [u8; 3]) -> usize {
        self.screen().iter().filter(|&&pixel| pixel == color).count()
    }

    /// A menu's chosen row is a broad gold bar.
    pub fn await_menu(&self, is_up: bool) {
        eventually("a menu to come or go", || ((self.count(GOLD) > 4000) == is_up).then_some(()));
    }

    /// The get-ready's gold band has gone.
    pub fn await_play(&self) {
        eventually("play to begin", || (self.count(GOLD) < 500).then_some(()));
    }

    pub fn close(&self, mut game: Process) {
        // Asked again until it goes: a window manager can miss the first key on a new display.
        let status = eventually("the game to close", || {
            self.xdotool("key alt+F4 sleep 0.5");
            game.0.try_wait().unwrap()
        });
        assert!(status.success());
    }

    pub fn recorded(&self) -> Vec<Frame> {
        let mut replay =
            Replay::open(&Disk, &home_at(&self.home()).replays().pop().unwrap().path).unwrap();
        (0..=replay.last_tick()).map(|tick| replay.frame(tick).unwrap().clone()).collect()
    }

    /// Whether the recording shows that both players have driven up and fired.
    pub fn has_seen_both_play(&self) -> bool {
        let frames = self.recorded();
        [Player::One, Player::Two].into_iter().all(|player| {
            let mut tanks = frames.iter().filter_map(|frame| frame.scene.battle()?.tank_of(player));
            let mut events = frames.iter().flat_map(|frame| &frame.events);
            tanks.any(|tank| to_px(tank.area.at[1]) < 470) && events.any(|event| matches!(event.what, Happening::Shot { crew, .. } if crew == Crew::Player(player)))
        })
    }
}
