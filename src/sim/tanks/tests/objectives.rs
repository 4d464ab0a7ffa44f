use super::*;
use crate::map::{Placed, Things};
use crate::rules::ObjectiveKind;
use RuleSet::Campaign;

fn stage(kind: ObjectiveKind, things: Things, enemies: &[&str]) -> Scenario {
    let squads = enemies.iter().map(|&text| Squad::try_from(text.to_owned()).unwrap());
    let map = Map {
        objective_kind: Some(kind),
        things,
        waves: Some(vec![Wave { at_once: 6, gap: 1, enemies: squads.collect() }]),
        ..Map::new("Test", Campaign, Grid::default())
    };
    let mut scenario = Scenario::on(map.playable().unwrap());
    scenario.freeze_enemies();
    scenario
}

fn escort() -> Scenario {
    let route = vec![[100, 400], [100, 300], [200, 200]];
    let mut scenario =
        stage(ObjectiveKind::Escort, Things { route, ..Things::default() }, &["grunt"]);
    scenario.hold_back_enemies();
    scenario.put(ONE, [0, 0]);
    scenario
}

fn convoy_spot(scenario: &Scenario) -> [i32; 2] {
    scenario.world.prize().unwrap().at.map(to_px)
}

#[test]
fn an_assaults_enemies_come_from_its_factories_without_end_until_those_fall() {
    let things = Things { factories: vec![[145, 200]], ..Things::default() };
    let mut scenario = stage(ObjectiveKind::Assault, things, &["grunt"]);
    scenario.wait(900);
    assert!(scenario.world.enemies_on_field() > 2);
    let yard = Area::square([145, 200], 60).grown(px(10));
    assert!(scenario.world.tanks().skip(FIRST_ENEMY).all(|tank| tank.area.overlaps(yard)));
    scenario.drive(Dir::Up, 1);
    scenario.run(Command::FIRE, 3600);
    assert_eq!(scenario.outcome, Some(Outcome::Won));
    assert_eq!(scenario.world.enemies_on_field(), 0);
}

#[test]
fn a_convoy_rolls_only_with_a_player_near_never_blocks_one_and_drops_scrap_at_a_stop() {
    let mut scenario = escort();
    scenario.wait(60);
    assert_eq!(convoy_spot(&scenario), [100, 400]);
    scenario.put(ONE, [105, 360]);
    scenario.wait(60);
    assert_eq!(convoy_spot(&scenario), [100, 313]);
    scenario.drive(Dir::Up, 45);
    scenario.put(ONE, [160, 260]);
    scenario.wait(600);
    assert_eq!(scenario.outcome, Some(Outcome::Won));
    assert_eq!(scenario.ticks_of(Happening::ConvoyMovesOn).len(), 1);
    assert_eq!(usize::from(scenario.scrap()) + scenario.world.scrap.len(), 10);
}

#[test]
fn a_convoy_waits_at_bricks_and_only_enemies_harm_it() {
    let mut scenario = escort();
    scenario.fill(Terrain::Brick, [100, 380, 40, 10]);
    scenario.put(ONE, [105, 450]);
    scenario.wait(60);
    assert_eq!(convoy_spot(&scenario), [100, 391]);
    scenario.shoot_and_wait(ONE, Dir::Up);
    assert!(scenario.ticks_of(Happening::Struck { is_ours: true }).is_empty());
    scenario.put(ONE, [0, 0]);
    let enemy = scenario.add_dummy(TankKind::Grunt, [300, 395], Dir::Left);
    for _ in 0..FixtureKind::Convoy.rules().hits {
        assert_eq!(scenario.outcome, None);
        scenario.shoot_and_wait(enemy, Dir::Left);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Lost(Defeat::ConvoyLost)));
}

#[test]
fn a_survival_is_won_in_the_exit_once_it_has_opened() {
    let things = Things { exit: Some([160, 400]), seconds: Some(10), ..Things::default() };
    let mut scenario = stage(ObjectiveKind::Survive, things, &["grunt"]);
    scenario.put(ONE, [165, 405]);
    scenario.wait(590);
    scenario.put(ONE, [165, 480]);
    scenario.wait(60);
    assert_eq!(scenario.outcome, None);
    assert_eq!(scenario.ticks_of(Happening::ExitOpened), [600]);
    scenario.drive(Dir::Up, 40);
    assert_eq!(scenario.outcome, Some(Outcome::Won));
}

#[test]
fn a_boss_stage_ends_with_its_boss_and_its_barrels_come_back() {
    let things = Things { barrels: vec![[170, 300]], ..Things::default() };
    let mut scenario = stage(ObjectiveKind::Boss, things, &["ram", "grunt"]);
    scenario.shield_everyone();
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(60);
    assert_eq!((scenario.fixtures(FixtureKind::Barrel), scenario.outcome), (0, None));
    scenario.world.given.rules.tempo_percent = 10;
    scenario.wait(630);
    assert_eq!(scenario.fixtures(FixtureKind::Barrel), 1);
    assert_eq!(scenario.world.tanks().filter(|tank| tank.crew.is_boss()).count(), 1);
    scenario.hurt(FIRST_ENEMY, u8::MAX, ONE);
    scenario.wait(1);
    assert_eq!(scenario.outcome, Some(Outcome::Won));
}

#[test]
fn the_ram_is_lured_into_a_barrel_and_its_plough_stops_shells_until_it_breaks() {
    let mut scenario = Scenario::new(Campaign, [100, 400]);
    scenario.banish_flag();
    scenario.shield_everyone();
    scenario.add_fixture(FixtureKind::Barrel, [90, 250]);
    let ram = scenario.add_enemy(TankKind::Ram, [85, 60], Dir::Down);
    scenario.unit(ram).brain.activity = brain::Activity::Charge;
    scenario.wait(60);
    let Tank { hits, hits_left, dazed, .. } = scenario.unit(ram).tank;
    assert_eq!((hits - hits_left, dazed), (12, true));
    assert!(scenario.unit(ram).tank.deflects(Dir::Up, crate::rules::Power::Mighty));
    scenario.hurt(FIRST_ENEMY, hits / 3, ONE);
    assert!(!scenario.unit(ram).tank.deflects(Dir::Up, crate::rules::Power::Plain));
}

#[test]
fn guards_stand_until_a_player_comes_near_and_a_squad_files_in_from_its_entry() {
    let guards = vec![Placed { kind: TankKind::Brute, at: [20, 200] }];
    let things = Things { guards, ..Things::default() };
    let mut scenario = stage(ObjectiveKind::Defend, things, &["3 scout from 3"]);
    scenario.world.freeze_ticks = 0;
    scenario.wait(330);
    let guard = Crew::Enemy(TankKind::Brute);
    assert_eq!(scenario.spot(guard), [20, 200]);
    let is_scout =
        |event: &&Event| event.what == Happening::Entering { crew: Crew::Enemy(TankKind::Scout) };
    let entries: Vec<Area> = scenario.events.iter().filter(is_scout).map(|e| e.area).collect();
    assert_eq!(entries, [Area::square([490, 10], 20); 3]);
    scenario.put(ONE, [70, 260]);
    scenario.wait(30);
    assert_ne!(scenario.spot(guard), [20, 200]);
}
