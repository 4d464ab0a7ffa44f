//! How a menu looks.

use super::{Menu, Row, Value};
use crate::cabinet::widgets::{self, ACCENT, BODY, QUIET, RIM, text_field};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::view::art::palette::{GOLD, INK};

/// Leaves room for the mark on the selected row.
const INDENT_PX: i32 = 20;
const VALUE_MARGINS_PX: i32 = 20;
const SHORTEST_SCROLL_THUMB_PX: i32 = 4;
const ON_GOLD: Style = Style::new(Font::Body, INK);
const SELECTED: RowStyles = RowStyles { label: ON_GOLD, value: ON_GOLD, arrows: ON_GOLD };
const UNSELECTED: RowStyles = RowStyles { label: BODY, value: ACCENT, arrows: QUIET };

struct RowStyles {
    label: Style,
    value: Style,
    arrows: Style,
}

impl Menu {
    /// Draws the menu on a panel, under a heading.
    pub fn draw_dialog(&self, canvas: &mut Canvas, heading: &str, rows: &[Row]) {
        let Rect { x, y, w, h } = self.area;
        widgets::dim(canvas);
        widgets::panel(canvas, Rect::new(x - 14, y - 54, w + 28, h + 68));
        widgets::heading(canvas, heading, Rect::new(x, y - 48, w, 38));
        self.draw(canvas, rows);
    }

    pub fn draw(&self, canvas: &mut Canvas, rows: &[Row]) {
        let has_values = rows.iter().any(|row| !matches!(row.value, Value::None));
        for index in self.rows_in_view(rows.len()) {
            let is_selected = index == self.selected.min(rows.len() - 1);
            if is_selected {
                draw_highlight(canvas, self.row_rect(index));
            }
            self.draw_row(canvas, index, &rows[index], is_selected, has_values);
        }
        if rows.len() > self.rows_shown() {
            self.draw_scroll_bar(canvas, rows.len());
        }
    }

    /// Labels are centred in a menu that has no values.
    fn draw_row(
        &self,
        canvas: &mut Canvas,
        index: usize,
        row: &Row,
        is_selected: bool,
        menu_has_values: bool,
    ) {
        let styles = if is_selected { SELECTED } else { UNSELECTED };
        let rect = self.row_rect(index);
        let value_rect = self.value_rect(index);
        let label_rect = |width| rect.part(INDENT_PX, 0, width, rect.h);
        let room_for_label = value_rect.x - rect.x - INDENT_PX;
        match &row.value {
            Value::None => {
                let style = if menu_has_values { styles.label } else { styles.label.centered() };
                canvas.label(&row.label, rect.inset(INDENT_PX, 0), style);
            }
            Value::Shown(text) => {
                let left_by_value = rect.w - INDENT_PX - Font::Body.width(text) - VALUE_MARGINS_PX;
                let label_width =
                    Font::Body.width(&row.label).min(left_by_value.max(room_for_label - 4));
                canvas.label(&row.label, label_rect(label_width), styles.label);
                let label_end = INDENT_PX + label_width;
                let rest_of_row = rect.part(label_end, 0, rect.w - label_end, rect.h);
                canvas.label(text, rest_of_row.inset(10, 0), styles.value.right());
            }
            Value::Typed { text, preedit } => {
                canvas.label(&row.label, label_rect(72), styles.label);
                let field = self.field_rect(index);
                if is_selected {
                    text_field::draw_focused(canvas, text, field, self.caret(), preedit);
                } else {
                    text_field::draw(canvas, text, field);
                }
            }
            Value::Adjustable(text) => {
                canvas.label(&row.label, label_rect(room_for_label - 2), styles.label);
                widgets::side_arrows(canvas, value_rect, styles.arrows);
                canvas.label(text, value_rect.inset(10, 0), styles.value.centered());
            }
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, count: usize) {
        let track = self.area.part(self.area.w + 2, 0, 3, self.area.h);
        let height_of = |rows: usize| track.h * rows as i32 / count as i32;
        let thumb_height = height_of(self.rows_shown()).max(SHORTEST_SCROLL_THUMB_PX);
        let thumb = track.part(0, height_of(self.first_shown), track.w, thumb_height);
        canvas.rect(track, RIM);
        canvas.rect(thumb, GOLD);
    }
}

fn draw_highlight(canvas: &mut Canvas, row: Rect) {
    widgets::gold_plate(canvas, row.moved(0, 1));
    canvas.label("▶", row.inset(8, 0), ON_GOLD);
}
