//! The pieces that screens are made of.

pub mod banners;
pub mod carousel;
pub mod count_in;
pub mod demo;
pub mod fireworks;
pub mod hints;
pub mod logo;
pub mod match_view;
pub mod menu;
pub mod results;
pub mod rewind;
pub mod text_field;

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::map::MapError;
use crate::store::Medals;
use crate::view::art::palette::{DANGER, GOLD, INK, MUTED, PAPER};
use crate::view::{FRAME, Strings, Text};

pub const BODY: Style = Style::new(Font::Body, PAPER);
pub const QUIET: Style = Style::new(Font::Body, MUTED);
pub const ACCENT: Style = Style::new(Font::Body, GOLD);
pub const HEADING: Style = Style::new(Font::Heading, GOLD).centered().shadowed();
/// For why something has failed.
pub const ERROR: Style = Style::new(Font::Body, DANGER.lighter(90));
pub const PLATE: Color = Color::hex(0x1a1f2e);
pub const RIM: Color = Color::hex(0x3b4560);
const SMALL_MEDAL_RADIUS_PX: i32 = 7;

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded_rect(rect.inset(-1, -1), 9, INK);
    canvas.rounded_rect(rect, 8, RIM);
    canvas.rounded_rect(rect.inset(1, 1), 7, PLATE);
}

pub fn dim(canvas: &mut Canvas) {
    canvas.rect(FRAME, INK.faded(150));
}

/// A strip round one line of text, in the middle of the frame's width.
pub fn ribbon_rect(text: &str, y: i32, height: i32) -> Rect {
    Rect::around((FRAME.w / 2, y), Font::Body.width(text) + 28, height)
}

/// The ground of a full-screen menu, under a heading on a brick wall.
pub fn page(canvas: &mut Canvas, heading: &str) {
    const WALL: Rect = Rect::new(0, 0, FRAME.w, 40);
    const WALL_WITH_SHADOW: Rect = Rect { h: 44, ..WALL };
    const WIDEST_PLAQUE_PX: i32 = 500;
    canvas.clear(PLATE);
    canvas.rect(WALL_WITH_SHADOW, Color::BLACK.faded(105));
    let plaque_width = (Font::Heading.width(heading) + 44).min(WIDEST_PLAQUE_PX);
    let plaque = Rect::around((FRAME.w / 2, 23), plaque_width, 38);
    panel(canvas, plaque);
    canvas.label(heading, plaque.inset(8, 0), HEADING);
}

/// A border round a picture. The chosen one's is thicker as well as brighter.
pub fn picture_frame(canvas: &mut Canvas, rect: Rect, is_chosen: bool) {
    const CHOSEN_BORDER_PX: i32 = 4;
    canvas.outline(rect.inset(-1, -1), if is_chosen { INK } else { RIM });
    if is_chosen {
        for distance in 2..=CHOSEN_BORDER_PX {
            canvas.outline(rect.inset(-distance, -distance), GOLD);
        }
    }
}

/// Marks where a map's picture would be, and says why there is none.
pub fn broken(canvas: &mut Canvas, picture: Rect, text: Rect, error: &MapError, strings: &Strings) {
    canvas.label(&strings[Text::Broken], picture, Style { color: DANGER, ..HEADING });
    canvas.paragraph(&error.to_string(), text, Style::new(Font::Body, DANGER.lighter(80)));
}

pub fn button(canvas: &mut Canvas, rect: Rect, label: &str) {
    canvas.rounded_rect(rect.moved(0, 2), 6, GOLD.darker(130));
    canvas.rounded_rect(rect, 6, GOLD);
    canvas.label(label, rect.inset(4, 0), Style::new(Font::Body, INK).centered());
}

/// At both ends of `rect`, to say that what is between them can be changed.
pub fn side_arrows(canvas: &mut Canvas, rect: Rect, style: Style) {
    canvas.label("◀", rect, style);
    canvas.label("▶", rect, style.right());
}

/// A star on a disc if it is earned; an empty ring if not.
pub fn medal(canvas: &mut Canvas, center: (i32, i32), radius: i32, is_earned: bool) {
    if !is_earned {
        canvas.ring(center, radius - 1, RIM.lighter(25));
        return;
    }
    canvas.disc(center, radius, GOLD.darker(110));
    canvas.disc(center, radius - 1, GOLD);
    let font = if radius > SMALL_MEDAL_RADIUS_PX { Font::Body } else { Font::Small };
    canvas.label("★", Rect::around(center, 14, 14), Style::new(font, GOLD.darker(170)).centered());
}

/// Small medals side by side, centred on a point.
pub fn medal_row(canvas: &mut Canvas, (x, y): (i32, i32), medals: Medals) {
    for (dx, is_earned) in [-16, 0, 16].into_iter().zip(medals.each()) {
        medal(canvas, (x + dx, y), SMALL_MEDAL_RADIUS_PX, is_earned);
    }
}

/// The name of each medal, and whether it is earned.
pub fn named_medals(medals: Medals) -> [(Text, bool); 3] {
    [
        (Text::MedalCleared, medals.cleared),
        (Text::MedalGuarded, medals.guarded),
        (Text::MedalUnscathed, medals.unscathed),
    ]
}

/// The index `steps` after `index` among `count`, going round.
pub fn cycle_index(index: usize, steps: i32, count: usize) -> usize {
    (index as i32 + steps).rem_euclid(count as i32) as usize
}

/// The item `steps` after `current`, going round.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[cycle_index(index, steps, items.len())]
}
