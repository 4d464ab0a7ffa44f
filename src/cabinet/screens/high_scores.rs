//! Each game's top ten, and their replays.

use super::Viewer;
use super::prelude::*;
use crate::store::{Marks, ReplayFile, Score};

const TABLE: Rect = Rect::new(30, 104, 460, 340);
const MARKS: [(&str, Text); 3] =
    [("S", Text::MarkSlowed), ("B", Text::MarkBot), ("R", Text::MarkRewound)];

#[derive(Default)]
pub struct HighScores {
    tab: usize,
    place: usize,
    replays: Vec<ReplayFile>,
}

fn row_rect(place: usize) -> Rect {
    TABLE.part(0, 34 * place as i32, TABLE.w, 34)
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

impl HighScores {
    fn scores<'a>(&self, shell: &'a Shell) -> &'a [Score] {
        shell.scores.top(Game::VARIANTS[self.tab])
    }

    fn replay(&self, shell: &Shell) -> Option<&ReplayFile> {
        let name = self.scores(shell).get(self.place)?.replay.as_ref()?;
        self.replays.iter().find(|replay| replay.name() == *name)
    }

    fn watch(&self, shell: &mut Shell) -> Nav {
        let Some(replay) = self.replay(shell) else {
            shell.sound(Effect::Refuse);
            return Nav::Stay;
        };
        shell.sound(Effect::Accept);
        Viewer::open(replay, shell)
    }
}

impl Screen for HighScores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let (tabs, places) = (Game::VARIANTS.len(), self.scores(shell).len().max(1));
        let place_at = |at| (0..places).find(|&place| row_rect(place).contains(at));
        let chosen = match signal {
            ESCAPE => return back(shell),
            ENTER => return self.watch(shell),
            Signal::Click(at, _) if let Some(place) = place_at(at) => {
                self.place = place;
                return self.watch(shell);
            }
            Signal::Click(at, _)
                if let Some(tab) = (0..tabs).find(|&tab| tab_rect(tab).contains(at)) =>
            {
                (tab, 0)
            }
            Signal::Hover(at) if let Some(place) = place_at(at) => (self.tab, place),
            Signal::Key(KeyCode::ArrowLeft) => ((self.tab + tabs - 1) % tabs, 0),
            Signal::Key(KeyCode::ArrowRight) => ((self.tab + 1) % tabs, 0),
            Signal::Key(KeyCode::ArrowUp) => (self.tab, (self.place + places - 1) % places),
            Signal::Key(KeyCode::ArrowDown) => (self.tab, (self.place + 1) % places),
            _ => return Nav::Stay,
        };
        if chosen != (self.tab, self.place) {
            (self.tab, self.place) = chosen;
            shell.sound(Effect::Move);
        }
        Nav::Stay
    }

    /// Another running copy may have added some.
    fn appear(&mut self, shell: &mut Shell) {
        shell.scores.reload();
        self.replays = shell.home.replays();
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        let (strings, scores) = (shell.strings(), self.scores(shell));
        widgets::page(canvas, &strings[Text::HighScores]);
        for (index, &game) in Game::VARIANTS.iter().enumerate() {
            match index == self.tab {
                true => widgets::button(canvas, tab_rect(index), &strings.game(game).name),
                false => canvas.label(&strings.game(game).name, tab_rect(index), QUIET.centered()),
            }
        }
        widgets::panel(canvas, TABLE.inset(-10, -8));
        for place in 0..10 {
            let row = row_rect(place);
            if place == self.place && place < scores.len() {
                canvas.rounded_rect(row, 6, palette::GOLD);
                canvas.rounded_rect(row.inset(2, 2), 4, palette::INK);
            } else if place % 2 == 0 {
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

    fn hints(&self, shell: &Shell) -> Hints {
        let watch = self.replay(shell).map(|_| hints::key(KeyCode::Enter, Text::Watch));
        [hints::arrows("←↑↓→", Text::Choose)]
            .into_iter()
            .chain(watch)
            .chain([hints::BACK])
            .collect()
    }
}
