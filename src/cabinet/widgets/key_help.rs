//! Which keys to show for a match.

use crate::cabinet::context::Context;
use crate::cabinet::input::keyboard::BACKSPACE;
use crate::cabinet::input::keyboard::keypad_name;
use crate::cabinet::input::{Action, Controller, Scheme, Seating};
use crate::rules::Game;
use crate::sim::Player;
use crate::store::Control;
use crate::view::ui::{KeyLine, key_name};
use crate::view::{KeyHelp, Line, Text};

const DIRECTIONS: [Control; 4] = [Control::Up, Control::Left, Control::Down, Control::Right];
const PAD_DIRECTIONS: &str = "←↑↓→";

/// What a game has besides steering.
#[derive(Clone, Copy, PartialEq)]
pub enum Buttons {
    None,
    Fire,
    FireAndSpecial,
}

impl Buttons {
    pub fn of(game: Game) -> Self {
        match game.rule_set() {
            None => Self::None,
            Some(_) if game.has_specials() => Self::FireAndSpecial,
            Some(_) => Self::Fire,
        }
    }
}

/// What the people at this machine can do.
#[derive(Clone, Copy)]
pub struct Abilities {
    pub buttons: Buttons,
    pub may_rewind: bool,
}

/// What is printed on the key or the button.
pub fn name_of(controller: Controller, control: Control, context: &Context) -> Line {
    match (controller, control) {
        (Controller::Keys(set), _) => {
            context.controls.keyboard.label(context.settings.keys.get(set, control))
        }
        (Controller::Pad(_), Control::Up) => Line::of("↑"),
        (Controller::Pad(_), Control::Down) => Line::of("↓"),
        (Controller::Pad(_), Control::Left) => Line::of("←"),
        (Controller::Pad(_), Control::Right) => Line::of("→"),
        (Controller::Pad(_), Control::Fire) => Line::of("A"),
        (Controller::Pad(_), Control::SecondFire) => Line::of("X"),
        (Controller::Pad(_), Control::Special) => Line::of("B"),
    }
}

pub fn with_key(
    line: KeyLine,
    controller: Controller,
    control: Control,
    context: &Context,
) -> KeyLine {
    line.cap(&name_of(controller, control, context))
}

/// Where there is room to say that a key is on the keypad.
pub fn with_key_in_full(
    line: KeyLine,
    controller: Controller,
    control: Control,
    context: &Context,
) -> KeyLine {
    if let Controller::Keys(set) = controller
        && let Some(name) = keypad_name(context.settings.keys.get(set, control))
    {
        return line.cap(&name).word(Text::OnKeypad);
    }
    with_key(line, controller, control, context)
}

pub fn with_directions(line: KeyLine, controller: Controller, context: &Context) -> KeyLine {
    match controller {
        Controller::Pad(_) => line.cap(PAD_DIRECTIONS),
        Controller::Keys(_) => {
            DIRECTIONS.into_iter().fold(line, |line, way| with_key(line, controller, way, context))
        }
    }
}

fn with_both_fires(line: KeyLine, controller: Controller, context: &Context) -> KeyLine {
    let line = with_key(line, controller, Control::Fire, context);
    match controller {
        Controller::Pad(_) => line,
        Controller::Keys(_) => with_key(line, controller, Control::SecondFire, context),
    }
}

/// All of a controller's keys, under the name of `player`.
pub fn full_line(
    player: Player,
    controller: Controller,
    buttons: Buttons,
    context: &Context,
) -> KeyLine {
    let mut line = with_directions(KeyLine::of(player), controller, context).word(Text::Move);
    if buttons != Buttons::None {
        line = with_both_fires(line, controller, context).word(Text::Fire);
    }
    if buttons == Buttons::FireAndSpecial {
        line = with_key(line, controller, Control::Special, context).word(Text::Special);
    }
    line
}

pub fn rewind_key(context: &Context) -> &'static str {
    let button = Scheme::Match.button_name_for(Action::REWIND).unwrap_or_default();
    if context.controls.used_pad_last { button } else { BACKSPACE }
}

pub fn for_match(seating: &Seating, abilities: Abilities, context: &Context) -> KeyHelp {
    let pause_key = if context.controls.used_pad_last { "Start" } else { "Esc" };
    let pause = KeyLine::default().cap(pause_key).word(Text::Pause);
    let mut help = KeyHelp { brief: pause.clone(), ..KeyHelp::default() };
    for (player, controller) in seating.controllers(|seat| context.controller_of(seat)) {
        let clockwise = [Control::Up, Control::Right, Control::Down, Control::Left];
        help.directions[player] =
            Some(clockwise.map(|way| key_name(&name_of(controller, way, context))));
        if seating.people.len() == 1 {
            add_lone_lines(&mut help, controller, abilities.buttons, context);
        } else {
            help.lines.push(short_line(player, controller, abilities.buttons, context));
        }
    }
    help.lines.push(if abilities.may_rewind {
        pause.cap(rewind_key(context)).word(Text::Rewind)
    } else {
        pause
    });
    help
}

fn add_lone_lines(help: &mut KeyHelp, controller: Controller, buttons: Buttons, context: &Context) {
    help.lines.push(with_directions(KeyLine::default(), controller, context).word(Text::Move));
    let line = KeyLine::default();
    match buttons {
        Buttons::None => {}
        Buttons::Fire => {
            help.lines.push(with_both_fires(line, controller, context).word(Text::Fire))
        }
        Buttons::FireAndSpecial => {
            let line = with_key(line, controller, Control::Fire, context).word(Text::Fire);
            help.lines
                .push(with_key(line, controller, Control::Special, context).word(Text::Special));
        }
    }
}

fn short_line(
    player: Player,
    controller: Controller,
    buttons: Buttons,
    context: &Context,
) -> KeyLine {
    let mut line = with_directions(KeyLine::of(player), controller, context);
    if buttons != Buttons::None {
        line = with_key(line, controller, Control::Fire, context);
    }
    if buttons == Buttons::FireAndSpecial {
        line = with_key(line, controller, Control::Special, context);
    }
    line
}

/// Each key with what it does. The first is the one that matters most.
pub fn of_keys(keys: &[(&str, Text)]) -> KeyHelp {
    let line = |&(name, text): &(&str, Text)| KeyLine::default().cap(name).word(text);
    KeyHelp {
        lines: keys.iter().map(line).collect(),
        brief: keys.first().map(line).unwrap_or_default(),
        ..KeyHelp::default()
    }
}
