//! The arguments that only Gauntlet or only Party has.

use anyhow::Result;

use super::args::keyword;
use super::bad_usage;
use crate::rules::{Chassis, Contest, Crates, Game, PartyOptions, Perk, Teams};
use crate::sim::{Plan, Roster, Setup};

#[derive(clap::Args)]
pub struct ModeArgs {
    /// Gauntlet: the run of today's date
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Gauntlet: the tank to begin with
    #[arg(long, value_parser = keyword::<Chassis>(), ignore_case = true)]
    pub tank: Option<Chassis>,
    /// Party: the last tank standing wins a round, or the largest hoard of scrap
    #[arg(long, value_parser = keyword::<Contest>(), ignore_case = true)]
    mode: Option<Contest>,
    /// Party: who is on player 1's team; under gang, the others are one team
    #[arg(long, value_parser = keyword::<Teams>(), ignore_case = true)]
    teams: Option<Teams>,
    /// Party: how many rounds win
    #[arg(long, value_name = "N", value_parser = rounds())]
    rounds: Option<u8>,
    /// Party: what the crates hold
    #[arg(long, value_parser = keyword::<Crates>(), ignore_case = true)]
    crates: Option<Crates>,
}

fn rounds() -> impl clap::builder::TypedValueParser<Value = u8> {
    let range = PartyOptions::ROUNDS;
    clap::value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

impl ModeArgs {
    pub fn ensure_suit(&self, game: Game) -> Result<()> {
        if game != Game::Gauntlet && (self.daily || self.tank.is_some()) {
            return Err(bad_usage("only gauntlet has --daily and --tank"));
        }
        let chooses_party = self.mode.is_some()
            || self.teams.is_some()
            || self.rounds.is_some()
            || self.crates.is_some();
        if game != Game::Party && chooses_party {
            return Err(bad_usage("only party has --mode, --teams, --rounds and --crates"));
        }
        Ok(())
    }

    pub fn apply_to(&self, setup: &mut Setup) {
        let Plan::Party(party) = &mut setup.plan else { return };
        let usual = PartyOptions::default();
        party.options = PartyOptions {
            contest: self.mode.unwrap_or(usual.contest),
            rounds: self.rounds.unwrap_or(usual.rounds),
            crates: self.crates.unwrap_or(usual.crates),
        };
        setup.roster = Roster::in_teams(self.teams.unwrap_or_default(), setup.roster.count());
    }
}

/// A build to try out. Without `offers_more`, the run has those perks and no others.
pub fn give_perks(setup: &mut Setup, perks: &[Perk], offers_more: bool) {
    let Plan::Gauntlet(run) = &mut setup.plan else { return };
    run.offers_perks = offers_more;
    for entrant in &mut run.entrants {
        for &perk in perks {
            entrant.add(perk);
        }
    }
}
