//! Round trips, texts as people save them, and mangled files.

use std::sync::Arc;

use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::engine::rules::tests::{any_field, any_record, field};
use crate::engine::rules::{
    Action, Cell, Clicks, Event, GuessRule, Logic, Move, NoGuess, Origin, Score, Size, Started, Status, Undone, Zone,
};

fn replay(extension: &str, bytes: &[u8]) -> Record {
    match read(extension, bytes) {
        Ok(Contents::Replay(record)) => record,
        other => panic!("{other:?}"),
    }
}

fn error(extension: &str, text: &str) -> String {
    read(extension, text.as_bytes()).unwrap_err().to_string()
}

/// Each sample is the same game on `*..` over `...`: open (1, 1), flag the mine, chord at 1.5 s.
pub(crate) fn sample_record() -> Record {
    let moves =
        [(0, Move::Open(Cell::new(1, 1))), (700, Move::Flag(Cell::new(0, 0))), (1500, Move::Chord(Cell::new(1, 1)))];
    Record {
        field: field("*../..."),
        events: moves.map(|(time, play)| Event { time, action: Action::Move(play) }).into(),
        time: 1500,
        origin: Default::default(),
    }
}

/// The sample's events, as the code that EVF and RMV share, milliseconds and a pixel both ways.
const EVENTS: [(u8, u32, u8); 6] = [(2, 0, 20), (3, 0, 20), (4, 700, 4), (5, 750, 4), (6, 1400, 20), (7, 1500, 20)];

fn sample_avf() -> Vec<u8> {
    let mut file = b"\x34abcd\x06\x02\x01\x00\x01\x01\x01[x\x7f\x20[3|W3H2M1|a|b|B3T2.50]zz".to_vec();
    for ((_, time, pixel), code) in EVENTS.into_iter().zip([3, 5, 9, 17, 33, 65]) {
        file.extend([code, 0, (time / 1000 + 1) as u8, pixel, (time % 1000 / 10) as u8, 0, 0, pixel]);
    }
    file.extend([0; 8]);
    file
}

fn sample_old_evf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 0x80];
    file.extend((version == 3).then_some(0));
    file.extend([2, 3, 0, 1, 16, 0, 0, 0, 3, 0, 5, 220]);
    // The player's name is in GBK.
    file.extend(b"program\0\xc0\xd7\0\0\x001\x002\0\0");
    file.extend((version >= 2).then_some(0));
    file.push(0x80);
    for (code, time, pixel) in EVENTS {
        file.extend([code, 0, (time >> 8) as u8, time as u8, 0, pixel, 0, pixel]);
    }
    file.push(255);
    file
}

fn sample_rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events: Vec<_> = EVENTS[1..]
        .iter()
        .flat_map(|&(code, time, pixel)| {
            [code, 0, (time >> 8) as u8, time as u8, 0, 0, pixel + left, 0, pixel + top, 11, 0, 0]
        })
        .collect();
    events.extend([16, 0, 5, 220]);
    let sizes: &[u8] = if version == 1 {
        &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 7]
    } else {
        &[1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 7, 0, 0]
    };
    [
        b"*rmv",
        &[0, version][..],
        sizes,
        &[0, 0, 0, events.len() as u8, 0, 0],
        &[0, 0, 0, 0, 3, 2, 0, 1, 0, 0],
        &[0, 0, 0, 3, 3, 0, 16],
        &events,
    ]
    .concat()
}

fn sample_early_mvf() -> Vec<u8> {
    let mut file = vec![3, 2, 0, 1, 0, 0, 0, 0];
    for ((_, time, pixel), buttons) in EVENTS.into_iter().zip([1, 0, 4, 0, 2, 0]) {
        file.extend([(time / 1000) as u8, (time % 1000 / 10) as u8, buttons, 0, pixel, 0, pixel, 0]);
    }
    file.extend(b"\0\x01\x320123456789");
    file
}

const BOARD: &str = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n[real]\n*10\n110\n[view]\nF1U\nU1U\n";

