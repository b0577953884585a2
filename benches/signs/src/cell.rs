//! Draws one cell of a skin that is made up on the spot, with the edges of its neighbours.

use tiny_skia::{Color, FillRule, GradientStop, LineJoin, LinearGradient, Paint, Path, Pixmap, Point};
use tiny_skia::{Shader, SpreadMode, Stroke, Transform};

use crate::dice::{Dice, lighter};
use crate::fonts::Fonts;
use crate::net::Sign;
use crate::pixels::Rgb;
use crate::{shapes, wear};

/// The picture is so many cells wide, with the cell in its middle.
pub const WIDTH: f32 = 1.4;

pub fn draw(fonts: &Fonts, dice: &mut Dice) -> (Sign, Vec<Rgb>) {
    let sign = match dice.below(20) {
        0..3 => Sign::Flag,
        3..6 => Sign::Nothing,
        6 => Sign::Drawing,
        7 => Sign::Number(1 + dice.below(4) as u8),
        _ => *dice.one_of(&Sign::ALL),
    };
    // Pixel art has few pixels, and none of them is blended.
    let is_smooth = dice.chance(0.7);
    let pitch = if is_smooth { dice.between(13.0, 36.0) } else { dice.between(12.0, 24.0) };
    let side = (pitch * WIDTH).round();
    let pixmap = Pixmap::new(side as u32, side as u32).expect("it has a size");
    let place = Transform::from_scale(side / WIDTH, side / WIDTH).post_translate(side / 2.0, side / 2.0);
    let mut easel = Easel { pixmap, place, is_smooth, pixel: WIDTH / side };
    let (ground, room) = easel.tiles(sign != Sign::Nothing, dice);
    easel.sign(sign, ground, room, fonts, dice);
    (sign, wear::snip(&easel.pixmap, dice))
}

struct Easel {
    pixmap: Pixmap,
    /// From units to pixels.
    place: Transform,
    is_smooth: bool,
    /// A pixel's share of the cell.
    pixel: f32,
}

fn colour([red, green, blue]: Rgb, alpha: u8) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

impl Easel {
    fn shade(&mut self, path: &Path, shader: Shader<'_>) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.place, None);
    }

    fn fill(&mut self, path: &Path, rgb: Rgb) {
        self.shade(path, Shader::SolidColor(colour(rgb, 255)));
    }

