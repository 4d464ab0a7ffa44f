//! Landmarks and the smaller things that a map places, each from its PNG in `assets/scenery/props`.

use super::cell_rect;
use super::land::Land;
use super::sheet::picture;
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::map::{Prop, PropKind};
use crate::view::art::pulse;

/// A picture is this much larger than its prop's square, all round.
const OVERHANG_PX: i32 = 4;
const SAIL_FRAME_TICKS: u32 = 9;
const FLICKER_TICKS: u32 = 70;
const FIRELIGHT: Color = Color::hex(0xffd060);
const SMOKE: Color = Color::hex(0xa8b4d4);
const PUFF_TICKS: u32 = 150;
const PUFFS: u32 = 3;

pub fn picture_of(kind: PropKind) -> &'static Image {
    match kind {
        PropKind::Windmill => picture!("props/windmill"),
        PropKind::Lighthouse => picture!("props/lighthouse"),
        PropKind::Ruin => picture!("props/ruin"),
        PropKind::Cabin => picture!("props/cabin"),
        PropKind::Temple => picture!("props/temple"),
        PropKind::Crucible => picture!("props/crucible"),
        PropKind::Boulder => picture!("props/boulder"),
        PropKind::Cactus => picture!("props/cactus"),
        PropKind::Crates => picture!("props/crates"),
        PropKind::Hay => picture!("props/hay"),
        PropKind::Lamp => picture!("props/lamp"),
        PropKind::Brazier => picture!("props/brazier"),
        PropKind::Snowman => picture!("props/snowman"),
        PropKind::Boat => picture!("props/boat"),
        PropKind::Wheat => picture!("props/wheat"),
        PropKind::Bones => picture!("props/bones"),
    }
}

/// Of its picture.
pub fn bounds(prop: &Prop) -> Rect {
    let [x, y] = prop.at.map(i32::from);
    let side = prop.kind.size_px();
    Rect::new(x, y, side, side).inset(-OVERHANG_PX, -OVERHANG_PX)
}

fn standing(land: &Land) -> impl Iterator<Item = &Prop> {
    land.props.iter().filter(|prop| prop.kind.footing().is_some())
}

/// They never hide water or ice.
pub fn draw_flat(canvas: &mut Canvas, land: &Land) {
    for prop in land.props.iter().filter(|prop| prop.kind.footing().is_none()) {
        for cell in super::each_cell(prop.cells().grown(1)) {
            if !land.water.cells.contains(cell) && !land.ice.cells.contains(cell) {
                let draw = |canvas: &mut Canvas| {
                    canvas.sprite(picture_of(prop.kind), bounds(prop).corner())
                };
                canvas.clipped(cell_rect(cell), draw);
            }
        }
    }
}

pub fn draw_standing(canvas: &mut Canvas, land: &Land) {
    for prop in standing(land) {
        canvas.sprite(picture_of(prop.kind), bounds(prop).corner());
    }
}

pub fn draw_shadows(canvas: &mut Canvas, land: &Land) {
    const STEPS: i32 = 6;
    let (dx, dy) = land.region.light.shadow_px;
    for prop in standing(land) {
        let is_low = prop.kind == PropKind::Boat;
        for step in 1..=if is_low { STEPS / 2 } else { STEPS } {
            let shadow = bounds(prop).moved(dx * step / STEPS, dy * step / STEPS);
            canvas.sprite(picture_of(prop.kind), shadow.corner());
        }
    }
}

pub fn draw_moving_parts(canvas: &mut Canvas, land: &Land, clock: u32) {
    let flicker = FIRELIGHT.faded(70 + pulse(clock, FLICKER_TICKS) / 2);
    for prop in &land.props {
        let rect = bounds(prop);
        let (x, y) = rect.center();
        match prop.kind {
            PropKind::Windmill => draw_sails(canvas, rect, clock),
            PropKind::Lighthouse => canvas.glow((x, y - 28), 18, flicker),
            PropKind::Crucible => canvas.glow((x, y - 7), 16, flicker),
            PropKind::Brazier => canvas.glow((x, y - 6), 9, flicker),
            PropKind::Cabin => draw_smoke(canvas, (x + 15, y - 21), clock),
            _ => {}
        }
    }
}

/// Their frames lie side by side.
fn draw_sails(canvas: &mut Canvas, rect: Rect, clock: u32) {
    let sails: &Image = picture!("props/sails");
    let frames = (sails.bounds().w / rect.w) as u32;
    let frame = (clock / SAIL_FRAME_TICKS % frames) as i32;
    canvas.sprite_part(
        sails,
        Rect { x: frame * rect.w, y: 0, ..rect },
        rect.corner(),
        Color::WHITE,
    );
}

fn draw_smoke(canvas: &mut Canvas, (x, y): (i32, i32), clock: u32) {
    for puff in 0..PUFFS {
        let age = clock.wrapping_add(puff * PUFF_TICKS / PUFFS) % PUFF_TICKS;
        let risen_px = age as i32 / 7;
        let alpha = 220 - age * 200 / PUFF_TICKS;
        canvas.disc((x + risen_px / 3, y - risen_px), 2 + risen_px / 6, SMOKE.faded(alpha as u8));
    }
}
