//! Runs the mid-end's errands: each job on a thread of its own, and the store on its one.

use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use super::StoreThread;
use crate::engine::cancel::Cancel;
use crate::engine::rules::Millis;
use crate::midend::play::{Errand, Midend, News, Outcome, Ticket};

pub(crate) struct Services<'a> {
    store: &'a StoreThread,
    running: Vec<Running>,
}

struct Running {
    ticket: Ticket,
    thread: JoinHandle<Outcome>,
    cancel: Cancel,
    percents: Receiver<u8>,
}

impl<'a> Services<'a> {
    pub(crate) fn new(store: &'a StoreThread) -> Self {
        Self { store, running: Vec::new() }
    }

    pub(crate) fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Store(request) => self.store.request(request),
            Errand::Run(ticket, job) => {
                let cancel = Cancel::default();
                let (switch, (report, percents)) = (cancel.clone(), mpsc::channel());
                let thread = std::thread::spawn(move || job.run(&switch, move |percent| _ = report.send(percent)));
                self.running.push(Running { ticket, thread, cancel, percents });
            }
            Errand::Cancel(ticket) => {
                self.running
                    .extract_if(.., |running| running.ticket == ticket)
                    .for_each(|running| running.cancel.cancel());
            }
        }
    }

    /// Whatever has come back. A job's panic is a fault of the program, and is not hidden.
    pub(crate) fn news(&mut self) -> Vec<News> {
        let percent = |running: &Running| Some(News::Percent(running.ticket, running.percents.try_iter().last()?));
        let percents: Vec<_> = self.running.iter().filter_map(percent).collect();
        let finished = self.running.extract_if(.., |running| running.thread.is_finished());
        let outcome = |thread: JoinHandle<_>| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        finished
            .map(|done| News::Done(done.ticket, outcome(done.thread)))
            .chain(percents)
            .chain(self.store.replies().map(News::Store))
            .collect()
    }

    /// How long until it is worth looking for news.
    pub(crate) fn next_wake(&self) -> Millis {
        let soonest = self.running.iter().map(|running| if running.thread.is_finished() { 0 } else { 2 }).min();
        soonest.unwrap_or(self.store.next_wake())
    }

    /// Waits for the clicks that are being ruled on, and hands the store the game as it stands.
    pub(crate) fn close(mut self, midend: &mut Midend) {
        loop {
            let is_closed = midend.close();
            midend.take_errands().into_iter().for_each(|errand| self.run(errand));
            if is_closed {
                return self.running.iter().for_each(|running| running.cancel.cancel());
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.news().into_iter().for_each(|news| _ = midend.hear(news));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::{Recipe, Seed};
    use crate::engine::rules::{Cell, Click, GuessRule, Status};
    use crate::midend::play::{Intent, Options, Start};

    #[test]
    fn clicks_that_wait_for_a_ruling_are_made_and_stored_before_the_end() {
        let home = tempfile::tempdir().unwrap();
        let mut store = StoreThread::open(Some(home.path().to_owned()), crate::midend::store::Resume::No).0;
        let recipe = Recipe { guess_rule: GuessRule::Fair, ..Recipe::custom(100, 100, 9000).unwrap() };
        let mut midend = Midend::new(Options::default(), Start::Fresh(recipe), Seed::new(1));
        for x in [0, 20, 40, 60] {
            midend.act(Intent::Click(Click::Left(Some(Cell::new(x, 50)))));
        }
        assert!(midend.is_busy());
        Services::new(&store).close(&mut midend);
        store.close().unwrap();
        let game = crate::hosts::desktop::system::store_in(Some(home.path().to_owned())).record(1).unwrap().game();
        assert_eq!((game.status(), game.clicks().left), (Status::Playing, 4));
    }
}
