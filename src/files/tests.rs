//! Zips and backups, on their way in.

use std::io::{self, Cursor, Write};
use std::time::{Duration, SystemTime};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use zip::write::SimpleFileOptions;

use super::*;
use crate::app::Found;
use crate::format::tests::sample_record;
use crate::format::{Contents, File, MAX_BYTES, Opened, rawvf};
use crate::host;
use crate::play::Tally;
use crate::rules::Zone;
use crate::store::{Importer, Store};
use crate::text::Language;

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

fn import(store: &mut Store, files: Vec<File>) -> Tally {
    let mut importer = Importer::default();
    for (batch, headway) in Intake::new(files) {
        assert!(headway.done <= headway.all);
        let arrivals: Vec<_> =
            batch.into_iter().flat_map(|parcel| parcel.prepare(Zone::UTC, Language::ENGLISH)).collect();
        importer.import(store, &arrivals).unwrap();
    }
    importer.tally
}

fn in_a_new_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    work(&mut host::store_in(Some(folder.path().to_owned())))
}

fn refusal(file: File) -> String {
    open(&[file]).unwrap_err().say(Language::ENGLISH)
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
    let tally = in_a_new_store(|store| import(store, vec![zip]));
    let failed: Vec<_> = tally.failures.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!((tally.imported, tally.duplicates, failed), (2, 1, vec!["all.zip/cut.evf"]));
}

#[test]
fn opening_a_zip_gives_its_one_thing_or_offers_its_many() {
    let found = |members: &[(&str, &[u8])]| open(&[zip_of(members)]).unwrap();
    assert!(matches!(found(&[("p.mine", b"2x1x1\n1H")]), Found::One(Opened::Position(_))));
    let (note, game) = (("a.txt", &b"read me"[..]), ("b.rawvf", &replay(2)[..]));
    assert!(matches!(found(&[note, game]), Found::One(Opened::Game(Contents::Replay(_)))));
    assert!(matches!(found(&[game, ("c.rawvf", &replay(3))]), Found::Many { first: Some(_) }));
    assert_eq!(refusal(zip_of(&[("a.pdf", b"x")])), "all.zip: it holds no game");
    assert!(refusal(zip_of(&[("a.jpg", b"x")])).starts_with("a.jpg: the picture is damaged"));
    assert!(matches!(found(&[("a.jpg", b"x"), ("p.mine", b"2x1x1\n1H")]), Found::One(Opened::Position(_))));
    assert!(refusal(file("a.zip", "no zip")).starts_with("a.zip: the zip cannot be read"));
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
    let tally = in_a_new_store(|store| import(store, vec![stranger]));
    assert_eq!(tally.failures, [("a.db".to_owned(), "it is no backup of Saolei's, or is damaged".to_owned())]);
}

#[test]
fn no_mangled_zip_or_backup_panics_or_spoils_the_store() {
    let samples = [
        zip_of(&[("a.rawvf", &replay(2)), ("b/c.rawvf", &replay(3))]),
        file("v1.db", include_bytes!("../../tests/stores/v1.db")),
        file("v2.db", include_bytes!("../../tests/stores/v2.db")),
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
            let _ = open(std::slice::from_ref(&mangled));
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
