//! Making a map, and never losing one.

use std::fs;

use tankade::cabinet::{Button, Input, Start};
use tankade::map::{Device, Map, Placed, Things, builtin};
use tankade::platform::Disk;
use tankade::rules::{
    DeviceKind, Feat, Hazard, ObjectiveKind, RuleSet, Special, TankKind, Terrain,
};
use tankade::sim::Dir;
use tankade::store::KeyCode::*;
use tankade::store::MapSource;
use tankade::view::Language;

use tankade::map::{Prop, PropKind, Road};

use crate::keys::*;
use crate::rig::{Rig, key_down, key_up};
use crate::samples::{sample, sample_text};

/// By then, unsaved work has its recovery copy.
const RECOVERY_TICKS: u32 = 61;

fn saved(rig: &Rig) -> Vec<Map> {
    let sources = rig.home().user_maps();
    sources.iter().map(|source| source.read(&Disk, None).unwrap().map).collect()
}

fn editing(source: MapSource) -> Rig {
    let file = source.read(&Disk, None).unwrap();
    Rig::new(Start::Edit(Some(Box::new(file))))
}

#[test]
fn the_tools_paint_what_they_say() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[WATER, RECTANGLE, NEXT_BRUSH]);
    rig.drag((125, 125), (245, 245));
    rig.press(&[ERASER]);
    rig.drag((165, 165), (205, 165));
    rig.press(&[ICE, FILL, PAINT]);
    rig.press(&[STEEL, LINE, NEXT_BRUSH, NEXT_MIRROR, NEXT_MIRROR]);
    rig.drag((5, 105), (45, 145));
    rig.press(&[NEXT_MIRROR, START_ONE]);
    rig.click((405, 305));
    rig.press(&[SAVE]);

    let [map] = &saved(&rig)[..] else { panic!("one map") };
    assert_eq!(map.grid.water().len(), 256 - 32);
    assert_eq!(map.grid.ice().len(), 32);
    assert_eq!(map.grid.steel().len(), 20);
    assert_eq!(map.grid.get((47, 37)), Terrain::Steel);
    assert_eq!(map.starts()[0], [400, 300]);
}

#[test]
fn roads_and_props_are_placed_and_removed_with_what_they_stand_on() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[ROAD]);
    rig.drag((105, 105), (305, 105));
    rig.drag((405, 205), (405, 305));
    rig.press(&[Delete, PROP]);
    rig.click((45, 205));
    rig.press(&[PROP]);
    rig.click((515, 205));
    rig.see("editor");
    rig.click((65, 225));
    rig.press(&[SAVE]);

    let [map] = &saved(&rig)[..] else { panic!("one map") };
    assert_eq!(map.roads, Some(vec![Road { from: [100, 100], to: [300, 100] }]));
    assert_eq!(map.props, [Prop { kind: PropKind::Lighthouse, at: [440, 200] }]);
    assert_eq!(map.grid.bedrock().len(), 64);
    assert_eq!(map.problems(), []);
}

#[test]
fn a_pad_can_paint_undo_and_save() {
    let next_ink = Button::West;
    let paint = Button::South;
    let undo = Button::East;
    let down = Button::Dir(Dir::Down);
    let save_from_menu = [Button::Start, down, down, Button::South];

    let mut rig = Rig::new(Start::Edit(None));
    rig.pad(&[next_ink, paint, down, paint, undo]);
    rig.pad(&save_from_menu);
    assert_eq!(saved(&rig)[0].grid.steel().len(), 4);
}

#[test]
fn a_play_test_comes_back_with_the_undo_history_and_counts_for_nothing() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[BUSH, PAINT, ArrowUp, PAINT, PLAY_TEST]);
    rig.wait(200);
    assert_eq!(rig.screen(), "playing");
    rig.press(&[PLAY_TEST, UNDO, SAVE]);
    assert_eq!(saved(&rig)[0].grid.bush().len(), 4);
    assert_eq!(rig.home().replays(), []);
}

#[test]
fn a_name_in_any_script_is_kept_and_never_becomes_a_path() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.send([key_down(DETAILS), Input::Typed('d'), key_up(DETAILS)]);
    rig.press(&[Backspace; "Untitled".len()]);
    rig.type_in("../../河 Ü\u{1b}");
    rig.press(&[Escape]);
    rig.press(&[WAVES, ArrowDown, ArrowRight, ArrowDown, ArrowRight, Escape]);
    rig.press(&[SAVE, EXPORT_PICTURE]);

    let file = MapSource::File(rig.folder.join("maps/河-ü.toml"));
    let map = file.read(&Disk, None).unwrap().map;
    assert_eq!(map.name, "../../河 Ü");
    assert_eq!(map.waves()[0].count(|squad| squad.kind == TankKind::Scout), 2);
    let picture = MapSource::File(rig.folder.join("screenshots/河-ü.png"));
    assert_eq!(picture.load(&Disk, None).unwrap().map, map);
}

