//! Writing that never waits for the disk.

use std::io::{self, Write};
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::thread::JoinHandle;

enum Job {
    Write(Vec<u8>),
    /// Answered once all the bytes before it are written.
    Flush(SyncSender<()>),
}

/// Holds bytes in memory until a thread of its own has written them. Only `flush` waits.
pub struct Spool {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Spool {
    pub fn new(mut output: impl Write + Send + 'static) -> Self {
        let (jobs, queue) = channel();
        let thread = std::thread::spawn(move || {
            for job in queue {
                match job {
                    Job::Write(bytes) => {
                        output.write_all(&bytes)?;
                        output.flush()?;
                    }
                    Job::Flush(done) => _ = done.send(()),
                }
            }
            Ok(())
        });
        Self { jobs, thread: Some(thread) }
    }

    /// Waits until everything is written and the output is closed.
    pub fn close(self) -> io::Result<()> {
        drop(self.jobs);
        self.thread.map_or(Ok(()), join)
    }

    /// Why the thread has stopped taking jobs.
    fn failure(&mut self) -> io::Error {
        let cause = self.thread.take().and_then(|thread| join(thread).err());
        cause.unwrap_or_else(|| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.jobs.send(Job::Write(bytes.to_vec())).map_err(|_| self.failure())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let (done, answer) = sync_channel(1);
        self.jobs.send(Job::Flush(done)).map_err(|_| self.failure())?;
        answer.recv().map_err(|_| self.failure())
    }
}

pub fn join(thread: JoinHandle<io::Result<()>>) -> io::Result<()> {
    thread.join().unwrap_or_else(|_| Err(io::Error::other("the recorder stopped")))
}
