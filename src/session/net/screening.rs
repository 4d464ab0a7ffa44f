//! Keeps from `ggrs` the one kind of message that it would spend unbounded memory on.
//!
//! Keys travel run-length coded, and `ggrs` allocates whatever length the runs claim.

use serde::Deserialize;

/// Several times the two seconds of keys that a message can honestly hold.
const MAX_KEY_BYTES: u64 = 8 << 10;
const MAX_VARINT_BYTES: usize = 4;
/// The bit of a varint's byte that says it is not the last.
const MORE_FOLLOWS: u8 = 0x80;

pub fn is_safe(message: &ggrs::Message) -> bool {
    // Its fields are private, but it can be serialised. Only other kinds fail to be.
    let fields = serde_json::to_value(message).unwrap_or_default();
    let runs = Vec::deserialize(&fields["body"]["Input"]["bytes"]).unwrap_or_default();
    unpacked_length(&runs).is_some_and(|length| length <= MAX_KEY_BYTES)
}

/// Each run starts with a varint: odd for a repeated byte, even for bytes that follow.
fn unpacked_length(mut runs: &[u8]) -> Option<u64> {
    let mut total = 0;
    while !runs.is_empty() {
        let last = runs.iter().take(MAX_VARINT_BYTES).position(|&byte| byte < MORE_FOLLOWS)?;
        let (varint, rest) = runs.split_at(last + 1);
        let head =
            varint.iter().rfold(0, |head, &byte| head << 7 | u64::from(byte & !MORE_FOLLOWS));
        if head % 2 == 1 {
            total += head / 4;
            runs = rest;
        } else {
            total += head / 2;
            runs = rest.get((head / 2) as usize..)?;
        }
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_unpack_to_too_much_or_are_cut_short_are_refused() {
        let passes = |runs: &[u8]| {
            let input = serde_json::json!({
                "peer_connect_status": [], "disconnect_requested": false,
                "start_frame": 0, "ack_frame": 0, "bytes": runs,
            });
            let message =
                serde_json::json!({ "header": { "magic": 1 }, "body": { "Input": input } });
            is_safe(&serde_json::from_value(message).unwrap())
        };
        assert!(passes(&[4, 7, 7, 0x81, 0x10]));
        assert!(!passes(&[0x81, 0x80, 0x80, 0x40]), "32 MB of zeros");
        assert!(!passes(&[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f]), "terabytes");
        assert!(!passes(&[6, 7, 7]) && !passes(&[0x81]));
    }
}
