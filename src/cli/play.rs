use std::process::ExitCode;

use anyhow::Result;

use super::args::MatchArgs;
use super::bad_usage;
use super::window::WindowArgs;
use crate::cabinet::Start;
use crate::platform::random_seed;
use crate::rules::Game;
use crate::session::{Driver, Drivers};
use crate::sim::{MAX_PLAYERS, Plan, Setup};
use crate::store::{Home, seeds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    match_args: MatchArgs,
    /// How many people play; more than two only in a party, where bots take the other seats
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: u8,
    /// The bot is player 2, as it always is in a duel for one
    #[arg(long, conflicts_with = "players")]
    bot: bool,
    #[command(flatten)]
    window: WindowArgs,
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        let MatchArgs { game, difficulty, .. } = self.match_args;
        if self.players > 2 && game != Game::Party {
            return Err(bad_usage("only a party has more than two players"));
        }
        self.match_args.ensure_unlocked(&home)?;
        let people = usize::from(self.players);
        let bot = Driver::Bot(game.level_of_bot(difficulty));
        let drivers =
            Drivers::from_fn(|player| if player.index() < people { Driver::Human } else { bot });
        let players = match game {
            Game::Party => MAX_PLAYERS,
            Game::Duel => 2,
            _ if self.bot => 2,
            _ => people,
        };
        let source = self.match_args.source(&home, || home.furthest_stage())?;
        let seed = seeds::shortened(random_seed());
        let mut setup = self.match_args.setup(source.as_ref(), players, seed)?;
        if source.is_none()
            && let Plan::Party(party) = &setup.plan
        {
            setup = Setup::for_party(party.options, home.user_arenas(), setup.roster, setup.seed);
        }
        self.window.or(window).open(home, Start::Play(setup, drivers))
    }
}
