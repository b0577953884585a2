//! Fourth stage: which of the cells between the lines are the board's.

use std::ops::Range;

use super::contrast::Contrast;
use super::lattice::Lattice;
use super::pixels::{Rgb, Screenshot, Span, difference, usual_colour};
use super::rectangle;
use crate::engine::rules::{Cell, Grid};

/// The least contrast of a line, above that of the cell beside it.
const FAINTEST_LINE: u8 = 44;
/// A cell is compared with others as this many pixels by this many.
const SIDE: usize = 6;
/// An outlined cell counts as having at least this much ink, or noise would part it from its twin.
const FAINTEST_FIGURE: u32 = 40_000;
/// A twin is looked for within this many cells, since some boards change colour from end to end.
const TWIN_REACH: usize = 6;
/// So many rows of bare cells may lie between the last sign and the frame.
const MOST_EMPTY: usize = 8;

pub(super) fn find(picture: &Screenshot, contrast: &[Contrast; 2], whole: &Lattice) -> Option<Lattice> {
    let size = whole.size();
    // For each row, and then each column, which of the lines are drawn there.
    let drawn = [0, 1].map(|way| {
        let strip = |index| drawn_lines(&contrast[way], &whole.0[way], whole.span(1 - way, index).middle(0.45));
        (0..whole.0[1 - way].len() - 1).map(strip).collect::<Vec<_>>()
    });
    let marks: Vec<_> = size.cells().map(|cell| Mark::of(picture, contrast, whole.cell(cell))).collect();
    let is_twinned = |cell: Cell, own: &[Rgb], least_ink: u32| {
        let near = |at: usize, count: usize| {
            (at.saturating_sub(TWIN_REACH)..count.min(at + TWIN_REACH + 1)).filter(move |&other| other != at)
        };
        // The pieces of a frame repeat too, but only along one row or column.
        let mut others =
            near(cell.y, size.height()).flat_map(|y| near(cell.x, size.width()).map(move |x| Cell::new(x, y)));
        let ground = usual_colour(own.iter().copied());
        let ink: u32 = own.iter().map(|&pixel| difference(pixel, ground).pow(2)).sum();
        others.any(|other| match &marks[size.index(other)] {
            Mark::Figure(other) | Mark::Stripes(other) => {
                5 * own.iter().zip(other).map(|(&one, &two)| difference(one, two).pow(2)).sum::<u32>()
                    < ink.max(least_ink)
            }
            Mark::Flat => false,
        })
    };
    let says = Grid::from_fn(size, |cell| {
        let sides = [&drawn[0][cell.y][cell.x..][..2], &drawn[1][cell.x][cell.y..][..2]];
        match (&marks[size.index(cell)], sides.into_iter().flatten().filter(|&&is_drawn| is_drawn).count()) {
            (Mark::Flat, 4) => Says::Yes,
            (Mark::Figure(own) | Mark::Stripes(own), 4) if is_twinned(cell, own, FAINTEST_FIGURE) => Says::Yes,
            (Mark::Figure(own), ..4) if is_twinned(cell, own, 0) => Says::Yes,
            (_, 4) => Says::Perhaps,
            (Mark::Flat | Mark::Figure(_), 3) => Says::Nothing,
            (Mark::Flat, _) => Says::Bare,
            (Mark::Figure(_), _) => Says::Hardly,
            (Mark::Stripes(_), _) => Says::No,
        }
    });
    let best = |bare| {
        rectangle::best(&says.rows().map(|row| row.iter().map(|says| says.worth(bare)).collect()).collect::<Vec<_>>())
    };
    let mut found = best(-0.05)?;
    // If the skin outlines all its cells, a bare one is the frame's.
    let inner = |range: &Range<usize>| range.start + 1..range.end - 1;
    let inside = inner(&found.rows).flat_map(|y| inner(&found.columns).map(move |x| Cell::new(x, y)));
    if inside.clone().filter(|&cell| says[cell] == Says::Bare).count() <= inside.count() / 30 {
        found = best(-0.8)?;
    } else {
        found.columns = out_to_frame(found.columns, &found.rows, &drawn[0], |x, y| says[Cell::new(x, y)]);
        found.rows = out_to_frame(found.rows, &found.columns, &drawn[1], |y, x| says[Cell::new(x, y)]);
    }
    Some(Lattice(
        [(0, found.columns), (1, found.rows)].map(|(way, cells)| whole.0[way][cells.start..=cells.end].to_vec()),
    ))
}

