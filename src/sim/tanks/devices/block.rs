//! A block slides and strikes like a wreck, but is still there afterwards. One that is pushed
//! against something shatters, so it bars no way for good.

use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::fixtures::Slide;

impl Battlefield {
    pub(super) fn run_block(&mut self, index: usize, log: &mut Log) {
        let before = self.fixtures[index].fixture;
        if self.slide(index, log) != Slide::Struck {
            return;
        }
        self.strike_ahead(index);
        let was_just_pushed = before.timer.is_some_and(|timer| timer.ticks - timer.ticks_left <= 1);
        if was_just_pushed {
            self.crumble(index, log);
        } else {
            let block = &mut self.fixtures[index].fixture;
            block.speed = 0;
            block.timer = None;
        }
    }
}
