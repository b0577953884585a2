//! Pictures of our own themes with something drawn on top.

use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Reading;
use super::tests::{read_image, shot};
use crate::engine::generate::Level;
use crate::midend::play::Theme;

/// Draws a circle, an arrow or a pointer, by turns, on a board that has these bounds and cells of this `pitch`.
fn scribble(picture: &mut RgbImage, [left, top, right, bottom]: [f32; 4], pitch: f32, seed: u64) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let [x, y] =
        [(left, right), (top, bottom)].map(|(from, to)| dice.random_range(from + 2.0 * pitch..to - 2.0 * pitch));
    let ink = [[237, 28, 36], [255, 0, 0], [255, 220, 0], [30, 90, 255], [20, 200, 60]][dice.random_range(0..5)];
    let (pen, reach) = (pitch * dice.random_range(0.05..0.12), pitch * dice.random_range(1.0..2.6));
    let mut dab = |x: f32, y: f32, radius: f32, ink| {
        for row in (y - radius) as u32..=(y + radius) as u32 {
            for column in (x - radius) as u32..=(x + radius) as u32 {
                let is_within = (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y) <= radius.max(0.8);
                picture
                    .get_pixel_mut_checked(column, row)
                    .filter(|_| is_within)
                    .into_iter()
                    .for_each(|pixel| *pixel = Rgb(ink));
            }
        }
    };
    let (heading, squash) = (dice.random_range(0.0..std::f32::consts::TAU), dice.random_range(0.7..1.0));
    let steps = || (0..1000).map(|step| step as f32 / 1000.0);
    match seed % 3 {
        0 => {
            for (sine, cosine) in steps().map(|share| (share * std::f32::consts::TAU).sin_cos()) {
                dab(x + reach * cosine, y + squash * reach * sine, pen, ink);
            }
        }
        1 => {
            for (turn, length) in [(0.0, 1.6 * reach), (0.5, 0.7 * pitch), (-0.5, 0.7 * pitch)] {
                let (sine, cosine) = f32::sin_cos(heading + turn);
                steps().for_each(|share| dab(x + share * length * cosine, y + share * length * sine, pen, ink));
            }
        }
        _ => {
            for (radius, ink) in [(1.6, [0; 3]), (0.8, [255; 3])] {
                for down in (0..40).map(|row| row as f32 / 40.0 * pitch.min(26.0) * 0.8) {
                    (0..40).for_each(|step| dab(x + 0.65 * down * step as f32 / 40.0, y + down, radius, ink));
                }
            }
        }
    }
}

#[test]
fn whatever_lies_under_a_scribble_is_read_rightly_or_is_in_doubt() {
    let mut exact = 0;
    for (seed, theme) in (1..).zip([Theme::Original, Theme::Light, Theme::Dark]) {
        let (picture, grid, tiles) = shot(Level::Intermediate, theme, seed);
        for nth in 0..9 {
            let mut drawn = picture.clone();
            let bounds = [grid.x, grid.y, grid.right(), grid.bottom()].map(|place| place as f32);
            scribble(&mut drawn, bounds, 20.0, 9 * seed + nth);
            let Reading { position, unsure, .. } = read_image(&drawn).unwrap();
            assert_eq!(position.size(), tiles.size());
            let wrong: Vec<_> =
                tiles.iter().filter(|&(cell, tile)| position.tiles[cell] != tile).map(|(cell, _)| cell).collect();
            assert!(wrong.iter().all(|cell| unsure.contains(cell)), "{theme:?}, {nth}: {wrong:?}");
            exact += usize::from(wrong.is_empty());
        }
    }
    assert!(exact >= 14, "{exact} of 27");
}
