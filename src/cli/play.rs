use std::process::ExitCode;

use anyhow::Result;

use super::args::MatchArgs;
use super::window::WindowArgs;
use crate::cabinet::Start;
use crate::platform::random_seed;
use crate::rules::Game;
use crate::session::{Driver, Drivers};
use crate::store::Home;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    match_args: MatchArgs,
    /// How many people play
    #[arg(long, default_value_t = 1, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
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
        let bot = Driver::Bot(game.level_of_bot(difficulty));
        let second = if self.players == 2 { Driver::Human } else { bot };
        let drivers = Drivers::of(&[Driver::Human, second]);
        let players = if self.bot || game == Game::Duel { 2 } else { self.players.into() };
        let source = self.match_args.source(&home, || home.furthest_stage())?;
        let setup = self.match_args.setup(source.as_ref(), players, random_seed())?;
        self.window.or(window).open(home, Start::Play(setup, drivers))
    }
}
