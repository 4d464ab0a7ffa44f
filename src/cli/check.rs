use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::inputs::Input;
use super::{batch, print_line, report};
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
        let inputs = Input::all(home, &self.maps);
        let mut are_all_playable = true;
        let status = batch::run(inputs.into_iter(), Findings::of, |findings| {
            are_all_playable &= findings.is_playable();
            findings.print()
        })?;
        Ok(if are_all_playable { status } else { ExitCode::FAILURE })
    }
}

impl Findings {
    fn of(input: Result<Input>) -> Result<Self> {
        let input = input?;
        let file = input.read()?;
        Ok(Self { source: input.source, problems: file.map.problems(), notes: file.notes })
    }

    fn is_playable(&self) -> bool {
        self.problems.iter().all(|problem| problem.fault.is_warning())
    }

    fn print(&self) -> Result<()> {
        let source = &self.source;
        for note in &self.notes {
            print_line(format_args!("{source}: warning: {note}"))?;
        }
        for problem in &self.problems {
            if problem.fault.is_warning() {
                print_line(format_args!("{source}: warning: {problem}"))?;
            } else {
                report(&anyhow!("{source}: {problem}"));
            }
        }
        if self.notes.is_empty() && self.problems.is_empty() {
            print_line(format_args!("{source}: ok"))?;
        }
        Ok(())
    }
}
