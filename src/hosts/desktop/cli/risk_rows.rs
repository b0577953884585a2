//! Every cell's risk, as JSON has them. Spelling a float is slow and many cells share one, so each is spelled once.

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::engine::rules::View;
use crate::engine::solver::Probabilities;

pub(super) struct RiskRows {
    shared: Vec<Option<f64>>,
    /// For each cell that is shown, row by row, the index of its risk among the distinct risks.
    indices: Vec<u32>,
    width: usize,
}

impl RiskRows {
    pub(super) fn of(view: &View, risks: &Probabilities) -> Self {
        let (corner, size) = (view.beyond.corner(), view.shown_size());
        let mut indices = Vec::with_capacity(size.area());
        for row in risks.indices.rows().skip(corner.y).take(size.height()) {
            indices.extend_from_slice(&row[corner.x..][..size.width()]);
        }
        Self { shared: risks.shared.clone(), indices, width: size.width() }
    }
}

impl Serialize for RiskRows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = Vec::with_capacity(24 * self.shared.len());
        serde_json::to_writer(&mut list, &self.shared).map_err(S::Error::custom)?;
        let spelled: Vec<Option<&RawValue>> = serde_json::from_slice(&list).map_err(S::Error::custom)?;
        serializer.collect_seq(self.indices.chunks(self.width).map(|indices| Row { spelled: &spelled, indices }))
    }
}

struct Row<'a> {
    spelled: &'a [Option<&'a RawValue>],
    indices: &'a [u32],
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.indices.iter().map(|&index| &self.spelled[index as usize]))
    }
}
