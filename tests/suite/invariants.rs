//! What must hold at every tick of every game, whatever the players do.

use std::collections::HashMap;

use proptest::prelude::*;
use rayon::prelude::*;
use strum::VariantArray;
use tankade::map::builtin;
use tankade::rules::{
    ARENAS_A_LAP, Contest, Difficulty, PartyOptions, Perk, Power, TICKS_PER_SECOND, TankKind, Teams,
};
use tankade::session::{Driver, Drivers, Seats};
use tankade::sim::{
    Area, Battle, Chance, Commands, Crew, Dir, Field, Plan, Roster, Scene, Setup, Space, Tank,
    World, px,
};

use crate::seeded;
use crate::setups::{BOT, BOTS, random_map, run_at};

const RANDOM: Drivers = Drivers::all(Driver::Random);
/// The built-in maps, Asteroids, a run and a hoard.
const SETUPS: usize = 63;
/// Half of what a replay may hold.
const MOST_EVENTS_A_TICK: usize = 256;
const SHIP_MARGIN_PX: i32 = 20;
/// No enemy on a built-in map may go this long without moving or firing.
const STUCK_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// It has moved once it is further than this from where it was.
const MOVED_PX: i32 = 15;
/// Nor may one that thinks turn right round this often in a second.
const JITTER_TURNS: usize = 6;

fn every_setup(seed: u64) -> impl Iterator<Item = Setup> {
    let on_maps = builtin::all().map(move |builtin| {
        let map = builtin.map();
        let players = map.starts().len();
        Setup::new(Some(map), players, seed)
    });
    let hoard = PartyOptions { contest: Contest::Hoard, ..PartyOptions::default() };
    let party = Setup::for_party(hoard, Vec::new(), Roster::in_teams(Teams::Two, 4), seed);
    on_maps.chain([
        Setup::new(None, 2, seed),
        run_at(ARENAS_A_LAP - 1, &Perk::VARIANTS[..20], 2, seed),
        party,
    ])
}

/// From one perk to all of them, anywhere in two laps.
fn random_build(seed: u64) -> Setup {
    let mut chance = Chance::new(seed);
    let mut perks = Perk::VARIANTS.to_vec();
    chance.shuffle(&mut perks);
    perks.truncate(chance.within(1..=Perk::COUNT as i32 + 8) as usize);
    let mut setup =
        run_at(chance.within(0..=29) as u16, &perks, chance.within(1..=2) as usize, seed);
    if let Plan::Gauntlet(run) = &mut setup.plan {
        run.laps = 2;
    }
    setup
}

fn require(holds: bool, otherwise: &str, area: Area) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{otherwise}: {area:?}")) }
}

fn check_places(scene: &Scene) -> Result<(), String> {
    match &scene.field {
        Field::Battle(battle) => check_battle(battle),
        Field::Space(space) => check_space(space),
    }
}

fn check_space(space: &Space) -> Result<(), String> {
    let bounds = Area::FIELD.grown(-px(SHIP_MARGIN_PX));
    for ship in &space.ships {
        require(bounds.contains(ship.area), "ship too near the edge", ship.area)?;
    }
    Ok(())
}

fn check_battle(battle: &Battle) -> Result<(), String> {
    let is_in_wall = |area: Area| battle.grid.is_solid_in(&area.cells());
    for (index, &Tank { area, .. }) in battle.tanks.iter().enumerate() {
        require(Area::FIELD.contains(area), "tank off the field", area)?;
        let is_afloat = battle.tanks.iter().filter_map(Tank::hull).any(|hull| hull.contains(area));
        require(is_afloat || !is_in_wall(area), "tank in a wall", area)?;
        if let Some(flag) = battle.flag() {
            require(!flag.area.overlaps(area), "tank on the flag", area)?;
        }
        for fixture in battle.fixtures.iter().filter(|fixture| fixture.is_solid()) {
            require(!fixture.area.overlaps(area), "tank on a fixture", area)?;
        }
        for other in &battle.tanks[..index] {
            require(!other.area.overlaps(area), "tanks overlap", area)?;
        }
    }
    for shell in &battle.shells {
        require(Area::FIELD.contains(shell.area), "shell off the field", shell.area)?;
    }
    for fixture in battle.fixtures.iter().filter(|fixture| fixture.is_solid()) {
        require(Area::FIELD.contains(fixture.area), "fixture off the field", fixture.area)?;
    }
    for piece in &battle.scrap {
        require(Area::FIELD.contains(piece.area), "scrap off the field", piece.area)?;
    }
    let passing = *battle.grid.holes() | *battle.grid.barriers();
    for pickup in &battle.pickups {
        let is_walled_up = (battle.grid.solid() - passing).any_in(&pickup.area.cells());
        require(!is_walled_up, "pickup in a wall", pickup.area)?;
    }
    Ok(())
}

