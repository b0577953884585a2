//! The few pieces that menus, dialogs and panels are built from. Each is measured from its text and its room.
//!
//! A [`Column`] lays pieces out from the top down, wrapping or stacking them where it is narrow. What comes of that
//! is a [`Block`], whose height is then known, and which the [`Ui`] places, or scrolls if it is too tall.

mod block;
mod column;
mod sheet;
mod style;
mod table;
mod ui;

pub(super) use block::{Block, Overflow};
pub(super) use column::{Choice, Column};
pub(super) use sheet::{Breadth, Sheet};
pub(super) use style::{GAP, Style};
pub(super) use table::{Align, Field, Row, Table};
pub(super) use ui::Ui;
