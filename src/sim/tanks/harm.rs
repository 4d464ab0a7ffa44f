//! The one path by which anything is harmed: a [`Hit`] on one thing, or a [`Blast`] on many.

use super::{Battlefield, sight};
use crate::rules::{Hazard, Perk, Power, Trigger};
use crate::sim::event::Log;
use crate::sim::{Area, Crew, Dir, Happening, Player, Roster, Sub, Tank, Team, px};

/// A round blast spares a tank that it only grazes by this much.
const GRAZE_PX: i32 = 4;

/// Who is behind a hit.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Source {
    Tank {
        crew: Crew,
        team: Team,
    },
    /// It is on nobody's team. A player may have set it going.
    Hazard {
        hazard: Hazard,
        by: Option<Player>,
    },
    /// The rules themselves.
    Field,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Hit {
    pub source: Source,
    pub damage: u8,
    pub force: Force,
    /// The way in which it sends a wreck.
    pub push: Option<Dir>,
}

/// How a hit arrives, which decides what can stop it.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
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
    /// Like a blunt hit, but it kicks a barrel away as it lights it.
    Dash,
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
    /// The disc that the area holds. It pushes outwards.
    Disc(Area),
    Cone {
        tank: Area,
        dir: Dir,
        length: Sub,
    },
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

    /// A hazard that this has set going.
    pub fn setting_off(self, hazard: Hazard) -> Self {
        Self::Hazard { hazard, by: self.player() }
    }

    /// A wreck gives no warning, so it harms a player only if a rival pushed it. The same goes for a
    /// player's shell once it is turned.
    fn spares(self, victims: Team, roster: &Roster) -> bool {
        match self {
            Self::Tank { team, .. } => team == victims,
            Self::Hazard { hazard: Hazard::Wreck, by: None } => victims != Team::Enemies,
            Self::Hazard {
                hazard: Hazard::Wreck | Hazard::Mirror | Hazard::Teleporter,
                by: Some(player),
            } => roster.team_of(player) == victims,
            Self::Hazard { .. } | Self::Field => false,
        }
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Tank { crew, .. } => crew.player(),
            Self::Hazard { by, .. } => by,
            Self::Field => None,
        }
    }

    pub fn hazard(self) -> Option<Hazard> {
        match self {
            Self::Hazard { hazard, .. } => Some(hazard),
            Self::Tank { .. } | Self::Field => None,
        }
    }
}

impl Hit {
    pub const fn blunt(source: Source, damage: u8) -> Self {
        Self { source, damage, force: Force::Blunt, push: None }
    }

    pub const fn piercing(source: Source, damage: u8) -> Self {
        Self { force: Force::Piercing, ..Self::blunt(source, damage) }
    }

    pub const fn pushing(self, dir: Dir) -> Self {
        Self { push: Some(dir), ..self }
    }

    /// It sends a barrel rolling as it lights it.
    pub const fn kicking(self) -> Self {
        Self { force: Force::Dash, ..self }
    }

    /// Shows that a shell has bounced off. Other hits fail unseen.
    pub fn glance_off(&self, log: &mut Log) {
        if let Force::Shell { area, dir, .. } = self.force {
            log.add(area, Happening::Ricochet { dir });
        }
    }

    fn is_stopped_by(&self, tank: &Tank) -> bool {
        if tank.is_armoured && matches!(self.source, Source::Tank { .. }) {
            return true;
        }
        match self.force {
            Force::Shell { dir, power, .. } => tank.shield_ticks > 0 || tank.deflects(dir, power),
            Force::Blunt | Force::Dash => tank.shield_ticks > 0,
            Force::Piercing => false,
        }
    }
}

impl Blast {
    pub const fn new(hit: Hit, shape: Shape) -> Self {
        Self { hit, shape, rubble: None }
    }

    pub const fn breaking(self, area: Area, dir: Dir) -> Self {
        Self { rubble: Some(Rubble { area, dir }), ..self }
    }

