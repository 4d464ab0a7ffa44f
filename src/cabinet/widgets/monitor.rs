//! Shows and sounds a match, wherever its scenes come from.

use super::hints::{self, key_cap};
use super::{BODY, HEADING, QUIET};
use crate::cabinet::shell::Shell;
use crate::gfx::{Canvas, Font, Rect, Style};
use crate::rules::Game;
use crate::session::{CountIn, Phase};
use crate::sim::tanks::sight;
use crate::sim::{Command, Event, Field, Player, Scene, Setup};
use crate::store::{Control, KeyCode, ScoreTable};
use crate::view::art::palette::{self, GOLD, INK, PAPER};
use crate::view::sound::{self, Effect};
use crate::view::{Caption, FRAME, Hud, Line, Text, View, rect_of};

#[derive(Default)]
pub struct Monitor {
    pub view: View,
    pub hud: Hud,
    last_tick: u32,
    was_waiting: bool,
    counted: Option<u8>,
}

impl Monitor {
    pub fn caption(&mut self, setup: &Setup, shell: &Shell) {
        let best = shell
            .scores
            .top(&ScoreTable::of(Game::Asteroids, None))
            .first()
            .map(|score| score.points);
        let best_seconds = Some(best.unwrap_or(0));
        self.hud = Hud::new(Caption { best_seconds, ..Caption::new(setup.stage, setup.on_left) });
        self.view.forget();
    }

    pub fn advance(&mut self, scene: &Scene, events: &[Event]) {
        self.view.advance(scene, events);
        self.hud.advance(scene, events);
    }

    pub fn play(&mut self, scene: &Scene, events: &[Event], shell: &mut Shell) {
        self.advance(scene, events);
        if std::mem::replace(&mut self.last_tick, scene.tick) != scene.tick || !events.is_empty() {
            shell.cues.extend(sound::cues(scene, events));
        }
    }

    /// Sounds each number of a count-in, and its end.
    pub fn sound_count_in(&mut self, count_in: CountIn, shell: &mut Shell) {
        let number = count_in.number();
        if std::mem::replace(&mut self.counted, number) != number {
            shell.sound(if number.is_some() { Effect::Move } else { Effect::Go });
        }
    }

