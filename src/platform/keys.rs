//! From a key of the window to the cabinet's input.

use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::cabinet::{Input, Legend};
use crate::store::KeyCode;

/// winit names the places as we do.
pub fn place_of(key: PhysicalKey) -> Option<KeyCode> {
    let PhysicalKey::Code(code) = key else { return None };
    format!("{code:?}").parse().ok()
}

/// What we need of winit's event, which a test cannot make.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub place: Option<KeyCode>,
    pub logical: Key,
    /// The logical key with no modifier held.
    pub bare: Key,
    pub text: String,
    pub is_down: bool,
    pub is_repeat: bool,
    /// It was already down when the focus came, or is still down as the focus goes.
    pub is_synthetic: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Input(Input),
    Paste,
}

impl Keystroke {
    pub fn of(event: &KeyEvent, is_synthetic: bool) -> Self {
        Self {
            place: place_of(event.physical_key),
            logical: event.logical_key.clone(),
            bare: event.key_without_modifiers(),
            text: event.text.as_deref().unwrap_or_default().to_owned(),
            is_down: event.state.is_pressed(),
            is_repeat: event.repeat,
            is_synthetic,
        }
    }

    /// `is_typing` is whether a text field has the focus.
    pub fn requests(&self, modifiers: ModifiersState, is_typing: bool) -> Vec<Request> {
        if !self.is_down {
            let Some(key) = self.place else { return Vec::new() };
            return vec![Request::Input(Input::Key { key, down: false })];
        }
        let was_for_another_window = self.is_synthetic;
        let was_for_windows_ime = self.logical == Key::Named(NamedKey::Process);
        if was_for_another_window || was_for_windows_ime {
            return Vec::new();
        }
        if let Some(shortcut) = self.shortcut(modifiers, is_typing) {
            return if self.is_repeat { Vec::new() } else { shortcut };
        }
        let mut requests = Vec::new();
        if let Some(key) = self.place
            && !self.is_repeat
        {
            if let Some(legend) = self.legend() {
                requests.push(Request::Input(Input::Legend { key, legend }));
            }
            requests.push(Request::Input(Input::Key { key, down: true }));
        }
        if is_typing && !is_command(modifiers) {
            for character in self.text.chars() {
                requests.push(Request::Input(Input::Typed(character)));
            }
        }
        requests
    }

    /// Right Ctrl fires, so outside a text field Ctrl makes no shortcut.
    fn shortcut(&self, modifiers: ModifiersState, is_typing: bool) -> Option<Vec<Request>> {
        let has_cmd = modifiers.super_key();
        let is_enter = self.is_at(KeyCode::Enter) || self.is_at(KeyCode::NumpadEnter);
        let is_alt_enter = modifiers.alt_key() && is_enter;
        let is_cmd_f = has_cmd && self.is_letter('f', KeyCode::KeyF);
        let is_cmd_p = has_cmd && self.is_letter('p', KeyCode::KeyP);
        if is_alt_enter || is_cmd_f {
            Some(vec![Request::Input(Input::ToggleFullscreen)])
        } else if is_cmd_p {
            Some(vec![Request::Input(Input::Screenshot)])
        } else if is_typing {
            self.text_shortcut(modifiers)
        } else {
            None
        }
    }

    fn text_shortcut(&self, modifiers: ModifiersState) -> Option<Vec<Request>> {
        let has_cmd = modifiers.super_key();
        let is_command_v = is_command(modifiers) && self.is_letter('v', KeyCode::KeyV);
        let is_shift_insert = modifiers.shift_key() && self.is_at(KeyCode::Insert);
        if is_command_v || is_shift_insert {
            Some(vec![Request::Paste])
        } else if has_cmd && self.is_at(KeyCode::ArrowLeft) {
            Some(tap(KeyCode::Home))
        } else if has_cmd && self.is_at(KeyCode::ArrowRight) {
            Some(tap(KeyCode::End))
        } else {
            None
        }
    }

    fn is_at(&self, place: KeyCode) -> bool {
        self.place == Some(place)
    }

