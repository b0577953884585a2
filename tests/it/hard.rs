//! Positions from games in which no chain of one- and two-number steps finds a safe cell. The benchmarks use it too.

use std::collections::BTreeSet;

use saolei::{Cell, Level, Move, Recipe, Tile, View, best_move, probabilities};

/// The text of a `.mine` file for each, from Expert games and denser ones in turn.
pub(crate) fn fresh(count: usize) -> Vec<String> {
    let recipes = [Recipe::level(Level::Expert), Recipe::custom(30, 16, 130).unwrap().no_guess()];
    let mut positions = Vec::new();
    for seed in 3000.. {
        let mut game = recipes[seed as usize % 2].deal(seed, Cell::new(3, 3)).unwrap();
        while !game.status().is_over() {
            let mut cells = plainly_safe(game.view());
            if cells.is_empty() {
                if probabilities(game.view()).unwrap().safe_cells().next().is_some() {
                    positions.push(mine_file(game.view()));
                }
                cells.extend(best_move(game.view()).unwrap());
            }
            for cell in cells {
                game.apply(Move::Open(cell));
            }
        }
        if positions.len() >= count {
            break;
        }
    }
    positions.truncate(count);
    positions
}

fn cells(view: &View) -> impl Iterator<Item = Cell> {
    (0..view.height()).flat_map(|y| (0..view.width()).map(move |x| Cell::new(x, y)))
}

fn mine_file(view: &View) -> String {
    let letter = |cell| if let Some(Tile::Open(number)) = view.tile(cell) { char::from(b'0' + number) } else { '.' };
    let letters: Vec<_> = cells(view).map(letter).collect();
    let rows: Vec<String> = letters.chunks(view.width()).map(String::from_iter).collect();
    format!("{}x{}x{}\n{}\n", view.width(), view.height(), view.mines(), rows.join("\n"))
}

fn plainly_safe(view: &View) -> BTreeSet<Cell> {
    let covered_around = |cell: Cell| {
        let span = |middle: usize| middle.saturating_sub(1)..=middle + 1;
        let near = span(cell.y()).flat_map(|y| span(cell.x()).map(move |x| Cell::new(x, y)));
        near.filter(|&near| view.tile(near) == Some(Tile::Covered)).collect::<BTreeSet<_>>()
    };
    let number = |cell| match view.tile(cell) {
        Some(Tile::Open(number)) => Some((covered_around(cell), usize::from(number))),
        _ => None,
    };
    let mut numbers: Vec<_> = cells(view).filter_map(number).collect();
    loop {
        numbers.retain(|(around, _)| !around.is_empty());
        // Paired with this, a number is taken alone.
        let nothing = (BTreeSet::new(), 0);
        let (mut mines, mut safe) = (BTreeSet::new(), BTreeSet::new());
        for (first, needs) in numbers.iter().chain([&nothing]) {
            let partners = numbers.iter().filter(|(second, _)| first.is_empty() || !first.is_disjoint(second));
            for (second, allows) in partners.chain([&nothing]) {
                if *needs == allows + first.difference(second).count() {
                    mines.extend(first.difference(second));
                    safe.extend(second.difference(first));
                }
            }
        }
        if mines.is_empty() || !safe.is_empty() {
            return safe;
        }
        for (around, needs) in &mut numbers {
            *needs -= around.intersection(&mines).count();
            *around = &*around - &mines;
        }
    }
}
