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
        let [r, g, b, a] =
            ((x * 7919 + y * 104_729) as u32).wrapping_mul(0x9e37_79b9).to_le_bytes();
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
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let mut expected = before.get(x, y);
        if inside(window.clip, x.into(), y.into()) {
            let above = source(i64::from(x) - i64::from(dx), i64::from(y) - i64::from(dy));
            expected = std::array::from_fn(|i| above[i] + times(expected[i], 255 - above[3]));
        }
        assert_eq!(after.get(x, y), expected, "at ({x}, {y})");
    }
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
    x.try_into().ok().zip(y.try_into().ok()).map_or([0; 4], |(x, y)| image.get(x, y))
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![12 => -8..40, 2 => -200..200, 1 => any::<i32>(), 1 => prop::sample::select(vec![i32::MIN, i32::MAX])]
}

fn rect() -> impl Strategy<Value = Rect> {
    [number(), number(), number(), number()].prop_map(|[x, y, w, h]| Rect::new(x, y, w, h))
}

fn color() -> impl Strategy<Value = Color> {
    (any::<[u8; 3]>(), prop_oneof![Just(255), any::<u8>()]).prop_map(|([r, g, b], a)| Color {
        r,
        g,
        b,
        a,
    })
}

fn window() -> impl Strategy<Value = Window> {
    let whole = Just(Window { clip: Rect::new(0, 0, WIDTH, HEIGHT), shift: (0, 0) });
    let any =
        (rect(), -9..9_i16, -9..9_i16).prop_map(|(clip, x, y)| Window { clip, shift: (x, y) });
    prop_oneof![whole, any]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rects(window in window(), rect in rect(), color in color()) {
        check(window, |canvas| canvas.rect(rect, color), |x, y| {
            if inside(rect, x, y) { color.pixel() } else { [0; 4] }
        });
    }

    #[test]
    fn outlines(window in window(), rect in rect(), edge in color()) {
        check(window, |canvas| canvas.outline(rect, edge), |x, y| {
            match (inside(rect, x, y), inside(rect, x - 1, y - 1) && inside(rect, x + 1, y + 1)) {
                (false, _) | (true, true) => [0; 4],
                (true, false) => edge.pixel(),
            }
        });
    }

    #[test]
    fn discs(window in window(), cx in number(), cy in number(), radius in number(), color in color()) {
        let radius = radius.min(i32::MAX / 2);
        check(window, |canvas| canvas.disc((cx, cy), radius, color), |x, y| {
            let (dx, dy) = (x as f64 + 0.5 - f64::from(cx), y as f64 + 0.5 - f64::from(cy));
            covered(color, disc_coverage(dx, dy, radius))
        });
    }

    #[test]
    fn rounded_rects(window in window(), rect in rect(), radius in number(), color in color()) {
        check(window, |canvas| canvas.rounded_rect(rect, radius, color), |x, y| {
            if !inside(rect, x, y) {
                return [0; 4];
            }
            let radius = radius.clamp(0, rect.w.min(rect.h) / 2);
            let into_corner = |at: i64, start: i32, length: i32| {
                let from_start = at as f64 + 0.5 - f64::from(start);
                f64::from(radius) - from_start.min(f64::from(length) - from_start)
            };
            let (dx, dy) = (into_corner(x, rect.x, rect.w), into_corner(y, rect.y, rect.h));
            covered(color, if dx > 0.0 && dy > 0.0 { disc_coverage(dx, dy, radius) } else { 255 })
        });
    }

    #[test]
    fn sprites(window in window(), part in rect(), left in number(), top in number(), tint in color()) {
        let image = noise(27, 19);
        let part = Rect { x: part.x % 64, y: part.y % 64, ..part };
        check(window, |canvas| canvas.sprite_part(&image, part, (left, top), tint), |x, y| {
            let (x, y) = (x - i64::from(left) + i64::from(part.x), y - i64::from(top) + i64::from(part.y));
            let pixel = if inside(part, x, y) { sample(&image, x, y) } else { [0; 4] };
            std::array::from_fn(|i| times(pixel[i], tint.pixel()[i]))
        });
    }

    #[test]
    fn copies(window in window(), width in prop_oneof![Just(WIDTH), 0..60], left in prop_oneof![Just(0), number()], top in number()) {
        let image = Image::from_fn(width, 20, |x, y| [x as u8, y as u8, 7, 255]);
        check(window, |canvas| canvas.copy(&image, (left, top)), |x, y| {
            sample(&image, x - i64::from(left), y - i64::from(top))
        });
    }

    #[test]
    fn tracked_frames_reach_the_screen_as_whole_ones_would(
        side in prop_oneof![Just(70_usize), 1..160_usize],
        frames in prop::collection::vec((0..6, window(), prop::collection::vec((rect(), color()), 0..3)), 1..6),
    ) {
        let (mut layer, mut damage) = (Layer::new(noise(70, 70)), Damage::default());
        let [mut kept, mut whole] = [0; 2].map(|_| Image::new(70, 70));
        let [mut screen, mut expected] = [0; 2].map(|_| vec![0; side * side]);
        let mut scaler = Scaler::new(70, side);
        for (choice, Window { clip, shift }, rects) in frames {
            if choice == 0 {
                layer = layer.repainted(|canvas| canvas.rect(clip, Color::WHITE));
            }
            for mut canvas in [Canvas::tracked(kept.bytes_mut(), 70, &mut damage), whole.canvas()] {
                match choice {
                    1 => canvas.clipped(clip, |canvas| canvas.underlay(&layer)),
                    2 => canvas.shifted(shift.0, shift.1, |canvas| canvas.underlay(&layer)),
                    _ => canvas.underlay(&layer),
                }
                canvas.shifted(4 * shift.0, 4 * shift.1, |canvas| {
                    rects.iter().for_each(|&(rect, color)| canvas.rect(rect, color))
                });
            }
            damage.take_changes().for_each(|area| scaler.scale(kept.pixels(), area, &mut screen, side));
            scaler.scale(whole.pixels(), whole.bounds(), &mut expected, side);
            assert!(kept == whole && screen == expected);
        }
    }

    #[test]
    fn glyphs(
        window in window(), left in number(), top in number(), color in color(),
        character in prop_oneof![prop::char::range(' ', '~'), any::<char>(), Just('坦')],
        font in prop::sample::select(vec![Font::Small, Font::Body, Font::Heading]),
    ) {
        let text = character.to_string();
        check(window, |canvas| _ = canvas.glyphs(&text, (left, top), font, color), |x, y| {
            let (x, y) = (x - i64::from(left), y - i64::from(top));
            let set = match font.glyph(character) {
                Glyph::Own(image) => sample(image, x, y)[3] > 0,
                Glyph::Unifont(bitmap) => {
                    let (y, zoom) = (y + i64::from(font.unifont_rise()), i64::from(font.zoom()));
                    (x + 1 - zoom..=x).any(|x| x >= 0 && y >= 0 && bitmap.get_pixel((x / zoom) as usize, (y / zoom) as usize))
                }
                Glyph::Invisible => false,
            };
            if set { color.pixel() } else { [0; 4] }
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
    assert!((50..100).all(|x| (0..20).all(|y| image.get(x, y) == [0; 4])));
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
        Scaler::new(2, side).scale(&frame, Rect::new(0, 0, 2, 2), &mut screen, side);
        screen
    };
    assert_eq!(scaled(2), [0xc80000, 0x64, 0x3200, 0x3200]);
    assert_eq!(scaled(4)[4..12], [0xc80000, 0xc80000, 0x64, 0x64, 0x3200, 0x3200, 0x3200, 0x3200]);
    assert_eq!(scaled(3)[..4], [0xc80000, 0x640032, 0x64, 0x641900]);
    assert_eq!(scaled(1), [0x321919]);
}

#[test]
fn a_small_change_damages_only_its_patch_and_only_until_it_is_restored() {
    let (layer, mut frame) = (Layer::new(noise(64, 64)), Image::new(64, 64));
    let mut damage = Damage::default();
    let changes = [0, 3, 0, 0].map(|size| {
        let mut canvas = Canvas::tracked(frame.bytes_mut(), 64, &mut damage);
        canvas.underlay(&layer);
        canvas.rect(Rect::new(20, 40, size, size), Color::WHITE);
        damage.take_changes().collect::<Vec<_>>()
    });
    let patch = Rect::new(16, 32, 16, 16);
    assert_eq!(changes[1..], [vec![patch], vec![patch], vec![]]);
}
