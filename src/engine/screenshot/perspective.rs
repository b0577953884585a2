//! How a flat screen looks from aside, and the picture that it would give from straight ahead.

use super::pixels::{Rgb, Screenshot, Span};

/// A place in a picture, in pixels across and down.
pub(crate) type Spot = [f32; 2];

/// Takes each place of a straightened picture to its place in the picture as it was handed over. It keeps lines
/// straight, and is the usual matrix of three rows for that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Perspective(pub(super) [[f32; 3]; 3]);

impl Perspective {
    /// The one that takes the corners of a `rectangle` to `corners`: top left, top right, bottom left and bottom right.
    /// The corners must make a convex shape.
    pub(crate) fn onto(corners: [Spot; 4], [across, down]: [Span; 2]) -> Self {
        let [top_left, top_right, bottom_left, bottom_right] = corners;
        let towards = |corner: Spot| [0, 1].map(|way| corner[way] - bottom_right[way]);
        let (right, bottom, diagonal) = (towards(top_right), towards(bottom_left), towards(top_left));
        // How much smaller things are at the top right and at the bottom left than at the top left.
        let depths = [cross(diagonal, bottom) / cross(right, bottom), cross(right, diagonal) / cross(right, bottom)];
        let row = |first: f32, right: f32, bottom: f32| {
            let steps = [(right * depths[0] - first) / across.length(), (bottom * depths[1] - first) / down.length()];
            [steps[0], steps[1], first - steps[0] * across.from - steps[1] * down.from]
        };
        let [x, y] = [0, 1].map(|way| row(top_left[way], top_right[way], bottom_left[way]));
        Self([x, y, row(1.0, 1.0, 1.0)])
    }

    pub(crate) fn apply(&self, [x, y]: Spot) -> Spot {
        let [across, down, depth] = self.0.map(|row| row[0] * x + row[1] * y + row[2]);
        [across / depth, down / depth]
    }

    /// The straightened picture, which has the same size. Past the picture's ends its last pixels go on.
    pub(super) fn straighten(&self, picture: &Screenshot) -> Screenshot {
        let (width, height) = (picture.width(), picture.height());
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour_at(picture, self.apply([x as f32 + 0.5, y as f32 + 0.5]))));
        }
        Screenshot::of_pixels(width, pixels)
    }
}

/// Whether corners, in the order that `Perspective::onto` takes, go round a shape that is neither dented nor crossed.
pub(crate) fn is_convex([top_left, top_right, bottom_left, bottom_right]: [Spot; 4]) -> bool {
    let round = [top_left, top_right, bottom_right, bottom_left];
    let side = |nth: usize| [0, 1].map(|way| round[(nth + 1) % 4][way] - round[nth % 4][way]);
    (0..4).all(|nth| cross(side(nth), side(nth + 1)) > 0.0)
}

fn cross(one: Spot, other: Spot) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

/// A mix of the four pixels around a place.
fn colour_at(picture: &Screenshot, [x, y]: Spot) -> Rgb {
    // A place is counted in 256ths of a pixel.
    let around = |place: f32, pixels: usize| {
        let fine = ((place * 256.0) as i32).saturating_sub(128).clamp(0, 256 * (pixels as i32 - 1)) as u32;
        (fine as usize / 256, (pixels - 1).min(fine as usize / 256 + 1), fine % 256)
    };
    let ((left, right, across), (top, bottom, down)) = (around(x, picture.width()), around(y, picture.height()));
    // The three channels are mixed at once, 21 bits apart in one word.
    let spread = |[red, green, blue]: Rgb| u64::from(red) | u64::from(green) << 21 | u64::from(blue) << 42;
    let mix = |one: u64, other: u64, share: u32| {
        (one * u64::from(256 - share) + other * u64::from(share)) >> 8 & spread([255; 3])
    };
    let [upper, lower] =
        [top, bottom].map(|y| picture.row(y)).map(|row| mix(spread(row[left]), spread(row[right]), across));
    let colour = mix(upper, lower, down);
    [colour as u8, (colour >> 21) as u8, (colour >> 42) as u8]
}
