//! A map's name, author, rules and look.

use crate::cabinet::screens::prelude::*;
use crate::map::{Draft, Map, plain_text};
use crate::rules::{RuleSet, Theme};

const NAME: usize = 0;
const AUTHOR: usize = 1;
const RULES: usize = 2;

pub fn is_text(row: usize) -> bool {
    row <= AUTHOR
}

pub fn rows(map: &Map, context: &Context) -> Vec<Row> {
    let strings = context.strings();
    vec![
        Row::field(&strings[Text::Name], &map.name, context),
        Row::field(&strings[Text::Author], map.author.as_deref().unwrap_or_default(), context),
        Row::adjustable(&strings[Text::Rules], &strings.game(map.rule_set.game()).name),
        Row::adjustable(&strings[Text::Theme], strings.theme(map.theme())),
    ]
}

/// Says whether the player is done.
pub fn handle(
    menu: &mut Menu,
    rows: &[Row],
    action: Action,
    draft: &mut Draft,
    context: &mut Context,
) -> bool {
    let map = draft.map_mut();
    let is_typed = match menu.selected {
        NAME => menu.edit(&mut map.name, Map::MAX_NAME_CHARS, action, context),
        AUTHOR => {
            menu.edit(map.author.get_or_insert_default(), Map::MAX_NAME_CHARS, action, context)
        }
        _ => false,
    };
    if is_typed || action == Action::Confirm {
        return !is_typed;
    }
    match menu.handle(action, rows, context) {
        Some(Pick { row: RULES, step }) => {
            let rule_set = cycle(RuleSet::VARIANTS, map.rule_set, step);
            draft.set_rule_set(rule_set);
            context.notify(Text::RulesChanged, &[]);
        }
        Some(Pick { row, step }) if !is_text(row) => {
            map.theme = Some(cycle(Theme::VARIANTS, map.theme(), step))
        }
        _ => {}
    }
    false
}

/// Leaves the name and author as a file would give them back.
pub fn tidy(map: &mut Map, context: &Context) {
    let tidied = |text: &str| Some(plain_text(text)).filter(|text| !text.is_empty());
    map.name = tidied(&map.name).unwrap_or_else(|| context.strings()[Text::Untitled].to_owned());
    map.author = map.author.as_deref().and_then(tidied);
}
