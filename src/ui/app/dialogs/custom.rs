//! The dialog for a board of any size.

use super::Dialog;
use crate::engine::generate::{Dimensions, MineCount, Recipe};
use crate::engine::rules::Size;
use crate::midend::message::{Decimal, Message};
use crate::midend::play::{Intent, Midend, Setting};
use crate::ui::app::Ink;
use crate::ui::app::command::{Command, Slider, SliderTarget};
use crate::ui::app::geometry::Axis;
use crate::ui::app::layout::{Breadth, Column, Sheet, Ui};

#[derive(Debug)]
pub(super) struct CustomDialog {
    recipe: Recipe,
    mines: Mines,
}

#[derive(Clone, Copy, Debug)]
enum Mines {
    /// Until the player sets them, they keep their share of the cells.
    Share(f64),
    /// A smaller board shows fewer, and a larger one brings them back.
    Set(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
enum Quantity {
    Width,
    Height,
    Mines,
}

impl Dialog for CustomDialog {
    fn show(&self, ui: &mut Ui, _: &Midend) {
        let (size, mines) = (self.recipe.dimensions.size, self.value(Quantity::Mines));
        let play = Intent::Set(Setting::Level(Dimensions { size, count: MineCount::Exactly(mines) })).into();
        let choices = vec![(Message::Play, play), (Message::Cancel, Command::CloseDialog)];
        ui.dialog(Sheet { title: Message::CustomTitle, breadth: Breadth::Narrow, choices }, |column| {
            for (quantity, name) in [
                (Quantity::Width, Message::Width),
                (Quantity::Height, Message::Height),
                (Quantity::Mines, Message::Mines),
            ] {
                self.quantity(column, quantity, &name);
            }
            let top = column.y;
            let percent = Decimal(mines as f64 * 100.0 / size.area() as f64, 1);
            column.caption(&Message::Density { percent }, Ink::Print);
            if mines == self.recipe.max_mines() && self.recipe.starts_blank() {
                column.caption(&Message::NoMoreFit, Ink::Alert);
            }
            // The sliders must not move under the pointer as the words change.
            column.y = column.y.max(top + column.style.line * if column.width < 400 { 4 } else { 2 });
        });
    }

    /// The track is curved, so that small values are as easy to hit as large ones.
    fn slide(&mut self, slider: usize, share: f64, _: &mut Midend) {
        let Some(quantity) = Quantity::from_repr(slider) else { return };
        let (low, high) = self.range(quantity);
        self.set(quantity, low + (share * share * (high - low) as f64).round() as usize);
    }
}

impl CustomDialog {
    pub(super) fn new(recipe: Recipe) -> Self {
        let share = match recipe.dimensions.count {
            MineCount::Exactly(mines) => mines as f64 / recipe.dimensions.size.area() as f64,
            MineCount::OneIn(chance) => 1.0 / f64::from(chance),
        };
        Self { recipe, mines: Mines::Share(share) }
    }

    fn quantity(&self, column: &mut Column<'_>, quantity: Quantity, name: &Message) {
        let (value, (low, high)) = (self.value(quantity), self.range(quantity));
        column.caption(&Message::Verbatim { text: format!("{} {value}", column.ui.say(name)) }, Ink::Heading);
        let buttons = [-100, -10, -1, 1, 10, 100].map(|by: isize| {
            let nudge = move |dialog: &mut Self, _: &mut Midend| {
                dialog.set(quantity, dialog.value(quantity).saturating_add_signed(by))
            };
            (Message::Verbatim { text: format!("{by:+}") }, column.ui.on_click(nudge))
        });
        column.buttons(&buttons);
        column.y += 4;
        let (track, thumb) = (column.take(column.style.slider), column.style.slider);
        let share = ((value - low) as f64 / (high - low).max(1) as f64).sqrt();
        column.ui.slider(track, Slider { target: SliderTarget::Dialog(quantity as usize, Axis::Across), thumb }, share);
        column.y += 12;
    }

    fn range(&self, quantity: Quantity) -> (usize, usize) {
        if quantity == Quantity::Mines { (0, self.recipe.max_mines()) } else { (1, Size::MAX_SIDE) }
    }

    fn value(&self, quantity: Quantity) -> usize {
        match quantity {
            Quantity::Width => self.recipe.dimensions.size.width(),
            Quantity::Height => self.recipe.dimensions.size.height(),
            Quantity::Mines => self.recipe.max_mines().min(match self.mines {
                Mines::Share(share) => (share * self.recipe.dimensions.size.area() as f64).round() as usize,
                Mines::Set(mines) => mines,
            }),
        }
    }

    fn set(&mut self, quantity: Quantity, value: usize) {
        let size = &mut self.recipe.dimensions.size;
        match quantity {
            Quantity::Width => *size = Size::clamped(value, size.height()),
            Quantity::Height => *size = Size::clamped(size.width(), value),
            Quantity::Mines => self.mines = Mines::Set(value.min(self.recipe.max_mines())),
        }
    }
}
