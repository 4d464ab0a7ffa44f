//! The games, as a pure function of rules, map, seed and commands, at 60 ticks a second.

mod asteroids;
mod chance;
mod checksum;
mod command;
mod event;
mod gauntlet;
mod geometry;
mod roster;
mod scene;
mod setup;
pub mod tanks;
mod world;

pub use chance::Chance;
pub use command::{Command, Commands};
pub use event::{Event, Happening};
pub use gauntlet::{Arena, Entrant, Run};
pub use geometry::{Area, Dir, Sub, px, to_px};
pub use roster::{MAX_PLAYERS, PerPlayer, Player, Roster, Team};
pub use scene::*;
pub use setup::{Party, Plan, Setup, Upgrades};
pub use world::{Exploits, Killer, Record, World};
