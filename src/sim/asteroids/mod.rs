//! Asteroids: dodge falling rocks for as long as possible.

use super::event::Log;
use super::roster::are_one_team;
use super::{
    Area, Chance, Command, Commands, Defeat, Dir, Happening, Outcome, PerPlayer, Record, Rock,
    Roster, Setup, Ship, Space, Status, Sub, px,
};
use crate::rules::{ASTEROIDS, FIELD_PX, TICKS_PER_SECOND};

#[derive(Clone, Debug, Hash)]
pub(super) struct Sky {
    space: Space,
    roster: Roster,
    chance: Chance,
    seconds: u32,
}

impl Sky {
    pub fn new(setup: &Setup) -> Self {
        let (middle_px, y_px) = ASTEROIDS.start_px;
        let row_px = (setup.roster.count() as i32 - 1) * ASTEROIDS.start_spacing_px;
        let in_a_row = PerPlayer::from_fn(|player| {
            middle_px - row_px / 2 + player.index() as i32 * ASTEROIDS.start_spacing_px
        });
        let starts_px = setup.hand_out(in_a_row, |x| x);
        let ships = setup.roster.players().map(|player| {
            let center = [px(starts_px[player]), px(y_px)];
            let area = Area::around(center, px(2 * ASTEROIDS.ship_radius_px));
            Ship { player, area, heading: [0; 2], crashed: false }
        });
        let mut sky = Self {
            space: Space { ships: ships.collect(), ..Space::default() },
            roster: setup.roster,
            chance: Chance::new(setup.seed),
            seconds: 0,
        };
        sky.add_rocks(ASTEROIDS.first_rocks);
        sky
    }

    pub fn step(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        self.seconds = log.tick / TICKS_PER_SECOND;
        if log.tick.is_multiple_of(ASTEROIDS.add_every_ticks.into()) {
            self.add_rocks(ASTEROIDS.added_rocks);
            log.add(Area::FIELD, Happening::MoreRocks);
        }
        self.move_rocks();
        self.fly_ships(commands, log);
        self.judge()
    }

    fn add_rocks(&mut self, count: usize) {
        let highest = px(FIELD_PX - 2 * ASTEROIDS.rock_radius_px.end());
        for _ in 0..count.min(self.space.rocks.remaining_capacity()) {
            let height = self.chance.within(0..=highest);
            self.space.rocks.push(new_rock(&mut self.chance, height));
        }
    }

    fn move_rocks(&mut self) {
        for rock in &mut self.space.rocks {
            rock.area = rock.area.moved(Dir::Down, rock.speed);
            if rock.area.at[1] >= px(FIELD_PX) {
                *rock = new_rock(&mut self.chance, 0);
            }
        }
    }

    fn fly_ships(&mut self, commands: Commands, log: &mut Log) {
        for ship in self.space.ships.iter_mut().filter(|ship| !ship.crashed) {
            ship.fly(commands[ship.player]);
            ship.crashed = self.space.rocks.iter().any(|rock| rock.area.discs_overlap(ship.area));
            if ship.crashed {
                log.add(ship.area, Happening::Crashed { player: ship.player });
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let flying = self.space.ships.iter().filter(|ship| !ship.crashed);
        let teams = flying.map(|ship| self.roster.team_of(ship.player));
        let Some(first) = teams.clone().next() else {
            return Some(Outcome::Lost(Defeat::Crashed));
        };
        let has_outlasted_rivals = self.roster.has_rivals() && are_one_team(teams);
        has_outlasted_rivals.then_some(Outcome::Winner(first))
    }

    pub fn scene(&self) -> Space {
        self.space.clone()
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.space.ships.iter().map(|ship| {
            let status = Status {
                team: self.roster.team_of(ship.player),
                lives: if ship.crashed { 0 } else { 1 },
                score: self.seconds,
                ..Status::default()
            };
            Record { status, ..Record::default() }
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
