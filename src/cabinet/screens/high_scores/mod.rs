//! Each map's top ten, and their replays.

mod podium;
mod table;

use super::Viewer;
use super::prelude::*;
use crate::map::builtin;
use crate::sim::Dir;
use crate::store::{ReplayFile, Score, ScoreTable, Scores};

const MAP_ROW: Rect = Rect::new(60, 92, 400, 26);
const FIRST_TAB: Rect = Rect::new(20, 57, 93, 28);
const TAB_PITCH_PX: i32 = 97;
/// In a wide frame the table moves to the left, and the podium stands beside it.
const WIDE_SHIFT_PX: i16 = -208;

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

impl Page {
    fn new(table: &ScoreTable, builtin_names: &[String]) -> Self {
        // A player's own map may have the name of a built-in one, but has a fingerprint too.
        let builtin = match &table.map {
            Some(map) if table.fingerprint.is_none() => {
                builtin_names.iter().position(|name| name == map)
            }
            _ => None,
        };
        Self { table: table.clone(), builtin }
    }
}

/// The built-in maps in their order, then the others by name.
fn pages_of(game: Game, scores: &Scores) -> Vec<Page> {
    let builtin_names: Vec<String> = match game.rule_set() {
        Some(rule_set) => builtin::of(rule_set).map(|builtin| builtin.map().name).collect(),
        None => Vec::new(),
    };
    let mut pages: Vec<Page> =
        scores.tables(game).map(|table| Page::new(table, &builtin_names)).collect();
    pages.sort_by_key(|page| (page.builtin.unwrap_or(usize::MAX), page.table.map.clone()));
    if pages.is_empty() {
        pages.push(Page { table: ScoreTable::of(game, None), builtin: None });
    }
    pages
}

fn shift_px(frame: Frame) -> i16 {
    if frame.is_wide() { WIDE_SHIFT_PX } else { 0 }
}

fn games() -> Vec<Game> {
    Game::VARIANTS.iter().copied().filter(|game| game.has_scores()).collect()
}

fn tabs() -> impl Iterator<Item = (Game, Rect)> {
    (0..).zip(games()).map(|(index, game)| (game, FIRST_TAB.moved(TAB_PITCH_PX * index, 0)))
}

fn tab_at(at: (i32, i32)) -> Option<Game> {
    let (game, _) = tabs().find(|(_, tab)| tab.contains(at))?;
    Some(game)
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
        let place_at = |at| (0..places).find(|&place| table::row_rect(place).contains(at));
        let unshifted = |(x, y): (i32, i32)| (x - i32::from(shift_px(context.frame)), y);
        let browse = match browse {
            Browse::Click(at, button) => Browse::Click(unshifted(at), button),
            Browse::Hover(at) => Browse::Hover(unshifted(at)),
            other => other,
        };
        match browse {
            Browse::Click(at, _) if let Some(place) = place_at(at) => {
                self.place = place;
                return self.watch(context);
            }
            Browse::Click(at, _) if let Some(game) = tab_at(at) => {
                self.show(self.first_page_of(game), 0, context)
            }
            Browse::Click((x, y), _) if MAP_ROW.contains((x, y)) => {
                let (middle, _) = MAP_ROW.center();
                self.turn_pages(if x < middle { -1 } else { 1 }, context);
            }
            Browse::Hover(at) if let Some(place) = place_at(at) => {
                self.show(self.page, place, context)
            }
            Browse::Scroll(steps) => self.turn_pages(steps.signum(), context),
            Browse::Step(Dir::Up) => {
                self.show(self.page, cycle_index(self.place, -1, places), context)
            }
            Browse::Step(Dir::Down) => {
                self.show(self.page, cycle_index(self.place, 1, places), context)
            }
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
        self.show(cycle_index(self.page, steps, self.pages.len()), 0, context);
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
        if context.scores.top(table).is_empty() {
            return strings.fill(Text::NoScores, &[]);
        }
        match (&table.map, builtin) {
            (None, _) if table.game == Game::Asteroids => strings.fill(Text::SecondsTable, &[]),
            (None, _) => Line::of(&strings.game(table.game).name),
            (Some(day), None) if table.game == Game::Gauntlet => {
                strings.fill(Text::DailyOf, &[day])
            }
            (Some(name), None) => strings.fill(Text::OwnMap, &[name]),
            (Some(name), Some(index)) if table.game == Game::Campaign => {
                strings.fill(Text::StageOfRegion, &[&(index + 1), &strings.map_name(name)])
            }
            (Some(name), Some(_)) => Line::of(strings.map_name(name)),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, context: &Context) {
        for (game, tab) in tabs() {
            let name = &context.strings().game(game).name;
            if game == self.table().game {
                widgets::button(canvas, tab, name);
            } else {
                widgets::well(canvas, tab.inset(0, 1));
                canvas.label(name, tab, QUIET.centered());
            }
        }
    }

    fn draw_map_row(&self, canvas: &mut Canvas, context: &Context) {
        widgets::well(canvas, MAP_ROW);
        let room = MAP_ROW.inset(26, 0);
        canvas.label(Font::Body.fitting(&self.title(context), room.w), room, ACCENT.centered());
        let game = self.table().game;
        let count = self.pages.iter().filter(|page| page.table.game == game).count();
        if count > 1 {
            widgets::side_arrows(canvas, MAP_ROW.inset(10, 0), QUIET);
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
                let game = cycle(&games(), self.table().game, 1);
                self.show(self.first_page_of(game), 0, context);
                Nav::Stay
            }
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    /// Another running copy may have added some.
    fn appear(&mut self, context: &mut Context) {
        context.scores.reload();
        let shown = self.pages.get(self.page).map(|page| page.table.clone());
        self.replays = context.home.replays();
        self.pages = games().into_iter().flat_map(|game| pages_of(game, &context.scores)).collect();
        let same = self.pages.iter().position(|page| Some(&page.table) == shown.as_ref());
        self.page = same.or_else(|| self.freshest_page(&context.scores)).unwrap_or(0);
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        page::draw(canvas, Skin::Arena, &context.strings()[Text::HighScores], context);
        let scores = context.scores.top(self.table());
        canvas.shifted(shift_px(context.frame), 0, |canvas| {
            self.draw_tabs(canvas, context);
            self.draw_map_row(canvas, context);
            table::draw(canvas, scores, self.place);
            table::draw_legend(canvas, context);
        });
        if context.frame.is_wide() {
            podium::draw(canvas, self.table().game, scores, context);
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
