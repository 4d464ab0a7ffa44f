//! What a full-screen menu stands on: a vista under its heading, a wall and a footer.

use super::hints;
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Rect};
use crate::view::ui::icons::Hero;
use crate::view::ui::{Skin, surround};
use crate::view::{FIELD, Frame};

const VISTA_FOOT: i32 = 46;
/// A vista that is lower than this shows its horizon, and has no room for a landmark.
const FULL_VISTA_PX: i32 = 110;
const LOW_VISTA_SUNK_PX: i32 = 20;
const ROOM_FOR_LANDMARK_PX: i32 = 300;
const HEADING: Rect = Rect::new(0, 3, FIELD.w, 36);
/// What a wide page has room for.
pub const WIDE_AREA: Rect = Rect::new(-188, 64, 896, 418);

pub fn draw(canvas: &mut Canvas, skin: Skin, heading: &str, context: &Context) {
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
    super::heading(canvas, heading, HEADING);
    draw_footer(canvas, context.frame);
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
            hero.draw(canvas, rect.x + 104, rect.bottom() - 3);
        }
    });
    super::picture_frame(canvas, rect, false);
}
