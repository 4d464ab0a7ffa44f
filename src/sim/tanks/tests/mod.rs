//! Scenarios: a small map, a few commands, and what must come of them.

mod campaign;
mod classic;
mod driving;
mod duel;

use super::*;
use crate::map::{CellRect, Squad, Wave};
use crate::rules::{PowerUp, RuleSet, Spot, Terrain};

const ONE: Crew = Crew::Player(Player::One);
const TWO: Crew = Crew::Player(Player::Two);

/// A match in which no enemy enters unless a test brings one in.
struct Scenario {
    world: World,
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
        let setup = Setup::new(Some(map), true, 1);
        let world = World::new(setup.map.as_ref().unwrap(), &setup);
        Self { world, tick: 0, events: Vec::new(), outcome: None }
    }

    fn hold_back_enemies(&mut self) {
        let rules = &mut self.world.given.rules;
        (rules.reinforcements, rules.supply) = (
            crate::rules::Reinforcements::None,
            match rules.supply {
                crate::rules::Supply::Timed { .. } => crate::rules::Supply::None,
                supply => supply,
            },
        );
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

    /// In pixels: left, top, width, height.
    fn fill(&mut self, terrain: Terrain, [x, y, w, h]: [i32; 4]) {
        self.world
            .grid
            .fill(&CellRect { columns: x / 10..(x + w) / 10, rows: y / 10..(y + h) / 10 }, terrain);
    }

    fn enemy(&mut self, kind: TankKind, spot: Spot, dir: Dir) -> Crew {
        let area = Area::square(spot, kind.enemy().stats.size_px);
        let tank = &mut self
            .world
            .add_enemy(kind, area, &mut Log { tick: 0, events: &mut Vec::new() })
            .tank;
        (tank.dir, tank.entering_ticks) = (dir, 0);
        tank.crew
    }

    /// One that neither drives nor fires.
    fn dummy(&mut self, kind: TankKind, spot: Spot, dir: Dir) -> Crew {
        self.world.freeze_ticks = u16::MAX;
        self.enemy(kind, spot, dir)
    }

    fn give(&mut self, crew: Crew, kind: PowerUp) {
        let area = Area::around(self.unit(crew).tank.area.center(), px(4));
        self.world.pickups.push(pickups::Item::new(kind, area, Some(9)));
        self.wait(1);
    }

    fn both(&mut self, commands: [Command; 2], ticks: u32) {
        for _ in 0..ticks {
            if self.outcome.is_none() {
                self.tick += 1;
                self.outcome = self
                    .world
                    .step(commands, &mut Log { tick: self.tick, events: &mut self.events });
            }
        }
    }

    fn run(&mut self, command: Command, ticks: u32) {
        self.both([command, Command::IDLE], ticks);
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

    fn ticks_of(&self, is_wanted: impl Fn(Happening) -> bool) -> Vec<u32> {
        self.events.iter().filter(|event| is_wanted(event.what)).map(|event| event.tick).collect()
    }

    fn shots(&self, by: Crew) -> Vec<u32> {
        self.ticks_of(|what| matches!(what, Happening::Shot { crew, .. } if crew == by))
    }

    fn status(&self, player: Player) -> Status {
        self.world.pilots[player.index()].record.status
    }
}
