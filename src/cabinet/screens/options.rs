//! The settings.

use super::key_setup::KeySetup;
use super::prelude::*;
use crate::sim::Player;
use crate::store::{Scaling, Settings};
use crate::view::Language;

const ROW_PX: i32 = 33;
const NOTE: Rect = Rect::new(20, 454, 480, 36);
const DIAL_STEP_PERCENT: i32 = 10;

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

impl Item {
    fn is_dial(self) -> bool {
        matches!(self, Self::Music | Self::Effects | Self::GameSpeed)
    }

    fn note(self) -> Option<Text> {
        match self {
            Self::GameSpeed => Some(Text::GameSpeedNote),
            Self::AutoFireOne | Self::AutoFireTwo => Some(Text::AutoFireNote),
            _ => None,
        }
    }
}

pub struct Options {
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        let area = Rect::new(50, 72, 420, ROW_PX * Item::VARIANTS.len() as i32);
        Self { menu: Menu::new(area, ROW_PX) }
    }
}

fn rows(context: &Context) -> Vec<Row> {
    let strings = context.strings();
    let settings = &context.settings;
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
        Item::AutoFireOne => switch(Text::AutoFireOne, settings.auto_fire[Player::One.index()]),
        Item::AutoFireTwo => switch(Text::AutoFireTwo, settings.auto_fire[Player::Two.index()]),
        Item::Keys => Row::action(&strings[Text::Keys]),
    };
    Item::VARIANTS.iter().map(row).collect()
}

fn toggle(switch: &mut bool) {
    *switch = !*switch;
}

fn turn_dial(percent: u8, step: i32, lowest: u8) -> u8 {
    (i32::from(percent) + DIAL_STEP_PERCENT * step).clamp(lowest.into(), 100) as u8
}

fn change(item: Item, step: i32, context: &mut Context) -> Nav {
    let language = context.language();
    let file = &mut context.settings;
    match item {
        Item::Language => file.update(|settings| {
            settings.language = Some(cycle(Language::VARIANTS, language, step));
        }),
        Item::Music => file.update(|settings| {
            settings.music_percent = turn_dial(settings.music_percent, step, 0);
        }),
        Item::Effects => file.update(|settings| {
            settings.effects_percent = turn_dial(settings.effects_percent, step, 0);
        }),
        Item::Fullscreen => context.toggle_fullscreen(),
        Item::Scaling => file.update(|settings| {
            settings.scaling =
                cycle(&[Scaling::Fill, Scaling::WholePixels], settings.scaling, step);
        }),
        Item::Scanlines => file.update(|settings| toggle(&mut settings.scanlines)),
        Item::ReducedMotion => file.update(|settings| toggle(&mut settings.reduced_motion)),
        Item::GameSpeed => file.update(|settings| {
            settings.speed_percent = turn_dial(settings.speed(), step, Settings::SLOWEST_PERCENT);
        }),
        Item::AutoFireOne => {
            file.update(|settings| toggle(&mut settings.auto_fire[Player::One.index()]))
        }
        Item::AutoFireTwo => {
            file.update(|settings| toggle(&mut settings.auto_fire[Player::Two.index()]))
        }
        Item::Keys => return Nav::push(KeySetup::default()),
    }
    Nav::Stay
}

impl Screen for Options {
    fn needs(&self) -> Needs {
        let is_on_dial = Item::VARIANTS[self.menu.selected].is_dial();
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
        if let Some(note) = Item::VARIANTS[self.menu.selected].note() {
            canvas.paragraph(&context.strings()[note], NOTE, QUIET.centered());
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
    }
}
