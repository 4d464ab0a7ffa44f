//! What perks make of a player's shells, whether the gun fired them or another perk.

use crate::rules::{Band, FixtureKind, Perk, Power, Trigger};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::harm::Target;
use crate::sim::tanks::shells::Shot;
use crate::sim::{Area, Crew, Happening, Player, Shell, Sub, px};

const DART_PX: i32 = 7;
const DART_PX_S: Sub = 400;
const DART_FLIGHT_PX: i32 = 260;
/// A dart leaves from no further out than this.
const LAUNCH_PAD_PX: i32 = 44;
/// A seeker sees an enemy that is this far to its side, and ahead, and closes in at this speed.
const SEEK_ASIDE_PX: i32 = 56;
const SEEK_AHEAD_PX: i32 = 170;
const SEEK_PX_S: Sub = 120;

impl Battlefield {
    /// As it is fired.
    pub(in crate::sim::tanks) fn improve(&self, shot: &mut Shot, player: Player, log: &mut Log) {
        let perks = self.perks_of(player);
        if perks.has(Perk::Heavy) {
            shot.damage += 1;
        }
        if perks.has(Perk::Underdog) && self.scrap_of(player).map(Band::of) == Some(Band::Small) {
            shot.damage *= Perk::UNDERDOG_TIMES;
            self.show_perk(player, Perk::Underdog, shot.shell.area, log);
        }
        if perks.has(Perk::Drill) {
            shot.drills = Perk::DRILLS;
        }
        shot.may_ricochet = perks.has(Perk::Ricochet);
        shot.is_seeker = perks.has(Perk::Seeker);
    }

    /// It starts just outside `from`, so as not to strike the wreck that may lie there.
    pub(super) fn throw_dart(
        &mut self,
        player: Player,
        from: Area,
        at: Area,
        damage: u8,
        log: &mut Log,
    ) {
        let pad = Area::around(from.center(), from.size[0].min(px(LAUNCH_PAD_PX)));
        let dir = pad.dir_to(at);
        let area = Area::around(pad.ahead(dir, px(DART_PX)).center(), px(DART_PX));
        if !self.is_open_to_shells(area) {
            return;
        }
        let offset = pad.offset_to(at);
        let rightwards = offset[dir.cross_axis()] * dir.clockwise().sign();
        let drift = DART_PX_S * rightwards / offset[dir.axis()].abs().max(1);
        let shell = Shell {
            crew: Crew::Player(player),
            team: self.given.roster.team_of(player),
            area,
            dir,
            speed: DART_PX_S,
            flown: 0,
            drift: Some(drift),
        };
        let plain = Shot::new(shell, Power::Plain);
        self.add_shot(Shot { damage, range: px(DART_FLIGHT_PX), has_bounced: true, ..plain }, log);
    }

    fn is_open_to_shells(&self, area: Area) -> bool {
        Area::FIELD.contains(area) && self.grid.walls_in(area.cells()).next().is_none()
    }

    /// A player's shell has met something. Says whether it flies on.
    pub(in crate::sim::tanks) fn follow_through(
        &mut self,
        shot: &mut Shot,
        target: Target,
        log: &mut Log,
    ) -> bool {
        let Some(player) = shot.shell.crew.player() else { return false };
        let (trigger, body) = match target {
            Target::Unit(index) => (Trigger::Strike, self.units[index].tank.area),
            Target::Fixture(index) if self.fixtures[index].fixture.kind == FixtureKind::Wreck => {
                (Trigger::Kick, self.fixtures[index].fixture.area)
            }
            Target::Fixture(_) => return false,
        };
        self.pull_trigger(player, trigger, body);
        let Shell { area, dir, .. } = shot.shell;
        let beyond = area.moved(dir, -area.gap_to(body, dir.opposite()));
        if shot.drills == 0 || !self.is_open_to_shells(beyond) {
            return false;
        }
        shot.drills -= 1;
        shot.shell.area = beyond;
        self.show_perk(player, Perk::Drill, body, log);
        true
    }

    /// Turns a shell that has met a wall towards an enemy. Says whether it did.
    pub(in crate::sim::tanks) fn ricochet(&self, shot: &mut Shot, log: &mut Log) -> bool {
        let Shell { area, dir, crew, team, drift, .. } = shot.shell;
        let Some(player) = crew.player().filter(|_| shot.may_ricochet) else { return false };
        let foes = self.open_foes(team).map(|(_, foe)| foe).filter(|&foe| area.dir_to(foe) != dir);
        let nearest = foes.min_by_key(|foe| (!foe.is_in_line_with(area), foe.distance(area)));
        let Some(foe) = nearest else { return false };
        shot.may_ricochet = false;
        shot.shell =
            Shell { dir: area.dir_to(foe), flown: 0, drift: drift.and(Some(0)), ..shot.shell };
        log.add(area, Happening::Turned);
        self.show_perk(player, Perk::Ricochet, area, log);
        true
    }

    pub(in crate::sim::tanks) fn seek(&self, shot: &mut Shot, log: &mut Log) {
        let Shell { area, dir, crew, team, .. } = shot.shell;
        let Some(player) = crew.player().filter(|_| shot.is_seeker) else { return };
        let across = dir.cross_axis();
        let lane = area.ahead(dir, px(SEEK_AHEAD_PX));
        let sight =
            lane.with_span(across, lane.at[across] - px(SEEK_ASIDE_PX), px(2 * SEEK_ASIDE_PX));
        let foes = self.open_foes(team).map(|(_, foe)| foe).filter(|foe| foe.overlaps(sight));
        let Some(foe) = foes.min_by_key(|foe| foe.distance(area)) else { return };
        let aside = area.offset_to(foe)[across].clamp(-SEEK_PX_S, SEEK_PX_S);
        let next = area.with_span(across, area.at[across] + aside, area.size[across]);
        if !self.is_open_to_shells(next) {
            return;
        }
        shot.shell.area = next;
        if next.overlaps_on(foe, across) && !area.overlaps_on(foe, across) {
            self.show_perk(player, Perk::Seeker, foe, log);
        }
    }
}
