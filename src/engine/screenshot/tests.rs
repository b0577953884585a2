//! The pictures are our own themes, painted here.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generate::Level;
use crate::engine::rules::{Edge, NoGuess, Tile};
use crate::midend::play::{Intent, Setting, Theme};
use crate::ui::app::tests::player::Player;
use crate::ui::raster::Rect;

#[path = "../../../tests/it/photograph.rs"]
mod photograph;

/// A window with a game under way, where its cells are, and what they show.
pub(crate) fn shot(level: Level, theme: Theme, seed: u64) -> (RgbImage, Rect, Grid<Tile>) {
    let mut player = Player::fresh(level, seed);
    player
        .ask(Intent::Set(Setting::Theme(theme)))
        .ask(Intent::Set(Setting::NoGuess(NoGuess::AnyLogic)))
        .play(level.dimensions().size.area() / 14);
    let scene = player.app.scene();
    (image_of(&crate::ui::paint::paint(&scene, 1)), scene.board.geometry.grid, player.game().view().tiles.clone())
}

fn image_of(canvas: &crate::ui::raster::Canvas) -> RgbImage {
    let pixels = crate::ui::paint::pixels_of(canvas);
    let bytes: Vec<_> = pixels.bytes.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    RgbImage::from_raw(pixels.width as u32, (bytes.len() / 3 / pixels.width) as u32, bytes).unwrap()
}

pub(crate) fn read_image(picture: &RgbImage) -> Option<Reading> {
    read(&Screenshot::new::<3>(picture.width() as usize, picture)?.into())
}

fn as_jpeg(picture: &RgbImage) -> RgbImage {
    let mut file = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 75).encode_image(picture).unwrap();
    image::load_from_memory(&file).unwrap().into_rgb8()
}

fn scaled(picture: &RgbImage, by: f32) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 * by) as u32);
    imageops::resize(picture, width, height, FilterType::Triangle)
}

fn whole(tiles: Grid<Tile>) -> Option<Position> {
    Some(Position { tiles, total: None, beyond: Edges::NONE })
}

#[test]
fn every_theme_is_read_as_taken_as_jpeg_and_scaled() {
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    for (seed, theme) in (1..).zip([Theme::Original, Theme::Light, Theme::Dark]) {
        for (picture, _, tiles) in levels.map(|level| shot(level, theme, seed)) {
            let reading = read_image(&picture).unwrap();
            assert_eq!((Some(reading.position), reading.unsure), (whole(tiles.clone()), [].into()), "{theme:?}");
            for (name, worn) in
                [("JPEG", as_jpeg(&picture)), ("0.8", scaled(&picture, 0.8)), ("1.37", scaled(&picture, 1.37))]
            {
                let position = read_image(&worn).map(|reading| reading.position);
                assert_eq!(position, whole(tiles.clone()), "{theme:?}, {name}");
            }
        }
    }
}

#[test]
fn a_board_goes_on_wherever_the_picture_shows_no_end_of_it() {
    let (picture, grid, tiles) = shot(Level::Expert, Theme::Light, 4);
    let crop = |x: i32, y: i32, width: i32, height: i32| {
        let part = imageops::crop_imm(&picture, x as u32, y as u32, width as u32, height as u32);
        read_image(&part.to_image()).map(|reading| reading.position)
    };
    assert_eq!(
        crop(grid.x, grid.y, grid.width, grid.height),
        Some(Position { tiles: tiles.clone(), total: None, beyond: Edges::ALL })
    );
    let piece = Position {
        tiles: Grid::from_fn(Size::clamped(20, 13), |cell| tiles[Cell::new(cell.x, cell.y + 3)]),
        total: None,
        beyond: [Edge::Top, Edge::Right].into_iter().collect(),
    };
    assert_eq!(crop(0, grid.y + 49, grid.x + 412, 480), Some(piece));
}

