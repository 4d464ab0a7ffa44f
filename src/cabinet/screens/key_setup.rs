//! Choosing both players' keys.

use super::prelude::*;
use crate::cabinet::widgets::monitor::player_name;
use crate::sim::Player;
use crate::store::{Control, Keys};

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
    Some((*Player::BOTH.get(row / count)?, Control::VARIANTS[row % count]))
}

impl KeySetup {
    fn rows(&self, shell: &Shell) -> Vec<Row> {
        let strings = shell.strings();
        let bindings = (0..).map_while(binding_at).enumerate().map(|(row, (player, control))| {
            let label =
                format!("{}  {}", player_name(player), &strings[CONTROL_NAMES[control as usize]]);
            match self.is_listening && row == self.menu.selected {
                true => Row::showing(&label, &strings[Text::PressAKey]),
                false => Row::showing(
                    &label,
                    shell.controls.keyboard.label(shell.settings.keys.get(player, control)),
                ),
            }
        });
        bindings.chain([Row::action(&strings[Text::ResetKeys])]).collect()
    }

    fn bind(&mut self, shortcut: KeyCode, shell: &mut Shell) {
        let Some(key) = shell.controls.last_key() else { return };
        let label = shell.controls.keyboard.label(key);
        let Some((player, control)) = binding_at(self.menu.selected) else { return };
        let was_taken =
            shell.settings.keys.meaning_of(key).is_some_and(|owner| owner != (player, control));
        let is_bound = !Keys::RESERVED.contains(&shortcut)
            && shell.settings.update(|settings| settings.keys.bind(player, control, key));
        if !is_bound {
            return shell.complain(Text::KeyReserved, &[&label]);
        }
        self.is_listening = false;
        shell.sound(Effect::Accept);
        if was_taken {
            shell.notify(Text::KeySwapped, &[&label]);
        }
    }
}

impl Screen for KeySetup {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn handle(&mut self, signal: Signal, shell: &mut Shell) -> Nav {
        match (self.is_listening, signal) {
            (false, ESCAPE) => return back(shell),
            (true, ESCAPE | Signal::Click(..)) => self.is_listening = false,
            (true, Signal::Key(key)) => self.bind(key, shell),
            (true, _) => {}
            (false, _) => match self
                .menu
                .handle(signal, &self.rows(shell), shell)
                .map(|pick| binding_at(pick.row))
            {
                Some(Some(_)) => self.is_listening = true,
                Some(None) => shell.settings.update(|settings| settings.keys = Keys::default()),
                None => {}
            },
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shell: &Shell) {
        widgets::page(canvas, &shell.strings()[Text::Keys]);
        widgets::panel(canvas, self.menu.area().inset(-12, -10));
        self.menu.draw(canvas, &self.rows(shell));
        canvas.label(
            &shell.strings()[Text::PadNote],
            Rect::new(10, 464, 500, 20),
            QUIET.centered(),
        );
    }

    fn is_still(&self) -> bool {
        true
    }

    fn takes_raw_keys(&self) -> bool {
        self.is_listening
    }

    fn key_for(&self, button: Button) -> Option<KeyCode> {
        if self.is_listening { Some(KeyCode::Escape) } else { button.usual_key() }
    }

    fn repeats(&self, key: KeyCode) -> bool {
        !self.is_listening && matches!(key, KeyCode::ArrowUp | KeyCode::ArrowDown)
    }

    fn hints(&self, _: &Shell) -> Hints {
        match self.is_listening {
            true => hints::of(&[hints::key(KeyCode::Escape, Text::Cancel)]),
            false => {
                hints::of(&[hints::CHOOSE, hints::key(KeyCode::Enter, Text::Change), hints::BACK])
            }
        }
    }
}
