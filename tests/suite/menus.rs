//! Finding one's way through the menus, by keys, pad and mouse.

use tankade::cabinet::{Button, Input, Start};
use tankade::gfx::Image;
use tankade::store::KeyCode::*;

use crate::keys::*;
use crate::rig::{Rig, free_address};

#[test]
fn three_presses_start_a_game_by_keys_pad_or_mouse() {
    let mut by_keys = Rig::new(Start::Title);
    by_keys.press(&[Enter, Space, KeyF]);
    assert_eq!(by_keys.screen(), "playing");

    let mut by_pad = Rig::new(Start::Title);
    by_pad.pad(&[Button::South; 3]);
    assert_eq!(by_pad.screen(), "playing");

    let mut by_mouse = Rig::new(Start::Title);
    by_mouse.click((0, 285));
    by_mouse.click((0, 100));
    by_mouse.click((340, 450));
    assert_eq!(by_mouse.screen(), "playing");
}

#[test]
fn the_mouse_does_not_take_the_focus_from_a_text_field() {
    let type_after = |inputs: Vec<Input>| {
        let mut rig = Rig::new(Start::Title);
        rig.press(TITLE_TO_JOIN);
        rig.send(inputs);
        rig.type_in("127.0.0.1");
        rig.see("join")
    };
    assert!(type_after(vec![Input::Pointer((260, 280))]) == type_after(Vec::new()));
}

#[test]
fn the_click_that_opens_a_screen_chooses_nothing_on_it() {
    let mut by_keys = Rig::new(Start::Title);
    by_keys.press(TITLE_TO_SETTINGS);
    let mut by_mouse = Rig::new(Start::Title);
    by_mouse.click((0, 430));
    assert!(by_keys.see("settings") == by_mouse.see("settings"));
}

#[test]
fn a_screen_that_comes_to_rest_by_itself_is_drawn_once_more() {
    let address = free_address().to_string();
    let mut rig = Rig::new(Start::Join { address, code: "A".parse().unwrap() });
    while rig.screen() == "knocking" {
        rig.cabinet.draw(&mut Image::new(1, 1).canvas());
        rig.wait(1);
    }
    assert!(rig.cabinet.needs_drawing());
}
