//! Maps, matches and drivers that many tests use.

use strum::VariantArray;
use tankade::map::{CellRect, Device, Map, Marker, Squad, Wave, builtin};
use tankade::rules::{
    CELL_PX, CELLS, Chassis, Contest, DeviceKind, Difficulty, ObjectiveKind, PartyOptions, Perk,
    PowerUp, Role, RuleSet, Special, TankKind, Teams, Terrain,
};
use tankade::session::{Driver, Drivers};
use tankade::sim::{Chance, Roster, Run, Setup};

const SEED: u64 = 1;

pub const BOT: Driver = Driver::Bot(Difficulty::Normal);
pub const HARD_BOT: Driver = Driver::Bot(Difficulty::Hard);

pub const BOTS: Drivers = Drivers::all(BOT);
pub const HARD_BOTS: Drivers = Drivers::all(HARD_BOT);
pub const HUMANS: Drivers = Drivers::all(Driver::Human);
pub const IDLERS: Drivers = Drivers::all(Driver::Idle);

pub fn builtin_map(name: &str) -> Map {
    builtin::named(name).unwrap().map()
}

/// It may well be unplayable.
pub fn random_map(seed: u64) -> Map {
    const MOST_PATCHES: i32 = 60;
    const LONGEST_SIDE: i32 = 9;
    let mut chance = Chance::new(seed);
    let mut map = Map::blank("Random", chance.pick(RuleSet::VARIANTS).unwrap());
    for _ in 0..chance.within(0..=MOST_PATCHES) {
        let x = chance.within(0..=CELLS - 1);
        let y = chance.within(0..=CELLS - 1);
        let w = chance.within(1..=LONGEST_SIDE);
        let h = chance.within(1..=LONGEST_SIDE);
        let terrain = chance.pick(Terrain::WRITTEN).unwrap();
        map.grid.fill(&CellRect { columns: x..x + w, rows: y..y + h }, terrain);
    }
    if map.rules().has_things {
        add_random_things(&mut map, &mut chance);
    }
    map
}

/// Each is kept only if the map is still playable with it.
fn add_random_things(map: &mut Map, chance: &mut Chance) {
    const TRIES: usize = 60;
    let has_waves = map.rules().has_waves();
    if has_waves {
        map.set_objective(chance.pick(ObjectiveKind::VARIANTS).unwrap());
    }
    let all = TankKind::VARIANTS.iter().copied();
    let regulars: Vec<TankKind> = all.clone().filter(|kind| kind.role() == Role::Regular).collect();
    let bosses: Vec<TankKind> = all.filter(|kind| kind.is_boss()).collect();
    let kinds = [(); 5].map(|()| chance.pick(&regulars).unwrap());
    let mut enemies = kinds.map(|kind| Squad::of(2, kind)).to_vec();
    if map.objective_kind() == ObjectiveKind::Boss {
        let boss = chance.pick(&bosses).unwrap();
        if boss.enemy().hull_px.is_some() {
            map.grid.fill(&CellRect { columns: 10..44, rows: 8..15 }, Terrain::Water);
        }
        enemies.insert(0, Squad::of(1, boss));
    }
    map.is_night = chance.one_in(4);
    map.waves = has_waves.then(|| vec![Wave { at_once: 8, gap: 1, enemies }]);
    for _ in 0..TRIES {
        let crate_marker = Marker::Crate(chance.pick(Special::VARIANTS).unwrap());
        let guard = Marker::Guard(chance.pick(&kinds).unwrap());
        let markers = [Marker::Goal, Marker::Barrel, Marker::Barrel, crate_marker, guard];
        let cell = (chance.within(0..=CELLS - 1), chance.within(0..=CELLS - 1));
        let mut changed = map.clone();
        changed.place(chance.pick(&markers).unwrap(), cell);
        if errors_in(&changed) <= errors_in(map) {
            *map = changed;
        }
    }
    for _ in 0..TRIES {
        let mut changed = map.clone();
        add_random_device(&mut changed, chance);
        if errors_in(&changed) <= errors_in(map) {
            *map = changed;
        }
    }
}

/// With its switch or its twin.
fn add_random_device(map: &mut Map, chance: &mut Chance) {
    let kind = chance.pick(DeviceKind::VARIANTS).unwrap();
    let link = chance.within(0..=DeviceKind::MOST_LINKS.into()) as u8;
    let phase = if chance.one_in(4) { chance.within(1..=Device::PHASES.into()) as u8 } else { 0 };
    let device = Device { dir: chance.dir(), link, phase, ..Device::new(kind, [0, 0]) }.tidied();
    let partner = match kind {
        DeviceKind::Teleporter => Some(device),
        _ if device.link > 0 => {
            Some(Device { link: device.link, ..Device::new(DeviceKind::Switch, [0, 0]) })
        }
        _ => None,
    };
    for device in partner.into_iter().chain([device]) {
        let (x, y) = (chance.within(0..=CELLS - 1), chance.within(0..=CELLS - 1));
        map.place(Marker::Device(device), (x, y));
        if device.kind.rules().is_stretchy {
            map.place(Marker::Device(device), (x + device.kind.rules().size_px / CELL_PX, y));
        }
    }
}

fn errors_in(map: &Map) -> usize {
    map.problems().iter().filter(|problem| !problem.fault.is_warning()).count()
}

pub fn on_map(name: &str, players: usize) -> Setup {
    Setup::new(Some(builtin_map(name)), players, SEED)
}

pub fn on_stage(number: usize, players: usize) -> Setup {
    Setup::for_stage(number, players, SEED).unwrap()
}

pub fn asteroids(players: usize) -> Setup {
    Setup::new(None, players, SEED)
}

pub fn new_run(players: usize, seed: u64) -> Setup {
    Setup::for_run(Chassis::default(), players, Difficulty::Normal, seed)
}

/// About to fight, with all the lives that there can be.
pub fn run_at(cleared: u16, perks: &[Perk], players: usize, seed: u64) -> Setup {
    let mut run = Run { cleared, ..Run::new(Chassis::default(), players, Difficulty::Normal) };
    for entrant in &mut run.entrants {
        entrant.perks = perks.iter().copied().collect();
        entrant.lives = PowerUp::MOST_LIVES;
        entrant.picks = 0;
    }
    Setup::resuming(run, Difficulty::Normal, seed)
}

/// Everyone for themselves, in every built-in arena by turns.
pub fn party(contest: Contest, players: usize) -> Setup {
    let options = PartyOptions { contest, ..PartyOptions::default() };
    Setup::for_party(options, Vec::new(), Roster::in_teams(Teams::None, players), SEED)
}
