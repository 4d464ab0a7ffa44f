//! From gilrs's events to ours.

use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::{Control, PadEvent};
use crate::cabinet::Button;
use crate::sim::Dir;

const D_PAD: [(gilrs::Button, Dir); 4] = [
    (gilrs::Button::DPadUp, Dir::Up),
    (gilrs::Button::DPadRight, Dir::Right),
    (gilrs::Button::DPadDown, Dir::Down),
    (gilrs::Button::DPadLeft, Dir::Left),
];

pub fn open() -> Option<Gilrs> {
    // Its dead zone would swallow the first press of a D-pad that is an axis, and we have our own.
    let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
    builder.with_force_feedback(false).build().ok()
}

/// The next event that means anything, and the number of its pad.
pub fn next_event(gilrs: &mut Gilrs) -> Option<(usize, PadEvent)> {
    loop {
        let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
        gilrs.update(&event);
        let pad = gilrs.gamepad(event.id);
        if let Some(translated) = translate(event.event, &pad) {
            return Some((event.id.into(), translated));
        }
    }
}

fn translate(event: EventType, pad: &Gamepad) -> Option<PadEvent> {
    let (button, code, change) = match event {
        EventType::ButtonPressed(button, code) => (button, code, Change::Pressed),
        EventType::ButtonReleased(button, code) => (button, code, Change::Released),
        EventType::ButtonChanged(button, value, code) => (button, code, Change::Moved(value)),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            return Some(PadEvent::Axis { control: Control::Stick, axis: 0, value });
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            return Some(PadEvent::Axis { control: Control::Stick, axis: 1, value: -value });
        }
        EventType::Disconnected => return Some(PadEvent::Unplugged),
        _ => return None,
    };
    let button = button_of(button)?;
    button_event(button, change, is_whole_axis(button, code, pad))
}

/// A pad may be mapped as `dpup:-a1,dpdown:+a1`. gilrs keeps only one of the two, and gives it the
/// whole axis: 0 at one end, a half at rest, and 1 at the other end.
fn is_whole_axis(button: Button, code: Code, pad: &Gamepad) -> bool {
    let code_of =
        |dir| D_PAD.iter().find(|half| half.1 == dir).and_then(|half| pad.button_code(half.0));
    let Button::Dir(dir) = button else { return false };
    code_of(dir) == Some(code) && code_of(dir.opposite()).is_none()
}

#[derive(Clone, Copy)]
pub enum Change {
    Pressed,
    Released,
    /// From 0 to 1.
    Moved(f32),
}

pub fn button_event(button: Button, change: Change, is_whole_axis: bool) -> Option<PadEvent> {
    match (button, change) {
        (Button::Dir(dir), Change::Moved(value)) if is_whole_axis => Some(PadEvent::Axis {
            control: Control::DPad,
            axis: dir.axis(),
            value: 2.0 * value - 1.0,
        }),
        _ if is_whole_axis => None,
        (_, Change::Pressed) => Some(PadEvent::Button(button, true)),
        (_, Change::Released) => Some(PadEvent::Button(button, false)),
        (_, Change::Moved(_)) => None,
    }
}

fn button_of(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        Start => Button::Start,
        Select => Button::Select,
        _ => Button::Dir(D_PAD.iter().find(|half| half.0 == button)?.1),
    })
}
