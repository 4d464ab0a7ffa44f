//! Lines of fire. Enemies, the bot and auto-fire all judge them here.

use crate::map::Grid;
use crate::rules::Rules;
use crate::sim::{Area, Dir, Flag, Sub, px};

/// Where a tank's shell starts: its front at the muzzle.
pub fn muzzle(rules: &Rules, tank: Area, dir: Dir) -> Area {
    let side = rules.shell_px.map_or(tank.size[0] / 4, px);
    Area::around(tank.center(), side).moved(dir, (tank.size[0] - side) / 2)
}

/// How far a shell gets before a wall or the edge, up to `limit`.
#[inline]
pub fn clear_range(grid: &Grid, shell: Area, dir: Dir, limit: Sub) -> Sub {
    let limit = limit.min(shell.gap_to_edge(dir)).max(0);
    let cells = shell.swept(dir, limit).cells();
    let walls = [grid.brick(), grid.steel()].into_iter().filter(|wall| wall.any_in(&cells));
    let gaps =
        walls.filter_map(|wall| Some(shell.gap_to(Area::of_cells(&wall.extent_in(&cells)?), dir)));
    gaps.fold(limit, Sub::min).max(0)
}

/// Whether a shell gets as far as `range`.
#[inline]
pub fn is_clear(grid: &Grid, shell: Area, dir: Dir, range: Sub) -> bool {
    clear_range(grid, shell, dir, range) == range
}

/// Everything a shell would pass through.
pub fn lane(grid: &Grid, shell: Area, dir: Dir) -> Area {
    shell.swept(dir, clear_range(grid, shell, dir, Sub::MAX))
}

/// How far away `target` is, if it is in the shell's way. Walls are not considered.
pub fn range_to(shell: Area, dir: Dir, target: Area) -> Option<Sub> {
    let in_line =
        shell.overlaps_on(target, dir.cross_axis()) && target.front(dir) > shell.front(dir);
    in_line.then(|| shell.gap_to(target, dir).max(0))
}

/// Whether the first thing that a shell would meet, tanks aside, is the flag or its wall.
pub fn endangers(grid: &Grid, flag: Option<&Flag>, shell: Area, dir: Dir) -> bool {
    flag.is_some_and(|flag| {
        if !shell.overlaps_on(flag.house, dir.cross_axis()) {
            return false;
        }
        let lane = lane(grid, shell, dir);
        let struck = lane.ahead(dir, 1);
        lane.overlaps(flag.area) || struck.overlaps(flag.house) && Area::FIELD.contains(struck)
    })
}

/// Whether bricks, and no steel, are what a shell would meet within `range`.
pub fn faces_bricks(grid: &Grid, shell: Area, dir: Dir, range: Sub) -> bool {
    let clear = clear_range(grid, shell, dir, range);
    clear < range && grid.brick().any_in(&shell.moved(dir, clear).ahead(dir, 1).cells())
}
