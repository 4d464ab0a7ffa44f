//! The keyboard's layout. A [`KeyCode`] names a place by what a US keyboard has there: driving goes
//! by the place, and shortcuts and labels by what is printed on it.

use std::collections::{BTreeMap, HashMap};

use crate::gfx::Font;
use crate::store::KeyCode;
use crate::view::Line;

const WIDEST_NAME_PX: i32 = 54;
/// A MacBook has no right Ctrl, and its F11 and F12 belong to the system.
const IS_MAC: bool = cfg!(target_os = "macos");
pub const BACKSPACE: &str = if IS_MAC { "Delete" } else { "Bksp" };

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// What the layout has made of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    /// What it types with no modifier.
    Character(char),
    /// It acts as this key, as Caps Lock may act as Escape.
    Named(KeyCode),
}

/// A key that nothing is known about is taken to be as on a US keyboard.
#[derive(Debug, Default)]
pub struct Keyboard(HashMap<KeyCode, Legend>);

impl Keyboard {
    pub fn with_labels(labels: &BTreeMap<KeyCode, char>) -> Self {
        Self(labels.iter().map(|(&key, &label)| (key, Legend::Character(label))).collect())
    }

    pub fn learn(&mut self, key: KeyCode, legend: Legend) {
        self.0.insert(key, legend);
    }

    /// A keyboard for another script has the US letters printed beside its own.
    fn latin_on(&self, key: KeyCode) -> Option<char> {
        const END_OF_LATIN: char = '\u{24f}';
        match self.0.get(&key) {
            Some(&Legend::Character(character)) if character <= END_OF_LATIN => Some(character),
            _ => None,
        }
    }

    fn has_latin_letters(&self) -> bool {
        LETTERS.iter().any(|&key| self.latin_on(key).and_then(letter_key).is_some())
    }

    /// The key that this one is as a shortcut, if it is any.
    pub fn shortcut(&self, key: KeyCode) -> Option<KeyCode> {
        if let Some(&Legend::Named(named)) = self.0.get(&key) {
            return Some(named);
        }
        // The digits are printed on their row even where they need Shift.
        let Some(character) = self.latin_on(key).filter(|_| digit_on(key).is_none()) else {
            return Some(key);
        };
        match character {
            _ if let Some(letter) = letter_key(character) => Some(letter),
            '-' => Some(KeyCode::Minus),
            '[' => Some(KeyCode::BracketLeft),
            ']' => Some(KeyCode::BracketRight),
            // The letter that a US keyboard has here is somewhere else.
            _ if LETTERS.contains(&key) && self.has_latin_letters() => None,
            _ => Some(key),
        }
    }

    /// What is printed on a key, if a US keyboard has something else there.
    pub fn own_label(&self, key: KeyCode) -> Option<char> {
        let is_fixed = digit_on(key).is_some();
        let character = self.latin_on(key).filter(|symbol| !is_fixed && !symbol.is_whitespace())?;
        let is_numpad = us_name(key).starts_with("N ");
        let is_as_in_us = us_name(key).eq_ignore_ascii_case(character.encode_utf8(&mut [0; 4]));
        (!is_numpad && !is_as_in_us).then_some(character)
    }

    /// What is printed on the key at this place.
    pub fn label(&self, key: KeyCode) -> Line {
        match (self.0.get(&key), self.own_label(key)) {
            (Some(&Legend::Named(named)), _) => us_name(named),
            // The capital of ß is two letters.
            (_, Some(character)) if character.to_uppercase().len() > 1 => Line::of(character),
            (_, Some(character)) => Line::of(character.to_uppercase()),
            (_, None) => us_name(key),
        }
    }

    /// What is printed on the key that is this shortcut.
    pub fn shortcut_label(&self, shortcut: KeyCode) -> Line {
        let has_moved = |&key: &KeyCode| key != shortcut && self.shortcut(key) == Some(shortcut);
        if LETTERS.contains(&shortcut) || self.0.keys().any(has_moved) {
            return us_name(shortcut);
        }
        self.label(shortcut)
    }
}

