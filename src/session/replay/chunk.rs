//! Packing frames for the file.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::{CHUNK_FRAMES, Frame, delta};

/// Lines of JSON: a whole frame, then each later one's difference from the one before.
#[derive(Default)]
pub struct Chunk {
    first_tick: u32,
    frames: u32,
    lines: Vec<u8>,
    previous: Value,
}

impl Chunk {
    pub fn push(&mut self, frame: &Frame, output: &mut impl Write) -> io::Result<()> {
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
        self.previous = value;
        self.frames += 1;
        Ok(())
    }

    pub fn flush(&mut self, output: &mut impl Write) -> io::Result<()> {
        if self.frames == 0 {
            return Ok(());
        }
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&self.lines)?;
        let packed = encoder.finish()?;
        let sizes = [self.first_tick, self.frames, packed.len() as u32].map(u32::to_le_bytes);
        self.lines.clear();
        self.frames = 0;
        output.write_all(&[sizes.as_flattened(), &packed].concat())
    }
}
