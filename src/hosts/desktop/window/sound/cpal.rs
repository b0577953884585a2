//! Sound on Windows and macOS. Both mix in 32-bit floats, at the device's own rate.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Host, OutputCallbackInfo, Stream};

use super::SharedSpeaker;

pub(super) struct Device(Host);

impl Default for Device {
    fn default() -> Self {
        Self(cpal::default_host())
    }
}

impl Device {
    /// The stream plays until it is dropped.
    pub(super) fn open_stream(&mut self, speaker: SharedSpeaker) -> Option<Stream> {
        let output = self.0.default_output_device()?;
        let terms = output.default_output_config().ok()?.config();
        let (rate, channels) = (terms.sample_rate, usize::from(terms.channels));
        let fill = move |samples: &mut [f32], _: &OutputCallbackInfo| {
            let mut speaker = speaker.lock();
            samples.chunks_mut(channels).for_each(|frame| frame.fill(speaker.next_sample(rate)));
        };
        // A stream that breaks, as when headphones are pulled out, is replaced after the next silence.
        let stream = output.build_output_stream(terms, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(stream)
    }
}
