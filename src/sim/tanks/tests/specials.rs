use strum::VariantArray;

use super::*;
use RuleSet::Campaign;

const SPECIAL: Command = Command { special: true, ..Command::IDLE };

fn armed_with(special: Special) -> Scenario {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    scenario.world.players[0].loadout.special = special;
    scenario
}

fn recharge_ticks(scenario: &Scenario) -> u16 {
    scenario.world.players[0].status().kit.unwrap().recharge_ticks
}

#[test]
fn spending_stops_at_five_and_what_is_unpaid_is_a_recharge() {
    for (before, after, ticks) in [(9, 6, 40), (6, 5, 180), (5, 5, 270), (2, 2, 270)] {
        let mut scenario = armed_with(Special::Rail);
        scenario.set_scrap(before);
        scenario.run(SPECIAL, 1);
        assert_eq!((scenario.scrap(), recharge_ticks(&scenario)), (after, ticks));
        scenario.wait(1);
        scenario.run(SPECIAL, 1);
        assert_eq!(scenario.ticks_of(Happening::NotReady).len(), 1);
    }
}

#[test]
fn scrap_on_a_full_meter_makes_one_use_free() {
    let mut scenario = armed_with(Special::Rail);
    scenario.set_scrap(15);
    let tank = scenario.unit(ONE).tank.area;
    scenario.world.scatter_scrap(tank, 1, crate::sim::tanks::scrap::Throw::NEAR);
    for left in [15, 12] {
        scenario.wait(60);
        scenario.run(SPECIAL, 1);
        assert_eq!(scenario.scrap(), left);
    }
}

#[test]
fn holding_the_button_fires_once_and_sheds_until_the_tank_is_small() {
    let mut scenario = armed_with(Special::Mine);
    scenario.set_scrap(12);
    scenario.run(SPECIAL, 40);
    assert_eq!(scenario.scrap(), 11);
    scenario.run(SPECIAL, 200);
    assert_eq!((scenario.scrap(), scenario.size(ONE)), (4, 20));
    assert_eq!(scenario.fixtures(FixtureKind::Mine), 1);
}

#[test]
fn a_dash_goes_two_tiles_the_held_way_jumps_water_and_never_ends_in_it() {
    for (water_px, x) in [(0, 180), (50, 180), (70, 200), (80, 100)] {
        let mut scenario = armed_with(Special::Dash);
        scenario.fill(Terrain::Water, [130, 0, water_px, 400]);
        scenario.unit(ONE).tank.area.at[0] -= 125;
        scenario.run(Command { special: true, ..Command::drive(Dir::Right) }, 1);
        assert_eq!(scenario.spot(ONE), [x, 300], "over {water_px} px");
    }
}

#[test]
fn a_dash_cannot_be_hit_and_bowls_its_victim_into_the_next() {
    let mut scenario = armed_with(Special::Dash);
    scenario.add_dummy(TankKind::Bulwark, [100, 230], Dir::Down);
    let behind = scenario.add_dummy(TankKind::Gunner, [100, 60], Dir::Down);
    scenario.run(SPECIAL, 1);
    scenario.hurt(0, 1, behind);
    scenario.wait(60);
    assert_eq!(scenario.status(Player::One).kills, 2);
    assert!(scenario.ticks_of(Happening::Dented { crew: ONE }).is_empty());
}

#[test]
fn a_mine_waits_for_an_enemy() {
    let mut scenario = armed_with(Special::Mine);
    scenario.run(SPECIAL, 1);
    scenario.wait(600);
    assert_eq!(scenario.fixtures(FixtureKind::Mine), 1);
    let brute = scenario.add_dummy(TankKind::Brute, [130, 300], Dir::Up);
    scenario.wait(2);
    assert!(!scenario.has(brute));
    assert_eq!(scenario.fixtures(FixtureKind::Mine), 0);
}

