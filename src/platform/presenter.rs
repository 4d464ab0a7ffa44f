//! Putting the frame on the screen: by `pixels` on a GPU, or by `softbuffer` without one.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use crate::gfx::{Canvas, Damage, Image, Rect, Scaler};
use crate::store::Scaling;
use crate::view::{FRAME, blank_frame};

const FRAMES_WORTH_TIDYING: u32 = 3600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PresenterChoice {
    /// The GPU if there is a real one, else the CPU
    #[default]
    Auto,
    Gpu,
    Cpu,
}

/// A window's size, and where the frame goes in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    width: NonZeroU32,
    height: NonZeroU32,
    scaling: Scaling,
}

impl Layout {
    /// None while the window has no area.
    pub fn new((width, height): (u32, u32), scaling: Scaling) -> Option<Self> {
        // Whole pixels would crop a window that is smaller than the frame.
        let scaling = if width.min(height) < FRAME.w as u32 { Scaling::Fill } else { scaling };
        Some(Self { width: width.try_into().ok()?, height: height.try_into().ok()?, scaling })
    }

    fn picture(self) -> Rect {
        let (width, height) = (self.width.get() as i32, self.height.get() as i32);
        let side = width.min(height)
            - if self.scaling == Scaling::Fill { 0 } else { width.min(height) % FRAME.w };
        Rect::new((width - side) / 2, (height - side) / 2, side, side)
    }

    /// The frame's pixel under a point of the window.
    pub fn to_frame(self, (x, y): (f32, f32)) -> (i32, i32) {
        let picture = self.picture();
        let convert = |at: f32, start: i32| {
            ((at + 0.5 - start as f32) * FRAME.w as f32 / picture.w as f32).floor() as i32
        };
        (convert(x, picture.x), convert(y, picture.y))
    }
}

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

enum Backend {
    Gpu(Box<Pixels<'static>>),
    Cpu { surface: Surface, frame: Image, scaler: Scaler },
}

pub struct Presenter {
    backend: Backend,
    layout: Option<Layout>,
    damage: Damage,
    frames_shown: u32,
}

impl Presenter {
    pub fn new(window: &Arc<Window>, choice: PresenterChoice) -> Result<Self> {
        let backend = match choice {
            PresenterChoice::Gpu => {
                gpu(window).context("cannot use the GPU; try --presenter cpu")?
            }
            PresenterChoice::Auto if has_real_gpu() => gpu(window).or_else(|_| cpu(window))?,
            PresenterChoice::Auto | PresenterChoice::Cpu => cpu(window)?,
        };
        Ok(Self { backend, layout: None, damage: Damage::default(), frames_shown: 0 })
    }

    /// On X11, softbuffer 0.4.8 keeps eight bytes a frame until its context is dropped. Replacing
    /// that makes one frame late, so this is for when the screen changes anyway.
    pub fn tidy(&mut self) -> Result<()> {
        if let Backend::Cpu { surface, .. } = &mut self.backend
            && self.frames_shown >= FRAMES_WORTH_TIDYING
            && is_on_x11(surface.window())
        {
            *surface = cpu_surface(surface.window())?;
            (self.layout, self.frames_shown) = (None, 0);
        }
        Ok(())
    }

