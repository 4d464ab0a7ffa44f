//! `cargo bench`: every figure is a ratio of two things timed in turn, in this one run.

mod game;
mod rasterizers;

use std::time::{Duration, Instant};

/// Microseconds for one call of each job: the best of many short, interleaved batches.
fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    const BATCH: Duration = Duration::from_millis(2);
    let mut best = [f64::MAX; N];
    for _ in 0..40 {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            job();
            let (start, mut calls) = (Instant::now(), 0);
            while start.elapsed() < BATCH {
                (0..4).for_each(|_| job());
                calls += 4;
            }
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / f64::from(calls));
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
