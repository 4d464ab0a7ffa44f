//! What the lobby says about the chosen map, and the record to beat on it.

use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::match_view::podium_of;
use crate::map::Map;
use crate::rules::Feat;
use crate::store::{ScoreTable, StageResult};
use crate::view::ui::icons::Standing;
use crate::view::ui::{self, Tones};
use crate::view::{self, Strings};

const RECORD_PX: i32 = 58;
const SIGN_PX: i32 = 23;

/// Where its text goes.
pub fn text_area(card: Rect) -> Rect {
    card.part(11, 34, card.w - 22, card.h - 42)
}

fn record_area(card: Rect) -> Rect {
    card.part(10, card.h - RECORD_PX - 8, card.w - 20, RECORD_PX)
}

pub fn draw_panel(canvas: &mut Canvas, card: Rect, title: &str) {
    widgets::panel(canvas, card);
    ui::sign(canvas, card.part(8, 8, card.w - 16, SIGN_PX), title, false);
}

fn byline(map: &Map, stage: Option<usize>, strings: &Strings) -> Line {
    let theme = strings.theme(map.theme());
    match (stage, &map.author) {
        (Some(stage), _) => strings.fill(Text::StageOfRegion, &[&stage, &theme]),
        (None, Some(author)) => strings.fill(Text::ByAuthor, &[author]),
        (None, None) => Line::of(theme),
    }
}

pub fn draw_about(
    canvas: &mut Canvas,
    card: Rect,
    game: Game,
    map: Option<&Map>,
    stage: Option<usize>,
    context: &Context,
) {
    let strings = context.strings();
    let text = text_area(card);
    if let Some(map) = map {
        canvas.label(&byline(map, stage, strings), Rect { h: Canvas::LINE_PITCH, ..text }, ACCENT);
    }
    let note = strings.briefing(game, map);
    let top = text.y + Canvas::LINE_PITCH;
    canvas.paragraph(note, Rect { y: top, h: record_line(card).y - top, ..text }, BODY);
}

/// Just above the medals or the podium.
fn record_line(card: Rect) -> Rect {
    let record = record_area(card);
    record.part(1, -Canvas::LINE_PITCH, record.w - 2, Canvas::LINE_PITCH)
}

pub fn draw_medals(
    canvas: &mut Canvas,
    card: Rect,
    result: StageResult,
    feat: Feat,
    context: &Context,
) {
    let strings = context.strings();
    canvas.label(&strings.fill(Text::BestScore, &[&result.best]), record_line(card), QUIET);
    let area = record_area(card);
    widgets::well(canvas, area);
    view::draw_medals(
        canvas,
        area.moved(0, 2),
        widgets::standings(result.medals, Standing::Open),
        feat,
        strings,
    );
}

pub fn draw_podium(canvas: &mut Canvas, card: Rect, table: &ScoreTable, context: &Context) {
    canvas.label(&context.strings()[Text::HighScores], record_line(card), QUIET);
    view::draw_podium(canvas, record_area(card), &podium_of(table, context), Tones::MENU);
}
