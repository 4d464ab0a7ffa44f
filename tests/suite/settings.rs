//! `settings.toml` as people edit it.

use std::fs;
use std::path::PathBuf;

use tankade::cabinet::{Input, Start};
use tankade::platform::home_at;
use tankade::sim::Player;
use tankade::store::{Control, KeyCode, Scaling, Settings, SettingsFile, Slip, Trouble};
use tankade::view::Language;
use tempfile::TempDir;

use crate::rig::Rig;
use crate::samples::sample_bytes;

/// A home with a `settings.toml` that someone has written by hand.
struct Edited {
    folder: TempDir,
}

impl Edited {
    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let edited = Self { folder: tempfile::tempdir().unwrap() };
        fs::write(edited.path(), bytes).unwrap();
        edited
    }

    fn sample(name: &str) -> Self {
        Self::holding(sample_bytes(name))
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("settings.toml")
    }

    fn open(&self) -> SettingsFile {
        home_at(self.folder.path()).settings()
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }
}

#[test]
fn letter_case_and_a_missing_format_make_no_difference() {
    for name in ["typed/settings-key-case.toml", "typed/settings-value-case.toml"] {
        let mut settings = Edited::sample(name).open();
        assert_eq!(settings.music_percent, 20);
        assert_eq!(settings.scaling, Scaling::WholePixels);
        assert_eq!(settings.keys.get(Player::One, Control::Fire), KeyCode::KeyX);
        assert!(settings.take_troubles().is_empty());
    }
    assert!(!Edited::holding("Fullscreen = False").open().fullscreen);
    let mut settings = Edited::sample("typed/settings-no-format.toml").open();
    assert_eq!(settings.music_percent, 0);
    assert!(settings.take_troubles().is_empty());
}

#[test]
fn a_slip_costs_only_its_own_setting_and_its_line_is_named() {
    let slips = [
        "scaling = \"big\"",
        "scaling = whole_pixels",
        "scanlines = [",
        "scanlines: true",
        "scanline = true",
        "[audio]",
        "effects_percent = \"loud\"",
        "speed_percent = 180",
        "keys = [\n  [\"KeyA\"],\n]",
    ];
    for slip in slips {
        let text = format!("format = 1\nmusic_percent = 20\n{slip}\nfullscreen = false\n");
        let edited = Edited::holding(&text);
        let mut settings = edited.open();
        let expected = Settings { music_percent: 20, fullscreen: false, ..Settings::default() };
        assert_eq!(*settings, expected, "{slip}");
        let troubles = settings.take_troubles();
        let [Trouble::Slips(_, slips)] = &troubles[..] else { panic!("{troubles:?}") };
        assert!(matches!(slips[..], [Slip { line: 3, .. }]), "{slips:?}");

        settings.update(|settings| settings.music_percent = 30);
        settings.flush();
        assert_eq!(edited.text(), text.replace("20", "30"));
    }
}

#[test]
fn the_player_is_told_the_line_and_can_mend_it_in_the_game() {
    let edited = Edited::holding("# Mine\nFullscreen = maybe\nMusic_Percent = 20 # quiet\n");
    let mut rig = Rig::at(edited.folder.path(), Language::English, Start::Title);
    assert!(rig.cabinet.notice().unwrap().starts_with("Line 2 of "));
    rig.press(&[KeyCode::F11]);
    rig.cabinet.shut_down();
    let expected = "format = 2\n# Mine\nfullscreen = false\nMusic_Percent = 20 # quiet\n";
    assert_eq!(edited.text(), expected);
}

#[test]
fn a_change_keeps_what_another_copy_has_changed_meanwhile() {
    let edited = Edited::sample("typed/settings-key-case.toml");
    let before = edited.text();
    let mut one = edited.open();
    let mut other = edited.open();
    one.update(|settings| settings.music_percent = 50);
    other.update(|settings| settings.scanlines = true);
    drop(one);
    drop(other);
    let expected = before.replace("= 20", "= 50").replace("lines = false", "lines = true");
    assert_eq!(edited.text(), expected);
}

#[test]
fn a_change_does_not_wait_for_the_disk() {
    let edited = Edited::holding("format = 1\n");
    let lock = fs::File::create(edited.folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut settings = edited.open();
    settings.update(|settings| settings.music_percent = 10);
    // Had it waited, it would have given up on the lock by now.
    drop(lock);
    settings.flush();
    assert!(settings.take_troubles().is_empty());
    assert_eq!(edited.open().music_percent, 10);
}

#[test]
fn the_windows_size_and_the_desktops_fullscreen_are_remembered() {
    let mut rig = Rig::new(Start::Title);
    rig.send([Input::FullscreenChanged(false), Input::Resized([800, 600])]);
    rig.cabinet.shut_down();
    let settings = rig.home().settings();
    assert!(!settings.fullscreen);
    assert_eq!(settings.window, Some([800, 600]));
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_whatever_it_leads_to() {
    use std::os::unix::fs::symlink;
    const WITH_SLIP: &[u8] = b"scaling = 3\n";
    const DAMAGED: &[u8] = b"\0\0\0\xff";
    let cases = [(Some(WITH_SLIP), None), (Some(DAMAGED), Some(DAMAGED)), (None, None)];
    for (bytes, expected_aside) in cases {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("settings.toml");
        let real = folder.path().join("dotfile");
        symlink("dotfile", &link).unwrap();
        if let Some(bytes) = bytes {
            fs::write(&real, bytes).unwrap();
        }
        home_at(folder.path()).settings().update(|settings| settings.scanlines = true);
        assert!(link.is_symlink());
        assert!(fs::read_to_string(&real).unwrap().contains("scanlines = true"));
        let set_aside = fs::read(folder.path().join("settings-damaged.toml")).ok();
        assert_eq!(set_aside.as_deref(), expected_aside);
    }
}
