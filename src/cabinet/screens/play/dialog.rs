//! The menu over a match that is paused, or has lost its peer.

use crate::cabinet::screens::prelude::*;
use crate::session::MatchSource;

/// Online, a menu may appear while the player is still firing, which must not choose from it.
const GRACE_TICKS: u32 = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Paused,
    /// On a stage that has been lost several times.
    PausedStuck,
    PausedRun,
    PausedOnline,
    PartnerGone,
    RivalGone,
}

#[derive(Clone, Copy)]
pub enum Item {
    Resume,
    Restart,
    Skip,
    Perks,
    HowToPlay,
    Settings,
    GoOnWithBot,
    SaveAndQuit,
    Quit,
}

pub struct Dialog {
    kind: Kind,
    menu: Menu,
    ticks: u32,
}

impl Kind {
    fn items(self) -> &'static [Item] {
        match self {
            Self::Paused => {
                &[Item::Resume, Item::Restart, Item::HowToPlay, Item::Settings, Item::Quit]
            }
            Self::PausedStuck => &[
                Item::Resume,
                Item::Restart,
                Item::Skip,
                Item::HowToPlay,
                Item::Settings,
                Item::Quit,
            ],
            Self::PausedRun => {
                &[Item::Resume, Item::Perks, Item::HowToPlay, Item::Settings, Item::SaveAndQuit]
            }
            Self::PausedOnline => &[Item::Resume, Item::Quit],
            Self::PartnerGone => &[Item::GoOnWithBot, Item::Quit],
            Self::RivalGone => &[Item::Quit],
        }
    }

    fn is_pause(self) -> bool {
        self.is_local_pause() || self == Self::PausedOnline
    }

    fn is_local_pause(self) -> bool {
        matches!(self, Self::Paused | Self::PausedStuck | Self::PausedRun)
    }
}

impl Named for Item {
    fn name(self) -> Text {
        match self {
            Self::Resume => Text::Resume,
            Self::Restart => Text::Restart,
            Self::Skip => Text::SkipStage,
            Self::HowToPlay => Text::HowToPlay,
            Self::Settings => Text::Settings,
            Self::GoOnWithBot => Text::GoOnWithBot,
            Self::Perks => Text::YourPerks,
            Self::SaveAndQuit => Text::SaveAndQuit,
            Self::Quit => Text::QuitMatch,
        }
    }
}

impl Dialog {
    pub fn kind_for(source: &MatchSource, may_skip: bool) -> Option<Kind> {
        if source.failure().is_some() {
            let had_rival = source.setup().roster.has_rivals();
            return Some(if had_rival { Kind::RivalGone } else { Kind::PartnerGone });
        }
        if !source.present().is_paused() {
            return None;
        }
        match source {
            MatchSource::Local(_) if source.scene().run().is_some() => Some(Kind::PausedRun),
            MatchSource::Local(_) if may_skip => Some(Kind::PausedStuck),
            MatchSource::Local(_) => Some(Kind::Paused),
            MatchSource::Online(_) => Some(Kind::PausedOnline),
        }
    }

    pub fn new(kind: Kind) -> Self {
        let width_px = if kind.is_local_pause() { 240 } else { 340 };
        Self { kind, menu: Menu::dialog(width_px, kind.items().len()), ticks: 0 }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub fn scheme(&self) -> Scheme {
        let was_expected = self.kind.is_local_pause();
        if was_expected || self.ticks > GRACE_TICKS { Scheme::Menu } else { Scheme::Match }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<Item> {
        if action == Action::Back {
            return Some(if self.kind.is_pause() { Item::Resume } else { Item::Quit });
        }
        self.menu.choose(action, self.kind.items(), context)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let heading = if self.kind.is_pause() { Text::Paused } else { Text::Disconnected };
        let rows = rows_of(self.kind.items(), context);
        self.menu.draw_dialog(canvas, &context.strings()[heading], &rows);
    }

    pub fn hints(&self) -> Hints {
        let back = if self.kind.is_pause() { Text::Resume } else { Text::Back };
        hints::of(&[hints::CHOOSE, hints::SELECT, hints::action(Action::Back, back)])
    }
}
