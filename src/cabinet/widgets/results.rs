//! How a match went, and putting it on record.

use strum::VariantArray;

use super::monitor::player_name;
use super::{ACCENT, BODY, HEADING, QUIET, RIM};
use crate::cabinet::screen::Signal;
use crate::cabinet::shell::Shell;
use crate::gfx::{Canvas, Color, Font, Rect, Style};
use crate::rules::{Difficulty, Game, TICKS_PER_SECOND, TankKind};
use crate::session::replay::{Header, Recorder};
use crate::session::{Driver, Phase};
use crate::sim::{Crew, Dir, Outcome, Player, Record, Setup, World};
use crate::store::{Initials, KeyCode, Marks, Medals, ReplayFile, Score, StageResult};
use crate::view::art::palette::{self, DANGER, GOLD, INK};
use crate::view::art::tank::Model;
use crate::view::sound::Effect;
use crate::view::{Line, Text};

pub const MEDAL_NAMES: [Text; 3] = [Text::MedalCleared, Text::MedalGuarded, Text::MedalUnscathed];
const PANEL_WIDTH: i32 = 440;

/// Whether it is time for the results: the last explosion has played out, and the players have
/// let go, so that their last shots neither type initials nor leave the screen.
pub fn are_due(phase: Phase, shell: &Shell) -> bool {
    matches!(
        (phase, shell.controls.quiet_ticks),
        (Phase::Over { ticks: 70.. }, 20..) | (Phase::Over { ticks: 240.. }, _)
    )
}

/// Starts a match's replay. If it cannot be written the match is played without one.
pub fn start_recording(setup: &Setup, shell: &mut Shell) -> Option<(ReplayFile, Recorder)> {
    let created = shell.home.new_replay(setup.game());
    let (file, output) =
        created.map_err(|error| shell.notify(Text::CannotRecord, &[&error])).ok()?;
    Some((file, Recorder::new(output, Header::of(setup))))
}

pub fn finish_recording(
    recorder: Option<Recorder>,
    unwanted: Option<ReplayFile>,
    shell: &mut Shell,
) {
    if let Some(Err(error)) = recorder.map(|mut recorder| recorder.finish()) {
        shell.notify(Text::CannotRecord, &[&error]);
    }
    unwanted.into_iter().for_each(ReplayFile::discard);
    // Another running copy may have a top score whose replay must stay.
    shell.scores.reload();
    if shell.scores.is_whole() {
        shell.home.prune_replays(&shell.scores);
    }
}

pub fn keep(replay: &mut ReplayFile, shell: &mut Shell) {
    match shell.home.keep_replay(replay) {
        Ok(()) => {
            shell.sound(Effect::Accept);
            shell.notify(Text::SavedTo, &[&replay.path.display()]);
        }
        Err(error) => shell.complain(Text::CannotSave, &[&error]),
    }
}

pub fn clock_text(ticks: u32) -> Line {
    let seconds = ticks / TICKS_PER_SECOND;
    Line::of(format_args!("{}:{:02}", seconds / 60, seconds % 60))
}

pub struct Results {
    game: Game,
    heading: (Line, Color),
    subheading: Line,
    records: Vec<Record>,
    medals: Option<Medals>,
    entry: Option<Entry>,
    initial: usize,
    replay: Option<ReplayFile>,
}

/// A top-ten score that awaits its initials. It is saved already, under the last ones used.
struct Entry {
    saved: Score,
    place: usize,
    initials: Initials,
}

impl Results {
    /// Saves the score and the progress at once. Without `marks` the match counts for nothing.
    pub fn new(
        setup: &Setup,
        world: &World,
        drivers: [Driver; 2],
        marks: Option<Marks>,
        replay: Option<ReplayFile>,
        shell: &mut Shell,
    ) -> Self {
        let (strings, game, records) = (shell.strings(), setup.game(), world.records());
        let flag = world.scene().battle().and_then(|battle| battle.flag);
        let has_won = world.outcome() == Some(Outcome::Won);
        let is_bot = |player: Player| matches!(drivers[player.index()], Driver::Bot(_));
        let heading = match world.outcome() {
            Some(Outcome::Winner(player)) if is_bot(player) => {
                (strings.fill(Text::BotWins, &[]), DANGER)
            }
            Some(Outcome::Winner(player)) => {
                (strings.fill(Text::PlayerWins, &[&(player.index() + 1)]), palette::player(player))
            }
            _ if has_won => (
                strings.fill(
                    if setup.stage.is_some() { Text::StageClear } else { Text::Victory },
                    &[],
                ),
                GOLD,
            ),
            _ if flag.is_some_and(|flag| flag.fallen) => {
                (strings.fill(Text::FlagFell, &[]), DANGER)
            }
            _ => (
                strings.fill(if flag.is_some() { Text::OutOfLives } else { Text::Crashed }, &[]),
                DANGER,
            ),
        };
        let map = setup.map.as_ref().map(|map| map.name.clone());
        let place = map.as_deref().map_or(&*strings.game(game).name, |name| strings.map_name(name));
        let subheading = Line::of(format_args!("{place} · {}", clock_text(world.tick())));
        let points = points(game, &records, drivers);
        let medals = setup.stage.filter(|_| has_won).map(|stage| {
            let guarded = flag.is_some_and(|flag| !flag.shelled);
            let mut seats = Player::BOTH.into_iter().zip(&records);
            let unscathed = seats.all(|(player, record)| record.lives_lost == 0 || is_bot(player));
            let medals = Medals { cleared: true, guarded, unscathed };
            shell.progress.update(|progress| {
                progress.add(setup.difficulty, stage, StageResult { best: points, medals })
            });
            medals
        });
        let is_top = shell.scores.place_for(game, points).is_some();
        let entry = marks.filter(|_| is_top).and_then(|marks| {
            let (initials, replay) =
                (shell.scores.last_initials, replay.as_ref().map(ReplayFile::name));
            let saved = Score { initials, points, map, marks, replay };
            let place = shell.scores.update(|scores| scores.add_for_now(game, saved.clone()))?;
            Some(Entry { saved, place, initials })
        });
        Self { game, heading, subheading, records, medals, entry, initial: 0, replay }
    }

