//! What perks do. They harm only through hits and blasts, like everything else.

use arrayvec::ArrayVec;

use crate::rules::{FixtureKind, Perk, PerkEffect, Trigger};
use crate::sim::event::Log;
use crate::sim::tanks::Battlefield;
use crate::sim::tanks::harm::{Blast, Hit, Shape, Source, Target};
use crate::sim::tanks::scrap::Throw;
use crate::sim::{Area, Crew, Dir, Happening, MAX_TANKS, Player, Team, px};

const BOMB_RADIUS_PX: i32 = 30;
const BOMB_DAMAGE: u8 = 2;
const LIGHTNING_DAMAGE: u8 = 1;
const DART_RANGE_PX: i32 = 300;
/// Fire is laid no wider than this, however large what set it going.
const WIDEST_BLAZE_PX: i32 = 70;

impl Battlefield {
    /// Returns where to show the perk, unless it found nothing to act on.
    pub(super) fn take_effect(
        &mut self,
        player: Player,
        effect: PerkEffect,
        place: Area,
        log: &mut Log,
    ) -> Option<Area> {
        let team = self.given.roster.team_of(player);
        let source = Source::Tank { crew: Crew::Player(player), team };
        match effect {
            PerkEffect::ShellBehind => {
                let index = self.index_of(player)?;
                self.add_shell(index, self.units[index].tank.dir.opposite(), 0, log);
            }
            PerkEffect::ShellsAside => {
                let index = self.index_of(player)?;
                for side in self.units[index].tank.dir.sides() {
                    self.add_shell(index, side, 0, log);
                }
            }
            PerkEffect::Rail => {
                let index = self.index_of(player)?;
                let beam = self.fire_rail(index, log);
                log.add(beam, Happening::Beam { dir: self.units[index].tank.dir });
            }
            PerkEffect::Splinters => {
                for dir in Dir::ALL {
                    self.throw_dart(player, place, place.moved(dir, px(DART_RANGE_PX)), 1, log);
                }
            }
            PerkEffect::Darts { count, damage } => {
                for (_, foe) in self.nearest_foes(team, place, count, DART_RANGE_PX)? {
                    self.throw_dart(player, place, foe, damage, log);
                }
            }
            PerkEffect::Flare { radius_px, damage } => {
                self.flare(player, place, radius_px, damage, log);
            }
            PerkEffect::Bombs { count, range_px } => {
                let foes = self.nearest_foes(team, place, count, range_px)?;
                for &(_, foe) in &foes {
                    self.flare(player, foe, BOMB_RADIUS_PX, BOMB_DAMAGE, log);
                }
                return Some(foes[0].1);
            }
            PerkEffect::Lightning { count, range_px } => {
                for (index, foe) in self.nearest_foes(team, place, count, range_px)? {
                    show_lightning(place, foe, log);
                    self.hit(Target::Unit(index), Hit::blunt(source, LIGHTNING_DAMAGE), log);
                }
            }
            PerkEffect::Blaze { margin_px } => {
                let size =
                    place.size.map(|side| (side + px(2 * margin_px)).min(px(WIDEST_BLAZE_PX)));
                let [x, y] = place.center();
                self.blaze(Area { at: [x - size[0] / 2, y - size[1] / 2], size }, source, log);
            }
            PerkEffect::Stun { radius_px, ticks } => {
                self.stun_round(team, place, radius_px, ticks)?
            }
            PerkEffect::Parry => self.cancel_shells(team, |shell| shell.overlaps(place), log),
            PerkEffect::Mine => _ = self.lay_mine_at(place, source),
            PerkEffect::Bowl => self.bowl(team, place, source, log)?,
            PerkEffect::Scrap => self.scatter_scrap(place, 1, Throw::NEAR),
            PerkEffect::Haste => self.player_mut(player).perk_state.haste_ticks = Perk::HASTE_TICKS,
            PerkEffect::FreeSpecial => self.player_mut(player).button.is_free = true,
            PerkEffect::Shield { ticks } => {
                let index = self.index_of(player)?;
                let tank = &mut self.units[index].tank;
                tank.shield_ticks = tank.shield_ticks.max(ticks);
                return Some(tank.area);
            }
            PerkEffect::Freeze { ticks } => self.freeze_ticks = self.freeze_ticks.max(ticks),
        }
        Some(place)
    }

    /// Up to `count`, nearest first. None if there is none in range.
    fn nearest_foes(
        &self,
        team: Team,
        place: Area,
        count: u8,
        range_px: i32,
    ) -> Option<ArrayVec<(usize, Area), MAX_TANKS>> {
        let range = Area::around(place.center(), px(2 * range_px));
        let mut foes: ArrayVec<_, MAX_TANKS> =
            self.open_foes(team).filter(|(_, foe)| foe.touches_disc(range)).collect();
        foes.sort_unstable_by_key(|&(index, foe)| (foe.distance(place), index));
        foes.truncate(count.into());
        (!foes.is_empty()).then_some(foes)
    }

    /// A blast that spares the player's team and the ground, and kicks barrels away.
    fn flare(&mut self, player: Player, place: Area, radius_px: i32, damage: u8, log: &mut Log) {
        let team = self.given.roster.team_of(player);
        let source = Source::Tank { crew: Crew::Player(player), team };
        let disc = self.widened(Area::around(place.center(), px(2 * radius_px)), source, log);
        log.add(disc, Happening::Flare { player });
        self.set_off(Blast::new(Hit::blunt(source, damage).kicking(), Shape::Disc(disc)));
        self.pull_trigger(player, Trigger::Blast, disc);
    }

    /// Only a blast that cannot harm the player is widened.
    pub(in crate::sim::tanks) fn widened(&self, disc: Area, source: Source, log: &mut Log) -> Area {
        let Source::Tank { crew: Crew::Player(player), .. } = source else { return disc };
        if !self.perks_of(player).has(Perk::Megaton) {
            return disc;
        }
        self.show_perk(player, Perk::Megaton, disc, log);
        Area::around(disc.center(), disc.size[0] * Perk::MEGATON_PERCENT / 100)
    }

    fn stun_round(&mut self, team: Team, place: Area, radius_px: i32, ticks: u16) -> Option<()> {
        let foes = self.nearest_foes(team, place, u8::MAX, radius_px)?;
        for (index, _) in foes {
            let unit = &mut self.units[index];
            if !unit.tank.crew.is_boss() {
                unit.stun_ticks = unit.stun_ticks.max(ticks);
                unit.brain.lose_track();
            }
        }
        Some(())
    }

    /// Sends the wreck that lies here at the nearest enemy that is in line with it.
    fn bowl(&mut self, team: Team, place: Area, source: Source, log: &mut Log) -> Option<()> {
        let (index, _) = self.numbered_fixtures().find(|(_, wreck)| {
            wreck.kind == FixtureKind::Wreck && wreck.area.overlaps(place.middle())
        })?;
        let foes = self.open_foes(team).map(|(_, foe)| foe);
        let pin = foes.min_by_key(|foe| (!foe.is_in_line_with(place), foe.distance(place)))?;
        self.hit(Target::Fixture(index), Hit::blunt(source, 0).pushing(place.dir_to(pin)), log);
        Some(())
    }
}

fn show_lightning(from: Area, to: Area, log: &mut Log) {
    let [dx, dy] = from.offset_to(to);
    let [x, y] = from.center();
    let between = Area { at: [x.min(x + dx), y.min(y + dy)], size: [dx.abs(), dy.abs()] };
    log.add(between, Happening::Lightning { is_rising: (dx > 0) != (dy > 0) });
}
