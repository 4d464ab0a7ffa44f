//! The part of the picture that seldom changes. It is painted once, and then only where cells do.

mod scenery;
mod tiles;

use std::ops::Range;
use std::sync::LazyLock;

use super::art::scatter;
use super::{FIELD, blank_field, rect_of, space};
use crate::gfx::{Canvas, Color, Image, Layer, Rect};
use crate::map::{Cell, CellRect, CellSet, Grid};
use crate::rules::{CELL_PX, CELLS, Terrain, Theme};
use crate::sim::{Area, Battle, Dir, Scene};
use scenery::{Ground, Scenery};
use tiles::{LEAVES_PX, REPEAT_PX, Tiles};

const SHADOW_PX: i32 = 3;
/// When this many cells have changed, it is quicker to paint the whole field.
const MANY_CELLS: u32 = 100;
const ONE_SPECK_IN_CELLS: u32 = 13;
const ONE_ANIMATED_IN_CELLS: u32 = 6;
const PETAL: Color = Color::hex(0xf0e090);

/// A picture that is shown a frame at a time, and then not at all until its cycle is over.
struct Cycle<T: 'static> {
    frames: &'static [T],
    ticks_a_frame: u32,
    length_in_frames: u32,
}

impl<T> Cycle<T> {
    /// `lead` is how many frames ahead of the clock this one runs.
    fn frame(&self, clock: u32, lead: u32) -> Option<&T> {
        let index = (clock / self.ticks_a_frame).wrapping_add(lead) % self.length_in_frames;
        self.frames.get(index as usize)
    }
}

/// The columns of a cell that a ripple covers.
const RIPPLE: Cycle<Range<i32>> = Cycle {
    frames: &[1..2, 1..4, 1..6, 1..7, 2..8, 3..9, 5..9, 7..9],
    ticks_a_frame: 10,
    length_in_frames: 12,
};
/// How long a glint's rays are.
const GLINT: Cycle<i32> =
    Cycle { frames: &[1, 2, 3, 2, 1], ticks_a_frame: 6, length_in_frames: 50 };
/// How far a leaf is blown to the right.
const GUST: Cycle<i32> =
    Cycle { frames: &[0, 1, 2, 3, 2, 1], ticks_a_frame: 12, length_in_frames: 16 };
/// How far a gust travels in one of its frames.
const GUST_STEP_PX: u32 = 40;

#[derive(Default)]
pub struct Backdrop {
    layer: Option<Layer>,
    /// What the layer shows; nothing here means space.
    shows: Option<(Theme, Grid)>,
}

/// A sample of a terrain, for the editor's tools and the help.
pub fn draw_swatch(canvas: &mut Canvas, theme: Theme, terrain: Terrain, rect: Rect) {
    tiles::of(theme).draw_swatch(canvas, terrain, rect);
}

/// Of the chips that fly from a broken wall.
pub fn debris_color(theme: Theme, terrain: Terrain) -> Color {
    let scenery = scenery::scenery(theme);
    if terrain == Terrain::Steel { scenery.steel } else { scenery.wall }
}

impl Backdrop {
    /// What moves on the ground, under the tanks.
    pub fn draw_motion(&self, canvas: &mut Canvas, battle: &Battle, clock: u32) {
        draw_shimmer(canvas, battle, clock);
    }

    /// Foliage is in the layer, and so must be drawn again over whatever was drawn in `areas`.
    pub fn draw_foliage(
        &self,
        canvas: &mut Canvas,
        battle: &Battle,
        areas: impl Iterator<Item = Rect>,
        clock: u32,
    ) {
        for area in areas {
            draw_bushes(canvas, battle, area);
        }
        draw_breeze(canvas, battle, clock);
    }

    pub fn layer(&self) -> Option<&Layer> {
        self.layer.as_ref()
    }

    pub fn update(&mut self, scene: &Scene) {
        let wanted = scene.battle().map(|battle| (battle.theme, &battle.grid));
        let shown = self.shows.as_ref().map(|(theme, grid)| (*theme, grid));
        let layer = match self.layer.take() {
            Some(layer) if wanted == shown => layer,
            stale => {
                let layer = stale.unwrap_or_else(|| Layer::new(blank_field()));
                layer.repainted(|canvas| self.repaint(canvas, scene.battle()))
            }
        };
        self.layer = Some(layer);
    }

    fn repaint(&mut self, canvas: &mut Canvas, battle: Option<&Battle>) {
        let Some(battle) = battle else {
            space::paint_sky(canvas);
            self.shows = None;
            return;
        };
        let changed = self.changed_cells(battle);
        if changed.len() < MANY_CELLS {
            for cell in changed.iter() {
                // A cell's edges, shadow and leaves reach into its neighbours.
                paint(canvas, battle, &CellRect::square(cell, 1).grown(1));
            }
        } else {
            paint(canvas, battle, &CellRect::square((0, 0), CELLS));
        }
        self.shows = Some((battle.theme, battle.grid.clone()));
    }

