//! Pictures that are painted the first time they are drawn, and then kept.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{badge, ship, tank};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::rules::PowerUp;
use crate::sim::Player;

/// More than one match uses. Past it the cache starts afresh.
const MOST_BYTES: usize = 2 << 20;
const ROCK_VARIANTS: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sprite {
    Tank(tank::Model),
    Badge { kind: PowerUp, size_px: i32 },
    Ship { player: Player, size_px: i32, bank: i8 },
    Rock { size_px: i32, variant: u8 },
}

impl Sprite {
    fn paint(self) -> Image {
        match self {
            Self::Tank(model) => tank::paint(model),
            Self::Badge { kind, size_px } => badge::paint(kind, size_px),
            Self::Ship { player, size_px, bank } => ship::paint_ship(player, size_px, bank),
            Self::Rock { size_px, variant } => ship::paint_rock(size_px, variant),
        }
    }
}

/// Each view of a match owns one of these, and the menus share another.
#[derive(Default)]
pub struct Sprites {
    painted: RefCell<HashMap<Sprite, Image>>,
    bytes: Cell<usize>,
}

impl Sprites {
    pub fn tank(&self, canvas: &mut Canvas, model: tank::Model, at: (i32, i32)) {
        self.draw(canvas, Sprite::Tank(model), at, Color::WHITE);
    }

    /// The badge's rim lies outside `rect`.
    pub fn badge(&self, canvas: &mut Canvas, kind: PowerUp, rect: Rect, alpha: u8) {
        let sprite = Sprite::Badge { kind, size_px: rect.w };
        let at = rect.moved(-badge::RIM_PX, -badge::RIM_PX).corner();
        self.draw(canvas, sprite, at, Color::WHITE.faded(alpha));
    }

    /// `bank` is -1, 0 or 1.
    pub fn ship(&self, canvas: &mut Canvas, player: Player, rect: Rect, bank: i8) {
        let sprite = Sprite::Ship { player, size_px: rect.w, bank };
        self.draw(canvas, sprite, rect.corner(), Color::WHITE);
    }

    pub fn rock(&self, canvas: &mut Canvas, rect: Rect, variant: u8) {
        let sprite = Sprite::Rock { size_px: rect.w, variant: variant % ROCK_VARIANTS };
        self.draw(canvas, sprite, rect.corner(), Color::WHITE);
    }

    fn draw(&self, canvas: &mut Canvas, sprite: Sprite, at: (i32, i32), tint: Color) {
        let mut painted = self.painted.borrow_mut();
        if self.bytes.get() > MOST_BYTES {
            painted.clear();
            self.bytes.set(0);
        }
        let image = painted.entry(sprite).or_insert_with(|| {
            let image = sprite.paint();
            self.bytes.update(|bytes| bytes + image.bytes().len());
            image
        });
        canvas.tinted(image, at, tint);
    }
}
