//! Walls with height: a raised top over a dark front, whatever shape the shells have left.

use super::land::Land;
use super::noise::{grain, rough, smooth};
use super::region::Growth;
use super::sheet::FACE_PX;
use super::{cell_at, cell_rect, cells_under, each_cell};
use crate::gfx::{Canvas, Color, Rect};
use crate::map::{Cell, CellRect, CellSet};
use crate::rules::{CELL_PX, TILE_PX, Terrain};
use crate::sim::Battle;

/// A top ends this far above its cells, and the front hangs from there.
const LIFT_PX: i32 = 5;
/// But it begins only this far above them, so that its outline is within 4 px.
const OVERHANG_PX: i32 = 3;
/// How far round a pixel is looked at to tell edges, and snow, from the rest.
const MARGIN_PX: i32 = 6;
const WINDOW_PX: i32 = TILE_PX + 2 * MARGIN_PX;
const INK: Color = Color::hex(0x1c1226);
const SUNLIGHT: Color = Color::hex(0xfff4d8);
const LEAF_RAMP: [Color; 4] =
    [Color::hex(0x1c4c38), Color::hex(0x35803f), Color::hex(0x58a448), Color::hex(0x94cc5c)];

#[derive(Clone, Copy)]
pub struct Walls {
    brick: CellSet,
    steel: CellSet,
    bedrock: CellSet,
    pub rubble: CellSet,
}

/// What of a wall a pixel shows.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Nothing,
    Top(Terrain),
    Face { wall: Terrain, row: u8 },
}

/// The parts in and round an area of at most a tile.
pub struct Window<'a> {
    walls: &'a Walls,
    bounds: Rect,
    parts: [Part; (WINDOW_PX * WINDOW_PX) as usize],
}

/// The cells that look different when a wall comes or goes. Its shadow falls right and down.
pub fn reach_of((x, y): Cell) -> CellRect {
    CellRect { columns: x - 2..x + 3, rows: y - 2..y + 3 }
}

impl Walls {
    pub fn of(battle: &Battle, land: &Land) -> Self {
        let grid = &battle.grid;
        Self {
            brick: *grid.brick(),
            steel: *grid.steel(),
            bedrock: *grid.bedrock() - land.under_props,
            rubble: battle.scenery.built - grid.solid(),
        }
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        (self.brick ^ other.brick)
            | (self.steel ^ other.steel)
            | (self.bedrock ^ other.bedrock)
            | (self.rubble ^ other.rubble)
    }

    #[inline]
    fn at(&self, cell: Cell) -> Option<Terrain> {
        if self.brick.contains(cell) {
            Some(Terrain::Brick)
        } else if self.steel.contains(cell) {
            Some(Terrain::Steel)
        } else {
            self.bedrock.contains(cell).then_some(Terrain::Bedrock)
        }
    }

