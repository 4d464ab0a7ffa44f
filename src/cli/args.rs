//! The arguments that choose a match.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::bad_usage;
use super::inputs::{find_map, print_notes};
use super::modes::ModeArgs;
use crate::map::builtin;
use crate::platform::Disk;
use crate::rules::{Difficulty, Game, PartyOptions};
use crate::sim::{Roster, Setup};
use crate::store::{Home, MapSource, seeds};

pub fn keyword<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Copy + Into<&'static str> + Send + Sync,
{
    let words = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(words).try_map(|word| word.to_lowercase().parse::<T>())
}

fn stage_number() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=builtin::stage_count() as i64)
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
    #[arg(long, value_name = "N", value_parser = stage_number())]
    pub stage: Option<u16>,
    /// Of the campaign or Gauntlet, or of the bots in a duel or a party
    #[arg(long, value_parser = keyword::<Difficulty>(), ignore_case = true, default_value_t)]
    pub difficulty: Difficulty,
    /// The same seed and the same moves give the same match
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub modes: ModeArgs,
}

impl MatchArgs {
    /// None unless the match is on one map. A campaign with no map or stage named begins at
    /// `usual_stage`.
    pub fn source(
        &self,
        home: &Home,
        usual_stage: impl FnOnce() -> usize,
    ) -> Result<Option<MapSource>> {
        if self.stage.is_some() && self.game != Game::Campaign {
            return Err(bad_usage("only the campaign has stages"));
        }
        self.modes.ensure_suit(self.game)?;
        let Some(rule_set) = self.game.rule_set().filter(|_| self.game != Game::Gauntlet) else {
            if self.map.is_some() {
                return Err(bad_usage(format!("{} has no maps", self.game)));
            }
            return Ok(None);
        };
        if let Some(wanted) = &self.map {
            return Ok(Some(find_map(home, wanted)?));
        }
        if self.game == Game::Party {
            return Ok(None);
        }
        if self.game != Game::Campaign {
            return Ok(Some(MapSource::Builtin(builtin::usual(rule_set))));
        }
        let stage = match self.stage {
            Some(stage) => usize::from(stage),
            None => usual_stage(),
        };
        Ok(builtin::stage(stage).map(MapSource::Builtin))
    }

    /// A tank that is still locked may be tried by bots, but not played.
    pub fn ensure_unlocked(&self, home: &Home) -> Result<()> {
        match self.modes.tank {
            Some(tank) if !home.runs().has_unlocked(tank, &home.progress()) => {
                bail!("the {tank} is not unlocked yet")
            }
            _ => Ok(()),
        }
    }

    pub fn setup(
        &self,
        source: Option<&MapSource>,
        players: usize,
        usual_seed: u64,
    ) -> Result<Setup> {
        let mut map = None;
        if let Some(source) = source {
            let file = source.load(&Disk, self.game.rule_set()).context(source.to_string())?;
            print_notes(source, &file.notes);
            map = Some(file.map);
        }
        let seed = if self.modes.daily { seeds::daily() } else { self.seed.unwrap_or(usual_seed) };
        let mut setup = match self.game {
            Game::Gauntlet => {
                Setup::for_run(self.modes.tank.unwrap_or_default(), players, self.difficulty, seed)
            }
            Game::Party if map.is_none() => {
                Setup::for_party(PartyOptions::default(), Vec::new(), Roster::rivals(players), seed)
            }
            _ => Setup::new(map, players, seed),
        };
        self.modes.apply_to(&mut setup);
        setup.stage = source.and_then(stage_of);
        setup.difficulty = self.difficulty;
        Ok(setup)
    }
}

/// Its number, if it is one of the campaign's stages.
fn stage_of(source: &MapSource) -> Option<usize> {
    let MapSource::Builtin(map) = source else { return None };
    (1..=builtin::stage_count()).find(|&number| builtin::stage(number) == Some(*map))
}
