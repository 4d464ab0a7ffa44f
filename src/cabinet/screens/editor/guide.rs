//! The editor's help overlay.

use crate::cabinet::screens::prelude::*;

/// What a pad's buttons do on the map.
pub const PAD: [(Button, KeyCode); 8] = [
    (Button::South, KeyCode::Space),
    (Button::East, KeyCode::KeyZ),
    (Button::West, KeyCode::BracketRight),
    (Button::North, KeyCode::BracketLeft),
    (Button::LeftShoulder, KeyCode::KeyB),
    (Button::RightShoulder, KeyCode::KeyM),
    (Button::Start, KeyCode::Escape),
    (Button::Select, KeyCode::KeyT),
];

/// Keys, pad, and what they do.
const LINES: [(&str, &str, Text); 17] = [
    ("←↑↓→", "←↑↓→", Text::GuideMove),
    ("Space", "A", Text::GuidePaint),
    (hints::BACKSPACE, "", Text::GuideErase),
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

pub fn draw(canvas: &mut Canvas, shell: &Shell) {
    widgets::dim(canvas);
    widgets::panel(canvas, Rect::new(16, 14, 488, 468));
    canvas.label(&shell.strings()[Text::MapEditor], Rect::new(16, 22, 488, 38), HEADING);
    for (y, (keys, pad, text)) in (78..).step_by(24).zip(LINES) {
        let names = if shell.controls.used_pad_last { pad } else { keys };
        names.split_whitespace().fold(30, |x, name| hints::key_cap(canvas, name, (x, y)) + 2);
        canvas.label(&shell.strings()[text], Rect::new(112, y - 9, 384, 18), BODY);
    }
}
