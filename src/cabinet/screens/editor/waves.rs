//! Editing a campaign map's waves.

use std::num::NonZeroU8;
use std::ops::RangeInclusive;

use crate::cabinet::screens::prelude::*;
use crate::map::{Draft, Map, Squad, Wave};
use crate::rules::{Role, TankKind};
use crate::sim::{Crew, Dir};
use crate::view::art::tank::Model;

const ROSTER: Rect = Rect::new(40, 56, 440, 54);
const ROW_PX: i32 = 30;
const MENU: Rect = Rect::new(70, 123, 380, Item::VARIANTS.len() as i32 * ROW_PX);
const USUAL_TEMPO_PERCENT: u16 = 100;
const TEMPO_STEP_PERCENT: i16 = 5;
const NEW_WAVE_SQUAD: Squad = Squad::of(4, TankKind::Grunt);

#[derive(Clone, Copy, VariantArray)]
enum Item {
    Wave,
    Enemy,
    Count,
    Boss,
    Marked,
    Entry,
    AtOnce,
    Gap,
    Tempo,
    Add,
    Remove,
}

fn regular_after(kind: TankKind, step: i32) -> TankKind {
    let all = TankKind::VARIANTS.iter().copied();
    let regulars: Vec<TankKind> = all.filter(|kind| kind.role() == Role::Regular).collect();
    cycle(&regulars, kind, step)
}

fn boss_of(wave: &Wave) -> Option<TankKind> {
    wave.roster().map(|squad| squad.kind).find(|kind| kind.is_boss())
}

/// The entry that the whole wave names, or that none of it does. None if its squads differ.
fn shared_entry(wave: &Wave) -> Option<Option<NonZeroU8>> {
    let first = wave.enemies.first().and_then(|squad| squad.entry);
    wave.enemies.iter().all(|squad| squad.entry == first).then_some(first)
}

fn change_entry(wave: &mut Wave, step: i32, entries: usize) {
    let number = shared_entry(wave).flatten().map_or(0, NonZeroU8::get);
    let entry = NonZeroU8::new(cycle_index(number.into(), step, entries + 1) as u8);
    wave.rearrange(|roster| {
        for squad in roster {
            squad.entry = entry;
        }
    });
}

pub struct Waves {
    menu: Menu,
    index: usize,
    /// The one whose count is shown.
    kind: TankKind,
}

impl Default for Waves {
    fn default() -> Self {
        Self { menu: Menu::new(MENU, ROW_PX), index: 0, kind: TankKind::Grunt }
    }
}

/// A map with none is edited as if it had an empty one.
fn waves_of(map: &Map) -> Vec<Wave> {
    if map.waves().is_empty() { vec![Wave::of(Vec::new())] } else { map.waves().to_vec() }
}

fn tempo_of(map: &Map) -> u16 {
    map.tempo_percent.unwrap_or(USUAL_TEMPO_PERCENT)
}

impl Waves {
    fn wave(&self, map: &Map) -> Wave {
        map.waves().get(self.index).cloned().unwrap_or(Wave::of(Vec::new()))
    }

    fn rows(&self, map: &Map, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let wave = self.wave(map);
        let position = format!("{} / {}", self.index + 1, map.waves().len().max(1));
        let boss = match boss_of(&wave) {
            Some(kind) => &strings.enemy(kind).name,
            None => "–",
        };
        let marked = wave.count(|squad| squad.marked);
        let row = |item| match item {
            Item::Wave => Row::adjustable(&strings[Text::Wave], &position),
            Item::Enemy => Row::adjustable(&strings[Text::Enemy], &strings.enemy(self.kind).name),
            Item::Count => Row::adjustable(
                &strings[Text::FeatCount],
                wave.count(|squad| squad.kind == self.kind),
            ),
            Item::Boss => Row::adjustable(&strings[Text::Boss], boss),
            Item::Marked => Row::adjustable(&strings[Text::MarkedEnemies], marked),
            Item::Entry => Row::adjustable(
                &strings[Text::FromEntry],
                match shared_entry(&wave) {
                    Some(Some(number)) => Line::of(number),
                    Some(None) => strings.fill(Text::AnyEntry, &[]),
                    None => strings.fill(Text::MixedEntries, &[]),
                },
            ),
            Item::AtOnce => Row::adjustable(&strings[Text::AtOnce], wave.at_once),
            Item::Gap => Row::adjustable(&strings[Text::GapSeconds], wave.gap),
            Item::Tempo => Row::adjustable(&strings[Text::Tempo], format!("{}%", tempo_of(map))),
            Item::Add => Row::action(&strings[Text::AddWave]),
            Item::Remove => Row::action(&strings[Text::RemoveWave]),
        };
        Item::VARIANTS.iter().copied().map(row).collect()
    }

