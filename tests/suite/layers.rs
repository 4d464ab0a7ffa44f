//! Imports point down the list of modules only.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 10] =
    ["cli", "platform", "cabinet", "session", "store", "view", "sim", "map", "rules", "gfx"];
const NOTHING: [&str; 0] = [];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every file in `folder`, however deep.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.push(path);
        }
    }
    files
}

fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_alphabetic()).next().unwrap()
}

/// What a file of `layer` names that it may not. A grouped `crate::{…}` would hide its layers.
fn forbidden<'a>(layer: &str, source: &'a str) -> Vec<&'a str> {
    let rank = |name| LAYERS.iter().position(|&layer| layer == name);
    let may_draw = !["sim", "map", "rules"].contains(&layer);
    let is_forbidden = |name| rank(name) < rank(layer) || (name == "gfx" && !may_draw);
    let named = source.split("crate::").skip(1).map(first_word);
    named.filter(|&name| is_forbidden(name)).collect()
}

#[test]
fn no_import_points_up() {
    for layer in LAYERS {
        for path in files_in(&source_root().join(layer)) {
            let source = fs::read_to_string(&path).unwrap();
            assert_eq!(forbidden(layer, &source), NOTHING, "in {}", path.display());
        }
    }
}

#[test]
fn neither_simulation_names_the_other() {
    for (own, other) in [("sim/tanks", "asteroids::"), ("sim/asteroids", "tanks::")] {
        for path in files_in(&source_root().join(own)) {
            let source = fs::read_to_string(&path).unwrap();
            assert!(!source.contains(other), "{}", path.display());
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
    let root = source_root();
    for layer in LAYERS.into_iter().filter(|layer| !["cli", "platform"].contains(layer)) {
        for path in files_in(&root.join(layer)) {
            let source = fs::read_to_string(&path).unwrap();
            assert_eq!(machine_access(&source), NOTHING, "in {}", path.display());
        }
    }
    let disk = fs::read_to_string(root.join("platform/disk/mod.rs")).unwrap();
    assert!(machine_access(&disk).contains(&"std::fs"), "the scan must see the real thing");
}
