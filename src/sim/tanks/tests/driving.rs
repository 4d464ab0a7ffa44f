//! What holds in every tank game.

use super::*;
use RuleSet::*;

#[test]
fn a_tank_drives_at_its_speed_and_stops_flush() {
    for terrain in [Terrain::Brick, Terrain::Steel, Terrain::Water] {
        let mut s = Scenario::new(Classic, [100, 300]);
        s.fill(terrain, [300, 300, 10, 10]);
        s.drive(Dir::Right, 60);
        assert_eq!(s.unit(ONE).tank.area.at[0], px(225));
        s.drive(Dir::Right, 60);
        assert_eq!(s.unit(ONE).tank.area.at, [px(280), px(300)], "{terrain}");
    }
}

#[test]
fn the_edge_the_flag_and_other_tanks_stop_a_tank() {
    let mut s = Scenario::new(Classic, [220, 500]);
    s.drive(Dir::Right, 60);
    assert_eq!(s.spot(ONE), [247, 500]);
    s.put(TWO, [100, 500]);
    s.drive(Dir::Left, 120);
    assert_eq!(s.spot(ONE), [120, 500]);
    s.drive(Dir::Up, 400);
    assert_eq!(s.spot(ONE), [120, 0]);
}

#[test]
fn a_tank_fits_a_gap_of_its_own_size_and_is_nudged_into_one_it_just_misses() {
    for (x, gets_through) in [(100, true), (94, true), (106, true), (90, false), (110, false)] {
        let mut s = Scenario::new(Classic, [x, 300]);
        s.fill(Terrain::Steel, [0, 200, 100, 40]);
        s.fill(Terrain::Steel, [120, 200, 100, 40]);
        s.drive(Dir::Up, 90);
        assert_eq!(s.spot(ONE)[1] < 180, gets_through, "from x = {x}");
        assert_eq!(s.spot(ONE)[0], if gets_through { 100 } else { x.into() });
    }
}

#[test]
fn a_tank_slides_on_ice_for_a_moment_and_nowhere_else() {
    for (terrain, slide) in [(Terrain::Ice, 10..30), (Terrain::Bush, 0..1)] {
        let mut s = Scenario::new(Classic, [100, 300]);
        s.fill(terrain, [0, 250, 520, 100]);
        s.drive(Dir::Right, 48);
        assert_eq!(s.spot(ONE)[0], 200);
        s.wait(30);
        let stop = s.spot(ONE)[0];
        s.wait(30);
        assert!(slide.contains(&(stop - 200)) && s.spot(ONE)[0] == stop, "{terrain}: {stop}");
    }
}

#[test]
fn holding_fire_repeats_and_a_press_just_before_the_reload_ends_is_kept() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.run(Command::FIRE, 70);
    assert_eq!(s.shots(ONE), [1, 31, 61]);
    for (pause, shots) in [(25, vec![1, 31]), (10, vec![1])] {
        let mut s = Scenario::new(Classic, [100, 300]);
        s.run(Command::FIRE, 1);
        s.wait(pause);
        s.run(Command::FIRE, 1);
        s.wait(60);
        assert_eq!(s.shots(ONE), shots);
    }
}

#[test]
fn the_fastest_smallest_shells_never_tunnel_through_a_wall_or_each_other() {
    for offset in 0..17 {
        let mut s = Scenario::new(Classic, [100, 400 + offset]);
        [PowerUp::Shrink; 2]
            .into_iter()
            .chain([PowerUp::Shell; 5])
            .for_each(|kind| s.give(ONE, kind));
        s.fill(Terrain::Brick, [0, 200, 520, 10]);
        s.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(s.world.grid.brick().len(), 51);

        s.fill(Terrain::Empty, [0, 200, 520, 10]);
        let fast = s.dummy(TankKind::Fast, [102, 20], Dir::Down);
        s.shoot(fast, Dir::Down);
        s.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(s.ticks_of(|what| what == Happening::ShellsCancelled).len(), 1);
        assert!(s.has(fast) && s.status(Player::One).lives == 4);
    }
}

#[test]
fn allies_shells_pass_through_allies_and_each_other() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.put(TWO, [300, 300]);
    let (near, far) = (
        s.dummy(TankKind::Normal, [100, 50], Dir::Right),
        s.dummy(TankKind::Heavy, [300, 48], Dir::Left),
    );
    s.shoot(TWO, Dir::Left);
    s.shoot(near, Dir::Right);
    s.shoot(far, Dir::Left);
    s.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(s.ticks_of(|what| what == Happening::Spent).len(), 4);
    assert_eq!(s.world.units.len(), 4);
}

#[test]
fn shells_cross_water_bush_and_ice_and_steel_is_unharmed() {
    let mut s = Scenario::new(Classic, [100, 300]);
    for (terrain, y) in [
        (Terrain::Water, 250),
        (Terrain::Bush, 200),
        (Terrain::Ice, 150),
        (Terrain::Steel, 100),
        (Terrain::Brick, 50),
    ] {
        s.fill(terrain, [100, y, 20, 10]);
    }
    let before = s.world.grid.clone();
    s.shoot_and_wait(ONE, Dir::Up);
    assert_eq!(
        s.events.last().map(|event| (event.what, event.area.at[1])),
        Some((Happening::Ricochet { dir: Dir::Up }, px(110)))
    );
    assert_eq!(s.world.grid, before);
}

#[test]
fn a_tank_with_no_room_to_grow_is_nudged_clear_or_grows_later() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.fill(Terrain::Steel, [90, 200, 10, 200]);
    s.give(ONE, PowerUp::Grow);
    assert!(s.size(ONE) == 25 && s.spot(ONE)[0] >= 100);

    let mut s = Scenario::new(Classic, [100, 300]);
    s.fill(Terrain::Steel, [90, 200, 10, 200]);
    s.fill(Terrain::Steel, [120, 200, 10, 200]);
    s.give(ONE, PowerUp::Grow);
    s.wait(10);
    assert_eq!((s.size(ONE), s.spot(ONE)), (20, [100, 300]));
    s.drive(Dir::Up, 70);
    assert_eq!(s.size(ONE), 25);
}
