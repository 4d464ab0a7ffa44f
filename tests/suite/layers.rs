//! Imports point down the list of modules only.

use std::path::{Path, PathBuf};

const LAYERS: [&str; 10] =
    ["cli", "platform", "cabinet", "session", "store", "view", "sim", "map", "rules", "gfx"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// What a file of `layer` names that it may not. A grouped `crate::{…}` would hide its layers.
fn forbidden<'a>(layer: &str, source: &'a str) -> Vec<&'a str> {
    let rank = |name| LAYERS.iter().position(|&layer| layer == name);
    let named = source
        .split("crate::")
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_alphabetic()).next().unwrap());
    let draws = |name| name == "gfx" && ["sim", "map", "rules"].contains(&layer);
    named.filter(|&name| rank(name) < rank(layer) || draws(name)).collect()
}

#[test]
fn no_import_points_up() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for layer in LAYERS {
        for path in sources(&root.join(layer)) {
            let source = std::fs::read_to_string(&path).unwrap();
            assert_eq!(forbidden(layer, &source), [""; 0], "in {}", path.display());
            for (own, other) in [("tanks", "asteroids::"), ("asteroids", "tanks::")] {
                assert!(
                    !(path.starts_with(root.join("sim").join(own)) && source.contains(other)),
                    "{}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn the_scan_sees_an_arrow_that_points_up() {
    let source =
        "use crate::view::View; use crate::map::Map; use crate::gfx::Rect; use crate::{cli};";
    assert_eq!(forbidden("sim", source), ["view", "gfx", ""]);
}

/// The ways to the disk, a thread, the environment or the window that `source` names.
fn machine_access(source: &str) -> Vec<&'static str> {
    const WAYS: [&str; 14] = [
        "std::fs",
        "fs::",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".canonicalize()",
        "tempfile",
        "directories::",
        "std::env",
        "thread::",
        "thread_local!",
        "rayon",
        "winit",
        "Instant",
    ];
    WAYS.into_iter().filter(|way| source.contains(way)).collect()
}

#[test]
fn nothing_below_platform_touches_the_machine() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for layer in LAYERS.into_iter().filter(|layer| !["cli", "platform"].contains(layer)) {
        for path in sources(&root.join(layer)) {
            let source = std::fs::read_to_string(&path).unwrap();
            assert_eq!(machine_access(&source), [""; 0], "in {}", path.display());
        }
    }
    let disk = std::fs::read_to_string(root.join("platform/disk/mod.rs")).unwrap();
    assert!(machine_access(&disk).contains(&"std::fs"), "the scan must see the real thing");
}
