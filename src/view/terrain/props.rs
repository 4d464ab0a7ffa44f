//! Landmarks and the smaller things that a map places, each from its PNG in `assets/scenery/props`.

use super::cell_rect;
use super::land::Land;
use super::light;
use super::sheet::picture;
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::map::{Prop, PropKind};
use crate::rules::Terrain;
use crate::view::art::sign::Fire;
use crate::view::art::{pulse, scatter};

/// A picture is this much larger than its prop's place, all round.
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
        PropKind::Container => picture!("props/container"),
        PropKind::Stack => picture!("props/stack"),
        PropKind::Ship => picture!("props/ship"),
        PropKind::Buoy => picture!("props/buoy"),
        PropKind::Rails => picture!("props/rails"),
        PropKind::Fence => picture!("props/fence"),
        PropKind::Flowers => picture!("props/flowers"),
        PropKind::Pillar => picture!("props/pillar"),
        PropKind::Tent => picture!("props/tent"),
        PropKind::Logs => picture!("props/logs"),
        PropKind::Crystals => picture!("props/crystals"),
        PropKind::Sunstone => picture!("props/sunstone"),
        PropKind::Mushrooms => picture!("props/mushrooms"),
        PropKind::Pipes => picture!("props/pipes"),
        PropKind::Furnace => picture!("props/furnace"),
        PropKind::Grate => picture!("props/grate"),
        PropKind::Mesa => picture!("props/mesa"),
    }
}

/// Of its picture.
pub fn bounds(prop: &Prop) -> Rect {
    let [x, y] = prop.at.map(i32::from);
    let (width, height) = prop.kind.size_px();
    Rect::new(x, y, width, height).inset(-OVERHANG_PX, -OVERHANG_PX)
}

/// By itself, as the editor shows one that is yet to be placed.
pub fn draw_prop(canvas: &mut Canvas, prop: &Prop) {
    draw_at(canvas, prop, (0, 0), Color::WHITE);
    if prop.kind == PropKind::Windmill {
        draw_sails(canvas, bounds(prop), 0);
    }
}

/// A picture may hold several variants side by side. The prop's place chooses among them.
fn draw_at(canvas: &mut Canvas, prop: &Prop, (dx, dy): (i32, i32), tint: Color) {
    let picture = picture_of(prop.kind);
    let rect = bounds(prop);
    let variants = (picture.bounds().w / rect.w) as u32;
    let variant = (scatter(rect.x, rect.y) % variants) as i32;
    let part = Rect { x: variant * rect.w, y: 0, ..rect };
    canvas.sprite_part(picture, part, rect.moved(dx, dy).corner(), tint);
}

fn standing(land: &Land) -> impl Iterator<Item = &Prop> {
    land.props.iter().filter(|prop| prop.kind.footing().is_some())
}

/// They never hide water or ice.
pub fn draw_flat(canvas: &mut Canvas, land: &Land) {
    for prop in land.props.iter().filter(|prop| prop.kind.footing().is_none()) {
        for cell in super::each_cell(prop.cells().grown(1)) {
            if !land.water.cells.contains(cell) && !land.ice.cells.contains(cell) {
                canvas
                    .clipped(cell_rect(cell), |canvas| draw_at(canvas, prop, (0, 0), Color::WHITE));
            }
        }
    }
}

pub fn draw_standing(canvas: &mut Canvas, land: &Land) {
    for prop in standing(land) {
        let gives_light = light::lamp_of(prop).is_some();
        let tint = if gives_light { Color::WHITE } else { land.light.on_props() };
        draw_at(canvas, prop, (0, 0), tint);
    }
}

pub fn draw_shadows(canvas: &mut Canvas, land: &Land) {
    const STEPS: i32 = 6;
    let (dx, dy) = land.region.light.shadow_px;
    for prop in standing(land) {
        let is_low = prop.kind.footing() == Some(Terrain::Water);
        for step in 1..=if is_low { STEPS / 2 } else { STEPS } {
            draw_at(canvas, prop, (dx * step / STEPS, dy * step / STEPS), Color::WHITE);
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
            PropKind::Brazier => {
                Fire::Small.draw(canvas, (x, y - 3), clock.wrapping_add(scatter(x, y)))
            }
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