fn sample_evfs() -> Vec<u8> {
    let game = sample_old_evf(3);
    let entry = [&b"name\0"[..], &(game.len() as u32).to_be_bytes(), &game, b"ok"].concat();
    [&[0, 0, 2][..], &entry, &entry].concat()
}

#[test]
fn early_mvf_evfs_and_metasweepers_board_give_the_sample() {
    let sample = sample_record();
    assert_eq!(replay("mvf", &sample_early_mvf()).game().view(), sample.game().view());
    let fields =
        |file: &[u8]| read_all("EVFS", file).map(|game| game.ok().map(|game| game.field().clone())).collect::<Vec<_>>();
    assert_eq!(fields(&sample_evfs()), [Some(sample.field.clone()), Some(sample.field.clone())]);
    assert_eq!(fields(&sample_evfs()[..sample_evfs().len() - 9]), [Some(sample.field.clone()), None]);
    assert_eq!(read("board", BOARD.as_bytes()), Ok(Contents::Board(sample.field)));
    assert_eq!(read_position("mine", BOARD.as_bytes()), read_position("mine", b"3x2x1\nF1H\nH1H"));
}

fn replay_samples() -> Vec<(&'static str, Vec<u8>)> {
    let record = sample_record();
    let mut samples = vec![
        ("AVF", sample_avf()),
        ("rmv", sample_rmv(1)),
        ("rmv", sample_rmv(2)),
        ("evf", evf::write(&record, Zone::UTC).unwrap()),
        ("rawvf", rawvf::write(&record).unwrap().into()),
    ];
    samples.extend((0..4).map(|version| ("evf", sample_old_evf(version))));
    samples
}

proptest! {
    #[test]
    fn a_written_replay_reads_back_as_the_same_game(record in any_record(6)) {
        let outcome = |record: &Record| (record.game().status(), Score::of(&record.game(), record.time), record.field.clone());
        prop_assert_eq!(outcome(&replay("evf", &evf::write(&record, Zone::UTC).unwrap())), outcome(&record));
        prop_assert_eq!(outcome(&replay("rawvf", rawvf::write(&record).unwrap().as_bytes())), outcome(&record));
    }

    #[test]
    fn a_written_board_reads_back(field in any_field(14), start in (0..14usize, 0..14usize)) {
        prop_assert_eq!(read("mbf", &mbf::write(&field).unwrap()).unwrap(), Contents::Board(field.clone()));
        let started = Arc::new((*field).clone().starting_at(Some(Cell::new(start.0, start.1))));
        for text in [board::write(&started), code::write(&started)] {
            prop_assert_eq!(read("txt", text.as_bytes()).unwrap(), Contents::Board(started.clone()));
        }
    }
}

#[test]
fn every_replay_format_gives_the_sample_game() {
    for (extension, file) in replay_samples() {
        let record = replay(extension, &file);
        let game = record.game();
        assert_eq!(
            (game.status(), record.time, game.clicks()),
            (Status::Won, 1500, Clicks { left: 1, right: 1, double: 1 }),
            "{extension}"
        );
    }
}

