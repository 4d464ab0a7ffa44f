//! The window, the presenter, the speaker, pads and sockets: the only code that touches devices.

mod clock;
mod input;
mod pads;
mod presenter;
mod sockets;
mod speaker;
mod window;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::cabinet::Surroundings;
use crate::store::Home;
use crate::view::Language;
pub use presenter::PresenterChoice;
pub use sockets::Udp;
pub use window::{Devices, run};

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
