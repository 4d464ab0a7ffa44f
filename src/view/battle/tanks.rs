//! A tank, and the signs of the state that it is in.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::BLINK_TICKS;
use crate::gfx::{Canvas, Color, Rect};
use crate::rules::{Armour, Band, Rules, Special, Theme, seconds};
use crate::sim::{Battle, Crew, Dir, Kit, Tank, px};
use crate::view::art::frames::{Cell, Frames, lazy_frames};
use crate::view::art::palette::{DANGER, FLAME, FROST, GOLD, INK, Livery, MUTED, PAPER};
use crate::view::art::sign::{Fire, Sign, draw_ring};
use crate::view::art::tank::{Layers, Model, PLAYER_RIM};
use crate::view::art::{Sprites, pulse};
use crate::view::effects::{Effects, words};
use crate::view::{FIELD, rect_of};

/// Its barrel and its signs reach this far beyond a tank, and a shield further.
const MARGIN_PX: i32 = 12;
const SHIELD_MARGIN_PX: i32 = 20;
/// Parts an enemy's dark outline from dark ground.
const ENEMY_RIM: Color = Color::hex(0xffb088);
const MARK_PULSE_TICKS: u32 = 50;
const ICE: Color = Color::hex(0x9cdcff);
/// Thin enough that a frozen enemy is still red.
const ICE_ALPHA: u8 = 75;
/// Ice blinks for this long before it is gone.
const THAW_TICKS: u16 = seconds(2);
const ARMOUR: Color = Color::hex(0xc8d8f0);
/// Over an enemy that no light falls on.
const DARKNESS: u8 = 150;
const SHIELD: Color = Color::hex(0x35c4ff);
/// Over its last ticks a shield loses this much alpha in each.
const SHIELD_FADE_SPEED: u32 = 8;
const ORBIT_SIGNS: i32 = 3;
const ORBIT_TICKS: u32 = 60;
/// The entry's star swells and shrinks this many times.
const ENTRY_TWINKLES: usize = 2;
/// The ring round it closes in from this far.
const ENTRY_RING_PX: i32 = 10;

const PLAYER_HEADLAMP: Color = Color::hex(0xc8ecff);
const ENEMY_HEADLAMP: Color = Color::hex(0xffa060);

static HEADLAMP: LazyLock<Frames> = lazy_frames!("effects/headlamp", columns: 4);
static ENTRY: LazyLock<Frames> = lazy_frames!("effects/entry", columns: 8);

/// All that a battle's tanks are drawn from.
#[derive(Clone, Copy)]
pub struct Tanks<'a> {
    pub battle: &'a Battle,
    pub sprites: &'a Sprites,
    pub effects: &'a Effects,
    pub clock: u32,
}

/// Signs that go round an ellipse.
struct Orbit {
    center: (i32, i32),
    radius_x: i32,
    radius_y: i32,
    sign: Sign,
}

/// All that is drawn of it.
pub fn bounds(tank: &Tank) -> Rect {
    let margin = if tank.shield_ticks > 0 { SHIELD_MARGIN_PX } else { MARGIN_PX };
    rect_of(tank.area).inset(-margin, -margin)
}

fn is_lurking(boss: &Tank) -> bool {
    boss.is_armoured && boss.boss_phase().is_some_and(|phase| phase.armour == Armour::Cover)
}

/// A boss stands taller than the bushes, unless it lurks in them.
pub fn is_above_foliage(tank: &Tank) -> bool {
    tank.crew.is_boss() && !is_lurking(tank)
}

