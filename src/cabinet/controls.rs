//! Latches input between ticks, and turns what is held into commands.

use std::path::PathBuf;

use arrayvec::ArrayVec;

use super::keyboard::{Keyboard, Legend};
use crate::map::is_unprintable;
use crate::sim::{Command, Dir, Player};
use crate::store::{Control, KeyCode, Keys};

const REPEAT_AFTER_TICKS: u32 = 18;
const REPEAT_EVERY_TICKS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// By its place on the keyboard.
    Key {
        key: KeyCode,
        down: bool,
    },
    /// What the layout has made of the key at that place.
    Legend {
        key: KeyCode,
        legend: Legend,
    },
    Typed(char),
    Pasted(String),
    /// What the input method is composing. Empty once it has finished.
    Preedit(String),
    Pad {
        player: Player,
        button: Button,
        down: bool,
    },
    PadUnplugged(Player),
    /// In the frame's pixels.
    Pointer((i32, i32)),
    Click {
        button: PointerButton,
        down: bool,
    },
    /// Positive is down.
    Scroll(i32),
    ToggleFullscreen,
    Screenshot,
    /// The desktop has put the window into fullscreen, or taken it out.
    FullscreenChanged(bool),
    /// The player has given the window this size, in the desktop's own units.
    Resized([u16; 2]),
    FocusLost,
    FileDropped(PathBuf),
    CloseRequested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Primary,
    Secondary,
}

/// Face buttons are named by where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Dir(Dir),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
}

impl Button {
    pub const OTHERS: [(Self, &str); 8] = [
        (Self::South, "A"),
        (Self::East, "B"),
        (Self::West, "X"),
        (Self::North, "Y"),
        (Self::LeftShoulder, "LB"),
        (Self::RightShoulder, "RB"),
        (Self::Start, "Start"),
        (Self::Select, "Select"),
    ];

    /// The key that it stands for on most screens.
    pub(super) fn usual_key(self) -> Option<KeyCode> {
        match self {
            Self::Dir(dir) => Some(ARROWS[dir as usize]),
            Self::South | Self::Start => Some(KeyCode::Enter),
            Self::East => Some(KeyCode::Escape),
            Self::West => Some(KeyCode::Backspace),
            Self::North => Some(KeyCode::Tab),
            Self::LeftShoulder => Some(KeyCode::PageUp),
            Self::RightShoulder => Some(KeyCode::PageDown),
            Self::Select => None,
        }
    }
}

/// In the order of [`Dir`].
const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];

pub(super) fn arrow_dir(key: KeyCode) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| ARROWS[dir as usize] == key)
}

/// In a menu, either player's directions are the arrows and their fire is Enter. The brackets stand
/// in for the page keys, which a laptop may lack.
pub(super) fn menu_key(key: KeyCode, shortcut: Option<KeyCode>, keys: &Keys) -> Option<KeyCode> {
    match (keys.meaning_of(key), shortcut) {
        (Some((_, control)), _) if arrow_dir(key).is_none() => {
            Some(control.dir().map_or(KeyCode::Enter, |dir| ARROWS[dir as usize]))
        }
        (_, Some(KeyCode::BracketLeft)) => Some(KeyCode::PageUp),
        (_, Some(KeyCode::BracketRight)) => Some(KeyCode::PageDown),
        _ => shortcut,
    }
}

/// What a key or a button does in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    Steer(Dir),
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Key(KeyCode),
    Pad(Player, Button),
}

