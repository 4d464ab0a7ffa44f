//! The pieces of music, one to a file in `assets/music`.

use serde::Deserialize;
use strum::VariantArray;

use super::score::Score;
use super::sheet::PieceSheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Piece {
    Title,
    Meadow,
    Harbour,
    Desert,
    Tundra,
    Jungle,
    Foundry,
    Boss,
    Classic,
    Versus,
    Space,
}

/// Decides which of a piece's tracks play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    #[default]
    Calm,
    Alert,
    Fight,
    Peril,
}

impl Piece {
    /// Reading takes under a millisecond, so no score is kept once its piece has stopped.
    pub(super) fn score(self) -> Score {
        self.read().expect("a test plays every piece")
    }

    pub(super) fn read(self) -> Result<Score, String> {
        let sheet: PieceSheet = toml::from_str(self.text()).map_err(|error| error.to_string())?;
        Score::of_piece(&sheet)
    }

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Title => include_str!("../../../assets/music/title.toml"),
            Self::Meadow => include_str!("../../../assets/music/meadow.toml"),
            Self::Harbour => include_str!("../../../assets/music/harbour.toml"),
            Self::Desert => include_str!("../../../assets/music/desert.toml"),
            Self::Tundra => include_str!("../../../assets/music/tundra.toml"),
            Self::Jungle => include_str!("../../../assets/music/jungle.toml"),
            Self::Foundry => include_str!("../../../assets/music/foundry.toml"),
            Self::Boss => include_str!("../../../assets/music/boss.toml"),
            Self::Classic => include_str!("../../../assets/music/classic.toml"),
            Self::Versus => include_str!("../../../assets/music/versus.toml"),
            Self::Space => include_str!("../../../assets/music/space.toml"),
        }
    }
}
