//! Runs the jobs that need the store. They go in steps, so that a host can write moves and hear of a cancel between two.

use super::import_reader::ImportReader;
use super::{Machine, Source, suggested_name};
use crate::engine::cancel::Cancel;
use crate::engine::rules::Zone;
use crate::midend::career::Summary;
use crate::midend::format::FormatError;
use crate::midend::job::{BackUp, Import, ImportEnd, Output, Progress, StoreJob, TransferJob};
use crate::midend::play::Purpose;
use crate::midend::store::{Answer, Importer, RunningQuery, Store, StoreError};

/// A job for the store, at some stage of its work.
pub(crate) enum StoreTask<M: Machine> {
    NotBegun(Box<StoreJob>),
    Query(Box<RunningQuery>),
    Import(Box<RunningImport<M::File>>),
}

/// What one step of a task has led to.
pub(crate) enum Step<M: Machine> {
    Next(StoreTask<M>, Option<Progress>),
    /// The store's writer makes the job's output of this, since it must hear of any damage.
    Done(Box<Result<Answer, StoreError>>),
    Cancelled,
}

impl<M: Machine> StoreTask<M> {
    pub(crate) fn step(self, store: &mut Store, machine: &M, cancel: &Cancel) -> Step<M> {
        self.try_step(store, machine, cancel).unwrap_or_else(|error| Step::Done(Err(error).into()))
    }

    fn try_step(self, store: &mut Store, machine: &M, cancel: &Cancel) -> Result<Step<M>, StoreError> {
        let done = |output| Step::Done(Ok(Answer { output, damaged: Vec::new() }).into());
        Ok(match self {
            Self::NotBegun(job) => match *job {
                StoreJob::Query(query) => Step::Next(Self::Query(RunningQuery::begin(store, query)?.into()), None),
                StoreJob::Transfer(TransferJob::Import(Import { paths, are_own })) => {
                    let files = machine.files_to_import(&paths);
                    let progress = Progress { done: 0, all: files.len() };
                    Step::Next(Self::Import(RunningImport::new(files, are_own, machine.zone()).into()), Some(progress))
                }
                StoreJob::Transfer(TransferJob::BackUp(BackUp { path })) => {
                    let name = suggested_name(Purpose::BackUp, machine);
                    let bytes = store.backup().map_err(|error| error.message());
                    done(Output::BackUp(
                        bytes.and_then(|bytes| machine.write(&path, &name, &bytes).map_err(FormatError::into_message)),
                    ))
                }
            },
            Self::Query(_) if cancel.is_cancelled() => Step::Cancelled,
            Self::Query(mut query) => match review_next_batch(&mut query, store, machine, cancel)? {
                Some(progress) => Step::Next(Self::Query(query), Some(progress)),
                None => Step::Done(query.answer(store, machine.now(), machine.zone()).into()),
            },
            Self::Import(mut import) => {
                let end = match import.next_batch(store, machine, cancel) {
                    Err(error) => ImportEnd::Stopped { cause: error.message() },
                    Ok(_) if cancel.is_cancelled() => ImportEnd::Cancelled,
                    Ok(None) => ImportEnd::Finished,
                    Ok(progress) => return Ok(Step::Next(Self::Import(import), progress)),
                };
                import.importer.report.end = end;
                done(Output::Import(import.importer.report))
            }
        })
    }
}

/// Reviews some of the games that a query needs, and stores their summaries. `None` once there are no more.
pub(crate) fn review_next_batch(
    query: &mut RunningQuery,
    store: &mut Store,
    machine: &impl Machine,
    cancel: &Cancel,
) -> Result<Option<Progress>, StoreError> {
    let Some(batch) = query.next_batch(store)? else { return Ok(None) };
    let reviewed = machine.map(batch, |(number, record)| {
        let summary = Summary::of(&record, cancel);
        // A review that was cut short must not be kept.
        (!cancel.is_cancelled()).then_some((number, summary))
    });
    query.take(store, reviewed.into_iter().flatten().collect());
    Ok(Some(query.progress()))
}

pub(crate) struct RunningImport<S> {
    reader: ImportReader<S>,
    /// Whether the replays are the player's own. The games of a backup say that for themselves.
    are_own: bool,
    pub(crate) importer: Importer,
}

impl<S: Source> RunningImport<S> {
    pub(crate) fn new(files: Vec<S>, are_own: bool, zone: Zone) -> Self {
        Self { reader: ImportReader::new(files, zone), are_own, importer: Importer::default() }
    }

    /// Reads some more files and stores their games. `None` once there are no more.
    pub(crate) fn next_batch(
        &mut self,
        store: &mut Store,
        machine: &impl Machine,
        cancel: &Cancel,
    ) -> Result<Option<Progress>, StoreError> {
        let Some((batch, progress)) = self.reader.next() else { return Ok(None) };
        let (zone, are_own) = (machine.zone(), self.are_own);
        let prepared =
            machine.map(batch, |raw| if cancel.is_cancelled() { Vec::new() } else { raw.prepare(are_own, zone) });
        let items: Vec<_> = prepared.into_iter().flatten().collect();
        // One file can hold thousands of games.
        for (index, items) in items.chunks(Importer::BATCH).enumerate() {
            if index > 0 {
                machine.let_others_write();
            }
            self.importer.import(store, items)?;
        }
        Ok(Some(progress))
    }
}
