//! The settings.

use super::key_setup::KeySetup;
use super::prelude::*;
use crate::store::{Scaling, Settings};
use crate::view::Language;

#[derive(Clone, Copy, VariantArray)]
enum Item {
    Language,
    Music,
    Effects,
    Fullscreen,
    Scaling,
    Scanlines,
    ReducedMotion,
    GameSpeed,
    AutoFireOne,
    AutoFireTwo,
    Keys,
}

pub struct Options {
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        Self { menu: Menu::new(Rect::new(50, 72, 420, 33 * Item::VARIANTS.len() as i32), 33) }
    }
}

fn rows(context: &Context) -> Vec<Row> {
    let (strings, settings) = (context.strings(), &*context.settings);
    let choice = |name, value| Row::adjustable(&strings[name], &strings[value]);
    let switch = |name, is_on| choice(name, if is_on { Text::On } else { Text::Off });
    let dial = |name, percent| Row::adjustable(&strings[name], format!("{percent}%"));
    let row = |item: &Item| match item {
        Item::Language => choice(Text::Language, Text::LanguageName),
        Item::Music => dial(Text::Music, settings.music_percent),
        Item::Effects => dial(Text::Effects, settings.effects_percent),
        Item::Fullscreen => switch(Text::Fullscreen, context.is_fullscreen),
        Item::Scaling => match settings.scaling {
            Scaling::Fill => choice(Text::Scaling, Text::FillScreen),
            Scaling::WholePixels => choice(Text::Scaling, Text::WholePixels),
        },
        Item::Scanlines => switch(Text::Scanlines, settings.scanlines),
        Item::ReducedMotion => switch(Text::ReducedMotion, settings.reduced_motion),
        Item::GameSpeed => dial(Text::GameSpeed, settings.speed()),
        Item::AutoFireOne => switch(Text::AutoFireOne, settings.auto_fire[0]),
        Item::AutoFireTwo => switch(Text::AutoFireTwo, settings.auto_fire[1]),
        Item::Keys => Row::action(&strings[Text::Keys]),
    };
    Item::VARIANTS.iter().map(row).collect()
}

fn change(item: Item, step: i32, context: &mut Context) -> Nav {
    let turn =
        |percent: u8, lowest: u8| (i32::from(percent) + 10 * step).clamp(lowest.into(), 100) as u8;
    let language = cycle(Language::VARIANTS, context.language(), step);
    let stored = &mut context.settings;
    match item {
        Item::Language => stored.update(|s| s.language = Some(language)),
        Item::Music => stored.update(|s| s.music_percent = turn(s.music_percent, 0)),
        Item::Effects => stored.update(|s| s.effects_percent = turn(s.effects_percent, 0)),
        Item::Fullscreen => context.toggle_fullscreen(),
        Item::Scaling => stored
            .update(|s| s.scaling = cycle(&[Scaling::Fill, Scaling::WholePixels], s.scaling, step)),
        Item::Scanlines => stored.update(|s| s.scanlines ^= true),
        Item::ReducedMotion => stored.update(|s| s.reduced_motion ^= true),
        Item::GameSpeed => {
            stored.update(|s| s.speed_percent = turn(s.speed(), Settings::SLOWEST_PERCENT))
        }
        Item::AutoFireOne => stored.update(|s| s.auto_fire[0] ^= true),
        Item::AutoFireTwo => stored.update(|s| s.auto_fire[1] ^= true),
        Item::Keys => return Nav::push(KeySetup::default()),
    }
    Nav::Stay
}

impl Screen for Options {
    fn needs(&self) -> Needs {
        let is_on_dial = matches!(
            Item::VARIANTS[self.menu.selected],
            Item::Music | Item::Effects | Item::GameSpeed
        );
        // Holding a key must not make a switch flicker.
        let repeats = if is_on_dial { Repeats::AllThatCan } else { Repeats::UpAndDown };
        Needs { repeats, ..Needs::still_menu("settings") }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back => back(context),
            Action::Confirm | Action::Browse(_) => {
                match self.menu.handle(action, &rows(context), context) {
                    Some(Pick { row, step }) => change(Item::VARIANTS[row], step, context),
                    None => Nav::Stay,
                }
            }
            Action::Alternate
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        widgets::page(canvas, &context.strings()[Text::Settings]);
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &rows(context));
        let note = match Item::VARIANTS[self.menu.selected] {
            Item::GameSpeed => Text::GameSpeedNote,
            Item::AutoFireOne | Item::AutoFireTwo => Text::AutoFireNote,
            _ => return,
        };
        canvas.paragraph(&context.strings()[note], Rect::new(20, 454, 480, 36), QUIET.centered());
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
    }
}
