//! While a window is being dragged, Windows runs a loop of its own in which our timer never fires.
//! A message from another thread still gets through.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Instant;

pub struct Watchdog(Sender<Instant>);

impl Watchdog {
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, deadlines) = channel::<Instant>();
        std::thread::spawn(move || {
            let mut next = deadlines.recv().ok();
            while let Some(deadline) = next {
                let wait = deadline.saturating_duration_since(Instant::now());
                next = match deadlines.recv_timeout(wait) {
                    Ok(later) => Some(later),
                    Err(RecvTimeoutError::Disconnected) => None,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        deadlines.recv().ok()
                    }
                };
            }
        });
        Self(sender)
    }

    /// Wakes the loop once at `deadline`, unless it is given another first.
    pub fn expect_by(&self, deadline: Instant) {
        _ = self.0.send(deadline);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_wakes_the_loop_once_for_each_deadline_that_passes() {
        let (woken, wakings) = channel();
        let watchdog = Watchdog::start(move || woken.send(()).unwrap());
        for _ in 0..3 {
            watchdog.expect_by(Instant::now() + Duration::from_secs(3600));
            watchdog.expect_by(Instant::now());
            wakings.recv_timeout(Duration::from_secs(60)).unwrap();
        }
        drop(watchdog);
        assert_eq!(wakings.iter().count(), 0);
    }
}
