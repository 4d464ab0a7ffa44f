use strum::VariantArray;

use super::*;
use crate::map::Placed;
use crate::rules::Attack;
use crate::sim::world::Simulation;
use RuleSet::Campaign;

fn with_flag_wall() -> Scenario {
    let mut scenario = Scenario::on(Map::blank("Test", Campaign));
    scenario.hold_back_enemies();
    scenario.put(ONE, [0, 0]);
    scenario.put(TWO, [490, 0]);
    scenario
}

#[test]
fn grow_and_shrink_move_a_tank_one_band() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    assert_eq!(scenario.size(ONE), 30);
    for size in [36, 36] {
        scenario.give(ONE, PowerUp::Grow);
        assert_eq!(scenario.size(ONE), size);
    }
    for size in [30, 20, 20] {
        scenario.give(ONE, PowerUp::Shrink);
        assert_eq!(scenario.size(ONE), size);
    }
}

#[test]
fn a_tank_of_any_size_drives_through_its_own_holes_and_only_a_big_one_breaks_steel() {
    const WALL_CELLS: u32 = 160;
    const WALL_ROWS: u32 = 4;
    for (change, width_cells) in [(Some(PowerUp::Shrink), 2), (None, 3), (Some(PowerUp::Grow), 4)] {
        for terrain in [Terrain::Brick, Terrain::Steel] {
            for x in 100..110 {
                let mut scenario = Scenario::new(Campaign, [x, 300]);
                if let Some(kind) = change {
                    scenario.give(ONE, kind);
                }
                scenario.fill(terrain, [0, 200, 400, 40]);
                scenario.run(Command { fire: true, ..Command::drive(Dir::Up) }, 200);

                let breaks = terrain == Terrain::Brick || width_cells == 4;
                let hole_cells = if breaks { WALL_ROWS * width_cells } else { 0 };
                let is_through = scenario.spot(ONE)[1] < 170;
                let case = format!("{terrain}, {width_cells} cells wide, from x = {x}");
                assert_eq!(is_through, breaks, "{case}");
                assert_eq!(scenario.world.grid.walls().len(), WALL_CELLS - hole_cells, "{case}");
            }
        }
    }
}

#[test]
fn a_tank_does_not_grow_where_it_could_never_get_out_again() {
    let mut scenario = Scenario::new(Campaign, [300, 300]);
    scenario.give(ONE, PowerUp::Shrink);
    scenario.fill(Terrain::Water, [60, 60, 120, 120]);
    scenario.fill(Terrain::Empty, [80, 80, 80, 80]);
    scenario.fill(Terrain::Empty, [100, 160, 20, 20]);
    scenario.put(ONE, [100, 100]);
    scenario.give(ONE, PowerUp::Grow);
    assert_eq!(scenario.size(ONE), 20);
    scenario.drive(Dir::Down, 60);
    assert_eq!(scenario.size(ONE), 30);
    assert!(scenario.spot(ONE)[1] >= 180);
}

#[test]
fn a_placed_pickup_comes_back() {
    let pickups = vec![Placed { kind: PowerUp::Grow, at: [170, 440] }];
    let mut scenario = Scenario::on(Map { pickups, ..Map::blank("Test", Campaign) });
    scenario.hold_back_enemies();
    scenario.drive(Dir::Up, 60);
    assert_eq!(scenario.size(ONE), 36);
    assert!(scenario.world.scene().pickups.is_empty());
    scenario.wait(900);
    assert_eq!(scenario.world.scene().pickups.len(), 1);
}

#[test]
fn only_marked_enemies_drop_power_ups() {
    for (marked, drops) in [(false, 0), (true, 1)] {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        let enemy = scenario.add_dummy(TankKind::Grunt, [100, 100], Dir::Up);
        scenario.unit(enemy).tank.marked = marked;
        scenario.shoot_and_wait(ONE, Dir::Up);
        assert_eq!(scenario.world.pickups.len(), drops);
    }
}

