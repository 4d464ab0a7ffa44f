//! The real binary in a real window. Needs `Xvfb`, `openbox`, `xdotool` and Mesa's Vulkan drivers:
//!
//! `cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::net::UdpSocket;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tankade::session::replay::{Frame, Replay};
use tankade::sim::{Crew, Happening, Player, to_px};
use tankade::store::Home;
use tankade::view::picture::Studio;

const SCREEN: (usize, usize) = (1280, 800);
const PATIENCE: Duration = Duration::from_secs(30);
const GOLD: [u8; 3] = [0xff, 0xcc, 0x33];

/// Ends its process when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(found) => return found,
            None if start.elapsed() > PATIENCE => panic!("gave up waiting for {what}"),
            None => pause(30),
        }
    }
}

fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// A screen of its own, and a home for the game.
struct Desktop {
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
    fn new() -> Self {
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
            .stderr(Stdio::null())
            .spawn();
        desktop._manager = Some(Process(manager.expect("openbox is installed")));
        eventually("the window manager", || ready.exists().then_some(()));
        desktop.xdotool("mousemove 1279 799");
        desktop
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    fn xdotool(&self, line: &str) -> String {
        String::from_utf8(self.command("xdotool").args(line.split(' ')).output().unwrap().stdout)
            .unwrap()
            .trim()
            .to_owned()
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// Starts the game, and gives its window's id once it has the focus and a picture.
    fn launch(&self, line: &str) -> (Process, String) {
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
    fn screen(&self) -> Vec<[u8; 3]> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump[dump.len() - 4 * SCREEN.0 * SCREEN.1..]
            .chunks(4)
            .map(|bgr| [bgr[2], bgr[1], bgr[0]])
            .collect()
    }

    fn count(&self, color: [u8; 3]) -> usize {
        self.screen().iter().filter(|&&pixel| pixel == color).count()
    }

    /// A menu's chosen row is a broad gold bar.
    fn await_menu(&self, is_up: bool) {
        eventually("a menu to come or go", || ((self.count(GOLD) > 4000) == is_up).then_some(()));
    }

    /// The get-ready's gold band has gone.
    fn await_play(&self) {
        eventually("play to begin", || (self.count(GOLD) < 500).then_some(()));
    }

    fn close(&self, mut game: Process) {
        // Asked again until it goes: a window manager can miss the first key on a new display.
        let status = eventually("the game to close", || {
            self.xdotool("key alt+F4 sleep 0.5");
            game.0.try_wait().unwrap()
        });
        assert!(status.success());
    }

    fn recorded(&self) -> Vec<Frame> {
        let mut replay =
            Replay::open(&Home::at(&self.home()).replays().pop().unwrap().path).unwrap();
        (0..=replay.last_tick()).map(|tick| replay.frame(tick).unwrap().clone()).collect()
    }

    /// Whether the recording shows that both players have driven up and fired.
    fn has_seen_both_play(&self) -> bool {
        let frames = self.recorded();
        Player::BOTH.into_iter().all(|player| {
            let mut tanks = frames.iter().filter_map(|frame| frame.scene.battle()?.tank_of(player));
            let mut events = frames.iter().flat_map(|frame| &frame.events);
            tanks.any(|tank| to_px(tank.area.at[1]) < 470) && events.any(|event| matches!(event.what, Happening::Shot { crew, .. } if crew == Crew::Player(player)))
        })
    }
}

fn real_keys_move_and_fire_both_players_at_once(presenter: &str) {
    let desktop = Desktop::new();
    let (game, _) = desktop.launch(&format!(
        "play classic --map open-field --players 2 --seed 1 --windowed --presenter {presenter}"
    ));
    desktop.await_play();
    desktop.xdotool("keydown Up keydown w keydown Control_R keydown grave sleep 1.5 keyup Up keyup w keyup Control_R keyup grave");
    desktop.close(game);
    assert!(desktop.has_seen_both_play());
}

fn it_opens_fullscreen_and_survives_toggles_resizes_and_minimising(presenter: &str) {
    let desktop = Desktop::new();
    let (game, window) = desktop.launch(&format!("--presenter {presenter}"));
    let await_size = |size: &str| {
        eventually(size, || {
            desktop.xdotool(&format!("getwindowgeometry {window}")).ends_with(size).then_some(())
        })
    };
    await_size("1280x800");
    eventually("the picture to fill the screen's height", || {
        let screen = desktop.screen();
        let lit = |y: usize| {
            screen[y * SCREEN.0..][..SCREEN.0].iter().filter(|&&pixel| pixel != [0; 3]).count()
        };
        (lit(0) == SCREEN.1 && lit(SCREEN.1 - 1) == SCREEN.1).then_some(())
    });
    for toggle in 0..21 {
        desktop.xdotool(if toggle % 2 == 0 { "key F11" } else { "key alt+Return" });
        await_size(if toggle % 2 == 0 { "520x520" } else { "1280x800" });
    }
    for step in 0..60 {
        let (width, height) = [(1, 1), (333, 777), (1001, 3), (521, 519)][step % 4];
        desktop.xdotool(&format!(
            "windowsize {window} {} {}",
            width + step / 4 * 2,
            height + step / 8
        ));
    }
    desktop.xdotool(&format!(
        "windowsize {window} 701 533 windowminimize {window} sleep 0.5 windowactivate {window}"
    ));
    await_size("701x533");
    desktop.await_menu(true);
    desktop.xdotool("key F12");
    let picture = eventually("the screenshot", || {
        tankade::store::files_in(&desktop.home().join("screenshots")).ok()?.pop()
    });
    assert_eq!(image::image_dimensions(picture).unwrap(), (520, 520));
    desktop.close(game);
}

fn losing_focus_pauses_and_no_key_sticks(presenter: &str) {
    let desktop = Desktop::new();
    let (game, window) =
        desktop.launch(&format!("play campaign --seed 1 --windowed --presenter {presenter}"));
    desktop.await_play();
    desktop.xdotool(&format!(
        "keydown Up sleep 0.4 windowminimize {window} sleep 0.4 keyup Up windowactivate {window}"
    ));
    desktop.await_menu(true);
    desktop.xdotool("key Return");
    desktop.await_menu(false);
    pause(700);
    desktop.close(game);
    let frames = desktop.recorded();
    let tank = *frames.last().unwrap().scene.battle().unwrap().tank_of(Player::One).unwrap();
    assert!(tank.speed == 0 && (280..480).contains(&to_px(tank.area.at[1])), "{tank:?}");
}

fn the_screen_shows_the_frames_exact_pixels(presenter: &str) {
    let desktop = Desktop::new();
    let (game, _) = desktop.launch(&format!("edit columns --windowed --presenter {presenter}"));
    let map = tankade::map::builtin::named("columns").unwrap().map();
    let row: Vec<[u8; 3]> = Studio::default().shoot(&map).pixels()[520 * 215..][..520]
        .iter()
        .map(|&[r, g, b, _]| [r, g, b])
        .collect();
    eventually("a row of the map", || {
        desktop.screen().windows(520).any(|pixels| pixels == row).then_some(())
    });
    desktop.close(game);
}

macro_rules! with_both_presenters {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            #[ignore = "opens a window"]
            fn cpu() {
                super::$test("cpu");
            }

            #[test]
            #[ignore = "opens a window"]
            fn gpu() {
                super::$test("gpu");
            }
        }
    )*};
}

