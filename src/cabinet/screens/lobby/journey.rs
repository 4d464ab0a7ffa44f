//! The campaign as a map of its six regions, with a tank that drives to the chosen stage.

use crate::cabinet::screens::prelude::*;
use crate::gfx::Image;
use crate::rules::{Difficulty, Theme};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::sheet;
use crate::view::art::tank::Model;
use crate::view::ui::icons::Icon;

const WORLD_PNG: &[u8] = include_bytes!("../../../../assets/cabinet/world.png");
const STAGES_A_REGION: usize = 6;

struct Region {
    theme: Theme,
    name_at: (i32, i32),
    /// Where its stages lie on the road in the picture. The last is its boss.
    stops: [(i32, i32); STAGES_A_REGION],
}

const REGIONS: [Region; 6] = [
    Region {
        theme: Theme::Meadow,
        name_at: (112, 392),
        stops: [(40, 366), (78, 344), (58, 306), (98, 276), (142, 296), (176, 330)],
    },
    Region {
        theme: Theme::Harbour,
        name_at: (290, 392),
        stops: [(226, 352), (268, 330), (262, 288), (308, 268), (352, 296), (392, 330)],
    },
    Region {
        theme: Theme::Desert,
        name_at: (574, 384),
        stops: [(446, 356), (492, 366), (536, 344), (580, 316), (552, 276), (590, 238)],
    },
    Region {
        theme: Theme::Tundra,
        name_at: (570, 24),
        stops: [(596, 182), (556, 158), (588, 118), (548, 84), (502, 100), (466, 136)],
    },
    Region {
        theme: Theme::Jungle,
        name_at: (300, 194),
        stops: [(414, 158), (372, 176), (334, 146), (362, 106), (318, 80), (272, 110)],
    },
    Region {
        theme: Theme::Foundry,
        name_at: (66, 30),
        stops: [(216, 138), (178, 170), (130, 176), (84, 160), (62, 122), (104, 100)],
    },
];

/// Where no more than this of the world is cut off, it stays put.
const LEAST_SCROLL_PX: i32 = 10;
const STOP_RADIUS_PX: i32 = 10;
const BOSS_RADIUS_PX: i32 = 12;
const STAR_PITCH_PX: i32 = 10;
const TANK_PX: i32 = 20;
/// The tank waits above its stop, so that the number can be read.
const TANK_LIFT_PX: i32 = 20;
/// In stages a tick.
const LEAST_SPEED: f32 = 0.09;
/// Each tick, it drives at least one part in this many of the way that is left.
const HURRY: f32 = 7.0;

pub struct Journey {
    world: Image,
    /// How far along the road the tank is, in stages from the first.
    driven: f32,
    dir: Dir,
}

/// Which part of the world is seen, and where.
#[derive(Clone, Copy)]
pub struct Window {
    area: Rect,
    /// Where the world's corner lies in the frame.
    origin: (i32, i32),
}

fn stops() -> impl Iterator<Item = (i32, i32)> {
    REGIONS.iter().flat_map(|region| region.stops)
}

fn stop(index: usize) -> (i32, i32) {
    stops().take(index + 1).last().unwrap_or_default()
}

fn dir_towards(dx: i32, dy: i32) -> Dir {
    if dx.abs() >= dy.abs() {
        if dx < 0 { Dir::Left } else { Dir::Right }
    } else if dy < 0 {
        Dir::Up
    } else {
        Dir::Down
    }
}

impl Window {
    fn place(self, (x, y): (i32, i32)) -> (i32, i32) {
        (self.origin.0 + x, self.origin.1 + y)
    }

    /// Counted from 0.
    pub fn stage_at(self, at: (i32, i32)) -> Option<usize> {
        const TARGET_PX: i32 = 34;
        let is_hit = |stop| Rect::around(self.place(stop), TARGET_PX, TARGET_PX).contains(at);
        stops().position(is_hit).filter(|_| self.area.contains(at))
    }
}

impl Journey {
    /// The tank stands at the stage that has this index.
    pub fn new(index: usize) -> Self {
        Self { world: sheet::decode(WORLD_PNG), driven: index as f32, dir: Dir::Right }
    }

    /// As much of the world as fits in `area`, about the chosen stage.
    pub fn window(&self, area: Rect, chosen: usize) -> Window {
        let (x, y) = stop(chosen);
        let about_stop = Rect::around((x, y - TANK_LIFT_PX / 2), area.w, area.h);
        let world = self.world.bounds();
        let mut seen = about_stop.kept_inside(world);
        let middle = Rect::around(world.center(), area.w, area.h);
        if middle.x < LEAST_SCROLL_PX {
            seen.x = middle.x;
        }
        if middle.y < LEAST_SCROLL_PX {
            seen.y = middle.y;
        }
        Window { area, origin: (area.x - seen.x, area.y - seen.y) }
    }

