use super::*;
use crate::map::builtin;
use RuleSet::Classic;

fn real_match() -> Scenario {
    let mut s = Scenario::on(builtin::named("wood-crosses").unwrap().map());
    s.banish_flag();
    s.world.units.iter_mut().for_each(|unit| unit.tank.shield_ticks = u16::MAX);
    s
}

/// Has an enemy shoot a player once, wherever they are.
fn shoot_player(s: &mut Scenario, crew: Crew) {
    s.put(crew, [400, 300]);
    s.unit(crew).tank.shield_ticks = 0;
    let enemy = s.dummy(TankKind::Normal, [400, 200], Dir::Down);
    s.shoot_and_wait(enemy, Dir::Down);
    s.world.units.retain(|unit| unit.tank.crew != enemy);
}

#[test]
fn the_match_opens_as_the_rules_say() {
    let mut s = Scenario::on(builtin::named("open-field").unwrap().map());
    assert_eq!([s.spot(ONE), s.spot(TWO)], [[220, 500], [310, 500]]);
    assert_eq!(s.world.flag().unwrap().area, Area::square([267, 505], 15));
    assert_eq!((s.world.grid.brick().len(), s.status(Player::One).lives), (9, 4));
    s.wait(30);
    let enemies: Vec<Tank> =
        s.world.tanks().filter(|tank| tank.team == Team::Enemies).copied().collect();
    assert!(enemies.len() == 5 && enemies.iter().all(|tank| tank.area.at[1] == 0));
    assert!(
        s.ticks_of(|what| matches!(what, Happening::Shot { .. })).is_empty(),
        "they sparkle for half a second"
    );
    s.wait(1);
    assert_eq!(s.ticks_of(|what| matches!(what, Happening::Shot { .. })), [31; 5]);
}

#[test]
fn each_enemy_has_its_size_speed_shell_and_hits() {
    for (kind, size, speed, shell, hits) in [
        (TankKind::Heavy, 25, 150, 250, 3),
        (TankKind::Fast, 15, 250, 350, 1),
        (TankKind::Normal, 20, 125, 250, 1),
    ] {
        let mut s = Scenario::new(Classic, [0, 400]);
        let enemy = s.enemy(kind, [0, 100], Dir::Right);
        s.wait(60);
        assert_eq!((s.size(enemy), s.spot(enemy)[0]), (size, speed));
        let Shell { area, speed, .. } = s.world.shots[0].shell;
        assert_eq!((area.size[0] * 4, speed), (px(size), shell));
        s.wait(1);
        assert_eq!(s.shots(enemy), [1, 61]);

        s.world.freeze_ticks = u16::MAX;
        s.put(enemy, [0, 300]);
        for _ in 0..hits {
            assert!(s.has(enemy));
            s.shoot_and_wait(ONE, Dir::Up);
        }
        assert!(!s.has(enemy) && s.status(Player::One).kills == 1);
    }
}

#[test]
fn a_blocked_enemy_turns_at_random() {
    let turns: std::collections::HashSet<Dir> = (0..20)
        .map(|seed| {
            let mut s = Scenario::new(Classic, [0, 400]);
            s.world.chance = Chance::new(seed);
            let enemy = s.enemy(TankKind::Normal, [200, 0], Dir::Up);
            s.wait(20);
            s.unit(enemy).tank.dir
        })
        .collect();
    assert_eq!(turns, [Dir::Left, Dir::Right, Dir::Down].into());
}

#[test]
fn a_shell_removes_one_wood_cell_even_on_a_seam() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.fill(Terrain::Brick, [100, 200, 20, 20]);
    for left in (0..4).rev() {
        s.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(s.world.grid.brick().len(), left);
    }
}

#[test]
fn fifteen_kills_win_with_never_more_than_five_on_the_field() {
    let mut s = real_match();
    while s.outcome.is_none() {
        s.wait(40);
        assert_eq!(
            s.world.enemies_on_field(),
            usize::from(15 - s.status(Player::Two).kills).min(5)
        );
        s.hurt(2, 3, TWO);
        s.wait(1);
    }
    assert_eq!((s.outcome, s.status(Player::Two).kills), (Some(Outcome::Won), 15));
}

#[test]
fn a_players_own_shell_fells_the_flag() {
    let mut s = Scenario::new(Classic, [220, 500]);
    s.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(s.outcome, Some(Outcome::Lost(Defeat::FlagFell)));
}

#[test]
fn a_hit_player_returns_to_their_start_with_their_upgrades_and_a_two_second_shield() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.give(ONE, PowerUp::Speed);
    shoot_player(&mut s, ONE);
    assert_eq!((s.spot(ONE), s.status(Player::One).lives), ([220, 500], 3));
    assert_eq!((s.stats(ONE).speed_px_s, s.unit(ONE).tank.shield_ticks), (150, 120));
    let enemy = s.dummy(TankKind::Normal, [220, 400], Dir::Down);
    s.shoot_and_wait(enemy, Dir::Down);
    assert_eq!(s.status(Player::One).lives, 3);
    s.wait(100);
    s.shoot_and_wait(enemy, Dir::Down);
    assert_eq!(s.status(Player::One).lives, 2);
}

