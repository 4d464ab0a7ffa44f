//! Keeping the screen on for someone who plays with a pad, whose presses the desktop does not see.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

/// Presses are passed on no more often than this.
const REMIND_EVERY: Duration = Duration::from_secs(10);
/// After this long with no press, the desktop's own timer runs again.
const LEFT_ALONE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Awake {
    reminded_at: Option<Instant>,
    reminders: Option<SyncSender<()>>,
}

impl Awake {
    /// Says whether the desktop was due a reminder.
    pub fn note_press(&mut self, now: Instant) -> bool {
        if self.reminded_at.is_some_and(|then| now - then < REMIND_EVERY) {
            return false;
        }
        self.reminded_at = Some(now);
        // On a thread, because the desktop may be slow to answer.
        let reminders = self.reminders.get_or_insert_with(|| {
            let (sender, reminders) = sync_channel(1);
            std::thread::spawn(move || hold_while_reminded(&reminders, LEFT_ALONE, keep_screen_on));
            sender
        });
        _ = reminders.try_send(());
        true
    }
}

/// Until what it returns is dropped. Not every desktop can.
fn keep_screen_on() -> Option<keepawake::KeepAwake> {
    let mut builder = keepawake::Builder::default();
    builder.display(true).reason("A gamepad is in use");
    builder.app_name("tankade").app_reverse_domain("tankade");
    builder.create().ok()
}

fn hold_while_reminded<T>(reminders: &Receiver<()>, patience: Duration, take: impl Fn() -> T) {
    while reminders.recv().is_ok() {
        let _held = take();
        while reminders.recv_timeout(patience).is_ok() {}
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use super::*;

    struct Hold(Sender<&'static str>);

    impl Drop for Hold {
        fn drop(&mut self) {
            self.0.send("let go").unwrap();
        }
    }

    #[test]
    fn the_screen_is_kept_on_from_a_press_until_the_pad_is_left_alone() {
        let (remind, reminders) = channel();
        let (report, reports) = channel();
        let take = move || {
            report.send("held").unwrap();
            Hold(report.clone())
        };
        std::thread::spawn(move || hold_while_reminded(&reminders, Duration::from_millis(1), take));
        for _ in 0..2 {
            remind.send(()).unwrap();
            assert!(reports.iter().take(2).eq(["held", "let go"]));
        }
    }
}
