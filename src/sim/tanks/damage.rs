//! What a hit does to a wall or a tank.

use super::*;
use crate::map::CellRect;
use crate::rules::{CELL_PX, TILE_PX, Terrain, WallDamage};

const CELL: Sub = px(CELL_PX);

/// Of the `touched` cells, the one nearest to the shell's centre line.
fn one_cell(mut touched: Area, Shell { area, dir, .. }: Shell) -> Area {
    let across = dir.cross_axis();
    let nearest = area.center()[across].clamp(touched.at[across], touched.end(across) - 1);
    (touched.at[across], touched.size[across]) = (nearest - nearest % CELL, CELL);
    touched
}

/// The near half of each tile that was touched.
fn half_tiles(mut touched: Area, dir: Dir) -> Area {
    for (axis, pitch) in [(dir.cross_axis(), px(TILE_PX)), (dir.axis(), px(TILE_PX / 2))] {
        let (start, end) = (touched.at[axis] / pitch, (touched.end(axis) + pitch - 1) / pitch);
        (touched.at[axis], touched.size[axis]) = (start * pitch, (end - start) * pitch);
    }
    touched
}

/// Whole cells, `breadth` wide round the shell, and never missing the ones that were touched.
fn strip(mut touched: Area, Shell { area, dir, .. }: Shell, breadth: Sub) -> Area {
    let across = dir.cross_axis();
    let width = ((breadth + CELL - 1) / CELL * CELL).max(touched.size[across]);
    let start = (area.center()[across] - width / 2 + CELL / 2).div_euclid(CELL) * CELL;
    touched.at[across] = start.clamp(touched.end(across) - width, touched.at[across]);
    touched.size[across] = width;
    touched
}

impl World {
    pub(super) fn damage_wall(&mut self, shot: shells::Shot, log: &mut Log) {
        let Shell { area, dir, .. } = shot.shell;
        let breakable = if shot.mighty { self.grid.walls() } else { *self.grid.brick() };
        let Some(touched) = breakable.extent_in(&area.ahead(dir, 1).cells()) else {
            return log.add(area, Happening::Ricochet { dir });
        };
        let touched = Area::of_cells(&touched);
        let hole = match self.rules().wall_damage {
            WallDamage::OneCell => one_cell(touched, shot.shell),
            WallDamage::HalfTile => half_tiles(touched, dir),
            WallDamage::TankWide => strip(touched, shot.shell, shot.breadth),
        };
        self.demolish(&hole.cells(), &breakable, dir, log);
    }

    /// Removes the cells of `breakable` that lie in `cells`.
    pub(super) fn demolish(
        &mut self,
        cells: &CellRect,
        breakable: &CellSet,
        dir: Dir,
        log: &mut Log,
    ) {
        let Some(extent) = breakable.extent_in(cells) else { return };
        let broken = *breakable & CellSet::of(cells);
        let is_brick = !(broken & *self.grid.brick()).is_empty();
        let terrain = if is_brick { Terrain::Brick } else { Terrain::Steel };
        self.grid.paint(&broken, Terrain::Empty);
        log.add(Area::of_cells(&extent), Happening::WallBroken { terrain, dir });
    }

    /// A destroyed tank stays in the list, with no hits left, until the tick's shells have landed.
    pub(super) fn hurt(&mut self, index: usize, hits: u8, by: Option<Player>, log: &mut Log) {
        let tank = self.units[index].tank;
        if tank.hits_left == 0 || tank.shield_ticks > 0 {
            return;
        }
        match tank.crew {
            Crew::Player(player) => self.hurt_player(index, player, by, log),
            Crew::Enemy(_) if tank.hits_left > hits => {
                self.units[index].tank.hits_left -= hits;
                log.add(tank.area, Happening::Dented { crew: tank.crew });
                if boss::phase_of(&self.units[index].tank) != boss::phase_of(&tank) {
                    log.add(tank.area, Happening::BossEnraged);
                }
            }
            Crew::Enemy(kind) => {
                self.units[index].tank.hits_left = 0;
                let points = kind.enemy().points;
                log.add(tank.area, Happening::Destroyed { crew: tank.crew, points });
                if let Some(player) = by {
                    let record = &mut self.pilots[player.index()].record;
                    record.status.kills += 1;
                    record.status.score += points;
                    record.kills_by_kind[kind as usize] += 1;
                }
                if tank.marked {
                    self.drop_pickup(tank.area, log);
                }
            }
        }
    }

    fn hurt_player(&mut self, index: usize, player: Player, by: Option<Player>, log: &mut Log) {
        let (rules, pilot) = (&self.given.rules, &mut self.pilots[player.index()]);
        let tank = &mut self.units[index].tank;
        if tank.mighty {
            pilot.stats.size_px = tank.area.width_px() - rules.sizes.step_px;
            tank.shield_ticks = rules.respawn_shield_ticks / 2;
            return log.add(tank.area, Happening::Dented { crew: tank.crew });
        }
        tank.hits_left = 0;
        pilot.record.status.lives -= 1;
        pilot.record.lives_lost = pilot.record.lives_lost.saturating_add(1);
        log.add(tank.area, Happening::Destroyed { crew: tank.crew, points: 0 });
        if let Some(rival) = by {
            self.pilots[rival.index()].record.status.kills += 1;
        }
    }

    pub(super) fn hurt_players(&mut self, is_caught: impl Fn(Area) -> bool, log: &mut Log) {
        for index in 0..self.units.len() {
            let tank = self.units[index].tank;
            if tank.crew.player().is_some() && is_caught(tank.area) {
                self.hurt(index, 1, None, log);
            }
        }
    }
}
