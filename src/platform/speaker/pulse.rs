//! A stream to a PulseAudio or PipeWire server.
//!
//! Not cpal's own: that asks the server for its latency after every period and clears a megabyte
//! before every read, which took as much CPU as the rest of the game.

use std::io::{BufReader, Read, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply, CreatePlaybackStreamReply};
use rodio::SampleRate;
use rodio::mixer::Mixer;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;

use super::{Output, mix};

const RATE: SampleRate = SampleRate::new(48_000).unwrap();
const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
const BYTES_PER_MS: u32 = RATE.get() / 1000 * 2 * SAMPLE_BYTES;
const PERIOD_MS: u32 = 11;
/// Two periods, and what the server needs for its own device.
const LATENCY_MS: u32 = 26;
/// A server that is silent for this long counts as lost.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Stream {
    socket: UnixStream,
    mixer: Mixer,
    feeder: JoinHandle<Result<()>>,
}

impl Stream {
    pub fn open() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().context("there is no sound server")?;
        Self::over(UnixStream::connect(path)?)
    }

    fn over(socket: UnixStream) -> Result<Self> {
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut server =
            Server { socket: BufReader::new(socket.try_clone()?), version: protocol::MAX_VERSION };
        server.introduce()?;
        let stream = server.create_stream()?;
        let (mixer, master) = mix::master(RATE);
        let feeder = std::thread::spawn(move || server.feed(&stream, master));
        Ok(Self { socket, mixer, feeder })
    }
}

impl Output for Stream {
    fn mixer(&self) -> (&Mixer, SampleRate) {
        (&self.mixer, RATE)
    }

    fn is_lost(&self) -> bool {
        self.feeder.is_finished()
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // This ends the feeder too.
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    /// Only one question is ever open, so all have the same number.
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn introduce(&mut self) -> Result<()> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: protocol::AuthReply = self.ask(&Command::Auth(protocol::AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        self.version = self.version.min(reply.version);
        let name = named(protocol::Prop::ApplicationName);
        self.ask::<protocol::SetClientNameReply>(&Command::SetClientName(name)).map(drop)
    }

    fn create_stream(&mut self) -> Result<CreatePlaybackStreamReply> {
        self.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 2,
                sample_rate: RATE.get(),
            },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MS * BYTES_PER_MS,
                minimum_request_length: PERIOD_MS * BYTES_PER_MS,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props: named(protocol::Prop::MediaName),
            ..protocol::PlaybackStreamParams::default()
        }))
    }

    /// A blocked read would also be woken each time that the server takes our samples.
    fn wait(&self) -> Result<()> {
        let (mut socket, patience) =
            ([PollFd::new(self.socket.get_ref(), PollFlags::IN)], PATIENCE.try_into()?);
        if self.socket.buffer().is_empty() {
            ensure!(
                retry_on_intr(|| poll(&mut socket, Some(&patience)))? > 0,
                "the server is silent"
            );
        }
        Ok(())
    }

    /// Answers the server's requests for samples until either side hangs up.
    fn feed(
        mut self,
        stream: &CreatePlaybackStreamReply,
        mut samples: impl Iterator<Item = f32>,
    ) -> Result<()> {
        let (mut block, mut message) = (Vec::new(), Vec::new());
        let mut wanted_bytes = stream.requested_bytes;
        loop {
            if wanted_bytes > 0 {
                let count = (wanted_bytes / SAMPLE_BYTES) as usize;
                block.clear();
                block.extend(samples.by_ref().take(count).map(f32::to_le_bytes));
                message.clear();
                // In one write, so that the server is woken once.
                protocol::write_memblock(&mut message, stream.channel, block.as_flattened(), 0)?;
                self.socket.get_mut().write_all(&message)?;
            }
            self.wait()?;
            // Read whole, so that a notice which cannot be parsed spoils nothing after it.
            message.resize(protocol::read_descriptor(&mut self.socket)?.length as usize, 0);
            self.socket.read_exact(&mut message)?;
            wanted_bytes = match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => request.length,
                Ok((_, Command::PlaybackStreamKilled(_))) => return Ok(()),
                _ => 0,
            };
        }
    }
}

fn named(property: protocol::Prop) -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(property, c"tankade");
    props
}

#[cfg(test)]
mod tests {
    use protocol::MAX_VERSION;

    use super::*;
    use crate::view::sound::Effect;

    /// The server's end of a stream that has just been set up.
    fn connected() -> (Stream, BufReader<UnixStream>) {
        let (ours, mut theirs) = UnixStream::pair().unwrap();
        let auth = protocol::AuthReply { version: MAX_VERSION, ..Default::default() };
        let client = protocol::SetClientNameReply { client_id: 1 };
        let created = CreatePlaybackStreamReply::default();
        protocol::write_reply_message(&mut theirs, 0, &auth, MAX_VERSION).unwrap();
        protocol::write_reply_message(&mut theirs, 0, &client, MAX_VERSION).unwrap();
        protocol::write_reply_message(&mut theirs, 0, &created, MAX_VERSION).unwrap();
        let (stream, mut server) = (Stream::over(ours).unwrap(), BufReader::new(theirs));
        (0..3).for_each(|_| drop(next_message(&mut server)));
        (stream, server)
    }

    fn next_message(server: &mut BufReader<UnixStream>) -> Vec<u8> {
        let mut message = vec![0; protocol::read_descriptor(server).unwrap().length as usize];
        server.read_exact(&mut message).unwrap();
        message
    }

    #[test]
    fn the_server_gets_as_much_sound_as_it_asks_for_whatever_else_it_says() {
        let (stream, mut server) = connected();
        stream.mixer.add(mix::stereo(Effect::Shot.perform(RATE.get()), RATE, || Some([1.0; 2])));
        protocol::write_memblock(server.get_mut(), u32::MAX, b"unknown notice", 0).unwrap();
        let request = Command::Request(protocol::Request { channel: 0, length: 8000 });
        protocol::write_command_message(server.get_mut(), 0, &request, MAX_VERSION).unwrap();
        let block = next_message(&mut server);
        assert_eq!(block.len(), 8000);
        assert!(block.as_chunks().0.iter().any(|&sample| f32::from_le_bytes(sample) > 0.05));
    }

    #[test]
    fn either_side_notices_when_the_other_hangs_up() {
        let (stream, mut server) = connected();
        drop(stream);
        assert_eq!(server.read(&mut [0]).unwrap(), 0);

        let (stream, server) = connected();
        assert!(!stream.is_lost());
        drop(server);
        let is_noticed = (0..400).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            stream.is_lost()
        });
        assert!(is_noticed);
    }
}
