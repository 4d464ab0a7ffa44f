//! The best three, on steps in the arena.

use crate::cabinet::screens::prelude::*;
use crate::sim::Player;
use crate::store::Score;
use crate::view::ui::icons::{PORTRAIT, Portrait};
use crate::view::ui::{self, Tones};

const PICTURE: Rect = Rect::new(314, 62, 392, 392);
const STEP_WIDTH_PX: i32 = 118;

struct Step {
    x: i32,
    height_px: i32,
    metal: Color,
    portrait: Portrait,
}

const STEPS: [Step; 3] = [
    Step { x: 137, height_px: 170, metal: palette::GOLD, portrait: Portrait::Large },
    Step { x: 14, height_px: 130, metal: Color::hex(0xa8b8d0), portrait: Portrait::Medium },
    Step { x: 260, height_px: 100, metal: Color::hex(0xc27046), portrait: Portrait::Small },
];

pub fn draw(canvas: &mut Canvas, game: Game, scores: &[Score], context: &Context) {
    const CROWD_FOOT_PX: i32 = 270;
    canvas.rect(PICTURE, Tones::MENU.wall);
    context.decor(Skin::Arena).draw_vista(canvas, Rect { h: CROWD_FOOT_PX, ..PICTURE }, 0);
    widgets::picture_frame(canvas, PICTURE, false);
    for (place, step) in STEPS.iter().enumerate() {
        let rect =
            PICTURE.part(step.x, PICTURE.h - step.height_px - 10, STEP_WIDTH_PX, step.height_px);
        ui::panel(canvas, rect, Tones::MENU.rimmed(step.metal));
        let line = |y: i32, h: i32| rect.part(4, y, rect.w - 8, h);
        Lettering::HEADING.colored(step.metal).draw(canvas, &Line::of(place + 1), line(8, 30));
        let Some(score) = scores.get(place) else { continue };
        Lettering::LARGE.colored(palette::PAPER).draw(
            canvas,
            &Line::of(score.initials),
            line(44, 26),
        );
        Lettering::GILT.draw(canvas, &Line::of(score.points), line(72, 18));
        let picture = Rect::around((rect.center().0, rect.y - 40), PORTRAIT.w, PORTRAIT.h);
        let portrait = if game == Game::Asteroids { Portrait::Ship } else { step.portrait };
        portrait.draw(canvas, Player::ALL[place], palette::Livery::Standard, picture.center());
        widgets::picture_frame(canvas, picture, place == 0);
    }
}
