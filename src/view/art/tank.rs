//! Tanks. Each is built facing up on a grid of 40, then scaled and turned before it is lit, so
//! the light always falls from the top left.

use super::palette::{self, GOLD, INK};
use super::scatter;
use crate::gfx::{Canvas, Color, Image, Rect};
use crate::rules::TankKind;
use crate::sim::{Crew, Dir, Player, Tank};
use crate::view::rect_of;

const SHADOW_PX: i32 = 3;
const TREAD_FRAMES: i32 = 4;
const RUBBER: Color = Color::hex(0x23262e);
const LINK: Color = Color::hex(0x747b8c);
const GUNMETAL: Color = Color::hex(0xc9cfdb);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Model {
    pub crew: Crew,
    pub size_px: i32,
    pub dir: Dir,
    tread: i32,
    damage: u8,
    mighty: bool,
}

impl Model {
    pub const fn new(crew: Crew, size_px: i32, dir: Dir) -> Self {
        Self { crew, size_px, dir, tread: 0, damage: 0, mighty: false }
    }

    pub fn of(tank: &Tank) -> Self {
        let rect = rect_of(tank.area);
        let lost = u32::from(tank.hits - tank.hits_left) * 3 / u32::from(tank.hits);
        // The links stay where they touch the ground, but at a third of the speed: at full speed
        // they would strobe.
        let travelled = [rect.x, rect.y][tank.dir.axis()] * tank.dir.sign() / 3;
        let tread = travelled.rem_euclid(TREAD_FRAMES);
        let damage = (lost as u8).max((tank.hits_left < tank.hits && !tank.crew.is_boss()).into());
        Self { tread, damage, mighty: tank.mighty, ..Self::new(tank.crew, rect.w, tank.dir) }
    }

    pub const fn is_damaged(self) -> bool {
        self.damage > 0
    }
}

pub(super) fn paint(model: Model) -> Image {
    let size = model.size_px;
    let mut body = Image::painted(size, size, |canvas| build(&mut Workshop { canvas, model }));
    scorch(&mut body, model);
    let drop = (size / 12).clamp(1, SHADOW_PX);
    Image::painted(size + SHADOW_PX, size + SHADOW_PX, |canvas| {
        canvas.tinted(&body, (drop, drop), Color::BLACK.faded(120));
        canvas.sprite(&body, (0, 0));
    })
}

/// Soot and cracks, so that damage shows in more than colour.
fn scorch(body: &mut Image, model: Model) {
    let size = model.size_px;
    let marks = Image::painted(size, size, |canvas| {
        for mark in 0..2 * i32::from(model.damage) {
            let (mut x, mut y) = [(13, 27), (27, 15), (27, 29), (13, 15)]
                .map(|(x, y)| (x * size / 40, y * size / 40))[mark as usize];
            canvas.disc((x, y), size / 8, INK.faded(130));
            canvas.rect(Rect::around((x, y), size / 12, size / 12), INK);
            for step in 0..size / 4 {
                (x, y) = (
                    x + (scatter(mark, step) % 3) as i32 - 1,
                    y + if mark % 2 == 0 { -1 } else { 1 },
                );
                canvas.rect(Rect::new(x, y, 1, 1), if step == 0 { palette::FLAME } else { INK });
            }
        }
    });
    let on_body =
        Image::from_fn(
            size,
            size,
            |x, y| if body.get(x, y)[3] == 255 { marks.get(x, y) } else { [0; 4] },
        );
    body.canvas().sprite(&on_body, (0, 0));
}

/// Left, top, right and bottom on the grid of 40.
type Part = [i32; 4];

struct Workshop<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    model: Model,
}

impl Workshop<'_, '_> {
    /// Scales from the nearer side, so that a symmetric part stays symmetric at any size.
    fn pixels(&self, [left, top, right, bottom]: Part) -> Part {
        let size = self.model.size_px;
        let scale = |at: i32| {
            if at <= 20 { (at * size + 19) / 40 } else { size - ((40 - at) * size + 19) / 40 }
        };
        let (left, right) = (scale(left), scale(right));
        let widen = i32::from(left == right);
        [left - widen, scale(top), right + widen, scale(bottom).max(scale(top) + 1)]
    }

    fn turned(&self, [left, top, right, bottom]: Part) -> Rect {
        let (size, width, length) = (self.model.size_px, right - left, bottom - top);
        match self.model.dir {
            Dir::Up => Rect::new(left, top, width, length),
            Dir::Down => Rect::new(size - right, size - bottom, width, length),
            Dir::Left => Rect::new(top, size - right, length, width),
            Dir::Right => Rect::new(size - bottom, left, length, width),
        }
    }

    fn flat(&mut self, part: Part, color: Color) {
        self.canvas.rect(self.turned(self.pixels(part)), color);
    }

