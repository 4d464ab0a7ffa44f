use std::collections::HashSet;

use super::*;
use crate::map::builtin;
use RuleSet::Classic;

fn real_match() -> Scenario {
    let mut scenario = Scenario::on(builtin::named("wood-crosses").unwrap().map());
    scenario.banish_flag();
    scenario.shield_everyone();
    scenario
}

/// Has an enemy shoot a player once, wherever they are.
fn shoot_player(scenario: &mut Scenario, crew: Crew) {
    scenario.put(crew, [400, 300]);
    scenario.unit(crew).tank.shield_ticks = 0;
    let enemy = scenario.add_dummy(TankKind::Normal, [400, 200], Dir::Down);
    scenario.shoot_and_wait(enemy, Dir::Down);
    scenario.world.units.retain(|unit| unit.tank.crew != enemy);
}

#[test]
fn the_match_opens_as_the_rules_say() {
    let mut scenario = Scenario::on(builtin::named("open-field").unwrap().map());
    assert_eq!([scenario.spot(ONE), scenario.spot(TWO)], [[220, 500], [310, 500]]);
    assert_eq!(scenario.world.flag().unwrap().area, Area::square([267, 505], 15));
    assert_eq!(scenario.world.grid.brick().len(), 9);
    assert_eq!(scenario.status(Player::One).lives, 4);

    scenario.wait(30);
    let enemies = scenario.world.tanks().filter(|tank| tank.team == Team::Enemies);
    let tops: Vec<Sub> = enemies.map(|tank| tank.area.at[1]).collect();
    assert_eq!(tops, [0; 5]);
    let is_shot = |what| matches!(what, Happening::Shot { .. });
    assert!(scenario.ticks_matching(is_shot).is_empty(), "they sparkle for half a second");
    scenario.wait(1);
    assert_eq!(scenario.ticks_matching(is_shot), [31; 5]);
}

#[test]
fn each_enemy_has_its_size_speed_shell_and_hits() {
    struct Case {
        kind: TankKind,
        size_px: i32,
        speed_px_s: i32,
        shell_px_s: i32,
        hits: u8,
    }
    let cases = [
        Case { kind: TankKind::Heavy, size_px: 25, speed_px_s: 150, shell_px_s: 250, hits: 3 },
        Case { kind: TankKind::Fast, size_px: 15, speed_px_s: 250, shell_px_s: 350, hits: 1 },
        Case { kind: TankKind::Normal, size_px: 20, speed_px_s: 125, shell_px_s: 250, hits: 1 },
    ];
    for case in cases {
        let mut scenario = Scenario::new(Classic, [0, 400]);
        let enemy = scenario.add_enemy(case.kind, [0, 100], Dir::Right);
        scenario.wait(60);
        assert_eq!(scenario.size(enemy), case.size_px);
        assert_eq!(scenario.spot(enemy)[0], case.speed_px_s);
        let shell = scenario.world.shots[0].shell;
        assert_eq!(shell.area.size[0] * 4, px(case.size_px));
        assert_eq!(shell.speed, case.shell_px_s);
        scenario.wait(1);
        assert_eq!(scenario.shots(enemy), [1, 61]);

        scenario.freeze_enemies();
        scenario.put(enemy, [0, 300]);
        for _ in 0..case.hits {
            assert!(scenario.has(enemy));
            scenario.shoot_and_wait(ONE, Dir::Up);
        }
        assert!(!scenario.has(enemy));
        assert_eq!(scenario.status(Player::One).kills, 1);
    }
}

#[test]
fn a_blocked_enemy_turns_at_random() {
    let mut turns = HashSet::new();
    for seed in 0..20 {
        let mut scenario = Scenario::new(Classic, [0, 400]);
        scenario.world.chance = Chance::new(seed);
        let enemy = scenario.add_enemy(TankKind::Normal, [200, 0], Dir::Up);
        scenario.wait(20);
        turns.insert(scenario.unit(enemy).tank.dir);
    }
    assert_eq!(turns, HashSet::from([Dir::Left, Dir::Right, Dir::Down]));
}

#[test]
fn a_shell_removes_one_wood_cell_even_on_a_seam() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.fill(Terrain::Brick, [100, 200, 20, 20]);
    for left in (0..4).rev() {
        scenario.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(scenario.world.grid.brick().len(), left);
    }
}

