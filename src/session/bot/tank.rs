//! Fighting in a tank: shoot if there is a shot, else drive on; but first of all stay alive.

use std::ops::RangeInclusive;

use super::Skill;
use super::dodge::Manoeuvre;
use super::sighting::Sighting;
use crate::rules::Power;
use crate::sim::tanks::route::Route;
use crate::sim::tanks::sight;
use crate::sim::{Area, Chance, Command, Dir, Sub, Tank, px};

const REPLAN_TICKS: RangeInclusive<i32> = 14..=30;
/// After leaving its route it plans another within this time.
const RECOVERY_TICKS: i32 = 4;
const DETOUR_TICKS: i32 = 70;
const JAMMED_TICKS: u16 = 14;
const DIG_RANGE_PX: i32 = 60;
/// A tank that has come further than this in a tick was put there, as at a new life.
const JUMP_PX: i32 = 12;
/// A shot that takes longer than this to arrive is not worth turning for.
const LONGEST_SHOT_TICKS: i32 = 75;

#[derive(Debug, Default)]
pub struct Commander {
    route: Route,
    replan_ticks: i32,
    stalled_ticks: u16,
    last_area: Option<Area>,
    last_command: Command,
    /// Its own speed, as it has felt it.
    speed: Sub,
}

/// A command, and how far the bot means to drive with it.
struct Move {
    command: Command,
    distance: Sub,
}

impl Move {
    fn standing(command: Command) -> Self {
        Self { command, distance: 0 }
    }
}

impl Commander {
    pub fn command(
        &mut self,
        seen: &Sighting,
        tick: u32,
        skill: Skill,
        chance: &mut Chance,
    ) -> Command {
        let me = seen.me;
        self.feel_motion(seen);
        let shot = take_shot(best_shot(seen, skill), &me, skill, chance);
        let Move { mut command, distance } = match shot {
            Some(dir) => Move::standing(Command::turn_and_fire(me.dir, dir)),
            None => self.travel(seen, skill, chance),
        };
        let intended = Manoeuvre { dir: command.steer.unwrap_or(me.dir), distance };
        if skill.is_wary(tick) && seen.harm(intended, self.speed).is_some() {
            command = self.evade(seen, shot);
        }
        if me.loaded
            && !command.fire
            && let Some(dir) = seen.save()
        {
            command = Command::turn_and_fire(me.dir, dir);
        }
        self.last_area = Some(me.area);
        self.last_command = command;
        command
    }

    fn feel_motion(&mut self, seen: &Sighting) {
        let me = &seen.me;
        self.speed = self.speed.max(me.speed).max(seen.rules.player.speed_px_s);
        match self.last_area {
            Some(last) if last.distance(me.area) > px(JUMP_PX) => self.abandon_route(),
            Some(last) if last == me.area && self.last_command.steer.is_some() => {
                self.stalled_ticks += 1;
            }
            _ => self.stalled_ticks = 0,
        }
        self.replan_ticks -= 1;
    }

    /// Shoots the shell down if it can, and otherwise gets out of the way.
    fn evade(&mut self, seen: &Sighting, shot: Option<Dir>) -> Command {
        let me = &seen.me;
        if me.loaded
            && let Some(dir) = seen.parry()
        {
            return Command::turn_and_fire(me.dir, dir);
        }
        let escape = seen.escape(self.speed);
        if escape.distance == 0 {
            return Command { fire: shot == Some(me.dir), ..Command::IDLE };
        }
        self.abandon_route();
        Command { fire: shot == Some(escape.dir), ..Command::drive(escape.dir) }
    }

    fn abandon_route(&mut self) {
        self.route = Route::default();
        self.replan_ticks = self.replan_ticks.min(RECOVERY_TICKS);
    }

    fn travel(&mut self, seen: &Sighting, skill: Skill, chance: &mut Chance) -> Move {
        let me = seen.me;
        let is_jammed = self.stalled_ticks > JAMMED_TICKS;
        let is_due = self.replan_ticks <= 0 && self.route.is_at_node(me.area, self.speed);
        if is_jammed || is_due {
            self.route = seen.plan(is_jammed, chance);
            self.replan_ticks = if is_jammed { DETOUR_TICKS } else { chance.within(REPLAN_TICKS) };
            self.stalled_ticks = 0;
        }
        let Some((dir, distance)) = self.route.follow(me.area, self.speed) else {
            return Move::standing(match take_shot(dig_towards_foe(seen), &me, skill, chance) {
                Some(dir) => Command::turn_and_fire(me.dir, dir),
                None => Command::IDLE,
            });
        };
        let range = distance.min(px(DIG_RANGE_PX));
        let is_walled =
            sight::faces_breakable(seen.grid(), seen.muzzle(dir), dir, range, me.power());
        let digs = is_walled && seen.may_fire(dir);
        if digs {
            self.stalled_ticks = 0;
        }
        Move { command: Command { fire: digs && me.loaded, ..Command::drive(dir) }, distance }
    }
}

/// The shot, unless the gun is not ready or the bot hesitates.
fn take_shot(shot: Option<Dir>, me: &Tank, skill: Skill, chance: &mut Chance) -> Option<Dir> {
    let dir = shot?;
    (me.loaded && chance.one_in(skill.hesitation)).then_some(dir)
}

/// The direction of the shell that would hit a foe soonest.
fn best_shot(seen: &Sighting, skill: Skill) -> Option<Dir> {
    let mut best = None;
    let mut soonest = i32::MAX;
    for dir in Dir::ALL {
        for foe in &seen.foes {
            if let Some(ticks) = ticks_to_hit(seen, dir, foe, skill)
                && ticks < soonest
            {
                soonest = ticks;
                best = Some(dir);
            }
        }
    }
    best
}

/// None if a shell fired now would miss, do no harm, or take too long.
fn ticks_to_hit(seen: &Sighting, dir: Dir, foe: &Tank, skill: Skill) -> Option<i32> {
    let muzzle = seen.muzzle(dir);
    if foe.area.front(dir) <= muzzle.front(dir) || foe.deflects(dir, seen.me.power()) {
        return None;
    }
    let fleeing_speed =
        if foe.dir.axis() == dir.axis() { foe.speed * foe.dir.sign() * dir.sign() } else { 0 };
    let closing_speed = (seen.rules.player.shell_px_s - fleeing_speed).max(1);
    let ticks = muzzle.gap_to(foe.area, dir).max(0) / closing_speed;
    let immune_ticks =
        foe.entering_ticks.max(foe.shield_ticks).saturating_sub(skill.reaction_ticks as u16);
    let is_timely = (immune_ticks.into()..=LONGEST_SHOT_TICKS).contains(&ticks);
    let may_come_into_line =
        muzzle.overlaps_on(foe.area.grown(foe.speed * ticks), dir.cross_axis());
    if !is_timely || !may_come_into_line {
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
        let faces_bricks =
            |range| sight::faces_breakable(seen.grid(), muzzle, dir, range, Power::Plain);
        let mut ranges = seen.foes.iter().filter_map(|foe| sight::range_to(muzzle, dir, foe.area));
        ranges.any(faces_bricks) && seen.may_fire(dir)
    })
}
