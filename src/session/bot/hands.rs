//! What fingers can do with what the bot has decided.

use crate::sim::{Command, Dir};

/// A direction, once pressed, is held for a shortest time.
#[derive(Debug, Default)]
pub struct Hands {
    held: Option<Dir>,
    held_ticks: u16,
    has_pressed_special: bool,
}

impl Hands {
    pub fn held(&self) -> Option<Dir> {
        self.held
    }

    pub fn press(&mut self, wanted: Command, shortest_ticks: u16) -> Command {
        self.held_ticks = self.held_ticks.saturating_add(1);
        let is_bound = self.held.is_some() && self.held_ticks < shortest_ticks;
        let mut command = wanted;
        if wanted.steer != self.held && is_bound {
            command.steer = self.held;
            // A shot that was meant for another direction waits for the turn.
            let is_aimed_elsewhere = wanted.steer.is_some();
            command.fire &= !is_aimed_elsewhere;
            command.special &= !is_aimed_elsewhere;
        } else if wanted.steer != self.held {
            self.held = wanted.steer;
            self.held_ticks = 0;
        }
        // Held, the second button would shed scrap.
        command.special &= !self.has_pressed_special;
        self.has_pressed_special = command.special;
        command
    }
}

/// An idea that must stay good for a moment before the bot acts on it.
#[derive(Debug, Default)]
pub struct Resolve {
    dir: Option<Dir>,
    ticks: u16,
}

impl Resolve {
    /// The idea, once it has lasted for `needed_ticks`.
    pub fn weigh(&mut self, idea: Option<Dir>, needed_ticks: u16) -> Option<Dir> {
        self.ticks = if idea == self.dir { self.ticks.saturating_add(1) } else { 0 };
        self.dir = idea;
        idea.filter(|_| self.ticks >= needed_ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_held_for_the_shortest_press() {
        let mut hands = Hands::default();
        let mut steers = vec![hands.press(Command::drive(Dir::Up), 7).steer];
        steers.extend((0..7).map(|_| hands.press(Command::drive(Dir::Left), 7).steer));
        assert_eq!(steers[..7], [Some(Dir::Up); 7]);
        assert_eq!(steers[7], Some(Dir::Left));
    }
}