with_both_presenters!(
    real_keys_move_and_fire_both_players_at_once,
    it_opens_fullscreen_and_survives_toggles_resizes_and_minimising,
    losing_focus_pauses_and_no_key_sticks,
    the_screen_shows_the_frames_exact_pixels
);

#[test]
#[ignore = "opens a window"]
fn a_killed_editor_offers_its_map_and_a_killed_match_leaves_its_replay() {
    let desktop = Desktop::new();
    let (editor, _) = desktop.launch("edit --windowed");
    desktop.xdotool("key 3 key space");
    eventually("the recovery copy", || {
        tankade::store::files_in(&desktop.home().join("recovery"))
            .ok()?
            .into_iter()
            .find(|path| path.extension().is_some_and(|e| e == "toml"))
    });
    drop(editor);
    let (editor, _) = desktop.launch("--windowed");
    desktop.await_menu(true);
    desktop.xdotool("key Return sleep 0.2 key s");
    let map = eventually("the saved map", || Home::at(&desktop.home()).user_maps().pop())
        .read(None)
        .unwrap()
        .map;
    assert_eq!(map.grid.water().len(), 4);
    desktop.close(editor);

    let (game, _) = desktop.launch("play duel --players 2 --windowed");
    eventually("two seconds on disk", || {
        Replay::open(&Home::at(&desktop.home()).replays().pop()?.path).ok()
    });
    drop(game);
    assert!(desktop.recorded().len() >= 120);
}

