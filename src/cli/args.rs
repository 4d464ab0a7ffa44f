//! Arguments that several subcommands take.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::bad_usage;
use crate::cabinet::{Cabinet, Start};
use crate::map::builtin;
use crate::platform::{self, Devices, PresenterChoice};
use crate::rules::{Difficulty, Game};
use crate::sim::Setup;
use crate::store::{Home, MapSource};

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// Fill the screen, whatever the settings say
    #[arg(long, global = true, overrides_with = "windowed")]
    fullscreen: bool,
    /// Open in a window, whatever the settings say
    #[arg(long, global = true, overrides_with = "fullscreen")]
    windowed: bool,
    /// What scales the picture to the screen
    #[arg(
        long,
        global = true,
        value_enum,
        default_value_t,
        hide_possible_values = true,
        value_name = "auto|gpu|cpu"
    )]
    presenter: PresenterChoice,
    /// Open no sound device
    #[arg(long, global = true)]
    mute: bool,
}

impl WindowArgs {
    pub fn open(self, home: Home, start: Start) -> Result<ExitCode> {
        let fullscreen = (self.fullscreen || self.windowed).then_some(self.fullscreen);
        let cabinet = Cabinet::new(platform::surroundings(home, fullscreen), start)?;
        platform::run(cabinet, Devices { presenter: self.presenter, is_muted: self.mute })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn keyword<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Copy + Into<&'static str> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into()))
        .try_map(|word| word.to_lowercase().parse::<T>())
}

#[derive(clap::Args)]
pub struct MatchArgs {
    #[arg(value_parser = keyword::<Game>(), ignore_case = true)]
    pub game: Game,
    /// A built-in or user map's name, or a file
    #[arg(long, conflicts_with = "stage")]
    pub map: Option<PathBuf>,
    /// A campaign stage
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=builtin::stage_count() as i64))]
    pub stage: Option<u16>,
    /// Of the campaign, or of the bot that is player 2 in a duel
    #[arg(long, value_parser = keyword::<Difficulty>(), ignore_case = true, default_value_t)]
    pub difficulty: Difficulty,
    /// The same seed and the same moves give the same match
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl MatchArgs {
    /// A campaign with no map or stage named begins at `usual_stage`.
    pub fn setup(
        &self,
        home: &Home,
        two_players: bool,
        seed: u64,
        usual_stage: impl FnOnce() -> usize,
    ) -> Result<Setup> {
        let source = match (self.game.rule_set(), &self.map) {
            _ if self.stage.is_some() && self.game != Game::Campaign => {
                return Err(bad_usage("only the campaign has stages"));
            }
            (None, Some(_)) => return Err(bad_usage("asteroids has no maps")),
            (None, None) => None,
            (Some(_), Some(wanted)) => Some(find_map(home, wanted)?),
            (Some(_), None) if self.game == Game::Campaign => {
                builtin::stage(self.stage.map_or_else(usual_stage, usize::from))
                    .map(MapSource::Builtin)
            }
            (Some(rule_set), None) => Some(MapSource::Builtin(builtin::usual(rule_set))),
        };
        let map = source
            .as_ref()
            .map(|source| source.load(self.game.rule_set()).context(source.to_string()))
            .transpose()?;
        let stage = (1..=builtin::stage_count())
            .find(|&number| builtin::stage(number).map(MapSource::Builtin) == source);
        Ok(Setup {
            stage,
            difficulty: self.difficulty,
            ..Setup::new(map, two_players, self.seed.unwrap_or(seed))
        })
    }
}

pub fn find_map(home: &Home, wanted: &Path) -> Result<MapSource> {
    home.find_map(wanted).with_context(|| wanted.display().to_string())
}
