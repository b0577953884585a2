//! Slow work on a thread of its own.

use std::thread::JoinHandle;

use crate::solver::Cancel;

/// Work under way. Dropping it cancels the work, so a stale result can never arrive.
#[derive(Debug)]
pub(super) struct Job<T> {
    running: Option<(JoinHandle<T>, Cancel)>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let switch = cancel.clone();
        Self { running: Some((std::thread::spawn(move || work(&switch)), cancel)) }
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The result, once.
    pub(super) fn poll(&mut self) -> Option<T> {
        if self.is_done() { self.wait() } else { None }
    }

    pub(super) fn is_done(&self) -> bool {
        self.running.as_ref().is_some_and(|(thread, _)| thread.is_finished())
    }

    /// Waits for the result. A worker's panic is a fault of the program, and is not hidden.
    pub(super) fn wait(&mut self) -> Option<T> {
        let (thread, _) = self.running.take()?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        if let Some((_, cancel)) = &self.running {
            cancel.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = std::sync::mpsc::channel();
        let job = Job::spawn(move |cancel| {
            while !cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
            sender.send(())
        });
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(30)), Ok(()));
    }

    #[test]
    #[should_panic = "on purpose"]
    fn a_workers_panic_reaches_its_owner() {
        Job::<()>::spawn(|_| panic!("on purpose")).wait();
    }
}
