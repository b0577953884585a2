//! `saolei solve`.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use serde::Serialize;

use super::output::{Xy, for_each, json_line, label};
use super::{Failure, source};
use crate::format::position;
use crate::play::words::counted;
use crate::rules::{Cell, View};
use crate::solver::{
    Budget, Counter, Deducer, Probabilities, Proof, SolveError, Voice, best_move, choose, percent, probabilities,
    prove, whole_percent,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// .mine positions; - is standard input
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<OsString>,
    /// Also prove the easiest safe cell
    #[arg(long)]
    hint: bool,
    /// Also name the cell to open next: a safe one, or else the best guess
    #[arg(long)]
    best: bool,
    /// One JSON object a file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    file: Cow<'a, str>,
    width: usize,
    height: usize,
    mines: usize,
    probabilities: Vec<&'a [Option<f64>]>,
    safe: Vec<Xy>,
    certain_mines: Vec<Xy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<Hint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<Xy>>,
}

#[derive(Serialize)]
struct Hint {
    cell: Xy,
    clues: Vec<Xy>,
    uses_mine_count: bool,
    steps: Vec<String>,
}

impl Hint {
    fn of(proof: Proof, view: &View) -> Self {
        let steps = proof.steps.iter().map(|step| step.sentence(view, Voice::Coordinates)).collect();
        Self {
            cell: Xy(proof.cell),
            clues: proof.clues.into_iter().map(Xy).collect(),
            uses_mine_count: proof.uses_total,
            steps,
        }
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    for_each(&args.files, |file, out| {
        let view = position::read(&source::bytes(file)?).map_err(|error| Failure::of(file, error))?;
        let unsolved = |error: SolveError| Failure::of(file, error);
        let risks = probabilities(&view).map_err(unsolved)?;
        let prove = || prove(&view, &risks.safe_cells().collect(), false, &mut Budget::default());
        let line = Line {
            file: file.to_string_lossy(),
            width: view.width(),
            height: view.height(),
            mines: view.mines,
            probabilities: risks.risks.rows().collect(),
            safe: risks.safe_cells().map(Xy).collect(),
            certain_mines: risks.certain_mines().map(Xy).collect(),
            hint: args
                .hint
                .then(prove)
                .transpose()
                .map_err(unsolved)?
                .map(|proof| proof.map(|proof| Hint::of(proof, &view))),
            best: args.best.then(|| best_move(&view)).transpose().map_err(unsolved)?.map(|cell| cell.map(Xy)),
        };
        Ok(if args.json { json_line(out, &line) } else { print(out, file, &view, &risks, &line) }?)
    })
}

fn print(out: &mut impl Write, file: &OsStr, view: &View, risks: &Probabilities, line: &Line<'_>) -> io::Result<()> {
    writeln!(out, "{}: {} with {}", label(file), view.size(), counted(view.mines, "mine", "mines"))?;
    writeln!(out, "    {}", (0..view.width()).map(|x| format!("{x:>4}")).collect::<String>())?;
    for y in 0..view.height() {
        let cell = |cell| match (view.tiles[cell].number(), risks.risk(cell).map(whole_percent)) {
            (None, None) => String::new(),
            (Some(number), _) => format!("{number:>4}"),
            (_, Some(0)) => "  ok".to_owned(),
            (_, Some(100)) => "   *".to_owned(),
            (_, Some(risk)) => format!("{risk:>3}%"),
        };
        writeln!(out, "{y:>3}:{}", (0..view.width()).map(|x| cell(Cell::new(x, y))).collect::<String>())?;
    }
    writeln!(
        out,
        "{} (ok), {} (*).",
        counted(line.safe.len(), "safe cell", "safe cells"),
        counted(line.certain_mines.len(), "certain mine", "certain mines")
    )?;
    if let Some((cell, risk)) = risks.safest().filter(|&(_, risk)| risk > 0.0 && risk < 1.0) {
        writeln!(out, "The lowest risk is {}, at {cell}.", percent(risk))?;
    }
    match &line.hint {
        Some(Some(hint)) => writeln!(out, "Hint: {} is safe.\n  {}", hint.cell.0, hint.steps.join("\n  "))?,
        Some(None) => writeln!(out, "Hint: no cell is safe.")?,
        None => {}
    }
    match line.best {
        Some(Some(Xy(cell))) => match choose(&mut Deducer::of(view), &mut Counter::default(), &mut Budget::default()) {
            Ok(Some(guess)) => writeln!(out, "Best: guess {cell}, at {} risk: {}.", percent(guess.risk), guess.why())?,
            _ => writeln!(out, "Best: open {cell}, which is safe.")?,
        },
        Some(None) => writeln!(out, "Best: nothing is left to open.")?,
        None => {}
    }
    writeln!(out)
}
