#![no_main]

use tankade::map::Map;
use tankade::session::{Driver, Drivers, trial};
use tankade::sim::Setup;
use tankade::view::picture::opening_scene;

const LIMIT_TICKS: u32 = 260;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(map) = Map::parse(bytes, "file", None) else { return };
    assert_eq!(Map::parse(map.to_toml().as_bytes(), "file", None).as_ref(), Ok(&map));
    // The editor shows a map however unplayable it is.
    opening_scene(&map);
    if map.problems().iter().all(|problem| problem.fault.is_warning()) {
        trial::play(&Setup::new(Some(map), 2, 1), Drivers::all(Driver::Random), LIMIT_TICKS);
    }
});
