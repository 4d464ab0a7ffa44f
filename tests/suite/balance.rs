//! The games are as hard as they should be. The full figures are in `docs/balance.md`.

use std::collections::BTreeSet;

use rayon::prelude::*;
use strum::VariantArray;
use tankade::map::{CellRect, Map, builtin, reach};
use tankade::rules::{Difficulty, ObjectiveKind, RuleSet, TICKS_PER_SECOND, TILE_PX};
use tankade::session::bot::Habit;
use tankade::session::trial::{self, Trial, USUAL_LIMIT_TICKS};
use tankade::session::{Driver, Drivers, LocalMatch};
use tankade::sim::tanks::sight;
use tankade::sim::{Commands, Defeat, Happening, Outcome, Setup, Team};

use crate::setups::{BOT, BOTS, HARD_BOT, IDLERS, asteroids, on_stage};

const STAGES: usize = 36;
const STAGES_A_BOSS: usize = 6;

fn play(setup: &Setup, drivers: Drivers, seed: u64) -> Trial {
    trial::play(&Setup { seed, ..setup.clone() }, drivers, USUAL_LIMIT_TICKS)
}

/// One for each seed from 1 to `games`.
fn trials(setup: &Setup, drivers: Drivers, games: u64) -> Vec<Trial> {
    (1..=games).into_par_iter().map(|seed| play(setup, drivers, seed)).collect()
}

fn median_seconds(trials: &[Trial]) -> f32 {
    let ticks = trial::median(trials.iter().map(|trial| trial.ticks));
    ticks as f32 / TICKS_PER_SECOND as f32
}

fn percent(trials: &[Trial], outcome: Outcome) -> usize {
    let count = trials.iter().filter(|trial| trial.outcome == Some(outcome)).count();
    100 * count / trials.len()
}

#[test]
fn idle_players_lose_classic_in_20_to_50_seconds_and_bots_mostly_win() {
    for builtin in builtin::of(RuleSet::Classic) {
        let setup = Setup::new(Some(builtin.map()), 2, 0);
        let idle_seconds = median_seconds(&trials(&setup, IDLERS, 60));
        assert!((20.0..=50.0).contains(&idle_seconds), "{}: {idle_seconds} s", builtin.id);
        let won_percent = percent(&trials(&setup, BOTS, 100), Outcome::Won);
        assert!(won_percent >= 65, "{}: {won_percent}%", builtin.id);
    }
}

#[test]
fn the_bot_never_fires_at_its_flag() {
    let some_stages = builtin::of(RuleSet::Campaign).step_by(9);
    let maps = builtin::of(RuleSet::Classic).chain(some_stages);
    for (seed, builtin) in (0..).zip(maps) {
        let mut local = LocalMatch::new(Setup::new(Some(builtin.map()), 2, seed), BOTS);
        let mut shots = 0;
        while local.scene().outcome.is_none() {
            let before = local.scene().battle().unwrap().clone();
            local.step(Commands::IDLE);
            for event in local.events() {
                if let Happening::Shot { crew, dir } = event.what
                    && crew.is_player()
                {
                    let endangers = sight::endangers(&before.grid, before.flag(), event.area, dir);
                    assert!(!endangers, "{} at {}", builtin.id, event.tick);
                    shots += 1;
                }
            }
        }
        assert!(shots > 0);
    }
}

#[test]
fn in_a_duel_the_bot_beats_a_random_player_and_hard_beats_easy() {
    let won_percent = |driver, rival| {
        let mut all = Vec::new();
        for arena in builtin::of(RuleSet::Duel) {
            let setup = Setup::new(Some(arena.map()), 2, 0);
            all.extend(trials(&setup, Drivers::of(&[driver, rival]), 4));
        }
        percent(&all, Outcome::Winner(Team::One))
    };
    assert!(won_percent(BOT, Driver::Random) >= 90);
    assert!(won_percent(HARD_BOT, Driver::Bot(Difficulty::Easy)) >= 80);
}

#[test]
fn in_asteroids_a_still_ship_lasts_about_five_seconds_and_the_bot_thirty() {
    let still_seconds = median_seconds(&trials(&asteroids(1), IDLERS, 200));
    assert!((3.5..=7.5).contains(&still_seconds), "{still_seconds} s");
    let bot_seconds = median_seconds(&trials(&asteroids(1), BOTS, 10));
    assert!(bot_seconds >= 30.0, "{bot_seconds} s");
}

#[test]
fn two_bots_in_asteroids_do_not_crash_as_one() {
    let games = trials(&asteroids(2), BOTS, 8);
    assert!(percent(&games, Outcome::Lost(Defeat::Crashed)) < 50);
}

