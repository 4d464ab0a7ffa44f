use super::CountIn;
use crate::sim::{Commands, Event, Happening, Setup, World};

const GET_READY_TICKS: u16 = 100;
/// A stage's briefing stays this much longer, unless someone presses a key.
const READING_TICKS: u16 = 380;
/// So that the key which ends it does not also fire.
const LET_GO_TICKS: u16 = 18;
const NEXT_ROUND_TICKS: u16 = 55;

/// A world with the waits that people need: get ready, a pause, a freeze on a deciding hit.
#[derive(Clone, Debug, Hash)]
pub struct Match {
    world: World,
    phase: Phase,
    is_paused: bool,
    count_in: CountIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    GetReady { ticks_left: u16 },
    Briefing { ticks_left: u16 },
    AwaitingKey,
    Playing,
    BetweenRounds { ticks_left: u16 },
    Over { ticks: u16 },
}

impl Match {
    pub const BETWEEN_ROUNDS_TICKS: u16 = 80;

    pub fn new(setup: &Setup) -> Self {
        let phase = match setup.map {
            Some(_) if setup.stage.is_some() => {
                Phase::Briefing { ticks_left: GET_READY_TICKS + READING_TICKS }
            }
            Some(_) => Phase::GetReady { ticks_left: GET_READY_TICKS },
            None => Phase::AwaitingKey,
        };
        Self { phase, ..Self::playing(World::new(setup)) }
    }

    pub fn playing(world: World) -> Self {
        let phase =
            if world.outcome().is_some() { Phase::Over { ticks: 0 } } else { Phase::Playing };
        Self { world, phase, is_paused: false, count_in: CountIn::default() }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn count_in(&self) -> CountIn {
        self.count_in
    }

    /// Whether the next tick moves the world on.
    pub fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.is_paused && self.count_in.number().is_none()
    }

    /// A finished match cannot be paused. One that was being played goes on after a count-in.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && self.world.outcome().is_none();
        let is_resuming = !is_paused && self.phase == Phase::Playing;
        self.count_in = if is_resuming { CountIn::START } else { CountIn::default() };
    }

    /// Plays one tick, and says whether the world moved on. `any_key` is whether a person is
    /// pressing anything.
    pub fn step(&mut self, commands: Commands, any_key: bool, events: &mut Vec<Event>) -> bool {
        if self.is_paused || self.count_in.tick() {
            return false;
        }
        let tick_before = self.world.tick();
        self.phase = match self.phase {
            Phase::GetReady { ticks_left: 1 } => Phase::Playing,
            Phase::GetReady { ticks_left } => Phase::GetReady { ticks_left: ticks_left - 1 },
            Phase::Briefing { ticks_left: 1 } => Phase::Playing,
            Phase::Briefing { ticks_left } if any_key && ticks_left <= READING_TICKS => {
                Phase::GetReady { ticks_left: LET_GO_TICKS }
            }
            Phase::Briefing { ticks_left } => Phase::Briefing { ticks_left: ticks_left - 1 },
            Phase::AwaitingKey if !any_key => Phase::AwaitingKey,
            Phase::AwaitingKey | Phase::Playing | Phase::BetweenRounds { ticks_left: 1 } => {
                self.step_world(commands, events)
            }
            Phase::BetweenRounds { ticks_left } => {
                Phase::BetweenRounds { ticks_left: ticks_left - 1 }
            }
            Phase::Over { ticks } => Phase::Over { ticks: ticks.saturating_add(1) },
        };
        self.world.tick() != tick_before
    }

    /// Returns the phase that follows.
    fn step_world(&mut self, commands: Commands, events: &mut Vec<Event>) -> Phase {
        let earlier = events.len();
        self.world.step(commands, events);
        let mut phase = Phase::Playing;
        for event in &events[earlier..] {
            phase = match event.what {
                Happening::Over(_) => Phase::Over { ticks: 0 },
                Happening::RoundOver { .. } => {
                    Phase::BetweenRounds { ticks_left: Self::BETWEEN_ROUNDS_TICKS }
                }
                Happening::RoundBegan => Phase::GetReady { ticks_left: NEXT_ROUND_TICKS },
                _ => phase,
            };
        }
        phase
    }
}
