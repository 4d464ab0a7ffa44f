//! Objectives and things: in map files, in replays, at the keys, and in the bot's hands.

use tankade::cabinet::Button;
use tankade::map::{Map, Marker, Placed};
use tankade::rules::{Feat, FixtureKind, Hazard, ObjectiveKind, RuleSet, Special, TankKind};
use tankade::session::signs::Watcher;
use tankade::session::{Driver, Drivers, LocalMatch};
use tankade::sim::{Area, Commands, Crew, Event, Happening, Player, Setup, World};
use tankade::store::KeyCode::{self, *};
use tankade::store::{Control, Keys};

use crate::replays::frames_in;
use crate::rig::Rig;
use crate::samples::{sample_bytes, sample_text};
use crate::setups::{BOT, on_map, on_stage};

pub fn parse(text: &str) -> Result<Map, String> {
    Map::parse(text.as_bytes(), "sample", None)
        .and_then(Map::playable)
        .map_err(|error| error.to_string())
}

fn changed(from: &str, to: &str) -> Result<Map, String> {
    let text = sample_text("things-2.toml");
    assert!(text.contains(from), "{from}");
    parse(&text.replace(from, to))
}

#[test]
fn the_format_2_sample_opens_whole_and_survives_writing() {
    let map = parse(&sample_text("things-2.toml")).unwrap();
    assert_eq!(map.objective_kind(), ObjectiveKind::Escort);
    assert_eq!(map.feat(), Feat::Tricks(Hazard::Wreck, 3));
    assert_eq!(map.things.route, [[0, 400], [240, 400], [240, 120]]);
    assert_eq!(map.things.barrels, [[200, 300], [300, 300]]);
    assert_eq!(map.things.crates, [Placed { kind: Special::Flamer, at: [70, 370] }]);
    assert_eq!(map.things.guards, [Placed { kind: TankKind::Brute, at: [240, 280] }]);
    assert_eq!(map.waves()[0].enemies[0].to_string(), "3 grunt from 2");
    assert_eq!(parse(&map.to_toml()).unwrap(), map);
}

