use super::history::History;
use super::{Drivers, Match, Seats};
use crate::sim::{Commands, Event, Scene, Setup, World};

/// Rewinding runs this many times as fast as play.
const REWIND_TICKS: usize = 2;
/// More than one tick ever has in play, so that playing allocates nothing.
const EVENTS_A_TICK: usize = 128;
const FULL_SPEED_PERCENT: u8 = 100;

/// A match played on this machine.
#[derive(Debug)]
pub struct LocalMatch {
    setup: Setup,
    drivers: Drivers,
    seats: Seats,
    state: Match,
    scene: Scene,
    events: Vec<Event>,
    /// Absent where rewinding would be unfair or nobody could ask for it.
    history: Option<History>,
    /// Hundredths of a tick that a slowed game has saved up.
    pace: u8,
    was_slowed: bool,
    was_rewound: bool,
}

impl LocalMatch {
    pub fn new(setup: Setup, drivers: Drivers) -> Self {
        let has_people = drivers.humans(setup.roster).next().is_some();
        let state =
            if has_people { Match::new(&setup) } else { Match::playing(World::new(&setup)) };
        Self::resume(setup, drivers, state)
    }

    pub fn resume(setup: Setup, drivers: Drivers, state: Match) -> Self {
        let roster = setup.roster;
        let mut teams = drivers.humans(roster).map(|player| roster.team_of(player));
        let are_partners = teams.next().is_some_and(|first| teams.all(|team| team == first));
        let may_rewind = are_partners && setup.game().has_rewind();
        Self {
            seats: Seats::new(&setup, drivers),
            scene: state.world().scene(),
            events: Vec::with_capacity(EVENTS_A_TICK),
            history: may_rewind.then(|| History::starting_with(state.world())),
            pace: 0,
            was_slowed: false,
            was_rewound: false,
            setup,
            drivers,
            state,
        }
    }

    /// Says whether a game at this speed steps on this tick. Only play is slowed, not the waits.
    pub fn is_step_due(&mut self, speed_percent: u8) -> bool {
        if !self.state.is_running() || speed_percent >= FULL_SPEED_PERCENT {
            return true;
        }
        self.was_slowed = true;
        self.pace += speed_percent;
        let is_due = self.pace >= FULL_SPEED_PERCENT;
        self.pace %= FULL_SPEED_PERCENT;
        is_due
    }

    /// Plays one tick with what the people press, and says whether the scene has changed.
    pub fn step(&mut self, pressed: Commands) -> bool {
        self.events.clear();
        let commands = self.seats.commands(&self.scene, pressed);
        if !self.state.step(commands, pressed != Commands::IDLE, &mut self.events) {
            return false;
        }
        self.scene = self.state.world().scene();
        if let Some(history) = &mut self.history {
            history.add(commands, self.state.world());
        }
        true
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.state.set_paused(is_paused);
    }

    pub fn may_rewind(&self) -> bool {
        self.history.is_some()
    }

    /// How much of the ten seconds is in store, from 0 to 1.
    pub fn rewind_left(&self) -> f32 {
        self.history.as_ref().map_or(0.0, History::fullness)
    }

    /// Goes back a moment, unless there is none left.
    pub fn rewind(&mut self) -> bool {
        self.events.clear();
        let Some(history) = &mut self.history else { return false };
        let Some(world) = history.take_back(REWIND_TICKS, &mut self.events) else { return false };
        self.scene = world.scene();
        self.state = Match::playing(world);
        self.was_rewound = true;
        true
    }

    pub fn was_slowed(&self) -> bool {
        self.was_slowed
    }

    pub fn was_rewound(&self) -> bool {
        self.was_rewound
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn drivers(&self) -> Drivers {
        self.drivers
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
