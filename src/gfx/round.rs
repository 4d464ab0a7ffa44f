//! Anti-aliased discs, rings, glows and rounded rectangles, all drawn through cached masks.

use std::sync::OnceLock;

use super::blend::{self, MOST_LANES};
use super::block::Rows;
use super::{Canvas, Color, Rect};

const MAX_CACHED_RADIUS: i32 = 64;
/// The diameter must fit an `i32`.
const MAX_RADIUS: i32 = i32::MAX / 2;
const RING_WIDTH_PX: f64 = 1.5;

/// How much of a pixel is covered, by its distance from the centre. It is clamped to 0 and 1.
type Profile = fn(distance: f64, radius: f64) -> f64;

struct Masks {
    profile: Profile,
    by_radius: [OnceLock<Vec<u8>>; MAX_CACHED_RADIUS as usize + 1],
}

static DISCS: Masks = Masks::new(disc_profile);
static RINGS: Masks = Masks::new(ring_profile);
static GLOWS: Masks = Masks::new(glow_profile);

fn disc_profile(distance: f64, radius: f64) -> f64 {
    radius - distance + 0.5
}

fn ring_profile(distance: f64, radius: f64) -> f64 {
    let half_width = RING_WIDTH_PX / 2.0;
    let middle = radius - half_width;
    half_width + 0.5 - (middle - distance).abs()
}

fn glow_profile(distance: f64, radius: f64) -> f64 {
    (1.0 - distance / radius).max(0.0).powi(2)
}

impl Masks {
    const fn new(profile: Profile) -> Self {
        Self { profile, by_radius: [const { OnceLock::new() }; _] }
    }

    /// A byte for each pixel of `part` of a mask whose centre is at (0, 0), and spare ones so that
    /// the blitter can always read a whole vector.
    fn render(&self, radius: i32, part: Rect) -> Vec<u8> {
        let mut bytes = Vec::with_capacity((part.w * part.h) as usize + MOST_LANES);
        for y in part.y..part.bottom() {
            let row = (part.x..part.right()).map(|x| self.coverage(radius, x, y));
            bytes.extend(row);
        }
        bytes.extend([0; MOST_LANES]);
        bytes
    }

    fn coverage(&self, radius: i32, x: i32, y: i32) -> u8 {
        let dx = f64::from(x) + 0.5;
        let dy = f64::from(y) + 0.5;
        let distance = (dx * dx + dy * dy).sqrt();
        let coverage = (self.profile)(distance, f64::from(radius));
        (coverage.clamp(0.0, 1.0) * 255.0).round() as u8
    }

    /// Draws the part of the mask that falls in `area`, which lies within `radius` of `center`.
    fn draw(&self, canvas: &mut Canvas, center: (i32, i32), radius: i32, area: Rect, color: Color) {
        let area = area.intersection(canvas.clip());
        let simd = canvas.simd;
        let Some(block) = canvas.block(area) else { return };
        let part = Rect::new(area.x - center.0, area.y - center.1, area.w, area.h);
        if let Some(cached) = self.by_radius.get(radius as usize) {
            let side = 2 * radius;
            let mask = cached.get_or_init(|| self.render(radius, Rect::around((0, 0), side, side)));
            let start = (part.y + radius) * side + part.x + radius;
            let rows = Rows { values: &mask[start as usize..], stride: side as usize };
            blend::mask(simd, block, rows, color.pixel());
        } else {
            let mask = self.render(radius, part);
            let rows = Rows { values: &mask, stride: part.w as usize };
            blend::mask(simd, block, rows, color.pixel());
        }
    }

    fn draw_whole(&self, canvas: &mut Canvas, center: (i32, i32), radius: i32, color: Color) {
        let radius = radius.clamp(0, MAX_RADIUS);
        self.draw(canvas, center, radius, Rect::around(center, 2 * radius, 2 * radius), color);
    }
}

impl Canvas<'_> {
    /// A disc centred on the corner that pixel `center` shares with the one above and left of it.
    pub fn disc(&mut self, center: (i32, i32), radius: i32, color: Color) {
        DISCS.draw_whole(self, center, radius, color);
    }

    /// The outer pixel and a half of a disc.
    pub fn ring(&mut self, center: (i32, i32), radius: i32, color: Color) {
        RINGS.draw_whole(self, center, radius, color);
    }

    /// A soft light that fades to nothing at `radius`.
    pub fn glow(&mut self, center: (i32, i32), radius: i32, color: Color) {
        GLOWS.draw_whole(self, center, radius, color);
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: i32, color: Color) {
        if !rect.overlaps(self.clip()) {
            return;
        }
        let radius = radius.clamp(0, rect.w.min(rect.h) / 2);
        let far_x = rect.w - radius;
        let far_y = rect.h - radius;
        // The top and the bottom are each two quarter discs and a strip between them.
        for (y, center_y) in [(0, radius), (far_y, far_y)] {
            for (x, center_x) in [(0, radius), (far_x, far_x)] {
                let center = rect.moved(center_x, center_y).corner();
                DISCS.draw(self, center, radius, rect.part(x, y, radius, radius), color);
            }
            self.rect(rect.part(radius, y, far_x - radius, radius), color);
        }
        self.rect(rect.inset(0, radius), color);
    }
}
