//! A list that takes keys, a pad and the mouse, and scrolls when it must.

use super::text_field::{self, Caret, Field};
use super::{ACCENT, BODY, QUIET, RIM};
use crate::cabinet::controls::PointerButton;
use crate::cabinet::screen::Signal;
use crate::cabinet::shell::Shell;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::store::KeyCode;
use crate::view::art::palette::{GOLD, INK};
use crate::view::sound::Effect;

pub struct Row {
    label: String,
    value: Value,
}

enum Value {
    None,
    Shown(String),
    Adjustable(String),
    Typed { text: String, preedit: String },
}

impl Row {
    pub fn action(label: &str) -> Self {
        Self { label: label.to_owned(), value: Value::None }
    }

    pub fn showing(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Shown(value.to_string()), ..Self::action(label) }
    }

    pub fn field(label: &str, text: &str, shell: &Shell) -> Self {
        let value = Value::Typed { text: text.to_owned(), preedit: shell.controls.preedit.clone() };
        Self { value, ..Self::action(label) }
    }

    pub fn adjustable(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Adjustable(value.to_string()), ..Self::action(label) }
    }
}

/// The player has acted on a row.
#[derive(Clone, Copy)]
pub struct Pick {
    pub row: usize,
    /// -1 or 1 to adjust it. Confirming a row is 1.
    pub step: i32,
}

pub struct Menu {
    pub selected: usize,
    area: Rect,
    row_height: i32,
    first: usize,
    /// The row that was last typed in, and its caret.
    caret: Option<(usize, Caret)>,
}

