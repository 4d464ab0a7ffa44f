//! Finding each other: the guest knocks with its version and the code until the host answers.

use std::net::SocketAddr;

use super::packet::Offer;
use super::{Code, Link, NetError, Online, Packet};
use crate::map::plain_text;
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Player, Setup};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const KNOCK_EVERY_TICKS: u32 = 15;
const GIVE_UP_TICKS: u32 = 8 * TICKS_PER_SECOND;

/// Waits for a guest. Poll it once a tick.
pub struct Host {
    link: Option<Box<dyn Link>>,
    setup: Setup,
    code: Code,
    token: u64,
    /// After a refusal nobody is answered for a second, which limits guessing.
    deaf_ticks: u32,
    refused: Option<NetError>,
}

impl Host {
    pub fn new(link: Box<dyn Link>, setup: Setup, code: Code, token: u64) -> Self {
        let setup = Setup { two_players: true, upgrades: [None; 2], ..setup };
        Self { link: Some(link), setup, code, token, deaf_ticks: 0, refused: None }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Why the last guest was turned away.
    pub fn refused(&self) -> Option<&NetError> {
        self.refused.as_ref()
    }

    pub fn poll(&mut self) -> Option<Online> {
        let link = self.link.as_deref_mut()?;
        self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
        for (from, packet) in Packet::receive(link) {
            let (Packet::Hello { version, code }, 0) = (packet, self.deaf_ticks) else { continue };
            let (answer, reason) = if version != VERSION {
                let answer = Packet::OtherVersion { version: VERSION.to_owned() };
                (answer, NetError::OtherVersion { theirs: plain_text(&version) })
            } else if code.parse().as_ref() != Ok(&self.code) {
                (Packet::WrongCode, NetError::WrongCode)
            } else {
                let welcome =
                    Packet::Welcome { token: self.token, offer: Offer::of(&self.setup) }.encode();
                link.send(from, &welcome);
                let link = self.link.take()?;
                return Some(Online::new(
                    link,
                    from,
                    self.token,
                    welcome,
                    self.setup.clone(),
                    Player::One,
                ));
            };
            link.send(from, &answer.encode());
            (self.deaf_ticks, self.refused) = (TICKS_PER_SECOND, Some(reason));
        }
        None
    }
}

/// Knocks at a host. Poll it once a tick.
pub struct Guest {
    link: Option<Box<dyn Link>>,
    host: SocketAddr,
    code: Code,
    ticks: u32,
}

impl Guest {
    pub fn new(link: Box<dyn Link>, host: SocketAddr, code: Code) -> Self {
        Self { link: Some(link), host, code, ticks: 0 }
    }

    pub fn poll(&mut self) -> Result<Option<Online>, NetError> {
        let link = self
            .link
            .as_deref_mut()
            .filter(|_| self.ticks < GIVE_UP_TICKS)
            .ok_or(NetError::NoAnswer)?;
        if self.ticks.is_multiple_of(KNOCK_EVERY_TICKS) {
            let hello = Packet::Hello { version: VERSION.to_owned(), code: self.code.to_string() };
            link.send(self.host, &hello.encode());
        }
        self.ticks += 1;
        for (_, packet) in Packet::receive(link).into_iter().filter(|(from, _)| *from == self.host)
        {
            match packet {
                Packet::WrongCode => return Err(NetError::WrongCode),
                Packet::OtherVersion { version } => {
                    return Err(NetError::OtherVersion { theirs: plain_text(&version) });
                }
                Packet::Welcome { token, offer } => {
                    let setup = offer.setup().map_err(NetError::BadMap)?;
                    let join =
                        |link| Online::new(link, self.host, token, Vec::new(), setup, Player::Two);
                    return Ok(self.link.take().map(join));
                }
                Packet::Hello { .. } | Packet::Game { .. } | Packet::Bye { .. } => {}
            }
        }
        Ok(None)
    }
}
