//! Outlines from fonts, each one unit high and centred on the origin.

use std::error::Error;
use std::path::{self, PathBuf};

use font8x8::legacy::BASIC_LEGACY;
use tiny_skia::{Path, PathBuilder, Rect, Transform};
use ttf_parser::{Face, OutlineBuilder};

const CHARACTERS: &str = "012345678?";

pub struct Fonts {
    /// For each font, 0 to 8 and the question mark.
    pub characters: Vec<Vec<Path>>,
    pub flags: Vec<Path>,
    pub pictures: Vec<Path>,
}

impl Fonts {
    pub fn load(digits: &[PathBuf], symbols: &path::Path) -> Result<Self, Box<dyn Error>> {
        let mut characters = Vec::new();
        for path in digits {
            let bytes = std::fs::read(path)?;
            let face = Face::parse(&bytes, 0)?;
            if !face.is_italic() && !face.is_oblique() {
                characters.extend(CHARACTERS.chars().map(|letter| outline(&face, letter)).collect::<Option<Vec<_>>>());
            }
        }
        // There are many games in a PC's own font, and only one such font here.
        let pc: Option<Vec<_>> = CHARACTERS.bytes().map(|letter| bitmap(BASIC_LEGACY[usize::from(letter)])).collect();
        characters.extend(std::iter::repeat_n(pc.ok_or("the PC's font lacks a digit")?, 4));
        let bytes = std::fs::read(symbols)?;
        let face = Face::parse(&bytes, 0)?;
        let flags = "⚐⚑🚩🏳🏴🏁⛳🏱🏲".chars().filter_map(|flag| outline(&face, flag)).collect();
        // Plants, food, animals, faces and stars.
        let pictures = ('\u{1f330}'..'\u{1f37f}').chain('\u{1f400}'..'\u{1f43e}').chain('\u{1f600}'..'\u{1f610}');
        let pictures = pictures.chain('\u{2714}'..'\u{274b}').chain("💣💥💀☠☢⚠💎❗".chars());
        Ok(Self { characters, flags, pictures: pictures.filter_map(|picture| outline(&face, picture)).collect() })
    }
}

fn outline(face: &Face<'_>, letter: char) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    let bounds = face.outline_glyph(face.glyph_index(letter)?, &mut pen)?;
    let centre = |least: i16, most: i16| -(f32::from(least) + f32::from(most)) / 2.0;
    let scale = 1.0 / f32::from(bounds.height().max(bounds.width()));
    let centred = Transform::from_translate(centre(bounds.x_min, bounds.x_max), centre(bounds.y_min, bounds.y_max));
    pen.0.finish()?.transform(centred.post_scale(scale, -scale))
}

fn bitmap(rows: [u8; 8]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in (0..64).map(|bit| (bit % 8, bit / 8)).filter(|&(x, y)| rows[y] >> x & 1 == 1) {
        path.push_rect(Rect::from_xywh((x as f32 - 3.2) / 7.0, (y as f32 - 3.5) / 7.0, 1.0 / 7.0, 1.0 / 7.0)?);
    }
    path.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
