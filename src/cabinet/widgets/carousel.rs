//! The maps of one rule set, as pages of thumbnails. Users' maps are read a few each tick, so it
//! opens at once however many there are.

use std::collections::HashMap;
use std::ops::Range;

use super::{BODY, QUIET, cycle_index, picture_frame, side_arrows};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Font, Image, Rect, Style};
use crate::map::MapError;
use crate::map::builtin::{self, Builtin};
use crate::rules::RuleSet;
use crate::store::{MapFile, MapSource, Storage};
use crate::view::art::palette::{DANGER, INK};
use crate::view::picture::Studio;
use crate::view::ui::{self, Tones};
use crate::view::{Line, Text};

pub const PAGE: usize = 6;
const READS_A_TICK: usize = 24;
const ARROW_PX: i32 = 26;

/// How a page of thumbnails is laid out.
struct Grid {
    area: Rect,
    columns: usize,
    thumbnail_px: i32,
    pitch_px: (i32, i32),
}

const LARGE_PX: i32 = 130;
const SMALL_PX: i32 = 65;

struct Thumbnail {
    name: String,
    large: Image,
    small: Image,
}

pub struct Carousel {
    rule_set: RuleSet,
    sources: Vec<MapSource>,
    unread: std::vec::IntoIter<MapSource>,
    pub selected: usize,
    /// To select as soon as it is read.
    awaited: Option<MapSource>,
    /// Of the page in view. A broken map has none.
    thumbnails: HashMap<usize, Option<Thumbnail>>,
}

/// The furthest stage of the campaign, or another rule set's usual map.
fn default_map(rule_set: RuleSet, context: &Context) -> Builtin {
    if rule_set == RuleSet::Campaign
        && let Some(stage) = builtin::stage(context.progress.furthest())
    {
        return stage;
    }
    builtin::usual(rule_set)
}

impl Carousel {
    /// `wanted` is selected, and is added if it is not among the built-in or user maps.
    pub fn new(rule_set: RuleSet, wanted: Option<MapSource>, context: &Context) -> Self {
        let mut sources: Vec<MapSource> = builtin::of(rule_set).map(MapSource::Builtin).collect();
        let user_maps = context.home.user_maps();
        let wanted = wanted.unwrap_or_else(|| MapSource::Builtin(default_map(rule_set, context)));
        if !sources.contains(&wanted) && !user_maps.contains(&wanted) {
            sources.push(wanted.clone());
        }
        let selected = sources.iter().position(|source| *source == wanted);
        let awaited = if selected.is_none() { Some(wanted) } else { None };
        Self {
            rule_set,
            sources,
            unread: user_maps.into_iter(),
            selected: selected.unwrap_or(0),
            awaited,
            thumbnails: HashMap::new(),
        }
    }

    /// Says whether that changed the selection.
    pub fn read_some(&mut self, storage: &dyn Storage) -> bool {
        let before = self.selected;
        for source in self.unread.by_ref().take(READS_A_TICK) {
            let belongs = match source.read(storage, Some(self.rule_set)) {
                Ok(file) => file.map.rule_set == self.rule_set,
                // A broken map belongs to no game, so it is shown in all.
                Err(error) => !error.is_other_file,
            };
            if !belongs {
                continue;
            }
            if self.awaited.as_ref() == Some(&source) {
                self.awaited = None;
                self.selected = self.sources.len();
            }
            self.sources.push(source);
        }
        self.selected != before
    }

    pub fn source(&self) -> &MapSource {
        &self.sources[self.selected]
    }

    pub fn load(&self, storage: &dyn Storage) -> Result<MapFile, MapError> {
        self.source().load(storage, Some(self.rule_set))
    }

    /// The number of the campaign stage at `index`, if that is one.
    pub fn stage_at(&self, index: usize) -> Option<usize> {
        let is_stage = self.rule_set == RuleSet::Campaign && index < builtin::stage_count();
        is_stage.then_some(index + 1)
    }

    pub fn is_locked(&self, index: usize, context: &Context) -> bool {
        self.stage_at(index).is_some_and(|stage| stage > context.progress.furthest())
    }

    pub fn step(&mut self, steps: i32) {
        self.awaited = None;
        self.selected = cycle_index(self.selected, steps, self.sources.len());
    }

    fn page(&self) -> Range<usize> {
        let first = self.selected / PAGE * PAGE;
        first..(first + PAGE).min(self.sources.len())
    }

