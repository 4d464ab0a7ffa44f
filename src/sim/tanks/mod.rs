//! The tank games: one world, which [`Rules`] make into Classic, Duel or the campaign.

mod arrivals;
mod bombs;
mod boss;
mod damage;
mod driving;
mod enemy;
mod lattice;
mod objective;
mod pickups;
mod planning;
mod players;
pub mod route;
mod shells;
pub mod sight;
mod stranded;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::event::Log;
use super::*;
use crate::map::{CellSet, Grid};
use crate::rules::{Rules, Spot};

#[derive(Clone, Debug, Hash)]
pub(super) struct World {
    given: Given,
    chance: Chance,
    grid: Grid,
    flag: Option<Flag>,
    /// The cells that Fortify has turned to steel.
    fortified: CellSet,
    units: ArrayVec<Unit, MAX_TANKS>,
    shots: ArrayVec<shells::Shot, MAX_SHELLS>,
    bombs: ArrayVec<Warning, { bombs::MAX_BOMBS }>,
    pickups: ArrayVec<pickups::Item, MAX_PICKUPS>,
    pilots: ArrayVec<players::Pilot, 2>,
    arrivals: arrivals::Arrivals,
    lull: stranded::Lull,
    round: Option<Round>,
    drawn_rounds_in_a_row: u8,
    freeze_ticks: u16,
    next_id: u16,
}

/// What never changes during a match, and so is left out of the checksum.
#[derive(Clone, Debug)]
struct Given {
    rules: Rules,
    map: Arc<Map>,
    starts: [Spot; 2],
}

impl Hash for Given {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A tank, with what cannot be seen of it.
#[derive(Clone, Debug, Hash)]
struct Unit {
    tank: Tank,
    stats: TankStats,
    gun: shells::Gun,
    drive: driving::Drive,
    brain: enemy::Brain,
}

impl World {
    pub fn new(map: &Arc<Map>, setup: &Setup) -> Self {
        let mut rules = map.rules().at(setup.difficulty, setup.two_players);
        rules.tempo_percent = rules.tempo_percent * map.tempo_percent.unwrap_or(100) / 100;
        let flag = map.flag().zip(rules.flag()).map(|((spot, size_px), flag_rules)| {
            let area = Area::square(spot, size_px);
            let house = Area::of_cells(&area.grown(px(flag_rules.wall_px)).cells());
            Flag { area, house, fallen: false, shelled: false, fortified_ticks: 0 }
        });
        let pilot = |&player: &Player| players::Pilot::new(player, &rules, setup);
        let starts = setup.hand_out(map.starts(), |&[x, _]| x.into());
        let mut world = Self {
            given: Given { rules, map: Arc::clone(map), starts },
            chance: Chance::new(setup.seed),
            grid: map.grid.clone(),
            flag,
            fortified: CellSet::EMPTY,
            units: ArrayVec::new(),
            shots: ArrayVec::new(),
            bombs: ArrayVec::new(),
            pickups: pickups::placed_by(map),
            pilots: setup.players().iter().map(pilot).collect(),
            arrivals: arrivals::Arrivals::new(map),
            lull: stranded::Lull::default(),
            round: None,
            drawn_rounds_in_a_row: 0,
            freeze_ticks: 0,
            next_id: 0,
        };
        world.begin_round();
        world
    }

    pub fn step(&mut self, commands: [Command; 2], log: &mut Log) -> Option<Outcome> {
        if self.round.is_some_and(|round| round.over) {
            self.begin_round();
            log.add(Area::FIELD, Happening::RoundBegan);
            return None;
        }
        self.bring_in_enemies(log);
        self.act(commands, log);
        self.fly_shells(log);
        self.land_bombs(log);
        self.run_pickups(log);
        self.abandon_stranded_enemies(log);
        self.units.retain(|unit| unit.tank.hits_left > 0);
        self.tend_players(commands, log);
        self.judge(log)
    }

