//! A game as a file, in the format that its extension names.

use std::time::SystemTime;

use strum::{EnumString, IntoStaticStr};

use super::animation::{self, Helpers};
use super::picture::png;
use crate::app::{Export, Scene};
use crate::format::{Contents, File, FormatError, board, evf, mbf, position, rawvf};
use crate::message::Date;
use crate::paint::paint;
use crate::play::{Options, Still};
use crate::rules::{Record, Size, Zone};
use crate::text::dates;

/// A picture of a larger board would take hundreds of MiB.
const MAX_PICTURE_SIDE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
pub(crate) enum Target {
    Evf,
    Rawvf,
    #[strum(to_string = "mbf", serialize = "abf")]
    Mbf,
    #[strum(serialize = "txt")]
    Text,
    #[strum(serialize = "mine")]
    Position,
    Png,
    Gif,
}

impl Target {
    pub(crate) fn encode(
        self,
        contents: &Contents,
        look: Options,
        zone: Zone,
        helpers: Helpers<'_>,
    ) -> Result<Vec<u8>, FormatError> {
        let unplayed = Record::unplayed(contents.field().clone());
        let record = match contents {
            Contents::Replay(record) => record,
            Contents::Board(_) if matches!(self, Self::Evf | Self::Rawvf | Self::Gif) => {
                return Err(FormatError::whole(
                    "a bare board has no moves to replay; convert it to .txt, .mbf, .mine or .png",
                ));
            }
            Contents::Board(_) => &unplayed,
        };
        match self {
            Self::Evf => evf::write(record, zone),
            Self::Rawvf => rawvf::write(record).map(Vec::from),
            Self::Mbf => mbf::write(&record.field),
            Self::Text => Ok(board::write(&record.field).into()),
            Self::Position => Ok(position::write(record.game().view()).into()),
            Self::Png => picture(&Still::of(contents), look),
            Self::Gif => {
                fits(record.field.size(), look, "a GIF", ".rawvf")?;
                animation::gif(record, look, helpers).map_err(FormatError::whole)
            }
        }
    }
}

/// A PNG in the theme and at the scale of `look`.
pub(crate) fn picture(still: &Still, look: Options) -> Result<Vec<u8>, FormatError> {
    fits(still.showing().view().size(), look, "a PNG", ".mine")?;
    png(&paint(&Scene::still(still.showing(), look), look.scale.unwrap_or(1)))
}

fn fits(size: Size, look: Options, format: &str, other: &str) -> Result<(), FormatError> {
    let scale = look.scale.unwrap_or(1);
    let format = if scale == 1 { format.to_owned() } else { format!("{format} at --scale {scale}") };
    // The smallest screen is as large as a board of about 30 cells, so that much fits at any scale.
    FormatError::unless_within(size, (MAX_PICTURE_SIDE / usize::from(scale)).max(30), &format, other)
}

/// What the Game menu saves, under the date and time. A replay is an EVF where that can hold it.
pub(crate) fn export(export: Export, now: SystemTime, zone: Zone) -> Result<File, FormatError> {
    let encode = |target: Target, contents: &Contents| {
        target.encode(contents, Options::default(), zone, Helpers::NONE).map(|bytes| (target, bytes))
    };
    let (target, bytes) = match export {
        Export::Picture(scene) => (Target::Png, png(&paint(&scene, 1))?),
        Export::Board(field) => encode(Target::Text, &Contents::Board(field))?,
        Export::Replay(mut record) => {
            // The game in hand has no date until it is stored.
            if record.origin.started.is_none() {
                record.origin.ended.get_or_insert(crate::rules::millis(now));
            }
            let replay = Contents::Replay(record);
            encode(Target::Evf, &replay).or_else(|_| encode(Target::Rawvf, &replay))?
        }
    };
    Ok(File { name: format!("{}.{}", dates::for_file_names(Date::of(now, zone)), target.into_str()), bytes })
}