#[test]
fn freeze_stops_enemies_and_a_bomb_destroys_all_but_a_boss() {
    let mut scenario = Scenario::new(Campaign, [0, 480]);
    let brute = scenario.add_enemy(TankKind::Brute, [400, 100], Dir::Down);
    scenario.give(ONE, PowerUp::Freeze);
    let frozen_at = scenario.spot(brute);
    scenario.wait(400);
    assert_eq!(scenario.spot(brute), frozen_at);
    scenario.wait(60);
    assert_ne!(scenario.spot(brute), frozen_at);
    let boss = scenario.add_enemy(TankKind::Ram, [100, 0], Dir::Down);
    scenario.give(ONE, PowerUp::Bomb);
    assert!(!scenario.has(brute));
    let Tank { hits, hits_left, .. } = scenario.unit(boss).tank;
    assert_eq!(hits_left, hits - 4);
}

#[test]
fn fortify_makes_steel_round_everything_standing_and_leaves_a_mended_wall() {
    let mut scenario = with_flag_wall();
    let whole = scenario.world.grid.clone();
    scenario.fill(Terrain::Empty, [220, 460, 80, 20]);
    scenario.put(TWO, [220, 450]);
    scenario.give(ONE, PowerUp::Fortify);
    assert_eq!(scenario.world.grid.steel().len(), whole.brick().len() - 6);
    assert_eq!(scenario.world.grid.brick().len(), 0);
    scenario.put(TWO, [0, 100]);
    scenario.give(ONE, PowerUp::Fortify);
    scenario.wait(PowerUp::FORTIFY_TICKS.into());
    assert_eq!(scenario.world.grid, whole);
}

#[test]
fn a_players_shell_does_not_harm_the_flag() {
    let mut scenario = Scenario::new(Campaign, [100, 485]);
    scenario.shoot_and_wait(ONE, Dir::Right);
    assert_eq!(scenario.outcome, None);
    assert_eq!(scenario.events.last().unwrap().what, Happening::Ricochet { dir: Dir::Right });
}

#[test]
fn any_enemy_shell_on_the_flags_wall_spoils_its_medal_and_a_players_does_not() {
    let mut scenario = with_flag_wall();
    scenario.put(ONE, [100, 485]);
    scenario.shoot_and_wait(ONE, Dir::Right);
    assert!(!scenario.world.flag().unwrap().shelled);
    let enemy = scenario.add_dummy(TankKind::Grunt, [245, 300], Dir::Down);
    scenario.shoot_and_wait(enemy, Dir::Down);
    assert!(scenario.world.flag().unwrap().shelled);
}

#[test]
fn a_bulwark_is_shielded_in_front_from_all_but_a_big_tank() {
    let survives = |facing, power_up| {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.give(ONE, power_up);
        let enemy = scenario.add_dummy(TankKind::Bulwark, [100, 100], facing);
        scenario.shoot_and_wait(ONE, Dir::Up);
        scenario.has(enemy)
    };
    assert!(survives(Dir::Down, PowerUp::Life));
    assert!(!survives(Dir::Left, PowerUp::Life));
    assert!(!survives(Dir::Down, PowerUp::Grow));
}

#[test]
fn the_flag_takes_three_hits_and_every_shot_at_it_comes_two_seconds_after_an_alarm() {
    use TankKind::*;
    const ALARM_TICKS: u32 = 120;
    for kind in [Grunt, Scout, Brute, Sapper, Bulwark] {
        let mut scenario = with_flag_wall();
        scenario.shield_everyone();
        scenario.fill(Terrain::Steel, [0, 40, 520, 10]);
        let enemy = scenario.add_enemy(kind, [100, 100], Dir::Down);
        scenario.wait(60 * 60);
        assert_eq!(scenario.outcome, Some(Outcome::Lost(Defeat::FlagFell)), "{kind}");
        let alarms = scenario.ticks_of(Happening::FlagThreatened);
        assert_eq!(alarms.len(), 5, "{kind}");
        let announced: Vec<u32> = alarms.iter().map(|tick| tick + ALARM_TICKS).collect();
        assert_eq!(scenario.shots(enemy), announced, "{kind}");
    }
}

