//! Chooses the cell to open next.

use super::endgame::Pocket;
use super::learned::Guesser;
use super::weight::Wide;
use super::{Budget, Counter, Deducer, Place, Rules, SolveError, endgame, fifty_fifty, lookahead};
use crate::engine::rules::{Cell, View};

/// Keeps a guess under a tenth of a second.
const LOOKAHEAD_STEPS: usize = 20_000_000;
/// The game tree is searched with this many layouts left, for this many steps.
const ENDGAME_LAYOUTS: usize = 1500;
const ENDGAME_STEPS: usize = 6_000_000;

/// The cell to open when none is safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    pub(crate) risk: f64,
    pub(crate) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Reason {
    /// The exact chance of winning the game.
    Endgame(f64),
    /// The exact chance of clearing a region that nothing outside can shed light on.
    Sealed(f64),
    FiftyFifty,
    /// The chance that the cell is safe and proves another safe.
    Outlook(f64),
}

/// The cell to open next: a safe one if there is one, else the guess that promises the most wins.
/// `None` once the game is won or lost.
///
/// # Errors
/// If no layout fits the position, or counting them is past the solver's budget.
pub fn best_move(view: &View) -> Result<Option<Cell>, SolveError> {
    if view.is_lost {
        return Ok(None);
    }
    let mut deducer = Deducer::of(view);
    let place = next_move(&mut deducer, &mut Counter::default(), &mut Budget::default())?;
    Ok(place.map(|place| deducer.cell(place)))
}

/// [`best_move`] for a deducer that follows a game.
pub(crate) fn next_move(
    deducer: &mut Deducer,
    counter: &mut Counter,
    budget: &mut Budget,
) -> Result<Option<Place>, SolveError> {
    deducer.settle(Rules::Single)?;
    if deducer.safe_place().is_none() {
        deducer.settle(Rules::Pair)?;
    }
    if let Some(safe) = deducer.safe_place() {
        return Ok(Some(safe));
    }
    let guess = choose(deducer, counter, budget)?;
    Ok(guess.map(|guess| deducer.place(guess.cell)).or_else(|| deducer.safe_place()))
}

/// The best guess, or `None` if the deducer ends up with a safe cell or nothing to open.
pub(crate) fn choose(
    deducer: &mut Deducer,
    counter: &mut Counter,
    budget: &mut Budget,
) -> Result<Option<Guess>, SolveError> {
    let mut layouts = counter.count(deducer, budget)?;
    let learned = counter.teach(deducer);
    if deducer.safe_place().is_some() || deducer.unknown() == 0 {
        return Ok(None);
    }
    if learned {
        layouts = counter.count(deducer, budget)?;
    }
    Ok(guess(deducer, counter, layouts, Guesser::for_board(deducer), budget))
}

/// The best guess in a position that is counted and has no safe cell. Without a `guesser`, a formula rates cells.
pub(crate) fn guess(
    deducer: &mut Deducer,
    counter: &Counter,
    layouts: Wide,
    guesser: Option<&Guesser>,
    budget: &mut Budget,
) -> Option<Guess> {
    let (place, reason) = exact(deducer, counter, layouts, budget)
        .or_else(|| fifty_fifty::unavoidable(deducer).map(|place| (place, Reason::FiftyFifty)))
        .or_else(|| {
            let outlook = budget.allow(LOOKAHEAD_STEPS, |budget| guesser?.best(deducer, budget)).or_else(|| {
                budget.allow(LOOKAHEAD_STEPS, |budget| lookahead::best(deducer, counter, layouts, budget))
            })?;
            Some((outlook.place, Reason::Outlook(outlook.progress.min(1.0))))
        })?;
    Some(Guess { cell: deducer.cell(place), risk: counter.risk(deducer, place), reason })
}

/// Perfect play for the whole board, or else for one sealed region.
fn exact(deducer: &Deducer, counter: &Counter, layouts: Wide, budget: &mut Budget) -> Option<(Place, Reason)> {
    let frontier = &counter.frontier;
    let mut solve = |pocket: &Pocket| {
        budget.allow(ENDGAME_STEPS, |budget| endgame::solve(deducer, pocket, ENDGAME_LAYOUTS, budget).ok())
    };
    if layouts.is_at_most(ENDGAME_LAYOUTS)
        && let Some((place, win)) = solve(&whole_board(deducer, counter))
    {
        return Some((place, Reason::Endgame(win)));
    }
    frontier.parts.iter().enumerate().find_map(|(index, part)| {
        let mines = counter.fixed_mines(index)?;
        let places: Vec<_> = frontier.places(part.clone()).collect();
        let sealed = places.iter().flat_map(|&place| deducer.unknown_around(place)).all(|near| places.contains(&near));
        let (place, clear) = sealed.then(|| solve(&Pocket { places, mines }))??;
        Some((place, Reason::Sealed(clear)))
    })
}

/// Every unknown cell. Layouts are listed fastest in the order of the count.
pub(crate) fn whole_board(deducer: &Deducer, counter: &Counter) -> Pocket {
    let frontier = &counter.frontier;
    let places = frontier.places(0..frontier.stages.len()).chain(frontier.interior_places(deducer));
    Pocket { places: places.collect(), mines: deducer.mines_left() as usize }
}
