//! When the bot presses the second button, and which way it faces to do so.

use super::Habit;
use super::sighting::Sighting;
use crate::rules::{Band, DeviceKind, FixtureKind, Special};
use crate::sim::tanks::sight;
use crate::sim::{Area, Dir, Kit, px};

/// Foes are taken to be where they will be this much later.
const LEAD_TICKS: i32 = 6;
const SPREAD_RANGE_PX: i32 = 140;
const MINE_RANGE_PX: i32 = 130;
/// Foes will come out of a teleporter, so it mines the ground that is this near to one.
const DOORSTEP_PX: i32 = 90;
/// It lays no mine this close to another.
const MINE_SPACING_PX: i32 = 70;

/// Something to use a special on, and how many plain shells it would take instead.
#[derive(Clone, Copy)]
struct Victim {
    area: Area,
    worth: u32,
}

impl Sighting<'_> {
    fn ready_kit(&self) -> Option<Kit> {
        self.kit.filter(|kit| kit.recharge_ticks == 0 && !self.has_habit(Habit::Hoarder))
    }

    pub fn way_to_use_special(&self) -> Option<Dir> {
        let kit = self.ready_kit()?;
        let needed = if would_miss_the_scrap(kit) { 2 } else { 1 };
        let facing = self.me.dir;
        let [right, left] = facing.sides();
        [facing, right, left, facing.opposite()].into_iter().find(|&dir| {
            self.worth_of(kit.special, dir) >= needed && !self.risks_barrel(kit.special, dir)
        })
    }

    /// A dash shields the tank for a moment, whichever way it goes.
    pub fn way_to_dash_clear(&self) -> Option<Dir> {
        self.ready_kit().filter(|kit| kit.special == Special::Dash)?;
        let reach = px(Special::Dash.rules().reach_px);
        let room = |dir| sight::room_ahead(self.grid(), self.me.area, dir, reach);
        let ways = Dir::ALL.into_iter().filter(|&dir| !self.risks_barrel(Special::Dash, dir));
        ways.max_by_key(|&dir| room(dir))
    }

    fn victims(&self) -> impl Iterator<Item = Victim> {
        const MOST_WORTH: u8 = 3;
        let foes = self.quarry().filter(|foe| foe.shield_ticks == 0).map(|foe| Victim {
            area: self.after(foe, LEAD_TICKS),
            worth: foe.hits_left.min(MOST_WORTH).into(),
        });
        let factories = self.factories().map(|f| Victim { area: f.area, worth: MOST_WORTH.into() });
        foes.chain(factories)
    }

    fn worth_of(&self, special: Special, dir: Dir) -> u32 {
        let caught = self.victims().filter(|victim| self.reaches(special, dir, victim.area));
        caught.map(|victim| victim.worth).sum()
    }

    fn reaches(&self, special: Special, dir: Dir, target: Area) -> bool {
        let me = self.me.area;
        let is_armoured =
            self.foes.iter().any(|foe| foe.is_armoured && foe.area.overlaps(target.middle()));
        match special {
            // A flame burns its cover, and a rail may come round a corner.
            Special::Dash | Special::Mine | Special::Spread if is_armoured => false,
            Special::Dash => sight::range_to(me, dir, target).is_some_and(|range| {
                range < px(special.rules().reach_px) && sight::is_clear(self.grid(), me, dir, range)
            }),
            Special::Mine => {
                let mines = self.fixtures().iter().filter(|f| f.kind == FixtureKind::Mine);
                let mut spacings = mines.map(|mine| mine.area.distance(me));
                let is_at_doorstep = self.fixtures().iter().any(|pad| {
                    pad.is_device(DeviceKind::Teleporter) && pad.area.distance(me) < px(DOORSTEP_PX)
                });
                (target.distance(me) < px(MINE_RANGE_PX) || is_at_doorstep)
                    && spacings.all(|spacing| spacing > px(MINE_SPACING_PX))
            }
            Special::Spread => {
                let range = me.gap_to(target, dir);
                let fan = self.muzzle(dir).grown(range / 2);
                (0..px(SPREAD_RANGE_PX)).contains(&range)
                    && fan.overlaps_on(target, dir.cross_axis())
                    && sight::is_clear(self.grid(), self.muzzle(dir), dir, range)
            }
            Special::Flamer => {
                let length = sight::flame_length(self.grid(), me, dir);
                sight::cone(me, dir, length).any(|part| part.overlaps(target))
            }
            Special::Rail => {
                let line = sight::rail_line(self.grid(), me, dir, self.fixtures().iter());
                let mut legs = line.iter().filter(|leg| leg.via.is_some() || !is_armoured);
                legs.any(|leg| sight::rail_beam(leg).overlaps(target))
            }
        }
    }

    fn risks_barrel(&self, special: Special, dir: Dir) -> bool {
        let mut barrels = self.fixtures().iter().filter(|f| f.kind == FixtureKind::Barrel);
        barrels.any(|barrel| {
            self.reaches(special, dir, barrel.area)
                && (special == Special::Dash || self.is_too_near(barrel))
        })
    }
}

/// Whether it would pay with scrap that it needs to become large, or to stay so.
fn would_miss_the_scrap(kit: Kit) -> bool {
    let left = kit.scrap.saturating_sub(kit.special.rules().cost);
    !kit.is_free && kit.scrap > Special::KEPT_SCRAP && Band::of(left) < Band::Large
}
