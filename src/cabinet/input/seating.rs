//! Whose tank each set of keys and each pad drives.

use arrayvec::ArrayVec;

use crate::sim::{MAX_PLAYERS, Player};
use crate::store::Keys;

/// Each kind is numbered like the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Keys(Player),
    Pad(Player),
}

/// In the order in which their people joined. Where it is empty, the first person has the first
/// set of keys and the first pad, and so on.
pub type Joined = ArrayVec<Controller, MAX_PLAYERS>;

/// The people at this machine.
#[derive(Clone, Debug, Default)]
pub struct Seating {
    pub people: ArrayVec<Player, MAX_PLAYERS>,
    pub joined: Joined,
}

impl Controller {
    pub const fn number(self) -> Player {
        match self {
            Self::Keys(number) | Self::Pad(number) => number,
        }
    }

    /// Whether it works in the menus, and for anyone who plays alone.
    pub fn is_usual(self) -> bool {
        matches!(self, Self::Pad(_)) || Keys::PLAYERS.contains(&self.number())
    }
}

impl Seating {
    pub fn player_of(&self, controller: Controller) -> Option<Player> {
        let seat = match self.joined.iter().position(|&joined| joined == controller) {
            Some(seat) => seat,
            None if self.people.len() == 1 && controller.is_usual() => 0,
            None if self.joined.is_empty() => controller.number().index(),
            None => return None,
        };
        self.people.get(seat).copied()
    }

    /// Each person, with what to show them the keys of. `usual` says that for one who did not join.
    pub fn controllers(
        &self,
        usual: impl Fn(Player) -> Controller,
    ) -> impl Iterator<Item = (Player, Controller)> {
        self.people.iter().zip(Player::ALL).map(move |(&player, seat)| {
            (player, self.joined.get(seat.index()).copied().unwrap_or_else(|| usual(seat)))
        })
    }
}
