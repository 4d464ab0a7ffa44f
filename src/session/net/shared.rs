//! Everything that the machines must agree on, and so roll back.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::session::{Match, Phase};
use crate::sim::{Command, Commands, Event, PerPlayer, Player, Setup};

/// A key held from the last moment of play cannot ask for the next match.
const RESULT_TICKS: u16 = 60;

/// One player's keys during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NetInput {
    pub command: Command,
    /// How often they have asked to pause or resume. A count is predicted right by repeating it.
    pub pauses: u8,
    /// How many matches they have asked to go on from.
    pub continues: u8,
}

#[derive(Clone, Debug)]
pub struct SharedState {
    pub setup: Setup,
    pub state: Match,
    /// Counts the matches that are finished and left behind, wrapping.
    pub matches: u8,
    last_inputs: PerPlayer<NetInput>,
}

/// The types that `ggrs` works with.
#[derive(Debug)]
pub struct Rollback;

impl ggrs::Config for Rollback {
    type Input = NetInput;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = SharedState;
    type Address = SocketAddr;
}

impl SharedState {
    pub fn new(setup: Setup) -> Self {
        Self { state: Match::new(&setup), setup, matches: 0, last_inputs: PerPlayer::default() }
    }

    /// Says whether the scene has changed.
    pub fn step(&mut self, inputs: PerPlayer<NetInput>, events: &mut Vec<Event>) -> bool {
        let mut players = self.setup.roster.players();
        if players.any(|player| inputs[player].pauses != self.last_inputs[player].pauses) {
            self.state.set_paused(!self.state.is_paused());
        }
        self.last_inputs = inputs;
        if matches!(self.state.phase(), Phase::Over { ticks: RESULT_TICKS.. })
            && self.setup.roster.players().all(|player| self.is_ready(player))
        {
            self.begin_next_match();
            return true;
        }
        let commands = Commands::from_fn(|player| inputs[player].command);
        self.state.step(commands, commands != Commands::IDLE, events)
    }

    fn begin_next_match(&mut self) {
        let next_stage = self.setup.next_stage(self.state.world());
        self.setup = next_stage.unwrap_or_else(|| self.setup.rematch());
        self.state = Match::new(&self.setup);
        self.matches = self.matches.wrapping_add(1);
    }

    /// Whether a player has asked for the next stage or a rematch.
    pub fn is_ready(&self, player: Player) -> bool {
        self.last_inputs[player].continues != self.matches
    }

    pub fn checksum(&self) -> u128 {
        let waits = u16::from_le_bytes([self.matches, self.state.is_paused().into()]);
        u128::from(self.state.world().checksum()) | u128::from(waits) << 64
    }
}
