//! The devices that a map places. Those of any size are laid from tiles.

use std::sync::LazyLock;

use super::frames::{Cell, Frames, lazy_frames};
use super::palette::{FROST, GOLD, INK};
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{DeviceKind, Dir};

/// Each link has a shape of its own, as well as a colour.
const LINK_COLORS: [Color; DeviceKind::MOST_LINKS as usize] =
    [Color::hex(0xc060ff), Color::hex(0x40f0b0), Color::hex(0xff9a30), Color::hex(0x60b8ff)];
const TILE_PX: i32 = 20;
const STRIPE_PX: i32 = 5;
const STEEL: Color = Color::hex(0x66799a);
const GLOW_TICKS: u32 = 70;
const ANVIL: Color = Color::hex(0x7d1c2c).faded(130);
const SWIRL_TICKS_A_FRAME: u32 = 7;

static SWITCH: LazyLock<Frames> = lazy_frames!("devices/switch", columns: 2);
static MIRROR: LazyLock<Frames> = lazy_frames!("devices/mirror", columns: 2);
static BLOCK: LazyLock<Frames> = lazy_frames!("devices/block", columns: 1);
static TELEPORTER: LazyLock<Frames> = lazy_frames!("devices/teleporter", columns: 6);
static CRUSHER: LazyLock<Frames> = lazy_frames!("devices/crusher", columns: 2);
static LINKS: LazyLock<Frames> = lazy_frames!("devices/links", columns: LINK_COLORS.len());
static TILES: LazyLock<Frames> = lazy_frames!("devices/tiles", columns: Dir::ALL.len());

/// In the order of their rows. The first three have a column for each direction.
#[derive(Clone, Copy)]
pub enum Tile {
    Belt,
    Planks,
    Bars,
    Crack,
}

impl Tile {
    pub fn draw(self, canvas: &mut Canvas, column: usize, corner: (i32, i32)) {
        let center = (corner.0 + TILE_PX / 2, corner.1 + TILE_PX / 2);
        TILES.draw(canvas, Cell { column, row: self as usize }, center);
    }

    /// Covers `rect`, with the tiles moved on by `shift_px` in `dir`.
    fn lay(self, canvas: &mut Canvas, rect: Rect, dir: Dir, shift_px: i32) {
        let (dx, dy) = dir.step();
        let back = |step: i32| (step * shift_px).rem_euclid(TILE_PX) - TILE_PX;
        canvas.clipped(rect, |canvas| {
            for y in (rect.y + back(dy)..rect.bottom()).step_by(TILE_PX as usize) {
                for x in (rect.x + back(dx)..rect.right()).step_by(TILE_PX as usize) {
                    self.draw(canvas, dir as usize, (x, y));
                }
            }
        });
    }
}

/// One device, as it is to be seen.
#[derive(Clone, Copy)]
pub struct Picture {
    pub kind: DeviceKind,
    pub rect: Rect,
    pub dir: Dir,
    pub link: u8,
    pub is_on: bool,
}

pub fn link_color(link: u8) -> Color {
    LINK_COLORS[usize::from(link.saturating_sub(1)) % LINK_COLORS.len()]
}

/// Nothing for no link.
pub fn draw_link(canvas: &mut Canvas, link: u8, center: (i32, i32)) {
    if let Some(column) = usize::from(link).checked_sub(1) {
        LINKS.draw_tinted(canvas, Cell { column, row: 0 }, center, link_color(link).lighter(70));
    }
}

/// A strip of black and yellow.
pub fn draw_stripes(canvas: &mut Canvas, strip: Rect) {
    canvas.rect(strip, INK);
    for along in (0..strip.w.max(strip.h)).step_by(2 * STRIPE_PX as usize) {
        let stripe = if strip.w >= strip.h {
            strip.part(along, 0, STRIPE_PX, strip.h)
        } else {
            strip.part(0, along, strip.w, STRIPE_PX)
        };
        canvas.rect(stripe.intersection(strip), GOLD);
    }
}

