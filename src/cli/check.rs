use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

use super::{batch, report, say};
use crate::store::{Home, MapSource};

#[derive(clap::Args)]
pub struct Args {
    /// Maps' names, files or folders
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        let examine = |source: Result<MapSource>| {
            let source = source?;
            Ok((source.read(None).context(source.to_string())?.map.problems(), source))
        };
        let mut verdict = None;
        let status = batch::run(
            batch::sources(home, &self.maps).into_iter(),
            examine,
            |(problems, source)| {
                for problem in &problems {
                    match problem.fault.is_warning() {
                        true => say(format_args!("{source}: warning: {problem}"))?,
                        false => verdict = Some(report(&anyhow!("{source}: {problem}"))),
                    }
                }
                if problems.is_empty() {
                    say(format_args!("{source}: ok"))?;
                }
                Ok(())
            },
        )?;
        Ok(verdict.unwrap_or(status))
    }
}
