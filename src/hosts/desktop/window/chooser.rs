//! The desktop's own file chooser.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::ui::app::Purpose;

/// Nobody sees a chooser and cancels it as soon as this.
const AT_ONCE: Duration = Duration::from_secs(1);

pub(super) enum Answer {
    Chosen(Vec<PathBuf>),
    Cancelled,
    NoChooser,
}

/// Waits for the player. `name` is suggested for a file that is saved.
pub(super) fn choose(purpose: Purpose, title: &str, name: &str) -> Answer {
    let (dialog, start) = (FileDialog::new().set_title(title), Instant::now());
    let chosen = match purpose {
        Purpose::Open => dialog.pick_file().map(|file| vec![file]),
        Purpose::ImportFiles => dialog.pick_files(),
        Purpose::ImportFolder => dialog.pick_folder().map(|folder| vec![folder]),
        Purpose::Save => dialog.set_file_name(name).save_file().map(|file| vec![file]),
    };
    match chosen.filter(|paths| !paths.is_empty()) {
        Some(paths) => Answer::Chosen(paths),
        // With neither a portal nor zenity, rfd answers as it does to Cancel.
        None if cfg!(target_os = "linux") && start.elapsed() < AT_ONCE && !has_zenity() => Answer::NoChooser,
        None => Answer::Cancelled,
    }
}

fn has_zenity() -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join("zenity").is_file())
}
