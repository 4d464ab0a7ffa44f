//! `cargo bench --bench budget`: what the whole game costs in a real window, without a GPU.
//!
//! It needs what the window tests need. Set `PULSE_SERVER` to measure it with sound.

#[cfg(target_os = "linux")]
#[path = "../../tests/window/desktop.rs"]
#[expect(dead_code, reason = "the window tests use the rest")]
mod desktop;
#[cfg(target_os = "linux")]
mod process;

fn main() {
    #[cfg(target_os = "linux")]
    process::run();
}
