//! How a match went, and putting it on record.

mod panel;
mod signature;

use crate::cabinet::recording;
use crate::cabinet::screen::Signal;
use crate::cabinet::shell::Shell;
use crate::gfx::Color;
use crate::rules::{Difficulty, Game, TICKS_PER_SECOND};
use crate::session::{Driver, Phase};
use crate::sim::{Outcome, Player, Record, Setup, World};
use crate::store::{KeyCode, Marks, Medals, ReplayFile, Score, ScoreTable, StageResult};
use crate::view::art::palette::{self, DANGER, GOLD};
use crate::view::sound::Effect;
use crate::view::{Line, Text};
use signature::{KeyGuard, Signature};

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
    guard: KeyGuard,
    replay: Option<ReplayFile>,
}

/// A top-ten score that awaits its initials. It is saved already, under the last ones used.
struct Entry {
    table: ScoreTable,
    saved: Score,
    place: usize,
    signature: Signature,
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
            Some(Outcome::Draw) => (strings.fill(Text::Draw, &[]), palette::PAPER),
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
        let table = ScoreTable::of(game, setup.map.as_deref());
        let is_top = shell.scores.place_for(&table, points).is_some();
        let entry = marks.filter(|_| is_top).and_then(|marks| {
            let (initials, replay) =
                (shell.scores.last_initials, replay.as_ref().map(ReplayFile::name));
            let saved = Score { initials, points, marks, replay };
            let place = shell.scores.update(|scores| scores.add_for_now(&table, saved.clone()))?;
            Some(Entry { table, saved, place, signature: Signature { initials, position: 0 } })
        });
        Self {
            game,
            heading,
            subheading,
            records,
            medals,
            entry,
            guard: KeyGuard::default(),
            replay,
        }
    }

    /// Signs the score with the initials as they now stand.
    pub fn commit(&mut self, shell: &mut Shell) {
        if let Some(Entry { table, saved, signature, .. }) = self.entry.take() {
            let replay = self.replay.as_ref().map(ReplayFile::name);
            shell.scores.update(|scores| {
                scores.withdraw(&table, &saved);
                scores.add(&table, Score { initials: signature.initials, replay, ..saved })
            });
        }
    }

    /// The match goes on after all. Gives its replay back.
    pub fn withdraw(self, shell: &mut Shell) -> Option<ReplayFile> {
        if let Some(entry) = self.entry {
            shell.scores.update(|scores| scores.withdraw(&entry.table, &entry.saved));
        }
        self.replay
    }

    pub fn hints(&self) -> impl Iterator<Item = super::hints::Hint> {
        let is_keepable = self.replay.as_ref().is_some_and(|replay| !replay.is_kept);
        is_keepable.then_some(super::hints::key(KeyCode::Tab, Text::KeepReplay)).into_iter()
    }

    /// Whether the signal is meant for the results, and is not a key left over from the fight.
    pub fn admits(&mut self, signal: Signal, shell: &Shell) -> bool {
        let signature = self.entry.as_mut().map(|entry| &mut entry.signature);
        !matches!(signal, Signal::Key(_)) || self.guard.admits(signature, shell)
    }

    pub fn handle(&mut self, signal: Signal, shell: &mut Shell) {
        if let (Signal::Key(KeyCode::Tab), Some(replay)) = (signal, &mut self.replay) {
            return recording::keep(replay, shell);
        }
        let letters = [0, 1, 2].map(|index| self.initial_rect(index));
        let letter_at = |at| letters.iter().position(|letter| letter.inset(-2, -12).contains(at));
        let Some(Entry { signature, .. }) = &mut self.entry else { return };
        let key = match signal {
            Signal::Key(key) => key,
            Signal::Click(at, _) if let Some(index) = letter_at(at) => {
                signature.position = index;
                let is_above = at.1 < letters[index].center().1;
                if is_above { KeyCode::ArrowUp } else { KeyCode::ArrowDown }
            }
            _ => return,
        };
        if signature.press(key) {
            shell.sound(Effect::Move);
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
