use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::args::WindowArgs;
use super::projector::Projector;
use super::{bad_usage, batch, remark, say, spare};
use crate::cabinet::Start;
use crate::rules::TICKS_PER_SECOND;
use crate::session::replay::Replay;
use crate::store::{Home, StagedFile, write_atomically};
use crate::view::Look;
use crate::view::animation::{FRAMES_PER_SECOND, GifWriter};
use crate::view::picture::encode_png;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Write one frame as a PNG
    #[arg(long, value_name = "OUT", requires = "at")]
    png: Option<PathBuf>,
    /// The moment of the PNG
    #[arg(long, value_name = "SECONDS", requires = "png", value_parser = ticks)]
    at: Option<u32>,
    /// Write a GIF at the true speed
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Where the GIF starts
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = ticks)]
    from: Option<u32>,
    /// Where the GIF ends
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = ticks)]
    to: Option<u32>,
}

fn ticks(seconds: &str) -> Result<u32, &'static str> {
    let seconds = seconds
        .parse::<f64>()
        .ok()
        .filter(|&seconds| seconds >= 0.0)
        .ok_or("expected seconds, such as 12.5")?;
    Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        if self.to.is_some_and(|to| to <= self.from.unwrap_or(0)) {
            return Err(bad_usage("--to must come after --from"));
        }
        if self.png.is_some() && self.png == self.gif {
            return Err(bad_usage("--png and --gif need a file each"));
        }
        self.png.iter().chain(&self.gif).try_for_each(|output| spare(&self.file, output))?;
        let name = |path: &Path| path.display().to_string();
        let mut replay = Replay::open(&self.file).context(name(&self.file))?;
        if self.png.is_none() && self.gif.is_none() {
            return window.open(home, Start::Replay(replay));
        }
        if replay.is_cut() {
            remark(format_args!(
                "tankade: {}: this replay is cut short; using what there is",
                self.file.display()
            ));
        }
        if let Some((path, tick)) = self.png.as_ref().zip(self.at) {
            let mut projector =
                Projector::starting_at(tick, &mut replay).context(name(&self.file))?;
            let png =
                encode_png(projector.draw(tick, Look::default()).context(name(&self.file))?, 1)?;
            write_atomically(path, &png, false).context(name(path))?;
            say(path.display())?;
        }
        if let Some(path) = &self.gif {
            let (from, to) =
                (self.from.unwrap_or(0), self.to.unwrap_or(u32::MAX).min(replay.last_tick()));
            let mut projector =
                Projector::starting_at(from, &mut replay).context(name(&self.file))?;
            let staged = StagedFile::beside(path).context(name(path))?;
            let mut gif = GifWriter::new(BufWriter::new(staged.writer()?));
            let frames = ((to - from) * FRAMES_PER_SECOND / TICKS_PER_SECOND).max(1);
            for number in batch::progress(frames.into()).wrap_iter(0..frames) {
                // A shake would change every pixel, and make the file several times as large.
                let look = Look { reduced_motion: true, ..Look::default() };
                let frame = projector
                    .draw(from + number * TICKS_PER_SECOND / FRAMES_PER_SECOND, look)
                    .context(name(&self.file))?;
                gif.add(frame).context(name(path))?;
            }
            gif.finish().and_then(|()| staged.commit()).context(name(path))?;
            say(path.display())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