    pub fn drive_to(&mut self, chosen: usize) {
        let left = chosen as f32 - self.driven;
        if left == 0.0 {
            return;
        }
        let (from_x, from_y) = self.tank_center();
        let speed = (left.abs() / HURRY).max(LEAST_SPEED);
        if left.abs() <= speed {
            self.driven = chosen as f32;
            return;
        }
        self.driven += speed.copysign(left);
        let (x, y) = self.tank_center();
        self.dir = dir_towards(x - from_x, y - from_y);
    }

    fn tank_center(&self) -> (i32, i32) {
        let (from_x, from_y) = stop(self.driven as usize);
        let (to_x, to_y) = stop(self.driven as usize + 1);
        let between = |from: i32, to: i32| from + ((to - from) as f32 * self.driven.fract()) as i32;
        (between(from_x, to_x), between(from_y, to_y))
    }

    pub fn draw_world(
        &self,
        canvas: &mut Canvas,
        window: Window,
        chosen: usize,
        difficulty: Difficulty,
        context: &Context,
    ) {
        canvas.clipped(window.area, |canvas| {
            canvas.copy(&self.world, window.origin);
            for region in &REGIONS {
                let name = Line::capitals(context.strings().theme(region.theme));
                Lettering::PLAIN.draw(
                    canvas,
                    &name,
                    Rect::around(window.place(region.name_at), 120, 18),
                );
            }
            for (index, stop) in stops().enumerate() {
                draw_stop(
                    canvas,
                    window.place(stop),
                    index + 1,
                    index == chosen,
                    difficulty,
                    context,
                );
            }
        });
        widgets::picture_frame(canvas, window.area, false);
    }

    pub fn draw_tank(&self, canvas: &mut Canvas, window: Window, context: &Context) {
        let body = Rect::around(window.place(self.tank_center()), TANK_PX, TANK_PX);
        let model = Model::new(Crew::Player(Player::One), TANK_PX, self.dir);
        canvas.clipped(window.area, |canvas| {
            context.sprites.tank(canvas, model, body.moved(0, -TANK_LIFT_PX).corner());
        });
    }
}

fn draw_stop(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    stage: usize,
    is_chosen: bool,
    difficulty: Difficulty,
    context: &Context,
) {
    const LOCKED: Color = Color::hex(0x4e485c);
    const WON: Color = Color::hex(0x1f78e6);
    const OPEN: Color = Color::hex(0xda3038);
    let medals = context.progress.result(difficulty, stage).medals;
    let is_locked = stage > context.progress.furthest();
    let is_boss = stage.is_multiple_of(STAGES_A_REGION);
    let radius = if is_boss { BOSS_RADIUS_PX } else { STOP_RADIUS_PX };
    let color = if is_locked {
        LOCKED
    } else if medals.cleared {
        WON
    } else {
        OPEN
    };
    if is_chosen {
        canvas.disc((x, y), radius + 5, palette::INK);
        canvas.disc((x, y), radius + 4, palette::GOLD);
    }
    canvas.disc((x, y), radius + 1, palette::INK);
    canvas.disc((x, y), radius, color.lighter(130));
    canvas.disc((x, y + 1), radius - 1, color);
    if is_boss {
        Icon::Skull.draw(canvas, (x, y));
    } else if is_locked {
        Icon::Padlock.draw(canvas, (x, y));
    } else {
        Lettering::PLAIN.draw(canvas, &Line::of(stage), Rect::around((x, y), 24, 18));
    }
    if medals.cleared {
        for (column, is_earned) in (-1..).zip(medals.each()) {
            let star = if is_earned { Icon::Star } else { Icon::NoStar };
            star.draw(canvas, (x + STAR_PITCH_PX * column, y + radius + 4));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::builtin;

    #[test]
    fn every_stage_has_a_stop_in_its_own_region() {
        let themes = REGIONS.iter().flat_map(|region| [region.theme; STAGES_A_REGION]);
        let stage_themes =
            builtin::of(crate::rules::RuleSet::Campaign).map(|stage| stage.map().theme());
        assert_eq!(themes.collect::<Vec<_>>(), stage_themes.collect::<Vec<_>>());
    }

    #[test]
    fn the_tank_reaches_any_stage_within_a_second() {
        for (from, to) in [(0, 1), (0, 35), (35, 0), (7, 6)] {
            let mut journey = Journey::new(from);
            for _ in 0..60 {
                journey.drive_to(to);
            }
            assert_eq!(journey.tank_center(), stop(to));
        }
    }
}