    /// A layout of another script has the letter at its US place.
    fn is_letter(&self, letter: char, us_place: KeyCode) -> bool {
        match self.legend() {
            Some(Legend::Character(own)) if own.is_ascii() => own.eq_ignore_ascii_case(&letter),
            _ => self.is_at(us_place),
        }
    }

    fn legend(&self) -> Option<Legend> {
        let named = match &self.bare {
            Key::Character(text) => return text.chars().next().map(Legend::Character),
            Key::Dead(character) => return character.map(Legend::Character),
            Key::Named(NamedKey::Escape) => KeyCode::Escape,
            Key::Named(NamedKey::CapsLock) => KeyCode::CapsLock,
            Key::Named(NamedKey::Backspace) => KeyCode::Backspace,
            _ => return None,
        };
        Some(Legend::Named(named))
    }
}

fn tap(key: KeyCode) -> Vec<Request> {
    let press = Input::Key { key, down: true };
    let release = Input::Key { key, down: false };
    vec![Request::Input(press), Request::Input(release)]
}

/// Whether Cmd or Ctrl is held.
fn is_command(modifiers: ModifiersState) -> bool {
    // AltGr may arrive as Ctrl with Alt.
    let has_ctrl = modifiers.control_key() && !modifiers.alt_key();
    modifiers.super_key() || has_ctrl
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(place: KeyCode, text: &str) -> Keystroke {
        Keystroke {
            place: Some(place),
            logical: Key::Character(text.into()),
            bare: Key::Character(text.into()),
            text: text.to_owned(),
            is_down: true,
            is_repeat: false,
            is_synthetic: false,
        }
    }

    fn typed(stroke: &Keystroke, modifiers: ModifiersState) -> String {
        let character = |request| match request {
            Request::Input(Input::Typed(character)) => Some(character),
            _ => None,
        };
        stroke.requests(modifiers, true).into_iter().filter_map(character).collect()
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn every_key_that_winit_knows_has_a_place() {
        use winit::platform::scancode::PhysicalKeyExtScancode;
        for key in (0..256).map(PhysicalKey::from_scancode) {
            assert_eq!(place_of(key).is_some(), matches!(key, PhysicalKey::Code(_)), "{key:?}");
        }
    }

    #[test]
    fn a_key_that_the_input_method_took_does_nothing_but_is_still_let_go() {
        let taken =
            Keystroke { logical: Key::Named(NamedKey::Process), ..press(KeyCode::Enter, "") };
        assert_eq!(taken.requests(ModifiersState::empty(), true), []);
        let released = Keystroke { is_down: false, ..taken };
        let release = Request::Input(Input::Key { key: KeyCode::Enter, down: false });
        assert_eq!(released.requests(ModifiersState::empty(), true), [release]);
    }

    #[test]
    fn ctrl_or_cmd_with_v_pastes_on_any_layout_and_types_nothing() {
        let strokes =
            [press(KeyCode::KeyV, "v"), press(KeyCode::KeyV, "м"), press(KeyCode::Period, "v")];
        for stroke in strokes {
            for modifiers in [ModifiersState::CONTROL, ModifiersState::SUPER] {
                assert_eq!(stroke.requests(modifiers, true), [Request::Paste]);
            }
        }
        assert_eq!(typed(&press(KeyCode::KeyC, "c"), ModifiersState::SUPER), "");
        let alt_gr = ModifiersState::CONTROL | ModifiersState::ALT;
        assert_eq!(typed(&press(KeyCode::KeyV, "@"), alt_gr), "@");
    }

    #[test]
    fn cmd_f_is_fullscreen_but_two_players_firing_with_ctrl_and_f_is_not() {
        let stroke = press(KeyCode::KeyF, "f");
        let fullscreen = Request::Input(Input::ToggleFullscreen);
        assert_eq!(stroke.requests(ModifiersState::SUPER, false), [fullscreen]);
        let fire = Request::Input(Input::Key { key: KeyCode::KeyF, down: true });
        assert_eq!(stroke.requests(ModifiersState::CONTROL, false).last(), Some(&fire));
    }
}
