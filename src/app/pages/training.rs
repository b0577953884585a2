//! The list of lessons, and that of drills with how each is going.

use crate::app::Ink;
use crate::app::command::Command;
use crate::app::ui::Ui;
use crate::career::{DrillStats, Drills};
use crate::message::{Chance, Message};
use crate::play::{Intent, Options, Topic};
use crate::raster::{Extent, Rect};
use crate::text::width;
use crate::training::lessons;

const ROW: i32 = 20;

pub(super) fn show_lessons(ui: &mut Ui, options: Options) {
    let room = ui.dialog(&Message::LessonsTitle, Extent::new(500, 320), &[(Message::Close, Command::ClosePage)]);
    ui.label(room.corner().by(4, 4), &Message::LessonsIntro, Ink::Heading);
    for (index, lesson) in lessons().iter().enumerate() {
        let mark = if options.lessons_done >> index & 1 == 1 { "[X]" } else { "[ ]" };
        let text = format!("{mark} {:2}  {}", index + 1, ui.say(&Message::Lesson { entry: lesson.name.clone() }));
        ui.row(row(room, index + 1), &text, Intent::Practise(Topic::Lesson(index)).into());
    }
}

/// `drills` is `None` until the store has answered.
pub(super) fn show_drills(ui: &mut Ui, drills: Option<&Drills>, waiting: Option<&Message>) {
    let mistakes = drills.map_or(Message::OpenMistakes, |drills| Message::MyMistakes { due: drills.mistakes_due });
    let choices = [
        (Message::AllKinds, Intent::Practise(Topic::Drills(None)).into()),
        (mistakes, Intent::Practise(Topic::Mistakes).into()),
        (Message::Close, Command::ClosePage),
    ];
    let room = ui.dialog(&Message::DrillsTitle, Extent::new(560, 240), &choices);
    let (Some(drills), None) = (drills, waiting) else {
        return ui.caption(room.centre(), waiting.unwrap_or(&Message::Nothing), Ink::Print);
    };
    ui.label(room.corner().by(4, 4), &Message::DrillsIntro { tries: DrillStats::LATEST }, Ink::Print);
    let titles =
        [Message::ColumnKind, Message::ColumnTries, Message::ColumnRight, Message::ColumnSeconds, Message::ColumnTrend];
    ui.text(row(room, 1).corner().by(4, 4), &columns(titles.map(|title| ui.say(&title))), Ink::Heading);
    for (index, stats) in drills.kinds.iter().enumerate() {
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let text = columns([
            ui.say(&Message::step_kind(stats.kind)),
            stats.tries.to_string(),
            or_dash(stats.latest.map(|form| ui.say(&Message::Share { share: Chance(form.accuracy) }))),
            or_dash(stats.latest.and_then(|form| form.time).map(|time| format!("{:.1}", time as f64 / 1000.0))),
            or_dash(stats.trend().map(|trend| ui.say(&trend))),
        ]);
        ui.row(row(room, index + 2), &text, Intent::Practise(Topic::Drills(Some(stats.kind))).into());
    }
}

fn row(room: Rect, index: usize) -> Rect {
    Rect::new(room.x, room.y + 8 + ROW * index as i32, room.width, ROW)
}

fn columns(texts: [String; 5]) -> String {
    let padded = |(text, room): (&String, usize)| text.clone() + &" ".repeat(room.saturating_sub(width(text)));
    texts.iter().zip([16, 9, 9, 11, 0]).map(padded).collect()
}
