//! Waiting for a file that another program holds.

use std::io;
use std::time::Duration;

const RETRY_PAUSE: Duration = Duration::from_millis(5);
/// Two seconds of them.
const MOST_TRIES: u32 = 400;

/// On Windows a virus scanner or an indexer opens each new file, and until it lets go the file can
/// be neither renamed nor replaced.
pub(super) fn retry_while_held<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_held = |error: &io::Error| {
        let code = error.raw_os_error();
        cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
    };
    retry_while(is_held, attempt)
}

/// Waits a little, but never for ever.
pub(super) fn retry_while<T, E>(
    is_passing: impl Fn(&E) -> bool,
    mut attempt: impl FnMut() -> Result<T, E>,
) -> Result<T, E> {
    for _ in 1..MOST_TRIES {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(RETRY_PAUSE),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_failure_is_tried_again_and_another_is_not() {
        let outcome = |results: [Result<u8, &'static str>; 3]| {
            let mut results = results.into_iter();
            retry_while(|&error| error == "held", || results.next().unwrap())
        };
        assert_eq!(outcome([Err("held"), Err("held"), Ok(1)]), Ok(1));
        assert_eq!(outcome([Err("held"), Err("full"), Ok(1)]), Err("full"));
    }
}