#[test]
fn each_slip_in_an_objective_or_a_thing_is_refused_by_its_cause() {
    const ROUTE: &str = "route = [[0, 400], [240, 400], [240, 120]]";
    let escort = format!("\"escort\"\nfeat = \"wreck 3\"\n{ROUTE}");
    let slips = [
        ("\"escort\"", "\"assault\"", "`route` needs `objective = \"escort\"`"),
        ("\"campaign\"", "\"classic\"", "a classic map has no"),
        (ROUTE, "route = [[0, 400]]", "at least two places"),
        (&escort, "\"assault\"\nspawns = [[0, 0], [240, 0]]", "an assault needs `factories`"),
        (&escort, "\"survive\"", "a survival needs an `exit`"),
        (&escort, "\"survive\"\nexit = [0, 0]\nseconds = 5", "must be 10 to 300"),
        (&escort, "\"boss\"", "needs a boss"),
        ("..%%%........", "......~......", "(240, 280)"),
        ("[240, 120]]", "[240, 500]]", "the convoy cannot drive to the place at (240, 500)"),
        ("[300, 300]", "[210, 310]", "on another stands at (210, 310)"),
        ("[300, 300]", "[70, 470]", "player 1 starts on the flag, a thing"),
        ("from 2", "from 4", "wave 1 names an entry"),
        ("from 2", "from 0", "is not like"),
        ("\"brute\"", "\"ram\"", "is no guard"),
        ("wreck 3", "wreck 0", "count from 1 to 30"),
    ];
    for (from, to, cause) in slips {
        let error = changed(from, to).expect_err(to);
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_feat_that_cannot_be_done_is_a_warning() {
    let map = changed("wreck 3", "wall safe").unwrap();
    assert_eq!(map.problems()[0].to_string(), "the map lacks what its `feat` needs");
}

#[test]
fn squads_keep_their_entries_when_an_earlier_one_is_removed() {
    let mut map = parse(&sample_text("things-2.toml")).unwrap();
    map.place(Marker::Entry, (0, 0));
    assert_eq!(map.waves()[0].enemies[0].to_string(), "3 grunt from 1");
    map.place(Marker::Entry, (24, 0));
    assert_eq!(map.waves()[0].enemies[0].to_string(), "3 grunt");
}

#[test]
fn the_format_2_replay_holds_the_campaigns_things() {
    let frames = frames_in(&sample_bytes("things-2.replay")).unwrap();
    let battles = || frames.iter().filter_map(|frame| frame.scene.battle());
    for kind in [FixtureKind::Convoy, FixtureKind::Barrel, FixtureKind::Wreck] {
        assert!(battles().any(|battle| battle.fixtures_of(kind).next().is_some()), "{kind:?}");
    }
    assert!(battles().any(|battle| !battle.scrap.is_empty()));
    assert!(battles().any(|battle| !battle.fire.blazing.is_empty()));
    assert!(battles().all(|battle| battle.players[0].kit.is_some()));
}

#[test]
fn a_released_settings_file_gains_special_keys_whatever_it_has_taken() {
    let taken: [[KeyCode; 6]; 2] =
        [[KeyG, KeyR, KeyC, KeyV, KeyH, KeyQ], [KeyM, KeyN, Comma, Period, KeyB, KeyK]];
    let keys: Keys = serde_json::from_value(serde_json::json!(taken)).unwrap();
    assert_eq!(Keys::PLAYERS.map(|player| keys.get(player, Control::Special)), [KeyL, KeyX]);
    assert_eq!(keys.get(Player::Two, Control::Up), KeyM);
}

#[test]
fn the_second_button_is_the_special_in_the_campaign_and_fires_elsewhere() {
    const BRIEFING_TICKS: u32 = 700;
    let presses: [fn(&mut Rig); 2] = [|rig| rig.press(&[KeyM]), |rig| rig.pad(&[Button::East])];
    for press in presses {
        for (setup, is_special) in [(on_stage(1, 1), true), (on_map("open-field", 1), false)] {
            let mut rig = Rig::playing(setup);
            rig.wait(BRIEFING_TICKS);
            press(&mut rig);
            rig.cabinet.shut_down();
            let mut replay = rig.newest_replay();
            let ticks = 0..=replay.last_tick();
            let events: Vec<Event> =
                ticks.flat_map(|tick| replay.frame(tick).unwrap().events.clone()).collect();
            let has = |holds: fn(Happening) -> bool| events.iter().any(|event| holds(event.what));
            assert_eq!(has(|what| matches!(what, Happening::Special { .. })), is_special);
            let has_shot =
                has(|what| matches!(what, Happening::Shot { crew: Crew::Player(_), .. }));
            assert_eq!(has_shot, !is_special);
        }
    }
}

/// The bot is player 1, and any partner stands still.
fn events_of_bot(map: &Map, players: usize, seed: u64) -> Vec<Happening> {
    const TICKS: usize = 150;
    let setup = Setup::new(Some(map.clone()), players, seed);
    let mut local = LocalMatch::new(setup, Drivers::of(&[BOT, Driver::Idle]));
    let mut happenings = Vec::new();
    for _ in 0..TICKS {
        local.step(Commands::IDLE);
        happenings.extend(local.events().iter().map(|event| event.what));
    }
    happenings
}

#[test]
fn the_bot_takes_a_crate_alone_and_leaves_it_for_a_partner() {
    let mut map = Map::blank("Crate", RuleSet::Campaign);
    map.place(Marker::Crate(Special::Rail), (17, 40));
    let taken = Happening::CrateTaken { special: Special::Rail };
    assert!(events_of_bot(&map, 1, 1).contains(&taken));
    assert!(!events_of_bot(&map, 2, 1).contains(&taken));
}

#[test]
fn the_bot_lights_a_barrel_beside_an_enemy_but_not_beside_its_partner() {
    let mut map = Map::blank("Barrel", RuleSet::Campaign);
    map.place(Marker::Barrel, (17, 30));
    map.place(Marker::Guard(TankKind::Brute), (20, 26));
    map.place(Marker::Start(1), (11, 30));
    for seed in 1..=10 {
        assert!(events_of_bot(&map, 1, seed).contains(&Happening::FuseLit));
        assert!(!events_of_bot(&map, 2, seed).contains(&Happening::FuseLit));
    }
}

#[test]
fn a_hit_out_of_nowhere_is_counted_as_unwarned() {
    let scene = World::new(&on_stage(1, 1)).scene();
    let mut battle = scene.battle().unwrap().clone();
    let player = *battle.tank_of(Player::One).unwrap();
    let hit = Event { tick: 1, area: player.area, what: Happening::Dented { crew: player.crew } };
    let mut watcher = Watcher::default();
    watcher.watch(&battle, &[]);
    watcher.watch(&battle, &[hit]);
    assert_eq!(watcher.signs.unwarned_hits, 1);

    let gunner = battle.tanks.last_mut().unwrap();
    gunner.area = Area::square([165, 400], 30);
    gunner.dir = tankade::sim::Dir::Down;
    gunner.is_aiming = true;
    for _ in 0..24 {
        watcher.watch(&battle, &[]);
    }
    watcher.watch(&battle, &[hit]);
    assert_eq!((watcher.signs.hits_taken, watcher.signs.unwarned_hits), (2, 1));
}
