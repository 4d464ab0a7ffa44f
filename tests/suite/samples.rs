//! The files in `tests/samples`.

use std::fs;
use std::path::{Path, PathBuf};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join("samples").join(name)
}

pub fn sample_bytes(name: &str) -> Vec<u8> {
    fs::read(sample(name)).unwrap()
}

pub fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}
