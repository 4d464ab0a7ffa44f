//! Who supplies a match's commands, and what is kept of it: bots, rewind, replays, network play.

pub mod awards;
pub mod bot;
mod count_in;
mod history;
mod local;
pub mod net;
mod phases;
pub mod replay;
pub mod scoring;
mod seats;
pub mod signs;
mod source;
pub mod trial;

pub use count_in::CountIn;
pub use local::LocalMatch;
pub use phases::{Match, Phase};
pub use seats::{Driver, Drivers, Seats};
pub use source::{MatchSource, Settled};
