//! Light in bands, and the one tint that every shadow has.

use arrayvec::ArrayVec;

use super::blob::Depth;
use super::land::Land;
use super::noise::{dither, lerp, smooth};
use super::region::{Light, Pattern, Region, Tint};
use super::{FIELD, props};
use crate::gfx::{Color, Rect};
use crate::map::{Map, Prop, PropKind};

const BANDS: f32 = 9.0;
/// How much of a band its dithered seam takes up.
const SEAM: f32 = 0.35;
const BRIGHTEST: f32 = 1.15;
/// Walls are lit this far from the ambient towards daylight, so that they stand out at dusk.
const WALL_LIFT: f32 = 0.75;
const WALL_GLOW: f32 = 0.2;
/// Strong light also adds colour of its own, as if the air were hazy.
const HAZE: f32 = 34.0;
const LAVA_GLOW: f32 = 1.2;
/// Props are lit this far from the ambient towards daylight.
const PROP_LIFT: f32 = 0.5;

const FIRELIGHT: Tint = [1.15, 0.34, -0.08];
const LAMPLIGHT: Tint = [0.85, 0.48, 0.05];
const LANTERN_LIGHT: Tint = [0.8, 0.66, 0.3];
const JADE_LIGHT: Tint = [0.1, 0.6, 0.55];
const VIOLET_LIGHT: Tint = [1.1, 0.05, 1.1];
const RED_LIGHT: Tint = [1.15, 0.1, 0.1];

/// Where lamps are set into the floor, in the regions that have them. Each is a cell's centre.
pub const FLOOR_LAMPS: [(i32, i32); 8] =
    [(25, 135), (175, 25), (365, 125), (495, 235), (145, 335), (335, 345), (65, 495), (435, 485)];
const FLOOR_LAMP_PX: f32 = 72.0;
const FLOOR_LAMP_STRENGTH: f32 = 0.55;
const MOST_LAMPS: usize = FLOOR_LAMPS.len() + Map::MAX_PROPS;

/// The jungle darkens from this far out.
const GLADE_PX: i32 = 150;
const GLOOM_A_PX: f32 = 0.0035;

const BEAM_PX: f32 = 560.0;
/// A beam's half width for each pixel of its length.
const BEAM_SPREAD: f32 = 0.16;
const BEAM_GLOW: f32 = 1.45;
const BEAM_TARGET: (f32, f32) = (60.0, 200.0);
/// Near its lantern a beam lights the air, and so is seen in front of everything.
const BEAM_HAZE_PX: f32 = 400.0;
const BEAM_HAZE: Color = Color::hex(0xfff0a8);
const THICKEST_HAZE: f32 = 230.0;

#[derive(Clone, Copy)]
pub struct Lamp {
    x: f32,
    y: f32,
    radius_px: f32,
    color: Tint,
    /// The way that its beam points, with a length of 1.
    beam: Option<(f32, f32)>,
}

/// The light on one pixel.
#[derive(Clone, Copy)]
pub struct Glow {
    /// What is added to the ambient, for each channel.
    added: Tint,
    /// It gives light, and takes neither light nor shadow.
    is_molten: bool,
}

impl Glow {
    pub const NONE: Self = Self { added: [0.0; 3], is_molten: false };
}

/// A beacon's moving beam takes the place of a lighthouse's fixed one.
pub fn lamps_of(region: &Region, standing: &[Prop], has_beacon: bool) -> Vec<Lamp> {
    let mut lamps = Vec::new();
    if region.light.pattern == Pattern::FloorLamps {
        let color = region.light.glow.map(|channel| channel * FLOOR_LAMP_STRENGTH);
        lamps.extend(FLOOR_LAMPS.map(|center| Lamp::at(center, FLOOR_LAMP_PX, color)));
    }
    lamps.extend(standing.iter().filter_map(lamp_of));
    if has_beacon {
        for lamp in &mut lamps {
            lamp.beam = None;
        }
    }
    lamps
}

