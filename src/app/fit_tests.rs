//! In every language, on the smallest screen and the largest level, all text has room.

use super::tests::Player;
use super::ui::{Ui, font_of};
use super::{Geometry, Look, SCREEN, Widget};
use crate::generate::Level;
use crate::message::Message;
use crate::message::samples::ROUNDS;
use crate::play::{Intent, Panel, Tone};
use crate::raster::Rect;
use crate::rules::Cell;
use crate::text::Language;

fn is_within(inner: Rect, outer: Rect) -> bool {
    inner.is_empty() || inner.overlap(outer) == inner
}

/// Each text lies within the screen, and within its dialog, menu or button, and clear of every other.
#[track_caller]
pub(crate) fn assert_text_fits(widgets: &[Widget], screen: Rect) {
    let mut texts: Vec<(Rect, &str)> = Vec::new();
    let mut sheet: Option<Rect> = None;
    for (index, widget) in widgets.iter().enumerate() {
        match &widget.look {
            Look::Sheet => {
                texts.retain(|(rect, _)| rect.overlap(widget.rect).is_empty());
                sheet = Some(widget.rect);
            }
            Look::Text(text, ..) => {
                assert!(is_within(widget.rect, screen), "{text:?} is off the screen");
                if let Some(sheet) = sheet.filter(|sheet| sheet.contains(widget.rect.centre())) {
                    let inside = Rect::new(
                        sheet.x + 5,
                        sheet.y,
                        sheet.width - 10 - Look::SHADOW,
                        sheet.height - 5 - Look::SHADOW,
                    );
                    assert!(is_within(widget.rect, inside), "{text:?} is off its sheet");
                }
                // A button or a row puts its label, and then what takes the click.
                if let Some(hot) = widgets
                    .get(index + 1)
                    .filter(|next| next.command.is_some() && next.rect.contains(widget.rect.centre()))
                {
                    assert!(is_within(widget.rect, hot.rect.grown(1)), "{text:?} is off its button");
                }
                let under = texts.iter().find(|(rect, _)| !rect.overlap(widget.rect).is_empty());
                assert_eq!(under, None, "{text:?} lies on other text");
                texts.push((widget.rect, text));
            }
            _ => {}
        }
    }
}

#[test]
fn every_message_fits_under_expert_with_its_buttons() {
    let mut too_long = std::collections::BTreeMap::new();
    for language in Language::all() {
        let geometry = Geometry::new(SCREEN, Level::Expert.dimensions().size, Cell::new(0, 0), font_of(language));
        let under =
            Rect::new(0, geometry.frame.bottom() + 2, SCREEN.width, SCREEN.height - 16 - geometry.frame.bottom() - 2);
        let has_own_place = |name: &str| ["HelpPage", "Report", "Console"].iter().any(|place| name.starts_with(place));
        for (name, round) in Message::NAMES
            .iter()
            .filter(|name| !has_own_place(name))
            .flat_map(|name| (0..ROUNDS).map(move |round| (name, round)))
        {
            let message = Message::sample(name, round);
            let mut panel = Panel::saying(message.clone(), Tone::Plain);
            if name.starts_with("Verdict") || name.starts_with("Cleared") {
                panel.lines.push((Message::sample("Score", round), Tone::Dim));
            }
            panel.offers.push((Message::Close, Intent::CloseHint));
            let mut ui = Ui::new(SCREEN, language, None, None);
            ui.panel(geometry, &panel);
            let is_status = name.starts_with("Status") || ["CannotSave", "StoreNote"].contains(name);
            let room = if name.starts_with("Status") {
                78 - 2 - crate::text::width(&language.say(&Message::AnyKeyQuits))
            } else {
                78
            };
            let overflows_status = is_status && crate::text::width(&language.say(&message)) > room;
            if overflows_status || !ui.widgets.iter().all(|widget| is_within(widget.rect, under)) {
                too_long.insert((language.code(), name), language.say(&message));
            }
        }
    }
    assert!(too_long.is_empty(), "{too_long:#?}");
}

#[test]
fn every_menu_fits_at_the_largest_scale() {
    for language in Language::all() {
        let mut player = Player::speaking(language, crate::play::Options::MAX_SCALE);
        for x in (0..SCREEN.width).step_by(24) {
            player.click_at(crate::rules::Button::Left, crate::raster::Point::new(x, 8));
            assert_text_fits(&player.app.scene().widgets, SCREEN.rect());
        }
    }
}
