//! A list that takes keys, a pad and the mouse, and scrolls when it must.

use super::text_field::{self, Caret, Field};
use super::{ACCENT, BODY, QUIET, RIM};
use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, PointerButton};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::sim::Dir;
use crate::view::Text;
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

    fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Adjustable(_))
    }

    pub fn showing(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Shown(value.to_string()), ..Self::action(label) }
    }

    pub fn field(label: &str, text: &str, context: &Context) -> Self {
        let value =
            Value::Typed { text: text.to_owned(), preedit: context.controls.preedit.clone() };
        Self { value, ..Self::action(label) }
    }

    pub fn adjustable(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Adjustable(value.to_string()), ..Self::action(label) }
    }
}

/// An item of a menu whose rows are plain choices.
pub trait Named: Copy {
    fn name(self) -> Text;
}

pub fn rows_of(items: &[impl Named], context: &Context) -> Vec<Row> {
    items.iter().map(|item| Row::action(&context.strings()[item.name()])).collect()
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
    /// action was for that.
    pub fn edit(
        &mut self,
        text: &mut String,
        longest: usize,
        action: Action,
        context: &mut Context,
    ) -> bool {
        let mut caret = self.caret();
        let area = self.field_rect(self.selected);
        let is_taken = Field { text, caret: &mut caret, longest, area }.handle(action, context);
        self.caret = Some((self.selected, caret));
        is_taken
    }

    fn row_at(&self, at: (i32, i32), count: usize) -> Option<usize> {
        (self.first..count).take(self.shown()).find(|&row| self.row_rect(row).contains(at))
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        if std::mem::replace(&mut self.selected, row) != row {
            context.sound(Effect::Move);
        }
        self.first = self.first.clamp((row + 1).saturating_sub(self.shown()), row);
    }

    /// The item that the player has picked, if they have.
    pub fn choose<T: Named>(
        &mut self,
        action: Action,
        items: &[T],
        context: &mut Context,
    ) -> Option<T> {
        let pick = self.handle(action, &rows_of(items, context), context)?;
        Some(items[pick.row])
    }

    pub fn handle(&mut self, action: Action, rows: &[Row], context: &mut Context) -> Option<Pick> {
        let current = self.selected.min(rows.len().checked_sub(1)?);
        let pick = match action {
            Action::Confirm => Pick { row: current, step: 1 },
            Action::Browse(browse) => self.browse(browse, current, rows)?,
            Action::Back
            | Action::Alternate
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => return None,
        };
        self.select(pick.row, context);
        if pick.step == 0 {
            return None;
        }
        context.sound(if rows[pick.row].is_adjustable() { Effect::Move } else { Effect::Accept });
        Some(pick)
    }

    /// A step of 0 only selects its row.
    fn browse(&self, browse: Browse, current: usize, rows: &[Row]) -> Option<Pick> {
        let count = rows.len();
        let select = |row| Some(Pick { row, step: 0 });
        let select_ahead =
            |steps: i32| select(current.saturating_add_signed(steps as isize).min(count - 1));
        match browse {
            Browse::Step(Dir::Up) => select((current + count - 1) % count),
            Browse::Step(Dir::Down) => select((current + 1) % count),
            Browse::Step(sideways) => rows[current]
                .is_adjustable()
                .then_some(Pick { row: current, step: sideways.sign() }),
            Browse::Page(pages) => select_ahead(pages * self.shown() as i32),
            Browse::Scroll(steps) => select_ahead(steps),
            // A nudge of the mouse must not send what is being typed somewhere else.
            Browse::Hover(_) if matches!(rows[current].value, Value::Typed { .. }) => None,
            Browse::Hover(at) => select(self.row_at(at, count)?),
            Browse::Click(at, PointerButton::Primary) => {
                let row = self.row_at(at, count)?;
                let value = self.value_rect(row);
                let is_on_left_arrow = (value.x - 10..value.center().0).contains(&at.0);
                let lowers = rows[row].is_adjustable() && is_on_left_arrow;
                Some(Pick { row, step: if lowers { -1 } else { 1 } })
            }
            Browse::Click(_, PointerButton::Secondary) | Browse::First | Browse::Last => None,
        }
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
