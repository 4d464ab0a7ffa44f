//! Turns events into particles, marks on the ground and shake.

use arrayvec::ArrayVec;

use super::art::palette::{self, DANGER, FLAME, FROST, GOLD, MUTED, PAPER};
use super::art::tank::Model;
use super::art::{badge, scatter, tiles};
use super::particles::{Form, Particle};
use super::{Look, rect_of};
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{PowerUp, Terrain};
use crate::sim::{Area, Battle, Chance, Dir, Event, Happening, Scene, px};

pub const SHAKE_PX: i32 = 5;
const TRACK_TICKS: u8 = 70;
const SMOKE: Color = Color::hex(0x8a8f9c).faded(120);

/// A tread's print, or a scorch.
#[derive(Clone, Copy)]
struct Mark {
    area: Area,
    is_scorch: bool,
    ticks_left: u8,
}

pub struct Effects {
    chance: Chance,
    particles: ArrayVec<Particle, 320>,
    marks: ArrayVec<Mark, 160>,
    /// In tenths of a pixel.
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
        self.marks.retain(|mark| {
            mark.ticks_left -= 1;
            mark.ticks_left > 0
        });
        self.shake = (self.shake * 7 / 8 - 1).max(0);
        let has_moved = std::mem::replace(&mut self.last_tick, scene.tick) < scene.tick;
        if let Some(battle) = scene.battle() {
            self.follow_tanks(battle, has_moved, clock);
        }
        events.iter().for_each(|event| self.show(event, scene));
    }

    fn follow_tanks(&mut self, battle: &Battle, has_moved: bool, clock: u32) {
        for tank in battle.tanks.iter().filter(|tank| !battle.is_hidden(tank.area)) {
            let (size, front) = (tank.area.size[0], tank.area.front(tank.dir));
            if has_moved && front.div_euclid(px(7)) != (front - tank.speed).div_euclid(px(7)) {
                let area = tank.area.moved(tank.dir, px(3) - size).ahead(tank.dir, px(2));
                _ = self.marks.try_push(Mark { area, is_scorch: false, ticks_left: TRACK_TICKS });
            }
            if Model::of(tank).is_damaged() && clock.wrapping_add(tank.id.into()).is_multiple_of(9)
            {
                self.smoke(rect_of(tank.area).center(), 6);
            }
        }
        if let Some(flag) = battle.flag().filter(|flag| flag.fallen && clock.is_multiple_of(7)) {
            self.smoke(rect_of(flag.area).center(), 9);
        }
    }

    fn show(&mut self, event: &Event, scene: &Scene) {
        let rect = rect_of(event.area);
        let at = rect.center();
        match event.what {
            Happening::Shot { dir, .. } => {
                let muzzle = rect_of(event.area.moved(dir, event.area.size[0])).center();
                self.add(Particle::new(Form::Flash, muzzle, 12 + rect.w, GOLD, 6));
                self.spray(muzzle, Some(dir), 3, 2.2, 1, GOLD);
            }
            Happening::WallBroken { terrain, dir } => {
                let scenery =
                    tiles::of(scene.battle().map(|battle| battle.theme).unwrap_or_default())
                        .scenery;
                let color = if terrain == Terrain::Steel { scenery.steel } else { scenery.wall };
                for _ in 0..(rect.w * rect.h / 200).clamp(1, 4) {
                    let from = (
                        self.chance.within(rect.x..=rect.right()),
                        self.chance.within(rect.y..=rect.bottom()),
                    );
                    self.spray(from, Some(dir.opposite()), 6, 2.0, 3, color);
                    self.smoke(from, 9);
                }
                self.add(Particle::new(Form::Flash, at, 14, FLAME, 6));
            }
            Happening::Ricochet { dir } => {
                self.add(Particle::new(Form::Flash, at, 12, PAPER, 6));
                self.spray(at, Some(dir.opposite()), 6, 3.0, 1, PAPER);
            }
            Happening::Spent => self.smoke(at, 6),
            Happening::ShellsCancelled => {
                self.add(Particle::new(Form::Shockwave, at, 14, PAPER, 14));
                self.spray(at, None, 10, 2.6, 2, GOLD);
            }
            Happening::Dented { crew } => {
                self.add(Particle::new(Form::Flash, at, rect.w.min(40), PAPER, 8));
                self.spray(at, None, 9, 2.8, 2, palette::crew(crew, 0));
                self.jolt(if crew.player().is_some() { 35 } else { 0 });
            }
            Happening::Destroyed { crew, points } => {
                self.explode(rect, palette::crew(crew, 0), if crew.is_boss() { 9 } else { 0 });
                self.jolt(if crew.kind().is_some() { 22 } else { 45 });
                self.scorch(event.area);
                if points > 0 {
                    self.float(Form::Points(points), (at.0, rect.y - 6), 50);
                }
            }
            Happening::FlagFell => {
                self.explode(Rect::around(at, 36, 36), DANGER, 5);
                self.jolt(60);
            }
            Happening::Crashed { player } => {
                self.explode(Rect::around(at, 34, 34), palette::player(player), 4);
                self.spray(at, None, 40, 7.0, 3, PAPER);
                self.add(Particle::new(Form::Shockwave, at, 64, FROST, 45));
                self.jolt(60);
            }
            Happening::Blast => {
                self.explode(Rect::around(at, 34, 34), FLAME, 0);
                self.jolt(35);
            }
            Happening::PickupTaken { kind } => {
                self.add(Particle::new(
                    Form::Shockwave,
                    at,
                    30,
                    badge::color(kind).lighter(100),
                    22,
                ));
                self.spray(at, None, 12, 2.4, 2, badge::color(kind).lighter(100));
                self.float(Form::Gain(kind), (at.0, rect.y - 8), 90);
                self.jolt(if kind == PowerUp::Bomb { 60 } else { 0 });
            }
            Happening::PickupAppeared => {
                self.add(Particle::new(Form::Shockwave, at, 26, PAPER, 24))
            }
            Happening::Entering { crew } => {
                if let Some(player) = crew.player() {
                    self.add(Particle::new(Form::Shockwave, at, 44, palette::player(player), 30));
                }
            }
            Happening::BossWindsUp | Happening::FlagThreatened => {
                self.add(Particle::new(Form::Shockwave, at, rect.w.min(64), DANGER, 30));
            }
            Happening::BossEnraged => {
                self.explode(rect.inset(12, 12), DANGER, 2);
                self.jolt(50);
            }
            Happening::RoundBegan => *self = Self::default(),
            Happening::Aiming
            | Happening::LifeShared
            | Happening::WaveBegan { .. }
            | Happening::FieldClosing
            | Happening::RoundOver { .. }
            | Happening::MoreRocks
            | Happening::Over(_) => {}
        }
    }

    fn add(&mut self, particle: Particle) {
        _ = self.particles.try_push(particle);
    }

    fn jolt(&mut self, tenths: i32) {
        self.shake = self.shake.max(tenths).min(10 * SHAKE_PX);
    }

    fn scorch(&mut self, area: Area) {
        _ = self.marks.try_push(Mark { area, is_scorch: true, ticks_left: u8::MAX });
    }

    fn float(&mut self, form: Form, at: (i32, i32), life: i32) {
        self.add(Particle {
            velocity: (0.0, -0.6),
            ..Particle::new(form, at, 0, GOLD.lighter(110), life)
        });
    }

    fn smoke(&mut self, at: (i32, i32), size: i32) {
        let velocity = (self.chance.within(-3..=3) as f32 / 10.0, -0.45);
        self.add(Particle { velocity, ..Particle::new(Form::Smoke, at, size, SMOKE, 30) });
    }

    /// Chips in a fan round `dir`, or all round.
    fn spray(
        &mut self,
        at: (i32, i32),
        dir: Option<Dir>,
        count: u32,
        speed: f32,
        size: i32,
        color: Color,
    ) {
        for _ in 0..count {
            let degrees =
                dir.map_or(-180..=180, |dir| 90 * dir as i32 - 150..=90 * dir as i32 - 30);
            let angle = (self.chance.within(degrees) as f32).to_radians();
            let speed = speed * self.chance.within(25..=100) as f32 / 100.0;
            let (size, color) = (
                self.chance.within((size + 1) / 2..=size),
                color.darker(self.chance.within(0..=70) as u8),
            );
            let chip =
                Particle::new(Form::Chip, at, size, color, self.chance.within(14..=22 + 6 * size));
            self.add(Particle { velocity: (angle.cos() * speed, angle.sin() * speed), ..chip });
        }
    }

    /// A fireball, and `echoes` smaller ones after it.
    fn explode(&mut self, rect: Rect, debris: Color, echoes: i32) {
        let (at, size) = (rect.center(), (rect.w * 3 / 4 + 6).min(44));
        self.add(Particle::new(Form::Flash, at, size + 20, FLAME, 18));
        self.add(Particle::new(Form::Shockwave, at, size + 16, MUTED.lighter(90), 20));
        let life = self.chance.within(28..=36);
        self.add(Particle::new(Form::Fireball, at, size, FLAME, life));
        for echo in 1..=echoes {
            let near = (
                at.0 + self.chance.within(-size..=size) * 2 / 3,
                at.1 + self.chance.within(-size..=size) * 2 / 3,
            );
            self.add(Particle {
                age: -8 * echo,
                ..Particle::new(Form::Fireball, near, size * 2 / 3, FLAME, 26 + echo)
            });
        }
        self.spray(at, None, 14, 4.4, 2, GOLD.lighter(70));
        self.spray(at, None, 9, 3.4, 4, debris);
    }

    pub fn shake(&self) -> (i16, i16) {
        let reach = (self.shake / 10) as u32;
        let offset = |axis| (scatter(self.shake, axis) % (2 * reach + 1)) as i16 - reach as i16;
        (offset(0), offset(1))
    }

    pub fn draw_marks(&self, canvas: &mut Canvas, battle: &Battle) {
        for mark in self.marks.iter().filter(|mark| !battle.grid.bush().any_in(&mark.area.cells()))
        {
            let rect = rect_of(mark.area);
            if mark.is_scorch {
                canvas.glow(rect.center(), rect.w.min(64), Color::BLACK.faded(mark.ticks_left));
                continue;
            }
            let (tread, color) = (rect.w.max(rect.h) / 5, Color::BLACK.faded(mark.ticks_left + 20));
            let (w, h) = if rect.w > rect.h { (tread, rect.h) } else { (rect.w, tread) };
            canvas.rect(rect.part(0, 0, w, h), color);
            canvas.rect(rect.part(rect.w - w, rect.h - h, w, h), color);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, look: Look) {
        self.particles.iter().for_each(|particle| particle.draw(canvas, look));
    }
}
