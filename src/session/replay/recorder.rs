use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};

use super::chunk::Chunk;
use super::{Header, MAGIC, schema};
use crate::sim::{Event, Scene};
use crate::store::{Background, Worker};

/// Frames go to the packer in batches, so that it is woken a few times a second.
const BATCH_FRAMES: usize = 12;
/// More than so many frames ever have in play.
const BATCH_EVENTS: usize = 256;
/// Batches go round between play and the packer, so that play allocates none.
const SPARE_BATCHES: usize = 4;

/// Writes a replay. One worker packs the frames and another writes them, so that a slow disk holds
/// up neither play nor more than packed bytes.
///
/// A frame whose tick is not the next one replaces everything from that tick on: that is how a
/// rewound stretch is cut out.
pub struct Recorder {
    batch: Batch,
    to_pack: SyncSender<Batch>,
    emptied: Receiver<Batch>,
    packer: Arc<dyn Worker>,
    writer: Arc<dyn Worker>,
    failures: Receiver<io::Error>,
}

struct Batch {
    /// Each with the number of the events that are its own.
    scenes: Vec<(Scene, usize)>,
    events: Vec<Event>,
    /// Its frames must be written even if they do not fill a chunk.
    is_urgent: bool,
}

impl Batch {
    fn new() -> Self {
        Self {
            scenes: Vec::with_capacity(BATCH_FRAMES),
            events: Vec::with_capacity(BATCH_EVENTS),
            is_urgent: false,
        }
    }

    fn clear(&mut self) {
        self.scenes.clear();
        self.events.clear();
        self.is_urgent = false;
    }
}

impl Recorder {
    pub fn new(
        output: impl Write + Send + 'static,
        header: &Header,
        background: &dyn Background,
    ) -> Self {
        let (report, failures) = channel();
        let (to_write, packed) = channel();
        let (to_pack, full) = sync_channel(SPARE_BATCHES + 1);
        let (give_back, emptied) = sync_channel(SPARE_BATCHES + 1);
        for _ in 0..SPARE_BATCHES {
            _ = give_back.send(Batch::new());
        }
        let mut writer = Writer { output: Some(output), packed, report };
        let writer = background.start(Box::new(move || writer.write_waiting()));
        let mut packer = Packer {
            chunk: Chunk::default(),
            full,
            give_back,
            to_write,
            writer: Arc::clone(&writer),
        };
        let header = serde_json::to_vec(&schema::Header::from(header)).unwrap_or_default();
        packer.hand_on([MAGIC, &header, b"\n"].concat());
        let packer = background.start(Box::new(move || packer.pack_waiting()));
        Self { batch: Batch::new(), to_pack, emptied, packer, writer, failures }
    }

    pub fn push(&mut self, scene: &Scene, events: &[Event]) {
        self.batch.scenes.push((scene.clone(), events.len()));
        self.batch.events.extend_from_slice(events);
        self.batch.is_urgent = scene.outcome.is_some();
        if self.batch.scenes.len() == BATCH_FRAMES || self.batch.is_urgent {
            self.send();
        }
    }

    fn send(&mut self) {
        let Ok(empty) = self.emptied.recv() else {
            self.batch.clear();
            return;
        };
        let full = std::mem::replace(&mut self.batch, empty);
        _ = self.to_pack.send(full);
        self.packer.wake();
    }

    /// Waits until everything so far is written. After a failure, which is told once, no more is.
    pub fn flush(&mut self) -> io::Result<()> {
        self.batch.is_urgent = true;
        self.send();
        self.packer.finish();
        self.writer.finish();
        self.failures.try_recv().map_or(Ok(()), Err)
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.flush();
    }
}

struct Packer {
    chunk: Chunk,
    full: Receiver<Batch>,
    give_back: SyncSender<Batch>,
    to_write: Sender<Vec<u8>>,
    writer: Arc<dyn Worker>,
}

impl Packer {
    fn pack_waiting(&mut self) {
        while let Ok(mut batch) = self.full.try_recv() {
            let mut packed = Vec::new();
            let mut events = batch.events.as_slice();
            for (scene, event_count) in &batch.scenes {
                let (own, later) = events.split_at(*event_count);
                self.chunk.push(scene, own, &mut packed);
                events = later;
            }
            if batch.is_urgent {
                self.chunk.flush(&mut packed);
            }
            batch.clear();
            _ = self.give_back.send(batch);
            self.hand_on(packed);
        }
    }

    fn hand_on(&self, packed: Vec<u8>) {
        if !packed.is_empty() {
            _ = self.to_write.send(packed);
            self.writer.wake();
        }
    }
}

struct Writer<W> {
    /// None once it has failed.
    output: Option<W>,
    packed: Receiver<Vec<u8>>,
    report: Sender<io::Error>,
}

impl<W: Write> Writer<W> {
    fn write_waiting(&mut self) {
        for bytes in self.packed.try_iter() {
            if let Some(output) = &mut self.output
                && let Err(error) = output.write_all(&bytes).and_then(|()| output.flush())
            {
                self.output = None;
                _ = self.report.send(error);
            }
        }
    }
}
