//! Everything that the game says, in each language. The words are in `assets/strings`.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};
use std::ops::{Deref, Index};
use std::sync::LazyLock;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Text;
use crate::map::{Fault, Map};
use crate::rules::{
    Award, Chassis, Contest, DeviceKind, Feat, Game, Hazard, ObjectiveKind, Perk, PowerUp, Reward,
    Special, TankKind, Theme, Twist,
};

const LINE_BYTES: usize = 384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// From a tag such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub fn strings(self) -> &'static Strings {
        fn parse(text: &str) -> Strings {
            toml::from_str(text).expect("a test reads every language")
        }
        static ENGLISH: LazyLock<Strings> =
            LazyLock::new(|| parse(include_str!("../../assets/strings/en.toml")));
        static CHINESE: LazyLock<Strings> =
            LazyLock::new(|| parse(include_str!("../../assets/strings/zh.toml")));
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }
}

/// A name, and a line about the thing.
#[derive(Debug, Deserialize)]
pub struct Entry {
    pub name: String,
    pub note: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strings {
    text: HashMap<Text, String>,
    games: HashMap<Game, Entry>,
    enemies: HashMap<TankKind, Entry>,
    power_ups: HashMap<PowerUp, Entry>,
    specials: HashMap<Special, Entry>,
    devices: HashMap<DeviceKind, Entry>,
    hazards: HashMap<Hazard, HazardEntry>,
    objectives: HashMap<ObjectiveKind, Entry>,
    perks: HashMap<Perk, Entry>,
    tanks: HashMap<Chassis, Entry>,
    twists: HashMap<Twist, Entry>,
    rewards: HashMap<Reward, Entry>,
    contests: HashMap<Contest, Entry>,
    /// A note has a blank for how many.
    awards: HashMap<Award, Entry>,
    themes: HashMap<Theme, String>,
    faults: HashMap<Fault, String>,
    /// Built-in maps, by their English names.
    maps: HashMap<String, MapEntry>,
}

#[derive(Debug, Deserialize)]
pub struct HazardEntry {
    pub name: String,
    #[serde(default)]
    pub note: String,
    /// Called out when it kills.
    trick: String,
    /// What a feat asks for, with a blank for how many.
    feat: String,
}

#[derive(Debug, Deserialize)]
struct MapEntry {
    name: Option<String>,
    note: Option<String>,
}

impl Index<Text> for Strings {
    type Output = str;

    fn index(&self, text: Text) -> &str {
        &self.text[&text]
    }
}

fn filled(text: &str, values: &[&dyn Display]) -> Line {
    let mut line = Line::default();
    for (index, piece) in text.split("{}").enumerate() {
        if index > 0
            && let Some(value) = values.get(index - 1)
        {
            _ = write!(line, "{value}");
        }
        _ = line.write_str(piece);
    }
    line
}

impl Strings {
    /// The text with each `{}` replaced by the next value.
    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> Line {
        filled(&self[text], values)
    }

    pub fn game(&self, game: Game) -> &Entry {
        &self.games[&game]
    }

    pub fn rules(&self, game: Game) -> &str {
        &self[match game {
            Game::Campaign => Text::CampaignRules,
            Game::Gauntlet => Text::GauntletRules,
            Game::Party => Text::PartyRules,
            Game::Classic => Text::ClassicRules,
            Game::Duel => Text::DuelRules,
            Game::Asteroids => Text::AsteroidsRules,
        }]
    }

    pub fn enemy(&self, kind: TankKind) -> &Entry {
        &self.enemies[&kind]
    }

    pub fn power_up(&self, kind: PowerUp) -> &Entry {
        &self.power_ups[&kind]
    }

    pub fn special(&self, special: Special) -> &Entry {
        &self.specials[&special]
    }

    pub fn device(&self, kind: DeviceKind) -> &Entry {
        &self.devices[&kind]
    }

    pub fn hazard(&self, hazard: Hazard) -> &HazardEntry {
        &self.hazards[&hazard]
    }

    pub fn trick(&self, hazard: Hazard) -> &str {
        &self.hazard(hazard).trick
    }

    pub fn objective(&self, kind: ObjectiveKind) -> &Entry {
        &self.objectives[&kind]
    }

    pub fn perk(&self, perk: Perk) -> &Entry {
        &self.perks[&perk]
    }

    pub fn chassis(&self, chassis: Chassis) -> &Entry {
        &self.tanks[&chassis]
    }

    pub fn twist(&self, twist: Twist) -> &Entry {
        &self.twists[&twist]
    }

    pub fn reward(&self, reward: Reward) -> &Entry {
        &self.rewards[&reward]
    }

