//! The editor's help overlay.

use crate::cabinet::input::keyboard;
use crate::cabinet::screens::prelude::*;
use crate::view::ui::key_cap;

const PANEL: Rect = Rect::new(16, 14, 488, 468);

struct Entry {
    /// Separated by spaces.
    keys: &'static str,
    button: &'static str,
    text: Text,
}

const ENTRIES: [Entry; 21] = [
    Entry { keys: "←↑↓→", button: "←↑↓→", text: Text::GuideMove },
    Entry { keys: "Space", button: "A", text: Text::GuidePaint },
    Entry { keys: keyboard::BACKSPACE, button: "", text: Text::GuideErase },
    Entry { keys: "1-5 =", button: "X", text: Text::GuideTerrain },
    Entry { keys: "A C", button: "X", text: Text::GuideScenery },
    Entry { keys: "6-0 -", button: "X", text: Text::GuideMarkers },
    Entry { keys: "V U", button: "X", text: Text::GuideThings },
    Entry { keys: "J /", button: "X", text: Text::GuideDevices },
    Entry { keys: "K , .", button: "", text: Text::GuideDeviceKeys },
    Entry { keys: "P L R F", button: "Y", text: Text::GuideShapes },
    Entry { keys: "E I", button: "Y", text: Text::GuideEraser },
    Entry { keys: "B", button: "LB", text: Text::GuideBrush },
    Entry { keys: "M", button: "RB", text: Text::GuideMirror },
    Entry { keys: "Z Y", button: "B", text: Text::GuideUndo },
    Entry { keys: "T", button: "Select", text: Text::GuideTest },
    Entry { keys: "G", button: "", text: Text::GuideBots },
    Entry { keys: "S X", button: "", text: Text::GuideSave },
    Entry { keys: "D W", button: "", text: Text::GuideDetails },
    Entry { keys: "N O Q", button: "", text: Text::GuideFiles },
    Entry { keys: "Tab", button: "", text: Text::GuideToolbar },
    Entry { keys: "Esc", button: "Start", text: Text::GuideMenu },
];

pub fn draw(canvas: &mut Canvas, context: &Context) {
    let strings = context.strings();
    widgets::dim(canvas);
    widgets::panel(canvas, PANEL);
    widgets::heading(canvas, &strings[Text::MapEditor], PANEL.part(0, 8, PANEL.w, 38));
    let mut y = 68;
    for entry in ENTRIES {
        let names = if context.controls.used_pad_last { entry.button } else { entry.keys };
        let mut x = 30;
        for name in names.split_whitespace() {
            x = key_cap(canvas, name, (x, y)) + 2;
        }
        canvas.label(&strings[entry.text], Rect::new(112, y - 9, 384, 18), BODY);
        y += 20;
    }
}
