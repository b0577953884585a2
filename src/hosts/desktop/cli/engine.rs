//! `saolei engine`: a command a line on standard input, and a line of JSON in answer.

use crate::engine::sorting::SharedSort;
use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use super::Failure;
use super::board::{BoardArgs, Boards};
use super::output::{Xy, json_line, with_stdout};
use super::solve::Solution;
use crate::engine::generate::{Recipe, Seed};
use crate::engine::rules::{Cell, Click, Controls};
use crate::engine::solver::probabilities;
use crate::midend::format::position::Rows;
use crate::midend::job::Jobs;
use crate::midend::play::{Dealer, Start, TimedGame};
use crate::midend::text::Language;

/// A longer line, in bytes, is refused. No command comes near this length.
const LONGEST_LINE: u64 = 1000;
const COMMANDS: &str = "the commands are open X Y, flag X Y, chord X Y, new, view and solve";

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Moved {
        status: &'static str,
        opened: Vec<[usize; 3]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        mine_cells: Option<Vec<Xy>>,
    },
    Board {
        status: &'static str,
        width: usize,
        height: usize,
        mines: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        rows: Option<Rows>,
    },
    Solved(Solution),
    Refused {
        error: String,
    },
}

struct Engine {
    dealer: Dealer,
    timed: TimedGame,
}

pub(super) fn run(board: &BoardArgs) -> Result<(), Failure> {
    let mut engine = Engine::new(board.boards()?, board.seed());
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    with_stdout(|out| {
        // The line's end does not count, and may be CRLF.
        while (&mut input).take(LONGEST_LINE + 2).read_until(b'\n', &mut line)? > 0 {
            let is_cut = !line.ends_with(b"\n") && line.len() as u64 == LONGEST_LINE + 2;
            let text = line.strip_suffix(b"\n").map_or(&line[..], |text| text.strip_suffix(b"\r").unwrap_or(text));
            let reply = if text.len() as u64 > LONGEST_LINE {
                Err(format!("the line is over {LONGEST_LINE} bytes long; {COMMANDS}"))
            } else {
                engine.obey(&String::from_utf8_lossy(&line))
            };
            json_line(out, &reply.unwrap_or_else(|error| Reply::Refused { error }))?;
            out.flush()?;
            if is_cut {
                input.skip_until(b'\n')?;
            }
            line.clear();
        }
        Ok(())
    })
}

impl Engine {
    fn new(boards: Boards, seed: Seed) -> Self {
        let (recipe, start) = match boards {
            Boards::Given(field) => (Recipe::of(&field), Start::known(field)),
            Boards::Dealt(recipe) => (recipe, Start::Fresh(recipe)),
        };
        Self { dealer: Dealer::new(&start, recipe, seed), timed: TimedGame::new(start, seed) }
    }

    fn obey(&mut self, line: &str) -> Result<Reply, String> {
        let line = line.trim_start_matches('\u{feff}').to_ascii_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["open", x, y] => self.click(Click::Left(Some(self.cell(x, y)?))),
            ["flag", x, y] => self.click(Click::Right(Some(self.cell(x, y)?))),
            ["chord", x, y] => self.click(Click::Chord(self.cell(x, y)?)),
            ["new"] => {
                let start = self.dealer.next();
                let seed = self.dealer.seed_for(&start);
                self.timed = TimedGame::new(start, seed);
                Ok(self.board(None))
            }
            ["view"] => Ok(self.board(Some(Rows::of(&self.timed.game().view().tiles)))),
            ["solve"] => {
                let view = self.timed.game().view();
                let solution = probabilities(view).and_then(|risks| match self.timed.first_move() {
                    Some(first) => Ok(Solution::of(view, &risks).beginning_at(first)),
                    None => Solution::of(view, &risks).with_best(view),
                });
                solution.map(Reply::Solved).map_err(|error| error.to_string())
            }
            _ => Err(COMMANDS.to_owned()),
        }
    }

    fn cell(&self, x: &str, y: &str) -> Result<Cell, String> {
        let size = self.timed.game().view().size();
        let cell = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Cell::new(x, y));
        cell.filter(|&cell| size.contains(cell)).ok_or_else(|| {
            format!("X is a whole number from 0 to {}, and Y from 0 to {}", size.width() - 1, size.height() - 1)
        })
    }

    fn click(&mut self, click: Click) -> Result<Reply, String> {
        let before = self.timed.position();
        let jobs = &mut Jobs::default();
        self.timed.click(click, Controls::default(), jobs);
        while self.timed.is_working() {
            jobs.solve_here();
            self.timed.poll(jobs);
        }
        let game = self.timed.game();
        if let (Click::Left(_), None, Some(no_board)) = (click, game.field(), self.timed.remark()) {
            return Err(Language::ENGLISH.say(no_board));
        }
        let mut opened = Vec::new();
        if self.timed.position() != before {
            let numbered = |cell: Cell| Some([cell.x, cell.y, game.view().tiles[cell].number()?.into()]);
            opened.extend(game.last_changed().filter_map(numbered));
            opened.order_by_key(|&[x, y, _]| (y, x));
        }
        let shown = game.field().filter(|_| game.status().is_over());
        Ok(Reply::Moved {
            status: self.status(),
            opened,
            mine_cells: shown.map(|field| field.mine_cells().map(Xy).collect()),
        })
    }

    fn board(&self, rows: Option<Rows>) -> Reply {
        let view = self.timed.game().view();
        Reply::Board { status: self.status(), width: view.width(), height: view.height(), mines: view.mines, rows }
    }

    fn status(&self) -> &'static str {
        self.timed.game().status().into()
    }
}
