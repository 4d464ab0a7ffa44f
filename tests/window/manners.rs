//! Being at home on a desktop: its layouts, clipboard, window manager and signals.

use std::io::Write;
use std::process::Stdio;

use tankade::map::Map;
use tankade::platform::Disk;
use tankade::store::Settings;

use crate::desktop::{Desktop, Process, await_true};

/// X's numbers for keys, by what a US keyboard has there. xdotool takes them in place of names.
const KEY_Y: u8 = 29;
const KEY_S: u8 = 39;
const KEY_D: u8 = 40;
const KEY_V: u8 = 55;
const CAPS_LOCK: u8 = 66;

fn await_saved(desktop: &Desktop, what: &str, is_it: impl Fn(&Map) -> bool) {
    await_true(what, || {
        let Some(source) = desktop.home().user_maps().pop() else { return false };
        source.read(&Disk, None).is_ok_and(|file| is_it(&file.map))
    });
}

fn await_setting(desktop: &Desktop, what: &str, is_it: impl Fn(&Settings) -> bool) {
    await_true(what, || is_it(&desktop.home().settings()));
}

/// xdotool's keyboard exists, and so takes a layout, only once it has been used.
fn desktop_with_layout(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.xdotool("key Shift_L");
    desktop.run(&format!("setxkbmap {layout}"));
    desktop
}

#[test]
#[ignore = "opens a window"]
fn undo_and_escape_follow_a_german_layout_with_caps_lock_swapped() {
    let desktop = desktop_with_layout("de -option caps:swapescape");
    let (_game, _) = desktop.launch("edit --windowed");
    desktop.xdotool(&format!("key 5 key space key ctrl+{KEY_Y} key {KEY_S}"));
    await_saved(&desktop, "the undo", |map| map.grid.ice().is_empty());
    desktop.xdotool(&format!(
        "keydown ctrl keydown shift key {KEY_Y} sleep 0.1 keyup shift keyup ctrl key {KEY_S}"
    ));
    await_saved(&desktop, "the redo", |map| !map.grid.ice().is_empty());
    desktop.await_no_menu();
    desktop.xdotool(&format!("key {CAPS_LOCK}"));
    desktop.await_menu();
}

#[test]
#[ignore = "opens a window"]
fn a_russian_layout_has_the_shortcuts_and_pastes() {
    let desktop = desktop_with_layout("ru");
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut xclip = Process { child: xclip.spawn().expect("xclip is installed") };
    xclip.child.stdin.take().unwrap().write_all("河 Ford\n".as_bytes()).unwrap();
    let (_game, _) = desktop.launch("edit --windowed");
    desktop.xdotool(&format!("key {KEY_D}"));
    desktop.await_menu();
    desktop.xdotool(&format!(
        "key Home key ctrl+{KEY_V} sleep 2 key {KEY_V} key Escape sleep 0.2 key {KEY_S}"
    ));
    await_saved(&desktop, "the name", |map| map.name == "河 FordмUntitled");
}

#[test]
#[ignore = "opens a window"]
fn the_window_keeps_its_size_and_follows_the_desktop_into_fullscreen() {
    let desktop = Desktop::new();
    desktop.write_settings("fullscreen = false");
    let (game, window) = desktop.launch("--presenter cpu");
    desktop.await_size(&window, "924x520");
    desktop.xdotool(&format!("windowsize {window} 900 600"));
    await_setting(&desktop, "the size", |settings| settings.window == Some([900, 600]));
    desktop.run("wmctrl -r :ACTIVE: -b add,fullscreen");
    await_setting(&desktop, "fullscreen", |settings| settings.fullscreen);
    desktop.xdotool("key F11");
    desktop.await_size(&window, "900x600");
    desktop.close(game);
    let (_game, window) = desktop.launch("--presenter cpu");
    desktop.await_size(&window, "900x600");
}

#[test]
#[ignore = "opens windows"]
fn the_click_that_brings_the_focus_lands_where_it_is() {
    let desktop = Desktop::new();
    desktop.write_settings("window = [520, 560]");
    let (_editor, window) = desktop.launch("edit --windowed");
    desktop.xdotool(&format!(
        "windowmove {window} 0 0 sleep 0.3 key 5 mousemove --window {window} 100 200"
    ));
    let (_other, other) = desktop.launch("--windowed");
    desktop.xdotool(&format!(
        "windowmove {other} 700 0 sleep 0.3 mousemove --window {window} 410 330 sleep 0.3"
    ));
    desktop.xdotool("click 1 sleep 0.3 key s");
    await_saved(&desktop, "ice under the pointer", |map| {
        let ice = map.grid.ice();
        let is_near_pointer = |(x, y)| (38..44).contains(&x) && (28..36).contains(&y);
        ice.len() == 4 && ice.iter().all(is_near_pointer)
    });
}

#[test]
#[ignore = "opens a window"]
fn a_signal_saves_what_a_close_would() {
    // Not INT: a shell has its background jobs ignore that, and the game respects it.
    for signal in ["TERM", "HUP"] {
        let desktop = Desktop::new();
        let (mut editor, _) = desktop.launch("edit --windowed");
        desktop.xdotool("key 3 key space key F11");
        desktop.await_size(&desktop.xdotool("getactivewindow"), "1280x800");
        desktop.run(&format!("kill -{signal} {}", editor.child.id()));
        assert!(editor.child.wait().unwrap().success(), "{signal}");
        let (_, recovered) = desktop.home().abandoned_map().unwrap();
        assert_eq!(recovered.map.grid.water().len(), 4);
    }
}
