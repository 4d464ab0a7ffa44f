#![no_main]

use std::io::{Cursor, Write};

use tankade::session::replay::Replay;
use tankade::view::{Hud, View};

fn read(bytes: &[u8]) {
    let Ok(mut replay) = Replay::read(Cursor::new(bytes)) else { return };
    for tick in [0, replay.last_tick()] {
        if let Ok(frame) = replay.frame(tick) {
            View::default().advance(&frame.scene, &frame.events);
            Hud::default().advance(&frame.scene, &frame.events);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    // Also as a chunk's text, which the checksum would otherwise keep the fuzzer out of.
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::none());
    packed.write_all(bytes).unwrap();
    let (packed, lines) = (packed.finish().unwrap(), bytes.split(|&byte| byte == b'\n').count());
    let sizes = [0, lines as u32, packed.len() as u32].map(u32::to_le_bytes);
    let header = b"tankade replay\n{\"format\":1,\"game\":\"duel\"}\n";
    read(&[header, sizes.as_flattened(), &packed].concat());
});
