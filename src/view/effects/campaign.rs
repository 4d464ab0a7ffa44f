//! What specials, scrap, hazards and objectives look like as they happen.

use super::bursts::{Explosion, Spray};
use super::ghost::Ghost;
use super::mark::Mark;
use super::particle::{Form, Particle, Spec};
use super::{Effects, LARGE_SMOKE_PX, Lunge, MAX_SHAKE};
use crate::gfx::{Color, Rect};
use crate::rules::{FixtureKind, Hazard, Special};
use crate::sim::{Area, Battle, Dir, Player, Tank, px};
use crate::view::art::palette::{self, DANGER, FLAME, FROST, GOLD, MUTED, PAPER};
use crate::view::art::tank::Model;
use crate::view::rect_of;

const DASH_GHOSTS: i32 = 4;
const DASH_SHAKE: i32 = 15;
const RAIL_TICKS: i32 = 22;
const RAIL_SHAKE: i32 = 35;
const RAIL_SPARK_PITCH_PX: i32 = 40;
const FLAME_PUFF_TICKS: i32 = 16;
/// To either side of the nozzle, in hundredths of the flame's speed.
const FLAME_SPREAD_PERCENT: i32 = 26;
const WORD_TICKS: i32 = 55;
/// Shorter combos show only in their points.
const LEAST_SHOWN_COMBO: u8 = 3;
const STRUCK_SHAKE: i32 = 25;
const RAZED_ECHOES: i32 = 6;
/// Slight, because crushers never stop.
const SLAM_SHAKE: i32 = 12;
const WARP: Color = Color::hex(0xe0a8ff);
const WELD: Color = Color::hex(0xb0ffc8);
const WATER: Color = Color::hex(0xbfeaff);

impl Effects {
    pub(super) fn show_special(&mut self, tank: &Tank, special: Special, reached: Area) {
        let muzzle = rect_of(tank.area.ahead(tank.dir, 0)).center();
        let dir = Some(tank.dir);
        match special {
            Special::Dash => self.show_dash(tank, reached),
            Special::Mine => self.ripple(rect_of(reached).center(), 22, FROST),
            Special::Spread => {
                self.show_shot(reached, tank.crew, tank.dir);
                self.spray(muzzle, Spray { dir, count: 10, speed: 5.0, size: 1, color: FROST });
                self.start_recoil(tank);
            }
            Special::Flamer => {}
            Special::Rail => {
                self.show_rail(reached, tank.dir);
                self.ripple(muzzle, 30, FROST);
                self.start_recoil(tank);
            }
        }
    }

    fn show_dash(&mut self, tank: &Tank, path: Area) {
        let distance = path.size[tank.dir.axis()] - tank.area.size[0];
        let color = palette::crew(tank.crew, 0).lighter(120);
        for step in 1..=DASH_GHOSTS {
            let rect = rect_of(tank.area.moved(tank.dir, -distance * step / DASH_GHOSTS));
            let ticks_left = (18 - 2 * step) as u8;
            self.add_ghost(Ghost {
                model: Model::of(tank),
                rect,
                color,
                ticks_left,
                fade_speed: 11,
            });
        }
        let start = rect_of(tank.area.moved(tank.dir, -distance)).center();
        let back = Some(tank.dir.opposite());
        self.spray(start, Spray { dir: back, count: 10, speed: 3.5, size: 2, color: FROST });
        self.start_lunge(Lunge { tank_id: tank.id, back: -distance, dir: tank.dir, age: 0 });
        self.add_shake(DASH_SHAKE);
    }

    pub(super) fn show_rail(&mut self, beam: Area, dir: Dir) {
        let rect = rect_of(beam);
        let length = [rect.w, rect.h][dir.axis()];
        let form = Form::Beam { is_level: dir.axis() == 0 };
        self.emit(rect.center(), Spec { form, size: length, color: FROST, life: RAIL_TICKS });
        let end = beam.ahead(dir, 0);
        for step in 0..=length / RAIL_SPARK_PITCH_PX {
            let at = rect_of(end.moved(dir, -px(step * RAIL_SPARK_PITCH_PX))).center();
            self.spray(at, Spray { dir: None, count: 3, speed: 2.0, size: 1, color: FROST });
        }
        self.add_shake(RAIL_SHAKE);
    }

    /// What goes on for as long as the scene shows it.
    pub(super) fn keep_up(&mut self, battle: &Battle, clock: u32) {
        for tank in battle.tanks.iter().filter(|tank| tank.flame > 0) {
            self.breathe_fire(tank);
            self.breathe_fire(tank);
        }
        for fixture in &battle.fixtures {
            let rect = rect_of(fixture.area);
            if fixture.kind.rules().can_slide && fixture.speed > 0 {
                let back = Some(fixture.dir.opposite());
                let spray = Spray { dir: back, count: 2, speed: 3.0, size: 1, color: GOLD };
                self.spray(rect_of(fixture.area.ahead(fixture.dir.opposite(), 0)).center(), spray);
                self.add_mark(Mark::skid(fixture.area, fixture.dir));
            } else if fixture.kind == FixtureKind::Factory && clock.is_multiple_of(16) {
                let side = if clock.is_multiple_of(32) { -17 } else { 17 };
                self.smoke((rect.center().0 + side, rect.y - 4), LARGE_SMOKE_PX);
            }
        }
        if clock.is_multiple_of(4)
            && let Some(cell) = self.chance.cell(&battle.fire.blazing)
        {
            let (x, y) = crate::view::terrain::cell_rect(cell).center();
            self.smoke((x, y - 24), LARGE_SMOKE_PX);
        }
    }

