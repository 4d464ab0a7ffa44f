//! A theme's walls, foliage and small things, from its PNG in `assets/scenery`.

use std::sync::LazyLock;

use crate::gfx::{Canvas, Color, Image, Rect};
use crate::rules::{Terrain, Theme};

/// The tops of walls repeat this often.
const WALL_PX: i32 = 80;
/// The height of a wall's front, which lies below its top in the sheet.
pub const FACE_PX: i32 = 8;

/// Square pictures side by side, any of which will do.
#[derive(Clone, Copy)]
pub struct Strip {
    x: i32,
    y: i32,
    side: i32,
    count: u32,
}

pub const TREES: Strip = Strip { x: 0, y: 88, side: 48, count: 2 };
const DECK: Strip = Strip { x: 96, count: 1, ..TREES };
pub const PATCHES: Strip = Strip { x: 144, ..TREES };
pub const CLUMPS: Strip = Strip { x: 0, y: 136, side: 32, count: 4 };
pub const SPRIGS: Strip = Strip { x: 128, count: 2, ..CLUMPS };
pub const TUFTS: Strip = Strip { x: 0, y: 168, side: 16, count: 4 };
pub const FLOWERS: Strip = Strip { x: 64, ..TUFTS };
pub const GRIT: Strip = Strip { x: 128, count: 2, ..TUFTS };
pub const FLOATERS: Strip = Strip { x: 160, count: 3, ..TUFTS };
pub const REEDS: Strip = Strip { x: 208, count: 2, ..TUFTS };
pub const RUBBLE: Strip = Strip { x: 0, y: 184, side: 16, count: 4 };
pub const FLOOR_LAMP: Strip = Strip { x: 64, count: 1, ..RUBBLE };

impl Strip {
    pub fn slot(self, choice: u32) -> Rect {
        Rect::new(self.x + (choice % self.count) as i32 * self.side, self.y, self.side, self.side)
    }
}

/// A picture in `assets/scenery`, which is decoded when it is first needed.
macro_rules! picture {
    ($name:literal) => {{
        static PICTURE: std::sync::LazyLock<$crate::gfx::Image> = std::sync::LazyLock::new(|| {
            let png = include_bytes!(concat!("../../../assets/scenery/", $name, ".png"));
            $crate::view::terrain::sheet::decode(png)
        });
        &PICTURE
    }};
}
pub(super) use picture;

pub fn decode(png: &[u8]) -> Image {
    let decoded = image::load_from_memory_with_format(png, image::ImageFormat::Png);
    let rgba = decoded.expect("a test decodes every picture").into_rgba8();
    Image::from_fn(rgba.width() as i32, rgba.height() as i32, |x, y| {
        let [r, g, b, a] = rgba.get_pixel(x as u32, y as u32).0;
        Color { r, g, b, a }.pixel()
    })
}

#[derive(Clone, Copy)]
pub struct Sheet(&'static Image);

impl Sheet {
    pub fn of(theme: Theme) -> Self {
        let image: &LazyLock<Image> = match theme {
            Theme::Wood => picture!("wood"),
            Theme::Arena => picture!("arena"),
            Theme::Meadow => picture!("meadow"),
            Theme::Harbour => picture!("harbour"),
            Theme::Desert => picture!("desert"),
            Theme::Tundra => picture!("tundra"),
            Theme::Jungle => picture!("jungle"),
            Theme::Foundry => picture!("foundry"),
        };
        Self(image)
    }

    pub fn draw(self, canvas: &mut Canvas, slot: Rect, center: (i32, i32)) {
        let corner = Rect::around(center, slot.w, slot.h).corner();
        canvas.sprite_part(self.0, slot, corner, Color::WHITE);
    }

    #[inline]
    fn color(self, x: i32, y: i32) -> Color {
        let [r, g, b, _] = self.0.get(x, y);
        Color::rgb(r, g, b)
    }

    #[inline]
    pub fn wall_top(self, wall: Terrain, x: i32, y: i32) -> Color {
        self.color(wall_column(wall) + x % WALL_PX, y % WALL_PX)
    }

    #[inline]
    pub fn wall_face(self, wall: Terrain, x: i32, row: i32) -> Color {
        self.color(wall_column(wall) + x % WALL_PX, WALL_PX + row)
    }

    pub fn deck(self, across: i32, along: i32) -> Color {
        self.color(DECK.x + across % DECK.side, DECK.y + along % DECK.side)
    }

    pub fn draw_wall_sample(self, canvas: &mut Canvas, wall: Terrain, rect: Rect) {
        let top = Rect::new(wall_column(wall), 0, WALL_PX, WALL_PX);
        canvas.sprite_part(self.0, top, rect.corner(), Color::WHITE);
    }
}

#[inline]
fn wall_column(wall: Terrain) -> i32 {
    match wall {
        Terrain::Steel => WALL_PX,
        Terrain::Bedrock => 2 * WALL_PX,
        _ => 0,
    }
}