    fn changed_cells(&self, battle: &Battle) -> CellSet {
        match &self.shows {
            Some((theme, grid)) if *theme == battle.theme => grid.differences(&battle.grid),
            _ => CellSet::ALL,
        }
    }
}

pub fn cell_rect((x, y): Cell) -> Rect {
    Rect::new(x * CELL_PX, y * CELL_PX, CELL_PX, CELL_PX)
}

fn paint(canvas: &mut Canvas, battle: &Battle, cells: &CellRect) {
    let tiles = tiles::of(battle.theme);
    let grid = &battle.grid;
    let walls = grid.walls();
    let area = rect_of(Area::of_cells(cells)).intersection(FIELD);
    canvas.clipped(area, |canvas| {
        paint_ground(canvas, tiles, area);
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

fn paint_ground(canvas: &mut Canvas, tiles: &Tiles, area: Rect) {
    let (left, top) = texture_corner(area);
    for y in (top..area.bottom()).step_by(REPEAT_PX as usize) {
        for x in (left..area.right()).step_by(REPEAT_PX as usize) {
            canvas.copy(&tiles.ground, (x, y));
        }
    }
}

/// Where the repeat of a texture starts that `rect`'s corner lies in.
fn texture_corner(rect: Rect) -> (i32, i32) {
    (rect.x - rect.x % REPEAT_PX, rect.y - rect.y % REPEAT_PX)
}

fn paint_texture(canvas: &mut Canvas, texture: &Image, cell: Cell) {
    let rect = cell_rect(cell);
    canvas.clipped(rect, |canvas| canvas.copy(texture, texture_corner(rect)));
}

/// Paints the sides of a cell beyond which `layer` ends.
fn paint_edges(
    canvas: &mut Canvas,
    cell: Cell,
    layer: &CellSet,
    top_left: Color,
    bottom_right: Color,
) {
    let rect = cell_rect(cell);
    for dir in Dir::ALL {
        let (dx, dy) = dir.step();
        let beyond = (cell.0 + dx, cell.1 + dy);
        if !layer.contains(beyond) && FIELD.overlaps(cell_rect(beyond)) {
            let edge = rect.intersection(rect.moved(dx * (CELL_PX - 1), dy * (CELL_PX - 1)));
            canvas.rect(edge, if dir.sign() < 0 { top_left } else { bottom_right });
        }
    }
}

fn paint_floor(canvas: &mut Canvas, tiles: &Tiles, grid: &Grid, cell: Cell) {
    let (x, y) = cell;
    let Scenery { water, ice, .. } = tiles.scenery;
    if grid.water().contains(cell) {
        paint_texture(canvas, &tiles.water, cell);
        let is_below_bank = y > 0 && !grid.water().contains((x, y - 1));
        if is_below_bank {
            let bank_shadow = cell_rect(cell).part(0, 0, CELL_PX, 3);
            canvas.rect(bank_shadow, water.darker(110));
        }
        paint_edges(canvas, cell, grid.water(), water.darker(140), water.lighter(110));
    } else if grid.ice().contains(cell) {
        paint_texture(canvas, &tiles.ice, cell);
        paint_edges(canvas, cell, grid.ice(), ice.lighter(130), ice.darker(80));
    } else if scatter(x, y).is_multiple_of(ONE_SPECK_IN_CELLS) {
        paint_speck(canvas, &tiles.scenery, cell);
    }
}

/// A flower, a tuft, a pebble or some grit.
fn paint_speck(canvas: &mut Canvas, scenery: &Scenery, cell: Cell) {
    let random = scatter(cell.0, cell.1) as i32;
    let spot = cell_rect(cell).moved(1 + (random >> 4) % 4, 1 + (random >> 8) % 5);
    let variant = (random >> 12) % 8;
    match scenery.pattern {
        Ground::Grass if variant == 0 => {
            let flower = spot.part(0, 0, 2, 2);
            canvas.rect(flower, scenery.speck.mix(PETAL, 90));
        }
        Ground::Grass => {
            for blade in [spot.part(0, 1, 1, 2), spot.part(2, 0, 1, 3), spot.part(4, 1, 1, 2)] {
                canvas.rect(blade, scenery.speck);
            }
        }
        Ground::Dunes if variant < 3 => {
            let shadow = spot.part(0, 1, 4, 2);
            let pebble = spot.part(0, 0, 3, 2);
            canvas.rect(shadow, scenery.ground.darker(70));
            canvas.rect(pebble, scenery.speck);
        }
        _ => {
            let grit_width = if variant < 6 { 1 } else { 2 };
            canvas.rect(spot.part(0, 0, grit_width, 1), scenery.speck);
        }
    }
}

/// Each cell shades its own square, moved down and right, so no two shadows overlap.
fn paint_shadow(canvas: &mut Canvas, (x, y): Cell, raised: &CellSet) {
    let shaded = [(x + 1, y), (x, y + 1), (x + 1, y + 1)];
    let is_hidden = shaded.into_iter().all(|cell| raised.contains(cell));
    if !is_hidden {
        canvas.rect(cell_rect((x, y)).moved(SHADOW_PX, SHADOW_PX), Color::BLACK.faded(115));
    }
}

fn paint_wall(canvas: &mut Canvas, tiles: &Tiles, grid: &Grid, cell: Cell) {
    if grid.get(cell) == Terrain::Steel {
        let (x, y) = cell;
        let plate = CellRect::square((x - x % 2, y - y % 2), 2);
        let texture = if grid.steel().all_in(&plate) { &tiles.plates } else { &tiles.small_plates };
        paint_texture(canvas, texture, cell);
    } else {
        paint_texture(canvas, &tiles.wall, cell);
        paint_edges(canvas, cell, grid.brick(), Color::WHITE.faded(45), Color::BLACK.faded(70));
    }
}

/// Draws the bushes over whatever is in `area`.
fn draw_bushes(canvas: &mut Canvas, battle: &Battle, area: Rect) {
    let bush = battle.grid.bush();
    let corner = [area.x as i16, area.y as i16];
    let cells = CellRect::under(corner, area.w.max(area.h)).grown(1);
    if !bush.any_in(&cells) {
        return;
    }
    let tiles = tiles::of(battle.theme);
    let near = *bush & CellSet::of(&cells);
    canvas.clipped(area, |canvas| {
        for cell in near.iter() {
            canvas.rect(cell_rect(cell), tiles.scenery.bush.darker(170));
        }
        for cell in near.iter() {
            draw_leaves(canvas, tiles, cell);
        }
    });
}

fn draw_leaves(canvas: &mut Canvas, tiles: &Tiles, cell: Cell) {
    // Clumps repeat like the textures, which keeps PNGs small.
    let random = scatter(cell.0 % (REPEAT_PX / CELL_PX), cell.1 % 4) as i32;
    let leaves = &tiles.leaves[random as usize % tiles.leaves.len()];
    let dx = random / 4 % 3 - 1;
    let dy = random / 16 % 3 - 1;
    let clump = Rect::around(cell_rect(cell).center(), LEAVES_PX, LEAVES_PX);
    canvas.sprite(leaves, clump.moved(dx, dy).corner());
}

/// The few cells of `layer` that move, the same ones every time, each with its random number.
fn animated_cells(layer: &CellSet) -> impl Iterator<Item = (Rect, u32)> + use<> {
    static CHOSEN: LazyLock<CellSet> = LazyLock::new(|| {
        let is_chosen = |&(x, y): &Cell| scatter(y, x).is_multiple_of(ONE_ANIMATED_IN_CELLS);
        CellSet::ALL.iter().filter(is_chosen).collect()
    });
    (*layer & *CHOSEN).iter().map(|cell| (cell_rect(cell), scatter(cell.0, cell.1)))
}

/// Ripples on water and glints on ice.
fn draw_shimmer(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let ripple_color = tiles::of(battle.theme).scenery.water.lighter(120);
    for (rect, random) in animated_cells(battle.grid.water()) {
        if let Some(columns) = RIPPLE.frame(clock, random) {
            let y = 4 + (random >> 8) as i32 % 4;
            let width = columns.end - columns.start;
            canvas.rect(rect.part(columns.start, y, width, 1), ripple_color);
        }
    }
    for (rect, random) in animated_cells(battle.grid.ice()) {
        if let Some(&ray) = GLINT.frame(clock, random) {
            let center = Rect::around(rect.center(), 1, 1);
            canvas.rect(center.inset(-ray, 0), Color::WHITE);
            canvas.rect(center.inset(0, -ray), Color::WHITE);
        }
    }
}

/// Leaves that catch the light as a breeze crosses the field.
fn draw_breeze(canvas: &mut Canvas, battle: &Battle, clock: u32) {
    let leaf_color = tiles::of(battle.theme).scenery.bush.lighter(95);
    for (rect, random) in animated_cells(battle.grid.bush()) {
        let downwind_px = (rect.x + rect.y / 2) as u32;
        let delay = downwind_px / GUST_STEP_PX + random % 3;
        if let Some(&dx) = GUST.frame(clock, delay.wrapping_neg()) {
            let leaf = rect.part(2 + dx, 2 + random as i32 % 5, 2, 2);
            canvas.rect(leaf, leaf_color);
        }
    }
}
