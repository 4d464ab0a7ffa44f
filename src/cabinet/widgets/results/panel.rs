//! How the results look.

use strum::VariantArray;

use super::{MEDAL_NAMES, Placing, Results};
use crate::cabinet::context::Context;
use crate::cabinet::widgets::{self, ACCENT, BODY, HEADING, QUIET, RIM};
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::{Game, TankKind};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::palette::{self, GOLD, INK};
use crate::view::art::tank::Model;
use crate::view::player_name;
use crate::view::{Line, Text};

const PANEL_WIDTH: i32 = 440;

impl Results {
    fn panel(&self) -> Rect {
        let table =
            if self.game == Game::Asteroids { 50 } else { 44 + 24 * self.records.len() as i32 };
        let height = 86
            + table
            + 38 * i32::from(self.medals.is_some())
            + 72 * i32::from(self.placing.is_some());
        Rect::around((260, 246), PANEL_WIDTH, height)
    }

    pub(super) fn initial_rect(&self, index: usize) -> Rect {
        let panel = self.panel();
        Rect::new(panel.right() - 132 + 36 * index as i32, panel.bottom() - 53, 30, 32)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, strings) = (self.panel(), context.strings());
        widgets::dim(canvas);
        widgets::panel(canvas, panel);
        let inner = panel.inset(20, 10);
        canvas.label(
            &self.heading.text,
            inner.part(0, 0, inner.w, 38),
            Style { color: self.heading.color, ..HEADING },
        );
        canvas.label(&self.subheading, inner.part(0, 40, inner.w, 18), QUIET.centered());
        let table = inner.part(0, 66, inner.w, 38);
        if self.game == Game::Asteroids {
            let text = strings.fill(Text::SecondsSurvived, &[&self.records[0].status.score]);
            canvas.label(&text, table, Style { color: palette::PAPER, ..HEADING });
        } else {
            self.draw_tally(canvas, table, context);
        }
        let top = table.bottom() + 24 * self.records.len() as i32 + 12;
        for (index, (name, is_earned)) in
            (0..).zip(MEDAL_NAMES.into_iter().zip(self.medals.iter().flat_map(|m| m.each())))
        {
            let cell = Rect::new(inner.x + index * inner.w / 3, top, inner.w / 3, 26);
            widgets::medal(canvas, (cell.x + 10, cell.center().1), 10, is_earned);
            canvas.label(
                &strings[name],
                cell.part(25, 0, cell.w - 25, cell.h),
                if is_earned { BODY } else { QUIET },
            );
        }
        if let Some(Placing { place, points, signature }) = &self.placing {
            let row = Rect::new(inner.x, panel.bottom() - 74, inner.w - 120, 72);
            canvas.rect(Rect { w: inner.w, h: 1, ..row }, RIM);
            canvas.label(
                &strings.fill(Text::TopTenPlace, &[&(place + 1), points]),
                row.part(0, 16, row.w, 20),
                ACCENT,
            );
            let prompt = if signature.is_complete() { Text::Signed } else { Text::EnterInitials };
            canvas.label(&strings[prompt], row.part(0, 38, row.w, 20), QUIET);
            for (index, letter) in signature.initials.letters().into_iter().enumerate() {
                let (rect, is_current) = (self.initial_rect(index), index == signature.position);
                canvas.rounded_rect(rect, 5, if is_current { GOLD } else { RIM });
                let style =
                    Style::new(Font::Heading, if is_current { INK } else { palette::PAPER });
                canvas.label(&Line::of(letter), rect, style.centered());
                for (arrow, dy) in [("▲", -22), ("▼", 22)].into_iter().filter(|_| is_current) {
                    canvas.label(arrow, rect.moved(0, dy), ACCENT.centered());
                }
            }
        }
    }

    /// A column for each kind that was destroyed, then kills or rounds, then the score.
    fn draw_tally(&self, canvas: &mut Canvas, head: Rect, context: &Context) {
        let (strings, is_duel) = (context.strings(), self.game == Game::Duel);
        let is_present =
            |&&kind: &&TankKind| self.records.iter().any(|r| r.kills_by_kind[kind as usize] > 0);
        let kinds: Vec<TankKind> = TankKind::VARIANTS.iter().filter(is_present).copied().collect();
        let pitch = (240 / kinds.len().max(1) as i32).min(44);
        let column = |index: usize, row: Rect| row.part(34 + pitch * index as i32, 0, pitch, row.h);
        let (count, score) =
            (|row: Rect| row.part(272, 0, 62, row.h), |row: Rect| row.part(338, 0, 62, row.h));
        for (index, &kind) in kinds.iter().enumerate() {
            let size = kind.enemy().size_px.min(pitch - 3).min(30);
            let at = Rect::around(column(index, head).center(), size, size).corner();
            context.sprites.tank(canvas, Model::new(Crew::Enemy(kind), size, Dir::Up), at);
        }
        canvas.label(
            &strings[if is_duel { Text::Rounds } else { Text::Kills }],
            count(head),
            QUIET.right(),
        );
        canvas.label(&strings[Text::Score], score(head), QUIET.right());
        for (player, record) in Player::ALL.into_iter().zip(&self.records) {
            let (row, status) =
                (head.part(0, head.h + 24 * player.index() as i32, head.w, 22), record.status);
            canvas.rounded_rect(row.inset(-8, 0), 5, INK.faded(130));
            canvas.label(player_name(player), row, Style::new(Font::Body, palette::player(player)));
            for (index, &kind) in kinds.iter().enumerate() {
                canvas.label(
                    &Line::of(record.kills_by_kind[kind as usize]),
                    column(index, row),
                    BODY.centered(),
                );
            }
            canvas.label(
                &Line::of(if is_duel { status.rounds_won.into() } else { status.kills }),
                count(row),
                BODY.right(),
            );
            canvas.label(&Line::of(status.score), score(row), ACCENT.right());
        }
    }
}
