//! A list that takes keys, a pad and the mouse, and scrolls when it must.

mod drawing;

use std::ops::Range;

use super::cycle_index;
use super::text_field::{Caret, Field};
use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, PointerButton};
use crate::gfx::Rect;
use crate::sim::Dir;
use crate::view::sound::Effect;
use crate::view::{FIELD, Text};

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

    pub fn field(label: &str, text: &str, context: &Context) -> Self {
        let value =
            Value::Typed { text: text.to_owned(), preedit: context.controls.preedit.clone() };
        Self { value, ..Self::action(label) }
    }

    pub fn adjustable(label: &str, value: impl ToString) -> Self {
        Self { value: Value::Adjustable(value.to_string()), ..Self::action(label) }
    }

    pub fn into_label(self) -> String {
        self.label
    }

    fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Adjustable(_))
    }

    fn is_field(&self) -> bool {
        matches!(self.value, Value::Typed { .. })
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

/// What an action asks of the menu.
enum Request {
    Select(usize),
    Pick(Pick),
}

pub struct Menu {
    pub selected: usize,
    area: Rect,
    row_height: i32,
    first_shown: usize,
    /// The row that was last typed in, and its caret.
    caret: Option<(usize, Caret)>,
}

impl Menu {
    pub const fn new(area: Rect, row_height: i32) -> Self {
        Self { selected: 0, area, row_height, first_shown: 0, caret: None }
    }

    /// A menu that [`Self::draw_dialog`] centres on the screen.
    pub const fn dialog(width: i32, rows: usize) -> Self {
        const CENTER: (i32, i32) = (FIELD.w / 2, 267);
        const ROW_PX: i32 = 28;
        Self::new(Rect::around(CENTER, width, rows as i32 * ROW_PX), ROW_PX)
    }

    /// Its height must stay the same.
    pub fn place(&mut self, area: Rect) {
        self.area = area;
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    fn rows_shown(&self) -> usize {
        (self.area.h / self.row_height) as usize
    }

    fn row_rect(&self, row: usize) -> Rect {
        let y = (row - self.first_shown) as i32 * self.row_height;
        self.area.part(0, y, self.area.w, self.row_height)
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
        match self.caret {
            Some((row, caret)) if row == self.selected => caret,
            _ => Caret::default(),
        }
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

    /// Of a menu with `count` rows.
    fn rows_in_view(&self, count: usize) -> Range<usize> {
        self.first_shown..count.min(self.first_shown + self.rows_shown())
    }

    fn row_at(&self, at: (i32, i32), count: usize) -> Option<usize> {
        self.rows_in_view(count).find(|&row| self.row_rect(row).contains(at))
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        if row != self.selected {
            context.sound(Effect::Move);
        }
        self.selected = row;
        let first_with_row_at_bottom = (row + 1).saturating_sub(self.rows_shown());
        self.first_shown = self.first_shown.clamp(first_with_row_at_bottom, row);
    }

    /// Selects the row of `item`, silently, in a menu that is too short to scroll.
    pub fn jump_to<T: PartialEq>(&mut self, item: T, items: &[T]) {
        if let Some(row) = items.iter().position(|listed| *listed == item) {
            self.selected = row;
        }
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
        if rows.is_empty() {
            return None;
        }
        let current = self.selected.min(rows.len() - 1);
        let request = match action {
            Action::Confirm => Request::Pick(Pick { row: current, step: 1 }),
            Action::Browse(browse) => self.browse(browse, current, rows)?,
            Action::Back
            | Action::Alternate
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => return None,
        };
        match request {
            Request::Select(row) => {
                self.select(row, context);
                None
            }
            Request::Pick(pick) => {
                self.select(pick.row, context);
                let is_adjusted = rows[pick.row].is_adjustable();
                context.sound(if is_adjusted { Effect::Move } else { Effect::Accept });
                Some(pick)
            }
        }
    }

    fn browse(&self, browse: Browse, current: usize, rows: &[Row]) -> Option<Request> {
        let count = rows.len();
        let row_ahead = |steps: i32| current.saturating_add_signed(steps as isize).min(count - 1);
        let request = match browse {
            Browse::Step(Dir::Up) => Request::Select(cycle_index(current, -1, count)),
            Browse::Step(Dir::Down) => Request::Select(cycle_index(current, 1, count)),
            Browse::Step(sideways) if rows[current].is_adjustable() => {
                Request::Pick(Pick { row: current, step: sideways.sign() })
            }
            Browse::Page(pages) => Request::Select(row_ahead(pages * self.rows_shown() as i32)),
            Browse::Scroll(steps) => Request::Select(row_ahead(steps)),
            // A nudge of the mouse must not send what is being typed somewhere else.
            Browse::Hover(_) if rows[current].is_field() => return None,
            Browse::Hover(at) => Request::Select(self.row_at(at, count)?),
            Browse::Click(at, PointerButton::Primary) => Request::Pick(self.click(at, rows)?),
            Browse::Click(_, PointerButton::Secondary)
            | Browse::Step(_)
            | Browse::First
            | Browse::Last => return None,
        };
        Some(request)
    }

    fn click(&self, (x, y): (i32, i32), rows: &[Row]) -> Option<Pick> {
        let row = self.row_at((x, y), rows.len())?;
        let value = self.value_rect(row);
        let is_on_left_arrow = (value.x - 10..value.center().0).contains(&x);
        let lowers = rows[row].is_adjustable() && is_on_left_arrow;
        Some(Pick { row, step: if lowers { -1 } else { 1 } })
    }
}