    /// A raised piece with a dark rim; `round` is its corners' radius on the grid.
    fn piece(&mut self, part: Part, round: i32, color: Color) {
        let rect = self.turned(self.pixels(part));
        let radius = round * self.model.size_px / 40;
        if self.model.size_px >= 15 {
            self.canvas.rounded_rect(rect.inset(-1, -1), radius + 1, INK.faded(190));
        }
        if rect.w.min(rect.h) < 3 {
            return self.canvas.rect(rect, color);
        }
        self.canvas.rounded_rect(rect, radius, color.darker(95));
        self.canvas.rounded_rect(
            rect.part(0, 0, rect.w - 1, rect.h - 1),
            radius,
            color.lighter(105),
        );
        self.canvas.rounded_rect(rect.inset(1, 1), (radius - 1).max(0), color);
    }

    fn pair(&mut self, part: Part, round: i32, color: Color) {
        both_sides(part).into_iter().for_each(|part| self.piece(part, round, color));
    }

    fn flat_pair(&mut self, part: Part, color: Color) {
        both_sides(part).into_iter().for_each(|part| self.flat(part, color));
    }

    fn treads(&mut self, part: Part) {
        for [left, top, right, bottom] in both_sides(part).map(|part| self.pixels(part)) {
            let rect = self.turned([left, top, right, bottom]);
            self.canvas.rounded_rect(rect, self.model.size_px / 20, RUBBER);
            for row in top + 1..bottom - 1 {
                let shade = match (row + self.model.tread) % TREAD_FRAMES {
                    0 => LINK,
                    1 => LINK.darker(90),
                    _ => continue,
                };
                self.canvas.rect(self.turned([left, row, right, row + 1]), shade);
            }
        }
    }

    /// A pointed nose from `top` to `bottom`, in stripes of two colours.
    fn cone(&mut self, top: i32, bottom: i32, half_width: i32, colors: [Color; 2]) {
        let size = self.model.size_px;
        let [left, top, _, bottom] = self.pixels([20 - half_width, top, 20 + half_width, bottom]);
        for row in top..bottom {
            let inset = left + (size / 2 - 1 - left) * (bottom - 1 - row) / (bottom - top);
            self.canvas
                .rect(self.turned([inset - 1, row, size - inset + 1, row + 1]), INK.faded(190));
            let color = colors[((row + self.model.tread) / 2 % 2) as usize];
            self.canvas.rect(self.turned([inset, row, size - inset, row + 1]), color);
        }
    }

    fn vents(&mut self, left: i32, rows: [i32; 2], color: Color) {
        if self.model.size_px >= 25 {
            rows.into_iter()
                .for_each(|top| self.flat([left, top, 40 - left, top + 1], color.darker(140)));
        }
    }
}

fn both_sides([left, top, right, bottom]: Part) -> [Part; 2] {
    [[left, top, right, bottom], [40 - right, top, 40 - left, bottom]]
}

fn build(shop: &mut Workshop) {
    let paint = palette::crew(shop.model.crew, shop.model.damage);
    let (hull, bright) = (paint.darker(60), paint.lighter(90));
    match shop.model.crew {
        Crew::Player(player) => {
            shop.treads([0, 3, 9, 40]);
            shop.piece([8, 7, 32, 38], 4, hull);
            shop.vents(13, [33, 35], hull);
            if shop.model.mighty {
                shop.pair([1, 12, 8, 31], 2, paint);
                shop.piece([16, 1, 24, 18], 0, GUNMETAL);
                shop.piece([14, 0, 26, 5], 1, GOLD);
            } else {
                shop.piece([18, 0, 22, 18], 0, palette::PAPER);
            }
            shop.piece([11, 14, 29, 32], if player == Player::One { 9 } else { 2 }, paint);
            match player {
                Player::One => shop.flat([18, 20, 22, 27], INK.faded(200)),
                Player::Two => shop.flat_pair([15, 20, 18, 27], INK.faded(200)),
            }
        }
        Crew::Enemy(TankKind::Normal | TankKind::Grunt) => {
            shop.treads([0, 6, 9, 40]);
            shop.piece([8, 9, 32, 37], 1, hull);
            shop.vents(12, [32, 34], hull);
            shop.piece([18, 0, 22, 17], 0, GUNMETAL);
            shop.piece([12, 15, 28, 30], 2, paint);
            shop.flat([17, 20, 23, 25], hull.darker(70));
        }
        Crew::Enemy(TankKind::Fast | TankKind::Scout) => {
            shop.treads([2, 9, 10, 21]);
            shop.treads([0, 27, 10, 40]);
            shop.cone(0, 14, 9, [bright, bright]);
            shop.piece([11, 14, 29, 38], 3, paint);
            shop.piece([16, 18, 24, 28], 4, INK.lighter(50));
        }
        Crew::Enemy(TankKind::Heavy | TankKind::Brute) => {
            shop.treads([0, 3, 10, 40]);
            shop.piece([6, 8, 34, 38], 2, hull);
            shop.vents(11, [33, 35], hull);
            shop.pair([13, 0, 18, 16], 0, GUNMETAL);
            shop.piece([9, 13, 31, 32], 4, paint);
            shop.piece([16, 19, 24, 27], 4, hull);
        }
        Crew::Enemy(TankKind::Gunner) => {
            shop.treads([4, 12, 12, 40]);
            shop.piece([10, 14, 30, 38], 6, hull);
            shop.pair([3, 0, 7, 16], 0, GUNMETAL);
            shop.pair([0, 13, 10, 26], 3, bright);
            shop.piece([12, 12, 28, 30], 8, paint);
            shop.flat([16, 16, 24, 19], palette::DANGER);
        }
        Crew::Enemy(TankKind::Sapper) => {
            shop.treads([0, 19, 10, 40]);
            shop.cone(0, 18, 16, [GUNMETAL, LINK]);
            shop.piece([8, 18, 32, 38], 3, paint);
            shop.flat_pair([11, 21, 15, 35], INK.faded(200));
            shop.flat([18, 21, 22, 35], INK.faded(200));
        }
        Crew::Enemy(TankKind::Sniper) => {
            shop.treads([0, 22, 8, 40]);
            shop.piece([7, 25, 33, 38], 5, hull);
            shop.piece([19, 0, 21, 26], 0, palette::PAPER);
            shop.piece([17, 2, 23, 6], 0, GUNMETAL);
            shop.piece([13, 19, 27, 35], 7, paint);
            shop.piece([17, 24, 23, 30], 3, palette::DANGER);
        }
        Crew::Enemy(TankKind::Bulwark) => {
            shop.treads([5, 12, 13, 40]);
            shop.piece([11, 10, 29, 38], 2, hull);
            shop.piece([14, 18, 26, 31], 6, paint);
            shop.pair([0, 3, 6, 17], 2, LINK.lighter(50));
            shop.piece([1, 1, 39, 10], 3, GUNMETAL);
            shop.flat([18, 3, 22, 8], INK);
            shop.flat_pair([7, 4, 13, 6], paint);
        }
        Crew::Enemy(
            boss @ (TankKind::Ram
            | TankKind::Mortar
            | TankKind::Hive
            | TankKind::Glacier
            | TankKind::Mantis
            | TankKind::Warlord),
        ) => build_boss(shop, boss, paint),
    }
}