    fn hit_on(&self, body: Area) -> Option<Hit> {
        match self.shape {
            Shape::Box(area) => body.overlaps(area).then_some(self.hit),
            Shape::Disc(area) => {
                let is_caught = body.grown(-px(GRAZE_PX)).touches_disc(area);
                is_caught.then(|| self.hit.pushing(area.dir_to(body)))
            }
            Shape::Cone { tank, dir, length } => {
                let is_caught = sight::cone(tank, dir, length).any(|part| part.overlaps(body));
                is_caught.then_some(self.hit)
            }
        }
    }
}

impl Battlefield {
    /// Blasts wait in a queue, so that one that sets off another needs no recursion.
    pub(super) fn set_off(&mut self, blast: Blast) {
        // The queue has a place for every fixture and every tank to go off at once.
        _ = self.blasts.try_push(blast);
    }

    /// For a tank that is about to drive where it strikes.
    pub(super) fn set_off_at_once(&mut self, blast: Blast, log: &mut Log) {
        self.set_off(blast);
        self.resolve_blasts(log);
    }

    /// A round blast that breaks the bricks near its middle, lights bushes and cracks ice.
    pub(super) fn explode(&mut self, disc: Area, hit: Hit, log: &mut Log) {
        let disc = self.widened(disc, hit.source, log);
        let core = disc.grown(-disc.size[0] / 4);
        log.add(disc, Happening::Blast);
        self.set_off(Blast::new(hit, Shape::Disc(disc)).breaking(core, Dir::Down));
        self.light_bushes(disc.grown(-disc.size[0] / 6), hit.source, log);
        self.crack_ice(disc.grown(disc.size[0] / 8), log);
        if let Some(player) = hit.source.player() {
            self.pull_trigger(player, Trigger::Blast, disc);
        }
    }

    /// Tanks are hit before fixtures, so a blast flings the wrecks that it makes.
    pub(super) fn resolve_blasts(&mut self, log: &mut Log) {
        while let Some(blast) = self.blasts.pop_at(0) {
            for index in 0..self.units.len() {
                if let Some(hit) = blast.hit_on(self.units[index].tank.area)
                    && !self.shrugs_off(index, &blast, log)
                {
                    self.hit(Target::Unit(index), hit, log);
                }
            }
            for index in 0..self.fixtures.len() {
                if let Some(hit) = blast.hit_on(self.fixtures[index].fixture.area) {
                    self.hit(Target::Fixture(index), hit, log);
                }
            }
            if let Some(rubble) = blast.rubble {
                self.crush_walls(rubble.area, rubble.dir, log);
            }
        }
    }

    fn shrugs_off(&self, index: usize, blast: &Blast, log: &mut Log) -> bool {
        let tank = &self.units[index].tank;
        let Some(player) = tank.crew.player() else { return false };
        let has_flak =
            matches!(blast.shape, Shape::Disc(_)) && self.perks_of(player).has(Perk::Flak);
        if has_flak && !blast.hit.source.spares(tank.team, &self.given.roster) {
            self.show_perk(player, Perk::Flak, tank.area, log);
        }
        has_flak
    }

    pub(super) fn hit(&mut self, target: Target, hit: Hit, log: &mut Log) {
        match target {
            Target::Unit(index) => self.hit_unit(index, hit, log),
            Target::Fixture(index) => self.hit_fixture(index, hit, log),
        }
    }

    /// A destroyed tank stays in the list, with no hits left, until the tick's shells have landed.
    fn hit_unit(&mut self, index: usize, hit: Hit, log: &mut Log) {
        let unit = &mut self.units[index];
        let tank = &mut unit.tank;
        if hit.source.spares(tank.team, &self.given.roster) || tank.entering_ticks > 0 {
            return;
        }
        if hit.is_stopped_by(tank) || unit.unhittable_ticks > 0 {
            hit.glance_off(log);
            return;
        }
        if tank.hits_left == 0 {
            return;
        }
        // Only a piercing hit gets here through a shield.
        tank.shield_ticks = 0;
        match tank.crew {
            Crew::Player(player) => self.wound_player(index, player, hit, log),
            Crew::Enemy(kind) => self.wound_enemy(index, kind, hit, log),
        }
    }
}
