//! Figures for trying every message: as wide as an Expert game makes them, and of every form.

use super::{Chance, Clue, Date, Decimal, Message, Part, StepFigures, Time, Voice};
use crate::engine::rules::{Cell, Size};

/// Enough for every list below to come round, beside each of the others.
pub(crate) const ROUNDS: usize = 60;

pub(super) trait Sample {
    fn sample(field: &str, round: usize) -> Self;
}

/// Fields of one message pick apart from each other.
fn pick<T: Clone>(values: &[T], field: &str, round: usize) -> T {
    let mixed =
        field.bytes().fold(round as u64 + 1, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    values[(mixed >> 33) as usize % values.len()].clone()
}

impl Sample for usize {
    fn sample(field: &str, round: usize) -> Self {
        match field {
            "shared" | "index" | "steps" | "scale" => pick(&[1, 2, 7], field, round),
            "right" | "count" => pick(&[0, 1, 10], field, round),
            "flags" | "allows" | "second_known" => pick(&[0, 1, 3], field, round),
            _ => pick(&[0, 1, 2, 199], field, round),
        }
    }
}

impl Sample for u64 {
    fn sample(field: &str, round: usize) -> Self {
        pick(&[1, 12_345], field, round)
    }
}

impl Sample for bool {
    fn sample(field: &str, round: usize) -> Self {
        // A flag is called wrong only at the end of a proof.
        pick(&[false, true], field, round) && !(field == "wrong_flag" && Self::sample("supposed", round))
    }
}

impl Sample for String {
    fn sample(field: &str, round: usize) -> Self {
        let scenes: Vec<_> = crate::engine::training::lessons().iter().flat_map(|lesson| &lesson.scenes).collect();
        match field {
            "entry" => &scenes[round % scenes.len()].say,
            "path" => r"C:\Users\Administrator\AppData\Roaming\saolei\saved\20261225-120000.evf",
            "day" => "2026-12-25",
            "logic" => "medium",
            "pattern" => "1-2-2-1",
            "sum" => "1+2+1+1+2+1+1+3+1+1 = 14",
            "cause" => "permission denied",
            "name" => "saolei-damaged-1.db",
            _ => "0.25",
        }
        .to_owned()
    }
}

impl Sample for Chance {
    fn sample(field: &str, round: usize) -> Self {
        Self(pick(&[0.333, 0.5, 0.000_1, 0.999_9], field, round))
    }
}

impl Sample for Time {
    fn sample(_: &str, _: usize) -> Self {
        Self(888_888)
    }
}

impl Sample for Date {
    fn sample(_: &str, _: usize) -> Self {
        Self(1_800_000_000)
    }
}

impl Sample for Decimal {
    fn sample(_: &str, _: usize) -> Self {
        Self(88.888, 2)
    }
}

impl Sample for Cell {
    fn sample(_: &str, _: usize) -> Self {
        Self::new(29, 15)
    }
}

impl Sample for Size {
    fn sample(_: &str, _: usize) -> Self {
        Self::clamped(30, 16)
    }
}

impl Sample for StepFigures {
    fn sample(_: &str, round: usize) -> Self {
        let cells = |field| vec![Some(Cell::new(29, 15)); pick(&[1, 3, 7], field, round)];
        let clue = |x, field| Clue { cell: Cell::new(x, 15), number: pick(&[1, 3, 7], field, round) };
        let clues = vec![clue(20, "first"), clue(pick(&[21, 22], "apart", round), "second")];
        Self {
            voice: Voice::Pointing,
            clues,
            marked: cells("marked"),
            settled: cells("settled"),
            mine: bool::sample("mine", round),
            is_supposed: bool::sample("supposed", round),
        }
    }
}

impl Sample for Part {
    fn sample(field: &str, round: usize) -> Self {
        let kinds: &[&str] = match field {
            "board" => &["BoardLevel", "BoardMines"],
            "level" => &["Level"],
            "fault" | "cause" => &["FaultEmpty", "FaultEndsEarly", "FaultRagged"],
            "flags" => &["LeftToFlag", "TooManyFlags"],
            "status" => &["Status"],
            "mark" => &["Assisted", "Resumed"],
            "refusal" => &["TooManyFor", "TooManyMines", "NoSuchBoard"],
            "unsolved" => &["OverBudget", "WrongTotal"],
            "verdict" => &["VerdictM", "VerdictN", "VerdictFo", "VerdictU", "VerdictS"],
            "guess" => &["GuessU", "GuessM", "GuessN", "GuessF"],
            "pointed" => &["CellSafe", "CellExact", "CellRisk"],
            "kind" => &["KindB", "KindC"],
            "way" => &["Loss"],
            "title" => &["HowLost"],
            "reason" => &["Reason"],
            "sentence" => &["StepNe", "StepH", "StepA", "StepL"],
            "trouble" => &["StoreNo", "StoreNe", "StoreC", "StoreS", "StoreM", "StoreL", "StoreF", "GameD", "GameI"],
            "cleared" => &["BestTime", "ClearedAfter", "ClearedWith"],
            "standing" => &["BestTime", "RankOfWin"],
            "remark" => &["Forgiven"],
            "rule" => &["Means"],
            "result" => &["Unfinished"],
            "score" => &["Score"],
            "form" => &["SetForm"],
            "place" => &["PlaceInSet", "OnceMore"],
            "rung" => &["RungGame", "StartDrill"],
            "said" => &["RightIn", "Nothing"],
            "record" => &["RoughSeconds"],
            "walls" => &["ReadingWalls"],
            "edges" | "item" | "rest" => &["EdgeBottom"],
            "saved" => &["SavedAs"],
            "puzzle" => &["PuzzleNumber", "PuzzleFresh"],
            "offer" | "name" | "column" => &["Height"],
            _ => panic!("no sample for a part named {field}"),
        };
        let is_wanted = |name: &str| {
            name != "StoreNote"
                && kinds.iter().any(|kind| name.starts_with(kind) && (*kind != "Status" || name == "Status"))
        };
        let names: Vec<_> = Message::NAMES.iter().copied().filter(|name| is_wanted(name)).collect();
        Message::sample(pick(&names, field, round), round).into()
    }
}
