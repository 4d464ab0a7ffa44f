//! Rollback, and the greeting, over a link inside this process.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use proptest::prelude::*;
use tankade::rules::Difficulty;
use tankade::session::Drivers;
use tankade::session::net::*;
use tankade::session::{Driver, Phase, Seats, Settled};
use tankade::sim::Commands;
use tankade::sim::{Chance, Command, Dir, Event, Happening, PerPlayer, Player, Setup};

use crate::rig::on_map;

const BOTS: Drivers = Drivers::all(Driver::Bot(Difficulty::Normal));

fn all_games() -> [Setup; 4] {
    [
        on_map("columns", 2),
        on_map("frozen-lake", 2),
        Setup::for_stage(36, 2, 1).unwrap(),
        Setup::new(None, 2, 1),
    ]
}

/// Rolls back and replays every frame. `meddle` may change the keys of each frame that is played.
fn sync_test(
    setup: Setup,
    mut meddle: impl FnMut(&mut PerPlayer<NetInput>),
) -> Result<(), GgrsError> {
    let mut session =
        SessionBuilder::<Rollback>::new().with_check_distance(7).start_synctest_session()?;
    let (mut seats, mut shared) = (Seats::new(&setup, BOTS), SharedState::new(setup));
    for frame in 0..1500 {
        let commands = seats.commands(&shared.state.world().scene(), Commands::IDLE);
        for player in shared.setup.roster.players() {
            let command = commands[player];
            session.add_local_input(
                player.index(),
                NetInput {
                    command: if frame == 0 { Command::FIRE } else { command },
                    ..NetInput::default()
                },
            )?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(shared.clone()), Some(shared.checksum()))
                }
                GgrsRequest::LoadGameState { cell, .. } => shared = cell.load().unwrap(),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut controls = PerPlayer::of(&[inputs[0].0, inputs[1].0]);
                    meddle(&mut controls);
                    shared.step(controls, &mut Vec::new());
                }
            }
        }
    }
    assert!(shared.state.world().tick() > 300);
    Ok(())
}

#[test]
fn every_game_passes_the_sync_test() {
    for setup in all_games() {
        assert_eq!(sync_test(setup, |_| {}), Ok(()));
    }
}

#[test]
fn the_sync_test_catches_planted_hidden_state() {
    for setup in all_games() {
        let mut hidden = 0;
        let result = sync_test(setup, |controls| {
            hidden += 1;
            if hidden % 997 == 0 {
                controls[Player::One].command = Command::drive(Dir::Left);
            }
        });
        assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
    }
}

/// Datagrams on their way. Time passes in ticks.
struct Ether {
    chance: Chance,
    now: i32,
    delay_ticks: std::ops::RangeInclusive<i32>,
    loss_percent: i32,
    /// When each arrives, from where and to where.
    flying: Vec<(i32, SocketAddr, SocketAddr, Vec<u8>)>,
}

#[derive(Clone)]
struct Port(Rc<RefCell<Ether>>, SocketAddr);