    pub fn present(&mut self, layout: Layout, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        self.frames_shown = self.frames_shown.saturating_add(1);
        let is_resized = self.layout.replace(layout) != Some(layout);
        match &mut self.backend {
            Backend::Gpu(pixels) => {
                if is_resized {
                    let is_whole = layout.scaling == Scaling::WholePixels;
                    pixels.set_scaling_mode(if is_whole {
                        ScalingMode::PixelPerfect
                    } else {
                        ScalingMode::Fill
                    });
                    // At whole pixels an odd surface loses a column.
                    let [width, height] =
                        [layout.width, layout.height].map(|side| side.get() & !u32::from(is_whole));
                    pixels.resize_surface(width, height)?;
                }
                draw(&mut Canvas::tracked(pixels.frame_mut(), FRAME.w as usize, &mut self.damage));
                match pixels.render() {
                    // The window changed under the frame. The next one will fit.
                    Err(pixels::Error::Surface(
                        wgpu::SurfaceError::Outdated
                        | wgpu::SurfaceError::Lost
                        | wgpu::SurfaceError::Timeout,
                    )) => self.layout = None,
                    rendered => rendered?,
                }
            }
            Backend::Cpu { surface, frame, scaler } => {
                let (picture, stride) = (layout.picture(), layout.width.get() as usize);
                if is_resized {
                    surface.resize(layout.width, layout.height).map_err(surface_error)?;
                    *scaler = Scaler::new(FRAME.w as usize, picture.w as usize);
                }
                draw(&mut Canvas::tracked(frame.bytes_mut(), FRAME.w as usize, &mut self.damage));
                let mut buffer = surface.buffer_mut().map_err(surface_error)?;
                // Only a buffer that was shown last holds the last frame, and black borders.
                let is_fresh = is_resized || buffer.age() != 1;
                if is_fresh {
                    buffer.fill(0);
                }
                let screen = &mut buffer[picture.y as usize * stride + picture.x as usize..];
                let changes = self.damage.take_changes().filter(|_| !is_fresh);
                for area in changes.chain(is_fresh.then_some(FRAME)) {
                    scaler.scale(frame.pixels(), area, screen, stride);
                }
                buffer.present().map_err(surface_error)?;
            }
        }
        Ok(())
    }
}

fn surface_error(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

/// A software adapter is far slower than scaling the frame ourselves.
fn has_real_gpu() -> bool {
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
    let is_real = |adapter: &wgpu::Adapter| adapter.get_info().device_type != wgpu::DeviceType::Cpu;
    [wgpu::Backends::PRIMARY, wgpu::Backends::SECONDARY]
        .iter()
        .any(|&backends| instance.enumerate_adapters(backends).iter().any(is_real))
}

fn gpu(window: &Arc<Window>) -> Result<Backend> {
    let size = window.inner_size();
    let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
    // Mailbox never queues a frame behind another. Where there is none, pixels falls back to vsync.
    let builder = PixelsBuilder::new(FRAME.w as u32, FRAME.h as u32, texture)
        .present_mode(wgpu::PresentMode::Mailbox);
    Ok(Backend::Gpu(Box::new(builder.build()?)))
}

fn cpu(window: &Arc<Window>) -> Result<Backend> {
    let surface = cpu_surface(window)?;
    Ok(Backend::Cpu { surface, frame: blank_frame(), scaler: Scaler::new(FRAME.w as usize, 0) })
}

fn cpu_surface(window: &Arc<Window>) -> Result<Surface> {
    let context = softbuffer::Context::new(Arc::clone(window)).map_err(surface_error)?;
    Surface::new(&context, Arc::clone(window)).map_err(surface_error)
}

fn is_on_x11(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_square_centred_and_as_large_as_the_scaling_allows() {
        let picture = |size, scaling| Layout::new(size, scaling).map(Layout::picture);
        assert_eq!(picture((1920, 1080), Scaling::Fill), Some(Rect::new(420, 0, 1080, 1080)));
        assert_eq!(
            picture((1920, 1080), Scaling::WholePixels),
            Some(Rect::new(440, 20, 1040, 1040))
        );
        assert_eq!(picture((301, 777), Scaling::WholePixels), Some(Rect::new(0, 238, 301, 301)));
        assert_eq!(picture((0, 600), Scaling::Fill), None);
    }

    #[test]
    fn the_pointer_finds_its_pixel_at_any_size() {
        let layout = Layout::new((1920, 1080), Scaling::Fill).unwrap();
        let points = [(420.0, 0.0), (1499.0, 1079.0), (960.0, 540.0), (419.0, 0.0)];
        assert_eq!(
            points.map(|point| layout.to_frame(point)),
            [(0, 0), (519, 519), (260, 260), (-1, 0)]
        );
    }
}
