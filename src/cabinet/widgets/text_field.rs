//! One line of text with a caret, and a way for a pad to spell.

use super::hints::{self, Hint};
use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, Typing};
use crate::gfx::{Canvas, Font, Rect};
use crate::map::is_unprintable;
use crate::sim::Dir;
use crate::view::Text;
use crate::view::art::palette;
use crate::view::sound::Effect;

const SPELLING: &[u8] = b"0123456789.:ABCDEFGHIJKLMNOPQRSTUVWXYZ -";
const MARGIN_PX: i32 = 7;
/// Kept free at the right end, so that the caret can be seen there.
const CARET_ROOM_PX: i32 = 4;

/// Counted in characters from the end of the text, which is where it starts.
#[derive(Clone, Copy, Default)]
pub struct Caret(usize);

impl Caret {
    fn offset_in(self, text: &str) -> usize {
        let mut starts = text.char_indices().rev().map(|(offset, _)| offset);
        self.0.checked_sub(1).map_or(text.len(), |before| starts.nth(before).unwrap_or(0))
    }

    fn at(offset: usize, text: &str) -> Self {
        Self(text[offset..].chars().count())
    }
}

/// A field that is being typed in.
pub struct Field<'a> {
    pub text: &'a mut String,
    pub caret: &'a mut Caret,
    /// In characters.
    pub longest: usize,
    pub area: Rect,
}

impl Field<'_> {
    /// Says whether the action was for the field.
    pub fn handle(&mut self, action: Action, context: &mut Context) -> bool {
        let offset = self.caret.offset_in(self.text);
        let previous = self.text.floor_char_boundary(offset.saturating_sub(1));
        let next = self.text.ceil_char_boundary(offset + 1);
        match action {
            Action::Browse(browse) => match browse {
                Browse::Step(Dir::Left) => self.move_to(previous),
                Browse::Step(Dir::Right) => self.move_to(next),
                Browse::First => self.move_to(0),
                Browse::Last => self.move_to(self.text.len()),
                Browse::Page(steps) => self.turn_letter(previous..offset, steps),
                Browse::Click(at, _) if self.area.contains(at) => {
                    self.move_to(self.offset_under(at.0))
                }
                Browse::Click(..) | Browse::Step(_) | Browse::Scroll(_) | Browse::Hover(_) => {
                    return false;
                }
            },
            Action::Type(typing) => match typing {
                Typing::EraseBehind => self.text.replace_range(previous..offset, ""),
                Typing::EraseAhead => {
                    self.text.replace_range(offset..next, "");
                    self.move_to(offset);
                }
                Typing::AddLetter => return self.insert(SPELLING[0].into(), context),
                Typing::Character(character) if is_unprintable(character) => return false,
                Typing::Character(character) => return self.insert(character, context),
            },
            Action::Confirm
            | Action::Back
            | Action::Alternate
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => return false,
        }
        context.sound(Effect::Paint);
        true
    }

    fn move_to(&mut self, offset: usize) {
        *self.caret = Caret::at(offset, self.text);
    }

    fn insert(&mut self, character: char, context: &mut Context) -> bool {
        if self.text.chars().count() < self.longest {
            self.text.insert(self.caret.offset_in(self.text), character);
            context.sound(Effect::Paint);
        } else {
            context.complain(Text::FieldFull, &[&self.longest]);
        }
        true
    }

    fn turn_letter(&mut self, letter: std::ops::Range<usize>, steps: i32) {
        if letter.is_empty() && self.text.chars().count() >= self.longest {
            return;
        }
        let old = self.text[letter.clone()].bytes().next().unwrap_or(0);
        let new = char::from(super::cycle(SPELLING, old, steps));
        self.text.replace_range(letter, new.encode_utf8(&mut [0; 4]));
    }

    fn offset_under(&self, x: i32) -> usize {
        const HALF_A_LETTER_PX: i32 = 3;
        let inner = self.area.inset(MARGIN_PX, 0);
        let start = first_shown(&self.text[..self.caret.offset_in(self.text)], inner);
        start + Font::Body.fitting(&self.text[start..], x - inner.x + HALF_A_LETTER_PX).len()
    }
}

/// Where the text must start to be shown if the end of `before_caret` is to be seen.
fn first_shown(before_caret: &str, inner: Rect) -> usize {
    let fits = |&start: &usize| Font::Body.width(&before_caret[start..]) <= inner.w - CARET_ROOM_PX;
    let mut starts = before_caret.char_indices().map(|(start, _)| start);
    starts.find(fits).unwrap_or(before_caret.len())
}

/// The field that has the focus has a caret, and before it, underlined, whatever the input method
/// is composing.
pub fn draw(canvas: &mut Canvas, text: &str, area: Rect, focus: Option<(Caret, &str)>) {
    canvas.rounded_rect(area, 4, super::RIM);
    canvas.rounded_rect(area.inset(1, 1), 3, palette::INK);
    let inner = area.inset(MARGIN_PX, 0);
    let Some((caret, preedit)) = focus else {
        return canvas.label(Font::Body.fitting(text, inner.w), inner, super::BODY);
    };
    let (before, after) = text.split_at(caret.offset_in(text));
    let line = format!("{before}{preedit}{after}");
    let caret_offset = before.len() + preedit.len();
    let start = first_shown(&line[..caret_offset], inner);
    canvas.label(Font::Body.fitting(&line[start..], inner.w), inner, super::BODY);
    let caret_x = Font::Body.width(&line[start..caret_offset]);
    let underline = Font::Body.width(preedit).min(caret_x);
    canvas.rect(inner.part(caret_x - underline, inner.h / 2 + 8, underline, 1), palette::GOLD);
    canvas.rect(inner.part(caret_x - 1, inner.h / 2 - 7, 2, 14), palette::GOLD);
}

pub fn hints(context: &Context) -> &'static [Hint] {
    const PASTE_KEYS: &str = if cfg!(target_os = "macos") { "Cmd V" } else { "Ctrl V" };
    const TYPE: [Hint; 2] = [hints::CHOOSE, hints::symbols(PASTE_KEYS, Text::Paste)];
    const SPELL: [Hint; 3] = [
        hints::action(Action::Type(Typing::AddLetter), Text::AddLetter),
        hints::action(Action::Browse(Browse::Page(1)), Text::Change),
        hints::action(Action::Type(Typing::EraseBehind), Text::Delete),
    ];
    if context.controls.used_pad_last { &SPELL } else { &TYPE }
}
