#![no_main]

use std::net::{Ipv4Addr, SocketAddr};

use tankade::session::net::{Guest, Host, Link, Packet};
use tankade::sim::Setup;

struct Inbox {
    sender: SocketAddr,
    datagrams: Vec<Vec<u8>>,
}

impl Link for Inbox {
    fn send(&mut self, _: SocketAddr, _: &[u8]) {}

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(SocketAddr, usize)> {
        let datagram = self.datagrams.pop()?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((self.sender, length))
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let peer = SocketAddr::from((Ipv4Addr::LOCALHOST, 1));
    // Also sealed, because the checksum would otherwise keep the fuzzer out.
    let datagrams = vec![bytes.to_vec(), Packet::seal(bytes)];
    let inbox = || Box::new(Inbox { sender: peer, datagrams: datagrams.clone() });
    Host::new(inbox(), Setup::new(None, 2, 1), "A".parse().unwrap(), 1).poll();
    _ = Guest::new(inbox(), peer, "A".parse().unwrap()).poll();
});
