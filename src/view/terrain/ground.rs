//! Bare ground and roads. Both are quiet, so that what moves on them stands out.

use super::blob::Depth;
use super::land::Land;
use super::noise::{blades, dither, grain, rough, smooth, step};
use super::region::{Ground, Paving};
use super::{FIELD, cell_at};
use crate::gfx::Color;
use crate::map::{CellSet, Road};
use crate::rules::CELL_PX;

type Ramp = [Color; 5];

const DUNE_PX: f32 = 105.0;
/// How much of a dune is its shaded side.
const DUNE_LEE: f32 = 0.17;
const PLATE_PX: i32 = 40;
const COURT_RINGS_PX: [f32; 2] = [70.0, 180.0];
const COURT_MARGIN_PX: i32 = 19;
/// From the middle of a road to the middle of each rut.
const RUT_PX: i32 = 10;
const DASH_PX: i32 = 12;

#[inline(always)]
pub fn color(land: &Land, in_road: Depth, x: i32, y: i32) -> Color {
    let is_near_road = in_road.px > Depth::FAR_OUTSIDE.px;
    if is_near_road && let Some(road) = road(land, in_road, x, y) {
        return road;
    }
    let ramp = &land.region.ground_ramp;
    match land.region.ground {
        Ground::Slate => step(ramp, 0.4 + rough(x, y, 70.0, 4) * 3.6 + dither(x, y) * 0.6),
        Ground::Court => court(ramp, x, y),
        Ground::Grass => step(ramp, 0.3 + rough(x, y, 70.0, 4) * 4.4 + blades(x, y) * 0.7),
        Ground::Quay => quay(ramp, x, y),
        Ground::Dunes => dunes(ramp, x, y),
        Ground::Snow => snow(ramp, x, y),
        Ground::Plates => plates(ramp, x, y),
    }
}

fn court(ramp: &Ramp, x: i32, y: i32) -> Color {
    let dx = x as f32 + 0.5 - FIELD.w as f32 / 2.0;
    let dy = y as f32 + 0.5 - FIELD.h as f32 / 2.0;
    let radius = (dx * dx + dy * dy).sqrt();
    let from_edge = x.min(y).min(FIELD.w - 1 - x).min(FIELD.h - 1 - y);
    let is_line = COURT_RINGS_PX.iter().any(|ring| (radius - ring).abs() < 1.2)
        || (COURT_MARGIN_PX..COURT_MARGIN_PX + 2).contains(&from_edge)
        || (dy.abs() < 1.0 && from_edge > COURT_MARGIN_PX);
    let is_joint = (x + y) % PLATE_PX == 0 || (x - y + FIELD.w) % PLATE_PX == 0;
    let floor = step(&ramp[1..4], rough(x, y, 60.0, 2) * 3.0 + dither(x, y) * 0.4);
    if is_line {
        floor.mix(ramp[4], 190)
    } else if is_joint {
        floor.mix(ramp[0], 150)
    } else {
        floor
    }
}

/// Slabs in staggered rows, with `ramp[0]` in the joints.
#[inline(always)]
fn slabs(ramp: &[Color], (w, h): (i32, i32), x: i32, y: i32) -> Color {
    let shifted = x + y / h % 2 * w / 2;
    let tone = grain(shifted / w, y / h, 3) * 1.6 + smooth(x, y, 30.0, 2) * 1.4;
    let slab = step(&ramp[1..], tone);
    if shifted % w == 0 || y % h == 0 {
        ramp[0]
    } else if shifted % w == 1 || y % h == 1 {
        slab.lighter(12)
    } else if grain(x, y, 5) > 0.96 {
        slab.darker(16)
    } else {
        slab
    }
}

fn quay(ramp: &Ramp, x: i32, y: i32) -> Color {
    slabs(ramp, (40, 20), x, y)
}

fn dunes(ramp: &Ramp, x: i32, y: i32) -> Color {
    let meander = smooth(x, y, 100.0, 3) * 110.0 + smooth(x, y, 30.0, 4) * 14.0;
    let downwind = y as f32 + x as f32 * 0.4 + meander;
    let dunes = downwind * (1.0 / DUNE_PX);
    let phase = dunes - (dunes as i32) as f32;
    let level = if phase < DUNE_LEE { 0.2 + phase * 9.0 } else { 2.0 + phase * 2.6 };
    let sand = step(ramp, level + dither(x, y) * 0.45);
    let is_ripple = (downwind - meander * 0.6) as i32 % 8 == 0 && smooth(x, y, 44.0, 5) > 0.45;
    if is_ripple { sand.mix(ramp[0], 120) } else { sand }
}

/// Drifts, lit on the slopes that face the sun.
fn snow(ramp: &Ramp, x: i32, y: i32) -> Color {
    let height = |x, y| smooth(x, y * 2, 74.0, 3);
    let slope = height(x + 4, y + 4) - height(x, y);
    step(ramp, 2.9 + slope * 13.0 + dither(x, y) * 0.5)
}

