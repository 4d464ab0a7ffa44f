//! The holes that shells and blasts make.

use super::Battlefield;
use super::lattice::CELL;
use super::shells::Shot;
use crate::map::CellSet;
use crate::rules::{Power, TILE_PX, Terrain, WallDamage};
use crate::sim::event::Log;
use crate::sim::{Area, Dir, Happening, Shell, Sub, px};

impl Battlefield {
    pub(super) fn damage_wall(&mut self, shot: &Shot, log: &mut Log) {
        let Shell { area, dir, .. } = shot.shell;
        let breakable = self.grid.breakable(shot.power);
        let ahead = area.ahead(dir, 1).cells();
        let Some(touched) = breakable.extent_in(&ahead) else {
            // Another shell may have broken the wall in this very tick.
            let is_standing = self.grid.walls().any_in(&ahead);
            log.add(area, if is_standing { Happening::Ricochet { dir } } else { Happening::Spent });
            return;
        };
        let touched = Area::of_cells(&touched);
        let hole = match self.rules().wall_damage {
            WallDamage::OneCell => one_cell(touched, &shot.shell),
            WallDamage::HalfTile => half_tiles(touched, dir),
            WallDamage::TankWide => strip(touched, &shot.shell, shot.breadth),
        };
        self.demolish(hole, &breakable, dir, log);
    }

    /// Breaks all that a plain shell could in `area`, except the flag's house.
    pub(super) fn crush_walls(&mut self, area: Area, dir: Dir, log: &mut Log) {
        let mut breakable = self.grid.breakable(Power::Plain);
        if let Some(flag) = self.flag() {
            breakable.remove_rect(&flag.house.cells());
        }
        self.demolish(area, &breakable, dir, log);
    }

    /// Removes the cells of `breakable` that lie in `area`.
    pub(super) fn demolish(&mut self, area: Area, breakable: &CellSet, dir: Dir, log: &mut Log) {
        let cells = area.cells();
        let Some(extent) = breakable.extent_in(&cells) else { return };
        let broken = *breakable & CellSet::of(&cells);
        // A hole in several terrains looks and sounds like the first of them.
        let terrain = broken.iter().map(|cell| self.grid.get(cell)).min();
        let terrain = terrain.unwrap_or(Terrain::Empty);
        self.grid.paint(&broken, Terrain::Empty);
        log.add(Area::of_cells(&extent), Happening::WallBroken { terrain, dir });
    }
}

/// Of the `touched` cells, the one nearest to the shell's centre line.
fn one_cell(touched: Area, shell: &Shell) -> Area {
    let across = shell.dir.cross_axis();
    let nearest = shell.area.center()[across].clamp(touched.at[across], touched.end(across) - 1);
    touched.with_span(across, nearest - nearest % CELL, CELL)
}

/// The near half of each tile that was touched.
fn half_tiles(touched: Area, dir: Dir) -> Area {
    let whole_tiles_wide = rounded_out(touched, dir.cross_axis(), px(TILE_PX));
    rounded_out(whole_tiles_wide, dir.axis(), px(TILE_PX / 2))
}

fn rounded_out(area: Area, axis: usize, pitch: Sub) -> Area {
    let start = area.at[axis] / pitch * pitch;
    let end = (area.end(axis) + pitch - 1) / pitch * pitch;
    area.with_span(axis, start, end - start)
}

/// Whole cells, `breadth` wide round the shell, and never missing the ones that were touched.
fn strip(touched: Area, shell: &Shell, breadth: Sub) -> Area {
    let across = shell.dir.cross_axis();
    let whole_cells = (breadth + CELL - 1) / CELL * CELL;
    let width = whole_cells.max(touched.size[across]);
    let centred = (shell.area.center()[across] - width / 2 + CELL / 2).div_euclid(CELL) * CELL;
    let start = centred.clamp(touched.end(across) - width, touched.at[across]);
    touched.with_span(across, start, width)
}
