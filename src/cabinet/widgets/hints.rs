//! The row of keys that every screen shows.

use arrayvec::ArrayVec;

use super::{QUIET, RIM};
use crate::cabinet::context::Context;
use crate::cabinet::input::keyboard::us_name;
use crate::cabinet::input::{Action, Scheme};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::store::KeyCode;
use crate::view::art::palette::{INK, PAPER};
use crate::view::{Line, Text};

pub const FOOTER: Rect = Rect::new(0, 494, 520, 26);
const MOST_HINTS: usize = 6;
const GAP_PX: i32 = 14;
const CAP_TO_LABEL_PX: i32 = 5;

pub type Hints = ArrayVec<Hint, MOST_HINTS>;

#[derive(Clone, Copy)]
pub struct Hint {
    pub does: Does,
    pub label: Text,
}

/// What clicking a hint does.
#[derive(Clone, Copy)]
pub enum Does {
    Action(Action),
    ToggleFullscreen,
    Screenshot,
    /// It stands for several keys, or for holding one.
    Nothing {
        symbols: &'static str,
    },
}

pub const fn action(action: Action, label: Text) -> Hint {
    Hint { does: Does::Action(action), label }
}

pub const fn symbols(symbols: &'static str, label: Text) -> Hint {
    Hint { does: Does::Nothing { symbols }, label }
}

pub const BACK: Hint = action(Action::Back, Text::Back);
pub const SELECT: Hint = action(Action::Confirm, Text::Select);
pub const CHOOSE: Hint = symbols("↑↓", Text::Choose);
pub const CHANGE: Hint = symbols("←→", Text::Change);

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

/// The hints that the device in use has a key for, laid out.
pub struct HintBar {
    area: Rect,
    placed: ArrayVec<Placed, MOST_HINTS>,
}

struct Placed {
    does: Does,
    cap: Line,
    label: &'static str,
    rect: Rect,
}

impl Does {
    fn cap(self, scheme: Scheme, is_for_pad: bool) -> Option<Line> {
        match self {
            Self::Nothing { symbols } => Some(Line::of(symbols)),
            Self::Action(action) if is_for_pad => scheme.button_name_for(action).map(Line::of),
            Self::Action(action) => scheme.key_for(action).map(us_name),
            Self::ToggleFullscreen | Self::Screenshot if is_for_pad => None,
            Self::ToggleFullscreen => Some(us_name(KeyCode::F11)),
            Self::Screenshot => Some(us_name(KeyCode::F12)),
        }
    }
}

impl HintBar {
    pub fn new(hints: &Hints, area: Rect, scheme: Scheme, context: &Context) -> Self {
        let strings = context.strings();
        let mut placed = ArrayVec::<Placed, MOST_HINTS>::new();
        let mut x = 0;
        for &Hint { does, label } in hints {
            let Some(cap) = does.cap(scheme, context.controls.used_pad_last) else { continue };
            let label = &strings[label];
            let width = cap_width(&cap) + CAP_TO_LABEL_PX + Font::Body.width(label);
            placed.push(Placed { does, cap, label, rect: area.part(x, 0, width, area.h) });
            x += width + GAP_PX;
        }
        let spare_px = (area.w - (x - GAP_PX)).max(0);
        for hint in &mut placed {
            hint.rect.x += spare_px / 2;
        }
        Self { area, placed }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.area, INK.faded(235));
        canvas.rect(Rect { h: 1, ..self.area }, RIM.darker(60));
        for Placed { cap, label, rect, .. } in &self.placed {
            let x = key_cap(canvas, cap, (rect.x, rect.center().1)) + CAP_TO_LABEL_PX;
            canvas.label(label, Rect::new(x, rect.y, self.area.right() - x, rect.h), QUIET);
        }
    }

    pub fn hit(&self, at: (i32, i32)) -> Option<Does> {
        let hint = self.placed.iter().find(|hint| hint.rect.inset(-GAP_PX / 2, 0).contains(at))?;
        Some(hint.does)
    }
}
