//! Sharing studios between the jobs of a batch.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::view::picture::Studio;

/// Lends each job a studio. One that has been used has its buffers and art ready.
#[derive(Default)]
pub struct StudioPool(Mutex<Vec<Studio>>);

impl StudioPool {
    pub fn lend<T>(&self, job: impl FnOnce(&mut Studio) -> T) -> T {
        let used = self.idle().pop();
        let mut studio = used.unwrap_or_default();
        let result = job(&mut studio);
        self.idle().push(studio);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Studio>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
