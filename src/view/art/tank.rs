//! Tanks: the shape of each kind, and its shadow and damage.

use super::palette::{self, DANGER, FLAME, GOLD, INK, PAPER};
use super::scatter;
use super::tank_painter::{GRID, LINK, Part, TREAD_FRAMES, TankPainter};
use crate::gfx::{Canvas, Color, Image, Rect, TRANSPARENT};
use crate::rules::TankKind;
use crate::sim::{Crew, Dir, Player, Tank};
use crate::view::rect_of;

const SHADOW_PX: i32 = 3;
/// Links move this many times slower than the ground, because at its speed they would strobe.
const TREAD_SLOWDOWN: i32 = 3;
const DAMAGE_LEVELS: u32 = 3;
const SCORCHES_A_LEVEL: i32 = 2;
/// On the grid, in the order in which they appear.
const SCORCH_CENTERS: [(i32, i32); 4] = [(13, 27), (27, 15), (27, 29), (13, 15)];
const GUNMETAL: Color = Color::hex(0xc9cfdb);
const MARKING: Color = INK.faded(200);
const BOSS_CORE: Color = FLAME.lighter(40);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Model {
    pub crew: Crew,
    pub size_px: i32,
    pub dir: Dir,
    tread_frame: i32,
    damage: u8,
    mighty: bool,
}

impl Model {
    pub const fn new(crew: Crew, size_px: i32, dir: Dir) -> Self {
        Self { crew, size_px, dir, tread_frame: 0, damage: 0, mighty: false }
    }

    pub fn of(tank: &Tank) -> Self {
        let rect = rect_of(tank.area);
        let position = [rect.x, rect.y][tank.dir.axis()];
        let travelled = position * tank.dir.sign() / TREAD_SLOWDOWN;
        Self {
            tread_frame: travelled.rem_euclid(TREAD_FRAMES),
            damage: damage_level(tank),
            mighty: tank.mighty,
            ..Self::new(tank.crew, rect.w, tank.dir)
        }
    }

    pub const fn is_damaged(self) -> bool {
        self.damage > 0
    }
}

/// Any tank but a boss shows its very first hit.
fn damage_level(tank: &Tank) -> u8 {
    let hits_taken = u32::from(tank.hits - tank.hits_left);
    let level = (hits_taken * DAMAGE_LEVELS / u32::from(tank.hits)) as u8;
    if hits_taken > 0 && !tank.crew.is_boss() { level.max(1) } else { level }
}

pub(super) fn paint(model: Model) -> Image {
    let size = model.size_px;
    let mut body = Image::painted(size, size, |canvas| paint_body(canvas, model));
    paint_damage(&mut body, model);
    let shadow_offset = (size / 12).clamp(1, SHADOW_PX);
    Image::painted(size + SHADOW_PX, size + SHADOW_PX, |canvas| {
        canvas.tinted(&body, (shadow_offset, shadow_offset), Color::BLACK.faded(120));
        canvas.sprite(&body, (0, 0));
    })
}

/// Soot and cracks, so that damage shows in more than colour.
fn paint_damage(body: &mut Image, model: Model) {
    let size = model.size_px;
    let scorches = Image::painted(size, size, |canvas| {
        for number in 0..SCORCHES_A_LEVEL * i32::from(model.damage) {
            paint_scorch(canvas, number, size);
        }
    });
    let on_body = Image::from_fn(size, size, |x, y| {
        let [.., alpha] = body.get(x, y);
        if alpha == 255 { scorches.get(x, y) } else { TRANSPARENT }
    });
    body.canvas().sprite(&on_body, (0, 0));
}

/// A sooty hole, and a crack that wanders up or down from it.
fn paint_scorch(canvas: &mut Canvas, number: i32, tank_size: i32) {
    let (grid_x, grid_y) = SCORCH_CENTERS[number as usize];
    let mut x = grid_x * tank_size / GRID;
    let mut y = grid_y * tank_size / GRID;
    let hole = Rect::around((x, y), tank_size / 12, tank_size / 12);
    canvas.disc((x, y), tank_size / 8, INK.faded(130));
    canvas.rect(hole, INK);
    let dy = if number % 2 == 0 { -1 } else { 1 };
    for step in 0..tank_size / 4 {
        x += (scatter(number, step) % 3) as i32 - 1;
        y += dy;
        canvas.rect(Rect::new(x, y, 1, 1), if step == 0 { FLAME } else { INK });
    }
}

