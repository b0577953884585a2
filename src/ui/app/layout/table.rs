//! Tables whose columns are as wide as their texts. Where they do not fit side by side, each row takes more lines.

use super::column::PADDING;
use super::{Column, GAP, Ui};
use crate::ui::app::command::Command;
use crate::ui::app::{Ink, Look, Widget};
use crate::ui::raster::{Point, Rect, text_width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui::app) enum Align {
    Left,
    Right,
}

pub(in crate::ui::app) enum Field {
    Text(String),
    Button(String, Command),
}

pub(in crate::ui::app) struct Row {
    pub(in crate::ui::app) fields: Vec<Field>,
    pub(in crate::ui::app) command: Option<Command>,
}

pub(in crate::ui::app) struct Table {
    /// Each column's heading and side. If all the headings are empty, they take no room.
    pub(in crate::ui::app) columns: Vec<(Field, Align)>,
    pub(in crate::ui::app) rows: Vec<Row>,
}

/// Where a column lies within a row.
struct Slot {
    band: usize,
    x: i32,
    width: i32,
    align: Align,
}

impl Column<'_> {
    pub(in crate::ui::app) fn table(&mut self, table: Table) {
        let slots = self.slots(&table);
        let headings: Vec<_> = table.columns.into_iter().map(|(heading, _)| heading).collect();
        if headings.iter().any(|heading| self.field_width(heading) > 0) {
            self.table_row(&slots, &Row { fields: headings, command: None }, Ink::Heading);
        }
        for row in &table.rows {
            if slots.last().is_some_and(|slot| slot.band > 0) {
                let rule = self.take(1);
                self.ui.fill(rule, Ink::Faint);
            }
            self.table_row(&slots, row, Ink::Print);
        }
    }

    fn field_width(&self, field: &Field) -> i32 {
        match field {
            Field::Text(text) => text_width(text),
            Field::Button(label, _) => (text_width(label) + GAP).max(self.style.button),
        }
    }

    fn slots(&self, table: &Table) -> Vec<Slot> {
        let room = self.width - 2 * PADDING;
        let mut slots: Vec<Slot> = Vec::new();
        for (index, (heading, align)) in table.columns.iter().enumerate() {
            let fields = table.rows.iter().filter_map(|row| row.fields.get(index)).chain([heading]);
            let width = fields.map(|field| self.field_width(field)).max().unwrap_or(0).min(room);
            let (band, x) = match slots.last() {
                None => (0, 0),
                Some(last) if last.x + last.width + GAP + width <= room => (last.band, last.x + last.width + GAP),
                Some(last) => (last.band + 1, 0),
            };
            slots.push(Slot { band, x, width, align: *align });
        }
        // The room that is left over is shared out between the columns.
        for band in slots.chunk_by_mut(|one, next| one.band == next.band) {
            let spare = band.last().map_or(0, |last| room - last.x - last.width);
            let share = (spare / (band.len() as i32 - 1).max(1)).min(4 * GAP);
            (0..).zip(band).for_each(|(index, slot)| slot.x += index * share);
        }
        slots
    }

    fn table_row(&mut self, slots: &[Slot], row: &Row, ink: Ink) {
        let (top, first_widget) = (self.y, self.ui.widgets.len());
        let fields: Vec<_> = slots.iter().zip(&row.fields).collect();
        let margin = ((self.style.row - self.style.line) / 2).clamp(0, PADDING).max(self.style.font.pick(3, 0));
        let mut buttons = Vec::new();
        self.y += margin;
        for band in fields.chunk_by(|one, next| one.0.band == next.0.band) {
            let has_button = band.iter().any(|(_, field)| matches!(field, Field::Button(..)));
            let is_alone = band.len() == fields.len();
            let least = if has_button { self.style.button } else { 0 }.max(if is_alone { self.style.row } else { 0 });
            // Buttons of two bands would else run together.
            let apart = if has_button && !is_alone { PADDING } else { 0 };
            let first_line = self.style.line.max(least - if is_alone { 2 * margin } else { 0 }) + apart;
            let middle = self.y + first_line / 2;
            let mut height = first_line;
            for (slot, field) in band {
                let left = |width| {
                    self.left + PADDING + slot.x + if slot.align == Align::Right { slot.width - width } else { 0 }
                };
                match field {
                    Field::Text(text) => {
                        for (index, line) in (0..).zip(Ui::wrap(text, slot.width.max(GAP))) {
                            let at = Point::new(left(text_width(&line)), middle + index * self.style.line);
                            self.ui.label(at, &line, ink);
                            height = height.max(first_line + index * self.style.line);
                        }
                    }
                    Field::Button(label, command) => {
                        let (width, tall) = (self.field_width(field), self.style.button);
                        buttons.push((Rect::new(left(width), middle - tall / 2, width, tall), label, *command));
                    }
                }
            }
            self.y += height;
        }
        self.y += margin;
        if let Some(command) = row.command {
            let rect = Rect::new(self.left, top, self.width, self.y - top);
            self.ui.widgets.insert(first_widget, Widget { rect, look: Look::Row, command: Some(command) });
        }
        for (rect, label, command) in buttons {
            self.ui.button(rect, label, command);
        }
    }
}
