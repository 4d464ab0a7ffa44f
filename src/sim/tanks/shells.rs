//! Shells in flight, and what they meet.

use arrayvec::ArrayVec;

use super::harm::{Force, Hit, Source, Target};
use super::relays::{self, Exit};
use super::{Battlefield, sight};
use crate::rules::{Hazard, Power, Special};
use crate::sim::event::Log;
use crate::sim::{Area, Happening, MAX_SHELLS, Shell, Sub, Team, px};

/// Two flights are compared this often in a tick, so that the fastest cannot pass between samples.
const SAMPLES: i32 = 8;
/// Of a shell that has come off a mirror or through a teleporter.
const TURNED_DAMAGE: u8 = 3;

/// The players have as many places in the list as the enemies, so neither crowds the other out.
const MOST_A_SIDE: usize = MAX_SHELLS / 2;

/// A shell, with what cannot be seen of it.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Shot {
    pub shell: Shell,
    /// How wide a hole it makes, where the rules let that vary.
    pub breadth: Sub,
    pub power: Power,
    pub damage: u8,
    /// Of a pellet.
    pub range: Sub,
    pub is_announced: bool,
    /// A pellet bounces once.
    pub has_bounced: bool,
    /// How often it has been turned or sent on, and by what last.
    pub relays: u8,
    pub via: Option<Hazard>,
    /// How many more tanks and wrecks it may go through.
    pub drills: u8,
    pub may_ricochet: bool,
    pub is_seeker: bool,
}

/// One shell's way during this tick.
#[derive(Clone, Copy)]
struct Flight {
    shell: Shell,
    distance: Sub,
    end: Option<End>,
}

#[derive(Clone, Copy)]
enum End {
    Edge,
    Wall,
    Body(Target),
    Relay(Exit),
    /// By another team's shell.
    Cancelled,
}

impl Shot {
    pub fn new(shell: Shell, power: Power) -> Self {
        Self {
            shell,
            breadth: shell.area.size[0],
            power,
            damage: 1,
            range: px(Special::Spread.rules().reach_px),
            is_announced: false,
            has_bounced: false,
            relays: 0,
            via: None,
            drills: 0,
            may_ricochet: false,
            is_seeker: false,
        }
    }

    fn hit(&self) -> Hit {
        let Shell { crew, team, area, dir, .. } = self.shell;
        let force = Force::Shell { area, dir, power: self.power, is_announced: self.is_announced };
        let gunner = Source::Tank { crew, team };
        let source = self.via.map_or(gunner, |hazard| gunner.setting_off(hazard));
        let damage = if self.via.is_some() { self.damage.max(TURNED_DAMAGE) } else { self.damage };
        Hit { source, damage, force, push: Some(dir) }
    }

    fn pass_on(&mut self, exit: Exit, log: &mut Log) {
        self.relays += 1;
        self.via = Some(exit.via);
        self.shell = Shell { area: exit.area, dir: exit.dir, flown: 0, ..self.shell };
        log.add(
            exit.area,
            if exit.via == Hazard::Mirror { Happening::Turned } else { Happening::Warped },
        );
    }

    /// Says whether it had its bounce left.
    fn bounce(&mut self) -> bool {
        let may_bounce = self.shell.drift.is_some() && !self.has_bounced;
        self.has_bounced = true;
        may_bounce
    }
}

impl Flight {
    fn path(&self) -> Area {
        self.shell.area.swept(self.shell.dir, self.distance)
    }

    fn is_cancelled(&self) -> bool {
        matches!(self.end, Some(End::Cancelled))
    }

    fn stop_at(&mut self, body: Area, target: Target) {
        if self.path().overlaps(body) {
            self.distance = self.shell.area.gap_to(body, self.shell.dir).max(0);
            self.end = Some(End::Body(target));
        }
    }

    fn at_sample(&self, sample: i32) -> Area {
        let distance = self.distance.min(self.shell.speed * sample / SAMPLES);
        self.shell.area.moved(self.shell.dir, distance)
    }

    /// Where this shell is when it meets the other.
    fn collision_with(&self, other: &Self) -> Option<Area> {
        let are_both_flying = !self.is_cancelled() && !other.is_cancelled();
        if !are_both_flying || !self.path().overlaps(other.path()) {
            return None;
        }
        let meets = |&sample: &i32| self.at_sample(sample).overlaps(other.at_sample(sample));
        Some(self.at_sample((0..=SAMPLES).find(meets)?))
    }
}

impl Battlefield {
    /// Says whether it was fired. With no room an enemy holds its fire, and a player's oldest
    /// shell is seen to fizzle out.
    pub(super) fn add_shot(&mut self, mut shot: Shot, log: &mut Log) -> bool {
        let player = shot.shell.crew.player();
        let is_alike = |other: &Shot| other.shell.crew.is_player() == player.is_some();
        if self.shots.iter().filter(|other| is_alike(other)).count() >= MOST_A_SIDE {
            let oldest = self.shots.iter().position(is_alike).filter(|_| player.is_some());
            let Some(oldest) = oldest else { return false };
            log.add(self.shots.remove(oldest).shell.area, Happening::Spent);
        }
        if let Some(player) = player {
            self.improve(&mut shot, player, log);
        }
        self.shots.push(shot);
        true
    }