impl Link for Port {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let ether = &mut *self.0.borrow_mut();
        if ether.chance.within(1..=100) > ether.loss_percent {
            ether.flying.push((
                ether.now + ether.chance.within(ether.delay_ticks.clone()),
                self.1,
                to,
                datagram.to_vec(),
            ));
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(SocketAddr, usize)> {
        let ether = &mut *self.0.borrow_mut();
        let index =
            ether.flying.iter().position(|&(due, _, to, _)| due <= ether.now && to == self.1)?;
        let (_, from, _, datagram) = ether.flying.remove(index);
        buffer[..datagram.len()].copy_from_slice(&datagram);
        Some((from, datagram.len()))
    }
}

/// The host's, the guest's and a stranger's.
fn ports(delay_ticks: std::ops::RangeInclusive<i32>, loss_percent: i32) -> [Port; 3] {
    let ether = Rc::new(RefCell::new(Ether {
        chance: Chance::new(5),
        now: 0,
        delay_ticks,
        loss_percent,
        flying: Vec::new(),
    }));
    [1, 2, 3].map(|port| Port(Rc::clone(&ether), ([127, 0, 0, 1], port).into()))
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn step_soundly(peer: &mut OnlineMatch, command: Command, on_settled: impl FnMut(Settled)) {
    peer.step(command, on_settled);
    assert_eq!(peer.failure(), None);
}

/// Connects two players, and has them both running.
fn connect(setup: Setup, [host_port, guest_port, _]: &[Port; 3]) -> [OnlineMatch; 2] {
    let mut host = Host::new(Box::new(host_port.clone()), setup, code("OPEN"), 77);
    let mut guest = Guest::new(Box::new(guest_port.clone()), host_port.1, code("open"));
    let mut peers = [None, None];
    while !peers.iter().all(|peer| peer.as_ref().is_some_and(OnlineMatch::is_running)) {
        host_port.0.borrow_mut().now += 1;
        peers[0] = peers[0].take().or_else(|| host.poll());
        peers[1] = peers[1].take().or_else(|| guest.poll().unwrap());
        peers.iter_mut().flatten().for_each(|peer| step_soundly(peer, Command::IDLE, |_| {}));
        // ggrs repeats lost greetings by the wall clock.
        std::thread::sleep(std::time::Duration::from_millis(
            if host_port.0.borrow().delay_ticks == (0..=0) { 1 } else { 8 },
        ));
    }
    peers.map(Option::unwrap)
}

#[test]
fn ten_minutes_over_a_bad_link_end_in_equal_checksums_with_nothing_shown_twice() {
    // 75 ms each way, give or take 25: the link keeps time in whole ticks.
    let ports = ports(3..=6, 10);
    let mut peers = connect(Setup::for_stage(1, 2, 1).unwrap(), &ports);
    let (mut checksums, mut shown, mut real) = ([Vec::new(), Vec::new()], [0; 2], [0; 2]);
    let mut seats = [0, 1].map(|_| Seats::new(&peers[0].present().setup, BOTS));
    let is_blast = |event: &&Event| matches!(event.what, Happening::Destroyed { .. });
    while checksums.iter().any(|list| list.len() < 36_000) {
        ports[0].0.borrow_mut().now += 1;
        for (seat, peer) in peers.iter_mut().enumerate() {
            if matches!(peer.confirmed().state.phase(), Phase::Over { .. }) {
                peer.go_on();
            }
            let command = seats[seat].commands(peer.scene(), Commands::IDLE)[peer.player()];
            let settle = |settled: Settled| {
                checksums[seat].push(settled.world.checksum());
                real[seat] += settled.events.iter().filter(is_blast).count();
            };
            step_soundly(peer, command, settle);
            shown[seat] += peer.events().iter().filter(is_blast).count();
        }
    }
    assert!(
        checksums[0][..36_000] == checksums[1][..36_000]
            && peers[1].confirmed().setup.stage > Some(2)
    );
    // A guess may show an explosion that never was; a repeat at each rollback would multiply them.
    assert!((0..2).all(|seat| real[seat] > 100 && (real[seat]..real[seat] * 5 / 4).contains(&shown[seat])), "{shown:?} of {real:?}");
}

#[test]
fn your_own_tank_answers_within_two_ticks_at_a_ping_of_half_a_second() {
    let ports = ports(15..=15, 0);
    let mut peers = connect(on_map("moat", 2), &ports);
    let mut step = |command| {
        ports[0].0.borrow_mut().now += 1;
        peers.iter_mut().for_each(|peer| step_soundly(peer, command, |_| {}));
        peers[1].scene().battle().unwrap().tank_of(Player::Two).unwrap().area
    };
    let before = (0..400).map(|_| step(Command::IDLE)).last().unwrap();
    step(Command::drive(Dir::Left));
    assert_ne!(step(Command::drive(Dir::Left)), before);
}

#[test]
fn a_desync_is_reported_and_not_played_through() {
    let ports = ports(1..=1, 0);
    let mut host = Host::new(Box::new(ports[0].clone()), on_map("columns", 2), code("A"), 77);
    let mut guest = Guest::new(Box::new(ports[1].clone()), ports[0].1, code("A"));
    // The guest is welcomed to a match with another seed.
    let mut other =
        Host::new(Box::new(ports[0].clone()), on_map("columns", 2).rematch(), code("A"), 77);
    let mut knock = |host: &mut Host| loop {
        ports[0].0.borrow_mut().now += 1;
        ports[1].clone().send(
            ports[0].1,
            &Packet::Hello { version: env!("CARGO_PKG_VERSION").into(), code: "A".into() }.encode(),
        );
        if let Some(online) = host.poll() {
            ports[0].0.borrow_mut().now += 1;
            break (online, guest.poll());
        }
    };
    let (_welcomer, joined) = knock(&mut other);
    let mut peers = [knock(&mut host).0, joined.unwrap().unwrap()];
    let failure = (0..200).find_map(|_| {
        ports[0].0.borrow_mut().now += 1;
        peers.iter_mut().find_map(|peer| {
            peer.step(Command::IDLE, |_| {});
            peer.failure().cloned()
        })
    });
    assert_eq!(failure, Some(NetError::Desync));
}

#[test]
fn wrong_guesses_are_answered_once_a_second_and_the_host_keeps_waiting() {
    let [host_port, _, mut stranger] = ports(0..=0, 0);
    let mut host = Host::new(Box::new(host_port.clone()), on_map("moat", 2), code("RIGHT"), 77);
    let hello = |version: &str, code: &str| {
        Packet::Hello { version: version.into(), code: code.into() }.encode()
    };
    for _ in 0..300 {
        (0..5).for_each(|_| stranger.send(host_port.1, &hello(env!("CARGO_PKG_VERSION"), "WRONG")));
        assert!(host.poll().is_none());
    }
    assert_eq!(std::iter::from_fn(|| stranger.receive(&mut [0; 99])).count(), 5);
    stranger.send(host_port.1, &hello("9.9.9", "RIGHT"));
    assert!(host.poll().is_none());
    assert_eq!(host.refused(), Some(&NetError::OtherVersion { theirs: "9.9.9".into() }));
    (0..60).for_each(|_| assert!(host.poll().is_none()));
    stranger.send(host_port.1, &hello(env!("CARGO_PKG_VERSION"), "right"));
    assert!(host.poll().is_some());
}

#[test]
fn the_guest_gets_a_custom_map_and_checks_it() {
    let mut map = crate::invariants::random_map(3);
    map.grid = tankade::map::Grid::default();
    let setup = Setup::new(Some(map.clone()), 2, 9);
    assert_eq!(connect(setup.clone(), &ports(1..=1, 0))[1].present().setup, setup);

    map.players = Some([[900, 0], [0, 0]]);
    let [host_port, guest_port, _] = ports(0..=0, 0);
    let mut guest = Guest::new(Box::new(guest_port), host_port.1, code("A"));
    assert!(guest.poll().unwrap().is_none());
    let _online = Host::new(Box::new(host_port), Setup::new(Some(map), 2, 9), code("A"), 1).poll();
    assert!(matches!(guest.poll(), Err(NetError::BadMap(_))));
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn garbage_and_strangers_do_not_disturb_a_match(bodies in prop::collection::vec(prop::collection::vec(0..8_u8, 0..40), 100)) {
        let mut ports = ports(0..=0, 0);
        let mut peers = connect(on_map("columns", 2), &ports);
        let host = ports[0].1;
        for body in &bodies {
            ports[2].send(host, &Packet::Bye { token: 77 }.encode());
            ports[1].send(host, body);
            ports[1].send(host, &Packet::seal(body));
            for peer in &mut peers {
                step_soundly(peer, Command::FIRE, |_| {});
            }
        }
    }
}