#[test]
fn texts_are_read_as_people_save_them() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let variants = |text: &str| {
        let (crlf, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
        let texts = [
            &crlf,
            &marked,
            &text.replace('\n', "\r"),
            &format!("\n \n{}\n\n", text.replace('\n', " \t\n")),
            &text.to_uppercase(),
            &text.to_lowercase(),
        ];
        let mut files: Vec<_> = texts.into_iter().map(|text| text.clone().into_bytes()).collect();
        files.extend([
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
            text.replace('\n', "\r\r\n").into(),
            text.trim().into(),
        ]);
        files
    };
    let record = sample_record();
    for text in ["*.o\n...\n", "* . o\n. . .\n", &code::write(&record.field), &rawvf::write(&record).unwrap(), BOARD] {
        let plain = read("txt", text.as_bytes()).unwrap();
        variants(text).iter().for_each(|file| assert_eq!(read("TXT", file).unwrap(), plain));
    }
    let plain = read_position("mine", b"3x2x1\nF1H\n.1.\n").unwrap();
    variants("3x2x1\nF 1 H\n. 1 .\n").iter().for_each(|file| assert_eq!(read_position("mine", file).unwrap(), plain));
    assert_eq!(position::write(&plain), "3x2x1\nF1H\nH1H\n");
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    let cases = [
        (error("txt", "\n*..\n*.\n"), "line 3: this row has 2 cells, but the first has 3"),
        (error("txt", "*.x"), "line 1: cell 3 is \"x\""),
        (error("txt", "o.\n.o"), "line 2: a second starting cell"),
        (error("txt", "..\n\n.."), "line 2: a blank line"),
        (error("txt", "*\0.\0\n\0"), "Save a text as UTF-8, or as UTF-16 with a byte-order mark"),
        (read_position("mine", b"\x001\0x").unwrap_err().to_string(), "Save a text as UTF-8"),
        (error("txt", "**"), "every cell is a mine"),
        (error("txt", &".".repeat(1001)), "line 1: a board is from 1x1 to 1000x1000"),
        (error("txt", "9x9:4,4,mff"), "9x9 takes 21 hex digits, not 2"),
        (error("txt", "9x9#123"), "holds a seed"),
        (error("txt", "\u{1b}[2J"), "\\u{1b}"),
        (error("mbf", "\x02\x02\0\x02\0\0\0\0"), "byte 6: not valid MBF: the mine at (0, 0) is listed twice"),
        (error("evf", "\x05"), "byte 0: not valid EVF: version 5"),
        (error("MVR", "x"), "MVR (Minesweeper X) replays are unsupported"),
        (read_position("mine", b"3x2x1\n111\n11").unwrap_err().to_string(), "line 3: this row has 2 cells"),
        (read_position("mine", b"3x2x1\n111").unwrap_err().to_string(), "line 3: row 2 of 2 is missing"),
    ];
    for (message, expected) in cases {
        assert!(message.contains(expected), "{message:?} lacks {expected:?}");
    }
}

#[test]
fn a_board_too_large_for_a_format_is_refused_with_one_that_fits() {
    let field = Arc::new(Minefield::from_fn(Size::clamped(256, 2), |_| false));
    assert!(mbf::write(&field).unwrap_err().to_string().contains(".txt"));
    assert!(evf::write(&Record::unplayed(field), Zone::UTC).unwrap_err().to_string().contains(".rawvf"));
}

#[test]
fn a_cut_binary_file_is_an_error_with_its_place() {
    for (extension, file) in replay_samples().into_iter().filter(|(extension, _)| *extension != "rawvf") {
        for length in 1..file.len() {
            assert!(
                read(extension, &file[..length]).unwrap_err().to_string().starts_with("byte "),
                "{extension} cut at {length}"
            );
        }
    }
}