#[test]
fn no_piece_of_a_picture_gets_advice_that_the_whole_position_does_not_prove() {
    let (mut dice, mut read, mut advised, mut unsound) = (ChaCha8Rng::seed_from_u64(38), 0, 0, Vec::new());
    for (seed, theme) in (1..=6).zip([Theme::Original, Theme::Light, Theme::Dark].into_iter().cycle()) {
        let (picture, grid, tiles) = shot(Level::Expert, theme, seed);
        let truth = crate::probabilities(&Position { tiles, total: None, beyond: Edges::NONE }.view()).unwrap();
        for round in 0..100 {
            // In turn, pieces are cut on the lines, through the cells, and by the dark bars of an app.
            let mut span = |cells: i32, least: i32| {
                let count = dice.random_range(least..=cells.min(18));
                let first = dice.random_range(0..=cells - count);
                [first, first + count]
                    .map(|line| 20 * line + if round % 3 == 0 { 0 } else { dice.random_range(-9..10) })
            };
            let ([left, right], [top, bottom]) = (span(30, 7), span(16, 7));
            let piece = imageops::crop_imm(
                &picture,
                (grid.x + left) as u32,
                (grid.y + top) as u32,
                (right - left) as u32,
                (bottom - top) as u32,
            )
            .to_image();
            let bar = if round % 6 == 2 { 50 } else { 0 };
            let mut shown = RgbImage::from_pixel(piece.width(), piece.height() + 2 * bar as u32, Rgb([32, 33, 36]));
            imageops::replace(&mut shown, &piece, 0, bar.into());
            let Some(reading) = read_image(&shown).filter(|reading| reading.unsure.is_empty()) else { continue };
            read += 1;
            let view = reading.position.view();
            let Ok(risks) = crate::probabilities(&view) else { continue };
            for cell in risks.safe_cells().chain(risks.certain_mines()) {
                let [across, down] =
                    reading.lattice.cell(view.shown(cell).unwrap()).map(|span| span.middle(0.0).from as i32);
                advised += 1;
                if truth.risk(Cell::new((left + across) as usize / 20, (top + down - bar) as usize / 20))
                    != risks.risk(cell)
                {
                    unsound.push((seed, round, reading.position.beyond.to_string(), [left, right, top, bottom]));
                    break;
                }
            }
        }
    }
    assert!(read > 300 && advised > 2000 && unsound.is_empty(), "{read} read, {advised} cells advised: {unsound:?}");
}

#[test]
fn a_number_that_cannot_be_and_a_blot_are_in_doubt() {
    let (picture, grid, tiles) = shot(Level::Intermediate, Theme::Light, 5);
    let corner = |cell: Cell| (grid.x as u32 + 20 * cell.x as u32, grid.y as u32 + 20 * cell.y as u32);
    let is_deep = |cell| tiles.size().neighbours(cell).filter(|&near| tiles[near].is_open()).count() == 8;
    let zero = tiles.iter().find(|&(cell, tile)| tile == Tile::Open(0) && is_deep(cell)).unwrap().0;
    let (two, (x, y)) = (corner(tiles.iter().find(|&(_, tile)| tile == Tile::Open(2)).unwrap().0), corner(zero));
    let blot =
        RgbImage::from_fn(20, 20, |x, y| if (x / 3 + y / 4) % 2 == 0 { Rgb([200, 0, 200]) } else { Rgb([0, 90, 0]) });
    for patch in [imageops::crop_imm(&picture, two.0, two.1, 20, 20).to_image(), blot] {
        let mut spoilt = picture.clone();
        imageops::replace(&mut spoilt, &patch, x.into(), y.into());
        let reading = read_image(&spoilt).unwrap();
        let wrong: Vec<_> =
            tiles.iter().filter(|&(cell, tile)| reading.position.tiles[cell] != tile).map(|(cell, _)| cell).collect();
        assert!(wrong.iter().all(|cell| reading.unsure.contains(cell)), "{wrong:?}");
        assert!(reading.unsure.contains(&zero) && reading.unsure.len() < 20, "{:?}", reading.unsure);
    }
}

#[test]
fn a_board_that_is_not_begun_is_all_covered() {
    let scene = Player::fresh(Level::Expert, 1).app.scene();
    let file = crate::hosts::worker::png(&crate::ui::paint::pixels_of(&crate::ui::paint::paint(&scene, 2))).unwrap();
    let position = crate::midend::format::read_position("png", &file).ok();
    assert_eq!(position, whole(Grid::filled(Size::clamped(30, 16), Tile::Covered)));
}

#[test]
fn other_pictures_have_no_board() {
    let grey = |value: u32| Rgb([value as u8; 3]);
    let patterns: [fn(u32, u32) -> u32; 5] = [
        |_, _| 255,
        |x, y| (x + y) / 4,
        |x, y| (x / 30 + y / 30) % 2 * 255,
        |x, y| if x % 20 == 0 || y % 20 == 0 { 0 } else { 255 },
        |x, y| (x * x + y * y) / 40,
    ];
    for (index, pattern) in patterns.into_iter().enumerate() {
        assert_eq!(read_image(&RgbImage::from_fn(500, 400, |x, y| grey(pattern(x, y)))), None, "pattern {index}");
    }
    let help = crate::ui::paint::paint(&Player::fresh(Level::Original, 1).choose(&["Help", "How"]).app.scene(), 1);
    let fault = crate::midend::format::read_position(
        "png",
        &crate::hosts::worker::png(&crate::ui::paint::pixels_of(&help)).unwrap(),
    )
    .unwrap_err();
    assert_eq!(fault, crate::midend::message::Message::FaultNoBoardFound.into());
}

