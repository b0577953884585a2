//! Slow work on its way to another worker and back, as bytes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::desk::{self, Desk};
use super::host::{Host, ZONE, today};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Record;
use crate::engine::screenshot;
use crate::hosts::worker::{self, ImportReader, Kinds};
use crate::midend::career::Summary;
use crate::midend::format::{Target, picture};
use crate::midend::message::Message;
use crate::midend::play::{Job, Options, Outcome, Progress, Setting, Theme};
use crate::midend::store::ImportItem;
use crate::midend::text::Language;
use crate::ui::app::{Export, Found};

#[derive(Serialize, Deserialize)]
pub(super) enum Work {
    Job(Job),
    /// Games, each with its number.
    Summarise(Vec<(u64, Record)>),
    /// These two read the files that were last handed over.
    Open(Language),
    Import(Language),
    Animate(Record, Theme, Language),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Done {
    /// A job may report how far it has come, before its outcome.
    Percent(u8),
    Job(Outcome),
    Summaries(Vec<(u64, Summary)>),
    /// Each cause is in the player's language.
    Opened(Result<Found, String>),
    Animated(Result<Vec<u8>, String>),
    /// An import reports each batch, and then that it has ended.
    Arrivals(Vec<ImportItem>, Progress),
    ImportEnded,
}

/// What a worker must have ready for a piece of work. `web/protocol.d.ts` has the same list.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Needs {
    Nothing,
    Files,
    /// The files, and the pixels if they are one picture.
    Pixels,
    Weights,
}

impl Work {
    fn needs(&self) -> Needs {
        match self {
            Self::Open(_) => Needs::Pixels,
            Self::Import(_) => Needs::Files,
            Self::Job(Job::Read(..)) => Needs::Weights,
            _ => Needs::Nothing,
        }
    }
}

/// Hands over the weights of the net that reads screenshots.
#[wasm_bindgen(js_name = addWeights)]
pub fn add_weights(bytes: &[u8]) {
    screenshot::load_weights(bytes);
}

/// The picture that the browser is to decode, if that is what was handed over and it is within the limit.
#[wasm_bindgen(js_name = pictureOn)]
pub fn picture_on(desk: Desk) -> Option<Vec<u8>> {
    let [source] = &desk::files(&Rc::new(desk))[..] else { return None };
    let bytes = worker::files_in(source, Kinds::Best).next()?.ok()?.bytes;
    (picture::is_picture(&bytes) && picture::check_header(&bytes).is_ok()).then_some(bytes)
}

/// What `web/work.js` runs. `pixels` are those of a decoded picture, in rows of `width`.
#[wasm_bindgen]
pub fn work(work: &[u8], desk: Desk, pixels: &[u8], width: usize) -> Vec<u8> {
    let desk = Rc::new(desk);
    // A worker is cancelled by being ended.
    let never = &Cancel::default();
    encode(&match decode(work) {
        Work::Job(job) => Done::Job(job.run(never, move |percent| desk.report(&encode(&Done::Percent(percent))))),
        Work::Open(language) if !pixels.is_empty() => {
            let opened = if screenshot::has_weights() {
                picture::read_pixels::<4>(width, pixels)
            } else {
                Err(Message::FaultNoReader.into())
            };
            Done::Opened(opened.map(Found::One).map_err(|cause| language.say(cause.message())))
        }
        Work::Open(language) => Done::Opened(worker::open(&desk::files(&desk)).map_err(|unread| unread.say(language))),
        Work::Import(language) => {
            for (batch, progress) in ImportReader::new(desk::files(&desk), ZONE) {
                let items = batch.into_iter().flat_map(|raw| raw.prepare(ZONE, language)).collect();
                desk.report(&encode(&Done::Arrivals(items, progress)));
            }
            Done::ImportEnded
        }
        Work::Animate(record, theme, language) => {
            let mut look = Options::default();
            look.set(Setting::Theme(theme));
            look.set(Setting::Language(Some(language)));
            let gif = worker::export(Export::Game { target: Target::Gif, record, look }, today(), ZONE);
            Done::Animated(gif.map_err(|cause| language.say(cause.message())))
        }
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

impl<P: Clone + PartialEq> Workers<P> {
    pub(super) fn start(&mut self, purpose: P, work: &Work, host: &Host) {
        self.latest = self.latest.wrapping_add(1);
        self.out.push((self.latest, purpose));
        host.start_work(self.latest, &encode(work), work.needs().into());
    }

    pub(super) fn cancel(&mut self, purpose: P, host: &Host) {
        self.out.extract_if(.., |(_, other)| *other == purpose).for_each(|(id, _)| host.cancel_work(id));
    }

    /// `None` if it was cancelled.
    pub(super) fn finish(&mut self, id: u32, done: &[u8]) -> Option<(P, Done)> {
        let (index, done) = (self.out.iter().position(|(other, _)| *other == id)?, decode(done));
        let goes_on = matches!(done, Done::Arrivals(..) | Done::Percent(_));
        Some((if goes_on { self.out[index].1.clone() } else { self.out.remove(index).1 }, done))
    }
}