#[test]
fn no_mangled_or_misnamed_file_panics() {
    let record = sample_record();
    let mut samples = replay_samples();
    samples.extend([
        ("mbf", mbf::write(&record.field).unwrap()),
        ("txt", board::write(&record.field).into()),
        ("txt", code::write(&record.field).into()),
        ("board", BOARD.into()),
        ("mvf", sample_early_mvf()),
        ("evfs", sample_evfs()),
        (
            "mvf",
            [&[0; 7][..], &[1, 1, 7, 215, 0, 0, 0, 1, 1], &[0; 14], &[3, 2, 0, 1, 1, 1, 0, 0, 9, 0, 0, 8], &[0x5a; 40]]
                .concat(),
        ),
        ("mine", position::write(&Position::of(record.game().view())).into()),
    ]);
    samples.extend(super::pasted_tests::BOARDS.map(|text| ("txt", text.into())));
    samples.extend(super::pasted_tests::POSITIONS.map(|text| ("mine", text.into())));
    samples.push(("txt", super::pasted_tests::CHALLENGE.into()));
    let piece = read_position("mine", b"3x2 beyond top,left\n12F\nHHH").unwrap();
    samples.extend(
        [position::write, position::write_for_chat, position::write_word].map(|write| ("mine", write(&piece).into())),
    );
    let (mut rng, mut refused, mut accepted) = (ChaCha8Rng::seed_from_u64(6), 0, 0);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    for round in 0..60_000 {
        let (extension, mut file) = samples[round % samples.len()].clone();
        for _ in 0..=below(3) {
            let (at, byte) = (below(file.len()), [0, 255, b'9', b'-', b'\n', below(256) as u8][below(6)]);
            match below(8) {
                0 => file.truncate(at + 1),
                1 => drop(file.splice(at..at, vec![byte; 1 + below(24)])),
                2 if file.len() > 1 => drop(file.remove(at)),
                _ => file[at] = byte,
            }
        }
        let outcome = match if below(10) == 0 { samples[below(samples.len())].0 } else { extension } {
            "mine" => read_position("mine", &file)
                .map(|read| drop(crate::engine::solver::Study::of(&read.view(), &mut Default::default()))),
            // Whatever is let in must be fit for the rest of the program.
            extension => read_all(extension, &file).last().unwrap().map(|contents| {
                if let Contents::Replay(record) = contents {
                    crate::engine::solver::review(&record, &Default::default());
                    assert_eq!(
                        replay("rawvf", rawvf::write(&record).unwrap().as_bytes()).game().status(),
                        record.game().status()
                    );
                }
            }),
        };
        match outcome {
            Ok(()) => accepted += 1,
            Err(error) => refused += usize::from(!error.to_string().contains(char::is_control)),
        }
    }
    assert!(accepted > 5000 && refused > 5000 && accepted + refused == 60_000, "{accepted} and {refused}");
}

#[test]
fn a_header_that_changes_the_rules_is_followed_or_refused() {
    let rawvf = |header: &str, flag_at: &str| {
        let clicks = format!("0 lc (20 4)\n0 lr (20 4)\n1 rc {flag_at}\n1 rr {flag_at}\n2 lc (20 4)\n2 lr (20 4)\n");
        format!("Width: 3\nHeight: 1\n{header}\nBoard:\n*00\n{clicks}")
    };
    let game = |text: String| replay("rawvf", text.as_bytes()).game();
    assert_eq!(game(rawvf("Lives: 1\nAutoflag: Off", "(4 4)")).status(), Status::Playing);
    assert_eq!(game(rawvf("SuperClick: On", "(4 4)")).status(), Status::Won);
    let by_number =
        "Width: 4\nHeight: 1\nSuperFlag: on\nBoard:\n0*0*\n0 lc (4 4)\n0 lr (4 4)\n1 rc (4 4)\n1 rr (4 4)\n";
    assert_eq!(game(by_number.to_owned()).left_to_flag(), 1);
    for header in ["Lives: 3", "Lawnmower: On", "Mode: Cheat", "SuperClick: maybe"] {
        assert!(error("rawvf", &rawvf(header, "(4 4)")).starts_with("line 3"), "{header}");
    }
    assert!(error("rawvf", &(rawvf("", "(4 4)") + "3 sx 2")).contains("scrolling"));

    let changed = |mut file: Vec<u8>, at: usize, byte: u8| {
        file[at] = byte;
        file
    };
    let refused = [
        ("rmv", changed(sample_rmv(2), 42, 11)),
        ("evf", changed(sample_old_evf(3), 8, 255)),
        ("avf", changed(sample_avf(), 0, 0)),
    ];
    for (extension, file) in refused {
        assert!(read(extension, &file).unwrap_err().to_string().contains("rules"), "{extension}");
    }
}

#[test]
fn a_run_of_games_that_is_no_such_thing_gets_one_error() {
    for filler in [&[0][..], &[0, 0, 0, 0, 1, 4]] {
        let file = [&[0, 0, 0][..], &filler.repeat(1 << 20)].concat();
        let errors: Vec<_> = read_all("evfs", &file).map(|game| game.unwrap_err().to_string()).collect();
        assert!(matches!(&errors[..], [only] if only.contains("no game is as short")), "{}", errors.len());
    }
}

