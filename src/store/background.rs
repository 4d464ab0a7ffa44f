//! Work that should not hold up a frame.

use std::fmt::Debug;
use std::sync::{Arc, Mutex, PoisonError};

/// Does whatever is waiting for it, and returns.
pub type Task = Box<dyn FnMut() + Send>;

pub trait Background: Debug + Send + Sync {
    fn start(&self, task: Task) -> Arc<dyn Worker>;
}

pub trait Worker: Send + Sync {
    /// Has the task run once more, soon. This neither allocates nor waits for another thread.
    fn wake(&self);

    /// Has the task run once more, and waits until it has.
    fn finish(&self);
}

/// For where there are no threads: every task is done at once, by whoever wakes it.
#[derive(Debug)]
pub struct Inline;

struct InlineWorker(Mutex<Task>);

impl Background for Inline {
    fn start(&self, task: Task) -> Arc<dyn Worker> {
        Arc::new(InlineWorker(Mutex::new(task)))
    }
}

impl Worker for InlineWorker {
    fn wake(&self) {
        self.finish();
    }

    fn finish(&self) {
        let mut task = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        task();
    }
}
