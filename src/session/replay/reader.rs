use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use flate2::read::ZlibDecoder;
use serde::Deserialize;
use serde_json::Value;

use super::{CHUNK_FRAMES, FORMAT, Frame, Header, MAGIC, delta, schema};
use crate::rules::TICKS_PER_SECOND;
use crate::store::{OpenFile, ReplayWorth, Storage};

pub const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_HEADER_BYTES: u64 = 4096;
const MAX_UNPACKED_BYTES: u64 = 4 << 20;
const MAX_LINE_BYTES: usize = 128 << 10;
/// Several times what the fullest frame has. Differences could otherwise pile up without limit.
const MAX_FRAME_VALUES: usize = 20_000;
/// Its first tick, its frames and its bytes.
const CHUNK_HEAD_BYTES: u64 = 12;
const MAX_CHUNKS: usize = 100_000;
/// A match that is given up sooner than this hardly began.
const FALSE_START_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a tankade replay")]
    Foreign,
    #[error("this file is empty")]
    Nothing,
    #[error("this replay has format {0} and needs a newer tankade")]
    Newer(u32),
    #[error("a replay can be at most 256 MiB and two days long")]
    Oversized,
    #[error("this replay is cut off before its first frame")]
    Empty,
    #[error("this replay is damaged at {} s", .0 / TICKS_PER_SECOND)]
    Damaged(u32),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug)]
struct Chunk {
    first_tick: u32,
    /// How many of its frames count: a rewind may have replaced the rest.
    frames: u32,
    offset: u64,
    bytes: u32,
}

/// An open replay. Only the two seconds round the last frame asked for are in memory.
#[derive(Debug)]
pub struct Replay<R = Box<dyn OpenFile>> {
    input: BufReader<R>,
    header: Header,
    chunks: Vec<Chunk>,
    is_cut: bool,
    /// Which chunk `frames` holds.
    unpacked: Option<usize>,
    frames: Vec<Frame>,
}

impl Replay {
    pub fn open(storage: &dyn Storage, path: &Path) -> Result<Self, ReplayError> {
        Self::read(storage.open(path)?)
    }
}

pub fn worth_of(storage: &dyn Storage, path: &Path) -> ReplayWorth {
    let mut replay = match Replay::open(storage, path) {
        Ok(replay) => replay,
        Err(ReplayError::Io(_) | ReplayError::Newer(_)) => return ReplayWorth::Unknown,
        Err(_) => return ReplayWorth::FalseStart,
    };
    let last_tick = replay.last_tick();
    let mut has_ended = || replay.frame(last_tick).is_ok_and(|last| last.scene.outcome.is_some());
    if last_tick >= FALSE_START_TICKS || has_ended() {
        ReplayWorth::Match
    } else {
        ReplayWorth::FalseStart
    }
}

impl<R: Read + Seek> Replay<R> {
    pub fn read(mut input: R) -> Result<Self, ReplayError> {
        let length = input.seek(SeekFrom::End(0))?;
        input.rewind()?;
        let mut input = BufReader::with_capacity(512, input);
        let header = read_header(&mut input)?;
        if length > MAX_FILE_BYTES {
            return Err(ReplayError::Oversized);
        }
        let mut chunks = Vec::new();
        let mut offset = input.stream_position()?;
        for count in 0.. {
            let mut sizes = [[0; 4]; 3];
            if input.read_exact(sizes.as_flattened_mut()).is_err() {
                break;
            }
            let [first_tick, frames, bytes] = sizes.map(u32::from_le_bytes);
            let chunk = Chunk { first_tick, frames, offset: offset + CHUNK_HEAD_BYTES, bytes };
            if count == MAX_CHUNKS {
                return Err(ReplayError::Oversized);
            }
            if chunk.offset + u64::from(bytes) > length {
                break;
            }
            append(&mut chunks, chunk)?;
            input.seek_relative(bytes.into())?;
            offset = chunk.offset + u64::from(bytes);
        }
        if chunks.is_empty() {
            return Err(ReplayError::Empty);
        }
        Ok(Self {
            input,
            header,
            chunks,
            is_cut: offset != length,
            unpacked: None,
            frames: Vec::new(),
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn last_tick(&self) -> u32 {
        self.chunks.last().map_or(0, |chunk| chunk.first_tick + chunk.frames - 1)
    }

    /// The file ends in the middle of a chunk. What comes before it still plays.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// The frame at `tick`, or the last one.
    pub fn frame(&mut self, tick: u32) -> Result<&Frame, ReplayError> {
        let tick = tick.min(self.last_tick());
        let index = self.chunks.partition_point(|chunk| chunk.first_tick <= tick) - 1;
        let chunk = self.chunks[index];
        if self.unpacked != Some(index) {
            self.unpacked = None;
            self.unpack(chunk).ok_or(ReplayError::Damaged(chunk.first_tick))?;
            self.unpacked = Some(index);
        }
        Ok(&self.frames[(tick - chunk.first_tick) as usize])
    }

    fn unpack(&mut self, chunk: Chunk) -> Option<()> {
        self.input.seek(SeekFrom::Start(chunk.offset)).ok()?;
        let packed = (&mut self.input).take(chunk.bytes.into());
        let mut text = String::new();
        ZlibDecoder::new(packed).take(MAX_UNPACKED_BYTES).read_to_string(&mut text).ok()?;
        let mut lines = text.lines();
        let mut value = Value::Null;
        self.frames.clear();
        for _ in 0..chunk.frames {
            let line = lines.next().filter(|line| line.len() <= MAX_LINE_BYTES)?;
            let line = serde_json::from_str(line).ok()?;
            if self.frames.is_empty() {
                value = line;
            } else {
                delta::apply(&mut value, line)?;
            }
            if count_values(&value) > MAX_FRAME_VALUES {
                return None;
            }
            let frame = schema::Frame::deserialize(&value).ok()?.load();
            self.frames.push(frame.filter(Frame::is_sound)?);
        }
        Some(())
    }
}

fn count_values(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(members) => members.values().map(count_values).sum(),
        _ => 0,
    }
}

fn read_header(input: &mut impl BufRead) -> Result<Header, ReplayError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let mut input = input.take(MAX_HEADER_BYTES);
    let mut line = Vec::new();
    input.read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Err(ReplayError::Nothing);
    }
    if line != MAGIC {
        return Err(ReplayError::Foreign);
    }
    line.clear();
    input.read_until(b'\n', &mut line)?;
    match serde_json::from_slice(&line) {
        Ok(Version { format }) if format > FORMAT => Err(ReplayError::Newer(format)),
        Err(error) if error.is_eof() => Err(ReplayError::Empty),
        _ => match serde_json::from_slice::<schema::Header>(&line) {
            Ok(header) => Ok(header.into()),
            Err(_) => Err(ReplayError::Damaged(0)),
        },
    }
}

/// A chunk replaces whatever came before it from its first tick on.
fn append(chunks: &mut Vec<Chunk>, chunk: Chunk) -> Result<(), ReplayError> {
    let end = chunks.last().map_or(0, |last| last.first_tick + last.frames);
    if chunk.first_tick > end || !(1..=CHUNK_FRAMES).contains(&chunk.frames) {
        return Err(ReplayError::Damaged(end));
    }
    chunks.truncate(chunks.partition_point(|earlier| earlier.first_tick < chunk.first_tick));
    if let Some(last) = chunks.last_mut() {
        last.frames = chunk.first_tick - last.first_tick;
    }
    chunks.push(chunk);
    Ok(())
}
