//! Our blitters beside tiny-skia and vello_cpu, drawing the same pictures.
//!
//! The peers keep their contexts, paths and glyph images between frames, draw whole-pixel rects
//! without anti-aliasing, and outline a rect with two fills, which they do faster than a stroke.

use std::hint::black_box;

use tankade::gfx::{Color, Font, Image, Rect};
use tankade::sim::Chance;
use tankade::view::blank_frame;
use vello_cpu::kurbo::{self, Shape as _};
use vello_cpu::peniko::{ImageQuality, ImageSampler};

const GROUND: Color = Color::hex(0x101218);
const LINE: &str = "The quick brown fox jumps over 12 lazy tanks, and then it does it again!";

#[derive(Clone, Copy)]
enum Shape {
    Clear,
    Rect(Rect, Color),
    Outlined(Rect, Color),
    /// A square with this corner radius; at half its side it is a disc.
    Round(Rect, i32, Color),
    Line(i32),
}

fn battle(tiles: usize, tanks: usize, shells: usize) -> Vec<Shape> {
    let (mut chance, mut shapes) = (Chance::new(1), vec![Shape::Clear]);
    let cells = (0..2704).step_by(2704 / tiles).take(tiles);
    shapes.extend(cells.map(|cell| {
        Shape::Outlined(Rect::new(cell % 52 * 10, cell / 52 * 10, 10, 10), Color::hex(0xffcc33))
    }));
    let mut anywhere = |side| Rect::new(chance.within(0..=500), chance.within(0..=500), side, side);
    for _ in 0..tanks {
        let (tank, parts) = (
            anywhere(20),
            [[0, 6, 6, 14], [14, 6, 6, 14], [5, 8, 10, 10], [7, 10, 6, 6], [8, 0, 4, 9]],
        );
        shapes.extend(
            parts.map(|[x, y, w, h]| Shape::Outlined(tank.part(x, y, w, h), Color::hex(0x00cccc))),
        );
    }
    shapes.extend((0..shells).map(|_| Shape::Rect(anywhere(5), Color::hex(0xff0000))));
    shapes
}

fn discs() -> Vec<Shape> {
    let mut chance = Chance::new(1);
    let disc = |_| {
        let [x, y, radius] = [0..=520, 0..=520, 5..=15].map(|range| chance.within(range));
        Shape::Round(Rect::around((x, y), 2 * radius, 2 * radius), radius, Color::hex(0xc0c0c0))
    };
    [Shape::Clear].into_iter().chain((0..300).map(disc)).collect()
}

/// Each glyph of [`LINE`] with its distance from the left.
fn glyphs() -> Vec<(i32, Image)> {
    let glyph = |(index, letter): (usize, char)| {
        let text = letter.to_string();
        (
            Font::Body.width(&LINE[..index]),
            Image::painted(Font::Body.width(&text), 13, |canvas| {
                _ = canvas.glyphs(&text, (0, 0), Font::Body, Color::WHITE)
            }),
        )
    };
    LINE.char_indices().filter(|&(_, letter)| letter != ' ').map(glyph).collect()
}

fn ours(shapes: &[Shape], frame: &mut Image) {
    let mut canvas = frame.canvas();
    for &shape in shapes {
        match shape {
            Shape::Clear => canvas.clear(GROUND),
            Shape::Rect(rect, color) => canvas.rect(rect, color),
            Shape::Outlined(rect, color) => {
                canvas.rect(rect, Color::BLACK);
                canvas.rect(rect.inset(1, 1), color);
            }
            Shape::Round(rect, radius, color) if 2 * radius == rect.w => {
                canvas.disc(rect.center(), radius, color)
            }
            Shape::Round(rect, radius, color) => canvas.rounded_rect(rect, radius, color),
            Shape::Line(y) => _ = canvas.glyphs(LINE, (0, y), Font::Body, Color::WHITE),
        }
    }
}

fn bounds(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}

