//! Doing many things on every core, and reporting on them in order.

use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::report;

/// Results are held for this many jobs at a time, so memory does not grow with the batch.
const JOBS_AT_A_TIME: usize = 256;

/// Shown only on a terminal.
pub fn progress(length: u64) -> ProgressBar {
    if length <= 1 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Does `work` for each job in parallel, then `finish` for each result in the jobs' order. A job
/// that fails is reported, and the rest go on.
pub fn run<J: Send, R: Send>(
    mut jobs: impl ExactSizeIterator<Item = J>,
    work: impl Fn(J) -> Result<R> + Sync,
    mut finish: impl FnMut(R) -> Result<()>,
) -> Result<ExitCode> {
    let bar = progress(jobs.len() as u64);
    let work_and_count = |job| {
        let result = work(job);
        bar.inc(1);
        result
    };
    let mut status = ExitCode::SUCCESS;
    while jobs.len() > 0 {
        let chunk: Vec<J> = jobs.by_ref().take(JOBS_AT_A_TIME).collect();
        let results: Vec<Result<R>> =
            chunk.into_par_iter().with_max_len(1).map(work_and_count).collect();
        let chunk_status = bar.suspend(|| finish_all(results, &mut finish))?;
        if chunk_status != ExitCode::SUCCESS {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn finish_all<R>(
    results: Vec<Result<R>>,
    mut finish: impl FnMut(R) -> Result<()>,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for result in results {
        match result {
            Ok(output) => finish(output)?,
            Err(error) => {
                let job_status = report(&error);
                if job_status != ExitCode::SUCCESS {
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    Ok(status)
}
