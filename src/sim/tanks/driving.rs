//! Moving tanks: stopping flush, slipping round corners, coming to rest and sliding on ice.

use super::Battlefield;
use super::harm::{Hit, Source, Target};
use crate::rules::{DeviceKind, FixtureKind, Perk, SCRAP};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Sub, Tank, px};

/// The longest slide on ice.
const GLIDE_TICKS: u8 = 24;
/// A slide goes at the tank's speed times the ticks that it has left, divided by this.
const GLIDE_DIVISOR: Sub = 28;
/// However far the rules nudge, a tank is never nudged by more than this much of its width.
const MOST_NUDGE_PERCENT: Sub = 40;
const SHOVE_TICKS: u8 = 12;
/// A shove goes at this speed for each tick that it has left.
const SHOVE_PX_S_A_TICK: Sub = 35;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Drive {
    /// It tried to drive during the last tick and got no further.
    pub stalled: bool,
    /// It was slid sideways instead.
    pub nudged: bool,
    glide_dir: Dir,
    /// Builds up while it drives on ice.
    glide_ticks: u8,
    shove_dir: Dir,
    shove_ticks: u8,
}

impl Drive {
    pub fn shove(&mut self, dir: Dir) {
        self.shove_dir = dir;
        self.shove_ticks = SHOVE_TICKS;
    }
}

impl Battlefield {
    pub(super) fn drive(&mut self, index: usize, steer: Option<Dir>) {
        let speed = self.stats_of(&self.units[index]).speed_px_s;
        let facing = self.units[index].tank.dir;
        if self.units[index].tank.hull().is_some() {
            self.units[index].tank.dir = steer.unwrap_or(facing);
            return;
        }
        if steer.is_none_or(|dir| dir.axis() != facing.axis()) {
            self.come_to_rest(index);
        }
        let mut advanced = 0;
        let mut nudged = false;
        if let Some(dir) = steer {
            self.units[index].tank.dir = dir;
            advanced = self.advance(index, dir, speed);
            if advanced == 0 {
                nudged = self.nudge(index, dir, speed);
            }
        }
        let driven = if advanced > 0 { steer } else { None };
        self.glide(index, driven, speed);
        self.give_way_to_shove(index);
        let unit = &mut self.units[index];
        unit.tank.speed = advanced;
        unit.drive.stalled = steer.is_some() && advanced == 0;
        unit.drive.nudged = nudged;
    }

    fn give_way_to_shove(&mut self, index: usize) {
        let Drive { shove_dir, shove_ticks, .. } = self.units[index].drive;
        if shove_ticks > 0 {
            self.advance(index, shove_dir, SHOVE_PX_S_A_TICK * Sub::from(shove_ticks));
            self.units[index].drive.shove_ticks -= 1;
        }
    }

    /// Anyone who drives into a block pushes it, and a player a wreck or a switch. A large player
    /// crushes bricks and scouts too.
    pub(super) fn barge(&mut self, index: usize, log: &mut Log) {
        if !self.units[index].drive.stalled {
            return;
        }
        let tank = self.units[index].tank;
        let ahead = tank.area.ahead(tank.dir, 1);
        let hit = Hit::blunt(Source::of(&tank), 1).pushing(tank.dir);
        if tank.mighty {
            if !self.units[index].drive.nudged {
                self.crush_walls(ahead, tank.dir, log);
            }
            let juggernaut =
                tank.crew.player().filter(|&player| self.perks_of(player).has(Perk::Juggernaut));
            for other in 0..self.units.len() {
                let victim = self.units[other].tank;
                if !victim.area.overlaps(ahead) || victim.team == tank.team {
                    continue;
                }
                if victim.area.width_px() <= SCRAP.crushes_px {
                    self.hit(Target::Unit(other), hit, log);
                } else if let Some(player) = juggernaut.filter(|_| !victim.crew.is_boss()) {
                    self.show_perk(player, Perk::Juggernaut, victim.area, log);
                    self.hit(Target::Unit(other), hit, log);
                }
            }
        }
        for other in 0..self.fixtures.len() {
            let fixture = self.fixtures[other].fixture;
            let is_rammed = match fixture.kind {
                FixtureKind::Device(DeviceKind::Block) => true,
                FixtureKind::Wreck | FixtureKind::Device(DeviceKind::Switch) => {
                    tank.crew.is_player()
                }
                _ => false,
            };
            if is_rammed && fixture.area.overlaps(ahead) {
                self.hit(Target::Fixture(other), hit, log);
            }
        }
    }

    /// Whether a tank could stand on `area`, if the one with `own_id` were not there.
    pub(super) fn is_free(&self, area: Area, own_id: Option<u16>) -> bool {
        !self.grid.is_solid_in(&area.cells()) && self.is_vacant(area, own_id)
    }

