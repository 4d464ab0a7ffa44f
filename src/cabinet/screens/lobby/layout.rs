//! Where the parts of the lobby go.

use crate::gfx::Rect;
use crate::view::{Frame, Shape};

pub const MENU_ROW_PX: i32 = 23;
const PORTRAIT_DROP_PX: i32 = 198;
const MENU_PX: i32 = 3 * MENU_ROW_PX;

pub struct Layout {
    pub heading: Rect,
    /// The map of the regions, or the thumbnails.
    pub chooser: Rect,
    pub picture: Rect,
    pub card: Rect,
    pub menu: Rect,
    pub start: Rect,
}

const WIDE: Layout = Layout {
    heading: Rect::new(-202, 3, 640, 36),
    chooser: Rect::new(-198, 4, 632, 402),
    picture: Rect::new(453, 8, 260, 260),
    card: Rect::new(449, 279, 268, 210),
    menu: Rect::new(-190, 419, 420, MENU_PX),
    start: Rect::new(252, 422, 180, 62),
};

const TALL: Layout = Layout {
    heading: Rect::new(0, 3, 520, 36),
    chooser: Rect::new(10, 328, 500, 96),
    picture: Rect::new(14, 57, 260, 260),
    card: Rect::new(286, 54, 224, 266),
    menu: Rect::new(16, 436, 370, MENU_PX),
    start: Rect::new(400, 440, 112, 60),
};

const PORTRAIT: Layout = Layout {
    heading: Rect::new(0, -176, 520, 36),
    chooser: Rect::new(10, -164, 500, 402),
    picture: TALL.picture.moved(0, PORTRAIT_DROP_PX),
    card: TALL.card.moved(0, PORTRAIT_DROP_PX),
    menu: Rect { y: 536, ..TALL.menu },
    start: Rect { y: 540, ..TALL.start },
};

impl Layout {
    pub const fn of(frame: Frame) -> &'static Self {
        match frame.shape {
            Shape::Wide => &WIDE,
            Shape::Tall if frame.bounds.y <= PORTRAIT.heading.y => &PORTRAIT,
            Shape::Tall => &TALL,
        }
    }
}
