//! What the bot believes: a late look at the field, carried forward to now.

use arrayvec::ArrayVec;

use crate::rules::Rules;
use crate::sim::tanks::sight;
use crate::sim::*;

pub struct Sighting<'a> {
    pub rules: &'a Rules,
    /// Only its terrain, flag, round and the bot's own tank may be read.
    now: &'a Battle,
    pub me: Tank,
    pub partner: Option<Tank>,
    pub foes: ArrayVec<Tank, MAX_TANKS>,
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
            me,
            partner: then.tank_of(player.other()).copied().filter(|other| other.side == me.side),
            foes: ArrayVec::new(),
            shells: ArrayVec::new(),
            warnings: ArrayVec::new(),
            pickups: &then.pickups,
            lives: now.players[player.index()].lives,
        };
        for foe in
            then.tanks.iter().filter(|tank| tank.side != me.side && !then.is_hidden(tank.area))
        {
            sighting.foes.push(Tank { area: sighting.after(foe, delay), ..*foe });
        }
        for shell in
            then.shells.iter().filter(|shell| shell.side != me.side && !then.is_hidden(shell.area))
        {
            let flown = shell.speed * delay;
            if sight::is_clear(&then.grid, shell.area, shell.dir, flown) {
                sighting.shells.push(Shell { area: shell.area.moved(shell.dir, flown), ..*shell });
            }
        }
        for warning in &then.warnings {
            sighting.warnings.push(Warning {
                ticks_left: warning.ticks_left.saturating_sub(delay as u16),
                ..*warning
            });
        }
        Some(sighting)
    }

    pub fn grid(&self) -> &crate::map::Grid {
        &self.now.grid
    }

    pub fn flag(&self) -> Option<&Flag> {
        self.now.flag.as_ref()
    }

    pub fn round(&self) -> Option<Round> {
        self.now.round
    }

    /// How far `area` can drive, up to `limit`, tanks aside.
    pub fn room_ahead(&self, area: Area, dir: Dir, limit: Sub) -> Sub {
        let room = sight::clear_range(self.grid(), area, dir, limit);
        let water = self.grid().water().extent_in(&area.swept(dir, room).cells());
        water.map_or(room, |water| area.gap_to(Area::of_cells(&water), dir).clamp(0, room))
    }

    /// Where a tank will be if it keeps going.
    pub fn after(&self, tank: &Tank, ticks: i32) -> Area {
        match tank.speed * ticks {
            0 => tank.area,
            distance => tank.area.moved(tank.dir, self.room_ahead(tank.area, tank.dir, distance)),
        }
    }

    pub fn muzzle(&self, dir: Dir) -> Area {
        sight::muzzle(self.rules, self.me.area, dir)
    }

    /// Whether firing that way leaves the flag and its wall alone.
    pub fn may_fire(&self, dir: Dir) -> bool {
        !sight::endangers(self.grid(), self.flag(), self.muzzle(dir), dir)
    }
}
