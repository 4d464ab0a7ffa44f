//! Typing initials with the keys that were being played with a moment ago.

use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, Typing, Use};
use crate::cabinet::widgets::cycle_index;
use crate::sim::Dir;
use crate::store::Initials;

/// The players' own keys count only once every key has been up for this long.
const CALM_TICKS: u16 = 40;
/// A fire key that comes again this soon after it was let go is being mashed.
const MASH_TICKS: u16 = 15;
pub const LETTERS: usize = 3;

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

    /// Says whether the action means anything here.
    pub fn handle(&mut self, action: Action) -> bool {
        let current = self.position.min(LETTERS - 1);
        match action {
            Action::Browse(Browse::Step(dir)) => match dir {
                Dir::Right => self.position = cycle_index(current, 1, LETTERS),
                Dir::Left => self.position = cycle_index(self.position, -1, LETTERS),
                Dir::Up => self.turn(current, 1),
                Dir::Down => self.turn(current, -1),
            },
            Action::Type(Typing::EraseBehind) => {
                self.position = self.position.saturating_sub(1);
                self.initials.set(self.position, 'A');
            }
            Action::Type(Typing::Character(symbol)) => {
                // A fourth letter starts again.
                let position = self.position % LETTERS;
                self.initials.set(position, symbol);
                self.position = position + 1;
            }
            Action::Confirm
            | Action::Back
            | Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => return false,
        }
        true
    }

    pub fn turn(&mut self, position: usize, steps: i32) {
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
    pub fn admits(&mut self, signature: Option<&mut Signature>, context: &Context) -> bool {
        let quiet_ticks = context.controls.quiet_ticks;
        if quiet_ticks >= CALM_TICKS {
            self.is_calm = true;
        }
        let before_fire = self.before_fire.take();
        let Some(used_to) = context.controls.use_of_last_press(&context.settings.keys) else {
            return true;
        };
        if matches!(used_to, Use::Fire | Use::Special)
            && self.is_calm
            && let Some(signature) = signature
        {
            match before_fire {
                Some(before) if quiet_ticks < MASH_TICKS => {
                    *signature = before;
                    self.is_calm = false;
                }
                _ => self.before_fire = Some(*signature),
            }
        }
        self.is_calm
    }
}
