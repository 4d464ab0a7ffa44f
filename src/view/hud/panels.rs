//! The right wing's panels: the objective, what comes next, the time, the medals and the keys.

use super::readout::{Card, Fight, Goal};
use super::{Painter, TopScore};
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{Contest, Feat, TankKind};
use crate::sim::{Coming, Crew, Dir, FeatProgress, Group, Player, Team};
use crate::view::art::palette::{self, DANGER, FROST, GOLD, INK, PAPER};
use crate::view::art::tank::Model;
use crate::view::ui::icons::{Icon, Medal, Standing};
use crate::view::ui::{self, Bar, CREAM, Lettering, Tones};
use crate::view::{Line, Strings, Text, team_name};

/// What enemies are shown against.
const SAND: Color = Color::hex(0xc9a878);
const LIT_SAND: Color = Color::hex(0xd8bc88);
const LARGEST_ENEMY_PX: i32 = 30;
const ROUND_SECONDS: i32 = 60;
/// A round's clock is red from here down.
pub const URGENT_SECONDS: u32 = 10;
const LONGEST_FREEZE_SECONDS: i32 = 7;
const PODIUM_PLACES: usize = 3;

impl Painter<'_> {
    pub(super) fn draw_objective(&self, canvas: &mut Canvas, rect: Rect) {
        let strings = self.strings;
        ui::titled_panel(canvas, rect, self.tones, &strings[Text::Objective]);
        let socket = rect.part(7, 12, 40, 41);
        ui::well(canvas, socket, self.tones, self.tones.shade);
        let icon = |size: i32| Rect::around(socket.center(), size, size);
        let title = rect.part(53, 12, rect.w - 58, 18);
        let under_title = title.part(0, 21, title.w - 3, 17);
        let write =
            |canvas: &mut Canvas, text: &str| Lettering::PLAIN.left().draw(canvas, text, title);
        match self.readout.goal {
            Goal::Fight(fight) => {
                write(canvas, fight.task.title(strings));
                self.draw_task(canvas, fight.task, socket, under_title);
            }
            Goal::Rounds { contest, to_win, .. } => {
                Medal::Cleared.draw(canvas, Standing::Earned, socket.center());
                write(canvas, &strings.fill(Text::WinRounds, &[&to_win]));
                let has_armour = self.readout.players.iter().any(|card| card.kit.is_some());
                let how = match contest {
                    Contest::Hoard => Text::MostScrapWins,
                    Contest::Standing if has_armour => Text::LastTankWins,
                    Contest::Standing => Text::OneHitWins,
                };
                self.caption_label(canvas, how, under_title);
            }
            Goal::Survive { .. } => {
                self.sprites.rock(canvas, icon(30), 1);
                write(canvas, &strings[Text::DodgeTheRocks]);
                self.caption_label(canvas, Text::OneTouchEnds, under_title);
            }
        }
    }

    pub(super) fn draw_enemy(&self, canvas: &mut Canvas, kind: TankKind, socket: Rect) {
        let size = kind.enemy().size_px.min(LARGEST_ENEMY_PX);
        let body = Rect::around(socket.center(), size, size);
        let model = Model::new(Crew::Enemy(kind), size, Dir::Down);
        self.sprites.tank(canvas, model, body.corner());
    }

    /// An enemy and how many there are of it, or an empty socket.
    pub(super) fn draw_group(&self, canvas: &mut Canvas, socket: Rect, group: Option<Group>) {
        let Some(Group { kind, count }) = group else {
            ui::well(canvas, socket, self.tones, self.tones.well);
            return;
        };
        ui::well(canvas, socket, self.tones, SAND);
        canvas.rect(socket.part(1, 1, socket.w - 2, socket.h / 2), LIT_SAND);
        canvas.clipped(socket.inset(1, 1), |canvas| {
            self.draw_enemy(canvas, kind, socket.moved(0, -1))
        });
        let text = Line::of(format_args!("×{count}"));
        let width = Font::Small.width(&text) + 7;
        let tag = socket.part(socket.w - width + 1, socket.h - 9, width, 12);
        canvas.rounded_rect(tag, 3, INK);
        canvas.label(&text, tag, Style::new(Font::Small, PAPER).centered());
    }

    pub(super) fn draw_coming(&self, canvas: &mut Canvas, rect: Rect) {
        let strings = self.strings;
        let inner = rect.part(7, 16, rect.w - 14, 46);
        match self.readout.goal {
            Goal::Fight(Fight { coming, .. }) if coming.groups[0].is_some() => {
                ui::titled_panel(canvas, rect, self.tones, &strings[Text::NextWave]);
                let pitch = (inner.w + 3) / Coming::MOST_GROUPS as i32;
                for (column, group) in (0..).zip(coming.groups) {
                    self.draw_group(
                        canvas,
                        inner.part(pitch * column, 0, pitch - 3, inner.h),
                        group,
                    );
                }
            }
            Goal::Fight(Fight { enemies, .. }) => {
                ui::titled_panel(canvas, rect, self.tones, &strings[Text::EnemiesLeft]);
                self.draw_enemies_left(canvas, inner, enemies.left);
            }
            Goal::Rounds { contest: Contest::Hoard, .. } => {
                ui::titled_panel(canvas, rect, self.tones, &strings[Text::Scrap]);
                self.draw_standings(canvas, inner, |team| {
                    self.members_of(team).map(|card| u16::from(card.status.hoard)).sum()
                });
            }
            Goal::Rounds { number, .. } => {
                let title = strings.fill(Text::RoundNumber, &[&number]);
                ui::titled_panel(canvas, rect, self.tones, &title);
                self.draw_standings(canvas, inner, |team| {
                    self.members_of(team).next().map_or(0, |card| card.status.rounds_won.into())
                });
            }
            Goal::Survive { rocks } => {
                ui::titled_panel(canvas, rect, self.tones, &strings[Text::Rocks]);
                Lettering::HEADING.draw(canvas, &Line::of(rocks), Rect { h: 26, ..inner });
                let note = &strings[Text::RocksNote];
                let style = ui::small_style(note, self.tones.text).centered();
                canvas.label(note, inner.part(0, 32, inner.w, 16), style);
            }
        }
    }

    fn draw_enemies_left(&self, canvas: &mut Canvas, area: Rect, left: u16) {
        const COLUMNS: i32 = 5;
        const ROWS: i32 = 3;
        ui::well(canvas, area.inset(0, -2), self.tones, self.tones.shade);
        let cell = Rect { w: area.w / COLUMNS, h: area.h / ROWS, ..area };
        for index in 0..i32::from(left).min(COLUMNS * ROWS) {
            let place = cell.moved(cell.w * (index % COLUMNS), cell.h * (index / COLUMNS));
            Icon::MediumTank.draw(canvas, place.center());
        }
    }

    fn members_of(&self, team: Team) -> impl Iterator<Item = &Card> {
        self.readout.players.iter().filter(move |card| card.status.team == team)
    }

    /// A cell for each side, which is a team or a lone player.
    fn draw_standings(&self, canvas: &mut Canvas, area: Rect, count_of: impl Fn(Team) -> u16) {
        let card_of =
            |player: Player| self.readout.players.iter().find(|card| card.player == player);
        let leads_side = |card: &&Card| self.members_of(card.status.team).next() == Some(card);
        let sides = self.caption.seating().into_iter().filter_map(card_of).filter(leads_side);
        let pitch = (area.w + 3) / sides.clone().count().max(1) as i32;
        for (column, card) in (0..).zip(sides) {
            let team = card.status.team;
            let (name, color) = if self.readout.has_teams {
                (team_name(team), palette::side(team, true))
            } else {
                (super::player_name(card.player), self.readout.livery.color(card.player))
            };
            let cell = area.part(pitch * column, 0, pitch - 3, area.h);
            ui::well(canvas, cell, self.tones, color.mix(INK, 150));
            canvas.label(name, cell.part(4, 3, 20, 9), Style::new(Font::Small, PAPER));
            Lettering::HEADING.colored(color).draw(canvas, &Line::of(count_of(team)), cell);
        }
    }

    pub(super) fn draw_time(&self, canvas: &mut Canvas, rect: Rect) {
        let strings = self.strings;
        let seconds = self.readout.seconds;
        let plain = |value: i32, total: i32, color| Bar { value, total, segments: 1, color };
        let mut shown_seconds = seconds;
        let (note, bar) = match self.readout.goal {
            Goal::Fight(Fight { frozen_seconds: left @ 1.., .. }) => (
                strings.fill(Text::FrozenSeconds, &[&left]),
                plain(left as i32, LONGEST_FREEZE_SECONDS, FROST),
            ),
            Goal::Fight(Fight { task, coming, .. }) => {
                let note = match (task.phase, coming.waves) {
                    (Some(phase), _) => strings.fill(Text::PhaseShort, &[&phase]),
                    (None, 0) => Line::default(),
                    (None, waves) => strings.fill(Text::WaveShort, &[&coming.wave, &waves]),
                };
                (note, plain(task.done_percent.into(), 100, ui::GOOD))
            }
            Goal::Rounds { contest, seconds_left, .. } => {
                shown_seconds = seconds_left;
                let color = if seconds_left <= URGENT_SECONDS { DANGER } else { ui::GOOD };
                let note = match contest {
                    Contest::Hoard => Text::UntilBell,
                    Contest::Standing if seconds_left == 0 => Text::Closing,
                    Contest::Standing => Text::UntilClosing,
                };
                (strings.fill(note, &[]), plain(seconds_left as i32, ROUND_SECONDS, color))
            }
            Goal::Survive { .. } => {
                let best = self.caption.best_points().unwrap_or(0).max(seconds);
                (
                    strings.fill(Text::BestSeconds, &[&best]),
                    plain(seconds as i32, best as i32, ui::GOOD),
                )
            }
        };
        ui::titled_panel(canvas, rect, self.tones, &strings[Text::Time]);
        let line = rect.part(10, 10, rect.w - 18, 24);
        Lettering::LARGE.colored(PAPER).left().draw(canvas, &Line::clock(shown_seconds), line);
        Lettering::GILT.right().draw(canvas, &note, line.moved(0, 4));
        bar.draw(canvas, rect.part(8, 35, rect.w - 16, 9), self.tones);
    }

    /// A stage's medals, or else the scores to beat, or else what the game is about.
    pub(super) fn draw_honours(&self, canvas: &mut Canvas, rect: Rect) {
        let strings = self.strings;
        let inner = rect.part(7, 10, rect.w - 14, 56);
        if let Some(run) = self.readout.run {
            self.draw_run(canvas, rect, run);
        } else if !self.caption.game.has_scores() {
            ui::titled_panel(canvas, rect, self.tones, &strings[Text::Tip]);
            let is_hoard =
                matches!(self.readout.goal, Goal::Rounds { contest: Contest::Hoard, .. });
            let tip = &strings[if is_hoard { Text::HoardTip } else { Text::SpotterTip }];
            canvas.paragraph(tip, inner, Style::new(Font::Body, CREAM));
        } else if self.caption.stage.is_some()
            && let Goal::Fight(fight) = self.readout.goal
        {
            ui::titled_panel(canvas, rect, self.tones, &strings[Text::Medals]);
            draw_medals(canvas, inner, fight.medals, fight.feat.feat, strings);
            draw_feat_count(canvas, inner, fight.feat);
        } else if let Some(podium) = &self.caption.podium {
            ui::titled_panel(canvas, rect, self.tones, &strings[Text::HighScores]);
            draw_podium(canvas, inner, podium, self.tones);
        } else {
            ui::titled_panel(canvas, rect, self.tones, &strings[Text::Replay]);
            let note = strings.briefing(self.caption.game, None);
            canvas.paragraph(note, inner, Style::new(Font::Body, CREAM));
        }
    }

    pub(super) fn draw_keys(&self, canvas: &mut Canvas, rect: Rect) {
        const PITCH_PX: i32 = 17;
        ui::panel(canvas, rect, self.tones);
        let lines = &self.keys.lines;
        let widest = lines.iter().map(|line| line.width(self.strings)).max().unwrap_or(0);
        let x = rect.x + ((rect.w - widest) / 2 + 3).max(6);
        let mut y = rect.center().1 - PITCH_PX * (lines.len() as i32 - 1) / 2;
        canvas.clipped(rect.inset(3, 0), |canvas| {
            for line in lines {
                line.draw(canvas, (x, y), self.strings);
                y += PITCH_PX;
            }
        });
    }
}