#[test]
fn a_sapper_digs_where_a_scout_slips_through_the_gap() {
    for (kind, digs) in [(TankKind::Sapper, true), (TankKind::Scout, false)] {
        let mut scenario = with_flag_wall();
        scenario.fill(Terrain::Brick, [0, 200, 520, 80]);
        scenario.fill(Terrain::Empty, [380, 200, 20, 80]);
        let bricks = scenario.world.grid.brick().len();
        let enemy = scenario.add_enemy(kind, [245, 100], Dir::Down);
        while scenario.spot(enemy)[1] < 290 {
            assert!(scenario.tick < 900, "{kind} is stuck");
            scenario.wait(1);
        }
        assert_eq!(scenario.world.grid.brick().len() < bricks, digs, "{kind}");
    }
}

#[test]
fn a_gunner_hunts_players_and_a_sniper_shows_its_aim_first() {
    for (kind, warnings) in [(TankKind::Gunner, 0), (TankKind::Sniper, 1)] {
        let mut scenario = Scenario::new(Campaign, [40, 300]);
        scenario.put(TWO, [40, 400]);
        scenario.add_enemy(kind, [400, 100], Dir::Down);
        while scenario.ticks_matching(|what| matches!(what, Happening::Dented { .. })).is_empty() {
            assert!(scenario.tick < 900, "{kind} never hit");
            scenario.wait(1);
        }
        assert_eq!(scenario.ticks_of(Happening::Aiming).len(), warnings);
    }
}

#[test]
fn two_enemies_that_meet_in_a_corridor_both_get_on() {
    let mut scenario = with_flag_wall();
    scenario.fill(Terrain::Water, [0, 160, 520, 160]);
    scenario.fill(Terrain::Empty, [100, 160, 40, 160]);
    scenario.fill(Terrain::Steel, [0, 320, 100, 10]);
    scenario.fill(Terrain::Steel, [140, 320, 380, 10]);
    scenario.shield_everyone();
    let going_down = scenario.add_enemy(TankKind::Brute, [100, 170], Dir::Down);
    let going_up = scenario.add_enemy(TankKind::Gunner, [105, 280], Dir::Up);
    let mut lowest = 0;
    let mut highest = 520;
    while lowest < 330 || highest > 160 {
        assert!(scenario.tick < 1800, "jammed at {lowest} and {highest}");
        assert_eq!(scenario.outcome, None, "over at {lowest} and {highest}");
        scenario.wait(1);
        lowest = lowest.max(scenario.spot(going_down)[1]);
        highest = highest.min(scenario.spot(going_up)[1]);
    }
}

#[test]
fn an_enemy_that_is_caught_on_a_corner_in_a_corridor_backs_out() {
    let mut scenario = Scenario::new(Campaign, [258, 200]);
    scenario.give(ONE, PowerUp::Shrink);
    scenario.put(ONE, [258, 200]);
    scenario.fill(Terrain::Steel, [230, 100, 10, 200]);
    scenario.fill(Terrain::Steel, [280, 100, 10, 200]);
    let scout = scenario.add_enemy(TankKind::Scout, [240, 150], Dir::Down);
    scenario.wait(400);
    assert_ne!(scenario.spot(scout), [240, 180]);
}

#[test]
fn waves_enter_in_order_and_within_their_limit() {
    let waves = vec![
        Wave { at_once: 2, gap: 1, enemies: vec![Squad::of(3, TankKind::Grunt)] },
        Wave::of(vec![Squad::of(1, TankKind::Brute)]),
    ];
    let mut scenario = Scenario::on(Map { waves: Some(waves), ..Map::blank("Test", Campaign) });
    scenario.freeze_enemies();
    for _ in 0..2 {
        scenario.wait(600);
        assert_eq!(scenario.world.enemies_on_field(), 2);
        scenario.give(ONE, PowerUp::Bomb);
    }
    assert_eq!(scenario.outcome, Some(Outcome::Won));
    assert_eq!(scenario.world.players[0].record.kills_by_kind[TankKind::Brute as usize], 1);
}

