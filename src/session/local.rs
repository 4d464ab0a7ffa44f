use super::history::History;
use super::replay::Recorder;
use super::{Bout, Driver, Seats};
use crate::sim::{Command, Event, Scene, Setup, World};

/// Rewinding runs this many times as fast as play.
const REWIND_TICKS: usize = 2;

/// A match played on this machine.
#[derive(Debug)]
pub struct Session {
    setup: Setup,
    drivers: [Driver; 2],
    seats: Seats,
    bout: Bout,
    scene: Scene,
    events: Vec<Event>,
    /// Absent where rewinding would be unfair or nobody could ask for it.
    history: Option<History>,
    was_rewound: bool,
    recorder: Option<Recorder>,
}

impl Session {
    pub fn new(setup: Setup, drivers: [Driver; 2]) -> Self {
        let bout = match drivers.contains(&Driver::Human) {
            true => Bout::new(&setup),
            false => Bout::playing(World::new(&setup)),
        };
        Self::resume(setup, drivers, bout)
    }

    pub fn resume(setup: Setup, drivers: [Driver; 2], bout: Bout) -> Self {
        let humans = setup.players().iter().filter(|p| drivers[p.index()] == Driver::Human).count();
        let may_rewind = humans == 1 || humans == 2 && !setup.game().is_versus();
        Self {
            seats: Seats::new(&setup, drivers),
            scene: bout.world().scene(),
            events: Vec::with_capacity(64),
            history: may_rewind.then(|| History::starting_with(bout.world())),
            was_rewound: false,
            recorder: None,
            setup,
            drivers,
            bout,
        }
    }

    pub fn record_with(&mut self, mut recorder: Recorder) {
        recorder.push(&self.scene, &[]);
        self.recorder = Some(recorder);
    }

    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        self.recorder.as_mut()
    }

    pub fn take_recorder(&mut self) -> Option<Recorder> {
        self.recorder.take()
    }

    pub fn step(&mut self, humans: [Command; 2]) {
        self.events.clear();
        let commands = self.seats.commands(&self.scene, humans);
        if self.bout.step(commands, humans != [Command::IDLE; 2], &mut self.events) {
            self.scene = self.bout.world().scene();
            if let Some(history) = &mut self.history {
                history.add(commands, self.bout.world());
            }
            if let Some(recorder) = &mut self.recorder {
                recorder.push(&self.scene, &self.events);
            }
        }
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
        let Some(world) = self
            .history
            .as_mut()
            .and_then(|history| history.take_back(REWIND_TICKS, &mut self.events))
        else {
            return false;
        };
        (self.scene, self.bout, self.was_rewound) = (world.scene(), Bout::playing(world), true);
        true
    }

    pub fn was_rewound(&self) -> bool {
        self.was_rewound
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn drivers(&self) -> [Driver; 2] {
        self.drivers
    }

    pub fn bout(&self) -> &Bout {
        &self.bout
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
