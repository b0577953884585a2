//! Screenshots as files, made by `convert`.

use image::{DynamicImage, RgbImage};
use serde_json::json;

use crate::home::Home;

const ROWS: [&str; 6] = ["0001.....", "0001F....", "11123....", "F..F.....", ".........", "........."];

/// With `shot.png` in it.
pub(crate) fn home_with_shot() -> Home {
    let home = Home::new();
    home.write("p.mine", format!("9x6\n{}", ROWS.join("\n").replace('.', "H")));
    home.text("convert p.mine shot.png");
    home
}

#[test]
fn every_format_is_read_whatever_its_name() {
    let home = home_with_shot();
    let shot = image::open(home.path().join("shot.png")).unwrap();
    for name in ["a.jpg", "a.webp", "a.bmp"] {
        shot.save(home.path().join(name)).unwrap();
    }
    DynamicImage::from(shot.to_rgba16()).save(home.path().join("deep.png")).unwrap();
    shot.grayscale().save(home.path().join("grey.png")).unwrap();
    std::fs::copy(home.path().join("a.jpg"), home.path().join("download")).unwrap();
    let solved = home.json("solve shot.png a.jpg a.webp a.bmp deep.png grey.png download");
    assert_eq!(solved.len(), 7);
    for solved in solved {
        assert_eq!(
            [&solved["rows"], &solved["mines"], &solved["unsure"]],
            [&json!(ROWS), &json!(null), &json!([])],
            "{solved}"
        );
    }
    let (from_picture, from_text) =
        (home.json("solve shot.png --mines 9").remove(0), home.json("solve p.mine --mines 9").remove(0));
    assert_eq!(from_picture["probabilities"], from_text["probabilities"]);
}

#[test]
fn the_plain_output_begins_with_the_reading() {
    let text = home_with_shot().text("solve shot.png --hint");
    assert_eq!(text.lines().skip(1).take(6).map(str::trim).collect::<Vec<_>>(), ROWS);
}

#[test]
fn a_bad_picture_is_refused_with_the_cause() {
    let home = home_with_shot();
    RgbImage::new(300, 200).save(home.path().join("black.png")).unwrap();
    home.assert_fails("solve black.png", 1, "no board found");
    home.assert_fails("review shot.png", 1, "does not say where the mines are");
    let mut png = std::fs::read(home.path().join("shot.png")).unwrap();
    home.write("half.png", &png[..png.len() / 2]);
    home.assert_fails("solve half.png", 1, "damaged");
    // Only the header says so, which shows that nothing is decoded.
    png[16..24].copy_from_slice([10_000u32, 5001].map(u32::to_be_bytes).as_flattened());
    home.write("huge.png", png);
    home.assert_fails("solve huge.png", 1, "50 million pixels");
}
