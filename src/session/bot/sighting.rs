//! What the bot believes: a late look at the field, carried forward to now.

use arrayvec::ArrayVec;

use crate::map::Grid;
use crate::rules::Rules;
use crate::sim::tanks::sight;
use crate::sim::{
    Area, Battle, Dir, Flag, MAX_PLAYERS, MAX_SHELLS, MAX_TANKS, MAX_WARNINGS, Pickup, Player,
    Round, Shell, Tank, Warning,
};

pub struct Sighting<'a> {
    pub rules: &'a Rules,
    /// Only its terrain, objective and the bot's own tank may be read.
    now: &'a Battle,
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
    pub fn new(
        player: Player,
        rules: &'a Rules,
        now: &'a Battle,
        then: &'a Battle,
        delay: i32,
    ) -> Option<Self> {
        let me = *now.tank_of(player)?;
        let mut sighting = Self {
            rules,
            now,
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
            } else if !then.is_hidden(tank.area) {
                sighting.foes.push(Tank { area: sighting.after(tank, delay), ..*tank });
            }
        }
        for shell in then.shells.iter().filter(|shell| shell.team != me.team) {
            let flown = shell.speed * delay;
            if !then.is_hidden(shell.area)
                && sight::is_clear(&then.grid, shell.area, shell.dir, flown)
            {
                sighting.shells.push(Shell { area: shell.area.moved(shell.dir, flown), ..*shell });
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

    /// Whether firing that way leaves the flag and its wall alone.
    pub fn may_fire(&self, dir: Dir) -> bool {
        !self.is_bound_for_flag(self.muzzle(dir), dir)
    }
}
