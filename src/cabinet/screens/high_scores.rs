//! Each map's top ten, and their replays.

use super::Viewer;
use super::prelude::*;
use crate::map::builtin;
use crate::sim::Dir;
use crate::store::{Marks, ReplayFile, Score, ScoreTable, Scores};

const MAP_ROW: Rect = Rect::new(60, 92, 400, 26);
const TABLE: Rect = Rect::new(30, 132, 460, 320);
const ROW_PX: i32 = 32;
const PLACES: usize = 10;
const MARKS: [(&str, Text); 3] =
    [("S", Text::MarkSlowed), ("B", Text::MarkBot), ("R", Text::MarkRewound)];

#[derive(Default)]
pub struct HighScores {
    /// Game by game. A game with no scores has one empty page.
    pages: Vec<Page>,
    page: usize,
    place: usize,
    replays: Vec<ReplayFile>,
}

struct Page {
    table: ScoreTable,
    /// Its place among the game's built-in maps.
    builtin: Option<usize>,
}

fn pages_of(game: Game, scores: &Scores) -> Vec<Page> {
    let builtins = game.rule_set().into_iter().flat_map(builtin::of);
    let names: Vec<String> = builtins.map(|builtin| builtin.map().name).collect();
    let page = |table: &ScoreTable| {
        let named = names.iter().position(|name| Some(name) == table.map.as_ref());
        Page { table: table.clone(), builtin: named.filter(|_| table.fingerprint.is_none()) }
    };
    let mut pages: Vec<Page> = scores.tables(game).map(page).collect();
    pages.sort_by_key(|page| (page.builtin.unwrap_or(usize::MAX), page.table.map.clone()));
    if pages.is_empty() {
        pages.push(Page { table: ScoreTable::of(game, None), builtin: None });
    }
    pages
}

fn row_rect(place: usize) -> Rect {
    TABLE.part(0, ROW_PX * place as i32, TABLE.w, ROW_PX)
}

fn tab_rect(game: Game) -> Rect {
    Rect::new(20 + 121 * game as i32, 56, 117, 28)
}

fn tab_at(at: (i32, i32)) -> Option<Game> {
    Game::VARIANTS.iter().copied().find(|&game| tab_rect(game).contains(at))
}

fn draw_mark(canvas: &mut Canvas, letter: &str, center: (i32, i32)) {
    canvas.disc(center, 7, palette::MUTED);
    let style = Style::new(Font::Small, palette::INK).centered();
    canvas.label(letter, Rect::around(center, 15, 15), style);
}

fn draw_score(canvas: &mut Canvas, score: &Score, row: Rect, color: Color) {
    let big = Style::new(Font::Heading, color);
    canvas.label(&Line::of(score.initials), row.part(44, 0, 60, row.h), big);
    canvas.label(&Line::of(score.points), row.part(104, 0, 132, row.h), big.right());
    // A replay's name starts with its date.
    let name = score.replay.as_deref().unwrap_or_default();
    if let Ok((date, _)) = chrono::NaiveDate::parse_and_remainder(name, "%Y-%m-%d") {
        canvas.label(&Line::of(date), row.part(274, 0, 120, row.h), QUIET);
    }
    let Marks { slowed, bot, rewound } = score.marks;
    let mut x = row.x + 412;
    for ((letter, _), is_marked) in MARKS.into_iter().zip([slowed, bot, rewound]) {
        if is_marked {
            draw_mark(canvas, letter, (x, row.center().1));
            x += 17;
        }
    }
}

impl HighScores {
    fn table(&self) -> &ScoreTable {
        &self.pages[self.page].table
    }

    fn replay(&self, context: &Context) -> Option<&ReplayFile> {
        let name = context.scores.top(self.table()).get(self.place)?.replay.as_ref()?;
        self.replays.iter().find(|replay| replay.name() == *name)
    }

    fn watch(&self, context: &mut Context) -> Nav {
        let Some(replay) = self.replay(context) else {
            context.sound(Effect::Refuse);
            return Nav::Stay;
        };
        context.sound(Effect::Accept);
        Viewer::open(replay, context)
    }

    fn first_page_of(&self, game: Game) -> usize {
        self.pages.iter().position(|page| page.table.game == game).unwrap_or(0)
    }