impl Menu {
    pub const fn new(area: Rect, row_height: i32) -> Self {
        Self { selected: 0, area, row_height, first: 0, caret: None }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    fn shown(&self) -> usize {
        (self.area.h / self.row_height) as usize
    }

    fn row_rect(&self, row: usize) -> Rect {
        self.area.part(0, (row - self.first) as i32 * self.row_height, self.area.w, self.row_height)
    }

    fn value_rect(&self, row: usize) -> Rect {
        let rect = self.row_rect(row);
        rect.part(rect.w * 11 / 20, 0, rect.w * 9 / 20 - 10, rect.h)
    }

    pub fn field_rect(&self, row: usize) -> Rect {
        let rect = self.row_rect(row);
        rect.part(96, 4, rect.w - 101, rect.h - 8)
    }

    fn caret(&self) -> Caret {
        self.caret.filter(|&(row, _)| row == self.selected).unwrap_or_default().1
    }

    /// Types in the selected row, whose text may be up to `longest` characters. Says whether the
    /// signal was for that.
    pub fn edit(
        &mut self,
        text: &mut String,
        longest: usize,
        signal: Signal,
        shell: &mut Shell,
    ) -> bool {
        let mut caret = self.caret();
        let area = self.field_rect(self.selected);
        let is_taken = Field { text, caret: &mut caret, longest, area }.handle(signal, shell);
        self.caret = Some((self.selected, caret));
        is_taken
    }

    fn row_at(&self, at: (i32, i32), count: usize) -> Option<usize> {
        (self.first..count).take(self.shown()).find(|&row| self.row_rect(row).contains(at))
    }

    fn select(&mut self, row: usize, shell: &mut Shell) {
        if std::mem::replace(&mut self.selected, row) != row {
            shell.sound(Effect::Move);
        }
        self.first = self.first.clamp((row + 1).saturating_sub(self.shown()), row);
    }

    pub fn handle(&mut self, signal: Signal, rows: &[Row], shell: &mut Shell) -> Option<Pick> {
        let (count, last) = (rows.len(), rows.len().checked_sub(1)?);
        let row = self.selected.min(last);
        let is_adjustable = |row: usize| matches!(rows[row].value, Value::Adjustable(_));
        let (row, step) = match signal {
            Signal::Key(KeyCode::ArrowUp) => ((row + last) % count, 0),
            Signal::Key(KeyCode::ArrowDown) => ((row + 1) % count, 0),
            Signal::Key(KeyCode::PageUp) => (row.saturating_sub(self.shown()), 0),
            Signal::Key(KeyCode::PageDown) => ((row + self.shown()).min(last), 0),
            Signal::Scroll(steps) => (row.saturating_add_signed(steps as isize).min(last), 0),
            // A nudge of the mouse must not send what is being typed somewhere else.
            Signal::Hover(_) if matches!(rows[row].value, Value::Typed { .. }) => return None,
            Signal::Hover(at) => (self.row_at(at, count)?, 0),
            Signal::Key(KeyCode::ArrowLeft) if is_adjustable(row) => (row, -1),
            Signal::Key(KeyCode::ArrowRight) if is_adjustable(row) => (row, 1),
            Signal::Key(KeyCode::Enter) => (row, 1),
            Signal::Click(at, PointerButton::Primary) => {
                let row = self.row_at(at, count)?;
                let value = self.value_rect(row);
                let lowers = is_adjustable(row) && (value.x - 10..value.center().0).contains(&at.0);
                (row, if lowers { -1 } else { 1 })
            }
            _ => return None,
        };
        self.select(row, shell);
        (step != 0).then(|| {
            shell.sound(if is_adjustable(row) { Effect::Move } else { Effect::Accept });
            Pick { row, step }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, rows: &[Row]) {
        let is_plain = rows.iter().all(|row| matches!(row.value, Value::None));
        for (index, row) in rows.iter().enumerate().skip(self.first).take(self.shown()) {
            let (rect, value) = (self.row_rect(index), self.value_rect(index));
            let mut styles = [BODY, ACCENT, QUIET];
            let is_selected = index == self.selected.min(rows.len() - 1);
            if is_selected {
                styles = [Style::new(Font::Body, INK); 3];
                canvas.rounded_rect(rect.inset(0, 1), 6, GOLD);
                canvas.label("▶", rect.inset(8, 0), styles[0]);
            }
            let [label, shown, arrows] = styles;
            match &row.value {
                Value::None => canvas.label(
                    &row.label,
                    rect.inset(20, 0),
                    if is_plain { label.centered() } else { label },
                ),
                Value::Shown(text) => {
                    let left = 20 + Font::Body.width(&row.label).min(value.x - rect.x - 24);
                    canvas.label(&row.label, rect.part(20, 0, left - 20, rect.h), label);
                    canvas.label(
                        text,
                        rect.part(left + 10, 0, rect.w - left - 20, rect.h),
                        shown.right(),
                    );
                }
                Value::Typed { text, preedit } => {
                    canvas.label(&row.label, rect.part(20, 0, 72, rect.h), label);
                    let focus = is_selected.then(|| (self.caret(), preedit.as_str()));
                    text_field::draw(canvas, text, self.field_rect(index), focus);
                }
                Value::Adjustable(text) => {
                    canvas.label(
                        &row.label,
                        rect.part(20, 0, value.x - rect.x - 22, rect.h),
                        label,
                    );
                    canvas.label("◀", value, arrows);
                    canvas.label("▶", value, arrows.right());
                    canvas.label(text, value.inset(10, 0), shown.centered());
                }
            }
        }
        if rows.len() > self.shown() {
            let (track, along) =
                (self.area.part(self.area.w + 2, 0, 3, self.area.h), |row: usize| {
                    self.area.h * row as i32 / rows.len() as i32
                });
            canvas.rect(track, RIM);
            canvas.rect(track.part(0, along(self.first), 3, along(self.shown()).max(4)), GOLD);
        }
    }

    /// Draws the menu on a panel, under a heading.
    pub fn draw_dialog(&self, canvas: &mut Canvas, heading: &str, rows: &[Row]) {
        let Rect { x, y, w, h } = self.area;
        super::dim(canvas);
        super::panel(canvas, Rect::new(x - 14, y - 54, w + 28, h + 68));
        canvas.label(heading, Rect::new(x, y - 48, w, 40), super::HEADING);
        self.draw(canvas, rows);
    }

    /// A menu that [`Self::draw_dialog`] centres on the screen.
    pub const fn dialog(width: i32, rows: i32) -> Self {
        Self::new(Rect::around((260, 267), width, rows * 28), 28)
    }
}
