//! Answers of the store and the host, for the tests of the pages.

use std::time::{Duration, UNIX_EPOCH};

use super::player::Player;
use crate::engine::cancel::Cancel;
use crate::engine::generate::{Level, Recipe};
use crate::engine::rules::{Source, Status, Zone};
use crate::engine::solver::StepKind;
use crate::engine::training::DRILL_KINDS;
use crate::midend::career::{
    Assistance, BoardKind, DrillStats, Drills, GameEntry, HistoryLine, HistoryPage, KindProgress, KindStats, Standing,
    Summary, Tally,
};
use crate::midend::format::Target;
use crate::midend::job::{FolderListing, Found, ImportEnd, ImportReport, Output, Progress};
use crate::midend::message::Message;
use crate::midend::play::{Purpose, Reply};

fn kind() -> BoardKind {
    BoardKind::of(Recipe::level(Level::Intermediate).no_guess())
}

fn entries() -> Vec<GameEntry> {
    let entry = |number: u64| {
        let (game, status) = (number - 1, if number == 3 { Status::Playing } else { Status::Won });
        GameEntry {
            number,
            ended: UNIX_EPOCH + Duration::from_secs(1_800_000_000 + number * 40_000),
            started: None,
            kind: kind(),
            source: Source::Played,
            is_archived: false,
            mines: 40,
            time: 95_000 - game * 1900 + game * game * 7919 % 17_000,
            bbbv: 50 + number as usize,
            standing: Standing {
                status,
                assistance: if number == 3 { Assistance::Helped } else { Assistance::Unaided },
                ..Standing::FRESH
            },
        }
    };
    (1..=24).map(entry).collect()
}

pub(crate) fn stats() -> KindStats {
    let mut best = entries();
    let recent = best.iter().map(|entry| entry.time).collect();
    best.sort_by_key(|entry| entry.time);
    best.truncate(10);
    let best_bbbv_per_second = Some(1.31);
    KindStats {
        kind: kind(),
        tally: Tally { games: 31, wins: 24, archived: 0 },
        own_imports: 12,
        streak: 3,
        best_streak: 9,
        best_bbbv_per_second,
        best,
        recent,
    }
}

pub(crate) fn history() -> HistoryPage {
    let line = |&entry: &GameEntry| HistoryLine {
        entry,
        no_flags: entry.number == 5,
        efficiency: entry.bbbv_per_second().map(|pace| 0.3 + pace),
    };
    HistoryPage { lines: entries()[..14].iter().rev().map(line).collect(), skip: 0, total: 24, kinds: vec![kind()] }
}

pub(crate) fn progress() -> KindProgress {
    let summaries = [true, false].map(|wins| {
        let mut player = Player::fresh(Level::Beginner, 3);
        player.play(12);
        let record = if wins { player.win() } else { player.lose() }.app.midend().record().unwrap();
        Summary::of(&record, &Cancel::default())
    });
    let is_won = |entry: &GameEntry| !entry.number.is_multiple_of(5);
    let over_months = |entry: GameEntry| GameEntry {
        ended: entry.ended + Duration::from_secs(entry.number * 500_000),
        standing: Standing { status: if is_won(&entry) { Status::Won } else { Status::Lost }, ..entry.standing },
        ..entry
    };
    let games: Vec<_> = entries().into_iter().map(over_months).collect();
    let summary = |entry: &GameEntry| (entry.number, summaries[usize::from(!is_won(entry))].clone().into());
    crate::midend::career::progress(&games, &games.iter().map(summary).collect(), Zone::UTC).remove(0)
}

pub(crate) fn drills() -> Drills {
    let tries = [[(true, 2400); 10], [(true, 4100); 10]].concat();
    let stats = |(kind, count): (StepKind, usize)| DrillStats::of(kind, &tries[..count]);
    Drills { kinds: DRILL_KINDS.into_iter().zip([20, 3, 0, 0, 0]).map(stats).collect(), mistakes_today: 4 }
}

fn list_a_folder(player: &mut Player, purpose: Purpose) {
    let paths = |names: &[&str]| names.iter().map(|name| format!("/home/player/{name}").into()).collect();
    let listing = FolderListing {
        folders: paths(&["Downloads", "扫雷录像"]),
        files: paths(&["Exp_45.67_3BV=170_3BVs=3.72_A player with a very long name indeed (2024-01-02).avf"; 16]),
    };
    player.hear(Reply::NoChooser { purpose, home: "/home/player".into() }).answer(Output::ListFolder(listing));
}

fn end_an_import(player: &mut Player) {
    let cause = Message::FaultAtByte { byte: 9, fault: Message::FaultEmpty.into() };
    let failures = vec![("tournament.zip/round 1/a.avf".to_owned(), cause); 3];
    let report =
        ImportReport { imported: 7900, duplicates: 97, failures, end: ImportEnd::Cancelled, ..ImportReport::default() };
    if !player.app.files.importing.is_running() {
        player.begins_an_import();
    }
    player.answer(Output::Import(report));
}

/// Each brings about one of the screens that concern files.
pub(crate) const FILE_SCREENS: [fn(&mut Player); 7] = [
    |player| _ = player.paste("F1x\n11x"),
    |player| {
        _ = player.open(Found::One(crate::midend::format::Outcome::NoBoard(super::screenshot::misread().0.into())))
    },
    |player| _ = player.open(Found::Many { first: None }),
    |player| list_a_folder(player, Purpose::ImportFiles),
    |player| list_a_folder(player, Purpose::Save(Target::Evf)),
    |player| _ = player.is_importing(Progress { done: 12_800, all: 24_000 }),
    end_an_import,
];
