//! The whole cabinet with no disk and no thread. `layers` shows that
//! there is no other way to either.

use std::path::Path;

use tankade::cabinet::{Input, Start};
use tankade::rules::Game;
use tankade::store::KeyCode::*;
use tankade::store::{Home, ScoreTable};
use tankade::view::Language;

use crate::keys::*;
use crate::rig::Rig;
use crate::setups::{HARD_BOTS, HUMANS, asteroids, on_stage};

fn open(home: &Home, start: Start) -> Rig {
    Rig::in_home(home.clone(), Language::English, start)
}

#[test]
fn settings_are_saved_without_being_asked_to() {
    let home = Home::in_memory();
    let mut rig = open(&home, Start::Title);
    rig.press(TITLE_TO_SETTINGS);
    rig.press(&[ArrowDown, ArrowLeft]);
    rig.see("settings");
    rig.wait(30);
    assert_eq!(home.settings().music_percent, 50);
    assert!(home.storage().about("/settings.toml".as_ref()).is_ok());
    assert!(!Path::new("/settings.toml").exists());
}

#[test]
fn a_match_is_scored_signed_kept_and_watched_again() {
    let home = Home::in_memory();
    let mut rig = open(&home, Start::Play(asteroids(1), HUMANS));
    rig.press(&[ArrowUp]);
    rig.wait_for("results");
    rig.press(&[KeyM, KeyE, KeyM, Tab, Escape]);
    let scores = home.scores();
    let best = &scores.top(&ScoreTable::of(Game::Asteroids, None))[0];
    assert_eq!(best.initials.to_string(), "MEM");
    assert!(home.replays()[0].is_kept);

    let mut later = open(&home, Start::Title);
    later.press(TITLE_TO_REPLAYS);
    later.press(&[Enter]);
    later.wait(60);
    later.see("replay");
    assert_eq!(later.cabinet.notice(), None);
}

#[test]
fn a_won_stage_unlocks_the_next() {
    let home = Home::in_memory();
    let mut rig = open(&home, Start::Play(on_stage(1, 2), HARD_BOTS));
    rig.wait_for("results");
    assert_eq!(home.furthest_stage(), 2);
}

#[test]
fn a_map_is_recovered_saved_and_pictured() {
    let home = Home::in_memory();
    let mut crashed = open(&home, Start::Edit(None));
    crashed.press(&[PAINT]);
    crashed.wait(90);
    assert!(home.abandoned_map().is_none(), "its editor is still running");
    drop(crashed);

    let mut rig = open(&home, Start::Title);
    rig.see("recover");
    rig.press(&[Enter, SAVE, EXPORT_PICTURE]);
    rig.see("editor");
    rig.send([Input::Screenshot, Input::CloseRequested]);
    assert!(rig.cabinet.has_quit());
    let saved = home.user_maps()[0].load(home.storage(), None).unwrap();
    assert!(saved.map.grid.brick().contains((24, 24)));
    assert_eq!(home.storage().list("/screenshots".as_ref()).unwrap().len(), 2);
    assert!(home.abandoned_map().is_none());
}
