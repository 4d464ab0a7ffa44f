//! Latches input between ticks, and turns what is held into commands.

use arrayvec::ArrayVec;

use super::keyboard::Keyboard;
use super::scheme::KeyPress;
use super::{Action, Button, Controller, Input, PointerButton, Scheme, Seating, Sitting};
use crate::map::is_unprintable;
use crate::sim::{Command, Commands, Dir, Player};
use crate::store::{Control, KeyCode, Keys};

const REPEAT_AFTER_TICKS: u32 = 18;
const REPEAT_EVERY_TICKS: u32 = 4;
const MOST_HELD: usize = 32;
/// A slowed game skips ticks, so a tap waits this much longer to be read.
const UNREAD_TAP_TICKS: u32 = 1;

/// What a key or a button does in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Steer(Dir),
    Fire,
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Pad(Player, Button),
}

impl Source {
    fn is_pad_of(self, player: Player) -> bool {
        matches!(self, Self::Pad(owner, _) if owner == player)
    }

    fn use_in_match(self, keys: &Keys) -> Option<(Controller, Use)> {
        match self {
            Self::Key(key) => {
                let (player, control) = keys.meaning_of(key)?;
                let button = if control == Control::Special { Use::Special } else { Use::Fire };
                Some((Controller::Keys(player), control.dir().map_or(button, Use::Steer)))
            }
            Self::Pad(player, Button::Dir(dir)) => Some((Controller::Pad(player), Use::Steer(dir))),
            Self::Pad(player, Button::East) => Some((Controller::Pad(player), Use::Special)),
            Self::Pad(player, Button::South | Button::West) => {
                Some((Controller::Pad(player), Use::Fire))
            }
            Self::Pad(..) => None,
        }
    }
}

#[derive(Debug)]
struct Hold {
    source: Source,
    ticks: u32,
    is_released: bool,
    /// A command has been made while it was down. Until then a release does not count.
    was_read: bool,
}

impl Hold {
    /// Whether it has been released, and has had its effect.
    fn is_spent(&self) -> bool {
        self.is_released && self.was_read
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    /// Oldest first.
    holds: ArrayVec<Hold, MOST_HELD>,
    last_pressed: Option<Source>,
    pub keyboard: Keyboard,
    pub preedit: String,
    pub pointer: (i32, i32),
    pub pointer_held: Option<PointerButton>,
    pub used_pad_last: bool,
    /// For how long no key or button has been down.
    pub quiet_ticks: u16,
}

impl Controls {
    pub fn new(keyboard: Keyboard) -> Self {
        Self { keyboard, ..Self::default() }
    }

    /// Returns what was newly pressed, if anything was.
    pub fn latch(&mut self, input: &Input) -> Option<Source> {
        match *input {
            Input::Key { key, down } => return self.set(Source::Key(key), down),
            Input::Pad { player, button, down } => {
                return self.set(Source::Pad(player, button), down);
            }
            Input::Legend { key, legend } => self.keyboard.learn(key, legend),
            Input::Preedit(ref text) => self.preedit = text.replace(is_unprintable, ""),
            Input::Pointer(at) => {
                self.pointer = at;
                self.used_pad_last = false;
            }
            Input::Click { button, down } => {
                self.pointer_held = down.then_some(button);
                self.last_pressed = None;
            }
            Input::PadUnplugged(player) => self.holds.retain(|hold| !hold.source.is_pad_of(player)),
            // No release will be reported for what is held now.
            Input::FocusLost => {
                self.holds.clear();
                self.pointer_held = None;
            }
            _ => {}
        }
        None
    }

    fn set(&mut self, source: Source, down: bool) -> Option<Source> {
        let held = self.holds.iter_mut().find(|hold| hold.source == source && !hold.is_released);
        if let Some(hold) = held {
            hold.is_released = !down;
            return None;
        }
        if !down {
            return None;
        }
        self.used_pad_last = matches!(source, Source::Pad(..));
        self.last_pressed = Some(source);
        self.holds.retain(|hold| hold.source != source);
        if !self.holds.is_full() {
            self.holds.push(Hold { source, ticks: 0, is_released: false, was_read: false });
        }
        Some(source)
    }

    /// What was pressed last, when it is due to repeat. A direction that was held before Esc must
    /// not run through the pause menu.
    pub fn repeat(&self) -> Option<Source> {
        let hold = self.holds.last()?;
        let is_latest = !hold.is_released && Some(hold.source) == self.last_pressed;
        let repeating_ticks = hold.ticks.checked_sub(REPEAT_AFTER_TICKS)?;
        let is_due = repeating_ticks.is_multiple_of(REPEAT_EVERY_TICKS);
        (is_latest && is_due).then_some(hold.source)
    }

    pub fn end_tick(&mut self) {
        if self.holds.is_empty() {
            self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        } else {
            self.quiet_ticks = 0;
        }
        for hold in &mut self.holds {
            hold.ticks += 1;
        }
        self.holds.retain(|hold| {
            let has_expired = hold.is_released && hold.ticks > UNREAD_TAP_TICKS;
            !hold.is_spent() && !has_expired
        });
    }

    pub fn is_anything_held(&self) -> bool {
        !self.holds.is_empty()
    }

    /// The place of the key that was pressed last, unless a button or a click has come since.
    pub fn last_key(&self) -> Option<KeyCode> {
        match self.last_pressed? {
            Source::Key(key) => Some(key),
            Source::Pad(..) => None,
        }
    }

    pub fn use_of_last_press(&self, keys: &Keys) -> Option<Use> {
        let (controller, used_to) = self.last_pressed?.use_in_match(keys)?;
        controller.is_usual().then_some(used_to)
    }

