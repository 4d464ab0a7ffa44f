//! What a full-screen menu stands on: a vista under its heading, a wall and a footer.

use super::hints;
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Color, Font, Rect};
use crate::view::art::bevel;
use crate::view::art::palette::GOLD;
use crate::view::ui::icons::Hero;
use crate::view::ui::{self, Skin, Tones, surround};
use crate::view::{FIELD, Frame};

const VISTA_FOOT: i32 = 46;
/// A vista that is lower than this shows its horizon, and has no room for a landmark.
const FULL_VISTA_PX: i32 = 110;
const LOW_VISTA_SUNK_PX: i32 = 20;
const ROOM_FOR_LANDMARK_PX: i32 = 300;
/// A portrait frame has room for a picture under the page too.
const FLOOR_TOP: i32 = 524;
const LEAST_FLOOR_PX: i32 = 140;
const HEADING: Rect = Rect::new(0, 4, FIELD.w, 36);
/// What a wide page has room for.
pub const WIDE_AREA: Rect = Rect::new(-188, 64, 896, 418);

pub fn draw(canvas: &mut Canvas, skin: Skin, heading: &str, context: &Context) {
    draw_bare(canvas, skin, context);
    draw_heading(canvas, heading, HEADING);
    let floor = Rect {
        y: FLOOR_TOP,
        h: hints::footer(context.frame).y - FLOOR_TOP,
        ..context.frame.bounds
    };
    if floor.h >= LEAST_FLOOR_PX {
        context.decor(skin).draw_vista(canvas, floor, 0);
        surround::draw_ledge(canvas, Rect { h: 0, ..floor });
        draw_heroes(canvas, floor);
    }
}

/// With no heading, and nothing under the page.
pub fn draw_bare(canvas: &mut Canvas, skin: Skin, context: &Context) {
    let bounds = context.frame.bounds;
    let decor = context.decor(skin);
    let sky = Rect { h: VISTA_FOOT - bounds.y, ..bounds };
    decor.draw_wall(canvas);
    if sky.h >= FULL_VISTA_PX {
        decor.draw_vista(canvas, sky, 0);
        decor.draw_landmark(canvas, context.frame.safe_area().right() - 58, sky.bottom());
    } else {
        decor.draw_vista(canvas, sky, LOW_VISTA_SUNK_PX);
    }
    surround::draw_ledge(canvas, sky);
    draw_footer(canvas, context.frame);
}

/// On a plaque, so that it can be read on any picture.
pub fn draw_heading(canvas: &mut Canvas, heading: &str, area: Rect) {
    let plaque = Rect::around(area.center(), Font::Heading.width(heading) + 36, area.h + 6);
    ui::panel(canvas, plaque.moved(0, 3), Tones::MENU.rimmed(GOLD));
    super::heading(canvas, heading, area);
}

/// Something for a tank to stand on, along the foot of `area`. Returns its top.
fn draw_road(canvas: &mut Canvas, area: Rect) -> i32 {
    const STONE: Color = Color::hex(0x66799a);
    const SLAB_PX: usize = 24;
    let road = area.part(0, area.h - 10, area.w, 10);
    canvas.rect(road, STONE.darker(130));
    for x in (0..road.w).step_by(SLAB_PX) {
        bevel(canvas, road.part(x, 1, SLAB_PX as i32, road.h - 1).intersection(road), STONE);
    }
    road.y + 3
}

/// Face to face, along the foot of `area`.
pub fn draw_heroes(canvas: &mut Canvas, area: Rect) {
    let foot_y = draw_road(canvas, area);
    Hero::Left.draw(canvas, 130, foot_y);
    Hero::Right.draw(canvas, 390, foot_y);
}

/// The band that the hints lie on, from one side of the frame to the other.
pub fn draw_footer(canvas: &mut Canvas, frame: Frame) {
    hints::draw_band(canvas, Rect { x: frame.bounds.x, w: frame.bounds.w, ..hints::footer(frame) });
}

/// A framed picture of a place, with its landmark and perhaps a tank.
pub fn draw_postcard(
    canvas: &mut Canvas,
    rect: Rect,
    skin: Skin,
    hero: Option<Hero>,
    context: &Context,
) {
    let decor = context.decor(skin);
    decor.draw_vista(canvas, rect, 0);
    canvas.clipped(rect, |canvas| {
        if rect.w >= ROOM_FOR_LANDMARK_PX {
            decor.draw_landmark(canvas, rect.right() - 62, rect.bottom());
        }
        if let Some(hero) = hero {
            let foot_y = draw_road(canvas, rect);
            hero.draw(canvas, rect.x + 104, foot_y);
        }
    });
    super::picture_frame(canvas, rect, false);
}
