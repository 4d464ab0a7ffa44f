//! A running network game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};

use super::echoes::Echoes;
use super::wire::{Socket, Wire};
use super::{NetError, NetInput, Rollback, SharedState};
use crate::rules::TICKS_PER_SECOND;
use crate::session::{Driver, Drivers, Settled};
use crate::sim::{Command, Event, Happening, PerPlayer, Player, Scene, Setup};

const INPUT_DELAY_TICKS: usize = 1;
/// Play goes on without waiting at pings of up to about a second.
const PREDICTION_TICKS: usize = 30;
const COMPARE_EVERY_TICKS: u32 = 10;
/// Skips are spread out, so that the side that is ahead slows down rather than stops.
const SKIP_EVERY_TICKS: u32 = 6;
const SILENCE: Duration = Duration::from_millis(3500);
const SYNCHRONISING_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A match in which one player is at this machine and the others are at the peer's.
pub struct OnlineMatch {
    session: P2PSession<Rollback>,
    wire: Rc<RefCell<Wire>>,
    player: Player,
    input: NetInput,
    /// With the peer's latest keys guessed.
    present: SharedState,
    frame: i32,
    scene: Scene,
    events: Vec<Event>,
    echoes: Echoes,
    /// The past, played again from the keys that have really arrived.
    confirmed: SharedState,
    confirmed_frame: i32,
    /// The keys of each frame from `confirmed_frame` on.
    unconfirmed: VecDeque<PerPlayer<NetInput>>,
    ticks: u32,
    ticks_to_skip: u32,
    failure: Option<NetError>,
}

impl OnlineMatch {
    pub(super) fn new(wire: Wire, setup: Setup, player: Player) -> Self {
        let wire = Rc::new(RefCell::new(wire));
        let session = start_session(&wire, &setup, player)
            .expect("a roster's players have different handles, which makes a valid session");
        let present = SharedState::new(setup);
        Self {
            session,
            wire,
            player,
            input: NetInput::default(),
            scene: present.state.world().scene(),
            confirmed: present.clone(),
            present,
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

    /// Plays one tick, and tells `on_settled` of each confirmed tick that changed the scene.
    /// Once it has failed it stays as it is.
    pub fn step(&mut self, command: Command, on_settled: impl FnMut(Settled)) {
        self.events.clear();
        self.input.command = command;
        if self.failure.is_some() {
            return;
        }
        // ggrs asserts that its peer is sane. One that is not must not take the game down.
        let exchanged = catch_unwind(AssertUnwindSafe(|| self.exchange()));
        match exchanged.unwrap_or(Err(NetError::Desync)) {
            // Keys may have arrived, but none has been played yet.
            Ok(requests) if requests.is_empty() => {}
            Ok(requests) => {
                for request in requests {
                    self.obey(request);
                }
                self.scene = self.present.state.world().scene();
                self.confirm(on_settled);
            }
            Err(failure) => self.failure = Some(failure),
        }
    }

    fn exchange(&mut self) -> Result<Vec<GgrsRequest<Rollback>>, NetError> {
        self.session.poll_remote_clients();
        self.ticks += 1;
        let mut requests = Ok(Vec::new());
        if self.ticks_to_skip > 0 && self.ticks.is_multiple_of(SKIP_EVERY_TICKS) {
            self.ticks_to_skip -= 1;
        } else if self.is_running() {
            let added = self.session.add_local_input(self.player.index(), self.input);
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
        if self.wire.borrow().has_peer_left {
            return Err(NetError::PeerLeft);
        }
        match requests {
            Ok(requests) => Ok(requests),
            Err(GgrsError::PredictionThreshold) => Ok(Vec::new()),
            Err(_) => Err(NetError::Desync),
        }
    }

    fn obey(&mut self, request: GgrsRequest<Rollback>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.present.clone()), Some(self.present.checksum()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                if let Some(saved) = cell.load() {
                    self.present = saved;
                    self.frame = frame;
                    self.unconfirmed.truncate((frame - self.confirmed_frame) as usize);
                    self.echoes.roll_back_to(frame);
                }
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let inputs: Vec<NetInput> = inputs.into_iter().map(|(input, _)| input).collect();
                let inputs = PerPlayer::of(&inputs);
                let mut events = Vec::new();
                self.present.step(inputs, &mut events);
                events.retain(|event| !is_verdict(event) && self.echoes.is_new(self.frame, *event));
                self.events.append(&mut events);
                self.unconfirmed.push_back(inputs);
                self.frame += 1;
            }
        }
    }

    fn confirm(&mut self, mut on_settled: impl FnMut(Settled)) {
        while self.confirmed_frame <= self.session.confirmed_frame()
            && let Some(inputs) = self.unconfirmed.pop_front()
        {
            let mut events = Vec::new();
            if self.confirmed.step(inputs, &mut events) {
                let setup = &self.confirmed.setup;
                let world = self.confirmed.state.world();
                on_settled(Settled { setup, world, scene: &world.scene(), events: &events });
            }
            self.events.extend(events.into_iter().filter(is_verdict));
            self.confirmed_frame += 1;
        }
    }

    pub fn toggle_pause(&mut self) {
        self.input.pauses = self.input.pauses.wrapping_add(1);
    }

    /// Asks for the next stage or a rematch, which starts when everyone has.
    pub fn go_on(&mut self) {
        self.input.continues = self.confirmed.matches.wrapping_add(1);
    }

    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    pub fn failure(&self) -> Option<&NetError> {
        self.failure.as_ref()
    }

    pub fn ping_ms(&self) -> Option<u128> {
        let stats = self.session.network_stats(self.remote_players().next()?.index());
        Some(stats.ok()?.ping)
    }

    pub fn player(&self) -> Player {
        self.player
    }

    pub fn remote_players(&self) -> impl Iterator<Item = Player> {
        self.present.setup.roster.players().filter(|&player| player != self.player)
    }

    pub fn drivers_with(&self, others: Driver) -> Drivers {
        Drivers::from_fn(|player| if player == self.player { Driver::Human } else { others })
    }

    pub fn present(&self) -> &SharedState {
        &self.present
    }

    pub fn confirmed(&self) -> &SharedState {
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

fn start_session(
    wire: &Rc<RefCell<Wire>>,
    setup: &Setup,
    local: Player,
) -> Result<P2PSession<Rollback>, GgrsError> {
    let peer = wire.borrow().peer;
    let mut builder = SessionBuilder::<Rollback>::new()
        .with_num_players(setup.roster.count())?
        .with_input_delay(INPUT_DELAY_TICKS)
        .with_max_prediction_window(PREDICTION_TICKS)
        .with_desync_detection_mode(DesyncDetection::On { interval: COMPARE_EVERY_TICKS })
        .with_disconnect_timeout(SILENCE);
    for player in setup.roster.players() {
        let place = if player == local { PlayerType::Local } else { PlayerType::Remote(peer) };
        builder = builder.add_player(place, player.index())?;
    }
    builder.start_p2p_session(Socket(Rc::clone(wire)))
}

/// A win or a loss is announced only once it is certain.
fn is_verdict(event: &Event) -> bool {
    matches!(event.what, Happening::Over(_) | Happening::RoundOver { .. })
}