#[test]
fn leaving_or_closing_with_unsaved_changes_asks() {
    for (way, quits) in [(key_down(LEAVE), false), (Input::CloseRequested, true)] {
        let mut rig = Rig::new(Start::Edit(None));
        rig.press(&[PAINT]);
        rig.send([way]);
        assert_eq!(rig.screen(), "unsaved");
        rig.press(&[Enter]);
        assert_eq!(saved(&rig).len(), 1);
        assert_eq!(rig.cabinet.has_quit(), quits);
        assert!(rig.home().abandoned_map().is_none());
    }
}

#[test]
fn unsaved_work_is_offered_after_a_kill_but_not_while_its_editor_runs() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[ICE, PAINT]);
    rig.wait(RECOVERY_TICKS);
    assert_eq!(Rig::at(&rig.folder, Language::English, Start::Title).screen(), "title");
    let (folder, _scratch) = rig.kill();
    let mut rig = Rig::at(&folder, Language::English, Start::Title);
    assert_eq!(rig.screen(), "recover");
    rig.press(&[Enter, SAVE]);
    assert_eq!(saved(&rig)[0].grid.ice().len(), 4);
}

#[test]
fn saving_replaces_only_the_map_that_was_opened() {
    struct Case {
        name: &'static str,
        changes_meanwhile: bool,
        is_replaced: bool,
    }
    let cases = [
        Case { name: "map-1.toml", changes_meanwhile: false, is_replaced: true },
        Case { name: "map-1.toml", changes_meanwhile: true, is_replaced: false },
        Case { name: "tokens.json", changes_meanwhile: false, is_replaced: false },
        Case { name: "bare-grid", changes_meanwhile: false, is_replaced: false },
    ];
    let scratch = tempfile::tempdir().unwrap();
    for Case { name, changes_meanwhile, is_replaced } in cases {
        let path = scratch.path().join(name);
        fs::copy(sample(name), &path).unwrap();
        let mut rig = editing(MapSource::File(path.clone()));
        if changes_meanwhile {
            fs::write(&path, "someone else's").unwrap();
        }
        let before = fs::read(&path).unwrap();
        rig.press(&[STEEL, PAINT, SAVE, SAVE]);
        let has_changed = fs::read(&path).unwrap() != before;
        assert_eq!(has_changed, is_replaced, "{name}");
        let copies = if is_replaced { 0 } else { 1 };
        assert_eq!(saved(&rig).len(), copies, "{name}");
    }

    let mut rig = editing(MapSource::Builtin(builtin::named("moat").unwrap()));
    rig.press(&[SAVE]);
    rig.press(&[NEW_MAP, Enter, SAVE]);
    rig.press(&[NEW_MAP, Enter, SAVE]);
    let ids: Vec<String> = rig.home().user_maps().iter().map(MapSource::id).collect();
    assert_eq!(ids, ["my-moat", "untitled-2", "untitled"]);
}

#[test]
fn a_saved_map_is_in_the_picker_and_a_broken_file_hides_nothing() {
    let mut rig = Rig::new(Start::Title);
    rig.home().save_map(&Map::blank("Zed", RuleSet::Duel), None).unwrap();
    fs::write(rig.folder.join("maps/a.toml"), "grid = 3").unwrap();
    rig.press(&[Enter, ArrowDown, ArrowRight, Enter, ArrowLeft, ArrowLeft, ArrowLeft, Enter]);
    rig.see("lobby");
    rig.press(&[ArrowRight, Enter]);
    rig.wait(120);
    rig.close_window();
    assert_eq!(rig.newest_replay().header().map.as_deref(), Some("Zed"));
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    let cases = [("regions.json", "lobby"), ("match-1.replay", "replay"), ("scores.toml", "title")];
    for (name, screen) in cases {
        let mut rig = Rig::new(Start::Title);
        rig.send([Input::FileDropped(sample(name))]);
        assert_eq!(rig.screen(), screen);
        let is_refused = screen == "title";
        assert_eq!(rig.cabinet.notice().is_some(), is_refused, "{name}");
    }
}

#[test]
fn stepping_through_the_rules_and_back_loses_nothing() {
    let source = MapSource::Builtin(builtin::named("lighthouse").unwrap());
    let mut rig = editing(source.clone());
    rig.press(&[DETAILS, ArrowDown, ArrowDown, ArrowRight, ArrowLeft, Escape, SAVE]);
    assert_eq!(saved(&rig), [source.load(&Disk, None).unwrap().map]);
}

#[test]
fn a_recovered_map_is_saved_to_the_file_that_it_came_from() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[SAVE, ICE, PAINT]);
    rig.wait(RECOVERY_TICKS);
    let (folder, _scratch) = rig.kill();
    let mut rig = Rig::at(&folder, Language::English, Start::Title);
    rig.press(&[Enter, SAVE]);
    let [map] = &saved(&rig)[..] else { panic!("one map") };
    assert_eq!(map.grid.ice().len(), 4);
}