fn build_boss(shop: &mut Workshop, kind: TankKind, paint: Color) {
    let (hull, bright) = (paint.darker(75), paint.lighter(60));
    shop.treads([0, 6, 8, 21]);
    shop.treads([0, 24, 8, 40]);
    let mut core = [17, 21, 23, 27];
    match kind {
        TankKind::Ram | TankKind::Glacier => {
            shop.piece([6, 10, 34, 38], 3, hull);
            shop.vents(11, [34, 36], hull);
            if kind == TankKind::Ram {
                shop.pair([3, 0, 7, 9], 2, palette::PAPER);
                shop.pair([13, 1, 17, 9], 2, palette::PAPER);
                shop.piece([1, 6, 39, 13], 2, GUNMETAL);
            } else {
                shop.cone(0, 15, 19, [palette::PAPER, palette::PAPER.darker(16)]);
                shop.pair([2, 19, 10, 27], 4, bright);
            }
            shop.piece([11, 16, 29, 32], 4, paint);
        }
        TankKind::Mortar => {
            shop.piece([5, 5, 35, 38], 5, hull);
            shop.pair([9, 0, 12, 10], 0, GUNMETAL);
            shop.piece([8, 11, 32, 35], 12, paint);
            shop.piece([12, 15, 28, 31], 8, INK.lighter(25));
            core = [17, 20, 23, 26];
        }
        TankKind::Hive => {
            shop.piece([17, 0, 23, 40], 0, GUNMETAL);
            shop.piece([0, 19, 40, 25], 0, GUNMETAL);
            shop.piece([4, 5, 36, 37], 14, hull);
            for cell in [[10, 9, 19, 17], [6, 17, 14, 26], [10, 26, 19, 34]] {
                shop.pair(cell, 4, paint);
            }
            core = [16, 17, 24, 25];
        }
        TankKind::Mantis => {
            shop.pair([1, 0, 5, 16], 2, palette::PAPER);
            shop.pair([3, 12, 15, 17], 2, bright);
            shop.piece([9, 18, 31, 39], 10, hull);
            shop.vents(14, [32, 35], hull);
            shop.cone(1, 10, 7, [paint, paint]);
            shop.piece([13, 9, 27, 29], 5, paint);
            shop.flat_pair([15, 11, 18, 14], GOLD);
        }
        _ => {
            shop.piece([4, 7, 36, 38], 2, hull);
            shop.pair([9, 1, 13, 16], 0, GUNMETAL);
            shop.piece([17, 0, 23, 16], 0, GUNMETAL);
            shop.pair([1, 28, 10, 37], 4, GOLD.darker(50));
            shop.piece([8, 13, 32, 33], 5, paint);
            shop.flat_pair([11, 16, 14, 30], GOLD);
        }
    }
    shop.piece(core, 4, palette::FLAME.lighter(40));
}
