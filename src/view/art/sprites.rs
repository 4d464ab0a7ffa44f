//! Sheets that are decoded, and pictures that are scaled, when first drawn and then kept.

use std::cell::RefCell;
use std::collections::HashMap;

use super::frames::{self, Cell, Drawing, Frames};
use super::tank::{self, Layers, Model};
use super::tank_sheets::TankSheet;
use super::{badge, ship};
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::rules::PowerUp;
use crate::sim::Player;

/// More than any screen shows at once. Past it the stills start afresh.
const MOST_STILL_BYTES: usize = 1 << 20;
/// Past this, the sheets of tanks that have left the field are dropped.
const MOST_SHEET_BYTES: usize = 3 << 19;
/// A picture that is this near to the size asked for is not scaled, because scaling blurs it.
const NEAR_PX: u32 = 2;
const LARGEST_STILL_PX: i32 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Still {
    Tank(Model),
    Badge { kind: PowerUp, size_px: i32 },
    Ship { player: Player, size_px: i32, bank: i8 },
    Rock { size_px: i32, cell: Cell },
}

/// Each view of a match owns one of these, and the menus share another.
#[derive(Default)]
pub struct Sprites {
    sheets: RefCell<HashMap<TankSheet, Frames>>,
    stills: RefCell<HashMap<Still, Frames>>,
}

impl Sprites {
    /// A tank at rest, at any size, with its hull's corner at `at`. Its sheet is not kept.
    pub fn tank(&self, canvas: &mut Canvas, model: Model, at: (i32, i32)) {
        let hull = Rect::new(at.0, at.1, model.size_px, model.size_px);
        self.draw_still(canvas, Still::Tank(model), hull, Color::WHITE, || {
            let sheet = sheet_to_scale(model);
            fitted(tank::still(model, sheet), sheet.size_px(), model.size_px)
        });
    }

    /// Lends the layers of a tank on the field, whose hull is `rect`. They are never scaled.
    pub fn with_layers(&self, model: Model, rect: Rect, draw: impl FnOnce(Layers)) {
        let sheet = model.sheet();
        let mut sheets = self.sheets.borrow_mut();
        let frames = sheets.entry(sheet).or_insert_with(|| sheet.decode());
        draw(Layers { frames, model, center: rect.center() });
    }

    /// Keeps a long session from gathering every sheet.
    pub fn make_room(&self, on_field: impl Iterator<Item = Model> + Clone) {
        let mut sheets = self.sheets.borrow_mut();
        if sheets.values().map(Frames::bytes).sum::<usize>() > MOST_SHEET_BYTES {
            sheets.retain(|sheet, _| on_field.clone().any(|model| model.sheet() == *sheet));
        }
    }

    /// The badge's rim lies outside `rect`.
    pub fn badge(&self, canvas: &mut Canvas, kind: PowerUp, rect: Rect, alpha: u8) {
        let still = Still::Badge { kind, size_px: rect.w };
        self.draw(canvas, badge::drawing(kind, rect.w), still, rect, Color::WHITE.faded(alpha));
    }

    /// `bank` is -1, 0 or 1.
    pub fn ship(&self, canvas: &mut Canvas, player: Player, rect: Rect, bank: i8) {
        let still = Still::Ship { player, size_px: rect.w, bank };
        self.draw(canvas, ship::ship(player, bank), still, rect, Color::WHITE);
    }

    /// Each `turn` is the rock rolled a little further.
    pub fn rock(&self, canvas: &mut Canvas, rect: Rect, turn: u8) {
        let drawing = ship::rock(rect.w, turn);
        let still = Still::Rock { size_px: rect.w, cell: drawing.cell };
        self.draw(canvas, drawing, still, rect, Color::WHITE);
    }

    fn draw(&self, canvas: &mut Canvas, drawing: Drawing, still: Still, rect: Rect, tint: Color) {
        let Drawing { frames, cell, size_px } = drawing;
        if is_near(size_px, rect.w) {
            frames.draw_tinted(canvas, cell, rect.center(), tint);
            return;
        }
        self.draw_still(canvas, still, rect, tint, || {
            let image = frames.compose(|canvas, center| frames.draw(canvas, cell, center));
            fitted(image, size_px, rect.w)
        });
    }

    fn draw_still(
        &self,
        canvas: &mut Canvas,
        still: Still,
        rect: Rect,
        tint: Color,
        paint: impl FnOnce() -> Image,
    ) {
        let mut stills = self.stills.borrow_mut();
        let is_new = !stills.contains_key(&still);
        if is_new && stills.values().map(Frames::bytes).sum::<usize>() > MOST_STILL_BYTES {
            stills.clear();
        }
        let frames = stills.entry(still).or_insert_with(|| Frames::cut(&paint(), 1));
        frames.draw_tinted(canvas, Cell::default(), rect.center(), tint);
    }
}

const fn is_near(drawn_px: i32, wanted_px: i32) -> bool {
    drawn_px.abs_diff(wanted_px) <= NEAR_PX
}

fn fitted(image: Image, drawn_px: i32, wanted_px: i32) -> Image {
    if is_near(drawn_px, wanted_px) {
        return image;
    }
    frames::scaled(&image, drawn_px, wanted_px.clamp(1, LARGEST_STILL_PX))
}

/// The nearest sheet or, failing a near one, one of half the size, which doubles without blur.
fn sheet_to_scale(model: Model) -> TankSheet {
    let mut halved = model;
    halved.size_px /= 2;
    let can_double = halved.sheet().size_px() * 2 == model.size_px;
    let has_near = is_near(model.sheet().size_px(), model.size_px);
    if can_double && !has_near { halved.sheet() } else { model.sheet() }
}
