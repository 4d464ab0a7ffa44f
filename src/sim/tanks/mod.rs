//! The tank games: one simulation, which [`Rules`] make into Classic, Duel, the campaign or Party.

mod arrivals;
mod attacks;
mod brain;
mod combos;
mod devices;
mod driving;
mod drops;
mod fire;
mod fixtures;
mod given;
mod growth;
mod guns;
mod harm;
mod knacks;
mod lattice;
mod objective;
mod perks;
mod pickups;
mod players;
pub mod relays;
pub mod route;
mod scrap;
mod shells;
mod ships;
pub mod sight;
mod specials;
mod spotters;
mod stranded;
mod units;
mod walls;
mod warnings;
mod water;
mod wounds;

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::event::Log;
use super::{
    Battle, Chance, Commands, FeatProgress, MAX_FIXTURES, MAX_PICKUPS, MAX_PLAYERS, MAX_SCRAP,
    MAX_SHELLS, MAX_TANKS, Outcome, Party, Record, Setup,
};
use crate::map::{Grid, Map, Scenery};
use crate::rules::Rules;
use arrivals::Arrivals;
use fire::Flames;
use fixtures::FixtureState;
use given::Given;
use harm::Blast;
use objective::Mission;
use perks::Queued;
use pickups::Item;
use players::PlayerState;
use scrap::Piece;
use shells::Shot;
use stranded::Lull;
use units::Unit;
use water::Cracks;

pub use devices::Beam;

#[derive(Clone, Debug, Hash)]
pub(super) struct Battlefield {
    given: Given,
    chance: Chance,
    grid: Grid,
    mission: Mission,
    feat: FeatProgress,
    players: Players,
    units: ArrayVec<Unit, MAX_TANKS>,
    shots: ArrayVec<Shot, MAX_SHELLS>,
    fixtures: ArrayVec<FixtureState, MAX_FIXTURES>,
    scrap: ArrayVec<Piece, MAX_SCRAP>,
    flames: Flames,
    cracks: Cracks,
    /// The phase of the last boss seen, counted from 1. It decides which devices stand.
    arena_phase: u8,
    pickups: ArrayVec<Item, MAX_PICKUPS>,
    /// Set off, but not yet felt. Empty between ticks.
    blasts: ArrayVec<Blast, { MAX_FIXTURES + MAX_TANKS }>,
    queued: ArrayVec<Queued, { perks::MOST_QUEUED }>,
    arrivals: Arrivals,
    lull: Lull,
    freeze_ticks: u16,
    last_id: u16,
    /// The tick of the match at which this round or arena began.
    first_tick: u32,
}

type Players = ArrayVec<PlayerState, MAX_PLAYERS>;

impl Battlefield {
    pub fn new(map: &Arc<Map>, setup: &Setup) -> Self {
        let rules = map.rules_for(setup.difficulty, setup.roster.count());
        Self::opening(Given::new(map, rules, setup), setup)
    }

    pub fn for_party(party: &Party, setup: &Setup) -> Self {
        let mut arenas = party.arenas.to_vec();
        Chance::new(!setup.seed).shuffle(&mut arenas);
        let first = Given::new(&arenas[0], party.options.rules(), setup);
        Self::opening(Given { rotation: Some(arenas.into()), ..first }, setup)
    }

    /// With players who come from another battlefield, at the match's `tick`.
    pub fn carrying_on(
        map: &Arc<Map>,
        rules: Rules,
        setup: &Setup,
        records: impl Iterator<Item = Record>,
        tick: u32,
    ) -> Self {
        let roster = setup.roster;
        let players = roster.players().zip(records);
        let players = players.map(|(player, record)| {
            PlayerState::carrying_on(record, roster.team_of(player), &rules)
        });
        let given = Given::new(map, rules, setup);
        let field = Self::laid_out(given, players.collect(), Chance::new(setup.seed));
        Self { first_tick: tick, ..field }
    }

