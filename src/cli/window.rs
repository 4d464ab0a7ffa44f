//! The options of every command that opens a window.

use std::process::ExitCode;

use anyhow::Result;

use crate::cabinet::{Cabinet, Start};
use crate::platform::{self, Desktop, Devices, PresenterChoice};
use crate::store::Home;

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// Fill the screen, whatever the settings say
    #[arg(long, overrides_with = "windowed")]
    fullscreen: bool,
    /// Open in a window, whatever the settings say
    #[arg(long, overrides_with = "fullscreen")]
    windowed: bool,
    /// What scales the picture to the screen; auto takes the GPU if there is a real one
    #[arg(long, value_enum, hide_possible_values = true, value_name = "auto|gpu|cpu")]
    presenter: Option<PresenterChoice>,
    /// Open no sound device
    #[arg(long)]
    mute: bool,
}

impl WindowArgs {
    /// These options, and for the rest those that came before the subcommand.
    pub fn or(self, earlier: Self) -> Self {
        let size = if self.wants_fullscreen().is_some() { self } else { earlier };
        Self {
            fullscreen: size.fullscreen,
            windowed: size.windowed,
            presenter: self.presenter.or(earlier.presenter),
            mute: self.mute || earlier.mute,
        }
    }

    /// None leaves it to the settings.
    fn wants_fullscreen(self) -> Option<bool> {
        if self.fullscreen {
            Some(true)
        } else if self.windowed {
            Some(false)
        } else {
            None
        }
    }

    pub fn open(self, home: Home, start: Start) -> Result<ExitCode> {
        // First, so that without a display no match is begun and nothing is written.
        let desktop = Desktop::connect()?;
        let surroundings = platform::surroundings(home, self.wants_fullscreen());
        let cabinet = Cabinet::new(surroundings, start)?;
        let presenter = self.presenter.unwrap_or_default();
        desktop.run(cabinet, Devices { presenter, is_muted: self.mute })?;
        Ok(ExitCode::SUCCESS)
    }
}
