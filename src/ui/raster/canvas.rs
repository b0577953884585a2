//! The pixel buffer. Every shape ends in `fill`, which clips and scales it.

use super::{Extent, Point, Rect};

/// `0xRRGGBB`, as minifb takes it.
pub(crate) type Colour = u32;

/// A buffer that is drawn on in screen pixels, each `scale` real pixels wide and high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Canvas {
    /// The real pixels that it holds, which may be only a part of the screen.
    area: Rect,
    scale: i32,
    /// Nothing is drawn outside this rectangle of real pixels.
    clip: Rect,
    lens: Lens,
    pixels: Vec<Colour>,
}

/// Turns what is drawn into real pixels. Each edge falls on a whole one, so nothing is ever blurred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lens {
    /// The real pixel that stands for (0, 0).
    origin: Point,
    /// A length of `drawn` pixels takes up this many real ones.
    real: i32,
    drawn: i32,
}

impl Lens {
    fn apply(self, area: Rect) -> Rect {
        // The usual case needs no division.
        if self.drawn == 1 {
            return area.times(self.real).moved(self.origin.x, self.origin.y);
        }
        let along = |length: i32| (length * self.real).div_euclid(self.drawn);
        let (x, y) = (along(area.x), along(area.y));
        Rect::new(self.origin.x + x, self.origin.y + y, along(area.right()) - x, along(area.bottom()) - y)
    }
}

impl Canvas {
    /// A black canvas of `extent` real pixels.
    pub(crate) fn new(extent: Extent, scale: i32) -> Self {
        Self::over(extent.rect(), scale)
    }

    /// A black canvas for one rectangle of real pixels.
    pub(crate) fn over(area: Rect, scale: i32) -> Self {
        let pixels = vec![0; area.width as usize * area.height as usize];
        Self { area, scale, clip: area, lens: Lens { origin: Point::new(0, 0), real: scale, drawn: 1 }, pixels }
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent::new(self.area.width, self.area.height)
    }

    pub(crate) fn scale(&self) -> i32 {
        self.scale
    }

    pub(crate) fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// The real pixels behind `area` of the screen.
    pub(crate) fn real(&self, area: Rect) -> Rect {
        area.times(self.scale).overlap(self.area)
    }

    /// The rows of a rectangle from [`Canvas::real`].
    pub(crate) fn rows(&self, real: Rect) -> impl Iterator<Item = &[Colour]> {
        (real.y..real.bottom()).map(move |y| &self.pixels[self.span(real, y)])
    }

    /// Confines all further drawing to a rectangle of real pixels.
    pub(crate) fn clip(&mut self, real: Rect) {
        self.clip = real.overlap(self.area);
    }

    /// Whether drawing in `area` could change a pixel.
    pub(crate) fn shows(&self, area: Rect) -> bool {
        !self.visible(area).is_empty()
    }

    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        let real = self.visible(area);
        if !real.is_empty() {
            for y in real.y..real.bottom() {
                let span = self.span(real, y);
                self.pixels[span].fill(colour);
            }
        }
    }

    /// Fills `area` with a picture that is as fine as the real pixels. `pixels` is given the size of the whole and the
    /// part of it that shows, and gives that part row by row.
    pub(crate) fn picture(&mut self, area: Rect, pixels: impl FnOnce(Extent, Rect) -> Vec<Colour>) {
        let (whole, real) = (self.lens.apply(area), self.visible(area));
        if !real.is_empty() {
            let pixels = pixels(Extent::new(whole.width, whole.height), real.moved(-whole.x, -whole.y));
            for (y, row) in (real.y..).zip(pixels.chunks(real.width as usize)) {
                let span = self.span(real, y);
                self.pixels[span].copy_from_slice(row);
            }
        }
    }

    /// Lets `draw` work from `origin`, with `shown` pixels of the screen for every `drawn` ones of its own.
    pub(crate) fn magnified(&mut self, origin: Point, (shown, drawn): (i32, i32), draw: impl FnOnce(&mut Self)) {
        let (origin, real) = (Point::new(origin.x * self.scale, origin.y * self.scale), shown * self.scale);
        let (real, drawn) = if real % drawn == 0 { (real / drawn, 1) } else { (real, drawn) };
        let before = std::mem::replace(&mut self.lens, Lens { origin, real, drawn });
        draw(self);
        self.lens = before;
    }

    /// Lets `draw` change nothing outside `area`.
    pub(crate) fn confined(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let clip = self.visible(area);
        let before = std::mem::replace(&mut self.clip, clip);
        draw(self);
        self.clip = before;
    }

    fn visible(&self, area: Rect) -> Rect {
        self.lens.apply(area).overlap(self.clip)
    }

    fn span(&self, real: Rect, y: i32) -> std::ops::Range<usize> {
        let start = (y - self.area.y) as usize * self.area.width as usize + (real.x - self.area.x) as usize;
        start..start + real.width as usize
    }
}
