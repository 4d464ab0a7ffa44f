//! Who supplies a match's commands, and what is kept of it: bots, rewind, replays, network play.

pub mod bot;
mod bout;
mod count_in;
mod history;
mod local;
pub mod net;
pub mod replay;
mod seat;
pub mod trial;

pub use bout::{Bout, Phase};
pub use count_in::CountIn;
pub use local::Session;
pub use seat::{Driver, Seats};
