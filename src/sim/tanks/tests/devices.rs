use super::*;
use crate::map::Device;
use crate::rules::DeviceKind::{self, *};

const ENEMY_SPOT: Spot = [100, 200];

pub fn device(kind: DeviceKind, at: Spot) -> Device {
    Device::new(kind, at).tidied()
}

pub fn sized(kind: DeviceKind, at: Spot, size: [i16; 2]) -> Device {
    Device { size, ..device(kind, at) }
}

pub fn belt(at: Spot, size: [i16; 2], dir: Dir) -> Device {
    Device { dir, ..sized(Belt, at, size) }
}

/// It sends what comes from below to the right.
pub fn mirror(at: Spot) -> Device {
    device(Mirror, at)
}

pub fn linked(device: Device) -> Device {
    Device { link: 1, ..device }
}

/// Player 1 faces up, with the middle of its gun at x = 115.
pub fn field_with(devices: &[Device], terrain: &[(Terrain, [i32; 4])]) -> Scenario {
    let mut map = Map::new("Test", RuleSet::Campaign, Grid::default());
    map.things.devices = devices.to_vec();
    for &(terrain, rect_px) in terrain {
        map.grid.fill(&cells_of(rect_px), terrain);
    }
    let mut scenario = Scenario::on(map.playable().unwrap());
    scenario.hold_back_enemies();
    scenario.put(ONE, [100, 400]);
    scenario
}

/// With a switch just ahead of player 1.
fn switched(devices: &[Device]) -> Scenario {
    field_with(&[devices, &[device(Switch, [105, 340])]].concat(), &[])
}

#[test]
fn a_drawbridge_warns_sinks_its_load_and_comes_down_again() {
    let mut scenario = switched(&[sized(Drawbridge, [80, 180], [120, 80])]);
    let brute = scenario.add_dummy(TankKind::Brute, ENEMY_SPOT, Dir::Down);
    scenario.put(TWO, [160, 200]);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(30);
    assert_eq!(scenario.world.scene().warnings[0].kind, WarningKind::Slam);
    assert!(scenario.has(brute));
    scenario.wait(10);
    assert_eq!(scenario.tricks(Hazard::Water), 1);
    assert_eq!(scenario.fixtures(FixtureKind::Wreck), 0);
    let partner = scenario.unit(TWO).tank;
    assert!(partner.dazed && !scenario.world.grid.is_solid_in(&partner.area.cells()));
    scenario.wait(DeviceKind::THROWN_TICKS.into());
    assert!(scenario.world.grid.holes().is_empty());
}

#[test]
fn a_switch_must_rest_before_it_is_thrown_again() {
    let mut scenario = switched(&[sized(Drawbridge, [300, 180], [60, 80])]);
    scenario.run(Command::FIRE, 500);
    let throws = scenario.ticks_of(Happening::Switched);
    assert_eq!(throws.len(), 2);
    assert!(throws[1] - throws[0] >= 360);
}

#[test]
fn a_gate_opens_to_its_switch_and_to_anyone_who_pushes() {
    let gate = sized(Gate, [0, 300], [520, 20]);
    let mut thrown = switched(&[linked(gate)]);
    assert!(!thrown.world.grid.barriers().is_empty());
    thrown.shoot_and_wait(ONE, Dir::Up);
    thrown.wait(2);
    assert!(thrown.world.grid.barriers().is_empty());

    let mut pushed = field_with(&[gate], &[]);
    pushed.drive(Dir::Up, 120);
    assert_eq!(pushed.spot(ONE), [100, 320]);
    pushed.drive(Dir::Up, 80);
    assert!(pushed.spot(ONE)[1] < 270);
    pushed.wait(120);
    assert!(!pushed.world.grid.barriers().is_empty(), "it shuts behind");

    let mut besieged = field_with(&[gate], &[]);
    besieged.shield_everyone();
    let gunner = besieged.add_enemy(TankKind::Gunner, [300, 100], Dir::Down);
    besieged.wait(600);
    assert!(besieged.spot(gunner)[1] > 280);
}

