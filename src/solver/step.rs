//! One step of a proof, and how to say it.

use crate::rules::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// One number has all its mines, or needs all its cells.
    Single,
    /// The first number must put `shared` mines on the marked cells, and the second allows no more.
    Pair { shared: usize },
    /// Several plain steps in one.
    Summary,
    /// The opposite fits no layout.
    Contradiction,
    /// The opposite fits no layout with the board's total, of which `left` mines are still to place.
    Total { left: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) argument: Argument,
    pub(crate) clues: Vec<Cell>,
    /// The covered cells that the argument is about.
    pub(crate) marked: Vec<Cell>,
    /// The cells that it settles: all mines, or all safe.
    pub(crate) settled: Vec<Cell>,
    pub(crate) mine: bool,
}

/// How a sentence refers to cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// They are highlighted on a board.
    Pointing,
    Coordinates,
}

impl Step {
    pub(crate) fn sentence(&self, view: &View, voice: Voice) -> String {
        let number = |index: usize| usize::from(view.tiles[self.clues[index]].number().unwrap_or(0));
        let name = |index: usize| match voice {
            Voice::Coordinates => format!("the {} at {}", number(index), self.clues[index]),
            Voice::Pointing if index == 0 => format!("this {}", number(0)),
            Voice::Pointing if self.clues[0].distance(self.clues[1]) == 1 => format!("the {} beside it", number(1)),
            Voice::Pointing => format!("the {} near it", number(1)),
        };
        let several = self.settled.len() > 1;
        let (settled, marked, numbers) = match voice {
            Voice::Coordinates => {
                (list(&self.settled), list(&self.marked), format!("the numbers at {}", list(&self.clues)))
            }
            Voice::Pointing => (
                format!(
                    "the {}{} cell{}",
                    if several { word(self.settled.len()) + " " } else { String::new() },
                    if self.mine { "crossed" } else { "ticked" },
                    if several { "s" } else { "" }
                ),
                if self.marked.len() == 1 {
                    "the marked cell".to_owned()
                } else {
                    format!("the {} marked cells", word(self.marked.len()))
                },
                format!("these {} numbers", word(self.clues.len())),
            ),
        };
        let numbers = if self.clues.len() == 1 { name(0) } else { numbers };
        let verdict = match (self.mine, several) {
            (true, true) => "are mines",
            (true, false) => "is a mine",
            (false, true) => "are safe",
            (false, false) => "is safe",
        };
        let supposing = format!("{} {settled}", if self.mine { "with no mine on" } else { "with a mine on" });
        let sentence = match self.argument {
            Argument::Single if self.mine => {
                format!("{} has no other place for {}, so {settled} {verdict}", name(0), its(number(0)))
            }
            Argument::Single if number(0) == 0 => format!("{} touches no mine, so {settled} {verdict}", name(0)),
            Argument::Single => {
                format!("{} already has {} on {marked}, so {settled} {verdict}", name(0), its(number(0)))
            }
            Argument::Pair { shared } if self.mine => {
                format!(
                    "{} allows at most {} among {marked}, so {} needs more: {settled} {verdict}",
                    name(0),
                    mines(shared),
                    name(1)
                )
            }
            Argument::Pair { shared } => {
                let needed = if shared == number(0) { its(shared) } else { format!("at least {}", mines(shared)) };
                let with_known = if shared < number(1) { ", with the mines found before," } else { "" };
                format!("{} has {needed} among {marked}, so {}{with_known} leaves {settled} safe", name(0), name(1))
            }
            Argument::Summary => format!("from {numbers} it follows, a step at a time, that {settled} {verdict}"),
            Argument::Contradiction => {
                format!("{supposing}, no layout would satisfy {numbers} at once, so it {verdict}")
            }
            Argument::Total { left: 0 } => {
                format!("the board's total of {} is accounted for, so {settled} {verdict}", view.mines)
            }
            Argument::Total { left } if self.clues.is_empty() => {
                format!("count the mines: {left} left and no other place for them, so {settled} {verdict}")
            }
            Argument::Total { left } => {
                format!(
                    "count the mines: {supposing}, {numbers} could not be met with exactly the {left} left, so it {verdict}"
                )
            }
        };
        format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
    }
}

fn word(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn mines(count: usize) -> String {
    format!("{} mine{}", word(count), if count == 1 { "" } else { "s" })
}

fn its(count: usize) -> String {
    if count == 1 { "its mine".to_owned() } else { format!("its {}", mines(count)) }
}

fn list(cells: &[Cell]) -> String {
    const NAMED: usize = 8;
    let mut names: Vec<_> = cells.iter().take(NAMED).map(Cell::to_string).collect();
    if cells.len() > NAMED {
        names.push(format!("{} more", cells.len() - NAMED));
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}
