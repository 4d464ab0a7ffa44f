//! Fighting in a tank: shoot if there is a shot, else drive on; but first of all stay alive.

use super::Skill;
use super::dodge::Manoeuvre;
use super::sighting::Sighting;
use crate::rules::TankStats;
use crate::sim::tanks::route::Route;
use crate::sim::tanks::sight;
use crate::sim::{Area, Chance, Command, Dir, Sub, Tank, px};

const REPLAN_TICKS: std::ops::RangeInclusive<i32> = 14..=30;
const DETOUR_TICKS: i32 = 70;
const JAMMED_TICKS: u16 = 14;
const DIG_RANGE_PX: i32 = 60;
const PARRY_RANGE_PX: i32 = 150;
/// A shot that takes longer than this to arrive is not worth turning for.
const LONGEST_SHOT_TICKS: i32 = 75;

#[derive(Debug, Default)]
pub struct Commander {
    route: Route,
    replan_ticks: i32,
    stalled_ticks: u16,
    last: Option<(Area, Command)>,
    /// Its own speed, as it has felt it.
    speed: Sub,
}

impl Commander {
    pub fn command(
        &mut self,
        seen: &Sighting,
        tick: u32,
        skill: Skill,
        chance: &mut Chance,
    ) -> Command {
        let (me, usual) = (seen.me, seen.rules.player);
        self.speed = self.speed.max(me.speed).max(usual.speed_px_s);
        match self.last {
            Some((area, _)) if area.distance(me.area) > px(12) => self.abandon_route(),
            Some((area, command)) if area == me.area && command.steer.is_some() => {
                self.stalled_ticks += 1
            }
            _ => self.stalled_ticks = 0,
        }
        self.replan_ticks -= 1;

        let shot =
            best_shot(seen, &usual, skill).filter(|_| me.loaded && chance.one_in(skill.hesitation));
        let (mut command, distance) = match shot {
            Some(dir) => (fire(&me, dir), 0),
            None => self.travel(seen, skill, chance),
        };
        let intended = Manoeuvre { dir: command.steer.unwrap_or(me.dir), distance };
        if tick % 120 < skill.wary_ticks && seen.harm(intended, self.speed).is_some() {
            command = match seen.parry(px(PARRY_RANGE_PX)).filter(|_| me.loaded) {
                Some(dir) => fire(&me, dir),
                None => {
                    let Manoeuvre { dir, distance } = seen.escape(self.speed);
                    let steer = (distance > 0).then_some(dir);
                    if steer.is_some() {
                        self.abandon_route();
                    }
                    Command { steer, across: None, fire: shot == Some(steer.unwrap_or(me.dir)) }
                }
            };
        }
        if let Some(dir) = seen.save().filter(|_| me.loaded && !command.fire) {
            command = fire(&me, dir);
        }
        self.last = Some((me.area, command));
        command
    }

    fn abandon_route(&mut self) {
        (self.route, self.replan_ticks) = (Route::default(), self.replan_ticks.min(4));
    }

    /// The command that follows the route, and how far it means to drive.
    fn travel(&mut self, seen: &Sighting, skill: Skill, chance: &mut Chance) -> (Command, Sub) {
        let me = seen.me;
        let jammed = self.stalled_ticks > JAMMED_TICKS;
        if jammed || self.replan_ticks <= 0 && self.route.is_at_node(me.area, self.speed) {
            self.route = seen.plan(jammed, chance);
            self.replan_ticks = if jammed { DETOUR_TICKS } else { chance.within(REPLAN_TICKS) };
            self.stalled_ticks = 0;
        }
        let Some((dir, left)) = self.route.follow(me.area, self.speed) else {
            let dug =
                dig_towards_foe(seen).filter(|_| me.loaded && chance.one_in(skill.hesitation));
            return (dug.map_or(Command::IDLE, |dir| fire(&me, dir)), 0);
        };
        let (muzzle, range) = (seen.muzzle(dir), left.min(px(DIG_RANGE_PX)));
        let is_walled = match me.mighty {
            true => {
                sight::clear_range(seen.grid(), muzzle, dir, range)
                    < range.min(muzzle.gap_to_edge(dir))
            }
            false => sight::faces_bricks(seen.grid(), muzzle, dir, range),
        };
        let digs = is_walled && seen.may_fire(dir);
        if digs {
            self.stalled_ticks = 0;
        }
        (Command { fire: digs && me.loaded, ..Command::drive(dir) }, left)
    }
}

fn fire(me: &Tank, dir: Dir) -> Command {
    Command { steer: (dir != me.dir).then_some(dir), across: None, fire: true }
}

/// The direction of the shell that would hit a foe soonest.
fn best_shot(seen: &Sighting, gun: &TankStats, skill: Skill) -> Option<Dir> {
    let time_to_hit = |dir: Dir, foe: &Tank| {
        let muzzle = seen.muzzle(dir);
        let gap = muzzle.gap_to(foe.area, dir);
        if foe.area.front(dir) <= muzzle.front(dir) || seen.is_shielded(foe, dir) {
            return None;
        }
        let away =
            if foe.dir.axis() == dir.axis() { foe.speed * foe.dir.sign() * dir.sign() } else { 0 };
        let ticks = gap.max(0) / (gun.shell_px_s - away).max(1);
        let reach = foe.area.grown(foe.speed * ticks.min(LONGEST_SHOT_TICKS));
        let too_soon = ticks
            < foe
                .entering_ticks
                .max(foe.shield_ticks)
                .saturating_sub(skill.reaction_ticks as u16)
                .into();
        if ticks > LONGEST_SHOT_TICKS || too_soon || !muzzle.overlaps_on(reach, dir.cross_axis()) {
            return None;
        }
        let range = sight::range_to(
            muzzle,
            dir,
            seen.after(foe, if skill.leads_targets { ticks } else { 0 }),
        )?;
        (sight::clear_range(seen.grid(), muzzle, dir, range) == range && seen.may_fire(dir))
            .then_some(ticks)
    };
    let shots = Dir::ALL.into_iter().flat_map(|dir| seen.foes.iter().map(move |foe| (dir, foe)));
    shots
        .filter_map(|(dir, foe)| Some((time_to_hit(dir, foe)?, dir)))
        .min_by_key(|shot| shot.0)
        .map(|shot| shot.1)
}

/// The direction in which only bricks stand between the bot and a foe.
fn dig_towards_foe(seen: &Sighting) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| {
        let muzzle = seen.muzzle(dir);
        let mut ranges = seen.foes.iter().filter_map(|foe| sight::range_to(muzzle, dir, foe.area));
        ranges.any(|range| sight::faces_bricks(seen.grid(), muzzle, dir, range))
            && seen.may_fire(dir)
    })
}
