//! Packing frames for the file.

use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde_json::{Value, json};

use super::{CHUNK_FRAMES, delta, schema};
use crate::sim::{Event, Scene};

/// Lines of JSON: a whole frame, then each later one's difference from the one before.
#[derive(Default)]
pub struct Chunk {
    first_tick: u32,
    frames: u32,
    lines: String,
    previous: Value,
}

impl Chunk {
    /// Adds to `output` any chunk that this frame completes.
    pub fn push(&mut self, scene: &Scene, events: &[Event], output: &mut Vec<u8>) {
        if scene.tick != self.first_tick + self.frames {
            self.flush(output);
        }
        let value = json!(schema::Frame::of(scene, events));
        if self.frames == 0 {
            self.first_tick = scene.tick;
            self.lines += &value.to_string();
        } else {
            let difference = delta::between(&self.previous, &value).unwrap_or_else(|| json!({}));
            self.lines += &difference.to_string();
        }
        self.lines.push('\n');
        self.previous = value;
        self.frames += 1;
        if self.frames == CHUNK_FRAMES {
            self.flush(output);
        }
    }

    pub fn flush(&mut self, output: &mut Vec<u8>) {
        if self.frames == 0 {
            return;
        }
        let mut packed = Vec::new();
        ZlibEncoder::new(self.lines.as_bytes(), Compression::default())
            .read_to_end(&mut packed)
            .expect("packing from memory to memory cannot fail");
        for number in [self.first_tick, self.frames, packed.len() as u32] {
            output.extend(number.to_le_bytes());
        }
        output.extend(packed);
        self.lines.clear();
        self.frames = 0;
    }
}
