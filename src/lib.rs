//! A retro arcade cabinet that draws every pixel itself.
//!
//! ```text
//! window event -> latched input -> one Command a player -> World::step -> Scene + events -> Canvas
//! ```
//!
//! A module imports only from those listed after it, and `tests/suite/layers.rs` holds it to that:
//!
//! | Module | Job |
//! | --- | --- |
//! | [`cli`] | One file a subcommand |
//! | [`platform`] | Window, presenter, speaker, pads, sockets, disk and threads |
//! | [`cabinet`] | The screen stack and its widgets |
//! | [`session`] | Who supplies commands, and what is kept: bot, rewind, replays, network |
//! | [`store`] | Settings, scores, progress, maps and replays, in any storage |
//! | [`view`] | Scenes and events to pixels and sound |
//! | [`sim`] | The games themselves; it never draws |
//! | [`map`] | The map, its formats, checks and edits; it never draws |
//! | [`rules`] | Data only |
//! | [`gfx`] | Clipped blitters over RGBA bytes |

pub mod cabinet;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod gfx;
pub mod map;
#[cfg(not(target_arch = "wasm32"))]
pub mod platform;
pub mod rules;
pub mod session;
pub mod sim;
pub mod store;
pub mod view;
