//! `saolei solve`.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io;

use serde::Serialize;

use super::label::label;
use super::lang::Lang;
use super::output::{Report, Xy, for_each, json_line};
use super::{Failure, source};
use crate::format::position;
use crate::message::{Chance, Message, Voice};
use crate::rules::{Cell, Tile, View};
use crate::solver::{
    Budget, Counter, Deducer, Probabilities, Proof, SolveError, best_move, choose, probabilities, prove, whole_percent,
    worth_a_hint,
};
use crate::text::Language;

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
    #[serde(flatten)]
    solution: &'a Solution,
}

#[derive(Serialize)]
pub(super) struct Solution {
    width: usize,
    height: usize,
    mines: usize,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Xy>,
    certain_mines: Vec<Xy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<Hint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<Xy>>,
}

impl Solution {
    pub(super) fn of(view: &View, risks: &Probabilities) -> Self {
        Self {
            width: view.width(),
            height: view.height(),
            mines: view.mines,
            probabilities: risks.risks.rows().map(<[_]>::to_vec).collect(),
            safe: risks.safe_cells().map(Xy).collect(),
            certain_mines: risks.certain_mines().map(Xy).collect(),
            hint: None,
            best: None,
        }
    }

    pub(super) fn beginning_at(self, first: Cell) -> Self {
        Self { best: Some(Some(Xy(first))), ..self }
    }

    pub(super) fn with_best(self, view: &View) -> Result<Self, SolveError> {
        Ok(Self { best: Some(best_move(view)?.map(Xy)), ..self })
    }
}

#[derive(Serialize)]
struct Hint {
    cell: Xy,
    clues: Vec<Xy>,
    uses_mine_count: bool,
    wrong_flag: bool,
    steps: Vec<String>,
}

impl Hint {
    fn of(proof: Proof, view: &View, language: Language) -> Self {
        let wrong_flag = view.tiles[proof.cell] == Tile::Flagged;
        let steps = proof.steps.iter().map(|step| Message::step(step, view, Voice::Coordinates));
        let steps = steps.chain(wrong_flag.then_some(Message::ReportWrongFlag { cell: proof.cell }));
        let steps = steps.map(|step| language.say(&step)).collect();
        Self {
            wrong_flag,
            cell: Xy(proof.cell),
            clues: proof.clues.into_iter().map(Xy).collect(),
            uses_mine_count: proof.uses_total,
            steps,
        }
    }
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let files: Vec<_> = args.files.iter().cloned().map(Ok).collect();
    for_each(&files, |file, out| {
        let view = position::read(&source::file(file)?.bytes).map_err(|error| Failure::of(file, error))?;
        let unsolved = |error: SolveError| Failure::of(file, error);
        let risks = probabilities(&view).map_err(unsolved)?;
        let mut solution = Solution::of(&view, &risks);
        if args.hint {
            let wanted = worth_a_hint(&view, risks.safe_cells().collect());
            let proof = prove(&view, &wanted, false, &mut Budget::default()).map_err(unsolved)?;
            solution.hint = Some(proof.map(|proof| Hint::of(proof, &view, language)));
        }
        if args.best {
            solution = solution.with_best(&view).map_err(unsolved)?;
        }
        Ok(if args.json {
            json_line(out, &Line { file: file.to_string_lossy(), solution: &solution })
        } else {
            print(&mut Report { out, language }, file, &view, &risks, &solution)
        }?)
    })
}

fn print(
    report: &mut Report<'_>,
    file: &OsStr,
    view: &View,
    risks: &Probabilities,
    solution: &Solution,
) -> io::Result<()> {
    report.line(&format!("{}: ", label(file)), &Message::BoardWith { size: view.size(), mines: view.mines })?;
    writeln!(report.out, "    {}", (0..view.width()).map(|x| format!("{x:>4}")).collect::<String>())?;
    for y in 0..view.height() {
        let cell = |cell| match (view.tiles[cell].number(), risks.risk(cell).map(whole_percent)) {
            (None, None) => String::new(),
            (Some(number), _) => format!("{number:>4}"),
            (_, Some(0)) => "  ok".to_owned(),
            (_, Some(100)) => "   *".to_owned(),
            (_, Some(risk)) => format!("{risk:>3}%"),
        };
        writeln!(report.out, "{y:>3}:{}", (0..view.width()).map(|x| cell(Cell::new(x, y))).collect::<String>())?;
    }
    report.line("", &Message::ReportCertain { safe: solution.safe.len(), mines: solution.certain_mines.len() })?;
    if let Some((cell, risk)) = risks.safest().filter(|&(_, risk)| risk > 0.0 && risk < 1.0) {
        report.line("", &Message::ReportLowest { risk: Chance(risk), cell })?;
    }
    match &solution.hint {
        Some(Some(hint)) => {
            report.line("", &Message::ReportHint { cell: hint.cell.0 })?;
            hint.steps.iter().try_for_each(|step| writeln!(report.out, "  {step}"))?;
        }
        Some(None) => report.line("", &Message::ReportNoHint)?,
        None => {}
    }
    match solution.best {
        Some(Some(Xy(cell))) => report.line("", &best(view, cell))?,
        Some(None) => report.line("", &Message::ReportNoMove)?,
        None => {}
    }
    writeln!(report.out)
}

fn best(view: &View, cell: Cell) -> Message {
    match choose(&mut Deducer::of(view), &mut Counter::default(), &mut Budget::default()) {
        Ok(Some(guess)) => {
            Message::ReportBestGuess { cell, risk: Chance(guess.risk), reason: Message::reason(guess.reason).into() }
        }
        _ => Message::ReportBestSafe { cell },
    }
}
