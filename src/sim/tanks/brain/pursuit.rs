//! Following a route, and firing at what comes into line.

use super::planning::REPLAN_TICKS;
use super::{Activity, Deed, Errand, Intent, Thinker};
use crate::rules::{Approach, Power, Rules, Tactic, Weapon, seconds};
use crate::sim::tanks::{relays, sight};
use crate::sim::{Area, Command, Dir, Happening, Tank, WarningKind, px};

/// A hidden player is noticed only from this close.
const HIDDEN_SIGHT_PX: i32 = 40;
/// Even an enemy that turns for nobody fires at a player this close ahead.
const AHEAD_SIGHT_PX: i32 = 220;
const NIGHT_SIGHT_PX: i32 = 170;
const DIG_RANGE_PX: i32 = 40;
/// With its target gone from the line of fire, it looks for another place this soon.
const LOST_TARGET_TICKS: u16 = 6;
/// It turns right round no more often than this, or on ice it would shiver.
const ABOUT_TURN_TICKS: u16 = 16;
const WAYPOINT_REACH_PX: i32 = 10;
/// A guard leaves its place for a player who is this close. Where every enemy must be
/// destroyed, it leaves after this long too.
const GUARD_ALERT_PX: i32 = 130;
const GUARD_TICKS: u16 = seconds(12);
/// Elsewhere too it wakes at last, or sleepers could fill the field for ever.
const LONGEST_SLEEP_TICKS: u16 = seconds(90);
/// Until then only a hit wakes it, so that players can look round.
const SOUND_SLEEP_TICKS: u16 = seconds(3);
/// It also leaves for a comrade that comes this close, or it could block a road for good.
const JOSTLE_PX: i32 = 4;
/// An attack counts from when the enemy takes aim until about when its shell has landed.
const ATTACK_TICKS: u16 = 75;

