//! Gamepads: one a player, in the order in which they are first used.

use gilrs::{Axis, EventType, Gilrs};

use crate::cabinet::{Button, Input};
use crate::sim::{Dir, Player};

/// A stick must go past the first to count, and back inside the second to stop counting.
const PUSHED: f32 = 0.55;
const RELEASED: f32 = 0.4;

pub struct Pads {
    gilrs: Option<Gilrs>,
    seating: Seating,
}

#[derive(Clone, Copy, Debug)]
enum PadEvent {
    Button(Button, bool),
    /// Right and down are positive.
    Stick {
        axis: usize,
        value: f32,
    },
    Unplugged,
}

#[derive(Default)]
struct Seating([Option<Seat>; 2]);

#[derive(Clone, Copy)]
struct Seat {
    pad: usize,
    stick: [Option<Dir>; 2],
}

impl Pads {
    /// Without access to pads the game is played with the keyboard.
    pub fn open() -> Self {
        Self {
            gilrs: gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok(),
            seating: Seating::default(),
        }
    }

    pub fn poll(&mut self, mut send: impl FnMut(Input)) {
        while let Some(gilrs::Event { id, event, .. }) =
            self.gilrs.as_mut().and_then(Gilrs::next_event)
        {
            if let Some(event) = translate(event) {
                self.seating.take(id.into(), event, &mut send);
            }
        }
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    use gilrs::Button::*;
    let (button, down) = match event {
        EventType::ButtonPressed(button, _) => (button, true),
        EventType::ButtonReleased(button, _) => (button, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            return Some(PadEvent::Stick { axis: 0, value });
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            return Some(PadEvent::Stick { axis: 1, value: -value });
        }
        EventType::Disconnected => return Some(PadEvent::Unplugged),
        _ => return None,
    };
    let button = match button {
        DPadUp => Button::Dir(Dir::Up),
        DPadDown => Button::Dir(Dir::Down),
        DPadLeft => Button::Dir(Dir::Left),
        DPadRight => Button::Dir(Dir::Right),
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        Start => Button::Start,
        Select => Button::Select,
        _ => return None,
    };
    Some(PadEvent::Button(button, down))
}

impl Seating {
    fn take(&mut self, pad: usize, event: PadEvent, send: &mut impl FnMut(Input)) {
        let is_deliberate = matches!(event, PadEvent::Button(_, true))
            || matches!(event, PadEvent::Stick { value, .. } if value.abs() > PUSHED);
        let seated = self.0.iter().position(|seat| seat.is_some_and(|seat| seat.pad == pad));
        let Some(index) =
            seated.or(self.0.iter().position(Option::is_none).filter(|_| is_deliberate))
        else {
            return;
        };
        let (seat, player) =
            (self.0[index].get_or_insert(Seat { pad, stick: [None; 2] }), Player::BOTH[index]);
        match event {
            PadEvent::Button(button, down) => send(Input::Pad { player, button, down }),
            PadEvent::Stick { axis, value } => {
                let dir = Dir::along(axis, value.signum() as i32);
                let now = (value.abs()
                    > if seat.stick[axis] == Some(dir) { RELEASED } else { PUSHED })
                .then_some(dir);
                let before = std::mem::replace(&mut seat.stick[axis], now);
                for (dir, down) in
                    [(before, false), (now, true)].into_iter().filter(|_| before != now)
                {
                    dir.into_iter().for_each(|dir| {
                        send(Input::Pad { player, button: Button::Dir(dir), down })
                    });
                }
            }
            PadEvent::Unplugged => {
                self.0[index] = None;
                send(Input::PadUnplugged(player));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(events: &[(usize, PadEvent)]) -> Vec<Input> {
        let (mut seating, mut inputs) = (Seating::default(), Vec::new());
        events
            .iter()
            .for_each(|&(pad, event)| seating.take(pad, event, &mut |input| inputs.push(input)));
        inputs
    }

    #[test]
    fn pads_take_the_free_seats_as_they_are_used_and_unplugged() {
        let (press, fires) = (PadEvent::Button(Button::South, true), |player| Input::Pad {
            player,
            button: Button::South,
            down: true,
        });
        let events = [
            (4, PadEvent::Stick { axis: 0, value: 0.1 }),
            (7, press),
            (3, press),
            (9, press),
            (7, PadEvent::Unplugged),
            (9, press),
        ];
        assert_eq!(
            inputs(&events),
            [
                fires(Player::One),
                fires(Player::Two),
                Input::PadUnplugged(Player::One),
                fires(Player::One)
            ]
        );
    }

    #[test]
    fn a_stick_is_a_d_pad_that_does_not_chatter() {
        let events =
            [0.6, 0.5, 0.6, -0.9, -0.2].map(|value| (0, PadEvent::Stick { axis: 1, value }));
        let expected = [(Dir::Down, true), (Dir::Down, false), (Dir::Up, true), (Dir::Up, false)];
        assert_eq!(
            inputs(&events),
            expected.map(|(dir, down)| Input::Pad {
                player: Player::One,
                button: Button::Dir(dir),
                down
            })
        );
    }
}
