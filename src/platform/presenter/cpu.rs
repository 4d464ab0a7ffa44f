//! Scaling the frame ourselves, into `softbuffer`'s memory.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::Layout;
use crate::gfx::{Canvas, Damage, Image, Scaler};
use crate::view::{FRAME, blank_frame};

const FRAMES_WORTH_TIDYING: u32 = 3600;

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub struct Cpu {
    surface: Surface,
    frame: Image,
    damage: Damage,
    scaler: Scaler,
    layout: Option<Layout>,
    frames_shown: u32,
}

impl Cpu {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        Ok(Self {
            surface: surface_on(window)?,
            frame: blank_frame(),
            damage: Damage::default(),
            scaler: Scaler::new(FRAME.w as usize, 0),
            layout: None,
            frames_shown: 0,
        })
    }

    /// On X11, softbuffer 0.4.8 keeps eight bytes a frame until its context is dropped.
    pub fn tidy(&mut self) -> Result<()> {
        if self.frames_shown >= FRAMES_WORTH_TIDYING && is_on_x11(self.surface.window()) {
            self.surface = surface_on(self.surface.window())?;
            self.layout = None;
            self.frames_shown = 0;
        }
        Ok(())
    }

    pub fn present(&mut self, layout: Layout, draw: impl FnOnce(&mut Canvas)) -> Result<()> {
        self.frames_shown = self.frames_shown.saturating_add(1);
        let picture = layout.picture();
        let is_resized = self.layout != Some(layout);
        if is_resized {
            self.layout = Some(layout);
            self.surface.resize(layout.width, layout.height).map_err(surface_error)?;
            self.scaler = Scaler::new(FRAME.w as usize, picture.w as usize);
        }
        draw(&mut Canvas::tracked(self.frame.bytes_mut(), FRAME.w as usize, &mut self.damage));
        let mut buffer = self.surface.buffer_mut().map_err(surface_error)?;
        // Only a buffer that was shown last holds the last frame, and black borders.
        let holds_last_frame = !is_resized && buffer.age() == 1;
        let stride = layout.width.get() as usize;
        let corner = picture.y as usize * stride + picture.x as usize;
        // Taken even when they are not needed, so that the next frame's start from here.
        let changes = self.damage.take_changes();
        if holds_last_frame {
            for area in changes {
                self.scaler.scale(self.frame.pixels(), area, &mut buffer[corner..], stride);
            }
        } else {
            buffer.fill(0);
            self.scaler.scale(self.frame.pixels(), FRAME, &mut buffer[corner..], stride);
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
