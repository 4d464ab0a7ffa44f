//! Perks, alone and setting each other off.

use strum::VariantArray;

use super::*;
use crate::rules::{Perk, Trigger, Working};

/// Player 1 at the foot of an empty field, with these perks.
fn holding(perks: &[Perk]) -> Scenario {
    let mut scenario = Scenario::new(RuleSet::Campaign, [245, 400]);
    scenario.banish_flag();
    scenario.world.players[0].loadout.perks = perks.iter().copied().collect();
    scenario
}

impl Scenario {
    fn add_grunts(&mut self, spots: &[Spot]) {
        for &spot in spots {
            self.add_dummy(TankKind::Grunt, spot, Dir::Down);
        }
    }

    /// Fires upwards once, and lets all that follows happen. Returns the kills.
    fn kills_of_one_shot(&mut self) -> u16 {
        self.run(Command::FIRE, 1);
        self.wait(150);
        self.status(Player::One).kills
    }

    fn acts_of(&self, perk: Perk) -> usize {
        self.ticks_of(Happening::PerkActed { player: Player::One, perk }).len()
    }
}

fn kills_with(perks: &[Perk], grunts: &[Spot]) -> u16 {
    let mut scenario = holding(perks);
    scenario.add_grunts(grunts);
    scenario.kills_of_one_shot()
}

#[test]
fn there_are_many_and_few_are_plain_numbers() {
    let is_number = |perk: &&Perk| matches!(perk.rules().working, Working::ChangesNumber);
    assert!(4 * Perk::VARIANTS.iter().filter(is_number).count() <= Perk::COUNT);
}

#[test]
fn each_perk_gets_a_kill_that_the_plain_gun_does_not() {
    const TARGET: Spot = [245, 250];
    let cases: [(Perk, &[Spot]); 10] = [
        (Perk::Tailgun, &[[245, 470]]),
        (Perk::Drill, &[TARGET, [245, 150]]),
        (Perk::Seeker, &[[290, 200]]),
        (Perk::Ricochet, &[[100, 0]]),
        (Perk::Twin, &[[229, 250], [265, 250]]),
        (Perk::Shrapnel, &[TARGET, [100, 250]]),
        (Perk::Volatile, &[TARGET, [285, 250]]),
        (Perk::Chain, &[TARGET, [310, 200]]),
        (Perk::Bowler, &[TARGET, [400, 250]]),
        (Perk::Airstrike, &[[50, 50]]),
    ];
    for (perk, grunts) in cases {
        assert_eq!(kills_with(&[], grunts), grunts.len() as u16 - 1, "without {perk}");
        assert_eq!(kills_with(&[perk], grunts), grunts.len() as u16, "{perk}");
    }
}

#[test]
fn one_perk_sets_off_another_that_does_nothing_alone() {
    let grunts = [[245, 250], [350, 190]];
    for second in [Perk::Frag, Perk::Cluster] {
        assert!(Perk::Volatile.works_with(second));
        assert_eq!(kills_with(&[Perk::Volatile], &grunts), 1);
        assert_eq!(kills_with(&[second], &grunts), 1);
        assert_eq!(kills_with(&[Perk::Volatile, second], &grunts), 2, "{second}");
    }
}

#[test]
fn a_chain_runs_down_a_row_one_link_at_a_time() {
    let mut scenario = holding(&[Perk::Chain]);
    scenario.add_grunts(&[[245, 250], [325, 250], [405, 250], [485, 250]]);
    assert_eq!(scenario.kills_of_one_shot(), 4);
    let ticks = scenario.ticks_matching(|what| matches!(what, Happening::Destroyed { .. }));
    assert!(ticks.windows(2).all(|pair| pair[1] > pair[0]), "{ticks:?}");
}

