//! Scenarios: a small map, a few commands, and what must come of them.

mod bosses;
mod campaign;
mod classic;
mod crowd;
mod devices;
mod driving;
mod duel;
mod hazards;
mod knacks;
mod objectives;
mod pairs;
mod party;
mod perks;
mod scrap;
mod specials;
mod teams;

use super::harm::{Hit, Source, Target};
use super::*;
use crate::map::{CellRect, CellSet, Squad, Wave};
use crate::rules::{
    Bulk, CELL_PX, FixtureKind, Hazard, PowerUp, Reinforcements, RuleSet, Special, Spot, Supply,
    TankKind, TankStats, Terrain,
};
use crate::sim::*;

const ONE: Crew = Crew::Player(Player::One);
const TWO: Crew = Crew::Player(Player::Two);
/// Its index among the units, which begin with the two players.
const FIRST_ENEMY: usize = 2;

/// In pixels: left, top, width, height.
fn cells_of([x, y, w, h]: [i32; 4]) -> CellRect {
    CellRect { columns: x / CELL_PX..(x + w) / CELL_PX, rows: y / CELL_PX..(y + h) / CELL_PX }
}

/// A match in which no enemy enters unless a test brings one in.
struct Scenario {
    world: Battlefield,
    tick: u32,
    events: Vec<Event>,
    outcome: Option<Outcome>,
}

impl Scenario {
    /// An empty field with player 1 at `start` and player 2 at their usual start.
    fn new(rule_set: RuleSet, start: Spot) -> Self {
        let mut scenario = Self::on(Map::new("Test", rule_set, Grid::default()));
        scenario.hold_back_enemies();
        scenario.put(ONE, start);
        scenario
    }

    fn on(map: Map) -> Self {
        Self::of(&Setup::new(Some(map), 2, 1))
    }

    fn of(setup: &Setup) -> Self {
        let world = Battlefield::new(setup.map.as_ref().unwrap(), setup);
        Self { world, tick: 0, events: Vec::new(), outcome: None }
    }

    fn hold_back_enemies(&mut self) {
        let rules = &mut self.world.given.rules;
        rules.reinforcements = Reinforcements::None;
        if let Supply::Timed { .. } = rules.supply {
            rules.supply = Supply::None;
        }
    }

    /// Puts it where nothing can reach it.
    fn banish_flag(&mut self) {
        let nowhere = Area::square([-200, -200], 10);
        self.world.fixtures.clear();
        let flag = &mut self.world.mission.defence_mut().unwrap().flag;
        flag.area = nowhere;
        flag.house = nowhere;
    }

    fn shield_everyone(&mut self) {
        for unit in &mut self.world.units {
            unit.tank.shield_ticks = u16::MAX;
        }
    }

    fn freeze_enemies(&mut self) {
        self.world.freeze_ticks = u16::MAX;
    }

    fn stats(&mut self, crew: Crew) -> TankStats {
        let unit = self.unit(crew).clone();
        self.world.stats_of(&unit)
    }

    fn hurt(&mut self, index: usize, damage: u8, by: Crew) {
        let hit = Hit::blunt(Source::of(&self.unit(by).tank), damage);
        let mut log = Log { tick: self.tick, events: &mut self.events };
        self.world.hit(Target::Unit(index), hit, &mut log);
    }

    fn unit(&mut self, crew: Crew) -> &mut Unit {
        self.world.units.iter_mut().find(|unit| unit.tank.crew == crew).expect("it is on the field")
    }

    fn has(&self, crew: Crew) -> bool {
        self.world.tanks().any(|tank| tank.crew == crew)
    }

    fn put(&mut self, crew: Crew, spot: Spot) {
        self.unit(crew).tank.area.at = spot.map(|start| px(start.into()));
    }

    /// Its corner, to the nearest pixel.
    fn spot(&mut self, crew: Crew) -> [i32; 2] {
        self.unit(crew).tank.area.at.map(to_px)
    }

