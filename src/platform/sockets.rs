//! UDP. A socket exists only while the player is hosting or joining.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::time::Duration;

use crate::cabinet::Network;
use crate::session::net::{DEFAULT_PORT, Link};

const LOOKUP_TIME: Duration = Duration::from_secs(3);
/// Lets the system choose.
const ANY_PORT: u16 = 0;

pub struct Udp;

impl Link for UdpSocket {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        // One that cannot be sent is like one that is lost on the way.
        _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(SocketAddr, usize)> {
        let (length, from) = self.recv_from(buffer).ok()?;
        Some((from, length))
    }
}

impl Udp {
    /// An IP address or a host's name, with or without a port.
    pub fn resolve(address: &str) -> io::Result<SocketAddr> {
        if let Ok(ip) = address.trim_matches(['[', ']']).parse::<IpAddr>() {
            return Ok((ip, DEFAULT_PORT).into());
        }
        let named = if address.contains(':') {
            address.to_owned()
        } else {
            format!("{address}:{DEFAULT_PORT}")
        };
        // A look-up cannot be given a time limit, but waiting for one can.
        let (sender, answer) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(named.to_socket_addrs()));
        let found = answer.recv_timeout(LOOKUP_TIME).map_err(|_| ErrorKind::TimedOut)??;
        // IPv4 if there is a choice.
        found.min_by_key(SocketAddr::is_ipv6).ok_or(ErrorKind::NotFound.into())
    }
}

fn open(bind: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(bind)
        .map_err(|error| io::Error::new(error.kind(), format!("{bind}: {error}")))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

/// Where others can reach a socket, with the loopback last.
fn addresses_of(socket: &UdpSocket) -> io::Result<Vec<SocketAddr>> {
    let bound = socket.local_addr()?;
    if !bound.ip().is_unspecified() {
        return Ok(vec![bound]);
    }
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs()? {
        if interface.ip().is_ipv4() == bound.is_ipv4() {
            addresses.push(SocketAddr::new(interface.ip(), bound.port()));
        }
    }
    addresses.sort_by_key(|address| address.ip().is_loopback());
    Ok(addresses)
}

impl Network for Udp {
    fn listen(&self, bind: SocketAddr) -> io::Result<(Box<dyn Link>, Vec<SocketAddr>)> {
        let socket = open(bind)?;
        let addresses = addresses_of(&socket)?;
        Ok((Box::new(socket), addresses))
    }

    fn dial(&self, address: &str) -> io::Result<(Box<dyn Link>, SocketAddr)> {
        let host = Self::resolve(address)
            .map_err(|error| io::Error::new(error.kind(), format!("{address}: {error}")))?;
        let own: IpAddr = match host.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = open(SocketAddr::new(own, ANY_PORT))?;
        Ok((Box::new(socket), host))
    }
}
