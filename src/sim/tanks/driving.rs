//! Moving tanks: stopping flush, slipping round corners, coming to rest and sliding on ice.

use super::*;

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Drive {
    /// It tried to drive during the last tick and got no further.
    pub stalled: bool,
    /// It was slid sideways instead.
    pub nudged: bool,
    glide_dir: Dir,
    /// Builds up while it drives on ice.
    glide_ticks: u8,
}

impl World {
    pub(super) fn drive(&mut self, index: usize, steer: Option<Dir>) {
        let Unit { tank, stats, .. } = self.units[index];
        let (mut advanced, mut nudged) = (0, false);
        if steer.is_none_or(|dir| dir.axis() != tank.dir.axis()) {
            self.come_to_rest(index);
        }
        if let Some(dir) = steer {
            self.units[index].tank.dir = dir;
            advanced = self.advance(index, dir, stats.speed_px_s);
            nudged = advanced == 0 && self.nudge(index, dir);
        }
        self.glide(index, steer.filter(|_| advanced > 0));
        let unit = &mut self.units[index];
        unit.tank.speed = advanced;
        (unit.drive.stalled, unit.drive.nudged) = (steer.is_some() && advanced == 0, nudged);
    }

    /// What would be in the way of the tank with id `own` if it stood on `area`, the edge aside.
    fn obstacles(&self, area: Area, own: u16) -> impl Iterator<Item = Area> {
        let cells = area.cells();
        let terrain = [self.grid.brick(), self.grid.steel(), self.grid.water()];
        let terrain = terrain.into_iter().filter_map(move |layer| {
            layer
                .any_in(&cells)
                .then(|| layer.extent_in(&cells))?
                .map(|cells| Area::of_cells(&cells))
        });
        let others = self.tanks().filter(move |tank| tank.id != own).map(|tank| tank.area);
        let bodies = others.chain(self.flag.map(|flag| flag.area));
        terrain.chain(bodies.filter(move |body| body.overlaps(area)))
    }

    /// Moves up to `distance`, stopping flush with whatever is in the way. Returns how far it got.
    fn advance(&mut self, index: usize, dir: Dir, distance: Sub) -> Sub {
        let Tank { area, id, .. } = self.units[index].tank;
        let gaps =
            self.obstacles(area.ahead(dir, distance), id).map(|other| area.gap_to(other, dir));
        let travelled = gaps.fold(distance.min(area.gap_to_edge(dir)), Sub::min).max(0);
        self.units[index].tank.area = area.moved(dir, travelled);
        travelled
    }

    /// Slides a blocked tank towards an opening that it only just missed.
    fn nudge(&mut self, index: usize, dir: Dir) -> bool {
        let Unit { tank: Tank { area, id, .. }, stats, .. } = self.units[index];
        let reach = px(self.rules().nudge_px).min(area.size[0] * 2 / 5);
        let opening = |side: Dir| {
            let overhangs = self.obstacles(area.ahead(dir, 1), id).map(|other| other.front(side));
            let shift = overhangs.max()? + area.front(side.opposite());
            let is_way_in = shift <= reach
                && self.is_free(area.swept(side, shift), Some(id))
                && self.is_free(area.moved(side, shift).moved(dir, 1), Some(id));
            is_way_in.then_some((shift, side))
        };
        let sides = [dir.clockwise(), dir.clockwise().opposite()];
        let nearest = sides.into_iter().filter_map(opening).min_by_key(|&(shift, _)| shift);
        nearest
            .is_some_and(|(shift, side)| self.advance(index, side, shift.min(stats.speed_px_s)) > 0)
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
                && let Some(stop) = stops.into_iter().find(|&s| self.is_free(s, Some(id)))
            {
                self.units[index].tank.area = stop;
            }
        }
    }

    /// On ice a tank keeps some of its motion after it stops driving that way.
    fn glide(&mut self, index: usize, driven: Option<Dir>) {
        let Unit { tank, stats, drive, .. } = &mut self.units[index];
        if !self.grid.ice().any_in(&Area::around(tank.area.center(), 2).cells()) {
            drive.glide_ticks = 0;
        } else if let Some(dir) =
            driven.filter(|&dir| drive.glide_ticks == 0 || dir == drive.glide_dir)
        {
            (drive.glide_dir, drive.glide_ticks) =
                (dir, (drive.glide_ticks + 1).min(Rules::GLIDE_TICKS));
        } else if drive.glide_ticks > 0 {
            let step =
                stats.speed_px_s * Sub::from(drive.glide_ticks) / Sub::from(Rules::GLIDE_TICKS + 4);
            let dir = drive.glide_dir;
            drive.glide_ticks -= 1;
            if self.advance(index, dir, step) < step {
                self.units[index].drive.glide_ticks = 0;
            }
        }
    }
}
