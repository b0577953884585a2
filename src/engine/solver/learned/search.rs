//! Rates guesses by the net's value of the numbers that they could show, and looks further at the best few.

use super::net::Net;
use super::situation::Situation;
use super::survey::Survey;
use crate::engine::solver::lookahead::{self, Outlook};
use crate::engine::solver::{Budget, Place, SolveError};

/// How hard the search tries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Only cells ranked within this share of the first are rated, and only so many.
    pub(crate) rank_share: f32,
    pub(crate) candidates: usize,
    /// A candidate is dropped once it would fall short even if its other numbers were worth this many times
    /// the best seen.
    pub(crate) hope: f64,
    /// Those rated within this share of the best are looked at further, and only so many.
    pub(crate) finalist_share: f64,
    pub(crate) finalists: usize,
    /// A position is followed by another move if its chance is above this, up to so many moves.
    pub(crate) likely: f64,
    pub(crate) further_moves: usize,
}

/// No cell this much less safe than the safest is ever the best guess.
const LEAST_SAFETY: f32 = 0.45;
/// Figures that differ by less come from positions that are the same to the net.
const ROUNDING: f64 = 1e-6;

struct Candidate {
    place: Place,
    rank: f32,
    /// How much more than others its outcomes may be worth, since it would settle a 50/50.
    relief: f64,
}

struct RatedNumber {
    number: u8,
    chance: f64,
    value: f64,
}

pub(crate) struct Rating {
    pub(crate) outlook: Outlook,
    outcomes: Vec<RatedNumber>,
}

pub(crate) struct GuessSearch<'a> {
    pub(crate) net: &'a Net,
    pub(crate) effort: Effort,
    pub(crate) budget: &'a mut Budget,
}