    /// The page of the score that was set last, of those that still have their replay.
    fn freshest_page(&self, scores: &Scores) -> Option<usize> {
        let name =
            self.replays.iter().map(ReplayFile::name).find(|name| scores.holds_replay(name))?;
        let is_its_score = |score: &Score| score.replay.as_ref() == Some(&name);
        self.pages.iter().position(|page| scores.top(&page.table).iter().any(is_its_score))
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> Nav {
        let places = context.scores.top(self.table()).len().max(1);
        let place_at = |at| (0..places).find(|&place| row_rect(place).contains(at));
        match browse {
            Browse::Click(at, _) if let Some(place) = place_at(at) => {
                self.place = place;
                return self.watch(context);
            }
            Browse::Click(at, _) if let Some(game) = tab_at(at) => {
                self.show(self.first_page_of(game), 0, context)
            }
            Browse::Click(at, _) if MAP_ROW.contains(at) => {
                self.turn_pages(if at.0 < MAP_ROW.center().0 { -1 } else { 1 }, context)
            }
            Browse::Hover(at) if let Some(place) = place_at(at) => {
                self.show(self.page, place, context)
            }
            Browse::Scroll(steps) => self.turn_pages(steps.signum(), context),
            Browse::Step(Dir::Up) => {
                self.show(self.page, (self.place + places - 1) % places, context)
            }
            Browse::Step(Dir::Down) => self.show(self.page, (self.place + 1) % places, context),
            Browse::Step(sideways) => self.turn_pages(sideways.sign(), context),
            Browse::Click(..)
            | Browse::Hover(_)
            | Browse::Page(_)
            | Browse::First
            | Browse::Last => {}
        }
        Nav::Stay
    }

    fn turn_pages(&mut self, steps: i32, context: &mut Context) {
        let page = (self.page as i32 + steps).rem_euclid(self.pages.len() as i32);
        self.show(page as usize, 0, context);
    }

    fn show(&mut self, page: usize, place: usize, context: &mut Context) {
        if page != self.page || place != self.place {
            context.sound(Effect::Move);
        }
        self.page = page;
        self.place = place;
    }

    fn title(&self, context: &Context) -> Line {
        let strings = context.strings();
        let Page { table, builtin } = &self.pages[self.page];
        match (&table.map, builtin) {
            _ if context.scores.top(table).is_empty() => strings.fill(Text::NoScores, &[]),
            (None, _) if table.game == Game::Asteroids => strings.fill(Text::SecondsTable, &[]),
            (None, _) => Line::of(&strings.game(table.game).name),
            (Some(name), None) => strings.fill(Text::OwnMap, &[name]),
            (Some(name), Some(index)) if table.game == Game::Campaign => {
                strings.fill(Text::StageOfRegion, &[&(index + 1), &strings.map_name(name)])
            }
            (Some(name), Some(_)) => Line::of(strings.map_name(name)),
        }
    }

    fn draw_map_row(&self, canvas: &mut Canvas, context: &Context) {
        canvas.rounded_rect(MAP_ROW, 6, palette::INK.faded(190));
        let room = MAP_ROW.inset(26, 0);
        canvas.label(Font::Body.fitting(&self.title(context), room.w), room, ACCENT.centered());
        let game = self.table().game;
        let count = self.pages.iter().filter(|page| page.table.game == game).count();
        if count > 1 {
            canvas.label("◀", MAP_ROW.inset(10, 0), QUIET);
            canvas.label("▶", MAP_ROW.inset(10, 0), QUIET.right());
            let number = self.page - self.first_page_of(game) + 1;
            let area = Rect::new(MAP_ROW.right(), MAP_ROW.y, 52, MAP_ROW.h);
            let style = Style::new(Font::Small, palette::PAPER).centered();
            canvas.label(&Line::of(format_args!("{number}/{count}")), area, style);
        }
    }
}

impl Screen for HighScores {
    fn needs(&self) -> Needs {
        Needs::still_menu("scores")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => back(context),
            Action::Confirm => self.watch(context),
            Action::Alternate => {
                let game = cycle(Game::VARIANTS, self.table().game, 1);
                self.show(self.first_page_of(game), 0, context);
                Nav::Stay
            }
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(_) | Action::Editor(_) | Action::OtherKey(_) | Action::Interrupt => {
                Nav::Stay
            }
        }
    }

    /// Another running copy may have added some.
    fn appear(&mut self, context: &mut Context) {
        context.scores.reload();
        let shown = self.pages.get(self.page).map(|page| page.table.clone());
        self.replays = context.home.replays();
        self.pages =
            Game::VARIANTS.iter().flat_map(|&game| pages_of(game, &context.scores)).collect();
        let same = self.pages.iter().position(|page| Some(&page.table) == shown.as_ref());
        self.page = same.or_else(|| self.freshest_page(&context.scores)).unwrap_or(0);
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        widgets::page(canvas, &strings[Text::HighScores]);
        for &game in Game::VARIANTS {
            let name = &strings.game(game).name;
            if game == self.table().game {
                widgets::button(canvas, tab_rect(game), name);
            } else {
                canvas.label(name, tab_rect(game), QUIET.centered());
            }
        }
        self.draw_map_row(canvas, context);
        widgets::panel(canvas, TABLE.inset(-10, -6));
        let scores = context.scores.top(self.table());
        for place in 0..PLACES {
            let row = row_rect(place);
            if place == self.place && place < scores.len() {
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
        for (x, (letter, text)) in (50..).step_by(155).zip(MARKS) {
            draw_mark(canvas, letter, (x, 476));
            canvas.label(&strings[text], Rect::new(x + 13, 467, 132, 18), QUIET);
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        let mut shown = hints::of(&[
            hints::symbols("←→", Text::Page),
            hints::action(Action::Alternate, Text::Game),
            hints::CHOOSE,
        ]);
        if self.replay(context).is_some() {
            shown.push(hints::action(Action::Confirm, Text::Watch));
        }
        shown.push(hints::BACK);
        shown
    }
}
