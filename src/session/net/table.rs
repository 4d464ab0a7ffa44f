//! Everything that the two machines must agree on, and so roll back.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::session::{Bout, CountIn, Phase};
use crate::sim::{Command, Event, Player, Setup};

/// A key held from the last moment of play cannot ask for the next match.
const RESULT_TICKS: u16 = 60;

/// One player's keys during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    pub command: Command,
    /// How often they have asked to pause or resume. A count is predicted right by repeating it.
    pub pauses: u8,
    /// How many matches they have asked to go on from.
    pub continues: u8,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub setup: Setup,
    pub bout: Bout,
    /// Counts the matches that are finished and left behind, wrapping.
    pub matches: u8,
    pub paused: bool,
    pub count_in: CountIn,
    last: [Controls; 2],
}

/// The types that `ggrs` works with.
#[derive(Debug)]
pub struct Rollback;

impl ggrs::Config for Rollback {
    type Input = Controls;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Table;
    type Address = SocketAddr;
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self {
            bout: Bout::new(&setup),
            setup,
            matches: 0,
            paused: false,
            count_in: CountIn::default(),
            last: Default::default(),
        }
    }

    /// Says whether the scene has changed.
    pub fn step(&mut self, controls: [Controls; 2], events: &mut Vec<Event>) -> bool {
        let last = std::mem::replace(&mut self.last, controls);
        self.paused ^= (0..2).any(|seat| controls[seat].pauses != last[seat].pauses);
        if let Phase::Over { ticks } = self.bout.phase() {
            self.paused = false;
            if ticks >= RESULT_TICKS && Player::BOTH.iter().all(|&player| self.is_ready(player)) {
                self.setup = self
                    .setup
                    .next_stage(self.bout.world())
                    .unwrap_or_else(|| self.setup.rematch());
                (self.bout, self.matches) = (Bout::new(&self.setup), self.matches.wrapping_add(1));
                return true;
            }
        }
        if self.paused {
            let is_playing = self.bout.phase() == Phase::Playing;
            self.count_in = if is_playing { CountIn::START } else { CountIn::default() };
            return false;
        }
        if self.count_in.tick() {
            return false;
        }
        let commands = controls.map(|controls| controls.command);
        self.bout.step(commands, commands != [Command::IDLE; 2], events)
    }

    /// Whether a player has asked for the next stage or a rematch.
    pub fn is_ready(&self, player: Player) -> bool {
        self.last[player.index()].continues != self.matches
    }

    pub fn checksum(&self) -> u128 {
        let waits = u16::from_le_bytes([self.matches, self.paused.into()]);
        u128::from(self.bout.world().checksum()) | u128::from(waits) << 64
    }
}
