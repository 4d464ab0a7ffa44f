/// A rectangle in pixels. One with no width or height is empty; arithmetic on it saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn around((x, y): (i32, i32), w: i32, h: i32) -> Self {
        Self::new(x.saturating_sub(w / 2), y.saturating_sub(h / 2), w, h)
    }

    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    pub const fn corner(self) -> (i32, i32) {
        (self.x, self.y)
    }

    pub const fn center(self) -> (i32, i32) {
        (self.x.saturating_add(self.w / 2), self.y.saturating_add(self.h / 2))
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy), self.w, self.h)
    }

    /// Smaller by `dx` on the left and right and by `dy` above and below; negative values grow it.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        let w = self.w.saturating_sub(dx.saturating_mul(2));
        let h = self.h.saturating_sub(dy.saturating_mul(2));
        Self { w, h, ..self.moved(dx, dy) }
    }

    /// The rectangle at (`x`, `y`) from this one's corner.
    pub const fn part(self, x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { w, h, ..self.moved(x, y) }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The same size, moved as little as possible to lie inside `bounds`.
    pub fn kept_inside(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right().saturating_sub(self.w)).max(bounds.x);
        let y = self.y.min(bounds.bottom().saturating_sub(self.h)).max(bounds.y);
        Self { x, y, ..self }
    }
}
