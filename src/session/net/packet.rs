//! What goes in a datagram.

use std::io::{Read, Write};
use std::net::SocketAddr;

use bincode::Options;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use super::{Link, PLAYERS};
use crate::map::{Map, MapError, builtin};
use crate::rules::{Chassis, Difficulty, PartyOptions};
use crate::sim::{Plan, Roster, Setup};

const MAGIC: &[u8] = b"tankade";
const MAX_DATAGRAM_BYTES: usize = 16 << 10;
const MAX_MAP_BYTES: u64 = 256 << 10;
/// A flood cannot keep the game from its next frame.
const MAX_DATAGRAMS_A_TICK: usize = 256;

/// The first two kinds must never change: they are how versions tell each other apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    Hello {
        version: String,
        code: String,
    },
    OtherVersion {
        version: String,
    },
    WrongCode,
    /// Later packets carry the `token`, so that a stranger's are never taken for the peer's.
    Welcome {
        token: u64,
        offer: Offer,
    },
    Game {
        token: u64,
        message: ggrs::Message,
    },
    Bye {
        token: u64,
    },
}

/// The match that the host proposes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    seed: u64,
    difficulty: Difficulty,
    stage: Option<usize>,
    /// The map's text, compressed.
    map: Option<Vec<u8>>,
    plan: OfferedPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum OfferedPlan {
    OneField,
    /// A new run, for two of these.
    Gauntlet(Chassis),
    /// On the offer's map or, without one, the built-in arenas.
    Party(PartyOptions),
}

fn codec() -> impl Options {
    bincode::options().with_limit(MAX_DATAGRAM_BYTES as u64)
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        Self::seal(&codec().serialize(self).unwrap_or_default())
    }

    /// Makes a datagram of a packet's bytes.
    pub fn seal(body: &[u8]) -> Vec<u8> {
        [MAGIC, &crc(body), body].concat()
    }

    pub fn decode(datagram: &[u8]) -> Option<Self> {
        let (sum, body) = datagram.strip_prefix(MAGIC)?.split_first_chunk()?;
        if *sum != crc(body) {
            return None;
        }
        codec().deserialize(body).ok()
    }

    /// The packets that are waiting. Anything else is dropped.
    pub(super) fn receive(link: &mut dyn Link) -> Vec<(SocketAddr, Self)> {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        let mut packets = Vec::new();
        for _ in 0..MAX_DATAGRAMS_A_TICK {
            let Some((from, length)) = link.receive(&mut buffer) else { break };
            if let Some(packet) = Self::decode(&buffer[..length]) {
                packets.push((from, packet));
            }
        }
        packets
    }
}

impl Offer {
    pub fn of(setup: &Setup) -> Self {
        let pack = |map: &Map| {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
            encoder
                .write_all(map.to_toml().as_bytes())
                .and_then(|()| encoder.finish())
                .unwrap_or_default()
        };
        let Setup { seed, difficulty, stage, .. } = *setup;
        let plan = match &setup.plan {
            Plan::OneField => OfferedPlan::OneField,
            Plan::Gauntlet(run) => OfferedPlan::Gauntlet(run.chassis),
            Plan::Party(party) => OfferedPlan::Party(party.options),
        };
        Self { seed, difficulty, stage, map: setup.map.as_deref().map(pack), plan }
    }

    /// The map is checked like any other file.
    pub fn setup(&self) -> Result<Setup, MapError> {
        let unpack = |packed: &[u8]| {
            let mut text = Vec::new();
            ZlibDecoder::new(packed)
                .take(MAX_MAP_BYTES)
                .read_to_end(&mut text)
                .map_err(MapError::new)?;
            Map::parse(&text, "?", None)?.playable()
        };
        let map = self.map.as_deref().map(unpack).transpose()?;
        // Progress is only ever credited for the real stage.
        let stage = self
            .stage
            .filter(|&number| builtin::stage(number).is_some_and(|real| Some(real.map()) == map));
        let mut setup = match (self.plan, map) {
            (OfferedPlan::Gauntlet(chassis), _) => {
                return Ok(Setup::for_run(chassis, PLAYERS, self.difficulty, self.seed));
            }
            (OfferedPlan::Party(options), None) => {
                Setup::for_party(options, Vec::new(), Roster::rivals(PLAYERS), self.seed)
            }
            (OfferedPlan::OneField | OfferedPlan::Party(_), map) => {
                Setup::new(map, PLAYERS, self.seed)
            }
        };
        if let (OfferedPlan::Party(options), Plan::Party(party)) = (self.plan, &mut setup.plan) {
            party.options = options;
        }
        Ok(Setup { stage, difficulty: self.difficulty, ..setup })
    }
}