#[test]
fn a_portcullis_crushes_what_is_under_it_and_then_bars_the_way() {
    let mut scenario = switched(&[sized(Portcullis, [80, 180], [80, 80])]);
    scenario.add_dummy(TankKind::Brute, ENEMY_SPOT, Dir::Down);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(45);
    assert_eq!(scenario.tricks(Hazard::Crusher), 1);
    assert_eq!(scenario.world.grid.barriers().len(), 64);
    scenario.wait(240);
    assert!(scenario.world.grid.barriers().is_empty());
}

#[test]
fn a_mirror_turns_shells_by_its_lean_from_every_side() {
    let from_each_side = [
        ([100, 400], Dir::Up),
        ([100, 0], Dir::Down),
        ([0, 200], Dir::Right),
        ([300, 200], Dir::Left),
    ];
    let leans = [
        (Dir::Up, [Dir::Right, Dir::Left, Dir::Up, Dir::Down]),
        (Dir::Right, [Dir::Left, Dir::Right, Dir::Down, Dir::Up]),
    ];
    for (lean, ways_out) in leans {
        for ((spot, dir), way_out) in from_each_side.into_iter().zip(ways_out) {
            let mut scenario = field_with(&[Device { dir: lean, ..mirror(ENEMY_SPOT) }], &[]);
            scenario.put(ONE, spot);
            scenario.shoot(ONE, dir);
            while scenario.ticks_of(Happening::Turned).is_empty() {
                assert!(scenario.tick < 100);
                scenario.wait(1);
            }
            assert_eq!(scenario.world.shots[0].shell.dir, way_out);
        }
    }
}

#[test]
fn a_turret_aims_round_a_mirror_and_its_shell_knows_no_friend() {
    let mut scenario = field_with(&[mirror(ENEMY_SPOT)], &[]);
    scenario.add_enemy(TankKind::Turret, [400, 200], Dir::Left);
    scenario.wait(5);
    assert_eq!(scenario.world.scene().warnings.len(), 2);
    scenario.put(ONE, [0, 480]);
    scenario.wait(40);
    let grunt = scenario.add_dummy(TankKind::Grunt, [100, 300], Dir::Up);
    scenario.wait(150);
    assert!(!scenario.has(grunt));
}

#[test]
fn a_shell_between_two_teleporters_does_not_fly_for_ever() {
    let mut scenario =
        field_with(&[device(Teleporter, [95, 300]), device(Teleporter, [95, 460])], &[]);
    scenario.shoot(ONE, Dir::Up);
    scenario.wait(400);
    assert!(scenario.world.shots.is_empty());
    assert_eq!(scenario.ticks_of(Happening::Warped).len(), relays::MOST_RELAYS);
}

fn walled_off_but_for_teleporters() -> Scenario {
    let pads = [device(Teleporter, [95, 320]), device(Teleporter, [400, 100])];
    field_with(&pads, &[(Terrain::Bedrock, [0, 250, 520, 20])])
}

#[test]
fn a_tank_is_teleported_once_and_waits_for_room() {
    let mut scenario = walled_off_but_for_teleporters();
    scenario.put(TWO, [425, 105]);
    scenario.drive(Dir::Up, 36);
    assert_eq!(scenario.spot(ONE), [100, 325]);
    scenario.put(TWO, [0, 0]);
    scenario.wait(60);
    assert_eq!(scenario.spot(ONE), [405, 105]);
    scenario.set_scrap(12);
    assert_eq!(scenario.size(ONE), 36, "it may grow where only a teleporter leads home");
}

#[test]
fn enemies_route_through_teleporters_and_are_not_abandoned_behind_them() {
    let mut scenario = walled_off_but_for_teleporters();
    scenario.shield_everyone();
    let gunner = scenario.add_enemy(TankKind::Gunner, [100, 50], Dir::Down);
    scenario.wait(700);
    assert!(scenario.spot(gunner)[1] > 270);
}