    fn outline(&mut self, path: &Path, width: f32, rgb: Rgb) {
        let paint =
            Paint { shader: Shader::SolidColor(colour(rgb, 255)), anti_alias: self.is_smooth, ..Paint::default() };
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint, &stroke, self.place, None);
    }

    /// Gives the cell's colour, and the share of it that a sign can take.
    fn tiles(&mut self, has_sign: bool, dice: &mut Dice) -> (Rgb, f32) {
        let (ground, centre) = (dice.colour(), self.place);
        let between = if dice.chance(0.6) { lighter(ground, dice.between(-110.0, 80.0)) } else { dice.colour() };
        self.pixmap.fill(colour(between, 255));
        let gap = [0.0, self.pixel / 2.0, dice.between(0.01, 0.06), dice.between(0.03, 0.15)][dice.below(4)];
        let corner = if dice.chance(0.6) { 0.0 } else { dice.between(0.0, 0.7).powi(2) };
        let (half, bevel) = (0.5 - gap, dice.between(0.04, 0.17));
        let other = if dice.chance(0.5) { lighter(ground, dice.within(40.0)) } else { dice.colour() };
        let mut room = 2.0 * half;
        for (x, y) in [
            (-1.0, 0.0),
            (1.0, 0.0),
            (0.0, -1.0),
            (0.0, 1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (1.0, -1.0),
            (-1.0, -1.0),
            (0.0, 0.0),
        ] {
            let is_own = (x, y) == (0.0, 0.0);
            self.place = centre.pre_translate(x, y);
            let face = if is_own || dice.chance(0.5) { ground } else { other };
            self.fill(&shapes::tile(half, corner), face);
            if dice.chance(0.3) && x * y == 0.0 {
                self.bevel(half, bevel, face, dice);
                room -= if is_own { 1.5 * bevel } else { 0.0 };
            }
        }
        if dice.chance(0.3) {
            self.sheen(&shapes::tile(half, corner), ground, dice);
        }
        if dice.chance(if has_sign { 0.1 } else { 0.45 }) {
            self.gloss(half, ground, dice);
        }
        if dice.chance(0.12) {
            let rim = lighter(ground, dice.within(120.0));
            self.outline(&shapes::tile(half - dice.between(0.0, 0.12), corner), dice.between(0.02, 0.08), rim);
        }
        if dice.chance(0.12) {
            for _ in 0..dice.below(14) {
                let speck =
                    shapes::disc(dice.between(-half, half), dice.between(-half, half), dice.between(0.02, 0.12));
                self.fill(&speck, lighter(ground, dice.within(22.0)));
            }
        }
        if has_sign && dice.chance(0.08) {
            let (plate, half) = (dice.colour(), half * dice.between(0.7, 1.0));
            self.fill(&shapes::tile(half, dice.between(0.0, 0.5)), plate);
            return (plate, room.min(1.8 * half));
        }
        (ground, room)
    }

    fn bevel(&mut self, half: f32, width: f32, face: Rgb, dice: &mut Dice) {
        let (inner, depth) = (half - width, dice.between(20.0, 110.0) * if dice.chance(0.85) { 1.0 } else { -1.0 });
        for way in [-1.0, 1.0] {
            let points = [(-half, half), (half, half), (half, -half), (inner, -inner), (inner, inner), (-inner, inner)];
            self.fill(&shapes::polygon(&points.map(|(x, y)| (x * way, y * way))), lighter(face, -way * depth));
        }
    }

    fn sheen(&mut self, face: &Path, ground: Rgb, dice: &mut Dice) {
        let from = Point::from_xy(dice.between(-0.5, 0.3), dice.between(-0.5, 0.0));
        let to = Point::from_xy(from.x + dice.between(0.0, 0.7), from.y + dice.between(0.05, 0.9));
        let stops = vec![
            GradientStop::new(0.0, colour(lighter(ground, dice.between(-40.0, 80.0)), 255)),
            GradientStop::new(1.0, colour(ground, 255)),
        ];
        let shader = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
        self.shade(face, shader.expect("it has two stops"));
    }

    /// Soft lights and shadows of any shape, as on glass.
    fn gloss(&mut self, half: f32, ground: Rgb, dice: &mut Dice) {
        for _ in 0..1 + dice.below(4) {
            let (x, y) = (dice.between(-half, half), dice.between(-half, half));
            let patch = match dice.below(3) {
                0 => shapes::disc(x / 2.0, y / 2.0, dice.between(0.1, 0.4)),
                1 => shapes::polygon(&[(x, y), (-x, y), (x, -y), (0.8 * x, 0.8 * y * dice.between(-1.0, 1.0))]),
                _ => shapes::polygon(&[(); 4].map(|()| (dice.between(-half, half), dice.between(-half, half)))),
            };
            let light = lighter(dice.near(ground, 25.0), dice.between(-45.0, 70.0));
            self.shade(&patch, Shader::SolidColor(colour(light, dice.between(50.0, 150.0) as u8)));
        }
    }

    fn sign(&mut self, sign: Sign, ground: Rgb, room: f32, fonts: &Fonts, dice: &mut Dice) {
        // Below some pixels nobody could read it.
        let least = (self.pixel * if self.is_smooth { 6.5 } else { 7.5 }).max(0.26);
        let height = dice.between(least, (0.98 * room).max(least));
        let width = (height * if dice.chance(0.6) { 1.0 } else { dice.between(0.8, 1.45) }).min(room.max(height));
        let slack = 0.03 + (room - height).max(0.0) / 5.0;
        self.place = self.place.pre_translate(dice.within(slack), dice.within(slack)).pre_scale(width, height);
        if dice.chance(if sign == Sign::Flag { 0.3 } else { 0.06 }) {
            self.place = self.place.pre_rotate(dice.within(25.0));
        }
        let (ink, pixel) = (dice.ink_on(ground), self.pixel / height);
        match sign {
            Sign::Nothing => {}
            Sign::Number(digit) if dice.chance(0.3) => {
                let path = shapes::blocky_digit(digit, dice);
                let bolder = if self.is_smooth { 0.0 } else { (pixel - 0.1).max(0.0) };
                self.letter(&path, bolder, ink, ground, dice);
            }
            Sign::Number(_) | Sign::Question => {
                let font = dice.one_of(&fonts.characters);
                let path = if let Sign::Number(digit) = sign { &font[usize::from(digit)] } else { &font[9] };
                let bolder = if dice.chance(0.6) { 0.0 } else { dice.between(0.0, 0.11) };
                self.letter(path, bolder.max(if self.is_smooth { 0.0 } else { 0.4 * pixel }), ink, ground, dice);
            }
            Sign::Flag => self.flag(ground, pixel, fonts, dice),
            Sign::Drawing => self.drawing(ground, fonts, dice),
        }
    }

    fn letter(&mut self, path: &Path, bolder: f32, ink: Rgb, ground: Rgb, dice: &mut Dice) {
        let place = self.place;
        match dice.below(12) {
            0 => self.outline(path, bolder + dice.between(0.06, 0.2), dice.ink_on(ink)),
            1 => {
                self.place = place.pre_translate(dice.between(0.0, 0.1), dice.between(0.03, 0.1));
                self.fill(path, lighter(ground, dice.between(-120.0, 60.0)));
                self.place = place;
            }
            _ => {}
        }
        self.fill(path, ink);
        if bolder > 0.0 {
            self.outline(path, bolder, ink);
        }
    }

    fn flag(&mut self, ground: Rgb, pixel: f32, fonts: &Fonts, dice: &mut Dice) {
        let red = dice.near([230, 30, 20], 50.0);
        let is_red = dice.chance(0.6) && crate::pixels::difference(red, ground) > 120;
        let ink = if is_red { red } else { dice.ink_on(ground) };
        if dice.chance(0.15) {
            let path = dice.one_of(&fonts.flags);
            return self.letter(path, dice.between(0.3, 0.8) * pixel, ink, ground, dice);
        }
        let (pole, cloth) = shapes::flag(dice);
        let wood = if dice.chance(0.35) { ink } else { dice.ink_on(ground) };
        // Some poles can hardly be seen.
        let wood = if dice.chance(0.1) { lighter(ground, dice.within(60.0)) } else { wood };
        pole.iter().for_each(|part| self.fill(part, wood));
        self.letter(&cloth, 0.0, ink, ground, dice);
    }

    fn drawing(&mut self, ground: Rgb, fonts: &Fonts, dice: &mut Dice) {
        let (ink, kind) = (dice.ink_on(ground), dice.below(4));
        if kind == 0 {
            shapes::mine(dice).iter().for_each(|part| self.fill(part, ink));
            let glint = shapes::disc(-0.1, -0.1, dice.between(0.01, 0.1));
            return self.fill(&glint, [255; 3]);
        }
        if kind > 1 {
            let colours = [ink, dice.ink_on(ground), dice.colour()];
            (0..3 + dice.below(6)).for_each(|blot| self.fill(&shapes::blot(dice), colours[blot % 3]));
        }
        if kind < 3 {
            self.letter(dice.one_of(&fonts.pictures), dice.between(0.0, 0.08), dice.ink_on(ground), ground, dice);
        }
    }
}