#[test]
fn power_ups_step_up_to_their_limits() {
    use PowerUp::*;
    let read = |s: &mut Scenario, kind| match kind {
        Grow | Shrink => s.size(ONE),
        Life => s.status(Player::One).lives.into(),
        Speed => s.stats(ONE).speed_px_s,
        Shell => s.stats(ONE).shell_px_s,
        _ => i32::from(s.stats(ONE).reload_ticks) * 1000 / 60,
    };
    for (kind, first, limit) in [
        (Grow, 25, 45),
        (Shrink, 15, 10),
        (Life, 5, 6),
        (Speed, 150, 225),
        (Shell, 300, 500),
        (Reload, 450, 250),
    ] {
        let mut s = Scenario::new(Classic, [100, 300]);
        s.give(ONE, kind);
        assert_eq!(read(&mut s, kind), first, "{kind}");
        (0..9).for_each(|_| s.give(ONE, kind));
        assert_eq!(read(&mut s, kind), limit, "{kind}");
    }
}

#[test]
fn a_power_up_appears_every_eight_seconds_for_five_and_enemies_leave_it() {
    let mut s = real_match();
    s.wait(480);
    let pickup = s.world.pickups[0].pickup;
    assert_eq!(pickup.area.width_px(), 15);
    s.world.units.truncate(2);
    s.enemy(TankKind::Fast, pickup.area.at.map(|start| to_px(start) as i16), Dir::Up);
    s.wait(299);
    assert_eq!(s.world.pickups.len(), 1);
    s.wait(1);
    assert!(s.world.pickups.is_empty());
    s.wait(700);
    assert_eq!(s.ticks_of(|what| what == Happening::PickupAppeared), [480, 960, 1440]);
}

#[test]
fn the_game_goes_on_after_an_extra_life() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.give(ONE, PowerUp::Life);
    s.drive(Dir::Up, 24);
    assert_eq!((s.spot(ONE), s.outcome), ([100, 250], None));
}

#[test]
fn faster_shells_really_fly_faster() {
    let mut s = Scenario::new(Classic, [100, 480]);
    s.give(ONE, PowerUp::Shell);
    s.run(Command::FIRE, 1);
    s.wait(59);
    assert_eq!(s.world.shots[0].shell.flown, px(300));
}

#[test]
fn dead_enemies_do_not_fire() {
    let mut s = Scenario::new(Classic, [100, 300]);
    let enemy = s.enemy(TankKind::Normal, [100, 270], Dir::Right);
    s.shoot(ONE, Dir::Up);
    s.wait(300);
    assert_eq!((s.has(enemy), s.shots(enemy)), (false, vec![1]));
}

#[test]
fn player_two_keeps_their_start_kills_and_gun_when_player_one_is_out() {
    let mut s = Scenario::new(Classic, [100, 300]);
    s.dummy(TankKind::Normal, [100, 200], Dir::Up);
    s.shoot_and_wait(ONE, Dir::Up);
    (0..4).for_each(|_| shoot_player(&mut s, ONE));
    shoot_player(&mut s, TWO);
    assert!(!s.has(ONE) && s.outcome.is_none());
    assert_eq!(
        (s.spot(TWO), s.status(Player::One).kills, s.status(Player::Two).kills),
        ([310, 500], 1, 0)
    );
    s.all(&[Command::drive(Dir::Left), Command::FIRE], 1);
    assert_eq!((s.spot(TWO), s.shots(TWO).len()), ([310, 500], 1));
    (0..3).for_each(|_| shoot_player(&mut s, TWO));
    assert_eq!(s.outcome, Some(Outcome::Lost(Defeat::OutOfLives)));
}

#[test]
fn a_grown_tank_returns_on_the_field_and_clear_of_the_walls() {
    let mut s = Scenario::on(builtin::named("columns").unwrap().map());
    s.hold_back_enemies();
    s.put(ONE, [450, 300]);
    (0..5).for_each(|_| s.give(ONE, PowerUp::Grow));
    s.fill(Terrain::Empty, [400, 190, 30, 170]);
    shoot_player(&mut s, ONE);
    let Tank { area, id, .. } = s.unit(ONE).tank;
    assert!(area.width_px() == 45 && s.world.is_free(area, Some(id)), "{area:?}");
}

#[test]
fn a_tank_never_returns_on_top_of_an_enemy() {
    let mut s = Scenario::new(Classic, [100, 300]);
    let squatter = s.dummy(TankKind::Heavy, [218, 495], Dir::Up);
    shoot_player(&mut s, ONE);
    assert!(!s.unit(ONE).tank.area.overlaps(s.unit(squatter).tank.area));
    let before = s.spot(ONE);
    s.drive(Dir::Up, 24);
    assert_eq!(s.spot(ONE)[1], before[1] - 50);
}

#[test]
fn power_ups_land_only_where_a_player_can_drive() {
    let mut s = real_match();
    s.world.given.rules.reinforcements = crate::rules::Reinforcements::None;
    s.fill(Terrain::Steel, [0, 390, 520, 10]);
    s.fill(Terrain::Brick, [0, 400, 200, 120]);
    s.wait(480 * 40);
    let places: Vec<Area> = s
        .events
        .iter()
        .filter(|event| event.what == Happening::PickupAppeared)
        .map(|event| event.area)
        .collect();
    assert_eq!(places.len(), 40);
    for area in places {
        assert!(area.at[1] >= px(400) && !s.world.grid.is_solid_in(&area.cells()), "{area:?}");
    }
}
