//! What the cabinet is built of: its walls, panels, lettering and icons.

mod decor;
pub mod icons;
mod keys;
mod lettering;
mod panel;
mod skin;
pub mod surround;

pub use decor::Decor;
pub use keys::{KeyLine, KeyName, cap_width, key_cap, key_name};
pub use lettering::Lettering;
pub use panel::{Bar, panel, sign, titled_panel, well};
pub use skin::{Skin, Tones};

use crate::gfx::{Color, Font, Style};

pub const CREAM: Color = Color::hex(0xfff2cc);
pub const GOOD: Color = Color::hex(0x62d24f);

fn is_chinese(text: &str) -> bool {
    text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii())
}

/// Chinese has only one size, beside which small digits would be lost.
pub fn small_font_for(text: &str) -> Font {
    if is_chinese(text) { Font::Body } else { Font::Small }
}

pub fn small_style(text: &str, color: Color) -> Style {
    Style::new(small_font_for(text), color)
}