/// The key that has this letter on a US keyboard.
pub fn letter_key(letter: char) -> Option<KeyCode> {
    let index = (letter.to_ascii_lowercase() as usize).checked_sub('a' as usize)?;
    LETTERS.get(index).copied()
}

fn digit_on(key: KeyCode) -> Option<char> {
    let name = Line::of(format_args!("{key:?}"));
    name.strip_prefix("Digit")?.chars().next()
}

/// The capital or digit that a US keyboard has on this key.
pub fn symbol_on(key: KeyCode) -> Option<char> {
    let name = us_name(key);
    let mut symbols = name.trim_start_matches("N ").chars();
    symbols.next().filter(|symbol| symbol.is_ascii_alphanumeric() && symbols.next().is_none())
}

pub fn us_name(key: KeyCode) -> Line {
    use KeyCode::*;
    let name = match key {
        ArrowUp => "↑",
        ArrowDown => "↓",
        ArrowLeft => "←",
        ArrowRight => "→",
        Escape => "Esc",
        CapsLock => "Caps",
        Backspace => BACKSPACE,
        ControlLeft => "L Ctrl",
        ControlRight => "R Ctrl",
        ShiftLeft => "L Shift",
        ShiftRight => "R Shift",
        AltLeft if IS_MAC => "L Opt",
        AltRight if IS_MAC => "R Opt",
        AltLeft => "L Alt",
        AltRight => "R Alt",
        SuperLeft if IS_MAC => "L Cmd",
        SuperRight if IS_MAC => "R Cmd",
        F11 if IS_MAC => "Cmd F",
        F12 if IS_MAC => "Cmd P",
        PageUp => "PgUp",
        PageDown => "PgDn",
        Backquote => "`",
        Backslash => "\\",
        BracketLeft => "[",
        BracketRight => "]",
        Comma => ",",
        Equal => "=",
        Minus => "-",
        Period => ".",
        Quote => "'",
        Semicolon => ";",
        Slash => "/",
        _ => return shortened_name(key),
    };
    Line::of(name)
}

fn shortened_name(key: KeyCode) -> Line {
    let name = Line::of(format_args!("{key:?}"));
    if let Some(rest) = name.strip_prefix("Numpad") {
        return Line::of(format_args!("N {rest:.5}"));
    }
    let name = name.trim_start_matches("Key").trim_start_matches("Digit");
    Line::of(Font::Small.fitting(name, WIDEST_NAME_PX))
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn keyboard(legends: &[(KeyCode, char)]) -> Keyboard {
        Keyboard::with_labels(&legends.iter().copied().collect())
    }

    #[test]
    fn a_french_keyboard_has_its_letters_elsewhere_and_its_digits_in_place() {
        let french =
            keyboard(&[(KeyW, 'z'), (KeyM, ','), (Semicolon, 'm'), (Digit6, '-'), (Minus, ')')]);
        let shortcuts = [KeyW, KeyM, Semicolon, Digit6].map(|key| french.shortcut(key));
        assert_eq!(shortcuts, [Some(KeyZ), None, Some(KeyM), Some(Digit6)]);
        assert_eq!([KeyW, Digit6].map(|key| french.label(key).to_string()), ["Z", "6"]);
        assert_eq!([KeyW, Minus].map(|key| french.shortcut_label(key).to_string()), ["W", ")"]);
    }

    #[test]
    fn a_keyboard_of_another_script_has_the_us_letters() {
        let greek = keyboard(&[(KeyZ, 'ζ'), (KeyQ, ';')]);
        assert_eq!([KeyZ, KeyQ].map(|key| greek.shortcut(key)), [Some(KeyZ), Some(KeyQ)]);
        assert_eq!(&*greek.label(KeyZ), "Z");
    }
}
