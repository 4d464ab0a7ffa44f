//! Every match can end, and its result goes where it belongs.

use std::fs;

use tankade::cabinet::Start;
use tankade::map::{CellRect, Map, Placed};
use tankade::platform::home_at;
use tankade::rules::{Game, PowerUp, Rules, TICKS_PER_SECOND, Terrain, Theme};
use tankade::session::trial::{self, Trial, USUAL_LIMIT_TICKS};
use tankade::session::{Driver, Drivers};
use tankade::sim::{Commands, Field, Outcome, Player, Setup, World};
use tankade::store::KeyCode::*;
use tankade::store::{Control, ScoreTable, Settings};
use tankade::view::Language;

use crate::rig::Rig;
use crate::samples::{sample, sample_bytes};
use crate::setups::{BOT, BOTS, IDLERS, asteroids, builtin_map, on_map};

fn typed(name: &str) -> Map {
    let bytes = sample_bytes(&format!("typed/{name}.toml"));
    Map::parse(&bytes, name, None).unwrap()
}

fn play(map: &Map, driver: Driver, seed: u64) -> Trial {
    let setup = Setup::new(Some(map.clone()), 2, seed);
    trial::play(&setup, Drivers::all(driver), USUAL_LIMIT_TICKS)
}

#[test]
fn sealed_in_enemies_and_a_parked_bot_do_not_keep_a_match_from_ending() {
    for map in [typed("sealed"), typed("bot-parks")] {
        for seed in 1..=5 {
            assert!(play(&map, BOT, seed).outcome.is_some(), "{} with seed {seed}", map.name);
        }
    }
    let on_the_start = Map { spawns: Some(vec![[160, 480]]), ..typed("bot-parks") };
    assert!(matches!(play(&on_the_start, Driver::Idle, 1).outcome, Some(Outcome::Lost(_))));
}

#[test]
fn only_enemies_that_nothing_can_reach_are_abandoned_and_they_earn_no_kill() {
    let sealed = Map { spawns: Some(vec![[0, 0]]), ..typed("sealed") };
    let abandoned = play(&sealed, Driver::Idle, 1);
    assert_eq!(abandoned.outcome, Some(Outcome::Won));
    assert_eq!(abandoned.players[0].kills, 0);

    let grow = Placed { kind: PowerUp::Grow, at: [400, 200] };
    let with_way_to_grow = Map { pickups: vec![grow], ..sealed.clone() };
    assert_eq!(play(&with_way_to_grow, Driver::Idle, 1).outcome, None);

    let mut behind_water = sealed;
    behind_water.grid.fill(&CellRect::square((4, 0), 4), Terrain::Water);
    let stalemate = play(&behind_water, Driver::Idle, 1);
    assert!(stalemate.outcome.is_some());
    assert!(stalemate.ticks > Rules::STALEMATE_TICKS.into());
}

#[test]
fn a_boss_with_no_clear_entry_breaks_in_through_bricks() {
    let mut map = typed("boss-no-room");
    map.waves.as_mut().unwrap().remove(0);
    let mut world = World::new(&Setup::new(Some(map), 2, 1));
    for _ in 0..200 {
        world.step(Commands::IDLE, &mut Vec::new());
    }
    let scene = world.scene();
    let battle = scene.battle().unwrap();
    let boss = battle.tanks.iter().find(|tank| tank.crew.is_boss()).unwrap();
    assert!(!battle.grid.is_solid_in(&boss.area.cells()));
}

#[test]
fn two_idle_duellists_draw_after_three_rounds() {
    let trial = trial::play(&on_map("crossfire", 2), IDLERS, USUAL_LIMIT_TICKS);
    assert_eq!(trial.outcome, Some(Outcome::Draw));
    // Each round lasts for a minute and the moment that the edge takes to reach them.
    let minutes = trial.ticks / (60 * TICKS_PER_SECOND);
    assert_eq!(minutes, 3);

    let mut rig = Rig::playing(on_map("crossfire", 2));
    rig.wait_for("results");
    rig.see("results");
}

#[test]
fn each_map_has_its_own_top_ten() {
    let real = builtin_map("first-light");
    let mut eased = real.clone();
    eased.waves.as_mut().unwrap().truncate(1);
    let mut rig = Rig::new(Start::Play(Setup::new(Some(eased.clone()), 2, 1), BOTS));
    rig.wait_for("results");

    let recoloured = Map { theme: Some(Theme::Desert), ..eased.clone() };
    let slowed = Map { tempo_percent: Some(51), ..eased.clone() };
    let scores = rig.home().scores();
    let count = |map: &Map| scores.top(&ScoreTable::of(Game::Campaign, Some(map))).len();
    assert_eq!(count(&eased), 1);
    assert_eq!(count(&recoloured), 1);
    assert_eq!(count(&real), 0);
    assert_eq!(count(&slowed), 0);
}

#[test]
fn a_released_maps_fingerprint_never_changes() {
    let map = Map::parse(&sample_bytes("map-1.toml"), "", None).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("scores-2.toml"), folder.path().join("scores.toml")).unwrap();
    let scores = home_at(folder.path()).scores();
    let table = ScoreTable::of(Game::Campaign, Some(&map));
    assert_eq!(scores.top(&table).len(), 1, "{table:?}");
}

fn starts_on_left(setup: Setup, second: Driver, rebind: fn(&mut Settings)) -> Player {
    let folder = tempfile::tempdir().unwrap();
    home_at(folder.path()).settings().update(rebind);
    let start = Start::Play(setup, Drivers::of(&[Driver::Human, second]));
    let mut rig = Rig::at(folder.path(), Language::English, start);
    rig.press(&[ArrowUp]);
    rig.wait(120);
    rig.close_window();
    let mut replay = rig.newest_replay();
    let field = &replay.frame(0).unwrap().scene.field;
    let x_of = |&player: &Player| match field {
        Field::Battle(battle) => battle.tank_of(player).unwrap().area.at[0],
        Field::Space(space) => space.ships[player.index()].area.at[0],
    };
    [Player::One, Player::Two].into_iter().min_by_key(x_of).unwrap()
}

#[test]
fn two_at_one_keyboard_start_on_the_side_of_their_keys_except_in_classic() {
    let usual: fn(&mut Settings) = |_| {};
    let swapped: fn(&mut Settings) = |settings| {
        let steering = [Control::Up, Control::Left, Control::Down, Control::Right];
        for (control, key) in steering.into_iter().zip([KeyW, KeyA, KeyS, KeyD]) {
            settings.keys.bind(Player::One, control, key);
        }
    };
    for setup in [on_map("crossfire", 2), on_map("first-light", 2), asteroids(2)] {
        assert_eq!(starts_on_left(setup.clone(), Driver::Human, usual), Player::Two);
        assert_eq!(starts_on_left(setup.clone(), Driver::Human, swapped), Player::One);
        assert_eq!(starts_on_left(setup, BOT, usual), Player::One);
    }
    assert_eq!(starts_on_left(on_map("columns", 2), Driver::Human, usual), Player::One);
}
