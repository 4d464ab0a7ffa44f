//! The window, the presenter, the speaker, pads, sockets, the disk and threads.

mod app;
mod awake;
mod clock;
mod disk;
mod input;
mod keys;
mod pads;
mod presenter;
mod signals;
mod sizing;
mod sockets;
mod speaker;
mod threads;
mod watchdog;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::cabinet::Surroundings;
use crate::store::Home;
use crate::view::Language;
pub use app::{Desktop, Devices};
pub use disk::{Disk, StagedFile, home_at, usual_home};
pub use presenter::{Layout, Presenter, PresenterChoice};
pub use signals::watch_for_signals;
pub use sockets::Udp;
pub use threads::Threads;

pub fn random_seed() -> u64 {
    SysRng.try_next_u64().expect("the operating system supplies random numbers")
}

pub fn surroundings(home: Home, fullscreen: Option<bool>) -> Surroundings {
    let system_language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    Surroundings {
        home,
        system_language,
        fullscreen,
        entropy: Box::new(random_seed),
        network: Box::new(Udp),
    }
}