#[test]
#[cfg(unix)]
fn saving_follows_a_link_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for (mode, is_replaced) in [(0o640, true), (0o444, false)] {
        let owner = Rig::new(Start::Title);
        let real = owner.copy_of("map-1.toml");
        let link = owner.folder.join("link.toml");
        fs::set_permissions(&real, fs::Permissions::from_mode(mode)).unwrap();
        symlink(&real, &link).unwrap();
        let before = fs::read(&real).unwrap();
        editing(MapSource::File(link.clone())).press(&[PAINT, SAVE]);
        let has_changed = fs::read(&real).unwrap() != before;
        assert_eq!(has_changed, is_replaced);
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_long_name_is_mentioned_on_opening_and_it_and_the_comments_outlast_saving() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("map.toml");
    let long_name = "Ford ".repeat(20);
    let text = sample_text("typed/commented.toml");
    fs::write(&path, text.replace("Ford", &long_name)).unwrap();
    let mut rig = editing(MapSource::File(path.clone()));
    assert!(rig.cabinet.notice().unwrap().contains("only the first 60 are shown"));
    rig.press(&[ICE, PAINT, SAVE]);
    let saved_text = fs::read_to_string(&path).unwrap();
    assert!(saved_text.contains(&long_name));
    assert!(saved_text.contains("DO NOT widen the river"));

    rig.press(&[DETAILS, Backspace, Backspace, Escape, SAVE]);
    let copy = fs::read_to_string(rig.home().user_maps()[0].path().unwrap()).unwrap();
    assert!(copy.contains("# chosen for contrast"));
}

#[test]
fn a_shutdown_leaves_unsaved_work_to_be_recovered() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[ICE, PAINT]);
    rig.cabinet.shut_down();
    let (_, recovered) = rig.home().abandoned_map().unwrap();
    assert_eq!(recovered.map.grid.ice().len(), 4);
}

#[test]
fn the_bots_result_is_shown_beside_a_warning() {
    let frame_after = |key| {
        let mut rig = editing(MapSource::File(sample("typed/sealed.toml")));
        rig.press(&[key]);
        rig.see("editor")
    };
    let without = frame_after(ArrowUp);
    let with = frame_after(BOT_TEST);
    let under_the_warning = (308..362).flat_map(|y| (740..910).map(move |x| (x, y)));
    let changed = under_the_warning.filter(|&(x, y)| with.get(x, y) != without.get(x, y));
    assert!(changed.count() > 500);
}

#[test]
fn an_escort_with_barrels_a_crate_and_a_guard_can_be_made_and_saved() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[DETAILS]);
    rig.press(&[ArrowDown; 5]);
    rig.press(&[ArrowRight, ArrowRight]);
    rig.press(&[ArrowDown, ArrowRight, ArrowDown, ArrowRight, Escape, Digit6]);
    rig.click((45, 405));
    rig.click((45, 205));
    rig.press(&[KeyV]);
    rig.click((205, 205));
    rig.click((305, 205));
    rig.click((305, 205));
    rig.press(&[KeyV, KeyV]);
    rig.click((405, 305));
    rig.press(&[KeyU, KeyU]);
    rig.click((205, 105));
    rig.press(&[SAVE]);

    let [map] = &saved(&rig)[..] else { panic!("one map") };
    let expected = Things {
        route: vec![[40, 400], [40, 200]],
        barrels: vec![[200, 200]],
        crates: vec![Placed { kind: Special::Mine, at: [400, 300] }],
        guards: vec![Placed { kind: TankKind::Scout, at: [200, 100] }],
        ..Things::default()
    };
    assert_eq!(map.things, expected);
    assert_eq!(map.objective_kind(), ObjectiveKind::Escort);
    assert_eq!(map.feat(), Feat::Tricks(Hazard::Barrel, 6));
    assert_eq!(map.problems(), []);
}

#[test]
fn a_switch_and_a_belt_that_it_works_can_be_placed_on_a_night_map() {
    let mut rig = Rig::new(Start::Edit(None));
    rig.press(&[DETAILS, ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowRight, Escape]);
    rig.press(&[KeyJ, Comma]);
    rig.click((205, 305));
    rig.press(&[KeyJ; DeviceKind::Belt as usize]);
    rig.press(&[KeyK, Period]);
    rig.click((205, 205));
    rig.click((245, 205));
    rig.press(&[Slash]);
    rig.click((45, 205));
    rig.press(&[SAVE]);

    let [map] = &saved(&rig)[..] else { panic!("one map") };
    let switch = Device { link: 2, ..Device::new(DeviceKind::Switch, [200, 300]) };
    let belt = Device {
        kind: DeviceKind::Belt,
        at: [200, 200],
        size: [80, 40],
        dir: Dir::Right,
        link: 2,
        phase: 1,
    };
    assert_eq!(map.things.devices, [switch, belt]);
    assert!(map.is_night && map.grid.get((4, 20)) == Terrain::ThinIce);
    assert_eq!(map.problems(), []);
}
