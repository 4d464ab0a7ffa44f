//! What each event looks like.

use super::bursts::{Explosion, HELD_WHITE_TICKS, Spray};
use super::doom::Doom;
use super::ghost::Ghost;
use super::mark::Mark;
use super::particle::{Form, Spec};
use super::{Effects, MAX_SHAKE, SMALL_SMOKE_PX};
use crate::gfx::{Color, Rect};
use crate::rules::{FixtureKind, PowerUp, TankKind, Terrain, Theme};
use crate::sim::{Area, Crew, Dir, Event, Happening, Player, Scene, Tank, px};
use crate::view::art::badge;
use crate::view::art::palette::{self, DANGER, FLAME, FROST, GOLD, Livery, PAPER};
use crate::view::art::tank::Model;
use crate::view::rect_of;

const ENEMY_DESTROYED_SHAKE: i32 = 22;
const PLAYER_DENTED_SHAKE: i32 = 35;
const BLAST_SHAKE: i32 = 35;
const PLAYER_DESTROYED_SHAKE: i32 = 45;

const MUZZLE_TICKS: i32 = 6;
/// A barrel reaches this far beyond its tank, and stands this high above the ground.
const BARREL_REACH_PX: i32 = 4;
const BARREL_HEIGHT_PX: i32 = 3;
const PLAYER_MUZZLE_LIGHT: Color = Color::hex(0x93e4ff);
const SPARK_TICKS: i32 = 9;
const SMALL_FIREBALL_PX: i32 = 10;
const SMALL_FIREBALL_TICKS: i32 = 20;
const BLAST_SCORCH_PX: i32 = 20;
/// A blast of a larger radius has more than one fireball.
const BIG_BLAST_PX: i32 = 45;

const BOSS_RIPPLE_PX: i32 = 160;
const POINTS_TICKS: i32 = 60;
const POINTS_WIDTH_PX: i32 = 46;
const GAIN_TICKS: i32 = 90;

/// A broken wall throws up one heap of rubble for this many of its pixels.
const PIXELS_PER_RUBBLE: i32 = 200;
const MAX_RUBBLE: i32 = 4;
const MAX_ALARM_PX: i32 = 64;

