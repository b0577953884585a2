//! The picture that is read, and small copies of its parts.

pub(crate) type Rgb = [u8; 3];

/// A larger picture is shrunk by a whole factor. A 4K screen is not.
const MOST_KEPT: usize = 9_000_000;

#[derive(PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Screenshot {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl std::fmt::Debug for Screenshot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Screenshot({}x{})", self.width, self.height)
    }
}

/// A stretch along one side of the picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub(crate) from: f32,
    pub(crate) to: f32,
}

// Neither end is ever NaN.
impl Eq for Span {}

impl Span {
    pub(crate) fn length(self) -> f32 {
        self.to - self.from
    }

    /// The given share of it.
    pub(crate) fn middle(self, share: f32) -> Self {
        let margin = self.length() * (1.0 - share) / 2.0;
        Self { from: self.from + margin, to: self.to - margin }
    }

    /// The part with this index, if the span is cut into `parts` equal ones.
    pub(crate) fn part(self, index: usize, parts: usize) -> Self {
        let at = |index: usize| self.from + self.length() * index as f32 / parts as f32;
        Self { from: at(index), to: at(index + 1) }
    }

    /// Each pixel that it covers, with its share of the span. Past the picture's end the last pixel goes on.
    fn shares(self, pixels: usize) -> impl Iterator<Item = (usize, f32)> {
        (self.from.floor() as isize..self.to.ceil() as isize).map(move |pixel| {
            let covered = self.to.min(pixel as f32 + 1.0) - self.from.max(pixel as f32);
            (pixel.clamp(0, pixels as isize - 1) as usize, covered / self.length())
        })
    }
}

impl Screenshot {
    /// Takes rows of pixels, each of which begins with red, green and blue. `None` if there are none.
    pub(crate) fn new<const CHANNELS: usize>(width: usize, bytes: &[u8]) -> Option<Self> {
        let (whole, _) = bytes.as_chunks::<CHANNELS>();
        let factor = (1..).find(|factor| whole.len() / (factor * factor) <= MOST_KEPT)?;
        Self::shrinking(whole, width, factor)
    }

    /// There must be at least one whole row.
    pub(super) fn of_pixels(width: usize, pixels: Vec<Rgb>) -> Self {
        Self { width, height: pixels.len() / width, pixels }
    }

    /// `None` if nothing would be left.
    pub(super) fn shrunk(&self, factor: usize) -> Option<Self> {
        Self::shrinking(&self.pixels, self.width, factor)
    }

    /// Each pixel is the mean of a square of `factor` by `factor`.
    fn shrinking<const CHANNELS: usize>(whole: &[[u8; CHANNELS]], width: usize, factor: usize) -> Option<Self> {
        let (kept_width, height) = (width / factor, whole.len().checked_div(width)? / factor);
        let mut pixels = Vec::with_capacity(kept_width * height);
        for rows in whole.chunks_exact(width * factor) {
            if factor == 1 {
                pixels.extend(rows.iter().map(|pixel| [pixel[0], pixel[1], pixel[2]]));
                continue;
            }
            let mut columns = vec![[0_u32; CHANNELS]; width];
            for row in rows.chunks(width) {
                columns
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(row.as_flattened())
                    .for_each(|(sum, &value)| *sum += u32::from(value));
            }
            let mean = |square: &[[u32; CHANNELS]], channel: usize| {
                (square.iter().map(|column| column[channel]).sum::<u32>() as f32 / (factor * factor) as f32) as u8
            };
            pixels.extend(columns.chunks_exact(factor).map(|square| [0, 1, 2].map(|channel| mean(square, channel))));
        }
        (!pixels.is_empty()).then(|| Self::of_pixels(kept_width, pixels))
    }

    /// Whether few of its pixels equal their neighbours, as in any photograph and in hardly any screenshot.
    pub(super) fn is_noisy(&self) -> bool {
        let rows = self.pixels.chunks(self.width).step_by(self.height / 16 + 1);
        let equal =
            rows.clone().flat_map(|row| row.windows(4)).filter(|run| run.iter().all(|&pixel| pixel == run[0])).count();
        5 * equal < rows.count() * self.width
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn row(&self, y: usize) -> &[Rgb] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// A part of the picture as `side` by `side` pixels.
    pub(crate) fn snip(&self, across: Span, down: Span, side: usize) -> Vec<Rgb> {
        self.scaled([across, down], side, side)
    }

    /// A part of the picture at another size. Each pixel is the mean of those that it stands for.
    pub(crate) fn scaled(&self, [across, down]: [Span; 2], width: usize, height: usize) -> Vec<Rgb> {
        let left = (across.from as usize).min(self.width - 1);
        let right = (across.to.ceil() as usize).clamp(left + 1, self.width);
        let shares = |x| across.part(x, width).shares(self.width).map(move |(pixel, share)| (x, pixel, share));
        let columns: Vec<_> = (0..width).flat_map(shares).collect();
        let (mut line, mut sums) = (vec![[0.0f32; 3]; right - left], vec![[0.5f32; 3]; width * height]);
        for (y, sums) in sums.chunks_mut(width).enumerate() {
            line.fill([0.0; 3]);
            for (row, share) in down.part(y, height).shares(self.height) {
                for (sum, &value) in line.as_flattened_mut().iter_mut().zip(self.row(row)[left..right].as_flattened()) {
                    *sum += share * f32::from(value);
                }
            }
            for &(x, pixel, share) in &columns {
                let colour = line[pixel.clamp(left, right - 1) - left];
                sums[x] = [0, 1, 2].map(|channel| sums[x][channel] + share * colour[channel]);
            }
        }
        sums.into_iter().map(|colour| colour.map(|value| value as u8)).collect()
    }
}

/// How far two colours are apart, from 0 to 765.
pub(super) fn difference(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum()
}

/// The median of each channel.
pub(super) fn usual_colour(pixels: impl Iterator<Item = Rgb>) -> Rgb {
    let (mut counts, mut all) = ([[0u16; 256]; 3], 0);
    for pixel in pixels {
        counts.iter_mut().zip(pixel).for_each(|(counts, value)| counts[usize::from(value)] += 1);
        all += 1;
    }
    counts.each_ref().map(|counts| {
        let mut below = 0;
        let is_past_half = |count: &u16| {
            below += count;
            below > all / 2
        };
        counts.iter().position(is_past_half).unwrap_or(0) as u8
    })
}