    /// The pad or the set of keys that the last press was on.
    pub fn last_controller(&self, keys: &Keys) -> Option<Controller> {
        match self.last_pressed? {
            Source::Pad(player, _) => Some(Controller::Pad(player)),
            Source::Key(key) => Some(Controller::Keys(keys.meaning_of(key)?.0)),
        }
    }

    /// What pressing this does under `scheme`.
    pub fn action_of(&self, source: Source, scheme: Scheme, keys: &Keys) -> Option<Action> {
        if scheme == Scheme::Party
            && let Some((controller, used_to)) = source.use_in_match(keys)
        {
            return Some(match used_to {
                Use::Steer(dir) => Action::step(dir),
                Use::Fire => Action::Seat(Sitting::Join(controller)),
                Use::Special => Action::Seat(Sitting::Leave(controller)),
            });
        }
        match source {
            Source::Pad(_, button) => scheme.action_of_button(button),
            Source::Key(place) => Some(
                scheme.action_of_press(KeyPress {
                    place,
                    shortcut: self.keyboard.shortcut(place),
                    control: keys
                        .meaning_of(place)
                        .filter(|(set, _)| Keys::PLAYERS.contains(set))
                        .map(|(_, control)| control),
                    has_shift: self.is_shift_held(),
                }),
            ),
        }
    }

    fn held(&self) -> impl Iterator<Item = &Hold> {
        self.holds.iter().filter(|hold| !hold.is_released)
    }

    fn is_shift_held(&self) -> bool {
        self.held().any(|hold| {
            matches!(hold.source, Source::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight))
        })
    }

    /// For how long a key or a button that does `action` has been down.
    pub fn held_ticks(&self, action: Action, scheme: Scheme, keys: &Keys) -> Option<u32> {
        let does_it = |hold: &&Hold| self.action_of(hold.source, scheme, keys) == Some(action);
        self.held().find(does_it).map(|hold| hold.ticks)
    }

    pub fn commands(&mut self, keys: &Keys, seating: &Seating) -> Commands {
        let mut commands = Commands::IDLE;
        for hold in self.holds.iter_mut().filter(|hold| !hold.is_spent()) {
            hold.was_read = true;
            let Some((controller, used_to)) = hold.source.use_in_match(keys) else { continue };
            let Some(player) = seating.player_of(controller) else { continue };
            let command = &mut commands[player];
            match used_to {
                Use::Fire => command.fire = true,
                Use::Special => command.special = true,
                Use::Steer(dir) => steer(command, dir),
            }
        }
        commands
    }
}

/// The newest direction wins. An older one on the other axis is kept, for flying diagonally.
fn steer(command: &mut Command, dir: Dir) {
    if command.steer.is_some_and(|older| older.axis() != dir.axis()) {
        command.across = command.steer;
    }
    command.steer = Some(dir);
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    /// Applies presses and releases, and reads both commands at the end of the tick.
    fn tick(
        controls: &mut Controls,
        changes: &[(KeyCode, bool)],
        lone: Option<Player>,
    ) -> [Command; 2] {
        for &(key, down) in changes {
            controls.latch(&Input::Key { key, down });
        }
        let people =
            lone.map_or(Keys::PLAYERS.to_vec(), |player| vec![player]).into_iter().collect();
        let commands =
            controls.commands(&Keys::default(), &Seating { people, ..Seating::default() });
        controls.end_tick();
        Keys::PLAYERS.map(|player| commands[player])
    }

    #[test]
    fn the_newest_direction_wins_and_releasing_it_returns_to_the_one_still_held() {
        let mut controls = Controls::default();
        let mut steer = |changes: &[_]| tick(&mut controls, changes, None)[0].steer;
        assert_eq!(steer(&[(ArrowUp, true)]), Some(Dir::Up));
        assert_eq!(steer(&[(ArrowLeft, true)]), Some(Dir::Left));
        assert_eq!(steer(&[(ArrowLeft, false)]), Some(Dir::Up));
        assert_eq!(steer(&[(ArrowUp, false)]), None);
    }

    #[test]
    fn a_tap_shorter_than_a_tick_counts_once_even_when_a_tick_is_skipped() {
        let mut controls = Controls::default();
        let taps = [(KeyD, true), (KeyF, true), (KeyD, false), (KeyF, false)];
        let expected = [Command::IDLE, Command { fire: true, ..Command::drive(Dir::Right) }];
        assert_eq!(tick(&mut controls, &taps, None), expected);
        assert_eq!(tick(&mut controls, &[], None), [Command::IDLE; 2]);

        for (key, down) in taps {
            controls.latch(&Input::Key { key, down });
        }
        controls.end_tick();
        assert_eq!(tick(&mut controls, &[], None), expected);
    }

    #[test]
    fn a_lone_player_may_use_either_set_and_fly_diagonally() {
        let held = [(KeyW, true), (ArrowLeft, true), (Backquote, true)];
        let command = Command { steer: Some(Dir::Left), across: Some(Dir::Up), ..Command::FIRE };
        assert_eq!(
            tick(&mut Controls::default(), &held, Some(Player::One)),
            [command, Command::IDLE]
        );
    }

    #[test]
    fn losing_focus_or_a_pad_lets_go() {
        let mut controls = Controls::default();
        controls.latch(&Input::Pad {
            player: Player::Two,
            button: Button::Dir(Dir::Up),
            down: true,
        });
        assert_eq!(
            tick(&mut controls, &[(Space, true)], None),
            [Command::FIRE, Command::drive(Dir::Up)]
        );
        controls.latch(&Input::PadUnplugged(Player::Two));
        assert_eq!(tick(&mut controls, &[], None), [Command::FIRE, Command::IDLE]);
        controls.latch(&Input::FocusLost);
        assert_eq!(tick(&mut controls, &[], None), [Command::IDLE; 2]);
    }
}
