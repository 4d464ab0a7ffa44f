//! Water, lava and ice, with their shores and bridges.

use super::blob::Depth;
use super::cell_at;
use super::land::Land;
use super::noise::{dither, grain, rough, shard, smooth, step};
use super::region::Water;
use crate::gfx::{Canvas, Color, Rect};
use crate::map::{CellRect, CellSet};

/// The height of the north bank, which is the one that faces us.
/// The water that shows through it.
pub const UNDER_THIN_ICE: Color = Color::hex(0x2868b8).faded(125);
const BANK_PX: i32 = 6;
const KERB_PX: f32 = 4.0;
const KERBSTONE_PX: i32 = 20;
const ICE_LIP_PX: i32 = 3;
const RAIL_PX: i32 = 5;
const POST_PITCH_PX: i32 = 30;
const WATER_SHADE: Color = Color::hex(0x0c2858);

/// A pixel that is inside the water's edge.
pub fn surface(land: &Land, depth: Depth, x: i32, y: i32) -> Color {
    let water = &land.region.water;
    let below_bank_px = land.water.depth(x, y - BANK_PX).px;
    if below_bank_px <= 0.0 {
        let height = if depth.px < 1.0 { 0.0 } else { 1.0 - below_bank_px * 0.25 };
        return step(&water.bank_ramp, height + grain(x / 2, y / 5, 1) * depth.px.min(1.1));
    }
    let from_shore_px = depth.px.min(below_bank_px);
    if water.is_lava {
        lava(water, Depth { px: from_shore_px, ..depth }, x, y)
    } else {
        open_water(water, Depth { px: from_shore_px, ..depth }, below_bank_px, x, y)
    }
}

fn open_water(water: &Water, depth: Depth, below_bank_px: f32, x: i32, y: i32) -> Color {
    let swell = smooth(x, y, 18.0, 5);
    let deepness = depth.px.min(5.0) * 0.17 + (depth.body - 0.45).max(0.0) * 4.6;
    let level = 3.8 - deepness + (swell - 0.5) * 1.2 + dither(x, y) * 0.3;
    let mut color = step(&water.ramp, level);
    if swell > 0.4 {
        let wave = [0, 1, 2, 3, 3, 2, 1, 0][(x / 3 % 8) as usize];
        if shard(x, y * 2 + wave, 19, 3).margin_px < 1.5 {
            color = color.mix(water.ramp[3], 95);
        }
    }
    if below_bank_px < 4.0 {
        color = color.mix(WATER_SHADE, 60);
    }
    let froth = smooth(x, y, 6.0, 2);
    let is_foam = depth.px < 0.7 + froth * 1.6 || (froth > 0.55 && (3.9..4.8).contains(&depth.px));
    if is_foam { color.mix(water.foam, 215) } else { color }
}

/// Hottest in the middle, with a crust that breaks up away from the banks.
fn lava(water: &Water, depth: Depth, x: i32, y: i32) -> Color {
    let crust = shard(x, y, 10, 3);
    let core = depth.px * 0.16 + (depth.body - 0.4).max(0.0) * 2.6;
    if crust.margin_px > 1.8 && crust.tone > 0.22 + core * 0.42 {
        return if crust.margin_px < 3.4 { water.bank_ramp[3] } else { water.bank_ramp[1] };
    }
    step(&water.ramp, core + (rough(x, y * 3, 24.0, 2) - 0.45) * 3.0)
}

/// `dry`, or the beach or kerb that covers it.
#[inline(always)]
pub fn shore(land: &Land, dry: Color, depth: Depth, x: i32, y: i32) -> Color {
    let outside_px = -depth.px;
    if outside_px > KERB_PX {
        return dry;
    }
    let water = &land.region.water;
    if land.has_straight_shores() {
        let is_joint = x % KERBSTONE_PX == KERBSTONE_PX / 2 || y % KERBSTONE_PX == KERBSTONE_PX / 2;
        return if is_joint || outside_px > KERB_PX - 1.0 {
            water.rim.mix(water.bank_ramp[0], 140)
        } else if outside_px < 1.0 {
            water.rim.lighter(50)
        } else {
            water.rim
        };
    }
    let is_above_bank = land.water.depth(x, y + 2).px > depth.px + 1.0;
    if is_above_bank {
        if outside_px < 1.2 { dry.lighter(40) } else { dry }
    } else if outside_px < 1.0 {
        water.rim.mix(water.bank_ramp[1], 110)
    } else if outside_px < 1.5 + smooth(x, y, 9.0, 4) * 3.0 {
        water.rim
    } else {
        dry
    }
}

