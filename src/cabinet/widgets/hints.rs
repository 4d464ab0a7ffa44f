//! The row of keys that every screen shows.

use arrayvec::ArrayVec;

use super::{QUIET, RIM};
use crate::cabinet::controls::Button;
use crate::cabinet::keyboard::us_name;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::store::KeyCode;
use crate::view::art::palette::{INK, PAPER};
use crate::view::{Line, Strings, Text};

pub const FOOTER: Rect = Rect::new(0, 494, 520, 26);
const GAP: i32 = 14;

/// The key that each of a pad's buttons stands for on the screen that is showing.
pub type PadKeys<'a> = &'a dyn Fn(Button) -> Option<KeyCode>;

pub type Hints = ArrayVec<Hint, 6>;

#[derive(Clone, Copy)]
pub struct Hint {
    pub key: Option<KeyCode>,
    /// Shown instead of a key's name.
    symbols: &'static str,
    label: Text,
}

pub const fn key(key: KeyCode, label: Text) -> Hint {
    Hint { key: Some(key), symbols: "", label }
}

pub const fn arrows(symbols: &'static str, label: Text) -> Hint {
    Hint { key: None, symbols, label }
}

pub const BACKSPACE: &str = if cfg!(target_os = "macos") { "Delete" } else { "Bksp" };

pub const BACK: Hint = key(KeyCode::Escape, Text::Back);
pub const CHOOSE: Hint = arrows("↑↓", Text::Choose);
pub const CHANGE: Hint = arrows("←→", Text::Change);
pub const SELECT: Hint = key(KeyCode::Enter, Text::Select);

pub fn of(hints: &[Hint]) -> Hints {
    hints.iter().copied().collect()
}

pub fn cap_width(name: &str) -> i32 {
    (Font::Small.width(name) + 8).max(16)
}

/// Draws a key with its left edge at `x` and its middle at `y`, and returns its right edge.
pub fn key_cap(canvas: &mut Canvas, name: &str, (x, y): (i32, i32)) -> i32 {
    let cap = Rect::new(x, y - 8, cap_width(name), 15);
    canvas.rounded_rect(cap.moved(0, 2), 3, RIM.lighter(40));
    canvas.rounded_rect(cap, 3, PAPER);
    canvas.label(name, cap, Style::new(Font::Small, INK).centered());
    cap.right()
}

/// Each hint that can be used, with its key's name and its place. With `pad`, they are named by
/// the buttons that stand for them on that screen.
fn lay_out(
    hints: &Hints,
    bar: Rect,
    strings: &Strings,
    pad: Option<PadKeys>,
) -> ArrayVec<(Hint, Line, Rect), 6> {
    let name = |hint: &Hint| match (hint.key, pad) {
        (None, _) => Some(Line::of(hint.symbols)),
        (Some(key), None) => Some(us_name(key)),
        (Some(key), Some(key_for)) => {
            let button = Button::OTHERS.iter().find(|(button, _)| key_for(*button) == Some(key));
            button.map(|(_, name)| Line::of(name))
        }
    };
    let (mut placed, mut x) = (ArrayVec::<_, 6>::new(), 0);
    for (hint, name) in hints.iter().filter_map(|hint| Some((*hint, name(hint)?))) {
        let width = cap_width(&name) + 5 + Font::Body.width(&strings[hint.label]);
        placed.push((hint, name, bar.part(x, 0, width, bar.h)));
        x += width + GAP;
    }
    placed.iter_mut().for_each(|(.., rect)| rect.x += (bar.w - x + GAP).max(0) / 2);
    placed
}

pub fn draw(
    canvas: &mut Canvas,
    hints: &Hints,
    bar: Rect,
    strings: &Strings,
    pad: Option<PadKeys>,
) {
    canvas.rect(bar, INK.faded(235));
    canvas.rect(Rect { h: 1, ..bar }, RIM.darker(60));
    for (hint, name, rect) in lay_out(hints, bar, strings, pad) {
        let x = key_cap(canvas, &name, (rect.x, rect.center().1)) + 5;
        canvas.label(&strings[hint.label], Rect::new(x, rect.y, bar.right() - x, rect.h), QUIET);
    }
}

pub fn hit(hints: &Hints, bar: Rect, at: (i32, i32), strings: &Strings) -> Option<KeyCode> {
    lay_out(hints, bar, strings, None)
        .iter()
        .find(|(.., rect)| rect.inset(-GAP / 2, 0).contains(at))?
        .0
        .key
}
