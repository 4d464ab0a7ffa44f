use strum::VariantArray;

use super::*;
use crate::map::PlacedPickup;
use crate::rules::Attack;
use RuleSet::Campaign;

fn with_flag_wall() -> Scenario {
    let mut s = Scenario::on(Map::blank("Test", Campaign));
    s.hold_back_enemies();
    s.put(ONE, [0, 0]);
    s.put(TWO, [490, 0]);
    s
}

#[test]
fn size_steps_by_ten_between_twenty_and_forty() {
    let mut s = Scenario::new(Campaign, [100, 300]);
    assert_eq!(s.size(ONE), 30);
    let sizes = [PowerUp::Grow, PowerUp::Grow, PowerUp::Shrink, PowerUp::Shrink, PowerUp::Shrink]
        .map(|kind| {
            s.give(ONE, kind);
            s.size(ONE)
        });
    assert_eq!(sizes, [40, 40, 30, 20, 20]);
}

#[test]
fn a_tank_of_any_size_drives_through_its_own_holes_and_only_a_big_one_breaks_steel() {
    for (change, width) in [(Some(PowerUp::Shrink), 2), (None, 3), (Some(PowerUp::Grow), 4)] {
        for (terrain, x) in [Terrain::Brick, Terrain::Steel]
            .into_iter()
            .flat_map(|t| (100..110).map(move |x| (t, x)))
        {
            let mut s = Scenario::new(Campaign, [x, 300]);
            change.into_iter().for_each(|kind| s.give(ONE, kind));
            s.fill(terrain, [0, 200, 400, 40]);
            s.run(Command { fire: true, ..Command::drive(Dir::Up) }, 200);
            let breaks = terrain == Terrain::Brick || width == 4;
            assert_eq!(
                (s.spot(ONE)[1] < 170, s.world.grid.walls().len()),
                (breaks, 160 - 4 * width * u32::from(breaks)),
                "{terrain} {width} {x}"
            );
        }
    }
}

#[test]
fn a_big_tank_survives_a_hit_by_shrinking() {
    let mut s = Scenario::new(Campaign, [100, 300]);
    s.give(ONE, PowerUp::Grow);
    let enemy = s.dummy(TankKind::Grunt, [100, 100], Dir::Down);
    s.shoot_and_wait(enemy, Dir::Down);
    assert_eq!((s.size(ONE), s.spot(ONE), s.status(Player::One).lives), (30, [100, 300], 4));
}

#[test]
fn a_tank_does_not_grow_where_it_could_never_get_out_again() {
    let mut s = Scenario::new(Campaign, [300, 300]);
    s.give(ONE, PowerUp::Shrink);
    s.fill(Terrain::Water, [60, 60, 120, 120]);
    s.fill(Terrain::Empty, [80, 80, 80, 80]);
    s.fill(Terrain::Empty, [100, 160, 20, 20]);
    s.put(ONE, [100, 100]);
    s.give(ONE, PowerUp::Grow);
    assert_eq!(s.size(ONE), 20);
    s.drive(Dir::Down, 60);
    assert!(s.size(ONE) == 30 && s.spot(ONE)[1] >= 180);
}

#[test]
fn a_placed_pickup_comes_back() {
    let pickups = vec![PlacedPickup { kind: PowerUp::Grow, at: [170, 440] }];
    let mut s = Scenario::on(Map { pickups, ..Map::blank("Test", Campaign) });
    s.hold_back_enemies();
    s.drive(Dir::Up, 60);
    assert!(s.size(ONE) == 40 && s.world.scene().pickups.is_empty());
    s.wait(900);
    assert_eq!(s.world.scene().pickups.len(), 1);
}

#[test]
fn only_marked_enemies_drop_power_ups() {
    for marked in [false, true] {
        let mut s = Scenario::new(Campaign, [100, 300]);
        let enemy = s.dummy(TankKind::Grunt, [100, 100], Dir::Up);
        s.unit(enemy).tank.marked = marked;
        s.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(s.world.pickups.len(), usize::from(marked));
    }
}

#[test]
fn freeze_stops_enemies_and_a_bomb_destroys_all_but_a_boss() {
    let mut s = Scenario::new(Campaign, [0, 480]);
    let brute = s.enemy(TankKind::Brute, [400, 100], Dir::Down);
    s.give(ONE, PowerUp::Freeze);
    let frozen_at = s.spot(brute);
    s.wait(400);
    assert_eq!(s.spot(brute), frozen_at);
    s.wait(60);
    assert_ne!(s.spot(brute), frozen_at);
    let boss = s.enemy(TankKind::Ram, [100, 0], Dir::Down);
    s.give(ONE, PowerUp::Bomb);
    assert!(!s.has(brute) && s.unit(boss).tank.hits_left == s.unit(boss).tank.hits - 4);
}

