//! Slow work on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::solver::Cancel;

/// Work under way. Dropping it cancels the work, so a stale result can never arrive.
#[derive(Debug)]
pub(super) struct Job<T> {
    running: Option<(Receiver<T>, Cancel)>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let ((sender, receiver), cancel) = (mpsc::channel(), Cancel::default());
        let running = Some((receiver, cancel.clone()));
        std::thread::spawn(move || drop(sender.send(work(&cancel))));
        Self { running }
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The result, once.
    pub(super) fn poll(&mut self) -> Option<T> {
        let result = self.running.as_ref()?.0.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.running = None;
        }
        result.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        if let Some((_, cancel)) = &self.running {
            cancel.cancel();
        }
    }
}
