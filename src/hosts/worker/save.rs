//! A game as a file, in the format that its extension names.

use std::time::SystemTime;

use super::Machine;
use super::animation::{self, Helpers};
use super::picture::png;
use crate::engine::rules::{Position, Record, Size, Zone};
use crate::midend::format::{Contents, FormatError, Target, board, evf, mbf, position, rawvf};
use crate::midend::job::Export;
use crate::midend::message::{Date, Message};
use crate::midend::play::{Options, Purpose, Setting, Still};
use crate::midend::text::dates;
use crate::ui::app::Scene;
use crate::ui::paint::{paint, pixels_of};

pub(crate) fn encode(
    target: Target,
    contents: &Contents,
    look: Options,
    zone: Zone,
    helpers: Helpers<'_>,
) -> Result<Vec<u8>, FormatError> {
    let unplayed = Record::unplayed(contents.field().clone());
    let record = match contents {
        Contents::Replay(record) => record,
        _ if matches!(target, Target::Evf | Target::Rawvf | Target::Gif) => return Err(Message::FaultNoMoves.into()),
        Contents::Board(_) | Contents::Challenge(_) => &unplayed,
    };
    match target {
        Target::Evf => evf::write(record, zone),
        Target::Rawvf => rawvf::write(record).map(Vec::from),
        Target::Mbf => mbf::write(&record.field),
        Target::Text => Ok(board::write(&record.field).into()),
        Target::Position => Ok(position::write(&Position::of(record.game().view())).into()),
        Target::Png => picture(&Still::of(contents), look),
        Target::Gif => {
            fits(record.field.size(), look, "GIF", ".rawvf")?;
            animation::gif(record, look, helpers).map_err(FormatError::foreign)
        }
    }
}

/// A PNG in the theme and at the scale of `look`.
pub(crate) fn picture(still: &Still, look: Options) -> Result<Vec<u8>, FormatError> {
    fits(still.showing().view().size(), look, "PNG", ".mine")?;
    png(&pixels_of(&paint(&Scene::still(still.showing(), look), look.scale.unwrap_or(1))))
}

fn fits(size: Size, look: Options, format: &str, other: &str) -> Result<(), FormatError> {
    let scale = look.scale.unwrap_or(1);
    let format = if scale == 1 { format.to_owned() } else { format!("{format} at --scale {scale}") };
    // The smallest screen is as large as a board of about 30 cells, so that much fits at any scale.
    FormatError::unless_within(size, (Scene::MAX_STILL_SIDE / usize::from(scale)).max(30), &format, other)
}

/// What the Game menu saves.
pub(super) fn export(export: Export, now: SystemTime, zone: Zone) -> Result<Vec<u8>, FormatError> {
    match export {
        Export::Picture(pixels) => png(&pixels),
        Export::Position(shown) => Ok(position::write(&shown).into()),
        Export::Game { target, mut record, theme, language } => {
            // The game in hand has no date until it is stored.
            if record.origin.started.is_none() {
                record.origin.ended.get_or_insert(crate::engine::rules::millis(now));
            }
            let mut look = Options::default();
            look.set(Setting::Theme(theme));
            look.set(Setting::Language(Some(language)));
            encode(target, &Contents::Replay(record), look, zone, Helpers::NONE)
        }
    }
}

/// The name for a file that is saved, which holds the date and the time. Other purposes need none.
pub(crate) fn suggested_name(purpose: Purpose, machine: &impl Machine) -> String {
    let date = dates::for_file_names(Date::of(machine.now(), machine.zone()));
    match purpose {
        Purpose::Save(target) => format!("{date}.{}", target.into_str()),
        Purpose::BackUp => format!("saolei-{date}.db"),
        Purpose::Open | Purpose::ImportFiles | Purpose::ImportFolder => String::new(),
    }
}