pub fn lamp_of(prop: &Prop) -> Option<Lamp> {
    let center = props::bounds(prop).center();
    let lamp = |radius_px, color| Some(Lamp::at(center, radius_px, color));
    match prop.kind {
        PropKind::Lighthouse => Some(Lamp::of_lighthouse(center)),
        PropKind::Crucible => lamp(105.0, FIRELIGHT),
        PropKind::Brazier | PropKind::Furnace => lamp(76.0, FIRELIGHT),
        PropKind::Grate => lamp(40.0, FIRELIGHT),
        PropKind::Lamp | PropKind::Ship => lamp(72.0, LAMPLIGHT),
        PropKind::Temple | PropKind::Sunstone => lamp(80.0, JADE_LIGHT),
        PropKind::Mushrooms => lamp(44.0, VIOLET_LIGHT),
        PropKind::Buoy => lamp(26.0, RED_LIGHT),
        _ => None,
    }
}

impl Light {
    pub fn at_night(self) -> Self {
        const MOONLIGHT: Tint = [0.4, 0.44, 0.56];
        let ambient = std::array::from_fn(|channel| self.ambient[channel] * MOONLIGHT[channel]);
        Self { ambient, ..self }
    }

    pub fn on_props(&self) -> Color {
        let [r, g, b] = self.ambient.map(|ambient| (lerp(ambient, 1.0, PROP_LIFT) * 255.0) as u8);
        Color::rgb(r, g, b)
    }
}

/// The nearest band, dithered at its seams.
#[inline(always)]
fn banded(amount: f32, x: i32, y: i32) -> f32 {
    // Lifted above zero, where a cast rounds down.
    let band = ((amount.min(BRIGHTEST) + 1.0) * BANDS + 0.5 + dither(x, y) * SEAM) as i32;
    (band as f32 - BANDS) * (1.0 / BANDS)
}

impl Lamp {
    fn at((x, y): (i32, i32), radius_px: f32, color: Tint) -> Self {
        Self { x: x as f32, y: y as f32, radius_px, color, beam: None }
    }

    fn of_lighthouse((x, y): (i32, i32)) -> Self {
        const LANTERN_HEIGHT_PX: i32 = 28;
        let lamp = Self::at((x, y - LANTERN_HEIGHT_PX), 70.0, LANTERN_LIGHT);
        let dx = BEAM_TARGET.0 - lamp.x;
        let dy = BEAM_TARGET.1 - lamp.y;
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        Self { beam: Some((dx / length, dy / length)), ..lamp }
    }

    fn may_reach(&self, area: Rect) -> bool {
        let reach = self.radius_px as i32 + 1;
        self.beam.is_some() || area.inset(-reach, -reach).contains((self.x as i32, self.y as i32))
    }

    #[inline(always)]
    fn amount_at(&self, x: i32, y: i32) -> f32 {
        let dx = x as f32 - self.x;
        let dy = y as f32 - self.y;
        let nearness = (1.0 - (dx * dx + dy * dy).sqrt() / self.radius_px).max(0.0);
        let pool = nearness * (0.55 + nearness * 0.6);
        pool + self.beam_at(x, y, BEAM_PX) * BEAM_GLOW
    }

    /// From 1 in the middle of the beam at the lantern, to 0 outside it or at `reach_px`.
    #[inline(always)]
    fn beam_at(&self, x: i32, y: i32, reach_px: f32) -> f32 {
        let Some((right, down)) = self.beam else { return 0.0 };
        let dx = x as f32 - self.x;
        let dy = y as f32 - self.y;
        let along = dx * right + dy * down;
        let aside = (dx * down - dy * right).abs();
        let inside = ((1.0 - aside / (along.max(0.1) * BEAM_SPREAD)) * 4.0).clamp(0.0, 1.0);
        inside * (1.0 - along / reach_px).clamp(0.0, 1.0)
    }
}

/// The light that falls on one area.
pub struct Lighting {
    light: Light,
    has_lava: bool,
    lamps: ArrayVec<Lamp, MOST_LAMPS>,
}