#[test]
fn an_enemy_cannot_be_shot_as_it_enters() {
    let map = Map { spawns: Some(vec![[0, 0]]), ..Map::blank("Test", Campaign) };
    let mut scenario = Scenario::on(map);
    scenario.freeze_enemies();
    scenario.put(ONE, [60, 5]);
    scenario.wait(220);
    scenario.shoot_and_wait(ONE, Dir::Left);
    assert_eq!(scenario.status(Player::One).kills, 0);
    scenario.wait(90);
    scenario.shoot_and_wait(ONE, Dir::Left);
    assert_eq!(scenario.status(Player::One).kills, 1);
}

#[test]
fn a_boss_signals_every_attack_and_changes_phase_as_it_is_hurt() {
    const AIM_TICKS: u32 = 36;
    /// A boss may be hurt by the rollers that it calls.
    const BLASTS_MAY_TAKE: u8 = 13;
    for &kind in TankKind::VARIANTS.iter().filter(|kind| kind.is_boss()) {
        let mut scenario = Scenario::new(Campaign, [60, 300]);
        scenario.banish_flag();
        scenario.shield_everyone();
        scenario.fill(
            Terrain::Water,
            [100, 60, if kind.enemy().hull_px.is_some() { 320 } else { 0 }, 60],
        );
        let boss = scenario.add_enemy(kind, [230, 60], Dir::Down);
        while scenario.unit(boss).tank.hits_left >= BLASTS_MAY_TAKE {
            scenario.world.units[FIRST_ENEMY].tank.is_armoured = false;
            scenario.hurt(FIRST_ENEMY, 1, ONE);
            scenario.wait(60);
        }
        assert_eq!(scenario.ticks_of(Happening::BossEnraged).len(), 2, "{kind}");
        let wind_ups = scenario.ticks_of(Happening::BossWindsUp);
        let aims = scenario.ticks_of(Happening::Aiming);
        assert!(wind_ups.len() >= 6, "{kind}");
        for shot in scenario.shots(boss) {
            let was_wound_up = wind_ups.contains(&shot.wrapping_sub(Attack::WARNING_TICKS.into()));
            let was_aimed = aims.contains(&shot.wrapping_sub(AIM_TICKS));
            assert!(was_wound_up || was_aimed, "{kind} at {shot}");
        }
    }
}

#[test]
fn a_player_who_is_out_can_take_a_life_unless_it_is_the_partners_last() {
    let ask_for_a_life = |partners_lives| {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.set_scrap(0);
        scenario.world.players[0].record.status.lives = 1;
        scenario.world.players[1].record.status.lives = partners_lives;
        let enemy = scenario.add_dummy(TankKind::Grunt, [100, 100], Dir::Down);
        scenario.shoot_and_wait(enemy, Dir::Down);
        scenario.wait(60);
        assert!(!scenario.has(ONE));
        scenario.run(Command::FIRE, 30);
        scenario
    };
    let granted = ask_for_a_life(3);
    assert!(granted.has(ONE));
    assert_eq!(granted.status(Player::One).lives, 1);
    assert_eq!(granted.status(Player::Two).lives, 2);

    let refused = ask_for_a_life(1);
    assert!(!refused.has(ONE));
    assert_eq!(refused.status(Player::One).lives, 0);
    assert_eq!(refused.status(Player::Two).lives, 1);
}

#[test]
fn upgrades_other_than_size_carry_to_the_next_stage() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    for kind in [PowerUp::Grow, PowerUp::Speed, PowerUp::Life] {
        scenario.give(ONE, kind);
    }
    let simulation = Simulation::Tanks(scenario.world);
    let won = World { tick: 1, outcome: Some(Outcome::Won), simulation };
    let next = Setup::for_stage(1, 2, 1).unwrap().next_stage(&won).unwrap();
    assert_eq!(next.stage, Some(2));
    let Upgrades { loadout, lives } = World::new(&next).records()[0].upgrades.unwrap();
    let stats = loadout.stats(Campaign.rules().player);
    assert_eq!(stats.size_px, 30);
    assert_eq!(stats.speed_px_s, 150);
    assert_eq!(lives, 4);
}