    fn size(&mut self, crew: Crew) -> i32 {
        self.unit(crew).tank.area.width_px()
    }

    fn fill(&mut self, terrain: Terrain, rect_px: [i32; 4]) {
        self.world.grid.fill(&cells_of(rect_px), terrain);
    }

    fn add_enemy(&mut self, kind: TankKind, spot: Spot, dir: Dir) -> Crew {
        let area = Area::square(spot, kind.enemy().size_px);
        let tank = self.world.add_enemy(kind, area, &mut Log { tick: 0, events: &mut Vec::new() });
        tank.dir = dir;
        tank.entering_ticks = 0;
        tank.crew
    }

    /// One that neither drives nor fires.
    fn add_dummy(&mut self, kind: TankKind, spot: Spot, dir: Dir) -> Crew {
        self.freeze_enemies();
        self.add_enemy(kind, spot, dir)
    }

    fn give(&mut self, crew: Crew, kind: PowerUp) {
        const LASTS_TICKS: u16 = 9;
        let area = Area::around(self.unit(crew).tank.area.center(), px(4));
        self.world.pickups.push(pickups::Item::new(kind, area, Some(LASTS_TICKS)));
        self.wait(1);
    }

    fn scrap(&self) -> u8 {
        self.world.scrap_of(Player::One).unwrap()
    }

    fn set_scrap(&mut self, scrap: u8) {
        self.world.players[0].loadout.bulk = Bulk::Scrap(scrap);
        self.wait(1);
    }

    fn add_fixture(&mut self, kind: FixtureKind, spot: Spot) {
        self.world.add_fixture(FixtureState::at(kind, spot));
    }

    fn fixtures(&self, kind: FixtureKind) -> usize {
        self.world.fixtures_of(kind).count()
    }

    fn give_several(&mut self, crew: Crew, kind: PowerUp, count: u32) {
        for _ in 0..count {
            self.give(crew, kind);
        }
    }

    /// Holds one command for each player, and stops early if the match ends.
    fn run_all(&mut self, commands: &[Command], ticks: u32) {
        for _ in 0..ticks {
            if self.outcome.is_some() {
                return;
            }
            self.tick += 1;
            let mut log = Log { tick: self.tick, events: &mut self.events };
            self.outcome = self.world.step(Commands::of(commands), &mut log);
        }
    }

    fn run(&mut self, command: Command, ticks: u32) {
        self.run_all(&[command], ticks);
    }

    fn drive(&mut self, dir: Dir, ticks: u32) {
        self.run(Command::drive(dir), ticks);
    }

    fn wait(&mut self, ticks: u32) {
        self.run(Command::IDLE, ticks);
    }

    /// Fires one shell without moving.
    fn shoot(&mut self, crew: Crew, dir: Dir) {
        self.unit(crew).tank.dir = dir;
        let index = self.world.units.iter().position(|unit| unit.tank.crew == crew).unwrap();
        self.world.launch(index, dir, 0, &mut Log { tick: self.tick, events: &mut self.events });
    }

    /// Fires one shell and waits until it has landed.
    fn shoot_and_wait(&mut self, crew: Crew, dir: Dir) {
        self.shoot(crew, dir);
        while !self.world.shots.is_empty() && self.outcome.is_none() {
            self.wait(1);
        }
    }

    fn ticks_of(&self, happening: Happening) -> Vec<u32> {
        self.ticks_matching(|what| what == happening)
    }

    fn ticks_matching(&self, is_wanted: impl Fn(Happening) -> bool) -> Vec<u32> {
        self.events.iter().filter(|event| is_wanted(event.what)).map(|event| event.tick).collect()
    }

    fn tricks(&self, hazard: Hazard) -> usize {
        self.ticks_of(Happening::Trick { hazard }).len()
    }

    fn shots(&self, by: Crew) -> Vec<u32> {
        self.ticks_matching(|what| matches!(what, Happening::Shot { crew, .. } if crew == by))
    }

    fn status(&self, player: Player) -> Status {
        self.world.players[player.index()].record.status
    }
}
