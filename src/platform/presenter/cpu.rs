//! Scaling the frame ourselves, into `softbuffer`'s memory.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::Layout;
use crate::gfx::{Canvas, Damage, Image, Rect, Scaler};

const FRAMES_WORTH_TIDYING: u32 = 3600;

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub struct Cpu {
    surface: Surface,
    buffers: Option<Buffers>,
    frames_shown: u32,
}

/// All that depends on the window's size.
struct Buffers {
    layout: Layout,
    frame: Image,
    damage: Damage,
    scaler: Scaler,
}

impl Buffers {
    fn new(layout: Layout) -> Self {
        let bounds = layout.frame.bounds;
        Self {
            layout,
            frame: Image::new(bounds.w, bounds.h),
            damage: Damage::new(bounds),
            scaler: Scaler::new(bounds, layout.picture),
        }
    }

    fn scale(&mut self, area: Rect, screen: &mut [u32]) {
        let picture = self.layout.picture;
        let stride = self.layout.width.get() as usize;
        let corner = picture.y as usize * stride + picture.x as usize;
        self.scaler.scale(self.frame.pixels(), area, &mut screen[corner..], stride);
    }
}

impl Cpu {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        Ok(Self { surface: surface_on(window)?, buffers: None, frames_shown: 0 })
    }

    /// On X11, softbuffer 0.4.8 keeps eight bytes a frame until its context is dropped.
    pub fn tidy(&mut self) -> Result<()> {
        if self.frames_shown >= FRAMES_WORTH_TIDYING && is_on_x11(self.surface.window()) {
            self.surface = surface_on(self.surface.window())?;
            self.buffers = None;
            self.frames_shown = 0;
        }
        Ok(())
    }

    pub fn present(&mut self, layout: Layout, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        self.frames_shown = self.frames_shown.saturating_add(1);
        self.buffers.take_if(|buffers| buffers.layout != layout);
        let is_resized = self.buffers.is_none();
        if is_resized {
            self.surface.resize(layout.width, layout.height).map_err(surface_error)?;
        }
        let buffers = self.buffers.get_or_insert_with(|| Buffers::new(layout));
        draw(&mut Canvas::tracked(buffers.frame.bytes_mut(), &mut buffers.damage));
        let mut buffer = self.surface.buffer_mut().map_err(surface_error)?;
        // Only a buffer that was shown last holds the last frame, and black borders.
        let holds_last_frame = !is_resized && buffer.age() == 1;
        // Taken even when they are not needed, so that the next frame's start from here.
        let changes = buffers.damage.take_changes();
        if holds_last_frame {
            for area in changes {
                buffers.scale(area, &mut buffer);
            }
        } else {
            buffer.fill(0);
            buffers.scale(buffers.frame.bounds(), &mut buffer);
        }
        buffer.present().map_err(surface_error)
    }
}

fn surface_on(window: &Arc<Window>) -> Result<Surface> {
    let context = softbuffer::Context::new(Arc::clone(window)).map_err(surface_error)?;
    Surface::new(&context, Arc::clone(window)).map_err(surface_error)
}

fn surface_error(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("cannot draw in the window: {error}")
}

fn is_on_x11(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
}
