//! Takes the luck of the deal off a mean score. The scores are regressed on figures of the dealt boards, and
//! the figures' true means come from many more deals, which are cheap since nobody plays them.

use std::fmt;

use rayon::prelude::*;

use crate::engine::generate::Seed;
use crate::engine::rules::{Cell, Minefield};
use crate::table::{Start, deal};

const DEALS_PER_BOARD: usize = 20;
const FIGURES: usize = 26;
type Figures = [f64; FIGURES];

/// A mean, and the variance of that mean.
pub(crate) struct Estimate {
    mean: f64,
    variance: f64,
}

impl Estimate {
    pub(crate) fn of(values: &[f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        Self { mean, variance: values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count }
    }
}

/// In percent, with the reach of the 95% interval.
impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.3} ± {:.3}", 100.0 * self.mean, 196.0 * self.variance.sqrt())
    }
}

/// For the scores of the first boards of `seed`.
pub(crate) fn corrected_for_boards(scores: &[f64], seed: Seed, start: Start) -> Estimate {
    let figures_of = |index: usize| figures(&deal(seed.nth(index as u64), start));
    let played: Vec<_> = (0..scores.len()).into_par_iter().map(figures_of).collect();
    let slopes = regress(&played, scores);
    let predicted = |figures: &Figures| figures.iter().zip(slopes).map(|(figure, slope)| figure * slope).sum::<f64>();
    let rest: Vec<_> = scores.iter().zip(&played).map(|(score, figures)| score - predicted(figures)).collect();
    let unplayed = (scores.len()..scores.len() * (1 + DEALS_PER_BOARD)).into_par_iter();
    let predictions: Vec<_> = unplayed.map(|index| predicted(&figures_of(index))).collect();
    let (rest, predictions) = (Estimate::of(&rest), Estimate::of(&predictions));
    Estimate { mean: rest.mean + predictions.mean, variance: rest.variance + predictions.variance }
}

/// Least squares, by improving one slope at a time.
fn regress(boards: &[Figures], scores: &[f64]) -> Figures {
    let (mut products, mut with_score) = ([[0.0; FIGURES]; FIGURES], [0.0; FIGURES]);
    for (figures, score) in boards.iter().zip(scores) {
        for row in 0..FIGURES {
            with_score[row] += figures[row] * score;
            products[row].iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figures[row] * figure);
        }
    }
    let mut slopes = [0.0; FIGURES];
    for row in (0..FIGURES).filter(|&row| products[row][row] > 0.0).cycle().take(100_000 * FIGURES) {
        let explained: f64 = products[row].iter().zip(slopes).map(|(product, slope)| product * slope).sum();
        slopes[row] += (with_score[row] - explained) / products[row][row];
    }
    slopes
}

/// A row in each word, inside a wall two cells thick. Like a mine, a wall never shows a number.
type Rows = [u64; 20];

fn figures(field: &Minefield) -> Figures {
    let mut dark: Rows = [!0; 20];
    let mut blanks: Rows = [0; 20];
    for cell in field.size().cells() {
        dark[cell.y + 2] ^= u64::from(!field.is_mine(cell)) << (cell.x + 2);
        blanks[cell.y + 2] |= u64::from(field.number(cell) == Some(0)) << (cell.x + 2);
    }
    let count = |row: &dyn Fn(usize) -> u64| f64::from((2..18).map(|y| row(y).count_ones()).sum::<u32>());
    let wide = |rows: &Rows, y: usize| rows[y] | rows[y] << 1 | rows[y] >> 1;
    let far_from_blanks = count(&|y| !dark[y] & !(wide(&blanks, y - 1) | wide(&blanks, y) | wide(&blanks, y + 1)));
    let [tosses, near_tosses] = tosses(&dark);

    let corners = [(0, 0), (29, 0), (0, 15), (29, 15)].map(|(x, y)| Cell::new(x, y));
    let mines: Vec<_> = field.mine_cells().collect();
    let mines_near = |corner: Cell, reach| mines.iter().filter(|mine| mine.distance(corner) <= reach).count() as f64;
    let shows = |corner: usize, number| f64::from(field.number(corners[corner]) == Some(number));
    let (started, stuck) = (shows(0, 0), 1.0 - shows(0, 0));
    let mut figures = vec![1.0, started, shows(0, 1), count(&|y| blanks[y]), far_from_blanks, near_tosses];
    figures.extend([2, 3, 5].map(|reach| started * mines_near(corners[0], reach)));
    figures.push(stuck * (1.0 - shows(1, 0)) * (1.0 - shows(2, 0)));
    for (corner, &cell) in corners.iter().enumerate().skip(1) {
        figures.extend([shows(corner, 0), stuck * shows(corner, 0), stuck * mines_near(cell, 0)]);
        figures.extend([mines_near(cell, 2), stuck * shows(corner, 0) * mines_near(cell, 3)]);
    }
    // Each 50/50 halves whatever the rest of the board is worth.
    figures.iter_mut().for_each(|figure| *figure *= 0.5_f64.powf(tosses));
    figures.push(1.0);
    figures.try_into().expect("as many as FIGURES")
}

/// The pairs and boxes that no cell can tell apart, and those that just one cell can.
fn tosses(dark: &Rows) -> [f64; 2] {
    let mut counts = [0.0; 2];
    let mut count = |split: u64, watchers: &[u64]| {
        let (mut none_lit, mut one_lit) = (split, 0);
        for watcher in watchers {
            (none_lit, one_lit) = (none_lit & watcher, one_lit & watcher | none_lit & !watcher);
        }
        counts[0] += f64::from(none_lit.count_ones());
        counts[1] += f64::from(one_lit.count_ones());
    };
    let (on_board, has_right) = (((1 << 30) - 1) << 2, ((1 << 29) - 1) << 2);
    for y in 2..18 {
        let [above, row, below, beyond] = [dark[y - 1], dark[y], dark[y + 1], dark[y + 2]];
        let across = (row ^ row >> 1) & has_right;
        count(across, &[above << 1, row << 1, below << 1, above >> 2, row >> 2, below >> 2]);
        if y < 17 {
            let down = (row ^ below) & on_board;
            count(down, &[above << 1, above, above >> 1, beyond << 1, beyond, beyond >> 1]);
            count(across & down & down >> 1, &[above << 1, above >> 2, beyond << 1, beyond >> 2]);
        }
    }
    counts
}
