//! Gamepads: one a player, in the order in which they are first used.

mod device;

use gilrs::Gilrs;

use crate::cabinet::{Button, Input, Rumbles};
use crate::sim::{Dir, MAX_PLAYERS, Player};

/// A stick must go past the first to count, and back inside the second to stop counting.
const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.4;

/// As [`Dir::axis`] numbers them.
const X_AXIS: usize = 0;
const Y_AXIS: usize = 1;

pub struct Pads {
    gilrs: Option<Gilrs>,
    seating: Seating,
    /// Each plays for only as long as it is kept.
    rumbles: [Option<gilrs::ff::Effect>; MAX_PLAYERS],
}

#[derive(Clone, Copy, Debug)]
enum PadEvent {
    Button {
        button: Button,
        down: bool,
    },
    /// Right and down are positive.
    Axis {
        control: Control,
        axis: usize,
        value: f32,
    },
    Unplugged,
}

/// What has two axes.
#[derive(Clone, Copy, Debug)]
enum Control {
    Stick,
    DPad,
}

#[derive(Default)]
struct Seating([Option<Seat>; MAX_PLAYERS]);

#[derive(Clone, Copy)]
struct Seat {
    pad: usize,
    stick: Pushed,
    d_pad: Pushed,
}

/// Which way each axis of a control is pushed.
type Pushed = [Option<Dir>; 2];

impl Pads {
    /// Without access to pads the game is played with the keyboard.
    pub fn open() -> Self {
        Self { gilrs: device::open(), seating: Seating::default(), rumbles: Default::default() }
    }

    pub fn rumble(&mut self, wanted: Rumbles) {
        let Some(gilrs) = &mut self.gilrs else { return };
        for ((playing, seat), rumble) in self.rumbles.iter_mut().zip(self.seating.0).zip(wanted) {
            if let (Some(seat), Some(rumble)) = (seat, rumble) {
                *playing = device::rumble(gilrs, seat.pad, rumble);
            }
        }
    }

    pub fn poll(&mut self, has_focus: bool, mut send: impl FnMut(Input)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some((pad, event)) = device::next_event(gilrs) {
            self.seating.take(pad, event, has_focus, &mut send);
        }
    }
}

impl PadEvent {
    fn is_deliberate(self) -> bool {
        match self {
            Self::Button { down, .. } => down,
            Self::Axis { value, .. } => value.abs() > PUSHED,
            Self::Unplugged => false,
        }
    }
}

impl Seating {
    fn take(&mut self, pad: usize, event: PadEvent, has_focus: bool, send: &mut impl FnMut(Input)) {
        // Unlike a keyboard, a pad is heard by every program at once.
        if !has_focus && event.is_deliberate() {
            return;
        }
        let Some(index) = self.seat_for(pad, event) else { return };
        let seat = self.0[index].get_or_insert(Seat::new(pad));
        let player = Player::ALL[index];
        match event {
            PadEvent::Button { button, down } => send(Input::Pad { player, button, down }),
            PadEvent::Axis { control, axis, value } => {
                let pushed = &mut seat.pushed_mut(control)[axis];
                let before = *pushed;
                let now = pushed_dir(axis, value, before);
                if now == before {
                    return;
                }
                *pushed = now;
                if let Some(dir) = before {
                    send(Input::Pad { player, button: Button::Dir(dir), down: false });
                }
                if let Some(dir) = now {
                    send(Input::Pad { player, button: Button::Dir(dir), down: true });
                }
            }
            PadEvent::Unplugged => {
                self.0[index] = None;
                send(Input::PadUnplugged(player));
            }
        }
    }

    /// The pad's own seat or, once it is really used, the first free one.
    fn seat_for(&self, pad: usize, event: PadEvent) -> Option<usize> {
        let own = self.0.iter().position(|seat| seat.is_some_and(|seat| seat.pad == pad));
        if own.is_none() && event.is_deliberate() {
            return self.0.iter().position(Option::is_none);
        }
        own
    }
}

