//! The pieces that screens are made of.

pub mod banners;
pub mod count_in;
pub mod demo;
pub mod hints;
pub mod logo;
pub mod menu;
pub mod monitor;
pub mod results;
pub mod rewind;
pub mod shelf;
pub mod text_field;

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::map::MapError;
use crate::rules::Theme;
use crate::store::Medals;
use crate::view::art::palette::{DANGER, GOLD, INK, MUTED, PAPER};
use crate::view::art::tiles::{self, REPEAT_PX};
use crate::view::{FRAME, Strings, Text};

pub const BODY: Style = Style::new(Font::Body, PAPER);
pub const QUIET: Style = Style::new(Font::Body, MUTED);
pub const ACCENT: Style = Style::new(Font::Body, GOLD);
pub const HEADING: Style = Style::new(Font::Heading, GOLD).centered().shadowed();
pub const PLATE: Color = Color::hex(0x1a1f2e);
pub const RIM: Color = Color::hex(0x3b4560);

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded_rect(rect.inset(-1, -1), 9, INK);
    canvas.rounded_rect(rect, 8, RIM);
    canvas.rounded_rect(rect.inset(1, 1), 7, PLATE);
}

pub fn dim(canvas: &mut Canvas) {
    canvas.rect(FRAME, INK.faded(150));
}

/// The ground of a full-screen menu, under a heading on a brick wall.
pub fn page(canvas: &mut Canvas, heading: &str) {
    let (tiles, repeats) = (tiles::of(Theme::Arena), (0..FRAME.w).step_by(REPEAT_PX as usize));
    for (x, y) in repeats.clone().flat_map(|y| repeats.clone().map(move |x| (x, y))) {
        canvas.copy(&tiles.ground, (x, y));
    }
    canvas.clipped(Rect::new(0, 0, FRAME.w, 40), |canvas| {
        repeats.for_each(|x| canvas.copy(&tiles.wall, (x, 0)))
    });
    canvas.rect(Rect::new(0, 0, FRAME.w, 44), Color::BLACK.faded(105));
    let plaque = Rect::around((FRAME.w / 2, 23), (Font::Heading.width(heading) + 44).min(500), 38);
    panel(canvas, plaque);
    canvas.label(heading, plaque.inset(8, 0), HEADING);
}

/// A border round a picture. The chosen one's is thicker as well as brighter.
pub fn picture_frame(canvas: &mut Canvas, rect: Rect, is_chosen: bool) {
    canvas.outline(rect.inset(-1, -1), if is_chosen { INK } else { RIM });
    for width in (2..5).filter(|_| is_chosen) {
        canvas.outline(rect.inset(-width, -width), GOLD);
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

/// A star on a disc if it is earned; an empty ring if not.
pub fn medal(canvas: &mut Canvas, center: (i32, i32), radius: i32, is_earned: bool) {
    if !is_earned {
        return canvas.ring(center, radius - 1, RIM.lighter(25));
    }
    canvas.disc(center, radius, GOLD.darker(110));
    canvas.disc(center, radius - 1, GOLD);
    let font = if radius > 7 { Font::Body } else { Font::Small };
    canvas.label("★", Rect::around(center, 14, 14), Style::new(font, GOLD.darker(170)).centered());
}

pub fn medal_row(canvas: &mut Canvas, (x, y): (i32, i32), medals: Medals) {
    (-1..)
        .zip(medals.each())
        .for_each(|(place, is_earned)| medal(canvas, (x + 16 * place, y), 7, is_earned));
}

/// The item `steps` after `current`, going round.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(index as i32 + steps).rem_euclid(items.len() as i32) as usize]
}
