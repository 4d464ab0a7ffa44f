//! Keeps an event from being shown again when a rollback makes it happen again.

use crate::sim::{Event, px};

/// Longer than the longest rollback.
const MEMORY_FRAMES: i32 = 40;
/// A rollback may move an event a little and leave it the same event.
const SAME_PLACE_PX: i32 = 80;

#[derive(Debug, Default)]
pub struct Echoes {
    shown: Vec<(i32, Event)>,
    /// Shown, but on frames that have since been taken back.
    undone: Vec<(i32, Event)>,
}

impl Echoes {
    pub fn roll_back_to(&mut self, frame: i32) {
        self.undone.extend(self.shown.extract_if(.., |(shown_on, _)| *shown_on >= frame));
    }

    /// Notes an event of `frame`, and says whether it has yet to be shown.
    pub fn is_new(&mut self, frame: i32, event: Event) -> bool {
        for list in [&mut self.shown, &mut self.undone] {
            list.retain(|(shown_on, _)| frame - shown_on < MEMORY_FRAMES);
        }
        self.shown.push((frame, event));
        let is_same = |old: &Event| {
            old.what == event.what && old.area.distance(event.area) < px(SAME_PLACE_PX)
        };
        let earlier = self.undone.iter().position(|(_, old)| is_same(old));
        if let Some(index) = earlier {
            self.undone.remove(index);
        }
        earlier.is_none()
    }
}