impl GuessSearch<'_> {
    /// The best guess. `None` if no cell would tell anything.
    pub(crate) fn best(&mut self, now: &Situation) -> Result<Option<Outlook>, SolveError> {
        let mut ahead: Vec<_> = (0..=self.effort.further_moves).map(|_| Situation::new(now.deducer.clone())).collect();
        let mut finalists = self.finalists(now, &mut ahead[0])?;
        if finalists.len() > 1 {
            for finalist in &mut finalists {
                self.look_further(now, finalist, &mut ahead)?;
            }
        }
        let outlooks = finalists.into_iter().map(|finalist| finalist.outlook);
        Ok(outlooks.reduce(|best, other| if other.score > best.score + ROUNDING { other } else { best }))
    }

    /// The best few guesses by the numbers that they could show, the best first.
    pub(crate) fn finalists(&mut self, now: &Situation, after: &mut Situation) -> Result<Vec<Rating>, SolveError> {
        let (mut ratings, mut highest_value) = (Vec::<Rating>::new(), 0.0);
        for candidate in self.candidates(now) {
            let mut to_beat = ratings.first().map_or(0.0, |best| best.outlook.score * self.effort.finalist_share);
            if let Some(last) = ratings.get(self.effort.finalists - 1) {
                to_beat = to_beat.max(last.outlook.score);
            }
            let Some(rating) = self.rate(now, &candidate, to_beat, &mut highest_value, after)? else { continue };
            let score = rating.outlook.score;
            if ratings.iter().all(|other| (other.outlook.score - score).abs() > ROUNDING) {
                ratings.insert(ratings.partition_point(|other| other.outlook.score > score), rating);
            }
        }
        let least = ratings.first().map_or(0.0, |best| best.outlook.score * self.effort.finalist_share);
        ratings.retain(|rating| rating.outlook.score >= least);
        ratings.truncate(self.effort.finalists);
        Ok(ratings)
    }

    /// The live cells that are worth rating, by a rough rank.
    fn candidates(&self, now: &Situation) -> Vec<Candidate> {
        let survey = now.survey();
        let by_safety = lookahead::candidates(&now.deducer, &now.counter);
        let least_safety = by_safety.first().map_or(0.0, |&(safety, _)| safety as f32 * LEAST_SAFETY);
        let mut candidates = Vec::new();
        let mut interior_ranks = Vec::new();
        for (safety, place) in by_safety {
            let (safety, cell) = (safety as f32, now.deducer.cell(place));
            if safety < least_safety || !survey.live.contains(cell) {
                continue;
            }
            let unavoidable = survey.unavoidable_risk(place);
            let rank = (safety + unavoidable) * survey.usefulness(place);
            if survey.interior.contains(cell) {
                if interior_ranks.iter().any(|other: &f32| (other - rank).abs() < 1e-4) {
                    continue;
                }
                interior_ranks.push(rank);
            }
            candidates.push(Candidate { place, rank, relief: f64::from(1.0 + unavoidable / safety) });
        }
        candidates.sort_by(|a, b| b.rank.total_cmp(&a.rank));
        let least_rank = candidates.first().map_or(0.0, |first| first.rank * self.effort.rank_share);
        candidates.retain(|candidate| candidate.rank >= least_rank);
        candidates.truncate(self.effort.candidates);
        candidates
    }

    /// `None` if the cell is unlikely to beat a score, or can show one number only.
    fn rate(
        &mut self,
        now: &Situation,
        candidate: &Candidate,
        to_beat: f64,
        highest_value: &mut f64,
        after: &mut Situation,
    ) -> Result<Option<Rating>, SolveError> {
        let mut outlook = Outlook { place: candidate.place, progress: 0.0, score: 0.0 };
        let (mut numbers, mut outcomes) = (now.numbers(candidate.place), Vec::new());
        loop {
            let at_most = (self.effort.hope * *highest_value * candidate.relief).min(1.0);
            if outlook.score + numbers.unseen.max(0.0) * at_most < to_beat {
                return Ok(None);
            }
            let Some((number, chance)) = numbers.show_next(after, self.budget)? else {
                return Ok(Some(Rating { outlook, outcomes }));
            };
            if outcomes.is_empty() && numbers.is_done() {
                return Ok(None);
            }
            let value = self.value(&after.survey());
            *highest_value = highest_value.max(value / candidate.relief);
            outlook.score += chance * value;
            outlook.progress += if after.deducer.safe_place().is_some() { chance } else { 0.0 };
            outcomes.push(RatedNumber { number, chance, value });
        }
    }

    /// Scores a guess again, with the value of each likely number taken from the moves after it.
    fn look_further(
        &mut self,
        now: &Situation,
        rating: &mut Rating,
        ahead: &mut [Situation],
    ) -> Result<(), SolveError> {
        let likely = self.effort.likely;
        let Some((after, beyond)) = ahead.split_first_mut() else { return Ok(()) };
        for outcome in rating.outcomes.iter().filter(|outcome| outcome.chance > likely) {
            after.show(now, rating.outlook.place, outcome.number, self.budget)?;
            let value = self.value_ahead(after, outcome.chance, beyond)?;
            rating.outlook.score += outcome.chance * (value - outcome.value);
        }
        Ok(())
    }

    /// The value of a position that comes about with some `chance`, by the best next move if that is likely
    /// and there is room `ahead` for it.
    fn value_ahead(&mut self, now: &Situation, chance: f64, ahead: &mut [Situation]) -> Result<f64, SolveError> {
        let survey = now.survey();
        let Some((after, beyond)) = ahead.split_first_mut().filter(|_| chance > self.effort.likely) else {
            return Ok(self.value(&survey));
        };
        let mut best: Option<f64> = None;
        for place in survey.next_moves() {
            let (mut numbers, mut sum) = (now.numbers(place), 0.0);
            while let Some((_, next_chance)) = numbers.show_next(after, self.budget)? {
                sum += next_chance * self.value_ahead(after, chance * next_chance, beyond)?;
            }
            best = Some(best.map_or(sum, |best| best.max(sum)));
        }
        Ok(best.unwrap_or_else(|| self.value(&survey)))
    }

    fn value(&self, survey: &Survey) -> f64 {
        self.net.value(survey.features()).into()
    }
}
