//! Lines of fire. Enemies, the bot and auto-fire all judge them here.

use super::relays::{self, Leg, Line};
use crate::map::{CellRect, Grid};
use crate::rules::{Power, Rules, Special};
use crate::sim::{Area, Dir, Fixture, Flag, Sub, px};

/// Nobody aims at the outermost part of a target.
const RIM_PX: i32 = 3;
/// From the muzzle outwards.
const CONE_WIDTHS_PX: [i32; 3] = [30, 52, 74];
const RAIL_CORE_PX: i32 = 4;
const RAIL_WIDTH_PX: i32 = 22;

/// Where a tank's shell starts: its front at the muzzle.
pub fn muzzle(rules: &Rules, tank: Area, dir: Dir) -> Area {
    let side = rules.shell_px.map_or(tank.size[0] / 4, px);
    Area::around(tank.center(), side).moved(dir, (tank.size[0] - side) / 2)
}

/// The part of a target that is worth aiming at.
pub fn core_of(target: Area) -> Area {
    target.grown(-px(RIM_PX))
}

/// How far a shell gets before a wall or the edge, up to `limit`.
#[inline]
pub fn clear_range(grid: &Grid, shell: Area, dir: Dir, limit: Sub) -> Sub {
    range_before(shell, dir, limit, |cells| grid.walls_in(cells))
}

/// How far a tank gets before solid ground or the edge, up to `limit`.
pub fn room_ahead(grid: &Grid, tank: Area, dir: Dir, limit: Sub) -> Sub {
    range_before(tank, dir, limit, |cells| grid.solids_in(cells))
}

#[inline]
fn range_before<Stops: Iterator<Item = CellRect>>(
    body: Area,
    dir: Dir,
    limit: Sub,
    stops_in: impl FnOnce(CellRect) -> Stops,
) -> Sub {
    let limit = limit.min(body.gap_to_edge(dir)).max(0);
    let stops = stops_in(body.swept(dir, limit).cells());
    let gaps = stops.map(|stop| body.gap_to(Area::of_cells(&stop), dir));
    gaps.fold(limit, Sub::min).max(0)
}

/// Whether a shell gets as far as `range`.
#[inline]
pub fn is_clear(grid: &Grid, shell: Area, dir: Dir, range: Sub) -> bool {
    clear_range(grid, shell, dir, range) == range
}

/// How far away `target` is, if it is in the shell's way. Walls are not considered.
pub fn range_to(shell: Area, dir: Dir, target: Area) -> Option<Sub> {
    let is_in_line = shell.overlaps_on(target, dir.cross_axis());
    let is_ahead = target.front(dir) > shell.front(dir);
    (is_in_line && is_ahead).then(|| shell.gap_to(target, dir).max(0))
}

/// Whether the first thing that a shell would meet, tanks aside, is the flag or its wall.
pub fn endangers(grid: &Grid, flag: Option<&Flag>, shell: Area, dir: Dir) -> bool {
    let Some(flag) = flag else { return false };
    if !shell.overlaps_on(flag.house, dir.cross_axis()) {
        return false;
    }
    let lane = shell.swept(dir, clear_range(grid, shell, dir, Sub::MAX));
    let struck = lane.ahead(dir, 1);
    let strikes_house = struck.overlaps(flag.house) && Area::FIELD.contains(struck);
    lane.overlaps(flag.area) || strikes_house
}

/// Whether a shell would meet, within `range`, a wall that it can break.
pub fn faces_breakable(grid: &Grid, shell: Area, dir: Dir, range: Sub, power: Power) -> bool {
    let clear = clear_range(grid, shell, dir, range);
    let struck = shell.moved(dir, clear).ahead(dir, 1);
    clear < range && grid.is_breakable_in(&struck.cells(), power)
}

/// The strip of `width` that runs for `length` from a tank's front.
fn lane_ahead(tank: Area, dir: Dir, width: Sub, length: Sub) -> Area {
    let across = dir.cross_axis();
    tank.ahead(dir, length).with_span(across, tank.center()[across] - width / 2, width)
}

/// How far a flamer reaches before a wall.
pub fn flame_length(grid: &Grid, tank: Area, dir: Dir) -> Sub {
    let nozzle = lane_ahead(tank, dir, px(2), 1).moved(dir, -1);
    clear_range(grid, nozzle, dir, px(Special::Flamer.rules().reach_px))
}

/// A flame of `length`, as boxes that widen.
pub fn cone(tank: Area, dir: Dir, length: Sub) -> impl Iterator<Item = Area> {
    let part_length = px(Special::Flamer.rules().reach_px) / CONE_WIDTHS_PX.len() as Sub;
    (0..).zip(CONE_WIDTHS_PX).filter_map(move |(part, width_px)| {
        let start = part * part_length;
        let length = part_length.min(length - start);
        (length > 0).then(|| lane_ahead(tank, dir, px(width_px), length).moved(dir, start))
    })
}

/// It goes through tanks and bricks, as far as the first wall that a plain shell cannot break.
pub fn rail_line<'a>(
    grid: &Grid,
    tank: Area,
    dir: Dir,
    fixtures: impl Iterator<Item = &'a Fixture> + Clone,
) -> Line {
    let core = Area::around(tank.center(), px(RAIL_CORE_PX));
    let start = core.moved(dir, (tank.size[0] - core.size[0]) / 2);
    let cover = grid.cover(Power::Plain);
    relays::trace(start, dir, fixtures, |core, dir| {
        let to_edge = core.gap_to_edge(dir);
        let wall = cover.extent_in(&core.ahead(dir, to_edge).cells());
        wall.map_or(to_edge, |wall| core.gap_to(Area::of_cells(&wall), dir).max(0))
    })
}

pub fn rail_beam(leg: &Leg) -> Area {
    lane_ahead(leg.start, leg.dir, px(RAIL_WIDTH_PX), leg.length)
}

/// Whether a tank that goes on in `dir` is pushing at a gate.
pub fn faces_gate(grid: &Grid, tank: Area, dir: Dir) -> bool {
    grid.barriers().any_in(&tank.ahead(dir, 1).cells())
}
