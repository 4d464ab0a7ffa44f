//! A match as its screen sees it, wherever the other players are.

use super::net::{NetError, OnlineMatch};
use super::{Driver, Drivers, LocalMatch, Match, Phase};
use crate::rules::Difficulty;
use crate::sim::{Commands, Event, Scene, Setup, World};
use crate::store::Marks;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum MatchSource {
    Local(LocalMatch),
    Online(OnlineMatch),
}

/// A tick that no other machine can still change. Only these are recorded or scored.
pub struct Settled<'a> {
    pub setup: &'a Setup,
    pub world: &'a World,
    pub scene: &'a Scene,
    pub events: &'a [Event],
}

impl MatchSource {
    pub fn setup(&self) -> &Setup {
        match self {
            Self::Local(local) => local.setup(),
            Self::Online(online) => &online.present().setup,
        }
    }

    pub fn drivers(&self) -> Drivers {
        match self {
            Self::Local(local) => local.drivers(),
            Self::Online(online) => online.drivers_with(Driver::Remote),
        }
    }

    /// As it is shown. Online, that rests on a guess at the peer's latest keys.
    pub fn present(&self) -> &Match {
        match self {
            Self::Local(local) => local.state(),
            Self::Online(online) => &online.present().state,
        }
    }

    /// As far as it is certain.
    pub fn settled(&self) -> &Match {
        match self {
            Self::Local(local) => local.state(),
            Self::Online(online) => &online.confirmed().state,
        }
    }

    /// The present phase, except that a round's end is held back until it is certain.
    pub fn announced_phase(&self) -> Phase {
        match (self.present().phase(), self.settled().phase()) {
            (Phase::BetweenRounds { .. }, Phase::Playing) => Phase::Playing,
            (phase, _) => phase,
        }
    }

    pub fn scene(&self) -> &Scene {
        match self {
            Self::Local(local) => local.scene(),
            Self::Online(online) => online.scene(),
        }
    }

    /// What has happened that was not shown before.
    pub fn events(&self) -> &[Event] {
        match self {
            Self::Local(local) => local.events(),
            Self::Online(online) => online.events(),
        }
    }

    /// Why it cannot go on.
    pub fn failure(&self) -> Option<&NetError> {
        match self {
            Self::Local(_) => None,
            Self::Online(online) => online.failure(),
        }
    }

    /// The help that the players have had.
    pub fn marks(&self) -> Marks {
        let Self::Local(local) = self else { return Marks::default() };
        Marks {
            slowed: local.was_slowed(),
            bot: super::scoring::has_bot_partner(local.setup().roster, local.drivers()),
            rewound: local.was_rewound(),
        }
    }

    pub fn toggle_pause(&mut self) {
        match self {
            Self::Local(local) => local.set_paused(!local.state().is_paused()),
            Self::Online(online) => online.toggle_pause(),
        }
    }

    /// Nobody can slow a game that is shared with another machine.
    pub fn is_step_due(&mut self, speed_percent: u8) -> bool {
        match self {
            Self::Local(local) => local.is_step_due(speed_percent),
            Self::Online(online) => online.failure().is_none(),
        }
    }

    /// Plays one tick, and tells `on_settled` of each tick that has become certain.
    pub fn step(&mut self, pressed: Commands, mut on_settled: impl FnMut(Settled)) {
        match self {
            Self::Local(local) => {
                if local.step(pressed) {
                    on_settled(Settled {
                        setup: local.setup(),
                        world: local.state().world(),
                        scene: local.scene(),
                        events: local.events(),
                    });
                }
            }
            Self::Online(online) => online.step(pressed[online.player()], on_settled),
        }
    }

    /// Goes on from the last certain tick, with the bot in the place of a peer who has gone.
    pub fn replace_peer_with_bot(&mut self) {
        let Self::Online(online) = self else { return };
        let last = online.confirmed().clone();
        let drivers = online.drivers_with(Driver::Bot(Difficulty::Normal));
        let mut local = LocalMatch::resume(last.setup, drivers, last.state);
        local.set_paused(false);
        *self = Self::Local(local);
    }
}
