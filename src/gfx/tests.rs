//! Each blitter against a plain per-pixel reference, under any clipping.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::font::Glyph;
use super::*;

const WIDTH: i32 = 45;
const HEIGHT: i32 = 31;

fn times(a: u8, b: u8) -> u8 {
    (f64::from(a) * f64::from(b) / 255.0).round() as u8
}

fn covered(color: Color, coverage: u8) -> Pixel {
    color.pixel().map(|channel| times(channel, coverage))
}

fn noise(width: i32, height: i32) -> Image {
    Image::from_fn(width, height, |x, y| {
        let place = (x * 7919 + y * 104_729) as u32;
        let [r, g, b, a] = place.wrapping_mul(0x9e37_79b9).to_le_bytes();
        Color { r, g, b, a }.pixel()
    })
}

#[derive(Clone, Copy, Debug)]
struct Window {
    clip: Rect,
    shift: (i16, i16),
}

/// Checks that `draw` equals blending `source(x, y)` over each pixel inside the clip.
fn check(window: Window, draw: impl Fn(&mut Canvas), source: impl Fn(i64, i64) -> Pixel) {
    let before = noise(WIDTH, HEIGHT);
    let mut after = before.clone();
    let (dx, dy) = window.shift;
    after.canvas().clipped(window.clip, |canvas| canvas.shifted(dx, dy, &draw));
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let mut expected = before.get(x, y);
            if inside(window.clip, x.into(), y.into()) {
                let above = source(i64::from(x) - i64::from(dx), i64::from(y) - i64::from(dy));
                expected = over(above, expected);
            }
            assert_eq!(after.get(x, y), expected, "at ({x}, {y})");
        }
    }
}

fn over(above: Pixel, below: Pixel) -> Pixel {
    let [.., alpha] = above;
    std::array::from_fn(|channel| above[channel] + times(below[channel], 255 - alpha))
}

fn inside(rect: Rect, x: i64, y: i64) -> bool {
    (0..i64::from(rect.w)).contains(&(x - i64::from(rect.x)))
        && (0..i64::from(rect.h)).contains(&(y - i64::from(rect.y)))
}

fn disc_coverage(dx: f64, dy: f64, radius: i32) -> u8 {
    let distance = (dx * dx + dy * dy).sqrt();
    ((f64::from(radius) - distance + 0.5).clamp(0.0, 1.0) * 255.0).round() as u8
}

fn sample(image: &Image, x: i64, y: i64) -> Pixel {
    let Ok(x) = x.try_into() else { return TRANSPARENT };
    let Ok(y) = y.try_into() else { return TRANSPARENT };
    image.get(x, y)
}

fn number() -> impl Strategy<Value = i32> {
    let near_canvas = -8..40;
    let far_outside = -200..200;
    let extreme = prop::sample::select(vec![i32::MIN, i32::MAX]);
    prop_oneof![12 => near_canvas, 2 => far_outside, 1 => any::<i32>(), 1 => extreme]
}

fn rect() -> impl Strategy<Value = Rect> {
    [number(), number(), number(), number()].prop_map(|[x, y, w, h]| Rect::new(x, y, w, h))
}

fn color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![Just(255), any::<u8>()];
    (any::<[u8; 3]>(), alpha).prop_map(|([r, g, b], a)| Color { r, g, b, a })
}

fn window() -> impl Strategy<Value = Window> {
    let whole = Just(Window { clip: Rect::new(0, 0, WIDTH, HEIGHT), shift: (0, 0) });
    let any =
        (rect(), -9..9_i16, -9..9_i16).prop_map(|(clip, x, y)| Window { clip, shift: (x, y) });
    prop_oneof![whole, any]
}

/// How a frame of the damage test starts.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Underlay {
    Repainted,
    Clipped,
    InParts,
    Shifted,
    Plain,
}

#[derive(Clone, Debug)]
struct Frame {
    underlay: Underlay,
    window: Window,
    rects: Vec<(Rect, Color)>,
}

impl Frame {
    fn draw(&self, canvas: &mut Canvas, layer: &Layer) {
        let (dx, dy) = self.window.shift;
        match self.underlay {
            Underlay::Clipped => canvas.clipped(self.window.clip, |canvas| canvas.underlay(layer)),
            Underlay::InParts => {
                for part in [Rect::new(-99, -99, 99, 999), Rect::new(0, 0, 40, 40)] {
                    canvas.clipped(part, |canvas| canvas.underlay(layer));
                }
            }
            Underlay::Shifted => canvas.shifted(dx, dy, |canvas| canvas.underlay(layer)),
            Underlay::Repainted | Underlay::Plain => canvas.underlay(layer),
        }
        canvas.shifted(4 * dx, 4 * dy, |canvas| {
            for &(rect, color) in &self.rects {
                canvas.rect(rect, color);
            }
        });
    }
}

