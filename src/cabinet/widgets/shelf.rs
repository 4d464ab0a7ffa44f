//! The maps of one rule set, as a row of thumbnails. Users' maps are read a few each tick, so it
//! opens at once however many there are.

use std::collections::HashMap;

use super::{QUIET, picture_frame};
use crate::cabinet::context::Context;
use crate::gfx::{Canvas, Color, Font, Image, Rect, Style};
use crate::map::{MapError, builtin};
use crate::rules::{Difficulty, RuleSet};
use crate::store::{MapFile, MapSource, Storage};
use crate::view::art::palette::{DANGER, INK, MUTED};
use crate::view::picture::Studio;
use crate::view::{Line, Text};

pub const PAGE: usize = 6;
const READS_A_TICK: usize = 24;
const THUMB_PX: i32 = 65;

pub struct Shelf {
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

impl Shelf {
    /// `wanted` is selected, and is added if it is not among the built-in or user maps.
    pub fn new(rule_set: RuleSet, wanted: Option<MapSource>, top: i32, context: &Context) -> Self {
        let mut sources: Vec<MapSource> = builtin::of(rule_set).map(MapSource::Builtin).collect();
        let users = context.home.user_maps();
        let usual = match rule_set == RuleSet::Campaign {
            true => builtin::stage(context.progress.furthest()).unwrap_or(builtin::usual(rule_set)),
            false => builtin::usual(rule_set),
        };
        let wanted = wanted.unwrap_or(MapSource::Builtin(usual));
        if !sources.contains(&wanted) && !users.contains(&wanted) {
            sources.push(wanted.clone());
        }
        let selected = sources.iter().position(|source| *source == wanted);
        let awaited = selected.is_none().then_some(wanted);
        Self {
            rule_set,
            sources,
            unread: users.into_iter(),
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
            if belongs {
                if self.awaited.take_if(|awaited| *awaited == source).is_some() {
                    self.selected = self.sources.len();
                }
                self.sources.push(source);
            }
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
        (self.rule_set == RuleSet::Campaign && index < builtin::stage_count()).then_some(index + 1)
    }

    pub fn is_locked(&self, index: usize, context: &Context) -> bool {
        self.stage_at(index).is_some_and(|stage| stage > context.progress.furthest())
    }

    pub fn step(&mut self, steps: i32) {
        self.awaited = None;
        self.selected =
            (self.selected as i32 + steps).rem_euclid(self.sources.len() as i32) as usize;
    }

    fn page(&self) -> std::ops::Range<usize> {
        let first = self.selected / PAGE * PAGE;
        first..(first + PAGE).min(self.sources.len())
    }

    fn thumb_rect(&self, index: usize) -> Rect {
        let left = 260 - 39 * self.page().len() as i32 + 6;
        Rect::new(left + 78 * (index % PAGE) as i32, self.top, THUMB_PX, THUMB_PX)
    }

    /// How far a click there moves the selection.
    pub fn steps_to(&self, at: (i32, i32)) -> Option<i32> {
        let thumb = self.page().find(|&index| self.thumb_rect(index).inset(-6, -4).contains(at));
        let paging = [(0, self.page().start as i32 - 1), (494, self.page().end as i32)];
        let arrow =
            paging.into_iter().find(|&(x, _)| Rect::new(x, self.top, 26, THUMB_PX).contains(at));
        thumb
            .map(|index| index as i32)
            .or(arrow.map(|(_, index)| index))
            .map(|index| index - self.selected as i32)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, difficulty: Difficulty, context: &Context) {
        let (page, mut studio) = (self.page(), None);
        self.thumbnails.retain(|index, _| page.contains(index));
        for index in page {
            let (rect, is_locked, stage) =
                (self.thumb_rect(index), self.is_locked(index, context), self.stage_at(index));
            let thumbnail = self.thumbnails.entry(index).or_insert_with(|| {
                let map =
                    self.sources[index].load(context.storage(), Some(self.rule_set)).ok()?.map;
                Some(
                    studio
                        .get_or_insert_with(Studio::default)
                        .shoot(&map)
                        .halved()
                        .halved()
                        .halved(),
                )
            });
            match thumbnail {
                Some(image) => canvas.copy(image, rect.corner()),
                None => {
                    canvas.rect(rect, INK);
                    canvas.label(
                        "!",
                        rect.moved(0, -10),
                        Style::new(Font::Heading, DANGER).centered(),
                    );
                    canvas.label(
                        &context.strings()[Text::Broken],
                        rect.moved(0, 18),
                        QUIET.centered(),
                    );
                }
            }
            if is_locked {
                canvas.rect(rect, INK.faded(170));
                draw_padlock(canvas, rect.center());
            }
            picture_frame(canvas, rect, index == self.selected);
            if let Some(stage) = stage {
                canvas.rect(rect.part(0, 0, 17, 11), INK);
                canvas.label(
                    &Line::of(stage),
                    rect.part(0, 0, 17, 11),
                    Style::new(Font::Small, Color::WHITE).centered(),
                );
                super::medal_row(
                    canvas,
                    (rect.center().0, rect.bottom() + 13),
                    context.progress.result(difficulty, stage).medals,
                );
            }
        }
        if self.sources.len() > PAGE {
            let row = Rect::new(10, self.top, 500, THUMB_PX);
            canvas.label("◀", row, QUIET);
            canvas.label("▶", row, QUIET.right());
        }
        if self.stage_at(self.page().start).is_none() {
            let count = Line::of(format_args!("{} / {}", self.selected + 1, self.sources.len()));
            canvas.label(
                &count,
                Rect::new(0, self.top + THUMB_PX + 7, 520, 12),
                Style::new(Font::Small, MUTED).centered(),
            );
        }
    }
}

pub fn draw_padlock(canvas: &mut Canvas, (x, y): (i32, i32)) {
    [6, 5].into_iter().for_each(|radius| canvas.ring((x, y - 4), radius, MUTED));
    canvas.rounded_rect(Rect::around((x, y + 3), 16, 13), 2, MUTED);
    canvas.rect(Rect::around((x, y + 3), 2, 5), INK);
}