#[test]
fn a_spread_fans_out_falls_short_and_bounces_once() {
    let mut scenario = armed_with(Special::Spread);
    let aside = scenario.add_dummy(TankKind::Grunt, [150, 170], Dir::Up);
    let far = scenario.add_dummy(TankKind::Gunner, [100, 40], Dir::Up);
    scenario.run(SPECIAL, 1);
    assert_eq!(scenario.world.shots.len(), 5);
    scenario.wait(40);
    assert!(!scenario.has(aside) && scenario.has(far));

    let mut scenario = armed_with(Special::Spread);
    scenario.fill(Terrain::Steel, [0, 270, 300, 10]);
    let behind = scenario.add_dummy(TankKind::Grunt, [100, 350], Dir::Up);
    scenario.run(SPECIAL, 1);
    scenario.wait(40);
    assert!(!scenario.has(behind));
}

#[test]
fn a_flamer_ignores_shields_lights_bushes_melts_ice_and_stops_at_a_wall() {
    for has_wall in [false, true] {
        let mut scenario = armed_with(Special::Flamer);
        scenario.fill(Terrain::Bush, [130, 200, 20, 20]);
        scenario.fill(Terrain::Ice, [110, 260, 10, 10]);
        if has_wall {
            scenario.fill(Terrain::Steel, [0, 280, 300, 10]);
        }
        let bulwark = scenario.add_dummy(TankKind::Bulwark, [100, 220], Dir::Down);
        scenario.run(SPECIAL, 1);
        scenario.wait(200);
        let grid = &scenario.world.grid;
        let spared = [scenario.has(bulwark), !grid.bush().is_empty(), !grid.ice().is_empty()];
        assert_eq!(spared, [has_wall; 3]);
    }
}

#[test]
fn a_rail_pierces_tanks_and_bricks_as_far_as_steel() {
    let mut scenario = armed_with(Special::Rail);
    scenario.fill(Terrain::Brick, [0, 200, 300, 20]);
    scenario.fill(Terrain::Steel, [0, 60, 300, 10]);
    scenario.add_dummy(TankKind::Bulwark, [100, 230], Dir::Down);
    scenario.add_dummy(TankKind::Brute, [100, 100], Dir::Down);
    let sheltered = scenario.add_dummy(TankKind::Grunt, [100, 10], Dir::Down);
    scenario.run(SPECIAL, 1);
    assert_eq!(scenario.status(Player::One).kills, 2);
    assert!(scenario.has(sheltered));
}

#[test]
fn no_special_harms_its_owner_a_partner_the_flag_or_its_wall() {
    for &special in Special::VARIANTS {
        let mut scenario = Scenario::on(Map::blank("Test", Campaign));
        scenario.hold_back_enemies();
        scenario.world.players[0].loadout.special = special;
        scenario.put(ONE, [245, 420]);
        scenario.put(TWO, [280, 425]);
        scenario.add_dummy(TankKind::Grunt, [210, 420], Dir::Up);
        let before = scenario.world.grid.clone();
        scenario.run(Command { special: true, ..Command::drive(Dir::Down) }, 1);
        scenario.wait(120);
        let is_harm = |what| matches!(what, Happening::Dented { .. } | Happening::Struck { .. });
        assert!(scenario.ticks_matching(is_harm).is_empty(), "{special}");
        assert_eq!(scenario.world.grid, before, "{special}");
    }
}

#[test]
fn taking_a_crate_leaves_the_old_special_in_it() {
    let mut scenario = armed_with(Special::Dash);
    scenario.add_fixture(FixtureKind::Crate(Special::Rail), [105, 270]);
    scenario.drive(Dir::Up, 15);
    scenario.wait(200);
    assert_eq!(scenario.world.players[0].loadout.special, Special::Rail);
    assert_eq!(scenario.fixtures(FixtureKind::Crate(Special::Dash)), 1);
    scenario.drive(Dir::Up, 70);
    scenario.drive(Dir::Down, 70);
    assert_eq!(scenario.world.players[0].loadout.special, Special::Dash);
}