fn paths(shapes: &[Shape]) -> Vec<kurbo::BezPath> {
    let path = |shape: &Shape| match *shape {
        Shape::Round(rect, radius, _) if 2 * radius == rect.w => {
            kurbo::Circle::new(bounds(rect).center(), radius.into()).to_path(0.1)
        }
        Shape::Round(rect, radius, _) => {
            bounds(rect).to_rounded_rect(f64::from(radius)).to_path(0.1)
        }
        _ => kurbo::BezPath::new(),
    };
    shapes.iter().map(path).collect()
}

fn skia(shapes: &[Shape]) -> impl FnMut(&mut tiny_skia::Pixmap) {
    use tiny_skia::*;
    let convert = |path: &kurbo::BezPath| {
        let mut builder = PathBuilder::new();
        for element in path.elements() {
            match *element {
                kurbo::PathEl::MoveTo(p) => builder.move_to(p.x as f32, p.y as f32),
                kurbo::PathEl::LineTo(p) => builder.line_to(p.x as f32, p.y as f32),
                kurbo::PathEl::CurveTo(a, b, c) => builder.cubic_to(
                    a.x as f32, a.y as f32, b.x as f32, b.y as f32, c.x as f32, c.y as f32,
                ),
                _ => builder.close(),
            }
        }
        builder.finish()
    };
    let (paths, glyphs, same) =
        (paths(shapes).iter().map(convert).collect::<Vec<_>>(), glyphs(), Transform::identity());
    let paint = |color: tankade::gfx::Color, anti_alias| Paint {
        shader: Shader::SolidColor(Color::from_rgba8(color.r, color.g, color.b, color.a)),
        anti_alias,
        ..Paint::default()
    };
    let fill = move |pixmap: &mut Pixmap, rect: tankade::gfx::Rect, color| {
        pixmap.fill_rect(
            Rect::from_xywh(rect.x as f32, rect.y as f32, rect.w as f32, rect.h as f32).unwrap(),
            &paint(color, false),
            same,
            None,
        );
    };
    move |pixmap| {
        for (&shape, path) in shapes.iter().zip(&paths) {
            match shape {
                Shape::Clear => pixmap.fill(Color::from_rgba8(GROUND.r, GROUND.g, GROUND.b, 255)),
                Shape::Rect(rect, color) => fill(pixmap, rect, color),
                Shape::Outlined(rect, color) => {
                    [(rect, tankade::gfx::Color::BLACK), (rect.inset(1, 1), color)]
                        .into_iter()
                        .for_each(|(rect, color)| fill(pixmap, rect, color))
                }
                Shape::Round(.., color) => pixmap.fill_path(
                    path.as_ref().unwrap(),
                    &paint(color, true),
                    FillRule::Winding,
                    same,
                    None,
                ),
                Shape::Line(y) => glyphs.iter().for_each(|(x, glyph)| {
                    let image =
                        PixmapRef::from_bytes(glyph.bytes(), glyph.bounds().w as u32, 13).unwrap();
                    pixmap.draw_pixmap(*x, y, image, &PixmapPaint::default(), same, None);
                }),
            }
        }
    }
}

