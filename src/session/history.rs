//! The last ten seconds of a match, kept small: a world every half second, and the commands since.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Commands, Event, World};

const STRETCH_TICKS: usize = 30;
const KEPT_SECONDS: usize = 10;
const STRETCHES: usize = KEPT_SECONDS * TICKS_PER_SECOND as usize / STRETCH_TICKS;

#[derive(Debug)]
struct Stretch {
    start: World,
    commands: ArrayVec<Commands, STRETCH_TICKS>,
}

#[derive(Debug)]
pub struct History(VecDeque<Stretch>);

impl History {
    pub fn starting_with(world: &World) -> Self {
        let mut history = Self(VecDeque::with_capacity(STRETCHES + 1));
        history.begin_stretch(world);
        history
    }

    fn begin_stretch(&mut self, world: &World) {
        if self.0.len() > STRETCHES {
            self.0.pop_front();
        }
        self.0.push_back(Stretch { start: world.clone(), commands: ArrayVec::new() });
    }

    /// Notes that `commands` led to `world`.
    pub fn add(&mut self, commands: Commands, world: &World) {
        let Some(stretch) = self.0.back_mut() else { return };
        stretch.commands.push(commands);
        if stretch.commands.is_full() {
            self.begin_stretch(world);
        }
    }

    /// Forgets up to `ticks`, and gives the world as it was before them. `scratch` is left empty.
    pub fn take_back(&mut self, ticks: usize, scratch: &mut Vec<Event>) -> Option<World> {
        if self.0.len() > 1 {
            self.0.pop_back_if(|stretch| stretch.commands.is_empty());
        }
        let Stretch { start, commands } =
            self.0.back_mut().filter(|stretch| !stretch.commands.is_empty())?;
        commands.truncate(commands.len().saturating_sub(ticks));
        let mut world = start.clone();
        for &commands in commands.iter() {
            world.step(commands, scratch);
            scratch.clear();
        }
        Some(world)
    }

    /// From 0 to 1.
    pub fn fullness(&self) -> f32 {
        let ticks: usize = self.0.iter().map(|stretch| stretch.commands.len()).sum();
        (ticks as f32 / (STRETCHES * STRETCH_TICKS) as f32).min(1.0)
    }
}
