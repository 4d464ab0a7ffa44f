//! A scene drawn by tiny-skia.

use tankade::gfx::{Color, Rect};
use tankade::view::FIELD;
use tiny_skia::{
    FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, PixmapRef, Shader, Transform,
};
use vello_cpu::kurbo::{BezPath, PathEl};

use super::scenes::{self, GROUND, Glyph, Shape};

pub struct Skia<'a> {
    shapes: &'a [Shape],
    /// One for each shape.
    paths: Vec<Option<Path>>,
    glyphs: Vec<Glyph>,
    pixmap: Pixmap,
}

impl<'a> Skia<'a> {
    pub fn new(shapes: &'a [Shape]) -> Self {
        Self {
            shapes,
            paths: shapes.iter().map(|shape| skia_path(&shape.path())).collect(),
            glyphs: scenes::glyphs(),
            pixmap: Pixmap::new(FIELD.w as u32, FIELD.h as u32).unwrap(),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixmap.data()
    }

    pub fn draw(&mut self) {
        let pixmap = &mut self.pixmap;
        for (&shape, path) in self.shapes.iter().zip(&self.paths) {
            match shape {
                Shape::Clear => pixmap.fill(skia_color(GROUND)),
                Shape::Rect(rect, color) => fill_rect(pixmap, rect, color),
                Shape::Outlined(rect, color) => {
                    fill_rect(pixmap, rect, Color::BLACK);
                    fill_rect(pixmap, rect.inset(1, 1), color);
                }
                Shape::Disc { color, .. } | Shape::Rounded { color, .. } => {
                    fill_path(pixmap, path.as_ref().unwrap(), color);
                }
                Shape::Text { y } => {
                    for glyph in &self.glyphs {
                        draw_glyph(pixmap, glyph, y);
                    }
                }
            }
        }
    }
}

fn fill_rect(pixmap: &mut Pixmap, Rect { x, y, w, h }: Rect, color: Color) {
    let rect = tiny_skia::Rect::from_xywh(x as f32, y as f32, w as f32, h as f32).unwrap();
    let paint = Paint { anti_alias: false, ..solid(color) };
    pixmap.fill_rect(rect, &paint, Transform::identity(), None);
}

fn fill_path(pixmap: &mut Pixmap, path: &Path, color: Color) {
    let paint = Paint { anti_alias: true, ..solid(color) };
    pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
}

fn draw_glyph(pixmap: &mut Pixmap, glyph: &Glyph, y: i32) {
    let Rect { w, h, .. } = glyph.image.bounds();
    let image = PixmapRef::from_bytes(glyph.image.bytes(), w as u32, h as u32).unwrap();
    pixmap.draw_pixmap(glyph.x, y, image, &PixmapPaint::default(), Transform::identity(), None);
}

fn solid(color: Color) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(skia_color(color)), ..Paint::default() }
}

fn skia_color(Color { r, g, b, a }: Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn skia_path(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::CurveTo(first, second, to) => builder.cubic_to(
                first.x as f32,
                first.y as f32,
                second.x as f32,
                second.y as f32,
                to.x as f32,
                to.y as f32,
            ),
            _ => builder.close(),
        }
    }
    builder.finish()
}
