//! The buttons that a mode keeps in view, with a replay's seek bar and its pointer's trail.

use super::command::{Slider, SliderTarget};
use super::layout::{Block, Choice, Column, Ui};
use super::{Geometry, Ink, keys};
use crate::midend::play::{Offer, Timeline, Tools};
use crate::ui::raster::Rect;

pub(super) fn choices(offers: &[Offer]) -> Vec<Choice> {
    offers.iter().map(|(label, action)| (label.clone(), (*action).into())).collect()
}

/// The rows that never change are the furthest from the board, so that they stay in place. `is_under_board` says which end that is.
pub(super) fn block(ui: &mut Ui, width: i32, tools: &Tools, is_under_board: bool) -> Block {
    ui.block(width, |column| {
        if is_under_board {
            tools.keys.iter().rev().for_each(|row| keys::show(column, row));
        } else {
            tools.keys.iter().for_each(|row| keys::show(column, row));
        }
        column.buttons(&choices(&tools.offers));
        if let Some(timeline) = &tools.timeline {
            column.y += 4;
            seek_bar(column, timeline);
        }
        column.y += if is_under_board && tools.keys.is_empty() { 4 } else { 0 };
    })
}

pub(super) fn trail(ui: &mut Ui, geometry: Geometry, tools: &Tools) {
    let spots = tools.timeline.iter().flat_map(|timeline| &timeline.trail);
    let points: Vec<_> = spots.filter_map(|&spot| geometry.point_of(spot)).collect();
    for pair in points.windows(2) {
        ui.line(pair[0], pair[1], Ink::Accent);
    }
}

fn seek_bar(column: &mut Column<'_>, timeline: &Timeline) {
    let track = column.take(column.style.slider);
    let slider = Slider { target: SliderTarget::Timeline, thumb: column.style.slider };
    let share = |time| time as f64 / timeline.length.max(1) as f64;
    let thumb = column.ui.slider(track, slider, share(timeline.time));
    let mut last = None;
    for &(time, is_blameless) in &timeline.guesses {
        let x = track.x + slider.thumb / 2 + (share(time) * f64::from(track.width - slider.thumb)).round() as i32;
        let is_under_thumb = (thumb.x - 2..=thumb.right() + 2).contains(&x);
        if last.replace(x) != Some(x) && !is_under_thumb {
            // Needless guesses stand taller, so that colour is not all that tells them apart.
            let (reach, ink) = if is_blameless { (0, Ink::Accent) } else { (2, Ink::Lose) };
            column.ui.fill(Rect::new(x - 1, track.y - reach, 2, track.height + 2 * reach), ink);
        }
    }
}
