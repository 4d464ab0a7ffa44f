//! The maps of one rule set, as a row of thumbnails. Users' maps are read a few each tick, so it
//! opens at once however many there are.

use std::collections::HashMap;
use std::ops::Range;

use super::{QUIET, cycle_index, medal_row, picture_frame, side_arrows};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Color, Font, Image, Rect, Style};
use crate::map::MapError;
use crate::map::builtin::{self, Builtin};
use crate::rules::{Difficulty, RuleSet};
use crate::store::{MapFile, MapSource, Storage};
use crate::view::art::palette::{DANGER, INK, MUTED};
use crate::view::picture::Studio;
use crate::view::{FRAME, Line, Text};

pub const PAGE: usize = 6;
const READS_A_TICK: usize = 24;
const THUMBNAIL_PX: i32 = 65;
const THUMBNAIL_PITCH_PX: i32 = 78;
const ARROW_PX: i32 = 26;

pub struct Carousel {
    rule_set: RuleSet,
    sources: Vec<MapSource>,
    unread: std::vec::IntoIter<MapSource>,
    pub selected: usize,
    /// To select as soon as it is read.
    awaited: Option<MapSource>,
    /// Of the page in view. A broken map has none.
    thumbnails: HashMap<usize, Option<Image>>,
    top: i32,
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
    pub fn new(rule_set: RuleSet, wanted: Option<MapSource>, top: i32, context: &Context) -> Self {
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
            top,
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

    fn thumbnail_rect(&self, index: usize) -> Rect {
        let row_width = THUMBNAIL_PITCH_PX * self.page().len() as i32;
        let margin = (THUMBNAIL_PITCH_PX - THUMBNAIL_PX) / 2;
        let left = (FRAME.w - row_width) / 2 + margin;
        let column = (index % PAGE) as i32;
        Rect::new(left + THUMBNAIL_PITCH_PX * column, self.top, THUMBNAIL_PX, THUMBNAIL_PX)
    }

    fn strip(&self) -> Rect {
        Rect::new(0, self.top, FRAME.w, THUMBNAIL_PX)
    }

    /// How far a click there moves the selection.
    pub fn steps_to(&self, at: (i32, i32)) -> Option<i32> {
        let left_arrow = Rect { w: ARROW_PX, ..self.strip() };
        let right_arrow = left_arrow.moved(FRAME.w - ARROW_PX, 0);
        let is_clicked = |&index: &usize| self.thumbnail_rect(index).inset(-6, -4).contains(at);
        let target = if let Some(index) = self.page().find(is_clicked) {
            index as i32
        } else if left_arrow.contains(at) {
            self.page().start as i32 - 1
        } else if right_arrow.contains(at) {
            self.page().end as i32
        } else {
            return None;
        };
        Some(target - self.selected as i32)
    }

    /// Makes those that the page in view lacks, and drops those of other pages.
    fn update_thumbnails(&mut self, storage: &dyn Storage) {
        let page = self.page();
        self.thumbnails.retain(|index, _| page.contains(index));
        let mut studio = None;
        for index in page {
            self.thumbnails.entry(index).or_insert_with(|| {
                let file = self.sources[index].load(storage, Some(self.rule_set)).ok()?;
                let picture = studio.get_or_insert_with(Studio::default).shoot(&file.map);
                Some(picture.halved().halved().halved())
            });
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, difficulty: Difficulty, context: &Context) {
        self.update_thumbnails(context.storage());
        for index in self.page() {
            self.draw_map(canvas, index, difficulty, context);
        }
        if self.sources.len() > PAGE {
            side_arrows(canvas, self.strip().inset(10, 0), QUIET);
        }
        // Stages have their medals there.
        if self.stage_at(self.page().start).is_none() {
            self.draw_position(canvas);
        }
    }

    fn draw_map(
        &self,
        canvas: &mut Canvas,
        index: usize,
        difficulty: Difficulty,
        context: &Context,
    ) {
        let rect = self.thumbnail_rect(index);
        match &self.thumbnails[&index] {
            Some(thumbnail) => canvas.copy(thumbnail, rect.corner()),
            None => draw_broken(canvas, rect, context),
        }
        if self.is_locked(index, context) {
            canvas.rect(rect, INK.faded(170));
            draw_padlock(canvas, rect.center());
        }
        picture_frame(canvas, rect, index == self.selected);
        if let Some(stage) = self.stage_at(index) {
            let tag = rect.part(0, 0, 17, 11);
            canvas.rect(tag, INK);
            canvas.label(&Line::of(stage), tag, Style::new(Font::Small, Color::WHITE).centered());
            let medals = context.progress.result(difficulty, stage).medals;
            medal_row(canvas, (rect.center().0, rect.bottom() + 13), medals);
        }
    }

    fn draw_position(&self, canvas: &mut Canvas) {
        let position = Line::of(format_args!("{} / {}", self.selected + 1, self.sources.len()));
        let area = Rect::new(0, self.strip().bottom() + 7, FRAME.w, 12);
        canvas.label(&position, area, Style::new(Font::Small, MUTED).centered());
    }
}

fn draw_broken(canvas: &mut Canvas, rect: Rect, context: &Context) {
    canvas.rect(rect, INK);
    canvas.label("!", rect.moved(0, -10), Style::new(Font::Heading, DANGER).centered());
    canvas.label(&context.strings()[Text::Broken], rect.moved(0, 18), QUIET.centered());
}

pub fn draw_padlock(canvas: &mut Canvas, (x, y): (i32, i32)) {
    let shackle_center = (x, y - 4);
    canvas.ring(shackle_center, 6, MUTED);
    canvas.ring(shackle_center, 5, MUTED);
    let body = Rect::around((x, y + 3), 16, 13);
    let keyhole = Rect::around((x, y + 3), 2, 5);
    canvas.rounded_rect(body, 2, MUTED);
    canvas.rect(keyhole, INK);
}
