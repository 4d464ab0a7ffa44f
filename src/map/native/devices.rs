//! A device as a map file has it.

use serde::Deserialize;

use super::{Pair, Position};
use crate::map::Device;
use crate::map::number::Whole;
use crate::rules::{CELL_PX, DeviceKind, Dir, FIELD_PX, Linking};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    kind: DeviceKind,
    at: Position,
    size: Option<Pair<Whole<i16>>>,
    dir: Option<Dir>,
    lean: Option<Lean>,
    link: Option<Whole<u8>>,
    phase: Option<Whole<u8>>,
}

/// Where the top of a mirror points.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Lean {
    Right,
    Left,
}

#[derive(Deserialize)]
#[serde(try_from = "Table")]
pub struct DeviceTable(pub Device);

impl TryFrom<Table> for DeviceTable {
    type Error = String;

    fn try_from(table: Table) -> Result<Self, String> {
        table.ensure_keys_suit()?;
        let plain = Device::new(table.kind, table.at.spot());
        let size = table.size.map_or(plain.size, Position::spot);
        let is_whole_cells =
            |px: i16| (CELL_PX..=FIELD_PX).contains(&px.into()) && i32::from(px) % CELL_PX == 0;
        if !size.into_iter().all(is_whole_cells) {
            return Err(format!("`size` must be in tens, from {CELL_PX} to {FIELD_PX}"));
        }
        let dir = match table.lean {
            Some(Lean::Left) => Dir::Right,
            Some(Lean::Right) | None => table.dir.unwrap_or_default(),
        };
        let link = counted("link", table.link, DeviceKind::MOST_LINKS)?;
        let phase = counted("phase", table.phase, Device::PHASES)?;
        Ok(Self(Device { size, dir, link, phase, ..plain }.tidied()))
    }
}

/// 0 if it is left out.
fn counted(key: &str, number: Option<Whole<u8>>, most: u8) -> Result<u8, String> {
    match number {
        None => Ok(0),
        Some(Whole(number)) if (1..=most).contains(&number) => Ok(number),
        Some(Whole(number)) => Err(format!("`{key}` is {number}, but must be 1 to {most}")),
    }
}

impl Table {
    fn ensure_keys_suit(&self) -> Result<(), String> {
        let kind = self.kind;
        let keys = [
            ("size", self.size.is_some(), kind.rules().is_stretchy),
            ("dir", self.dir.is_some(), kind == DeviceKind::Belt),
            ("lean", self.lean.is_some(), kind == DeviceKind::Mirror),
            ("link", self.link.is_some(), kind.rules().linking != Linking::Nothing),
            ("phase", self.phase.is_some(), kind != DeviceKind::Drawbridge),
        ];
        match keys.into_iter().find(|&(_, is_given, suits)| is_given && !suits) {
            Some((key, ..)) => Err(format!("a {kind} has no `{key}`")),
            None => Ok(()),
        }
    }
}

pub fn write(device: &Device) -> String {
    let Device { kind, at, size, dir, link, phase } = *device;
    let mut text = format!("{{ kind = \"{kind}\", at = {at:?}");
    if kind.rules().is_stretchy {
        text += &format!(", size = {size:?}");
    }
    if kind == DeviceKind::Belt {
        text += &format!(", dir = \"{dir}\"");
    }
    if kind == DeviceKind::Mirror {
        let lean = if dir.axis() == 0 { "left" } else { "right" };
        text += &format!(", lean = \"{lean}\"");
    }
    for (key, number) in [("link", link), ("phase", phase)] {
        if number > 0 {
            text += &format!(", {key} = {number}");
        }
    }
    text + " }"
}
