//! The real binary in a real window. `.ci/run` lists the packages that this needs.
//!
//! `cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;
mod gpu;
mod manners;

use std::fs;
use std::net::UdpSocket;

use desktop::{Desktop, Rgb, SCREEN_WIDTH, await_some, await_true, pause};
use tankade::map::builtin;
use tankade::platform::Disk;
use tankade::sim::{Player, to_px};
use tankade::view::art::palette::DANGER;
use tankade::view::picture::Studio;

const FRAME_SIDE: usize = 520;

fn real_keys_move_and_fire_both_players_at_once(presenter: &str) {
    let desktop = Desktop::new();
    let (game, _) = desktop.launch(&format!(
        "play classic --map open-field --players 2 --seed 1 --windowed --presenter {presenter}"
    ));
    desktop.await_play();
    desktop.xdotool(
        "keydown Up keydown w keydown Control_R keydown grave sleep 1.5 \
         keyup Up keyup w keyup Control_R keyup grave",
    );
    desktop.close(game);
    assert!(desktop.has_seen_both_play());
}

fn picture_fills_the_screen(desktop: &Desktop) -> bool {
    const BLACK: Rgb = [0; 3];
    /// Rounding may leave a line at the top and at the foot.
    const MOST_UNLIT_PIXELS: usize = 2 * SCREEN_WIDTH;
    desktop.screen().iter().filter(|&&pixel| pixel == BLACK).count() <= MOST_UNLIT_PIXELS
}

/// Through awkward sizes, without waiting for the game to follow.
fn resize_rapidly(desktop: &Desktop, window: &str) {
    for round in 0..15 {
        for (width, height) in [(1, 1), (333, 777), (1001, 3), (521, 519)] {
            let width = width + 2 * round;
            let height = height + round / 2;
            desktop.xdotool(&format!("windowsize {window} {width} {height}"));
        }
    }
}

fn it_opens_fullscreen_and_survives_toggles_resizes_and_minimising(presenter: &str) {
    let desktop = Desktop::new();
    let (game, window) = desktop.launch(&format!("--presenter {presenter}"));
    let await_size = |size| desktop.await_size(&window, size);
    await_size("1280x800");
    await_true("the picture to fill the screen", || picture_fills_the_screen(&desktop));

    desktop.xdotool("key F11");
    await_size("924x520");
    for _ in 0..10 {
        desktop.xdotool("key alt+Return");
        await_size("1280x800");
        desktop.xdotool("key F11");
        await_size("924x520");
    }

    resize_rapidly(&desktop, &window);
    desktop.xdotool(&format!(
        "windowsize {window} 701 533 windowminimize {window} sleep 0.5 windowactivate {window}"
    ));
    await_size("701x533");
    desktop.await_menu();

    desktop.xdotool("key F12");
    let picture = await_some("the screenshot", || desktop.file_in("screenshots", "png"));
    assert_eq!(image::image_dimensions(picture).unwrap(), (924, 702));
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
    desktop.await_menu();
    desktop.xdotool("key Return");
    desktop.await_no_menu();
    pause(2000);
    desktop.close(game);
    let frames = desktop.recorded();
    let tank = *frames.last().unwrap().scene.battle().unwrap().tank_of(Player::One).unwrap();
    assert_eq!(tank.speed, 0, "{tank:?}");
    assert!((280..480).contains(&to_px(tank.area.at[1])), "{tank:?}");
}

