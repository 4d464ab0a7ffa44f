//! After the last stage: fireworks, and a parade of all that was beaten.

use super::prelude::*;
use crate::cabinet::widgets::fireworks;
use crate::map::builtin;
use crate::rules::{Difficulty, Role, TankKind};
use crate::sim::{Crew, Dir};
use crate::view::art::flag;
use crate::view::art::tank::Model;
use crate::view::ui::surround;

const HORIZON_Y: i32 = 400;
const FLAG: Rect = Rect::new(240, 352, 40, 40);
const TITLE: Rect = Rect::new(0, 50, FIELD.w, 40);
const STORY: Rect = Rect::new(50, 104, 420, 82);
const MEDAL_COUNT: Rect = Rect::new(0, 214, FIELD.w, 20);
const PARADE_PITCH_PX: u32 = 90;
const BANG_EVERY_TICKS: u32 = 66;
const BANGS_END_TICKS: u32 = 600;

pub struct Ending {
    difficulty: Difficulty,
    ticks: u32,
}

fn draw_scenery(canvas: &mut Canvas, context: &Context) {
    let frame = context.frame;
    let sky = Rect { h: HORIZON_Y - frame.bounds.y, ..frame.bounds };
    let decor = context.decor(Skin::Harbour);
    decor.draw_wall(canvas);
    decor.draw_vista(canvas, sky, 0);
    decor.draw_landmark(canvas, 620, HORIZON_Y);
    surround::draw_ledge(canvas, sky);
    page::draw_footer(canvas, frame);
}

fn campaign_enemies() -> impl Iterator<Item = TankKind> {
    TankKind::VARIANTS.iter().copied().filter(|kind| kind.role() != Role::Classic)
}

impl Ending {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, ticks: 0 }
    }

    fn draw_victors(&self, canvas: &mut Canvas, context: &Context) {
        let bounds = context.frame.bounds;
        page::draw_heroes(canvas, Rect { h: HORIZON_Y - bounds.y, ..bounds });
        flag::draw(canvas, FLAG, false, self.ticks);
    }

    fn draw_parade(&self, canvas: &mut Canvas, context: &Context) {
        let start_x = context.frame.safe_area().x - 60;
        let length_px = PARADE_PITCH_PX * campaign_enemies().count() as u32;
        for (place, kind) in (0..).zip(campaign_enemies()) {
            let driven_px = (self.ticks + PARADE_PITCH_PX * place) % length_px;
            let x = start_x + driven_px as i32;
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
            | Action::Seat(_)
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
        draw_scenery(canvas, context);
        fireworks::draw(canvas, context.frame.safe_area(), self.ticks);
        self.draw_victors(canvas, context);
        self.draw_parade(canvas, context);
        widgets::heading(canvas, &strings[Text::EndingTitle], TITLE);
        widgets::panel(canvas, STORY);
        canvas.paragraph(&strings[Text::EndingStory], STORY.inset(12, 12), BODY.centered());
        Lettering::GILT.draw(canvas, &self.describe_medals(context), MEDAL_COUNT);
    }

    fn hints(&self, _: &Context) -> Hints {
        hints::of(&[hints::action(Action::Confirm, Text::Continue)])
    }
}