    fn thumbnail_rect(&self, index: usize, grid: &Grid) -> Rect {
        let (pitch_x, pitch_y) = grid.pitch_px;
        let count = self.page().len();
        // Four maps stand two by two rather than three and one.
        let columns = if count > grid.columns { count.div_ceil(2) } else { count };
        let row_width = pitch_x * (columns as i32 - 1) + grid.thumbnail_px;
        let x = (grid.area.w - row_width) / 2 + pitch_x * (index % PAGE % columns) as i32;
        let y = pitch_y * (index % PAGE / columns) as i32;
        grid.area.part(x, y, grid.thumbnail_px, grid.thumbnail_px)
    }

    /// The map that a click there goes to.
    pub fn index_at(&self, at: (i32, i32), room: Rect) -> Option<usize> {
        let grid = &Grid::filling(room);
        let left_arrow = Rect { w: ARROW_PX, ..grid.area };
        let right_arrow = left_arrow.moved(grid.area.w - ARROW_PX, 0);
        let count = self.sources.len();
        if left_arrow.contains(at) {
            return Some(cycle_index(self.page().start, -1, count));
        }
        if right_arrow.contains(at) {
            return Some(self.page().end % count);
        }
        self.page().find(|&index| self.thumbnail_rect(index, grid).inset(-6, -4).contains(at))
    }

    /// Paints one that the page in view lacks, and drops those of other pages.
    pub fn paint_a_thumbnail(&mut self, storage: &dyn Storage) {
        let mut page = self.page();
        self.thumbnails.retain(|index, _| page.contains(index));
        let Some(index) = page.find(|index| !self.thumbnails.contains_key(index)) else { return };
        let file = self.sources[index].load(storage, Some(self.rule_set));
        let thumbnail = file.ok().map(|file| {
            let large = Studio::default().shoot(&file.map).halved().halved();
            Thumbnail { name: file.map.name, small: large.halved(), large }
        });
        self.thumbnails.insert(index, thumbnail);
    }

    /// Goes up as maps are read and painted.
    pub fn progress(&self) -> usize {
        self.sources.len() + self.thumbnails.len()
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, context: &Context) {
        let grid = &Grid::filling(room);
        for index in self.page() {
            self.draw_map(canvas, index, self.thumbnail_rect(index, grid), context);
        }
        if self.sources.len() > PAGE {
            side_arrows(canvas, grid.area.inset(10, 0), BODY);
        }
        let position = Line::of(format_args!("{} / {}", self.selected + 1, self.sources.len()));
        let under = grid.area.part(0, grid.area.h + 3, grid.area.w, 12);
        canvas.label(&position, under, Style::new(Font::Small, Tones::MENU.text).centered());
    }

    fn draw_map(&self, canvas: &mut Canvas, index: usize, rect: Rect, context: &Context) {
        canvas.rect(rect, INK);
        picture_frame(canvas, rect, index == self.selected);
        match self.thumbnails.get(&index) {
            None => {}
            Some(None) => draw_broken(canvas, rect, context),
            Some(Some(thumbnail)) if rect.w == LARGE_PX => {
                canvas.copy(&thumbnail.large, rect.corner());
                let sign = rect.part(-10, rect.h + 2, rect.w + 20, 21);
                ui::sign(canvas, sign, context.strings().map_name(&thumbnail.name), false);
            }
            Some(Some(thumbnail)) => canvas.copy(&thumbnail.small, rect.corner()),
        }
    }
}

impl Grid {
    /// Two rows of large thumbnails if `room` holds them, and otherwise one of small ones.
    fn filling(room: Rect) -> Self {
        if room.h > 2 * LARGE_PX {
            let area = room.part(0, 62, room.w, room.h - 76);
            let pitch_px = ((room.w - ARROW_PX) / 3, area.h / 2 + 5);
            Self { area, columns: 3, thumbnail_px: LARGE_PX, pitch_px }
        } else {
            let area = room.inset(-10, 0).part(0, 8, room.w + 20, SMALL_PX + 7);
            Self { area, columns: PAGE, thumbnail_px: SMALL_PX, pitch_px: (SMALL_PX + 13, 0) }
        }
    }
}

fn draw_broken(canvas: &mut Canvas, rect: Rect, context: &Context) {
    canvas.label("!", rect.moved(0, -10), Style::new(Font::Heading, DANGER).centered());
    canvas.label(&context.strings()[Text::Broken], rect.moved(0, 18), QUIET.centered());
}
