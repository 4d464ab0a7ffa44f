use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::{CHUNK_FRAMES, Frame, Header, MAGIC, delta};
use crate::sim::{Event, Scene};

/// Frames go to the writer in batches, so that it is woken a few times a second.
const BATCH_FRAMES: usize = 12;
const QUEUED_BATCHES: usize = 8;

/// Writes a replay on a thread of its own, so that a slow disk does not hold up play.
///
/// A frame whose tick is not the next one replaces everything from that tick on: that is how a
/// rewound stretch is cut out.
#[derive(Debug)]
pub struct Recorder {
    batch: Vec<Frame>,
    writer: Option<Writer>,
}

type Writer = (SyncSender<Job>, JoinHandle<io::Result<()>>);

#[derive(Debug)]
enum Job {
    Frames(Vec<Frame>),
    /// Answered once all the frames before it are written.
    Flush(SyncSender<()>),
}

impl Recorder {
    pub fn new(output: impl Write + Send + 'static, header: Header) -> Self {
        let (sender, jobs) = sync_channel(QUEUED_BATCHES);
        let thread = std::thread::spawn(move || write(output, &header, &jobs));
        Self { batch: Vec::new(), writer: Some((sender, thread)) }
    }

    pub fn push(&mut self, scene: &Scene, events: &[Event]) {
        self.batch.reserve_exact(BATCH_FRAMES - self.batch.len());
        self.batch.push(Frame { scene: scene.clone(), events: events.to_vec() });
        if self.batch.len() == BATCH_FRAMES || scene.outcome.is_some() {
            self.send();
        }
    }

    fn send(&mut self) {
        if let Some((sender, _)) = &self.writer {
            // If the writer has failed, `finish` says why.
            _ = sender.send(Job::Frames(std::mem::take(&mut self.batch)));
        }
    }

    /// Waits until everything so far is written. Recording can go on, unless this fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.send();
        let Some((sender, _)) = &self.writer else { return Ok(()) };
        let (done, answer) = sync_channel(1);
        _ = sender.send(Job::Flush(done));
        answer.recv().or_else(|_| self.finish())
    }

    /// Waits until everything is written.
    pub fn finish(&mut self) -> io::Result<()> {
        self.send();
        let Some((sender, thread)) = self.writer.take() else { return Ok(()) };
        drop(sender);
        thread.join().unwrap_or_else(|_| Err(io::Error::other("the recorder stopped")))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

fn write(mut output: impl Write, header: &Header, jobs: &Receiver<Job>) -> io::Result<()> {
    output.write_all(&[MAGIC, &serde_json::to_vec(header)?, b"\n"].concat())?;
    let mut chunk = Chunk::default();
    for job in jobs {
        match job {
            Job::Frames(frames) => {
                for frame in &frames {
                    chunk.push(frame, &mut output)?;
                }
            }
            Job::Flush(done) => {
                chunk.flush(&mut output)?;
                _ = done.send(());
            }
        }
    }
    chunk.flush(&mut output)
}

/// Lines of JSON: a whole frame, then each later one's difference from the one before.
#[derive(Default)]
struct Chunk {
    first_tick: u32,
    frames: u32,
    lines: Vec<u8>,
    previous: Value,
}

impl Chunk {
    fn push(&mut self, frame: &Frame, output: &mut impl Write) -> io::Result<()> {
        if frame.scene.tick != self.first_tick + self.frames {
            self.flush(output)?;
        }
        self.add(frame)?;
        if self.frames == CHUNK_FRAMES || frame.scene.outcome.is_some() {
            self.flush(output)?;
        }
        Ok(())
    }

    fn add(&mut self, frame: &Frame) -> io::Result<()> {
        let value = serde_json::to_value(frame)?;
        if self.frames == 0 {
            self.first_tick = frame.scene.tick;
            serde_json::to_writer(&mut self.lines, &value)?;
        } else {
            let difference = delta::between(&self.previous, &value).unwrap_or_else(|| json!({}));
            serde_json::to_writer(&mut self.lines, &difference)?;
        }
        self.lines.push(b'\n');
        (self.previous, self.frames) = (value, self.frames + 1);
        Ok(())
    }

    fn flush(&mut self, output: &mut impl Write) -> io::Result<()> {
        if self.frames == 0 {
            return Ok(());
        }
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&self.lines)?;
        let packed = encoder.finish()?;
        let sizes = [self.first_tick, self.frames, packed.len() as u32].map(u32::to_le_bytes);
        self.lines.clear();
        self.frames = 0;
        output.write_all(&[sizes.as_flattened(), &packed].concat())?;
        output.flush()
    }
}
