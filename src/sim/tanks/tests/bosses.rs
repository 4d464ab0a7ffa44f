use super::devices::{device, field_with, mirror};
use super::*;
use crate::map::Device;
use crate::rules::DeviceKind;

fn hits_taken(scenario: &mut Scenario, boss: Crew) -> u8 {
    let tank = scenario.unit(boss).tank;
    tank.hits - tank.hits_left
}

#[test]
fn the_dreadnought_keeps_to_water_and_is_safe_until_its_turrets_break() {
    let mut scenario = field_with(&[], &[(Terrain::Water, [60, 0, 400, 80])]);
    scenario.shield_everyone();
    let ship = scenario.add_enemy(TankKind::Dreadnought, [230, 0], Dir::Down);
    let turret = Crew::Enemy(TankKind::Turret);
    for _ in 0..900 {
        scenario.wait(1);
        let hull = scenario.unit(ship).tank.hull().unwrap();
        assert!(scenario.world.grid.water().all_in(&hull.cells()));
        assert!(hull.contains(scenario.unit(turret).tank.area));
    }
    scenario.hurt(FIRST_ENEMY, 1, ONE);
    assert_eq!(hits_taken(&mut scenario, ship), 0);
    while let Some(index) =
        { scenario.world.units.iter().position(|unit| unit.tank.crew == turret) }
    {
        scenario.hurt(index, 4, ONE);
        scenario.wait(2);
    }
    scenario.hurt(FIRST_ENEMY, 1, ONE);
    assert_eq!(hits_taken(&mut scenario, ship), 1);
}

#[test]
fn the_hive_is_hurt_round_a_corner_and_straight_on_only_while_it_is_open() {
    let mut scenario = field_with(&[mirror([100, 200])], &[]);
    scenario.shield_everyone();
    let hive = scenario.add_enemy(TankKind::Hive, [300, 185], Dir::Down);
    scenario.wait(1);
    scenario.hurt(FIRST_ENEMY, 1, ONE);
    assert_eq!(hits_taken(&mut scenario, hive), 0);
    scenario.shoot_and_wait(ONE, Dir::Up);
    assert_eq!(hits_taken(&mut scenario, hive), 3);
    while !scenario.unit(hive).tank.dazed {
        assert!(scenario.tick < 1000, "it never opened");
        scenario.wait(1);
    }
    scenario.hurt(FIRST_ENEMY, 1, ONE);
    assert_eq!(hits_taken(&mut scenario, hive), 4);
}

#[test]
fn the_glacier_falls_through_where_its_charge_ends_and_climbs_out() {
    let terrain = [(Terrain::ThinIce, [40, 160, 160, 220]), (Terrain::Bedrock, [100, 360, 30, 30])];
    let mut scenario = field_with(&[], &terrain);
    scenario.shield_everyone();
    let glacier = scenario.add_enemy(TankKind::Glacier, [85, 40], Dir::Down);
    while scenario.tricks(Hazard::Water) == 0 {
        assert!(scenario.tick < 330, "its first charge must end in a fall");
        scenario.wait(1);
    }
    assert_eq!(hits_taken(&mut scenario, glacier), 18);
    let area = scenario.unit(glacier).tank.area;
    assert!(!scenario.world.grid.is_solid_in(&area.cells()));
}

#[test]
fn the_mantis_leaps_into_a_bush_and_is_safe_there_until_it_burns() {
    let mut scenario = field_with(&[], &[(Terrain::Bush, [380, 40, 100, 100])]);
    scenario.shield_everyone();
    let mantis = scenario.add_enemy(TankKind::Mantis, [100, 40], Dir::Down);
    scenario.wait(120);
    assert!(scenario.spot(mantis)[0] >= 380 && scenario.unit(mantis).tank.is_armoured);
    let mut log = Log { tick: 0, events: &mut Vec::new() };
    scenario.world.light_bushes(Area::FIELD, Source::Field, &mut log);
    scenario.wait(90);
    assert!(hits_taken(&mut scenario, mantis) > 0 && !scenario.unit(mantis).tank.is_armoured);
}

#[test]
fn each_phase_of_a_boss_brings_its_own_devices() {
    let in_phase = |phase, kind| Device { phase, ..device(kind, [400, 300]) };
    let kinds = [DeviceKind::Gate, DeviceKind::Mirror, DeviceKind::Belt];
    let devices = [in_phase(1, kinds[0]), in_phase(2, kinds[1]), in_phase(3, kinds[2])];
    let mut scenario = field_with(&devices, &[]);
    scenario.shield_everyone();
    let warlord = scenario.add_enemy(TankKind::Warlord, [0, 0], Dir::Down);
    for (hits_left, standing) in [(170, [1, 0, 0]), (100, [0, 1, 0]), (10, [0, 0, 1])] {
        scenario.unit(warlord).tank.hits_left = hits_left;
        scenario.wait(20);
        assert_eq!(kinds.map(|kind| scenario.fixtures(FixtureKind::Device(kind))), standing);
    }
    assert!(scenario.world.grid.barriers().is_empty());
}

#[test]
fn a_player_does_not_come_back_under_the_nose_of_a_boss() {
    let mut scenario = field_with(&[], &[]);
    scenario.set_scrap(0);
    let ram = scenario.add_enemy(TankKind::Ram, [150, 410], Dir::Down);
    scenario.hurt(0, 1, ram);
    scenario.wait(2);
    assert!(scenario.unit(ONE).tank.area.distance(scenario.unit(ram).tank.area) > px(170));
}
