//! Other programs' games, and a backup's, on their way into the records.

use std::collections::{BTreeSet, HashSet};
use std::time::SystemTime;

use rusqlite::{Connection, TransactionBehavior};

use super::games::StoredBoard;
use super::practice::{Practice, TriedMistake};
use super::{Store, StoreError, events, games, summaries};
use crate::career::{Assistance, Standing, Summary};
use crate::generate::Recipe;
use crate::play::{Saved, Tally};
use crate::rules::{Millis, Origin, Record, Size, Source, Status, Undone};
use crate::solver::Cancel;

/// Some formats keep times only to this.
const TIME_GRAIN: Millis = 10;

/// What a file, or a part of a backup, comes to.
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Arrival {
    Game(Box<Imported>),
    /// It begins a backup.
    Practice(Practice),
    /// The name of a zip that holds no replay.
    Nothing(String),
    /// A file's name, and the cause.
    Failed(String, String),
}

impl From<Imported> for Arrival {
    fn from(game: Imported) -> Self {
        Self::Game(game.into())
    }
}

/// A game with all the slow work done, so that the store is held only for a moment.
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Imported {
    board: StoredBoard,
    recipe: Recipe,
    origin: Origin,
    time: Millis,
    standing: Standing,
    ended: SystemTime,
    events: Vec<u8>,
    summary: Option<Summary>,
    source: Source,
    /// Only a game from a backup has this list.
    mistakes: Option<Vec<TriedMistake>>,
}

impl Imported {
    pub(crate) fn new(record: &Record, ended: SystemTime) -> Self {
        let (status, origin) = (record.game().status(), record.origin);
        Self {
            board: StoredBoard::of(&record.field),
            recipe: Recipe { no_guess: origin.no_guess, guess_rule: origin.guess_rule, ..Recipe::of(&record.field) },
            origin,
            time: record.time,
            standing: Standing {
                status,
                assistance: if origin.is_aided { Assistance::Helped } else { Assistance::Unaided },
                resumed: origin.is_resumed,
                lost_once: status == Status::Lost || origin.undone == Undone::Loss,
            },
            ended,
            events: events::pack(&record.events),
            summary: status.is_over().then(|| Summary::of(record, &Cancel::default())),
            source: Source::Imported,
            mistakes: None,
        }
    }

    pub(super) fn restored(
        saved: &Saved,
        source: Source,
        ended: SystemTime,
        summary: Option<Summary>,
        mistakes: Vec<TriedMistake>,
    ) -> Self {
        let Saved { recipe, standing, ref record, .. } = *saved;
        let (board, events) = (StoredBoard::of(&record.field), events::pack(&record.events));
        let (origin, time, mistakes) = (record.origin, record.time, Some(mistakes));
        Self { board, recipe, origin, time, standing, ended, events, summary, source, mistakes }
    }

    /// Gives its number.
    fn insert(&self, db: &Connection) -> Result<u64, StoreError> {
        let number = games::next_number(db)?;
        games::insert_board(db, number, self.recipe, &self.board, self.origin, self.source)?;
        games::add_events(db, number, 0, &self.events)?;
        games::update(db, number, self.time, self.standing, Some(self.ended), false)?;
        self.summary.as_ref().map_or(Ok(()), |summary| summaries::insert(db, number, summary))?;
        Ok(number)
    }
}

/// One run of imports. It knows each stored game by its layout and its time, so that looking for a
/// duplicate costs the same however many games share either.
#[derive(Default)]
pub(crate) struct Importer {
    stored: BTreeSet<(LayoutHash, Millis, u64)>,
    /// The stored games that stand for one of the backup's. Its games are all different, however alike.
    matched: HashSet<u64>,
    pub(crate) tally: Tally,
    /// The highest number that it has seen.
    newest: i64,
}

type LayoutHash = (Size, [u8; sha1_smol::DIGEST_LENGTH]);

fn hash_of(size: Size, bitmap: &[u8]) -> LayoutHash {
    (size, sha1_smol::Sha1::from(bitmap).digest().bytes())
}

