//! From gilrs's events to ours.

use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::{Control, PadEvent, X_AXIS, Y_AXIS};
use crate::cabinet::Button;
use crate::sim::Dir;
use crate::view::Rumble;

pub fn open() -> Option<Gilrs> {
    // Its dead zone would swallow the first press of a D-pad that is an axis, and we have our own.
    GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok()
}

/// None if the pad has no motor.
pub fn rumble(gilrs: &mut Gilrs, pad: usize, rumble: Rumble) -> Option<Effect> {
    let (id, _) = gilrs.gamepads().find(|&(id, _)| usize::from(id) == pad)?;
    let (kind, milliseconds) = match rumble {
        Rumble::Tap => (BaseEffectType::Weak { magnitude: 30_000 }, 100),
        Rumble::Knock => (BaseEffectType::Strong { magnitude: 35_000 }, 150),
        Rumble::Crash => (BaseEffectType::Strong { magnitude: 60_000 }, 350),
    };
    let effect = EffectBuilder::new()
        .add_effect(BaseEffect { kind, ..BaseEffect::default() })
        .repeat(Repeat::For(Ticks::from_ms(milliseconds)))
        .gamepads(&[id])
        .finish(gilrs)
        .ok()?;
    effect.play().ok()?;
    Some(effect)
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
    let on_button = |button, code, change| {
        let button = button_of(button)?;
        button_event(button, change, is_whole_axis(button, code, pad))
    };
    match event {
        EventType::ButtonPressed(button, code) => on_button(button, code, Change::Pressed),
        EventType::ButtonReleased(button, code) => on_button(button, code, Change::Released),
        EventType::ButtonChanged(button, value, code) => {
            on_button(button, code, Change::Moved(value))
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            Some(PadEvent::Axis { control: Control::Stick, axis: X_AXIS, value })
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            Some(PadEvent::Axis { control: Control::Stick, axis: Y_AXIS, value: -value })
        }
        EventType::Disconnected => Some(PadEvent::Unplugged),
        _ => None,
    }
}

/// A pad may be mapped as `dpup:-a1,dpdown:+a1`. gilrs keeps only one of the two, and gives it the
/// whole axis: 0 at one end, a half at rest, and 1 at the other end.
fn is_whole_axis(button: Button, code: Code, pad: &Gamepad) -> bool {
    let Button::Dir(dir) = button else { return false };
    let own_code = pad.button_code(d_pad_button(dir));
    let opposite_code = pad.button_code(d_pad_button(dir.opposite()));
    own_code == Some(code) && opposite_code.is_none()
}

fn d_pad_button(dir: Dir) -> gilrs::Button {
    match dir {
        Dir::Up => gilrs::Button::DPadUp,
        Dir::Right => gilrs::Button::DPadRight,
        Dir::Down => gilrs::Button::DPadDown,
        Dir::Left => gilrs::Button::DPadLeft,
    }
}

#[derive(Clone, Copy)]
pub enum Change {
    Pressed,
    Released,
    /// From 0 to 1.
    Moved(f32),
}

pub fn button_event(button: Button, change: Change, is_whole_axis: bool) -> Option<PadEvent> {
    if is_whole_axis {
        let Button::Dir(dir) = button else { return None };
        let Change::Moved(position) = change else { return None };
        let value = 2.0 * position - 1.0;
        return Some(PadEvent::Axis { control: Control::DPad, axis: dir.axis(), value });
    }
    match change {
        Change::Pressed => Some(PadEvent::Button { button, down: true }),
        Change::Released => Some(PadEvent::Button { button, down: false }),
        Change::Moved(_) => None,
    }
}

fn button_of(button: gilrs::Button) -> Option<Button> {
    let ours = match button {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::DPadUp => Button::Dir(Dir::Up),
        gilrs::Button::DPadRight => Button::Dir(Dir::Right),
        gilrs::Button::DPadDown => Button::Dir(Dir::Down),
        gilrs::Button::DPadLeft => Button::Dir(Dir::Left),
        _ => return None,
    };
    Some(ours)
}
