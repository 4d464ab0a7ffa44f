//! The real binary in a real window. `.ci/run` lists the packages that this needs.
//!
//! `cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;
mod gpu;
mod manners;

use std::net::UdpSocket;

use desktop::*;
use tankade::platform::Disk;
use tankade::platform::home_at;
use tankade::session::replay::Replay;
use tankade::sim::{Player, to_px};
use tankade::store::Storage;
use tankade::view::picture::Studio;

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
    let await_size = |size| desktop.await_size(&window, size);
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
        await_size(if toggle % 2 == 0 { "680x680" } else { "1280x800" });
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
        let files = Disk.list(&desktop.home().join("screenshots")).ok()?;
        files.into_iter().find(|path| path.extension().is_some_and(|kind| kind == "png"))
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
    pause(2000);
    desktop.close(game);
    let frames = desktop.recorded();
    let tank = *frames.last().unwrap().scene.battle().unwrap().tank_of(Player::One).unwrap();
    assert!(tank.speed == 0 && (280..480).contains(&to_px(tank.area.at[1])), "{tank:?}");
}

fn the_screen_shows_the_frames_exact_pixels(presenter: &str) {
    let map = tankade::map::builtin::named("columns").unwrap().map();
    let frame = Studio::default().shoot(&map).clone();
    let row: Vec<[u8; 3]> =
        frame.pixels()[520 * 215..][..520].iter().map(|&[r, g, b, _]| [r, g, b]).collect();
    let desktop = Desktop::new();
    for settings in ["window = [520, 520]", "window = [601, 523]\nscaling = 'whole_pixels'"] {
        desktop.write_settings(settings);
        let (game, _) = desktop.launch(&format!("edit columns --windowed --presenter {presenter}"));
        eventually("a row of the map", || {
            desktop.screen().windows(520).any(|pixels| pixels == row).then_some(())
        });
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
    eventually("the recovery copy", || {
        Disk.list(&desktop.home().join("recovery"))
            .ok()?
            .into_iter()
            .find(|path| path.extension().is_some_and(|e| e == "toml"))
    });
    drop(editor);
    let (editor, _) = desktop.launch("--windowed");
    desktop.await_menu(true);
    desktop.xdotool("key Return sleep 0.2 key s");
    let map = eventually("the saved map", || home_at(&desktop.home()).user_maps().pop())
        .read(&Disk, None)
        .unwrap()
        .map;
    assert_eq!(map.grid.water().len(), 4);
    desktop.close(editor);

    let (game, _) = desktop.launch("play duel --players 2 --windowed");
    eventually("two seconds on disk", || {
        Replay::open(&Disk, &home_at(&desktop.home()).replays().pop()?.path).ok()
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
            Replay::open(&Disk, &home_at(&desktop.home()).replays().pop()?.path).ok()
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
