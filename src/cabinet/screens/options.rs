//! The settings.

use super::key_setup::KeySetup;
use super::prelude::*;
use crate::store::{Scaling, Settings};
use crate::view::Language;

const ITEMS: [Text; 11] = [
    Text::Language,
    Text::Music,
    Text::Effects,
    Text::Fullscreen,
    Text::Scaling,
    Text::Scanlines,
    Text::ReducedMotion,
    Text::GameSpeed,
    Text::AutoFireOne,
    Text::AutoFireTwo,
    Text::Keys,
];

pub struct Options {
    menu: Menu,
}

impl Default for Options {
    fn default() -> Self {
        Self { menu: Menu::new(Rect::new(50, 72, 420, 33 * ITEMS.len() as i32), 33) }
    }
}

fn rows(shell: &Shell) -> Vec<Row> {
    let (strings, settings) = (shell.strings(), &*shell.settings);
    let switch = |is_on| strings[if is_on { Text::On } else { Text::Off }].to_owned();
    let value = |item| {
        Some(match item {
            Text::Language => strings[Text::LanguageName].to_owned(),
            Text::Music => format!("{}%", settings.music_percent),
            Text::Effects => format!("{}%", settings.effects_percent),
            Text::Fullscreen => switch(shell.is_fullscreen),
            Text::Scaling => strings[if settings.scaling == Scaling::Fill {
                Text::FillScreen
            } else {
                Text::WholePixels
            }]
            .to_owned(),
            Text::Scanlines => switch(settings.scanlines),
            Text::ReducedMotion => switch(settings.reduced_motion),
            Text::GameSpeed => format!("{}%", settings.speed()),
            Text::AutoFireOne => switch(settings.auto_fire[0]),
            Text::AutoFireTwo => switch(settings.auto_fire[1]),
            _ => return None,
        })
    };
    ITEMS
        .map(|item| {
            value(item)
                .map_or(Row::action(&strings[item]), |value| Row::adjustable(&strings[item], value))
        })
        .into()
}

fn change(settings: &mut Settings, item: Text, step: i32, language: Language) {
    let turn =
        |percent: u8, lowest: u8| (i32::from(percent) + 10 * step).clamp(lowest.into(), 100) as u8;
    match item {
        Text::Language => settings.language = Some(cycle(Language::VARIANTS, language, step)),
        Text::Music => settings.music_percent = turn(settings.music_percent, 0),
        Text::Effects => settings.effects_percent = turn(settings.effects_percent, 0),
        Text::Scaling => {
            settings.scaling = cycle(&[Scaling::Fill, Scaling::WholePixels], settings.scaling, step)
        }
        Text::Scanlines => settings.scanlines ^= true,
        Text::ReducedMotion => settings.reduced_motion ^= true,
        Text::GameSpeed => {
            settings.speed_percent = turn(settings.speed(), Settings::SLOWEST_PERCENT)
        }
        _ => settings.auto_fire[usize::from(item == Text::AutoFireTwo)] ^= true,
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        let language = shell.language();
        match self.menu.handle(signal, &rows(shell), shell).map(|pick| (ITEMS[pick.row], pick.step))
        {
            None if signal == ESCAPE => return back(shell),
            None => {}
            Some((Text::Keys, _)) => return Nav::push(KeySetup::default()),
            Some((Text::Fullscreen, _)) => shell.toggle_fullscreen(),
            Some((item, step)) => {
                shell.settings.update(|settings| change(settings, item, step, language))
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        widgets::page(canvas, &shell.strings()[Text::Settings]);
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &rows(shell));
        let note = match ITEMS[self.menu.selected] {
            Text::GameSpeed => Text::GameSpeedNote,
            Text::AutoFireOne | Text::AutoFireTwo => Text::AutoFireNote,
            _ => return,
        };
        canvas.paragraph(&shell.strings()[note], Rect::new(20, 454, 480, 36), QUIET.centered());
    }

    fn is_still(&self) -> bool {
        true
    }

    /// Holding a key must not make a switch flicker.
    fn repeats(&self, key: KeyCode) -> bool {
        matches!(key, KeyCode::ArrowUp | KeyCode::ArrowDown)
            || matches!(ITEMS[self.menu.selected], Text::Music | Text::Effects | Text::GameSpeed)
                && key != KeyCode::Enter
    }

    fn hints(&self, _: &Shell) -> Hints {
        hints::of(&[hints::CHOOSE, hints::CHANGE, hints::BACK])
    }
}
