//! A player that sees only scenes, sees them late as people do, and sends ordinary commands.

mod dodge;
mod goals;
mod ship;
mod sighting;
mod tank;

use std::collections::VecDeque;

use crate::rules::{Difficulty, Rules};
use crate::sim::{Chance, Command, Field, Player, Scene, Setup};

/// Once it is out, it borrows a life only from a partner who has this many.
const SPARE_LIVES: u8 = 4;

#[derive(Clone, Copy, Debug)]
struct Skill {
    reaction_ticks: usize,
    /// With a shot lined up, it fires on one tick in this many.
    hesitation: u32,
    /// Out of every two seconds, it watches for incoming fire for this long.
    wary_ticks: u32,
    leads_targets: bool,
}

impl Skill {
    fn of(level: Difficulty) -> Self {
        let (reaction_ticks, hesitation, wary_ticks, leads_targets) = match level {
            Difficulty::Easy => (30, 16, 45, false),
            Difficulty::Normal => (15, 1, 110, true),
            Difficulty::Hard => (11, 1, 120, true),
        };
        Self { reaction_ticks, hesitation, wary_ticks, leads_targets }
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
        match self.memory.back().map(|last| scene.tick.checked_sub(last.tick)) {
            Some(Some(0)) => return Command::IDLE,
            Some(None) => self.memory.clear(),
            _ => {}
        }
        if self.memory.len() > self.skill.reaction_ticks {
            self.memory.pop_front();
        }
        self.memory.push_back(scene.clone());
        let seen = &self.memory[0];
        let delay = (scene.tick - seen.tick) as i32;
        match (&scene.field, &seen.field, self.rules) {
            (Field::Battle(now), Field::Battle(then), Some(rules)) => {
                let sighting = sighting::Sighting::new(self.player, rules, now, then, delay);
                let can_spare = now
                    .players
                    .get(self.player.other().index())
                    .is_some_and(|partner| partner.lives >= SPARE_LIVES);
                sighting.map_or(
                    Command { fire: can_spare && scene.tick.is_multiple_of(2), ..Command::IDLE },
                    |sighting| {
                        self.tank.command(&sighting, scene.tick, self.skill, &mut self.chance)
                    },
                )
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
}
