//! How a top ten looks.

use crate::cabinet::screens::prelude::*;
use crate::store::{Marks, Score};

const TABLE: Rect = Rect::new(30, 132, 460, 320);
const ROW_PX: i32 = 32;
const PLACES: usize = 10;

/// Says what help a run had.
#[derive(Clone, Copy, VariantArray)]
enum Mark {
    Slowed,
    Bot,
    Rewound,
}

impl Mark {
    fn is_in(self, marks: Marks) -> bool {
        match self {
            Self::Slowed => marks.slowed,
            Self::Bot => marks.bot,
            Self::Rewound => marks.rewound,
        }
    }

    fn letter(self) -> &'static str {
        match self {
            Self::Slowed => "S",
            Self::Bot => "B",
            Self::Rewound => "R",
        }
    }

    fn meaning(self) -> Text {
        match self {
            Self::Slowed => Text::MarkSlowed,
            Self::Bot => Text::MarkBot,
            Self::Rewound => Text::MarkRewound,
        }
    }

    fn draw(self, canvas: &mut Canvas, center: (i32, i32)) {
        canvas.disc(center, 7, palette::MUTED);
        let style = Style::new(Font::Small, palette::INK).centered();
        canvas.label(self.letter(), Rect::around(center, 15, 15), style);
    }
}

pub fn row_rect(place: usize) -> Rect {
    TABLE.part(0, ROW_PX * place as i32, TABLE.w, ROW_PX)
}

pub fn draw(canvas: &mut Canvas, scores: &[Score], selected: usize) {
    widgets::panel(canvas, TABLE.inset(-10, -6));
    for place in 0..PLACES {
        let row = row_rect(place);
        if place == selected && place < scores.len() {
            canvas.rounded_rect(row, 6, palette::GOLD);
            canvas.rounded_rect(row.inset(2, 2), 4, palette::INK);
        } else if place % 2 == 0 {
            canvas.rounded_rect(row, 5, palette::INK.faded(110));
        }
        canvas.label(&Line::of(place + 1), row.part(0, 0, 28, row.h), QUIET.right());
        let color = if place == 0 { palette::GOLD } else { palette::PAPER };
        match scores.get(place) {
            Some(score) => draw_score(canvas, score, row, color),
            None => {
                let style = Style::new(Font::Body, widgets::RIM);
                canvas.label("- - -", row.part(46, 0, 60, row.h), style);
            }
        }
    }
}

fn draw_score(canvas: &mut Canvas, score: &Score, row: Rect, color: Color) {
    let big = Style::new(Font::Heading, color);
    canvas.label(&Line::of(score.initials), row.part(44, 0, 60, row.h), big);
    canvas.label(&Line::of(score.points), row.part(104, 0, 132, row.h), big.right());
    // A replay's name starts with its date.
    if let Some(name) = &score.replay
        && let Ok((date, _)) = chrono::NaiveDate::parse_and_remainder(name, "%Y-%m-%d")
    {
        canvas.label(&Line::of(date), row.part(274, 0, 120, row.h), QUIET);
    }
    let mut x = row.x + 412;
    for mark in Mark::VARIANTS {
        if mark.is_in(score.marks) {
            mark.draw(canvas, (x, row.center().1));
            x += 17;
        }
    }
}

pub fn draw_legend(canvas: &mut Canvas, context: &Context) {
    let mut x = 50;
    for mark in Mark::VARIANTS {
        mark.draw(canvas, (x, 476));
        canvas.label(&context.strings()[mark.meaning()], Rect::new(x + 13, 467, 132, 18), QUIET);
        x += 155;
    }
}
