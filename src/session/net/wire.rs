//! The link, narrowed to the one peer of a running game.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;

use super::{Link, Packet, screening};

/// Nothing answers a goodbye, so it is said this often in case one is lost.
const GOODBYES: usize = 3;

pub struct Wire {
    link: Box<dyn Link>,
    pub peer: SocketAddr,
    token: u64,
    /// The host repeats this for as long as its guest keeps knocking.
    welcome: Option<Vec<u8>>,
    pub has_peer_left: bool,
}

impl Wire {
    pub fn new(
        link: Box<dyn Link>,
        peer: SocketAddr,
        token: u64,
        welcome: Option<Vec<u8>>,
    ) -> Self {
        Self { link, peer, token, welcome, has_peer_left: false }
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        let bye = Packet::Bye { token: self.token }.encode();
        for _ in 0..GOODBYES {
            self.link.send(self.peer, &bye);
        }
    }
}

/// What `ggrs` is given. It owns its socket, but the game must see the wire too.
pub struct Socket(pub Rc<RefCell<Wire>>);

impl ggrs::NonBlockingSocket<SocketAddr> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, to: &SocketAddr) {
        let mut wire = self.0.borrow_mut();
        let packet = Packet::Game { token: wire.token, message: message.clone() };
        wire.link.send(*to, &packet.encode());
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, ggrs::Message)> {
        let wire = &mut *self.0.borrow_mut();
        let mut messages = Vec::new();
        for (from, packet) in Packet::receive(&mut *wire.link) {
            if from != wire.peer {
                continue;
            }
            match packet {
                Packet::Game { token, message }
                    if token == wire.token && screening::is_safe(&message) =>
                {
                    messages.push((from, message));
                }
                Packet::Bye { token } if token == wire.token => wire.has_peer_left = true,
                Packet::Hello { .. } if let Some(welcome) = &wire.welcome => {
                    wire.link.send(from, welcome);
                }
                _ => {}
            }
        }
        messages
    }
}
