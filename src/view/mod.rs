//! From a [`Scene`] and its events to pixels and sound cues.
//!
//! The window, previews, the editor and replays all draw through [`View`].

pub mod animation;
pub mod art;
mod battle;
mod effects;
mod frame;
mod hud;
pub mod picture;
pub mod png_export;
mod rumble;
pub mod sound;
mod space;
mod strings;
pub mod terrain;
mod text;
pub mod ui;

use crate::gfx::{Canvas, Image, Layer, Rect};
use crate::rules::FIELD_PX;
use crate::sim::{Area, Event, Field, Scene, to_px};
use effects::MAX_SHAKE_PX;
pub use effects::{DOOM_TICKS, words};
pub use frame::{Frame, Shape};
pub use hud::{
    Caption, Hud, KeyHelp, TopScore, draw_medals, draw_podium, player_name, press_at, team_name,
};
pub use rumble::Rumble;
pub use strings::{Language, Line, Strings};
pub use text::Text;

/// Where a match is played. [`View`] draws this and nothing else, and previews are of it.
pub const FIELD: Rect = Rect::new(0, 0, FIELD_PX, FIELD_PX);

/// The nearest whole pixels. The size never depends on where the area is.
pub fn rect_of(area: Area) -> Rect {
    let [x, y] = area.at;
    let [w, h] = area.size;
    Rect::new(to_px(x), to_px(y), to_px(w), to_px(h))
}

pub fn blank_field() -> Image {
    Image::new(FIELD.w, FIELD.h)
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
    is_steady: bool,
}

impl View {
    /// One that never shakes, to be shown in a menu.
    pub fn steady() -> Self {
        Self { is_steady: true, ..Self::default() }
    }

    /// Moves every animation on by one tick.
    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.idle();
        self.effects.advance(scene, events, self.clock);
    }

    /// Moves only the water, the leaves and the flag.
    pub fn idle(&mut self) {
        self.clock = self.clock.wrapping_add(1);
    }

    /// Drops the particles, marks and shake, for when the match jumps to another moment.
    pub fn forget(&mut self) {
        self.effects = effects::Effects::default();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, look: Look) {
        canvas.clipped(FIELD, |canvas| self.draw_field(canvas, scene, look));
    }

    fn draw_field(&mut self, canvas: &mut Canvas, scene: &Scene, look: Look) {
        self.backdrop.set_calm(look.reduced_motion);
        self.backdrop.update(scene);
        let Some(backdrop) = self.backdrop.layer() else { return };
        let is_steady = self.is_steady || look.reduced_motion;
        let (dx, dy) = if is_steady { (0, 0) } else { self.effects.shake_offset() };
        if dx != 0 || dy != 0 {
            draw_edges(canvas, backdrop);
        }
        canvas.shifted(dx, dy, |canvas| {
            canvas.underlay(backdrop);
            match &scene.field {
                Field::Battle(battle) => battle::draw(
                    canvas,
                    &self.backdrop,
                    &self.sprites,
                    battle,
                    &self.effects,
                    self.clock,
                ),
                Field::Space(space) => space::draw(canvas, &self.sprites, space, self.clock),
            }
            self.effects.draw_ghosts(canvas, &self.sprites, look);
            self.effects.draw_particles(canvas, look);
            if let Some(battle) = scene.battle() {
                battle::draw_what_nothing_may_hide(
                    canvas,
                    &self.sprites,
                    battle,
                    &self.effects,
                    self.clock,
                );
            }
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

/// The edges that a shake may uncover, in their usual place.
fn draw_edges(canvas: &mut Canvas, backdrop: &Layer) {
    let left = Rect { w: MAX_SHAKE_PX, ..FIELD };
    let top = Rect { h: MAX_SHAKE_PX, ..FIELD };
    let right = left.moved(FIELD.w - MAX_SHAKE_PX, 0);
    let bottom = top.moved(0, FIELD.h - MAX_SHAKE_PX);
    for edge in [left, top, right, bottom] {
        canvas.clipped(edge, |canvas| canvas.underlay(backdrop));
    }
}
