use super::*;
use RuleSet::Campaign;

#[test]
fn scrap_decides_size_speed_and_reload() {
    for (scrap, size, speed, reload) in [(4, 20, 150, 18), (5, 30, 125, 30), (10, 36, 106, 30)] {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.set_scrap(scrap);
        let stats = scenario.stats(ONE);
        assert_eq!(
            (scenario.size(ONE), stats.speed_px_s, stats.reload_ticks),
            (size, speed, reload)
        );
        assert_eq!(scenario.unit(ONE).tank.mighty, scrap >= 10);
    }
}

#[test]
fn a_hit_drops_a_tank_to_the_middle_of_the_band_below_and_only_a_small_one_dies() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    let enemy = scenario.add_dummy(TankKind::Grunt, [100, 100], Dir::Down);
    scenario.set_scrap(15);
    for (scrap, lives) in [(7, 3), (2, 3), (7, 2)] {
        scenario.shoot_and_wait(enemy, Dir::Down);
        assert_eq!((scenario.scrap(), scenario.status(Player::One).lives), (scrap, lives));
        scenario.world.scrap.clear();
        scenario.wait(60);
    }
}

#[test]
fn a_hit_spills_two_pieces_and_gives_a_seconds_grace() {
    let mut scenario = Scenario::new(Campaign, [245, 245]);
    let enemy = scenario.add_dummy(TankKind::Grunt, [245, 180], Dir::Down);
    scenario.set_scrap(12);
    scenario.shoot_and_wait(enemy, Dir::Down);
    scenario.shoot_and_wait(enemy, Dir::Down);
    scenario.wait(100);
    assert_eq!(scenario.scrap(), 7);
    assert_eq!(scenario.world.scrap.len(), 2);
}

#[test]
fn a_kills_scrap_waits_for_a_player_pays_both_partners_and_fades() {
    for is_fetched in [true, false] {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.add_dummy(TankKind::Bulwark, [100, 100], Dir::Up);
        scenario.shoot_and_wait(ONE, Dir::Up);
        scenario.wait(60);
        assert_eq!((scenario.scrap(), scenario.world.scrap.len()), (7, 2));
        scenario.drive(if is_fetched { Dir::Up } else { Dir::Down }, 120);
        scenario.wait(9 * 60);
        let held = if is_fetched { 9 } else { 7 };
        assert_eq!([Player::One, Player::Two].map(|p| scenario.world.scrap_of(p)), [Some(held); 2]);
        assert!(scenario.world.scrap.is_empty());
    }
}

#[test]
fn growing_bursts_bricks_and_shells_and_shoves_enemies_at_most_once_in_five_seconds() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    scenario.fill(Terrain::Brick, [90, 300, 10, 30]);
    let enemy = scenario.add_dummy(TankKind::Grunt, [140, 300], Dir::Left);
    scenario.shoot(enemy, Dir::Up);
    scenario.set_scrap(10);
    assert!(scenario.world.shots.is_empty() && scenario.world.grid.brick().is_empty());
    scenario.wait(20);
    assert!(scenario.spot(enemy)[0] > 175);
    let is_burst = |what| matches!(what, Happening::Burst { .. });
    for (wait_ticks, bursts) in [(100, 1), (200, 2)] {
        scenario.set_scrap(7);
        scenario.wait(wait_ticks);
        scenario.set_scrap(10);
        assert_eq!((scenario.size(ONE), scenario.ticks_matching(is_burst).len()), (36, bursts));
    }
}

#[test]
fn only_a_large_tank_crushes_bricks_and_scouts_by_driving() {
    for (scrap, crushes) in [(7, false), (12, true)] {
        let mut scenario = Scenario::new(Campaign, [100, 400]);
        scenario.set_scrap(scrap);
        let scout = scenario.add_dummy(TankKind::Scout, [105, 240], Dir::Up);
        scenario.fill(Terrain::Brick, [0, 300, 300, 20]);
        scenario.drive(Dir::Up, 120);
        assert_eq!(!scenario.has(scout), crushes);
    }
}

#[test]
fn quick_kills_multiply_the_score_and_a_pause_or_a_hit_ends_the_combo() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    let points_of_kill = |scenario: &mut Scenario| {
        let before = scenario.status(Player::One).score;
        scenario.world.fixtures.clear();
        scenario.add_dummy(TankKind::Grunt, [400, 100], Dir::Up);
        scenario.hurt(FIRST_ENEMY, 1, ONE);
        scenario.wait(140);
        scenario.status(Player::One).score - before
    };
    assert_eq!([(); 3].map(|()| points_of_kill(&mut scenario)), [100, 200, 300]);
    scenario.wait(20);
    assert_eq!(points_of_kill(&mut scenario), 100);
    let mut log = Log { tick: 0, events: &mut Vec::new() };
    scenario.world.hit(Target::Unit(0), Hit::blunt(Source::Field, 1), &mut log);
    assert_eq!(points_of_kill(&mut scenario), 100);
}
