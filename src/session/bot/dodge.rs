//! Seeing harm coming, and getting out of its way.

use super::sighting::Sighting;
use crate::rules::FixtureKind;
use crate::sim::tanks::sight;
use crate::sim::{Area, Dir, Shell, Sub, Warning, WarningKind, px};

const LOOK_AHEAD_TICKS: i32 = 44;
/// Flights are tested on every so many ticks, and warnings on every so many.
const SHELL_STRIDE_TICKS: i32 = 2;
const WARNING_STRIDE_TICKS: usize = 4;
/// It counts itself this much larger than it is.
const MARGIN_PX: i32 = 1;
const PARRY_RANGE_PX: i32 = 150;
const SAVE_RANGE_PX: i32 = 260;
/// It keeps out of this much of the way in front of a foe's gun.
const GUN_RESPECT_PX: i32 = 110;
/// What a warning's area stays dangerous for, once its time is up.
const LANE_TICKS: i32 = 40;
const BLAST_TICKS: i32 = 2;
/// It minds fire where it will be this much later.
const FIRE_TICKS: i32 = 16;
/// A warning is heeded this much sooner than a shell, and until this long after it is due.
const CAUTION_TICKS: u16 = 20;

/// Driving some way and then standing.
#[derive(Clone, Copy, Debug)]
pub struct Manoeuvre {
    pub dir: Dir,
    pub distance: Sub,
}

