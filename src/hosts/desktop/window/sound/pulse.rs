//! Sound on Linux, through PulseAudio's protocol, which PipeWire speaks too. It links no library.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::SharedSpeaker;

const RATE: u32 = 48_000;
/// How much is on its way to the ear at any time. Left to itself the server would take two seconds.
const BUFFERED_MS: u32 = 40;

#[derive(Default)]
pub(super) struct Device {
    /// It is kept from stream to stream, since its thread lives as long as the server does.
    client: Option<Client>,
}

impl Device {
    /// The stream plays until it is dropped.
    pub(super) fn open_stream(&mut self, speaker: SharedSpeaker) -> Option<PlaybackStream> {
        let client = self.client.take().or_else(|| Client::from_env(c"Saolei").ok())?;
        let target_length = RATE * BUFFERED_MS / 1000 * size_of::<f32>() as u32;
        let terms = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let fill = move |bytes: &mut [u8]| {
            let (mut speaker, samples) = (speaker.lock(), bytes.as_chunks_mut().0);
            samples.fill_with(|| speaker.next_sample(RATE).to_le_bytes());
            size_of_val(samples)
        };
        let stream = pollster::block_on(client.create_playback_stream(terms, fill.as_playback_source())).ok()?;
        self.client = Some(client);
        Some(stream)
    }
}
