//! The table of what each player did.

use strum::VariantArray;

use crate::cabinet::context::Context;
use crate::cabinet::widgets::{self, ACCENT, BODY, QUIET};
use crate::gfx::{Canvas, Rect};
use crate::rules::{Game, TankKind};
use crate::sim::{Crew, Dir, Player, Record};
use crate::view::art::tank::Model;
use crate::view::{Line, Text, player_name};

pub const ROW_PITCH: i32 = 24;
const ALL_KINDS_WIDTH: i32 = 240;
const WIDEST_KIND_PX: i32 = 44;
const LARGEST_ICON_PX: i32 = 30;

/// A column for each kind that was destroyed, then kills or rounds, then the score.
pub struct Tally<'a> {
    records: &'a [Record],
    kinds: Vec<TankKind>,
    counts_rounds: bool,
}

fn kills_of(kind: TankKind, record: &Record) -> u32 {
    record.kills_by_kind[kind as usize].into()
}

fn total_cell(row: Rect) -> Rect {
    row.part(272, 0, 62, row.h)
}

fn score_cell(row: Rect) -> Rect {
    row.part(338, 0, 62, row.h)
}

impl<'a> Tally<'a> {
    pub fn new(game: Game, records: &'a [Record]) -> Self {
        let was_destroyed =
            |&kind: &TankKind| records.iter().any(|record| kills_of(kind, record) > 0);
        let kinds = TankKind::VARIANTS.iter().copied().filter(was_destroyed).collect();
        Self { records, kinds, counts_rounds: game == Game::Duel }
    }

    fn kind_cell(&self, column: usize, row: Rect) -> Rect {
        let width = (ALL_KINDS_WIDTH / self.kinds.len() as i32).min(WIDEST_KIND_PX);
        row.part(34 + width * column as i32, 0, width, row.h)
    }

    /// The players' rows go under `head`.
    pub fn draw(&self, canvas: &mut Canvas, head: Rect, context: &Context) {
        self.draw_head(canvas, head, context);
        let mut row = head.part(0, head.h, head.w, 22);
        for (player, record) in Player::ALL.into_iter().zip(self.records) {
            self.draw_row(canvas, row, player, record);
            row.y += ROW_PITCH;
        }
    }

    fn draw_head(&self, canvas: &mut Canvas, head: Rect, context: &Context) {
        let strings = context.strings();
        for (column, &kind) in self.kinds.iter().enumerate() {
            let cell = self.kind_cell(column, head);
            let size = kind.enemy().size_px.min(cell.w - 3).min(LARGEST_ICON_PX);
            let icon = Rect::around(cell.center(), size, size);
            let model = Model::new(Crew::Enemy(kind), size, Dir::Up);
            context.sprites.tank(canvas, model, icon.corner());
        }
        let total = if self.counts_rounds { Text::Rounds } else { Text::Kills };
        canvas.label(&strings[total], total_cell(head), QUIET.right());
        canvas.label(&strings[Text::Score], score_cell(head), QUIET.right());
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Rect, player: Player, record: &Record) {
        widgets::well(canvas, row.inset(-8, 0));
        canvas.label(player_name(player), row, BODY);
        for (column, &kind) in self.kinds.iter().enumerate() {
            let kills = Line::of(kills_of(kind, record));
            canvas.label(&kills, self.kind_cell(column, row), BODY.centered());
        }
        let status = record.status;
        let total = if self.counts_rounds { status.rounds_won.into() } else { status.kills };
        canvas.label(&Line::of(total), total_cell(row), BODY.right());
        canvas.label(&Line::of(status.score), score_cell(row), ACCENT.right());
    }
}
