//! Anti-aliased discs, rings, glows and rounded rectangles, all drawn through cached masks.

use std::sync::OnceLock;

use super::blend::{self, MOST_LANES};
use super::block::Rows;
use super::{Canvas, Color, Rect};

const MAX_CACHED_RADIUS: i32 = 64;
/// The diameter must fit an `i32`.
const MAX_RADIUS: i32 = i32::MAX / 2;
const RUN_PX: i32 = 16;
const RING_WIDTH_PX: f64 = 1.5;

/// How much of a pixel is covered, by its distance from the centre. It is clamped to 0 and 1.
type Profile = fn(distance: f64, radius: f64) -> f64;

struct Masks {
    profile: Profile,
    /// Nothing is covered further than this inside the radius.
    deepest_px: f64,
    by_radius: [OnceLock<Vec<u8>>; MAX_CACHED_RADIUS as usize + 1],
}

static DISCS: Masks = Masks::new(disc_profile, f64::INFINITY);
static RINGS: Masks = Masks::new(ring_profile, RING_WIDTH_PX + 0.5);
static GLOWS: Masks = Masks::new(glow_profile, f64::INFINITY);

/// Of a pixel's middle, from (0, 0).
fn distance_of(x: i32, y: i32) -> f64 {
    let dx = f64::from(x) + 0.5;
    let dy = f64::from(y) + 0.5;
    (dx * dx + dy * dy).sqrt()
}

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
    const fn new(profile: Profile, deepest_px: f64) -> Self {
        Self { profile, deepest_px, by_radius: [const { OnceLock::new() }; _] }
    }

    /// A byte for each pixel, and spare ones so that the blitter can always read a whole vector.
    fn render(&self, radius: i32) -> Vec<u8> {
        let mut bytes = Vec::with_capacity((4 * radius * radius) as usize + MOST_LANES);
        for y in -radius..radius {
            bytes.extend((-radius..radius).map(|x| self.coverage(radius, x, y)));
        }
        bytes.extend([0; MOST_LANES]);
        bytes
    }

    fn coverage(&self, radius: i32, x: i32, y: i32) -> u8 {
        let coverage = (self.profile)(distance_of(x, y), f64::from(radius));
        (coverage.clamp(0.0, 1.0) * 255.0).round() as u8
    }

    /// Draws the part of the mask that falls in `area`, which lies within `radius` of `center`.
    fn draw(&self, canvas: &mut Canvas, center: (i32, i32), radius: i32, area: Rect, color: Color) {
        let area = area.intersection(canvas.clip());
        let Some(cached) = self.by_radius.get(radius as usize) else {
            self.draw_uncached(canvas, center, radius, area, color);
            return;
        };
        let simd = canvas.simd;
        let Some(block) = canvas.block(area) else { return };
        let side = 2 * radius;
        let mask = cached.get_or_init(|| self.render(radius));
        let start = (area.y - center.1 + radius) * side + area.x - center.0 + radius;
        let rows = Rows { values: &mask[start as usize..], stride: side as usize };
        blend::mask(simd, block, rows, color.pixel());
    }

    /// A short run of pixels at a time. Most runs of a large ring are empty, and cost one test.
    fn draw_uncached(
        &self,
        canvas: &mut Canvas,
        center: (i32, i32),
        radius: i32,
        area: Rect,
        color: Color,
    ) {
        let simd = canvas.simd;
        for y in area.y..area.bottom() {
            for x in (area.x..area.right()).step_by(RUN_PX as usize) {
                let (dx, dy) = (x - center.0, y - center.1);
                let depth_px = f64::from(radius) - distance_of(dx + RUN_PX / 2, dy);
                let reach_px = f64::from(RUN_PX / 2 + 1);
                if depth_px < -reach_px || depth_px > self.deepest_px + reach_px {
                    continue;
                }
                let run = Rect::new(x, y, RUN_PX, 1).intersection(area);
                let Some(block) = canvas.block(run) else { continue };
                let mut values = [0; RUN_PX as usize + MOST_LANES];
                for (offset, value) in (0..run.w).zip(&mut values) {
                    *value = self.coverage(radius, dx + offset, dy);
                }
                let rows = Rows { values: &values, stride: RUN_PX as usize };
                blend::mask(simd, block, rows, color.pixel());
            }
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
