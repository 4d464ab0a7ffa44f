use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::export::{
    Replacing, SourceHasher, announce, ensure_named_as, ensure_not_input, head_of,
};
use super::renderer::Renderer;
use super::window::WindowArgs;
use super::{bad_usage, batch, eprint_line, is_standard_stream};
use crate::cabinet::Start;
use crate::platform::Disk;
use crate::rules::TICKS_PER_SECOND;
use crate::session::replay::{MAX_FILE_BYTES, Replay};
use crate::store::{Home, OpenFile};
use crate::view::Look;
use crate::view::animation::{self, FRAMES_PER_SECOND, GifWriter};
use crate::view::png_export::PngExport;

#[derive(clap::Args)]
pub struct Args {
    /// The replay; - is standard input
    file: PathBuf,
    /// Write one frame as a PNG; - is standard output
    #[arg(long, value_name = "OUT", requires = "at")]
    png: Option<PathBuf>,
    /// The moment of the PNG
    #[arg(long, value_name = "SECONDS", requires = "png", value_parser = seconds_to_ticks)]
    at: Option<u32>,
    /// Write a GIF at the true speed; - is standard output
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Where the GIF starts
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds_to_ticks)]
    from: Option<u32>,
    /// Where the GIF ends
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds_to_ticks)]
    to: Option<u32>,
    #[command(flatten)]
    replacing: Replacing,
    #[command(flatten)]
    window: WindowArgs,
}

fn seconds_to_ticks(text: &str) -> Result<u32, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => Ok((seconds * f64::from(TICKS_PER_SECOND)).round() as u32),
        _ => Err("expected seconds, such as 12.5"),
    }
}

impl Args {
    pub fn run(self, home: Home, window: WindowArgs) -> Result<ExitCode> {
        self.ensure_sensible()?;
        let mut replay = self.open().context(self.name())?;
        if self.png.is_none() && self.gif.is_none() {
            return self.window.or(window).open(home, Start::Replay(replay));
        }
        if replay.is_cut() {
            let name = self.name();
            eprint_line(format_args!(
                "tankade: {name}: this replay is cut short; using what there is"
            ));
        }
        if let Some(path) = &self.png
            && let Some(tick) = self.at
        {
            self.write_png(&mut replay, tick, path)?;
            announce(path)?;
        }
        if let Some(path) = &self.gif {
            self.write_gif(&mut replay, path)?;
            announce(path)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn ensure_sensible(&self) -> Result<()> {
        if let Some(to) = self.to
            && to <= self.from.unwrap_or(0)
        {
            return Err(bad_usage("--to must come after --from"));
        }
        if self.png.is_some() && self.png == self.gif {
            return Err(bad_usage("--png and --gif need a file each"));
        }
        if let Some(png) = &self.png {
            ensure_not_input(&self.file, png)?;
            ensure_named_as(png, "png")?;
        }
        if let Some(gif) = &self.gif {
            ensure_not_input(&self.file, gif)?;
            ensure_named_as(gif, "gif")?;
        }
        Ok(())
    }

    fn name(&self) -> String {
        if is_standard_stream(&self.file) {
            return "standard input".to_owned();
        }
        self.file.display().to_string()
    }

    fn open(&self) -> Result<Replay> {
        if is_standard_stream(&self.file) {
            // A pipe cannot be sought in.
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut io::stdin().take(MAX_FILE_BYTES + 1), &mut copy)?;
            let copy: Box<dyn OpenFile> = Box::new(copy);
            return Ok(Replay::read(copy)?);
        }
        Ok(Replay::open(&Disk, &self.file)?)
    }

    fn source_number(&self, replay: &Replay) -> u32 {
        let mut hasher = SourceHasher::default().word("replay").path(&self.file);
        if is_standard_stream(&self.file) {
            // A pipe may bring any replay.
            hasher = hasher.word(&format!("{:?} {}", replay.header(), replay.last_tick()));
        }
        hasher.finish()
    }

    fn write_png(&self, replay: &mut Replay, tick: u32, path: &Path) -> Result<()> {
        let source = self.source_number(replay);
        let mut renderer = Renderer::starting_at(tick, replay).context(self.name())?;
        let frame = renderer.draw(tick, Look::default()).context(self.name())?;
        let png = PngExport { source: Some(source), ..PngExport::of(frame) }.encode()?;
        self.replacing.write_png(path, &png, source)
    }

    fn write_gif(&self, replay: &mut Replay, path: &Path) -> Result<()> {
        let source = self.source_number(replay);
        let from = self.from.unwrap_or(0);
        let to = self.to.unwrap_or(u32::MAX).min(replay.last_tick());
        let mut renderer = Renderer::starting_at(from, replay).context(self.name())?;
        let frames = ((to - from) * FRAMES_PER_SECOND / TICKS_PER_SECOND).max(1);
        // A shake would change every pixel, and make the file several times as large.
        let look = Look { reduced_motion: true, ..Look::default() };
        let is_own = || animation::is_export_of(&head_of(path, animation::HEAD_BYTES), source);
        let export = self.replacing.begin(path, is_own)?;
        export.write(|output| {
            let mut gif = GifWriter::new(BufWriter::new(output), source)?;
            for number in batch::progress(frames.into()).wrap_iter(0..frames) {
                let tick = from + number * TICKS_PER_SECOND / FRAMES_PER_SECOND;
                let frame = renderer.draw(tick, look).context(self.name())?;
                gif.add(frame)?;
            }
            gif.finish()?;
            Ok(())
        })
    }
}