impl Tanks<'_> {
    pub fn model(self, tank: &Tank) -> Model {
        Model::of(tank).in_livery(Livery::of(self.battle.theme))
    }

    /// Draws those that have entered and are `chosen`, with every shadow below every tank.
    pub fn draw(self, canvas: &mut Canvas, chosen: impl Fn(&Tank) -> bool) {
        let shown =
            self.battle.tanks.iter().filter(|tank| tank.entering_ticks == 0 && chosen(tank));
        for tank in shown.clone() {
            self.draw_headlamp(canvas, tank);
            self.with_layers(canvas, tank, |canvas, layers| layers.draw_shadow(canvas));
        }
        for tank in shown {
            self.with_layers(canvas, tank, |canvas, layers| self.draw_tank(canvas, tank, layers));
            self.draw_signs(canvas, tank);
        }
    }

    /// At night, unless it is in a bush, where its light would give it away.
    fn draw_headlamp(self, canvas: &mut Canvas, tank: &Tank) {
        let is_night = self.battle.theme == Theme::Harbour || self.battle.scenery.is_night;
        if !is_night || self.battle.grid.bush().any_in(&tank.area.cells()) {
            return;
        }
        let color = if tank.crew.is_player() { PLAYER_HEADLAMP } else { ENEMY_HEADLAMP };
        let front = rect_of(tank.area.ahead(tank.dir, 0)).center();
        if self.battle.scenery.is_night && tank.crew.is_player() {
            canvas.glow(front, 64, color.faded(110));
        }
        HEADLAMP.draw_tinted(canvas, Cell { column: tank.dir as usize, row: 0 }, front, color);
    }

    /// Shows where a tank is that cannot itself be seen.
    pub fn draw_marker(self, canvas: &mut Canvas, tank: &Tank) {
        if tank.entering_ticks > 0 {
            draw_entry(canvas, tank);
            return;
        }
        // Partners may see where they are; rivals may not.
        if let Some(player) = tank.crew.player()
            && !self.battle.has_rivals()
            && self.battle.is_hidden(tank.area.middle())
        {
            let color = Livery::of(self.battle.theme).color(player).lighter(110);
            self.with_layers(canvas, tank, |canvas, layers| layers.draw_outline(canvas, color));
        }
    }

    pub fn draw_over_all(self, canvas: &mut Canvas, tank: &Tank) {
        if tank.is_asleep && !self.battle.is_hidden(tank.area) {
            draw_snore(canvas, tank, self.clock);
        }
        if is_lurking(tank) {
            draw_eyes(canvas, rect_of(tank.area).center(), 5);
        }
        if tank.is_aiming && tank.hull().is_none() {
            draw_glowing_gun(canvas, tank);
        }
        let Some(player) = tank.crew.player() else { return };
        let Some(kit) = self.battle.players.get(player.index()).and_then(|status| status.kit)
        else {
            return;
        };
        let rect = self.effects.place_of(tank);
        if self.battle.has_rivals() {
            if self.battle.is_hidden(tank.area) {
                return;
            }
            super::party::draw_tag_over(canvas, self.battle, player, rect);
        }
        if self.effects.is_covering(rect) || self.battle.fire.blazing.any_in(&tank.area.cells()) {
            let color = Livery::of(self.battle.theme).color(player).lighter(110);
            self.with_layers(canvas, tank, |canvas, layers| layers.draw_outline(canvas, color));
        }
        draw_pips(canvas, rect, kit);
        draw_shedding(canvas, rect, kit);
    }

    fn with_layers(self, canvas: &mut Canvas, tank: &Tank, draw: impl FnOnce(&mut Canvas, Layers)) {
        let rect = self.effects.place_of(tank);
        // A barrel or a shadow that stuck out of the bush would give it away.
        let may_hide = match tank.crew {
            Crew::Player(_) => self.battle.has_rivals(),
            Crew::Enemy(kind) => !kind.is_boss(),
        };
        let is_hiding = may_hide && self.battle.is_hidden(tank.area);
        let visible = if is_hiding { rect } else { canvas.clip() };
        canvas.clipped(visible, |canvas| {
            self.sprites.with_layers(self.model(tank), rect, |layers| draw(canvas, layers));
        });
    }

    fn draw_tank(self, canvas: &mut Canvas, tank: &Tank, layers: Layers) {
        if tank.marked {
            layers.draw_outline(canvas, GOLD.lighter(pulse(self.clock, MARK_PULSE_TICKS) / 2));
        }
        let rim = match tank.crew {
            Crew::Player(_) => Some(PLAYER_RIM),
            Crew::Enemy(_) if is_dark(self.battle.theme) && !tank.marked => Some(ENEMY_RIM),
            Crew::Enemy(_) => None,
        };
        if !tank.crew.is_player() && super::night::is_in_the_dark(self.battle, tank) {
            layers.draw_tank(canvas, Some(ENEMY_RIM), 0);
            layers.draw_silhouette(canvas, INK.faded(DARKNESS));
            draw_eyes(
                canvas,
                rect_of(tank.area.moved(tank.dir, tank.area.size[0] / 4)).center(),
                2,
            );
            return;
        }
        layers.draw_tank(canvas, rim, self.effects.recoil_px(tank));
        if tank.is_armoured && !is_lurking(tank) {
            layers.draw_outline(canvas, ARMOUR);
        }
        if self.is_frozen(tank) {
            let is_thawing = self.battle.freeze_ticks < THAW_TICKS;
            let thaw = if is_thawing { pulse(self.clock, BLINK_TICKS) } else { 0 };
            let ice = ICE.faded(u8::MAX - thaw);
            layers.draw_silhouette(canvas, ice.faded(ICE_ALPHA));
            layers.draw_outline(canvas, ice);
        }
    }

    fn is_frozen(self, tank: &Tank) -> bool {
        self.battle.freeze_ticks > 0 && !tank.crew.is_player() && !tank.crew.is_boss()
    }

    fn draw_signs(self, canvas: &mut Canvas, tank: &Tank) {
        let rect = rect_of(tank.area);
        if self.is_frozen(tank) {
            Sign::Ice.draw(canvas, (rect.x + 3, rect.bottom() - 3));
            Sign::Ice.draw(canvas, (rect.right() - 3, rect.bottom() - 5));
            Sign::Glint.draw(canvas, (rect.x + 5, rect.y + 3));
        }
        if tank.crew.is_boss() && Model::of(tank).is_badly_damaged() {
            let (x, y) = rect.center();
            let reach = rect.w / 4;
            Fire::Small.draw(canvas, (x - reach, y - reach / 2), self.clock);
            Fire::Large.draw(canvas, (x + reach, y + reach), self.clock);
        }
        if tank.is_armoured && !is_lurking(tank) {
            Sign::Armour.draw(canvas, (rect.right() - 2, rect.y + 2));
        }
        let is_plated = tank.crew.kind().is_some_and(|kind| tank.hits > kind.enemy().hits);
        if is_plated && !self.battle.is_hidden(tank.area) {
            draw_plating(canvas, rect, tank);
        }
        if tank.marked {
            Sign::Star.draw(canvas, (rect.right() - 2, rect.y));
        }
        if tank.shield_ticks > 0 {
            draw_shield(canvas, tank, self.clock);
        }
        if tank.dazed {
            let center = (rect.center().0, rect.y + 4);
            let stars = Orbit { center, radius_x: rect.w / 3, radius_y: 5, sign: Sign::SmallStar };
            stars.draw(canvas, self.clock);
        }
    }
}

