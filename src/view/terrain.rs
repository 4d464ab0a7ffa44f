//! The part of the picture that seldom changes. It is painted once, and then only where cells do.

use super::art::tiles::{self, LEAVES_PX, REPEAT_PX, Tiles};
use super::art::{palette::Ground, scatter};
use super::{FRAME, space};
use crate::gfx::{Canvas, Color, Image, Layer, Rect};
use crate::map::{Cell, CellRect, CellSet, Grid};
use crate::rules::{CELL_PX, CELLS, Terrain, Theme};
use crate::sim::{Battle, Dir, Scene};

const SHADOW_PX: i32 = 3;

#[derive(Default)]
pub struct Backdrop {
    layer: Option<Layer>,
    /// What the layer shows; nothing here means space.
    shows: Option<(Theme, Grid)>,
}

impl Backdrop {
    pub fn of(&mut self, scene: &Scene) -> &Layer {
        let wanted = scene.battle().map(|battle| (battle.theme, &battle.grid));
        let layer = match self.layer.take() {
            Some(layer) if wanted == self.shows.as_ref().map(|(theme, grid)| (*theme, grid)) => {
                layer
            }
            stale => {
                let layer = stale.unwrap_or_else(|| Layer::new(super::blank_frame()));
                layer.repainted(|canvas| self.repaint(canvas, scene.battle()))
            }
        };
        self.layer.insert(layer)
    }

    fn repaint(&mut self, canvas: &mut Canvas, battle: Option<&Battle>) {
        let shown = self.shows.take();
        let Some(battle) = battle else { return space::paint_sky(canvas) };
        let changed = shown
            .filter(|(theme, _)| *theme == battle.theme)
            .map(|(_, grid)| grid.differences(&battle.grid))
            .filter(|cells| cells.len() < 100);
        match changed {
            // A cell's edges, shadow and leaves reach into its neighbours.
            Some(cells) => cells
                .iter()
                .for_each(|cell| paint(canvas, battle, &CellRect::square(cell, 1).grown(1))),
            None => paint(canvas, battle, &CellRect::square((0, 0), CELLS)),
        }
        self.shows = Some((battle.theme, battle.grid.clone()));
    }
}

pub fn cell_rect((x, y): Cell) -> Rect {
    Rect::new(x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX)
}

fn paint(canvas: &mut Canvas, battle: &Battle, cells: &CellRect) {
    let (tiles, grid, walls) = (tiles::of(battle.theme), &battle.grid, battle.grid.walls());
    let area = super::rect_of(crate::sim::Area::of_cells(cells)).intersection(FRAME);
    canvas.clipped(area, |canvas| {
        let repeats =
            |from: i32, to: i32| (from / REPEAT_PX * REPEAT_PX..to).step_by(REPEAT_PX as usize);
        for y in repeats(area.y, area.bottom()) {
            repeats(area.x, area.right()).for_each(|x| canvas.copy(&tiles.ground, (x, y)));
        }
        let near = CellSet::of(&cells.grown(1));
        for cell in (near - walls).iter() {
            paint_floor(canvas, tiles, grid, cell);
        }
        let raised = walls | *grid.bush();
        for cell in (near & raised).iter() {
            paint_shadow(canvas, cell, &raised);
        }
        for cell in (near & walls).iter() {
            paint_wall(canvas, tiles, grid, cell);
        }
        draw_bushes(canvas, battle, area);
    });
}

fn texture(canvas: &mut Canvas, image: &Image, rect: Rect) {
    let corner = (rect.x - rect.x % REPEAT_PX, rect.y - rect.y % REPEAT_PX);
    canvas.clipped(rect, |canvas| canvas.copy(image, corner));
}

/// Draws the sides of a cell beyond which `layer` ends: `lit` on the top and left, else `dark`.
fn edges(canvas: &mut Canvas, cell: Cell, layer: &CellSet, lit: Color, dark: Color) {
    let rect = cell_rect(cell);
    for dir in Dir::ALL {
        let beyond = (cell.0 + dir.step().0, cell.1 + dir.step().1);
        if !layer.contains(beyond) && FRAME.overlaps(cell_rect(beyond)) {
            let side = rect.intersection(
                rect.moved(dir.step().0 * (CELL_PX - 1), dir.step().1 * (CELL_PX - 1)),
            );
            canvas.rect(side, if dir.sign() < 0 { lit } else { dark });
        }
    }
}

