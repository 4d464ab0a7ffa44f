//! From devices to [`Action`]s for screens, and to commands for a match.

mod action;
mod controls;
mod device;
pub mod editing;
pub mod keyboard;
mod scheme;
mod seating;

pub use action::{Action, Browse, Sitting, Typing};
pub use controls::{Controls, Source, Use};
pub use device::{Button, Input, PointerButton};
pub use keyboard::{Keyboard, Legend};
pub use scheme::Scheme;
pub use seating::{Controller, Joined, Seating};