/// Renders only the smallest picture that holds the shapes, and over what is there if they do not
/// clear it.
fn vello(shapes: &[Shape], side: u16) -> impl FnMut(&mut vello_cpu::Pixmap) {
    use vello_cpu::*;
    let as_paint = |(x, glyph): (i32, tankade::gfx::Image)| {
        let mut pixmap = Pixmap::new(glyph.bounds().w as u16, 13);
        pixmap.data_as_u8_slice_mut().copy_from_slice(glyph.bytes());
        let sampler = ImageSampler { quality: ImageQuality::Low, ..ImageSampler::default() };
        (glyph.bounds().moved(x, 0), Image { image: ImageSource::Pixmap(pixmap.into()), sampler })
    };
    let (paths, glyphs) = (paths(shapes), glyphs().into_iter().map(as_paint).collect::<Vec<_>>());
    let (mut context, mut resources) = (
        RenderContext::new_with(side, side, RenderSettings { level: Level::new(), num_threads: 0 }),
        Resources::new(),
    );
    let paint = |color: Color| peniko::Color::from_rgba8(color.r, color.g, color.b, color.a);
    let fill = move |context: &mut RenderContext, rect, color| {
        context.set_paint(paint(color));
        context.fill_rect(&bounds(rect));
    };
    move |pixmap| {
        context.reset();
        for (&shape, path) in shapes.iter().zip(&paths) {
            match shape {
                Shape::Clear => fill(&mut context, tankade::view::FRAME, GROUND),
                Shape::Rect(rect, color) => fill(&mut context, rect, color),
                Shape::Outlined(rect, color) => [(rect, Color::BLACK), (rect.inset(1, 1), color)]
                    .into_iter()
                    .for_each(|(rect, color)| fill(&mut context, rect, color)),
                Shape::Round(.., color) => {
                    context.set_paint(paint(color));
                    context.fill_path(path);
                }
                Shape::Line(y) => glyphs.iter().for_each(|(rect, image)| {
                    context.set_paint(image.clone());
                    context.set_paint_transform(kurbo::Affine::translate((
                        f64::from(rect.x),
                        f64::from(y),
                    )));
                    context.fill_rect(&bounds(rect.moved(0, y)));
                }),
            }
        }
        context.flush();
        let mut settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            ..RasterizerSettings::default()
        };
        if !matches!(shapes[0], Shape::Clear) {
            settings.target_init = TargetInit::SrcOver;
        }
        context.render_with(pixmap, &mut resources, settings);
    }
}

/// Anti-aliased edges may differ a little, and a few of them a lot; nothing else may.
fn assert_alike(name: &str, ours: &Image, theirs: &[u8]) {
    let side = (theirs.len() / 4).isqrt();
    let pairs = ours
        .bytes()
        .chunks(520 * 4)
        .zip(theirs.chunks(side * 4))
        .flat_map(|(ours, theirs)| ours.iter().zip(theirs));
    let unlike = pairs.filter(|(a, b)| a.abs_diff(**b) > 48).count();
    assert!(unlike <= theirs.len() / 2000, "{name}: {unlike} bytes differ");
}

pub fn run() {
    println!(
        "{:<22}{:>10}{:>11}{:>11}{:>8}{:>8}",
        "microseconds", "ours", "tiny-skia", "vello_cpu", "ratio", "target"
    );
    let scenes = [
        ("battle", battle(200, 7, 12), 520, 8.0),
        ("dense", battle(2704, 64, 256), 520, 25.0),
        ("300 discs", discs(), 520, 8.0),
        (
            "full-frame alpha",
            vec![Shape::Rect(tankade::view::FRAME, Color::hex(0x3050c8).faded(128))],
            520,
            2.0,
        ),
        (
            "rounded rect",
            vec![Shape::Round(Rect::new(0, 0, 32, 32), 8, Color::hex(0xffcc33))],
            32,
            5.0,
        ),
        (
            "a screen of glyphs",
            [Shape::Clear].into_iter().chain((0..32).map(|row| Shape::Line(16 * row))).collect(),
            520,
            5.0,
        ),
    ];
    for (name, shapes, side, target) in scenes {
        let (mut frame, mut skia_frame, mut vello_frame) = (
            blank_frame(),
            tiny_skia::Pixmap::new(520, 520).unwrap(),
            vello_cpu::Pixmap::new(side, side),
        );
        let (mut skia, mut vello) = (skia(&shapes), vello(&shapes, side));
        ours(&shapes, &mut frame);
        skia(&mut skia_frame);
        vello(&mut vello_frame);
        assert_alike(name, &frame, skia_frame.data());
        assert_alike(name, &frame, vello_frame.data_as_u8_slice());
        let [own, skia, vello] = crate::race([
            &mut || ours(black_box(&shapes), black_box(&mut frame)),
            &mut || skia(&mut skia_frame),
            &mut || vello(&mut vello_frame),
        ]);
        let ratio = skia.min(vello) / own;
        println!(
            "{name:<22}{own:>10.2}{skia:>11.2}{vello:>11.2}{ratio:>7.1}×{target:>7}× {}",
            crate::verdict(ratio >= target)
        );
    }
}
