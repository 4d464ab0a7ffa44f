//! The pieces that screens are made of.

pub mod banners;
pub mod carousel;
pub mod count_in;
pub mod demo;
pub mod fireworks;
pub mod hints;
pub mod key_help;
pub mod match_view;
pub mod menu;
pub mod page;
pub mod results;
pub mod rewind;
pub mod text_field;

use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::map::MapError;
use crate::store::Medals;
use crate::view::art::palette::{DANGER, GOLD, INK, PAPER};
use crate::view::ui::icons::Standing;
use crate::view::ui::{self, Lettering, Tones};
use crate::view::{FIELD, Strings, Text};

pub const BODY: Style = Style::new(Font::Body, PAPER);
pub const QUIET: Style = Style::new(Font::Body, Tones::MENU.text);
pub const ACCENT: Style = Style::new(Font::Body, GOLD);
/// For why something has failed.
pub const ERROR: Style = Style::new(Font::Body, DANGER.lighter(90));
pub const RIM: Color = Tones::MENU.rim;
const BUTTON_EDGE: Color = Color::hex(0xb86a20);

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    ui::panel(canvas, rect, Tones::MENU);
}

pub fn titled_panel(canvas: &mut Canvas, rect: Rect, title: &str) {
    ui::titled_panel(canvas, rect, Tones::MENU, title);
}

pub fn well(canvas: &mut Canvas, rect: Rect) {
    ui::well(canvas, rect, Tones::MENU, Tones::MENU.well);
}

pub fn heading(canvas: &mut Canvas, text: &str, area: Rect) {
    Lettering::HEADING.draw(canvas, text, area);
}

pub fn dim(canvas: &mut Canvas) {
    canvas.rect(FIELD, INK.faded(150));
}

/// A strip round one line of text, in the middle of the field's width.
pub fn ribbon_rect(text: &str, y: i32, height: i32) -> Rect {
    Rect::around((FIELD.w / 2, y), Font::Body.width(text) + 28, height)
}

/// A border round a picture. The chosen one's is thicker as well as brighter.
pub fn picture_frame(canvas: &mut Canvas, rect: Rect, is_chosen: bool) {
    const PLAIN: [Color; 4] = [INK, RIM, Tones::MENU.shine, INK];
    const CHOSEN: [Color; 6] = [INK, BUTTON_EDGE, GOLD, GOLD, GOLD.lighter(160), INK];
    let rings: &[Color] = if is_chosen { &CHOSEN } else { &PLAIN };
    for (distance, &color) in (1..).zip(rings) {
        canvas.outline(rect.inset(-distance, -distance), color);
    }
}

/// Marks where a map's picture would be, and says why there is none.
pub fn broken(canvas: &mut Canvas, picture: Rect, text: Rect, error: &MapError, strings: &Strings) {
    Lettering::HEADING.colored(DANGER).draw(canvas, &strings[Text::Broken], picture);
    canvas.paragraph(&error.to_string(), text, ERROR);
}

/// A raised gold plate.
pub fn gold_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded_rect(rect, 4, INK);
    canvas.rounded_rect(rect.inset(1, 1), 3, BUTTON_EDGE);
    canvas.rounded_rect(rect.part(1, 1, rect.w - 2, rect.h - 4), 3, GOLD);
    canvas.rect(rect.part(4, 2, rect.w - 8, 2), GOLD.lighter(150));
}

pub fn button(canvas: &mut Canvas, rect: Rect, label: &str) {
    const LARGE_BUTTON_PX: i32 = 44;
    gold_plate(canvas, rect);
    let font = if rect.h >= LARGE_BUTTON_PX { Font::Heading } else { Font::Body };
    canvas.label(label, rect.inset(4, 0).moved(0, -1), Style::new(font, INK).centered());
}

/// At both ends of `rect`, to say that what is between them can be changed.
pub fn side_arrows(canvas: &mut Canvas, rect: Rect, style: Style) {
    canvas.label("◀", rect, style);
    canvas.label("▶", rect, style.right());
}

/// Those that are not earned stand as `otherwise`.
pub fn standings(medals: Medals, otherwise: Standing) -> [Standing; 3] {
    medals.each().map(|is_earned| if is_earned { Standing::Earned } else { otherwise })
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
