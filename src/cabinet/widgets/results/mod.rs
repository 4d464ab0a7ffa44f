//! How a match went, and putting it on record.

mod panel;

use crate::cabinet::recording;
use crate::cabinet::screen::Signal;
use crate::cabinet::shell::Shell;
use crate::gfx::Color;
use crate::rules::{Difficulty, Game, TICKS_PER_SECOND};
use crate::session::{Driver, Phase};
use crate::sim::{Outcome, Player, Record, Setup, World};
use crate::store::{Initials, KeyCode, Marks, Medals, ReplayFile, Score, StageResult};
use crate::view::art::palette::{self, DANGER, GOLD};
use crate::view::sound::Effect;
use crate::view::{Line, Text};

pub const MEDAL_NAMES: [Text; 3] = [Text::MedalCleared, Text::MedalGuarded, Text::MedalUnscathed];

/// Whether it is time for the results: the last explosion has played out, and the players have
/// let go, so that their last shots neither type initials nor leave the screen.
pub fn are_due(phase: Phase, shell: &Shell) -> bool {
    matches!(
        (phase, shell.controls.quiet_ticks),
        (Phase::Over { ticks: 70.. }, 20..) | (Phase::Over { ticks: 240.. }, _)
    )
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
            return recording::keep(replay, shell);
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