#[test]
fn fortify_makes_steel_round_everything_standing_and_leaves_a_mended_wall() {
    let mut s = with_flag_wall();
    let whole = s.world.grid.clone();
    s.fill(Terrain::Empty, [220, 460, 80, 20]);
    s.put(TWO, [220, 450]);
    s.give(ONE, PowerUp::Fortify);
    assert_eq!(
        (s.world.grid.steel().len(), s.world.grid.brick().len()),
        (whole.brick().len() - 6, 0)
    );
    s.put(TWO, [0, 100]);
    s.give(ONE, PowerUp::Fortify);
    s.wait(PowerUp::FORTIFY_TICKS.into());
    assert_eq!(s.world.grid, whole);
}

#[test]
fn a_players_shell_does_not_harm_the_flag() {
    let mut s = Scenario::new(Campaign, [100, 485]);
    s.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(
        (s.outcome, s.events.last().unwrap().what),
        (None, Happening::Ricochet { dir: Dir::Right })
    );
}

#[test]
fn any_enemy_shell_on_the_flags_wall_spoils_its_medal_and_a_players_does_not() {
    let mut s = with_flag_wall();
    s.put(ONE, [100, 485]);
    s.shoot_and_wait(ONE, Dir::Right);
    assert!(!s.world.flag().unwrap().shelled);
    let enemy = s.dummy(TankKind::Grunt, [245, 300], Dir::Down);
    s.shoot_and_wait(enemy, Dir::Down);
    assert!(s.world.flag().unwrap().shelled);
}

#[test]
fn a_bulwark_is_shielded_in_front_from_all_but_a_big_tank() {
    for (facing, is_big, survives) in
        [(Dir::Down, false, true), (Dir::Left, false, false), (Dir::Down, true, false)]
    {
        let mut s = Scenario::new(Campaign, [100, 300]);
        s.give(ONE, if is_big { PowerUp::Grow } else { PowerUp::Life });
        let enemy = s.dummy(TankKind::Bulwark, [100, 100], facing);
        s.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(s.has(enemy), survives);
    }
}

#[test]
fn every_shot_at_the_flag_comes_two_seconds_after_an_alarm() {
    for kind in
        [TankKind::Grunt, TankKind::Scout, TankKind::Brute, TankKind::Sapper, TankKind::Bulwark]
    {
        let mut s = with_flag_wall();
        s.world.units.iter_mut().for_each(|unit| unit.tank.shield_ticks = u16::MAX);
        s.fill(Terrain::Steel, [0, 40, 520, 10]);
        let enemy = s.enemy(kind, [100, 100], Dir::Down);
        s.wait(60 * 60);
        let alarms = s.ticks_of(|what| what == Happening::FlagThreatened);
        assert_eq!((s.outcome, alarms.len()), (Some(Outcome::Lost(Defeat::FlagFell)), 3), "{kind}");
        assert_eq!(
            s.shots(enemy),
            alarms.iter().map(|tick| tick + 120).collect::<Vec<_>>(),
            "{kind}"
        );
    }
}

#[test]
fn a_sapper_digs_where_a_scout_slips_through_the_gap() {
    for (kind, digs) in [(TankKind::Sapper, true), (TankKind::Scout, false)] {
        let mut s = with_flag_wall();
        s.fill(Terrain::Brick, [0, 200, 520, 80]);
        s.fill(Terrain::Empty, [380, 200, 20, 80]);
        let bricks = s.world.grid.brick().len();
        let enemy = s.enemy(kind, [245, 100], Dir::Down);
        while s.spot(enemy)[1] < 290 {
            assert!(s.tick < 900, "{kind} is stuck");
            s.wait(1);
        }
        assert_eq!(s.world.grid.brick().len() < bricks, digs, "{kind}");
    }
}

#[test]
fn a_gunner_hunts_players_and_a_sniper_shows_its_aim_first() {
    for (kind, warnings) in [(TankKind::Gunner, 0), (TankKind::Sniper, 1)] {
        let mut s = Scenario::new(Campaign, [40, 300]);
        s.put(TWO, [40, 400]);
        s.enemy(kind, [400, 100], Dir::Down);
        while s.ticks_of(|what| matches!(what, Happening::Destroyed { .. })).is_empty() {
            assert!(s.tick < 900, "{kind} never hit");
            s.wait(1);
        }
        assert_eq!(s.ticks_of(|what| what == Happening::Aiming).len(), warnings);
    }
}

#[test]
fn two_enemies_that_meet_in_a_corridor_both_get_on() {
    let mut s = with_flag_wall();
    s.fill(Terrain::Water, [0, 160, 520, 160]);
    s.fill(Terrain::Empty, [100, 160, 40, 160]);
    s.fill(Terrain::Steel, [0, 320, 100, 10]);
    s.fill(Terrain::Steel, [140, 320, 380, 10]);
    s.world.units.iter_mut().for_each(|unit| unit.tank.shield_ticks = u16::MAX);
    let (down, up) = (
        s.enemy(TankKind::Brute, [100, 170], Dir::Down),
        s.enemy(TankKind::Gunner, [105, 280], Dir::Up),
    );
    let (mut lowest, mut highest) = (0, 520);
    while lowest < 330 || highest > 160 {
        assert!(s.tick < 1800 && s.outcome.is_none(), "jammed at {lowest} and {highest}");
        s.wait(1);
        (lowest, highest) = (lowest.max(s.spot(down)[1]), highest.min(s.spot(up)[1]));
    }
}

