//! After the last stage: fireworks, and a parade of all that was beaten.

use super::prelude::*;
use crate::cabinet::widgets::fireworks;
use crate::map::builtin;
use crate::rules::{Difficulty, Role, TankKind};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::flag;
use crate::view::art::tank::Model;

const HORIZON_Y: i32 = 400;
const FLAG: Rect = Rect::new(224, 312, 80, 80);
const TITLE: Rect = Rect::new(0, 70, FRAME.w, 40);
const STORY: Rect = Rect::new(60, 126, 400, 90);
const MEDAL_COUNT: Rect = Rect::new(0, 226, FRAME.w, 20);
const PARADE_PITCH_PX: u32 = 90;
const BANG_EVERY_TICKS: u32 = 66;
const BANGS_END_TICKS: u32 = 600;

pub struct Ending {
    difficulty: Difficulty,
    ticks: u32,
}

fn draw_sky(canvas: &mut Canvas) {
    const ZENITH: Color = Color::hex(0x070918);
    const DUSK: Color = Color::hex(0x5a2c50);
    const BAND_PX: i32 = 8;
    for y in (0..HORIZON_Y).step_by(BAND_PX as usize) {
        let dusk_share = (y * y / 640) as u8;
        canvas.rect(Rect::new(0, y, FRAME.w, BAND_PX), ZENITH.mix(DUSK, dusk_share));
    }
}

fn draw_ground(canvas: &mut Canvas) {
    canvas.rect(Rect::new(0, HORIZON_Y, 520, 120), Color::hex(0x164a3c));
}

fn campaign_enemies() -> impl Iterator<Item = TankKind> {
    TankKind::VARIANTS.iter().copied().filter(|kind| kind.role() != Role::Classic)
}

impl Ending {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, ticks: 0 }
    }

    fn draw_victors(&self, canvas: &mut Canvas, context: &Context) {
        flag::draw(canvas, FLAG, false, self.ticks);
        for (x, player) in [(150, Player::One), (330, Player::Two)] {
            context.sprites.tank(canvas, Model::new(Crew::Player(player), 40, Dir::Up), (x, 350));
        }
    }

    fn draw_parade(&self, canvas: &mut Canvas, context: &Context) {
        const START_X: i32 = -60;
        let length_px = PARADE_PITCH_PX * campaign_enemies().count() as u32;
        for (place, kind) in (0..).zip(campaign_enemies()) {
            let driven_px = (self.ticks + PARADE_PITCH_PX * place) % length_px;
            let x = START_X + driven_px as i32;
            let size = kind.enemy().size_px;
            let body = Rect::around((x, 441), size, size);
            let model = Model::new(Crew::Enemy(kind), size, Dir::Right);
            context.sprites.tank(canvas, model, body.corner());
            let name = &context.strings().enemy(kind).name;
            canvas.label(name, Rect::around((x, 482), 88, 18), QUIET.centered());
        }
    }

    fn describe_medals(&self, context: &Context) -> Line {
        let mut earned = 0;
        let mut total = 0;
        for stage in 1..=builtin::stage_count() {
            let medals = context.progress.result(self.difficulty, stage).medals.each();
            earned += medals.iter().filter(|&&is_earned| is_earned).count();
            total += medals.len();
        }
        context.strings().fill(Text::MedalsEarned, &[&earned, &total])
    }
}

impl Screen for Ending {
    fn needs(&self) -> Needs {
        Needs::menu("ending")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Nav {
        match action {
            Action::Confirm | Action::Back => back(context),
            Action::Alternate
            | Action::Browse(_)
            | Action::Type(_)
            | Action::Editor(_)
            | Action::OtherKey(_)
            | Action::Interrupt => Nav::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Nav {
        self.ticks += 1;
        if self.ticks.is_multiple_of(BANG_EVERY_TICKS) && self.ticks < BANGS_END_TICKS {
            context.sound(Effect::Explosion);
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        draw_sky(canvas);
        fireworks::draw(canvas, self.ticks);
        draw_ground(canvas);
        self.draw_victors(canvas, context);
        self.draw_parade(canvas, context);
        canvas.label(&strings[Text::EndingTitle], TITLE, HEADING);
        canvas.paragraph(&strings[Text::EndingStory], STORY, BODY.centered().shadowed());
        canvas.label(&self.describe_medals(context), MEDAL_COUNT, ACCENT.centered().shadowed());
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::action(Action::Confirm, Text::Continue)])
    }
}
