use super::CountIn;
use crate::rules::Contest;
use crate::sim::{Commands, Event, Happening, Plan, Setup, World};

const GET_READY_TICKS: u16 = 100;
/// A stage's briefing stays this much longer, unless someone presses a key.
const READING_TICKS: u16 = 380;
/// So that the key which ends it does not also fire.
const LET_GO_TICKS: u16 = 18;

#[derive(Clone, Copy, Debug, Hash)]
struct Waits {
    after_round_ticks: u16,
    before_round_ticks: u16,
}

impl Waits {
    const USUAL: Self =
        Self { after_round_ticks: Match::BETWEEN_ROUNDS_TICKS, before_round_ticks: 55 };

    /// A new arena needs a longer look than an old one, and a deciding hit is shown again.
    fn of(setup: &Setup) -> Self {
        match &setup.plan {
            Plan::OneField => Self::USUAL,
            Plan::Gauntlet(_) => Self { before_round_ticks: 150, ..Self::USUAL },
            Plan::Party(party) => {
                let has_repeat = party.options.contest == Contest::Standing;
                let repeat_ticks = if has_repeat { Match::REPEAT_TICKS } else { 0 };
                let after_round_ticks = Match::BETWEEN_ROUNDS_TICKS + repeat_ticks;
                Self { after_round_ticks, before_round_ticks: GET_READY_TICKS }
            }
        }
    }
}

/// A world with the waits that people need: get ready, a pause, a freeze on a deciding hit.
#[derive(Clone, Debug, Hash)]
pub struct Match {
    world: World,
    phase: Phase,
    is_paused: bool,
    count_in: CountIn,
    waits: Waits,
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
    /// For showing a party's deciding hit again.
    pub const REPEAT_TICKS: u16 = 170;

    pub fn new(setup: &Setup) -> Self {
        let world = World::new(setup);
        let phase = if setup.stage.is_some() {
            Phase::Briefing { ticks_left: GET_READY_TICKS + READING_TICKS }
        } else if setup.rules().is_none() {
            Phase::AwaitingKey
        } else if world.scene().choice().is_some() {
            Phase::Playing
        } else {
            Phase::GetReady { ticks_left: GET_READY_TICKS }
        };
        Self { phase, waits: Waits::of(setup), ..Self::playing(world) }
    }

    pub fn playing(world: World) -> Self {
        let phase =
            if world.outcome().is_some() { Phase::Over { ticks: 0 } } else { Phase::Playing };
        Self { world, phase, is_paused: false, count_in: CountIn::default(), waits: Waits::USUAL }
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
        let is_resuming =
            !is_paused && self.phase == Phase::Playing && self.world.scene().choice().is_none();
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
                    Phase::BetweenRounds { ticks_left: self.waits.after_round_ticks }
                }
                Happening::RoundBegan => {
                    Phase::GetReady { ticks_left: self.waits.before_round_ticks }
                }
                _ => phase,
            };
        }
        phase
    }
}
