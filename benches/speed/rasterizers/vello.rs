//! A scene drawn by vello_cpu.

use tankade::gfx::{Color, Rect};
use tankade::view::FIELD;
use vello_cpu::kurbo::{Affine, BezPath};
use vello_cpu::peniko::{self, ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Level, Pixmap, RasterizerSettings, RenderContext, RenderMode,
    RenderSettings, Resources, TargetInit,
};

use super::scenes::{self, GROUND, Glyph, Shape, kurbo_rect};

pub struct Vello<'a> {
    shapes: &'a [Shape],
    /// One for each shape.
    paths: Vec<BezPath>,
    glyphs: Vec<GlyphBrush>,
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
}

impl<'a> Vello<'a> {
    /// Renders only a square of `side_px`, which must hold the shapes.
    pub fn new(shapes: &'a [Shape], side_px: u16) -> Self {
        let settings = RenderSettings { level: Level::new(), num_threads: 0 };
        Self {
            shapes,
            paths: shapes.iter().map(Shape::path).collect(),
            glyphs: scenes::glyphs().iter().map(GlyphBrush::new).collect(),
            context: RenderContext::new_with(side_px, side_px, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(side_px, side_px),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixmap.data_as_u8_slice()
    }

    /// Draws over what is there, unless the shapes clear it.
    pub fn draw(&mut self) {
        self.record();
        let mut settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            ..RasterizerSettings::default()
        };
        if !matches!(self.shapes[0], Shape::Clear) {
            settings.target_init = TargetInit::SrcOver;
        }
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn record(&mut self) {
        let context = &mut self.context;
        context.reset();
        for (&shape, path) in self.shapes.iter().zip(&self.paths) {
            match shape {
                Shape::Clear => fill_rect(context, FIELD, GROUND),
                Shape::Rect(rect, color) => fill_rect(context, rect, color),
                Shape::Outlined(rect, color) => {
                    fill_rect(context, rect, Color::BLACK);
                    fill_rect(context, rect.inset(1, 1), color);
                }
                Shape::Disc { color, .. } | Shape::Rounded { color, .. } => {
                    context.set_paint(vello_color(color));
                    context.fill_path(path);
                }
                Shape::Text { y } => {
                    for glyph in &self.glyphs {
                        glyph.draw(context, y);
                    }
                }
            }
        }
        context.flush();
    }
}

struct GlyphBrush {
    /// In a line at the top of the frame.
    area: Rect,
    image: Image,
}

impl GlyphBrush {
    fn new(glyph: &Glyph) -> Self {
        let area = glyph.image.bounds().moved(glyph.x, 0);
        let mut pixmap = Pixmap::new(area.w as u16, area.h as u16);
        pixmap.data_as_u8_slice_mut().copy_from_slice(glyph.image.bytes());
        let sampler = ImageSampler { quality: ImageQuality::Low, ..ImageSampler::default() };
        Self { area, image: Image { image: ImageSource::Pixmap(pixmap.into()), sampler } }
    }

    fn draw(&self, context: &mut RenderContext, y: i32) {
        let area = self.area.moved(0, y);
        context.set_paint(self.image.clone());
        context.set_paint_transform(Affine::translate((f64::from(area.x), f64::from(area.y))));
        context.fill_rect(&kurbo_rect(area));
    }
}

fn fill_rect(context: &mut RenderContext, rect: Rect, color: Color) {
    context.set_paint(vello_color(color));
    context.fill_rect(&kurbo_rect(rect));
}

fn vello_color(Color { r, g, b, a }: Color) -> peniko::Color {
    peniko::Color::from_rgba8(r, g, b, a)
}
