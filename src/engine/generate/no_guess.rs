//! Boards that logic alone can clear.

use super::candidate::{Candidate, Request};
use super::dice::Dice;
use super::{DealError, Refusal, repair};
use crate::engine::rules::{Logic, Minefield, NoGuess};
use crate::engine::solver::{Budget, Place, SolveError};

/// Up to Expert's cells and mines for each cell, random boards pass often enough to wait for one.
const EXPERT: (usize, usize) = (480, 99);

/// A total that was drawn is given up after this many steps for each cell.
const STEPS_PER_CELL: usize = 200_000;

/// Lays mines on some of the cells whose indices are `free`, and gives the board with its grade.
pub(super) fn lay(
    request: Request,
    free: &[u32],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<(Minefield, Logic), DealError> {
    let Request { size, mines, .. } = request;
    let mut candidate = Candidate::new(request);
    let mut free: Vec<_> = free.iter().map(|&index| candidate.deducer.place(size.cell(index as usize))).collect();
    let mut found = Err(SolveError::OverBudget);
    if size.area() <= EXPERT.0 && mines * EXPERT.0 <= EXPERT.1 * size.area() {
        found = budget.allow(budget.left() / 2, |budget| draw(&mut candidate, &mut free, dice, budget));
    }
    match found.or_else(|_| draw_and_repair(&mut candidate, &mut free, dice, budget)) {
        Ok(()) => Ok((candidate.field(), candidate.logic)),
        Err(_) => Err(DealError(Refusal::NoSuchBoard { size, mines, graded: request.wanted != NoGuess::AnyLogic })),
    }
}

/// Like [`lay`], for a total that was drawn and not chosen. Where that total has no such board, the
/// nearest one that has, up to `most`, takes its place.
pub(super) fn lay_near_total(
    request: Request,
    most: usize,
    free: &[u32],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<(Minefield, Logic), DealError> {
    let steps = STEPS_PER_CELL.saturating_mul(request.size.area());
    for mines in totals_near(request.mines, request.size.area() / 6, most) {
        let request = Request { mines, ..request };
        if let Ok(found) = budget.allow(steps.min(budget.left() / 2), |budget| lay(request, free, dice, budget)) {
            return Ok(found);
        }
    }
    lay(request, free, dice, budget)
}

/// Whether the `wanted` logic clears a board from its start, within the budget.
pub(crate) fn needs_no_guess(field: &Minefield, wanted: NoGuess, budget: &mut Budget) -> bool {
    let Some(start) = field.start() else { return false };
    let request = Request { size: field.size(), mines: field.mines(), start, wanted };
    let mut candidate = Candidate::new(request);
    candidate.put_mines(&field.mine_cells().map(|mine| candidate.deducer.place(mine)).collect::<Vec<_>>());
    candidate.restart(budget).and_then(|()| candidate.advance(request.hardest(Logic::Hard), budget)) == Ok(true)
}

/// `drawn`, and then totals ever further from it: first towards `easiest`, then the other way.
fn totals_near(drawn: usize, easiest: usize, most: usize) -> Vec<usize> {
    let mut fewer = Vec::new();
    let mut more = Vec::new();
    let mut distance = 1;
    while distance <= 2 * most {
        fewer.push(drawn.saturating_sub(distance));
        more.push(most.min(drawn + distance));
        distance += distance.div_ceil(3).max(drawn / 8);
    }
    let mut totals = if drawn > easiest { [vec![drawn], fewer, more] } else { [vec![drawn], more, fewer] }.concat();
    totals.dedup();
    totals
}

/// Takes the first random board that passes, so every such board is as likely as any other.
fn draw(candidate: &mut Candidate, free: &mut [Place], dice: &mut Dice, budget: &mut Budget) -> Result<(), SolveError> {
    let request = candidate.request;
    loop {
        candidate.put_mines(dice.choose(free, request.mines));
        if candidate.has_fifty_fifty() {
            budget.spend(candidate.is_mine.len())?;
            continue;
        }
        candidate.restart(budget)?;
        if candidate.advance(request.hardest(Logic::Hard), budget)? && request.accepts(candidate.logic) {
            return Ok(());
        }
    }
}

fn draw_and_repair(
    candidate: &mut Candidate,
    free: &mut [Place],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    let request = candidate.request;
    loop {
        candidate.put_mines(dice.choose(free, request.mines));
        if repair::mend(candidate, request.hardest(Logic::Medium), free, dice, budget)?
            && request.accepts(candidate.logic)
        {
            return Ok(());
        }
    }
}