#[test]
fn fifteen_kills_win_with_never_more_than_five_on_the_field() {
    let mut scenario = real_match();
    while scenario.outcome.is_none() {
        scenario.wait(40);
        let enemies_left = usize::from(15 - scenario.status(Player::Two).kills);
        assert_eq!(scenario.world.enemies_on_field(), enemies_left.min(5));
        scenario.hurt(FIRST_ENEMY, 3, TWO);
        scenario.wait(1);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Won));
    assert_eq!(scenario.status(Player::Two).kills, 15);
}

#[test]
fn a_players_own_shell_fells_the_flag() {
    let mut scenario = Scenario::new(Classic, [220, 500]);
    scenario.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(scenario.outcome, Some(Outcome::Lost(Defeat::FlagFell)));
}

#[test]
fn a_hit_player_returns_to_their_start_with_their_upgrades_and_a_two_second_shield() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.give(ONE, PowerUp::Speed);
    shoot_player(&mut scenario, ONE);
    assert_eq!(scenario.spot(ONE), [220, 500]);
    assert_eq!(scenario.status(Player::One).lives, 3);
    assert_eq!(scenario.stats(ONE).speed_px_s, 150);
    assert_eq!(scenario.unit(ONE).tank.shield_ticks, 120);
    let enemy = scenario.add_dummy(TankKind::Normal, [220, 400], Dir::Down);
    scenario.shoot_and_wait(enemy, Dir::Down);
    assert_eq!(scenario.status(Player::One).lives, 3);
    scenario.wait(100);
    scenario.shoot_and_wait(enemy, Dir::Down);
    assert_eq!(scenario.status(Player::One).lives, 2);
}

/// What `kind` changes of player 1, in pixels, lives, pixels a second or milliseconds.
fn stat_changed_by(kind: PowerUp, scenario: &mut Scenario) -> i32 {
    match kind {
        PowerUp::Grow | PowerUp::Shrink => scenario.size(ONE),
        PowerUp::Life => scenario.status(Player::One).lives.into(),
        PowerUp::Speed => scenario.stats(ONE).speed_px_s,
        PowerUp::Shell => scenario.stats(ONE).shell_px_s,
        PowerUp::Reload => i32::from(scenario.stats(ONE).reload_ticks) * 1000 / 60,
        _ => panic!("{kind} changes no stat"),
    }
}

#[test]
fn power_ups_step_up_to_their_limits() {
    struct Case {
        kind: PowerUp,
        after_one: i32,
        limit: i32,
    }
    let cases = [
        Case { kind: PowerUp::Grow, after_one: 25, limit: 45 },
        Case { kind: PowerUp::Shrink, after_one: 15, limit: 10 },
        Case { kind: PowerUp::Life, after_one: 5, limit: 6 },
        Case { kind: PowerUp::Speed, after_one: 150, limit: 225 },
        Case { kind: PowerUp::Shell, after_one: 300, limit: 500 },
        Case { kind: PowerUp::Reload, after_one: 450, limit: 250 },
    ];
    for Case { kind, after_one, limit } in cases {
        let mut scenario = Scenario::new(Classic, [100, 300]);
        scenario.give(ONE, kind);
        assert_eq!(stat_changed_by(kind, &mut scenario), after_one, "{kind}");
        scenario.give_several(ONE, kind, 9);
        assert_eq!(stat_changed_by(kind, &mut scenario), limit, "{kind}");
    }
}

#[test]
fn a_power_up_appears_every_eight_seconds_for_five_and_enemies_leave_it() {
    let mut scenario = real_match();
    scenario.wait(480);
    let pickup = scenario.world.pickups[0].pickup;
    assert_eq!(pickup.area.width_px(), 15);
    scenario.world.units.truncate(FIRST_ENEMY);
    scenario.add_enemy(TankKind::Fast, pickup.area.at.map(|start| to_px(start) as i16), Dir::Up);
    scenario.wait(299);
    assert_eq!(scenario.world.pickups.len(), 1);
    scenario.wait(1);
    assert!(scenario.world.pickups.is_empty());
    scenario.wait(700);
    assert_eq!(scenario.ticks_of(Happening::PickupAppeared), [480, 960, 1440]);
}

