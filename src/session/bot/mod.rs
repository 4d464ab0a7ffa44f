//! A player that sees only scenes, sees them late as people do, and sends ordinary commands.

mod aiming;
mod devices;
mod dodge;
mod errands;
mod goals;
mod hands;
mod ship;
mod sighting;
mod specials;
mod spotting;
mod tank;

use std::collections::VecDeque;

use crate::rules::{Difficulty, Rules};
use crate::sim::{Battle, Chance, Command, Field, Player, Scene, Setup};
use sighting::{Sighting, Viewer};

/// Once it is out, it borrows a life only from a partner who has this many.
const SPARE_LIVES: u8 = 4;

/// One thing that the bot does differently, to learn whether that thing matters in a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Keeps to the best tile that it can find; turns, fires and uses its special.
    Camper,
    /// Goes for the objective and ignores enemies.
    Rusher,
    /// Never uses its special.
    Hoarder,
    /// Never goes for scrap.
    Aloof,
}

#[derive(Clone, Copy, Debug)]
struct Skill {
    reaction_ticks: usize,
    /// With a shot lined up, it fires on one tick in this many.
    hesitation: u32,
    /// Out of every [`Self::ATTENTION_TICKS`], it watches for incoming fire for this long.
    wary_ticks: u32,
    leads_targets: bool,
    shortest_press_ticks: u16,
    /// How long it takes to decide on turning to fire, or on its special.
    deciding_ticks: u16,
    /// It misjudges where a foe or a shell is by up to this much.
    aim_error_px: i32,
    habit: Option<Habit>,
}

impl Skill {
    const ATTENTION_TICKS: u32 = 120;
    const EASY: Self = Self {
        reaction_ticks: 30,
        hesitation: 16,
        wary_ticks: 45,
        leads_targets: false,
        shortest_press_ticks: 0,
        deciding_ticks: 0,
        aim_error_px: 0,
        habit: None,
    };
    const NORMAL: Self = Self {
        reaction_ticks: 15,
        hesitation: 1,
        wary_ticks: 110,
        leads_targets: true,
        ..Self::EASY
    };
    const HARD: Self =
        Self { reaction_ticks: 11, wary_ticks: Self::ATTENTION_TICKS, ..Self::NORMAL };

    fn of(level: Difficulty) -> Self {
        match level {
            Difficulty::Easy => Self::EASY,
            Difficulty::Normal => Self::NORMAL,
            Difficulty::Hard => Self::HARD,
        }
    }

    /// In our own games it stands in for a person, so it has a person's fingers and eyes.
    fn as_stand_in(self) -> Self {
        Self { shortest_press_ticks: 7, deciding_ticks: 12, aim_error_px: 7, ..self }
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
    errors: sighting::Errors,
    tank: tank::Commander,
    ship: Command,
}

impl Bot {
    pub fn new(
        player: Player,
        setup: &Setup,
        level: Difficulty,
        habit: Option<Habit>,
        chance: Chance,
    ) -> Self {
        let mut skill = Skill { habit, ..Skill::of(level) };
        if setup.rules().is_some_and(Rules::has_scrap) {
            skill = skill.as_stand_in();
        }
        Self {
            player,
            rules: setup.rules(),
            skill,
            chance,
            memory: VecDeque::with_capacity(skill.reaction_ticks + 2),
            errors: sighting::Errors::default(),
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
                self.errors.renew(scene.tick, self.skill, &mut self.chance);
                let viewer =
                    Viewer { player: self.player, rules, skill: self.skill, errors: &self.errors };
                match Sighting::new(viewer, now, then, delay) {
                    Some(seen) => self.tank.command(&seen, scene.tick, &mut self.chance),
                    None if let Some(spotter) =
                        now.spotters.iter().find(|own| own.player == self.player) =>
                    {
                        spotting::command(spotter, then)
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
        let has_jumped = self.memory.back().is_some_and(|last| last.tick + 1 != scene.tick);
        if has_jumped {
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
