//! The tank games: one simulation, which [`Rules`] make into Classic, Duel or the campaign.

mod arrivals;
mod attacks;
mod brain;
mod combos;
mod devices;
mod driving;
mod fire;
mod fixtures;
mod growth;
mod guns;
mod harm;
mod knacks;
mod lattice;
mod objective;
mod pickups;
mod players;
pub mod relays;
pub mod route;
mod scrap;
mod shells;
mod ships;
pub mod sight;
mod specials;
mod stranded;
mod units;
mod walls;
mod warnings;
mod water;
mod wounds;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::event::Log;
use super::{
    Battle, Chance, Commands, FeatProgress, MAX_FIXTURES, MAX_PICKUPS, MAX_PLAYERS, MAX_SCRAP,
    MAX_SHELLS, MAX_TANKS, Outcome, PerPlayer, Record, Roster, Setup,
};
use crate::map::{Grid, Map, Scenery};
use crate::rules::{Rules, Spot};
use arrivals::Arrivals;
use fire::Flames;
use fixtures::FixtureState;
use harm::Blast;
use objective::Mission;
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
    players: ArrayVec<PlayerState, MAX_PLAYERS>,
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
    arrivals: Arrivals,
    lull: Lull,
    freeze_ticks: u16,
    last_id: u16,
}

/// What never changes during a match, and so is left out of the checksum.
#[derive(Clone, Debug)]
struct Given {
    rules: Rules,
    map: Arc<Map>,
    scenery: Arc<Scenery>,
    roster: Roster,
    starts: PerPlayer<Spot>,
}

impl Hash for Given {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Battlefield {
    pub fn new(map: &Arc<Map>, setup: &Setup) -> Self {
        let rules = map.rules_for(setup.difficulty, setup.roster.count());
        let marked = map.starts();
        // Where there are more players than starts, the later ones come in beside the earlier.
        let starts = PerPlayer::from_fn(|player| marked[player.index() % marked.len()]);
        let starts = setup.hand_out(starts, |[x, _]| x.into());
        let players = setup.roster.players().map(|player| PlayerState::new(player, &rules, setup));
        let scenery = Arc::new(map.scenery());
        let mut battlefield = Self {
            given: Given { rules, map: Arc::clone(map), scenery, roster: setup.roster, starts },
            chance: Chance::new(setup.seed),
            grid: map.grid.clone(),
            players: players.collect(),
            units: ArrayVec::new(),
            shots: ArrayVec::new(),
            fixtures: ArrayVec::new(),
            scrap: ArrayVec::new(),
            flames: Flames::default(),
            cracks: Cracks::default(),
            arena_phase: 1,
            mission: Mission::new(map, &rules),
            feat: FeatProgress { feat: map.feat(), count: 0 },
            pickups: pickups::placed_by(map),
            blasts: ArrayVec::new(),
            arrivals: Arrivals::new(map),
            lull: Lull::default(),
            freeze_ticks: 0,
            last_id: 0,
        };
        battlefield.lay_out_mission();
        battlefield.lay_out_fixtures();
        battlefield.lay_out_devices();
        battlefield.field_all_players();
        battlefield.post_guards();
        battlefield
    }

    pub fn step(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        if self.mission.is_between_rounds() {
            self.begin_next_round(log);
            return None;
        }
        self.bring_in_enemies(log);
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
        self.abandon_stranded_enemies(log);
        self.remove_destroyed();
        self.remove_spent_fixtures();
        self.restock(log);
        self.rebuild_arena(log);
        self.tend_players(commands, log);
        self.judge(log)
    }

    fn rules(&self) -> &Rules {
        &self.given.rules
    }

    pub fn scene(&self) -> Battle {
        Battle {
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
            freeze_ticks: self.freeze_ticks,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.players.iter().map(PlayerState::record)
    }
}

#[cfg(test)]
mod tests;
