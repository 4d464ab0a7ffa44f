use super::bot::{Bot, Habit};
use crate::rules::Difficulty;
use crate::sim::{Chance, Command, Commands, PerPlayer, Player, Roster, Scene, Setup};

/// Who plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Driver {
    /// A person at this machine.
    Human,
    /// A person at another.
    Remote,
    Bot(Difficulty),
    /// The usual bot with one habit changed.
    Habitual(Habit),
    Random,
    #[default]
    Idle,
}

pub type Drivers = PerPlayer<Driver>;

impl Driver {
    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_) | Self::Habitual(_))
    }
}

impl Drivers {
    pub fn humans(self, roster: Roster) -> impl Iterator<Item = Player> + Clone {
        roster.players().filter(move |&player| self[player] == Driver::Human)
    }
}

#[derive(Debug)]
enum Seat {
    Person,
    Bot(Box<Bot>),
    Random(Masher),
    Idle,
}

/// The source of each player's commands.
#[derive(Debug)]
pub struct Seats(PerPlayer<Seat>);

impl Seats {
    pub fn new(setup: &Setup, drivers: Drivers) -> Self {
        let has_special = setup.map.as_ref().is_some_and(|map| map.rules().has_scrap());
        let mut seeds = Chance::new(!setup.seed);
        Self(PerPlayer::from_fn(|player| {
            let chance = Chance::new(seeds.seed());
            if player.index() >= setup.roster.count() {
                return Seat::Idle;
            }
            match drivers[player] {
                Driver::Human | Driver::Remote => Seat::Person,
                Driver::Bot(level) => {
                    Seat::Bot(Box::new(Bot::new(player, setup, level, None, chance)))
                }
                Driver::Habitual(habit) => Seat::Bot(Box::new(Bot::new(
                    player,
                    setup,
                    Difficulty::Normal,
                    Some(habit),
                    chance,
                ))),
                Driver::Random => Seat::Random(Masher { chance, held: Command::IDLE, has_special }),
                Driver::Idle => Seat::Idle,
            }
        }))
    }

    /// Whether [`Self::commands`] looks at the scene.
    pub fn need_scene(&self) -> bool {
        self.0.values().any(|seat| matches!(seat, Seat::Bot(_)))
    }

    pub fn commands(&mut self, scene: &Scene, pressed: Commands) -> Commands {
        Commands::from_fn(|player| match &mut self.0[player] {
            Seat::Person => pressed[player],
            Seat::Bot(bot) => bot.command(scene),
            Seat::Random(masher) => masher.command(),
            Seat::Idle => Command::IDLE,
        })
    }
}

/// Holds keys at random.
#[derive(Debug)]
struct Masher {
    chance: Chance,
    held: Command,
    has_special: bool,
}

impl Masher {
    const CHANGES_ONE_TICK_IN: u32 = 15;
    const STANDS_ONE_IN: u32 = 5;
    const CUTS_ACROSS_ONE_IN: u32 = 3;
    const FIRES_ONE_IN: u32 = 3;
    const SPECIAL_ONE_IN: u32 = 4;

    fn command(&mut self) -> Command {
        if self.chance.one_in(Self::CHANGES_ONE_TICK_IN) {
            let dir = self.chance.dir();
            self.held = Command::IDLE;
            if !self.chance.one_in(Self::STANDS_ONE_IN) {
                self.held.steer = Some(dir);
                if self.chance.one_in(Self::CUTS_ACROSS_ONE_IN) {
                    self.held.across = Some(dir.clockwise());
                }
            }
            self.held.special = self.has_special && self.chance.one_in(Self::SPECIAL_ONE_IN);
            self.held.fire = self.chance.one_in(Self::FIRES_ONE_IN);
        }
        self.held
    }
}