    pub(super) fn fly_shells(&mut self, log: &mut Log) {
        let mut flights: ArrayVec<Flight, MAX_SHELLS> =
            self.shots.iter().map(|shot| self.flight_of(shot)).collect();
        cancel_opposing(&mut flights, log);
        let mut still_flying = 0;
        for (index, flight) in flights.iter().enumerate() {
            let mut shot = self.shots[index];
            shot.shell.area = shot.shell.area.moved(shot.shell.dir, flight.distance);
            shot.shell.flown += flight.distance;
            let flies_on = match flight.end {
                None => self.drift(&mut shot, log),
                Some(end) => self.land(&mut shot, end, log),
            };
            if flies_on {
                self.seek(&mut shot, log);
                self.shots[still_flying] = shot;
                still_flying += 1;
            }
        }
        self.shots.truncate(still_flying);
    }

    /// The whole path is tested, so no shell tunnels however fast it is.
    fn flight_of(&self, shot: &Shot) -> Flight {
        let shell = shot.shell;
        let distance = sight::clear_range(&self.grid, shell.area, shell.dir, shell.speed);
        let end = if distance == shell.speed {
            None
        } else if distance == shell.area.gap_to_edge(shell.dir) {
            Some(End::Edge)
        } else {
            Some(End::Wall)
        };
        let mut flight = Flight { shell, distance, end };
        if let Some((distance, exit)) =
            relays::next(shell.area, shell.dir, distance, self.fixtures())
        {
            flight = Flight { shell, distance, end: Some(End::Relay(exit)) };
        }
        // Once it is turned, an enemy's shell knows no friend.
        let is_stray = shot.via.is_some() && shell.team == Team::Enemies;
        for (index, fixture) in self.numbered_fixtures() {
            if fixture.stops_shells_of(shell.team) {
                flight.stop_at(fixture.area, Target::Fixture(index));
            }
        }
        for (index, tank) in self.tanks().enumerate() {
            if (tank.team != shell.team || is_stray) && tank.entering_ticks == 0 {
                flight.stop_at(tank.area, Target::Unit(index));
            }
        }
        flight
    }

    /// Moves a pellet sideways. Says whether the shell flies on.
    fn drift(&self, shot: &mut Shot, log: &mut Log) -> bool {
        let Shell { area, dir, flown, drift: Some(drift), .. } = shot.shell else { return true };
        let next = area.moved(dir.clockwise(), drift);
        let is_in_range = flown < shot.range;
        let is_clear =
            Area::FIELD.contains(next) && self.grid.walls_in(next.cells()).next().is_none();
        if is_in_range && is_clear {
            shot.shell.area = next;
        } else if is_in_range && shot.bounce() {
            shot.shell.drift = Some(-drift);
        } else {
            log.add(area, Happening::Spent);
            return false;
        }
        true
    }

    /// Says whether the shell flies on.
    fn land(&mut self, shot: &mut Shot, end: End, log: &mut Log) -> bool {
        let Shell { area, dir, drift, .. } = shot.shell;
        match end {
            End::Cancelled => {}
            End::Relay(exit) if usize::from(shot.relays) < relays::MOST_RELAYS => {
                shot.pass_on(exit, log);
                return true;
            }
            End::Edge | End::Wall if shot.bounce() => {
                shot.shell.dir = dir.opposite();
                // Its right is now its left.
                shot.shell.drift = drift.map(|drift| -drift);
                log.add(area, Happening::Ricochet { dir });
                return true;
            }
            End::Wall if drift.is_none() => {
                self.note_shell_on_house(&shot.shell);
                self.damage_wall(shot, log);
                return self.ricochet(shot, log);
            }
            End::Edge | End::Wall if self.ricochet(shot, log) => return true,
            End::Edge | End::Wall | End::Relay(_) => log.add(area, Happening::Spent),
            End::Body(target) => {
                self.hit(target, shot.hit(), log);
                return self.follow_through(shot, target, log);
            }
        }
        false
    }

    /// Destroys the shells of other teams that are `is_caught`.
    pub(super) fn cancel_shells(
        &mut self,
        spared: Team,
        is_caught: impl Fn(Area) -> bool,
        log: &mut Log,
    ) {
        self.shots.retain(|shot| {
            let is_cancelled = shot.shell.team != spared && is_caught(shot.shell.area);
            if is_cancelled {
                log.add(shot.shell.area, Happening::ShellsCancelled);
            }
            !is_cancelled
        });
    }
}

fn cancel_opposing(flights: &mut [Flight], log: &mut Log) {
    for first in 0..flights.len() {
        for second in 0..flights.len() {
            // Takes each pair of different teams once.
            if flights[first].shell.team < flights[second].shell.team
                && let Some(area) = flights[first].collision_with(&flights[second])
            {
                log.add(area, Happening::ShellsCancelled);
                flights[first].end = Some(End::Cancelled);
                flights[second].end = Some(End::Cancelled);
            }
        }
    }
}
