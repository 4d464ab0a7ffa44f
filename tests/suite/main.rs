//! Everything that needs no display, in one binary so that it links once.

mod balance;
mod cli;
mod editor;
mod endings;
mod exports;
mod golden;
mod in_memory;
mod invariants;
mod kept_replays;
mod keyboard;
mod layers;
mod maps;
mod network;
mod playing;
mod replays;
mod rig;
mod screens;
mod settings;
mod storage;
mod typed_maps;

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "samples", name].iter().collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
