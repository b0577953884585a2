//! Finds the stored copies of a game, at a cost that does not grow with the number of games in the store.

use crate::engine::sorting::SharedSort;
use std::collections::{BTreeSet, HashMap};

use rusqlite::Connection;

use super::identity::{Family, TIME_SLACK, Waypoint};
use super::version::Version;
use super::{StoreError, games};
use crate::engine::rules::Size;

/// A family of up to this many games is simply read whole, which takes no memory afterwards.
const FEW: usize = 4;

#[derive(Default)]
pub(super) struct CopyFinder {
    /// The numbers of each family's games.
    families: HashMap<Family, Vec<u64>>,
    indexes: HashMap<Family, Index>,
    /// The highest number that it has seen.
    newest: i64,
}

/// The games of a large family, such as a thousand tries at one board.
#[derive(Default)]
struct Index {
    /// In the family's order. A game that cannot be read has no version.
    versions: Vec<Option<Version>>,
    /// Each of these pairs a waypoint with a place in `versions`.
    ends: BTreeSet<(Waypoint, usize)>,
    waypoints: BTreeSet<(Waypoint, usize)>,
}

impl CopyFinder {
    /// Takes in the games that were stored since it last looked, by this program or another.
    pub(super) fn catch_up(&mut self, db: &Connection) -> Result<(), StoreError> {
        let query = "SELECT number, width, height, boards.mines, guess_rule, started
            FROM games JOIN boards ON game = number WHERE number > ? ORDER BY number";
        let mut query = db.prepare_cached(query)?;
        let mut rows = query.query([self.newest])?;
        while let Some(row) = rows.next()? {
            self.newest = row.get(0)?;
            let families = || {
                let size = Size::new(row.get(1).ok()?, row.get(2).ok()?).ok()?;
                let bitmap = row.get_ref(3).ok()?.as_blob().ok()?;
                Some(Family::all_of(size, bitmap, games::name_in(row, 4)?, row.get(5).ok()?))
            };
            self.add(self.newest.unsigned_abs(), &families().unwrap_or_default());
        }
        Ok(())
    }

    /// Call it again for a game whose record has been replaced.
    pub(super) fn add(&mut self, number: u64, families: &[Family]) {
        families.iter().for_each(|&family| self.families.entry(family).or_default().push(number));
    }

    /// Each stored copy of a game with its number, the longest first.
    pub(super) fn copies_of(
        &mut self,
        db: &Connection,
        game: &Version,
        families: &[Family],
    ) -> Result<Vec<(u64, Version)>, StoreError> {
        self.catch_up(db)?;
        let mut candidates = BTreeSet::new();
        for (family, numbers) in families.iter().filter_map(|family| self.families.get_key_value(family)) {
            if numbers.len() <= FEW {
                candidates.extend(numbers);
                continue;
            }
            let index = self.indexes.entry(*family).or_default();
            for &number in &numbers[index.versions.len()..] {
                index.push(stored_version(db, number)?);
            }
            candidates.extend(index.copies_of(game).map(|location| numbers[location]));
        }
        let mut copies = Vec::new();
        // Each is read afresh, since it may have been played on or deleted since it was indexed.
        for number in candidates {
            let stored = stored_version(db, number)?.filter(|stored| stored.is_same_game(game));
            copies.extend(stored.map(|stored| (number, stored)));
        }
        copies.order_by_key(|(_, copy)| (std::cmp::Reverse(copy.moves.len()), copy.source));
        Ok(copies)
    }
}

impl Index {
    fn push(&mut self, version: Option<Version>) {
        let location = self.versions.len();
        if let Some(Version { moves, .. }) = &version {
            self.ends.insert((moves.end(), location));
            self.waypoints.extend(moves.waypoints().into_iter().map(|waypoint| (waypoint, location)));
        }
        self.versions.push(version);
    }

    fn copies_of(&self, game: &Version) -> impl Iterator<Item = usize> {
        let longer = near(&self.waypoints, game.moves.end());
        let shorter = game.moves.waypoints().into_iter().flat_map(|waypoint| near(&self.ends, waypoint));
        longer
            .chain(shorter)
            .filter(|&location| self.versions[location].as_ref().is_some_and(|other| other.is_same_game(game)))
    }
}

fn near(set: &BTreeSet<(Waypoint, usize)>, (hash, time): Waypoint) -> impl Iterator<Item = usize> {
    let (earliest, latest) = (time.saturating_sub(TIME_SLACK), time.saturating_add(TIME_SLACK));
    set.range(((hash, earliest), 0)..=((hash, latest), usize::MAX)).map(|&(_, location)| location)
}

/// A damaged game is a copy of nothing.
fn stored_version(db: &Connection, number: u64) -> Result<Option<Version>, StoreError> {
    match games::load(db, number) {
        Ok(saved) => Ok(Some(Version::of_stored(&saved, games::source(db, number)?))),
        Err(StoreError::BadGame(_) | StoreError::NoGame(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
