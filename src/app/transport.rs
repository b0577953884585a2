//! A replay's buttons and seek bar, above the frame, and its pointer's trail.

use super::command::{Slider, THUMB};
use super::ui::Ui;
use super::{Geometry, Ink};
use crate::play::Tools;
use crate::raster::{Point, Rect};

const WIDTH: i32 = 480;

pub(super) fn show(ui: &mut Ui, geometry: Geometry, tools: &Tools) {
    let choices: Vec<_> = tools.offers.iter().map(|(label, intent)| (label.clone(), (*intent).into())).collect();
    let Some(timeline) = &tools.timeline else {
        // Far from the panel's buttons, so that a click too many cannot land here.
        return ui.button(Rect::new(ui.screen.width - 144, 20, 140, 16), &choices[0].0, choices[0].1);
    };
    let trail: Vec<_> = timeline.trail.iter().filter_map(|&spot| geometry.point_of(spot)).collect();
    for pair in trail.windows(2) {
        ui.line(pair[0], pair[1], Ink::Accent);
    }
    let top = Point::new(geometry.smiley().x, geometry.frame.y - 40);
    ui.buttons(top, &choices);
    let track = Rect::new(top.x - WIDTH / 2, top.y + ui.font.pick(21, 23), WIDTH, 10);
    let share = |time| time as f64 / timeline.length.max(1) as f64;
    let thumb = ui.slider(track, Slider::Seek, share(timeline.time));
    let mut last = None;
    for &(time, is_forced) in &timeline.guesses {
        let x = track.x + THUMB / 2 + (share(time) * f64::from(WIDTH - THUMB)).round() as i32;
        let is_under_thumb = (thumb.x - 2..=thumb.right() + 2).contains(&x);
        if last.replace(x) != Some(x) && !is_under_thumb {
            // Needless guesses stand taller, so that colour is not all that tells them apart.
            let (reach, ink) = if !is_forced { (4, Ink::Lose) } else { (1, Ink::Accent) };
            ui.fill(Rect::new(x - 1, track.y - reach, 2, track.height + 2 * reach), ink);
        }
    }
}
