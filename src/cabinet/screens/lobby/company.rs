//! Who is going to play.

use crate::rules::Game;
use crate::view::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    WithBot,
    Two,
    Host,
}

impl Company {
    pub fn usual(game: Game) -> Self {
        if game == Game::Duel { Self::WithBot } else { Self::Alone }
    }

    pub fn choices(game: Game) -> &'static [Self] {
        if game == Game::Duel {
            &[Self::Two, Self::WithBot, Self::Host]
        } else {
            &[Self::Alone, Self::Two, Self::WithBot, Self::Host]
        }
    }

    pub fn name(self, game: Game) -> Text {
        match self {
            Self::Alone => Text::OnePlayer,
            Self::WithBot if game.is_versus() => Text::AgainstBot,
            Self::WithBot => Text::WithBot,
            Self::Two => Text::TwoPlayers,
            Self::Host => Text::HostOnline,
        }
    }

    pub fn players(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::WithBot | Self::Two | Self::Host => 2,
        }
    }

    pub fn players_at_keyboard(self) -> usize {
        match self {
            Self::Alone | Self::WithBot | Self::Host => 1,
            Self::Two => 2,
        }
    }
}