#[test]
#[ignore = "opens windows"]
fn two_processes_play_a_match_despite_a_wrong_code_garbage_and_a_kill() {
    let (here, there, pest) =
        (Desktop::new(), Desktop::new(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let send_garbage = || {
        (0..200_usize)
            .for_each(|length| _ = pest.send_to(&b"tankade\x00\xff".repeat(length), address))
    };
    let (host, _) = here.launch(&format!(
        "host classic --map open-field --seed 1 --bind {address} --code SECRET --windowed"
    ));
    let (stranger, _) = there.launch(&format!("join {address} --code GUESS --windowed"));
    let refusal = tankade::view::art::palette::DANGER.lighter(90);
    eventually("the refusal", || {
        (there.count([refusal.r, refusal.g, refusal.b]) > 50).then_some(())
    });
    there.close(stranger);
    send_garbage();

    let (guest, _) = there.launch(&format!("join {address} --code secret --windowed"));
    [&here, &there].into_iter().for_each(Desktop::await_play);
    here.xdotool("keydown w keydown f");
    there.xdotool("keydown Up keydown space");
    send_garbage();
    for desktop in [&here, &there] {
        eventually("a recording", || {
            Replay::open(&Home::at(&desktop.home()).replays().pop()?.path).ok()
        });
        eventually("both to play", || desktop.has_seen_both_play().then_some(()));
    }
    here.xdotool("keyup w keyup f");
    drop(guest);
    here.await_menu(true);
    here.xdotool("key Return");
    here.await_menu(false);
    pause(1500);
    here.close(host);
    let (ours, theirs) = (here.recorded(), there.recorded());
    assert!(ours.len() > theirs.len() && ours[..100] == theirs[..100]);
}

/// The surface's context leaks until it is dropped; see `Presenter::tidy`.
#[test]
#[ignore = "opens a window"]
fn after_a_minute_a_change_of_screen_replaces_the_cpu_surface_and_the_picture_goes_on() {
    let desktop = Desktop::new();
    let (game, _) = desktop.launch("play asteroids --windowed --presenter cpu");
    let surfaces = || -> Vec<String> {
        let maps = std::fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
        maps.lines().filter_map(|line| Some(line.split_once("softbuffer")?.1.to_owned())).collect()
    };
    let first = surfaces();
    // The ship waits for as long as nobody steers. A slow machine needs more rounds.
    let was_replaced = (0..12).any(|_| {
        pause(21_000);
        for is_paused in [true, false] {
            desktop.xdotool("key Escape");
            desktop.await_menu(is_paused);
        }
        surfaces() != first
    });
    assert_eq!((first.len(), was_replaced, surfaces().len()), (1, true, 1));
    desktop.close(game);
}
