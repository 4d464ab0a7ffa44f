use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;

use super::chunk::Chunk;
use super::spool::{self, Spool};
use super::{Frame, Header, MAGIC};
use crate::sim::{Event, Scene};

/// Frames go to the packer in batches, so that it is woken a few times a second.
const BATCH_FRAMES: usize = 12;
/// More than so many frames ever have in play.
const BATCH_EVENTS: usize = 256;
/// Batches go round between play and the packer, so that play allocates none.
const SPARE_BATCHES: usize = 4;

/// Writes a replay. One thread packs the frames and another writes them, so that a slow disk holds
/// up neither play nor more than packed bytes.
///
/// A frame whose tick is not the next one replaces everything from that tick on: that is how a
/// rewound stretch is cut out.
#[derive(Debug)]
pub struct Recorder {
    batch: Batch,
    packer: Option<Packer>,
}

#[derive(Debug)]
struct Packer {
    jobs: SyncSender<Job>,
    emptied: Receiver<Batch>,
    thread: JoinHandle<io::Result<()>>,
}

#[derive(Debug)]
enum Job {
    Pack(Batch),
    /// Answered once all the frames before it are written.
    Flush(SyncSender<()>),
}

#[derive(Debug)]
struct Batch {
    /// Each with the number of the events that are its own.
    scenes: Vec<(Scene, usize)>,
    events: Vec<Event>,
}

impl Batch {
    fn new() -> Self {
        Self { scenes: Vec::with_capacity(BATCH_FRAMES), events: Vec::with_capacity(BATCH_EVENTS) }
    }

    fn take_frames(&mut self) -> impl Iterator<Item = Frame> {
        self.scenes.drain(..).map(|(scene, event_count)| {
            let events = self.events.drain(..event_count).collect();
            Frame { scene, events }
        })
    }
}

impl Recorder {
    pub fn new(output: impl Write + Send + 'static, header: Header) -> Self {
        let (jobs, queue) = sync_channel(SPARE_BATCHES + 1);
        let (give_back, emptied) = sync_channel(SPARE_BATCHES + 1);
        for _ in 0..SPARE_BATCHES {
            _ = give_back.send(Batch::new());
        }
        let thread =
            std::thread::spawn(move || pack(Spool::new(output), &header, queue, &give_back));
        Self { batch: Batch::new(), packer: Some(Packer { jobs, emptied, thread }) }
    }

    pub fn push(&mut self, scene: &Scene, events: &[Event]) {
        self.batch.scenes.push((scene.clone(), events.len()));
        self.batch.events.extend_from_slice(events);
        if self.batch.scenes.len() == BATCH_FRAMES || scene.outcome.is_some() {
            self.send();
        }
    }

    fn send(&mut self) {
        if let Some(packer) = &self.packer
            && let Ok(empty) = packer.emptied.recv()
        {
            let full = std::mem::replace(&mut self.batch, empty);
            _ = packer.jobs.send(Job::Pack(full));
        } else {
            // The packer has failed, and `finish` says why.
            self.batch.scenes.clear();
            self.batch.events.clear();
        }
    }

    /// Waits until everything so far is written. Recording can go on, unless this fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.send();
        let Some(packer) = &self.packer else { return Ok(()) };
        let (done, answer) = sync_channel(1);
        _ = packer.jobs.send(Job::Flush(done));
        answer.recv().or_else(|_| self.finish())
    }

    /// Waits until everything is written.
    pub fn finish(&mut self) -> io::Result<()> {
        self.send();
        let Some(packer) = self.packer.take() else { return Ok(()) };
        drop(packer.jobs);
        spool::join(packer.thread)
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

fn pack(
    mut output: Spool,
    header: &Header,
    jobs: Receiver<Job>,
    give_back: &SyncSender<Batch>,
) -> io::Result<()> {
    output.write_all(&[MAGIC, &serde_json::to_vec(header)?, b"\n"].concat())?;
    let mut chunk = Chunk::default();
    for job in jobs {
        match job {
            Job::Pack(mut batch) => {
                for frame in batch.take_frames() {
                    chunk.push(&frame, &mut output)?;
                }
                _ = give_back.send(batch);
            }
            Job::Flush(done) => {
                chunk.flush(&mut output)?;
                output.flush()?;
                _ = done.send(());
            }
        }
    }
    chunk.flush(&mut output)?;
    output.close()
}
