//! `cargo bench`: every figure is a ratio of two things timed in turn, in this one run.

mod game;
mod rasterizers;

use std::time::{Duration, Instant};

/// Microseconds for one call of each job: the best of many short, interleaved batches.
fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    const BATCH: Duration = Duration::from_millis(2);
    const BATCHES: u32 = 40;
    /// Between looks at the clock, which takes time too.
    const CALLS_IN_A_ROW: u32 = 4;
    let mut best = [f64::MAX; N];
    for _ in 0..BATCHES {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            // Once untimed, to warm the caches.
            job();
            let start = Instant::now();
            let mut calls = 0;
            while start.elapsed() < BATCH {
                for _ in 0..CALLS_IN_A_ROW {
                    job();
                }
                calls += CALLS_IN_A_ROW;
            }
            let microseconds = start.elapsed().as_secs_f64() * 1e6;
            *best = best.min(microseconds / f64::from(calls));
        }
    }
    best
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

fn main() {
    rasterizers::run();
    game::run();
}
