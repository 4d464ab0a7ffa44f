use strum::VariantArray;

use super::*;
use crate::rules::Role;
use RuleSet::Campaign;

fn regulars() -> impl Iterator<Item = TankKind> {
    TankKind::VARIANTS.iter().copied().filter(|kind| kind.role() == Role::Regular)
}

#[test]
fn every_enemy_glows_for_four_tenths_of_a_second_before_each_shot() {
    // A roller has no gun, and a turret no shot through this wall.
    for kind in regulars().filter(|kind| !matches!(kind, TankKind::Roller | TankKind::Turret)) {
        let mut scenario = Scenario::new(Campaign, [100, 300]);
        scenario.shield_everyone();
        scenario.fill(Terrain::Brick, [0, 200, 520, 20]);
        let enemy = scenario.add_enemy(kind, [100, 100], Dir::Down);
        let mut glowing_ticks = 0;
        while scenario.shots(enemy).len() < 3 {
            assert!(scenario.tick < 2400, "{kind} hardly fires");
            scenario.wait(1);
            if scenario.shots(enemy).last() == Some(&scenario.tick) {
                assert!(glowing_ticks >= 24, "{kind} at {}", scenario.tick);
            }
            glowing_ticks = if scenario.unit(enemy).tank.is_aiming { glowing_ticks + 1 } else { 0 };
        }
    }
}

#[test]
fn only_a_snipers_shell_is_faster_than_200_px_s_and_most_enemies_take_one_hit() {
    let campaigners = TankKind::VARIANTS.iter().copied().filter(|k| k.role() != Role::Classic);
    let fast: Vec<TankKind> = campaigners.filter(|kind| kind.enemy().shell_px_s > 200).collect();
    assert_eq!(fast, [TankKind::Sniper]);
    let tough: Vec<TankKind> = regulars().filter(|kind| kind.enemy().hits > 1).collect();
    assert_eq!(tough, [TankKind::Brute, TankKind::Turret, TankKind::Splitter, TankKind::Mender]);
}

#[test]
fn no_more_than_three_enemies_attack_one_player_at_once() {
    let mut scenario = Scenario::new(Campaign, [245, 245]);
    scenario.put(TWO, [0, 490]);
    scenario.shield_everyone();
    for spot in [[245, 145], [245, 345], [145, 245], [345, 245], [245, 100], [100, 245]] {
        scenario.add_enemy(TankKind::Gunner, spot, Dir::Down);
    }
    let mut most_aiming = 0;
    for _ in 0..600 {
        scenario.wait(1);
        most_aiming = most_aiming.max(scenario.world.tanks().filter(|tank| tank.is_aiming).count());
    }
    assert_eq!(most_aiming, 3);
}

#[test]
fn a_lobber_bombs_a_player_who_hides_behind_steel() {
    let mut scenario = Scenario::new(Campaign, [100, 300]);
    scenario.fill(Terrain::Steel, [0, 260, 520, 10]);
    scenario.add_enemy(TankKind::Lobber, [400, 20], Dir::Down);
    scenario.wait(720);
    assert!(!scenario.ticks_of(Happening::Dented { crew: ONE }).is_empty());
}
