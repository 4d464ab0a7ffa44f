//! Tracks and scorches, which fade from the ground.

use crate::gfx::{Canvas, Color};
use crate::sim::{Area, Sub, Tank, px};
use crate::view::rect_of;

const TRACK_TICKS: u8 = 70;
/// A track is this faint when it vanishes.
const TRACK_LAST_ALPHA: u8 = 20;
const TRACK_SPACING: Sub = px(7);
const TRACK_LENGTH: Sub = px(2);
/// A track begins this far in front of the tank's rear.
const TRACK_INSET: Sub = px(3);
/// A tank is this many treads wide.
const TREADS_ACROSS: i32 = 5;
const SCORCH_TICKS: u8 = 255;
const MAX_SCORCH_RADIUS: i32 = 64;

#[derive(Clone, Copy)]
enum MarkKind {
    /// One print of each tread.
    Track,
    Scorch,
}

#[derive(Clone, Copy)]
pub struct Mark {
    kind: MarkKind,
    pub area: Area,
    ticks_left: u8,
}

impl Mark {
    pub fn scorch(area: Area) -> Self {
        Self { kind: MarkKind::Scorch, area, ticks_left: SCORCH_TICKS }
    }

    /// The track that a tank left during the last tick, if it drove far enough for one.
    pub fn track_behind(tank: &Tank) -> Option<Self> {
        let front = tank.area.front(tank.dir);
        let last_front = front - tank.speed;
        if front.div_euclid(TRACK_SPACING) == last_front.div_euclid(TRACK_SPACING) {
            return None;
        }
        let behind = tank.area.moved(tank.dir, TRACK_INSET - tank.area.size[0]);
        let area = behind.ahead(tank.dir, TRACK_LENGTH);
        Some(Self { kind: MarkKind::Track, area, ticks_left: TRACK_TICKS })
    }

    /// Says whether it lives on.
    pub fn advance(&mut self) -> bool {
        self.ticks_left -= 1;
        self.ticks_left > 0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let rect = rect_of(self.area);
        match self.kind {
            MarkKind::Scorch => {
                let radius = rect.w.min(MAX_SCORCH_RADIUS);
                canvas.glow(rect.center(), radius, Color::BLACK.faded(self.ticks_left));
            }
            MarkKind::Track => {
                let color = Color::BLACK.faded(self.ticks_left + TRACK_LAST_ALPHA);
                let print = if rect.w > rect.h {
                    rect.part(0, 0, rect.w / TREADS_ACROSS, rect.h)
                } else {
                    rect.part(0, 0, rect.w, rect.h / TREADS_ACROSS)
                };
                let other_print = print.moved(rect.w - print.w, rect.h - print.h);
                canvas.rect(print, color);
                canvas.rect(other_print, color);
            }
        }
    }
}
