//! A sheet cut into its square cells.

use super::sheet;
use crate::gfx::{Canvas, Color, Image, Rect};

/// The bytes of the PNG with this name in `assets/sprites`.
macro_rules! png {
    ($($name:expr),+) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites/", $($name),+, ".png"))
    };
}
pub(crate) use png;

/// A sheet that is decoded when it is first drawn.
macro_rules! lazy_frames {
    ($name:literal, columns: $columns:expr) => {
        std::sync::LazyLock::new(|| {
            let png = $crate::view::art::frames::png!($name);
            $crate::view::art::frames::Frames::decode(png, $columns)
        })
    };
}
pub(crate) use lazy_frames;

/// A scaled pixel is the average of this many samples across and down.
const SAMPLES_A_SIDE: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

/// What is not transparent in a cell. The rest would cost memory, and time in every frame.
struct Trimmed {
    image: Image,
    /// Of the image's corner, from the middle of the cell.
    offset: (i32, i32),
}

pub struct Frames {
    /// In reading order.
    cells: Vec<Trimmed>,
    columns: usize,
    side_px: i32,
}

impl Frames {
    pub fn decode(png: &[u8], columns: usize) -> Self {
        Self::cut(&sheet::decode(png), columns)
    }

    pub fn cut(sheet: &Image, columns: usize) -> Self {
        let Rect { w, h, .. } = sheet.bounds();
        let side_px = w / columns as i32;
        let mut cells = Vec::new();
        for row in 0..h / side_px {
            for column in 0..columns as i32 {
                let cell = Rect::new(column * side_px, row * side_px, side_px, side_px);
                cells.push(Trimmed::of(sheet, cell));
            }
        }
        Self { cells, columns, side_px }
    }

    pub const fn columns(&self) -> usize {
        self.columns
    }

    pub const fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn bytes(&self) -> usize {
        self.cells.iter().map(|cell| cell.image.bytes().len()).sum()
    }

    /// The cell that is `progress`, from 0 up to 1, of the way through the whole sheet.
    pub fn cell_at(&self, progress: f32) -> Cell {
        let index = (progress * self.cells.len() as f32) as usize;
        Cell { column: index % self.columns, row: index / self.columns }
    }

    /// Draws a cell with its middle at `center`. One that the sheet lacks draws nothing.
    pub fn draw(&self, canvas: &mut Canvas, cell: Cell, center: (i32, i32)) {
        self.draw_tinted(canvas, cell, center, Color::WHITE);
    }

    pub fn draw_tinted(&self, canvas: &mut Canvas, cell: Cell, center: (i32, i32), tint: Color) {
        let Some(trimmed) = self.cells.get(cell.row * self.columns + cell.column) else { return };
        let x = center.0.saturating_add(trimmed.offset.0);
        let y = center.1.saturating_add(trimmed.offset.1);
        canvas.tinted(&trimmed.image, (x, y), tint);
    }

    /// An image as large as a cell. `paint` is told where its middle is.
    pub fn compose(&self, paint: impl FnOnce(&mut Canvas, (i32, i32))) -> Image {
        let middle = self.side_px / 2;
        Image::painted(self.side_px, self.side_px, |canvas| paint(canvas, (middle, middle)))
    }
}

impl Trimmed {
    fn of(sheet: &Image, cell: Rect) -> Self {
        let shows = |x, y| sheet.get(x, y)[3] > 0;
        let column_shows = |x: &i32| (cell.y..cell.bottom()).any(|y| shows(*x, y));
        let row_shows = |y: &i32| (cell.x..cell.right()).any(|x| shows(x, *y));
        let left = (cell.x..cell.right()).find(column_shows).unwrap_or(cell.x);
        let right = (left..cell.right()).rfind(column_shows).unwrap_or(left);
        let top = (cell.y..cell.bottom()).find(row_shows).unwrap_or(cell.y);
        let bottom = (top..cell.bottom()).rfind(row_shows).unwrap_or(top);

        let mut image = Image::new(right + 1 - left, bottom + 1 - top);
        image.canvas().copy(sheet, (-left, -top));
        let (middle_x, middle_y) = cell.center();
        Self { image, offset: (left - middle_x, top - middle_y) }
    }
}

/// A square image, scaled so that what was `from_px` long is `to_px` long.
pub fn scaled(image: &Image, from_px: i32, to_px: i32) -> Image {
    let source_side = image.bounds().w;
    let side = (source_side * to_px / from_px).max(1);
    let source = |pixel: i32, sample: i32| {
        let halves = 2 * (pixel * SAMPLES_A_SIDE + sample) + 1;
        halves * source_side / (2 * SAMPLES_A_SIDE * side)
    };
    Image::from_fn(side, side, |x, y| {
        let mut sums = [0; 4];
        for down in 0..SAMPLES_A_SIDE {
            for across in 0..SAMPLES_A_SIDE {
                let pixel = image.get(source(x, across), source(y, down));
                for (sum, channel) in sums.iter_mut().zip(pixel) {
                    *sum += i32::from(channel);
                }
            }
        }
        sums.map(|sum| (sum / SAMPLES_A_SIDE.pow(2)) as u8)
    })
}

/// The place in `sizes` of the one that is nearest to `size_px`. The smaller wins a tie.
pub fn nearest(sizes: impl IntoIterator<Item = i32>, size_px: i32) -> usize {
    let places = sizes.into_iter().enumerate();
    places.min_by_key(|(_, size)| size.abs_diff(size_px)).map_or(0, |(place, _)| place)
}

/// One cell of a sheet, and the size of the thing that it shows.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub frames: &'static Frames,
    pub cell: Cell,
    pub size_px: i32,
}
