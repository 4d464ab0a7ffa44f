//! What must hold at every tick of every game, whatever the players do.

use std::collections::HashMap;

use proptest::prelude::*;
use rayon::prelude::*;
use strum::VariantArray;
use tankade::map::{CellRect, Map, builtin};
use tankade::rules::{Difficulty, RuleSet, TankKind, Terrain};
use tankade::session::Drivers;
use tankade::session::{Driver, Seats};
use tankade::sim::*;

const BOT: Driver = Driver::Bot(Difficulty::Normal);
/// No enemy on a built-in map may go this long without moving or firing.
const STUCK_TICKS: u32 = 20 * 60;
/// Nor may one that thinks turn right round this often in a second.
const JITTER_TURNS: usize = 6;

pub fn every_setup(seed: u64) -> impl Iterator<Item = Setup> {
    builtin::all()
        .map(|builtin| Some(builtin.map()))
        .chain([None])
        .map(move |map| Setup::new(map, 2, seed))
}

pub fn random_map(seed: u64) -> Map {
    let mut chance = Chance::new(seed);
    let mut map = Map::blank("Random", chance.pick(RuleSet::VARIANTS).unwrap());
    for _ in 0..chance.within(0..=60) {
        let [x, y, w, h] = [0..=51, 0..=51, 1..=9, 1..=9].map(|range| chance.within(range));
        map.grid.fill(
            &CellRect { columns: x..x + w, rows: y..y + h },
            chance.pick(Terrain::VARIANTS).unwrap(),
        );
    }
    map
}

fn check(scene: &Scene) -> Result<(), String> {
    let require = |holds: bool, what: &str, area: Area| {
        holds.then_some(()).ok_or_else(|| format!("{what}: {area:?}"))
    };
    for ship in scene.space().iter().flat_map(|space| &space.ships) {
        require(
            Area::FIELD.grown(-px(20)).contains(ship.area),
            "ship too near the edge",
            ship.area,
        )?;
    }
    let Some(battle) = scene.battle() else { return Ok(()) };
    for (index, Tank { area, .. }) in battle.tanks.iter().enumerate() {
        require(Area::FIELD.contains(*area), "tank off the field", *area)?;
        require(!battle.grid.is_solid_in(&area.cells()), "tank in a wall", *area)?;
        require(
            battle.flag().is_none_or(|flag| !flag.area.overlaps(*area)),
            "tank on the flag",
            *area,
        )?;
        require(
            battle.tanks[..index].iter().all(|other| !other.area.overlaps(*area)),
            "tanks overlap",
            *area,
        )?;
    }
    for Shell { area, .. } in &battle.shells {
        require(Area::FIELD.contains(*area), "shell off the field", *area)?;
    }
    battle.pickups.iter().try_for_each(|Pickup { area, .. }| {
        require(!battle.grid.is_solid_in(&area.cells()), "pickup in a wall", *area)
    })
}

/// Plays with the invariants on. With `watches_for_jams`, no enemy may be stuck either.
fn play(setup: &Setup, drivers: Drivers, limit_ticks: u32, watches_for_jams: bool) -> World {
    let (mut world, mut seats, mut events) =
        (World::new(setup), Seats::new(setup, drivers), Vec::new());
    let mut last_active = HashMap::<u16, (Area, u32)>::new();
    let mut about_turns = HashMap::<u16, (Dir, Vec<u32>)>::new();
    let place = |tick| {
        format!(
            "{:?}, seed {}, {drivers:?}, tick {tick}",
            setup.map.as_ref().map(|map| &map.name),
            setup.seed
        )
    };
    loop {
        let scene = world.scene();
        check(&scene).unwrap_or_else(|broken| panic!("{broken} in {}", place(scene.tick)));
        for battle in scene.battle().filter(|_| watches_for_jams).iter() {
            for tank in battle.tanks.iter().filter(|tank| tank.crew.kind().is_some()) {
                let (area, tick) = last_active.entry(tank.id).or_insert((tank.area, scene.tick));
                if area.distance(tank.area) > px(15) || !tank.loaded || battle.freeze_ticks > 0 {
                    (*area, *tick) = (tank.area, scene.tick);
                }
                let (dir, turns) = about_turns.entry(tank.id).or_default();
                if std::mem::replace(dir, tank.dir) == tank.dir.opposite()
                    && tank.crew.kind() >= Some(TankKind::Grunt)
                {
                    turns.retain(|&turned| scene.tick - turned < 60);
                    turns.push(scene.tick);
                    assert!(
                        turns.len() < JITTER_TURNS,
                        "{tank:?} jitters in {}",
                        place(scene.tick)
                    );
                }
                assert!(
                    scene.tick - *tick < STUCK_TICKS,
                    "{tank:?} is stuck in {}",
                    place(scene.tick)
                );
            }
        }
        if scene.outcome.is_some() || scene.tick == limit_ticks {
            return world;
        }
        events.clear();
        world.step(seats.commands(&scene, Commands::IDLE), &mut events);
    }
}

