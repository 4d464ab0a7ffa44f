//! Making a map, and never losing one.

use std::fs;

use tankade::cabinet::{Button, Input, Start};
use tankade::map::{Map, builtin};
use tankade::platform::Disk;
use tankade::rules::{RuleSet, TankKind, Terrain};
use tankade::sim::Dir;
use tankade::store::KeyCode::*;
use tankade::store::MapSource;
use tankade::view::Language;

use crate::rig::Rig;

fn saved(rig: &Rig) -> Vec<Map> {
    rig.home().user_maps().iter().map(|source| source.read(&Disk, None).unwrap().map).collect()
}

fn editing(source: MapSource) -> Rig {
    Rig::new(Start::Edit(Some(Box::new(source.read(&Disk, None).unwrap()))))
}

#[test]
fn the_tools_paint_what_they_say() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[Digit3, KeyR, KeyB]);
    rig.drag((125, 125), (245, 245));
    rig.press(&[KeyE]);
    rig.drag((165, 165), (205, 165));
    rig.press(&[Digit5, KeyF, Space, Digit2, KeyL, KeyB, KeyM, KeyM]);
    rig.drag((5, 105), (45, 145));
    rig.press(&[KeyM, Digit7]);
    rig.click((405, 305));
    rig.press(&[KeyS]);
    let [map] = &saved(&rig)[..] else { panic!("one map") };
    assert_eq!(
        [map.grid.water(), map.grid.ice(), map.grid.steel()].map(|cells| cells.len()),
        [256 - 32, 32, 20]
    );
    assert_eq!((map.grid.get((47, 37)), map.starts()[0]), (Terrain::Steel, [400, 300]));
}

#[test]
fn a_pad_can_paint_undo_and_save() {
    let mut rig = Rig::new(Start::Edit(None));
    let down = Button::Dir(Dir::Down);
    rig.pad(&[
        Button::West,
        Button::South,
        down,
        Button::South,
        Button::East,
        Button::Start,
        down,
        down,
        Button::South,
    ]);
    assert_eq!(saved(&rig)[0].grid.steel().len(), 4);
}

#[test]
fn a_play_test_comes_back_with_the_undo_history_and_counts_for_nothing() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[Digit4, Space, ArrowUp, Space, KeyT]);
    rig.wait(200);
    assert_eq!(rig.screen(), "playing");
    rig.press(&[KeyT, KeyZ, KeyS]);
    assert_eq!((saved(&rig)[0].grid.bush().len(), rig.home().replays().len()), (4, 0));
}

#[test]
fn a_name_in_any_script_is_kept_and_never_becomes_a_path() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.send([
        Input::Key { key: KeyD, down: true },
        Input::Typed('d'),
        Input::Key { key: KeyD, down: false },
    ]);
    rig.press(&[Backspace; 8]);
    rig.type_in("../../河 Ü\u{1b}");
    rig.press(&[Escape, KeyW, ArrowDown, ArrowDown, ArrowRight, Escape, KeyS, KeyX]);
    let map = MapSource::File(rig.folder.join("maps/河-ü.toml")).read(&Disk, None).unwrap().map;
    assert_eq!(
        (&*map.name, map.waves()[0].count(|squad| squad.kind == TankKind::Scout)),
        ("../../河 Ü", 2)
    );
    assert_eq!(
        MapSource::File(rig.folder.join("screenshots/河-ü.png")).load(&Disk, None).unwrap().map,
        map
    );
}

#[test]
fn leaving_or_closing_with_unsaved_changes_asks() {
    for way in [Input::Key { key: KeyQ, down: true }, Input::CloseRequested] {
        let mut rig = Rig::new(Start::Edit(None));
        rig.press(&[Space]);
        rig.send([way.clone()]);
        assert_eq!(rig.screen(), "unsaved");
        rig.press(&[Enter]);
        assert_eq!((saved(&rig).len(), rig.cabinet.has_quit()), (1, way == Input::CloseRequested));
        assert!(rig.home().abandoned_map().is_none());
    }
}

#[test]
fn unsaved_work_is_offered_after_a_kill_but_not_while_its_editor_runs() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[Digit5, Space]);
    rig.wait(61);
    assert_eq!(Rig::at(&rig.folder, Language::English, Start::Title).screen(), "title");
    let (folder, _scratch) = rig.kill();
    let mut rig = Rig::at(&folder, Language::English, Start::Title);
    assert_eq!(rig.screen(), "recover");
    rig.press(&[Enter, KeyS]);
    assert_eq!(saved(&rig)[0].grid.ice().len(), 4);
}

