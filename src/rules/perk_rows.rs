//! The table of perks.

use super::PerkEffect::{
    Blaze, Bombs, Bowl, Darts, Flare, FreeSpecial, Freeze, Haste, Lightning, Mine, Parry, Rail,
    Scrap, ShellBehind, ShellsAside, Shield, Splinters, Stun,
};
use super::Trigger::{
    Always, Blast, Collect, Combo, Fire, Grow, Hurt, Kick, Kill, Overflow, Shrink, Special, Strike,
    Threat, Tread,
};
use super::{Act, Perk, PerkEffect, PerkRules, Trigger, Working, seconds};

const CHAIN_DELAY_TICKS: u16 = 5;
const SMALL_FLARE: PerkEffect = Flare { radius_px: 44, damage: 1 };

const fn on(trigger: Trigger, effect: PerkEffect) -> Row {
    let delay_ticks = if matches!(trigger, Kill | Blast) { CHAIN_DELAY_TICKS } else { 0 };
    Row { trigger, act: Act { effect, every: 1, delay_ticks, rest_ticks: 0 } }
}

struct Row {
    trigger: Trigger,
    act: Act,
}

impl Row {
    const fn every(mut self, pulls: u8) -> Self {
        self.act.every = pulls;
        self
    }

    const fn after(mut self, ticks: u16) -> Self {
        self.act.delay_ticks = ticks;
        self
    }

    const fn resting(mut self, ticks: u16) -> Self {
        self.act.rest_ticks = ticks;
        self
    }

    const fn rules(self) -> PerkRules {
        let feeds = match self.act.effect {
            ShellBehind | ShellsAside | Splinters | Darts { .. } => Some(Strike),
            Flare { .. } | Bombs { .. } | Mine => Some(Blast),
            Scrap => Some(Collect),
            Haste => Some(Fire),
            FreeSpecial => Some(Special),
            Rail
            | Lightning { .. }
            | Blaze { .. }
            | Stun { .. }
            | Parry
            | Bowl
            | Shield { .. }
            | Freeze { .. } => None,
        };
        PerkRules { trigger: Some(self.trigger), working: Working::Acts(self.act), feeds }
    }
}

const RULE: PerkRules = PerkRules { trigger: None, working: Working::ChangesRule, feeds: None };
const NUMBER: PerkRules = PerkRules { working: Working::ChangesNumber, ..RULE };

impl Perk {
    pub const fn rules(self) -> PerkRules {
        match self {
            Self::Twin => PerkRules { feeds: Some(Strike), ..RULE },
            Self::Tailgun => on(Fire, ShellBehind).rules(),
            Self::Broadside => on(Fire, ShellsAside).every(2).rules(),
            Self::Overcharge => on(Fire, Rail).every(8).rules(),
            Self::Loader => PerkRules { feeds: Some(Fire), ..NUMBER },

            Self::Drill | Self::Ricochet | Self::Seeker | Self::Underdog => {
                PerkRules { trigger: Some(Strike), ..RULE }
            }
            Self::Heavy => PerkRules { trigger: Some(Strike), ..NUMBER },
            Self::Warhead => on(Strike, SMALL_FLARE).every(3).resting(6).rules(),
            Self::Frostbite => on(Strike, Stun { radius_px: 50, ticks: 60 }).resting(20).rules(),
            Self::Tesla => {
                on(Strike, Lightning { count: 1, range_px: 130 }).every(3).resting(6).rules()
            }
            Self::Prism => on(Kick, Darts { count: 2, damage: 2 }).resting(15).rules(),

            Self::Shrapnel => on(Kill, Splinters).resting(6).rules(),
            Self::Volatile => on(Kill, SMALL_FLARE).rules(),
            Self::Chain => on(Kill, Lightning { count: 1, range_px: 95 }).rules(),
            Self::Napalm => on(Kill, Blaze { margin_px: 12 }).every(2).rules(),
            Self::Adrenaline => on(Kill, Haste).rules(),
            Self::Salvage => on(Kill, Scrap).every(5).rules(),
            Self::Bowler => on(Kill, Bowl).rules(),
            Self::Booby => on(Kill, Mine).every(5).rules(),
            Self::Streak => on(Combo, Shield { ticks: seconds(2) }).every(8).rules(),

            Self::Cluster => {
                on(Blast, Bombs { count: 2, range_px: 150 }).after(16).resting(24).rules()
            }
            Self::Frag => on(Blast, Darts { count: 3, damage: 1 }).resting(10).rules(),
            Self::Concussion => on(Blast, Stun { radius_px: 130, ticks: 80 }).resting(40).rules(),
            Self::Cinders => on(Blast, Blaze { margin_px: 0 }).resting(40).rules(),
            Self::Megaton => PerkRules { trigger: Some(Blast), ..NUMBER },
            Self::Flak => RULE,

            Self::Slingshot => on(Collect, Darts { count: 1, damage: 1 }).resting(3).rules(),
            Self::Static => on(Collect, Lightning { count: 1, range_px: 200 }).every(3).rules(),
            Self::Magnet => PerkRules { feeds: Some(Collect), ..NUMBER },
            Self::Timebomb => on(Tread, SMALL_FLARE).resting(50).rules(),
            Self::Overflow => on(Overflow, Flare { radius_px: 100, damage: 2 }).resting(60).rules(),

            Self::Shockwave => on(Shrink, Flare { radius_px: 140, damage: 3 }).resting(60).rules(),
            Self::Timeout => on(Hurt, Freeze { ticks: seconds(3) }).rules(),
            Self::Spurt => on(Grow, Shield { ticks: seconds(3) }).resting(seconds(8)).rules(),
            Self::Juggernaut | Self::Plating | Self::Bounty => RULE,
            Self::Guardian => on(Threat, Parry).resting(seconds(8)).rules(),

            Self::Afterburner => on(Special, Blaze { margin_px: 14 }).rules(),
            Self::Sower => on(Special, Mine).rules(),
            Self::Thunder => on(Special, Lightning { count: 2, range_px: 200 }).rules(),
            Self::Thrift => on(Special, FreeSpecial).every(2).rules(),

            Self::Airstrike => {
                on(Always, Bombs { count: 1, range_px: 1000 }).resting(seconds(7)).rules()
            }
            Self::Treads | Self::Spare => NUMBER,
        }
    }
}