impl Effects {
    pub(super) fn show(&mut self, event: &Event, scene: &Scene) {
        let rect = rect_of(event.area);
        let at = rect.center();
        match event.what {
            Happening::Shot { crew, dir } => {
                self.show_shot(event.area, crew, dir);
                // A new shell lies within the tank that fired it.
                let has_fired = |tank: &&Tank| tank.crew == crew && tank.area.overlaps(event.area);
                if let Some(tank) =
                    scene.battle().and_then(|battle| battle.tanks.iter().find(has_fired))
                {
                    self.start_recoil(tank);
                }
            }
            Happening::WallBroken { terrain, dir } => {
                self.show_broken_wall(rect, dir, wall_color(scene, terrain));
            }
            Happening::Ricochet { dir } => self.show_ricochet(at, dir),
            Happening::Spent => self.smoke(at, SMALL_SMOKE_PX),
            Happening::ShellsCancelled => self.show_cancelled_shells(at),
            Happening::Dented { crew } => self.show_dent(rect, crew),
            Happening::Destroyed { crew, points } => {
                self.show_kill(event.area, crew, points, scene)
            }
            Happening::FlagFell => self.show_fallen_flag(at),
            Happening::Crashed { player } => self.show_crash(at, player),
            Happening::Blast => self.show_blast(event.area, scene),
            Happening::PickupTaken { kind } => self.show_taken_pickup(rect, kind),
            Happening::PickupAppeared => self.show_new_pickup(at),
            Happening::Entering { crew: Crew::Player(player) } => self.show_entering(at, player),
            Happening::BossWindsUp | Happening::FlagThreatened => self.show_alarm(rect),
            Happening::BossEnraged => self.show_enraged_boss(rect),
            Happening::Special { player, special, .. } => {
                if let Some(tank) = scene.battle().and_then(|battle| battle.tank_of(player)) {
                    self.show_special(tank, special, event.area);
                }
            }
            Happening::NotReady => self.smoke(at, SMALL_SMOKE_PX),
            Happening::CrateTaken { special } => self.show_crate(rect, special),
            Happening::ScrapTaken { .. } => self.show_gold(at, 3, 1),
            Happening::ScrapShed => self.show_gold(at, 4, 4),
            Happening::Grew { player } => self.show_entering(at, player),
            Happening::Burst { player } => self.show_burst(rect, player),
            Happening::Combo { count } => self.show_combo(rect, count),
            Happening::Trick { hazard } => self.show_trick(rect, hazard),
            Happening::Kicked { .. } | Happening::FuseLit | Happening::Stunned => {
                self.show_spark(at)
            }
            Happening::Sank => self.show_splash(rect),
            Happening::WreckGone { is_smashed } => self.show_wreck_gone(at, is_smashed),
            Happening::Struck { is_ours } => self.show_struck(rect, is_ours),
            Happening::Razed { points } => self.show_razed(event.area, points),
            Happening::ConvoyMovesOn => self.ripple(at, 40, GOLD),
            Happening::Switched => self.ripple(at, 34, GOLD),
            Happening::Moved | Happening::Leapt => self.raise_dust_round(rect),
            Happening::Slammed => self.show_slam(rect),
            Happening::Warped => self.show_warp(rect),
            Happening::Turned => self.show_ricochet(at, Dir::Down),
            Happening::Rebuilt => self.show_new_pickup(at),
            Happening::ScrapStolen => self.show_gold(at, 4, 2),
            Happening::Welding => self.show_weld(at),
            Happening::Beam { dir } => self.show_rail(event.area, dir),
            Happening::ExitOpened => self.ripple(at, 140, FROST),
            Happening::Entering { crew: Crew::Enemy(kind) } if kind.is_boss() => {
                self.show_entering_boss(rect, kind)
            }
            Happening::PerkActed { perk, .. } => self.show_perk(rect, perk, event.tick),
            Happening::Flare { player } => self.show_flare(rect, player),
            Happening::Lightning { is_rising } => self.show_lightning(rect, is_rising),
            Happening::RoundBegan => *self = Self::default(),
            Happening::Entering { crew: Crew::Enemy(_) }
            | Happening::Cracked
            | Happening::Flooded
            | Happening::TrapLaid
            | Happening::Aiming
            | Happening::Ignited
            | Happening::FeatDone
            | Happening::LifeShared
            | Happening::WaveBegan { .. }
            | Happening::FieldClosing
            | Happening::RoundOver { .. }
            | Happening::ArenaCleared
            | Happening::PerkTaken { .. }
            | Happening::MoreRocks
            | Happening::Over(_) => {}
        }
    }

    pub(super) fn show_shot(&mut self, shell: Area, crew: Crew, dir: Dir) {
        let (x, y) = rect_of(shell.moved(dir, shell.size[0] / 2 + px(BARREL_REACH_PX))).center();
        let height = if dir.axis() == 0 { BARREL_HEIGHT_PX } else { 0 };
        let muzzle = (x, y - height);
        let color = if crew.is_player() { PLAYER_MUZZLE_LIGHT } else { FLAME };
        self.emit(muzzle, Spec { form: Form::Flash, size: 24, color, life: MUZZLE_TICKS });
        let form = Form::Muzzle { dir, is_enemy: !crew.is_player() };
        self.emit(muzzle, Spec { form, size: 0, color, life: MUZZLE_TICKS });
    }

    fn show_spark(&mut self, at: (i32, i32)) {
        self.emit(at, Spec { form: Form::Spark, size: 0, color: GOLD, life: SPARK_TICKS });
    }

    pub(super) fn show_small_fireball(&mut self, at: (i32, i32)) {
        let size = SMALL_FIREBALL_PX;
        let life = SMALL_FIREBALL_TICKS;
        self.emit(at, Spec { form: Form::Fireball, size, color: FLAME, life });
    }