    /// Signs the score with the initials as they now stand.
    pub fn commit(&mut self, shell: &mut Shell) {
        if let Some(Entry { saved, initials, .. }) = self.entry.take() {
            let replay = self.replay.as_ref().map(ReplayFile::name);
            shell.scores.update(|scores| {
                scores.withdraw(self.game, &saved);
                scores.add(self.game, Score { initials, replay, ..saved })
            });
        }
    }

    /// The match goes on after all. Gives its replay back.
    pub fn withdraw(self, shell: &mut Shell) -> Option<ReplayFile> {
        if let Some(entry) = self.entry {
            shell.scores.update(|scores| scores.withdraw(self.game, &entry.saved));
        }
        self.replay
    }

    pub fn hints(&self) -> impl Iterator<Item = super::hints::Hint> {
        let is_keepable = self.replay.as_ref().is_some_and(|replay| !replay.is_kept);
        is_keepable.then_some(super::hints::key(KeyCode::Tab, Text::KeepReplay)).into_iter()
    }

    pub fn handle(&mut self, signal: Signal, shell: &mut Shell) {
        if let (Signal::Key(KeyCode::Tab), Some(replay)) = (signal, &mut self.replay) {
            return keep(replay, shell);
        }
        let clicked =
            |at| (0..3).find(|&index| self.initial_rect(index).inset(-2, -12).contains(at));
        let turned = match signal {
            Signal::Click(at, _) => {
                clicked(at).map(|index| (index, at.1 < self.initial_rect(index).center().1))
            }
            _ => None,
        };
        let Some(Entry { initials, .. }) = &mut self.entry else { return };
        match (signal, turned) {
            (Signal::Typed(letter), _) if initials.set(self.initial, letter) => {
                self.initial = (self.initial + 1) % 3
            }
            (Signal::Key(KeyCode::ArrowRight), _) => self.initial = (self.initial + 1) % 3,
            (Signal::Key(KeyCode::ArrowLeft | KeyCode::Backspace), _) => {
                self.initial = (self.initial + 2) % 3
            }
            (Signal::Key(KeyCode::ArrowUp), _) => initials.turn(self.initial, 1),
            (Signal::Key(KeyCode::ArrowDown), _) => initials.turn(self.initial, -1),
            (_, Some((index, is_above))) => {
                self.initial = index;
                initials.turn(index, if is_above { 1 } else { -1 });
            }
            _ => return,
        }
        shell.sound(Effect::Move);
    }

    fn panel(&self) -> Rect {
        let table =
            if self.game == Game::Asteroids { 50 } else { 44 + 24 * self.records.len() as i32 };
        let height = 86
            + table
            + 38 * i32::from(self.medals.is_some())
            + 72 * i32::from(self.entry.is_some());
        Rect::around((260, 246), PANEL_WIDTH, height)
    }

