//! Checking a position against its screenshot.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Analysis, Corners};
use crate::engine::rules::{Cell, Size, Tile};
use crate::engine::screenshot::Reading;
use crate::midend::job;
use crate::midend::message::Message;
use crate::midend::play::Tone;
use crate::midend::play::context::Context;

/// The screenshot behind the analysis board. Its cells are counted as the picture shows them.
#[derive(Clone, Copy)]
pub(crate) struct Check<'a> {
    pub(crate) reading: &'a Arc<Reading>,
    /// Whether the board shows the picture.
    pub(crate) is_shown: bool,
    pub(in crate::midend::play) picked: &'a BTreeSet<Cell>,
}

impl Analysis {
    pub(super) fn check(&self) -> Option<Check<'_>> {
        let draft = self.editor.draft();
        let is_shown = self.tray == super::Tray::Picture && self.coach.talk().is_none();
        Some(Check { reading: draft.reading.as_ref()?, is_shown, picked: &self.picked })
    }

    /// A second click lets go.
    pub(super) fn pick(&mut self, cell: Option<Cell>) {
        let cell = cell.filter(|cell| !self.picked.contains(cell));
        self.picked = cell.into_iter().flat_map(|cell| self.editor.draft().lookalikes(cell)).collect();
    }

    pub(super) fn picked_tile(&self) -> Option<Tile> {
        self.picked.first().map(|&cell| self.editor.position().tiles[cell])
    }

    /// The picked cell to bring into view: one in doubt, and else none, since the player has just clicked on one.
    pub(super) fn picked_doubt(&self) -> Option<Cell> {
        let (cell, corner) =
            (self.editor.draft().unsure.intersection(&self.picked).next()?, self.shown.view().beyond.corner());
        Some(Cell::new(cell.x + corner.x, cell.y + corner.y))
    }

    pub(super) fn regrid(&mut self, Corners(corners): Corners, size: Size, context: &mut Context) {
        if let Some(reading) = &self.editor.draft().reading {
            let job = job::ReadCells {
                picture: reading.picture.clone(),
                corners,
                size,
                beyond: self.editor.position().beyond,
            };
            self.rereading = context.jobs.start_instead(&self.rereading, job);
        }
    }

    pub(super) fn take_rereading(&mut self, context: &mut Context) {
        if let Some(Some(reading)) = self.rereading.take() {
            self.editor.replace(reading.into());
            self.follow_edit(context);
        }
    }

    /// Says how many cells are in doubt. This line goes before any answer.
    pub(super) fn doubt_line(&self) -> Option<(Message, Tone)> {
        let cells = self.editor.draft().unsure.len();
        (cells > 0).then_some((Message::ReadingUnsure { cells }, Tone::Accent))
    }
}
