use std::process::ExitCode;

use anyhow::Result;

use super::{batch, say};
use crate::map::builtin;
use crate::store::{Home, MapSource};

pub fn run(home: &Home) -> Result<ExitCode> {
    let sources: Vec<MapSource> =
        builtin::all().map(MapSource::Builtin).chain(home.user_maps()).collect();
    let describe = |source: MapSource| {
        let origin = if matches!(source, MapSource::Builtin(_)) { "built-in" } else { "yours" };
        let (game, name) = match source.load(None) {
            Ok(map) => (map.rule_set.into(), map.name),
            Err(error) => ("broken", error.to_string()),
        };
        Ok(format!("{:<24} {game:<9} {origin:<9} {name}", source.id()))
    };
    let status = batch::run(sources.into_iter(), describe, |line| Ok(say(line)?))?;
    eprintln!("Your maps go in {}", MapSource::File(home.maps_folder()));
    Ok(status)
}