/// Where a portcullis's spikes will land.
fn draw_sockets(canvas: &mut Canvas, rect: Rect) {
    const PITCH_PX: usize = 10;
    for y in (rect.y + 4..rect.bottom()).step_by(PITCH_PX) {
        for x in (rect.x + 3..rect.right()).step_by(PITCH_PX) {
            canvas.rect(Rect::new(x, y + 1, 4, 3), STEEL.lighter(60));
            canvas.rect(Rect::new(x, y, 4, 3), INK);
        }
    }
}

/// The two sides of `rect` that a tank going in `dir` meets first and last, `depth` deep.
fn ends(rect: Rect, dir: Dir, depth: i32) -> [Rect; 2] {
    if dir.axis() == 0 {
        [Rect { w: depth, ..rect }, rect.part(rect.w - depth, 0, depth, rect.h)]
    } else {
        [Rect { h: depth, ..rect }, rect.part(0, rect.h - depth, rect.w, depth)]
    }
}

impl Picture {
    /// As the help and the editor's tools show its kind.
    pub fn sample(kind: DeviceKind, rect: Rect) -> Self {
        Self { kind, rect, dir: Dir::Right, link: 0, is_on: kind == DeviceKind::Gate }
    }

    /// Along its longer side.
    fn lengthwise(self) -> Dir {
        if self.rect.w > self.rect.h { Dir::Right } else { Dir::Down }
    }

    /// The part that tanks drive over or stand beside.
    pub fn draw(self, canvas: &mut Canvas, clock: u32) {
        let center = self.rect.center();
        let in_top_row = |column: usize| Cell { column, row: 0 };
        match self.kind {
            DeviceKind::Switch => {
                if !self.is_on {
                    canvas.glow(
                        center,
                        30,
                        link_color(self.link).faded(150 + super::pulse(clock, GLOW_TICKS) / 3),
                    );
                }
                SWITCH.draw(canvas, in_top_row(self.is_on.into()), center);
                draw_link(canvas, self.link, (center.0, center.1 - if self.is_on { 1 } else { 5 }));
            }
            DeviceKind::Gate | DeviceKind::Portcullis => self.draw_gate(canvas),
            DeviceKind::Drawbridge => self.draw_bridge(canvas),
            DeviceKind::Beacon => {
                canvas.glow(center, 26, GOLD.lighter(120));
                canvas.disc(center, 4, Color::WHITE);
            }
            DeviceKind::Mirror => {
                MIRROR.draw(canvas, in_top_row(1 - self.dir.axis()), center);
                draw_link(canvas, self.link, (center.0, self.rect.bottom()));
            }
            DeviceKind::Block => BLOCK.draw(canvas, in_top_row(0), center),
            DeviceKind::Teleporter => {
                let color = link_color(self.link);
                let column = (clock / SWIRL_TICKS_A_FRAME) as usize % TELEPORTER.columns();
                canvas.glow(center, 38, color.faded(170));
                TELEPORTER.draw(canvas, Cell { column: 0, row: 1 }, center);
                TELEPORTER.draw_tinted(canvas, in_top_row(column), center, color.lighter(40));
                draw_link(canvas, self.link, center);
            }
            DeviceKind::Belt => self.draw_belt(canvas, clock),
            DeviceKind::Crusher => self.draw_anvil(canvas),
        }
    }

    /// At rest, with its head if it has one.
    pub fn draw_whole(self, canvas: &mut Canvas) {
        self.draw(canvas, 0);
        if self.kind == DeviceKind::Crusher {
            self.draw_head(canvas, true);
        }
    }

