//! Asteroids' ship and rocks.

use super::{palette, scatter};
use crate::gfx::{Color, Image, Pixel};
use crate::sim::Player;

/// Averages sixteen samples a pixel of a picture that spans -1 to 1 on both axes.
fn smooth(size: i32, sample: impl Fn(f32, f32) -> Option<Color>) -> Image {
    Image::from_fn(size, size, |x, y| -> Pixel {
        let at = |pixel: i32, step: i32| {
            (pixel as f32 + (step as f32 + 0.5) / 4.0) / size as f32 * 2.0 - 1.0
        };
        let samples = (0..16).filter_map(|n| sample(at(x, n % 4), at(y, n / 4)));
        let sums = samples.fold([0; 4], |sums, color| {
            std::array::from_fn(|i| sums[i] + u32::from(color.pixel()[i]))
        });
        sums.map(|sum| (sum / 16) as u8)
    })
}

pub fn paint_ship(player: Player, size: i32, bank: i8) -> Image {
    let paint = palette::player(player);
    let bank = f32::from(bank);
    smooth(size, |x, y| {
        // The wing on the inside of a turn dips away: shorter, and in shadow.
        let is_dipped = x * bank > 0.0;
        let span =
            (x - bank * 0.08 * -y).abs() * if is_dipped { 1.55 } else { 1.0 + bank.abs() * 0.08 };
        let shade = |color: Color| match (is_dipped, x > 0.0) {
            (true, _) => color.darker(105),
            (false, true) if bank == 0.0 => color.darker(50),
            _ => color,
        };
        let sweep = if player == Player::One { span * 0.85 - 0.35 } else { 0.2 - span * 0.45 };
        if (span / 0.15).powi(2) + ((y + 0.15) / 0.3).powi(2) < 1.0 {
            Some(Color::hex(0x16305c).lighter(if y < -0.2 && x < 0.0 { 130 } else { 0 }))
        } else if span < ((y + 1.0) * 0.36).min(0.3) && y < 0.72 {
            Some(shade(palette::PAPER))
        } else if span < 0.22 && (0.72..0.92).contains(&y) {
            Some(shade(palette::MUTED))
        } else if (0.78..0.97).contains(&span) && (sweep - 0.35..0.8).contains(&y) {
            Some(shade(paint.lighter(150)))
        } else {
            (span < 0.8 && (sweep..0.5 + span * 0.3).contains(&y)).then(|| shade(paint))
        }
    })
}

pub fn paint_rock(size: i32, variant: u8) -> Image {
    const STONE: Color = Color::rgb(192, 192, 192);
    let craters = [0, 1, 2, 3].map(|number| {
        let random =
            |salt| (scatter(number * 4 + salt, size * 4 + i32::from(variant)) % 100) as f32 / 100.0;
        let (angle, reach) = ((number as f32 + random(0)) * 1.57, 0.3 + random(1) * 0.4);
        (angle.cos() * reach, angle.sin() * reach, 0.12 + random(2) * 0.16)
    });
    smooth(size, |x, y| {
        let height = (1.0 - x * x - y * y).sqrt();
        let mut light = 0.25 + 0.62 * height - 0.34 * x - 0.42 * y;
        for (dx, dy, radius) in craters.map(|(cx, cy, radius)| (x - cx, y - cy, radius)) {
            if dx * dx + dy * dy < radius * radius {
                light += 0.16 * (dx + dy) / radius - 0.16;
            }
        }
        let lit = match light - 0.8 {
            above if above > 0.0 => STONE.lighter((above * 400.0) as u8),
            below => STONE.mix(Color::hex(0x3c4058), (-below * 270.0) as u8),
        };
        (height > 0.0).then_some(lit)
    })
}
