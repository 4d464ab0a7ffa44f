//! How the results look.

use super::signature::Signature;
use super::tally::{self, Tally};
use super::{Body, Placing, Results};
use crate::cabinet::context::Context;
use crate::cabinet::widgets::{self, ACCENT, QUIET, RIM};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::view::art::palette::{INK, PAPER};
use crate::view::ui::Lettering;
use crate::view::ui::icons::Standing;
use crate::view::{self, FIELD, Line, Strings, Text};

const PANEL_WIDTH: i32 = 440;
const HEADINGS_HEIGHT: i32 = 86;
const SECONDS_HEIGHT: i32 = 50;
const TALLY_HEAD_HEIGHT: i32 = 44;
const MEDALS_HEIGHT: i32 = 70;
const PLACING_HEIGHT: i32 = 72;

impl Results {
    fn panel(&self) -> Rect {
        let mut height = HEADINGS_HEIGHT;
        height += match &self.body {
            Body::Tally => TALLY_HEAD_HEIGHT + self.player_rows_height(),
            Body::Seconds => SECONDS_HEIGHT,
            Body::Run(summary) => summary.height(&self.records),
            Body::Podium(podium) => podium.height(),
        };
        if self.medals.is_some() {
            height += MEDALS_HEIGHT;
        }
        if self.placing.is_some() {
            height += PLACING_HEIGHT;
        }
        Rect::around((FIELD.w / 2, 246), PANEL_WIDTH, height)
    }

    fn inner(&self) -> Rect {
        self.panel().inset(20, 10)
    }

    fn player_rows_height(&self) -> i32 {
        tally::ROW_PITCH * self.records.len() as i32
    }

    pub(super) fn initial_rect(&self, position: usize) -> Rect {
        let panel = self.panel();
        Rect::new(panel.right() - 132 + 36 * position as i32, panel.bottom() - 53, 30, 32)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let inner = self.inner();
        widgets::dim(canvas);
        if let Some(ticks) = self.festive_ticks {
            widgets::fireworks::draw(canvas, context.frame.safe_area(), ticks);
        }
        widgets::panel(canvas, self.panel());
        let lettering = Lettering::HEADING.colored(self.heading.color);
        lettering.draw(canvas, &self.heading.text, inner.part(0, 0, inner.w, 36));
        canvas.label(&self.subheading, inner.part(0, 40, inner.w, 18), QUIET.centered());

        let table_head = inner.part(0, 66, inner.w, 38);
        match &self.body {
            Body::Tally => Tally::new(self.game, &self.records).draw(canvas, table_head, context),
            Body::Seconds => {
                let text = strings.fill(Text::SecondsSurvived, &[&self.records[0].status.score]);
                widgets::heading(canvas, &text, table_head);
            }
            Body::Run(summary) => summary.draw(canvas, table_head, &self.records, context),
            Body::Podium(podium) => podium.draw(canvas, table_head, &self.records, context),
        }
        if let Some(medals) = self.medals
            && let Some(feat) = self.feat
        {
            let top = table_head.bottom() + self.player_rows_height() + 12;
            let area = Rect::new(inner.x + 60, top - 2, inner.w - 120, 58);
            view::draw_medals(
                canvas,
                area,
                widgets::standings(medals, Standing::Missed),
                feat,
                strings,
            );
        }
        if let Some(placing) = &self.placing {
            self.draw_placing(canvas, placing, strings);
            self.draw_initials(canvas, placing.signature);
        }
    }

    fn draw_placing(&self, canvas: &mut Canvas, placing: &Placing, strings: &Strings) {
        let inner = self.inner();
        let rule = Rect::new(inner.x, self.panel().bottom() - PLACING_HEIGHT - 2, inner.w, 1);
        canvas.rect(rule, RIM);
        let line = |y| rule.part(0, y, inner.w - 120, 20);
        let place = strings.fill(Text::TopTenPlace, &[&(placing.place + 1), &placing.points]);
        canvas.label(&place, line(16), ACCENT);
        let prompt =
            if placing.signature.is_complete() { Text::Signed } else { Text::EnterInitials };
        canvas.label(&strings[prompt], line(38), QUIET);
    }

    fn draw_initials(&self, canvas: &mut Canvas, signature: Signature) {
        for (position, letter) in signature.initials.letters().into_iter().enumerate() {
            let rect = self.initial_rect(position);
            let is_current = position == signature.position;
            let color = if is_current { INK } else { PAPER };
            if is_current {
                widgets::gold_plate(canvas, rect);
            } else {
                widgets::well(canvas, rect);
            }
            canvas.label(&Line::of(letter), rect, Style::new(Font::Heading, color).centered());
            if is_current {
                canvas.label("▲", rect.moved(0, -22), ACCENT.centered());
                canvas.label("▼", rect.moved(0, 22), ACCENT.centered());
            }
        }
    }
}
