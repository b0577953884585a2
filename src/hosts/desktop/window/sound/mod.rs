//! Plays the app's sounds on a thread of its own, which begins with the first of them.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use device::Device;

use crate::engine::rules::Millis;
use crate::midend::play::Sound;
use crate::ui::speaker::Speaker;

/// An open stream keeps the machine awake, so it is closed after so much silence.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Sounds {
    /// To the thread, and from it: whether each stream could be opened.
    channels: Option<(Sender<Sound>, Receiver<bool>)>,
    awaits_first_stream: bool,
}

impl Sounds {
    pub(super) fn play(&mut self, sound: Sound) {
        let (to_thread, _) = self.channels.get_or_insert_with(|| {
            let ((to_thread, sounds), (report, from_thread)) = (mpsc::channel(), mpsc::channel());
            std::thread::spawn(move || play_all(&sounds, &report));
            self.awaits_first_stream = true;
            (to_thread, from_thread)
        });
        _ = to_thread.send(sound);
    }

    /// Whether a sound has gone unplayed since it was last asked.
    pub(super) fn has_failed(&mut self) -> bool {
        let reports: Vec<bool> = self.channels.iter().flat_map(|(_, from_thread)| from_thread.try_iter()).collect();
        self.awaits_first_stream &= reports.is_empty();
        reports.contains(&false)
    }

    pub(super) fn next_wake(&self) -> Millis {
        if self.awaits_first_stream { 50 } else { Millis::MAX }
    }
}

/// The device's own thread takes the samples.
#[derive(Clone, Default)]
struct SharedSpeaker(Arc<Mutex<Speaker>>);

impl SharedSpeaker {
    fn lock(&self) -> MutexGuard<'_, Speaker> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn play_all(sounds: &Receiver<Sound>, report: &Sender<bool>) {
    let mut device = Device::default();
    for first in sounds {
        let speaker = SharedSpeaker::default();
        speaker.lock().play(first);
        let stream = device.open_stream(speaker.clone());
        _ = report.send(stream.is_some());
        while stream.is_some()
            && let Ok(sound) = sounds.recv_timeout(LINGER)
        {
            speaker.lock().play(sound);
        }
    }
}