    pub fn contest(&self, contest: Contest) -> &Entry {
        &self.contests[&contest]
    }

    pub fn award(&self, award: Award) -> &Entry {
        &self.awards[&award]
    }

    pub fn award_note(&self, award: Award, count: u32) -> Line {
        filled(&self.award(award).note, &[&count])
    }

    /// Short enough to go under its medal.
    pub fn feat_name(&self, feat: Feat) -> Line {
        match feat {
            Feat::WallSafe => self.fill(Text::MedalGuarded, &[]),
            Feat::Combo(_) => self.fill(Text::Combo, &[]),
            Feat::Tricks(hazard, _) => Line::of(&self.hazard(hazard).name),
        }
    }

    pub fn feat_note(&self, feat: Feat) -> Line {
        match feat {
            Feat::WallSafe => self.fill(Text::FeatWall, &[]),
            Feat::Combo(count) => self.fill(Text::FeatCombo, &[&count]),
            Feat::Tricks(hazard, count) => filled(&self.hazard(hazard).feat, &[&count]),
        }
    }

    pub fn theme(&self, theme: Theme) -> &str {
        &self.themes[&theme]
    }

    pub fn fault(&self, fault: Fault) -> &str {
        &self.faults[&fault]
    }

    pub fn map_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.maps.get(name).and_then(|entry| entry.name.as_deref()).unwrap_or(name)
    }

    /// What to do on a map, or in a game that has none.
    pub fn briefing(&self, game: Game, map: Option<&Map>) -> &str {
        match map {
            Some(map) if let Some(note) = self.map_note(&map.name) => note,
            Some(map) if game == Game::Campaign => &self.objective(map.objective_kind()).note,
            _ => &self.game(game).note,
        }
    }

    /// A stage's one idea.
    pub fn map_note(&self, name: &str) -> Option<&str> {
        self.maps.get(name)?.note.as_deref()
    }
}

/// A line of text that needs no allocation. What does not fit is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line(ArrayString<LINE_BYTES>);

impl Line {
    pub fn of(text: impl Display) -> Self {
        let mut line = Self::default();
        _ = write!(line, "{text}");
        line
    }

    pub fn capitals(text: &str) -> Self {
        let mut line = Self::default();
        for letter in text.chars().flat_map(char::to_uppercase) {
            _ = line.write_char(letter);
        }
        line
    }

    /// As minutes and seconds.
    pub fn clock(seconds: u32) -> Self {
        Self::of(format_args!("{}:{:02}", seconds / 60, seconds % 60))
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting_bytes = text.floor_char_boundary(self.0.remaining_capacity());
        self.0.push_str(&text[..fitting_bytes]);
        Ok(())
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::builtin;
    use crate::rules::RuleSet;

    #[test]
    fn every_language_has_every_string_with_the_same_blanks() {
        let english = Language::English.strings();
        for strings in Language::VARIANTS.iter().map(|language| language.strings()) {
            for &text in Text::VARIANTS {
                assert_eq!(
                    strings[text].matches("{}").count(),
                    english[text].matches("{}").count(),
                    "{text:?}"
                );
            }
            assert_eq!(strings.games.len(), Game::VARIANTS.len());
            assert_eq!(strings.enemies.len(), TankKind::VARIANTS.len());
            assert_eq!(strings.power_ups.len(), PowerUp::VARIANTS.len());
            assert_eq!(strings.specials.len(), Special::VARIANTS.len());
            assert_eq!(strings.devices.len(), DeviceKind::VARIANTS.len());
            assert_eq!(strings.hazards.len(), Hazard::VARIANTS.len());
            assert_eq!(strings.objectives.len(), ObjectiveKind::VARIANTS.len());
            assert_eq!(strings.perks.len(), Perk::VARIANTS.len());
            assert_eq!(strings.tanks.len(), Chassis::VARIANTS.len());
            assert_eq!(strings.twists.len(), Twist::VARIANTS.len());
            assert_eq!(strings.rewards.len(), Reward::VARIANTS.len());
            assert_eq!(strings.contests.len(), Contest::VARIANTS.len());
            assert_eq!(strings.awards.len(), Award::VARIANTS.len());
            assert_eq!(strings.themes.len(), Theme::VARIANTS.len());
            assert_eq!(strings.faults.len(), Fault::VARIANTS.len());
            for stage in builtin::of(RuleSet::Campaign) {
                assert!(strings.map_note(&stage.map().name).is_some(), "{}", stage.id);
            }
        }
        for map in builtin::all().map(builtin::Builtin::map) {
            assert_ne!(Language::Chinese.strings().map_name(&map.name), map.name);
        }
    }
}
