//! What the drills say about the player.

use crate::message::Message;
use crate::rules::Millis;
use crate::solver::StepKind;

/// How some drills went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Form {
    pub(crate) accuracy: f64,
    /// The median of those that were right.
    pub(crate) time: Option<Millis>,
}

impl Form {
    fn of(tries: &[(bool, Millis)]) -> Option<Self> {
        let mut times: Vec<_> = tries.iter().filter(|(was_right, _)| *was_right).map(|&(_, time)| time).collect();
        times.sort_unstable();
        let accuracy = times.len() as f64 / tries.len() as f64;
        (!tries.is_empty()).then(|| Self { accuracy, time: times.get(times.len() / 2).copied() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrillStats {
    pub(crate) kind: StepKind,
    pub(crate) tries: usize,
    pub(crate) latest: Option<Form>,
    earlier: Option<Form>,
}

impl DrillStats {
    pub(crate) const LATEST: usize = 10;

    /// From whether each try was right and how long it took, the newest first.
    pub(crate) fn of(kind: StepKind, tries: &[(bool, Millis)]) -> Self {
        let mut forms = tries.chunks(Self::LATEST).map(Form::of);
        Self { kind, tries: tries.len(), latest: forms.next().flatten(), earlier: forms.next().flatten() }
    }

    /// The latest tries against as many before them. Being right counts for more than being fast.
    pub(crate) fn trend(self) -> Option<Message> {
        let (latest, earlier) = (self.latest?, self.earlier?);
        let pace = latest.time.zip(earlier.time).map_or(1.0, |(now, then)| now as f64 / then.max(1) as f64);
        Some(match latest.accuracy - earlier.accuracy {
            0.15.. => Message::TrendSurer,
            ..-0.15 => Message::TrendShakier,
            _ if pace < 0.9 => Message::TrendFaster,
            _ if pace > 1.1 => Message::TrendSlower,
            _ => Message::TrendSame,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drills {
    pub(crate) kinds: Vec<DrillStats>,
    pub(crate) mistakes_due: usize,
}
