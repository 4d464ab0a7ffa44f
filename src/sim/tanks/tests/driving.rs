//! What holds in every tank game.

use super::*;
use RuleSet::Classic;

#[test]
fn a_tank_drives_at_its_speed_and_stops_flush() {
    for terrain in [Terrain::Brick, Terrain::Steel, Terrain::Water] {
        let mut scenario = Scenario::new(Classic, [100, 300]);
        scenario.fill(terrain, [300, 300, 10, 10]);
        scenario.drive(Dir::Right, 60);
        assert_eq!(scenario.unit(ONE).tank.area.at[0], px(225));
        scenario.drive(Dir::Right, 60);
        assert_eq!(scenario.unit(ONE).tank.area.at, [px(280), px(300)], "{terrain}");
    }
}

#[test]
fn the_edge_the_flag_and_other_tanks_stop_a_tank() {
    let mut scenario = Scenario::new(Classic, [220, 500]);
    scenario.drive(Dir::Right, 60);
    assert_eq!(scenario.spot(ONE), [247, 500]);
    scenario.put(TWO, [100, 500]);
    scenario.drive(Dir::Left, 120);
    assert_eq!(scenario.spot(ONE), [120, 500]);
    scenario.drive(Dir::Up, 400);
    assert_eq!(scenario.spot(ONE), [120, 0]);
}

#[test]
fn a_tank_fits_a_gap_of_its_own_size_and_is_nudged_into_one_it_just_misses() {
    for (x, gets_through) in [(100, true), (94, true), (106, true), (90, false), (110, false)] {
        let mut scenario = Scenario::new(Classic, [x, 300]);
        scenario.fill(Terrain::Steel, [0, 200, 100, 40]);
        scenario.fill(Terrain::Steel, [120, 200, 100, 40]);
        scenario.drive(Dir::Up, 90);
        let [end_x, end_y] = scenario.spot(ONE);
        assert_eq!(end_y < 180, gets_through, "from x = {x}");
        assert_eq!(end_x, if gets_through { 100 } else { x.into() });
    }
}

#[test]
fn a_tank_slides_on_ice_for_a_moment_and_nowhere_else() {
    for (terrain, slide_px) in [(Terrain::Ice, 10..30), (Terrain::Bush, 0..1)] {
        let mut scenario = Scenario::new(Classic, [100, 300]);
        scenario.fill(terrain, [0, 250, 520, 100]);
        scenario.drive(Dir::Right, 48);
        assert_eq!(scenario.spot(ONE)[0], 200);
        scenario.wait(30);
        let stop = scenario.spot(ONE)[0];
        scenario.wait(30);
        assert!(slide_px.contains(&(stop - 200)), "{terrain}: {stop}");
        assert_eq!(scenario.spot(ONE)[0], stop, "{terrain}");
    }
}

#[test]
fn holding_fire_repeats_and_a_press_just_before_the_reload_ends_is_kept() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.run(Command::FIRE, 70);
    assert_eq!(scenario.shots(ONE), [1, 31, 61]);
    for (pause, shots) in [(25, vec![1, 31]), (10, vec![1])] {
        let mut scenario = Scenario::new(Classic, [100, 300]);
        scenario.run(Command::FIRE, 1);
        scenario.wait(pause);
        scenario.run(Command::FIRE, 1);
        scenario.wait(60);
        assert_eq!(scenario.shots(ONE), shots);
    }
}

#[test]
fn the_fastest_smallest_shells_never_tunnel_through_a_wall_or_each_other() {
    for offset in 0..17 {
        let mut scenario = Scenario::new(Classic, [100, 400 + offset]);
        scenario.give_several(ONE, PowerUp::Shrink, 2);
        scenario.give_several(ONE, PowerUp::Shell, 5);
        scenario.fill(Terrain::Brick, [0, 200, 520, 10]);
        scenario.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(scenario.world.grid.brick().len(), 51);

        scenario.fill(Terrain::Empty, [0, 200, 520, 10]);
        let fast = scenario.add_dummy(TankKind::Fast, [102, 20], Dir::Down);
        scenario.shoot(fast, Dir::Down);
        scenario.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(scenario.ticks_of(Happening::ShellsCancelled).len(), 1);
        assert!(scenario.has(fast));
        assert_eq!(scenario.status(Player::One).lives, 4);
    }
}

#[test]
fn allies_shells_pass_through_allies_and_each_other() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.put(TWO, [300, 300]);
    let near = scenario.add_dummy(TankKind::Normal, [100, 50], Dir::Right);
    let far = scenario.add_dummy(TankKind::Heavy, [300, 48], Dir::Left);
    scenario.shoot(TWO, Dir::Left);
    scenario.shoot(near, Dir::Right);
    scenario.shoot(far, Dir::Left);
    scenario.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(scenario.ticks_of(Happening::Spent).len(), 4);
    assert_eq!(scenario.world.units.len(), 4);
}

#[test]
fn shells_cross_water_bush_and_ice_and_steel_is_unharmed() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.fill(Terrain::Water, [100, 250, 20, 10]);
    scenario.fill(Terrain::Bush, [100, 200, 20, 10]);
    scenario.fill(Terrain::Ice, [100, 150, 20, 10]);
    scenario.fill(Terrain::Steel, [100, 100, 20, 10]);
    scenario.fill(Terrain::Brick, [100, 50, 20, 10]);
    let before = scenario.world.grid.clone();
    scenario.shoot_and_wait(ONE, Dir::Up);
    let last = scenario.events.last().unwrap();
    assert_eq!(last.what, Happening::Ricochet { dir: Dir::Up });
    assert_eq!(last.area.at[1], px(110));
    assert_eq!(scenario.world.grid, before);
}

#[test]
fn a_tank_with_no_room_to_grow_is_nudged_clear_or_grows_later() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.fill(Terrain::Steel, [90, 200, 10, 200]);
    scenario.give(ONE, PowerUp::Grow);
    assert_eq!(scenario.size(ONE), 25);
    assert!(scenario.spot(ONE)[0] >= 100);

    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.fill(Terrain::Steel, [90, 200, 10, 200]);
    scenario.fill(Terrain::Steel, [120, 200, 10, 200]);
    scenario.give(ONE, PowerUp::Grow);
    scenario.wait(10);
    assert_eq!(scenario.size(ONE), 20);
    assert_eq!(scenario.spot(ONE), [100, 300]);
    scenario.drive(Dir::Up, 70);
    assert_eq!(scenario.size(ONE), 25);
}
