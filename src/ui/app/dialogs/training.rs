//! The list of lessons, and that of drills with how each is going.

use super::Dialog;
use crate::engine::training::{SET, lessons};
use crate::midend::career::{DrillStats, Drills};
use crate::midend::job::{self, Pending};
use crate::midend::message::{Chance, Message};
use crate::midend::play::{Intent, Midend, Topic};
use crate::ui::app::Ink;
use crate::ui::app::command::Command;
use crate::ui::app::layout::{Align, Breadth, Field, Row, Sheet, Table, Ui};

#[derive(Debug)]
pub(super) struct LessonsDialog;

impl Dialog for LessonsDialog {
    fn show(&self, ui: &mut Ui, midend: &Midend) {
        ui.dialog(Sheet::with_close(Message::LessonsTitle, Breadth::Narrow), |column| {
            column.paragraph(&Message::LessonsIntro, Ink::Heading);
            column.gap();
            column.style.row = column.style.row.max(20);
            let passed = column.ui.say(&Message::MarkPassed);
            for (index, lesson) in lessons().iter().enumerate() {
                let mark = if lesson.is_among(midend.options().lessons_done) { &passed } else { "[ ]" };
                let title = column.ui.say(&Message::Lesson { entry: lesson.name.clone() });
                column.row(&format!("{mark} {:2}  ", index + 1), &title, Intent::Practise(Topic::Lesson(index)).into());
            }
        });
    }
}

#[derive(Debug)]
pub(super) struct DrillsDialog {
    loading: Pending<job::GetDrills>,
    drills: Option<Drills>,
}

impl DrillsDialog {
    pub(super) fn new(midend: &mut Midend) -> Self {
        Self { loading: midend.jobs().start(job::GetDrills {}), drills: None }
    }
}

impl Dialog for DrillsDialog {
    fn show(&self, ui: &mut Ui, midend: &Midend) {
        let (drills, waiting) = (self.drills.as_ref(), midend.waiting());
        let mistakes =
            drills.map_or(Message::OpenMistakes, |drills| Message::MyMistakes { due: drills.mistakes_today });
        let choices = vec![
            (Message::AllKinds, Intent::Practise(Topic::Drills(None)).into()),
            (mistakes, Intent::Practise(Topic::Mistakes).into()),
            (Message::Close, Command::CloseDialog),
        ];
        ui.dialog(Sheet { title: Message::DrillsTitle, breadth: Breadth::Narrow, choices }, |column| {
            let (Some(drills), None) = (drills, &waiting) else {
                return column.caption(&waiting.unwrap_or(Message::Nothing), Ink::Print);
            };
            column.paragraph(&Message::DrillsIntro { tries: SET }, Ink::Print);
            column.gap();
            let columns = [
                (Message::ColumnKind, Align::Left),
                (Message::ColumnTries, Align::Right),
                (Message::ColumnRight, Align::Right),
                (Message::ColumnSeconds, Align::Right),
                (Message::ColumnTrend, Align::Left),
            ];
            let columns = columns.map(|(title, align)| (Field::Text(column.ui.say(&title)), align)).into();
            column.table(Table { columns, rows: drills.kinds.iter().map(|stats| row(column.ui, stats)).collect() });
        });
    }

    fn poll(&mut self) {
        if let Some(drills) = self.loading.take() {
            self.drills = Some(drills);
        }
    }
}

fn row(ui: &Ui, stats: &DrillStats) -> Row {
    let texts = [
        Some(ui.say(&Message::step_kind(stats.kind))),
        Some(stats.tries.to_string()),
        stats.latest.map(|form| ui.say(&Message::Share { share: Chance(form.accuracy()) })),
        stats.latest.and_then(|form| form.time).map(|time| format!("{:.1}", time as f64 / 1000.0)),
        stats.trend().map(|trend| ui.say(&trend)),
    ];
    Row {
        fields: texts.map(|text| Field::Text(text.unwrap_or_else(|| "-".to_owned()))).into(),
        command: Some(Intent::Practise(Topic::Drills(Some(stats.kind))).into()),
    }
}
