//! The one path by which anything is harmed: a [`Hit`] on one thing, or a [`Blast`] on many.

use super::Battlefield;
use crate::rules::{Power, TankKind};
use crate::sim::event::Log;
use crate::sim::{Area, Crew, Dir, Happening, Player, Tank, Team, px};

/// A round blast spares a tank that it only grazes by this much.
const GRAZE_PX: i32 = 4;

/// Who is behind a hit.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Source {
    Tank {
        crew: Crew,
        team: Team,
    },
    /// The rules themselves, which are on nobody's team.
    Field,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Hit {
    pub source: Source,
    pub damage: u8,
    pub force: Force,
}

/// How a hit arrives, which decides what can stop it.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Force {
    Shell {
        area: Area,
        dir: Dir,
        power: Power,
        /// The flag was warned of it.
        is_announced: bool,
    },
    /// A tank's shield stops it, but not a shield on its front.
    Blunt,
    /// Breaks any shield, and does its damage too.
    Piercing,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Blast {
    pub hit: Hit,
    pub shape: Shape,
    pub rubble: Option<Rubble>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Shape {
    Box(Area),
    /// The disc that the area holds.
    Disc(Area),
}

/// Where a blast breaks bricks. It spares the flag's house.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Rubble {
    pub area: Area,
    pub dir: Dir,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Unit(usize),
    Fixture(usize),
}

impl Source {
    pub fn of(tank: &Tank) -> Self {
        Self::Tank { crew: tank.crew, team: tank.team }
    }

    fn spares(self, victims: Team) -> bool {
        matches!(self, Self::Tank { team, .. } if team == victims)
    }

    fn player(self) -> Option<Player> {
        match self {
            Self::Tank { crew, .. } => crew.player(),
            Self::Field => None,
        }
    }
}

impl Hit {
    pub const fn blunt(source: Source, damage: u8) -> Self {
        Self { source, damage, force: Force::Blunt }
    }

    /// Shows that a shell has bounced off. Other hits fail unseen.
    pub fn glance_off(&self, log: &mut Log) {
        if let Force::Shell { area, dir, .. } = self.force {
            log.add(area, Happening::Ricochet { dir });
        }
    }

    fn is_stopped_by(&self, tank: &Tank) -> bool {
        match self.force {
            Force::Shell { dir, power, .. } => tank.shield_ticks > 0 || tank.deflects(dir, power),
            Force::Blunt => tank.shield_ticks > 0,
            Force::Piercing => false,
        }
    }
}

impl Blast {
    /// One blunt hit on everything in `shape`.
    pub const fn new(source: Source, shape: Shape) -> Self {
        Self { hit: Hit::blunt(source, 1), shape, rubble: None }
    }
}

impl Shape {
    fn catches(self, body: Area) -> bool {
        match self {
            Self::Box(area) => body.overlaps(area),
            Self::Disc(area) => body.grown(-px(GRAZE_PX)).touches_disc(area),
        }
    }
}

impl Battlefield {
    /// Blasts wait in a queue, so that one that sets off another needs no recursion.
    pub(super) fn set_off(&mut self, blast: Blast) {
        // The queue has a place for every fixture and every tank to go off at once.
        _ = self.blasts.try_push(blast);
    }

    pub(super) fn resolve_blasts(&mut self, log: &mut Log) {
        while let Some(blast) = self.blasts.pop_at(0) {
            for index in 0..self.units.len() {
                if blast.shape.catches(self.units[index].tank.area) {
                    self.hit(Target::Unit(index), blast.hit, log);
                }
            }
            for index in 0..self.fixtures.len() {
                if blast.shape.catches(self.fixtures[index].area) {
                    self.hit(Target::Fixture(index), blast.hit, log);
                }
            }
            if let Some(rubble) = blast.rubble {
                self.crush_walls(rubble.area, rubble.dir, log);
            }
        }
    }

    pub(super) fn hit(&mut self, target: Target, hit: Hit, log: &mut Log) {
        match target {
            Target::Unit(index) => self.hit_unit(index, hit, log),
            Target::Fixture(index) => self.hit_fixture(index, hit, log),
        }
    }

    /// A destroyed tank stays in the list, with no hits left, until the tick's shells have landed.
    fn hit_unit(&mut self, index: usize, hit: Hit, log: &mut Log) {
        let tank = &mut self.units[index].tank;
        if hit.source.spares(tank.team) || tank.entering_ticks > 0 {
            return;
        }
        if hit.is_stopped_by(tank) {
            hit.glance_off(log);
            return;
        }
        if tank.hits_left == 0 {
            return;
        }
        // Only a piercing hit gets here through a shield.
        tank.shield_ticks = 0;
        let killer = hit.source.player();
        match tank.crew {
            Crew::Player(player) if tank.mighty => self.shrink_player(index, player, log),
            Crew::Player(player) => self.destroy_player(index, player, killer, log),
            Crew::Enemy(_) if tank.hits_left > hit.damage => dent(tank, hit.damage, log),
            Crew::Enemy(kind) => self.destroy_enemy(index, kind, killer, log),
        }
    }

    fn shrink_player(&mut self, index: usize, player: Player, log: &mut Log) {
        let rules = &self.given.rules;
        let tank = &mut self.units[index].tank;
        tank.shield_ticks = rules.respawn_shield_ticks / 2;
        self.players[player.index()].loadout.size_px = tank.area.width_px() - rules.sizes.step_px;
        log.add(tank.area, Happening::Dented { crew: tank.crew });
    }

    fn destroy_player(
        &mut self,
        index: usize,
        player: Player,
        killer: Option<Player>,
        log: &mut Log,
    ) {
        let tank = &mut self.units[index].tank;
        tank.hits_left = 0;
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
        let record = &mut self.player_mut(player).record;
        record.status.lives -= 1;
        record.status.lives_lost = record.status.lives_lost.saturating_add(1);
        if let Some(killer) = killer {
            self.player_mut(killer).record.status.kills += 1;
        }
    }

    /// A kill that no player made pays nothing and drops nothing.
    fn destroy_enemy(
        &mut self,
        index: usize,
        kind: TankKind,
        killer: Option<Player>,
        log: &mut Log,
    ) {
        self.units[index].tank.hits_left = 0;
        let tank = self.units[index].tank;
        let points = if killer.is_some() { kind.enemy().points } else { 0 };
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points });
        let Some(killer) = killer else { return };
        let record = &mut self.player_mut(killer).record;
        record.status.kills += 1;
        record.status.score += points;
        record.kills_by_kind[kind as usize] += 1;
        if tank.marked {
            self.drop_pickup(tank.area, log);
        }
    }
}

fn dent(tank: &mut Tank, damage: u8, log: &mut Log) {
    let phase_before = tank.phase();
    tank.hits_left -= damage;
    log.add(tank.area, Happening::Dented { crew: tank.crew });
    if tank.phase() != phase_before {
        log.add(tank.area, Happening::BossEnraged);
    }
}