#[derive(Clone, Copy)]
struct Colors {
    main: Color,
    hull: Color,
    bright: Color,
}

impl Colors {
    fn of(model: Model) -> Self {
        let main = palette::crew(model.crew, model.damage);
        if model.crew.is_boss() {
            Self { main, hull: main.darker(75), bright: main.lighter(60) }
        } else {
            Self { main, hull: main.darker(60), bright: main.lighter(90) }
        }
    }
}

fn paint_body(canvas: &mut Canvas, model: Model) {
    let Model { size_px, dir, tread_frame, .. } = model;
    let painter = &mut TankPainter { canvas, size_px, dir, tread_frame };
    let colors = Colors::of(model);
    match model.crew {
        Crew::Player(player) => paint_player(painter, colors, player, model.mighty),
        Crew::Enemy(TankKind::Normal | TankKind::Grunt) => paint_grunt(painter, colors),
        Crew::Enemy(TankKind::Fast | TankKind::Scout) => paint_scout(painter, colors),
        Crew::Enemy(TankKind::Heavy | TankKind::Brute) => paint_brute(painter, colors),
        Crew::Enemy(TankKind::Gunner) => paint_gunner(painter, colors),
        Crew::Enemy(TankKind::Sapper) => paint_sapper(painter, colors),
        Crew::Enemy(TankKind::Sniper) => paint_sniper(painter, colors),
        Crew::Enemy(TankKind::Bulwark) => paint_bulwark(painter, colors),
        Crew::Enemy(TankKind::Ram) => paint_ram(painter, colors),
        Crew::Enemy(TankKind::Mortar) => paint_mortar(painter, colors),
        Crew::Enemy(TankKind::Hive) => paint_hive(painter, colors),
        Crew::Enemy(TankKind::Glacier) => paint_glacier(painter, colors),
        Crew::Enemy(TankKind::Mantis) => paint_mantis(painter, colors),
        Crew::Enemy(TankKind::Warlord) => paint_warlord(painter, colors),
    }
}

fn paint_player(painter: &mut TankPainter, colors: Colors, player: Player, mighty: bool) {
    let hull = Part::new(8, 7, 32, 38).rounded(4);
    let turret = Part::new(11, 14, 29, 32);
    painter.treads(Part::new(0, 3, 9, 40));
    painter.raised(hull, colors.hull);
    painter.vents(Part::new(13, 33, 27, 36), colors.hull);
    if mighty {
        let side_armor = Part::new(1, 12, 8, 31).rounded(2);
        let barrel = Part::new(16, 1, 24, 18);
        let muzzle = Part::new(14, 0, 26, 5).rounded(1);
        painter.raised_pair(side_armor, colors.main);
        painter.raised(barrel, GUNMETAL);
        painter.raised(muzzle, GOLD);
    } else {
        let barrel = Part::new(18, 0, 22, 18);
        painter.raised(barrel, PAPER);
    }
    // Players differ in more than colour.
    match player {
        Player::One => {
            let stripe = Part::new(18, 20, 22, 27);
            painter.raised(turret.rounded(9), colors.main);
            painter.flat(stripe, MARKING);
        }
        Player::Two | Player::Three | Player::Four => {
            let stripe = Part::new(15, 20, 18, 27);
            painter.raised(turret.rounded(2), colors.main);
            painter.flat_pair(stripe, MARKING);
        }
    }
}

fn paint_grunt(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(8, 9, 32, 37).rounded(1);
    let barrel = Part::new(18, 0, 22, 17);
    let turret = Part::new(12, 15, 28, 30).rounded(2);
    let hatch = Part::new(17, 20, 23, 25);
    painter.treads(Part::new(0, 6, 9, 40));
    painter.raised(hull, colors.hull);
    painter.vents(Part::new(12, 32, 28, 35), colors.hull);
    painter.raised(barrel, GUNMETAL);
    painter.raised(turret, colors.main);
    painter.flat(hatch, colors.hull.darker(70));
}

fn paint_scout(painter: &mut TankPainter, colors: Colors) {
    let nose = Part::new(11, 0, 29, 14);
    let hull = Part::new(11, 14, 29, 38).rounded(3);
    let cockpit = Part::new(16, 18, 24, 28).rounded(4);
    painter.treads(Part::new(2, 9, 10, 21));
    painter.treads(Part::new(0, 27, 10, 40));
    painter.cone(nose, [colors.bright; 2]);
    painter.raised(hull, colors.main);
    painter.raised(cockpit, INK.lighter(50));
}

