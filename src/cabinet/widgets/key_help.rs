//! Which keys to show for a match.

use crate::cabinet::context::Context;
use crate::cabinet::input::keyboard::BACKSPACE;
use crate::cabinet::input::{Action, Scheme};
use crate::rules::Game;
use crate::sim::Player;
use crate::store::{Control, Keys};
use crate::view::ui::KeyLine;
use crate::view::{KeyHelp, Text};

const DIRECTIONS: [Control; 4] = [Control::Up, Control::Left, Control::Down, Control::Right];
const PAD_DIRECTIONS: &str = "←↑↓→";
const PAD_FIRE: &str = "A";
const PAD_SPECIAL: &str = "B";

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

fn with_key(line: KeyLine, keys_of: Player, control: Control, context: &Context) -> KeyLine {
    let key = context.settings.keys.get(keys_of, control);
    line.cap(&context.controls.keyboard.label(key))
}

fn with_directions(mut line: KeyLine, keys_of: Player, context: &Context) -> KeyLine {
    if context.controls.used_pad_last {
        return line.cap(PAD_DIRECTIONS);
    }
    for control in DIRECTIONS {
        line = with_key(line, keys_of, control, context);
    }
    line
}

fn with_fire(line: KeyLine, keys_of: Player, context: &Context) -> KeyLine {
    if context.controls.used_pad_last {
        return line.cap(PAD_FIRE);
    }
    with_key(line, keys_of, Control::Fire, context)
}

fn with_both_fires(line: KeyLine, keys_of: Player, context: &Context) -> KeyLine {
    let line = with_fire(line, keys_of, context);
    if context.controls.used_pad_last {
        return line;
    }
    with_key(line, keys_of, Control::SecondFire, context)
}

fn with_special(line: KeyLine, keys_of: Player, context: &Context) -> KeyLine {
    if context.controls.used_pad_last {
        return line.cap(PAD_SPECIAL);
    }
    with_key(line, keys_of, Control::Special, context)
}

/// All of the keys that `keys_of` has, under the name of `player`.
pub fn full_line(player: Player, keys_of: Player, buttons: Buttons, context: &Context) -> KeyLine {
    let mut line = with_directions(KeyLine::of(player), keys_of, context).word(Text::Move);
    if buttons != Buttons::None {
        line = with_both_fires(line, keys_of, context).word(Text::Fire);
    }
    if buttons == Buttons::FireAndSpecial {
        line = with_special(line, keys_of, context).word(Text::Special);
    }
    line
}

pub fn rewind_key(context: &Context) -> &'static str {
    let button = Scheme::Match.button_name_for(Action::REWIND).unwrap_or_default();
    if context.controls.used_pad_last { button } else { BACKSPACE }
}

pub fn for_match(humans: &[Player], abilities: Abilities, context: &Context) -> KeyHelp {
    let pause_key = if context.controls.used_pad_last { "Start" } else { "Esc" };
    let pause = KeyLine::default().cap(pause_key).word(Text::Pause);
    let mut help = KeyHelp { brief: pause.clone(), ..KeyHelp::default() };
    if let [_] = humans {
        help.lines.push(with_directions(KeyLine::default(), Player::One, context).word(Text::Move));
        let line = KeyLine::default();
        match abilities.buttons {
            Buttons::None => {}
            Buttons::Fire => {
                help.lines.push(with_both_fires(line, Player::One, context).word(Text::Fire))
            }
            Buttons::FireAndSpecial => {
                let line = with_fire(line, Player::One, context).word(Text::Fire);
                help.lines.push(with_special(line, Player::One, context).word(Text::Special));
            }
        }
    } else {
        for (&player, keys_of) in humans.iter().zip(Keys::PLAYERS) {
            let mut line = with_directions(KeyLine::of(player), keys_of, context);
            if abilities.buttons != Buttons::None {
                line = with_fire(line, keys_of, context);
            }
            if abilities.buttons == Buttons::FireAndSpecial {
                line = with_special(line, keys_of, context);
            }
            help.lines.push(line);
        }
    }
    help.lines.push(if abilities.may_rewind {
        pause.cap(rewind_key(context)).word(Text::Rewind)
    } else {
        pause
    });
    help
}

/// Each key with what it does. The first is the one that matters most.
pub fn of_keys(keys: &[(&str, Text)]) -> KeyHelp {
    let line = |&(name, text): &(&str, Text)| KeyLine::default().cap(name).word(text);
    KeyHelp {
        lines: keys.iter().map(line).collect(),
        brief: keys.first().map(line).unwrap_or_default(),
    }
}
