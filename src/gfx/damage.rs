//! Remembering where a frame was drawn on, so that the next one touches nothing else.
//!
//! Copying a frame is quick in a benchmark, but between ticks it leaves the cache, and then moving
//! it is the largest cost of playing.

use std::sync::atomic::{AtomicU64, Ordering};

use arrayvec::ArrayVec;

use super::{Canvas, Image, Rect};

/// Patches are laid from (0, 0), so that the field is a whole number of them.
const PATCH_PX: i32 = 20;
const PATCHES_A_SIDE: usize = u64::BITS as usize;
/// The field, and the four sides round it.
const MOST_AREAS: usize = 5;

/// A set of square patches, a word a row.
#[derive(Clone, Copy)]
struct Patches([u64; PATCHES_A_SIDE]);

impl Patches {
    const NONE: Self = Self([0; _]);

    /// Those that `area` touches. It is not empty, and is measured from the first patch.
    #[inline]
    fn insert(&mut self, area: Rect) {
        let patch = |at: i32| (at as u32 / PATCH_PX as u32) as usize;
        let from_left = u64::MAX << patch(area.x);
        let up_to_right = u64::MAX >> (PATCHES_A_SIDE - 1 - patch(area.x + area.w - 1));
        for row in &mut self.0[patch(area.y)..=patch(area.y + area.h - 1)] {
            *row |= from_left & up_to_right;
        }
    }

    /// Removes and returns those that are also in `other`.
    fn take_common(&mut self, other: &Self) -> Self {
        let common = Self(std::array::from_fn(|row| self.0[row] & other.0[row]));
        for (row, common_row) in self.0.iter_mut().zip(common.0) {
            *row &= !common_row;
        }
        common
    }

    /// Rectangles that make up the set.
    fn runs(self) -> impl Iterator<Item = Rect> {
        (0..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                if bits == 0 {
                    return None;
                }
                let start = bits.trailing_zeros();
                let length = (bits >> start).trailing_ones();
                let beyond_run = u64::MAX.checked_shl(start + length).unwrap_or(0);
                bits &= beyond_run;
                let x = start as i32 * PATCH_PX;
                let width = length as i32 * PATCH_PX;
                Some(Rect::new(x, row * PATCH_PX, width, PATCH_PX))
            })
        })
    }

    fn include(&mut self, other: &Self) {
        for (row, other_row) in self.0.iter_mut().zip(other.0) {
            *row |= other_row;
        }
    }
}

/// A picture that frames are drawn over, and that seldom changes.
pub struct Layer {
    image: Image,
    bounds: Rect,
    /// No other picture has had this number.
    version: u64,
}

fn new_version() -> u64 {
    static VERSIONS: AtomicU64 = AtomicU64::new(0);
    VERSIONS.fetch_add(1, Ordering::Relaxed)
}

impl Layer {
    pub fn new(image: Image) -> Self {
        Self { bounds: image.bounds(), image, version: new_version() }
    }

    /// A transparent layer that lies at `bounds`.
    pub fn over(bounds: Rect) -> Self {
        Self { bounds, ..Self::new(Image::new(bounds.w, bounds.h)) }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn repaint(&mut self, paint: impl FnOnce(&mut Canvas)) {
        paint(&mut Canvas::over(self.image.bytes_mut(), self.bounds));
        self.version = new_version();
    }

    pub fn repainted(mut self, paint: impl FnOnce(&mut Canvas)) -> Self {
        self.repaint(paint);
        self
    }
}

/// What has been drawn on one frame buffer.
pub struct Damage {
    /// In the coordinates of whoever draws.
    bounds: Rect,
    /// How far the buffer's first pixel lies inside the first patch.
    inset: (i32, i32),
    /// Each of these areas shows its layer, except where it is `covered`.
    shown: ArrayVec<Shown, MOST_AREAS>,
    covered: Patches,
    /// Uncovered again since the last [`Damage::take_changes`].
    restored: Patches,
}

#[derive(Clone, Copy, PartialEq)]
struct Shown {
    area: Rect,
    version: u64,
}

impl Damage {
    pub const LONGEST_SIDE_PX: i32 = (PATCHES_A_SIDE as i32 - 1) * PATCH_PX;

    /// # Panics
    /// If a side is longer than [`Self::LONGEST_SIDE_PX`].
    pub fn new(bounds: Rect) -> Self {
        assert!(bounds.w.max(bounds.h) <= Self::LONGEST_SIDE_PX, "the frame is too large to track");
        Self {
            bounds,
            inset: (bounds.x.rem_euclid(PATCH_PX), bounds.y.rem_euclid(PATCH_PX)),
            shown: ArrayVec::new(),
            covered: Patches::NONE,
            restored: Patches::NONE,
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// `area` is in the buffer, is measured from its first pixel and is not empty.
    #[inline]
    pub(super) fn cover(&mut self, area: Rect) {
        self.covered.insert(Rect { x: area.x + self.inset.0, y: area.y + self.inset.1, ..area });
    }

    /// Rectangles that hold every pixel changed since the last call, measured from the buffer's
    /// first pixel. They may overhang it.
    pub fn take_changes(&mut self) -> impl Iterator<Item = Rect> + use<> {
        let mut changed = std::mem::replace(&mut self.restored, Patches::NONE);
        changed.include(&self.covered);
        let (dx, dy) = self.inset;
        changed.runs().map(move |run| run.moved(-dx, -dy))
    }

    /// Whether no patch is partly in `area` and partly in the rest of the buffer.
    fn is_whole_patches(&self, area: Rect) -> bool {
        let is_seam = |at: i32, edge: i32| at == edge || at % PATCH_PX == 0;
        is_seam(area.x, self.bounds.x)
            && is_seam(area.y, self.bounds.y)
            && is_seam(area.right(), self.bounds.right())
            && is_seam(area.bottom(), self.bounds.bottom())
    }

    /// Notes that an area is to show a layer, and returns the parts of it that do not yet.
    fn restore(&mut self, wanted: Shown) -> impl Iterator<Item = Rect> + use<> {
        let first_patch = (self.bounds.x - self.inset.0, self.bounds.y - self.inset.1);
        let mut stale = Patches::NONE;
        stale.insert(wanted.area.moved(-first_patch.0, -first_patch.1));
        let covered = self.covered.take_common(&stale);
        if self.shown.contains(&wanted) {
            stale = covered;
        } else {
            self.shown.retain(|shown| !shown.area.overlaps(wanted.area));
            // An area that is not remembered is only copied whole again.
            _ = self.shown.try_push(wanted);
        }
        self.restored.include(&stale);
        stale.runs().map(move |run| run.moved(first_patch.0, first_patch.1))
    }
}

impl Canvas<'_> {
    /// The same as copying the layer to its place. A tracked canvas copies only what differs.
    pub fn underlay(&mut self, layer: &Layer) {
        let area = self.clip().intersection(layer.bounds);
        if area.is_empty() {
            return;
        }
        let copy = |canvas: &mut Self| canvas.copy(&layer.image, layer.bounds.corner());
        let can_restore = self.damage.as_ref().is_some_and(|damage| {
            self.is_aligned_with(damage.bounds) && damage.is_whole_patches(area)
        });
        // Taken out meanwhile, so that restoring a patch does not count as covering it.
        let Some(damage) = self.damage.take_if(|_| can_restore) else {
            copy(self);
            return;
        };
        for run in damage.restore(Shown { area, version: layer.version }) {
            self.clipped(run, copy);
        }
        self.damage = Some(damage);
    }
}
