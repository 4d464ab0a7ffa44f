//! Typing, with a way for a pad to spell.

use super::hints::{self, Hint};
use crate::cabinet::screen::Signal;
use crate::cabinet::shell::Shell;
use crate::gfx::{Canvas, Font, Rect};
use crate::store::KeyCode;
use crate::view::Text;
use crate::view::art::palette;
use crate::view::sound::Effect;

const SPELLING: &[u8] = b"0123456789.:ABCDEFGHIJKLMNOPQRSTUVWXYZ -";

/// Says whether the signal changed `text`, which may be up to `longest` characters.
pub fn edit(text: &mut String, longest: usize, signal: Signal, shell: &mut Shell) -> bool {
    let has_room = text.chars().count() < longest;
    let mut turn = |steps| {
        let last = text.pop().and_then(|last| u8::try_from(last).ok()).unwrap_or(0);
        text.push(super::cycle(SPELLING, last, steps).into());
    };
    match signal {
        Signal::Key(KeyCode::PageUp) => turn(-1),
        Signal::Key(KeyCode::PageDown) => turn(1),
        Signal::Key(KeyCode::Tab) if has_room && shell.controls.used_pad_last => {
            text.push(SPELLING[0].into())
        }
        Signal::Key(KeyCode::Backspace) => drop(text.pop()),
        Signal::Typed(character) if has_room && !character.is_control() => text.push(character),
        _ => return false,
    }
    shell.sound(Effect::Paint);
    true
}

/// A box with as much of the text's end as fits, and a caret if it is being typed.
pub fn draw(canvas: &mut Canvas, text: &str, area: Rect, has_focus: bool) {
    canvas.rounded_rect(area, 4, super::RIM);
    canvas.rounded_rect(area.inset(1, 1), 3, palette::INK);
    let inner = area.inset(7, 0);
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    let shown = ends.find(|end| Font::Body.width(end) <= inner.w - 4).unwrap_or_default();
    canvas.label(shown, inner, super::BODY);
    if has_focus {
        canvas.rect(inner.part(Font::Body.width(shown) + 1, inner.h / 2 - 7, 2, 14), palette::GOLD);
    }
}

pub fn hints(shell: &Shell) -> &'static [Hint] {
    const DELETE: Hint = hints::key(KeyCode::Backspace, Text::Delete);
    const SPELL: [Hint; 3] = [
        hints::key(KeyCode::Tab, Text::AddLetter),
        hints::key(KeyCode::PageDown, Text::Change),
        DELETE,
    ];
    if shell.controls.used_pad_last { &SPELL } else { &[hints::CHOOSE, DELETE] }
}
