//! The keyboard's layout. A [`KeyCode`] names a place by what a US keyboard has there: driving goes
//! by the place, and shortcuts and labels by what is printed on it.

use std::collections::{BTreeMap, HashMap};

use crate::gfx::Font;
use crate::store::KeyCode;
use crate::view::Line;

const WIDEST_NAME_PX: i32 = 54;
const NUMPAD_PREFIX: &str = "N ";
/// In characters, without the prefix.
const LONGEST_NUMPAD_NAME: usize = 5;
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
pub struct Keyboard {
    legends: HashMap<KeyCode, Legend>,
}

impl Keyboard {
    pub fn with_labels(labels: &BTreeMap<KeyCode, char>) -> Self {
        let legends = labels.iter().map(|(&key, &label)| (key, Legend::Character(label)));
        Self { legends: legends.collect() }
    }

    pub fn learn(&mut self, key: KeyCode, legend: Legend) {
        self.legends.insert(key, legend);
    }

    /// A keyboard for another script has the US letters printed beside its own.
    fn latin_on(&self, key: KeyCode) -> Option<char> {
        const END_OF_LATIN: char = '\u{24f}';
        match self.legends.get(&key) {
            Some(&Legend::Character(character)) if character <= END_OF_LATIN => Some(character),
            _ => None,
        }
    }

    fn has_latin_letters(&self) -> bool {
        LETTERS.iter().any(|&key| self.latin_on(key).and_then(letter_key).is_some())
    }

    /// The key that this one is as a shortcut, if it is any.
    pub fn shortcut(&self, key: KeyCode) -> Option<KeyCode> {
        if let Some(&Legend::Named(named)) = self.legends.get(&key) {
            return Some(named);
        }
        // The digits are printed on their row even where they need Shift.
        if is_digit(key) {
            return Some(key);
        }
        let Some(character) = self.latin_on(key) else { return Some(key) };
        if let Some(letter) = letter_key(character) {
            return Some(letter);
        }
        match character {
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
        let character = self.latin_on(key)?;
        let name = us_name(key);
        if is_digit(key) || name.starts_with(NUMPAD_PREFIX) || character.is_whitespace() {
            return None;
        }
        let is_as_in_us = name.eq_ignore_ascii_case(&Line::of(character));
        if is_as_in_us { None } else { Some(character) }
    }

    /// What is printed on the key at this place.
    pub fn label(&self, key: KeyCode) -> Line {
        if let Some(&Legend::Named(named)) = self.legends.get(&key) {
            return us_name(named);
        }
        match self.own_label(key) {
            // The capital of ß is two letters.
            Some(character) if character.to_uppercase().len() > 1 => Line::of(character),
            Some(character) => Line::of(character.to_uppercase()),
            None => us_name(key),
        }
    }

    /// What is printed on the key that is this shortcut.
    pub fn shortcut_label(&self, shortcut: KeyCode) -> Line {
        let has_moved = |&key: &KeyCode| key != shortcut && self.shortcut(key) == Some(shortcut);
        if LETTERS.contains(&shortcut) || self.legends.keys().any(has_moved) {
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

fn is_digit(key: KeyCode) -> bool {
    variant_name(key).starts_with("Digit")
}

fn variant_name(key: KeyCode) -> Line {
    Line::of(format_args!("{key:?}"))
}

/// The capital or digit that a US keyboard has on this key.
pub fn symbol_on(key: KeyCode) -> Option<char> {
    let symbol: char = us_name(key).trim_start_matches(NUMPAD_PREFIX).parse().ok()?;
    symbol.is_ascii_alphanumeric().then_some(symbol)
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

/// None for a key that is not on the keypad.
pub fn keypad_name(key: KeyCode) -> Option<Line> {
    let name = variant_name(key);
    let rest = name.strip_prefix("Numpad")?;
    Some(Line::of(format_args!("{rest:.LONGEST_NUMPAD_NAME$}")))
}

fn shortened_name(key: KeyCode) -> Line {
    if let Some(name) = keypad_name(key) {
        return Line::of(format_args!("{NUMPAD_PREFIX}{name}"));
    }
    let name = variant_name(key);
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