/// A stud for each hit that it can still take.
fn draw_plating(canvas: &mut Canvas, hull: Rect, tank: &Tank) {
    const PITCH_PX: i32 = 5;
    const MOST_STUDS: u8 = 8;
    let studs = i32::from(tank.hits.min(MOST_STUDS));
    let plate = Rect::around((hull.center().0, hull.bottom() + 5), studs * PITCH_PX + 1, 5);
    canvas.rect(plate, INK);
    for stud in 0..studs.min(tank.hits_left.into()) {
        canvas.rect(plate.part(1 + stud * PITCH_PX, 1, PITCH_PX - 1, 3), ARMOUR);
    }
}

fn draw_eyes(canvas: &mut Canvas, (x, y): (i32, i32), radius: i32) {
    for eye in [(x - 2 * radius, y), (x + 2 * radius, y)] {
        canvas.glow(eye, 4 * radius, DANGER);
        canvas.disc(eye, radius, GOLD.lighter(80));
        canvas.rect(Rect::around(eye, radius / 2, 2 * radius), INK);
    }
}

fn draw_snore(canvas: &mut Canvas, tank: &Tank, clock: u32) {
    const SNORE_TICKS: u32 = 100;
    let hull = rect_of(tank.area);
    let lift = i32::from(pulse(clock.wrapping_add(17 * u32::from(tank.id)), SNORE_TICKS)) / 64;
    words::draw_outlined(canvas, "z", (hull.right() - 8, hull.y + 3), PAPER);
    words::draw_outlined(canvas, "Z", (hull.right() - 1, hull.y - 1 - lift), PAPER);
}

/// A ring closes in on a tank that is about to shed its scrap, in time to let go.
fn draw_shedding(canvas: &mut Canvas, hull: Rect, kit: Kit) {
    const SHOWN_AFTER_TICKS: u16 = 20;
    if kit.held_ticks < SHOWN_AFTER_TICKS || Band::of(kit.scrap) == Band::Small {
        return;
    }
    let ticks_to_go = Special::SHED_AFTER_TICKS.saturating_sub(kit.held_ticks);
    let radius = hull.w / 2 + 4 + i32::from(ticks_to_go) / 2;
    let (x, y) = hull.center();
    draw_ring(canvas, (x, y), radius, GOLD);
    for dir in Dir::ALL {
        let (dx, dy) = dir.step();
        Sign::Arrow(dir).draw(canvas, (x - dx * (radius + 8), y - dy * (radius + 8)));
    }
}