impl Importer {
    /// So many games are written at once. An open window's move waits for no more.
    pub(crate) const BATCH: usize = 128;

    /// Stores all of the games that are new, or none, and adds to the tally.
    pub(crate) fn import(&mut self, store: &mut Store, arrivals: &[Arrival]) -> Result<(), StoreError> {
        let games = arrivals.iter().filter(|arrival| matches!(arrival, Arrival::Game(_))).count();
        let has_backup = arrivals.iter().any(|arrival| matches!(arrival, Arrival::Practice(_)));
        let new = if games > 0 || has_backup { store.write(|db, _| self.write(db, arrivals))? } else { 0 };
        self.tally.imported += new;
        self.tally.duplicates += games - new;
        for arrival in arrivals {
            match arrival {
                Arrival::Game(_) => {}
                Arrival::Practice(practice) => self.tally.lessons_done |= practice.lessons_done,
                Arrival::Nothing(name) => self.tally.empty.push(name.clone()),
                Arrival::Failed(name, cause) => self.tally.failures.push((name.clone(), cause.clone())),
            }
        }
        Ok(())
    }

    /// Says how many games were new.
    fn write(&mut self, db: &mut Connection, arrivals: &[Arrival]) -> Result<usize, StoreError> {
        // The long look at all the games comes before the lock.
        self.catch_up(db)?;
        let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut new = 0;
        for arrival in arrivals {
            match arrival {
                Arrival::Game(game) => new += usize::from(self.write_game(&writing, game)?),
                Arrival::Practice(practice) => {
                    self.matched.clear();
                    practice.merge(&writing)?;
                }
                Arrival::Nothing(_) | Arrival::Failed(..) => {}
            }
        }
        writing.commit()?;
        Ok(new)
    }

    /// Says whether it was new.
    fn write_game(&mut self, db: &Connection, game: &Imported) -> Result<bool, StoreError> {
        self.catch_up(db)?;
        let twin = self.twin_of(game);
        let number = twin.map_or_else(|| game.insert(db), Ok)?;
        if let Some(mistakes) = &game.mistakes {
            self.matched.insert(number);
            mistakes.iter().try_for_each(|mistake| mistake.merge(db, number))?;
        }
        Ok(twin.is_none())
    }

    /// The same layout in the same time is the same game, whatever its file or format, and also if it was played
    /// here. A game that was unfinished when it was backed up may have gone on since.
    fn twin_of(&self, game: &Imported) -> Option<u64> {
        let (layout, is_restored) = (hash_of(game.board.size, &game.board.bitmap), game.mistakes.is_some());
        let may_go_on = game.source == Source::Played && !game.standing.status.is_over();
        let earliest = game.time.saturating_sub(TIME_GRAIN - 1);
        let latest = if may_go_on { Millis::MAX } else { game.time + TIME_GRAIN - 1 };
        let mut numbers =
            self.stored.range((layout, earliest, 0)..=(layout, latest, u64::MAX)).map(|&(.., number)| number);
        numbers.find(|number| !is_restored || !self.matched.contains(number))
    }

    /// Takes in the games that were stored since it last looked, by this program or another.
    fn catch_up(&mut self, db: &Connection) -> Result<(), StoreError> {
        let query = "SELECT number, width, height, time_ms, boards.mines FROM games JOIN boards ON game = number
            WHERE number > ? ORDER BY number";
        let mut query = db.prepare_cached(query)?;
        let mut rows = query.query([self.newest])?;
        while let Some(row) = rows.next()? {
            self.newest = row.get(0)?;
            // A damaged game is nobody's duplicate.
            let read = || {
                let size = Size::new(row.get(1).ok()?, row.get(2).ok()?).ok()?;
                Some((hash_of(size, row.get_ref(4).ok()?.as_blob().ok()?), row.get(3).ok()?, row.get(0).ok()?))
            };
            self.stored.extend(read());
        }
        Ok(())
    }
}
