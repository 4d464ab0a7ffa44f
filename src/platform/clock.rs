use std::time::{Duration, Instant};

use crate::rules::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Being further behind than this is a stall, whose time is dropped rather than made up.
const MOST_TICKS_AT_ONCE: u32 = 4;

/// Hands out sixty ticks a second, however often it is asked.
pub struct Clock {
    next: Instant,
}

impl Clock {
    pub fn starting(now: Instant) -> Self {
        Self { next: now }
    }

    pub fn ticks_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else { return 0 };
        if late >= TICK * MOST_TICKS_AT_ONCE {
            self.next = now + TICK;
            return 1;
        }
        let ticks = 1 + (late.as_nanos() / TICK.as_nanos()) as u32;
        self.next += TICK * ticks;
        ticks
    }

    pub fn next(&self) -> Instant {
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_is_the_same_at_any_refresh_rate() {
        for hertz in [30, 60, 75, 144] {
            let start = Instant::now();
            let mut clock = Clock::starting(start);
            let mut ticks = 0;
            for frame in 0..=10 * hertz {
                ticks += clock.ticks_due(start + Duration::from_secs(1) * frame / hertz);
            }
            assert_eq!(ticks, 601, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_in_a_burst() {
        let start = Instant::now();
        let later = start + Duration::from_secs(3);
        let mut clock = Clock::starting(start);
        assert_eq!(clock.ticks_due(start), 1);
        assert_eq!(clock.ticks_due(later), 1);
        assert_eq!(clock.ticks_due(later), 0);
        assert_eq!(clock.ticks_due(later + TICK), 1);
    }
}
