//! Keys, drawn as their caps.

use arrayvec::{ArrayString, ArrayVec};

use super::{CREAM, small_font_for};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::sim::Player;
use crate::view::art::palette::{GOLD, INK};
use crate::view::{Strings, Text, player_name};

const CAP_SIDE: Color = Color::hex(0x9a8a78);
const CAP_TEXT: Color = Color::hex(0x40303c);
const NAME_BYTES: usize = 20;
const MOST_PIECES: usize = 16;

pub type KeyName = ArrayString<NAME_BYTES>;

pub fn key_name(name: &str) -> KeyName {
    ArrayString::from(&name[..name.floor_char_boundary(NAME_BYTES)]).unwrap_or_default()
}

pub fn cap_width(name: &str) -> i32 {
    (Font::Small.width(name) + 7).max(13)
}

/// Draws a key with its left edge at `x` and its middle at `y`, and returns its right edge.
pub fn key_cap(canvas: &mut Canvas, name: &str, (x, y): (i32, i32)) -> i32 {
    let cap = Rect::new(x, y - 7, cap_width(name), 14);
    let top = Rect { h: 11, ..cap };
    canvas.rounded_rect(cap.inset(-1, -1), 3, INK);
    canvas.rounded_rect(cap, 2, CAP_SIDE);
    canvas.rounded_rect(top, 2, CREAM);
    canvas.label(name, top, Style::new(Font::Small, CAP_TEXT).centered());
    cap.right()
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Player(Player),
    Cap(KeyName),
    Word(Text),
}

/// Caps in a row, with whose they are and what they do.
#[derive(Clone, Default, PartialEq)]
pub struct KeyLine(ArrayVec<Piece, MOST_PIECES>);

impl Piece {
    /// With the gap after it.
    fn width(&self, strings: &Strings) -> i32 {
        match self {
            Self::Player(player) => Font::Body.width(player_name(*player)) + 5,
            Self::Cap(name) => cap_width(name) + 2,
            Self::Word(text) => small_font_for(&strings[*text]).width(&strings[*text]) + 11,
        }
    }
}

impl KeyLine {
    pub fn of(player: Player) -> Self {
        Self::default().with(Piece::Player(player))
    }

    pub fn cap(self, name: &str) -> Self {
        self.with(Piece::Cap(key_name(name)))
    }

    pub fn word(self, text: Text) -> Self {
        self.with(Piece::Word(text))
    }

    fn with(mut self, piece: Piece) -> Self {
        self.0.push(piece);
        self
    }

    pub fn width(&self, strings: &Strings) -> i32 {
        self.0.iter().map(|piece| piece.width(strings)).sum()
    }

    /// With its left edge at `x` and its middle at `y`.
    pub fn draw(&self, canvas: &mut Canvas, (mut x, y): (i32, i32), strings: &Strings) {
        for piece in &self.0 {
            let area = Rect::new(x, y - 9, piece.width(strings), 17);
            match piece {
                Piece::Player(player) => {
                    canvas.label(player_name(*player), area, Style::new(Font::Body, GOLD));
                }
                Piece::Cap(name) => {
                    key_cap(canvas, name, (x, y));
                }
                Piece::Word(text) => {
                    let word = &strings[*text];
                    canvas.label(word, area.moved(3, 0), super::small_style(word, CREAM));
                }
            }
            x = area.right();
        }
    }
}
