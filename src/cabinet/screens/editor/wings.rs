//! The cabinet round the map that is being edited, and what its right wing says.

use super::Editor;
use super::toolbar::Place;
use crate::cabinet::screens::prelude::*;
use crate::map::Problem;
use crate::view::ui::surround::{self, RIGHT_COLUMN, SIGN};
use crate::view::ui::{self, Decor, Tones};

const CURSOR: Rect = RIGHT_COLUMN.part(0, 2, RIGHT_COLUMN.w, 72);
const CHECKS: Rect = RIGHT_COLUMN.part(0, 92, RIGHT_COLUMN.w, 146);
const KEYS: Rect = RIGHT_COLUMN.part(0, 248, RIGHT_COLUMN.w, 129);
pub const HINTS: Rect = KEYS.inset(14, 7);

/// All that the picture round the map depends on.
#[derive(Clone, PartialEq)]
pub struct Shown {
    revision: u64,
    problem: Option<Problem>,
    is_unsaved: bool,
    report: Option<Line>,
}

#[derive(Default)]
pub struct Wings {
    decor: Option<Decor>,
    sides: [Cached<Shown>; 4],
}

impl Wings {
    pub fn draw(&mut self, canvas: &mut Canvas, editor: &Editor, context: &Context) {
        let strings = context.strings();
        let shown = Shown {
            revision: context.revision,
            problem: editor.document.problems().first().copied(),
            is_unsaved: editor.document.is_unsaved(),
            report: editor.bot_test.as_ref().map(|test| test.summary(strings)),
        };
        let theme = editor.document.map().theme();
        let skin = Skin::of_theme(theme);
        let decor = Decor::kept_in(&mut self.decor, skin, skin.tones());
        let heading =
            surround::Heading { above: &strings[Text::MapEditor], name: strings.theme(theme) };
        for (cached, side) in self.sides.iter_mut().zip(context.frame.sides()) {
            cached.draw(canvas, side, shown.clone(), |canvas| {
                surround::draw(canvas, decor, context.frame, &heading);
                if editor.toolbar.place() == Place::Wing {
                    editor.toolbar.draw(canvas, &editor.painter, editor.document.map(), context);
                    draw_right_wing(canvas, editor, &shown, decor.tones, context);
                }
            });
        }
    }
}

fn draw_right_wing(
    canvas: &mut Canvas,
    editor: &Editor,
    shown: &Shown,
    tones: Tones,
    context: &Context,
) {
    let strings = context.strings();
    let star = if shown.is_unsaved { "*" } else { "" };
    ui::sign(canvas, SIGN, &Line::of(format_args!("{star}{}", editor.document.map().name)), false);

    ui::titled_panel(canvas, CURSOR, tones, &strings[Text::Cursor]);
    let text = CURSOR.inset(9, 9);
    match editor.toolbar.name_under_pointer() {
        Some(name) => canvas.paragraph(&strings[name], text, ACCENT),
        None => {
            canvas.paragraph(&editor.painter.describe(editor.document.map(), strings), text, BODY)
        }
    }

    ui::titled_panel(canvas, CHECKS, tones, &strings[Text::Checks]);
    let upper = CHECKS.part(9, 10, CHECKS.w - 18, 72);
    match shown.problem {
        None => {
            canvas.paragraph(&strings[Text::NoProblems], upper, Style::new(Font::Body, ui::GOOD))
        }
        Some(Problem { fault, .. }) => {
            let text = Line::of(format_args!("! {}", strings.fault(fault)));
            canvas.paragraph(&text, upper, if fault.is_warning() { ACCENT } else { ERROR });
        }
    }
    if let Some(report) = &shown.report {
        canvas.paragraph(report, upper.moved(0, upper.h), Style::new(Font::Body, palette::FROST));
    }
    ui::panel(canvas, KEYS, tones);
}