    fn initial_rect(&self, index: usize) -> Rect {
        let panel = self.panel();
        Rect::new(panel.right() - 132 + 36 * index as i32, panel.bottom() - 53, 30, 32)
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let (panel, strings) = (self.panel(), shell.strings());
        super::dim(canvas);
        super::panel(canvas, panel);
        let inner = panel.inset(20, 10);
        canvas.label(
            &self.heading.0,
            inner.part(0, 0, inner.w, 38),
            Style { color: self.heading.1, ..HEADING },
        );
        canvas.label(&self.subheading, inner.part(0, 40, inner.w, 18), QUIET.centered());
        let table = inner.part(0, 66, inner.w, 38);
        if self.game == Game::Asteroids {
            let text = strings.fill(Text::SecondsSurvived, &[&self.records[0].status.score]);
            canvas.label(&text, table, Style { color: palette::PAPER, ..HEADING });
        } else {
            self.draw_tally(canvas, table, shell);
        }
        let top = table.bottom() + 24 * self.records.len() as i32 + 12;
        for (index, (name, is_earned)) in
            (0..).zip(MEDAL_NAMES.into_iter().zip(self.medals.iter().flat_map(|m| m.each())))
        {
            let cell = Rect::new(inner.x + index * inner.w / 3, top, inner.w / 3, 26);
            super::medal(canvas, (cell.x + 10, cell.center().1), 10, is_earned);
            canvas.label(
                &strings[name],
                cell.part(25, 0, cell.w - 25, cell.h),
                if is_earned { BODY } else { QUIET },
            );
        }
        if let Some(Entry { saved, place, initials }) = &self.entry {
            let row = Rect::new(inner.x, panel.bottom() - 74, inner.w - 120, 72);
            canvas.rect(Rect { w: inner.w, h: 1, ..row }, RIM);
            canvas.label(
                &strings.fill(Text::TopTenPlace, &[&(place + 1), &saved.points]),
                row.part(0, 16, row.w, 20),
                ACCENT,
            );
            canvas.label(&strings[Text::EnterInitials], row.part(0, 38, row.w, 20), QUIET);
            for (index, letter) in initials.letters().into_iter().enumerate() {
                let (rect, is_current) = (self.initial_rect(index), index == self.initial);
                canvas.rounded_rect(rect, 5, if is_current { GOLD } else { RIM });
                let style =
                    Style::new(Font::Heading, if is_current { INK } else { palette::PAPER });
                canvas.label(&Line::of(letter), rect, style.centered());
                for (arrow, dy) in [("▲", -22), ("▼", 22)].into_iter().filter(|_| is_current) {
                    canvas.label(arrow, rect.moved(0, dy), ACCENT.centered());
                }
            }
        }
    }

    /// A column for each kind that was destroyed, then kills or rounds, then the score.
    fn draw_tally(&self, canvas: &mut Canvas, head: Rect, shell: &Shell) {
        let (strings, is_duel) = (shell.strings(), self.game == Game::Duel);
        let is_present =
            |&&kind: &&TankKind| self.records.iter().any(|r| r.kills_by_kind[kind as usize] > 0);
        let kinds: Vec<TankKind> = TankKind::VARIANTS.iter().filter(is_present).copied().collect();
        let pitch = (240 / kinds.len().max(1) as i32).min(44);
        let column = |index: usize, row: Rect| row.part(34 + pitch * index as i32, 0, pitch, row.h);
        let (count, score) =
            (|row: Rect| row.part(272, 0, 62, row.h), |row: Rect| row.part(338, 0, 62, row.h));
        for (index, &kind) in kinds.iter().enumerate() {
            let size = kind.enemy().stats.size_px.min(pitch - 3).min(30);
            let at = Rect::around(column(index, head).center(), size, size).corner();
            Model::new(Crew::Enemy(kind), size, Dir::Up).draw(canvas, at, Color::WHITE);
        }
        canvas.label(
            &strings[if is_duel { Text::Rounds } else { Text::Kills }],
            count(head),
            QUIET.right(),
        );
        canvas.label(&strings[Text::Score], score(head), QUIET.right());
        for (player, record) in Player::BOTH.into_iter().zip(&self.records) {
            let (row, status) =
                (head.part(0, head.h + 24 * player.index() as i32, head.w, 22), record.status);
            canvas.rounded_rect(row.inset(-8, 0), 5, INK.faded(130));
            canvas.label(player_name(player), row, Style::new(Font::Body, palette::player(player)));
            for (index, &kind) in kinds.iter().enumerate() {
                canvas.label(
                    &Line::of(record.kills_by_kind[kind as usize]),
                    column(index, row),
                    BODY.centered(),
                );
            }
            canvas.label(
                &Line::of(if is_duel { status.rounds_won.into() } else { status.kills }),
                count(row),
                BODY.right(),
            );
            canvas.label(&Line::of(status.score), score(row), ACCENT.right());
        }
    }
}

/// Partners share a score. Of rivals, the better human's counts, and more against a better bot.
fn points(game: Game, records: &[Record], drivers: [Driver; 2]) -> u32 {
    let scores = records.iter().map(|record| record.status.score);
    if !game.is_versus() {
        return scores.sum();
    }
    let best = scores
        .zip(drivers)
        .filter(|&(_, driver)| driver == Driver::Human)
        .map(|(score, _)| score)
        .max();
    best.unwrap_or(0)
        * match (game, drivers[1]) {
            (Game::Asteroids, _) | (_, Driver::Bot(Difficulty::Easy)) => 1,
            (_, Driver::Bot(Difficulty::Hard)) => 3,
            _ => 2,
        }
}
