//! Everything that needs no display, in one binary so that it links once.

// What the tests share.
mod keys;
mod rig;
mod samples;
mod setups;
mod terminal;

mod balance;
mod cli;
mod devices;
mod editor;
mod endings;
mod exports;
mod gauntlet;
mod golden;
mod in_memory;
mod invariants;
mod kept_replays;
mod keyboard;
mod layers;
mod map_checks;
mod maps;
mod menus;
mod monkey;
mod network;
mod online_ending;
mod party;
mod playing;
mod replay_format;
mod replays;
mod rollback;
mod screens;
mod settings;
mod storage;
mod things;
mod typed_maps;

use proptest::test_runner::{Config, RngSeed};

/// Has a property test try the same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
