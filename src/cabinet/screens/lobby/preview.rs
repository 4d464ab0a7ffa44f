//! A match that bots play on the chosen map, at half size.

use crate::cabinet::widgets::demo::Demo;
use crate::gfx::Image;
use crate::sim::Setup;
use crate::view::{FIELD, Look, blank_field};

pub struct Preview {
    demo: Demo,
    full_size: Image,
    half_size: Image,
}

impl Preview {
    pub fn new(setup: Setup, look: Look) -> Self {
        let mut preview = Self {
            demo: Demo::new(setup),
            full_size: blank_field(),
            half_size: Image::new(FIELD.w / 2, FIELD.h / 2),
        };
        preview.redraw(look);
        preview
    }

    pub fn tick(&mut self) {
        self.demo.tick();
    }

    pub fn redraw(&mut self, look: Look) {
        self.demo.draw(&mut self.full_size.canvas(), look);
        self.half_size.halve_from(&self.full_size);
    }

    pub fn picture(&self) -> &Image {
        &self.half_size
    }
}