impl Sighting<'_> {
    /// The tick on which the manoeuvre would get the bot hit.
    pub fn harm(&self, Manoeuvre { dir, distance }: Manoeuvre, speed: Sub) -> Option<i32> {
        let me = self.me.area;
        let wanted = distance.min(speed * LOOK_AHEAD_TICKS);
        let reach = me.swept(dir, wanted).grown(px(MARGIN_PX));
        let crosses_way = |shell: &&Shell| reach.overlaps_on(shell.area, shell.dir.cross_axis());
        let mut shells = self.shells.iter().filter(crosses_way).peekable();
        let is_near_fire = self.burning.any_in(&reach.cells());
        let mut lanes = self.charge_lanes().peekable();
        if shells.peek().is_none()
            && self.warnings.is_empty()
            && lanes.peek().is_none()
            && !is_near_fire
        {
            return None;
        }
        let solid = self.fixtures().iter().filter(|f| f.is_solid() && f.kind != FixtureKind::Flag);
        let bodies = self.other_tanks().map(|tank| tank.area).chain(solid.map(|f| f.area));
        let gaps = bodies.filter_map(|body| sight::range_to(me, dir, body));
        let room = gaps.fold(sight::room_ahead(self.grid(), me, dir, wanted), Sub::min);
        let me_at = |tick: i32| me.moved(dir, room.min(speed * tick)).grown(px(MARGIN_PX));
        let shot = shells.filter_map(|shell| self.tick_of_hit(shell, me_at));
        let caught = self.warnings.iter().filter_map(|warning| self.tick_caught(warning, me_at));
        let aimed_at = lanes.filter_map(|lane| self.tick_caught(&lane, me_at));
        let burnt = is_near_fire && self.burning.any_in(&me_at(FIRE_TICKS).cells());
        shot.chain(caught).chain(aimed_at).chain(burnt.then_some(FIRE_TICKS)).min()
    }

    /// What a charging boss is about to cover.
    fn charge_lanes(&self) -> impl Iterator<Item = Warning> {
        self.foes.iter().filter(|foe| foe.is_charging()).map(|boss| Warning {
            kind: WarningKind::Lane,
            area: boss.area.ahead(boss.dir, boss.speed * LOOK_AHEAD_TICKS),
            dir: boss.dir,
            ticks_left: CAUTION_TICKS,
            ticks: CAUTION_TICKS,
        })
    }

    fn tick_of_hit(&self, shell: &Shell, me_at: impl Fn(i32) -> Area) -> Option<i32> {
        let furthest = shell.speed * LOOK_AHEAD_TICKS;
        let range = sight::clear_range(self.grid(), shell.area, shell.dir, furthest);
        let first_unshielded = i32::from(self.me.shield_ticks).max(1);
        (first_unshielded..LOOK_AHEAD_TICKS)
            .step_by(SHELL_STRIDE_TICKS as usize)
            .take_while(|tick| shell.speed * (tick - SHELL_STRIDE_TICKS) < range)
            .find(|&tick| shell.area.moved(shell.dir, shell.speed * tick).overlaps(me_at(tick)))
    }

    fn tick_caught(&self, warning: &Warning, me_at: impl Fn(i32) -> Area) -> Option<i32> {
        let due = i32::from(warning.ticks_left);
        if !self.is_danger(warning) || due >= LOOK_AHEAD_TICKS + i32::from(CAUTION_TICKS) {
            return None;
        }
        let lasts = match warning.kind {
            WarningKind::Blast | WarningKind::Slam => BLAST_TICKS,
            WarningKind::Aim | WarningKind::AimAtFlag | WarningKind::Lane => LANE_TICKS,
        };
        let mut ticks = (due..due + lasts).step_by(WARNING_STRIDE_TICKS);
        ticks.find(|&tick| warning.area.overlaps(me_at(tick)))
    }

    /// A shell for the flag is to be shot down, not avoided.
    fn is_danger(&self, warning: &Warning) -> bool {
        let outlasts_shield = self.me.shield_ticks < warning.ticks_left + CAUTION_TICKS;
        warning.kind != WarningKind::AimAtFlag && outlasts_shield
    }

    /// The manoeuvre that is safe with the least driving or, if none is, is hit last.
    pub fn escape(&self, speed: Sub) -> Manoeuvre {
        const TWITCH_PX: i32 = 5;
        const SIDESTEP_SPARE_PX: i32 = 2;
        const FULL_STEP_SPARE_PX: i32 = 8;
        const RUN_PX: i32 = 75;
        let size = self.me.area.size[0];
        let sidestep = size / 2 + px(SIDESTEP_SPARE_PX);
        let full_step = size + px(FULL_STEP_SPARE_PX);
        let facing = self.me.dir;
        let [right, left] = facing.sides();
        let mut best = Manoeuvre { dir: facing, distance: 0 };
        let mut latest_hit = i32::MIN;
        let twitch = px(TWITCH_PX).max(speed * Sub::from(self.skill.shortest_press_ticks));
        for distance in [0, twitch, sidestep, full_step, px(RUN_PX)] {
            for dir in [facing, right, left, facing.opposite()] {
                let option = Manoeuvre { dir, distance };
                let Some(hit_tick) = self.harm(option, speed) else { return option };
                if hit_tick > latest_hit {
                    latest_hit = hit_tick;
                    best = option;
                }
            }
        }
        best
    }

    /// The way to fire to cancel a shell that is coming straight at the bot.
    pub fn parry(&self) -> Option<Dir> {
        self.shells.iter().find_map(|shell| self.way_to_cancel(shell, px(PARRY_RANGE_PX)))
    }

    /// The way to fire to cancel a shell that is on its way to the flag.
    pub fn save(&self) -> Option<Dir> {
        let shells = self.shells.iter();
        let mut threats = shells.filter(|shell| self.is_bound_for_flag(shell.area, shell.dir));
        threats.find_map(|shell| self.way_to_cancel(shell, px(SAVE_RANGE_PX)))
    }

    fn way_to_cancel(&self, shell: &Shell, within: Sub) -> Option<Dir> {
        let dir = shell.dir.opposite();
        let muzzle = self.muzzle(dir);
        let range = sight::range_to(muzzle, dir, shell.area)?;
        let can_hit = range < within && sight::is_clear(self.grid(), muzzle, dir, range);
        (can_hit && self.may_fire(dir)).then_some(dir)
    }

    /// Where it is unwise to stand: in warnings, and just in front of a gun.
    pub fn hot_spots(&self) -> impl Iterator<Item = Area> {
        let guns = self.foes.iter().map(|foe| {
            let shell = sight::muzzle(self.rules, foe.area, foe.dir);
            let range = sight::clear_range(self.grid(), shell, foe.dir, px(GUN_RESPECT_PX));
            shell.swept(foe.dir, range)
        });
        let warned = self.warnings.iter().filter(|warning| self.is_danger(warning));
        guns.chain(warned.map(|warning| warning.area))
    }
}