    pub fn draw_shadows(&self, canvas: &mut Canvas, (dx, dy): (i32, i32), area: Rect) {
        let is_wall = |cell| self.at(cell).is_some();
        let steps = dx.max(dy);
        for (x, y) in each_cell(cells_under(area).grown(2)).filter(|&cell| is_wall(cell)) {
            let is_hidden = [(x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(is_wall);
            if is_hidden {
                continue;
            }
            let foot = cell_rect((x, y)).moved(0, FACE_PX - LIFT_PX);
            for step in 0..=steps {
                canvas.rect(foot.moved(dx * step / steps, dy * step / steps), Color::WHITE);
            }
        }
    }

    /// None if no wall shows in `area`.
    pub fn round(&self, area: Rect) -> Option<Window<'_>> {
        let near = cells_under(area).grown(1);
        if ![&self.brick, &self.steel, &self.bedrock].iter().any(|set| set.any_in(&near)) {
            return None;
        }
        let bounds = area.inset(-MARGIN_PX, -MARGIN_PX);
        let mut window = Window { walls: self, bounds, parts: [Part::Nothing; _] };
        for y in bounds.y..bounds.bottom() {
            let mut part = Part::Nothing;
            for x in bounds.x..bounds.right() {
                // A part changes only from one cell to the next.
                if x == bounds.x || x % CELL_PX == 0 {
                    part = self.part_at(x, y);
                }
                window.parts[window.index(x, y)] = part;
            }
        }
        Some(window)
    }

    fn part_at(&self, x: i32, y: i32) -> Part {
        let lifted = y + LIFT_PX;
        if let Some(wall) = self.at(cell_at(x, lifted)) {
            let is_begun = self.at(cell_at(x, y + OVERHANG_PX)).is_some();
            return if is_begun { Part::Top(wall) } else { Part::Nothing };
        }
        let row = lifted.rem_euclid(CELL_PX);
        match self.at(cell_at(x, lifted - CELL_PX)) {
            Some(wall) if row < FACE_PX => Part::Face { wall, row: row as u8 },
            _ => Part::Nothing,
        }
    }

    /// How far a pixel of a wall's top is from rubble, if it is within half a cell.
    fn scar_px(&self, x: i32, y: i32) -> Option<i32> {
        let is_rubble = |dx, dy| self.rubble.contains(cell_at(x + dx, y + LIFT_PX + dy));
        let is_within = |far: &i32| {
            is_rubble(-far, 0) || is_rubble(*far, 0) || is_rubble(0, -far) || is_rubble(0, *far)
        };
        if is_within(&(CELL_PX / 2)) { (1..=CELL_PX / 2).find(is_within) } else { None }
    }
}

impl Window<'_> {
    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.bounds.y) * WINDOW_PX + x - self.bounds.x) as usize
    }

    #[inline(always)]
    fn part(&self, x: i32, y: i32) -> Part {
        self.parts[self.index(x, y)]
    }

    #[inline(always)]
    pub fn color(&self, land: &Land, x: i32, y: i32) -> Option<Color> {
        match self.part(x, y) {
            Part::Top(wall) => Some(self.top(land, wall, x, y)),
            Part::Face { wall, row } => Some(land.sheet.wall_face(wall, x, row.into())),
            Part::Nothing => {
                let beside = [
                    self.part(x - 1, y),
                    self.part(x + 1, y),
                    self.part(x, y - 1),
                    self.part(x, y + 1),
                ];
                beside.into_iter().find_map(|part| match part {
                    Part::Nothing => None,
                    Part::Top(wall) | Part::Face { wall, .. } => {
                        Some(land.sheet.wall_face(wall, 0, 0).mix(INK, 165))
                    }
                })
            }
        }
    }

    fn top(&self, land: &Land, wall: Terrain, x: i32, y: i32) -> Color {
        let differs = |dx, dy| self.part(x + dx, y + dy) != Part::Top(wall);
        let is_other_wall =
            |dx, dy| differs(dx, dy) && matches!(self.part(x + dx, y + dy), Part::Top(_));
        let mut color = land.sheet.wall_top(wall, x, y + LIFT_PX);
        if is_other_wall(1, 0) || is_other_wall(0, 1) {
            return color.mix(INK, 190);
        }
        if let Some(far) = self.walls.scar_px(x, y) {
            // Pieces have been knocked out of the top course, and the rest is sooty.
            let bitten_px = (grain(x / 5, (y + LIFT_PX) / 5, 4) * 7.0) as i32 - 1;
            if far <= bitten_px {
                return land.sheet.wall_face(wall, x, 1).mix(color, 50);
            }
            color = color.mix(INK, 30);
        }
        if differs(0, -1) || differs(-1, 0) {
            color = color.mix(SUNLIGHT, 135);
        } else if differs(0, 1) {
            color = land.sheet.wall_top(wall, x, 0).mix(SUNLIGHT, 35);
        } else if differs(1, 0) {
            color = color.mix(INK, 55);
        }
        match land.region.growth {
            Growth::Snow => self.snowed(color, x, y),
            Growth::Ivy if wall != Terrain::Steel => ivied(color, x, y),
            Growth::Moss => mossed(color, x, y),
            Growth::Nothing | Growth::Ivy => color,
        }
    }

    /// Snow lies along the back of a wall.
    fn snowed(&self, color: Color, x: i32, y: i32) -> Color {
        const SNOW_SHADE: Color = Color::hex(0xc4d6ee);
        let lying_px = 2 + (smooth(x, y / CELL_PX * CELL_PX, 7.0, 2) * 3.9) as i32;
        let is_open_above = |far: i32| !matches!(self.part(x, y - far), Part::Top(_));
        if is_open_above(lying_px - 1) {
            Color::WHITE
        } else if is_open_above(lying_px) {
            SNOW_SHADE
        } else if is_open_above(lying_px + 1) {
            color.mix(INK, 90)
        } else {
            color
        }
    }
}

fn ivied(color: Color, x: i32, y: i32) -> Color {
    let vigour = (smooth(x * 2, y, 34.0, 6) - 0.72) * 5.0;
    let has_leaf = |y: i32| grain((x + y / 2 % 2) / 2, y / 2, 3) < vigour.min(0.62);
    if has_leaf(y) {
        LEAF_RAMP[2 + ((x + y) % 2) as usize]
    } else if has_leaf(y - 1) {
        LEAF_RAMP[0]
    } else {
        color
    }
}

fn mossed(color: Color, x: i32, y: i32) -> Color {
    let thickness = rough(x, y, 19.0, 6) + (grain(x / 2, y / 2, 2) - 0.5) * 0.12;
    match thickness {
        ..0.64 => color,
        ..0.665 => LEAF_RAMP[0].mix(color, 70),
        ..0.74 => LEAF_RAMP[1],
        _ => LEAF_RAMP[2],
    }
}
