//! Lines of fire. Enemies, the bot and auto-fire all judge them here.

use crate::map::{CellRect, Grid};
use crate::rules::{Power, Rules};
use crate::sim::{Area, Dir, Flag, Sub, px};

/// Nobody aims at the outermost part of a target.
const RIM_PX: i32 = 3;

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
