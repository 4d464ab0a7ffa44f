//! The end of the campaign, played online.

use tankade::cabinet::{Input, Network, Start};
use tankade::map::builtin::stage_count;
use tankade::platform::Udp;
use tankade::rules::Difficulty;
use tankade::session::Seats;
use tankade::session::net::{Code, Guest, OnlineMatch};
use tankade::sim::{Command, Commands, Dir, Outcome, Player, Setup};
use tankade::store::KeyCode::*;

use crate::rig::{Rig, free_address};
use crate::setups::{HARD_BOTS, on_stage};

fn keys_for(command: Command) -> [Input; 5] {
    let arrow = |key, dir| Input::Key { key, down: command.steer == Some(dir) };
    [
        arrow(ArrowUp, Dir::Up),
        arrow(ArrowRight, Dir::Right),
        arrow(ArrowDown, Dir::Down),
        arrow(ArrowLeft, Dir::Left),
        Input::Key { key: Space, down: command.fire },
    ]
}

/// Bots play both sides, the host's through its keys, and try again until they win.
fn play_until_won(host: &mut Rig, guest: &mut OnlineMatch, mut bots: Seats) {
    const PATIENCE_TICKS: u32 = 400_000;
    for _ in 0..PATIENCE_TICKS {
        let commands = bots.commands(guest.scene(), Commands::IDLE);
        guest.step(commands[Player::Two], |_| {});
        assert_eq!(guest.failure(), None);
        host.send(keys_for(commands[Player::One]));
        if host.screen() != "online results" {
            continue;
        }
        match guest.scene().outcome {
            Some(Outcome::Won) => return,
            Some(Outcome::Lost(_)) => {
                host.press(&[Enter]);
                guest.go_on();
            }
            _ => {}
        }
    }
    panic!("the bots never won");
}

#[test]
fn online_the_ending_is_seen_even_if_the_friend_has_left() {
    let setup = Setup { difficulty: Difficulty::Easy, ..on_stage(stage_count(), 2) };
    let bots = Seats::new(&setup, HARD_BOTS);
    let bind = free_address();
    let code: Code = "A".parse().unwrap();
    let mut host = Rig::new(Start::Host { setup, bind, code: Some(code.clone()) });
    let (link, address) = Udp.dial(&bind.to_string()).unwrap();
    let mut knocking = Guest::new(link, address, code);
    let mut guest = loop {
        host.wait(1);
        if let Some(online) = knocking.poll().unwrap() {
            break online;
        }
    };
    play_until_won(&mut host, &mut guest, bots);
    drop(guest);
    host.wait_for("disconnected");
    host.press(&[Enter]);
    assert_eq!(host.screen(), "ending");
}
