//! What no shell changes: water, ice, roads, bridges, foliage, ash and props.

use super::blob::{Blob, Edge};
use super::foliage::{self, Clump};
use super::light::{self, Lamp};
use super::region::{Light, Region};
use super::sheet::Sheet;
use crate::map::{Cell, CellRect, CellSet, Prop};
use crate::rules::{CELLS, DeviceKind, FixtureKind, Terrain, Theme};
use crate::sim::Battle;

/// A gap in water of up to this many cells is a bridge.
const FOOTBRIDGE_CELLS: i32 = 4;
/// So is a wider one, up to this, if a road runs through it.
const ROAD_BRIDGE_CELLS: i32 = 6;

/// The part of a battle that a [`Land`] is made from.
#[derive(PartialEq)]
struct Survey {
    theme: Theme,
    water: CellSet,
    ice: CellSet,
    /// Whole or not.
    thin_ice: CellSet,
    is_night: bool,
    has_beacon: bool,
    bush: CellSet,
    ash: CellSet,
    bedrock: CellSet,
    roads: CellSet,
}

pub struct Land {
    survey: Survey,
    listed_props: Vec<Prop>,
    pub region: &'static Region,
    pub sheet: Sheet,
    /// It runs on under bridges, and round what stands in it.
    pub water: Blob,
    /// The water that nothing covers.
    pub open_water: CellSet,
    pub ice: Blob,
    pub thin_ice: CellSet,
    /// The region's, or less at night.
    pub light: Light,
    pub roads: Blob,
    /// Those that are crossed up and down the field.
    pub upright_bridges: CellSet,
    pub level_bridges: CellSet,
    /// From the back to the front, like `props`.
    pub clumps: Vec<Clump>,
    /// Only those that can stand where they are.
    pub props: Vec<Prop>,
    /// The bedrock that is shown as a prop.
    pub under_props: CellSet,
    pub lamps: Vec<Lamp>,
}

impl Survey {
    fn of(battle: &Battle) -> Self {
        let grid = &battle.grid;
        let mut under_bridges = CellSet::EMPTY;
        for bridge in battle.fixtures_of(FixtureKind::Device(DeviceKind::Drawbridge)) {
            under_bridges.insert_rect(&bridge.area.cells());
        }
        let thin_ice = (*grid.thin_ice() | *grid.cracked() | *grid.holes()) - under_bridges;
        Self {
            theme: battle.theme,
            water: *grid.water() | under_bridges,
            ice: *grid.ice() | thin_ice,
            thin_ice,
            is_night: battle.scenery.is_night,
            has_beacon: battle.fixtures.iter().any(|fixture| fixture.is_device(DeviceKind::Beacon)),
            bush: *grid.bush(),
            ash: battle.fire.ash,
            bedrock: *grid.bedrock(),
            roads: battle.scenery.roads,
        }
    }

    /// The gaps in water along the lines that `cell_of(line, place)` follows.
    fn gaps(&self, water: &CellSet, cell_of: fn(i32, i32) -> Cell) -> CellSet {
        let unbridged = self.ice | self.bush | self.ash | self.bedrock;
        let mut gaps = CellSet::EMPTY;
        for line in 0..CELLS {
            let wet = (0..CELLS).filter(|&place| water.contains(cell_of(line, place)));
            for (shore, far_shore) in wet.clone().zip(wet.skip(1)) {
                let gap = (shore + 1..far_shore).map(|place| cell_of(line, place));
                let has = |set: &CellSet| gap.clone().any(|cell| set.contains(cell));
                let widest = if has(&self.roads) { ROAD_BRIDGE_CELLS } else { FOOTBRIDGE_CELLS };
                // A bridge's rails would hide a puddle.
                let is_wide = |place: i32| {
                    !(0..CELLS).contains(&place) || water.contains(cell_of(line, place))
                };
                let spans_water = is_wide(shore - 1) && is_wide(far_shore + 1);
                if far_shore - shore - 1 <= widest && spans_water && !has(&unbridged) {
                    gap.for_each(|cell| gaps.insert(cell));
                }
            }
        }
        gaps
    }

