//! Putting the frame on the screen: by `pixels` on a GPU, or by `softbuffer` without one.

mod cpu;
mod gpu;
mod layout;
mod whole_pixels;

use std::sync::Arc;

use anyhow::{Context, Result};
use winit::window::Window;

use crate::gfx::Canvas;
use cpu::Cpu;
use gpu::Gpu;
pub use layout::Layout;

/// A GPU that fails more often than this is given up for the rest of the run.
const MOST_REBUILDS: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    /// The GPU if there is a real one, else the CPU
    #[default]
    Auto,
    Gpu,
    Cpu,
}

enum Backend {
    Gpu(Box<Gpu>),
    Cpu(Box<Cpu>),
}

pub struct Presenter {
    /// None between a GPU's failure and the next frame.
    backend: Option<Backend>,
    window: Arc<Window>,
    choice: PresenterChoice,
    rebuilds: u8,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self> {
        let mut presenter = Self { backend: None, window: Arc::clone(window), choice, rebuilds: 0 };
        if choice == PresenterChoice::Gpu {
            let gpu = Gpu::new(window).context("cannot use the GPU; try --presenter cpu")?;
            presenter.backend = Some(Backend::Gpu(Box::new(gpu)));
        }
        Ok(presenter)
    }

    /// The GPU's device, while that is what is in use.
    pub fn device(&self) -> Option<&pixels::wgpu::Device> {
        match &self.backend {
            Some(Backend::Gpu(gpu)) => Some(gpu.device()),
            _ => None,
        }
    }

    /// Frees what has piled up. That makes one frame late, so it is for when the screen changes.
    pub fn tidy(&mut self) -> Result<()> {
        match &mut self.backend {
            Some(Backend::Cpu(cpu)) => cpu.tidy(),
            _ => Ok(()),
        }
    }

    /// Says whether the frame was shown. If not, it should be drawn again.
    pub fn present(&mut self, layout: Layout, draw: impl FnOnce(&mut Canvas)) -> Result<bool> {
        let backend = match self.backend.take() {
            Some(backend) => backend,
            None => self.build()?,
        };
        match self.backend.insert(backend) {
            Backend::Cpu(cpu) => {
                cpu.present(layout, draw)?;
                Ok(true)
            }
            Backend::Gpu(gpu) => match gpu.present(layout, draw) {
                Ok(is_shown) => Ok(is_shown),
                Err(_) => {
                    self.drop_failed_gpu();
                    Ok(false)
                }
            },
        }
    }

    /// A window has room for one surface, so the old one goes before the next is made.
    fn drop_failed_gpu(&mut self) {
        let failed = self.backend.take();
        _ = gpu::without_panic(|| {
            drop(failed);
            Ok(())
        });
        self.rebuilds += 1;
    }

    fn build(&self) -> Result<Backend> {
        if let Some(gpu) = self.usable_gpu() {
            return Ok(Backend::Gpu(Box::new(gpu)));
        }
        let cpu = Cpu::new(&self.window)?;
        Ok(Backend::Cpu(Box::new(cpu)))
    }

    fn usable_gpu(&self) -> Option<Gpu> {
        if self.rebuilds > MOST_REBUILDS {
            return None;
        }
        match self.choice {
            PresenterChoice::Gpu => Gpu::new(&self.window).ok(),
            PresenterChoice::Auto if gpu::may_have_real_adapter() => {
                Gpu::new(&self.window).ok().filter(Gpu::is_real)
            }
            PresenterChoice::Auto | PresenterChoice::Cpu => None,
        }
    }
}