/// On the middle medal: how far its feat has got.
fn draw_feat_count(canvas: &mut Canvas, medals: Rect, progress: FeatProgress) {
    let Some(target) = progress.feat.target() else { return };
    let text = Line::of(format_args!("{}/{target}", progress.count.min(target)));
    let at = (medals.center().0 + 16, medals.y + 31);
    let tag = Rect::around(at, Font::Small.width(&text) + 7, 12);
    let color = if progress.is_met() { GOLD } else { PAPER };
    canvas.rounded_rect(tag, 3, INK);
    canvas.label(&text, tag, Style::new(Font::Small, color).centered());
}

/// Side by side, each over its name.
pub fn draw_medals(
    canvas: &mut Canvas,
    area: Rect,
    standings: [Standing; 3],
    feat: Feat,
    strings: &Strings,
) {
    let pitch = area.w / Medal::ALL.len() as i32;
    for ((column, medal), standing) in (0..).zip(Medal::ALL).zip(standings) {
        let cell = area.part(pitch * column, 0, pitch, area.h);
        let (x, _) = cell.center();
        medal.draw(canvas, standing, (x, cell.y + 20));
        if standing == Standing::Missed {
            Icon::Cross.draw(canvas, (x + 11, cell.y + 31));
        }
        let name = &match medal {
            Medal::Cleared => strings.fill(Text::MedalCleared, &[]),
            Medal::Feat => strings.feat_name(feat),
            Medal::Unscathed => strings.fill(Text::MedalUnscathed, &[]),
        };
        let color = if standing == Standing::Missed { palette::MUTED } else { CREAM };
        canvas.label(name, cell.part(0, 40, cell.w, 16), ui::small_style(name, color).centered());
    }
}

/// The first three of `scores`, with room for those that are yet to be set.
pub fn draw_podium(canvas: &mut Canvas, area: Rect, scores: &[TopScore], tones: Tones) {
    let pitch = area.h / PODIUM_PLACES as i32;
    for place in 0..PODIUM_PLACES {
        let row = area.part(0, pitch * place as i32, area.w, pitch - 1);
        canvas.rounded_rect(row, 2, tones.well);
        let text = row.inset(7, 0);
        let style = Style::new(Font::Body, if place == 0 { GOLD } else { PAPER });
        canvas.label(&Line::of(place + 1), text, Style::new(Font::Body, tones.text));
        match scores.get(place) {
            Some(score) => {
                canvas.label(&score.initials, text.moved(22, 0), style);
                canvas.label(&Line::of(score.points), text, style.right());
            }
            None => canvas.label("- - -", text.moved(22, 0), Style::new(Font::Body, tones.rim)),
        }
    }
}