    fn breathe_fire(&mut self, tank: &Tank) {
        let nozzle = rect_of(tank.area.ahead(tank.dir, px(8))).center();
        let speed = 1.2 * (tank.flame / px(1)) as f32 / FLAME_PUFF_TICKS as f32;
        let aside = self.chance.within(-FLAME_SPREAD_PERCENT..=FLAME_SPREAD_PERCENT) as f32 / 100.0;
        let (dx, dy) = tank.dir.step();
        let velocity = (dx as f32 - aside * dy as f32, dy as f32 + aside * dx as f32);
        let life = FLAME_PUFF_TICKS + self.chance.within(-2..=0);
        let puff = Particle::new(nozzle, Spec { form: Form::Flame, size: 0, color: FLAME, life });
        self.add_particle(Particle { velocity: (velocity.0 * speed, velocity.1 * speed), ..puff });
    }

    pub(super) fn ripple(&mut self, at: (i32, i32), size: i32, color: Color) {
        self.emit(at, Spec { form: Form::Shockwave, size, color, life: 18 });
    }

    pub(super) fn show_burst(&mut self, reach: Rect, player: Player) {
        let at = reach.center();
        let color = palette::player(player).lighter(90);
        self.emit(at, Spec { form: Form::Flash, size: reach.w / 2, color, life: 14 });
        self.ripple(at, reach.w / 2, color);
        self.ripple(at, reach.w / 3, PAPER);
        self.spray(at, Spray { dir: None, count: 18, speed: 6.0, size: 2, color });
        self.add_shake(STRUCK_SHAKE);
    }

    pub(super) fn show_gold(&mut self, at: (i32, i32), count: u32, size: i32) {
        self.spray(at, Spray { dir: None, count, speed: 3.2, size, color: GOLD });
    }

    /// Only the latest combo is shown, and only the latest trick.
    pub(super) fn show_combo(&mut self, victim: Rect, count: u8) {
        if count >= LEAST_SHOWN_COMBO {
            self.particles.retain(|particle| !matches!(particle.form, Form::Combo(_)));
            self.float_text((victim.center().0, victim.y - 38), Form::Combo(count), WORD_TICKS);
        }
    }

    pub(super) fn show_trick(&mut self, victim: Rect, hazard: Hazard) {
        self.particles.retain(|particle| !matches!(particle.form, Form::Trick(_)));
        self.float_text((victim.center().0, victim.bottom() + 22), Form::Trick(hazard), WORD_TICKS);
    }

    pub(super) fn show_crate(&mut self, rect: Rect, special: Special) {
        self.ripple(rect.center(), 34, FROST);
        self.float_text((rect.center().0, rect.y - 12), Form::Special(special), 2 * WORD_TICKS);
    }

    pub(super) fn show_splash(&mut self, body: Rect) {
        let at = body.center();
        self.ripple(at, body.w + 8, WATER);
        self.ripple(at, body.w / 2, PAPER);
        let speed = 2.0 + body.w as f32 / 12.0;
        self.spray(at, Spray { dir: None, count: body.w as u32, speed, size: 4, color: WATER });
    }

    pub(super) fn raise_dust_round(&mut self, rect: Rect) {
        for at in [
            rect.corner(),
            (rect.right(), rect.y),
            (rect.x, rect.bottom()),
            (rect.right(), rect.bottom()),
        ] {
            self.smoke(at, LARGE_SMOKE_PX);
        }
    }

    pub(super) fn show_slam(&mut self, rect: Rect) {
        let at = rect.center();
        self.ripple(at, rect.w.min(rect.h) * 3 / 4, PAPER);
        self.spray(at, Spray { dir: None, count: 12, speed: 6.0, size: 2, color: GOLD });
        self.add_shake(SLAM_SHAKE);
    }

    pub(super) fn show_warp(&mut self, body: Rect) {
        let at = body.center();
        self.ripple(at, body.w / 2 + 18, WARP);
        self.spray(
            at,
            Spray { dir: None, count: 3 + body.w as u32 / 3, speed: 3.5, size: 2, color: WARP },
        );
    }

    pub(super) fn show_weld(&mut self, at: (i32, i32)) {
        self.emit(at, Spec { form: Form::Flash, size: 22, color: WELD, life: 10 });
        self.spray(at, Spray { dir: None, count: 6, speed: 3.5, size: 1, color: WELD });
    }

    pub(super) fn show_wreck_gone(&mut self, at: (i32, i32), is_smashed: bool) {
        self.smoke(at, LARGE_SMOKE_PX);
        if is_smashed {
            self.show_small_fireball(at);
            self.spray(at, Spray { dir: None, count: 12, speed: 4.0, size: 4, color: MUTED });
        }
    }

    pub(super) fn show_struck(&mut self, rect: Rect, is_ours: bool) {
        let reach = rect.w / 3;
        let (x, y) = rect.center();
        let at = (x + self.chance.within(-reach..=reach), y + self.chance.within(-reach..=reach));
        self.show_small_fireball(at);
        let color = if is_ours { PAPER } else { DANGER };
        self.spray(at, Spray { dir: None, count: 7, speed: 3.0, size: 3, color });
        if is_ours {
            self.ripple(rect.center(), rect.w, DANGER);
            self.add_shake(STRUCK_SHAKE);
        }
    }

    pub(super) fn show_razed(&mut self, area: Area, points: u32) {
        let rect = rect_of(area);
        self.explode(Explosion { rect, debris: DANGER, echoes: RAZED_ECHOES });
        self.ripple(rect.center(), 2 * rect.w, GOLD);
        self.add_mark(Mark::remains(area));
        self.show_points(rect, points);
        self.add_shake(MAX_SHAKE);
    }
}
