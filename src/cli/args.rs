//! The arguments that choose a match.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::bad_usage;
use super::inputs::{find_map, mention};
use crate::map::builtin;
use crate::platform::Disk;
use crate::rules::{Difficulty, Game};
use crate::sim::Setup;
use crate::store::{Home, MapSource};

fn keyword<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Copy + Into<&'static str> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into()))
        .try_map(|word| word.to_lowercase().parse::<T>())
}

#[derive(clap::Args)]
pub struct MatchArgs {
    /// Which game
    #[arg(value_parser = keyword::<Game>(), ignore_case = true)]
    pub game: Game,
    /// A built-in or user map's name, or a file; - is standard input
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
    /// None in Asteroids. A campaign with no map or stage named begins at `usual_stage`.
    pub fn source(
        &self,
        home: &Home,
        usual_stage: impl FnOnce() -> usize,
    ) -> Result<Option<MapSource>> {
        if self.stage.is_some() && self.game != Game::Campaign {
            return Err(bad_usage("only the campaign has stages"));
        }
        match (self.game.rule_set(), &self.map) {
            (None, Some(_)) => Err(bad_usage("asteroids has no maps")),
            (None, None) => Ok(None),
            (Some(_), Some(wanted)) => find_map(home, wanted).map(Some),
            (Some(_), None) if self.game == Game::Campaign => {
                let stage = self.stage.map_or_else(usual_stage, usize::from);
                Ok(builtin::stage(stage).map(MapSource::Builtin))
            }
            (Some(rule_set), None) => Ok(Some(MapSource::Builtin(builtin::usual(rule_set)))),
        }
    }

    pub fn setup(&self, source: Option<&MapSource>, players: usize, seed: u64) -> Result<Setup> {
        let mut map = None;
        if let Some(source) = source {
            let file = source.load(&Disk, self.game.rule_set()).context(source.to_string())?;
            mention(source, &file.notes);
            map = Some(file.map);
        }
        let is_source =
            |&number: &usize| builtin::stage(number).map(MapSource::Builtin).as_ref() == source;
        Ok(Setup {
            stage: (1..=builtin::stage_count()).find(is_source),
            difficulty: self.difficulty,
            ..Setup::new(map, players, self.seed.unwrap_or(seed))
        })
    }
}