fn in_both_formats(record: &Record) -> [Record; 2] {
    let (evf, rawvf) = (evf::write(record, Zone::UTC).unwrap(), rawvf::write(record).unwrap());
    let is_ranked = !record.origin.is_aided && !record.origin.is_resumed && record.origin.undone == Undone::Nothing;
    assert_eq!((evf[1] & 0x60, rawvf.contains("Mode: Classic")), (if is_ranked { 0x20 } else { 0 }, is_ranked));
    [replay("evf", &evf), replay("rawvf", rawvf.as_bytes())]
}

#[test]
fn a_written_replay_keeps_all_its_terms_and_its_dates() {
    for mix in 0..72 {
        let undone = [Undone::Nothing, Undone::Numbers, Undone::Loss][mix / 8 % 3];
        let origin = Origin {
            guess_rule: [GuessRule::Luck, GuessRule::Fair, GuessRule::Strict][mix / 24],
            no_guess: [NoGuess::Off, NoGuess::AnyLogic, NoGuess::Only(Logic::Hard)][mix % 3],
            is_aided: mix & 2 != 0 || undone != Undone::Nothing,
            is_resumed: mix & 4 != 0,
            undone,
            started: Some(Started::Utc(1_700_000_000)),
            begun: None,
            ended: Some(1_700_003_600_123),
            path: None,
        };
        for read in in_both_formats(&Record { origin, ..sample_record() }) {
            assert_eq!(Origin { path: None, ..read.origin }, origin);
            assert_eq!(
                read.field.start(),
                origin.no_guess.is_on().then_some(Cell::new(1, 1)),
                "a no-guess board has its start"
            );
        }
    }
    let undated = in_both_formats(&sample_record());
    assert!(undated.iter().all(|read| (read.origin.started, read.origin.ended) == (None, None)));
}

#[test]
fn a_date_from_a_players_clock_stays_one_in_rawvf_and_is_moved_to_utc_in_evf() {
    let noon = 1_700_049_600;
    let record =
        Record { origin: Origin { started: Some(Started::Local(noon)), ..Origin::default() }, ..sample_record() };
    let evf = evf::write(&record, Zone(|_| 8 * 3600)).unwrap();
    assert_eq!(replay("evf", &evf).origin.started, Some(Started::Utc(noon - 8 * 3600)));
    assert_eq!(in_both_formats(&record)[1].origin.started, Some(Started::Local(noon)));
}

#[test]
fn a_rawvf_of_an_earlier_release_may_have_had_help() {
    assert!(replay("rawvf", b"Program: Saolei\nVersion: 1.1.0\nWidth: 2\nHeight: 1\nBoard:\n*0").origin.is_aided);
}

#[test]
fn a_click_off_the_board_is_written_a_whole_cell_outside() {
    let mut record = sample_record();
    record.events.insert(1, Event { time: 5, action: Action::MissLeft });
    assert!(rawvf::write(&record).unwrap().contains("0.005 lr 0 0 (-16 -16)\n"));
}

#[test]
fn a_replay_too_long_to_be_read_loses_its_path_or_is_refused() {
    let mut record = sample_record();
    let point = |x| {
        Action::Point(crate::engine::rules::Pointer {
            spot: Some(crate::engine::rules::Spot { x, y: 0 }),
            ..Default::default()
        })
    };
    record.events.splice(1..1, (0..900).map(|time| Event { time: time / 2, action: point(time as u16 % 40) }));
    let short = rawvf::write_within(&record, 1000).unwrap();
    let read = replay("rawvf", short.as_bytes());
    assert_eq!((short.len() <= 1000, read.time, read.game().view()), (true, 1500, record.game().view()));
    record.events.splice(1..901, vec![Event { time: 5, action: Action::MissLeft }; 1_500_000]);
    assert!(rawvf::write(&record).unwrap_err().to_string().contains("over 64 MiB"));
}
