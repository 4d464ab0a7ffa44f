//! A running network game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState,
};

use super::echoes::Echoes;
use super::{Controls, Link, NetError, Packet, Rollback, Table, screening};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Command, Event, Happening, Player, Scene, Setup};

const INPUT_DELAY_TICKS: usize = 1;
/// Play goes on without waiting at pings of up to about a second.
const PREDICTION_TICKS: usize = 30;
const SILENCE: Duration = Duration::from_millis(3500);
const SYNCHRONISING_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A tick that both machines have played with the same keys. Only these are recorded or scored.
pub struct Settled<'a> {
    pub table: &'a Table,
    pub events: &'a [Event],
}

pub struct Online {
    session: P2PSession<Rollback>,
    wire: Rc<RefCell<Wire>>,
    player: Player,
    controls: Controls,
    /// The present, with the peer's latest keys guessed.
    table: Table,
    frame: i32,
    scene: Scene,
    events: Vec<Event>,
    echoes: Echoes,
    /// The past, played again from the keys that have really arrived.
    confirmed: Table,
    confirmed_frame: i32,
    /// The keys of each frame from `confirmed_frame` on.
    unconfirmed: VecDeque<[Controls; 2]>,
    ticks: u32,
    ticks_to_skip: u32,
    failure: Option<NetError>,
}

/// The link, narrowed to the one peer.
struct Wire {
    link: Box<dyn Link>,
    peer: SocketAddr,
    token: u64,
    /// The host repeats this for as long as its guest keeps knocking.
    welcome: Vec<u8>,
    peer_left: bool,
}

struct Socket(Rc<RefCell<Wire>>);

impl ggrs::NonBlockingSocket<SocketAddr> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, to: &SocketAddr) {
        let Wire { link, token, .. } = &mut *self.0.borrow_mut();
        link.send(*to, &Packet::Game { token: *token, message: message.clone() }.encode());
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, ggrs::Message)> {
        let (wire, mut messages) = (&mut *self.0.borrow_mut(), Vec::new());
        for (from, packet) in Packet::receive(&mut *wire.link) {
            match packet {
                _ if from != wire.peer => {}
                Packet::Game { token, message }
                    if token == wire.token && screening::is_safe(&message) =>
                {
                    messages.push((from, message))
                }
                Packet::Bye { token } if token == wire.token => wire.peer_left = true,
                Packet::Hello { .. } if !wire.welcome.is_empty() => {
                    wire.link.send(from, &wire.welcome)
                }
                _ => {}
            }
        }
        messages
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        let bye = Packet::Bye { token: self.token }.encode();
        (0..3).for_each(|_| self.link.send(self.peer, &bye));
    }
}

impl Online {
    pub(super) fn new(
        link: Box<dyn Link>,
        peer: SocketAddr,
        token: u64,
        welcome: Vec<u8>,
        setup: Setup,
        player: Player,
    ) -> Self {
        let wire = Rc::new(RefCell::new(Wire { link, peer, token, welcome, peer_left: false }));
        let session = SessionBuilder::<Rollback>::new()
            .with_input_delay(INPUT_DELAY_TICKS)
            .with_max_prediction_window(PREDICTION_TICKS)
            .with_desync_detection_mode(DesyncDetection::On { interval: 10 })
            .with_disconnect_timeout(SILENCE)
            .add_player(PlayerType::Local, player.index())
            .and_then(|builder| {
                builder.add_player(PlayerType::Remote(peer), player.other().index())
            })
            .and_then(|builder| builder.start_p2p_session(Socket(Rc::clone(&wire))))
            .expect("two players with different handles make a valid session");
        let table = Table::new(setup);
        Self {
            session,
            wire,
            player,
            controls: Controls::default(),
            scene: table.bout.world().scene(),
            confirmed: table.clone(),
            table,
            frame: 0,
            events: Vec::new(),
            echoes: Echoes::default(),
            confirmed_frame: 0,
            unconfirmed: VecDeque::new(),
            ticks: 0,
            ticks_to_skip: 0,
            failure: None,
        }
    }

