//! Devices: in map files, in `check`, in replays, in the editor's hands and in the bot's.

use strum::VariantArray;
use tankade::map::{Device, Fault, Map, Marker};
use tankade::rules::{DeviceKind, Dir, FixtureKind, Hazard, RuleSet, TankKind};
use tankade::session::trial::{self, USUAL_LIMIT_TICKS};
use tankade::sim::{Outcome, Setup};

use crate::replays::frames_in;
use crate::samples::{sample_bytes, sample_text};
use crate::setups::{BOTS, on_stage};
use crate::things::parse;

fn changed(from: &str, to: &str) -> Result<Map, String> {
    let text = sample_text("devices-2.toml");
    assert!(text.contains(from), "{from}");
    parse(&text.replacen(from, to, 1))
}

#[test]
fn the_sample_holds_every_device_and_survives_writing() {
    let map = parse(&sample_text("devices-2.toml")).unwrap();
    assert_eq!(map.problems(), []);
    assert!(map.is_night && !map.grid.thin_ice().is_empty());
    for &kind in DeviceKind::VARIANTS {
        assert!(map.things.devices_of(kind).next().is_some(), "{kind}");
    }
    let belt = Device {
        size: [160, 40],
        dir: Dir::Left,
        link: 1,
        ..Device::new(DeviceKind::Belt, [320, 280])
    };
    assert!(map.things.devices.contains(&belt));
    assert_eq!(parse(&map.to_toml()).unwrap(), map);
}

#[test]
fn the_sample_replay_holds_every_device_and_the_night() {
    let frames = frames_in(&sample_bytes("devices-2.replay")).unwrap();
    let battles = || frames.iter().filter_map(|frame| frame.scene.battle());
    for &kind in DeviceKind::VARIANTS {
        assert!(battles().any(|battle| battle.fixtures_of(FixtureKind::Device(kind)).count() > 0));
    }
    assert!(battles().all(|battle| battle.scenery.is_night));
    assert!(battles().any(|battle| !battle.grid.barriers().is_empty()));
    assert!(battles().any(|battle| !battle.grid.holes().is_empty()));
}

#[test]
fn each_slip_in_a_device_is_refused_by_its_cause() {
    let slips = [
        ("\"campaign\"", "\"classic\"", "a classic map has no"),
        ("\"beacon\"", "\"bacon\"", "unknown variant `bacon`"),
        ("[160, 40]", "[165, 40]", "`size` must be in tens"),
        ("[160, 40]", "[300, 40]", "off the field, in a wall or on another stands at (320, 280)"),
        ("lean = \"left\"", "dir = \"left\"", "a mirror has no `dir`"),
        ("link = 2", "link = 5", "`link` is 5, but must be 1 to 4"),
        ("link = 2", "link = 3", "a teleporter needs exactly one other with its `link`"),
        (
            "[80, 440], link = 1",
            "[80, 440], link = 4",
            "joins no switch to anything that it can work at (80, 440)",
        ),
        ("[80, 440]", "[170, 490]", "player 1 starts on the flag, a thing"),
        ("\"2 roller\"", "\"dreadnought\"", "the dreadnought needs 240×60 px of water"),
    ];
    for (from, to, cause) in slips {
        let error = changed(from, to).expect_err(to);
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn check_follows_teleporters_and_mirrors_to_an_objective() {
    const LOST_TEMPLE: usize = 26;
    const PYRAMID: usize = 14;
    for stage in [LOST_TEMPLE, PYRAMID] {
        let map = Map::clone(&on_stage(stage, 1).map.unwrap());
        assert_eq!(map.problems(), []);
        let problems = map.bared().problems();
        assert!(problems.iter().any(|problem| problem.fault == Fault::GoalUnreachable), "{stage}");
    }
}

#[test]
fn belts_that_are_laid_end_to_end_become_one_and_go_together() {
    let belt = Marker::Device(Device { dir: Dir::Right, ..Device::new(DeviceKind::Belt, [0, 0]) });
    let mut map = Map::blank("Belts", RuleSet::Campaign);
    for column in [4, 12, 8] {
        map.place(belt, (column, 10));
    }
    let [Device { at, size, .. }] = map.things.devices[..] else {
        panic!("{:?}", map.things.devices)
    };
    assert_eq!((at, size), ([40, 100], [120, 40]));
    map.place(belt, (12, 10));
    assert_eq!(map.things.devices, []);
}

#[test]
fn the_bot_uses_what_each_region_brings() {
    let lessons = [
        (7, Hazard::Water),
        (11, Hazard::Crusher),
        (13, Hazard::Mirror),
        (19, Hazard::Wreck),
        (26, Hazard::Teleporter),
        (32, Hazard::Barrel),
    ];
    for (stage, hazard) in lessons {
        let signs = trial::watch(&on_stage(stage, 1), BOTS, USUAL_LIMIT_TICKS).signs.unwrap();
        assert!(signs.tricks.get(&hazard) >= Some(&3), "stage {stage}: {signs:?}");
    }
}

#[test]
fn every_boss_of_a_released_map_can_be_beaten_on_a_bare_field() {
    let on_land = |kind: &&TankKind| kind.is_boss() && kind.enemy().hull_px.is_none();
    for boss in TankKind::VARIANTS.iter().filter(on_land) {
        let text = format!(
            "waves = [{{ enemies = [\"{boss}\"] }}]\n{}",
            Map::blank("Bare", RuleSet::Campaign).to_toml()
        );
        let setup = Setup::new(Some(parse(&text).unwrap()), 2, 0);
        let wins = |seed| {
            trial::play(&Setup { seed, ..setup.clone() }, BOTS, USUAL_LIMIT_TICKS).outcome
                == Some(Outcome::Won)
        };
        assert!((1..=6).any(wins), "{boss}");
    }
}