    fn show_broken_wall(&mut self, wall: Rect, shell_dir: Dir, color: Color) {
        let back = Some(shell_dir.opposite());
        let heaps = (wall.w * wall.h / PIXELS_PER_RUBBLE).clamp(1, MAX_RUBBLE);
        for _ in 0..heaps {
            let x = self.chance.within(wall.x..=wall.right());
            let y = self.chance.within(wall.y..=wall.bottom());
            self.spray((x, y), Spray { dir: back, count: 6, speed: 2.0, size: 3, color });
            self.smoke((x, y), SMALL_SMOKE_PX);
        }
        self.show_small_fireball(wall.center());
    }

    fn show_ricochet(&mut self, at: (i32, i32), shell_dir: Dir) {
        let back = Some(shell_dir.opposite());
        self.show_spark(at);
        self.spray(at, Spray { dir: back, count: 6, speed: 3.0, size: 1, color: PAPER });
    }

    fn show_cancelled_shells(&mut self, at: (i32, i32)) {
        self.emit(at, Spec { form: Form::Shockwave, size: 14, color: PAPER, life: 14 });
        self.show_spark(at);
        self.spray(at, Spray { dir: None, count: 10, speed: 2.6, size: 2, color: GOLD });
    }

    fn show_dent(&mut self, tank: Rect, crew: Crew) {
        let at = tank.center();
        self.show_small_fireball(at);
        let paint = palette::crew(crew, 0);
        self.spray(at, Spray { dir: None, count: 9, speed: 2.8, size: 2, color: paint });
        if crew.is_player() {
            self.add_shake(PLAYER_DENTED_SHAKE);
        }
    }

    fn show_kill(&mut self, tank: Area, crew: Crew, points: u32, scene: &Scene) {
        let rect = rect_of(tank);
        self.hold_white(tank, crew, Livery::of_scene(scene));
        self.show_points(rect, points);
        if crew.is_boss() {
            self.doom =
                self.last_tanks.iter().find(|boss| boss.crew == crew).copied().map(Doom::of);
            self.ripple(rect.center(), BOSS_RIPPLE_PX, GOLD);
            return;
        }
        if scene.battle().is_some_and(|battle| battle.grid.holes().any_in(&tank.middle().cells())) {
            self.show_small_fireball(rect.center());
            return;
        }
        self.explode(Explosion { rect, debris: palette::crew(crew, 0), echoes: 0 });
        self.add_shake(match crew {
            Crew::Player(_) => PLAYER_DESTROYED_SHAKE,
            Crew::Enemy(_) => ENEMY_DESTROYED_SHAKE,
        });
        let has_wreck = scene.battle().is_some_and(|battle| {
            battle.fixtures_of(FixtureKind::Wreck).any(|wreck| wreck.area.overlaps(tank))
        });
        if scene.battle().is_some_and(|battle| battle.grid.is_solid_in(&tank.middle().cells())) {
            return;
        }
        self.add_mark(if has_wreck { Mark::scorch(tank) } else { Mark::remains(tank) });
    }

    fn hold_white(&mut self, place: Area, crew: Crew, livery: Livery) {
        let alike = self.last_tanks.iter().filter(|tank| tank.crew == crew);
        let Some(victim) = alike.min_by_key(|tank| tank.area.distance(place)) else { return };
        self.add_ghost(Ghost {
            model: Model::of(victim).in_livery(livery),
            rect: rect_of(place),
            color: Color::WHITE,
            ticks_left: HELD_WHITE_TICKS,
            fade_speed: u8::MAX,
        });
    }

    fn show_entering_boss(&mut self, boss: Rect, kind: TankKind) {
        self.float_text((boss.center().0, boss.bottom() + 60), Form::Title(kind), GAIN_TICKS);
        self.ripple(boss.center(), BOSS_RIPPLE_PX, DANGER);
        self.spray(
            boss.center(),
            Spray { dir: None, count: 30, speed: 7.0, size: 4, color: FLAME },
        );
        self.add_shake(MAX_SHAKE);
    }

