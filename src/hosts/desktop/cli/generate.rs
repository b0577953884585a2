//! `saolei generate`.

use serde::Serialize;

use super::Failure;
use super::board::{BoardArgs, Boards};
use super::flags::whole;
use super::output::{Xy, json_line, print_under, progress, with_stdout};
use crate::engine::generate::Deal;
use crate::engine::rules::{Bbbv, Cell};
use crate::engine::solver::Budget;
use crate::midend::format::{board, code};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The first click, counted from 0,0 at the top left [default: the middle]
    #[arg(long, value_name = "X,Y", conflicts_with = "board", allow_hyphen_values = true, value_parser = cell)]
    start: Option<Cell>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = whole(1, 1_000_000_000_u64))]
    count: u64,
    /// One JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Serialize)]
struct Line {
    width: usize,
    height: usize,
    mines: usize,
    start: Option<Xy>,
    mine_cells: Vec<Xy>,
    bbbv: usize,
    code: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    logic: Option<&'static str>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let (boards, seed) = (args.board.boards()?, args.board.seed());
    if let (Boards::Dealt(recipe), Some(start)) = (&boards, args.start)
        && !recipe.dimensions.size.contains(start)
    {
        let size = recipe.dimensions.size;
        return Err(Failure::Usage(format!(
            "--start: a {size} board runs from 0,0 to {},{}",
            size.width() - 1,
            size.height() - 1
        )));
    }
    let bar = progress(args.count);
    with_stdout(|out| {
        for index in 0..args.count {
            let (Deal { field, logic }, start) = match &boards {
                Boards::Given(field) => (Deal { field: field.clone(), logic: None }, field.start()),
                Boards::Dealt(recipe) => {
                    let start = args.start.unwrap_or(recipe.dimensions.size.centre());
                    // Several boards have a bar of their own.
                    let mut budget = if args.count == 1 { watched_by_a_bar() } else { Budget::default() };
                    (recipe.lay(seed.nth(index), start, &mut budget).map_err(Failure::other)?, Some(start))
                }
            };
            let mut text = Vec::new();
            if args.json {
                let line = Line {
                    width: field.size().width(),
                    height: field.size().height(),
                    mines: field.mines(),
                    start: start.map(Xy),
                    mine_cells: field.mine_cells().map(Xy).collect(),
                    bbbv: Bbbv::of(&field).total,
                    code: code::write(&field),
                    logic: logic.map(Into::into),
                };
                json_line(&mut text, &line)?;
            } else {
                text.extend((index > 0).then_some(b'\n'));
                text.extend(board::write(&field).bytes());
            }
            print_under(&bar, out, &text)?;
            bar.inc(1);
        }
        Ok(())
    })
}

fn watched_by_a_bar() -> Budget {
    let bar = progress(100);
    Budget::default().watched_by(move |percent| bar.set_position(percent.into()))
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let numbers = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.map(|(x, y)| Cell::new(x, y)).ok_or("give a column and a row from 0, such as 3,4")
}
