//! The row of keys that every screen shows.

use arrayvec::ArrayVec;

use super::{BODY, RIM};
use crate::cabinet::context::Context;
use crate::cabinet::input::keyboard::us_name;
use crate::cabinet::input::{Action, Scheme};
use crate::gfx::{Canvas, Font, Rect};
use crate::store::KeyCode;
use crate::view::art::palette::INK;
use crate::view::ui::{cap_width, key_cap};
use crate::view::{FIELD, Frame, Line, Text};

const FOOTER_PX: i32 = 26;
const COLUMN_PITCH_PX: i32 = 19;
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

/// Where the hints go.
#[derive(Clone, Copy)]
pub enum Place {
    Footer,
    Row(Rect),
    /// One under another, on a panel that the screen draws.
    Column(Rect),
}

pub fn footer(frame: Frame) -> Rect {
    Rect { y: frame.bounds.bottom() - FOOTER_PX, h: FOOTER_PX, ..FIELD }
}

pub fn draw_band(canvas: &mut Canvas, band: Rect) {
    canvas.rect(band, INK);
    canvas.rect(Rect { h: 1, ..band }, RIM);
}

/// The hints that the device in use has a key for, laid out.
pub struct HintBar {
    area: Rect,
    is_column: bool,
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
    pub fn new(hints: &Hints, place: Place, scheme: Scheme, context: &Context) -> Self {
        let area = match place {
            Place::Footer => footer(context.frame),
            Place::Row(area) | Place::Column(area) => area,
        };
        let is_column = matches!(place, Place::Column(_));
        let mut bar = Self { area, is_column, placed: ArrayVec::new() };
        for &Hint { does, label } in hints {
            let Some(cap) = does.cap(scheme, context.controls.used_pad_last) else { continue };
            let label = &context.strings()[label];
            let width = cap_width(&cap) + CAP_TO_LABEL_PX + Font::Body.width(label);
            bar.placed.push(Placed { does, cap, label, rect: Rect { w: width, ..area } });
        }
        if is_column {
            bar.stack()
        } else {
            bar.spread()
        }
        bar
    }

    fn stack(&mut self) {
        for (row, hint) in (0..).zip(&mut self.placed) {
            hint.rect = self.area.part(0, COLUMN_PITCH_PX * row, self.area.w, COLUMN_PITCH_PX);
        }
    }

    fn spread(&mut self) {
        let width = self.placed.iter().map(|hint| hint.rect.w + GAP_PX).sum::<i32>() - GAP_PX;
        let mut x = self.area.x + (self.area.w - width).max(0) / 2;
        for hint in &mut self.placed {
            hint.rect.x = x;
            x = hint.rect.right() + GAP_PX;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_column {
            draw_band(canvas, self.area);
        }
        for Placed { cap, label, rect, .. } in &self.placed {
            let x = key_cap(canvas, cap, (rect.x, rect.center().1)) + CAP_TO_LABEL_PX;
            canvas.label(label, Rect::new(x, rect.y, self.area.right() - x, rect.h), BODY);
        }
    }

    pub fn hit(&self, at: (i32, i32)) -> Option<Does> {
        let hint = self.placed.iter().find(|hint| hint.rect.inset(-GAP_PX / 2, 0).contains(at))?;
        Some(hint.does)
    }
}
