//! What the lobby says about the chosen map, and the record to beat on it.

use crate::cabinet::screens::prelude::*;
use crate::map::Map;
use crate::store::{Score, StageResult};
use crate::view::Strings;

const PANEL: Rect = Rect::new(288, 53, 218, 262);
const TEXT: Rect = Rect::new(300, 60, 194, 208);
pub const ERROR_TEXT: Rect = lines(28, 11);
const RECORD_TOP: i32 = 122;
const RECORD_PITCH: i32 = 21;
const PODIUM_PLACES: usize = 3;

const fn lines(top: i32, count: i32) -> Rect {
    TEXT.part(0, top, TEXT.w, count * Canvas::LINE_PITCH)
}

fn record_line(index: usize) -> Rect {
    lines(RECORD_TOP + RECORD_PITCH * index as i32, 1)
}

pub fn draw_panel(canvas: &mut Canvas, title: &str) {
    widgets::panel(canvas, PANEL);
    canvas.label(title, lines(2, 1), ACCENT);
}

fn byline(map: &Map, stage: Option<usize>, strings: &Strings) -> Option<Line> {
    if let Some(stage) = stage {
        return Some(strings.fill(Text::StageOfRegion, &[&stage, &strings.theme(map.theme())]));
    }
    let author = map.author.as_ref()?;
    Some(strings.fill(Text::ByAuthor, &[author]))
}

pub fn draw_about(
    canvas: &mut Canvas,
    game: Game,
    map: Option<&Map>,
    stage: Option<usize>,
    context: &Context,
) {
    let strings = context.strings();
    let mut note_top = 28;
    if let Some(map) = map
        && let Some(byline) = byline(map, stage, strings)
    {
        canvas.label(&byline, lines(22, 1), QUIET);
        note_top = 44;
    }
    let note = strings.briefing(game, map.map(|map| map.name.as_str()));
    canvas.paragraph(note, lines(note_top, 4), BODY);
}

pub fn draw_medals(canvas: &mut Canvas, result: StageResult, context: &Context) {
    let strings = context.strings();
    for (index, (name, is_earned)) in widgets::named_medals(result.medals).into_iter().enumerate() {
        let line = record_line(index);
        widgets::medal(canvas, (line.x + 9, line.y + 9), 9, is_earned);
        canvas.label(&strings[name], line.moved(25, 0), if is_earned { BODY } else { QUIET });
    }
    canvas.label(&strings.fill(Text::BestScore, &[&result.best]), lines(189, 1), QUIET);
}

/// The first three of `scores`, with room for those that are yet to be set.
pub fn draw_podium(canvas: &mut Canvas, scores: &[Score], context: &Context) {
    canvas.label(&context.strings()[Text::HighScores], record_line(0), QUIET);
    for place in 0..PODIUM_PLACES {
        let line = record_line(place + 1);
        canvas.rounded_rect(line.inset(0, -1), 4, palette::INK.faded(130));
        let text = line.inset(7, 0);
        let style = if place == 0 { ACCENT } else { BODY };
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