#[test]
fn a_route_goes_round_a_belt_that_runs_against_it() {
    let cost_with = |dir| {
        let scenario = field_with(&[belt([90, 100], [50, 300], dir)], &[]);
        let tank = Area::square([100, 400], 30);
        let mut chart =
            route::Chart::new(&scenario.world.grid, tank, crate::rules::Power::Plain, 0);
        chart.add_devices(scenario.world.fixtures());
        chart.route(tank, Dir::Up, &CellSet::from_iter([(10, 5)])).unwrap().cost
    };
    assert_eq!(cost_with(Dir::Up), 70);
    assert!((71..100).contains(&cost_with(Dir::Down)));
}

#[test]
fn a_belt_carries_a_tank_and_its_switch_reverses_it() {
    let mut scenario = switched(&[linked(belt([0, 100], [500, 40], Dir::Right))]);
    scenario.put(TWO, [200, 105]);
    scenario.wait(60);
    assert_eq!(scenario.spot(TWO), [248, 105]);
    scenario.shoot_and_wait(ONE, Dir::Up);
    let [turned_at, _] = scenario.spot(TWO);
    scenario.wait(60);
    assert_eq!(scenario.spot(TWO), [turned_at - 48, 105]);
}

#[test]
fn a_crusher_warns_before_each_blow_and_spares_nobody() {
    let mut scenario = field_with(&[device(Crusher, [85, 385])], &[]);
    scenario.wait(125);
    assert_eq!(scenario.world.scene().warnings[0].kind, WarningKind::Slam);
    assert_eq!(scenario.scrap(), 7);
    scenario.wait(26);
    assert_eq!(scenario.scrap(), 2);
}

#[test]
fn thin_ice_bears_a_medium_tank_and_not_a_large_one_and_freezes_again() {
    let mut scenario = field_with(&[], &[(Terrain::ThinIce, [60, 360, 120, 100])]);
    scenario.wait(200);
    assert!(scenario.world.grid.cracked().is_empty());
    scenario.set_scrap(12);
    scenario.wait(50);
    assert!(!scenario.world.grid.cracked().is_empty() && scenario.world.grid.holes().is_empty());
    scenario.wait(20);
    assert_eq!(scenario.ticks_of(Happening::Dented { crew: ONE }).len(), 1);
    scenario.put(ONE, [300, 300]);
    scenario.wait(500);
    assert_eq!(scenario.world.grid.thin_ice().len(), 120);
}

#[test]
fn a_block_stays_after_its_blow_and_shatters_against_a_wall() {
    let mut scenario =
        field_with(&[device(Block, [100, 330])], &[(Terrain::Steel, [0, 100, 300, 20])]);
    scenario.add_dummy(TankKind::Brute, ENEMY_SPOT, Dir::Down);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(60);
    assert_eq!(scenario.tricks(Hazard::Wreck), 1);
    for blocks_left in [1, 0] {
        scenario.shoot_and_wait(ONE, Dir::Up);
        scenario.wait(40);
        assert_eq!(scenario.fixtures(FixtureKind::Device(Block)), blocks_left);
    }
    scenario.wait(600);
    assert_eq!(scenario.fixtures(FixtureKind::Device(Block)), 1, "it comes back");
}

#[test]
fn a_beacon_dazzles_every_enemy_once_a_turn_and_no_player() {
    let mut scenario = field_with(&[device(Beacon, [250, 250])], &[]);
    for spot in [[0, 0], [480, 20], [400, 300], [250, 400], [20, 260]] {
        scenario.add_dummy(TankKind::Grunt, spot, Dir::Down);
    }
    let mut dazzled = std::collections::BTreeSet::new();
    for _ in 0..DeviceKind::BEACON_TURN_TICKS {
        scenario.wait(1);
        let now = scenario.world.tanks().filter(|tank| tank.dazed);
        assert!(now.clone().count() < 5);
        dazzled.extend(now.map(|tank| tank.id));
    }
    assert_eq!(dazzled, (3..=7).collect());
}
