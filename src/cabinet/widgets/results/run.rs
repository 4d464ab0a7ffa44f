//! The end of a Gauntlet run: the builds, what ended it and what it unlocked.

use strum::VariantArray;

use crate::cabinet::context::Context;
use crate::cabinet::widgets::{self, ACCENT, BODY, QUIET};
use crate::gfx::{Canvas, Rect};
use crate::rules::{Chassis, Unlock};
use crate::sim::{Crew, Dir, Killer, Player, Record};
use crate::view::art::perks::Emblem;
use crate::view::art::tank::Model;
use crate::view::art::things::Thing;
use crate::view::ui::{self, icons::Icon};
use crate::view::{Line, Text, player_name};

const LINE_PX: i32 = 22;
const STRIP_PX: i32 = 38;
const COLUMNS: i32 = 16;
const PITCH_PX: i32 = 25;
/// A build with more rows than this is drawn closer together.
const MOST_ROWS: i32 = 2;

pub struct RunSummary {
    pub seed: u64,
    pub is_fatal: bool,
    pub unlocked: Vec<Chassis>,
}

fn rows_of(record: &Record) -> i32 {
    ((record.status.perks.len() as i32 + COLUMNS - 1) / COLUMNS).clamp(1, MOST_ROWS)
}

fn build_height(record: &Record) -> i32 {
    LINE_PX + rows_of(record) * PITCH_PX + 8
}

impl RunSummary {
    pub fn height(&self, records: &[Record]) -> i32 {
        let strips = i32::from(self.is_fatal) + i32::from(!self.unlocked.is_empty());
        records.iter().map(build_height).sum::<i32>() + strips * STRIP_PX + LINE_PX
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, records: &[Record], context: &Context) {
        let strings = context.strings();
        let mut top = area.y;
        let mut next = |h: i32| {
            top += h;
            Rect { y: top - h, h, ..area }
        };
        if self.is_fatal {
            draw_killer(canvas, next(STRIP_PX), records, context);
        }
        for (player, record) in Player::ALL.into_iter().zip(records) {
            draw_build(canvas, next(build_height(record)), player, record, context);
        }
        if let Some(first) = self.unlocked.first() {
            let names: Vec<&str> =
                self.unlocked.iter().map(|&tank| &*strings.chassis(tank).name).collect();
            let strip = next(STRIP_PX).inset(-4, 3);
            widgets::button(canvas, strip, &strings.fill(Text::Unlocked, &[&names.join(", ")]));
            Thing::Icon(first.rules().special).draw(canvas, (strip.x + 20, strip.center().1));
        }
        let foot = next(LINE_PX);
        canvas.label(&strings.fill(Text::SeedIs, &[&self.seed]), foot, QUIET.right());
        if let Some((arenas, tank)) = next_unlock(context.runs.best) {
            let aim = strings.fill(Text::NextUnlock, &[&arenas, &strings.chassis(tank).name]);
            canvas.label(&aim, foot, ACCENT);
        }
    }
}

/// The nearest tank that a longer run than `best` would unlock, and the arenas that it takes.
fn next_unlock(best: u16) -> Option<(u16, Chassis)> {
    let ahead = Chassis::VARIANTS.iter().filter_map(|&tank| match tank.rules().unlock {
        Unlock::Arenas(arenas) if arenas > best => Some((arenas, tank)),
        Unlock::Arenas(_) | Unlock::Medals(_) | Unlock::Nothing => None,
    });
    ahead.min_by_key(|&(arenas, _)| arenas)
}

fn draw_killer(canvas: &mut Canvas, strip: Rect, records: &[Record], context: &Context) {
    let strings = context.strings();
    let killer = records.iter().find_map(|record| record.killer);
    let name = match killer {
        Some(Killer::Enemy(kind)) => &strings.enemy(kind).name,
        Some(Killer::Hazard(hazard)) => &strings.hazard(hazard).name,
        None => &strings.twist(crate::rules::Twist::Shelling).name,
    };
    let text = strings.fill(Text::KilledBy, &[name]);
    let width = crate::gfx::Font::Body.width(&text);
    let line = Rect::around(strip.center(), width + 40, strip.h).moved(0, -3);
    let icon = Rect::around((line.x + 15, line.center().1), 30, 30);
    if let Some(Killer::Enemy(kind)) = killer {
        let size_px = kind.enemy().size_px.min(icon.w);
        let body = Rect::around(icon.center(), size_px, size_px);
        context.sprites.tank(
            canvas,
            Model::new(Crew::Enemy(kind), size_px, Dir::Right),
            body.corner(),
        );
    } else {
        Icon::Skull.draw(canvas, icon.center());
    }
    canvas.label(&text, line, BODY.right());
}

fn draw_build(canvas: &mut Canvas, area: Rect, player: Player, record: &Record, context: &Context) {
    let status = record.status;
    let line = Rect { h: LINE_PX, ..area };
    let kills = context.strings().fill(Text::KillCount, &[&status.kills]);
    canvas.label(&Line::of(format_args!("{}  {kills}", player_name(player))), line, BODY);
    canvas.label(&Line::of(status.score), line, ACCENT.right());
    let well = area.part(-4, LINE_PX, area.w + 8, area.h - LINE_PX - 4);
    ui::well(canvas, well, ui::Tones::MENU, ui::Tones::MENU.well);
    let columns = ((status.perks.len() as i32 + MOST_ROWS - 1) / MOST_ROWS).max(COLUMNS);
    for (index, perk) in (0..).zip(status.perks.iter()) {
        let x = area.x + PITCH_PX / 2 + index % columns * (area.w - PITCH_PX) / (columns - 1);
        Emblem::Perk(perk).draw(canvas, (x, well.y + 14 + PITCH_PX * (index / columns)));
    }
}
