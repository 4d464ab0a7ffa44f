//! Tracks and scorches, which fade from the ground.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color};
use crate::sim::{Area, Dir, Sub, Tank, px};
use crate::view::art::frames::{Cell, Frames, lazy_frames, nearest};
use crate::view::art::sign::Fire;
use crate::view::rect_of;

const TRACK_TICKS: u8 = 80;
const TRACK: Color = Color::hex(0x281820);
const TRACK_SPACING: Sub = px(4);
const TRACK_LENGTH: Sub = px(2);
/// A track begins this far in front of the tank's rear.
const TRACK_INSET: Sub = px(3);
/// A tank is this many treads wide.
const TREADS_ACROSS: i32 = 5;
const SCORCH_ALPHA: u8 = 165;
const SCORCH_TICKS: u8 = 255;
/// Over its last ticks a scorch loses this much alpha in each.
const SCORCH_FADE_SPEED: u8 = 3;
/// What is left of a tank burns high until its scorch has this many ticks left, and then low.
const BURNS_HIGH_UNTIL: u8 = 150;
const BURNS_LOW_UNTIL: u8 = 100;

/// Of the tank that leaves each scorch of the sheet.
const SCORCH_SIZES_PX: [i32; 3] = [20, 30, 50];
static SCORCHES: LazyLock<Frames> = lazy_frames!("effects/scorch", columns: SCORCH_SIZES_PX.len());

#[derive(Clone, Copy)]
enum MarkKind {
    /// One print of each tread.
    Track,
    Scorch,
    /// A scorch with a fire on it. It is flat, because it stops nothing.
    Remains,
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

    pub fn remains(area: Area) -> Self {
        Self { kind: MarkKind::Remains, ..Self::scorch(area) }
    }

    /// What a sliding thing scraped during the last tick.
    pub fn skid(body: Area, dir: Dir) -> Self {
        let area = body.grown(-TRACK_INSET).ahead(dir.opposite(), 2 * TRACK_LENGTH);
        Self { kind: MarkKind::Track, area, ticks_left: TRACK_TICKS }
    }

    pub fn fire(&self) -> Option<Fire> {
        match self.kind {
            MarkKind::Remains if self.ticks_left > BURNS_HIGH_UNTIL => Some(Fire::Large),
            MarkKind::Remains if self.ticks_left > BURNS_LOW_UNTIL => Some(Fire::Small),
            MarkKind::Remains | MarkKind::Scorch | MarkKind::Track => None,
        }
    }

    /// The track that a tank left during the last tick, if it drove far enough for one.
    pub fn track_behind(tank: &Tank) -> Option<Self> {
        if !has_passed(tank, TRACK_SPACING) {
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
            MarkKind::Scorch | MarkKind::Remains => {
                let cell = Cell { column: nearest(SCORCH_SIZES_PX, rect.w), row: 0 };
                let tint = Color::WHITE
                    .faded(self.ticks_left.saturating_mul(SCORCH_FADE_SPEED).min(SCORCH_ALPHA));
                let (x, y) = rect.center();
                SCORCHES.draw_tinted(canvas, cell, (x, y), tint);
                if let Some(fire) = self.fire() {
                    let age = SCORCH_TICKS - self.ticks_left;
                    fire.draw(canvas, (x, y + 2), age.into());
                }
            }
            MarkKind::Track => {
                let color = TRACK.faded(self.ticks_left);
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

/// Whether in the last tick a tank crossed one of a set of lines that are `spacing` apart.
pub fn has_passed(tank: &Tank, spacing: Sub) -> bool {
    let front = tank.area.front(tank.dir);
    let last_front = front - tank.speed;
    front.div_euclid(spacing) != last_front.div_euclid(spacing)
}
