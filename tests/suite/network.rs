//! The greeting and online play, over a link inside this process.

use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;
use std::{iter, thread};

use proptest::collection::vec;
use proptest::prelude::*;
use tankade::map::{Grid, Map};
use tankade::rules::TICKS_PER_SECOND;
use tankade::session::net::{Guest, Host, Link, NetError, OnlineMatch, Packet};
use tankade::session::{Phase, Seats, Settled};
use tankade::sim::{Chance, Command, Commands, Dir, Event, Happening, Player, Setup};

use crate::seeded;
use crate::setups::{BOTS, on_map, on_stage, random_map};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const TOKEN: u64 = 77;

struct Datagram {
    due_tick: i32,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

/// Datagrams on their way. Time passes in ticks.
struct Traffic {
    chance: Chance,
    tick: i32,
    delay_ticks: RangeInclusive<i32>,
    loss_percent: i32,
    in_flight: Vec<Datagram>,
}

#[derive(Clone)]
struct Port {
    traffic: Rc<RefCell<Traffic>>,
    address: SocketAddr,
}

impl Link for Port {
    fn send(&mut self, to: SocketAddr, bytes: &[u8]) {
        let traffic = &mut *self.traffic.borrow_mut();
        let is_lost = traffic.chance.within(1..=100) <= traffic.loss_percent;
        if is_lost {
            return;
        }
        let due_tick = traffic.tick + traffic.chance.within(traffic.delay_ticks.clone());
        traffic.in_flight.push(Datagram { due_tick, from: self.address, to, bytes: bytes.into() });
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(SocketAddr, usize)> {
        let traffic = &mut *self.traffic.borrow_mut();
        let has_arrived =
            |sent: &Datagram| sent.due_tick <= traffic.tick && sent.to == self.address;
        let index = traffic.in_flight.iter().position(has_arrived)?;
        let Datagram { from, bytes, .. } = traffic.in_flight.remove(index);
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Some((from, bytes.len()))
    }
}

struct FakeNetwork {
    traffic: Rc<RefCell<Traffic>>,
    host_port: Port,
    guest_port: Port,
    stranger_port: Port,
}

impl FakeNetwork {
    fn lossy(delay_ticks: RangeInclusive<i32>, loss_percent: i32) -> Self {
        let chance = Chance::new(5);
        let traffic = Traffic { chance, tick: 0, delay_ticks, loss_percent, in_flight: Vec::new() };
        let traffic = Rc::new(RefCell::new(traffic));
        let port = |number| Port {
            traffic: Rc::clone(&traffic),
            address: (Ipv4Addr::LOCALHOST, number).into(),
        };
        Self { host_port: port(1), guest_port: port(2), stranger_port: port(3), traffic }
    }

    fn with_delay(ticks: i32) -> Self {
        Self::lossy(ticks..=ticks, 0)
    }

    fn tick(&self) {
        self.traffic.borrow_mut().tick += 1;
    }

    fn host(&self, setup: Setup, code: &str) -> Host {
        Host::new(Box::new(self.host_port.clone()), setup, code.parse().unwrap(), TOKEN)
    }

    fn guest(&self, code: &str) -> Guest {
        Guest::new(Box::new(self.guest_port.clone()), self.host_port.address, code.parse().unwrap())
    }

    fn send_as_guest(&self, bytes: &[u8]) {
        self.guest_port.clone().send(self.host_port.address, bytes);
    }

    fn send_as_stranger(&self, bytes: &[u8]) {
        self.stranger_port.clone().send(self.host_port.address, bytes);
    }

    /// Gives the host's match and the guest's, once both are running.
    fn connect(&self, setup: Setup) -> [OnlineMatch; 2] {
        // ggrs repeats lost greetings by the wall clock.
        let is_instant = self.traffic.borrow().delay_ticks == (0..=0);
        let pause = Duration::from_millis(if is_instant { 1 } else { 8 });
        let is_running = |peer: &Option<_>| peer.as_ref().is_some_and(OnlineMatch::is_running);

        let mut host = self.host(setup, "OPEN");
        let mut guest = self.guest("open");
        let mut hosted = None;
        let mut joined = None;
        while !is_running(&hosted) || !is_running(&joined) {
            self.tick();
            if hosted.is_none() {
                hosted = host.poll();
            }
            if joined.is_none() {
                joined = guest.poll().unwrap();
            }
            for peer in [&mut hosted, &mut joined].into_iter().flatten() {
                step_soundly(peer, Command::IDLE, |_| {});
            }
            thread::sleep(pause);
        }
        [hosted.unwrap(), joined.unwrap()]
    }
}

fn hello(version: &str, code: &str) -> Vec<u8> {
    Packet::Hello { version: version.into(), code: code.into() }.encode()
}

fn step_soundly(peer: &mut OnlineMatch, command: Command, on_settled: impl FnMut(Settled)) {
    peer.step(command, on_settled);
    assert_eq!(peer.failure(), None);
}

fn explosions_in(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event.what, Happening::Destroyed { .. })).count()
}

/// A bot at one end of the link, and what it has seen.
struct BotPeer {
    online: OnlineMatch,
    seats: Seats,
    checksums: Vec<u64>,
    real_explosions: usize,
    shown_explosions: usize,
}

impl BotPeer {
    fn new(online: OnlineMatch) -> Self {
        let seats = Seats::new(&online.present().setup, BOTS);
        Self { online, seats, checksums: Vec::new(), real_explosions: 0, shown_explosions: 0 }
    }

