//! Fighting in a tank: shoot if there is a shot, else drive on; but first of all stay alive.

use std::ops::RangeInclusive;

use super::Habit;
use super::dodge::Manoeuvre;
use super::hands::{Hands, Resolve};
use super::sighting::Sighting;
use crate::sim::tanks::route::Route;
use crate::sim::tanks::sight;
use crate::sim::{Area, Chance, Command, Dir, Sub, px};

const REPLAN_TICKS: RangeInclusive<i32> = 14..=30;
/// After leaving its route it plans another within this time.
const RECOVERY_TICKS: i32 = 4;
const DETOUR_TICKS: i32 = 70;
const JAMMED_TICKS: u16 = 14;
const DIG_RANGE_PX: i32 = 60;
/// A tank that has come further than this in a tick was put there, as at a new life.
const JUMP_PX: i32 = 12;
/// Having stood for this long with nothing to shoot at, it is as good as jammed.
const RESTLESS_TICKS: u16 = 90;

#[derive(Debug, Default)]
pub struct Commander {
    route: Route,
    replan_ticks: i32,
    stalled_ticks: u16,
    idle_ticks: u16,
    hands: Hands,
    shot: Resolve,
    parry: Resolve,
    special: Resolve,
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
    pub fn command(&mut self, seen: &Sighting, tick: u32, chance: &mut Chance) -> Command {
        let me = seen.me;
        self.feel_motion(seen);
        let deciding_ticks = seen.skill.deciding_ticks;
        // What is straight ahead needs no thought.
        let decide = |resolve: &mut Resolve, idea: Option<Dir>| {
            resolve.weigh(idea, deciding_ticks).or(idea.filter(|&dir| dir == me.dir))
        };
        let shot = take_shot(decide(&mut self.shot, seen.best_shot()), seen, chance);
        let parry = decide(&mut self.parry, seen.parry());
        let special = self.special.weigh(seen.way_to_use_special(), deciding_ticks);
        let special = special.filter(|_| chance.one_in(seen.skill.hesitation));
        let Move { mut command, distance } = match (special, shot) {
            (Some(dir), _) => Move::standing(Command {
                special: true,
                fire: shot == Some(dir),
                ..Command::turn(me.dir, dir)
            }),
            (None, Some(dir)) => Move::standing(Command::turn_and_fire(me.dir, dir)),
            (None, None) => self.travel(seen, chance),
        };
        let intended = Manoeuvre { dir: command.steer.unwrap_or(me.dir), distance };
        let is_wary = seen.skill.is_wary(tick) && !seen.has_habit(Habit::Rusher);
        if is_wary && seen.harm(intended, self.speed).is_some() {
            command = self.evade(seen, shot, parry);
        }
        if me.loaded
            && !command.fire
            && let Some(dir) = seen.save()
        {
            command = Command::turn_and_fire(me.dir, dir);
        }
        let command = self.hands.press(command, seen.skill.shortest_press_ticks);
        let is_idle = command == Command::IDLE && seen.skill.shortest_press_ticks > 0;
        self.idle_ticks = if is_idle { self.idle_ticks.saturating_add(1) } else { 0 };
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
    fn evade(&mut self, seen: &Sighting, shot: Option<Dir>, parry: Option<Dir>) -> Command {
        let me = &seen.me;
        if me.loaded
            && let Some(dir) = parry
        {
            return Command::turn_and_fire(me.dir, dir);
        }
        if seen.has_habit(Habit::Camper) {
            return shot.map_or(Command::IDLE, |dir| Command::turn_and_fire(me.dir, dir));
        }
        let escape = seen.escape(self.speed);
        if seen.harm(escape, self.speed).is_some()
            && let Some(dir) = seen.way_to_dash_clear()
        {
            return Command { special: true, ..Command::drive(dir) };
        }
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

    fn travel(&mut self, seen: &Sighting, chance: &mut Chance) -> Move {
        let me = seen.me;
        let is_content = seen.has_habit(Habit::Camper) || seen.is_with_working_convoy();
        let is_restless = self.idle_ticks > RESTLESS_TICKS && !is_content;
        let is_jammed = self.stalled_ticks > JAMMED_TICKS || is_restless;
        let is_due = self.replan_ticks <= 0 && self.route.is_at_node(me.area, self.speed);
        if is_jammed || is_due {
            self.route = seen.plan(is_jammed, chance);
            self.replan_ticks = if is_jammed { DETOUR_TICKS } else { chance.within(REPLAN_TICKS) };
            self.stalled_ticks = 0;
        }
        let Some((dir, distance)) = self.follow_route(seen) else {
            return Move::standing(match take_shot(seen.dig_towards_target(), seen, chance) {
                Some(dir) => Command::turn_and_fire(me.dir, dir),
                None => Command::IDLE,
            });
        };
        let range = distance.min(px(DIG_RANGE_PX));
        let is_walled =
            sight::faces_breakable(seen.grid(), seen.muzzle(dir), dir, range, me.power());
        let digs = is_walled && seen.may_fire(dir);
        if digs || sight::faces_gate(seen.grid(), me.area, dir) {
            self.stalled_ticks = 0;
        }
        Move { command: Command { fire: digs && me.loaded, ..Command::drive(dir) }, distance }
    }

    /// It passes over a leg that the shortest press would overshoot by more than it gained.
    fn follow_route(&mut self, seen: &Sighting) -> Option<(Dir, Sub)> {
        let shortest = self.speed * Sub::from(seen.skill.shortest_press_ticks);
        loop {
            let (dir, distance) = self.route.follow(seen.me.area, self.speed)?;
            if self.hands.held() == Some(dir) || 2 * distance > shortest {
                return Some((dir, distance));
            }
            self.route.skip_leg();
        }
    }
}

/// The shot, unless the gun is not ready or the bot hesitates.
fn take_shot(shot: Option<Dir>, seen: &Sighting, chance: &mut Chance) -> Option<Dir> {
    let dir = shot?;
    (seen.me.loaded && chance.one_in(seen.skill.hesitation)).then_some(dir)
}