    fn draw_gate(self, canvas: &mut Canvas) {
        let rect = self.rect;
        if self.is_on {
            canvas.rect(rect.moved(3, 4), INK.faded(90));
            canvas.rect(rect.inset(-1, -1), INK);
            Tile::Bars.lay(canvas, rect, self.lengthwise(), 0);
            for side in ends(rect, self.lengthwise().clockwise(), 3) {
                draw_stripes(canvas, side);
            }
        } else {
            canvas.rect(rect, INK.faded(70));
            if self.kind == DeviceKind::Portcullis {
                draw_sockets(canvas, rect);
            }
            for side in ends(rect, self.lengthwise().clockwise(), 2) {
                draw_stripes(canvas, side);
            }
        }
        for post in ends(rect, self.lengthwise(), 5) {
            canvas.rect(post.inset(-1, -1), INK);
            super::bevel(canvas, post, STEEL.lighter(50));
        }
        draw_link(canvas, self.link, rect.center());
    }

    /// Raised, its two leaves stand at the banks.
    fn draw_bridge(self, canvas: &mut Canvas) {
        const RAISED_LEAF_PX: i32 = 18;
        let dir = self.lengthwise();
        let length = self.rect.w.max(self.rect.h);
        let depth = if self.is_on { RAISED_LEAF_PX.min(length / 4) } else { length / 2 };
        for leaf in ends(self.rect, dir, depth) {
            canvas.rect(leaf.moved(4, 4), INK.faded(90));
            Tile::Planks.lay(canvas, leaf, dir, 0);
            if self.is_on {
                canvas.rect(leaf, INK.faded(70));
            }
            for edge in ends(leaf, dir, 3) {
                draw_stripes(canvas, edge);
            }
            for rail in ends(leaf, dir.clockwise(), 3) {
                canvas.rect(rail.inset(-1, -1), INK);
                super::bevel(canvas, rail, link_color(self.link).mix(STEEL, 110));
            }
        }
    }

    fn draw_belt(self, canvas: &mut Canvas, clock: u32) {
        let ticks_a_second = crate::rules::TICKS_PER_SECOND;
        let shift_px =
            (clock % ticks_a_second.pow(2)) as i32 * DeviceKind::BELT_PX_S / ticks_a_second as i32;
        Tile::Belt.lay(canvas, self.rect, self.dir, shift_px);
        for rail in ends(self.rect, self.dir.clockwise(), 3) {
            super::bevel(canvas, rail, STEEL);
        }
        canvas.outline(self.rect.inset(-1, -1), INK);
        draw_link(canvas, self.link, self.rect.center());
    }

    fn draw_anvil(self, canvas: &mut Canvas) {
        canvas.rect(self.rect, ANVIL);
        draw_sockets(canvas, self.rect);
        for dir in [Dir::Right, Dir::Down] {
            for edge in ends(self.rect, dir, 4) {
                draw_stripes(canvas, edge);
            }
        }
    }

    /// They show even when tanks cover its middle.
    pub fn draw_corner_links(self, canvas: &mut Canvas) {
        let rect = self.rect;
        for x in [rect.x, rect.right()] {
            for y in [rect.y, rect.bottom()] {
                draw_link(canvas, self.link, (x, y));
            }
        }
    }

    /// A crusher's head, which hangs over all. Up, it is only a frame, so that it hides nothing.
    pub fn draw_head(self, canvas: &mut Canvas, is_down: bool) {
        let rect = self.rect;
        if is_down {
            canvas.rect(rect.inset(-1, -1), INK);
            super::bevel(canvas, rect, STEEL);
        }
        canvas.clipped(rect.inset(0, -20), |canvas| {
            let y = if is_down { rect.center().1 } else { rect.y };
            CRUSHER.draw(canvas, Cell { column: is_down.into(), row: 0 }, (rect.center().0, y));
        });
        draw_link(canvas, self.link, (rect.center().0, rect.y - 3));
    }
}

/// A faint dot of a line of fire.
pub fn draw_sight_dot(canvas: &mut Canvas, center: (i32, i32)) {
    canvas.rect(Rect::around(center, 4, 4), INK.faded(130));
    canvas.rect(Rect::around(center, 2, 2), FROST.lighter(120));
}