impl Thinker<'_> {
    pub(super) fn pursue(&mut self, tactic: &Tactic) -> Intent {
        self.count_ticks();
        if let Activity::Aim { ticks_left, warning, .. } = &mut self.brain.activity {
            *ticks_left -= 1;
            if *ticks_left > 0 {
                return Intent::WAIT;
            }
            let at_flag = *warning == Some(WarningKind::AimAtFlag);
            self.brain.activity = Activity::Drive;
            if tactic.weapon == Weapon::Bombs
                && let Some(target) = self.player_in_range(tactic)
            {
                return Intent::with(Command::IDLE, Deed::Lob(target.area));
            }
            return Intent::with(Command::FIRE, Deed::FinishAiming { at_flag });
        }
        if self.brain.is_on_guard && self.brain.age_ticks < SOUND_SLEEP_TICKS {
            return Intent::WAIT;
        }
        if tactic.weapon == Weapon::Itself {
            if self.player_in_range(tactic).is_some() {
                return Intent::with(Command::IDLE, Deed::Detonate);
            }
        } else if self.me.loaded
            && let Some((player, dir)) = self.player_in_sights(tactic)
            && self.claim(&player)
        {
            self.brain.wake();
            return self.aim_at_target(dir, tactic);
        }
        if self.keeps_guard() || tactic.approach == Approach::Stay {
            return Intent::WAIT;
        }
        self.plan(tactic);
        self.follow_route(tactic)
    }

    fn keeps_guard(&mut self) -> bool {
        let is_near = |player: &Tank| player.area.distance(self.me.area) < px(GUARD_ALERT_PX);
        let must_be_fought = !self.field.rules().objective.has_endless_waves();
        let longest_ticks = if must_be_fought { GUARD_TICKS } else { LONGEST_SLEEP_TICKS };
        let is_overdue = self.brain.age_ticks > longest_ticks;
        let is_jostled = self.field.units.iter().any(|other| {
            !other.brain.is_on_guard && other.tank.area.overlaps(self.me.area.grown(px(JOSTLE_PX)))
        });
        if is_overdue || is_jostled || self.field.player_tanks().any(is_near) {
            self.brain.wake();
        }
        self.brain.is_on_guard
    }

    /// Joins those who are attacking a player, unless there are enough of them.
    fn claim(&mut self, target: &Tank) -> bool {
        let Some(player) = target.crew.player() else { return true };
        let others = self.field.units.iter().filter(|unit| unit.tank.id != self.me.id);
        let attackers = others.filter(|unit| unit.brain.prey.is_some_and(|(of, _)| of == player));
        let has_room = attackers.count() < self.field.rules().most_attackers();
        if has_room {
            self.brain.prey = Some((player, ATTACK_TICKS));
        }
        has_room
    }

    fn count_ticks(&mut self) {
        let brain = &mut *self.brain;
        brain.age_ticks = brain.age_ticks.saturating_add(1);
        brain.replan_ticks = brain.replan_ticks.saturating_sub(1);
        brain.about_turn_ticks = brain.about_turn_ticks.saturating_sub(1);
        brain.prey = brain.prey.and_then(|(player, ticks)| Some((player, ticks.checked_sub(1)?)));
        let is_stuck = self.unit.drive.stalled && !self.unit.drive.nudged;
        brain.stalled_ticks = if is_stuck { brain.stalled_ticks + 1 } else { 0 };
    }

    fn follow_route(&mut self, tactic: &Tactic) -> Intent {
        let speed = self.speed();
        let Some((dir, left)) = self.brain.route.follow(self.me.area, speed) else {
            return self.besiege(tactic);
        };
        if dir == self.me.dir.opposite() {
            if self.brain.about_turn_ticks > 0 {
                return Intent::WAIT;
            }
            self.brain.about_turn_ticks = ABOUT_TURN_TICKS;
        }
        if sight::faces_gate(&self.field.grid, self.me.area, dir) {
            self.brain.stalled_ticks = 0;
        }
        let dig_range = left.min(px(DIG_RANGE_PX));
        if sight::faces_breakable(&self.field.grid, self.muzzle(dir), dir, dig_range, Power::Plain)
        {
            self.brain.stalled_ticks = 0;
            if self.me.loaded {
                return self.take_aim(dir, Rules::GLOW_TICKS, None);
            }
        }
        Intent::only(Command::drive(dir))
    }

    fn player_in_sights(&self, tactic: &Tactic) -> Option<(Tank, Dir)> {
        if tactic.weapon == Weapon::Bombs {
            let player = self.player_in_range(tactic)?;
            return Some((player, self.me.area.dir_to(player.area)));
        }
        let players = self.field.player_tanks();
        let mut in_line = players.filter(|player| player.area.is_in_line_with(self.me.area));
        let straight = in_line.find_map(|player| {
            let dir = Dir::ALL.into_iter().find(|&dir| self.sees(player, dir, tactic))?;
            Some((*player, dir))
        });
        straight.or_else(|| if tactic.shows_aim { self.player_round_a_corner() } else { None })
    }

    /// One that shows its aim will fire off mirrors and through teleporters.
    fn player_round_a_corner(&self) -> Option<(Tank, Dir)> {
        let field = self.field;
        field.fixtures().find_map(relays::mouth_of)?;
        Dir::ALL.into_iter().find_map(|dir| {
            let line = relays::line_of_fire(&field.grid, self.muzzle(dir), dir, field.fixtures());
            let is_seen = |player: &&Tank| {
                line[1..].iter().any(|leg| leg.path().overlaps(player.area))
                    && !field.grid.hides(&player.area.cells())
            };
            Some((*field.player_tanks().find(is_seen)?, dir))
        })
    }

    fn player_in_range(&self, tactic: &Tactic) -> Option<Tank> {
        let range = self.me.area.grown(px(tactic.range_px));
        let in_range = self.field.player_tanks().filter(|player| player.area.overlaps(range));
        in_range.min_by_key(|player| player.area.distance(self.me.area)).copied()
    }

    fn sees(&self, player: &Tank, dir: Dir, tactic: &Tactic) -> bool {
        let shell = self.muzzle(dir);
        let Some(range) = sight::range_to(shell, dir, player.area) else { return false };
        let mut sight_px = tactic.alert_px;
        if dir == self.me.dir {
            sight_px = sight_px.max(AHEAD_SIGHT_PX);
        }
        if self.field.grid.hides(&player.area.cells()) {
            sight_px = sight_px.min(HIDDEN_SIGHT_PX);
        }
        if self.field.given.map.is_night {
            sight_px = sight_px.min(NIGHT_SIGHT_PX);
        }
        range < px(sight_px)
            && sight::is_clear(&self.field.grid, shell, dir, range)
            && relays::next(shell, dir, range, self.field.fixtures()).is_none()
    }

    fn aim_at_target(&mut self, dir: Dir, tactic: &Tactic) -> Intent {
        let warning = tactic.shows_aim.then_some(WarningKind::Aim);
        self.take_aim(dir, tactic.aim_ticks, warning)
    }

    /// Turns and fires after `ticks`; or, with the flag in line, after the warning that it is owed.
    fn take_aim(&mut self, dir: Dir, mut ticks: u16, mut warning: Option<WarningKind>) -> Intent {
        if let Some(owed_ticks) = self.warning_owed_to_flag(dir) {
            ticks = owed_ticks;
            warning = Some(WarningKind::AimAtFlag);
        }
        self.brain.activity = Activity::Aim { ticks_left: ticks, ticks, warning };
        let shown = warning.map(|kind| match kind {
            WarningKind::AimAtFlag => Happening::FlagThreatened,
            _ => Happening::Aiming,
        });
        Intent {
            command: Command::turn(self.me.dir, dir),
            deed: shown.map(|what| Deed::Show(self.me.area, what)),
        }
    }

    fn warning_owed_to_flag(&self, dir: Dir) -> Option<u16> {
        let ticks = self.field.rules().flag()?.warning_ticks?;
        let grid = &self.field.grid;
        let shell = self.muzzle(dir);
        let players = self.field.player_tanks();
        let mut ranges = players.filter_map(|player| sight::range_to(shell, dir, player.area));
        let meets_player = ranges.any(|range| sight::is_clear(grid, shell, dir, range));
        let meets_flag = !meets_player && sight::endangers(grid, self.field.flag(), shell, dir);
        meets_flag.then_some(ticks)
    }

    /// At the end of its route: fires at what it came for, or finds something else to do.
    fn besiege(&mut self, tactic: &Tactic) -> Intent {
        let shot = Dir::ALL.into_iter().find_map(|dir| Some((dir, self.target_in_line(dir)?)));
        match shot {
            Some((dir, target)) if tactic.weapon == Weapon::Gun => {
                let player = self.field.player_tanks().find(|tank| tank.area == target).copied();
                if self.me.loaded && player.is_none_or(|player| self.claim(&player)) {
                    return self.aim_at_target(dir, tactic);
                }
            }
            Some(_) | None => self.move_on(tactic),
        }
        Intent::WAIT
    }

    /// Through bricks, if need be.
    fn target_in_line(&self, dir: Dir) -> Option<Area> {
        let shell = self.muzzle(dir);
        self.targets(self.brain.errand).find(|&target| {
            sight::range_to(shell, dir, target).is_some_and(|range| {
                let lane = shell.swept(dir, range).cells();
                !self.field.grid.cover(Power::Plain).any_in(&lane)
                    && relays::next(shell, dir, range, self.field.fixtures()).is_none()
            })
        })
    }

    fn move_on(&mut self, tactic: &Tactic) {
        let brain = &mut *self.brain;
        // A sniper holds its line for a while after the player has left it.
        let patience_ticks = if tactic.shows_aim || tactic.weapon == Weapon::Bombs {
            REPLAN_TICKS
        } else {
            LOST_TARGET_TICKS
        };
        brain.replan_ticks = brain.replan_ticks.min(patience_ticks);
        if let Errand::Waypoint(waypoint) = brain.errand
            && waypoint.grown(px(WAYPOINT_REACH_PX)).overlaps(self.me.area)
        {
            brain.errand = Errand::None;
            brain.has_flanked = true;
            brain.replan_ticks = 0;
        }
    }
}
