//! Being asked to stop: Ctrl-C, `kill`, or a terminal that closes.

use std::sync::OnceLock;
use std::time::Duration;

use super::disk::abandon_staged_files;

/// A window that has not closed itself by then has hung.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

static CLOSE_WINDOW: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// From now on a signal lets the window save and close first.
pub(super) fn close_window_with(close: impl Fn() + Send + Sync + 'static) {
    _ = CLOSE_WINDOW.set(Box::new(close));
}

fn stop(end_process: impl FnOnce()) {
    if let Some(close_window) = CLOSE_WINDOW.get() {
        close_window();
        std::thread::sleep(TIME_TO_SAVE);
    }
    abandon_staged_files(end_process);
}

/// If signals cannot be watched, they end the process as they would any other.
#[cfg(unix)]
pub fn watch_for_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop(|| _ = signal_hook::low_level::emulate_default_handler(signal));
        }
    });
}

/// As `nohup` arranges for SIGHUP.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    let Ok(status) = std::fs::read_to_string("/proc/self/status") else {
        // Only Linux says. Elsewhere the sign of `nohup` is that it takes the terminal away.
        return signal == signal_hook::consts::SIGHUP && !std::io::stderr().is_terminal();
    };
    let Some(hex) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    let Ok(ignored) = u64::from_str_radix(hex.trim(), 16) else { return false };
    let bit = 1 << (signal - 1);
    ignored & bit != 0
}

#[cfg(windows)]
pub fn watch_for_signals() {
    const INTERRUPTED_STATUS: i32 = 130;
    _ = ctrlc::set_handler(|| stop(|| std::process::exit(INTERRUPTED_STATUS)));
}
