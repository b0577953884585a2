//! The PC speaker: one square wave, whose pitch follows a tune. It makes samples, and opens no device.

use crate::midend::play::Sound;

/// Of the loudest that a device can play. A square wave is harsh.
const LOUDNESS: f32 = 0.05;
/// The wave swells and fades over so many seconds, since a sudden start or end would pop.
const RAMP: f32 = 0.003;

#[derive(Clone, Copy, Debug)]
struct Note {
    /// The pitch in hertz, at the note's start and at its end. A rest has none.
    pitch: Option<(f32, f32)>,
    seconds: f32,
}

const fn note(hertz: f32, seconds: f32) -> Note {
    Note { pitch: Some((hertz, hertz)), seconds }
}

const REST: Note = Note { pitch: None, seconds: 0.03 };
const OPEN: &[Note] = &[note(880.0, 0.014)];
const FLAG: &[Note] = &[note(1320.0, 0.014), note(1760.0, 0.014)];
const LOSS: &[Note] = &[Note { pitch: Some((330.0, 55.0)), seconds: 0.5 }];
/// C, E, G and the C above.
const WIN: &[Note] = &[note(523.0, 0.09), note(659.0, 0.09), note(784.0, 0.09), note(1047.0, 0.24)];
const RIGHT: &[Note] = &[note(784.0, 0.06), note(1047.0, 0.11)];
const WRONG: &[Note] = &[note(165.0, 0.09), REST, note(147.0, 0.16)];

#[derive(Debug, Default)]
pub(crate) struct Speaker {
    /// What is left to play, and how many seconds of its first note have gone.
    tune: &'static [Note],
    played: f32,
    hertz: f32,
    /// The place in the wave's cycle, from 0 to 1.
    phase: f32,
    loudness: f32,
}

impl Speaker {
    /// It takes the place of whatever is playing, so fast play never queues. Only the pitch jumps, which makes no pop.
    pub(crate) fn play(&mut self, sound: Sound) {
        self.played = 0.0;
        self.tune = match sound {
            Sound::Open => OPEN,
            Sound::Flag => FLAG,
            Sound::Loss => LOSS,
            Sound::Win => WIN,
            Sound::Right => RIGHT,
            Sound::Wrong => WRONG,
        };
    }

    /// From -1 to 1, for a device that takes `rate` samples a second.
    pub(crate) fn next_sample(&mut self, rate: u32) -> f32 {
        let step = 1.0 / rate as f32;
        let pitch = self.next_pitch(step);
        let (wanted, most) = (if pitch.is_some() { LOUDNESS } else { 0.0 }, LOUDNESS * step / RAMP);
        self.loudness += (wanted - self.loudness).clamp(-most, most);
        self.hertz = pitch.unwrap_or(self.hertz);
        self.phase = (self.phase + self.hertz * step).fract();
        if self.phase < 0.5 { self.loudness } else { -self.loudness }
    }

    /// All of one sound, for a host that takes it whole.
    #[cfg(any(browser, test))]
    pub(crate) fn samples(sound: Sound, rate: u32) -> Vec<f32> {
        let (mut speaker, mut samples) = (Self::default(), Vec::new());
        speaker.play(sound);
        while !speaker.tune.is_empty() || speaker.loudness > 0.0 {
            samples.push(speaker.next_sample(rate));
        }
        samples
    }

    fn next_pitch(&mut self, step: f32) -> Option<f32> {
        let (note, rest) = self.tune.split_first()?;
        let share = self.played / note.seconds;
        self.played += step;
        if self.played >= note.seconds {
            (self.tune, self.played) = (rest, 0.0);
        }
        note.pitch.map(|(from, to)| from + (to - from) * share)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    const RATE: u32 = 48_000;

    fn hertz_of(samples: &[f32]) -> f32 {
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] > 0.0).count();
        rises as f32 * RATE as f32 / samples.len() as f32
    }

    #[track_caller]
    fn assert_is_quiet_and_has_no_pop(samples: &[f32]) {
        let levels: Vec<f32> = [&[0.0], samples, &[0.0]].concat().iter().map(|sample| sample.abs()).collect();
        assert!(levels.iter().all(|&level| level <= 0.06) && levels.iter().any(|&level| level > 0.04));
        assert!(levels.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001));
    }

    #[test]
    fn every_sound_is_its_own_and_is_short_quiet_and_free_of_pops() {
        let all: Vec<_> = Sound::VARIANTS.iter().map(|&sound| Speaker::samples(sound, RATE)).collect();
        for (index, samples) in all.iter().enumerate() {
            assert_is_quiet_and_has_no_pop(samples);
            assert!(samples.len() < RATE as usize * 6 / 10 && !all[..index].contains(samples));
        }
    }

    #[test]
    fn a_loss_falls_and_a_win_rises() {
        let pitches = |sound| Speaker::samples(sound, RATE).chunks_exact(4320).map(hertz_of).collect::<Vec<_>>();
        assert!(pitches(Sound::Loss).is_sorted_by(|earlier, later| earlier > later));
        let notes = pitches(Sound::Win).into_iter().zip([523.25, 659.26, 783.99, 1046.5]);
        assert_eq!(notes.filter(|(heard, meant)| (heard - meant).abs() < 12.0).count(), 4);
    }

    #[test]
    fn fast_play_neither_queues_nor_pops() {
        let (mut speaker, mut samples) = (Speaker::default(), Vec::new());
        for (gap, &sound) in (1..500).zip(Sound::VARIANTS.iter().cycle()) {
            speaker.play(sound);
            samples.extend((0..gap).map(|_| speaker.next_sample(RATE)));
        }
        speaker.play(Sound::Open);
        samples.extend((0..RATE / 50).map(|_| speaker.next_sample(RATE)));
        assert_is_quiet_and_has_no_pop(&samples);
        assert!((0..RATE).all(|_| speaker.next_sample(RATE) == 0.0));
    }
}
