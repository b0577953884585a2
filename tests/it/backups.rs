//! Backing up, merging a backup, and deleting a game.

use serde_json::{Value, json};

use crate::home::Home;

const RELEASED: [&[u8]; 2] = [include_bytes!("../stores/v1.db"), include_bytes!("../stores/v2.db")];

fn with_store(store: &[u8]) -> Home {
    let home = Home::new();
    home.write("saolei.db", store);
    home
}

fn without_numbers(mut games: Vec<Value>) -> Vec<Value> {
    games.iter_mut().for_each(|game| game["number"] = Value::Null);
    games
}

/// How many drills and mistakes have been tried.
fn practice(home: &Home) -> (i64, i64) {
    let db = rusqlite::Connection::open(home.path().join("saolei.db")).unwrap();
    let counts = "SELECT (SELECT count(*) FROM drills), (SELECT count(*) FROM mistakes JOIN games ON game = number)";
    db.query_row(counts, [], |row| row.try_into()).unwrap()
}

#[test]
fn a_backup_of_each_release_comes_in_whole_and_twice_is_the_same_as_once() {
    for store in RELEASED {
        let old = with_store(store);
        old.text("backup copy.db");
        for backup in [store.to_vec(), std::fs::read(old.path().join("copy.db")).unwrap()] {
            let (new, games) = (Home::new(), old.json("history").len());
            let path = new.write("backup.db", &backup);
            for imported in [games, 0] {
                let counts = json!({"imported": imported, "duplicates": games - imported, "failed": 0});
                assert_eq!(new.json("import backup.db"), [counts]);
                // A review shows the mines, which makes an unfinished game assisted. So it comes first, in both stores.
                for command in ["review 1 2", "history", "stats", "progress"] {
                    assert_eq!(new.json(command), old.json(command), "{command}");
                }
                assert_eq!(practice(&new), practice(&old));
            }
            assert_eq!(std::fs::read(path).unwrap(), backup, "the backup is only read");
        }
    }
}

#[test]
fn two_careers_merge_to_the_same_either_way() {
    let merged = [(0, 1), (1, 0)].map(|(own, other)| {
        let home = with_store(RELEASED[own]);
        home.write("other.db", RELEASED[other]);
        home.text("import other.db");
        (without_numbers(home.json("history")), home.json("stats"), practice(&home))
    });
    assert_eq!((merged[0].0.len(), merged[0].2), (5, (1, 1)));
    assert_eq!(merged[0], merged[1]);
}

#[test]
fn a_backup_replaces_nothing_unless_forced() {
    let home = with_store(RELEASED[1]);
    home.write("taken.db", "mine");
    home.assert_fails("backup taken.db", 1, "--force");
    home.assert_fails("backup saolei.db --force", 1, "the store itself");
    assert_eq!((home.read("taken.db").as_str(), home.json("history").len()), ("mine", 2));
    home.text("backup taken.db --force");
    assert_eq!(home.json("import taken.db")[0]["duplicates"], 2);
}

#[test]
fn a_deleted_game_leaves_the_records_and_its_number_is_not_used_again() {
    let home = with_store(RELEASED[0]);
    home.text("convert 1 won.evf");
    home.assert_fails("delete 1 3 9", 1, "9");
    assert!(home.json("stats").iter().all(|kind| kind["wins"] == 0 && kind["best_time_ms"].is_null()));
    home.text("import won.evf");
    let mut numbers: Vec<_> = home.json("history").iter().map(|game| game["number"].as_u64().unwrap()).collect();
    numbers.sort();
    assert_eq!(numbers, [2, 4]);
}

#[cfg(unix)]
#[test]
fn a_game_that_is_open_is_backed_up_and_cannot_be_deleted() {
    let home = with_store(RELEASED[0]);
    let mut console = crate::console::Console::start(&home, "console");
    console.shows("Continue your").keys("\n").shows("|[#]");
    home.assert_fails("delete 3", 1, "game 3");
    home.text("backup open.db");
    console.keys("q").ends_restored();
    let elsewhere = Home::new();
    elsewhere.write("open.db", std::fs::read(home.path().join("open.db")).unwrap());
    assert_eq!(elsewhere.json("import open.db")[0]["imported"], 3);
}

#[test]
fn an_empty_store_never_replaces_a_backup() {
    let home = Home::new();
    home.write("good.db", RELEASED[1]);
    home.assert_fails("backup good.db --force", 1, "no games");
    assert_eq!(std::fs::read(home.path().join("good.db")).unwrap(), RELEASED[1]);
}

#[test]
fn a_draft_that_a_kill_left_behind_goes_with_the_next_backup() {
    let home = with_store(RELEASED[1]);
    let draft = home.write(".saolei-draft-abcdef", "half of a file");
    home.text("backup out.db");
    assert!(!draft.exists());
}

#[test]
fn a_backup_in_a_folder_is_imported_and_the_store_itself_is_not() {
    let home = with_store(RELEASED[0]);
    std::fs::create_dir(home.path().join("old")).unwrap();
    home.write("old/copy.bak", RELEASED[1]);
    assert_eq!(home.json("import ."), [json!({"imported": 2, "duplicates": 0, "failed": 0})]);
}
