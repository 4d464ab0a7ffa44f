//! Our two bitmap fonts, with Unifont behind them for every other character.

use std::sync::LazyLock;

use super::{Color, Image, TRANSPARENT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Capitals and digits 7 px high, for numbers and badges.
    Small,
    /// The text face: capitals 10 px high on a 16 px line.
    Body,
    /// [`Font::Body`] at twice the size.
    Heading,
}

/// Unifont's capitals, like ours, start this far down its 16 px cell.
const UNIFONT_CAP_TOP: i32 = 4;
const ASCII_CHARACTERS: usize = 128;
/// No line starts with one of these.
const CLOSING_PUNCTUATION: [char; 6] = ['，', '。', '：', '；', '！', '、'];

pub(super) enum Glyph {
    /// White pixels whose first row is the top of a capital.
    Own(&'static Image),
    Unifont(&'static unifont::Glyph),
    Invisible,
}

struct Face {
    ascii: Vec<Option<Image>>,
    others: Vec<(char, Image)>,
}

const SMALL_ART: &str = include_str!("../../assets/fonts/small.txt");
const BODY_ART: &str = include_str!("../../assets/fonts/body.txt");
static SMALL: LazyLock<Face> = LazyLock::new(|| Face::parse(SMALL_ART, Font::Small.zoom()));
static BODY: LazyLock<Face> = LazyLock::new(|| Face::parse(BODY_ART, Font::Body.zoom()));
static HEADING: LazyLock<Face> = LazyLock::new(|| Face::parse(BODY_ART, Font::Heading.zoom()));

impl Face {
    /// The art is in blocks: a line naming characters (`␣` is the space), then their pictures side
    /// by side.
    fn parse(art: &str, zoom: i32) -> Self {
        let mut face = Self { ascii: vec![None; ASCII_CHARACTERS], others: Vec::new() };
        let lines: Vec<&str> = art.lines().collect();
        for block in lines.split(|line| line.is_empty()) {
            let Some((names, rows)) = block.split_first() else { continue };
            let rows: Vec<Vec<&str>> = rows.iter().map(|row| row.split(' ').collect()).collect();
            for (index, name) in names.chars().filter(|&name| name != ' ').enumerate() {
                let width = rows[0][index].len() as i32;
                let height = rows.len() as i32;
                let image = Image::from_fn(width * zoom, height * zoom, |x, y| {
                    let dot = rows[(y / zoom) as usize][index].as_bytes()[(x / zoom) as usize];
                    if dot == b'#' { Color::WHITE.pixel() } else { TRANSPARENT }
                });
                let name = if name == '␣' { ' ' } else { name };
                match face.ascii.get_mut(name as usize) {
                    Some(slot) => *slot = Some(image),
                    None => face.others.push((name, image)),
                }
            }
        }
        face
    }

    fn get(&self, character: char) -> Option<&Image> {
        match self.ascii.get(character as usize) {
            Some(slot) => slot.as_ref(),
            None => self.others.iter().find(|(name, _)| *name == character).map(|(_, art)| art),
        }
    }
}

impl Font {
    pub const fn cap_height(self) -> i32 {
        match self {
            Self::Small => 7,
            Self::Body => 10,
            Self::Heading => 20,
        }
    }

    pub(super) const fn zoom(self) -> i32 {
        if matches!(self, Self::Heading) { 2 } else { 1 }
    }

    /// How far above the top of a capital a Unifont cell starts, so that both share a middle.
    pub(super) const fn unifont_rise(self) -> i32 {
        match self {
            Self::Small => UNIFONT_CAP_TOP + 1,
            Self::Body | Self::Heading => (UNIFONT_CAP_TOP - 1) * self.zoom(),
        }
    }

    pub(super) fn glyph(self, character: char) -> Glyph {
        let own = match self {
            Self::Small => SMALL.get(character.to_ascii_uppercase()),
            Self::Body => BODY.get(character),
            Self::Heading => HEADING.get(character),
        };
        if let Some(image) = own {
            return Glyph::Own(image);
        }
        if character.is_control() {
            return Glyph::Invisible;
        }
        let replacement = || unifont::get_glyph(char::REPLACEMENT_CHARACTER);
        match unifont::get_glyph(character).or_else(replacement) {
            Some(bitmap) => Glyph::Unifont(bitmap),
            None => Glyph::Invisible,
        }
    }

    pub(super) fn advance(self, glyph: &Glyph) -> i32 {
        match glyph {
            Glyph::Own(image) => image.bounds().w + self.zoom(),
            Glyph::Unifont(bitmap) => bitmap.get_width() as i32 * self.zoom(),
            Glyph::Invisible => 0,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        let advances = text.chars().map(|character| self.advance(&self.glyph(character)));
        advances.fold(0, i32::saturating_add)
    }

    /// The longest start of `text` that is at most `width` wide.
    pub fn fitting(self, text: &str, width: i32) -> &str {
        let mut used = 0;
        for (index, character) in text.char_indices() {
            used += self.advance(&self.glyph(character));
            if used > width {
                return &text[..index];
            }
        }
        text
    }

    /// Breaks `text` into lines of at most `width`: at a space where there is one.
    pub fn wrap(self, mut text: &str, width: i32) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            if text.is_empty() {
                return None;
            }
            let (line, rest) = text.split_at(self.first_line_end(text, width));
            text = rest.trim_start();
            Some(line)
        })
    }

    /// The line has at least one character, even if that is too wide.
    fn first_line_end(self, text: &str, width: i32) -> usize {
        let shortest = text.ceil_char_boundary(1);
        let longest = self.fitting(text, width).len().max(shortest);
        let (fits, beyond) = text.split_at(longest);
        if beyond.starts_with(CLOSING_PUNCTUATION) {
            // The character before it goes along to the next line.
            return fits.floor_char_boundary(longest - 1).max(shortest);
        }
        let splits_word = beyond.starts_with(|next: char| next.is_ascii_graphic());
        match fits.rfind(' ') {
            Some(space) if splits_word && space > 0 => space,
            _ => longest,
        }
    }
}
