//! What the drills say about the player.

use crate::engine::rules::Millis;
use crate::engine::solver::StepKind;
use crate::engine::sorting::SharedSort;
use crate::engine::training::{PASS_MARK, SET};
use crate::midend::message::{Decimal, Message};

/// How some drills went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Form {
    pub(crate) right: usize,
    pub(crate) count: usize,
    /// The median of those that were right.
    pub(crate) time: Option<Millis>,
}

impl Form {
    pub(crate) fn accuracy(self) -> f64 {
        self.right as f64 / self.count as f64
    }

    pub(crate) fn message(self) -> Message {
        let seconds = Decimal(self.time.unwrap_or(0) as f64 / 1000.0, 1);
        Message::SetForm { right: self.right, count: self.count, seconds }
    }

    pub(crate) fn of(tries: &[(bool, Millis)]) -> Option<Self> {
        let mut times: Vec<_> = tries.iter().filter(|(was_right, _)| *was_right).map(|&(_, time)| time).collect();
        times.order_by(Ord::cmp);
        (!tries.is_empty()).then(|| Self {
            right: times.len(),
            count: tries.len(),
            time: times.get(times.len() / 2).copied(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct DrillStats {
    pub(crate) kind: StepKind,
    pub(crate) tries: usize,
    pub(crate) latest: Option<Form>,
    earlier: Option<Form>,
}

impl DrillStats {
    /// From whether each try was right and how long it took, the newest first.
    pub(crate) fn of(kind: StepKind, tries: &[(bool, Millis)]) -> Self {
        let mut forms = tries.chunks(SET).map(Form::of);
        Self { kind, tries: tries.len(), latest: forms.next().flatten(), earlier: forms.next().flatten() }
    }

    /// The latest tries against as many before them. Being right counts for more than being fast.
    pub(crate) fn trend(self) -> Option<Message> {
        let (latest, earlier) = (self.latest?, self.earlier?);
        let pace = latest.time.zip(earlier.time).map_or(1.0, |(now, then)| now as f64 / then.max(1) as f64);
        Some(match latest.accuracy() - earlier.accuracy() {
            0.15.. => Message::TrendSurer,
            ..-0.15 => Message::TrendShakier,
            _ if pace < 0.9 => Message::TrendFaster,
            _ if pace > 1.1 => Message::TrendSlower,
            _ => Message::TrendSame,
        })
    }
}

/// Whether any run of as many tries as a set has was right often enough.
pub(crate) fn has_passed(tries: &[(bool, Millis)]) -> bool {
    tries.windows(SET).any(|set| set.iter().filter(|(was_right, _)| *was_right).count() >= PASS_MARK)
}

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Drills {
    pub(crate) kinds: Vec<DrillStats>,
    /// How many mistakes are due, up to what is left of the day's set.
    pub(crate) mistakes_today: usize,
}
