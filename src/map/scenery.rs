//! What a map shows besides its terrain. Only the night changes how the map plays.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{CellRect, CellSet, Grid, Map, Road};
use crate::rules::{CELLS, Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PropKind {
    Windmill,
    Lighthouse,
    Ruin,
    Cabin,
    Temple,
    Crucible,
    Boulder,
    Cactus,
    Crates,
    Hay,
    Lamp,
    Brazier,
    Snowman,
    Boat,
    Wheat,
    Bones,
    Container,
    Stack,
    Ship,
    Buoy,
    Rails,
    Fence,
    Flowers,
    Pillar,
    Tent,
    Logs,
    Crystals,
    Sunstone,
    Mushrooms,
    Pipes,
    Furnace,
    Grate,
    Mesa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    pub kind: PropKind,
    pub at: Spot,
}

/// A map's dressing, as the view needs it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenery {
    pub roads: CellSet,
    /// The walls that the map begins with. Rubble lies where one has gone.
    pub built: CellSet,
    pub is_night: bool,
    pub props: ArrayVec<Prop, { Map::MAX_PROPS }>,
}

impl PropKind {
    /// The width and the height that it takes up.
    pub const fn size_px(self) -> (i32, i32) {
        match self {
            Self::Lighthouse | Self::Temple | Self::Wheat => (80, 80),
            Self::Windmill
            | Self::Ruin
            | Self::Cabin
            | Self::Crucible
            | Self::Bones
            | Self::Sunstone
            | Self::Mesa => (60, 60),
            Self::Boat | Self::Flowers | Self::Tent | Self::Grate => (40, 40),
            Self::Crystals => (30, 30),
            Self::Boulder
            | Self::Cactus
            | Self::Crates
            | Self::Hay
            | Self::Brazier
            | Self::Snowman
            | Self::Buoy
            | Self::Pillar
            | Self::Mushrooms => (20, 20),
            Self::Lamp => (10, 30),
            Self::Container => (80, 30),
            Self::Stack => (30, 80),
            Self::Ship => (40, 100),
            Self::Rails => (120, 20),
            Self::Fence => (60, 10),
            Self::Logs => (40, 20),
            Self::Pipes => (20, 80),
            Self::Furnace => (80, 60),
        }
    }

    /// What must lie under all of it, so that what looks solid is solid. A flat prop needs nothing.
    pub const fn footing(self) -> Option<Terrain> {
        match self {
            Self::Wheat
            | Self::Bones
            | Self::Rails
            | Self::Flowers
            | Self::Sunstone
            | Self::Mushrooms
            | Self::Grate => None,
            Self::Boat | Self::Ship | Self::Buoy => Some(Terrain::Water),
            _ => Some(Terrain::Bedrock),
        }
    }
}

impl Prop {
    pub fn cells(&self) -> CellRect {
        let (width, height) = self.kind.size_px();
        let columns = CellRect::under(self.at, width).columns;
        CellRect { columns, rows: CellRect::under(self.at, height).rows }
    }

    /// Whether it is on the field, and on what it needs.
    pub fn can_stand_on(&self, grid: &Grid) -> bool {
        let cells = self.cells();
        let is_on_field =
            [&cells.columns, &cells.rows].iter().all(|span| span.start >= 0 && span.end <= CELLS);
        let has_footing = |terrain| grid.cells_of(terrain).all_in(&cells);
        is_on_field && self.kind.footing().is_none_or(has_footing)
    }
}

impl Map {
    pub fn scenery(&self) -> Scenery {
        let roads = match &self.roads {
            Some(roads) => roads.iter().map(Road::cells).fold(CellSet::EMPTY, |all, one| all | one),
            None => self.usual_roads(),
        };
        let props = self.props.iter().copied().take(Self::MAX_PROPS).collect();
        Scenery { roads, built: self.grid.walls(), is_night: self.is_night, props }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Fault, builtin};
    use crate::rules::RuleSet;

    const SAMPLE: &str = include_str!("../../tests/samples/map-2.toml");

    fn parse(text: &str) -> Result<Map, String> {
        Map::parse(text.as_bytes(), "sample", None).map_err(|error| error.to_string())
    }

    #[test]
    fn scenery_survives_writing_and_revising() {
        let mut map = parse(SAMPLE).unwrap();
        assert_eq!(map.props[0], Prop { kind: PropKind::Windmill, at: [40, 80] });
        assert_eq!(map.problems(), []);
        assert!(map.to_toml().starts_with("format = 2\n"));
        assert_eq!(parse(&map.to_toml()).unwrap(), map);
        map.props.pop();
        let revised = map.to_revised_toml(SAMPLE.as_bytes());
        assert!(revised.contains("# The mill"));
        assert_eq!(parse(&revised).unwrap(), map);
    }

    #[test]
    fn a_map_without_scenery_stays_in_format_1_and_gets_roads() {
        let map = Map::blank("Bare", RuleSet::Campaign);
        assert!(map.to_toml().starts_with("format = 1\n"));
        let roads = map.scenery().roads;
        let from_flag = roads.connected_to(&CellSet::from_iter([(25, 49)]));
        for &entry in map.spawns() {
            assert!(from_flag.any_in(&CellRect::under(entry, 40)));
        }
    }

    #[test]
    fn scenery_is_no_part_of_the_fingerprint() {
        let map = parse(SAMPLE).unwrap();
        let bare = Map { roads: None, props: Vec::new(), ..map.clone() };
        assert_eq!(map.fingerprint(), bare.fingerprint());
    }

    #[test]
    fn a_prop_without_its_footing_is_reported() {
        let map = parse(&SAMPLE.replace("at = [40, 80]", "at = [200, 80]")).unwrap();
        let problem = map.problems()[0];
        assert_eq!(problem.fault, Fault::PropMisplaced);
        assert_eq!(problem.to_string(), "the windmill needs 60×60 px of bedrock at (200, 80)");
    }

    #[test]
    fn a_road_off_the_field_is_refused() {
        let error = parse(&SAMPLE.replace("to = [240, 480]", "to = [240, 500]")).unwrap_err();
        assert!(error.contains("a road's position is 500, but must be 0 to 480"), "{error}");
    }

    #[test]
    fn every_built_in_prop_stands() {
        for builtin in builtin::all() {
            let map = builtin.map();
            assert!(map.props.iter().all(|prop| prop.can_stand_on(&map.grid)), "{}", builtin.id);
        }
    }
}
