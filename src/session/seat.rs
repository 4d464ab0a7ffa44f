use super::bot::Bot;
use crate::rules::Difficulty;
use crate::sim::{Chance, Command, Dir, Player, Scene, Setup};

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Human,
    Bot(Difficulty),
    Random,
    Idle,
}

#[derive(Debug)]
enum Seat {
    Human,
    Bot(Box<Bot>),
    Random { chance: Chance, held: Command },
    Idle,
}

/// The sources of both players' commands.
#[derive(Debug)]
pub struct Seats([Seat; 2]);

impl Seats {
    pub fn new(setup: &Setup, drivers: [Driver; 2]) -> Self {
        let mut seeds = Chance::new(!setup.seed);
        Self(Player::BOTH.map(|player| {
            let chance = Chance::new(seeds.seed());
            match drivers[player.index()] {
                _ if !setup.players().contains(&player) => Seat::Idle,
                Driver::Human => Seat::Human,
                Driver::Bot(level) => Seat::Bot(Box::new(Bot::new(player, setup, level, chance))),
                Driver::Random => Seat::Random { chance, held: Command::IDLE },
                Driver::Idle => Seat::Idle,
            }
        }))
    }

    /// Whether [`Self::commands`] looks at the scene.
    pub fn need_scene(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Bot(_)))
    }

    pub fn commands(&mut self, scene: &Scene, humans: [Command; 2]) -> [Command; 2] {
        [0, 1].map(|index| match &mut self.0[index] {
            Seat::Human => humans[index],
            Seat::Bot(bot) => bot.command(scene),
            Seat::Random { chance, held } => {
                if chance.one_in(15) {
                    let steer = chance.pick(&Dir::ALL).filter(|_| !chance.one_in(5));
                    let across = steer.map(Dir::clockwise).filter(|_| chance.one_in(3));
                    *held = Command { steer, across, fire: chance.one_in(3) };
                }
                *held
            }
            Seat::Idle => Command::IDLE,
        })
    }
}