/// Where open cells have no lines, whole rows of them show only as room inside the frame.
fn out_to_frame(
    along: Range<usize>,
    beside: &Range<usize>,
    drawn: &[Vec<bool>],
    says: impl Fn(usize, usize) -> Says,
) -> Range<usize> {
    let drawn_at = |line: usize| beside.clone().filter(|&strip| drawn[strip][line]).count();
    let is_frame = |line| 5 * drawn_at(line) > 4 * beside.len();
    let is_empty = |&index: &usize| {
        beside.clone().all(|strip| matches!(says(index, strip), Says::Bare | Says::Nothing | Says::Perhaps))
    };
    let mut before =
        (0..along.start).rev().take(MOST_EMPTY).take_while(is_empty).take_while(|&index| !is_frame(index + 1));
    let mut after =
        (along.end..drawn[0].len() - 1).take(MOST_EMPTY).take_while(is_empty).take_while(|&index| !is_frame(index));
    before.find(|&index| is_frame(index)).unwrap_or(along.start)
        ..after.find(|&index| is_frame(index + 1)).map_or(along.end, |last| last + 1)
}

/// Whether a cell is one of a board's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Says {
    Yes,
    Perhaps,
    Nothing,
    /// The cell has no lines and no sign, so it may be an open 0 or the page around the board.
    Bare,
    Hardly,
    No,
}

impl Says {
    fn worth(self, bare: f32) -> f32 {
        match self {
            Self::Yes => 1.0,
            Self::Perhaps => 0.1,
            Self::Nothing => -0.1,
            Self::Bare => bare,
            Self::Hardly => -0.5,
            Self::No => -1.0,
        }
    }
}

/// What is inside a cell.
enum Mark {
    Flat,
    /// Changes one way only, as a frame does.
    Stripes(Vec<Rgb>),
    Figure(Vec<Rgb>),
}

impl Mark {
    fn of(picture: &Screenshot, contrast: &[Contrast; 2], cell: [Span; 2]) -> Self {
        let changes = [0, 1].map(|way| {
            let (along, contrast) = (cell[way].middle(0.7), &contrast[way]);
            let pixels = (along.from as usize).min(contrast.length)..(along.to as usize).min(contrast.length);
            let bands = contrast.bands_in(cell[1 - way].middle(0.7));
            bands.map(|band| contrast.band(band)[pixels.clone()].iter().fold(0, |most, &value| value.max(most))).max()
                > Some(110)
        });
        let snip = || picture.snip(cell[0].middle(0.85), cell[1].middle(0.85), SIDE);
        match changes {
            [false, false] => Self::Flat,
            [true, true] => Self::Figure(snip()),
            _ => Self::Stripes(snip()),
        }
    }
}

/// Whether something runs right through `beside` at each of the lines.
pub(super) fn drawn_lines(contrast: &Contrast, lines: &[f32], beside: Span) -> Vec<bool> {
    let (through, pitch) = (contrast.least(contrast.bands_in(beside)), lines[1] - lines[0]);
    let around = |line: f32, reach: f32| {
        let end = through.len().min((line + reach).ceil() as usize);
        &through[end.min((line - reach) as usize)..end]
    };
    let is_drawn = |&line: &f32| {
        let wide = around(line, pitch / 2.0);
        let quiet = wide.iter().map(|&value| usize::from(value)).sum::<usize>() / wide.len().max(1) / 2;
        around(line, 0.17 * pitch).iter().any(|&value| usize::from(value) > quiet + usize::from(FAINTEST_LINE))
    };
    // The picture's own end may stand in for a line.
    let is_at_end = |line: f32| line < 0.13 * pitch || line > through.len() as f32 - 0.13 * pitch;
    lines.iter().map(|line| is_at_end(*line) || is_drawn(line)).collect()
}
