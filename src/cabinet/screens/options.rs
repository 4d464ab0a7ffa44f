//! The settings.

use super::key_setup::KeySetup;
use super::prelude::*;
use crate::sim::Player;
use crate::store::{Scaling, Settings};
use crate::view::Language;
use crate::view::ui::icons::Hero;

const ROW_PX: i32 = 33;
const TALL_MENU: Rect = Rect::new(50, 72, 420, ROW_PX * Item::VARIANTS.len() as i32);
const WIDE_MENU: Rect = Rect { x: -176, y: 91, w: 456, ..TALL_MENU };
const TALL_NOTE: Rect = Rect::new(20, 460, 480, 36);
const POSTCARD: Rect = Rect::new(318, 84, 386, 176);
const WIDE_NOTE: Rect = Rect::new(314, 286, 394, 178);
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

    fn note(self) -> Text {
        match self {
            Self::Language => Text::LanguageNote,
            Self::Music => Text::MusicNote,
            Self::Effects => Text::EffectsNote,
            Self::Fullscreen => Text::FullscreenNote,
            Self::Scaling => Text::ScalingNote,
            Self::Scanlines => Text::ScanlinesNote,
            Self::ReducedMotion => Text::ReducedMotionNote,
            Self::GameSpeed => Text::GameSpeedNote,
            Self::AutoFireOne | Self::AutoFireTwo => Text::AutoFireNote,
            Self::Keys => Text::KeysNote,
        }
    }
}

pub struct Options {
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        Self { menu: Menu::new(TALL_MENU, ROW_PX) }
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
            | Action::Seat(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn lay_out(&mut self, frame: Frame) {
        self.menu.place(if frame.is_wide() { WIDE_MENU } else { TALL_MENU });
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        page::draw(canvas, Skin::Foundry, &strings[Text::Settings], context);
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &rows(context));
        let note = &strings[Item::VARIANTS[self.menu.selected].note()];
        if context.frame.is_wide() {
            page::draw_postcard(canvas, POSTCARD, Skin::Foundry, Some(Hero::Left), context);
            widgets::titled_panel(canvas, WIDE_NOTE, &strings[Text::Help]);
            let text = WIDE_NOTE.inset(18, 20);
            let name = rows(context).swap_remove(self.menu.selected).into_label();
            Lettering::LARGE.left().draw(canvas, &name, Rect { h: 36, ..text });
            canvas.paragraph(note, text.part(0, 48, text.w, text.h - 48), BODY);
        } else {
            canvas.paragraph(note, TALL_NOTE, BODY.centered());
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
    }
}