impl Source {
    fn use_in_match(self, keys: &Keys) -> Option<(Player, Use)> {
        match self {
            Self::Key(key) => {
                let (player, control) = keys.meaning_of(key)?;
                Some((player, Control::dir(control).map_or(Use::Fire, Use::Steer)))
            }
            Self::Pad(player, Button::Dir(dir)) => Some((player, Use::Steer(dir))),
            Self::Pad(player, Button::South | Button::East | Button::West) => {
                Some((player, Use::Fire))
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

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// Oldest first.
    holds: ArrayVec<Hold, 32>,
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
            Input::Pointer(at) => (self.pointer, self.used_pad_last) = (at, false),
            Input::Click { button, down } => {
                self.pointer_held = down.then_some(button);
                self.last_pressed = None;
            }
            Input::PadUnplugged(player) => {
                self.holds.retain(|hold| !matches!(hold.source, Source::Pad(p, _) if p == player))
            }
            // No release will be reported for what is held now.
            Input::FocusLost => (self.holds, self.pointer_held) = (ArrayVec::new(), None),
            _ => {}
        }
        None
    }

    fn set(&mut self, source: Source, down: bool) -> Option<Source> {
        let held = self.holds.iter_mut().find(|hold| hold.source == source && !hold.is_released);
        match (held, down) {
            (Some(hold), false) => hold.is_released = true,
            (None, true) => {
                self.used_pad_last = matches!(source, Source::Pad(..));
                self.last_pressed = Some(source);
                self.holds.retain(|hold| hold.source != source);
                _ = self.holds.try_push(Hold {
                    source,
                    ticks: 0,
                    is_released: false,
                    was_read: false,
                });
                return Some(source);
            }
            _ => {}
        }
        None
    }

    /// What was pressed last, when it is due to repeat. A direction that was held before Esc must
    /// not run through the pause menu.
    pub fn repeat(&self) -> Option<Source> {
        let hold = self
            .holds
            .last()
            .filter(|hold| !hold.is_released && Some(hold.source) == self.last_pressed)?;
        hold.ticks
            .checked_sub(REPEAT_AFTER_TICKS)?
            .is_multiple_of(REPEAT_EVERY_TICKS)
            .then_some(hold.source)
    }

    /// A slowed game skips ticks, so a tap waits a tick longer to be read.
    pub fn end_tick(&mut self) {
        self.quiet_ticks =
            if self.holds.is_empty() { self.quiet_ticks.saturating_add(1) } else { 0 };
        self.holds.retain(|hold| {
            hold.ticks += 1;
            !(hold.is_released && (hold.was_read || hold.ticks > 1))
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
        let (_, used_to) = self.last_pressed?.use_in_match(keys)?;
        Some(used_to)
    }

    pub fn is_shift_held(&self) -> bool {
        [KeyCode::ShiftLeft, KeyCode::ShiftRight]
            .iter()
            .any(|&key| self.held_ticks(key, &[]).is_some())
    }

    /// For how long the shortcut, or one of the buttons, has been down.
    pub fn held_ticks(&self, key: KeyCode, buttons: &[Button]) -> Option<u32> {
        let hold =
            self.holds.iter().filter(|hold| !hold.is_released).find(|hold| match hold.source {
                Source::Key(held) => self.keyboard.shortcut(held) == Some(key),
                Source::Pad(_, button) => buttons.contains(&button),
            });
        hold.map(|hold| hold.ticks)
    }

    /// Both players' commands. With `lone`, every key and pad is that player's.
    pub fn commands(&mut self, keys: &Keys, lone: Option<Player>) -> [Command; 2] {
        let mut commands = [Command::IDLE; 2];
        for hold in self.holds.iter_mut().filter(|hold| !(hold.is_released && hold.was_read)) {
            hold.was_read = true;
            let Some((player, used_to)) = hold.source.use_in_match(keys) else { continue };
            let command = &mut commands[lone.unwrap_or(player).index()];
            match used_to {
                Use::Fire => command.fire = true,
                Use::Steer(dir) => {
                    let across = [command.steer, command.across]
                        .into_iter()
                        .flatten()
                        .find(|d| d.axis() != dir.axis());
                    (command.steer, command.across) = (Some(dir), across);
                }
            }
        }
        commands
    }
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
        changes.iter().for_each(|&(key, down)| _ = controls.latch(&Input::Key { key, down }));
        let commands = controls.commands(&Keys::default(), lone);
        controls.end_tick();
        commands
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
        let (mut controls, taps) =
            (Controls::default(), [(KeyD, true), (KeyF, true), (KeyD, false), (KeyF, false)]);
        let expected = [Command::IDLE, Command { fire: true, ..Command::drive(Dir::Right) }];
        assert_eq!(tick(&mut controls, &taps, None), expected);
        assert_eq!(tick(&mut controls, &[], None), [Command::IDLE; 2]);

        taps.iter().for_each(|&(key, down)| _ = controls.latch(&Input::Key { key, down }));
        controls.end_tick();
        assert_eq!(tick(&mut controls, &[], None), expected);
    }

    #[test]
    fn a_lone_player_may_use_either_set_and_fly_diagonally() {
        let held = [(KeyW, true), (ArrowLeft, true), (Backquote, true)];
        let command = Command { steer: Some(Dir::Left), across: Some(Dir::Up), fire: true };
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
