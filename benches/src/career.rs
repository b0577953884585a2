//! A large archive of replays, made here, on its way into the records.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use saolei::{Cell, Level, Move, Recipe, Status, Tile, best_move};

use crate::measure::{in_turns, run_millis, saolei};

const GAMES: u64 = 8000;
/// A real pointer is sampled about so many times between two clicks.
const SAMPLES: usize = 24;

/// The bot's game as RAWVF, with a pointer that travels from cell to cell.
fn replay(level: Level, seed: u64) -> String {
    let mut clicks = vec![Cell::new(3, 3)];
    let mut game = Recipe::level(level).no_guess().deal(seed, clicks[0]).unwrap();
    while let Some(cell) = best_move(game.view()).unwrap() {
        game.apply(Move::Open(cell));
        clicks.push(cell);
    }
    assert_eq!(game.status(), Status::Won);
    let (width, height) = (game.view().width(), game.view().height());
    let mut text = format!("RawVF_Version: Rev6\nWidth: {width}\nHeight: {height}\nBoard:\n");
    for y in 0..height {
        text.extend(
            (0..width)
                .map(|x| if matches!(game.view().tile(Cell::new(x, y)), Some(Tile::Open(_))) { '0' } else { '*' }),
        );
        text.push('\n');
    }
    text += "Events:\n";
    let middle = |cell: Cell| [cell.x(), cell.y()].map(|index| 16.0 * index as f64 + 8.0);
    let (mut time, mut from) = (0.0, middle(clicks[0]));
    for (index, to) in clicks.into_iter().map(middle).enumerate() {
        let samples = if index == 0 { 0 } else { SAMPLES };
        let moves = (0..samples).map(|sample| ("mv", sample as f64 / SAMPLES as f64));
        for (name, share) in moves.chain([("lc", 1.0), ("lr", 1.0)]) {
            let [x, y] = [0, 1].map(|axis| (from[axis] + share * (to[axis] - from[axis])) as usize);
            writeln!(text, "{time:.3} {name} {} {} ({x} {y})", x / 16 + 1, y / 16 + 1).unwrap();
            time += if index == 0 { 0.0 } else { 0.008 + 0.001 * ((x + y) % 5) as f64 };
        }
        from = to;
    }
    text
}

fn mebibytes(folder: &Path) -> f64 {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().metadata().unwrap().len()).sum::<u64>() as f64 / 1048576.0
}

pub(crate) fn import() {
    let [work, archive, home] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let text = work.path().join("game.rawvf");
    for seed in 0..GAMES {
        fs::write(&text, replay([Level::Beginner, Level::Intermediate, Level::Expert][seed as usize % 3], seed))
            .unwrap();
        run_millis(saolei(work.path(), "convert").arg(&text).arg(archive.path().join(format!("{seed}.evf"))));
    }
    let [first, again] = [(); 2].map(|()| run_millis(saolei(home.path(), "import").arg(archive.path())) / 1000.0);
    let (files, store) = (mebibytes(archive.path()), mebibytes(home.path()));
    println!("  {GAMES} EVF files: {first:.1} s, and {again:.1} s when all are there already");
    println!("  {files:.0} MiB of files, {store:.0} MiB of store: {:.2} of their space", store / files);
    if let Some(program) = std::env::var_os("SAOLEI_BEFORE") {
        let [before, now] = in_turns(5, || {
            [std::process::Command::new(&program), saolei(home.path(), "")].map(|mut command| {
                let empty = tempfile::tempdir().unwrap();
                run_millis(command.env("SAOLEI_HOME", empty.path()).arg("import").arg(archive.path())) / 1000.0
            })
        });
        println!("  in turns with the earlier program: {now:.1} s, before {before:.1} s: {:.2} of it", now / before);
    }
    let [progress, stats] =
        in_turns(5, || ["progress", "stats"].map(|command| run_millis(&mut saolei(home.path(), command))));
    println!("  progress: {progress:.0} ms; stats: {stats:.0} ms");
}
