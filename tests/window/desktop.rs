//! A screen with a window manager, and the game on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tankade::gfx::Color;
use tankade::platform::{Disk, home_at};
use tankade::session::replay::{Frame, Replay};
use tankade::sim::{Crew, Happening, Player, to_px};
use tankade::store::{Home, Storage};
use tankade::view::art::palette::GOLD;
use tankade::view::ui::Tones;
use tempfile::TempDir;

pub const SCREEN_WIDTH: usize = 1280;
pub const SCREEN_HEIGHT: usize = 800;
const PATIENCE: Duration = Duration::from_secs(30);
const RETRY_MILLISECONDS: u64 = 30;

/// A menu's panel has more pixels than this of its colour, which nothing in a match has.
const MENU_PIXELS: usize = 4000;
/// The get-ready's band has a gold edge from one side of the field to the other.
const BAND_EDGE_PIXELS: usize = 500;

pub type Rgb = [u8; 3];

/// Ends its process when dropped.
pub struct Process {
    pub child: Child,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[track_caller]
pub fn await_some<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() <= PATIENCE, "gave up waiting for {what}");
        pause(RETRY_MILLISECONDS);
    }
}

#[track_caller]
pub fn await_true(what: &str, mut condition: impl FnMut() -> bool) {
    await_some(what, || condition().then_some(()));
}

pub fn pause(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}

/// A screen of its own, and a home for the game.
pub struct Desktop {
    window_manager: Option<Process>,
    server: Child,
    display: String,
    pixels: usize,
    folder: TempDir,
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
        Self::sized(SCREEN_WIDTH, SCREEN_HEIGHT)
    }

    pub fn sized(width: usize, height: usize) -> Self {
        let mut desktop = Self::with_bare_screen(width, height);
        desktop.start_window_manager();
        // In the corner, the pointer chooses nothing.
        desktop.xdotool(&format!("mousemove {} {}", width - 1, height - 1));
        desktop
    }

    fn with_bare_screen(width: usize, height: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut printed = BufReader::new(server.stdout.take().unwrap()).lines();
        let number = printed.next().unwrap().unwrap();
        Self {
            window_manager: None,
            server,
            display: format!(":{number}"),
            pixels: width * height,
            folder,
        }
    }

    fn start_window_manager(&mut self) {
        let ready = self.folder.path().join("ready");
        let mut openbox = self.command("openbox");
        openbox.args(["--startup", &format!("touch {}", ready.display())]);
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        let child = openbox.spawn().expect("openbox is installed");
        self.window_manager = Some(Process { child });
        await_true("the window manager", || ready.exists());
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command.env_remove("WAYLAND_DISPLAY");
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    pub fn xdotool(&self, line: &str) -> String {
        let output = self.command("xdotool").args(line.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Runs one of the desktop's tools.
    pub fn run(&self, line: &str) {
        let mut words = line.split(' ');
        let program = words.next().unwrap();
        let status = self.command(program).args(words).status().unwrap();
        assert!(status.success(), "{line}");
    }

    fn home_folder(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    pub fn home(&self) -> Home {
        home_at(&self.home_folder())
    }

    /// Any file of that kind in one of the home's folders.
    pub fn file_in(&self, folder: &str, extension: &str) -> Option<PathBuf> {
        let files = Disk.list(&self.home_folder().join(folder)).ok()?;
        files.into_iter().find(|path| path.extension() == Some(extension.as_ref()))
    }

    pub fn write_settings(&self, text: &str) {
        fs::create_dir_all(self.home_folder()).unwrap();
        fs::write(self.home_folder().join("settings.toml"), text).unwrap();
    }

    pub fn start(&self, line: &str) -> Process {
        let mut command = self.command(env!("CARGO_BIN_EXE_tankade"));
        command.args(line.split(' '));
        command.env("TANKADE_HOME", self.home_folder()).env("LANG", "C.UTF-8");
        Process { child: command.spawn().unwrap() }
    }

    /// Starts the game without sound, and gives its window's id once it has the focus and a picture.
    pub fn launch(&self, line: &str) -> (Process, String) {
        let game = self.start(&format!("{line} --mute"));
        let process_id = game.child.id().to_string();
        await_true("the window", || self.xdotool("getactivewindow getwindowpid") == process_id);
        await_true("a picture", || self.count(GOLD) > 0);
        (game, self.xdotool("getactivewindow"))
    }

    pub fn close(&self, mut game: Process) {
        // Asked again until it goes: a window manager can miss the first key on a new display.
        let status = await_some("the game to close", || {
            self.xdotool("key alt+F4 sleep 0.5");
            game.child.try_wait().unwrap()
        });
        assert!(status.success());
    }

    pub fn screen_file(&self) -> PathBuf {
        self.folder.path().join("Xvfb_screen0")
    }

    /// The screen's pixels, from the end of the file in which Xvfb keeps them.
    pub fn screen(&self) -> Vec<Rgb> {
        const PIXEL_BYTES: usize = 4;
        let dump = fs::read(self.screen_file()).unwrap();
        let start = dump.len() - PIXEL_BYTES * self.pixels;
        dump[start..].chunks(PIXEL_BYTES).map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect()
    }

    pub fn count(&self, color: Color) -> usize {
        let wanted = [color.r, color.g, color.b];
        self.screen().iter().filter(|&&pixel| pixel == wanted).count()
    }

    pub fn await_size(&self, window: &str, size: &str) {
        let geometry = || self.xdotool(&format!("getwindowgeometry {window}"));
        await_true(size, || geometry().ends_with(size));
    }

    pub fn await_menu(&self) {
        await_true("a menu", || self.count(Tones::MENU.plate) > MENU_PIXELS);
    }

    pub fn await_no_menu(&self) {
        await_true("the menu to go", || self.count(Tones::MENU.plate) <= MENU_PIXELS);
    }

    pub fn await_play(&self) {
        let is_band_edge =
            |pixels: &[Rgb]| pixels.iter().all(|&pixel| pixel == [GOLD.r, GOLD.g, GOLD.b]);
        await_true("play to begin", || !self.screen().windows(BAND_EDGE_PIXELS).any(is_band_edge));
    }

    /// That of the first match, once enough of it is on disk to open.
    pub fn replay(&self) -> Option<Replay> {
        let oldest = self.home().replays().pop()?;
        Replay::open(&Disk, &oldest.path).ok()
    }

    pub fn recorded(&self) -> Vec<Frame> {
        let mut replay = self.replay().expect("the replay opens");
        (0..=replay.last_tick()).map(|tick| replay.frame(tick).unwrap().clone()).collect()
    }

    /// Whether the recording shows that both players have driven up and fired.
    pub fn has_seen_both_play(&self) -> bool {
        let frames = self.recorded();
        let has_played = |player| has_driven_up(&frames, player) && has_fired(&frames, player);
        has_played(Player::One) && has_played(Player::Two)
    }
}

fn has_driven_up(frames: &[Frame], player: Player) -> bool {
    const WELL_ABOVE_START_Y: i32 = 470;
    let mut tanks = frames.iter().filter_map(|frame| frame.scene.battle()?.tank_of(player));
    tanks.any(|tank| to_px(tank.area.at[1]) < WELL_ABOVE_START_Y)
}

fn has_fired(frames: &[Frame], player: Player) -> bool {
    let shooter = Crew::Player(player);
    let mut events = frames.iter().flat_map(|frame| &frame.events);
    events.any(|event| matches!(event.what, Happening::Shot { crew, .. } if crew == shooter))
}
