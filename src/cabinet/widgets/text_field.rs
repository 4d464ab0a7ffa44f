//! One line of text with a caret, and a way for a pad to spell.

use std::ops::Range;

use super::hints::{self, Hints};
use crate::cabinet::context::Context;
use crate::cabinet::input::{Action, Browse, Typing};
use crate::gfx::{Canvas, Font, Rect};
use crate::map::is_unprintable;
use crate::sim::Dir;
use crate::view::Text;
use crate::view::art::palette;
use crate::view::sound::Effect;

/// The letters that a pad turns through.
const PAD_ALPHABET: &[u8] = b"0123456789.:ABCDEFGHIJKLMNOPQRSTUVWXYZ -";
const MARGIN_PX: i32 = 7;
/// Kept free at the right end, so that the caret can be seen there.
const CARET_ROOM_PX: i32 = 4;

/// It starts at the end of the text.
#[derive(Clone, Copy, Default)]
pub struct Caret {
    characters_after: usize,
}

impl Caret {
    /// In bytes.
    fn offset_in(self, text: &str) -> usize {
        let bytes_after: usize =
            text.chars().rev().take(self.characters_after).map(char::len_utf8).sum();
        text.len() - bytes_after
    }

    fn at(offset: usize, text: &str) -> Self {
        Self { characters_after: text[offset..].chars().count() }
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
        match action {
            Action::Browse(browse) => self.browse(browse, context),
            Action::Type(typing) => self.type_in(typing, context),
            Action::Confirm
            | Action::Back
            | Action::Alternate
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Seat(_)
            | Action::Interrupt => false,
        }
    }

    fn browse(&mut self, browse: Browse, context: &mut Context) -> bool {
        match browse {
            Browse::Step(Dir::Left) => self.move_to(self.character_behind().start),
            Browse::Step(Dir::Right) => self.move_to(self.character_ahead().end),
            Browse::First => self.move_to(0),
            Browse::Last => self.move_to(self.text.len()),
            Browse::Page(steps) => self.turn_letter(steps),
            Browse::Click((x, y), _) if self.area.contains((x, y)) => {
                self.move_to(self.offset_under(x))
            }
            Browse::Click(..) | Browse::Step(_) | Browse::Scroll(_) | Browse::Hover(_) => {
                return false;
            }
        }
        context.sound(Effect::Paint);
        true
    }

    fn type_in(&mut self, typing: Typing, context: &mut Context) -> bool {
        match typing {
            Typing::EraseBehind => self.erase(self.character_behind(), context),
            Typing::EraseAhead => self.erase(self.character_ahead(), context),
            Typing::AddLetter => self.insert(PAD_ALPHABET[0].into(), context),
            Typing::Character(character) if is_unprintable(character) => return false,
            Typing::Character(character) => self.insert(character, context),
        }
        true
    }

    fn offset(&self) -> usize {
        self.caret.offset_in(self.text)
    }

    /// Empty at the start of the text.
    fn character_behind(&self) -> Range<usize> {
        let end = self.offset();
        self.text.floor_char_boundary(end.saturating_sub(1))..end
    }

    /// Empty at the end of the text.
    fn character_ahead(&self) -> Range<usize> {
        let start = self.offset();
        start..self.text.ceil_char_boundary(start + 1)
    }

    fn is_full(&self) -> bool {
        self.text.chars().count() >= self.longest
    }

    fn move_to(&mut self, offset: usize) {
        *self.caret = Caret::at(offset, self.text);
    }

    fn erase(&mut self, bytes: Range<usize>, context: &mut Context) {
        self.text.replace_range(bytes.clone(), "");
        self.move_to(bytes.start);
        context.sound(Effect::Paint);
    }

    fn insert(&mut self, character: char, context: &mut Context) {
        if self.is_full() {
            context.complain(Text::FieldFull, &[&self.longest]);
            return;
        }
        self.text.insert(self.offset(), character);
        context.sound(Effect::Paint);
    }

    /// Changes the letter behind the caret. With none there, it adds one.
    fn turn_letter(&mut self, steps: i32) {
        let letter = self.character_behind();
        if letter.is_empty() && self.is_full() {
            return;
        }
        let old = self.text[letter.clone()].bytes().next().unwrap_or(0);
        let new = char::from(super::cycle(PAD_ALPHABET, old, steps));
        self.text.replace_range(letter, &new.to_string());
    }

    fn offset_under(&self, x: i32) -> usize {
        const HALF_A_LETTER_PX: i32 = 3;
        let inner = self.area.inset(MARGIN_PX, 0);
        let start = first_shown(&self.text[..self.offset()], inner);
        start + Font::Body.fitting(&self.text[start..], x - inner.x + HALF_A_LETTER_PX).len()
    }
}

/// Where the text must start to be shown if the end of `before_caret` is to be seen.
fn first_shown(before_caret: &str, inner: Rect) -> usize {
    let fits = |&start: &usize| Font::Body.width(&before_caret[start..]) <= inner.w - CARET_ROOM_PX;
    let mut starts = before_caret.char_indices().map(|(start, _)| start);
    starts.find(fits).unwrap_or(before_caret.len())
}

/// Returns where the text goes.
fn draw_box(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.rounded_rect(area, 4, super::RIM);
    canvas.rounded_rect(area.inset(1, 1), 3, palette::INK);
    area.inset(MARGIN_PX, 0)
}

pub fn draw(canvas: &mut Canvas, text: &str, area: Rect) {
    let inner = draw_box(canvas, area);
    canvas.label(Font::Body.fitting(text, inner.w), inner, super::BODY);
}

/// With a caret, and before it, underlined, whatever the input method is composing.
pub fn draw_focused(canvas: &mut Canvas, text: &str, area: Rect, caret: Caret, preedit: &str) {
    let inner = draw_box(canvas, area);
    let (before, after) = text.split_at(caret.offset_in(text));
    let line = format!("{before}{preedit}{after}");
    let caret_offset = before.len() + preedit.len();
    let start = first_shown(&line[..caret_offset], inner);
    canvas.label(Font::Body.fitting(&line[start..], inner.w), inner, super::BODY);
    let caret_x = Font::Body.width(&line[start..caret_offset]);
    let preedit_width = Font::Body.width(preedit).min(caret_x);
    let underline = inner.part(caret_x - preedit_width, inner.h / 2 + 8, preedit_width, 1);
    let caret_bar = inner.part(caret_x - 1, inner.h / 2 - 7, 2, 14);
    canvas.rect(underline, palette::GOLD);
    canvas.rect(caret_bar, palette::GOLD);
}

pub fn hints(context: &Context) -> Hints {
    const PASTE_KEYS: &str = if cfg!(target_os = "macos") { "Cmd V" } else { "Ctrl V" };
    if context.controls.used_pad_last {
        hints::of(&[
            hints::action(Action::Type(Typing::AddLetter), Text::AddLetter),
            hints::action(Action::Browse(Browse::Page(1)), Text::Change),
            hints::action(Action::Type(Typing::EraseBehind), Text::Delete),
        ])
    } else {
        hints::of(&[hints::CHOOSE, hints::symbols(PASTE_KEYS, Text::Paste)])
    }
}
