//! The part of a table with the greatest sum.

use std::ops::Range;

pub(super) struct Rectangle {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
    pub(super) sum: f32,
}

/// `None` if nothing is above zero.
pub(super) fn best(table: &[Vec<f32>]) -> Option<Rectangle> {
    let mut best = Rectangle { columns: 0..0, rows: 0..0, sum: 0.0 };
    for top in (0..table.len()).filter(|&top| table[top].iter().any(|&value| value > 0.0)) {
        let mut columns = vec![0.0; table[top].len()];
        for (bottom, row) in table.iter().enumerate().skip(top) {
            let (mut left, mut sum) = (0, 0.0);
            for (right, (column, value)) in columns.iter_mut().zip(row).enumerate() {
                *column += value;
                if sum <= 0.0 {
                    (left, sum) = (right, 0.0);
                }
                sum += *column;
                if sum > best.sum {
                    best = Rectangle { columns: left..right + 1, rows: top..bottom + 1, sum };
                }
            }
        }
    }
    (best.sum > 0.0).then_some(best)
}