    /// Those that it would be written over are added to it.
    pub(super) fn show_points(&mut self, rect: Rect, mut points: u32) {
        if points == 0 {
            return;
        }
        let above = (rect.center().0, rect.y - 14);
        let crowded = Rect::around(above, 2 * POINTS_WIDTH_PX, POINTS_WIDTH_PX);
        self.particles.retain(|particle| match particle.form {
            Form::Points(earlier) if crowded.contains(particle.place()) => {
                points = points.saturating_add(earlier);
                false
            }
            _ => true,
        });
        self.float_text(above, Form::Points(points), POINTS_TICKS);
    }

    fn show_fallen_flag(&mut self, at: (i32, i32)) {
        self.explode(Explosion { rect: Rect::around(at, 36, 36), debris: DANGER, echoes: 5 });
        self.add_shake(MAX_SHAKE);
    }

    fn show_crash(&mut self, at: (i32, i32), player: Player) {
        let debris = palette::player(player);
        self.explode(Explosion { rect: Rect::around(at, 34, 34), debris, echoes: 4 });
        self.spray(at, Spray { dir: None, count: 40, speed: 7.0, size: 3, color: PAPER });
        self.emit(at, Spec { form: Form::Shockwave, size: 64, color: FROST, life: 45 });
        self.add_shake(MAX_SHAKE);
    }

    fn show_blast(&mut self, area: Area, scene: &Scene) {
        let at = rect_of(area).center();
        let scorched = Area::around(area.center(), px(BLAST_SCORCH_PX));
        if scene.battle().is_some_and(|battle| !battle.grid.is_solid_in(&scorched.cells())) {
            self.add_mark(Mark::scorch(scorched));
        }
        let radius = area.width_px() / 2;
        let echoes = if radius > BIG_BLAST_PX { 2 } else { 0 };
        self.explode(Explosion { rect: Rect::around(at, 34, 34), debris: FLAME, echoes });
        self.add_shake(BLAST_SHAKE);
    }

    fn show_taken_pickup(&mut self, pickup: Rect, kind: PowerUp) {
        let at = pickup.center();
        let color = badge::color(kind).lighter(100);
        self.emit(at, Spec { form: Form::Shockwave, size: 30, color, life: 22 });
        self.spray(at, Spray { dir: None, count: 12, speed: 2.4, size: 2, color });
        let above = (at.0, pickup.y - 8);
        self.float_text(above, Form::Gain(kind), GAIN_TICKS);
        if kind == PowerUp::Bomb {
            self.add_shake(MAX_SHAKE);
        }
    }

    fn show_new_pickup(&mut self, at: (i32, i32)) {
        self.emit(at, Spec { form: Form::Shockwave, size: 26, color: PAPER, life: 24 });
    }

    fn show_entering(&mut self, at: (i32, i32), player: Player) {
        let color = palette::player(player);
        self.emit(at, Spec { form: Form::Shockwave, size: 44, color, life: 30 });
    }

    fn show_alarm(&mut self, rect: Rect) {
        let size = rect.w.min(MAX_ALARM_PX);
        self.emit(rect.center(), Spec { form: Form::Shockwave, size, color: DANGER, life: 30 });
    }

    fn show_enraged_boss(&mut self, boss: Rect) {
        self.explode(Explosion { rect: boss.inset(12, 12), debris: DANGER, echoes: 3 });
        // The part that has broken off.
        self.spray(boss.center(), Spray { dir: None, count: 14, speed: 7.0, size: 9, color: GOLD });
        self.add_shake(MAX_SHAKE);
    }
}

fn wall_color(scene: &Scene, terrain: Terrain) -> Color {
    let theme = scene.battle().map_or(Theme::default(), |battle| battle.theme);
    crate::view::terrain::debris_color(theme, terrain)
}
