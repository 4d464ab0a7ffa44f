//! Typing initials with the keys that were being played with a moment ago.

use crate::cabinet::controls::Use;
use crate::cabinet::keyboard;
use crate::cabinet::shell::Shell;
use crate::store::{Initials, KeyCode};

/// The players' own keys count only once every key has been up for this long.
const CALM_TICKS: u16 = 40;
/// A fire key that comes again this soon after it was let go is being mashed.
const MASH_TICKS: u16 = 15;
const LETTERS: usize = 3;

#[derive(Clone, Copy)]
pub struct Signature {
    pub initials: Initials,
    /// Which letter is being chosen. Once all are typed, it is past the last.
    pub position: usize,
}

impl Signature {
    pub fn is_complete(&self) -> bool {
        self.position == LETTERS
    }

    /// Says whether the key means anything here.
    pub fn press(&mut self, key: KeyCode) -> bool {
        let current = self.position.min(LETTERS - 1);
        match key {
            KeyCode::ArrowRight => self.position = (current + 1) % LETTERS,
            KeyCode::ArrowLeft => self.position = (self.position + LETTERS - 1) % LETTERS,
            KeyCode::ArrowUp => self.turn(current, 1),
            KeyCode::ArrowDown => self.turn(current, -1),
            KeyCode::Backspace => {
                self.position = self.position.saturating_sub(1);
                self.initials.set(self.position, 'A');
            }
            // By the key rather than by its text, so that a Russian layout types them too.
            _ if let Some(symbol) = keyboard::symbol_on(key) => {
                // A fourth letter starts again.
                let position = self.position % LETTERS;
                self.initials.set(position, symbol);
                self.position = position + 1;
            }
            _ => return false,
        }
        true
    }

    fn turn(&mut self, position: usize, steps: i32) {
        self.position = position;
        self.initials.turn(position, steps);
    }
}

/// Tells the keys that are meant for the results from those that are left over from the fight.
#[derive(Default)]
pub struct KeyGuard {
    is_calm: bool,
    /// As it was before the last key, if that was a fire key.
    before_fire: Option<Signature>,
}

impl KeyGuard {
    /// Says whether the key that was just pressed counts. One that turns out to be mashed also
    /// takes back what its first press typed.
    pub fn admits(&mut self, signature: Option<&mut Signature>, shell: &Shell) -> bool {
        let quiet_ticks = shell.controls.quiet_ticks;
        self.is_calm |= quiet_ticks >= CALM_TICKS;
        let before_fire = self.before_fire.take();
        match (shell.controls.use_of_last_press(&shell.settings.keys), signature) {
            (None, _) => return true,
            (Some(Use::Fire), Some(signature)) if self.is_calm => match before_fire {
                Some(before) if quiet_ticks < MASH_TICKS => {
                    *signature = before;
                    self.is_calm = false;
                }
                _ => self.before_fire = Some(*signature),
            },
            (Some(_), _) => {}
        }
        self.is_calm
    }
}
