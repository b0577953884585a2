//! Cells as places in a grid with a margin, and the places near one as the bits of a word.

/// A cell's index in a grid with a margin, where no neighbour is off the grid.
pub(crate) type Place = usize;

/// Two numbers that share a cell are at most this far apart.
pub(super) const MARGIN: usize = 2;

/// The neighbours in the order of their bits. Bit `i` and bit `7 - i` face each other.
pub(super) const AROUND: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The 5x5 cells around a place are its *reach*, with a bit for each, row by row.
pub(super) const REACH: usize = 25;

/// For each neighbour of a place, the cells of that place's reach that touch it.
pub(super) const TOUCHING: [u32; 8] = {
    let mut table = [0; 8];
    let mut bit = 0;
    while bit < 8 {
        table[bit] = 0b00111_00111_00111 << (5 * (AROUND[bit].1 + 1) + AROUND[bit].0 + 1);
        bit += 1;
    }
    table
};

/// For each cell of a place's reach, the place's neighbours that the cell does not touch.
pub(super) const BEYOND: [u8; REACH] = {
    let mut table = [0; REACH];
    let mut entry = 0;
    while entry < REACH * 8 {
        let (other, bit) = (entry / 8, entry % 8);
        table[other] |= ((!TOUCHING[bit] >> other & 1) << bit) as u8;
        entry += 1;
    }
    table
};

/// For each set of neighbours, the cells of the reach that touch any of them.
pub(super) const TOUCHING_ANY: [u32; 256] = {
    let mut table = [0; 256];
    let mut mask = 1_usize;
    while mask < 256 {
        table[mask] = table[mask & (mask - 1)] | TOUCHING[mask.trailing_zeros() as usize];
        mask += 1;
    }
    table
};

/// Baseline x86-64 has no instruction for counting bits.
const ONES: [i8; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        table[mask] = mask.count_ones() as i8;
        mask += 1;
    }
    table
};

pub(super) fn ones(mask: u8) -> i8 {
    ONES[usize::from(mask)]
}

/// The bits that are set, the lowest first.
pub(super) fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        bit
    })
}

/// Some of a cell's neighbours.
pub(crate) struct Neighbours {
    pub(super) place: Place,
    pub(super) stride: usize,
    pub(super) mask: u8,
}

impl Iterator for Neighbours {
    type Item = Place;

    fn next(&mut self) -> Option<Place> {
        if self.mask == 0 {
            return None;
        }
        let (across, down) = AROUND[self.mask.trailing_zeros() as usize];
        self.mask &= self.mask - 1;
        Some(self.place.wrapping_add_signed(down * self.stride as isize + across))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = ones(self.mask) as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Neighbours {}
