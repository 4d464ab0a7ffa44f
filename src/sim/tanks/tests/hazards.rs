use super::*;
use RuleSet::Campaign;

#[test]
fn a_wreck_lasts_five_seconds_and_stands_in_the_way() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    scenario.add_dummy(TankKind::Grunt, [100, 100], Dir::Up);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(290);
    assert!(!scenario.world.is_free(Area::square([100, 100], 30), None));
    scenario.wait(10);
    assert_eq!(scenario.fixtures(FixtureKind::Wreck), 0);
}

#[test]
fn a_wreck_that_is_shot_or_rammed_bowls_a_whole_column_for_double_points() {
    for is_shot in [true, false] {
        let mut scenario = Scenario::new(Campaign, [100, 400]);
        for y in [340, 200, 100] {
            scenario.add_dummy(TankKind::Grunt, [100, y], Dir::Up);
        }
        scenario.shoot_and_wait(ONE, Dir::Up);
        scenario.run(if is_shot { Command::FIRE } else { Command::drive(Dir::Up) }, 31);
        scenario.wait(60);
        assert_eq!(scenario.tricks(Hazard::Wreck), 2);
        assert_eq!(scenario.status(Player::One).score, 100 + 400 + 600);
    }
}

#[test]
fn a_sliding_wreck_lights_a_barrel_sinks_in_water_and_spares_a_player() {
    let slide_into = |prepare: fn(&mut Scenario)| {
        let mut scenario = Scenario::new(Campaign, [100, 400]);
        scenario.add_dummy(TankKind::Grunt, [100, 300], Dir::Up);
        prepare(&mut scenario);
        scenario.run(Command::FIRE, 40);
        scenario.wait(90);
        scenario
    };
    let barrel = slide_into(|scenario| scenario.add_fixture(FixtureKind::Barrel, [105, 150]));
    assert_eq!(barrel.ticks_of(Happening::Blast).len(), 1);
    let water = slide_into(|scenario| scenario.fill(Terrain::Water, [0, 150, 300, 40]));
    assert_eq!(water.ticks_of(Happening::Sank).len(), 1);
    let partner = slide_into(|scenario| scenario.put(TWO, [100, 150]));
    assert_eq!(partner.ticks_of(Happening::WreckGone { is_smashed: true }).len(), 1);
    assert!(partner.ticks_of(Happening::Dented { crew: TWO }).is_empty());
}

#[test]
fn barrels_go_off_in_a_chain_and_each_warns_first() {
    let mut scenario = Scenario::new(Campaign, [100, 400]);
    for x in [105, 155, 205, 305] {
        scenario.add_fixture(FixtureKind::Barrel, [x, 200]);
    }
    let brute = scenario.add_dummy(TankKind::Brute, [240, 190], Dir::Up);
    scenario.shoot_and_wait(ONE, Dir::Up);
    assert_eq!(scenario.world.scene().warnings.len(), 1);
    scenario.wait(80);
    let lit = scenario.ticks_of(Happening::FuseLit);
    let blasts = scenario.ticks_of(Happening::Blast);
    assert_eq!(blasts.len(), 3);
    assert!(lit.iter().zip(&blasts).all(|(lit, blast)| blast - lit >= 24));
    assert!(!scenario.has(brute));
    assert_eq!(scenario.tricks(Hazard::Barrel), 1);
}

#[test]
fn a_barrel_hurts_whoever_lit_it_and_only_stuns_their_partner() {
    let mut scenario = Scenario::new(Campaign, [100, 230]);
    scenario.put(TWO, [135, 195]);
    scenario.add_fixture(FixtureKind::Barrel, [105, 200]);
    scenario.shoot_and_wait(ONE, Dir::Up);
    scenario.wait(30);
    assert_eq!([Player::One, Player::Two].map(|p| scenario.world.scrap_of(p)), [Some(2), Some(7)]);
    scenario.run_all(&[Command::IDLE, Command::drive(Dir::Right)], 20);
    assert_eq!(scenario.spot(TWO), [135, 195]);
    scenario.run_all(&[Command::IDLE, Command::drive(Dir::Right)], 30);
    assert!(scenario.spot(TWO)[0] > 135);
}

#[test]
fn an_enemy_that_shoots_a_barrel_is_credited_to_the_nearest_player() {
    let mut scenario = Scenario::new(Campaign, [100, 400]);
    scenario.add_fixture(FixtureKind::Barrel, [105, 200]);
    let enemy = scenario.add_dummy(TankKind::Grunt, [100, 160], Dir::Down);
    scenario.shoot_and_wait(enemy, Dir::Down);
    scenario.wait(30);
    assert_eq!(scenario.status(Player::One).score, 200);
}

#[test]
fn a_dash_kicks_a_barrel_down_the_lane_and_comes_to_no_harm() {
    for wall_y in [40, 250] {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.add_fixture(FixtureKind::Barrel, [105, 260]);
        scenario.fill(Terrain::Steel, [0, wall_y, 300, 10]);
        scenario.run(Command { special: true, ..Command::IDLE }, 1);
        scenario.wait(60);
        assert_eq!(scenario.ticks_of(Happening::Blast).len(), 1);
        assert!(scenario.ticks_of(Happening::Dented { crew: ONE }).is_empty());
    }
}

#[test]
fn fire_smoulders_first_runs_along_a_hedge_and_burns_all_that_is_in_it() {
    let mut scenario = Scenario::new(Campaign, [100, 400]);
    scenario.fill(Terrain::Bush, [130, 190, 300, 40]);
    scenario.fill(Terrain::Bush, [450, 190, 40, 40]);
    scenario.add_fixture(FixtureKind::Barrel, [105, 200]);
    scenario.add_dummy(TankKind::Grunt, [300, 195], Dir::Up);
    scenario.put(TWO, [390, 195]);
    scenario.shoot_and_wait(ONE, Dir::Up);
    let mut smouldering_ticks = 0;
    while scenario.world.flames.shown.blazing.is_empty() {
        assert!(scenario.tick < 300, "it never blazed");
        smouldering_ticks += u32::from(!scenario.world.flames.shown.smouldering.is_empty());
        scenario.wait(1);
    }
    assert!(smouldering_ticks >= 24);
    scenario.wait(400);
    assert_eq!(scenario.tricks(Hazard::Fire), 1);
    assert!(!scenario.ticks_of(Happening::Dented { crew: TWO }).is_empty());
    assert_eq!(scenario.world.grid.bush().len(), 16);
    assert_eq!(scenario.world.scene().fire.ash.len(), 120);
    scenario.wait(500);
    assert_eq!(scenario.world.grid.bush().len(), 136, "they grow back");
}
