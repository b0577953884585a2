//! Other programs' games on their way into the records.

use std::collections::BTreeSet;
use std::time::SystemTime;

use rusqlite::{Connection, TransactionBehavior};

use super::games::StoredBoard;
use super::{Store, StoreError, events, games, summaries};
use crate::career::{Standing, Summary};
use crate::generate::{NoGuess, Recipe};
use crate::rules::{Millis, Origin, Record, Size, Source, Status, Undone};
use crate::solver::Cancel;

/// Some formats keep times only to this.
const TIME_GRAIN: Millis = 10;

/// A game with all the slow work done, so that the store is held only for a moment.
pub(crate) struct Imported {
    board: StoredBoard,
    recipe: Recipe,
    origin: Origin,
    time: Millis,
    standing: Standing,
    ended: SystemTime,
    events: Vec<u8>,
    summary: Option<Summary>,
}

impl Imported {
    pub(crate) fn new(record: &Record, ended: SystemTime) -> Self {
        let (status, origin) = (record.game().status(), record.origin);
        let no_guess = if origin.no_guess { NoGuess::AnyLogic } else { NoGuess::Off };
        Self {
            board: StoredBoard::of(&record.field),
            recipe: Recipe { no_guess, guess_rule: origin.guess_rule, ..Recipe::of(&record.field) },
            origin,
            time: record.time,
            standing: Standing {
                status,
                assisted: origin.is_aided,
                resumed: origin.is_resumed,
                lost_once: status == Status::Lost || origin.undone == Undone::Loss,
            },
            ended,
            events: events::pack(&record.events),
            summary: status.is_over().then(|| Summary::of(record, &Cancel::default())),
        }
    }

    fn insert(&self, db: &Connection) -> Result<(), StoreError> {
        let number = games::next_number(db)?;
        games::insert_board(db, number, self.recipe, &self.board, self.origin, Source::Imported)?;
        games::add_events(db, number, 0, &self.events)?;
        games::update(db, number, self.time, self.standing, Some(self.ended), false)?;
        self.summary.as_ref().map_or(Ok(()), |summary| summaries::insert(db, number, summary))
    }
}

/// One run of imports. It knows each stored game by its layout and its time, so that looking for a
/// duplicate costs the same however many games share either.
#[derive(Default)]
pub(crate) struct Importer {
    stored: BTreeSet<(LayoutHash, Millis)>,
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

    /// Stores all of the games that are new, or none, and says how many those were.
    pub(crate) fn import(&mut self, store: &mut Store, games: &[Imported]) -> Result<usize, StoreError> {
        store.write(|db, _| self.write(db, games))
    }

    fn write(&mut self, db: &mut Connection, games: &[Imported]) -> Result<usize, StoreError> {
        // The long look at all the games comes before the lock.
        self.catch_up(db)?;
        let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut new = 0;
        for game in games {
            self.catch_up(&writing)?;
            if !self.has(game) {
                game.insert(&writing)?;
                new += 1;
            }
        }
        writing.commit()?;
        Ok(new)
    }

    /// The same layout in the same time is the same game, whatever its file or format, and also if it was played here.
    fn has(&self, game: &Imported) -> bool {
        let layout = hash_of(game.board.size, &game.board.bitmap);
        let (earliest, latest) = (game.time.saturating_sub(TIME_GRAIN - 1), game.time + TIME_GRAIN - 1);
        self.stored.range((layout, earliest)..=(layout, latest)).next().is_some()
    }

    /// Takes in the games that were stored since it last looked, by this program or another.
    fn catch_up(&mut self, db: &Connection) -> Result<(), StoreError> {
        let query = "SELECT number, width, height, time_ms, boards.mines FROM games JOIN boards ON game = number
            WHERE number > ? AND NOT on_table ORDER BY number";
        let mut query = db.prepare_cached(query)?;
        let mut rows = query.query([self.newest])?;
        while let Some(row) = rows.next()? {
            self.newest = row.get(0)?;
            // A damaged game is nobody's duplicate.
            let read = || {
                let size = Size::new(row.get(1).ok()?, row.get(2).ok()?).ok()?;
                Some((hash_of(size, row.get_ref(4).ok()?.as_blob().ok()?), row.get(3).ok()?))
            };
            self.stored.extend(read());
        }
        Ok(())
    }
}
