use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use crate::store::{Background, Task, Worker};

/// Gives each task a thread, which ends when its worker is dropped.
#[derive(Debug)]
pub struct Threads;

/// Each request has the task run once, and may ask to be told when it has.
struct Thread(SyncSender<Option<SyncSender<()>>>);

impl Background for Threads {
    fn start(&self, mut task: Task) -> Arc<dyn Worker> {
        let (requests, queue) = sync_channel::<Option<SyncSender<()>>>(1);
        std::thread::spawn(move || {
            for request in queue {
                task();
                if let Some(done) = request {
                    _ = done.send(());
                }
            }
        });
        Arc::new(Thread(requests))
    }
}

impl Worker for Thread {
    fn wake(&self) {
        // If the queue is full, the run that is waiting there will do.
        _ = self.0.try_send(None);
    }

    fn finish(&self) {
        let (done, answer) = sync_channel(1);
        _ = self.0.send(Some(done));
        _ = answer.recv();
    }
}
