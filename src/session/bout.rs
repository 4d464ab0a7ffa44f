use crate::sim::{Command, Event, Happening, Setup, World};

/// A match with the waits that people need: get ready, a freeze on a deciding hit, the end.
#[derive(Clone, Debug, Hash)]
pub struct Bout {
    world: World,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    GetReady { ticks_left: u16 },
    AwaitingKey,
    Playing,
    BetweenRounds { ticks_left: u16 },
    Over { ticks: u16 },
}

impl Bout {
    const GET_READY_TICKS: u16 = 100;
    const NEXT_ROUND_TICKS: u16 = 55;
    pub const BETWEEN_ROUNDS_TICKS: u16 = 80;

    pub fn new(setup: &Setup) -> Self {
        let phase = match setup.map {
            Some(_) => Phase::GetReady { ticks_left: Self::GET_READY_TICKS },
            None => Phase::AwaitingKey,
        };
        Self { world: World::new(setup), phase }
    }

    pub fn playing(world: World) -> Self {
        let phase = world.outcome().map_or(Phase::Playing, |_| Phase::Over { ticks: 0 });
        Self { world, phase }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Plays one tick, and says whether the world moved on. `any_key` is whether a person is
    /// pressing anything.
    pub fn step(&mut self, commands: [Command; 2], any_key: bool, events: &mut Vec<Event>) -> bool {
        let (tick, earlier) = (self.world.tick(), events.len());
        self.phase = match self.phase {
            Phase::GetReady { ticks_left: 1 } => Phase::Playing,
            Phase::GetReady { ticks_left } => Phase::GetReady { ticks_left: ticks_left - 1 },
            Phase::AwaitingKey if !any_key => Phase::AwaitingKey,
            Phase::AwaitingKey | Phase::Playing | Phase::BetweenRounds { ticks_left: 1 } => {
                self.world.step(commands, events);
                let wait = events[earlier..].iter().rev().find_map(|event| match event.what {
                    Happening::Over(_) => Some(Phase::Over { ticks: 0 }),
                    Happening::RoundOver { .. } => {
                        Some(Phase::BetweenRounds { ticks_left: Self::BETWEEN_ROUNDS_TICKS })
                    }
                    Happening::RoundBegan => {
                        Some(Phase::GetReady { ticks_left: Self::NEXT_ROUND_TICKS })
                    }
                    _ => None,
                });
                wait.unwrap_or(Phase::Playing)
            }
            Phase::BetweenRounds { ticks_left } => {
                Phase::BetweenRounds { ticks_left: ticks_left - 1 }
            }
            Phase::Over { ticks } => Phase::Over { ticks: ticks.saturating_add(1) },
        };
        self.world.tick() != tick
    }
}
