//! The games are as hard as they should be. The full figures are in `docs/balance.md`.

use rayon::prelude::*;
use tankade::map::{CellRect, CellSet, builtin};
use tankade::rules::{Difficulty, RuleSet};
use tankade::session::Drivers;
use tankade::session::trial::{self, Trial, USUAL_LIMIT_TICKS};
use tankade::session::{Driver, LocalMatch};
use tankade::sim::Commands;
use tankade::sim::tanks::sight;
use tankade::sim::{Defeat, Team};
use tankade::sim::{Happening, Outcome, Setup};

const BOT: Driver = Driver::Bot(Difficulty::Normal);

fn trials(setup: Setup, drivers: Drivers, games: u64) -> Vec<Trial> {
    (1..=games)
        .into_par_iter()
        .map(|seed| trial::play(&Setup { seed, ..setup.clone() }, drivers, USUAL_LIMIT_TICKS))
        .collect()
}

fn median_seconds(trials: &[Trial]) -> f32 {
    trial::median(trials.iter().map(|trial| trial.ticks)) as f32 / 60.0
}

fn percent(trials: &[Trial], outcome: Outcome) -> usize {
    100 * trials.iter().filter(|trial| trial.outcome == Some(outcome)).count() / trials.len()
}

#[test]
fn idle_players_lose_classic_in_20_to_50_seconds_and_bots_mostly_win() {
    for builtin in builtin::of(RuleSet::Classic) {
        let setup = Setup::new(Some(builtin.map()), 2, 0);
        let (idle, bots) = (
            median_seconds(&trials(setup.clone(), Drivers::all(Driver::Idle), 60)),
            percent(&trials(setup, Drivers::all(BOT), 100), Outcome::Won),
        );
        assert!((20.0..=50.0).contains(&idle) && bots >= 65, "{}: {idle} s, {bots}%", builtin.id);
    }
}

#[test]
fn the_bot_never_fires_at_its_flag() {
    for (seed, builtin) in
        (0..).zip(builtin::of(RuleSet::Classic).chain(builtin::of(RuleSet::Campaign).step_by(9)))
    {
        let (mut session, mut shots) =
            (LocalMatch::new(Setup::new(Some(builtin.map()), 2, seed), Drivers::all(BOT)), 0);
        while session.scene().outcome.is_none() {
            let before = session.scene().battle().unwrap().clone();
            session.step(Commands::IDLE);
            for event in session.events() {
                if let Happening::Shot { crew, dir } = event.what
                    && crew.player().is_some()
                {
                    assert!(
                        !sight::endangers(&before.grid, before.flag(), event.area, dir),
                        "{} at {}",
                        builtin.id,
                        event.tick
                    );
                    shots += 1;
                }
            }
        }
        assert!(shots > 0);
    }
}

#[test]
fn in_a_duel_the_bot_beats_a_random_player_and_hard_beats_easy() {
    for (drivers, least) in [
        (Drivers::of(&[BOT, Driver::Random]), 90),
        (Drivers::of(&[Driver::Bot(Difficulty::Hard), Driver::Bot(Difficulty::Easy)]), 80),
    ] {
        let all: Vec<Trial> = builtin::of(RuleSet::Duel)
            .flat_map(|arena| trials(Setup::new(Some(arena.map()), 2, 0), drivers, 4))
            .collect();
        assert!(percent(&all, Outcome::Winner(Team::One)) >= least, "{drivers:?}");
    }
}

#[test]
fn in_asteroids_a_still_ship_lasts_about_five_seconds_and_the_bot_thirty() {
    let lasts = |driver, games| {
        median_seconds(&trials(Setup::new(None, 1, 0), Drivers::all(driver), games))
    };
    assert!((3.5..=7.5).contains(&lasts(Driver::Idle, 200)));
    assert!(lasts(BOT, 10) >= 30.0);
}

#[test]
fn two_bots_in_asteroids_do_not_crash_as_one() {
    assert!(
        percent(
            &trials(Setup::new(None, 2, 0), Drivers::all(BOT), 8),
            Outcome::Lost(Defeat::Crashed)
        ) < 50
    );
}

#[test]
fn every_stage_is_sound_winnable_and_lost_by_idle_players_but_not_at_once() {
    assert_eq!(builtin::stage_count(), 36);
    (1..=36).into_par_iter().for_each(|stage| {
        let setup = |seed| Setup::for_stage(stage, 2, seed).unwrap();
        let map = setup(0).map.unwrap();
        assert_eq!(map.problems(), [], "stage {stage}");
        assert_eq!(
            map.waves().iter().flat_map(|wave| &wave.enemies).any(|squad| squad.kind.is_boss()),
            stage % 6 == 0
        );
        let idle = trial::play(&setup(1), Drivers::all(Driver::Idle), USUAL_LIMIT_TICKS);
        assert!(
            matches!(idle.outcome, Some(Outcome::Lost(_))) && idle.ticks >= 15 * 60,
            "stage {stage}: {idle:?}"
        );
        assert!(
            (1..20).any(|seed| trial::play(&setup(seed), Drivers::all(BOT), USUAL_LIMIT_TICKS)
                .outcome
                == Some(Outcome::Won)),
            "stage {stage}"
        );
    });
}

#[test]
fn at_every_size_a_player_can_get_from_the_start_to_every_entry() {
    for map in builtin::of(RuleSet::Campaign).map(|stage| stage.map()) {
        for (side, start) in
            [2, 3, 4].into_iter().flat_map(|side| map.starts().map(|start| (side, start)))
        {
            let corners = |spot| CellSet::of(&CellRect::under(spot, 40).reached_by(side));
            let reached = map
                .grid
                .impassable(map.rules().sizes.power_at(10 * side))
                .room_for(side)
                .connected_to(&corners(start));
            assert!(
                map.spawns().iter().all(|&entry| !(reached & corners(entry)).is_empty()),
                "{} at {side}0 px",
                map.name
            );
        }
    }
}