fn the_screen_shows_the_frames_exact_pixels(presenter: &str) {
    const ROW_Y: usize = 215;
    let map = builtin::named("columns").unwrap().map();
    let frame = Studio::default().shoot(&map).clone();
    let row = &frame.pixels()[FRAME_SIDE * ROW_Y..][..FRAME_SIDE];
    let row: Vec<Rgb> = row.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let desktop = Desktop::new();
    for settings in ["window = [924, 520]", "window = [601, 583]\nscaling = 'whole_pixels'"] {
        desktop.write_settings(settings);
        let (game, _) = desktop.launch(&format!("edit columns --windowed --presenter {presenter}"));
        let shows_row = || desktop.screen().windows(FRAME_SIDE).any(|pixels| pixels == row);
        await_true("a row of the map", shows_row);
        desktop.close(game);
    }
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
    await_some("the recovery copy", || desktop.file_in("recovery", "toml"));
    drop(editor);

    let (editor, _) = desktop.launch("--windowed");
    desktop.await_menu();
    desktop.xdotool("key Return sleep 0.2 key s");
    let source = await_some("the saved map", || desktop.home().user_maps().pop());
    assert_eq!(source.read(&Disk, None).unwrap().map.grid.water().len(), 4);
    desktop.close(editor);

    let (game, _) = desktop.launch("play duel --players 2 --windowed");
    await_some("two seconds on disk", || desktop.replay());
    drop(game);
    assert!(desktop.recorded().len() >= 120);
}

#[test]
#[ignore = "opens windows"]
fn two_processes_play_a_match_despite_a_wrong_code_garbage_and_a_kill() {
    let here = Desktop::new();
    let there = Desktop::new();
    let pest = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let send_garbage = || {
        for repeats in 0..200 {
            _ = pest.send_to(&b"tankade\x00\xff".repeat(repeats), address);
        }
    };
    let (host, _) = here.launch(&format!(
        "host classic --map open-field --seed 1 --bind {address} --code SECRET --windowed"
    ));
    let (stranger, _) = there.launch(&format!("join {address} --code GUESS --windowed"));
    let refusal_color = DANGER.lighter(90);
    await_true("the refusal", || there.count(refusal_color) > 50);
    there.close(stranger);
    send_garbage();

    let (guest, _) = there.launch(&format!("join {address} --code secret --windowed"));
    here.await_play();
    there.await_play();
    here.xdotool("keydown w keydown f");
    there.xdotool("keydown Up keydown space");
    send_garbage();
    for desktop in [&here, &there] {
        await_some("a recording", || desktop.replay());
        await_true("both to play", || desktop.has_seen_both_play());
    }
    here.xdotool("keyup w keyup f");

    drop(guest);
    here.await_menu();
    here.xdotool("key Return");
    here.await_no_menu();
    pause(1500);
    here.close(host);
    let ours = here.recorded();
    let theirs = there.recorded();
    assert!(ours.len() > theirs.len());
    assert!(ours[..100] == theirs[..100]);
}

/// The names of the CPU surfaces that a process has mapped into its memory.
fn cpu_surfaces(process_id: u32) -> Vec<String> {
    let mappings = fs::read_to_string(format!("/proc/{process_id}/maps")).unwrap();
    let surfaces = mappings.lines().filter_map(|line| line.split_once("softbuffer"));
    surfaces.map(|(_, name)| name.to_owned()).collect()
}

/// The surface's context leaks until it is dropped; see `Presenter::tidy`.
#[test]
#[ignore = "opens a window"]
fn after_a_minute_a_change_of_screen_replaces_the_cpu_surface_and_the_picture_goes_on() {
    /// Three are enough, unless the machine is slow.
    const MOST_ROUNDS: u32 = 12;
    const ROUND_MILLISECONDS: u64 = 21_000;
    let desktop = Desktop::new();
    // The ship waits for as long as nobody steers.
    let (game, _) = desktop.launch("play asteroids --windowed --presenter cpu");
    let surfaces = || cpu_surfaces(game.child.id());
    let first = surfaces();
    assert_eq!(first.len(), 1);
    for _ in 0..MOST_ROUNDS {
        pause(ROUND_MILLISECONDS);
        desktop.xdotool("key Escape");
        desktop.await_menu();
        desktop.xdotool("key Escape");
        desktop.await_no_menu();
        if surfaces() != first {
            break;
        }
    }
    let last = surfaces();
    assert_ne!(last, first);
    assert_eq!(last.len(), 1);
    desktop.close(game);
}
