//! Finding each other: the guest knocks with its version and the code until the host answers.

use std::net::SocketAddr;

use super::packet::Offer;
use super::wire::Wire;
use super::{Code, Link, NetError, OnlineMatch, PLAYERS, Packet};
use crate::map::plain_text;
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{PerPlayer, Player, Roster, Setup};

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
        // Both sides play what the offer says, and nothing that it leaves out.
        let roster = Roster::usual(setup.game(), PLAYERS);
        let setup = Setup { roster, upgrades: PerPlayer::default(), on_left: None, ..setup };
        Self { link: Some(link), setup, code, token, deaf_ticks: 0, refused: None }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Why the last guest was turned away.
    pub fn refused(&self) -> Option<&NetError> {
        self.refused.as_ref()
    }

    pub fn poll(&mut self) -> Option<OnlineMatch> {
        self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
        for (from, packet) in Packet::receive(self.link.as_deref_mut()?) {
            let Packet::Hello { version, code } = packet else { continue };
            if self.deaf_ticks > 0 {
                continue;
            }
            if version != VERSION {
                let answer = Packet::OtherVersion { version: VERSION.to_owned() };
                self.refuse(from, &answer, NetError::OtherVersion { theirs: plain_text(&version) });
            } else if code.parse().as_ref() != Ok(&self.code) {
                self.refuse(from, &Packet::WrongCode, NetError::WrongCode);
            } else {
                return self.admit(from);
            }
        }
        None
    }

    fn refuse(&mut self, guest: SocketAddr, answer: &Packet, reason: NetError) {
        if let Some(link) = &mut self.link {
            link.send(guest, &answer.encode());
        }
        self.deaf_ticks = TICKS_PER_SECOND;
        self.refused = Some(reason);
    }

    fn admit(&mut self, guest: SocketAddr) -> Option<OnlineMatch> {
        let mut link = self.link.take()?;
        let welcome = Packet::Welcome { token: self.token, offer: Offer::of(&self.setup) }.encode();
        link.send(guest, &welcome);
        let wire = Wire::new(link, guest, self.token, Some(welcome));
        Some(OnlineMatch::new(wire, self.setup.clone(), Player::One))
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

    pub fn poll(&mut self) -> Result<Option<OnlineMatch>, NetError> {
        if self.ticks >= GIVE_UP_TICKS {
            return Err(NetError::NoAnswer);
        }
        let link = self.link.as_deref_mut().ok_or(NetError::NoAnswer)?;
        if self.ticks.is_multiple_of(KNOCK_EVERY_TICKS) {
            let hello = Packet::Hello { version: VERSION.to_owned(), code: self.code.to_string() };
            link.send(self.host, &hello.encode());
        }
        self.ticks += 1;
        for (from, packet) in Packet::receive(link) {
            if from != self.host {
                continue;
            }
            match packet {
                Packet::WrongCode => return Err(NetError::WrongCode),
                Packet::OtherVersion { version } => {
                    return Err(NetError::OtherVersion { theirs: plain_text(&version) });
                }
                Packet::Welcome { token, offer } => {
                    let setup = offer.setup().map_err(NetError::BadMap)?;
                    let link = self.link.take().ok_or(NetError::NoAnswer)?;
                    let wire = Wire::new(link, self.host, token, None);
                    return Ok(Some(OnlineMatch::new(wire, setup, Player::Two)));
                }
                Packet::Hello { .. } | Packet::Game { .. } | Packet::Bye { .. } => {}
            }
        }
        Ok(None)
    }
}
