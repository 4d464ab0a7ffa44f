//! Editing a campaign map's waves.

use crate::cabinet::screens::prelude::*;
use crate::map::{Draft, Map, Squad, Wave};
use crate::rules::{Mind, TankKind};
use crate::sim::{Crew, Dir};
use crate::view::art::tank::Model;

const ROSTER: Rect = Rect::new(40, 52, 440, 52);

#[derive(Clone, Copy)]
enum Item {
    Which,
    Count(TankKind),
    Boss,
    Marked,
    AtOnce,
    Gap,
    Tempo,
    Add,
    Remove,
}

fn items() -> Vec<Item> {
    let kinds =
        TankKind::VARIANTS.iter().filter(|kind| matches!(kind.enemy().mind, Mind::Think(_)));
    let rest =
        [Item::Boss, Item::Marked, Item::AtOnce, Item::Gap, Item::Tempo, Item::Add, Item::Remove];
    [Item::Which].into_iter().chain(kinds.map(|&kind| Item::Count(kind))).chain(rest).collect()
}

fn boss_of(wave: &Wave) -> Option<TankKind> {
    wave.roster().map(|squad| squad.kind).find(|kind| kind.is_boss())
}

const fn one(kind: TankKind) -> Squad {
    Squad { count: 1, kind, marked: false }
}

pub struct Waves {
    menu: Menu,
    index: usize,
}

impl Default for Waves {
    fn default() -> Self {
        Self { menu: Menu::new(Rect::new(70, 118, 380, 15 * 24), 24), index: 0 }
    }
}

impl Waves {
    fn wave(&self, map: &Map) -> Wave {
        map.waves().get(self.index).cloned().unwrap_or(Wave::of(Vec::new()))
    }

    fn rows(&self, map: &Map, context: &Context) -> Vec<Row> {
        let (strings, wave) = (context.strings(), self.wave(map));
        let row = |item| match item {
            Item::Which => Row::adjustable(
                &strings[Text::Wave],
                format!("{} / {}", self.index + 1, map.waves().len().max(1)),
            ),
            Item::Count(kind) => {
                Row::adjustable(&strings.enemy(kind).name, wave.count(|squad| squad.kind == kind))
            }
            Item::Boss => Row::adjustable(
                &strings[Text::Boss],
                boss_of(&wave).map_or("–", |kind| &strings.enemy(kind).name),
            ),
            Item::Marked => {
                Row::adjustable(&strings[Text::MarkedEnemies], wave.count(|squad| squad.marked))
            }
            Item::AtOnce => Row::adjustable(&strings[Text::AtOnce], wave.at_once),
            Item::Gap => Row::adjustable(&strings[Text::GapSeconds], wave.gap),
            Item::Tempo => Row::adjustable(
                &strings[Text::Tempo],
                format!("{}%", map.tempo_percent.unwrap_or(100)),
            ),
            Item::Add => Row::action(&strings[Text::AddWave]),
            Item::Remove => Row::action(&strings[Text::RemoveWave]),
        };
        items().into_iter().map(row).collect()
    }

    pub fn handle(&mut self, action: Action, draft: &mut Draft, context: &mut Context) {
        let Some(Pick { row, step }) =
            self.menu.handle(action, &self.rows(draft.map(), context), context)
        else {
            return;
        };
        let (map, item) = (draft.map_mut(), items()[row]);
        let mut waves = Some(map.waves().to_vec())
            .filter(|waves| !waves.is_empty())
            .unwrap_or(vec![self.wave(map)]);
        match item {
            Item::Which => {
                self.index = (self.index as i32 + step).rem_euclid(waves.len() as i32) as usize
            }
            Item::Tempo => {
                let tempo = map.tempo_percent.unwrap_or(100).saturating_add_signed(5 * step as i16);
                map.tempo_percent = Some(tempo.clamp(*Map::TEMPOS.start(), *Map::TEMPOS.end()));
            }
            Item::Add if waves.len() < Map::MAX_WAVES => {
                self.index += 1;
                waves
                    .insert(self.index, Wave::of(vec![Squad { count: 4, ..one(TankKind::Grunt) }]));
            }
            Item::Remove if waves.len() > 1 => {
                waves.remove(self.index);
                self.index = self.index.saturating_sub(1);
            }
            Item::Add | Item::Remove => context.sound(Effect::Refuse),
            _ => adjust(&mut waves[self.index], item, step),
        }
        if waves != map.waves() {
            map.waves = Some(waves);
        }
        draft.finish_stroke();
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &Map, context: &Context) {
        widgets::page(canvas, &context.strings()[Text::Waves]);
        widgets::panel(canvas, ROSTER);
        let wave = self.wave(map);
        let pitch = ((ROSTER.w - 50) * 16 / wave.size().max(1) as i32).min(36 * 16);
        for (place, Squad { kind, marked, .. }) in (0..).zip(wave.roster()) {
            let size = kind.enemy().size_px.min(34);
            let rect =
                Rect::around((ROSTER.x + 26 + place * pitch / 16, ROSTER.center().1), size, size);
            context.sprites.tank(
                canvas,
                Model::new(Crew::Enemy(kind), size, Dir::Up),
                rect.corner(),
            );
            if marked {
                canvas.label("★", rect.part(size - 8, -6, 12, 12), ACCENT.shadowed());
            }
        }
        widgets::panel(canvas, self.menu.area().inset(-10, -6));
        self.menu.draw(canvas, &self.rows(map, context));
    }
}

fn adjust(wave: &mut Wave, item: Item, step: i32) {
    let turn = |value: u8, range: std::ops::RangeInclusive<u8>| {
        value.saturating_add_signed(step as i8).clamp(*range.start(), *range.end())
    };
    let boss = boss_of(wave);
    match item {
        Item::AtOnce => wave.at_once = turn(wave.at_once, Wave::AT_ONCE),
        Item::Gap => wave.gap = turn(wave.gap, Wave::GAPS),
        Item::Count(kind) if step > 0 => wave.rearrange(|roster| roster.push(one(kind))),
        Item::Count(kind) => wave.rearrange(|roster| {
            if let Some(last) = roster.iter().rposition(|squad| squad.kind == kind) {
                roster.remove(last);
            }
        }),
        Item::Marked => wave.rearrange(|roster| {
            if let Some(squad) = roster.iter_mut().find(|squad| squad.marked == (step < 0)) {
                squad.marked ^= true;
            }
        }),
        _ => wave.rearrange(|roster| {
            let bosses =
                TankKind::VARIANTS.iter().filter(|kind| kind.is_boss()).map(|&kind| Some(kind));
            roster.retain(|squad| !squad.kind.is_boss());
            roster
                .splice(..0, cycle(&bosses.chain([None]).collect::<Vec<_>>(), boss, step).map(one));
        }),
    }
}