#[test]
fn every_perk_with_a_trigger_acts_once_that_is_pulled_often_enough() {
    for &perk in Perk::VARIANTS {
        let (Some(act), Some(trigger)) = (perk.act(), perk.rules().trigger) else { continue };
        let mut scenario = holding(&[perk]);
        scenario.add_dummy(TankKind::Brute, [285, 250], Dir::Down);
        scenario.add_fixture(FixtureKind::Wreck, [250, 255]);
        for pull in 1..=act.every {
            assert_eq!(scenario.acts_of(perk), 0, "{perk} before pull {pull}");
            scenario.world.pull_trigger(Player::One, trigger, Area::square([250, 255], 20));
            scenario.wait(u32::from(act.delay_ticks) + 1);
        }
        assert_eq!(scenario.acts_of(perk), 1, "{perk}");
    }
}

#[test]
fn however_often_triggers_are_pulled_a_perk_acts_once_a_tick() {
    let mut scenario = holding(Perk::VARIANTS);
    scenario.add_grunts(&[[245, 250], [325, 250]]);
    for _ in 0..1000 {
        for trigger in [Trigger::Fire, Trigger::Strike, Trigger::Collect, Trigger::Special] {
            scenario.world.pull_trigger(Player::One, trigger, Area::square([250, 300], 20));
        }
    }
    scenario.wait(1);
    assert_eq!(scenario.acts_of(Perk::Tailgun), 1);
    assert_eq!(scenario.acts_of(Perk::Thunder), 1);
}

#[test]
fn a_shell_that_has_no_room_takes_the_place_of_the_oldest_which_is_seen_to_go() {
    let mut scenario = holding(&[]);
    for _ in 0..MAX_SHELLS / 2 + 3 {
        scenario.shoot(ONE, Dir::Up);
    }
    assert_eq!(scenario.world.shots.len(), MAX_SHELLS / 2);
    assert_eq!(scenario.ticks_of(Happening::Spent).len(), 3);
    let grunt = scenario.add_dummy(TankKind::Grunt, [50, 50], Dir::Down);
    scenario.shoot(grunt, Dir::Down);
    assert_eq!(scenario.shots(grunt).len(), 1);
}

#[test]
fn plating_takes_only_the_first_hit() {
    let mut scenario = holding(&[Perk::Plating]);
    let grunt = scenario.add_dummy(TankKind::Grunt, [50, 50], Dir::Down);
    for scrap_left in [7, 2] {
        scenario.hurt(0, 1, grunt);
        assert_eq!(scenario.scrap(), scrap_left);
        scenario.wait(70);
    }
}

#[test]
fn a_flak_jacket_stops_a_barrel_and_laid_fire_spares_the_whole_team() {
    for (perks, scrap_left) in [(&[][..], 2), (&[Perk::Flak], 7)] {
        let mut scenario = holding(perks);
        scenario.add_fixture(FixtureKind::Barrel, [250, 370]);
        scenario.run(Command::FIRE, 1);
        scenario.wait(35);
        assert_eq!(scenario.scrap(), scrap_left);
    }
    let mut scenario = holding(&[Perk::Afterburner]);
    scenario.put(TWO, [280, 400]);
    scenario.add_grunts(&[[245, 440]]);
    scenario.world.pull_trigger(Player::One, Trigger::Special, Area::square([240, 400], 70));
    scenario.wait(30);
    assert_eq!(scenario.tricks(Hazard::Fire), 1);
    assert!(scenario.world.players.iter().all(|state| state.record.exploits.hits_taken == 0));
}

#[test]
fn an_underdog_fells_a_brute_with_one_shell_and_a_juggernaut_with_none() {
    let mut small = holding(&[Perk::Underdog]);
    small.set_scrap(2);
    small.add_dummy(TankKind::Brute, [240, 250], Dir::Down);
    assert_eq!(small.kills_of_one_shot(), 1);

    let mut large = holding(&[Perk::Juggernaut]);
    large.set_scrap(12);
    large.add_dummy(TankKind::Brute, [240, 300], Dir::Down);
    large.drive(Dir::Up, 50);
    assert_eq!(large.status(Player::One).kills, 1);
}
