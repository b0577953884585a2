//! Zips and backups, on their way in.

use std::io::{self, Cursor, Write};
use std::time::{Duration, SystemTime};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use zip::write::SimpleFileOptions;

use super::import_reader::{ImportReader, RawItem};
use super::open::open;
use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::rules::Zone;
use crate::hosts::desktop::system;
use crate::midend::format::tests::sample_record;
use crate::midend::format::{Contents, File, MAX_BYTES, Opened, Outcome, rawvf};
use crate::midend::job::{Found, ImportReport};
use crate::midend::store::Store;
use crate::midend::text::Language;

impl Source for File {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn written(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000)
    }

    fn open(&self) -> io::Result<Box<dyn Reader>> {
        Ok(Box::new(Cursor::new(self.bytes.clone())))
    }
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> File {
    File { name: name.to_owned(), bytes: bytes.into() }
}

/// The sample game, won after so many seconds.
fn replay(seconds: u64) -> Vec<u8> {
    let mut record = sample_record();
    record.time = seconds * 1000;
    record.events.last_mut().unwrap().time = record.time;
    rawvf::write(&record).unwrap().into()
}

fn zip_of(members: &[(&str, &[u8])]) -> File {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    file("all.zip", zip.finish().unwrap().into_inner())
}

fn import(store: &mut Store, files: Vec<File>) -> ImportReport {
    let mut import = RunningImport::new(files, false, Zone::UTC);
    while let Some(progress) = import.next_batch(store, &system::ThisMachine, &Cancel::default()).unwrap() {
        assert!(progress.done <= progress.all);
    }
    import.importer.report
}

fn in_a_new_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    work(&mut system::store_in(Some(folder.path().to_owned())))
}

fn refusal(file: File) -> String {
    Language::ENGLISH.say(&open(&file).unwrap_err().message())
}

#[test]
fn a_zip_gives_its_replays_and_names_the_one_that_failed() {
    let zip = zip_of(&[
        ("round 1/甲.rawvf", &replay(2)),
        ("../round 2/b.RAWVF", &replay(3)),
        ("copy.rawvf", &replay(3)),
        ("__MACOSX/._b.rawvf", b"attributes"),
        ("notes.txt", b"well played"),
        ("cut.evf", b"\x04"),
    ]);
    let report = in_a_new_store(|store| import(store, vec![zip]));
    let failed: Vec<_> = report.failures.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!((report.imported, report.duplicates, failed), (2, 1, vec!["all.zip/cut.evf"]));
}

#[test]
fn opening_a_zip_gives_its_one_thing_or_offers_its_many() {
    let found = |members: &[(&str, &[u8])]| open(&zip_of(members)).unwrap();
    assert!(matches!(
        found(&[("p.mine", b"2x1x1\n1H")]),
        Found::One(Outcome::Plain(Opened::Position(_)) | Outcome::Grid(_))
    ));
    let (note, game) = (("a.txt", &b"read me"[..]), ("b.rawvf", &replay(2)[..]));
    assert!(matches!(found(&[note, game]), Found::One(Outcome::Plain(Opened::Game(Contents::Replay(_))))));
    assert!(matches!(found(&[game, ("c.rawvf", &replay(3))]), Found::Many { first: Some(_) }));
    assert_eq!(refusal(zip_of(&[("a.pdf", b"x")])), "all.zip: it holds no game");
    assert!(refusal(zip_of(&[("a.jpg", b"x")])).starts_with("a.jpg: the picture is damaged"));
    assert!(matches!(
        found(&[("a.jpg", b"x"), ("p.mine", b"2x1x1\n1H")]),
        Found::One(Outcome::Plain(Opened::Position(_)) | Outcome::Grid(_))
    ));
    assert!(refusal(file("a.zip", "no zip")).starts_with("a.zip: the zip is damaged"));
}

