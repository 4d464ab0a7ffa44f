use std::process::ExitCode;

use anyhow::Result;

use super::{batch, remark, say};
use crate::map::builtin;
use crate::platform::Disk;
use crate::store::{Home, MapSource};

pub fn run(home: &Home) -> Result<ExitCode> {
    let sources: Vec<MapSource> =
        builtin::all().map(MapSource::Builtin).chain(home.user_maps()).collect();
    let describe = |source: MapSource| {
        let origin = if matches!(source, MapSource::Builtin(_)) { "built-in" } else { "yours" };
        let (game, name) = match source.load(&Disk, None) {
            Ok(file) => (file.map.rule_set.into(), file.map.name),
            Err(error) if error.is_other_file => ("-", error.to_string()),
            Err(error) => ("broken", error.to_string()),
        };
        // A built-in map's name always means that map, so another with it goes by its path.
        let id =
            if builtin::named(&source.id()).is_some() { source.to_string() } else { source.id() };
        Ok(format!("{id:<24} {game:<9} {origin:<9} {name}"))
    };
    let status = batch::run(sources.into_iter(), describe, |line| Ok(say(line)?))?;
    remark(format_args!("Your maps go in {}", home.maps_folder().display()));
    Ok(status)
}
