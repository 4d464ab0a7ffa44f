//! Who plays a match, and on which team.

use std::ops::{Index, IndexMut};

use crate::rules::{Game, Teams};

pub const MAX_PLAYERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    One,
    Two,
    Three,
    Four,
}

impl Player {
    pub const ALL: [Self; MAX_PLAYERS] = [Self::One, Self::Two, Self::Three, Self::Four];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// Nothing that a tank does harms its own team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Team {
    #[default]
    One,
    Two,
    Three,
    Four,
    Enemies,
}

impl Team {
    /// The team that a player is when each plays alone.
    pub const fn of_lone(player: Player) -> Self {
        match player {
            Player::One => Self::One,
            Player::Two => Self::Two,
            Player::Three => Self::Three,
            Player::Four => Self::Four,
        }
    }

    /// Counted from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

/// The first one to four players, each with a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roster {
    count: usize,
    teams: PerPlayer<Team>,
}

impl Roster {
    /// The team of each player, in order.
    ///
    /// # Panics
    /// Unless there are one to four.
    pub fn new(teams: &[Team]) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&teams.len()), "a match has one to four players");
        Self { count: teams.len(), teams: PerPlayer::of(teams) }
    }

    /// Partners or rivals, as the game has it.
    pub fn usual(game: Game, count: usize) -> Self {
        if game.is_versus() { Self::rivals(count) } else { Self::partners(count) }
    }

    /// Teams that would leave nobody to fight are ignored.
    pub fn in_teams(teams: Teams, count: usize) -> Self {
        let partner = match teams {
            Teams::None => return Self::rivals(count),
            Teams::Two => Player::Two,
            Teams::Three => Player::Three,
            Teams::Four => Player::Four,
            Teams::Gang => Player::One,
        };
        let team_of =
            |player| if player == Player::One || player == partner { Team::One } else { Team::Two };
        let roster = Self::new(&Player::ALL.map(team_of)[..count]);
        if roster.has_rivals() { roster } else { Self::rivals(count) }
    }

    pub fn partners(count: usize) -> Self {
        Self::new(&[Team::One; MAX_PLAYERS][..count])
    }

    pub fn rivals(count: usize) -> Self {
        Self::new(&Player::ALL.map(Team::of_lone)[..count])
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::ALL.into_iter().take(self.count)
    }

    pub fn team_of(&self, player: Player) -> Team {
        self.teams[player]
    }

    pub fn members(&self, team: Team) -> impl Iterator<Item = Player> {
        self.players().filter(move |&player| self.team_of(player) == team)
    }

    pub fn has_partners(&self) -> bool {
        self.players().any(|player| self.members(self.team_of(player)).count() > 1)
    }

    pub fn has_rivals(&self) -> bool {
        !are_one_team(self.players().map(|player| self.team_of(player)))
    }
}

/// Also true of none.
pub(super) fn are_one_team(mut teams: impl Iterator<Item = Team>) -> bool {
    let first = teams.next();
    teams.all(|team| Some(team) == first)
}

/// A value for every player there can be. Those of players who are not in the match are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerPlayer<T>([T; MAX_PLAYERS]);

impl<T> PerPlayer<T> {
    pub fn from_fn(value_of: impl FnMut(Player) -> T) -> Self {
        Self(Player::ALL.map(value_of))
    }

    pub const fn all(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; MAX_PLAYERS])
    }

    /// These for the first players, and the default for the rest.
    pub fn of(values: &[T]) -> Self
    where
        T: Copy + Default,
    {
        Self::from_fn(|player| values.get(player.index()).copied().unwrap_or_default())
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player.index()]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player.index()]
    }
}