    pub fn handle(&mut self, action: Action, draft: &mut Draft, context: &mut Context) {
        let rows = self.rows(draft.map(), context);
        if let Some(Pick { row, step }) = self.menu.handle(action, &rows, context) {
            self.change(Item::VARIANTS[row], step, draft.map_mut(), context);
            draft.finish_stroke();
        }
    }

    fn change(&mut self, item: Item, step: i32, map: &mut Map, context: &mut Context) {
        let mut waves = waves_of(map);
        let count = waves.len();
        let wave = &mut waves[self.index];
        match item {
            Item::Wave => self.index = cycle_index(self.index, step, count),
            Item::Enemy => self.kind = regular_after(self.kind, step),
            Item::Count if step > 0 => {
                let entry = wave.enemies.last().and_then(|squad| squad.entry);
                wave.rearrange(|roster| roster.push(Squad { entry, ..Squad::of(1, self.kind) }));
            }
            Item::Count => remove_last(wave, self.kind),
            Item::Boss => change_boss(wave, step),
            Item::Marked => mark_next(wave, step > 0),
            Item::Entry => change_entry(wave, step, map.spawns().len()),
            Item::AtOnce => wave.at_once = step_within(wave.at_once, step, Wave::AT_ONCE),
            Item::Gap => wave.gap = step_within(wave.gap, step, Wave::GAPS),
            Item::Tempo => {
                let tempo = tempo_of(map).saturating_add_signed(TEMPO_STEP_PERCENT * step as i16);
                map.tempo_percent = Some(tempo.clamp(*Map::TEMPOS.start(), *Map::TEMPOS.end()));
            }
            Item::Add if count < Map::MAX_WAVES => {
                self.index += 1;
                waves.insert(self.index, Wave::of(vec![NEW_WAVE_SQUAD]));
            }
            Item::Remove if count > 1 => {
                waves.remove(self.index);
                self.index = self.index.saturating_sub(1);
            }
            Item::Add | Item::Remove => context.sound(Effect::Refuse),
        }
        if waves != map.waves() {
            map.waves = Some(waves);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &Map, context: &Context) {
        page::draw(canvas, Skin::of_theme(map.theme()), &context.strings()[Text::Waves], context);
        draw_roster(canvas, &self.wave(map), context);
        widgets::panel(canvas, MENU.inset(-10, -6));
        self.menu.draw(canvas, &self.rows(map, context));
    }
}

fn step_within(value: u8, step: i32, range: RangeInclusive<u8>) -> u8 {
    value.saturating_add_signed(step as i8).clamp(*range.start(), *range.end())
}

fn remove_last(wave: &mut Wave, kind: TankKind) {
    wave.rearrange(|roster| {
        if let Some(last) = roster.iter().rposition(|squad| squad.kind == kind) {
            roster.remove(last);
        }
    });
}

/// Marks or unmarks the first enemy that is not so already.
fn mark_next(wave: &mut Wave, marked: bool) {
    wave.rearrange(|roster| {
        if let Some(squad) = roster.iter_mut().find(|squad| squad.marked != marked) {
            squad.marked = marked;
        }
    });
}

/// Goes through each boss and then none. A boss enters first.
fn change_boss(wave: &mut Wave, step: i32) {
    let bosses = TankKind::VARIANTS.iter().copied().filter(|kind| kind.is_boss());
    let mut choices: Vec<Option<TankKind>> = bosses.map(Some).collect();
    choices.push(None);
    let boss = cycle(&choices, boss_of(wave), step);
    wave.rearrange(|roster| {
        roster.retain(|squad| !squad.kind.is_boss());
        if let Some(boss) = boss {
            roster.insert(0, Squad::of(1, boss));
        }
    });
}

/// The enemies in the order in which they enter, squeezed together if they are many.
fn draw_roster(canvas: &mut Canvas, wave: &Wave, context: &Context) {
    const SUBPIXELS: i32 = 16;
    const WIDEST_PITCH_PX: i32 = 36;
    const LARGEST_ICON_PX: i32 = 34;
    let roster = if context.frame.is_wide() {
        Rect { y: ROSTER.y, h: ROSTER.h, ..page::WIDE_AREA }
    } else {
        ROSTER
    };
    widgets::panel(canvas, roster);
    let room = (roster.w - 50) * SUBPIXELS;
    let pitch = (room / wave.size().max(1) as i32).min(WIDEST_PITCH_PX * SUBPIXELS);
    for (place, squad) in (0..).zip(wave.roster()) {
        let size = squad.kind.enemy().size_px.min(LARGEST_ICON_PX);
        let x = roster.x + 26 + place * pitch / SUBPIXELS;
        let icon = Rect::around((x, roster.center().1), size, size);
        let model = Model::new(Crew::Enemy(squad.kind), size, Dir::Up);
        context.sprites.tank(canvas, model, icon.corner());
        if squad.marked {
            canvas.label("★", icon.part(size - 8, -6, 12, 12), ACCENT.shadowed());
        }
    }
}