    /// Plays one tick, and tells `settled` of each confirmed tick that changed the scene.
    /// Once it has failed it stays as it is.
    pub fn step(&mut self, command: Command, settled: impl FnMut(Settled)) -> Result<(), NetError> {
        self.events.clear();
        self.controls.command = command;
        if self.failure.is_none() {
            // ggrs asserts that its peer is sane. One that is not must not take the game down.
            let exchanged = catch_unwind(AssertUnwindSafe(|| self.exchange()));
            match exchanged.unwrap_or(Err(NetError::Desync)) {
                // Keys may have arrived, but none has been played yet.
                Ok(requests) if requests.is_empty() => {}
                Ok(requests) => {
                    requests.into_iter().for_each(|request| self.obey(request));
                    self.scene = self.table.bout.world().scene();
                    self.confirm(settled);
                }
                Err(failure) => self.failure = Some(failure),
            }
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn exchange(&mut self) -> Result<Vec<GgrsRequest<Rollback>>, NetError> {
        self.session.poll_remote_clients();
        self.ticks += 1;
        let mut requests = Ok(Vec::new());
        // Skips are spread out, so that the side that is ahead slows down rather than stops.
        if self.ticks_to_skip > 0 && self.ticks.is_multiple_of(6) {
            self.ticks_to_skip -= 1;
        } else if self.is_running() {
            let added = self.session.add_local_input(self.player.index(), self.controls);
            requests = added.and_then(|()| self.session.advance_frame());
        } else if self.ticks > SYNCHRONISING_TICKS {
            return Err(NetError::PeerLost);
        }
        for event in self.session.events() {
            match event {
                GgrsEvent::Disconnected { .. } => return Err(NetError::PeerLost),
                GgrsEvent::DesyncDetected { .. } => return Err(NetError::Desync),
                GgrsEvent::WaitRecommendation { skip_frames } => self.ticks_to_skip = skip_frames,
                _ => {}
            }
        }
        match requests {
            _ if self.wire.borrow().peer_left => Err(NetError::PeerLeft),
            Err(ggrs::GgrsError::PredictionThreshold) => Ok(Vec::new()),
            requests => requests.map_err(|_| NetError::Desync),
        }
    }

    fn obey(&mut self, request: GgrsRequest<Rollback>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.table.clone()), Some(self.table.checksum()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                if let Some(table) = cell.load() {
                    (self.table, self.frame) = (table, frame);
                    self.unconfirmed.truncate((frame - self.confirmed_frame) as usize);
                    self.echoes.roll_back_to(frame);
                }
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let (controls, mut events) = ([inputs[0].0, inputs[1].0], Vec::new());
                self.table.step(controls, &mut events);
                events.retain(|event| !is_verdict(event) && self.echoes.is_new(self.frame, *event));
                self.events.append(&mut events);
                self.unconfirmed.push_back(controls);
                self.frame += 1;
            }
        }
    }

    fn confirm(&mut self, mut settled: impl FnMut(Settled)) {
        while self.confirmed_frame <= self.session.confirmed_frame()
            && let Some(controls) = self.unconfirmed.pop_front()
        {
            let mut events = Vec::new();
            if self.confirmed.step(controls, &mut events) {
                settled(Settled { table: &self.confirmed, events: &events });
            }
            self.events.extend(events.into_iter().filter(is_verdict));
            self.confirmed_frame += 1;
        }
    }

    pub fn toggle_pause(&mut self) {
        self.controls.pauses = self.controls.pauses.wrapping_add(1);
    }

    /// Asks for the next stage or a rematch, which starts when both have.
    pub fn go_on(&mut self) {
        self.controls.continues = self.confirmed.matches.wrapping_add(1);
    }

    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    pub fn ping_ms(&self) -> Option<u128> {
        self.session.network_stats(self.player.other().index()).ok().map(|stats| stats.ping)
    }

    pub fn player(&self) -> Player {
        self.player
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn confirmed(&self) -> &Table {
        &self.confirmed
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What has happened that was not shown before.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

/// A win or a loss is announced only once it is certain.
fn is_verdict(event: &Event) -> bool {
    matches!(event.what, Happening::Over(_) | Happening::RoundOver { .. })
}
