use super::*;
use crate::sim::Team;

fn empty_sky(players: usize) -> Sky {
    let mut world = Sky::new(&Setup::new(None, players, 1));
    world.space.rocks.clear();
    world
}

fn step(world: &mut Sky, tick: u32, command: Command) -> Option<Outcome> {
    world.step(Commands::of(&[command]), &mut Log { tick, events: &mut Vec::new() })
}

fn rock(center_px: [i32; 2], radius_px: i32) -> Rock {
    Rock { area: Area::around(center_px.map(px), px(2 * radius_px)), speed: 0 }
}

#[test]
fn the_ship_flies_at_90_on_each_axis_and_keeps_20_px_from_the_edges() {
    let mut world = empty_sky(1);
    let diagonal = Command { across: Some(Dir::Left), ..Command::drive(Dir::Up) };
    assert_eq!(world.space.ships[0].area, Area::around([px(260), px(433)], px(24)));
    for _ in 0..60 {
        step(&mut world, 1, diagonal);
    }
    assert_eq!(world.space.ships[0].area.center(), [px(170), px(343)]);
    for _ in 0..600 {
        step(&mut world, 1, diagonal);
    }
    assert_eq!(world.space.ships[0].area.at, [px(20); 2]);
}

#[test]
fn there_are_six_rocks_and_three_more_every_five_seconds_all_within_their_ranges() {
    let mut world = Sky::new(&Setup::new(None, 1, 1));
    for rock in &world.space.rocks {
        assert!(rock.area.end(1) <= 0, "{rock:?}");
        assert!(rock.area.at[1] >= -px(520), "{rock:?}");
    }
    for tick in 1..=3600 {
        step(&mut world, tick, Command::IDLE);
        let seconds = tick / 60;
        assert_eq!(world.seconds, seconds);
        assert_eq!(world.space.rocks.len() as u32, 6 + seconds / 5 * 3);
        for rock in &world.space.rocks {
            assert!((10..=30).contains(&rock.area.width_px()), "{rock:?}");
            assert!((150..=300).contains(&rock.speed), "{rock:?}");
            assert!(rock.area.at[1] < px(520), "{rock:?}");
        }
    }
}

#[test]
fn collision_is_circle_against_circle() {
    let outcome_with_rock_at = |[dx, dy]: [i32; 2]| {
        let mut world = empty_sky(1);
        world.space.rocks.push(rock([260 + dx, 433 + dy], 10));
        step(&mut world, 1, Command::IDLE)
    };
    let crash = Some(Outcome::Lost(Defeat::Crashed));
    assert_eq!(outcome_with_rock_at([16, 16]), None);
    assert_eq!(outcome_with_rock_at([15, 15]), crash);
    assert_eq!(outcome_with_rock_at([22, 0]), None);
    assert_eq!(outcome_with_rock_at([21, 0]), crash);
}

#[test]
fn the_last_one_flying_wins() {
    let mut world = empty_sky(2);
    world.space.rocks.push(rock([200, 433], 5));
    assert_eq!(step(&mut world, 1, Command::IDLE), Some(Outcome::Winner(Team::Two)));
}

#[test]
fn four_ships_start_in_a_row_and_fly_until_one_is_left() {
    let mut world = empty_sky(4);
    for (x, outcome) in [(80, None), (440, None), (200, Some(Outcome::Winner(Team::Three)))] {
        world.space.rocks.push(rock([x, 433], 5));
        assert_eq!(step(&mut world, 1, Command::IDLE), outcome, "{x}");
    }
}
