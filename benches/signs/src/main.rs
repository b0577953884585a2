//! Makes the net that reads a screenshot's cells, from cells that it draws itself. It never sees a screenshot.

#[allow(dead_code, reason = "the trainer needs only part of the reader")]
#[path = "../../../src/engine/screenshot/net.rs"]
mod net;
#[allow(dead_code, reason = "the trainer needs only part of the reader")]
#[path = "../../../src/engine/screenshot/pixels.rs"]
mod pixels;

mod cell;
mod dice;
mod fit;
mod fonts;
mod shapes;
mod wear;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use dice::Dice;
use fonts::Fonts;
use net::{Ink, Net, SIDE};

#[derive(Parser)]
struct Args {
    /// How many cells to learn from. Each is seen once
    #[arg(long, default_value_t = 3_000_000)]
    cells: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "assets/signs-net.bin")]
    out: PathBuf,
    /// Only draw some of the cells, into this PNG
    #[arg(long)]
    show: Option<PathBuf>,
    /// A font of pictures
    #[arg(long)]
    symbols: PathBuf,
    /// Fonts of digits
    #[arg(required = true)]
    fonts: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let fonts = Fonts::load(&args.fonts, &args.symbols)?;
    let draw = |number| cell::draw(&fonts, &mut Dice::new(args.seed, number));
    if let Some(path) = args.show {
        let cells: Vec<_> = (0..600).map(|number| draw(number).1).collect();
        let side = SIDE as u32;
        let pixel =
            |x, y| image::Rgb(cells[(y / side * 30 + x / side) as usize][(y % side * side + x % side) as usize]);
        return Ok(image::RgbImage::from_fn(30 * side, 20 * side, pixel).save(path)?);
    }
    let bytes = fit::fit(args.cells, &draw, &mut Dice::new(args.seed, u64::MAX));
    // Through the game's own code, with the weights as they are stored.
    let net = Net::from_bytes(&bytes).ok_or("the weights do not fit the net")?;
    let fresh = (args.cells..args.cells + 10_000).map(draw);
    let right = fresh.filter(|(sign, snip)| net.odds(&Ink::of(snip))[sign.index()] > 0.5).count();
    println!("{} bytes; right on {right} of 10000 fresh cells", bytes.len());
    Ok(std::fs::write(args.out, bytes)?)
}
