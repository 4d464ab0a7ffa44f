#![no_main]

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use tankade::session::replay::Replay;
use tankade::view::{Hud, View};

fn read(bytes: &[u8]) {
    let Ok(mut replay) = Replay::read(Cursor::new(bytes)) else { return };
    let mut hud = Hud::new(replay.header().caption());
    for tick in [0, replay.last_tick()] {
        if let Ok(frame) = replay.frame(tick) {
            View::default().advance(&frame.scene, &frame.events);
            hud.advance(&frame.scene, &frame.events);
        }
    }
}

fn file_of_one_chunk(text: &[u8]) -> Vec<u8> {
    const HEADER: &[u8] = b"tankade replay\n{\"format\":1,\"game\":\"duel\"}\n";
    const FIRST_TICK: u32 = 0;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(text).unwrap();
    let packed = encoder.finish().unwrap();
    let lines = text.split(|&byte| byte == b'\n').count();
    let chunk_head = [FIRST_TICK, lines as u32, packed.len() as u32].map(u32::to_le_bytes);
    [HEADER, chunk_head.as_flattened(), &packed].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    // Also as a chunk's text, which the checksum would otherwise keep the fuzzer out of.
    read(&file_of_one_chunk(bytes));
});
