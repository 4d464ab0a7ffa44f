use super::devices::field_with;
use super::*;
use crate::sim::tanks::scrap::Throw;

fn open_field() -> Scenario {
    field_with(&[], &[])
}

fn count(scenario: &Scenario, kind: TankKind) -> usize {
    scenario.world.tanks().filter(|tank| tank.crew == Crew::Enemy(kind)).count()
}

#[test]
fn a_roller_comes_up_to_a_player_and_warns_before_it_blows() {
    let mut scenario = open_field();
    scenario.put(TWO, [480, 480]);
    scenario.add_enemy(TankKind::Roller, [105, 200], Dir::Down);
    scenario.wait(200);
    let lit = scenario.ticks_of(Happening::FuseLit)[0];
    assert!(scenario.ticks_of(Happening::Dented { crew: ONE })[0] - lit >= 40);
    assert_eq!(scenario.status(Player::One).kills, 0);
}

#[test]
fn a_splitter_dies_into_two_scouts() {
    let mut scenario = open_field();
    scenario.add_dummy(TankKind::Splitter, [95, 200], Dir::Down);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.shoot_and_wait(ONE, Dir::Up);
    assert_eq!([TankKind::Splitter, TankKind::Scout].map(|kind| count(&scenario, kind)), [0, 2]);
}

#[test]
fn a_thief_fetches_scrap_grows_tougher_and_gives_back_double() {
    let mut scenario = open_field();
    scenario.shield_everyone();
    let thief = scenario.add_enemy(TankKind::Thief, [400, 20], Dir::Down);
    scenario.world.scatter_scrap(Area::square([400, 150], 20), 2, Throw::NEAR);
    scenario.wait(300);
    assert_eq!(scenario.ticks_of(Happening::ScrapStolen).len(), 2);
    assert_eq!(scenario.unit(thief).tank.hits_left, 3);
    scenario.hurt(FIRST_ENEMY, 3, ONE);
    assert_eq!(scenario.world.scrap.len(), 5);
}

#[test]
fn a_miner_lays_traps_which_can_be_shot_or_tripped() {
    let mut laying = open_field();
    laying.shield_everyone();
    laying.add_enemy(TankKind::Miner, [400, 0], Dir::Down);
    laying.wait(300);
    assert!(laying.fixtures(FixtureKind::Trap) >= 2);
    for (command, scrap_left) in [(Command::FIRE, 7), (Command::drive(Dir::Up), 2)] {
        let mut scenario = open_field();
        scenario.add_fixture(FixtureKind::Trap, [105, 300]);
        scenario.run(command, 40);
        scenario.wait(40);
        assert_eq!(scenario.ticks_of(Happening::Blast).len(), 1);
        assert_eq!(scenario.scrap(), scrap_left);
    }
}

#[test]
fn a_mender_goes_to_a_wreck_and_makes_a_tank_of_it() {
    let mut scenario = open_field();
    scenario.shield_everyone();
    scenario.add_enemy(TankKind::Brute, [300, 100], Dir::Down);
    scenario.add_enemy(TankKind::Mender, [480, 0], Dir::Down);
    scenario.hurt(FIRST_ENEMY, 3, ONE);
    scenario.wait(250);
    assert_eq!(count(&scenario, TankKind::Brute), 1);
    assert_eq!(scenario.fixtures(FixtureKind::Wreck), 0);
}
