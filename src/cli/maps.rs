use std::process::ExitCode;

use anyhow::Result;

use super::{batch, eprint_line, print_line};
use crate::map::builtin;
use crate::platform::Disk;
use crate::store::{Home, MapSource};

pub fn run(home: &Home) -> Result<ExitCode> {
    let builtins = builtin::all().map(MapSource::Builtin);
    let sources: Vec<MapSource> = builtins.chain(home.user_maps()).collect();
    let work = |source| Ok(describe(&source));
    let finish = |line| Ok(print_line(line)?);
    let status = batch::run(sources.into_iter(), work, finish)?;
    eprint_line(format_args!("Your maps go in {}", home.maps_folder().display()));
    Ok(status)
}

/// A line of the list.
fn describe(source: &MapSource) -> String {
    // A built-in map's name always means that map, so another with it goes by its path.
    let id = if builtin::named(&source.id()).is_some() { source.to_string() } else { source.id() };
    let origin = if matches!(source, MapSource::Builtin(_)) { "built-in" } else { "yours" };
    let line = |game: &str, name: &str| format!("{id:<24} {game:<9} {origin:<9} {name}");
    match source.load(&Disk, None) {
        Ok(file) => line(file.map.rule_set.into(), &file.map.name),
        Err(error) if error.is_other_file => line("-", &error.to_string()),
        Err(error) => line("broken", &error.to_string()),
    }
}
