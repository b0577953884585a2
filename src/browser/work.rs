//! Slow work on its way to another worker and back, as bytes.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::host::Host;
use crate::career::Summary;
use crate::play::{Job, Outcome};
use crate::rules::Record;
use crate::solver::Cancel;

#[derive(Serialize, Deserialize)]
pub(super) enum Work {
    Job(Job),
    /// Games, each with its number.
    Summarise(Vec<(u64, Record)>),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Done {
    Job(Outcome),
    Summaries(Vec<(u64, Summary)>),
}

/// What `web/work.js` runs.
#[wasm_bindgen]
pub fn work(work: &[u8]) -> Vec<u8> {
    // A worker is cancelled by being ended.
    let never = &Cancel::default();
    encode(&match decode(work) {
        Work::Job(job) => Done::Job(job.run(never)),
        Work::Summarise(games) => {
            Done::Summaries(games.iter().map(|(number, record)| (*number, Summary::of(record, never))).collect())
        }
    })
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every kind of work can be encoded")
}

fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).expect("both workers run the same code")
}

/// The work that is out, each piece with what it is for.
pub(super) struct Workers<P> {
    out: Vec<(u32, P)>,
    latest: u32,
}

impl<P> Default for Workers<P> {
    fn default() -> Self {
        Self { out: Vec::new(), latest: 0 }
    }
}

impl<P: PartialEq> Workers<P> {
    pub(super) fn start(&mut self, purpose: P, work: &Work, host: &Host) {
        self.latest = self.latest.wrapping_add(1);
        self.out.push((self.latest, purpose));
        host.start_work(self.latest, &encode(work));
    }

    pub(super) fn cancel(&mut self, purpose: P, host: &Host) {
        self.out.extract_if(.., |(_, other)| *other == purpose).for_each(|(id, _)| host.cancel_work(id));
    }

    /// `None` if it was cancelled.
    pub(super) fn finish(&mut self, id: u32, done: &[u8]) -> Option<(P, Done)> {
        let (_, purpose) = self.out.extract_if(.., |(other, _)| *other == id).next()?;
        Some((purpose, decode(done)))
    }
}