#[test]
fn nothing_overlaps_escapes_or_jams_on_any_built_in_map() {
    every_setup(7).par_bridge().for_each(|setup| {
        for drivers in [Drivers::all(Driver::Random), Drivers::of(&[BOT, Driver::Random])] {
            assert!(play(&setup, drivers, 3000, true).tick() > 0);
        }
    });
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn nothing_overlaps_or_escapes_on_random_maps(seed: u64) {
        let map = random_map(seed).playable();
        prop_assume!(map.is_ok());
        prop_assert!(play(&Setup::new(map.ok(), 2, seed), Drivers::of(&[Driver::Random, BOT]), 1500, false).tick() > 0);
    }

    #[test]
    fn the_same_seed_gives_the_same_checksum_and_another_does_not(seed: u64, index in 0..49_usize) {
        let setup = every_setup(seed).nth(index).unwrap();
        let checksum = |setup: &Setup| play(setup, Drivers::of(&[Driver::Random, BOT]), 400, false).checksum();
        prop_assert_eq!(checksum(&setup), checksum(&setup));
        prop_assert_ne!(checksum(&setup), checksum(&setup.rematch()));
    }

    #[test]
    fn a_cloned_world_resumes_identically(seed: u64, index in 0..49_usize, fork in 0..500_u32) {
        let setup = every_setup(seed).nth(index).unwrap();
        let mut original = play(&setup, Drivers::all(Driver::Random), fork, false);
        let (mut copy, mut seats) = (original.clone(), Seats::new(&setup, Drivers::all(Driver::Random)));
        let (mut events, mut copied_events) = (Vec::new(), Vec::new());
        let commands: Vec<_> = (0..300).map(|_| seats.commands(&original.scene(), Commands::IDLE)).collect();
        commands.iter().for_each(|&commands| original.step(commands, &mut events));
        commands.iter().for_each(|&commands| copy.step(commands, &mut copied_events));
        prop_assert_eq!((original.checksum(), original.scene(), events), (copy.checksum(), copy.scene(), copied_events));
    }
}

/// `cargo test --release --test suite soak -- --ignored --nocapture`
#[test]
#[ignore = "plays a hundred million ticks"]
fn soak() {
    const LIMIT_TICKS: u32 = 20 * 60 * 60;
    let pairs =
        [Drivers::all(BOT), Drivers::of(&[BOT, Driver::Random]), Drivers::all(Driver::Random)];
    let (mut ticks, mut games) = (0, 0);
    for round in 0_u64.. {
        let built_in = every_setup(round).map(|setup| (setup, true));
        let random = (0..20).filter_map(|number| random_map(round * 20 + number).playable().ok());
        let setups: Vec<_> =
            built_in.chain(random.map(|map| (Setup::new(Some(map), 2, round), false))).collect();
        games += setups.len();
        ticks += setups
            .into_par_iter()
            .map(|(setup, is_built_in)| {
                let setup =
                    Setup { difficulty: Difficulty::VARIANTS[round as usize / 3 % 3], ..setup };
                // A random map may wall the two sides off from each other.
                let world = play(
                    &setup,
                    pairs[round as usize % 3],
                    if is_built_in { LIMIT_TICKS } else { 6000 },
                    is_built_in,
                );
                assert!(
                    world.outcome().is_some() || !is_built_in,
                    "{:?} did not end with seed {round}",
                    setup.map.map(|map| map.name.clone())
                );
                u64::from(world.tick())
            })
            .sum::<u64>();
        if ticks >= 100_000_000 {
            return println!("{ticks} ticks in {games} games");
        }
    }
}
