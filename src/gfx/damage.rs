//! Remembering where a frame was drawn on, so that the next one touches nothing else.
//!
//! Copying a frame is quick in a benchmark, but between ticks it leaves the cache, and then moving
//! it is the largest cost of playing.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Canvas, Image, Rect};

const PATCH_PX: i32 = 16;
const PATCHES_A_SIDE: usize = u64::BITS as usize;

/// A set of square patches, a word a row.
#[derive(Clone, Copy)]
struct Patches([u64; PATCHES_A_SIDE]);

impl Patches {
    const NONE: Self = Self([0; _]);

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
    /// No other picture has had this number.
    version: u64,
}

impl Layer {
    pub fn new(image: Image) -> Self {
        static VERSIONS: AtomicU64 = AtomicU64::new(0);
        Self { image, version: VERSIONS.fetch_add(1, Ordering::Relaxed) }
    }

    pub fn repainted(mut self, paint: impl FnOnce(&mut Canvas)) -> Self {
        paint(&mut self.image.canvas());
        Self::new(self.image)
    }
}

/// What has been drawn on one frame buffer of at most 1,024 px a side.
pub struct Damage {
    /// The buffer shows this version of a layer, except where it is `covered`.
    layer: Option<u64>,
    covered: Patches,
    /// Uncovered again since the last [`Damage::take_changes`].
    restored: Patches,
}

impl Default for Damage {
    fn default() -> Self {
        Self { layer: None, covered: Patches::NONE, restored: Patches::NONE }
    }
}

impl Damage {
    /// `area` is in the buffer and not empty.
    pub(super) fn cover(&mut self, area: Rect) {
        let patch = |at: i32| (at / PATCH_PX) as usize;
        let from_left = u64::MAX << patch(area.x);
        let up_to_right = u64::MAX >> (PATCHES_A_SIDE - 1 - patch(area.x + area.w - 1));
        let rows = patch(area.y)..=patch(area.y + area.h - 1);
        for row in &mut self.covered.0[rows] {
            *row |= from_left & up_to_right;
        }
    }

    /// Rectangles that hold every pixel changed since the last call. They may overhang the buffer.
    pub fn take_changes(&mut self) -> impl Iterator<Item = Rect> + use<> {
        let mut changed = std::mem::replace(&mut self.restored, Patches::NONE);
        changed.include(&self.covered);
        changed.runs()
    }
}

impl Canvas<'_> {
    /// The same as copying the layer to (0, 0). A tracked canvas copies only what differs from it.
    pub fn underlay(&mut self, layer: &Layer) {
        if !self.is_exactly(layer.image.bounds()) {
            self.copy(&layer.image, (0, 0));
            return;
        }
        // Taken out meanwhile, so that restoring a patch does not count as covering it.
        let Some(damage) = self.damage.take() else {
            self.copy(&layer.image, (0, 0));
            return;
        };
        if damage.layer != Some(layer.version) {
            damage.layer = Some(layer.version);
            damage.cover(layer.image.bounds());
        }
        let covered = std::mem::replace(&mut damage.covered, Patches::NONE);
        damage.restored.include(&covered);
        for run in covered.runs() {
            self.clipped(run, |canvas| canvas.copy(&layer.image, (0, 0)));
        }
        self.damage = Some(damage);
    }
}
