use super::bot::{Bot, Habit};
use crate::rules::{Difficulty, Game, Rules};
use crate::sim::{
    Chance, Choice, Command, Commands, Offer, PerPlayer, Player, Roster, Scene, Setup, Side,
};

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
pub struct Seats {
    seats: PerPlayer<Seat>,
    /// In a Gauntlet run.
    chooser: Option<Chooser>,
}

impl Seats {
    pub fn new(setup: &Setup, drivers: Drivers) -> Self {
        let has_special = setup.rules().is_some_and(Rules::has_scrap);
        let mut seeds = Chance::new(!setup.seed);
        let seats = PerPlayer::from_fn(|player| {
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
        });
        let has_person = seats.values().any(|seat| matches!(seat, Seat::Person));
        let chooser = Chooser { chance: Chance::new(seeds.seed()), leads: !has_person };
        Self { seats, chooser: (setup.game() == Game::Gauntlet).then_some(chooser) }
    }

    /// Whether [`Self::commands`] looks at the scene.
    pub fn need_scene(&self) -> bool {
        self.chooser.is_some() || self.seats.values().any(|seat| matches!(seat, Seat::Bot(_)))
    }

    pub fn commands(&mut self, scene: &Scene, pressed: Commands) -> Commands {
        Commands::from_fn(|player| match &mut self.seats[player] {
            Seat::Person => pressed[player],
            _ if let Some(choice) = scene.choice()
                && let Some(chooser) = &mut self.chooser =>
            {
                chooser.command(choice, scene.tick)
            }
            Seat::Bot(bot) => bot.command(scene),
            Seat::Random(masher) => masher.command(),
            Seat::Idle => Command::IDLE,
        })
    }
}

/// Makes a run's choices for all who are not people: at random, and home after one lap.
#[derive(Debug)]
struct Chooser {
    chance: Chance,
    /// With no person there, it chooses the doors too.
    leads: bool,
}

impl Chooser {
    const PRESS_EVERY_TICKS: u32 = 90;

    fn command(&mut self, choice: &Choice, tick: u32) -> Command {
        let steer = match choice {
            _ if !tick.is_multiple_of(Self::PRESS_EVERY_TICKS) => None,
            Choice::Perks(_) => self.chance.pick(&Offer::DIRS),
            Choice::Doors(_) if self.leads => self.chance.pick(&Side::BOTH).map(Side::dir),
            Choice::Lap if self.leads => Some(Side::Left.dir()),
            Choice::Doors(_) | Choice::Lap => None,
        };
        Command { steer, ..Command::IDLE }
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