/// Nothing that happens bars for good a way that the map had. Fortify's steel wears off.
fn check_no_way_is_lost(setup: &Setup, scene: &Scene) -> Result<(), String> {
    let (Some(map), Some(battle)) = (&setup.map, scene.battle()) else { return Ok(()) };
    let gained = battle.grid.impassable(Power::Mighty) - map.grid.impassable(Power::Mighty);
    require(gained.is_empty(), "ground is lost for good", Area::FIELD)
}

/// What one enemy has been doing.
struct Activity {
    /// Where and when it last moved or fired.
    area: Area,
    tick: u32,
    dir: Dir,
    about_turn_ticks: Vec<u32>,
}

impl Activity {
    fn new(tank: &Tank, tick: u32) -> Self {
        Self { area: tank.area, tick, dir: Dir::default(), about_turn_ticks: Vec::new() }
    }

    fn check_stuck(&mut self, tank: &Tank, tick: u32, is_frozen: bool) -> Result<(), String> {
        let has_moved = self.area.distance(tank.area) > px(MOVED_PX);
        let has_fired = !tank.loaded;
        let stays_put = tank.is_asleep
            || tank.crew == Crew::Enemy(TankKind::Turret)
            || tank.boss_phase().is_some_and(|phase| phase.holds_ground);
        if has_moved || has_fired || is_frozen || stays_put || tank.dazed {
            self.area = tank.area;
            self.tick = tick;
        }
        if tick - self.tick >= STUCK_TICKS {
            return Err(format!("{tank:?} is stuck"));
        }
        Ok(())
    }

    fn check_jitter(&mut self, tank: &Tank, tick: u32) -> Result<(), String> {
        let has_turned_round = self.dir == tank.dir.opposite();
        self.dir = tank.dir;
        // Classic's enemies, which turn at random, come before the grunt.
        let thinks = tank.crew.kind() >= Some(TankKind::Grunt);
        if has_turned_round && thinks {
            self.about_turn_ticks.retain(|&turned| tick - turned < TICKS_PER_SECOND);
            self.about_turn_ticks.push(tick);
        }
        if self.about_turn_ticks.len() >= JITTER_TURNS {
            return Err(format!("{tank:?} jitters"));
        }
        Ok(())
    }
}