fn paint_floor(canvas: &mut Canvas, tiles: &Tiles, grid: &Grid, cell: Cell) {
    let (rect, scenery, random) = (cell_rect(cell), &tiles.scenery, scatter(cell.0, cell.1));
    if grid.water().contains(cell) {
        texture(canvas, &tiles.water, rect);
        if cell.1 > 0 && !grid.water().contains((cell.0, cell.1 - 1)) {
            canvas.rect(rect.part(0, 0, CELL_PX, 3), scenery.water.darker(110));
        }
        edges(canvas, cell, grid.water(), scenery.water.darker(140), scenery.water.lighter(110));
    } else if grid.ice().contains(cell) {
        texture(canvas, &tiles.ice, rect);
        edges(canvas, cell, grid.ice(), scenery.ice.lighter(130), scenery.ice.darker(80));
    } else if random.is_multiple_of(13) {
        let spot = rect.part(1 + (random >> 4) as i32 % 4, 1 + (random >> 8) as i32 % 5, 1, 1);
        match (scenery.pattern, random >> 12 & 7) {
            (Ground::Grass, 0) => {
                canvas.rect(spot.part(0, 0, 2, 2), scenery.speck.mix(Color::hex(0xf0e090), 90))
            }
            (Ground::Grass, _) => {
                [(0, 1, 2), (2, 0, 3), (4, 1, 2)]
                    .into_iter()
                    .for_each(|(x, y, h)| canvas.rect(spot.part(x, y, 1, h), scenery.speck));
            }
            (Ground::Dunes, 0..3) => {
                canvas.rect(spot.part(0, 1, 4, 2), scenery.ground.darker(70));
                canvas.rect(spot.part(0, 0, 3, 2), scenery.speck);
            }
            (_, size) => canvas.rect(spot.part(0, 0, 1 + size as i32 / 6, 1), scenery.speck),
        }
    }
}

/// Each cell shades its own square, moved down and right, so no two shadows overlap.
fn paint_shadow(canvas: &mut Canvas, (x, y): Cell, raised: &CellSet) {
    if ![(x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(|cell| raised.contains(cell)) {
        canvas.rect(cell_rect((x, y)).moved(SHADOW_PX, SHADOW_PX), Color::BLACK.faded(115));
    }
}

fn paint_wall(canvas: &mut Canvas, tiles: &Tiles, grid: &Grid, cell: Cell) {
    if grid.get(cell) == Terrain::Steel {
        let is_plate = grid.steel().all_in(&CellRect::square((cell.0 & !1, cell.1 & !1), 2));
        texture(
            canvas,
            if is_plate { &tiles.plates } else { &tiles.small_plates },
            cell_rect(cell),
        );
    } else {
        texture(canvas, &tiles.wall, cell_rect(cell));
        edges(canvas, cell, grid.brick(), Color::WHITE.faded(45), Color::BLACK.faded(70));
    }
}

/// Draws the bushes over whatever is in `area`.
pub fn draw_bushes(canvas: &mut Canvas, battle: &Battle, area: Rect) {
    let (bush, corner) = (battle.grid.bush(), [area.x as i16, area.y as i16]);
    let cells = CellRect::under(corner, area.w.max(area.h)).grown(1);
    if !bush.any_in(&cells) {
        return;
    }
    let (tiles, near) = (tiles::of(battle.theme), *bush & CellSet::of(&cells));
    canvas.clipped(area, |canvas| {
        for cell in near.iter() {
            canvas.rect(cell_rect(cell), tiles.scenery.bush.darker(170));
        }
        for cell in near.iter() {
            // Clumps repeat like the textures, which keeps PNGs small.
            let random = scatter(cell.0 % (REPEAT_PX / CELL_PX), cell.1 % 4) as i32;
            let clump = Rect::around(cell_rect(cell).center(), LEAVES_PX, LEAVES_PX);
            canvas.sprite(
                &tiles.leaves[random as usize % 4],
                clump.moved(random / 4 % 3 - 1, random / 16 % 3 - 1).corner(),
            );
        }
    });
}

/// The cells of `layer` that carry some movement: the same sixth of them every time.
fn lively(layer: &CellSet) -> impl Iterator<Item = (Rect, u32)> + use<> {
    static CHOSEN: std::sync::LazyLock<CellSet> = std::sync::LazyLock::new(|| {
        CellSet::ALL.iter().filter(|&(x, y)| scatter(y, x).is_multiple_of(6)).collect()
    });
    (*layer & *CHOSEN).iter().map(|cell| (cell_rect(cell), scatter(cell.0, cell.1)))
}

/// Ripples on water and glints on ice.
pub fn draw_shimmer(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let scenery = &tiles::of(battle.theme).scenery;
    for (rect, random) in lively(battle.grid.water()) {
        let phase = (clock / 10).wrapping_add(random) as usize % 12;
        let (start, length) = (
            [1, 1, 1, 1, 2, 3, 5, 7, 0, 0, 0, 0][phase],
            [1, 3, 5, 6, 6, 6, 4, 2, 0, 0, 0, 0][phase],
        );
        canvas.rect(
            rect.part(start, 4 + (random >> 8) as i32 % 4, length, 1),
            scenery.water.lighter(120),
        );
    }
    for (rect, random) in lively(battle.grid.ice()) {
        if let Some(&arm) = [1, 2, 3, 2, 1].get((clock / 6).wrapping_add(random) as usize % 50) {
            let center = Rect::around(rect.center(), 1, 1);
            [center.inset(-arm, 0), center.inset(0, -arm)]
                .into_iter()
                .for_each(|ray| canvas.rect(ray, Color::WHITE));
        }
    }
}

/// Leaves that catch the light as a breeze crosses the field.
pub fn draw_breeze(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let leaf = tiles::of(battle.theme).scenery.bush.lighter(95);
    for (rect, random) in lively(battle.grid.bush()) {
        let gust = (clock / 12).wrapping_sub((rect.x + rect.y / 2) as u32 / 40 + random % 3) % 16;
        if gust < 6 {
            canvas.rect(
                rect.part(2 + [0, 1, 2, 3, 2, 1][gust as usize], 2 + random as i32 % 5, 2, 2),
                leaf,
            );
        }
    }
}
