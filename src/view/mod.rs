//! From a [`Scene`] and its events to pixels and sound cues.
//!
//! The window, previews, the editor and replays all draw through [`View`].

pub mod animation;
pub mod art;
mod battle;
mod effects;
mod hud;
mod particles;
pub mod picture;
pub mod png_export;
pub mod sound;
mod space;
mod strings;
mod terrain;
mod text;

use crate::gfx::{Canvas, Image, Rect};
use crate::rules::FIELD_PX;
use crate::sim::{Area, Event, Field, Scene, to_px};
pub use hud::{Caption, Hud, player_name};
pub use strings::{Language, Line, Strings};
pub use text::Text;

/// Where a match is played. [`View`] draws this and nothing else, and previews are of it.
pub const FIELD: Rect = Rect::new(0, 0, FIELD_PX, FIELD_PX);
/// The whole picture, on which the [`Hud`] and the menus are laid out. The field fills it.
pub const FRAME: Rect = FIELD;

/// The nearest whole pixels. The size never depends on where the area is.
pub fn rect_of(area: Area) -> Rect {
    Rect::new(to_px(area.at[0]), to_px(area.at[1]), to_px(area.size[0]), to_px(area.size[1]))
}

pub fn blank_field() -> Image {
    Image::new(FIELD.w, FIELD.h)
}

pub fn blank_frame() -> Image {
    Image::new(FRAME.w, FRAME.h)
}

/// How the player likes things shown.
#[derive(Clone, Copy)]
pub struct Look {
    pub strings: &'static Strings,
    pub reduced_motion: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { strings: Language::English.strings(), reduced_motion: false }
    }
}

/// All that is shown of a match but is no part of it: cached art, particles, shake.
#[derive(Default)]
pub struct View {
    backdrop: terrain::Backdrop,
    sprites: art::Sprites,
    effects: effects::Effects,
    /// Runs on while the match waits or is over.
    clock: u32,
}

impl View {
    /// Moves the show on by one tick.
    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.idle();
        self.effects.advance(scene, events, self.clock);
    }

    /// Moves only the water, the leaves and the flag.
    pub fn idle(&mut self) {
        self.clock = self.clock.wrapping_add(1);
    }

    /// Drops what lingers from a moment that is no longer the recent past.
    pub fn forget(&mut self) {
        self.effects = effects::Effects::default();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, look: Look) {
        let backdrop = self.backdrop.of(scene);
        let (dx, dy) = if look.reduced_motion { (0, 0) } else { self.effects.shake() };
        if (dx, dy) != (0, 0) {
            // The edge that a shake uncovers keeps its old place.
            let (inner, margin) =
                (FIELD.inset(effects::SHAKE_PX, effects::SHAKE_PX), effects::SHAKE_PX);
            for (x, y) in [(0, 0), (inner.right(), inner.bottom())] {
                for strip in [Rect::new(x, 0, margin, FIELD.h), Rect::new(0, y, FIELD.w, margin)] {
                    canvas.clipped(strip, |canvas| canvas.underlay(backdrop));
                }
            }
        }
        canvas.shifted(dx, dy, |canvas| {
            canvas.underlay(backdrop);
            match &scene.field {
                Field::Battle(battle) => {
                    battle::draw(canvas, &self.sprites, battle, &self.effects, self.clock)
                }
                Field::Space(space) => space::draw(canvas, &self.sprites, space, self.clock),
            }
            self.effects.draw(canvas, look);
        });
    }

    /// Lets only one tick have passed since `clock`, so that a fast replay blinks no faster.
    pub fn slow_clock_since(&mut self, clock: u32) {
        self.clock = self.clock.min(clock.saturating_add(1));
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }
}
