//! Runs: their arenas, their choices, and saving them.

use std::collections::BTreeSet;
use std::fs;

use rayon::prelude::*;
use strum::VariantArray;
use tankade::cabinet::Start;
use tankade::platform::home_at;
use tankade::rules::{ARENAS_A_LAP, Chassis, Difficulty, Perk, Twist};
use tankade::session::{Seats, trial};
use tankade::sim::{
    Arena, Choice, Command, Commands, Dir, Outcome, Plan, Player, Setup, Side, World,
};
use tankade::store::KeyCode::*;
use tankade::store::SavedRun;
use tankade::view::Language;
use tempfile::TempDir;

use crate::replays::frames_in;
use crate::rig::Rig;
use crate::samples::{sample, sample_bytes};
use crate::setups::{BOTS, HUMANS, new_run, run_at};

/// Long enough for a choice to take a key.
pub const CALM_TICKS: u32 = 25;

fn check_arenas_of(seed: u64) -> BTreeSet<Twist> {
    let mut twists = BTreeSet::new();
    for depth in 0..ARENAS_A_LAP {
        for side in Side::BOTH {
            let arena = Arena::behind(side, depth, &new_run(1, seed));
            let problems = arena.map.problems();
            assert!(
                problems.is_empty(),
                "seed {seed}, {depth} {side:?} {:?}: {problems:?}",
                arena.door
            );
            twists.extend(arena.door.twist);
        }
    }
    twists
}

#[test]
fn check_finds_nothing_wrong_with_any_arena_and_every_twist_comes_up() {
    let twists: BTreeSet<Twist> = (0..12).into_par_iter().flat_map(check_arenas_of).collect();
    assert_eq!(twists.len(), Twist::VARIANTS.len());
}

/// `cargo test --release --test suite ten_thousand -- --ignored`
#[test]
#[ignore = "checks 300,000 arenas"]
fn check_finds_nothing_wrong_with_the_arenas_of_ten_thousand_seeds() {
    (0..10_000).into_par_iter().for_each(|seed| _ = check_arenas_of(seed));
}

fn hold(world: &mut World, commands: &[Command], ticks: u32) {
    for _ in 0..ticks {
        world.step(Commands::of(commands), &mut Vec::new());
    }
}

fn press(world: &mut World, dir: Dir) {
    hold(world, &[], CALM_TICKS);
    hold(world, &[Command::drive(dir)], 1);
}

#[test]
fn a_key_that_is_still_held_picks_nothing_and_a_fresh_press_picks_its_card() {
    let mut world = World::new(&new_run(1, 5));
    let Some(Choice::Perks(offers)) = world.scene().choice().cloned() else { panic!("no offer") };
    hold(&mut world, &[Command::drive(Dir::Left)], 200);
    assert!(world.records()[0].status.perks.is_empty());
    press(&mut world, Dir::Right);
    let offered = offers.values().next().unwrap().0[2];
    let scene = world.scene();
    assert_eq!(scene.battle().unwrap().players[0].perks.iter().next(), offered);
    assert!(scene.run().unwrap().is_fighting);
}

#[test]
fn the_fight_waits_until_both_players_have_picked() {
    let mut world = World::new(&new_run(2, 5));
    press(&mut world, Dir::Up);
    press(&mut world, Dir::Up);
    assert!(world.scene().choice().is_some());
    hold(&mut world, &[Command::IDLE, Command::drive(Dir::Left)], 1);
    let scene = world.scene();
    assert!(scene.choice().is_none());
    assert!(scene.battle().unwrap().players.iter().all(|status| status.perks.len() == 1));
}

#[test]
fn after_the_third_boss_a_run_is_won_or_goes_round_again_even_with_every_perk() {
    let after_lap = run_at(ARENAS_A_LAP, Perk::VARIANTS, 1, 1);
    let mut home = World::new(&after_lap);
    press(&mut home, Dir::Left);
    assert_eq!(home.outcome(), Some(Outcome::Won));

    let mut again = World::new(&after_lap);
    press(&mut again, Dir::Right);
    assert_eq!(again.outcome(), None);
    assert!(again.scene().run().unwrap().is_fighting);
}

#[test]
fn a_run_that_is_taken_up_again_is_offered_what_it_was() {
    let setup = new_run(1, 3);
    let mut world = World::new(&setup);
    let mut seats = Seats::new(&setup, BOTS);
    let mut choices = 0;
    while world.checkpoint().unwrap().cleared < 2 && world.outcome().is_none() {
        let scene = world.scene();
        if scene.choice().is_some() && scene.tick.is_multiple_of(30) {
            let saved = SavedRun::new(1, &setup, &world.checkpoint().unwrap(), false);
            assert_eq!(World::new(&saved.setup()).scene().choice(), scene.choice());
            choices += 1;
        }
        world.step(seats.commands(&scene, Commands::IDLE), &mut Vec::new());
    }
    assert!(choices >= 3);
}

#[test]
fn a_bot_plays_a_whole_run_home() {
    let build = &Perk::VARIANTS[..24];
    let trial = trial::play(&run_at(ARENAS_A_LAP - 2, build, 2, 1), BOTS, 600 * 60);
    assert_eq!((trial.outcome, trial.arenas), (Some(Outcome::Won), Some(ARENAS_A_LAP)));
}

