//! Running a local match backwards for as long as its key is held.

use super::Play;
use crate::cabinet::screens::prelude::*;
use crate::session::{LocalMatch, MatchSource};

/// After a rewind the match waits this long for the player to find the keys.
const GRACE_TICKS: u8 = 24;
/// On the results a tap only goes back a letter, so there it must be held this long.
const DELIBERATE_TICKS: u32 = 15;
const SOUND_EVERY_TICKS: u32 = 6;

#[derive(Default)]
pub struct Rewinding {
    ticks: u32,
    grace_ticks: u8,
}

impl Rewinding {
    pub fn is_running(&self) -> bool {
        self.ticks > 0
    }

    pub fn is_shown(&self) -> bool {
        self.grace_ticks > 0
    }

    pub fn draw(&self, canvas: &mut Canvas, local: &LocalMatch, context: &Context) {
        let strength = u32::from(self.grace_ticks) * 255 / u32::from(GRACE_TICKS);
        widgets::rewind::draw(canvas, local, strength as u8, context);
    }
}

pub fn hint(context: &Context) -> hints::Hint {
    hints::symbols(widgets::key_help::rewind_key(context), Text::Rewind)
}

impl Play {
    pub(super) fn may_rewind(&self) -> bool {
        matches!(&self.source, MatchSource::Local(local) if local.may_rewind()) && !self.has_won()
    }

    /// Says whether the match is running backwards, or waiting for the player afterwards.
    pub(super) fn rewind(&mut self, context: &mut Context) -> bool {
        let needed_ticks = if self.keeping.results.is_some() { DELIBERATE_TICKS } else { 0 };
        let held_ticks = context.held_ticks(Action::REWIND, Scheme::Match);
        let is_asked_for = held_ticks.is_some_and(|ticks| ticks >= needed_ticks);
        if !is_asked_for || !self.may_rewind() {
            self.rewinding.ticks = 0;
            self.rewinding.grace_ticks = self.rewinding.grace_ticks.saturating_sub(1);
        } else if let MatchSource::Local(local) = &mut self.source
            && local.rewind()
        {
            if self.keeping.results.is_some() {
                self.keeping.withdraw(context);
                self.update_podium(context);
            }
            if self.rewinding.ticks.is_multiple_of(SOUND_EVERY_TICKS) {
                context.sound(Effect::Rewind);
            }
            self.rewinding.ticks += 1;
            self.rewinding.grace_ticks = GRACE_TICKS;
            self.match_view.forget();
        }
        self.rewinding.is_shown()
    }
}
