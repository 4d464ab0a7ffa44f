//! A map's name, author, rules, look, objective and feat.

use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::map::{Draft, Map, Things, plain_text};
use crate::rules::{Feat, Hazard, ObjectiveKind, RuleSet, Theme};

const SECONDS_STEP: i32 = 5;
/// For a row that means nothing on this map.
const NOTHING: &str = "–";

#[derive(Clone, Copy, VariantArray)]
enum Item {
    Name,
    Author,
    Rules,
    Theme,
    Night,
    Objective,
    Feat,
    FeatCount,
    Seconds,
}

pub struct Details {
    menu: Menu,
}

impl Default for Details {
    fn default() -> Self {
        Self { menu: Menu::dialog(420, Item::VARIANTS.len()) }
    }
}

fn rows(map: &Map, context: &Context) -> Vec<Row> {
    let strings = context.strings();
    let author = map.author.as_deref().unwrap_or_default();
    let game = strings.game(map.rule_set.game());
    let row = |item: &Item| match item {
        Item::Name => Row::field(&strings[Text::Name], &map.name, context),
        Item::Author => Row::field(&strings[Text::Author], author, context),
        Item::Rules => Row::adjustable(&strings[Text::Rules], &game.name),
        Item::Theme => Row::adjustable(&strings[Text::Theme], strings.theme(map.theme())),
        Item::Night | Item::Objective | Item::Feat | Item::FeatCount | Item::Seconds => {
            let value = mission_value(*item, map, strings).unwrap_or(Line::of(NOTHING));
            let name = match item {
                Item::Night => Text::Night,
                Item::Objective => Text::Objective,
                Item::Feat => Text::Feat,
                Item::FeatCount => Text::FeatCount,
                _ => Text::ExitSeconds,
            };
            Row::adjustable(&strings[name], value)
        }
    };
    Item::VARIANTS.iter().map(row).collect()
}

/// None where the row means nothing on this map.
fn mission_value(item: Item, map: &Map, strings: &crate::view::Strings) -> Option<Line> {
    let is_meant =
        if matches!(item, Item::Night) { map.rules().has_things } else { map.rules().has_waves() };
    if !is_meant {
        return None;
    }
    let is_survival = map.objective_kind() == ObjectiveKind::Survive;
    match item {
        Item::Objective => Some(Line::of(&strings.objective(map.objective_kind()).name)),
        Item::Night => Some(Line::of(&strings[if map.is_night { Text::On } else { Text::Off }])),
        Item::Feat => Some(strings.feat_name(map.feat())),
        Item::FeatCount => map.feat().target().map(Line::of),
        Item::Seconds => is_survival.then(|| Line::of(map.survival_seconds())),
        Item::Name | Item::Author | Item::Rules | Item::Theme => None,
    }
}

fn feat_after(map: &Map, step: i32) -> Feat {
    let count = map.feat().target().unwrap_or(5);
    let mut feats = vec![Feat::Combo(count)];
    feats.extend(Hazard::VARIANTS.iter().map(|&hazard| Feat::Tricks(hazard, count)));
    feats.extend(map.flag().map(|_| Feat::WallSafe));
    cycle(&feats, map.feat(), step)
}

impl Details {
    fn selected(&self) -> Item {
        Item::VARIANTS[self.menu.selected]
    }

    pub fn typing_area(&self) -> Option<Rect> {
        match self.selected() {
            Item::Name | Item::Author => Some(self.menu.field_rect(self.menu.selected)),
            _ => None,
        }
    }

    /// Says whether the action was for a text field.
    fn edit(&mut self, action: Action, map: &mut Map, context: &mut Context) -> bool {
        let text = match self.selected() {
            Item::Name => &mut map.name,
            Item::Author => map.author.get_or_insert_default(),
            _ => return false,
        };
        self.menu.edit(text, Map::MAX_NAME_CHARS, action, context)
    }

    pub fn handle(&mut self, action: Action, draft: &mut Draft, context: &mut Context) {
        let map = draft.map_mut();
        if self.edit(action, map, context) {
            return;
        }
        let Some(pick) = self.menu.handle(action, &rows(map, context), context) else { return };
        match Item::VARIANTS[pick.row] {
            Item::Name | Item::Author => {}
            Item::Rules => {
                let rule_set = cycle(RuleSet::VARIANTS, map.rule_set, pick.step);
                draft.set_rule_set(rule_set);
                context.notify(Text::RulesChanged, &[]);
            }
            Item::Theme => map.theme = Some(cycle(Theme::VARIANTS, map.theme(), pick.step)),
            item if mission_value(item, map, context.strings()).is_none() => {
                context.sound(Effect::Refuse)
            }
            Item::Objective => {
                draft.set_objective(cycle(
                    ObjectiveKind::VARIANTS,
                    draft.map().objective_kind(),
                    pick.step,
                ));
            }
            Item::Night => map.is_night = !map.is_night,
            Item::Feat => map.feat = Some(feat_after(map, pick.step)),
            Item::FeatCount => {
                let count = map.feat().target().unwrap_or(1).saturating_add_signed(pick.step as i8);
                map.feat = Some(map.feat().with_target(count.clamp(1, Feat::MOST)));
            }
            Item::Seconds => {
                let seconds =
                    map.survival_seconds().saturating_add_signed((SECONDS_STEP * pick.step) as i16);
                map.things.seconds =
                    Some(seconds.clamp(*Things::SECONDS.start(), *Things::SECONDS.end()));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &Map, context: &Context) {
        self.menu.draw_dialog(canvas, &context.strings()[Text::Details], &rows(map, context));
    }

    pub fn hints(&self, context: &Context) -> Hints {
        let mut shown = match self.typing_area() {
            Some(_) => text_field::hints(context),
            None => hints::of(&[hints::CHOOSE, hints::CHANGE]),
        };
        shown.push(hints::BACK);
        shown
    }
}

/// Leaves the name and author as a file would give them back.
pub fn tidy(map: &mut Map, context: &Context) {
    map.name = plain_text(&map.name);
    if map.name.is_empty() {
        map.name = context.strings()[Text::Untitled].to_owned();
    }
    map.author = map.author.as_deref().map(plain_text).filter(|author| !author.is_empty());
}
