//! What the lobby says about the chosen map, and the record to beat on it.

use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::results::MEDAL_NAMES;
use crate::map::Map;
use crate::store::{Score, StageResult};

pub const TEXT: Rect = Rect::new(300, 60, 194, 208);
const RECORD_TOP: i32 = 122;
const RECORD_PITCH: i32 = 21;

pub fn lines(top: i32, count: i32) -> Rect {
    TEXT.part(0, top, TEXT.w, count * Canvas::LINE_PITCH)
}

pub fn draw_about(
    canvas: &mut Canvas,
    game: Game,
    map: Option<&Map>,
    stage: Option<usize>,
    context: &Context,
) {
    let strings = context.strings();
    let byline = map.and_then(|map| match stage {
        Some(stage) => {
            Some(strings.fill(Text::StageOfRegion, &[&stage, &strings.theme(map.theme())]))
        }
        None => Some(strings.fill(Text::ByAuthor, &[map.author.as_ref()?])),
    });
    if let Some(byline) = &byline {
        canvas.label(byline, lines(22, 1), QUIET);
    }
    let note = strings.briefing(game, map.map(|map| &*map.name));
    canvas.paragraph(note, lines(if byline.is_some() { 44 } else { 28 }, 4), BODY);
}

pub fn draw_medals(canvas: &mut Canvas, result: StageResult, context: &Context) {
    let (strings, medals) = (context.strings(), MEDAL_NAMES.into_iter().zip(result.medals.each()));
    for (row, (name, is_earned)) in (0..).zip(medals) {
        let line = lines(RECORD_TOP + RECORD_PITCH * row, 1);
        widgets::medal(canvas, (line.x + 9, line.y + 9), 9, is_earned);
        canvas.label(&strings[name], line.moved(25, 0), if is_earned { BODY } else { QUIET });
    }
    canvas.label(&strings.fill(Text::BestScore, &[&result.best]), lines(189, 1), QUIET);
}

/// The first three of `scores`, with room for those that are yet to be set.
pub fn draw_podium(canvas: &mut Canvas, scores: &[Score], context: &Context) {
    canvas.label(&context.strings()[Text::HighScores], lines(RECORD_TOP, 1), QUIET);
    for place in 0..3 {
        let line = lines(RECORD_TOP + RECORD_PITCH * (place as i32 + 1), 1);
        canvas.rounded_rect(line.inset(0, -1), 4, palette::INK.faded(130));
        let (text, style) = (line.inset(7, 0), if place == 0 { ACCENT } else { BODY });
        canvas.label(&Line::of(place + 1), text, QUIET);
        match scores.get(place) {
            Some(score) => {
                canvas.label(&Line::of(score.initials), text.moved(22, 0), style);
                canvas.label(&Line::of(score.points), text, style.right());
            }
            None => canvas.label("- - -", text.moved(22, 0), Style::new(Font::Body, widgets::RIM)),
        }
    }
}
