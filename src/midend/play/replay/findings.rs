//! What is worked out about a replay's game, each part when it is first wanted.

use crate::engine::clicks::FewestClicks;
use crate::engine::rules::{Pace, Record};
use crate::engine::solver::Review;
use crate::midend::job::{self, Jobs, Measured, Pending};
use crate::midend::play::{GameReport, ReviewPage};

#[derive(Debug, Default)]
pub(super) struct Findings {
    pub(super) review: Option<Review>,
    reviewing: Pending<job::ReviewGame>,
    pub(super) measured: Option<Measured>,
    measuring: Pending<job::MeasureGame>,
    best: Option<Pace>,
    finding_best: Pending<job::GetBestPace>,
    pub(super) fewest: Option<FewestClicks>,
    finding_fewest: Pending<job::FindFewestClicks>,
}

impl Findings {
    /// Takes a finished review, or starts one.
    pub(super) fn begin(record: &Record, review: Option<Review>, jobs: &mut Jobs) -> Self {
        let reviewing = review.is_none().then(|| jobs.start(job::ReviewGame { record: record.clone() }));
        let measuring = jobs.start(job::MeasureGame { record: record.clone() });
        Self { review, reviewing: reviewing.unwrap_or_default(), measuring, ..Self::default() }
    }

    /// Starts the work that only one page of the review needs.
    pub(super) fn prepare(&mut self, page: ReviewPage, record: &Record, jobs: &mut Jobs) {
        let field = &record.field;
        match page {
            ReviewPage::Time => {
                self.finding_best =
                    jobs.start(job::GetBestPace { size: field.size(), mines: field.mines(), except: record.time });
            }
            ReviewPage::Clicks if self.fewest.is_none() && !self.finding_fewest.is_running() => {
                self.finding_fewest = jobs.start(job::FindFewestClicks { field: field.clone() });
            }
            ReviewPage::Moves | ReviewPage::Clicks => {}
        }
    }

    pub(super) fn poll(&mut self) {
        self.review = self.reviewing.take().or(self.review.take());
        self.measured = self.measuring.take().or(self.measured.take());
        self.best = self.finding_best.take().unwrap_or(self.best.take());
        self.fewest = self.finding_fewest.take().or(self.fewest.take());
    }

    pub(super) fn report(&self, page: ReviewPage) -> GameReport<'_> {
        GameReport {
            findings: self.review.as_ref().zip(self.measured.as_ref()),
            best: self.best.as_ref(),
            fewest: self.fewest.as_ref(),
            page,
        }
    }
}