#[test]
fn a_member_past_the_limit_is_refused_whatever_size_it_claims() {
    let mut zip = zip_of(&[("big.evf", &vec![0; MAX_BYTES + 1])]);
    assert_eq!(refusal(zip.clone()), "big.evf: files over 64 MiB are refused");
    let size = (MAX_BYTES as u32 + 1).to_le_bytes();
    while let Some(at) = zip.bytes.windows(4).position(|four| four == size) {
        zip.bytes[at..at + 4].copy_from_slice(&[9, 0, 0, 0]);
    }
    assert!(refusal(zip).starts_with("big.evf: "));
}

#[test]
fn another_programs_database_is_no_backup() {
    let mut db = rusqlite::Connection::open_in_memory().unwrap();
    db.execute_batch("CREATE TABLE recipes (name)").unwrap();
    let stranger = file("a.db", db.serialize(rusqlite::MAIN_DB).unwrap().to_vec());
    let report = in_a_new_store(|store| import(store, vec![stranger]));
    assert_eq!(report.failures, [("a.db".to_owned(), crate::midend::message::Message::FaultBackup)]);
}

#[test]
fn no_mangled_zip_or_backup_panics_or_spoils_the_store() {
    let samples = [
        zip_of(&[("a.rawvf", &replay(2)), ("b/c.rawvf", &replay(3))]),
        file("v1.db", include_bytes!("../../../tests/stores/v1.db")),
        file("v2.db", include_bytes!("../../../tests/stores/v2.db")),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(27);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let (mut whole, mut refused) = (0, 0);
    in_a_new_store(|store| {
        for round in 0..900 {
            let mut mangled = samples[round % samples.len()].clone();
            // Most of a small store is padding.
            let used: Vec<_> = (0..mangled.bytes.len()).filter(|&at| mangled.bytes[at] != 0).collect();
            for _ in 0..=below(4) {
                mangled.bytes[used[below(used.len())]] = [0, 1, 255, below(256) as u8][below(4)];
            }
            let _ = open(&mangled);
            *if import(store, vec![mangled]).failures.is_empty() { &mut whole } else { &mut refused } += 1;
        }
        let listing = store.entries().unwrap();
        assert!(listing.damaged.is_empty(), "{:?}", listing.damaged);
        for entry in listing.items {
            store.record(entry.number).unwrap().game();
        }
    });
    assert!(whole > 50 && refused > 50, "{whole} and {refused}");
}

const BACKUP: &[u8] = include_bytes!("../../../tests/stores/v2.db");

#[test]
fn whatever_in_a_zip_could_hold_games_is_read_or_named() {
    let inner = zip_of(&[("a.rawvf", &replay(4))]).bytes;
    let mut zip = zip_of(&[
        ("inner.zip", &inner),
        ("more.7z", b"7z"),
        ("old.mvr", b"x"),
        ("saolei.db", BACKUP),
        ("Thumbs.db", b"x"),
        ("replay.txt", &replay(2)),
        ("notes.txt", b"well played"),
        ("twin-1.rawvf", &replay(5)),
        ("twin-2.rawvf", &replay(6)),
    ]);
    while let Some(at) = zip.bytes.windows(6).position(|name| name == b"twin-2") {
        zip.bytes[at + 5] = b'1';
    }
    let report = in_a_new_store(|store| import(store, vec![zip]));
    let failed: Vec<_> = report.failures.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(failed, ["all.zip", "all.zip/inner.zip", "all.zip/more.7z", "all.zip/old.mvr"]);
    assert_eq!(report.imported, 4, "two from the backup, the text and one twin");
    assert_eq!(open(&zip_of(&[("saolei.db", BACKUP)])).unwrap(), Found::Many { first: None });
}

#[test]
fn a_date_in_a_zip_is_read_in_the_local_zone() {
    let ended = |zone| {
        let (batch, _) = ImportReader::new(vec![zip_of(&[("a.rawvf", &replay(2))])], zone).next().unwrap();
        let [RawItem::File(_, written)] = batch[..] else { panic!("no file") };
        written
    };
    assert_eq!(ended(Zone::UTC), ended(Zone(|_| 8 * 3600)) + Duration::from_secs(8 * 3600));
}

#[test]
fn another_programs_database_is_refused_by_its_first_page() {
    /// It begins as a database does, and fails if more than its start is read.
    struct Endless;

    impl Source for Endless {
        fn name(&self) -> String {
            "huge.sqlite".to_owned()
        }

        fn written(&self) -> SystemTime {
            SystemTime::UNIX_EPOCH
        }

        fn open(&self) -> io::Result<Box<dyn Reader>> {
            let mut file = tempfile::tempfile()?;
            file.write_all(b"SQLite format 3\0")?;
            file.set_len(if cfg!(windows) { 1 << 20 } else { 1 << 36 })?;
            io::Seek::rewind(&mut file)?;
            Ok(Box::new(file))
        }
    }

    assert_eq!(
        Language::ENGLISH.say(&open(&Endless).unwrap_err().message()),
        "huge.sqlite: it is no backup of Saolei's, or is damaged"
    );
}

#[test]
fn a_backup_with_any_page_zeroed_gives_every_game_that_can_still_be_read_and_one_line() {
    let replays = (1..=300).map(|seconds| file("a.rawvf", replay(seconds))).collect();
    let backup = in_a_new_store(|store| {
        import(store, replays);
        store.backup().unwrap()
    });
    let mut partly_read = 0;
    for page in 1..backup.len() / 4096 {
        let mut damaged = backup.clone();
        damaged[page * 4096..][..4096].fill(0);
        let mut db = rusqlite::Connection::open_in_memory().unwrap();
        db.deserialize_read_exact(rusqlite::MAIN_DB, &damaged[..], damaged.len(), true).unwrap();
        let query = "SELECT length(data), length(boards.mines) FROM games, boards, events
            WHERE number = ?1 AND boards.game = ?1 AND events.game = ?1";
        let is_readable = |number: &i64| {
            db.prepare(query).unwrap().query_map([number], |_| Ok(())).unwrap().collect::<Result<Vec<_>, _>>().is_ok()
        };
        let readable = (1..=300).filter(is_readable).count();
        let report = in_a_new_store(|store| import(store, vec![file("a.db", damaged)]));
        assert_eq!((report.imported, report.failures.len()), (readable, 1), "page {page}");
        partly_read += usize::from((1..300).contains(&readable));
    }
    assert!(partly_read > 5);
    let cut = in_a_new_store(|store| import(store, vec![file("a.db", &backup[..backup.len() - 5000])]));
    assert!(cut.imported > 0 && cut.failures.len() == 1, "{cut:?}");
}

#[test]
fn a_backup_holds_nothing_of_a_deleted_game() {
    let layouts: Vec<_> = (0..200)
        .map(|seed| {
            crate::Recipe::level(crate::Level::Expert)
                .deal(seed, crate::Cell::new(0, 0))
                .unwrap()
                .field()
                .unwrap()
                .clone()
        })
        .collect();
    let replay = |field: &std::sync::Arc<crate::engine::rules::Minefield>| {
        let first = crate::engine::rules::Event {
            time: 0,
            action: crate::engine::rules::Action::Move(crate::Move::Open(crate::Cell::new(0, 0))),
        };
        let record = crate::engine::rules::Record {
            events: vec![first],
            ..crate::engine::rules::Record::unplayed(field.clone())
        };
        file("a.rawvf", rawvf::write(&record).unwrap())
    };
    let backup = in_a_new_store(|store| {
        import(store, layouts.iter().map(replay).collect());
        (1..=200).step_by(2).for_each(|number| store.delete(number).unwrap());
        store.backup().unwrap()
    });
    for (index, layout) in layouts.iter().map(|field| field.bitmap()).enumerate() {
        assert_eq!(backup.windows(layout.len()).any(|bytes| bytes == layout), index % 2 == 1, "game {index}");
    }
}
