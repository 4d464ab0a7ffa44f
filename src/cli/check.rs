use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::inputs::Input;
use super::{batch, report, say};
use crate::map::{Note, Problem};
use crate::store::{Home, MapSource};

#[derive(clap::Args)]
pub struct Args {
    /// Maps' names, files or folders; - is standard input
    #[arg(required = true, value_name = "MAP")]
    maps: Vec<PathBuf>,
}

struct Findings {
    source: MapSource,
    notes: Vec<Note>,
    problems: Vec<Problem>,
}

impl Args {
    pub fn run(self, home: &Home) -> Result<ExitCode> {
        let examine = |input: Result<Input>| {
            let input = input?;
            let file = input.read()?;
            Ok(Findings { source: input.source, problems: file.map.problems(), notes: file.notes })
        };
        let mut are_all_playable = true;
        let status = batch::run(Input::all(home, &self.maps).into_iter(), examine, |findings| {
            are_all_playable &= findings.problems.iter().all(|found| found.fault.is_warning());
            findings.print()
        })?;
        Ok(if are_all_playable { status } else { ExitCode::FAILURE })
    }
}

impl Findings {
    fn print(&self) -> Result<()> {
        let source = &self.source;
        for note in &self.notes {
            say(format_args!("{source}: warning: {note}"))?;
        }
        for problem in &self.problems {
            if problem.fault.is_warning() {
                say(format_args!("{source}: warning: {problem}"))?;
            } else {
                report(&anyhow!("{source}: {problem}"));
            }
        }
        if self.notes.is_empty() && self.problems.is_empty() {
            say(format_args!("{source}: ok"))?;
        }
        Ok(())
    }
}
