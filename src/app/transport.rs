//! A replay's buttons and seek bar, above the frame, and its pointer's trail.

use super::command::{Slider, THUMB};
use super::ui::Ui;
use super::{Geometry, Ink};
use crate::message::Message;
use crate::play::{Cue, Intent, Playback, Showing};
use crate::raster::{Point, Rect};

const WIDTH: i32 = 480;

pub(super) fn show(ui: &mut Ui, geometry: Geometry, playback: &Playback) {
    if Showing::replay(playback).pointer.is_some() {
        let trail: Vec<_> = playback.trail().filter_map(|spot| geometry.point_of(spot)).collect();
        for pair in trail.windows(2) {
            ui.line(pair[0], pair[1], Ink::Accent);
        }
    }
    let top = Point::new(geometry.smiley().x, geometry.frame.y - 40);
    let speed = format!("{:<5}", format!("{}x", playback.speed()));
    let choices = [
        (Message::StepBack, Intent::Replay(Cue::StepBack)),
        (if playback.is_playing() { Message::Pause } else { Message::ReplayPlay }, Intent::Replay(Cue::PlayOrPause)),
        (Message::StepOn, Intent::Replay(Cue::StepOn)),
        (Message::ReplaySpeed { speed }, Intent::Replay(Cue::NextSpeed)),
        (Message::CloseReplay, Intent::CloseReplay),
    ];
    ui.buttons(top, &choices.map(|(label, intent)| (label, intent.into())));
    let track = Rect::new(top.x - WIDTH / 2, top.y + ui.font.pick(21, 23), WIDTH, 10);
    let share = |time| time as f64 / playback.record().time.max(1) as f64;
    let thumb = ui.slider(track, Slider::Seek, share(playback.time()));
    let mut last = None;
    for guess in playback.review().map_or(&[][..], |review| &review.guesses) {
        let x = track.x + THUMB / 2 + (share(guess.time) * f64::from(WIDTH - THUMB)).round() as i32;
        let is_under_thumb = (thumb.x - 2..=thumb.right() + 2).contains(&x);
        if last.replace(x) != Some(x) && !is_under_thumb {
            // Needless guesses stand taller, so that colour is not all that tells them apart.
            let (reach, ink) = if !guess.forced { (4, Ink::Lose) } else { (1, Ink::Accent) };
            ui.fill(Rect::new(x - 1, track.y - reach, 2, track.height + 2 * reach), ink);
        }
    }
}
