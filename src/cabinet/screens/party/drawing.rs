//! How Party's lobby looks.

use super::{PartyLobby, ROW_PX};
use crate::cabinet::input::Controller;
use crate::cabinet::screens::prelude::*;
use crate::cabinet::widgets::key_help;
use crate::sim::{Crew, Dir, Player, Roster};
use crate::store::Control;
use crate::view::art::palette::{INK, Livery};
use crate::view::art::tank::Model;
use crate::view::ui::icons::{PORTRAIT, Portrait};
use crate::view::ui::{self, KeyLine, Tones};
use crate::view::{player_name, team_name};

const MENU_PX: i32 = 7 * ROW_PX;

pub struct Layout {
    first_seat: Rect,
    invitation: Rect,
    pub menu: Rect,
    note: Rect,
    pub start: Rect,
    pub demo: Option<Rect>,
}

const WIDE: Layout = Layout {
    first_seat: Rect::new(-188, 62, 215, 178),
    invitation: Rect::new(-188, 252, 896, 36),
    menu: Rect::new(-178, 308, 360, MENU_PX),
    note: Rect::new(206, 302, 196, 112),
    start: Rect::new(206, 426, 196, 56),
    demo: Some(Rect::new(420, 306, 284, 172)),
};

const TALL: Layout = Layout {
    first_seat: Rect::new(7, 60, 118, 178),
    invitation: Rect::new(7, 248, 506, 36),
    menu: Rect::new(17, 312, 330, MENU_PX),
    note: Rect::new(366, 306, 147, 126),
    start: Rect::new(366, 442, 147, 46),
    demo: None,
};

impl Layout {
    pub const fn of(frame: Frame) -> &'static Self {
        if frame.is_wide() { &WIDE } else { &TALL }
    }

    fn seat(&self, player: Player) -> Rect {
        const GAP_PX: i32 = 12;
        self.first_seat.moved((self.first_seat.w + GAP_PX) * player.index() as i32, 0)
    }
}

fn draw_centred(canvas: &mut Canvas, line: &KeyLine, (x, y): (i32, i32), context: &Context) {
    let strings = context.strings();
    line.draw(canvas, (x - line.width(strings) / 2, y), strings);
}

impl PartyLobby {
    pub(super) fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let strings = context.strings();
        let layout = Layout::of(context.frame);
        page::draw(canvas, Skin::Arena, &strings.game(Game::Party).name, context);
        let roster = self.roster(&context.settings);
        for player in Player::ALL {
            self.draw_seat(canvas, layout.seat(player), player, roster, context);
        }
        self.draw_invitation(canvas, layout.invitation, context);
        widgets::panel(canvas, layout.menu.inset(-10, -6).moved(0, 1));
        self.menu.draw(canvas, &self.rows(context));
        widgets::panel(canvas, layout.note);
        let note = &strings.contest(context.settings.party_mode).note;
        canvas.paragraph(note, layout.note.inset(8, 8), BODY.centered());
        widgets::button(canvas, layout.start, &strings[Text::Start]);
        if let Some(window) = layout.demo {
            canvas.rect(window, INK);
            widgets::picture_frame(canvas, window, false);
        }
    }

    fn draw_seat(
        &self,
        canvas: &mut Canvas,
        seat: Rect,
        player: Player,
        roster: Roster,
        context: &Context,
    ) {
        let strings = context.strings();
        let color = palette::player(player);
        let controller = self.joined.get(player.index()).copied();
        let is_playing = player.index() < roster.count();
        ui::panel(
            canvas,
            seat,
            if controller.is_some() { Tones::MENU.rimmed(color) } else { Tones::MENU },
        );
        let head = seat.part(10, 6, seat.w - 20, 28);
        Lettering::LARGE.colored(color).left().draw(canvas, player_name(player), head);
        if is_playing && roster.has_partners() {
            let team = roster.team_of(player);
            let badge = head.part(head.w - 28, 1, 28, 28);
            canvas.rounded_rect(badge, 6, palette::side(team, true));
            canvas.label(team_name(team), badge, Style::new(Font::Heading, INK).centered());
        }

        let (middle, _) = seat.center();
        let has_room = seat.w > 2 * PORTRAIT.w;
        let picture = Rect::around(
            (if has_room { middle - 34 } else { middle }, seat.y + 72),
            PORTRAIT.w,
            PORTRAIT.h,
        );
        canvas.rect(picture.inset(-2, -2), INK);
        Portrait::Medium.draw(canvas, player, Livery::Standard, picture.center());
        if has_room && is_playing {
            let model = Model::new(Crew::Player(player), 40, Dir::Up);
            context.sprites.tank(canvas, model, (picture.right() + 24, picture.y + 14));
        }

        let Some(controller) = controller else {
            canvas.rect(picture, INK.faded(if is_playing { 90 } else { 215 }));
            let text = seat.part(6, 110, seat.w - 12, 20);
            Lettering::GILT.draw(
                canvas,
                &strings[if is_playing { Text::Bot } else { Text::EmptySeat }],
                text,
            );
            canvas.paragraph(
                &strings[Text::FireToJoin],
                text.part(0, 22, text.w, 36),
                QUIET.centered(),
            );
            return;
        };
        let with = |control, word| {
            key_help::with_key(KeyLine::default(), controller, control, context).word(word)
        };
        let lines = [
            key_help::with_directions(KeyLine::default(), controller, context),
            with(Control::Fire, Text::Fire),
            with(Control::Special, Text::Leave),
        ];
        canvas.clipped(seat.inset(3, 0), |canvas| {
            for (row, line) in (0..).zip(&lines) {
                draw_centred(canvas, line, (middle + 2, seat.y + 120 + 19 * row), context);
            }
        });
    }

    /// The fire key of each set that is free, and a pad's.
    fn draw_invitation(&self, canvas: &mut Canvas, strip: Rect, context: &Context) {
        widgets::panel(canvas, strip);
        let center = strip.moved(0, -1).center();
        if self.joined.is_full() {
            canvas.label(
                &context.strings()[Text::PartyIsFull],
                strip.moved(0, -1),
                ACCENT.centered(),
            );
            return;
        }
        let sets = Player::ALL.map(Controller::Keys).into_iter();
        let mut line = KeyLine::default().word(Text::ToJoinPress);
        for (index, set) in sets.filter(|set| !self.joined.contains(set)).enumerate() {
            if index > 0 {
                line = line.word(Text::Or);
            }
            line = key_help::with_key_in_full(line, set, Control::Fire, context);
        }
        draw_centred(canvas, &line.word(Text::OrOnAPad).cap("A"), center, context);
    }
}
