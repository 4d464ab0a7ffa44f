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
    let (mut world, diagonal) =
        (empty_sky(1), Command { across: Some(Dir::Left), ..Command::drive(Dir::Up) });
    assert_eq!(world.space.ships[0].area, Area::around([px(260), px(433)], px(24)));
    (0..60).for_each(|_| _ = step(&mut world, 1, diagonal));
    assert_eq!(world.space.ships[0].area.center(), [px(170), px(343)]);
    (0..600).for_each(|_| _ = step(&mut world, 1, diagonal));
    assert_eq!(world.space.ships[0].area.at, [px(20); 2]);
}

#[test]
fn there_are_six_rocks_and_three_more_every_five_seconds_all_within_their_ranges() {
    let mut world = Sky::new(&Setup::new(None, 1, 1));
    assert!(
        world.space.rocks.iter().all(|rock| rock.area.end(1) <= 0 && rock.area.at[1] >= -px(520))
    );
    for tick in 1..=3600 {
        step(&mut world, tick, Command::IDLE);
        assert_eq!(
            (world.space.rocks.len() as u32, world.seconds),
            (6 + tick / 300 * 3, tick / 60)
        );
        for rock in &world.space.rocks {
            assert!(
                (10..=30).contains(&rock.area.width_px())
                    && (150..=300).contains(&rock.speed)
                    && rock.area.at[1] < px(520)
            );
        }
    }
}

#[test]
fn collision_is_circle_against_circle() {
    for (offset, outcome) in [
        ([16, 16], None),
        ([15, 15], Some(Outcome::Lost(Defeat::Crashed))),
        ([22, 0], None),
        ([21, 0], Some(Outcome::Lost(Defeat::Crashed))),
    ] {
        let mut world = empty_sky(1);
        world.space.rocks.push(rock([260 + offset[0], 433 + offset[1]], 10));
        assert_eq!(step(&mut world, 1, Command::IDLE), outcome, "{offset:?}");
    }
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
