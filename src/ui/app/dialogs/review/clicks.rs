//! The review's page on clicks: the fewest, and where the player could have come nearer to them.

use super::{explained, timed_row};
use crate::engine::clicks::{ClickReview, FewestClicks};
use crate::engine::rules::Status;
use crate::midend::career::Measure;
use crate::midend::job::Measured;
use crate::midend::message::Message;
use crate::midend::play::{Cue, Intent};
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::Column;

pub(super) fn show(column: &mut Column<'_>, measured: &Measured, fewest: Option<&FewestClicks>) {
    let (figures, ClickReview { savings, unused_flags }) = (measured.figures, &measured.clicks);
    let (score, won) = (figures.score, figures.status == Status::Won);
    column.caption(&Message::ClicksMade { clicks: score.clicks.total(), won }, Ink::Heading);
    column.caption(&fewest.map_or(Message::FindingFewest, Message::fewest_clicks), Ink::Heading);
    column.caption(&Message::Hindsight, Ink::Print);
    // The button is there from the start, so that the lines under it keep their places.
    let watch = fewest.map_or(Command::Nothing, |_| Intent::Replay(Cue::FewestClicks).into());
    column.buttons(&[(Message::WatchFewest, watch)]);
    column.gap();

    let marked = [
        (
            measured.wasted_cells.len(),
            Message::WastedClicks { wasted: figures.wasted_clicks(), clicks: score.clicks.total() },
            Cue::WastedClicks,
        ),
        (unused_flags.len(), Message::UnusedFlags { flags: unused_flags.len() }, Cue::UnusedFlags),
    ];
    if !savings.is_empty() || marked.iter().any(|&(cells, ..)| cells > 0) {
        column.paragraph(&Message::WhereToSave, Ink::Heading);
    }
    for (index, saving) in savings.iter().enumerate().take(ClickReview::LISTED) {
        timed_row(column, saving.time, &Message::saving(saving), Cue::Saving(index));
    }
    for (_, message, cue) in marked.into_iter().filter(|&(cells, ..)| cells > 0) {
        column.row("", &column.ui.say(&message), Intent::Replay(cue).into());
    }

    let terms = [
        Message::TermBbbv { bbbv: score.bbbv.total },
        Message::TermEfficiency { record: Measure::Efficiency.figure(Some(score.efficiency())).into() },
        Message::TermZini { clicks: measured.zini },
        Message::TermHumanZini { clicks: measured.human_zini },
    ];
    explained(column, terms.into_iter().chain(figures.no_flags.then_some(Message::TermNoFlags)));
}
