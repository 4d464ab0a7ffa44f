//! Scaling the frame with `pixels`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow, ensure};
use pixels::wgpu::SurfaceError;
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::window::Window;

use super::Layout;
use super::whole_pixels::WholePixels;
use crate::gfx::{Canvas, Damage};
use crate::store::Scaling;
use crate::view::Frame;

pub struct Gpu {
    pixels: Pixels<'static>,
    /// Made when it is first needed.
    whole_pixels: Option<WholePixels>,
    damage: Damage,
    layout: Option<Layout>,
    has_failed: Arc<AtomicBool>,
}

/// Much quicker than making a device only to find that it is a software one.
pub fn may_have_real_adapter() -> bool {
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
    let has_one = |backends| instance.enumerate_adapters(backends).iter().any(is_real);
    has_one(wgpu::Backends::PRIMARY) || has_one(wgpu::Backends::SECONDARY)
}

/// A software adapter is far slower than scaling the frame ourselves.
fn is_real(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type != wgpu::DeviceType::Cpu
}

/// wgpu reports some failures, such as a surface that cannot be configured, by panicking.
pub fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("its driver failed")))
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let size = window.inner_size();
        let texture =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // Scaling one picture is no reason to wake a laptop's second GPU.
        let power = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions { power_preference: power, ..Default::default() };
        let bounds = Frame::WIDE.bounds;
        // Mailbox never queues a frame behind another. Without it, pixels falls back to vsync.
        let builder = PixelsBuilder::new(bounds.w as u32, bounds.h as u32, texture)
            .request_adapter_options(options)
            .present_mode(wgpu::PresentMode::Mailbox);
        let mut pixels = without_panic(|| Ok(builder.build()?))?;
        pixels.set_scaling_mode(ScalingMode::Fill);
        let has_failed = Arc::new(AtomicBool::new(false));
        let on_loss = Arc::clone(&has_failed);
        pixels
            .device()
            .set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        let on_error = Arc::clone(&has_failed);
        pixels
            .device()
            .on_uncaptured_error(Arc::new(move |_| on_error.store(true, Ordering::Relaxed)));
        Ok(Self {
            pixels,
            whole_pixels: None,
            damage: Damage::new(bounds),
            layout: None,
            has_failed,
        })
    }

    /// Of the adapter that pixels took, which need not be the best that there is.
    pub fn is_real(&self) -> bool {
        is_real(self.pixels.adapter())
    }

    pub fn device(&self) -> &wgpu::Device {
        self.pixels.device()
    }

    /// Says whether the frame was shown. After an error this presenter is of no more use.
    pub fn present(&mut self, layout: Layout, draw: impl FnOnce(&mut Canvas)) -> Result<bool> {
        without_panic(|| self.fit_buffer_to(layout.frame))?;
        draw(&mut Canvas::tracked(self.pixels.frame_mut(), &mut self.damage));
        let is_shown = without_panic(|| self.render(layout))?;
        ensure!(!self.has_failed.load(Ordering::Relaxed), "its device was lost");
        Ok(is_shown)
    }

    fn fit_buffer_to(&mut self, Frame { bounds, .. }: Frame) -> Result<()> {
        if self.damage.bounds() != bounds {
            self.pixels.resize_buffer(bounds.w as u32, bounds.h as u32)?;
            self.damage = Damage::new(bounds);
            // It is bound to the old texture.
            self.whole_pixels = None;
        }
        Ok(())
    }

    fn render(&mut self, layout: Layout) -> Result<bool> {
        if self.layout != Some(layout) {
            self.layout = Some(layout);
            self.pixels.resize_surface(layout.width.get(), layout.height.get())?;
        }
        let rendered = match layout.scaling {
            Scaling::Fill => self.pixels.render(),
            Scaling::WholePixels => {
                let pass = self.whole_pixels.get_or_insert_with(|| WholePixels::new(&self.pixels));
                pass.render(&self.pixels, layout.picture)
            }
        };
        match rendered {
            Ok(()) => Ok(true),
            // The window changed under the frame. The next one will fit.
            Err(pixels::Error::Surface(SurfaceError::Outdated | SurfaceError::Timeout)) => {
                self.layout = None;
                Ok(false)
            }
            Err(error) => Err(error.into()),
        }
    }
}