    /// Every tank drives, then fires.
    fn act(&mut self, commands: [Command; 2], log: &mut Log) {
        let count = self.units.len();
        for turn in 0..count {
            // The order alternates, so that neither of two tanks always wins a race for a gap.
            let index = if log.tick.is_multiple_of(2) { turn } else { count - 1 - turn };
            let tank = &mut self.units[index].tank;
            tank.shield_ticks = tank.shield_ticks.saturating_sub(1);
            if tank.entering_ticks > 0 {
                tank.entering_ticks -= 1;
                continue;
            }
            let command = match tank.crew {
                Crew::Player(player) => commands[player.index()],
                Crew::Enemy(kind) if self.freeze_ticks > 0 && !kind.is_boss() => Command::IDLE,
                Crew::Enemy(kind) => self.think(index, kind, log),
            };
            self.drive(index, command.steer);
            self.work_gun(index, command.fire, log);
        }
    }

    fn rules(&self) -> &Rules {
        &self.given.rules
    }

    fn tanks(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.units.iter().map(|unit| &unit.tank)
    }

    fn player_tanks(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.tanks().filter(|tank| tank.crew.player().is_some())
    }

    fn enemies_on_field(&self) -> usize {
        self.units.len() - self.player_tanks().count()
    }

    /// Whether a tank could stand on `area`, if the one with id `own` were not there.
    fn is_free(&self, area: Area, own: Option<u16>) -> bool {
        !self.grid.is_solid_in(&area.cells()) && self.is_vacant(area, own)
    }

    /// Like [`Self::is_free`], whatever the terrain.
    fn is_vacant(&self, area: Area, own: Option<u16>) -> bool {
        Area::FIELD.contains(area)
            && !self.flag.is_some_and(|flag| flag.area.overlaps(area))
            && !self.tanks().any(|tank| Some(tank.id) != own && tank.area.overlaps(area))
    }

    fn add_unit(&mut self, crew: Crew, area: Area, dir: Dir, stats: TankStats) -> &mut Unit {
        let is_rival = crew == Crew::Player(Player::Two) && self.round.is_some();
        let hits = crew.kind().map_or(1, |kind| kind.enemy().hits);
        self.next_id = self.next_id.wrapping_add(1);
        let tank = Tank {
            id: self.next_id,
            crew,
            side: if is_rival || crew.kind().is_some() { Side::Away } else { Side::Home },
            area,
            dir,
            speed: 0,
            hits_left: hits,
            hits,
            entering_ticks: 0,
            shield_ticks: 0,
            marked: false,
            loaded: true,
            mighty: crew.player().is_some() && self.rules().sizes.is_mighty(area.width_px()),
            dazed: false,
        };
        let (gun, drive, brain) = Default::default();
        let index = self.units.len();
        self.units.push(Unit { tank, stats, gun, drive, brain });
        &mut self.units[index]
    }

    pub fn scene(&self) -> Battle {
        let aims = self.units.iter().flat_map(|unit| self.warnings_of(unit));
        Battle {
            theme: self.given.map.theme(),
            grid: self.grid.clone(),
            flag: self.flag,
            tanks: self.tanks().copied().collect(),
            shells: self.shots.iter().map(|shot| shot.shell).collect(),
            pickups: self.pickups.iter().filter_map(pickups::Item::shown).collect(),
            warnings: self.bombs.iter().copied().chain(aims).take(MAX_WARNINGS).collect(),
            players: self.pilots.iter().map(|pilot| pilot.record.status).collect(),
            enemies: self.rules().has_enemies().then(|| self.enemy_count()),
            round: self.round,
            freeze_ticks: self.freeze_ticks,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.pilots.iter().map(|pilot| {
            let upgrades = Upgrades { stats: pilot.stats, lives: pilot.record.status.lives };
            Record { upgrades: Some(upgrades), ..pilot.record.clone() }
        })
    }
}

#[cfg(test)]
mod tests;
