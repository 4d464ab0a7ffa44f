//! Keeps, ages and draws particles, marks on the ground and shake.

mod bursts;
mod events;
mod mark;
mod particle;

use arrayvec::ArrayVec;

use super::art::scatter;
use super::art::tank::Model;
use super::{Look, rect_of};
use crate::gfx::Canvas;
use crate::sim::{Battle, Chance, Event, Scene};
use mark::Mark;
use particle::Particle;

pub const MAX_SHAKE_PX: i32 = 5;
/// Shake is counted in tenths of a pixel.
const SHAKE_PER_PX: i32 = 10;
const MAX_SHAKE: i32 = MAX_SHAKE_PX * SHAKE_PER_PX;
/// How much of the shake is left after a tick.
const SHAKE_KEPT_EIGHTHS: i32 = 7;

const MAX_PARTICLES: usize = 320;
const MAX_MARKS: usize = 160;

const TANK_SMOKE_EVERY_TICKS: u32 = 9;
const FLAG_SMOKE_EVERY_TICKS: u32 = 7;
const SMALL_SMOKE_PX: i32 = 6;
const LARGE_SMOKE_PX: i32 = 9;

pub struct Effects {
    chance: Chance,
    particles: ArrayVec<Particle, MAX_PARTICLES>,
    marks: ArrayVec<Mark, MAX_MARKS>,
    shake: i32,
    last_tick: u32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            chance: Chance::new(0),
            particles: ArrayVec::new(),
            marks: ArrayVec::new(),
            shake: 0,
            last_tick: 0,
        }
    }
}

impl Effects {
    pub fn advance(&mut self, scene: &Scene, events: &[Event], clock: u32) {
        self.particles.retain(Particle::advance);
        self.marks.retain(Mark::advance);
        self.shake = (self.shake * SHAKE_KEPT_EIGHTHS / 8 - 1).max(0);
        if let Some(battle) = scene.battle() {
            let is_new_tick = scene.tick > self.last_tick;
            if is_new_tick {
                self.leave_tracks(battle);
            }
            self.smoulder(battle, clock);
        }
        self.last_tick = scene.tick;
        for event in events {
            self.show(event, scene);
        }
    }

    fn leave_tracks(&mut self, battle: &Battle) {
        for tank in &battle.tanks {
            if let Some(track) = Mark::track_behind(tank)
                && !battle.is_hidden(tank.area)
            {
                self.add_mark(track);
            }
        }
    }

    /// Damaged tanks and a fallen flag give off smoke.
    fn smoulder(&mut self, battle: &Battle, clock: u32) {
        for tank in &battle.tanks {
            // So that tanks do not all puff together.
            let own_clock = clock.wrapping_add(tank.id.into());
            let is_due = own_clock.is_multiple_of(TANK_SMOKE_EVERY_TICKS);
            if is_due && Model::of(tank).is_damaged() && !battle.is_hidden(tank.area) {
                self.smoke(rect_of(tank.area).center(), SMALL_SMOKE_PX);
            }
        }
        if let Some(flag) = battle.flag()
            && flag.fallen
            && clock.is_multiple_of(FLAG_SMOKE_EVERY_TICKS)
        {
            self.smoke(rect_of(flag.area).center(), LARGE_SMOKE_PX);
        }
    }

    /// One for which there is no room is left out.
    fn add_particle(&mut self, particle: Particle) {
        _ = self.particles.try_push(particle);
    }

    fn add_mark(&mut self, mark: Mark) {
        _ = self.marks.try_push(mark);
    }

    /// Shakes do not add up: the strongest counts.
    fn add_shake(&mut self, shake: i32) {
        self.shake = self.shake.max(shake).min(MAX_SHAKE);
    }

    /// How far the field is shifted, in pixels.
    pub fn shake_offset(&self) -> (i16, i16) {
        let reach = self.shake / SHAKE_PER_PX;
        let choices = 2 * reach as u32 + 1;
        let offset = |axis| (scatter(self.shake, axis) % choices) as i16 - reach as i16;
        (offset(0), offset(1))
    }

    pub fn draw_marks(&self, canvas: &mut Canvas, battle: &Battle) {
        for mark in &self.marks {
            let is_under_bush = battle.grid.bush().any_in(&mark.area.cells());
            if !is_under_bush {
                mark.draw(canvas);
            }
        }
    }

    pub fn draw_particles(&self, canvas: &mut Canvas, look: Look) {
        for particle in &self.particles {
            particle.draw(canvas, look);
        }
    }
}
