//! Keeps, ages and draws particles, marks on the ground and shake.

mod bursts;
mod campaign;
mod doom;
mod events;
mod ghost;
mod mark;
mod particle;
mod perks;
pub mod words;

use arrayvec::ArrayVec;

use super::art::tank::Model;
use super::art::{Sprites, scatter};
use super::{Look, rect_of};
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::Perk;
use crate::sim::{Area, Battle, Chance, Dir, Event, MAX_TANKS, Scene, Sub, Tank, px};
pub use doom::DOOM_TICKS;
use doom::Doom;
use ghost::Ghost;
use mark::Mark;
use particle::{Form, Height, Particle};

pub const MAX_SHAKE_PX: i32 = 5;
/// Shake is counted in tenths of a pixel.
const SHAKE_PER_PX: i32 = 10;
const MAX_SHAKE: i32 = MAX_SHAKE_PX * SHAKE_PER_PX;
/// How much of the shake is left after a tick.
const SHAKE_KEPT_EIGHTHS: i32 = 7;

const MAX_PARTICLES: usize = 600;
const MAX_GHOSTS: usize = 32;
/// How much of a dash is still to be shown in each tick after it.
const LUNGE_PERCENT: [i32; 6] = [70, 45, 26, 13, 5, 1];
const MAX_MARKS: usize = 320;

const DUST_SPACING: Sub = px(9);
/// How far back a tank's body is in each tick after it fires.
const RECOIL_PX: [i32; 8] = [3, 3, 2, 2, 2, 1, 1, 1];

const TANK_SMOKE_EVERY_TICKS: u32 = 9;
const FIRE_SMOKE_EVERY_TICKS: u32 = 8;
/// Smoke leaves a fire this far above its foot.
const FIRE_HEIGHT_PX: i32 = 16;
const SMALL_SMOKE_PX: i32 = 6;
const LARGE_SMOKE_PX: i32 = 9;

struct Recoil {
    tank_id: u16,
    age: usize,
}

/// A dash is over in one tick, and is shown in a few.
struct Lunge {
    tank_id: u16,
    dir: Dir,
    back: Sub,
    age: usize,
}

pub struct Effects {
    ghosts: ArrayVec<Ghost, MAX_GHOSTS>,
    doom: Option<Doom>,
    lunges: ArrayVec<Lunge, MAX_TANKS>,
    /// As they were in the tick before, for those that are destroyed in this one.
    last_tanks: ArrayVec<Tank, MAX_TANKS>,
    chance: Chance,
    particles: ArrayVec<Particle, MAX_PARTICLES>,
    marks: ArrayVec<Mark, MAX_MARKS>,
    recoils: ArrayVec<Recoil, MAX_TANKS>,
    /// The tick at which each last showed its icon.
    perks_shown: [Option<u32>; Perk::COUNT],
    shake: i32,
    last_tick: u32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            ghosts: ArrayVec::new(),
            doom: None,
            lunges: ArrayVec::new(),
            last_tanks: ArrayVec::new(),
            chance: Chance::new(0),
            particles: ArrayVec::new(),
            marks: ArrayVec::new(),
            recoils: ArrayVec::new(),
            perks_shown: [None; _],
            shake: 0,
            last_tick: 0,
        }
    }
}

impl Effects {
    pub fn advance(&mut self, scene: &Scene, events: &[Event], clock: u32) {
        self.particles.retain(Particle::advance);
        self.marks.retain(Mark::advance);
        self.recoils.retain(Recoil::advance);
        self.ghosts.retain(Ghost::advance);
        self.lunges.retain(Lunge::advance);
        self.advance_doom();
        self.shake = (self.shake * SHAKE_KEPT_EIGHTHS / 8 - 1).max(0);
        if let Some(battle) = scene.battle() {
            let is_new_tick = scene.tick > self.last_tick;
            if is_new_tick {
                self.leave_tracks(battle);
                self.keep_up(battle, clock);
            }
            self.smoulder(battle, clock);
        }
        self.last_tick = scene.tick;
        for event in events {
            self.show(event, scene);
        }
        if let Some(battle) = scene.battle() {
            self.last_tanks.clone_from(&battle.tanks);
        }
    }

    fn leave_tracks(&mut self, battle: &Battle) {
        for tank in &battle.tanks {
            if let Some(track) = Mark::track_behind(tank)
                && !battle.is_hidden(tank.area)
            {
                self.add_mark(track);
            }
            let is_in_bush = battle.grid.bush().any_in(&tank.area.cells());
            if mark::has_passed(tank, DUST_SPACING) && !is_in_bush {
                self.raise_dust(tank, battle.theme);
            }
        }
    }

