//! After the last stage: fireworks, and a parade of all that was beaten.

use super::prelude::*;
use crate::map::builtin;
use crate::rules::{Difficulty, TankKind};
use crate::sim::{Crew, Dir, Player};
use crate::view::art::tank::Model;
use crate::view::art::{flag, scatter, tiles};

pub struct Ending {
    difficulty: Difficulty,
    ticks: u32,
}

impl Ending {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, ticks: 0 }
    }

    fn draw_fireworks(&self, canvas: &mut Canvas) {
        for rocket in 0..5 {
            let (round, age) = ((self.ticks + rocket * 22) / 110, (self.ticks + rocket * 22) % 110);
            let random = scatter(rocket as i32, round as i32);
            let center = (40 + (random % 440) as i32, 40 + (random / 440 % 240) as i32);
            let color =
                [palette::GOLD, palette::DANGER, palette::FROST, palette::player(Player::Two)]
                    [random as usize / 7 % 4];
            let (done, color) = (age as f32 / 110.0, color.faded((255 - age * 255 / 110) as u8));
            canvas.glow(center, 60, color.faded(70));
            for spark in 0..48 {
                let (angle, reach) = (
                    spark as f32 * 0.393,
                    (1.0 - (1.0 - done).powi(4)) * (32.0 + 16.0 * (spark / 16) as f32),
                );
                canvas.disc(
                    (
                        center.0 + (angle.cos() * reach) as i32,
                        center.1 + (angle.sin() * reach + done * done * 40.0) as i32,
                    ),
                    2,
                    color,
                );
            }
        }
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
        if self.ticks.is_multiple_of(66) && self.ticks < 600 {
            context.sound(Effect::Explosion);
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        for y in (0..400).step_by(8) {
            canvas.rect(
                Rect::new(0, y, FRAME.w, 8),
                Color::hex(0x070918).mix(Color::hex(0x5a2c50), (y * y / 640) as u8),
            );
        }
        self.draw_fireworks(canvas);
        let meadow = tiles::of(crate::rules::Theme::Meadow);
        for x in (0..FRAME.w).step_by(80) {
            [400, 480].into_iter().for_each(|y| canvas.copy(&meadow.ground, (x, y)));
            canvas.sprite_part(&meadow.wall, Rect::new(0, 0, 80, 15), (x, 392), Color::WHITE);
        }
        flag::draw(canvas, Rect::new(224, 312, 80, 80), false, self.ticks);
        for (x, player) in [150, 330].into_iter().zip(Player::ALL) {
            context.sprites.tank(canvas, Model::new(Crew::Player(player), 40, Dir::Up), (x, 350));
        }
        let beaten = &TankKind::VARIANTS[TankKind::Grunt as usize..];
        for (place, &kind) in (0..).zip(beaten) {
            let (x, size) = (
                (self.ticks + 90 * place) as i32 % (90 * beaten.len() as i32) - 60,
                kind.enemy().size_px,
            );
            context.sprites.tank(
                canvas,
                Model::new(Crew::Enemy(kind), size, Dir::Right),
                Rect::around((x, 441), size, size).corner(),
            );
            canvas.label(
                &strings.enemy(kind).name,
                Rect::around((x, 482), 88, 18),
                QUIET.centered(),
            );
        }
        canvas.label(&strings[Text::EndingTitle], Rect::new(0, 70, FRAME.w, 40), HEADING);
        canvas.paragraph(
            &strings[Text::EndingStory],
            Rect::new(60, 126, 400, 90),
            BODY.centered().shadowed(),
        );
        let stages = (1..=builtin::stage_count())
            .map(|stage| context.progress.result(self.difficulty, stage));
        let earned =
            stages.flat_map(|result| result.medals.each()).filter(|&is_earned| is_earned).count();
        let text = strings.fill(Text::MedalsEarned, &[&earned, &(3 * builtin::stage_count())]);
        canvas.label(&text, Rect::new(0, 226, FRAME.w, 20), ACCENT.centered().shadowed());
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::action(Action::Confirm, Text::Continue)])
    }
}
