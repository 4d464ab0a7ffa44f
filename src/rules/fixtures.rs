//! Things that stand on the field and are not tanks. Each kind is a row of this table.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FixtureKind {
    Flag,
    /// A boss's bomb, while it falls.
    Bomb,
}

#[derive(Clone, Copy, Debug)]
pub struct FixtureRules {
    pub stops_tanks: bool,
    pub stops_shells: bool,
}

impl FixtureKind {
    pub const fn rules(self) -> FixtureRules {
        match self {
            Self::Flag => FixtureRules { stops_tanks: true, stops_shells: true },
            Self::Bomb => FixtureRules { stops_tanks: false, stops_shells: false },
        }
    }
}
