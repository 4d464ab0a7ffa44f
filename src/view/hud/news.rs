//! A line that appears for a moment when something changes in the match.

use crate::sim::Happening;
use crate::view::{Line, Strings, Text};

const NEWS_TICKS: u8 = 130;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Wave { number: u8, of: u8 },
    FieldClosing,
    LifeShared,
    FeatDone,
    ExitOpened,
}

#[derive(Clone, Copy)]
pub struct News {
    pub subject: Subject,
    ticks_left: u8,
}

impl News {
    pub fn of(what: Happening) -> Option<Self> {
        let subject = match what {
            Happening::WaveBegan { number, of } if of > 1 => Subject::Wave { number, of },
            Happening::FieldClosing => Subject::FieldClosing,
            Happening::LifeShared => Subject::LifeShared,
            Happening::FeatDone => Subject::FeatDone,
            Happening::ExitOpened => Subject::ExitOpened,
            _ => return None,
        };
        Some(Self { subject, ticks_left: NEWS_TICKS })
    }

    /// A tick later, unless it is gone by then.
    pub fn aged(self) -> Option<Self> {
        let ticks_left = self.ticks_left.checked_sub(1)?;
        Some(Self { ticks_left, ..self })
    }
}

impl Subject {
    pub fn text(self, strings: &Strings) -> Line {
        match self {
            Self::Wave { number, of } => strings.fill(Text::WaveOf, &[&number, &of]),
            Self::FieldClosing => strings.fill(Text::FieldClosing, &[]),
            Self::FeatDone => strings.fill(Text::FeatDone, &[]),
            Self::ExitOpened => strings.fill(Text::ExitOpened, &[]),
            Self::LifeShared => strings.fill(Text::LifeShared, &[]),
        }
    }
}
