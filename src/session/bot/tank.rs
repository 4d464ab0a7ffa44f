//! Fighting in a tank: shoot if there is a shot, else drive on; but first of all stay alive.

use super::Skill;
use super::dodge::Manoeuvre;
use super::sighting::Sighting;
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

        let shot = best_shot(seen, skill).filter(|_| me.loaded && chance.one_in(skill.hesitation));
        let (mut command, distance) = match shot {
            Some(dir) => (Command::turn_and_fire(me.dir, dir), 0),
            None => self.travel(seen, skill, chance),
        };
        let intended = Manoeuvre { dir: command.steer.unwrap_or(me.dir), distance };
        if tick % 120 < skill.wary_ticks && seen.harm(intended, self.speed).is_some() {
            command = match seen.parry(px(PARRY_RANGE_PX)).filter(|_| me.loaded) {
                Some(dir) => Command::turn_and_fire(me.dir, dir),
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
            command = Command::turn_and_fire(me.dir, dir);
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
            return (dug.map_or(Command::IDLE, |dir| Command::turn_and_fire(me.dir, dir)), 0);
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

/// The direction of the shell that would hit a foe soonest.
fn best_shot(seen: &Sighting, skill: Skill) -> Option<Dir> {
    let shots = Dir::ALL.into_iter().flat_map(|dir| seen.foes.iter().map(move |foe| (dir, foe)));
    let timed = shots.filter_map(|(dir, foe)| Some((ticks_to_hit(seen, dir, foe, skill)?, dir)));
    timed.min_by_key(|&(ticks, _)| ticks).map(|(_, dir)| dir)
}

/// None if a shell fired now would miss, do no harm, or take too long.
fn ticks_to_hit(seen: &Sighting, dir: Dir, foe: &Tank, skill: Skill) -> Option<i32> {
    let muzzle = seen.muzzle(dir);
    if foe.area.front(dir) <= muzzle.front(dir) || foe.deflects(dir, seen.me.mighty) {
        return None;
    }
    let fleeing_speed =
        if foe.dir.axis() == dir.axis() { foe.speed * foe.dir.sign() * dir.sign() } else { 0 };
    let closing_speed = (seen.rules.player.shell_px_s - fleeing_speed).max(1);
    let ticks = muzzle.gap_to(foe.area, dir).max(0) / closing_speed;
    let immune_ticks =
        foe.entering_ticks.max(foe.shield_ticks).saturating_sub(skill.reaction_ticks as u16);
    if !(immune_ticks.into()..=LONGEST_SHOT_TICKS).contains(&ticks)
        || !muzzle.overlaps_on(foe.area.grown(foe.speed * ticks), dir.cross_axis())
    {
        return None;
    }
    let target = seen.after(foe, if skill.leads_targets { ticks } else { 0 });
    let range = sight::range_to(muzzle, dir, target)?;
    (sight::is_clear(seen.grid(), muzzle, dir, range) && seen.may_fire(dir)).then_some(ticks)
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
