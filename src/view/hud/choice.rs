//! The cards that a Gauntlet run lays over the field. Each has its key, and one press takes it.

use super::{Caption, KeyHelp, player_name};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{ARENAS_A_LAP, Perk, Perks, TankKind};
use crate::sim::{Battle, Choice, Dir, Door, Offer, PerPlayer, Player, Side};
use crate::view::art::Sprites;
use crate::view::art::palette::{self, GOLD, INK, PAPER};
use crate::view::art::perks::Emblem;
use crate::view::art::tank::Model;
use crate::view::ui::icons::{Icon, Medal, Standing};
use crate::view::ui::{self, CREAM, Decor, Lettering, Skin, Tones};
use crate::view::{FIELD, Line, Strings, Text};

const HEADING: Rect = Rect::new(0, 22, FIELD.w, 40);
const LONE_CARD: Rect = Rect::new(12, 126, 160, 236);
const SHARED_CARD: Rect = Rect::new(12, 74, 160, 204);
const SHARED_ROW_PITCH_PX: i32 = 226;
const CARD_PITCH_PX: i32 = 168;
const DOOR: Rect = Rect::new(16, 84, 236, 388);
const DOOR_PITCH_PX: i32 = 252;
const PICTURE_PX: i32 = 132;
const BODY: Style = Style::new(Font::Body, CREAM);

fn perk_card(player: Player, column: usize, players: usize) -> Rect {
    let x = CARD_PITCH_PX * column as i32;
    if players == 1 {
        LONE_CARD.moved(x, 0)
    } else {
        SHARED_CARD.moved(x, SHARED_ROW_PITCH_PX * player.index() as i32)
    }
}

fn door_card(side: Side) -> Rect {
    DOOR.moved(DOOR_PITCH_PX * side as i32, 0)
}

/// The press of `player` that a click there stands for.
pub fn press_at(battle: &Battle, player: Player, at: (i32, i32)) -> Option<Dir> {
    match battle.run.as_ref()?.choice.as_ref()? {
        Choice::Perks(_) => {
            let is_clicked =
                |&column: &usize| perk_card(player, column, battle.players.len()).contains(at);
            (0..Offer::SIZE).find(is_clicked).map(|column| Offer::DIRS[column])
        }
        Choice::Doors(_) | Choice::Lap => {
            Side::BOTH.into_iter().find(|&side| door_card(side).contains(at)).map(Side::dir)
        }
    }
}

pub(super) struct ChoicePainter<'a> {
    pub battle: &'a Battle,
    pub caption: &'a Caption,
    pub keys: &'a KeyHelp,
    pub sprites: &'a Sprites,
    pub strings: &'a Strings,
}

