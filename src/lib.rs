pub mod gfx;
pub mod map;
pub mod rules;
pub mod sim;
pub mod session;
pub mod store;
pub mod view;