    /// Like [`Self::is_free`], whatever the terrain.
    pub(super) fn is_vacant(&self, area: Area, own_id: Option<u16>) -> bool {
        Area::FIELD.contains(area) && self.bodies_in(area, own_id).next().is_none()
    }

    /// The other tanks and the solid fixtures that overlap `area`.
    pub(super) fn bodies_in(&self, area: Area, own_id: Option<u16>) -> impl Iterator<Item = Area> {
        let others = self.tanks().filter(move |tank| Some(tank.id) != own_id && tank.hits_left > 0);
        let bodies = others.map(|tank| tank.area).chain(self.solid_fixtures());
        bodies.filter(move |body| body.overlaps(area))
    }

    /// What would be in the way of a tank if it stood on `area`, the edge aside.
    fn obstacles(&self, area: Area, own_id: u16) -> impl Iterator<Item = Area> {
        let terrain = self.grid.solids_in(area.cells()).map(|cells| Area::of_cells(&cells));
        terrain.chain(self.bodies_in(area, Some(own_id)))
    }

    /// Moves up to `distance`, stopping flush with whatever is in the way. Returns how far it got.
    pub(super) fn advance(&mut self, index: usize, dir: Dir, distance: Sub) -> Sub {
        let Tank { area, id, .. } = self.units[index].tank;
        let obstacles = self.obstacles(area.ahead(dir, distance), id);
        let gaps = obstacles.map(|obstacle| area.gap_to(obstacle, dir));
        let travelled = gaps.fold(distance.min(area.gap_to_edge(dir)), Sub::min).max(0);
        self.units[index].tank.area = area.moved(dir, travelled);
        travelled
    }

    /// Slides a blocked tank towards an opening that it only just missed. Says whether it moved.
    fn nudge(&mut self, index: usize, dir: Dir, speed: Sub) -> bool {
        let tank = self.units[index].tank;
        let opening_on = |side| Some((side, self.shift_to_opening(&tank, dir, side)?));
        let openings = dir.sides().into_iter().filter_map(opening_on);
        let Some((side, shift)) = openings.min_by_key(|&(_, shift)| shift) else { return false };
        self.advance(index, side, shift.min(speed)) > 0
    }

    /// How far to `side` the tank must go to drive on in `dir`, if that is only a little.
    fn shift_to_opening(&self, tank: &Tank, dir: Dir, side: Dir) -> Option<Sub> {
        let Tank { area, id, .. } = *tank;
        let reach = px(self.rules().nudge_px).min(area.size[0] * MOST_NUDGE_PERCENT / 100);
        let to_clear = |obstacle| -area.gap_to(obstacle, side.opposite());
        let shift = self.obstacles(area.ahead(dir, 1), id).map(to_clear).max()?;
        let is_way_in = shift <= reach
            && self.is_free(area.swept(side, shift), Some(id))
            && self.is_free(area.moved(side, shift).moved(dir, 1), Some(id));
        is_way_in.then_some(shift)
    }

    /// Finishes the step to the next resting line, or goes back to the last if that is blocked.
    fn come_to_rest(&mut self, index: usize) {
        let Some(pitch) = self.rules().rest_on_px.map(px) else { return };
        if self.units[index].drive.glide_ticks > 0 {
            return;
        }
        for axis in 0..2 {
            let Tank { area, dir: facing, id, .. } = self.units[index].tank;
            let dir = if axis == facing.axis() { facing } else { Dir::along(axis, 1) };
            let onward = (-area.front(dir)).rem_euclid(pitch);
            let stops = [area.moved(dir, onward), area.moved(dir, onward - pitch)];
            if onward > 0
                && let Some(stop) = stops.into_iter().find(|&stop| self.is_free(stop, Some(id)))
            {
                self.units[index].tank.area = stop;
            }
        }
    }

    /// On ice a tank keeps some of its motion after it stops driving that way.
    fn glide(&mut self, index: usize, driven: Option<Dir>, speed: Sub) {
        let unit = &mut self.units[index];
        let drive = &mut unit.drive;
        if !self.grid.is_slippery_in(&unit.tank.area.middle().cells()) {
            drive.glide_ticks = 0;
        } else if let Some(dir) = driven
            && (drive.glide_ticks == 0 || dir == drive.glide_dir)
        {
            drive.glide_dir = dir;
            drive.glide_ticks = (drive.glide_ticks + 1).min(GLIDE_TICKS);
        } else if drive.glide_ticks > 0 {
            let step = speed * Sub::from(drive.glide_ticks) / GLIDE_DIVISOR;
            let dir = drive.glide_dir;
            drive.glide_ticks -= 1;
            if self.advance(index, dir, step) < step {
                self.units[index].drive.glide_ticks = 0;
            }
        }
    }
}
