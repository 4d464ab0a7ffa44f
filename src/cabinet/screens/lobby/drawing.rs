//! How the lobby looks.

use super::layout::Layout;
use super::{Lobby, card};
use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::banners;
use crate::cabinet::widgets::key_help::Buttons;
use crate::store::Keys;
use crate::view::art::scatter;
use crate::view::ui::icons::Icon;

impl Lobby {
    /// All but the preview and the tank on the road.
    pub(super) fn paint_still_parts(&self, canvas: &mut Canvas, context: &Context) {
        let layout = Layout::of(context.frame);
        let skin = match &self.map {
            Ok(Some(map)) => Skin::of_theme(map.theme()),
            Ok(None) | Err(_) => Skin::Space,
        };
        page::draw_bare(canvas, skin, context);
        self.draw_chooser(canvas, layout.chooser, context);
        page::draw_heading(canvas, &context.strings().game(self.game).name, layout.heading);
        canvas.rect(layout.picture, palette::INK);
        widgets::picture_frame(canvas, layout.picture, false);
        self.draw_card(canvas, layout, context);
        widgets::panel(canvas, layout.menu.inset(-7, -5).moved(0, 1));
        self.menu.draw(canvas, &self.rows(context));
        self.draw_start(canvas, layout.start, context);
    }

    pub(super) fn draw_moving_parts(&self, canvas: &mut Canvas, context: &Context) {
        let picture = Layout::of(context.frame).picture;
        if let Some(preview) = &self.preview {
            canvas.copy(preview.picture(), picture.corner());
        }
        if self.is_locked(context) {
            canvas.rect(picture, palette::INK.faded(150));
            Icon::Padlock.draw(canvas, picture.center());
        }
        if let Some((journey, window)) = self.journey_in_view(context) {
            journey.draw_tank(canvas, window, context);
        }
    }

    fn draw_chooser(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let Some(carousel) = &self.carousel else {
            self.draw_briefing(canvas, area, context);
            return;
        };
        match self.journey_in_view(context) {
            Some((journey, window)) => {
                journey.draw_world(canvas, window, carousel.selected, self.difficulty, context);
            }
            None => carousel.draw(canvas, area, context),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let area = layout.card;
        card::draw_panel(canvas, area, &self.title(context));
        match &self.map {
            Ok(map) => {
                card::draw_about(canvas, area, self.game, map.as_ref(), self.stage(), context)
            }
            Err(error) => {
                widgets::broken(
                    canvas,
                    layout.picture,
                    card::text_area(area),
                    error,
                    context.strings(),
                );
                return;
            }
        }
        match (self.stage(), &self.map) {
            (Some(stage), Ok(Some(map))) => {
                let result = context.progress.result(self.difficulty, stage);
                card::draw_medals(canvas, area, result, map.feat(), context);
            }
            _ => card::draw_podium(canvas, area, &self.table, context),
        }
    }

    fn draw_start(&self, canvas: &mut Canvas, rect: Rect, context: &Context) {
        let strings = context.strings();
        if self.map.is_ok() && !self.is_locked(context) {
            widgets::button(canvas, rect, &strings[Text::Start]);
            return;
        }
        let why_not = &strings[if self.map.is_ok() { Text::Locked } else { Text::Broken }];
        widgets::well(canvas, rect);
        let width = rect.w - 12;
        let height = Font::Body.wrap(why_not, width).count() as i32 * Canvas::LINE_PITCH;
        canvas.paragraph(why_not, Rect::around(rect.center(), width, height), ACCENT.centered());
    }

    /// Where there are no maps to choose from, there is room for the rules and the keys.
    fn draw_briefing(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        const ROCKS_SHOWN: i32 = 9;
        const PANEL_PX: i32 = 96;
        let panel = area.part(0, area.h - PANEL_PX, area.w, PANEL_PX);
        let players = &Keys::PLAYERS[..self.company.players_at_keyboard()];
        if area.h > PANEL_PX {
            let postcard = area.part(4, 58, area.w - 8, area.h - PANEL_PX - 70);
            page::draw_postcard(canvas, postcard, Skin::Space, None, context);
            for rock in 0..ROCKS_SHOWN {
                let x = postcard.x + 20 + (scatter(rock, 1) % (postcard.w as u32 - 160)) as i32;
                let y = postcard.y + 20 + (scatter(rock, 2) % 70) as i32;
                let size = 14 + 2 * rock;
                context.sprites.rock(canvas, Rect::around((x, y), size, size), rock as u8);
            }
            for (row, &player) in (0..).zip(&Keys::PLAYERS[..self.company.players()]) {
                let center = (postcard.x + 90 + 120 * row, postcard.y + 130 + 20 * row);
                context.sprites.ship(canvas, player, Rect::around(center, 48, 48), 0);
            }
        }
        widgets::panel(canvas, panel);
        let rules = &context.strings()[Text::AsteroidsRules];
        canvas.paragraph(rules, panel.inset(16, 7), BODY.centered());
        let mut y = panel.y + 78 - banners::KEY_LINE_PX * players.len() as i32 / 2;
        for &player in players {
            banners::draw_keys(
                canvas,
                player,
                context.controller_of(player),
                Buttons::None,
                (panel.center().0, y),
                context,
            );
            y += banners::KEY_LINE_PX;
        }
    }
}
