//! The tanks on the field, and their turns.

use super::Battlefield;
use super::brain::{self, Brain, Deed, Intent};
use super::driving::Drive;
use super::guns::Gun;
use super::knacks::Work;
use super::ships::Mount;
use crate::rules::{Attack, Perk, Power, TankKind, TankStats};
use crate::sim::event::Log;
use crate::sim::{Area, Command, Commands, Crew, Dir, Player, Tank, Team};

/// A tank, with what cannot be seen of it.
#[derive(Clone, Debug, Hash)]
pub(super) struct Unit {
    pub tank: Tank,
    pub gun: Gun,
    pub drive: Drive,
    pub brain: Brain,
    pub stun_ticks: u16,
    /// After a dash or a hit.
    pub unhittable_ticks: u8,
    pub flame_ticks: u16,
    /// The harm that a toughened boss has taken towards its next hit, in hundredths.
    pub strain: u16,
    /// It is still on the teleporter that it came out of.
    pub has_warped: bool,
    pub work: Work,
    pub mount: Option<Mount>,
    pub sails_left: bool,
    /// For how many of its phases a ship has raised turrets.
    pub armed_phases: usize,
}

impl Battlefield {
    pub(super) fn tanks(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.units.iter().map(|unit| &unit.tank)
    }

    pub(super) fn player_tanks(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.tanks().filter(|tank| tank.crew.is_player())
    }

    pub(super) fn nearest_player_tank(&self, to: Area) -> Option<&Tank> {
        self.player_tanks().min_by_key(|tank| tank.area.distance(to))
    }

    pub(super) fn enemies_on_field(&self) -> usize {
        self.units.len() - self.player_tanks().count()
    }

    pub(super) fn index_of(&self, player: Player) -> Option<usize> {
        self.tanks().position(|tank| tank.crew == Crew::Player(player))
    }

    /// Worked out afresh each time, so that nothing has to be put back when an effect ends.
    pub(super) fn stats_of(&self, unit: &Unit) -> TankStats {
        match unit.tank.crew {
            Crew::Player(player) => {
                let state = self.player(player);
                let mut stats = state.loadout.stats(self.rules().player);
                if state.perk_state.haste_ticks > 0 {
                    stats.reload_ticks = stats.reload_ticks * Perk::HASTE_PERCENT / 100;
                }
                stats
            }
            Crew::Enemy(kind) => {
                let mut stats = self.rules().stats_of(kind);
                if unit.brain.is_charging() {
                    stats.speed_px_s = Attack::CHARGE_PX_S;
                }
                stats
            }
        }
    }

    pub(super) fn add_unit(&mut self, crew: Crew, area: Area, dir: Dir) -> &mut Tank {
        let hits = crew.kind().map_or(1, |kind| kind.enemy().hits);
        let team = match crew {
            Crew::Player(player) => self.given.roster.team_of(player),
            Crew::Enemy(_) => Team::Enemies,
        };
        self.last_id = self.last_id.wrapping_add(1);
        let tank = Tank {
            id: self.last_id,
            crew,
            team,
            area,
            dir,
            speed: 0,
            hits_left: hits,
            hits,
            entering_ticks: 0,
            shield_ticks: 0,
            marked: false,
            loaded: true,
            mighty: crew.is_player() && self.rules().power_at(area.width_px()) == Power::Mighty,
            dazed: false,
            is_asleep: false,
            is_armoured: false,
            is_aiming: false,
            flame: 0,
        };
        let unit = Unit {
            tank,
            gun: Gun::default(),
            drive: Drive::default(),
            brain: Brain::default(),
            stun_ticks: 0,
            unhittable_ticks: 0,
            flame_ticks: 0,
            strain: 0,
            has_warped: false,
            work: Work::default(),
            mount: None,
            sails_left: false,
            armed_phases: 0,
        };
        let index = self.units.len();
        self.units.push(unit);
        &mut self.units[index].tank
    }

    pub(super) fn remove_destroyed(&mut self) {
        self.units.retain(|unit| unit.tank.hits_left > 0);
    }

    pub(super) fn take_turns(&mut self, commands: Commands, log: &mut Log) {
        let count = self.units.len();
        for turn in 0..count {
            // The order alternates, so that neither of two tanks always wins a race for a gap.
            let index = if log.tick.is_multiple_of(2) { turn } else { count - 1 - turn };
            self.take_turn(index, commands, log);
        }
    }

    fn take_turn(&mut self, index: usize, commands: Commands, log: &mut Log) {
        let unit = &mut self.units[index];
        unit.tank.shield_ticks = unit.tank.shield_ticks.saturating_sub(1);
        unit.unhittable_ticks = unit.unhittable_ticks.saturating_sub(1);
        unit.stun_ticks = unit.stun_ticks.saturating_sub(1);
        if unit.tank.entering_ticks > 0 || unit.tank.hits_left == 0 {
            unit.tank.entering_ticks = unit.tank.entering_ticks.saturating_sub(1);
            return;
        }
        let command = self.command_for(index, commands, log);
        self.drive(index, command.steer);
        self.barge(index, log);
        if let Crew::Player(player) = self.units[index].tank.crew {
            self.work_special(index, player, command, log);
        }
        self.work_gun(index, command.fire, log);
        let unit = &mut self.units[index];
        unit.tank.dazed = unit.stun_ticks > 0 || unit.brain.is_dazed();
        unit.tank.is_aiming = unit.brain.is_aiming();
        unit.tank.is_asleep = unit.brain.is_asleep();
        self.units[index].tank.is_armoured = self.is_armoured(&self.units[index].tank);
    }

    fn command_for(&mut self, index: usize, commands: Commands, log: &mut Log) -> Command {
        let unit = &self.units[index];
        match unit.tank.crew {
            _ if unit.stun_ticks > 0 => Command::IDLE,
            Crew::Player(player) => commands[player],
            Crew::Enemy(kind) if self.freeze_ticks > 0 && !kind.is_boss() => Command::IDLE,
            Crew::Enemy(kind) => {
                let intent = self.consult_brain(index, kind);
                if let Some(deed) = intent.deed {
                    self.carry_out(index, deed, log);
                }
                if let Some(knack) = kind.enemy().knack {
                    self.use_knack(index, knack, log);
                }
                intent.command
            }
        }
    }

    /// A brain sees the whole battlefield, and changes only its own memory and the dice.
    fn consult_brain(&mut self, index: usize, kind: TankKind) -> Intent {
        let mut memory = self.units[index].brain.clone();
        let mut chance = self.chance.clone();
        let intent = brain::decide(self, &self.units[index], kind, &mut memory, &mut chance);
        self.chance = chance;
        self.units[index].brain = memory;
        intent
    }

    fn carry_out(&mut self, index: usize, deed: Deed, log: &mut Log) {
        match deed {
            Deed::Show(area, what) => log.add(area, what),
            Deed::FinishAiming { at_flag } => self.units[index].gun.has_warned_flag = at_flag,
            Deed::Unleash { attack, at } => self.unleash(index, attack, at, log),
            Deed::Detonate => self.detonate(index, log),
            Deed::Lob(target) => self.lob(index, target, log),
            Deed::Ram(path) => self.ram(index, path, log),
        }
    }
}
