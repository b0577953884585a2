//! What `web/work.js` calls, in a worker that runs one job at a time. The job is cancelled by ending the worker.

use wasm_bindgen::prelude::*;

use super::machine::{Browser, JobContext};
use super::wire;
use crate::engine::cancel::Cancel;
use crate::engine::screenshot;
use crate::hosts::worker::{Kinds, Machine, files_in, run_file_job};
use crate::midend::format::picture;
use crate::midend::job::{FileJob, Handed, Job, JobId, Open, Output, Pixels};
use crate::midend::message::Message;
use crate::midend::play::Reply;

/// Hands over the weights of the net that reads screenshots.
#[wasm_bindgen(js_name = addWeights)]
pub fn add_weights(bytes: &[u8]) {
    screenshot::load_weights(bytes);
}

/// The picture that the browser is to decode, if that is what was handed over and it is within the limit.
#[wasm_bindgen(js_name = pictureIn)]
pub fn picture_in(context: JobContext) -> Option<Vec<u8>> {
    let file = Browser::new(context).single_file(&[])?;
    let bytes = files_in(&file, Kinds::Best).next()?.ok()?.bytes;
    (picture::is_picture(&bytes) && picture::check_header(&bytes).is_ok()).then_some(bytes)
}

/// If the browser has decoded a picture for the job, `pixels` holds it in rows of `width`.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(id: u32, job: &[u8], context: JobContext, pixels: Vec<u8>, width: usize) {
    let (id, browser) = (JobId(id), Browser::new(context));
    let output = match wire::decode(job) {
        Job::Solver(job) => {
            let browser = browser.clone();
            job.run(&Cancel::default(), move |progress| browser.reply(&Reply::Progress(id, progress)))
        }
        Job::File(job) if pixels.is_empty() => run_file_job(job, &browser),
        Job::File(_) if screenshot::has_weights() => {
            run_file_job(FileJob::Open(Open { handed: Handed::Picture(Pixels { width, bytes: pixels }) }), &browser)
        }
        Job::File(_) => Output::Failed(Message::NotOpened { cause: Message::FaultNoReader.into() }),
        Job::Claim(_) | Job::Store(_) => unreachable!("the game sends these to the store's worker"),
    };
    browser.reply(&Reply::Done(id, output.into()));
}
