//! What never changes on one battlefield, and so is left out of the checksum.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::map::{Map, Scenery};
use crate::rules::{Rules, Spot};
use crate::sim::{MapName, PerPlayer, Roster, Setup, map_name};

#[derive(Clone, Debug)]
pub(super) struct Given {
    pub rules: Rules,
    pub map: Arc<Map>,
    pub name: MapName,
    pub scenery: Arc<Scenery>,
    pub roster: Roster,
    pub starts: PerPlayer<Spot>,
    /// The maps of the rounds, in turn. With none, every round is on this one.
    pub rotation: Option<Arc<[Arc<Map>]>>,
}

impl Hash for Given {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Where there are more players than starts, the later ones come in beside the earlier.
fn starts_on(map: &Map) -> PerPlayer<Spot> {
    let marked = map.starts();
    PerPlayer::from_fn(|player| marked[player.index() % marked.len()])
}

impl Given {
    pub fn new(map: &Arc<Map>, rules: Rules, setup: &Setup) -> Self {
        Self {
            rules,
            map: Arc::clone(map),
            name: map_name(&map.name),
            scenery: Arc::new(map.scenery()),
            roster: setup.roster,
            starts: setup.hand_out(starts_on(map), |[x, _]| x.into()),
            rotation: None,
        }
    }

    /// `played` is how many rounds have been, drawn ones too.
    pub fn for_round(&self, played: u16) -> Self {
        let Some(rotation) = &self.rotation else { return self.clone() };
        let map = &rotation[usize::from(played) % rotation.len()];
        Self {
            map: Arc::clone(map),
            name: map_name(&map.name),
            scenery: Arc::new(map.scenery()),
            starts: starts_on(map),
            ..self.clone()
        }
    }
}