#[test]
fn an_enemy_that_is_caught_on_a_corner_in_a_corridor_backs_out() {
    let mut s = Scenario::new(Campaign, [258, 200]);
    s.give(ONE, PowerUp::Shrink);
    s.put(ONE, [258, 200]);
    s.fill(Terrain::Steel, [230, 100, 10, 200]);
    s.fill(Terrain::Steel, [280, 100, 10, 200]);
    let scout = s.enemy(TankKind::Scout, [240, 150], Dir::Down);
    s.wait(400);
    assert!(s.spot(scout)[0] != 240 || s.spot(scout)[1] != 180);
}

#[test]
fn waves_enter_in_order_and_within_their_limit() {
    let squad = |count, kind| Squad { count, kind, marked: false };
    let waves = vec![
        Wave { at_once: 2, gap: 1, enemies: vec![squad(3, TankKind::Grunt)] },
        Wave::of(vec![squad(1, TankKind::Brute)]),
    ];
    let mut s = Scenario::on(Map { waves: Some(waves), ..Map::blank("Test", Campaign) });
    s.world.freeze_ticks = u16::MAX;
    for on_field in [2, 2] {
        s.wait(600);
        assert_eq!(s.world.enemies_on_field(), on_field);
        s.give(ONE, PowerUp::Bomb);
    }
    assert_eq!(
        (s.outcome, s.world.players[0].record.kills_by_kind[TankKind::Brute as usize]),
        (Some(Outcome::Won), 1)
    );
}

#[test]
fn an_enemy_cannot_be_shot_as_it_enters() {
    let mut s = Scenario::on(Map { spawns: Some(vec![[0, 0]]), ..Map::blank("Test", Campaign) });
    s.world.freeze_ticks = u16::MAX;
    s.put(ONE, [60, 5]);
    s.wait(220);
    let kills = [0, 90].map(|pause| {
        s.wait(pause);
        s.shoot_and_wait(ONE, Dir::Left);
        s.status(Player::One).kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn a_boss_signals_every_attack_and_changes_phase_as_it_is_hurt() {
    for &kind in TankKind::VARIANTS.iter().filter(|kind| kind.is_boss()) {
        let mut s = Scenario::new(Campaign, [60, 300]);
        s.banish_flag();
        s.world.units.iter_mut().for_each(|unit| unit.tank.shield_ticks = u16::MAX);
        let boss = s.enemy(kind, [230, 60], Dir::Down);
        for _ in 1..kind.enemy().hits {
            s.hurt(2, 1, ONE);
            s.wait(60);
        }
        assert_eq!(s.ticks_of(|what| what == Happening::BossEnraged).len(), 2, "{kind}");
        let wind_ups = s.ticks_of(|what| what == Happening::BossWindsUp);
        let aims = s.ticks_of(|what| what == Happening::Aiming);
        assert!(wind_ups.len() >= 6, "{kind}");
        for shot in s.shots(boss) {
            assert!(
                wind_ups.contains(&(shot.wrapping_sub(Attack::WARNING_TICKS.into())))
                    || aims.contains(&(shot - 36)),
                "{kind} at {shot}"
            );
        }
    }
}

#[test]
fn a_player_who_is_out_can_take_a_life_unless_it_is_the_partners_last() {
    for (partners, after) in [(3, [1, 2]), (1, [0, 1])] {
        let mut s = Scenario::new(Campaign, [100, 300]);
        (s.world.players[0].record.status.lives, s.world.players[1].record.status.lives) =
            (1, partners);
        let enemy = s.dummy(TankKind::Grunt, [100, 100], Dir::Down);
        s.shoot_and_wait(enemy, Dir::Down);
        s.wait(60);
        assert!(!s.has(ONE));
        s.run(Command::FIRE, 30);
        assert_eq!(
            ([Player::One, Player::Two].map(|player| s.status(player).lives), s.has(ONE)),
            (after, after[0] > 0)
        );
    }
}

#[test]
fn upgrades_other_than_size_carry_to_the_next_stage() {
    let mut s = Scenario::new(Campaign, [100, 300]);
    [PowerUp::Grow, PowerUp::Speed, PowerUp::Life].into_iter().for_each(|kind| s.give(ONE, kind));
    let won = crate::sim::World {
        tick: 1,
        outcome: Some(Outcome::Won),
        simulation: crate::sim::world::Simulation::Tanks(s.world),
    };
    let next = Setup::for_stage(1, 2, 1).unwrap().next_stage(&won).unwrap();
    let Upgrades { loadout, lives } = World::new(&next).records()[0].upgrades.unwrap();
    let stats = loadout.stats(Campaign.rules().player);
    assert_eq!((next.stage, stats.size_px, stats.speed_px_s, lives), (Some(2), 30, 150, 5));
}
