//! Layouts, text fields and initials.

use tankade::cabinet::{Button, Input, Legend, Start};
use tankade::map::Map;
use tankade::platform::Disk;
use tankade::rules::Game;
use tankade::store::KeyCode::{self, *};
use tankade::store::ScoreTable;
use tankade::view::Language;

use crate::keys::*;
use crate::rig::{Rig, key_down};
use crate::setups::{asteroids, on_map};

fn lay_out(rig: &mut Rig, legends: &[(KeyCode, char)]) {
    let legend = |&(key, symbol)| Input::Legend { key, legend: Legend::Character(symbol) };
    rig.send(legends.iter().map(legend));
}

fn saved_map(rig: &mut Rig) -> Map {
    rig.press(&[SAVE]);
    rig.home().user_maps()[0].read(&Disk, None).unwrap().map
}

#[test]
fn on_a_german_keyboard_z_undoes_and_with_shift_redoes() {
    let mut rig = Rig::new(Start::Edit(None));
    lay_out(&mut rig, &[(KeyY, 'z'), (KeyZ, 'y')]);
    rig.press(&[ICE, PAINT, KeyY]);
    assert_eq!(saved_map(&mut rig).grid.ice().len(), 0);
    rig.send([key_down(ShiftLeft)]);
    rig.press(&[KeyY]);
    assert_eq!(saved_map(&mut rig).grid.ice().len(), 4);
}

#[test]
fn escape_is_whichever_key_the_layout_makes_it() {
    let mut rig = Rig::playing(on_map("open-field", 1));
    let swapped = [(CapsLock, Escape), (Escape, CapsLock)];
    rig.send(swapped.map(|(key, named)| Input::Legend { key, legend: Legend::Named(named) }));
    rig.press(&[Escape]);
    assert_eq!(rig.screen(), "playing");
    rig.press(&[CapsLock]);
    assert_eq!(rig.screen(), "paused");
}

#[test]
fn a_key_is_bound_by_its_place_and_labelled_by_its_print_in_later_runs_too() {
    let bind_on = |legends: &[(KeyCode, char)]| {
        let mut rig = Rig::new(Start::Title);
        lay_out(&mut rig, legends);
        rig.press(TITLE_TO_SETTINGS);
        rig.press(SETTINGS_TO_KEYS);
        rig.press(&[Enter, KeyQ]);
        rig.cabinet.shut_down();
        assert_eq!(rig.home().settings().keys.all()[0], KeyQ);
        let mut later = Rig::at(&rig.folder, Language::English, Start::Title);
        later.press(TITLE_TO_SETTINGS);
        later.press(SETTINGS_TO_KEYS);
        later.see("keys")
    };
    assert!(bind_on(&[(KeyQ, 'a')]) != bind_on(&[]));
    assert!(bind_on(&[(KeyQ, 'й')]) == bind_on(&[]));
}

#[test]
fn a_text_field_has_a_caret_that_moves_and_takes_a_paste() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[DETAILS, Home, Delete, Delete]);
    rig.type_in("河");
    rig.press(&[End, ArrowLeft, Backspace]);
    rig.send([Input::Pasted(" a\nb\u{202e}c\n".to_owned())]);
    rig.click((150, 156));
    rig.type_in("!");
    rig.press(&[Escape]);
    assert_eq!(saved_map(&mut rig).name, "!河titla b cd");
}

#[test]
fn what_the_input_method_is_composing_is_shown_but_not_kept() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[DETAILS]);
    let before = rig.see("editor menu");
    rig.send([Input::Preedit("tan ke".to_owned())]);
    assert!(rig.see("editor menu") != before);
    assert!(rig.cabinet.typing_area().is_some());
    rig.press(&[Escape]);
    assert_eq!(saved_map(&mut rig).name, "Untitled");
}

#[test]
fn a_full_field_says_so() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[DETAILS]);
    rig.type_in(&"x".repeat(53));
    assert_eq!(rig.cabinet.notice(), Some("There is room for 60 characters"));
}

/// Asteroids, at the moment of the crash.
fn crashed() -> Rig {
    let mut rig = Rig::playing(asteroids(1));
    rig.press(&[ArrowUp]);
    rig.wait_for_silence();
    rig
}

fn initials(mut rig: Rig) -> String {
    assert_eq!(rig.screen(), "results");
    rig.cabinet.shut_down();
    let scores = rig.home().scores();
    scores.top(&ScoreTable::of(Game::Asteroids, None))[0].initials.to_string()
}

#[test]
fn keys_that_are_still_mashed_neither_type_initials_nor_leave_the_results() {
    let mut rig = crashed();
    for _ in 0..40 {
        rig.press(&[KeyF, ArrowUp, KeyW]);
        rig.pad(&[Button::South]);
        rig.wait(8);
    }
    assert_eq!(initials(rig), "AAA");
}

#[test]
fn a_fire_key_types_its_letter_unless_it_is_mashed() {
    for (gap_ticks, expected) in [(6, "AAA"), (20, "FFF")] {
        let mut rig = crashed();
        rig.wait_for("results");
        for _ in 0..6 {
            rig.press(&[KeyF]);
            rig.wait(gap_ticks);
        }
        assert_eq!(initials(rig), expected);
    }
}

#[test]
fn initials_are_the_latin_letters_on_the_keys() {
    let mut rig = crashed();
    rig.wait_for("results");
    lay_out(&mut rig, &[(KeyQ, 'й'), (KeyY, 'z'), (Digit7, 'è')]);
    rig.press(&[KeyQ, KeyY, Digit7]);
    assert_eq!(initials(rig), "QZ7");
}

#[test]
fn backspace_takes_back_a_letter_of_the_initials() {
    let mut rig = crashed();
    rig.wait_for("results");
    rig.press(&[KeyX, KeyY, KeyZ]);
    rig.see("results");
    rig.press(&[Backspace, Backspace]);
    assert_eq!(initials(rig), "XAA");
}