    /// Sounds the start and the end of a get-ready.
    pub fn sound_get_ready(&mut self, phase: Phase, shell: &mut Shell) {
        let is_waiting = matches!(phase, Phase::GetReady { .. });
        if std::mem::replace(&mut self.was_waiting, is_waiting) != is_waiting {
            shell.sound(if is_waiting { Effect::Ready } else { Effect::Go });
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, shell: &Shell) {
        self.view.draw(canvas, scene, shell.look());
        self.hud.draw(canvas, scene, shell.strings());
    }
}

/// The commands of `humans`, with auto-fire for those who want it.
pub fn human_commands(
    humans: &[Player],
    setup: &Setup,
    scene: &Scene,
    shell: &mut Shell,
) -> [Command; 2] {
    let lone = humans.first().copied().filter(|_| humans.len() == 1);
    let mut commands = shell.controls.commands(&shell.settings.keys, lone);
    for (seat, &player) in humans.iter().enumerate() {
        let command = &mut commands[player.index()];
        if shell.settings.auto_fire[seat]
            && let Some((battle, map)) = scene.battle().zip(setup.map.as_ref())
            && let Some(tank) = battle.tank_of(player)
        {
            let dir = command.steer.unwrap_or(tank.dir);
            // As wide as the tank, because it may yet slide or be nudged before the shell leaves.
            let shell_area = sight::muzzle(map.rules(), tank.area, dir);
            let sides = [-1, 0, 1]
                .map(|side| shell_area.moved(dir.clockwise(), side * tank.area.size[0] / 4));
            command.fire |= tank.loaded
                && !sides
                    .iter()
                    .any(|&area| sight::endangers(&battle.grid, battle.flag.as_ref(), area, dir));
        }
    }
    commands
}

/// What is shown over the field while a match waits, and the pause key while it does not.
pub fn draw_phase(
    canvas: &mut Canvas,
    phase: Phase,
    setup: &Setup,
    scene: &Scene,
    humans: &[Player],
    shell: &Shell,
) {
    let (strings, round) = (shell.strings(), scene.battle().and_then(|battle| battle.round));
    match phase {
        Phase::Playing => {
            let key = if shell.controls.used_pad_last { "START" } else { "ESC" };
            let style = Style::new(Font::Small, PAPER.faded(150)).right().shadowed();
            canvas.label(key, Rect::new(400, 4, 104, 12), style);
            [508, 513]
                .into_iter()
                .for_each(|x| canvas.rect(Rect::new(x, 6, 3, 7), PAPER.faded(150)));
        }
        Phase::BetweenRounds { .. } => {
            let winner = round.and_then(|round| round.winner);
            let text = winner.map_or(strings.fill(Text::RoundDrawn, &[]), |w| {
                strings.fill(Text::RoundTo, &[&(w.index() + 1)])
            });
            let band = band(canvas, 232, 56);
            canvas.label(
                &text,
                band,
                Style { color: winner.map_or(GOLD, palette::player), ..HEADING },
            );
        }
        Phase::GetReady { .. } if round.is_some() && scene.tick > 0 => {
            let band = band(canvas, 232, 56);
            canvas.label(
                &strings.fill(Text::RoundNumber, &[&round.map_or(0, |round| round.number)]),
                band,
                HEADING,
            );
        }
        Phase::GetReady { .. } | Phase::AwaitingKey => {
            draw_get_ready(canvas, setup, scene, humans, shell)
        }
        Phase::Over { .. } => {}
    }
}

fn band(canvas: &mut Canvas, top: i32, height: i32) -> Rect {
    let band = Rect::new(0, top, FRAME.w, height);
    canvas.rect(band, INK.faded(215));
    [0, height - 2].into_iter().for_each(|y| canvas.rect(band.part(0, y, band.w, 2), GOLD));
    band.inset(10, 0)
}

fn draw_get_ready(
    canvas: &mut Canvas,
    setup: &Setup,
    scene: &Scene,
    humans: &[Player],
    shell: &Shell,
) {
    let strings = shell.strings();
    let band = band(canvas, 170, 116 + 24 * humans.len() as i32);
    let name = setup.map.as_ref().map(|map| &*map.name);
    let heading = match (setup.stage, name) {
        (Some(_), Some(name)) => strings.map_name(name),
        (None, Some(_)) => &strings[Text::GetReady],
        (_, None) => &strings[Text::PressToFly],
    };
    canvas.label(heading, band.part(0, 10, band.w, 40), HEADING);
    let note = strings.briefing(setup.game(), name);
    canvas.paragraph(note, band.part(0, 56, band.w, 36), BODY.centered());
    for (row, &player) in (0..).zip(humans) {
        let keys_of = if humans.len() == 1 { Player::One } else { player };
        draw_keys(canvas, player, keys_of, setup.map.is_some(), band.y + 110 + 24 * row, shell);
    }
    for &player in setup.players() {
        let body = match &scene.field {
            Field::Battle(battle) => battle.tank_of(player).map(|tank| tank.area),
            Field::Space(space) => space.ships.get(player.index()).map(|ship| ship.area),
        };
        if let Some(rect) = body.map(rect_of) {
            let y = if rect.y < 60 { rect.bottom() + 12 } else { rect.y - 14 };
            let tag = Rect::around((rect.center().0, y), 24, 16).kept_inside(FRAME);
            canvas.rounded_rect(tag, 4, palette::player(player));
            canvas.label(player_name(player), tag, Style::new(Font::Body, INK).centered());
        }
    }
}

pub fn player_name(player: Player) -> &'static str {
    ["1P", "2P"][player.index()]
}

/// One centred line of the keys that `keys_of` has.
pub fn draw_keys(
    canvas: &mut Canvas,
    player: Player,
    keys_of: Player,
    has_gun: bool,
    y: i32,
    shell: &Shell,
) {
    use Control::*;
    let (strings, key) =
        (shell.strings(), |control| -> KeyCode { shell.settings.keys.get(keys_of, control) });
    let groups: [(&[Control], Text); 2] =
        [(&[Up, Left, Down, Right], Text::Move), (&[Fire, SecondFire], Text::Fire)];
    let groups = &groups[..1 + usize::from(has_gun)];
    let name = |control| -> Line { shell.controls.keyboard.label(key(control)) };
    let width = |(controls, text): &(&[Control], Text)| {
        controls.iter().map(|&control| hints::cap_width(&name(control)) + 2).sum::<i32>()
            + Font::Body.width(&strings[*text])
            + 20
    };
    let mut x = 260 - (groups.iter().map(width).sum::<i32>() + 12) / 2;
    x = canvas.glyphs(player_name(player), (x, y - 5), Font::Body, palette::player(player)) + 10;
    for (controls, text) in groups {
        controls.iter().for_each(|&control| x = key_cap(canvas, &name(control), (x, y)) + 2);
        x = canvas.glyphs(&strings[*text], (x + 4, y - 5), Font::Body, QUIET.color) + 16;
    }
}
