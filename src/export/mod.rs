//! Writes a game to a file, in the format that the file's extension names.

mod animation;
mod picture;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use picture::png;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::Scene;
use crate::format::{Contents, FormatError, board, evf, mbf, position, rawvf};
use crate::paint::paint;
use crate::play::{Options, Still};
use crate::rules::{Record, Size};
use crate::text::dates;

/// A picture of a larger board would take hundreds of MiB.
const MAX_PICTURE_SIDE: usize = 200;

/// Hears how much of some slow work is done, and how much there is.
pub(crate) type Progress<'a> = &'a dyn Fn(u64, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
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
    pub(crate) fn of(path: &Path) -> Option<Self> {
        path.extension()?.to_str()?.parse().ok()
    }

    pub(crate) fn encode(
        self,
        contents: &Contents,
        look: Options,
        progress: Progress<'_>,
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
            Self::Evf => evf::write(record, &dates::local_zone()),
            Self::Rawvf => rawvf::write(record).map(Vec::from),
            Self::Mbf => mbf::write(&record.field),
            Self::Text => Ok(board::write(&record.field).into()),
            Self::Position => Ok(position::write(record.game().view()).into()),
            Self::Png => picture(&Still::of(contents), look),
            Self::Gif => {
                fits(record.field.size(), look, "a GIF", ".rawvf")?;
                animation::gif(record, look, progress).map_err(FormatError::whole)
            }
        }
    }
}

/// A PNG in the theme and at the scale of `look`.
pub(crate) fn picture(still: &Still, look: Options) -> Result<Vec<u8>, FormatError> {
    fits(still.showing().game.view().size(), look, "a PNG", ".mine")?;
    png(&paint(&Scene::still(still.showing(), look), look.scale.unwrap_or(1)))
}

fn fits(size: Size, look: Options, format: &str, other: &str) -> Result<(), FormatError> {
    let scale = look.scale.unwrap_or(1);
    let format = if scale == 1 { format.to_owned() } else { format!("{format} at --scale {scale}") };
    // The smallest screen is as large as a board of about 30 cells, so that much fits at any scale.
    FormatError::unless_within(size, (MAX_PICTURE_SIDE / usize::from(scale)).max(30), &format, other)
}

/// Writes the whole file or none of it. Unless told to `replace` one, it fails where a file exists.
pub(crate) fn write_file(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by `create_new`, it gets the permissions of any new file, not a temporary one's.
    let mut draft =
        tempfile::Builder::new().prefix(".saolei").make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if replace { draft.persist(path) } else { draft.persist_noclobber(path) }.map(drop).map_err(|failure| failure.error)
}
