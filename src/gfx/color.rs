use super::Pixel;

/// A colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

/// `a × b / 255`, rounded to nearest.
pub(super) const fn scale(a: u8, b: u8) -> u8 {
    let product = a as u32 * b as u32 + 128;
    ((product + (product >> 8)) >> 8) as u8
}

impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// This colour with its opacity multiplied by `alpha / 255`.
    pub const fn faded(self, alpha: u8) -> Self {
        Self { a: scale(self.a, alpha), ..self }
    }

    /// `amount / 255` of the way to `other`, keeping this colour's opacity.
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        const fn channel(from: u8, to: u8, amount: u8) -> u8 {
            scale(from, 255 - amount).saturating_add(scale(to, amount))
        }
        Self {
            r: channel(self.r, other.r, amount),
            g: channel(self.g, other.g, amount),
            b: channel(self.b, other.b, amount),
            a: self.a,
        }
    }

    pub const fn lighter(self, amount: u8) -> Self {
        self.mix(Self::WHITE, amount)
    }

    pub const fn darker(self, amount: u8) -> Self {
        self.mix(Self::BLACK, amount)
    }

    pub const fn pixel(self) -> Pixel {
        [scale(self.r, self.a), scale(self.g, self.a), scale(self.b, self.a), self.a]
    }
}
