//! A message's figures as the variables of its entry in the catalogue.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, dates};
use crate::engine::rules::Cell;
use crate::midend::message::{Chance, Decimal, Figure, Message, StepFigures, Time, Voice};

/// A longer list of cells ends in "and so many more".
const LISTED_CELLS: usize = 8;

pub(super) fn variables(language: Language, message: &Message) -> FluentArgs<'_> {
    let mut variables = FluentArgs::from_iter([("finger", whether(language.is_for_finger()))]);
    for (name, figure) in message.figures() {
        let value: FluentValue<'_> = match figure {
            Figure::Number(number) => number.into(),
            Figure::Text(text) => text.into(),
            Figure::Whether(is_so) => whether(is_so).into(),
            Figure::Chance(chance) => percent(language, chance).into(),
            Figure::Time(Time(time)) => with(language, "seconds", format!("{}.{:03}", time / 1000, time % 1000)).into(),
            Figure::Date(date) => dates::minute(date).into(),
            Figure::Decimal(Decimal(number, places)) => format!("{number:.places$}").into(),
            Figure::Cell(cell) => cell.to_string().into(),
            Figure::Size(size) => size.to_string().into(),
            Figure::Part(part) => language.say(&part).into(),
            Figure::Step(step) => {
                add_step(language, &step, &mut variables);
                continue;
            }
        };
        variables.set(name, value);
    }
    variables
}

fn whether(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// An entry with the one variable `$value`.
fn with(language: Language, entry: &str, value: impl Into<FluentValue<'static>>) -> String {
    language.entry(entry, &FluentArgs::from_iter([("value", value)]))
}

fn percent(language: Language, Chance(chance): Chance) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.001 => with(language, "under", "0.1%"),
        _ if chance < 1.0 && chance > 0.999 => with(language, "over", "99.9%"),
        _ => format!("{:.1}%", chance * 100.0).replace(".0%", "%"),
    }
}

fn add_step(language: Language, step: &StepFigures, variables: &mut FluentArgs<'_>) {
    variables.set("pointing", whether(step.voice == Voice::Pointing));
    variables.set("mine", whether(step.mine));
    variables.set("supposed", whether(step.is_supposed));
    for (clue, [number, cell]) in step.clues.iter().zip([["first", "first_cell"], ["second", "second_cell"]]) {
        variables.set(number, clue.number);
        variables.set(cell, clue.cell.to_string());
    }
    let numbers: Vec<_> = step.clues.iter().map(|clue| clue.cell).collect();
    let numbers: Vec<_> = numbers.into_iter().map(Some).collect();
    let lists = [
        ("numbers", "number_cells", &numbers),
        ("marked", "marked_cells", &step.marked),
        ("settled", "settled_cells", &step.settled),
    ];
    for (count, listed, cells) in lists {
        variables.set(count, cells.len());
        variables.set(listed, list(language, cells));
    }
}

fn list(language: Language, all: &[Option<Cell>]) -> String {
    let cells: Vec<_> = all.iter().copied().flatten().collect();
    let mut names: Vec<_> = cells.iter().take(LISTED_CELLS).map(Cell::to_string).collect();
    if cells.len() > LISTED_CELLS {
        names.push(with(language, "list-more", cells.len() - LISTED_CELLS));
    }
    if cells.len() < all.len() {
        names.push(with(language, "list-beyond", all.len() - cells.len()));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        return last;
    }
    let others = names.join(&language.entry("list-comma", &FluentArgs::new()));
    language.entry("list", &FluentArgs::from_iter([("others", others), ("last", last)]))
}
