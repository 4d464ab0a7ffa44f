//! The editor's help overlay.

use crate::cabinet::input::keyboard;
use crate::cabinet::screens::prelude::*;

/// Keys, pad, and what they do.
const LINES: [(&str, &str, Text); 17] = [
    ("←↑↓→", "←↑↓→", Text::GuideMove),
    ("Space", "A", Text::GuidePaint),
    (keyboard::BACKSPACE, "", Text::GuideErase),
    ("1-5", "X", Text::GuideTerrain),
    ("6-0 -", "X", Text::GuideMarkers),
    ("P L R F", "Y", Text::GuideShapes),
    ("E I", "Y", Text::GuideEraser),
    ("B", "LB", Text::GuideBrush),
    ("M", "RB", Text::GuideMirror),
    ("Z Y", "B", Text::GuideUndo),
    ("T", "Select", Text::GuideTest),
    ("G", "", Text::GuideBots),
    ("S X", "", Text::GuideSave),
    ("D W", "", Text::GuideDetails),
    ("N O Q", "", Text::GuideFiles),
    ("Tab", "", Text::GuideToolbar),
    ("Esc", "Start", Text::GuideMenu),
];

pub fn draw(canvas: &mut Canvas, context: &Context) {
    widgets::dim(canvas);
    widgets::panel(canvas, Rect::new(16, 14, 488, 468));
    canvas.label(&context.strings()[Text::MapEditor], Rect::new(16, 22, 488, 38), HEADING);
    for (y, (keys, pad, text)) in (78..).step_by(24).zip(LINES) {
        let names = if context.controls.used_pad_last { pad } else { keys };
        names.split_whitespace().fold(30, |x, name| hints::key_cap(canvas, name, (x, y)) + 2);
        canvas.label(&context.strings()[text], Rect::new(112, y - 9, 384, 18), BODY);
    }
}
