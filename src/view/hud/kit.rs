//! A player's scrap and special, on their card.

use super::Painter;
use super::cards::SIZES;
use super::readout::{Card, KitReading};
use crate::gfx::{Canvas, Rect};
use crate::rules::{Band, SCRAP, Special, TICKS_PER_SECOND};
use crate::view::art::palette::{FROST, GOLD, INK, PAPER};
use crate::view::art::things::Thing;
use crate::view::ui::{self, Bar, Lettering};
use crate::view::{Line, Text};

const PIPS_A_BAND: i32 = 5;

impl KitReading {
    pub fn recharge_bar(&self) -> Bar {
        let total = Self::CHARGE_STEPS.into();
        Bar { value: self.charge.into(), total, segments: 1, color: FROST }
    }
}

impl Painter<'_> {
    pub(super) fn draw_scrap(&self, canvas: &mut Canvas, area: Rect, card: &Card, scrap: u8) {
        let heading = Rect { h: 16, ..area };
        Thing::GEAR.draw(canvas, (heading.x + 6, heading.center().1));
        let name = Line::capitals(&self.strings[Text::Scrap]);
        Lettering::PLAIN.left().draw(canvas, &name, heading.moved(15, 0));
        let count = Line::of(format_args!("{scrap}/{}", SCRAP.most));
        Lettering::GILT.right().draw(canvas, &count, heading);
        let pitch = (area.w + 3) / SIZES.len() as i32;
        for ((column, size), band) in (0..).zip(SIZES).zip(Band::ALL) {
            let meter = area.part(pitch * column, 17, pitch - 3, 15);
            let value = i32::from(scrap) - i32::from(band.rules().least_scrap);
            let pips = Bar { value, total: PIPS_A_BAND, segments: PIPS_A_BAND, color: GOLD };
            pips.draw(canvas, meter, self.tones);
            let cell = meter.part(0, meter.h + 1, meter.w, 15);
            self.draw_size_cell(canvas, cell, card, &size, band == Band::of(scrap));
        }
    }

    pub(super) fn draw_special(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        card: &Card,
        kit: KitReading,
    ) {
        let socket = area.part(4, (area.h - 36) / 2, 36, 36);
        let color = self.readout.livery.color(card.player);
        ui::well(canvas, socket, self.tones, color.mix(INK, 130));
        Thing::Icon(kit.special).draw(canvas, socket.center());
        let price = area.part(area.w - 35, (area.h - 22) / 2, 31, 22);
        let name_line = area.part(45, 4, price.x - area.x - 47, 18);
        let name = Line::capitals(&self.strings.special(kit.special).name);
        Lettering::PLAIN.left().draw(canvas, &name, name_line);
        let state_line = name_line.part(0, 19, name_line.w, 16);
        let cost = if kit.is_free { 0 } else { kit.special.rules().cost };
        let paid = cost.min(kit.special.payable(kit.scrap));
        if kit.is_ready() && paid < cost {
            let wait_ticks = u32::from(cost - paid) * u32::from(Special::RECHARGE_TICKS);
            let seconds = wait_ticks as f32 / TICKS_PER_SECOND as f32;
            let words = self.strings.fill(Text::SpecialSlow, &[&seconds]);
            canvas.label(&words, state_line, ui::small_style(&words, GOLD));
        } else if kit.is_ready() {
            let word =
                &self.strings[if kit.is_free { Text::SpecialFree } else { Text::SpecialReady }];
            canvas.label(word, state_line, ui::small_style(word, ui::GOOD.lighter(70)));
        } else {
            canvas.rect(socket.inset(1, 1), INK.faded(140));
            kit.recharge_bar().draw(canvas, state_line.inset(0, 3), self.tones);
        }
        ui::well(canvas, price, self.tones, self.tones.wall);
        Thing::GEAR.draw(canvas, (price.x + 9, price.center().1));
        Lettering::PLAIN.colored(PAPER).right().draw(canvas, &Line::of(paid), price.moved(-4, 0));
    }
}