fn draw_glowing_gun(canvas: &mut Canvas, tank: &Tank) {
    let (x, y) = rect_of(tank.area.ahead(tank.dir, px(12))).center();
    let muzzle = (x, if tank.dir.axis() == 0 { y - 3 } else { y });
    canvas.glow(muzzle, 17, FLAME);
    canvas.disc(muzzle, 5, DANGER.darker(90));
    canvas.disc(muzzle, 4, GOLD);
    canvas.disc(muzzle, 2, Color::WHITE);
}

/// Under the tank: its scrap towards the next size, and a line that fills as its special recharges.
fn draw_pips(canvas: &mut Canvas, hull: Rect, kit: Kit) {
    const PIPS: i32 = 5;
    const PITCH_PX: i32 = 5;
    let plate = Rect::around((hull.center().0, hull.bottom() + 7), PIPS * PITCH_PX + 1, 5);
    let plate = plate.kept_inside(FIELD.inset(0, 2));
    let held = i32::from(kit.scrap - Band::of(kit.scrap).rules().least_scrap);
    canvas.rect(plate, INK);
    for pip in 0..PIPS {
        let color = if pip < held { GOLD } else { MUTED.darker(130) };
        canvas.rect(plate.part(1 + pip * PITCH_PX, 1, PITCH_PX - 1, 3), color);
    }
    if kit.recharge_ticks > 0 {
        let charged = i32::from(kit.full_recharge_ticks - kit.recharge_ticks);
        let width = (plate.w - 2) * charged / i32::from(kit.full_recharge_ticks);
        canvas.rect(plate.part(0, plate.h, plate.w, 3), INK);
        canvas.rect(plate.part(1, plate.h, width, 2), FROST);
    }
}

const fn is_dark(theme: Theme) -> bool {
    match theme {
        Theme::Harbour | Theme::Jungle | Theme::Foundry => true,
        Theme::Wood | Theme::Arena | Theme::Meadow | Theme::Desert | Theme::Tundra => false,
    }
}

fn draw_shield(canvas: &mut Canvas, tank: &Tank, clock: u32) {
    let hull = rect_of(tank.area);
    let color = if tank.crew.is_player() { SHIELD } else { DANGER };
    let center = hull.center();
    let radius = hull.w * 3 / 4 + 4;
    let alpha = (u32::from(tank.shield_ticks) * SHIELD_FADE_SPEED).min(255) as u8;
    canvas.disc(center, radius, FROST.faded(24).faded(alpha));
    draw_ring(canvas, center, radius, color.faded(alpha));
    if alpha == u8::MAX {
        let glints =
            Orbit { center, radius_x: radius - 2, radius_y: radius - 2, sign: Sign::Glint };
        glints.draw(canvas, clock);
    }
}

/// A four-pointed star, and a ring that closes in on it.
fn draw_entry(canvas: &mut Canvas, tank: &Tank) {
    let rect = rect_of(tank.area);
    let whole_wait = i32::from(Rules::ENTER_TICKS);
    let wait_left = i32::from(tank.entering_ticks).min(whole_wait);
    let waited = whole_wait - wait_left;

    let color = if tank.crew.is_player() { SHIELD } else { DANGER };
    let radius = rect.w / 2 + 2 + ENTRY_RING_PX * wait_left / whole_wait;
    draw_ring(canvas, rect.center(), radius, color.faded((255 * waited / whole_wait) as u8));

    let frame = waited as usize * ENTRY_TWINKLES * ENTRY.columns() / whole_wait as usize;
    let row = if tank.crew.is_player() { 0 } else { 1 };
    ENTRY.draw(canvas, Cell { column: frame % ENTRY.columns(), row }, rect.center());
}

impl Orbit {
    fn draw(&self, canvas: &mut Canvas, clock: u32) {
        let (x, y) = self.center;
        let turned = (clock % ORBIT_TICKS) as f32 / ORBIT_TICKS as f32;
        for place in 0..ORBIT_SIGNS {
            let angle = (turned + place as f32 / ORBIT_SIGNS as f32) * TAU;
            let dx = (angle.cos() * self.radius_x as f32).round() as i32;
            let dy = (angle.sin() * self.radius_y as f32).round() as i32;
            self.sign.draw(canvas, (x + dx, y + dy));
        }
    }
}
