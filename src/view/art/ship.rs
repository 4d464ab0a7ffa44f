//! Asteroids' ship and rocks.

use super::{palette, scatter_fraction};
use crate::gfx::{Color, Image};
use crate::sim::Player;

const SAMPLES_A_SIDE: i32 = 4;
const COCKPIT: Color = Color::hex(0x16305c);
const STONE: Color = Color::rgb(192, 192, 192);
const STONE_SHADOW: Color = Color::hex(0x3c4058);
/// Under this much light, stone has its own colour.
const PLAIN_LIGHT: f32 = 0.8;
const CRATERS: usize = 4;
const RADIANS_BETWEEN_CRATERS: f32 = 1.57;

/// Averages many samples a pixel of a picture that spans -1 to 1 on both axes.
fn supersampled(size: i32, sample: impl Fn(f32, f32) -> Option<Color>) -> Image {
    let position = |pixel: i32, step: i32| {
        let within_pixel = (step as f32 + 0.5) / SAMPLES_A_SIDE as f32;
        (pixel as f32 + within_pixel) / size as f32 * 2.0 - 1.0
    };
    Image::from_fn(size, size, |x, y| {
        let mut sums = [0; 4];
        for row in 0..SAMPLES_A_SIDE {
            for column in 0..SAMPLES_A_SIDE {
                let Some(color) = sample(position(x, column), position(y, row)) else { continue };
                for (sum, channel) in sums.iter_mut().zip(color.pixel()) {
                    *sum += i32::from(channel);
                }
            }
        }
        sums.map(|sum| (sum / SAMPLES_A_SIDE.pow(2)) as u8)
    })
}

pub fn paint_ship(player: Player, size: i32, bank: i8) -> Image {
    supersampled(size, |x, y| ship_color(player, f32::from(bank), x, y))
}

fn ship_color(player: Player, bank: f32, x: f32, y: f32) -> Option<Color> {
    // The wing on the inside of a turn dips away: shorter, and in shadow.
    let is_dipped = x * bank > 0.0;
    let foreshortening = if is_dipped { 1.55 } else { 1.0 + bank.abs() * 0.08 };
    let spine_x = bank * 0.08 * -y;
    let from_spine = (x - spine_x).abs() * foreshortening;

    let is_cockpit = (from_spine / 0.15).powi(2) + ((y + 0.15) / 0.3).powi(2) < 1.0;
    if is_cockpit {
        let is_glint = y < -0.2 && x < 0.0;
        return Some(if is_glint { COCKPIT.lighter(130) } else { COCKPIT });
    }

    let is_swept_back = match player {
        Player::One => true,
        Player::Two | Player::Three | Player::Four => false,
    };
    let wing_front = if is_swept_back { from_spine * 0.85 - 0.35 } else { 0.2 - from_spine * 0.45 };
    let wing_back = 0.5 + from_spine * 0.3;
    let is_fuselage = from_spine < ((y + 1.0) * 0.36).min(0.3) && y < 0.72;
    let is_nozzle = from_spine < 0.22 && (0.72..0.92).contains(&y);
    let is_wing_tip = (0.78..0.97).contains(&from_spine) && (wing_front - 0.35..0.8).contains(&y);
    let is_wing = from_spine < 0.8 && (wing_front..wing_back).contains(&y);
    let color = if is_fuselage {
        palette::PAPER
    } else if is_nozzle {
        palette::MUTED
    } else if is_wing_tip {
        palette::player(player).lighter(150)
    } else if is_wing {
        palette::player(player)
    } else {
        return None;
    };

    if is_dipped {
        Some(color.darker(105))
    } else if bank == 0.0 && x > 0.0 {
        Some(color.darker(50))
    } else {
        Some(color)
    }
}

struct Crater {
    x: f32,
    y: f32,
    radius: f32,
}

impl Crater {
    fn new(number: i32, rock_seed: i32) -> Self {
        let random = |salt| scatter_fraction(number * 4 + salt, rock_seed);
        let angle = (number as f32 + random(0)) * RADIANS_BETWEEN_CRATERS;
        let distance = 0.3 + random(1) * 0.4;
        let radius = 0.12 + random(2) * 0.16;
        Self { x: angle.cos() * distance, y: angle.sin() * distance, radius }
    }
}

pub fn paint_rock(size: i32, variant: u8) -> Image {
    let seed = size * 4 + i32::from(variant);
    let craters: [Crater; CRATERS] = std::array::from_fn(|number| Crater::new(number as i32, seed));
    supersampled(size, |x, y| rock_color(&craters, x, y))
}

/// A ball that is lit from the top left.
fn rock_color(craters: &[Crater], x: f32, y: f32) -> Option<Color> {
    let height_squared = 1.0 - x * x - y * y;
    if height_squared <= 0.0 {
        return None;
    }
    let mut light = 0.25 + 0.62 * height_squared.sqrt() - 0.34 * x - 0.42 * y;
    for crater in craters {
        let dx = x - crater.x;
        let dy = y - crater.y;
        if dx * dx + dy * dy < crater.radius * crater.radius {
            light += 0.16 * (dx + dy) / crater.radius - 0.16;
        }
    }
    if light > PLAIN_LIGHT {
        Some(STONE.lighter(((light - PLAIN_LIGHT) * 400.0) as u8))
    } else {
        Some(STONE.mix(STONE_SHADOW, ((PLAIN_LIGHT - light) * 270.0) as u8))
    }
}
