//! A Gauntlet run: one arena after another, and the choices between them. Choices are made with
//! ordinary commands, so bots, replays and network play need nothing more.

mod arena;
mod doors;
mod run;
mod twists;

use std::hash::{Hash, Hasher};

use super::event::Log;
use super::tanks::Battlefield;
use super::{
    Area, Battle, Choice, Command, Commands, Dir, Door, Happening, Outcome, PerPlayer, Player,
    Record, RunState, Setup, Side,
};
use crate::rules::ObjectiveKind;
pub use arena::Arena;
pub use run::{Entrant, Run};

/// After an arena is cleared, its last explosions are watched for this long.
const CHEER_TICKS: u16 = 70;
const BOSS_CHEER_TICKS: u16 = 200;
/// A key counts only after its player has let go for this long, so the fight's last one never does.
const CALM_TICKS: u8 = 20;

#[derive(Clone, Debug)]
pub(super) struct Gauntlet {
    setup: Setup,
    /// As it was when the arena began, or is now between two.
    run: Run,
    door: Door,
    battlefield: Battlefield,
    interval: Option<Interval>,
}

/// The time between two arenas.
#[derive(Clone, Debug, Hash)]
struct Interval {
    cheer_ticks: u16,
    choice: Choice,
    calm_ticks: PerPlayer<u8>,
}

impl Hash for Gauntlet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.run.hash(state);
        self.battlefield.hash(state);
        self.interval.hash(state);
    }
}

impl Interval {
    /// The way that a player has just pressed, if it counts.
    fn press_of(&mut self, player: Player, command: Command) -> Option<Dir> {
        let calm_ticks = &mut self.calm_ticks[player];
        if command.steer.is_none() {
            *calm_ticks = calm_ticks.saturating_add(1);
            return None;
        }
        let is_calm = *calm_ticks >= CALM_TICKS;
        *calm_ticks = 0;
        command.steer.filter(|_| is_calm)
    }
}

impl Gauntlet {
    pub fn new(setup: &Setup, run: &Run) -> Self {
        let arena = Arena::behind(run.side.unwrap_or(Side::Left), run.cleared, setup);
        let mut gauntlet = Self {
            setup: setup.clone(),
            run: run.clone(),
            door: arena.door,
            battlefield: arena.battlefield(setup, run, 0),
            interval: None,
        };
        gauntlet.ask_next_choice(0);
        gauntlet
    }

    pub fn step(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        match &mut self.interval {
            None => self.fight(commands, log),
            Some(Interval { cheer_ticks: ticks @ 1.., .. }) => {
                *ticks -= 1;
                None
            }
            Some(_) => self.listen(commands, log),
        }
    }

    fn fight(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        self.run.ticks = self.run.ticks.saturating_add(1);
        let outcome = self.battlefield.step(commands, log)?;
        if outcome != Outcome::Won {
            return Some(outcome);
        }
        self.battlefield.fall_silent();
        self.run.clear_arena(self.battlefield.records(), self.door.reward, log);
        log.add(Area::FIELD, Happening::ArenaCleared);
        let is_boss = self.door.objective == ObjectiveKind::Boss;
        self.ask_next_choice(if is_boss { BOSS_CHEER_TICKS } else { CHEER_TICKS });
        None
    }

    fn ask_next_choice(&mut self, cheer_ticks: u16) {
        let choice = self.run.next_choice(self.setup.seed);
        let calm_ticks = PerPlayer::default();
        self.interval = choice.map(|choice| Interval { cheer_ticks, choice, calm_ticks });
    }

    fn listen(&mut self, commands: Commands, log: &mut Log) -> Option<Outcome> {
        for player in self.setup.roster.players() {
            let interval = self.interval.as_mut()?;
            let Some(dir) = interval.press_of(player, commands[player]) else { continue };
            let calm_ticks = interval.calm_ticks;
            let is_same_question = matches!(interval.choice, Choice::Perks(_));
            match (&interval.choice, Side::of(dir)) {
                (Choice::Perks(offers), _) => {
                    let Some(perk) = offers[player].towards(dir) else { continue };
                    self.run.entrants[player.index()].take(perk);
                    log.add(Area::FIELD, Happening::PerkTaken { player, perk });
                }
                (Choice::Doors(_), Some(side)) => self.run.side = Some(side),
                (Choice::Lap, Some(Side::Left)) => return Some(Outcome::Won),
                (Choice::Lap, Some(Side::Right)) => self.run.laps += 1,
                (Choice::Doors(_) | Choice::Lap, None) => continue,
            }
            self.ask_next_choice(0);
            match &mut self.interval {
                None => self.enter_arena(log),
                // A partner's pick must not cost the other their press.
                Some(next) if is_same_question && matches!(next.choice, Choice::Perks(_)) => {
                    next.calm_ticks = calm_ticks;
                }
                Some(_) => {}
            }
        }
        None
    }

    fn enter_arena(&mut self, log: &mut Log) {
        let arena =
            Arena::behind(self.run.side.unwrap_or(Side::Left), self.run.cleared, &self.setup);
        self.door = arena.door;
        self.battlefield = arena.battlefield(&self.setup, &self.run, log.tick);
        log.add(Area::FIELD, Happening::RoundBegan);
    }

    /// Where it would be taken up again. Lives that are lost in an arena stay lost.
    pub fn checkpoint(&self) -> Run {
        let mut run = self.run.clone();
        for (entrant, record) in run.entrants.iter_mut().zip(self.records()) {
            entrant.lives = entrant.lives.min(record.status.lives).max(1);
        }
        run
    }

    pub fn scene(&self) -> Battle {
        let mut battle = self.battlefield.scene();
        if self.interval.is_some() {
            for (status, entrant) in battle.players.iter_mut().zip(&self.run.entrants) {
                entrant.show_in(status);
            }
        }
        let asking = self.interval.as_ref().filter(|interval| interval.cheer_ticks == 0);
        battle.run = Some(RunState {
            cleared: self.run.cleared,
            ticks: self.run.ticks,
            door: self.door,
            is_fighting: self.interval.is_none(),
            choice: asking.map(|interval| interval.choice.clone()),
        });
        battle
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.battlefield.records().zip(&self.run.entrants).map(|(mut record, entrant)| {
            if self.interval.is_some() {
                entrant.show_in(&mut record.status);
            }
            record
        })
    }
}