    /// A bridge with the cell of land at each of its ends that it rests on. Two that nearly
    /// meet, as at a crossing, are joined.
    fn with_landings(&self, gaps: CellSet, (dx, dy): (i32, i32)) -> CellSet {
        let ends = gaps.iter().flat_map(|(x, y)| [(x - dx, y - dy), (x + dx, y + dy)]);
        let mut landings: CellSet = ends.collect();
        for (x, y) in gaps.iter() {
            let ahead = |cells: i32| (x + cells * dx, y + cells * dy);
            if gaps.contains(ahead(FOOTBRIDGE_CELLS + 1)) {
                (1..=FOOTBRIDGE_CELLS).for_each(|cells| landings.insert(ahead(cells)));
            }
        }
        gaps | (landings - self.water - self.ice)
    }
}

impl Land {
    pub fn of(battle: &Battle) -> Self {
        let survey = Survey::of(battle);
        let region = Region::of(battle.theme);
        let listed_props = battle.scenery.props.to_vec();
        let mut props = listed_props.clone();
        props.retain(|prop| prop.can_stand_on(&battle.grid));
        props.sort_by_key(|prop| prop.cells().rows.end);

        let mut water = survey.water;
        let mut open_water = survey.water;
        let mut under_props = CellSet::EMPTY;
        for prop in &props {
            let cells = prop.cells();
            open_water.remove_rect(&cells);
            if prop.kind.footing() == Some(Terrain::Bedrock) {
                under_props.insert_rect(&cells);
                if is_in_water(&cells, &survey.water) {
                    water.insert_rect(&cells);
                }
            }
        }
        let upright_gaps = survey.gaps(&water, |row, column| (column, row));
        let level_gaps = survey.gaps(&water, |column, row| (column, row)) - upright_gaps;
        let water = water | upright_gaps | level_gaps;
        // Ice runs on under the water that it meets, so that no ground shows between them.
        let ice_edge = survey.ice.iter().map(|cell| CellRect::square(cell, 1).grown(1));
        let near_ice = ice_edge.fold(CellSet::EMPTY, |all, rect| all | CellSet::of(&rect));
        Self {
            region,
            sheet: Sheet::of(battle.theme),
            water: Blob::new(water, region.water.edge),
            open_water,
            ice: Blob::new(survey.ice | (near_ice & water), region.water.edge),
            thin_ice: survey.thin_ice,
            light: if survey.is_night { region.light.at_night() } else { region.light },
            roads: Blob::new(survey.roads, region.road.edge()),
            upright_bridges: survey.with_landings(upright_gaps, (0, 1)),
            level_bridges: survey.with_landings(level_gaps, (1, 0)),
            clumps: foliage::clumps_of(&survey.bush, region.one_tree_in_places),
            lamps: light::lamps_of(region, &props, survey.has_beacon),
            props,
            under_props,
            listed_props,
            survey,
        }
    }

    pub fn is_of(&self, battle: &Battle) -> bool {
        self.survey == Survey::of(battle) && self.listed_props[..] == battle.scenery.props[..]
    }

    pub fn bush(&self) -> &CellSet {
        &self.survey.bush
    }

    pub fn ash(&self) -> &CellSet {
        &self.survey.ash
    }

    pub fn bare_ice(&self) -> &CellSet {
        &self.survey.ice
    }

    pub fn has_straight_shores(&self) -> bool {
        self.region.water.edge == Edge::Straight
    }

    pub fn has_bridge_in(&self, cells: &CellRect) -> bool {
        self.upright_bridges.any_in(cells) || self.level_bridges.any_in(cells)
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        // A prop's light may fall anywhere.
        let sky = |land: &Self| (land.survey.theme, land.survey.is_night, land.survey.has_beacon);
        if sky(self) != sky(other) || self.props != other.props {
            return CellSet::ALL;
        }
        (self.water.cells ^ other.water.cells)
            | (self.open_water ^ other.open_water)
            | (self.ice.cells ^ other.ice.cells)
            | (self.thin_ice ^ other.thin_ice)
            | (self.roads.cells ^ other.roads.cells)
            | (self.upright_bridges ^ other.upright_bridges)
            | (self.level_bridges ^ other.level_bridges)
            | (self.survey.bush ^ other.survey.bush)
            | (self.survey.ash ^ other.survey.ash)
    }
}

/// Whether over a quarter of what surrounds `cells` is water.
fn is_in_water(cells: &CellRect, water: &CellSet) -> bool {
    let ring = CellSet::of(&cells.grown(1)) - CellSet::of(cells);
    (ring & *water).len() * 4 > ring.len()
}