    /// Damaged tanks and fires give off smoke.
    fn smoulder(&mut self, battle: &Battle, clock: u32) {
        for tank in &battle.tanks {
            // So that tanks do not all puff together.
            let own_clock = clock.wrapping_add(tank.id.into());
            let is_due = own_clock.is_multiple_of(TANK_SMOKE_EVERY_TICKS);
            if is_due && Model::of(tank).is_damaged() && !battle.is_hidden(tank.area) {
                // From its top left corner, so that its face and its gun stay clear.
                let hull = rect_of(tank.area);
                self.smoke(hull.inset(hull.w / 5, hull.h / 5).corner(), SMALL_SMOKE_PX);
            }
        }
        if !clock.is_multiple_of(FIRE_SMOKE_EVERY_TICKS) {
            return;
        }
        if let Some(flag) = battle.flag()
            && flag.is_fallen()
        {
            self.smoke_above(flag.area);
        }
        for index in 0..self.marks.len() {
            let mark = self.marks[index];
            if mark.fire().is_some() {
                self.smoke_above(mark.area);
            }
        }
    }

    fn smoke_above(&mut self, fire: Area) {
        let (x, y) = rect_of(fire).center();
        self.smoke((x, y - FIRE_HEIGHT_PX), LARGE_SMOKE_PX);
    }

    fn start_recoil(&mut self, tank: &Tank) {
        _ = self.recoils.try_push(Recoil { tank_id: tank.id, age: 0 });
    }

    fn start_lunge(&mut self, lunge: Lunge) {
        _ = self.lunges.try_push(lunge);
    }

    fn add_ghost(&mut self, ghost: Ghost) {
        _ = self.ghosts.try_push(ghost);
    }

    /// Where a tank is to be drawn.
    pub fn place_of(&self, tank: &Tank) -> Rect {
        match self.lunges.iter().find(|lunge| lunge.tank_id == tank.id) {
            Some(lunge) => {
                rect_of(tank.area.moved(lunge.dir, lunge.back * LUNGE_PERCENT[lunge.age] / 100))
            }
            None => rect_of(tank.area),
        }
    }

    /// Whether a fireball lies over the middle of `rect`.
    pub fn is_covering(&self, rect: Rect) -> bool {
        self.particles.iter().any(|particle| {
            let side = 2 * particle.size;
            matches!(particle.form, Form::Fireball)
                && Rect::around(particle.place(), side, side).contains(rect.center())
        })
    }

    pub fn ghost_models(&self) -> impl Iterator<Item = Model> + Clone {
        let doomed = self.doom.iter().map(|doom| Model::of(&doom.boss));
        self.ghosts.iter().map(|ghost| ghost.model).chain(doomed)
    }

    pub fn draw_ghosts(&self, canvas: &mut Canvas, sprites: &Sprites, look: Look) {
        if let Some(doom) = &self.doom {
            doom.draw(canvas, sprites);
        }
        for ghost in &self.ghosts {
            let is_flash = ghost.color == Color::WHITE;
            if !(is_flash && look.reduced_motion) {
                ghost.draw(canvas, sprites);
            }
        }
    }

    pub fn recoil_px(&self, tank: &Tank) -> i32 {
        let recoil = self.recoils.iter().find(|recoil| recoil.tank_id == tank.id);
        recoil.map_or(0, |recoil| RECOIL_PX[recoil.age])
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

    fn particles_at(&self, height: Height) -> impl Iterator<Item = &Particle> {
        self.particles.iter().filter(move |particle| particle.height() == height)
    }

    pub fn draw_marks(&self, canvas: &mut Canvas, battle: &Battle) {
        for mark in &self.marks {
            let is_under_bush = battle.grid.bush().any_in(&mark.area.cells());
            if !is_under_bush {
                mark.draw(canvas);
            }
        }
        for dust in self.particles_at(Height::Ground) {
            dust.draw_dust(canvas);
        }
    }

    pub fn draw_particles(&self, canvas: &mut Canvas, look: Look) {
        for height in [Height::Smoke, Height::Fire, Height::Words] {
            for particle in self.particles_at(height) {
                particle.draw(canvas, look);
            }
        }
    }
}

impl Recoil {
    /// Says whether it lives on.
    fn advance(&mut self) -> bool {
        self.age += 1;
        self.age < RECOIL_PX.len()
    }
}

impl Lunge {
    /// Says whether it lives on.
    fn advance(&mut self) -> bool {
        self.age += 1;
        self.age < LUNGE_PERCENT.len()
    }
}