/// `activities` are by tank id.
fn check_jams(scene: &Scene, activities: &mut HashMap<u16, Activity>) -> Result<(), String> {
    let Some(battle) = scene.battle() else { return Ok(()) };
    for tank in battle.tanks.iter().filter(|tank| !tank.crew.is_player()) {
        let activity = activities.entry(tank.id).or_insert_with(|| Activity::new(tank, scene.tick));
        activity.check_jitter(tank, scene.tick)?;
        activity.check_stuck(tank, scene.tick, battle.freeze_ticks > 0)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Jams {
    Allowed,
    Forbidden,
}

fn map_name(setup: &Setup) -> Option<&str> {
    Some(&setup.map.as_ref()?.name)
}

/// Plays with the invariants on.
fn play(setup: &Setup, drivers: Drivers, limit_ticks: u32, jams: Jams) -> World {
    let mut world = World::new(setup);
    let mut seats = Seats::new(setup, drivers);
    let mut events = Vec::new();
    let mut activities = HashMap::new();
    let mut check = |scene: &Scene| {
        check_places(scene)?;
        check_no_way_is_lost(setup, scene)?;
        match jams {
            Jams::Allowed => Ok(()),
            Jams::Forbidden => check_jams(scene, &mut activities),
        }
    };
    loop {
        let scene = world.scene();
        if let Err(broken) = check(&scene) {
            let map = map_name(setup);
            panic!("{broken} in {map:?}, seed {}, {drivers:?}, tick {}", setup.seed, scene.tick);
        }
        if scene.outcome.is_some() || scene.tick == limit_ticks {
            return world;
        }
        events.clear();
        world.step(seats.commands(&scene, Commands::IDLE), &mut events);
        assert!(events.len() <= MOST_EVENTS_A_TICK, "{} events, seed {}", events.len(), setup.seed);
    }
}

#[test]
fn nothing_overlaps_escapes_or_jams_on_any_built_in_map() {
    every_setup(7).par_bridge().for_each(|setup| {
        for drivers in [RANDOM, Drivers::of(&[BOT, Driver::Random])] {
            let world = play(&setup, drivers, 3000, Jams::Forbidden);
            assert!(world.tick() > 0);
        }
    });
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn nothing_overlaps_or_escapes_on_random_maps(seed: u64) {
        let map = random_map(seed).playable();
        prop_assume!(map.is_ok());
        let setup = Setup::new(map.ok(), 2, seed);
        let world = play(&setup, Drivers::of(&[Driver::Random, BOT]), 1500, Jams::Allowed);
        prop_assert!(world.tick() > 0);
    }

    #[test]
    fn no_build_breaks_an_invariant_or_floods_a_tick(seed: u64) {
        let world = play(&random_build(seed), Drivers::of(&[BOT, Driver::Random]), 1500, Jams::Allowed);
        prop_assert!(world.tick() > 0);
    }

    #[test]
    fn the_same_seed_gives_the_same_checksum_and_another_does_not(seed: u64, index in 0..SETUPS) {
        let setup = every_setup(seed).nth(index).unwrap();
        let drivers = Drivers::of(&[Driver::Random, BOT]);
        let checksum = |setup: &Setup| play(setup, drivers, 400, Jams::Allowed).checksum();
        prop_assert_eq!(checksum(&setup), checksum(&setup));
        prop_assert_ne!(checksum(&setup), checksum(&setup.rematch()));
    }

    #[test]
    fn a_cloned_world_resumes_identically(seed: u64, index in 0..SETUPS, fork_tick in 0..500_u32) {
        let setup = every_setup(seed).nth(index).unwrap();
        let mut original = play(&setup, RANDOM, fork_tick, Jams::Allowed);
        let mut copy = original.clone();
        let mut seats = Seats::new(&setup, RANDOM);
        let scene = original.scene();
        let script: Vec<_> = (0..300).map(|_| seats.commands(&scene, Commands::IDLE)).collect();
        let resume = |world: &mut World| {
            let mut events = Vec::new();
            for &commands in &script {
                world.step(commands, &mut events);
            }
            events
        };
        prop_assert_eq!(resume(&mut original), resume(&mut copy));
        prop_assert_eq!(original.checksum(), copy.checksum());
        prop_assert_eq!(original.scene(), copy.scene());
    }
}

/// Plays every built-in setup and some random maps, and gives the ticks of each game.
fn soak_round(round: u64) -> Vec<u32> {
    const BUILT_IN_LIMIT_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;
    const RANDOM_LIMIT_TICKS: u32 = 100 * TICKS_PER_SECOND;
    const RANDOM_MAPS: u64 = 20;

    // Every pair comes to play at every difficulty.
    let pairs = [BOTS, Drivers::of(&[BOT, Driver::Random]), RANDOM];
    let drivers = pairs[round as usize % pairs.len()];
    let difficulties = Difficulty::VARIANTS;
    let difficulty = difficulties[round as usize / pairs.len() % difficulties.len()];

    let built_in: Vec<Setup> = every_setup(round).collect();
    let built_in_ticks = built_in.into_par_iter().map(|setup| {
        let setup = Setup { difficulty, ..setup };
        let world = play(&setup, drivers, BUILT_IN_LIMIT_TICKS, Jams::Forbidden);
        assert!(world.outcome().is_some(), "{:?} did not end with seed {round}", map_name(&setup));
        world.tick()
    });
    // A random map may wall the two sides off from each other.
    let random_ticks = (0..RANDOM_MAPS).into_par_iter().filter_map(|number| {
        let map = random_map(round * RANDOM_MAPS + number).playable().ok()?;
        let setup = Setup { difficulty, ..Setup::new(Some(map), 2, round) };
        Some(play(&setup, drivers, RANDOM_LIMIT_TICKS, Jams::Allowed).tick())
    });
    let build_ticks = (0..RANDOM_MAPS).into_par_iter().map(|number| {
        play(
            &random_build(round * RANDOM_MAPS + number),
            drivers,
            RANDOM_LIMIT_TICKS,
            Jams::Allowed,
        )
        .tick()
    });
    built_in_ticks.chain(random_ticks).chain(build_ticks).collect()
}

/// `cargo test --release --test suite soak -- --ignored --nocapture`
#[test]
#[ignore = "plays a hundred million ticks"]
fn soak() {
    const TICKS: u64 = 100_000_000;
    let mut ticks = 0;
    let mut games = 0;
    let mut round = 0;
    while ticks < TICKS {
        for game_ticks in soak_round(round) {
            ticks += u64::from(game_ticks);
            games += 1;
        }
        round += 1;
    }
    println!("{ticks} ticks in {games} games");
}