impl ChoicePainter<'_> {
    /// `decors` are kept for the doors' pictures.
    pub fn draw(&self, canvas: &mut Canvas, decors: &mut [Option<Decor>; 2]) {
        let Some(run) = &self.battle.run else { return };
        let Some(choice) = &run.choice else { return };
        let strings = self.strings;
        canvas.rect(FIELD, INK.faded(185));
        let heading = match choice {
            Choice::Perks(offers) => {
                self.draw_offers(canvas, offers);
                strings.fill(Text::PickAPerk, &[])
            }
            Choice::Doors(doors) => {
                for (side, decor) in Side::BOTH.into_iter().zip(decors) {
                    let door = &doors[side as usize];
                    let skin = Skin::of_theme(door.theme);
                    self.draw_door(canvas, side, door, Decor::kept_in(decor, skin, skin.tones()));
                }
                strings.fill(Text::PickADoor, &[])
            }
            Choice::Lap => {
                self.draw_lap(canvas);
                strings.fill(Text::LapWon, &[&(run.cleared / ARENAS_A_LAP)])
            }
        };
        Lettering::HEADING.draw(canvas, &heading, HEADING);
    }

    fn draw_offers(&self, canvas: &mut Canvas, offers: &PerPlayer<Offer>) {
        let players = self.battle.players.len();
        for (player, status) in self.battle.statuses() {
            let first = perk_card(player, 0, players);
            if offers[player].is_empty() {
                let ready = self.strings.fill(Text::HasPicked, &[&player_name(player)]);
                Lettering::GILT.draw(canvas, &ready, Rect { x: 0, w: FIELD.w, ..first });
            }
            for (column, perk) in offers[player].0.into_iter().enumerate() {
                let Some(perk) = perk else { continue };
                let card = perk_card(player, column, players);
                self.draw_perk(canvas, card, perk, status.perks);
                if players > 1 {
                    let color = palette::player(player);
                    let corner = card.part(7, 6, 30, 18);
                    Lettering::PLAIN.colored(color).left().draw(
                        canvas,
                        player_name(player),
                        corner,
                    );
                }
                self.draw_key(canvas, card, player, Offer::DIRS[column]);
            }
        }
    }

    fn draw_perk(&self, canvas: &mut Canvas, card: Rect, perk: Perk, held: Perks) {
        let emblem = Emblem::Perk(perk);
        let entry = self.strings.perk(perk);
        let spare_px = (card.h - SHARED_CARD.h) / 4;
        ui::panel(canvas, card, Tones::MENU.rimmed(emblem.color().lighter(40)));
        let icon = (card.center().0, card.y + 35 + spare_px);
        canvas.clipped(card.inset(4, 4), |canvas| canvas.glow(icon, 64, emblem.color().faded(150)));
        emblem.draw_large(canvas, icon);
        let text = card.part(8, 62 + 2 * spare_px, card.w - 16, 20);
        Lettering::GILT.draw(canvas, &entry.name, text);
        canvas.paragraph(&entry.note, text.part(0, 22 + spare_px / 2, text.w, 72), BODY.centered());
        if let Some(partner) = held.iter().find(|&own| own.works_with(perk)) {
            let strip = card.part(6, card.h - 44, card.w - 12, 24);
            ui::well(canvas, strip, Tones::MENU, ui::GOOD.mix(INK, 170));
            Emblem::Perk(partner).draw_bare(canvas, (strip.x + 13, strip.center().1), u8::MAX);
            let link = if perk.feeds(partner) { Text::Feeds } else { Text::FedBy };
            let words = self.strings.fill(link, &[&self.strings.perk(partner).name]);
            let room = strip.part(26, 0, strip.w - 28, strip.h);
            canvas.label(&words, room, ui::small_style(&words, ui::GOOD.lighter(120)));
        }
    }

    /// On the card's lower edge. A bot has none.
    fn draw_key(&self, canvas: &mut Canvas, card: Rect, player: Player, dir: Dir) {
        if self.caption.is_bot[player] {
            return;
        }
        let arrow = ["↑", "→", "↓", "←"][dir as usize];
        let own_key = self.keys.directions[player].map(|names| names[dir as usize]);
        let name = own_key.as_deref().unwrap_or(arrow);
        let cap = Rect::around(
            (card.center().0, card.bottom() - 1),
            (Font::Body.width(name) + 16).max(30),
            28,
        );
        canvas.rounded_rect(cap.inset(-2, -2), 6, INK);
        canvas.rounded_rect(cap, 5, Color::hex(0x9a8a78));
        canvas.rounded_rect(Rect { h: cap.h - 5, ..cap }, 5, CREAM);
        canvas.label(name, Rect { h: cap.h - 5, ..cap }, Style::new(Font::Body, INK).centered());
    }

    fn draw_door(&self, canvas: &mut Canvas, side: Side, door: &Door, decor: &Decor) {
        let strings = self.strings;
        let card = door_card(side);
        ui::panel(canvas, card, decor.tones);
        let picture = card.part(8, 8, card.w - 16, PICTURE_PX);
        decor.draw_vista(canvas, picture, 0);
        canvas.clipped(picture, |canvas| match door.boss {
            Some(boss) => self.draw_boss(canvas, boss, picture),
            None => decor.draw_landmark(canvas, picture.center().0, picture.bottom()),
        });
        canvas.outline(picture.inset(-1, -1), INK);
        let sign = picture.part(14, picture.h - 8, picture.w - 28, 23);
        ui::sign(canvas, sign, strings.map_name(&door.name), door.boss.is_some());

        let line = card.part(12, PICTURE_PX + 32, card.w - 24, 22);
        canvas.label(&strings.objective(door.objective).name, line, Style::new(Font::Body, PAPER));
        let danger = &strings[Text::Danger];
        let before_skulls = Rect { w: line.w - 22 * i32::from(Door::MOST_DANGER) - 5, ..line };
        canvas.label(danger, before_skulls, ui::small_style(danger, decor.tones.text).right());
        for skull in 0..Door::MOST_DANGER {
            let socket = line.part(line.w - 22 * i32::from(Door::MOST_DANGER - skull), 0, 21, 21);
            ui::well(canvas, socket, decor.tones, decor.tones.well);
            if skull < door.danger {
                Icon::Skull.draw(canvas, socket.center());
            }
        }
        let twist = door.twist.map(|twist| (Emblem::Twist(twist), strings.twist(twist)));
        let reward = (Emblem::Reward(door.reward), strings.reward(door.reward));
        for (row, (emblem, entry)) in (0..).zip(twist.into_iter().chain([reward])) {
            let well = line.part(-3, 29 + 88 * row, line.w + 6, 82);
            ui::well(canvas, well, decor.tones, decor.tones.well);
            emblem.draw_large(canvas, (well.x + 30, well.center().1));
            let text = well.part(60, 4, well.w - 63, 18);
            let title = super::build::title_of(emblem, strings);
            canvas.label(&title, text, Style::new(Font::Body, emblem.color().lighter(150)));
            canvas.paragraph(&entry.note, text.part(0, 19, text.w, 54), BODY);
        }
        self.draw_key(canvas, card, self.leader(), side.dir());
    }

    fn draw_boss(&self, canvas: &mut Canvas, boss: TankKind, picture: Rect) {
        let size_px = boss.enemy().size_px;
        let body = Rect::around(picture.center(), size_px, size_px);
        canvas.rect(picture, INK.faded(110));
        canvas.glow(body.center(), 80, palette::DANGER.faded(200));
        let model = Model::new(crate::sim::Crew::Enemy(boss), size_px, Dir::Down);
        self.sprites.tank(canvas, model, body.corner());
    }

    fn draw_lap(&self, canvas: &mut Canvas) {
        let ways = [(Text::GoHome, Text::GoHomeNote), (Text::AnotherLap, Text::AnotherLapNote)];
        for (side, (name, note)) in Side::BOTH.into_iter().zip(ways) {
            let card = door_card(side).inset(0, 90);
            let rim = if side == Side::Left { GOLD } else { palette::DANGER };
            ui::panel(canvas, card, Tones::MENU.rimmed(rim));
            let icon = (card.center().0, card.y + 48);
            match side {
                Side::Left => Medal::Cleared.draw(canvas, Standing::Earned, icon),
                Side::Right => Emblem::Twist(crate::rules::Twist::Rush).draw_large(canvas, icon),
            }
            let text = card.part(12, 84, card.w - 24, 32);
            Lettering::LARGE.draw(canvas, &Line::of(&self.strings[name]), text);
            canvas.paragraph(&self.strings[note], text.part(0, 42, text.w, 60), BODY.centered());
            self.draw_key(canvas, card, self.leader(), side.dir());
        }
    }

    /// Whose keys are shown for a choice that either player may make.
    fn leader(&self) -> Player {
        let has_keys = |&player: &Player| self.keys.directions[player].is_some();
        Player::ALL.into_iter().find(has_keys).unwrap_or(Player::One)
    }
}
