//! What passes between the workers, as bytes. Whatever comes back to the game is a `Reply`.

use serde::{Deserialize, Serialize};

use crate::midend::job::{ClaimJob, JobId, StoreJob};
use crate::midend::play::{Change, Startup};

/// What the game sends to the store's worker.
#[derive(Serialize, Deserialize)]
pub(super) enum StoreRequest {
    Change(Change),
    Claim(JobId, ClaimJob),
    Start(JobId, Box<StoreJob>),
    Cancel(JobId),
}

/// A first visit starts with the default. On any other, this is the first thing that the store's worker says.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Loaded {
    pub(super) startup: Startup,
    pub(super) stored_games: usize,
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard can encode all of our types")
}

pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).expect("all workers run the same release")
}