#[test]
fn no_shape_of_picture_or_of_grid_panics() {
    let (mut dice, (picture, ..)) = (ChaCha8Rng::seed_from_u64(1), shot(Level::Expert, Theme::Dark, 6));
    for _ in 0..150 {
        let [width, height] =
            [(); 2].map(|()| if dice.random_bool(0.5) { dice.random_range(1..40) } else { dice.random_range(40..260) });
        let part = imageops::crop_imm(&picture, dice.random_range(0..380), dice.random_range(0..220), width, height)
            .to_image();
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb(dice.random()));
        assert_eq!(read_image(&noise), None);
        let reading = read_image(&part);
        assert!(reading.is_none_or(|reading| reading.position.size() == reading.lattice.size()));

        let size = Size::clamped(dice.random_range(1..9), dice.random_range(1..9));
        let spans = [width, height]
            .map(|side| Span { from: dice.random_range(-9.0..0.5), to: side as f32 + dice.random_range(0.0..9.0) });
        let corners =
            Lattice::even(spans, size).corners().map(|corner| corner.map(|place| place + dice.random_range(-2.0..2.0)));
        let part = Arc::new(Screenshot::new::<3>(width as usize, &part).unwrap());
        assert_eq!(read_at(part, corners, size, Edges::ALL).unwrap().position.size(), size);
    }
}

#[test]
fn a_picture_of_many_pixels_is_shrunk_and_still_read() {
    let (picture, _, tiles) = shot(Level::Beginner, Theme::Original, 7);
    let huge = RgbImage::from_fn(640 * 6, 480 * 6, |x, y| picture[(x / 6, y / 6)]);
    let reading = read_image(&huge).unwrap();
    assert_eq!((reading.picture.width(), Some(reading.position)), (640 * 3, whole(tiles)));
}

#[test]
fn a_photograph_is_straightened_and_read() {
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    for (seed, (theme, level)) in (1..).zip([Theme::Original, Theme::Light, Theme::Dark].into_iter().zip(levels)) {
        let (picture, _, tiles) = shot(level, theme, seed);
        let photo = image::load_from_memory(&photograph::photograph(&picture, 2e6, seed)).unwrap().into_rgb8();
        assert_eq!(read_image(&photo).map(|reading| reading.position.tiles), Some(tiles), "{theme:?}");
    }
}

#[test]
fn a_perspective_takes_each_corner_to_its_own() {
    let (corners, span) = ([[10.0, 20.0], [300.0, 5.0], [30.0, 190.0], [280.0, 240.0]], Span { from: 8.0, to: 108.0 });
    let perspective = Perspective::onto(corners, [span; 2]);
    for (from, to) in Lattice::even([span; 2], Size::clamped(1, 1)).corners().into_iter().zip(corners) {
        assert!(perspective.apply(from).iter().zip(to).all(|(found, wanted)| (found - wanted).abs() < 0.01), "{to:?}");
    }
    assert!(is_convex(corners) && !is_convex([corners[1], corners[0], corners[2], corners[3]]));
}

#[test]
fn a_board_that_is_nearly_all_open_is_read_whole() {
    for (seed, theme) in (1..=24).zip([Theme::Original, Theme::Original, Theme::Light, Theme::Dark].into_iter().cycle())
    {
        let mut player = Player::fresh(Level::Original, seed);
        player.ask(Intent::Set(Setting::Theme(theme))).ask(Intent::Set(Setting::NoGuess(NoGuess::AnyLogic))).play(0);
        let closed = |player: &Player| player.game().view().tiles.iter().filter(|(_, tile)| !tile.is_open()).count();
        while closed(&player) > player.game().view().mines + 4 {
            player.play(1);
        }
        if player.game().status().is_over() {
            continue;
        }
        let picture = image_of(&crate::ui::paint::paint(&player.app.scene(), 1 + seed as u8 % 2));
        assert_eq!(
            read_image(&picture).map(|reading| reading.position),
            whole(player.game().view().tiles.clone()),
            "seed {seed}"
        );
    }
}
