//! Seeing harm coming, and getting out of its way.

use super::sighting::Sighting;
use crate::sim::tanks::sight;
use crate::sim::{Area, Dir, Shell, Sub, Warning, WarningKind, px};

const LOOK_AHEAD_TICKS: i32 = 44;
const SAVE_RANGE_PX: i32 = 260;
/// What a warning's lane stays dangerous for, once its time is up.
const LANE_TICKS: i32 = 40;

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
        let reach = me.swept(dir, wanted).grown(px(1));
        let mut shells = self
            .shells
            .iter()
            .filter(|shell| reach.overlaps_on(shell.area, shell.dir.cross_axis()))
            .peekable();
        if shells.peek().is_none() && self.warnings.is_empty() {
            return None;
        }
        let bodies = self
            .foes
            .iter()
            .chain(&self.partner)
            .filter_map(|tank| sight::range_to(me, dir, tank.area));
        let room = bodies.fold(self.room_ahead(me, dir, wanted), Sub::min);
        let at = |tick: i32| me.moved(dir, room.min(speed * tick)).grown(px(1));
        let ticks = || (i32::from(self.me.shield_ticks).max(1)..LOOK_AHEAD_TICKS).step_by(2);
        let shot = shells.filter_map(|shell| {
            let range = sight::clear_range(
                self.grid(),
                shell.area,
                shell.dir,
                shell.speed * LOOK_AHEAD_TICKS,
            );
            let mut flying = ticks().take_while(|tick| shell.speed * (tick - 2) < range);
            flying.find(|&tick| shell.area.moved(shell.dir, shell.speed * tick).overlaps(at(tick)))
        });
        let warned = self.warnings.iter().filter_map(|warning| {
            let due = i32::from(warning.ticks_left);
            let lasts = if warning.kind == WarningKind::Blast { 2 } else { LANE_TICKS };
            let is_live = self.is_danger(warning) && due < LOOK_AHEAD_TICKS + 20;
            (due..due + lasts).step_by(4).find(|&tick| is_live && warning.area.overlaps(at(tick)))
        });
        shot.chain(warned).min()
    }

    /// A sniper's shell can be shot down; the rest must be avoided.
    fn is_danger(&self, warning: &Warning) -> bool {
        warning.kind != WarningKind::AimAtFlag && self.me.shield_ticks < warning.ticks_left + 20
    }

    /// The manoeuvre that is safe with the least driving or, if none is, is hit last.
    pub fn escape(&self, speed: Sub) -> Manoeuvre {
        let size = self.me.area.size[0];
        let distances = [0, px(5), size / 2 + px(2), size + px(8), px(75)];
        let dirs = [0, 1, 3, 2].map(|turns| Dir::ALL[(self.me.dir as usize + turns) % 4]);
        let options =
            distances.into_iter().flat_map(|distance| dirs.map(|dir| Manoeuvre { dir, distance }));
        let best =
            options.min_by_key(|&option| self.harm(option, speed).map_or(i32::MIN, |tick| -tick));
        best.unwrap_or(Manoeuvre { dir: self.me.dir, distance: 0 })
    }

    /// The way to fire to cancel a shell that is coming straight at the bot.
    pub fn parry(&self, within: Sub) -> Option<Dir> {
        self.way_to_cancel(self.shells.iter(), within)
    }

    /// The way to fire to cancel a shell that is on its way to the flag.
    pub fn save(&self) -> Option<Dir> {
        let is_bound_for_flag =
            |shell: &&Shell| sight::endangers(self.grid(), self.flag(), shell.area, shell.dir);
        self.way_to_cancel(self.shells.iter().filter(is_bound_for_flag), px(SAVE_RANGE_PX))
    }

    fn way_to_cancel<'s>(
        &self,
        mut shells: impl Iterator<Item = &'s Shell>,
        within: Sub,
    ) -> Option<Dir> {
        shells.find_map(|shell| {
            let (dir, muzzle) = (shell.dir.opposite(), self.muzzle(shell.dir.opposite()));
            let range = sight::range_to(muzzle, dir, shell.area).filter(|&range| range < within)?;
            (sight::is_clear(self.grid(), muzzle, dir, range) && self.may_fire(dir)).then_some(dir)
        })
    }

    /// Where it is unwise to stand: in warnings, and just in front of a gun.
    pub fn hot_spots(&self) -> impl Iterator<Item = Area> {
        let guns = self.foes.iter().map(|foe| {
            let shell = sight::muzzle(self.rules, foe.area, foe.dir);
            shell.swept(foe.dir, sight::clear_range(self.grid(), shell, foe.dir, px(110)))
        });
        let warned = self.warnings.iter().filter(|warning| self.is_danger(warning));
        guns.chain(warned.map(|warning| warning.area))
    }
}
