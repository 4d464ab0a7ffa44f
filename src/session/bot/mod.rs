//! A player that sees only scenes, sees them late as people do, and sends ordinary commands.

mod dodge;
mod goals;
mod ship;
mod sighting;
mod tank;

use std::collections::VecDeque;

use crate::rules::{Difficulty, Rules};
use crate::sim::{Battle, Chance, Command, Field, Player, Scene, Setup};
use sighting::Sighting;

/// Once it is out, it borrows a life only from a partner who has this many.
const SPARE_LIVES: u8 = 4;

#[derive(Clone, Copy, Debug)]
struct Skill {
    reaction_ticks: usize,
    /// With a shot lined up, it fires on one tick in this many.
    hesitation: u32,
    /// Out of every [`Self::ATTENTION_TICKS`], it watches for incoming fire for this long.
    wary_ticks: u32,
    leads_targets: bool,
}

impl Skill {
    const ATTENTION_TICKS: u32 = 120;
    const EASY: Self =
        Self { reaction_ticks: 30, hesitation: 16, wary_ticks: 45, leads_targets: false };
    const NORMAL: Self =
        Self { reaction_ticks: 15, hesitation: 1, wary_ticks: 110, leads_targets: true };
    const HARD: Self =
        Self { reaction_ticks: 11, wary_ticks: Self::ATTENTION_TICKS, ..Self::NORMAL };

    fn of(level: Difficulty) -> Self {
        match level {
            Difficulty::Easy => Self::EASY,
            Difficulty::Normal => Self::NORMAL,
            Difficulty::Hard => Self::HARD,
        }
    }

    fn is_wary(self, tick: u32) -> bool {
        tick % Self::ATTENTION_TICKS < self.wary_ticks
    }
}

#[derive(Debug)]
pub struct Bot {
    player: Player,
    rules: Option<&'static Rules>,
    skill: Skill,
    chance: Chance,
    /// The scenes that it has not yet had time to take in, oldest first.
    memory: VecDeque<Scene>,
    tank: tank::Commander,
    ship: Command,
}

impl Bot {
    pub fn new(player: Player, setup: &Setup, level: Difficulty, chance: Chance) -> Self {
        let skill = Skill::of(level);
        Self {
            player,
            rules: setup.map.as_ref().map(|map| map.rules()),
            skill,
            chance,
            memory: VecDeque::with_capacity(skill.reaction_ticks + 2),
            tank: tank::Commander::default(),
            ship: Command::IDLE,
        }
    }

    /// It knows where it is and what the walls are now. Of everything that moves it knows only
    /// what it saw a reaction time ago.
    pub fn command(&mut self, scene: &Scene) -> Command {
        let is_waiting = self.memory.back().is_some_and(|last| last.tick == scene.tick);
        if is_waiting {
            return Command::IDLE;
        }
        self.remember(scene);
        let seen = &self.memory[0];
        let delay = (scene.tick - seen.tick) as i32;
        match (&scene.field, &seen.field, self.rules) {
            (Field::Battle(now), Field::Battle(then), Some(rules)) => {
                match Sighting::new(self.player, rules, now, then, delay) {
                    Some(seen) => {
                        self.tank.command(&seen, scene.tick, self.skill, &mut self.chance)
                    }
                    None => ask_for_life(self.player, now, scene.tick),
                }
            }
            (Field::Space(now), Field::Space(then), _) => {
                if scene.tick.is_multiple_of(ship::DECIDE_EVERY_TICKS) {
                    self.ship = ship::steer(now.ships[self.player.index()], &then.rocks, delay);
                }
                self.ship
            }
            _ => Command::IDLE,
        }
    }

    fn remember(&mut self, scene: &Scene) {
        let was_rewound = self.memory.back().is_some_and(|last| last.tick > scene.tick);
        if was_rewound {
            self.memory.clear();
        }
        if self.memory.len() > self.skill.reaction_ticks {
            self.memory.pop_front();
        }
        self.memory.push_back(scene.clone());
    }
}

/// Taps fire, if a partner can spare a life.
fn ask_for_life(me: Player, battle: &Battle, tick: u32) -> Command {
    let team = battle.players[me.index()].team;
    let can_be_spared = battle
        .statuses()
        .any(|(player, status)| player != me && status.team == team && status.lives >= SPARE_LIVES);
    Command { fire: can_be_spared && tick.is_multiple_of(2), ..Command::IDLE }
}