fn plates(ramp: &Ramp, x: i32, y: i32) -> Color {
    const RUST: Color = Color::hex(0x7a4c40);
    let (across, down) = (x % PLATE_PX, y % PLATE_PX);
    let kind = grain(x / PLATE_PX, y / PLATE_PX, 2);
    let wear = smooth(x, y, 24.0, 1);
    let plate = step(&ramp[1..4], grain(x / PLATE_PX, y / PLATE_PX, 6) * 1.8 + wear * 1.2);
    let is_rivet = across % 32 == 4 && down % 32 == 4;
    let is_tread = kind > 0.6 && y % 4 == 0 && (x + y / 4 % 2 * 4) % 8 < 3;
    if across == 0 || down == 0 {
        ramp[0]
    } else if is_rivet {
        ramp[4].lighter(30)
    } else if across == 1 || down == 1 || is_tread {
        plate.mix(ramp[4], 160)
    } else if wear + dither(x, y) * 0.1 > 0.8 {
        plate.mix(RUST, 60)
    } else {
        plate
    }
}

/// A place on a straight stretch of road.
struct Lane {
    /// From the middle, where the two middle pixels are both 0.
    off_center_px: i32,
    along_px: i32,
}

fn lane(roads: &CellSet, x: i32, y: i32) -> Option<Lane> {
    const WIDTH_CELLS: i32 = Road::WIDTH_PX / CELL_PX;
    let (column, row) = cell_at(x, y);
    let crossing = |(dx, dy): (i32, i32), across_px: i32, along_px: i32| {
        let run = |way: i32| {
            let is_road =
                |far: &i32| roads.contains((column + far * way * dx, row + far * way * dy));
            (1..=WIDTH_CELLS).take_while(is_road).count() as i32
        };
        let before = run(-1);
        let from_middle = before * CELL_PX + across_px % CELL_PX - Road::WIDTH_PX / 2;
        let off_center_px = from_middle.max(-1 - from_middle);
        (before + 1 + run(1) == WIDTH_CELLS).then_some(Lane { off_center_px, along_px })
    };
    crossing((1, 0), x, y).or_else(|| crossing((0, 1), y, x))
}

impl Lane {
    fn is_rut(&self) -> bool {
        (self.off_center_px - RUT_PX).abs() <= 3 && self.along_px % 4 < 2
    }

    fn is_dash(&self) -> bool {
        self.off_center_px == 0 && self.along_px / DASH_PX % 2 == 0
    }
}

/// None where the ground shows.
fn road(land: &Land, depth: Depth, x: i32, y: i32) -> Option<Color> {
    let ramp = &land.region.road_ramp;
    let trim = land.region.road_trim;
    let is_marked =
        |is: fn(&Lane) -> bool| lane(&land.roads.cells, x, y).is_some_and(|lane| is(&lane));
    match land.region.road {
        Paving::Dirt => {
            let inside_px = depth.px + blades(x, y) * 3.0;
            if inside_px < 0.0 {
                return (inside_px + grain(x, y / 2, 7) * 5.0 > 0.5).then_some(trim);
            }
            let wear = smooth(x, y, 24.0, 3);
            let level = 0.2 + inside_px.min(6.0) * 0.25 + wear * 1.9 + dither(x, y) * 0.35;
            let dirt = step(ramp, level);
            Some(if wear > 0.35 && is_marked(Lane::is_rut) { dirt.mix(ramp[0], 80) } else { dirt })
        }
        _ if depth.px < 0.0 => None,
        Paving::Asphalt if depth.px < 1.0 => Some(land.region.ground_ramp[4].lighter(20)),
        Paving::Asphalt if depth.px < 2.0 => Some(ramp[0]),
        Paving::Asphalt | Paving::Highway => {
            let wear = rough(x, y, 36.0, 6);
            let is_buried =
                land.region.road == Paving::Highway && wear + dither(x, y) * 0.04 > 0.72;
            if is_buried {
                None
            } else if depth.px < 1.0 {
                Some(ramp[0])
            } else if is_marked(Lane::is_dash) {
                Some(trim)
            } else {
                Some(step(&ramp[1..], wear * 3.0 + (grain(x, y, 1) - 0.5) * 0.8))
            }
        }
        Paving::Ruts if is_marked(Lane::is_rut) => Some(trim.mix(ramp[2], 70)),
        Paving::Ruts => {
            let level = smooth(x, y, 20.0, 2) * 2.0 + depth.px * 0.15;
            (depth.px + dither(x, y) * 4.0 > 2.0).then(|| step(&ramp[1..], level))
        }
        Paving::Flagstones => {
            let overgrowth = rough(x, y, 22.0, 2) + blades(x, y) * 0.12 - depth.px * 0.035;
            if overgrowth > 0.5 {
                None
            } else if overgrowth > 0.46 {
                Some(trim)
            } else {
                Some(slabs(ramp, (20, 14), x, y))
            }
        }
        Paving::Walkway if depth.px < 1.0 => Some(ramp[0]),
        Paving::Walkway if depth.px < 4.0 => {
            Some(if (x + y) / 5 % 2 == 0 { trim } else { ramp[0] })
        }
        Paving::Walkway => Some(match (x % 4, y % 4) {
            (0, _) | (_, 0) => ramp[3],
            (1, _) | (_, 1) => ramp[1],
            _ => ramp[2],
        }),
    }
}
