//! The real binary, run in a folder of its own and with no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::samples::sample;

pub const SUCCESS: i32 = 0;
pub const BAD_INPUT: i32 = 1;
pub const BAD_USAGE: i32 = 2;

/// The game's home is `home` in its folder.
pub struct Terminal {
    folder: TempDir,
}

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Terminal {
    pub fn in_empty_folder() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    /// With two maps whose names are alike, and a replay.
    pub fn with_samples() -> Self {
        let terminal = Self::in_empty_folder();
        terminal.copy_sample("map-1.toml", "in/same.toml");
        terminal.copy_sample("tokens.json", "in/Same.json");
        terminal.copy_sample("match-1.replay", "match.replay");
        terminal
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn copy_sample(&self, name: &str, to: &str) {
        let path = self.path(to);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(sample(name), path).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tankade"));
        command.args(line.split(' '));
        command.current_dir(self.folder.path());
        command.env("TANKADE_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, line: &str) -> Output {
        let output = self.command(line).output().unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn status(&self, line: &str) -> i32 {
        self.run(line).status
    }
}