fn frame() -> impl Strategy<Value = Frame> {
    let underlay = prop_oneof![
        1 => Just(Underlay::Repainted),
        1 => Just(Underlay::Clipped),
        3 => Just(Underlay::InParts),
        1 => Just(Underlay::Shifted),
        3 => Just(Underlay::Plain),
    ];
    let rects = prop::collection::vec((rect(), color()), 0..3);
    (underlay, window(), rects).prop_map(|(underlay, window, rects)| Frame {
        underlay,
        window,
        rects,
    })
}

/// Whether `character`, drawn at (0, 0), covers a pixel.
fn is_in_glyph(font: Font, character: char, x: i64, y: i64) -> bool {
    match font.glyph(character) {
        Glyph::Own(image) => sample(image, x, y) != TRANSPARENT,
        Glyph::Unifont(bitmap) => {
            let y = y + i64::from(font.unifont_rise());
            let zoom = i64::from(font.zoom());
            let is_set = |x: i64| {
                x >= 0 && y >= 0 && bitmap.get_pixel((x / zoom) as usize, (y / zoom) as usize)
            };
            // Enlarged, it is a pixel bolder.
            (x + 1 - zoom..=x).any(is_set)
        }
        Glyph::Invisible => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rects(window in window(), rect in rect(), color in color()) {
        check(window, |canvas| canvas.rect(rect, color), |x, y| {
            if inside(rect, x, y) { color.pixel() } else { TRANSPARENT }
        });
    }

    #[test]
    fn outlines(window in window(), rect in rect(), edge in color()) {
        check(window, |canvas| canvas.outline(rect, edge), |x, y| {
            let is_interior = inside(rect, x - 1, y - 1) && inside(rect, x + 1, y + 1);
            if inside(rect, x, y) && !is_interior { edge.pixel() } else { TRANSPARENT }
        });
    }

    #[test]
    fn discs(
        window in window(),
        center in (number(), number()),
        radius in number(),
        color in color(),
    ) {
        let radius = radius.min(i32::MAX / 2);
        check(window, |canvas| canvas.disc(center, radius, color), |x, y| {
            let dx = x as f64 + 0.5 - f64::from(center.0);
            let dy = y as f64 + 0.5 - f64::from(center.1);
            covered(color, disc_coverage(dx, dy, radius))
        });
    }

    #[test]
    fn rings(window in window(), center in (-90..90, -90..90), radius in 0..130, color in color()) {
        check(window, |canvas| canvas.ring(center, radius, color), |x, y| {
            let dx = (x - i64::from(center.0)) as f64 + 0.5;
            let dy = (y - i64::from(center.1)) as f64 + 0.5;
            let distance = (dx * dx + dy * dy).sqrt();
            let coverage = 1.25 - (f64::from(radius) - 0.75 - distance).abs();
            let is_in_square = dx.abs().max(dy.abs()) < f64::from(radius);
            let coverage = if is_in_square { coverage.clamp(0.0, 1.0) } else { 0.0 };
            covered(color, (coverage * 255.0).round() as u8)
        });
    }

    #[test]
    fn rounded_rects(window in window(), rect in rect(), radius in number(), color in color()) {
        check(window, |canvas| canvas.rounded_rect(rect, radius, color), |x, y| {
            if !inside(rect, x, y) {
                return TRANSPARENT;
            }
            let radius = radius.clamp(0, rect.w.min(rect.h) / 2);
            let into_corner = |at: i64, start: i32, length: i32| {
                let from_start = at as f64 + 0.5 - f64::from(start);
                f64::from(radius) - from_start.min(f64::from(length) - from_start)
            };
            let dx = into_corner(x, rect.x, rect.w);
            let dy = into_corner(y, rect.y, rect.h);
            let is_in_corner = dx > 0.0 && dy > 0.0;
            if is_in_corner { covered(color, disc_coverage(dx, dy, radius)) } else { color.pixel() }
        });
    }

    #[test]
    fn sprites(
        window in window(),
        part in rect(),
        left in number(),
        top in number(),
        tint in color(),
    ) {
        let image = noise(27, 19);
        let part = Rect { x: part.x % 64, y: part.y % 64, ..part };
        check(window, |canvas| canvas.sprite_part(&image, part, (left, top), tint), |x, y| {
            let x = x - i64::from(left) + i64::from(part.x);
            let y = y - i64::from(top) + i64::from(part.y);
            let pixel = if inside(part, x, y) { sample(&image, x, y) } else { TRANSPARENT };
            std::array::from_fn(|channel| times(pixel[channel], tint.pixel()[channel]))
        });
    }

    #[test]
    fn copies(
        window in window(),
        width in prop_oneof![Just(WIDTH), 0..60],
        left in prop_oneof![Just(0), number()],
        top in number(),
    ) {
        let image = Image::from_fn(width, 20, |x, y| [x as u8, y as u8, 7, 255]);
        check(window, |canvas| canvas.copy(&image, (left, top)), |x, y| {
            sample(&image, x - i64::from(left), y - i64::from(top))
        });
    }

    #[test]
    fn tracked_frames_reach_the_screen_as_whole_ones_would(
        (width, height) in prop_oneof![Just((90_usize, 70_usize)), (1..160_usize, 1..160_usize)],
        frames in prop::collection::vec(frame(), 1..8),
    ) {
        let bounds = Rect::new(-27, -6, 90, 70);
        let mut layer = Layer::over(bounds).repainted(|canvas| canvas.copy(&noise(90, 70), bounds.corner()));
        let mut damage = Damage::new(bounds);
        let mut tracked = Image::new(90, 70);
        let mut whole = Image::new(90, 70);
        let mut screen = vec![0; width * height];
        let mut expected = vec![0; width * height];
        let mut scaler = Scaler::new(bounds, Rect::new(0, 0, width as i32, height as i32));
        for frame in frames {
            if frame.underlay == Underlay::Repainted {
                layer.repaint(|canvas| canvas.rect(frame.window.clip, Color::WHITE));
            }
            frame.draw(&mut Canvas::tracked(tracked.bytes_mut(), &mut damage), &layer);
            frame.draw(&mut Canvas::over(whole.bytes_mut(), bounds), &layer);
            for area in damage.take_changes() {
                scaler.scale(tracked.pixels(), area, &mut screen, width);
            }
            scaler.scale(whole.pixels(), whole.bounds(), &mut expected, width);
            assert!(tracked == whole);
            assert!(screen == expected);
        }
    }

    #[test]
    fn glyphs(
        window in window(),
        left in number(),
        top in number(),
        color in color(),
        character in prop_oneof![prop::char::range(' ', '~'), any::<char>(), Just('坦')],
        font in prop::sample::select(vec![Font::Small, Font::Body, Font::Heading]),
    ) {
        let text = character.to_string();
        check(window, |canvas| _ = canvas.glyphs(&text, (left, top), font, color), |x, y| {
            let x = x - i64::from(left);
            let y = y - i64::from(top);
            if is_in_glyph(font, character, x, y) { color.pixel() } else { TRANSPARENT }
        });
    }
}

#[test]
fn the_body_font_has_its_own_glyph_for_all_of_ascii() {
    for character in ' '..='~' {
        assert!(matches!(Font::Body.glyph(character), Glyph::Own(_)), "{character}");
    }
}

#[test]
fn text_too_wide_for_its_box_is_cut_and_counted() {
    let mut image = Image::new(100, 20);
    let mut canvas = image.canvas();
    let style = Style::new(Font::Body, Color::WHITE);
    canvas.label("Hi", Rect::new(0, 0, 50, 20), style);
    assert_eq!(canvas.cut_texts(), 0);
    canvas.label("Much too long for it", Rect::new(0, 0, 50, 20), style);
    assert_eq!(canvas.cut_texts(), 1);
    assert!((50..100).all(|x| (0..20).all(|y| image.get(x, y) == TRANSPARENT)));
}

#[test]
fn lines_break_at_spaces_and_never_before_closing_punctuation() {
    let lines = |text, width| Font::Body.wrap(text, width).collect::<Vec<_>>();
    assert_eq!(lines("one two three", Font::Body.width("one two th")), ["one two", "three"]);
    assert_eq!(lines("保卫旗帜。好", 64), ["保卫旗", "帜。好"]);
}

#[test]
fn the_scaler_is_exact_at_whole_factors_and_blends_only_seams_otherwise() {
    let frame = [[200, 0, 0, 255], [0, 0, 100, 255], [0, 50, 0, 255], [0, 50, 0, 255]];
    let scaled = |side: usize| {
        let mut screen = vec![0; side * side];
        let source = Rect::new(0, 0, 2, 2);
        Scaler::new(source, Rect::new(0, 0, side as i32, side as i32)).scale(
            &frame,
            source,
            &mut screen,
            side,
        );
        screen
    };
    assert_eq!(scaled(2), [0xc80000, 0x64, 0x3200, 0x3200]);
    assert_eq!(scaled(4)[4..12], [0xc80000, 0xc80000, 0x64, 0x64, 0x3200, 0x3200, 0x3200, 0x3200]);
    assert_eq!(scaled(3)[..4], [0xc80000, 0x640032, 0x64, 0x641900]);
    assert_eq!(scaled(1), [0x321919]);
}

#[test]
fn a_small_change_damages_only_its_patch_and_only_until_it_is_restored() {
    let layer = Layer::new(noise(64, 64));
    let mut frame = Image::new(64, 64);
    let mut damage = Damage::new(frame.bounds());
    let changes = [0, 3, 0, 0].map(|size| {
        let mut canvas = Canvas::tracked(frame.bytes_mut(), &mut damage);
        canvas.underlay(&layer);
        canvas.rect(Rect::new(20, 40, size, size), Color::WHITE);
        damage.take_changes().collect::<Vec<_>>()
    });
    let patch = Rect::new(20, 40, 20, 20);
    assert_eq!(changes[1..], [vec![patch], vec![patch], vec![]]);
}