#[test]
fn a_run_survives_a_kill_and_its_death_removes_it_and_unlocks_a_tank() {
    let mut rig = Rig::new(Start::Play(run_at(4, &Perk::VARIANTS[..24], 1, 2), BOTS));
    while rig.home().runs().saved().is_empty() {
        rig.wait(60);
        assert_eq!(rig.screen(), "playing");
    }
    let (folder, _scratch) = rig.kill();

    let mut rig = Rig::at(&folder, Language::English, Start::Title);
    assert_eq!(rig.home().runs().saved()[0].cleared, 5);
    rig.press(&[Enter, ArrowRight, Enter]);
    rig.see("gauntlet");
    rig.press(&[Enter]);
    while rig.screen() == "playing" {
        rig.wait(100);
        rig.press(&[ArrowLeft]);
    }
    rig.see("results");
    let runs = rig.home().runs();
    assert!(runs.saved().is_empty());
    assert!(runs.has_unlocked(Chassis::Wasp, &rig.home().progress()));
    assert!(!runs.has_unlocked(Chassis::Volt, &rig.home().progress()));
}

#[test]
fn quitting_keeps_the_lives_that_were_lost_and_there_is_no_rewind() {
    let mut rig = Rig::new(Start::Play(run_at(8, &[], 1, 2), HUMANS));
    // Time enough for an idle tank to lose some of its six lives, and not all.
    rig.wait(700);
    rig.hold(Backspace, 300);
    rig.cabinet.shut_down();
    let lives = rig.home().runs().saved()[0].run().entrants[0].lives;
    assert!(lives < 6);
}

#[test]
fn a_typed_seed_and_the_day_choose_the_run() {
    let seed_after = |keys: &[_], typed: &str| {
        let mut rig = Rig::new(Start::Title);
        rig.press(&[Enter, ArrowRight, Enter]);
        rig.press(keys);
        rig.type_in(typed);
        rig.press(&[Enter]);
        rig.wait(5);
        rig.see("playing")
    };
    let to_seed = [ArrowUp, ArrowUp];
    let today = tankade::store::seeds::daily().to_string();
    assert!(seed_after(&to_seed, &today).pixels() == seed_after(&[ArrowRight], "").pixels());
    assert!(seed_after(&to_seed, "tank").pixels() != seed_after(&to_seed, "tanks").pixels());
}

#[test]
fn the_sample_opens_whole_and_a_slip_costs_only_its_own_run() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("gauntlet.toml");
    let text = fs::read_to_string(sample("gauntlet-1.toml")).unwrap();
    fs::write(&path, &text).unwrap();
    let runs = home_at(folder.path()).runs();
    assert!(runs.is_whole());
    assert_eq!(runs.best, 7);
    let setup = runs.saved()[0].setup();
    assert_eq!(
        (setup.seed, setup.difficulty, setup.roster.count()),
        (u64::MAX, Difficulty::Hard, 2)
    );
    assert!(runs.saved()[0].run().entrants[1].perks.has(Perk::Tesla));

    fs::write(&path, text.replacen("lives = 2", "lives = 0", 1)).unwrap();
    let runs = home_at(folder.path()).runs();
    assert_eq!(runs.best, 7);
    assert_eq!(runs.saved().iter().map(|run| run.id).collect::<Vec<_>>(), [22]);
}

#[test]
fn the_sample_replay_holds_the_perks_and_the_doors() {
    let frames = frames_in(&sample_bytes("gauntlet-2.replay")).unwrap();
    let choices = || frames.iter().filter_map(|frame| frame.scene.choice());
    assert!(choices().any(|choice| matches!(choice, Choice::Perks(_))));
    assert!(choices().any(|choice| matches!(choice, Choice::Doors(_))));
    let last = &frames.last().unwrap().scene;
    assert_eq!(last.run().unwrap().cleared, 1);
    assert!(last.battle().unwrap().players[0].perks.has(Perk::Volatile));
}

#[test]
fn the_first_offer_shows_at_once_and_each_later_one_has_a_card_that_builds_on_a_perk() {
    let cards_for = |setup: &Setup| -> Vec<Perk> {
        let scene = World::new(setup).scene();
        let Some(Choice::Perks(offers)) = scene.choice() else { panic!("no offer") };
        offers[Player::One].0.into_iter().flatten().collect()
    };
    for seed in 0..20 {
        assert!(cards_for(&new_run(1, seed)).into_iter().all(Perk::is_opener));
        let mut later = run_at(1, &[Perk::Salvage], 1, seed);
        let Plan::Gauntlet(run) = &mut later.plan else { panic!("no run") };
        run.entrants[0].picks = 1;
        assert!(cards_for(&later).into_iter().any(|perk| Perk::Salvage.feeds(perk)));
    }
}

#[test]
fn a_run_that_is_left_in_its_first_arena_is_saved_and_offered_first() {
    let mut rig = Rig::new(Start::Title);
    rig.press(&[Enter, ArrowRight, Enter, ArrowDown, Enter]);
    rig.wait(CALM_TICKS);
    rig.hold(ArrowUp, 2);
    rig.wait(300);
    rig.press(&[Escape, ArrowUp, Enter]);
    assert_eq!(rig.screen(), "gauntlet");
    let saved = rig.home().runs().saved()[0].run();
    assert_eq!(saved.entrants[0].perks.len(), 1);

    rig.press(&[Enter]);
    rig.wait(300);
    rig.cabinet.shut_down();
    let runs = rig.home().runs();
    assert_eq!(runs.saved().len(), 1);
    assert!(runs.saved()[0].run().ticks > saved.ticks);
}
