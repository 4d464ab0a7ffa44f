use super::prelude::*;
use crate::store::Marks;

const TABLE: Rect = Rect::new(30, 104, 460, 340);
const MARKS: [(&str, Text); 3] =
    [("S", Text::MarkSlowed), ("B", Text::MarkBot), ("R", Text::MarkRewound)];

#[derive(Default)]
pub struct HighScores {
    tab: usize,
}

fn tab_rect(index: usize) -> Rect {
    Rect::new(20 + 121 * index as i32, 56, 117, 28)
}

fn draw_mark(canvas: &mut Canvas, letter: &str, center: (i32, i32)) {
    canvas.disc(center, 7, palette::MUTED);
    canvas.label(
        letter,
        Rect::around(center, 15, 15),
        Style::new(Font::Small, palette::INK).centered(),
    );
}

impl Screen for HighScores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let count = Game::VARIANTS.len();
        let tab = match signal {
            ESCAPE | ENTER => return back(shell),
            Signal::Key(KeyCode::ArrowLeft) => Some((self.tab + count - 1) % count),
            Signal::Key(KeyCode::ArrowRight) => Some((self.tab + 1) % count),
            Signal::Click(at, _) => (0..count).find(|&tab| tab_rect(tab).contains(at)),
            _ => None,
        };
        if let Some(tab) = tab {
            self.tab = tab;
            shell.sound(Effect::Move);
        }
        Nav::Stay
    }

    /// Another running copy may have added some.
    fn appear(&mut self, shell: &mut Shell) {
        shell.scores.reload();
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let (strings, scores) = (shell.strings(), shell.scores.top(Game::VARIANTS[self.tab]));
        widgets::page(canvas, &strings[Text::HighScores]);
        for (index, &game) in Game::VARIANTS.iter().enumerate() {
            match index == self.tab {
                true => widgets::button(canvas, tab_rect(index), &strings.game(game).name),
                false => canvas.label(&strings.game(game).name, tab_rect(index), QUIET.centered()),
            }
        }
        widgets::panel(canvas, TABLE.inset(-10, -8));
        for place in 0..10 {
            let row = TABLE.part(0, 34 * place as i32, TABLE.w, 34);
            if place % 2 == 0 {
                canvas.rounded_rect(row, 5, palette::INK.faded(110));
            }
            canvas.label(&Line::of(place + 1), row.part(0, 0, 28, row.h), QUIET.right());
            let Some(score) = scores.get(place) else {
                canvas.label(
                    "- - -",
                    row.part(46, 0, 60, row.h),
                    Style::new(Font::Body, widgets::RIM),
                );
                continue;
            };
            let big =
                Style::new(Font::Heading, if place == 0 { palette::GOLD } else { palette::PAPER });
            canvas.label(&Line::of(score.initials), row.part(44, 0, 60, row.h), big);
            canvas.label(&Line::of(score.points), row.part(104, 0, 112, row.h), big.right());
            canvas.label(
                score.map.as_deref().map_or("", |name| strings.map_name(name)),
                row.part(234, 0, 166, row.h),
                QUIET,
            );
            let Marks { slowed, bot, rewound } = score.marks;
            for (x, ((letter, _), _)) in (412..)
                .step_by(17)
                .zip(MARKS.iter().zip([slowed, bot, rewound]).filter(|(_, has)| *has))
            {
                draw_mark(canvas, letter, (row.x + x, row.center().1));
            }
        }
        for (x, (letter, text)) in (50..).step_by(155).zip(MARKS) {
            draw_mark(canvas, letter, (x, 473));
            canvas.label(&strings[text], Rect::new(x + 13, 464, 132, 18), QUIET);
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn hints(&self, _: &Shell) -> Hints {
        hints::of(&[hints::arrows("←→", Text::Choose), hints::BACK])
    }
}
