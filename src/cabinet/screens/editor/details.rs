//! A map's name, author, rules and look.

use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::text_field;
use crate::map::{Draft, Map, plain_text};
use crate::rules::{RuleSet, Theme};

#[derive(Clone, Copy, VariantArray)]
enum Item {
    Name,
    Author,
    Rules,
    Theme,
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
    };
    Item::VARIANTS.iter().map(row).collect()
}

impl Details {
    fn selected(&self) -> Item {
        Item::VARIANTS[self.menu.selected]
    }

    pub fn typing_area(&self) -> Option<Rect> {
        match self.selected() {
            Item::Name | Item::Author => Some(self.menu.field_rect(self.menu.selected)),
            Item::Rules | Item::Theme => None,
        }
    }

    /// Says whether the action was for a text field.
    fn edit(&mut self, action: Action, map: &mut Map, context: &mut Context) -> bool {
        let text = match self.selected() {
            Item::Name => &mut map.name,
            Item::Author => map.author.get_or_insert_default(),
            Item::Rules | Item::Theme => return false,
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