#[test]
fn saving_replaces_only_the_map_that_was_opened() {
    let scratch = tempfile::tempdir().unwrap();
    for (name, changes_meanwhile, is_replaced) in [
        ("map-1.toml", false, true),
        ("map-1.toml", true, false),
        ("tokens.json", false, false),
        ("bare-grid", false, false),
    ] {
        let path = scratch.path().join(name);
        fs::copy(crate::sample(name), &path).unwrap();
        let mut rig = editing(MapSource::File(path.clone()));
        if changes_meanwhile {
            fs::write(&path, "someone else's").unwrap();
        }
        let before = fs::read(&path).unwrap();
        rig.press(&[Digit2, Space, KeyS, KeyS]);
        assert_eq!(
            (fs::read(&path).unwrap() != before, saved(&rig).len()),
            (is_replaced, usize::from(!is_replaced)),
            "{name}"
        );
    }
    let mut rig = editing(MapSource::Builtin(builtin::named("moat").unwrap()));
    rig.press(&[KeyS, KeyN, Enter, KeyS, KeyN, Enter, KeyS]);
    assert_eq!(
        rig.home().user_maps().iter().map(MapSource::id).collect::<Vec<_>>(),
        ["my-moat", "untitled-2", "untitled"]
    );
}

#[test]
fn a_saved_map_is_in_the_picker_and_a_broken_file_hides_nothing() {
    let mut rig = Rig::new(Start::Title);
    rig.home().save_map(&Map::blank("Zed", RuleSet::Duel), None).unwrap();
    fs::write(rig.folder.join("maps/a.toml"), "grid = 3").unwrap();
    rig.press(&[Enter, ArrowDown, Enter, ArrowLeft, ArrowLeft, ArrowLeft, Enter]);
    rig.see("lobby");
    rig.press(&[ArrowRight, Enter]);
    rig.wait(120);
    rig.send([Input::CloseRequested]);
    let replay =
        tankade::session::replay::Replay::open(&Disk, &rig.home().replays()[0].path).unwrap();
    assert_eq!(replay.header().map.as_deref(), Some("Zed"));
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    for (name, screen) in
        [("regions.json", "lobby"), ("match-1.replay", "replay"), ("scores.toml", "title")]
    {
        let mut rig = Rig::new(Start::Title);
        rig.send([Input::FileDropped(crate::sample(name))]);
        assert_eq!((rig.screen(), rig.cabinet.notice().is_some()), (screen, screen == "title"));
    }
}

#[test]
fn stepping_through_the_rules_and_back_loses_nothing() {
    let source = MapSource::Builtin(builtin::named("lighthouse").unwrap());
    let mut rig = editing(source.clone());
    rig.press(&[KeyD, ArrowDown, ArrowDown, ArrowRight, ArrowLeft, Escape, KeyS]);
    assert_eq!(saved(&rig), [source.load(&Disk, None).unwrap().map]);
}

#[test]
fn a_recovered_map_is_saved_to_the_file_that_it_came_from() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[KeyS, Digit5, Space]);
    rig.wait(61);
    let (folder, _scratch) = rig.kill();
    let mut rig = Rig::at(&folder, Language::English, Start::Title);
    rig.press(&[Enter, KeyS]);
    assert_eq!(saved(&rig).iter().map(|map| map.grid.ice().len()).collect::<Vec<_>>(), [4]);
}

#[test]
#[cfg(unix)]
fn saving_follows_a_link_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for (mode, is_replaced) in [(0o640, true), (0o444, false)] {
        let owner = Rig::new(Start::Title);
        let (real, link) = (owner.copy_of("map-1.toml"), owner.folder.join("link.toml"));
        fs::set_permissions(&real, fs::Permissions::from_mode(mode))
            .and_then(|()| symlink(&real, &link))
            .unwrap();
        let before = fs::read(&real).unwrap();
        editing(MapSource::File(link.clone())).press(&[Space, KeyS]);
        assert_eq!((fs::read(&real).unwrap() != before, link.is_symlink()), (is_replaced, true));
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_long_name_is_mentioned_on_opening_and_it_and_the_comments_outlast_saving() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("map.toml");
    let long_name = "Ford ".repeat(20);
    let text = fs::read_to_string(crate::sample("typed/commented.toml")).unwrap();
    fs::write(&path, text.replace("Ford", &long_name)).unwrap();
    let mut rig = editing(MapSource::File(path.clone()));
    assert!(rig.cabinet.notice().unwrap().contains("only the first 60 are shown"));
    rig.press(&[Digit5, Space, KeyS]);
    let saved_text = fs::read_to_string(&path).unwrap();
    assert!(saved_text.contains(&long_name) && saved_text.contains("DO NOT widen the river"));

    rig.press(&[KeyD, Backspace, Backspace, Escape, KeyS]);
    let copy = fs::read_to_string(rig.home().user_maps()[0].path().unwrap()).unwrap();
    assert!(copy.contains("# chosen for contrast"));
}

#[test]
fn a_shutdown_leaves_unsaved_work_to_be_recovered() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[Digit5, Space]);
    rig.cabinet.shut_down();
    assert_eq!(rig.home().abandoned_map().unwrap().1.map.grid.ice().len(), 4);
}

#[test]
fn the_bots_result_is_shown_beside_a_warning() {
    let [without, with] = [ArrowUp, KeyG].map(|key| {
        let mut rig = editing(MapSource::File(crate::sample("typed/sealed.toml")));
        rig.press(&[key]);
        rig.see("editor")
    });
    let beside_the_toolbar = (380..436).flat_map(|y| (100..420).map(move |x| (x, y)));
    assert!(
        beside_the_toolbar.filter(|&(x, y)| with.get(x, y) != without.get(x, y)).count() > 2000
    );
}
