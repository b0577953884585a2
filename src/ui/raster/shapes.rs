//! Lines, boxes and circles.

use super::{Canvas, Colour, Point, Rect};

impl Canvas {
    pub(crate) fn dot(&mut self, at: Point, colour: Colour) {
        self.fill(Rect::around(at, 0), colour);
    }

    /// A one-pixel line along the inside of `area`.
    pub(crate) fn outline(&mut self, area: Rect, colour: Colour) {
        self.bevel(area, colour, colour);
    }

    /// An outline that is `lit` on the top and the left, and `shaded` on the other sides.
    pub(crate) fn bevel(&mut self, area: Rect, lit: Colour, shaded: Colour) {
        self.fill(Rect { height: 1, ..area }, lit);
        self.fill(Rect { width: 1, ..area }, lit);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, shaded);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, shaded);
    }

    /// Bresenham's line, both ends included.
    pub(crate) fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let (dx, dy) = ((to.x - from.x).abs(), -(to.y - from.y).abs());
        let (mut at, mut error) = (from, dx + dy);
        self.dot(at, colour);
        while at != to {
            let doubled = 2 * error;
            if doubled >= dy {
                error += dy;
                at.x += (to.x - from.x).signum();
            }
            if doubled <= dx {
                error += dx;
                at.y += (to.y - from.y).signum();
            }
            self.dot(at, colour);
        }
    }

    /// A filled circle with a one-pixel rim.
    pub(crate) fn circle(&mut self, centre: Point, radius: i32, inside: Colour, rim: Colour) {
        // Adding the radius measures to the pixels' edges, which avoids a lone pixel at each pole.
        let reach = |dy: i32| (radius * radius + radius - 1 - dy * dy).checked_isqrt().unwrap_or(-1);
        for dy in -radius..=radius {
            let outer = reach(dy);
            let inner = (outer - 1).min(reach(dy.abs() + 1));
            for (half, colour) in [(outer, rim), (inner, inside)] {
                self.fill(Rect::new(centre.x - half, centre.y + dy, 2 * half + 1, 1), colour);
            }
        }
    }

    /// Joins the points with lines, each counted from `origin`.
    pub(crate) fn path(&mut self, origin: Point, points: &[(i32, i32)], colour: Colour) {
        for pair in points.windows(2) {
            self.line(origin.by(pair[0].0, pair[0].1), origin.by(pair[1].0, pair[1].1), colour);
        }
    }
}