    fn step(&mut self) {
        if matches!(self.online.confirmed().state.phase(), Phase::Over { .. }) {
            self.online.go_on();
        }
        let commands = self.seats.commands(self.online.scene(), Commands::IDLE);
        let command = commands[self.online.player()];
        step_soundly(&mut self.online, command, |settled| {
            self.checksums.push(settled.world.checksum());
            self.real_explosions += explosions_in(settled.events);
        });
        self.shown_explosions += explosions_in(self.online.events());
    }
}

#[test]
fn ten_minutes_over_a_bad_link_end_in_equal_checksums_with_nothing_shown_twice() {
    const TICKS: usize = 10 * 60 * TICKS_PER_SECOND as usize;
    /// 75 ms each way, give or take 25: the link keeps time in whole ticks.
    const DELAY_TICKS: RangeInclusive<i32> = 3..=6;
    const LOSS_PERCENT: i32 = 10;
    let network = FakeNetwork::lossy(DELAY_TICKS, LOSS_PERCENT);
    let [mut host, mut guest] = network.connect(on_stage(1, 2)).map(BotPeer::new);
    while host.checksums.len() < TICKS || guest.checksums.len() < TICKS {
        network.tick();
        host.step();
        guest.step();
    }
    assert!(host.checksums[..TICKS] == guest.checksums[..TICKS]);
    assert!(guest.online.confirmed().setup.stage > Some(2));
    // A guess may show an explosion that never was; a repeat at each rollback would multiply them.
    for peer in [&host, &guest] {
        let real = peer.real_explosions;
        let shown = peer.shown_explosions;
        assert!(real > 100, "{real}");
        assert!((real..real * 5 / 4).contains(&shown), "{shown} of {real}");
    }
}

#[test]
fn your_own_tank_answers_within_two_ticks_at_a_ping_of_half_a_second() {
    let network = FakeNetwork::with_delay(15);
    let [mut host, mut guest] = network.connect(on_map("moat", 2));
    let mut guests_tank_after = |command, ticks| {
        for _ in 0..ticks {
            network.tick();
            step_soundly(&mut host, command, |_| {});
            step_soundly(&mut guest, command, |_| {});
        }
        guest.scene().battle().unwrap().tank_of(Player::Two).unwrap().area
    };
    let before = guests_tank_after(Command::IDLE, 400);
    assert_ne!(guests_tank_after(Command::drive(Dir::Left), 2), before);
}

#[test]
fn a_desync_is_reported_and_not_played_through() {
    let network = FakeNetwork::with_delay(1);
    let mut host = network.host(on_map("columns", 2), "A");
    let mut guest = network.guest("A");
    let knock_until_welcomed = |host: &mut Host| loop {
        network.tick();
        network.send_as_guest(&hello(VERSION, "A"));
        if let Some(online) = host.poll() {
            network.tick();
            return online;
        }
    };
    // The guest is welcomed to a match with another seed.
    let mut other_host = network.host(on_map("columns", 2).rematch(), "A");
    let _other_match = knock_until_welcomed(&mut other_host);
    let mut joined = guest.poll().unwrap().unwrap();
    let mut hosted = knock_until_welcomed(&mut host);

    for _ in 0..200 {
        network.tick();
        for peer in [&mut hosted, &mut joined] {
            peer.step(Command::IDLE, |_| {});
            if let Some(failure) = peer.failure() {
                assert_eq!(failure, &NetError::Desync);
                return;
            }
        }
    }
    panic!("neither side noticed");
}

#[test]
fn wrong_guesses_are_answered_once_a_second_and_the_host_keeps_waiting() {
    const SECONDS: u32 = 5;
    const GUESSES_A_TICK: u32 = 5;
    let mut network = FakeNetwork::with_delay(0);
    let mut host = network.host(on_map("moat", 2), "RIGHT");
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        for _ in 0..GUESSES_A_TICK {
            network.send_as_stranger(&hello(VERSION, "WRONG"));
        }
        assert!(host.poll().is_none());
    }
    let answers = iter::from_fn(|| network.stranger_port.receive(&mut [0; 99]));
    assert_eq!(answers.count(), SECONDS as usize);

    network.send_as_stranger(&hello("9.9.9", "RIGHT"));
    assert!(host.poll().is_none());
    assert_eq!(host.refused(), Some(&NetError::OtherVersion { theirs: "9.9.9".into() }));

    for _ in 0..TICKS_PER_SECOND {
        assert!(host.poll().is_none());
    }
    network.send_as_stranger(&hello(VERSION, "right"));
    assert!(host.poll().is_some());
}

#[test]
fn the_guest_gets_a_custom_map_and_checks_it() {
    let map = Map { grid: Grid::default(), ..random_map(3) };
    let setup = Setup::new(Some(map.clone()), 2, 9);
    let [_, joined] = FakeNetwork::with_delay(1).connect(setup.clone());
    assert_eq!(joined.present().setup, setup);

    let off_the_field = Map { players: Some(vec![[900, 0], [0, 0]]), ..map };
    let network = FakeNetwork::with_delay(0);
    let mut guest = network.guest("A");
    assert!(guest.poll().unwrap().is_none());
    let _hosted = network.host(Setup::new(Some(off_the_field), 2, 9), "A").poll();
    assert!(matches!(guest.poll(), Err(NetError::BadMap(_))));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn garbage_and_strangers_do_not_disturb_a_match(bodies in vec(vec(0..8_u8, 0..40), 100)) {
        let network = FakeNetwork::with_delay(0);
        let mut peers = network.connect(on_map("columns", 2));
        for body in &bodies {
            network.send_as_stranger(&Packet::Bye { token: TOKEN }.encode());
            network.send_as_guest(body);
            network.send_as_guest(&Packet::seal(body));
            for peer in &mut peers {
                step_soundly(peer, Command::FIRE, |_| {});
            }
        }
    }
}
