//! What the bot believes: a late look at the field, carried forward to now.

use arrayvec::ArrayVec;

use super::{Habit, Skill};
use crate::map::{CellSet, Grid};
use crate::rules::{Perk, Rules, Special};
use crate::sim::tanks::sight;
use crate::sim::{
    Area, Battle, Chance, Dir, Fixture, Flag, Kit, MAX_PLAYERS, MAX_SHELLS, MAX_TANKS,
    MAX_WARNINGS, Pickup, Player, Round, Scrap, Shell, Sub, Tank, Warning, px,
};

/// A misjudgement lasts for this long.
const ERROR_TICKS: u32 = 30;
/// To a rusher, a foe this close to the flag is part of the objective.
const AT_FLAG_PX: i32 = 170;

/// How far off its ideas of where things are happen to be just now.
#[derive(Debug, Default)]
pub struct Errors([[Sub; 2]; 5]);

impl Errors {
    pub fn renew(&mut self, tick: u32, skill: Skill, chance: &mut Chance) {
        let most = px(skill.aim_error_px);
        if most > 0 && tick.is_multiple_of(ERROR_TICKS) {
            self.0 = self.0.map(|error| error.map(|_| chance.within(-most..=most)));
        }
    }

    fn misplace(&self, area: Area, number: usize) -> Area {
        area.shifted(self.0[number % self.0.len()])
    }
}

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub player: Player,
    pub rules: &'a Rules,
    pub skill: Skill,
    pub errors: &'a Errors,
}

pub struct Sighting<'a> {
    pub rules: &'a Rules,
    pub skill: Skill,
    /// Only what stands still in it, and the bot's own tank, may be read.
    pub now: &'a Battle,
    /// Cracked ice is as bad.
    pub burning: CellSet,
    pub scrap: &'a [Scrap],
    pub kit: Option<Kit>,
    pub player: Player,
    pub me: Tank,
    pub partners: ArrayVec<Tank, MAX_PLAYERS>,
    pub foes: ArrayVec<Tank, MAX_TANKS>,
    /// Those of foes.
    pub shells: ArrayVec<Shell, MAX_SHELLS>,
    pub warnings: ArrayVec<Warning, MAX_WARNINGS>,
    pub pickups: &'a [Pickup],
    pub lives: u8,
}

impl<'a> Sighting<'a> {
    /// None while the player has no tank.
    pub fn new(viewer: Viewer<'a>, now: &'a Battle, then: &'a Battle, delay: i32) -> Option<Self> {
        let Viewer { player, rules, skill, errors } = viewer;
        let me = *now.tank_of(player)?;
        let mut team = now.players.iter().filter(|status| status.team == me.team);
        let is_fireproof = team.any(|status| status.perks.lay_fire())
            || now.players[player.index()].perks.has(Perk::Flak);
        let flames =
            if is_fireproof { CellSet::EMPTY } else { then.fire.smouldering | then.fire.blazing };
        let mut sighting = Self {
            rules,
            skill,
            now,
            burning: flames | *then.grid.cracked(),
            scrap: &then.scrap,
            kit: now.players[player.index()].kit,
            player,
            me,
            partners: ArrayVec::new(),
            foes: ArrayVec::new(),
            shells: ArrayVec::new(),
            warnings: ArrayVec::new(),
            pickups: &then.pickups,
            lives: now.players[player.index()].lives,
        };
        for tank in then.tanks.iter().filter(|tank| tank.crew != me.crew) {
            if tank.team == me.team {
                sighting.partners.push(*tank);
            } else if tank.is_aiming || tank.crew.is_boss() || !then.is_hidden(tank.area) {
                let area = errors.misplace(sighting.after(tank, delay), tank.id.into());
                sighting.foes.push(Tank { area, ..*tank });
            }
        }
        for shell in then.shells.iter().filter(|shell| shell.team != me.team) {
            let flown = shell.speed * delay;
            if !then.is_hidden(shell.area)
                && sight::is_clear(&then.grid, shell.area, shell.dir, flown)
            {
                let area = errors.misplace(shell.area.moved(shell.dir, flown), shell.dir as usize);
                sighting.shells.push(Shell { area, ..*shell });
            }
        }
        for warning in &then.warnings {
            let ticks_left = warning.ticks_left.saturating_sub(delay as u16);
            sighting.warnings.push(Warning { ticks_left, ..*warning });
        }
        Some(sighting)
    }

    pub fn grid(&self) -> &Grid {
        &self.now.grid
    }

    pub fn flag(&self) -> Option<&Flag> {
        self.now.flag()
    }

    pub fn round(&self) -> Option<&Round> {
        self.now.round()
    }

    pub fn other_tanks(&self) -> impl Iterator<Item = &Tank> {
        self.foes.iter().chain(&self.partners)
    }

    pub fn is_partner_nearer_to(&self, place: Area) -> bool {
        let own_distance = self.me.area.distance(place);
        self.partners.iter().any(|partner| partner.area.distance(place) < own_distance)
    }

    /// Where a tank will be if it keeps going.
    pub fn after(&self, tank: &Tank, ticks: i32) -> Area {
        let distance = tank.speed * ticks;
        if distance == 0 {
            return tank.area;
        }
        tank.area.moved(tank.dir, sight::room_ahead(self.grid(), tank.area, tank.dir, distance))
    }

    pub fn muzzle(&self, dir: Dir) -> Area {
        sight::muzzle(self.rules, self.me.area, dir)
    }

    pub fn is_bound_for_flag(&self, shell: Area, dir: Dir) -> bool {
        sight::endangers(self.grid(), self.flag(), shell, dir)
    }

    pub fn fixtures(&self) -> &[Fixture] {
        &self.now.fixtures
    }

    pub fn has_habit(&self, habit: Habit) -> bool {
        self.skill.habit == Some(habit)
    }

    /// The foes that it means to fight.
    pub fn quarry(&self) -> impl Iterator<Item = &Tank> {
        let is_rusher = self.has_habit(Habit::Rusher);
        let is_at_flag = |foe: &Tank| {
            self.flag().is_some_and(|flag| flag.area.distance(foe.area) < px(AT_FLAG_PX))
        };
        let is_objective = move |foe: &Tank| foe.crew.is_boss() || is_at_flag(foe);
        self.foes.iter().filter(move |foe| !is_rusher || is_objective(foe))
    }

    pub fn has_partner_with_dash(&self) -> bool {
        self.now.statuses().any(|(player, status)| {
            let has_dash = status.kit.is_some_and(|kit| kit.special == Special::Dash);
            player != self.player && status.team == self.me.team && status.lives > 0 && has_dash
        })
    }
}
