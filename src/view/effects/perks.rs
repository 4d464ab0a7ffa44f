//! What perks look like as they act. However many do, the field must stay readable.

use super::Effects;
use super::bursts::Spray;
use super::particle::{Form, Particle, Spec};
use crate::gfx::Rect;
use crate::rules::Perk;
use crate::sim::Player;
use crate::view::art::palette::{self, FROST, PAPER};

const ICON_TICKS: i32 = 40;
/// A perk that acts all the time shows its icon on the field this often. The wing shows every act.
const ICON_EVERY_TICKS: u32 = 200;
const MOST_ICONS: usize = 3;
const FLARE_SHAKE: i32 = 12;

impl Effects {
    pub(super) fn show_perk(&mut self, place: Rect, perk: Perk, tick: u32) {
        let icons = self.particles.iter().filter(|particle| matches!(particle.form, Form::Perk(_)));
        let last_shown = &mut self.perks_shown[perk as usize];
        let is_due = last_shown.is_none_or(|last| tick.abs_diff(last) >= ICON_EVERY_TICKS);
        if is_due && icons.count() < MOST_ICONS {
            *last_shown = Some(tick);
            let (x, y) = place.center();
            self.float_text((x + 24, y - 4), Form::Perk(perk), ICON_TICKS);
        }
    }

    /// In the player's colour and with no smoke, so that it is never taken for a danger.
    pub(super) fn show_flare(&mut self, disc: Rect, player: Player) {
        let at = disc.center();
        let radius = disc.w / 2;
        let color = palette::player(player).lighter(70);
        self.emit(at, Spec { form: Form::Flash, size: radius.min(60), color, life: 10 });
        self.ripple(at, radius, color);
        self.ripple(at, radius * 2 / 3, PAPER);
        self.spray(at, Spray { dir: None, count: 8, speed: 5.0, size: 2, color });
        self.show_small_fireball(at);
        self.add_shake(FLARE_SHAKE);
    }

    pub(super) fn show_lightning(&mut self, between: Rect, is_rising: bool) {
        let (from, to) = if is_rising {
            ((between.x, between.bottom()), (between.right(), between.y))
        } else {
            (between.corner(), (between.right(), between.bottom()))
        };
        let spec = Spec { form: Form::Lightning { to }, size: 0, color: FROST, life: 16 };
        self.add_particle(Particle::new(from, spec));
    }
}