fn has_boss(map: &Map) -> bool {
    map.waves().iter().flat_map(|wave| &wave.enemies).any(|squad| squad.kind.is_boss())
}

#[test]
fn every_stage_is_sound_winnable_and_lost_by_idle_players_but_not_at_once() {
    assert_eq!(builtin::stage_count(), STAGES);
    (1..=STAGES).into_par_iter().for_each(|stage| {
        let setup = on_stage(stage, 2);
        let map = setup.map.as_ref().unwrap();
        assert_eq!(map.problems(), [], "stage {stage}");
        assert_eq!(has_boss(map), stage % STAGES_A_BOSS == 0, "stage {stage}");

        let idle = play(&setup, IDLERS, 1);
        assert!(matches!(idle.outcome, Some(Outcome::Lost(_))), "stage {stage}: {idle:?}");
        assert!(idle.ticks >= 12 * TICKS_PER_SECOND, "stage {stage}: {idle:?}");

        let bots_win = |seed| play(&setup, BOTS, seed).outcome == Some(Outcome::Won);
        assert!((1..20).any(bots_win), "stage {stage}");
    });
}

#[test]
fn a_lone_bot_wins_the_meadow_quickly_and_a_camper_does_not() {
    const GAMES: u64 = 12;
    let mut won_percents = Vec::new();

    for stage in 1..=STAGES_A_BOSS {
        let setup = on_stage(stage, 1);

        let games = trials(&setup, BOTS, GAMES);
        assert!(games.iter().all(|game| game.outcome.is_some()), "stage {stage}");
        assert!((30.0..=120.0).contains(&median_seconds(&games)), "stage {stage}");
        won_percents.push(percent(&games, Outcome::Won));
        if stage >= 3 {
            let camped = trials(&setup, Drivers::all(Driver::Habitual(Habit::Camper)), GAMES);
            assert!(percent(&camped, Outcome::Won) <= 40, "stage {stage}");
        }
    }
    assert!(won_percents.iter().sum::<usize>() >= 85 * STAGES_A_BOSS, "{won_percents:?}");
}

#[test]
fn a_lone_bot_can_earn_every_medal_of_every_stage() {
    const SEEDS: u64 = 60;
    (1..=STAGES).into_par_iter().for_each(|stage| {
        let games = (1..=SEEDS).map(|seed| {
            trial::watch(&Setup { seed, ..on_stage(stage, 1) }, BOTS, USUAL_LIMIT_TICKS)
        });
        let mut has_feat = false;
        let mut has_no_loss = false;
        for game in games.filter(|game| game.outcome == Some(Outcome::Won)) {
            has_feat |= game.signs.is_some_and(|signs| signs.feat_met);
            has_no_loss |= game.players[0].lives_lost == 0;
            if has_feat && has_no_loss {
                return;
            }
        }
        panic!("stage {stage}: feat {has_feat}, no loss {has_no_loss}");
    });
}

#[test]
fn the_objectives_are_well_mixed_and_no_stage_has_more_than_four_kinds_of_enemy() {
    let maps: Vec<Map> = builtin::of(RuleSet::Campaign).map(|stage| stage.map()).collect();
    assert!(maps.windows(2).all(|pair| pair[0].objective_kind() != pair[1].objective_kind()));
    for &kind in ObjectiveKind::VARIANTS.iter().filter(|&&kind| kind != ObjectiveKind::Rout) {
        let count = maps.iter().filter(|map| map.objective_kind() == kind).count();
        assert!((5..=12).contains(&count), "{kind}: {count}");
    }
    for map in &maps {
        let squads = map.waves().iter().flat_map(|wave| &wave.enemies).map(|squad| squad.kind);
        let kinds: BTreeSet<_> =
            squads.chain(map.things.guards.iter().map(|guard| guard.kind)).collect();
        assert!(kinds.len() <= 4, "{}: {kinds:?}", map.name);
    }
}

#[test]
fn at_every_size_a_player_can_get_from_the_start_to_every_entry() {
    let mut cut_off = Vec::new();
    for map in builtin::of(RuleSet::Campaign).map(|stage| stage.map()) {
        for size_px in [20, 30, 40] {
            let impassable = map.grid.impassable(map.rules().power_at(size_px));
            for &start in map.starts() {
                let ground =
                    reach::roamed(&impassable, start, size_px, &map.things.ways_for_tanks());
                for &entry in map.spawns() {
                    if !ground.any_in(&CellRect::under(entry, TILE_PX)) {
                        cut_off.push(format!("{}: {entry:?} at {size_px} px", map.name));
                    }
                }
            }
        }
    }
    assert!(cut_off.is_empty(), "{cut_off:?}");
}