fn paint_brute(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(6, 8, 34, 38).rounded(2);
    let barrel = Part::new(13, 0, 18, 16);
    let turret = Part::new(9, 13, 31, 32).rounded(4);
    let hatch = Part::new(16, 19, 24, 27).rounded(4);
    painter.treads(Part::new(0, 3, 10, 40));
    painter.raised(hull, colors.hull);
    painter.vents(Part::new(11, 33, 29, 36), colors.hull);
    painter.raised_pair(barrel, GUNMETAL);
    painter.raised(turret, colors.main);
    painter.raised(hatch, colors.hull);
}

fn paint_gunner(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(10, 14, 30, 38).rounded(6);
    let barrel = Part::new(3, 0, 7, 16);
    let gun_pod = Part::new(0, 13, 10, 26).rounded(3);
    let turret = Part::new(12, 12, 28, 30).rounded(8);
    let visor = Part::new(16, 16, 24, 19);
    painter.treads(Part::new(4, 12, 12, 40));
    painter.raised(hull, colors.hull);
    painter.raised_pair(barrel, GUNMETAL);
    painter.raised_pair(gun_pod, colors.bright);
    painter.raised(turret, colors.main);
    painter.flat(visor, DANGER);
}

fn paint_sapper(painter: &mut TankPainter, colors: Colors) {
    let drill = Part::new(4, 0, 36, 18);
    let hull = Part::new(8, 18, 32, 38).rounded(3);
    let side_stripe = Part::new(11, 21, 15, 35);
    let middle_stripe = Part::new(18, 21, 22, 35);
    painter.treads(Part::new(0, 19, 10, 40));
    painter.cone(drill, [GUNMETAL, LINK]);
    painter.raised(hull, colors.main);
    painter.flat_pair(side_stripe, MARKING);
    painter.flat(middle_stripe, MARKING);
}

fn paint_sniper(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(7, 25, 33, 38).rounded(5);
    let barrel = Part::new(19, 0, 21, 26);
    let muzzle = Part::new(17, 2, 23, 6);
    let turret = Part::new(13, 19, 27, 35).rounded(7);
    let lens = Part::new(17, 24, 23, 30).rounded(3);
    painter.treads(Part::new(0, 22, 8, 40));
    painter.raised(hull, colors.hull);
    painter.raised(barrel, PAPER);
    painter.raised(muzzle, GUNMETAL);
    painter.raised(turret, colors.main);
    painter.raised(lens, DANGER);
}

fn paint_bulwark(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(11, 10, 29, 38).rounded(2);
    let turret = Part::new(14, 18, 26, 31).rounded(6);
    let side_shield = Part::new(0, 3, 6, 17).rounded(2);
    let shield = Part::new(1, 1, 39, 10).rounded(3);
    let gun_port = Part::new(18, 3, 22, 8);
    let stripe = Part::new(7, 4, 13, 6);
    painter.treads(Part::new(5, 12, 13, 40));
    painter.raised(hull, colors.hull);
    painter.raised(turret, colors.main);
    painter.raised_pair(side_shield, LINK.lighter(50));
    painter.raised(shield, GUNMETAL);
    painter.flat(gun_port, INK);
    painter.flat_pair(stripe, colors.main);
}

fn paint_boss_treads(painter: &mut TankPainter) {
    painter.treads(Part::new(0, 6, 8, 21));
    painter.treads(Part::new(0, 24, 8, 40));
}

fn paint_ram(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(6, 10, 34, 38).rounded(3);
    let outer_spike = Part::new(3, 0, 7, 9).rounded(2);
    let inner_spike = Part::new(13, 1, 17, 9).rounded(2);
    let bumper = Part::new(1, 6, 39, 13).rounded(2);
    let turret = Part::new(11, 16, 29, 32).rounded(4);
    let core = Part::new(17, 21, 23, 27).rounded(4);
    paint_boss_treads(painter);
    painter.raised(hull, colors.hull);
    painter.vents(Part::new(11, 34, 29, 37), colors.hull);
    painter.raised_pair(outer_spike, PAPER);
    painter.raised_pair(inner_spike, PAPER);
    painter.raised(bumper, GUNMETAL);
    painter.raised(turret, colors.main);
    painter.raised(core, BOSS_CORE);
}