impl Seat {
    fn new(pad: usize) -> Self {
        Self { pad, stick: Pushed::default(), d_pad: Pushed::default() }
    }

    fn pushed_mut(&mut self, control: Control) -> &mut Pushed {
        match control {
            Control::Stick => &mut self.stick,
            Control::DPad => &mut self.d_pad,
        }
    }
}

fn pushed_dir(axis: usize, value: f32, before: Option<Dir>) -> Option<Dir> {
    let dir = Dir::along(axis, value.signum() as i32);
    let threshold = if before == Some(dir) { RELEASED } else { PUSHED };
    if value.abs() > threshold { Some(dir) } else { None }
}

#[cfg(test)]
mod tests {
    use super::device::{Change, button_event};
    use super::*;
    use crate::sim::Player;

    fn inputs(events: &[(usize, PadEvent)]) -> Vec<Input> {
        let mut seating = Seating::default();
        let mut inputs = Vec::new();
        for &(pad, event) in events {
            seating.take(pad, event, true, &mut |input| inputs.push(input));
        }
        inputs
    }

    fn steers(changes: [(Dir, bool); 4]) -> [Input; 4] {
        changes.map(|(dir, down)| Input::Pad {
            player: Player::One,
            button: Button::Dir(dir),
            down,
        })
    }

    #[test]
    fn a_d_pad_that_is_an_axis_goes_both_ways() {
        // As gilrs reports Up, rest, Down, rest when it has kept the half that is Up.
        let changes = [
            Change::Moved(0.0),
            Change::Moved(0.5),
            Change::Pressed,
            Change::Moved(1.0),
            Change::Released,
            Change::Moved(0.5),
        ];
        let mut events = Vec::new();
        for change in changes {
            if let Some(event) = button_event(Button::Dir(Dir::Up), change, true) {
                events.push((0, event));
            }
        }
        let expected = [(Dir::Up, true), (Dir::Up, false), (Dir::Down, true), (Dir::Down, false)];
        assert_eq!(inputs(&events), steers(expected));
    }

    #[test]
    fn without_the_focus_a_pad_neither_acts_nor_takes_a_seat() {
        let mut seating = Seating::default();
        let mut inputs = Vec::new();
        let push = PadEvent::Axis { control: Control::Stick, axis: X_AXIS, value: 1.0 };
        let press = PadEvent::Button { button: Button::South, down: true };
        for (pad, event, has_focus) in [(1, press, false), (1, push, false), (2, press, true)] {
            seating.take(pad, event, has_focus, &mut |input| inputs.push(input));
        }
        assert_eq!(inputs, [Input::Pad { player: Player::One, button: Button::South, down: true }]);
    }

    #[test]
    fn pads_take_the_free_seats_as_they_are_used_and_unplugged() {
        let press = PadEvent::Button { button: Button::South, down: true };
        let fires = |player| Input::Pad { player, button: Button::South, down: true };
        let events = [
            (4, PadEvent::Axis { control: Control::Stick, axis: X_AXIS, value: 0.1 }),
            (7, press),
            (3, press),
            (5, press),
            (6, press),
            (9, press),
            (7, PadEvent::Unplugged),
            (9, press),
        ];
        assert_eq!(
            inputs(&events),
            [
                fires(Player::One),
                fires(Player::Two),
                fires(Player::Three),
                fires(Player::Four),
                Input::PadUnplugged(Player::One),
                fires(Player::One)
            ]
        );
    }

    #[test]
    fn a_stick_is_a_d_pad_that_does_not_chatter() {
        let events = [0.6, 0.5, 0.6, -0.9, -0.2]
            .map(|value| (0, PadEvent::Axis { control: Control::Stick, axis: Y_AXIS, value }));
        let expected = [(Dir::Down, true), (Dir::Down, false), (Dir::Up, true), (Dir::Up, false)];
        assert_eq!(inputs(&events), steers(expected));
    }
}
