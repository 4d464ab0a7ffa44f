//! Choosing both players' keys.

use super::prelude::*;
use crate::sim::Player;
use crate::store::{Control, KeyCode, Keys};
use crate::view::player_name;

const CONTROL_NAMES: [Text; 6] =
    [Text::Up, Text::Down, Text::Left, Text::Right, Text::Fire, Text::SecondFire];

pub struct KeySetup {
    menu: Menu,
    is_listening: bool,
}

impl Default for KeySetup {
    fn default() -> Self {
        Self { menu: Menu::new(Rect::new(90, 68, 340, 13 * 29), 29), is_listening: false }
    }
}

/// The last row, which resets the keys, has none.
fn binding_at(row: usize) -> Option<(Player, Control)> {
    let count = Control::VARIANTS.len();
    Some((*Keys::PLAYERS.get(row / count)?, Control::VARIANTS[row % count]))
}

impl KeySetup {
    fn rows(&self, context: &Context) -> Vec<Row> {
        let strings = context.strings();
        let bindings = (0..).map_while(binding_at).enumerate().map(|(row, (player, control))| {
            let label =
                format!("{}  {}", player_name(player), &strings[CONTROL_NAMES[control as usize]]);
            match self.is_listening && row == self.menu.selected {
                true => Row::showing(&label, &strings[Text::PressAKey]),
                false => Row::showing(
                    &label,
                    context.controls.keyboard.label(context.settings.keys.get(player, control)),
                ),
            }
        });
        bindings.chain([Row::action(&strings[Text::ResetKeys])]).collect()
    }

    fn use_menu(&mut self, action: Action, context: &mut Context) {
        let Some(pick) = self.menu.handle(action, &self.rows(context), context) else { return };
        if binding_at(pick.row).is_some() {
            self.is_listening = true;
        } else {
            context.settings.update(|settings| settings.keys = Keys::default());
        }
    }

    fn bind(&mut self, key: KeyCode, context: &mut Context) {
        let shortcut = context.controls.keyboard.shortcut(key).unwrap_or(key);
        let label = context.controls.keyboard.label(key);
        let Some((player, control)) = binding_at(self.menu.selected) else { return };
        let was_taken =
            context.settings.keys.meaning_of(key).is_some_and(|owner| owner != (player, control));
        let is_bound = !Keys::RESERVED.contains(&shortcut)
            && shortcut != KeyCode::NumpadEnter
            && context.settings.update(|settings| settings.keys.bind(player, control, key));
        if !is_bound {
            return context.complain(Text::KeyReserved, &[&label]);
        }
        self.is_listening = false;
        context.sound(Effect::Accept);
        if was_taken {
            context.notify(Text::KeySwapped, &[&label]);
        }
    }
}

impl Screen for KeySetup {
    fn needs(&self) -> Needs {
        let needs = Needs::still_menu("keys");
        if self.is_listening {
            Needs { scheme: Scheme::AnyKey, repeats: Repeats::Nothing, ..needs }
        } else {
            Needs { repeats: Repeats::UpAndDown, ..needs }
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Back | Action::Browse(Browse::Click(..)) if self.is_listening => {
                self.is_listening = false
            }
            Action::OtherKey(key) if self.is_listening => self.bind(key, context),
            Action::Back => return back(context),
            Action::Confirm | Action::Browse(_) if !self.is_listening => {
                self.use_menu(action, context)
            }
            Action::Confirm
            | Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        widgets::page(canvas, &context.strings()[Text::Keys]);
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(context));
        canvas.label(
            &context.strings()[Text::PadNote],
            Rect::new(10, 464, 500, 20),
            QUIET.centered(),
        );
    }

    fn hints(&self, _: &Context) -> Hints {
        match self.is_listening {
            true => hints::of(&[hints::action(Action::Back, Text::Cancel)]),
            false => hints::of(&[
                hints::CHOOSE,
                hints::action(Action::Confirm, Text::Change),
                hints::BACK,
            ]),
        }
    }
}
