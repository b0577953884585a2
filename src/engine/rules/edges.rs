//! The edges of a board.

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
pub(crate) enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub(crate) fn middle(self, size: Size) -> Cell {
        let centre = size.centre();
        match self {
            Self::Top => Cell { y: 0, ..centre },
            Self::Bottom => Cell { y: size.height() - 1, ..centre },
            Self::Left => Cell { x: 0, ..centre },
            Self::Right => Cell { x: size.width() - 1, ..centre },
        }
    }

    /// Whether a cell lies along it.
    pub(crate) fn has(self, cell: Cell, size: Size) -> bool {
        match self {
            Self::Top => cell.y == 0,
            Self::Bottom => cell.y + 1 == size.height(),
            Self::Left => cell.x == 0,
            Self::Right => cell.x + 1 == size.width(),
        }
    }
}

/// A set of the board's four edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Edges([bool; 4]);

impl Edges {
    pub(crate) const NONE: Self = Self([false; 4]);
    pub(crate) const ALL: Self = Self([true; 4]);

    pub(crate) fn has(self, edge: Edge) -> bool {
        self.0[edge as usize]
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Edge> {
        Edge::VARIANTS.iter().copied().filter(move |&edge| self.has(edge))
    }

    /// How many columns and rows they stand for.
    pub(crate) fn lines(self) -> (usize, usize) {
        let count = |first, second| usize::from(self.has(first)) + usize::from(self.has(second));
        (count(Edge::Left, Edge::Right), count(Edge::Top, Edge::Bottom))
    }

    /// A size with a line added at each of them. `None` if that is too large for a board.
    pub(crate) fn around(self, size: Size) -> Option<Size> {
        let (columns, rows) = self.lines();
        Size::new(size.width() + columns, size.height() + rows).ok()
    }

    /// Where the top left cell comes to lie when a line is added at each of them.
    pub(crate) fn corner(self) -> Cell {
        Cell::new(self.has(Edge::Left).into(), self.has(Edge::Top).into())
    }
}

impl FromIterator<Edge> for Edges {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        let mut all = Self::NONE;
        edges.into_iter().for_each(|edge| all.0[edge as usize] = true);
        all
    }
}

/// Names with commas or spaces between them, or `all`.
impl FromStr for Edges {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut edges = Vec::new();
        for name in text.split([',', '，', ' ', '\t']).filter(|name| !name.is_empty()) {
            if name.eq_ignore_ascii_case("all") {
                edges.extend(Self::ALL.iter());
            } else {
                edges.push(name.parse()?);
            }
        }
        if edges.is_empty() { Err(strum::ParseError::VariantNotFound) } else { Ok(edges.into_iter().collect()) }
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ALL {
            return f.write_str("all");
        }
        f.write_str(&self.iter().map(|edge| edge.into_str()).collect::<Vec<_>>().join(","))
    }
}
