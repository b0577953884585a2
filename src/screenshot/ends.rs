//! Where the picture cuts the board off.

use super::contrast::Contrast;
use super::extent::drawn_lines;
use super::lattice::Lattice;
use super::pixels::{Screenshot, Span, difference};
use super::repair::wrongness;
use crate::rules::{Edge, Edges, Grid, Position, Tile};

/// The two ends of each way.
const ENDS: [[Edge; 2]; 2] = [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    /// Something else follows.
    Framed,
    /// The picture ends where the cells do, which may be a cut or a close crop.
    Flush,
    /// Part of a further cell shows.
    Cut,
}

/// In the order of [`ENDS`].
pub(super) struct Ends([[End; 2]; 2]);

impl Ends {
    pub(super) fn of(picture: &Screenshot, contrast: &[Contrast; 2], lattice: &Lattice) -> Self {
        Self([0, 1].map(|way| {
            let (whole, length) = (lattice.whole()[way], contrast[way].length as f32);
            let pitch = whole.length() / (lattice.0[way].len() - 1) as f32;
            let dividers = |beside: Span| {
                let drawn = drawn_lines(&contrast[1 - way], &lattice.0[1 - way], beside.middle(0.3));
                drawn[1..drawn.len() - 1].iter().filter(|&&is_drawn| is_drawn).count()
            };
            [(Span { from: 0.0, to: whole.from }, pitch), (Span { from: whole.to, to: length }, -pitch)].map(
                |(margin, inward)| {
                    let within =
                        |cells: f32| Span { from: margin.from + cells * inward, to: margin.to + cells * inward };
                    match margin.length() {
                        ..2.5 => End::Flush,
                        length if length > pitch || !is_like(picture, lattice, way, margin, [1.0, 2.0].map(within)) => {
                            End::Framed
                        }
                        length if length < 0.22 * pitch => End::Flush,
                        _ if dividers(margin) > dividers(within(1.0)) / 3 => End::Cut,
                        // Open cells may have no lines between them.
                        _ if dividers(within(1.0)) == 0 => End::Flush,
                        _ => End::Framed,
                    }
                },
            )
        }))
    }

    /// The edges past which the board may go on.
    pub(super) fn unframed(&self) -> Edges {
        let ends = ENDS.as_flattened().iter().zip(self.0.as_flattened());
        ends.filter(|(_, end)| **end != End::Framed).map(|(&edge, _)| edge).collect()
    }

    /// The edges past which the board goes on. A close crop is even on both sides, and its numbers fit.
    pub(super) fn beyond(&self, tiles: &Grid<Tile>, is_classic: bool) -> Edges {
        let ends =
            || (0..4).map(|end| (ENDS[end / 2][end % 2], self.0[end / 2][end % 2], self.0[end / 2][1 - end % 2]));
        let cut: Edges = ends().filter(|&(_, end, _)| end == End::Cut).map(|(edge, ..)| edge).collect();
        let wrongness = |beyond| wrongness(&Position { tiles: tiles.clone(), total: None, beyond });
        let is_open = |&(edge, end, opposite): &(Edge, End, End)| match end {
            End::Flush if opposite == End::Flush || (is_classic && cut == Edges::NONE) => {
                wrongness(cut.iter().chain([edge]).collect()) < wrongness(cut) - 0.5
            }
            _ => end != End::Framed,
        };
        ends().filter(is_open).map(|(edge, ..)| edge).collect()
    }
}

/// Whether most of the margin has colours that the same part of the board's last cells has.
fn is_like(picture: &Screenshot, lattice: &Lattice, way: usize, margin: Span, within: [Span; 2]) -> bool {
    let colours = |along: Span| {
        let beside = (0..lattice.0[1 - way].len() - 1).map(|index| lattice.span(1 - way, index));
        beside.map(
            move |beside| if way == 0 { picture.snip(along, beside, 1)[0] } else { picture.snip(beside, along, 1)[0] },
        )
    };
    let known: Vec<_> = within.into_iter().flat_map(colours).collect();
    let alike = colours(margin).filter(|&colour| known.iter().any(|&other| difference(colour, other) < 45));
    5 * alike.count() > 2 * (known.len() / 2)
}
