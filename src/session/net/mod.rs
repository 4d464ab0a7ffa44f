//! Two players on two machines: a small greeting, then rollback by `ggrs`.

mod code;
mod echoes;
mod greeting;
mod online;
mod packet;
mod screening;
mod shared;
mod wire;

use std::net::SocketAddr;

pub use code::Code;
pub use greeting::{Guest, Host};
pub use online::OnlineMatch;
pub use packet::Packet;
pub use shared::{NetInput, Rollback, SharedState};

/// The host and the guest.
pub const PLAYERS: usize = 2;
pub const DEFAULT_PORT: u16 = 5252;

/// Sends and receives datagrams without blocking. They may be lost, repeated or reordered.
pub trait Link {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);

    /// The sender and length of a datagram, if one is waiting.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(SocketAddr, usize)>;
}

/// Why a network game did not start, or has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetError {
    NoAnswer,
    WrongCode,
    OtherVersion { theirs: String },
    BadMap(crate::map::MapError),
    PeerLeft,
    PeerLost,
    Desync,
}
