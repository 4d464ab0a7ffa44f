//! Choosing a shot: at a foe, a factory, or a barrel with foes round it.

use arrayvec::ArrayVec;

use super::sighting::Sighting;
use crate::map::CellSet;
use crate::rules::{FixtureKind, Power};
use crate::sim::tanks::sight;
use crate::sim::{Area, Dir, Fixture, MAX_FIXTURES, Sub, Tank, px};

/// A shot that takes longer than this to arrive is not worth turning for.
const LONGEST_SHOT_TICKS: i32 = 75;
/// It keeps this much further from a barrel's blast than it must.
const BLAST_MARGIN_PX: i32 = 10;
/// From a shot at a barrel to its blast.
const BARREL_LEAD_TICKS: i32 = 40;

impl Sighting<'_> {
    /// The direction of the best shot there is.
    pub fn best_shot(&self) -> Option<Dir> {
        self.shot_at_barrel()
            .or_else(|| self.shot_at_switch())
            .or_else(|| self.shot_at_foe())
            .or_else(|| self.shot_at_block())
            .or_else(|| self.shot_round_a_corner())
            .or_else(|| self.shot_at_goal())
    }

    /// The direction of the shell that would hit a foe soonest.
    fn shot_at_foe(&self) -> Option<Dir> {
        let mut best = None;
        let mut soonest = i32::MAX;
        for dir in Dir::ALL {
            for foe in self.quarry() {
                if let Some(ticks) = self.ticks_to_hit(dir, foe)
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
    fn ticks_to_hit(&self, dir: Dir, foe: &Tank) -> Option<i32> {
        let muzzle = self.muzzle(dir);
        if foe.area.front(dir) <= muzzle.front(dir)
            || foe.is_armoured
            || foe.deflects(dir, self.me.power())
        {
            return None;
        }
        let is_on_axis = foe.dir.axis() == dir.axis();
        let fleeing_speed = if is_on_axis { foe.speed * foe.dir.sign() * dir.sign() } else { 0 };
        let closing_speed = (self.rules.player.shell_px_s - fleeing_speed).max(1);
        let ticks = muzzle.gap_to(foe.area, dir).max(0) / closing_speed;
        let reaction_ticks = self.skill.reaction_ticks as u16;
        let immune_ticks = foe.entering_ticks.max(foe.shield_ticks).saturating_sub(reaction_ticks);
        let is_timely = (immune_ticks.into()..=LONGEST_SHOT_TICKS).contains(&ticks);
        let may_come_into_line =
            muzzle.overlaps_on(foe.area.grown(foe.speed * ticks), dir.cross_axis());
        if !is_timely || !may_come_into_line {
            return None;
        }
        let target = self.after(foe, if self.skill.leads_targets { ticks } else { 0 });
        let range = sight::range_to(muzzle, dir, target)?;
        let is_screened = self.fixture_in_line(dir).is_some_and(|(fixture, fixture_range)| {
            fixture_range < range && fixture.kind != FixtureKind::Wreck
        });
        let is_open = !is_screened
            && !self.is_relayed_within(dir, range)
            && sight::is_clear(self.grid(), muzzle, dir, range);
        (is_open && self.may_fire(dir)).then_some(ticks)
    }

    /// The first fixture that a shell would meet, and how far off that is.
    pub fn fixture_in_line(&self, dir: Dir) -> Option<(&Fixture, Sub)> {
        let muzzle = self.muzzle(dir);
        // The flag has rules of its own.
        let stops = self.fixtures().iter().filter(|fixture| {
            fixture.stops_shells_of(self.me.team) && fixture.kind != FixtureKind::Flag
        });
        let ranges = stops.filter_map(|f| Some((f, sight::range_to(muzzle, dir, f.area)?)));
        let (fixture, range) = ranges.min_by_key(|&(_, range)| range)?;
        let is_open =
            sight::is_clear(self.grid(), muzzle, dir, range) && !self.is_relayed_within(dir, range);
        is_open.then_some((fixture, range))
    }

    fn barrel_in_line(&self, dir: Dir) -> Option<&Fixture> {
        let (fixture, _) = self.fixture_in_line(dir)?;
        matches!(fixture.kind, FixtureKind::Barrel | FixtureKind::Trap).then_some(fixture)
    }

    fn shot_at_barrel(&self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let barrel = self.barrel_in_line(dir);
            barrel.is_some_and(|barrel| self.is_worth_lighting(barrel)) && self.may_fire(dir)
        })
    }

    fn shot_at_goal(&self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            self.fixture_in_line(dir).is_some_and(|(f, _)| f.kind == FixtureKind::Factory)
        })
    }

    /// The blasts of a barrel and of all that it would light.
    pub fn chain_from(&self, first: &Fixture) -> ArrayVec<Area, MAX_FIXTURES> {
        let mut blasts = ArrayVec::from_iter([first.blast_disc()]);
        let mut next = 0;
        while let Some(&blast) = blasts.get(next) {
            for barrel in self.fixtures().iter().filter(|f| f.kind == FixtureKind::Barrel) {
                if barrel.area.touches_disc(blast) && !blasts.contains(&barrel.blast_disc()) {
                    blasts.push(barrel.blast_disc());
                }
            }
            next += 1;
        }
        blasts
    }

    /// Whether its chain would catch a foe, a factory or what bars the convoy.
    pub fn is_worth_lighting(&self, barrel: &Fixture) -> bool {
        if barrel.timer.is_some() {
            return false;
        }
        let foes = self.quarry().map(|foe| self.after(foe, BARREL_LEAD_TICKS));
        let factories = self.fixtures().iter().filter(|f| f.kind == FixtureKind::Factory);
        let mut victims = foes.chain(factories.map(|f| f.area)).chain(self.roadblock());
        let blasts = self.chain_from(barrel);
        victims.any(|victim| blasts.iter().any(|&blast| sight::core_of(victim).touches_disc(blast)))
            || self.would_burn_out_a_boss(barrel)
    }

    fn would_burn_out_a_boss(&self, barrel: &Fixture) -> bool {
        self.foes.iter().filter(|foe| foe.is_armoured).any(|boss| {
            let thicket =
                self.grid().fuel().connected_to(&CellSet::of(&boss.area.middle().cells()));
            thicket.any_in(&barrel.area.cells().grown(2))
        })
    }

    /// Whether lighting it would catch the bot or a partner.
    pub fn is_too_near(&self, barrel: &Fixture) -> bool {
        let blasts = self.chain_from(barrel);
        self.partners.iter().chain([&self.me]).any(|friend| {
            let body = friend.area.grown(px(BLAST_MARGIN_PX));
            blasts.iter().any(|&blast| body.touches_disc(blast))
        })
    }

    /// Whether firing that way leaves the flag, its wall and the bot's own side alone.
    pub fn may_fire(&self, dir: Dir) -> bool {
        !self.is_bound_for_flag(self.muzzle(dir), dir)
            && self.barrel_in_line(dir).is_none_or(|barrel| !self.is_too_near(barrel))
    }

    /// The direction in which only bricks stand between the bot and something to be shot.
    pub fn dig_towards_target(&self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let muzzle = self.muzzle(dir);
            let faces_bricks =
                |range| sight::faces_breakable(self.grid(), muzzle, dir, range, Power::Plain);
            let roadblock = self.roadblock().map(|area| area.moved(dir, area.size[dir.axis()]));
            let factories = self.factories().map(|factory| factory.area);
            let targets = self.quarry().map(|foe| foe.area).chain(factories).chain(roadblock);
            let mut ranges = targets.filter_map(|target| sight::range_to(muzzle, dir, target));
            ranges.any(faces_bricks) && self.may_fire(dir)
        })
    }
}