fn paint_mortar(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(5, 5, 35, 38).rounded(5);
    let barrel = Part::new(9, 0, 12, 10);
    let tube = Part::new(8, 11, 32, 35).rounded(12);
    let bore = Part::new(12, 15, 28, 31).rounded(8);
    let core = Part::new(17, 20, 23, 26).rounded(4);
    paint_boss_treads(painter);
    painter.raised(hull, colors.hull);
    painter.raised_pair(barrel, GUNMETAL);
    painter.raised(tube, colors.main);
    painter.raised(bore, INK.lighter(25));
    painter.raised(core, BOSS_CORE);
}

fn paint_hive(painter: &mut TankPainter, colors: Colors) {
    let long_barrel = Part::new(17, 0, 23, 40);
    let cross_barrel = Part::new(0, 19, 40, 25);
    let hull = Part::new(4, 5, 36, 37).rounded(14);
    let front_cell = Part::new(10, 9, 19, 17).rounded(4);
    let middle_cell = Part::new(6, 17, 14, 26).rounded(4);
    let rear_cell = Part::new(10, 26, 19, 34).rounded(4);
    let core = Part::new(16, 17, 24, 25).rounded(4);
    paint_boss_treads(painter);
    painter.raised(long_barrel, GUNMETAL);
    painter.raised(cross_barrel, GUNMETAL);
    painter.raised(hull, colors.hull);
    painter.raised_pair(front_cell, colors.main);
    painter.raised_pair(middle_cell, colors.main);
    painter.raised_pair(rear_cell, colors.main);
    painter.raised(core, BOSS_CORE);
}

fn paint_glacier(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(6, 10, 34, 38).rounded(3);
    let plough = Part::new(1, 0, 39, 15);
    let side_pod = Part::new(2, 19, 10, 27).rounded(4);
    let turret = Part::new(11, 16, 29, 32).rounded(4);
    let core = Part::new(17, 21, 23, 27).rounded(4);
    paint_boss_treads(painter);
    painter.raised(hull, colors.hull);
    painter.vents(Part::new(11, 34, 29, 37), colors.hull);
    painter.cone(plough, [PAPER, PAPER.darker(16)]);
    painter.raised_pair(side_pod, colors.bright);
    painter.raised(turret, colors.main);
    painter.raised(core, BOSS_CORE);
}

fn paint_mantis(painter: &mut TankPainter, colors: Colors) {
    let claw = Part::new(1, 0, 5, 16).rounded(2);
    let arm = Part::new(3, 12, 15, 17).rounded(2);
    let abdomen = Part::new(9, 18, 31, 39).rounded(10);
    let head = Part::new(13, 1, 27, 10);
    let thorax = Part::new(13, 9, 27, 29).rounded(5);
    let eye = Part::new(15, 11, 18, 14);
    let core = Part::new(17, 21, 23, 27).rounded(4);
    paint_boss_treads(painter);
    painter.raised_pair(claw, PAPER);
    painter.raised_pair(arm, colors.bright);
    painter.raised(abdomen, colors.hull);
    painter.vents(Part::new(14, 32, 26, 36), colors.hull);
    painter.cone(head, [colors.main; 2]);
    painter.raised(thorax, colors.main);
    painter.flat_pair(eye, GOLD);
    painter.raised(core, BOSS_CORE);
}

fn paint_warlord(painter: &mut TankPainter, colors: Colors) {
    let hull = Part::new(4, 7, 36, 38).rounded(2);
    let side_barrel = Part::new(9, 1, 13, 16);
    let main_barrel = Part::new(17, 0, 23, 16);
    let rear_pod = Part::new(1, 28, 10, 37).rounded(4);
    let turret = Part::new(8, 13, 32, 33).rounded(5);
    let stripe = Part::new(11, 16, 14, 30);
    let core = Part::new(17, 21, 23, 27).rounded(4);
    paint_boss_treads(painter);
    painter.raised(hull, colors.hull);
    painter.raised_pair(side_barrel, GUNMETAL);
    painter.raised(main_barrel, GUNMETAL);
    painter.raised_pair(rear_pod, GOLD.darker(50));
    painter.raised(turret, colors.main);
    painter.flat_pair(stripe, GOLD);
    painter.raised(core, BOSS_CORE);
}
