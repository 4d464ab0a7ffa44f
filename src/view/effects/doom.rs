//! A boss's death: it shudders and bursts piece by piece, and then goes up all at once.

use super::bursts::{Explosion, Spray};
use super::mark::Mark;
use super::{Effects, MAX_SHAKE};
use crate::gfx::{Canvas, Color, Rect};
use crate::sim::Tank;
use crate::view::art::palette::{DANGER, FLAME, GOLD, PAPER};
use crate::view::art::tank::Model;
use crate::view::art::things::Thing;
use crate::view::art::{Sprites, scatter};
use crate::view::rect_of;

pub const DOOM_TICKS: u16 = 110;
const BURST_EVERY_TICKS: u16 = 11;
const BURST_SHAKE: i32 = 25;
const RIPPLES_PX: [i32; 3] = [110, 190, 280];
const WHITE_HOT: Color = Color::hex(0xfff0b0);

#[derive(Clone, Copy)]
pub struct Doom {
    pub boss: Tank,
    age: u16,
}

impl Doom {
    pub fn of(boss: Tank) -> Self {
        Self { boss, age: 0 }
    }

    fn body(&self) -> Rect {
        rect_of(self.boss.hull().unwrap_or(self.boss.area))
    }

    /// It heats up until it is white.
    pub fn draw(&self, canvas: &mut Canvas, sprites: &Sprites) {
        let shudder = |axis| scatter(i32::from(self.age / 3), axis) as i32 % 3 - 1;
        let rect = rect_of(self.boss.area).moved(shudder(0), shudder(1));
        if self.boss.hull().is_some() {
            Thing::Hull.draw(canvas, rect.center());
        }
        let heat = (u32::from(self.age).pow(2) * 255 / u32::from(DOOM_TICKS).pow(2)) as u8;
        sprites.with_layers(Model::of(&self.boss), rect, |layers| {
            layers.draw_tank(canvas, None, 0);
            layers.draw_silhouette(canvas, WHITE_HOT.faded(heat));
        });
    }
}

impl Effects {
    pub(super) fn advance_doom(&mut self) {
        let Some(doom) = &mut self.doom else { return };
        doom.age += 1;
        let doom = *doom;
        let body = doom.body();
        if doom.age == DOOM_TICKS {
            self.doom = None;
            self.go_up(&doom);
        } else if doom.age.is_multiple_of(BURST_EVERY_TICKS) {
            let at = (
                self.chance.within(body.x..=body.right()),
                self.chance.within(body.y..=body.bottom()),
            );
            self.explode(Explosion { rect: Rect::around(at, 20, 20), debris: DANGER, echoes: 0 });
            self.add_shake(BURST_SHAKE);
        }
    }

    fn go_up(&mut self, doom: &Doom) {
        let body = doom.body();
        for x in (body.x..body.right()).step_by(body.h.max(1) as usize) {
            self.explode(Explosion {
                rect: Rect { x, w: body.h, ..body },
                debris: DANGER,
                echoes: 7,
            });
        }
        let at = body.center();
        for (radius, color) in RIPPLES_PX.into_iter().zip([PAPER, GOLD, FLAME]) {
            self.ripple(at, radius, color);
        }
        self.spray(at, Spray { dir: None, count: 60, speed: 13.0, size: 5, color: GOLD });
        self.spray(at, Spray { dir: None, count: 16, speed: 10.0, size: 10, color: DANGER });
        if doom.boss.hull().is_none() {
            self.add_mark(Mark::remains(doom.boss.area));
        }
        self.add_shake(MAX_SHAKE);
    }
}
