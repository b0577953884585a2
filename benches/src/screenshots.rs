//! How many of the reference screenshots are read, and how fast.

use std::path::{Path, PathBuf};

use image::RgbImage;
use image::imageops::{self, FilterType};
use serde_json::Value;

use crate::measure::{in_turns, median, millis, run_millis, saolei, slowest};
use crate::photograph::photograph;

/// No reading of these was looked at while the reader was tuned.
const HELD_OUT: [&str; 3] = ["js1024", "kaboom", "sgt-mines"];

/// Each skin's name with a picture of it.
fn pictures() -> Vec<(String, PathBuf)> {
    let within = |folder: &Path| folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = within("../shared/screenshots".as_ref()).flat_map(|skin| within(&skin).collect::<Vec<_>>());
    let skin = |path: &Path| path.parent().unwrap().file_name().unwrap().to_string_lossy().into_owned();
    let mut pictures: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|end| end == "png")).map(|path| (skin(&path), path)).collect();
    // Each picture's place in the list is its seed, so the order must not be the file system's.
    pictures.sort();
    pictures
}

fn save(picture: &RgbImage, folder: &Path, as_jpeg: bool) -> PathBuf {
    let path = folder.join(if as_jpeg { "shot.jpg" } else { "shot.png" });
    if as_jpeg {
        // It halves the colours' resolution, as most encoders do.
        let (encoder, [width, height]) =
            (jpeg_encoder::Encoder::new_file(&path, 75), [picture.width(), picture.height()]);
        encoder.unwrap().encode(picture, width as u16, height as u16, jpeg_encoder::ColorType::Rgb).unwrap();
    } else {
        picture.save(&path).unwrap();
    }
    path
}

fn scaled(picture: &RgbImage, by: f64) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| (f64::from(side) * by).round() as u32);
    imageops::resize(picture, width, height, FilterType::CatmullRom)
}

struct Verdict {
    is_exact: bool,
    /// A board was found, and no cell of it is in doubt.
    is_sure: bool,
}

/// Reads a file that was made from a reference picture, and compares it with that picture's position.
fn judge(home: &Path, file: &Path, reference: &Path) -> Verdict {
    let output = saolei(home, "solve --json").arg(file).output().unwrap();
    let solved: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let truth = std::fs::read_to_string(reference.with_extension("mine")).unwrap().replace('H', ".");
    Verdict {
        is_exact: solved["rows"] == truth.lines().skip(1).collect::<Value>(),
        is_sure: solved["unsure"].as_array().is_some_and(Vec::is_empty),
    }
}

pub(crate) fn exactness() {
    let (home, pictures) = (tempfile::tempdir().unwrap(), pictures());
    for (name, by, as_jpeg) in
        [("as taken", 1.0, false), ("JPEG 75", 1.0, true), ("0.8x", 0.8, false), ("1.37x", 1.37, false)]
    {
        let (mut exact, mut failed, mut wrong_and_sure, mut right_and_doubted) = (Vec::new(), Vec::new(), 0, 0);
        for (skin, path) in &pictures {
            let file = save(&scaled(&image::open(path).unwrap().into_rgb8(), by), home.path(), as_jpeg);
            let Verdict { is_exact, is_sure } = judge(home.path(), &file, path);
            if is_exact {
                exact.push(skin.as_str());
                right_and_doubted += usize::from(!is_sure);
            } else {
                failed.push(skin.as_str());
                wrong_and_sure += usize::from(is_sure);
            }
        }
        let held_out = |skins: &[&str]| skins.iter().filter(|skin| HELD_OUT.contains(skin)).count();
        println!(
            "  {name}: {} of {} exact, held out {} of {}; {wrong_and_sure} wrong and sure, {right_and_doubted} right and doubted; failed {failed:?}",
            exact.len(),
            pictures.len(),
            held_out(&exact),
            held_out(&exact) + held_out(&failed),
        );
    }
}

/// Each picture is put on a 1920x1080 screen, shrunk if it must be.
pub(crate) fn speed() {
    let home = tempfile::tempdir().unwrap();
    for (name, as_jpeg) in [("PNG", false), ("JPEG", true)] {
        let (mut reading, mut decoding) = (Vec::new(), Vec::new());
        for (_, path) in pictures() {
            let (picture, mut screen) = (image::open(path).unwrap().into_rgb8(), RgbImage::new(1920, 1080));
            imageops::replace(&mut screen, &scaled(&picture, (1080.0 / f64::from(picture.height())).min(1.0)), 0, 0);
            let file = save(&screen, home.path(), as_jpeg);
            if saolei(home.path(), "solve").arg(&file).output().unwrap().status.success() {
                let [read, decoded] = in_turns(3, || {
                    [run_millis(saolei(home.path(), "solve --json").arg(&file)), millis(|| image::open(&file))]
                });
                reading.push(read);
                decoding.push(decoded);
            }
        }
        let (count, worst, usual, decoding) = (reading.len(), slowest(&reading), median(reading), median(decoding));
        println!(
            "  {name}, {count} with a board: median {usual:.0} ms, slowest {worst:.0}; {:.1} times decoding alone",
            usual / decoding
        );
    }
}

/// A made-up photograph of each picture, with 12 million pixels. The seeds are not those that the reader was tuned on.
pub(crate) fn photographs() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("photo.jpg");
    let (mut exact, mut wrong_and_sure, mut reading, mut decoding) = (0, 0, Vec::new(), Vec::new());
    for (seed, (_, path)) in (2026..).zip(pictures()) {
        std::fs::write(&file, photograph(&image::open(&path).unwrap().into_rgb8(), 12e6, seed)).unwrap();
        reading.push(millis(|| {
            let Verdict { is_exact, is_sure } = judge(home.path(), &file, &path);
            exact += usize::from(is_exact);
            wrong_and_sure += usize::from(!is_exact && is_sure);
        }));
        decoding.push(millis(|| image::open(&file)));
    }
    let (count, late) = (reading.len(), reading.iter().filter(|&&time| time >= 500.0).count());
    let (worst, usual) = (slowest(&reading), median(reading));
    println!("  {exact} of {count} exact, {wrong_and_sure} wrong and sure");
    println!(
        "  median {usual:.0} ms, slowest {worst:.0}, {late} over 500; {:.1} times decoding alone",
        usual / median(decoding)
    );
}