#[test]
fn the_game_goes_on_after_an_extra_life() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.give(ONE, PowerUp::Life);
    scenario.drive(Dir::Up, 24);
    assert_eq!(scenario.spot(ONE), [100, 250]);
    assert_eq!(scenario.outcome, None);
}

#[test]
fn faster_shells_really_fly_faster() {
    let mut scenario = Scenario::new(Classic, [100, 480]);
    scenario.give(ONE, PowerUp::Shell);
    scenario.run(Command::FIRE, 1);
    scenario.wait(59);
    assert_eq!(scenario.world.shots[0].shell.flown, px(300));
}

#[test]
fn dead_enemies_do_not_fire() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    let enemy = scenario.add_enemy(TankKind::Normal, [100, 270], Dir::Right);
    scenario.shoot(ONE, Dir::Up);
    scenario.wait(300);
    assert!(!scenario.has(enemy));
    assert_eq!(scenario.shots(enemy), [1]);
}

#[test]
fn player_two_keeps_their_start_kills_and_gun_when_player_one_is_out() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    scenario.add_dummy(TankKind::Normal, [100, 200], Dir::Up);
    scenario.shoot_and_wait(ONE, Dir::Up);
    for _ in 0..4 {
        shoot_player(&mut scenario, ONE);
    }
    shoot_player(&mut scenario, TWO);
    assert!(!scenario.has(ONE));
    assert_eq!(scenario.outcome, None);
    assert_eq!(scenario.spot(TWO), [310, 500]);
    assert_eq!(scenario.status(Player::One).kills, 1);
    assert_eq!(scenario.status(Player::Two).kills, 0);

    scenario.run_all(&[Command::drive(Dir::Left), Command::FIRE], 1);
    assert_eq!(scenario.spot(TWO), [310, 500]);
    assert_eq!(scenario.shots(TWO).len(), 1);
    for _ in 0..3 {
        shoot_player(&mut scenario, TWO);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Lost(Defeat::OutOfLives)));
}

#[test]
fn a_grown_tank_returns_on_the_field_and_clear_of_the_walls() {
    let mut scenario = Scenario::on(builtin::named("columns").unwrap().map());
    scenario.hold_back_enemies();
    scenario.put(ONE, [450, 300]);
    scenario.give_several(ONE, PowerUp::Grow, 5);
    scenario.fill(Terrain::Empty, [400, 190, 30, 170]);
    shoot_player(&mut scenario, ONE);
    let Tank { area, id, .. } = scenario.unit(ONE).tank;
    assert_eq!(area.width_px(), 45);
    assert!(scenario.world.is_free(area, Some(id)), "{area:?}");
}

#[test]
fn a_tank_never_returns_on_top_of_an_enemy() {
    let mut scenario = Scenario::new(Classic, [100, 300]);
    let squatter = scenario.add_dummy(TankKind::Heavy, [218, 495], Dir::Up);
    shoot_player(&mut scenario, ONE);
    assert!(!scenario.unit(ONE).tank.area.overlaps(scenario.unit(squatter).tank.area));
    let before = scenario.spot(ONE);
    scenario.drive(Dir::Up, 24);
    assert_eq!(scenario.spot(ONE)[1], before[1] - 50);
}

#[test]
fn power_ups_land_only_where_a_player_can_drive() {
    const PICKUP_EVERY_TICKS: u32 = 480;
    let mut scenario = real_match();
    scenario.world.given.rules.reinforcements = Reinforcements::None;
    scenario.fill(Terrain::Steel, [0, 390, 520, 10]);
    scenario.fill(Terrain::Brick, [0, 400, 200, 120]);
    scenario.wait(40 * PICKUP_EVERY_TICKS);
    let appearances =
        scenario.events.iter().filter(|event| event.what == Happening::PickupAppeared);
    let places: Vec<Area> = appearances.map(|event| event.area).collect();
    assert_eq!(places.len(), 40);
    for area in places {
        assert!(area.at[1] >= px(400), "{area:?}");
        assert!(!scenario.world.grid.is_solid_in(&area.cells()), "{area:?}");
    }
}
