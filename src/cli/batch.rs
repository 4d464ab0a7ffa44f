//! Doing many things on every core, and reporting on them in order.

use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::report;

/// Results are held for this many jobs at a time, so memory does not grow with the batch.
const JOBS_AT_A_TIME: usize = 256;

/// Shown only on a terminal.
pub fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    if length > 1 {
        ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
    } else {
        ProgressBar::hidden()
    }
}

/// Does `work` for each job in parallel, then `finish` for each result in the jobs' order. A job
/// that fails is reported, and the rest go on.
pub fn run<J: Send, R: Send>(
    mut jobs: impl ExactSizeIterator<Item = J>,
    work: impl Fn(J) -> Result<R> + Sync,
    mut finish: impl FnMut(R) -> Result<()>,
) -> Result<ExitCode> {
    let (bar, mut status) = (progress(jobs.len() as u64), ExitCode::SUCCESS);
    while jobs.len() > 0 {
        let some: Vec<J> = jobs.by_ref().take(JOBS_AT_A_TIME).collect();
        let results: Vec<Result<R>> =
            some.into_par_iter().with_max_len(1).map(&work).inspect(|_| bar.inc(1)).collect();
        bar.suspend(|| {
            results.into_iter().try_for_each(|result| match result {
                Ok(result) => finish(result),
                Err(error) => {
                    if report(&error) != ExitCode::SUCCESS {
                        status = ExitCode::FAILURE;
                    }
                    Ok(())
                }
            })
        })?;
    }
    Ok(status)
}