impl Lighting {
    pub fn over(land: &Land, area: Rect) -> Self {
        let lamps = land.lamps.iter().copied().filter(|lamp| lamp.may_reach(area)).collect();
        Self { light: land.light, has_lava: land.region.water.is_lava, lamps }
    }

    #[inline(always)]
    pub fn glow(&self, in_water: Depth, is_molten: bool, x: i32, y: i32) -> Glow {
        let mut amount = pattern_at(self.light.pattern, x, y);
        if self.has_lava {
            amount += in_water.body.sqrt() * LAVA_GLOW;
        }
        let amount = banded(amount, x, y);
        let mut added = self.light.glow.map(|channel| channel * amount);
        for lamp in &self.lamps {
            let amount = banded(lamp.amount_at(x, y), x, y);
            for (sum, channel) in added.iter_mut().zip(lamp.color) {
                *sum += channel * amount;
            }
        }
        Glow { added, is_molten }
    }

    pub fn has_beam(&self) -> bool {
        self.lamps.iter().any(|lamp| lamp.beam.is_some())
    }

    pub fn through_beams(&self, color: Color, x: i32, y: i32) -> Color {
        let nearness =
            self.lamps.iter().map(|lamp| lamp.beam_at(x, y, BEAM_HAZE_PX)).fold(0.0, f32::max);
        let band = (nearness * nearness * BANDS + 0.5 + dither(x, y) * SEAM) as i32;
        color.mix(BEAM_HAZE, (band as f32 * THICKEST_HAZE / BANDS) as u8)
    }

    #[inline(always)]
    pub fn on_floor(&self, color: Color, glow: Glow, is_shaded: bool) -> Color {
        if glow.is_molten {
            return color;
        }
        let shade = if is_shaded { self.light.shadow } else { [1.0; 3] };
        lit(color, |channel, value| {
            let added = glow.added[channel].min(BRIGHTEST);
            let haze = added.max(0.0) * HAZE;
            (value * (self.light.ambient[channel] + added) + haze) * shade[channel]
        })
    }

    #[inline(always)]
    pub fn on_wall(&self, color: Color, glow: Glow) -> Color {
        lit(color, |channel, value| {
            let ambient = lerp(self.light.ambient[channel], 1.0, WALL_LIFT);
            value * (ambient + glow.added[channel] * WALL_GLOW)
        })
    }
}

#[inline(always)]
fn lit(color: Color, change: impl Fn(usize, f32) -> f32) -> Color {
    let channel = |index, value: u8| change(index, value.into()) as u8;
    Color::rgb(channel(0, color.r), channel(1, color.g), channel(2, color.b))
}

/// Negative where there is less than the ambient.
#[inline(always)]
fn pattern_at(pattern: Pattern, x: i32, y: i32) -> f32 {
    let from_corner = (x + y) as f32 * (1.0 / (FIELD.w + FIELD.h) as f32);
    match pattern {
        Pattern::Even | Pattern::FloorLamps => 0.0,
        Pattern::Clouds => ((0.64 - smooth(x, y, 120.0, 12)) * 1.6).clamp(-0.22, 0.0),
        Pattern::LowSun => 0.62 - from_corner,
        Pattern::Dapples => {
            let shafts = smooth(x * 2 / 3 + FIELD.h - y, x / 6, 46.0, 5);
            let openness = shafts * 0.62 + (1.0 - from_corner) * 0.38;
            let is_sunlit = smooth(x, y * 3 / 2, 8.0, 2) > 1.36 - openness * 0.86;
            let from_middle = (x - FIELD.w / 2).abs().max((y - FIELD.h / 2).abs());
            let gloom = (from_middle - GLADE_PX).max(0) as f32 * GLOOM_A_PX;
            (openness - 0.42) * 0.9 - gloom + if is_sunlit { 0.42 } else { 0.0 }
        }
        Pattern::Spotlight => {
            let dx = (x - FIELD.w / 2) as f32;
            let dy = (y - FIELD.h / 2) as f32;
            0.9 - (dx * dx + dy * dy) * (2.5 / (FIELD.w * FIELD.h) as f32)
        }
    }
}
