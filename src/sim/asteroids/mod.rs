//! Asteroids: dodge falling rocks for as long as possible.

use super::event::Log;
use super::*;
use crate::rules::{ASTEROIDS, FIELD_PX, TICKS_PER_SECOND};

#[derive(Clone, Debug, Hash)]
pub(super) struct World {
    space: Space,
    chance: Chance,
    seconds: u32,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let sides = setup.hand_out([-1, 1], |&side| side);
        let ship = |&player: &Player| {
            let side = if setup.two_players { sides[player.index()] } else { 0 };
            let (x, y) = ASTEROIDS.start_px;
            let center = [px(x + side * ASTEROIDS.pair_offset_px), px(y)];
            let area = Area::around(center, px(2 * ASTEROIDS.ship_radius_px));
            Ship { player, area, heading: [0; 2], crashed: false }
        };
        let space = Space { ships: setup.players().iter().map(ship).collect(), ..Space::default() };
        let mut world = Self { space, chance: Chance::new(setup.seed), seconds: 0 };
        world.add_rocks(ASTEROIDS.first_rocks);
        world
    }

    pub fn step(&mut self, commands: [Command; 2], log: &mut Log) -> Option<Outcome> {
        self.seconds = log.tick / TICKS_PER_SECOND;
        if log.tick.is_multiple_of(ASTEROIDS.add_every_ticks.into()) {
            self.add_rocks(ASTEROIDS.added_rocks);
            log.add(Area::FIELD, Happening::MoreRocks);
        }
        let Space { ships, rocks } = &mut self.space;
        for rock in rocks.iter_mut() {
            rock.area = rock.area.moved(Dir::Down, rock.speed);
            if rock.area.at[1] >= px(FIELD_PX) {
                *rock = new_rock(&mut self.chance, 0);
            }
        }
        for (ship, command) in ships.iter_mut().zip(commands) {
            ship.fly(command);
            ship.crashed = rocks.iter().any(|rock| rock.area.discs_overlap(ship.area));
            if ship.crashed {
                log.add(ship.area, Happening::Crashed { player: ship.player });
            }
        }
        let flying = ships.iter().find(|ship| !ship.crashed);
        let outcome = flying.map_or(Outcome::Lost, |ship| Outcome::Winner(ship.player));
        ships.iter().any(|ship| ship.crashed).then_some(outcome)
    }

    fn add_rocks(&mut self, count: usize) {
        for _ in 0..count.min(self.space.rocks.remaining_capacity()) {
            let height = self.chance.within(0..=px(FIELD_PX - 2 * ASTEROIDS.rock_radius_px.end()));
            self.space.rocks.push(new_rock(&mut self.chance, height));
        }
    }

    pub fn scene(&self) -> Space {
        self.space.clone()
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.space.ships.iter().map(|ship| {
            let lives = u8::from(!ship.crashed);
            Record {
                status: Status { score: self.seconds, lives, ..Status::default() },
                ..Record::default()
            }
        })
    }
}

/// A rock whose underside is `height` above the field.
fn new_rock(chance: &mut Chance, height: Sub) -> Rock {
    let radius = px(chance.within(ASTEROIDS.rock_radius_px.clone()));
    let center = [px(chance.within(0..=FIELD_PX)), -height - radius];
    Rock {
        area: Area::around(center, 2 * radius),
        speed: chance.within(ASTEROIDS.rock_speed_px_s.clone()),
    }
}

impl Ship {
    pub fn fly(&mut self, command: Command) {
        self.heading = [0; 2];
        for dir in [command.across, command.steer].into_iter().flatten() {
            self.heading[dir.axis()] = dir.sign() as i8;
        }
        for axis in 0..2 {
            self.area.at[axis] += i32::from(self.heading[axis]) * ASTEROIDS.ship_speed_px_s;
        }
        self.area = self.area.kept_inside(Area::FIELD.grown(-px(ASTEROIDS.edge_margin_px)));
    }
}

#[cfg(test)]
mod tests;
