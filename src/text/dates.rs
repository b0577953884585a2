//! Moments as people and scripts read them.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::rules::Started;

fn timestamp(time: SystemTime) -> Timestamp {
    time.try_into().unwrap_or(Timestamp::MAX)
}

/// The player's own. The reference pictures must be the same everywhere, so the tests live in UTC.
pub(crate) fn local_zone() -> TimeZone {
    if cfg!(test) { TimeZone::UTC } else { TimeZone::system() }
}

/// In local time, by a pattern such as `%Y-%m-%d`.
pub(crate) fn local(time: SystemTime, pattern: &str) -> String {
    local_zone().to_datetime(timestamp(time)).strftime(pattern).to_string()
}

/// RFC 3339 in UTC, to the second.
pub(crate) fn for_scripts(time: SystemTime) -> String {
    format!("{:.0}", timestamp(time))
}

/// RFC 3339, with no offset where none is known.
pub(crate) fn started_for_scripts(started: Started) -> Option<String> {
    match started {
        Started::Utc(seconds) => Some(Timestamp::from_second(seconds).ok()?.to_string()),
        Started::Local(seconds) => Some(TimeZone::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).to_string()),
    }
}

/// A reading of some player's clock is taken to be in this machine's time zone.
pub(crate) fn moment(started: Started) -> Option<SystemTime> {
    let moment = match started {
        Started::Utc(seconds) => Timestamp::from_second(seconds).ok()?,
        Started::Local(seconds) => {
            local_zone().to_timestamp(TimeZone::UTC.to_datetime(Timestamp::from_second(seconds).ok()?)).ok()?
        }
    };
    Some(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(moment.as_second().try_into().ok()?))
}
