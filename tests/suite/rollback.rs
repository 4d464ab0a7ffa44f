//! Going back and playing the same frames again always gives the same match.

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use strum::VariantArray;
use tankade::rules::{Contest, Perk};
use tankade::session::Seats;
use tankade::session::net::{NetInput, Rollback, SharedState};
use tankade::sim::{Command, Commands, Dir, PerPlayer, Player, Setup};

use crate::setups::{BOTS, asteroids, new_run, on_map, on_stage, party, run_at};

const FRAMES: u32 = 1500;
const ROLLBACK_FRAMES: usize = 7;

/// With a stage of each objective, and one that burns.
fn all_games() -> Vec<Setup> {
    let stages = [2, 3, 4, 5, 6, 36].map(|stage| on_stage(stage, 2));
    let runs = [new_run(2, 1), run_at(3, Perk::VARIANTS, 2, 1)];
    let parties = [party(Contest::Standing, 2), party(Contest::Hoard, 2)];
    [on_map("columns", 2), on_map("frozen-lake", 2), asteroids(2)]
        .into_iter()
        .chain(stages)
        .chain(runs)
        .chain(parties)
        .collect()
}

/// Rolls back and replays every frame. `meddle` may change the keys of each frame that is played.
fn sync_test(
    setup: Setup,
    mut meddle: impl FnMut(&mut PerPlayer<NetInput>),
) -> Result<(), GgrsError> {
    let builder = SessionBuilder::<Rollback>::new().with_check_distance(ROLLBACK_FRAMES);
    let mut session = builder.start_synctest_session()?;
    let mut seats = Seats::new(&setup, BOTS);
    let mut shared = SharedState::new(setup);
    for frame in 0..FRAMES {
        let commands = seats.commands(&shared.state.world().scene(), Commands::IDLE);
        for player in shared.setup.roster.players() {
            // Asteroids waits for the first key.
            let command = if frame == 0 { Command::FIRE } else { commands[player] };
            session.add_local_input(player.index(), NetInput { command, ..NetInput::default() })?;
        }
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(shared.clone()), Some(shared.checksum()));
                }
                GgrsRequest::LoadGameState { cell, .. } => shared = cell.load().unwrap(),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let [(first, _), (second, _)] = inputs[..] else { panic!("two players") };
                    let mut controls = PerPlayer::of(&[first, second]);
                    meddle(&mut controls);
                    shared.step(controls, &mut Vec::new());
                }
            }
        }
    }
    assert!(shared.state.world().tick() > 300);
    Ok(())
}

#[test]
fn every_game_passes_the_sync_test() {
    for setup in all_games() {
        assert_eq!(sync_test(setup, |_| {}), Ok(()));
    }
}

#[test]
fn the_sync_test_catches_planted_hidden_state() {
    const MEDDLE_EVERY_STEPS: u32 = 997;
    for setup in all_games() {
        let mut steps = 0;
        let result = sync_test(setup, |controls| {
            steps += 1;
            if steps % MEDDLE_EVERY_STEPS == 0 {
                controls[Player::One].command = Command::drive(Dir::Left);
            }
        });
        assert!(matches!(result, Err(GgrsError::MismatchedChecksum { .. })));
    }
}