/// A pixel that is inside the ice's edge.
pub fn ice(land: &Land, depth: Depth, x: i32, y: i32) -> Color {
    const SHEEN_PITCH_PX: i32 = 64;
    let ramp = &land.region.ice_ramp;
    if depth.px < 5.0 && land.ice.depth(x, y - ICE_LIP_PX).px <= 0.0 {
        return ramp[0].mix(WATER_SHADE, 40);
    }
    let cloud = rough(x, y, 40.0, 2);
    let level = 4.4 - depth.body * 2.8 + (cloud - 0.5) * 2.8 + dither(x, y) * 0.3;
    let color = step(&ramp[..4], level);
    let is_sheen = matches!((x + y) % SHEEN_PITCH_PX, 0..7 | 11) && cloud > 0.45;
    let is_near_thin = land.thin_ice.any_in(&CellRect::square(cell_at(x, y), 1).grown(1));
    let wobble = |seed| ((rough(x, y, 9.0, seed) - 0.5) * 14.0) as i32;
    if is_near_thin && land.thin_ice.contains(cell_at(x + wobble(5), y + wobble(6))) {
        let is_vein = shard(x, y, 17, 9).margin_px < 0.9;
        let dark = color.mix(Color { a: u8::MAX, ..UNDER_THIN_ICE }, UNDER_THIN_ICE.a);
        return if is_vein { dark.mix(ramp[4], 110) } else { dark };
    }
    let is_crack = cloud < 0.58 && shard(x, y, 46, 4).margin_px < 1.2;
    if is_crack {
        color.mix(ramp[4], 180)
    } else if is_sheen {
        color.mix(ramp[4], 70)
    } else {
        color
    }
}

/// `ground`, with a rim of frost where it meets ice.
#[inline(always)]
pub fn beside_ice(land: &Land, ground: Color, depth: Depth) -> Color {
    if depth.px > -1.8 { ground.mix(land.region.ice_ramp[4], 170).lighter(30) } else { ground }
}

/// A bridge's deck, or the beam along its side, which overhangs the water.
pub fn bridge(land: &Land, x: i32, y: i32) -> Option<Color> {
    let upright = |across, along| land.upright_bridges.contains(cell_at(across, along));
    let level = |across, along| land.level_bridges.contains(cell_at(along, across));
    let is_on = |bridges: &CellSet| bridges.contains(cell_at(x, y));
    if is_on(&land.upright_bridges) {
        return Some(deck(land, upright, x, y));
    }
    if is_on(&land.level_bridges) {
        return Some(deck(land, level, y, x));
    }
    beam(land, upright, x, y).or_else(|| beam(land, level, y, x))
}

fn deck(land: &Land, is_deck: impl Fn(i32, i32) -> bool, across: i32, along: i32) -> Color {
    let plank = land.sheet.deck(across, along);
    let is_end = !is_deck(across, along - 1) || !is_deck(across, along + 1);
    let is_by_beam = !is_deck(across - 2, along) || !is_deck(across + 1, along);
    if is_end || is_by_beam { plank.darker(100) } else { plank }
}

fn beam(land: &Land, is_deck: impl Fn(i32, i32) -> bool, across: i32, along: i32) -> Option<Color> {
    let is_beside = |far: &i32| is_deck(across - far, along) || is_deck(across + far, along);
    let far = (1..=RAIL_PX + 1).find(is_beside)?;
    let timber = land.sheet.deck(0, 0);
    let is_rail = (2..RAIL_PX).contains(&far);
    match (along + POST_PITCH_PX / 2) % POST_PITCH_PX {
        0 | 10 => Some(timber.darker(185)),
        1..10 if far > RAIL_PX => Some(timber.darker(185)),
        1 => Some(timber.lighter(130)),
        2..6 => Some(timber.lighter(if is_rail { 75 } else { 35 })),
        6..10 => Some(timber.darker(105)),
        _ if far > RAIL_PX => None,
        _ if is_rail => Some(if far == 3 { timber.lighter(45) } else { timber.darker(30) }),
        _ => Some(timber.darker(185)),
    }
}

pub fn draw_sample(canvas: &mut Canvas, ramp: &[Color; 4], rect: Rect) {
    canvas.rect(rect, ramp[2]);
    canvas.rect(rect.inset(2, 2), ramp[1]);
    for row in 1..4 {
        let indent = 3 + row % 2 * rect.w / 4;
        canvas.rect(rect.part(indent, row * rect.h / 4, rect.w / 3, 1), ramp[3]);
    }
}

pub fn draw_ice_sample(canvas: &mut Canvas, ramp: &[Color; 5], rect: Rect) {
    canvas.rect(rect, ramp[2]);
    for y in 0..rect.h {
        canvas.rect(rect.part(rect.w * 2 / 3 - y, y, 3, 1), ramp[4]);
        canvas.rect(rect.part(rect.w - y, y, 1, 1), ramp[4]);
    }
}