    fn opening(given: Given, setup: &Setup) -> Self {
        let players = setup.roster.players();
        let players = players.map(|player| PlayerState::new(player, &given.rules, setup)).collect();
        Self::laid_out(given, players, Chance::new(setup.seed))
    }

    fn laid_out(given: Given, players: Players, chance: Chance) -> Self {
        let map = Arc::clone(&given.map);
        let mut battlefield = Self {
            mission: Mission::new(&map, &given.rules),
            given,
            chance,
            grid: map.grid.clone(),
            players,
            units: ArrayVec::new(),
            shots: ArrayVec::new(),
            fixtures: ArrayVec::new(),
            scrap: ArrayVec::new(),
            flames: Flames::default(),
            cracks: Cracks::default(),
            arena_phase: 1,
            feat: FeatProgress { feat: map.feat(), count: 0 },
            pickups: pickups::placed_by(&map),
            blasts: ArrayVec::new(),
            queued: ArrayVec::new(),
            arrivals: Arrivals::new(&map),
            lull: Lull::default(),
            freeze_ticks: 0,
            last_id: 0,
            first_tick: 0,
        };
        battlefield.lay_out_mission();
        battlefield.lay_out_fixtures();
        battlefield.lay_out_devices();
        battlefield.field_all_players();
        battlefield.post_guards();
        battlefield.lay_minefield();
        battlefield
    }

    pub fn step(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        if self.mission.is_between_rounds() {
            self.begin_next_round(log);
            return None;
        }
        self.bring_in_enemies(log);
        self.let_things_fall(log);
        self.take_turns(commands, log);
        self.run_ships(log);
        self.fly_shells(log);
        self.run_fixtures(log);
        self.note_who_left_teleporters();
        self.run_fire(log);
        self.run_ice(log);
        self.resolve_blasts(log);
        self.wear_off_power_ups();
        self.run_pickups(log);
        self.run_scrap(log);
        self.run_perks(log);
        self.abandon_stranded_enemies(log);
        self.remove_destroyed();
        self.remove_spent_fixtures();
        self.restock(log);
        self.rebuild_arena(log);
        self.tend_players(commands, log);
        self.judge(log)
    }

    /// Nothing will move on it again, so nothing may hang in the air.
    pub fn fall_silent(&mut self) {
        self.shots.clear();
        self.scrap.clear();
        self.fixtures.retain(|state| !state.fixture.is_about_to_blow());
        for unit in &mut self.units {
            unit.tank.speed = 0;
            unit.tank.flame = 0;
        }
        for state in &mut self.fixtures {
            state.fixture.speed = 0;
        }
    }

    fn age_ticks(&self, log: &Log) -> u32 {
        log.tick - self.first_tick
    }

    fn rules(&self) -> &Rules {
        &self.given.rules
    }

    pub fn scene(&self) -> Battle {
        Battle {
            name: self.given.name,
            theme: self.given.map.theme(),
            grid: self.grid.clone(),
            scenery: Scenery::clone(&self.given.scenery),
            objective: self.objective_state(),
            enemies: self.enemy_count(),
            coming: self.coming(),
            feat: self.feat_progress(),
            tanks: self.tanks().copied().collect(),
            shells: self.shots.iter().map(|shot| shot.shell).collect(),
            pickups: self.pickups.iter().filter_map(Item::shown).collect(),
            fixtures: self.fixtures().copied().collect(),
            scrap: self.scrap.iter().map(|piece| piece.scrap).collect(),
            fire: self.flames.shown,
            warnings: self.warnings(),
            players: self.players.iter().map(PlayerState::status).collect(),
            spotters: self.players.iter().filter_map(|state| state.spotter).collect(),
            freeze_ticks: self.freeze_ticks,
            run: None,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.players.iter().map(PlayerState::record)
    }
}

#[cfg(test)]
mod tests;
